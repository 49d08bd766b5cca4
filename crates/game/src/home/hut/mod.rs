//! The inside of the hut: tanks and what breeds in them, hats, and the trophy wall.

mod breeding;
mod chores;
mod command;
mod hats;
mod stored;
mod tank;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use base::{Fry, Hat, Moment, Rng, SpeciesId, Specimen, closed_set};

pub(crate) use breeding::is_good_food;
pub use breeding::{Brood, Need, Outlook};
pub use command::{HutCommand, HutRefusal, Source};
pub use hats::{Feat, HatCost};
pub use tank::{Being, Resident, Tank, TankKind};

use crate::environment::Environment;
use crate::outbox::{Effect, Outbox};
use crate::{AnglerId, Event};

/// How many catches the wall has room for.
pub const PLAQUES: usize = 5;

closed_set! {
    /// A place in the hut where a tank can stand.
    pub enum Stand { Left = "left", Right = "right", Table = "table", Shelf = "shelf" }
}

impl Stand {
    pub const fn takes(self) -> TankKind {
        match self {
            Self::Left | Self::Right => TankKind::Large,
            Self::Table | Self::Shelf => TankKind::Mini,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hut {
    standing: BTreeMap<Stand, Tank>,
    carried: Vec<Tank>,
    pail: Vec<Being>,
    wall: [Option<Specimen>; PLAQUES],
    hats: BTreeSet<Hat>,
    /// The last hour of the clock that the tanks have lived through.
    hour: u64,
    rng: Rng,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HutEvent {
    Placed(TankKind),
    Lifted,
    Housed(Being),
    TakenOut,
    Fed,
    WaterChanged,
    /// A module went in or came out.
    Refitted,
    Courted(SpeciesId),
    Spawned(SpeciesId),
    Hatched(Fry),
    /// The fry went into a jar.
    Collected(Fry),
    Reared(Specimen),
    Hatted,
    HatBought(Hat),
    HatEarned(Hat),
    Mounted(Specimen),
}

impl From<HutEvent> for Event {
    fn from(event: HutEvent) -> Self {
        Self::Hut(event)
    }
}

impl Hut {
    pub(super) fn new(seed: u64, now: Moment) -> Self {
        Self {
            standing: BTreeMap::new(),
            carried: Vec::new(),
            pail: Vec::new(),
            wall: [None; PLAQUES],
            hats: BTreeSet::new(),
            hour: now.0 / Moment::HOUR,
            rng: Rng::new(seed, "broods"),
        }
    }

    pub fn tank(&self, stand: Stand) -> Option<&Tank> {
        self.standing.get(&stand)
    }

    /// Tanks that were picked up with something in them. Life in them goes on.
    pub fn carried(&self) -> &[Tank] {
        &self.carried
    }

    /// What waits for a tank and has no place in a keepnet.
    pub fn pail(&self) -> &[Being] {
        &self.pail
    }

    pub(super) fn put_in_the_pail(&mut self, being: Being) {
        self.pail.push(being);
    }

    pub fn wall(&self) -> &[Option<Specimen>; PLAQUES] {
        &self.wall
    }

    pub fn owns(&self, hat: Hat) -> bool {
        self.hats.contains(&hat)
    }

    /// Lets the tanks live through each hour that has ended, one by one, so that sleeping and waiting cannot differ.
    pub(super) fn advance(&mut self, env: &Environment, out: &mut Outbox) {
        while self.hour < env.now().0 / Moment::HOUR {
            let season = Moment(self.hour * Moment::HOUR).season();
            self.hour += 1;
            let tanks =
                self.standing.values_mut().chain(&mut self.carried).filter(|tank| tank.kind() == TankKind::Large);
            let events: Vec<_> =
                tanks.filter_map(|tank| tank.live_an_hour(env.roster(), season, &mut self.rng)).collect();
            events.into_iter().for_each(|event| self.report(AnglerId::FIRST, event, env, out));
        }
    }

    /// Tells of an event, and of each hat that it earns.
    fn report(&mut self, who: AnglerId, event: HutEvent, env: &Environment, out: &mut Outbox) {
        if let HutEvent::Hatched(fry) = event {
            out.cause(who, Effect::Hatched(fry));
        }
        out.tell(who, event);
        for hat in Hat::ALL {
            let earned = matches!(HatCost::of(hat), HatCost::Feat(feat) if feat.is_done_by(event, env));
            if earned && self.hats.insert(hat) {
                out.tell(who, HutEvent::HatEarned(hat));
            }
        }
    }
}
