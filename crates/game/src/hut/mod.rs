//! The inside of the hut: tanks and what breeds in them, hats, and the trophy wall.

mod breeding;
mod command;
mod hats;
mod tank;
#[cfg(test)]
mod tests;

use base::{Fry, Hat, Moment, SmallMap, SmallSet, SpeciesId, Specimen, Stream, closed_set};
use serde::{Deserialize, Serialize};

pub use breeding::{Brood, Need, Outlook};
pub use command::{HutCommand, HutRefusal, Source};
pub use hats::{Feat, HatCost};
pub use tank::{Being, Resident, Tank, TankKind};

pub use crate::heredity::MORPH_CHANCES;
use crate::{AnglerId, Event, Game};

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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hut {
    standing: SmallMap<Stand, Tank>,
    carried: Vec<Tank>,
    pail: Vec<Being>,
    wall: [Option<Specimen>; PLAQUES],
    hats: SmallSet<Hat>,
    /// The last hour of the clock that the tanks have lived through.
    hour: u64,
    stream: Stream,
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
    pub(crate) fn new(seed: u64, now: Moment) -> Self {
        Self {
            standing: SmallMap::new(),
            carried: Vec::new(),
            pail: Vec::new(),
            wall: [None; PLAQUES],
            hats: SmallSet::new(),
            hour: now.0 / Moment::HOUR,
            stream: Stream::new(seed, "broods"),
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

    pub(crate) fn put_in_the_pail(&mut self, being: Being) {
        self.pail.push(being);
    }

    pub fn wall(&self) -> &[Option<Specimen>; PLAQUES] {
        &self.wall
    }

    pub fn owns(&self, hat: Hat) -> bool {
        self.hats.contains(&hat)
    }
}

impl Game {
    pub fn hut(&self) -> &Hut {
        &self.state.hut
    }

    /// Lets the tanks live through each hour that has ended, one by one, so that sleeping and waiting cannot differ.
    pub(crate) fn tend_the_tanks(&mut self) {
        while self.state.hut.hour < self.now().0 / Moment::HOUR {
            let Hut { standing, carried, hour, stream, .. } = &mut self.state.hut;
            let season = Moment(*hour * Moment::HOUR).season();
            *hour += 1;
            let tanks = standing.values_mut().chain(carried).filter(|tank| tank.kind() == TankKind::Large);
            let news: Vec<_> = tanks.filter_map(|tank| tank.live_an_hour(&self.roster, season, stream)).collect();
            news.into_iter().for_each(|event| self.tell_of_the_hut(AnglerId::FIRST, event));
        }
    }

    fn tell_of_the_hut(&mut self, who: AnglerId, event: HutEvent) {
        if let HutEvent::Hatched(fry) = event {
            self.state.log.note_morph(fry.species, fry.morph);
        }
        self.tell(who, event.into());
        self.award_hats(who, event);
    }
}
