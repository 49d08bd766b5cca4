//! `Lighthouse`: the aquarium, which takes one fish of each species, and the anglers' walk through it.

mod halls;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use base::{Coins, Moment, STEPS_PER_SECOND, SpeciesId, Specimen, WaterId, closed_set};
use content::{Cutscene, Stocked};
use save::{Stored, Unfit, restore, stored_as};
use serde::{Deserialize, Serialize};

pub(crate) use halls::halls;
pub use halls::{Hall, Place};

use crate::anglers::{Actor, ActorMut};
use crate::career::Log;
use crate::command::require;
use crate::environment::Environment;
use crate::market::price_at;
use crate::{AnglerId, Command, Event, Footing, Refusal};

/// Metres within which the door can be opened.
const REACH: f32 = 2.0;
/// Metres a second at the first pace and at most, and what a second of walking adds. A tap moves one fish along.
const PACE: (f32, f32, f32) = (5.0, 13.0, 6.0);
/// Metres that keep a visitor from the ends of the corridor, and the most that two can be apart.
const ELBOW_ROOM: f32 = 2.0;
const LEASH: f32 = 34.0;
/// Metres between two who come in together.
const ABREAST: f32 = 1.6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LighthouseCommand {
    /// Everyone goes in, and time stands still until they leave.
    Enter,
    Leave,
    GoToHall(WaterId),
    /// Hands over fish, named by their places in the keepnet, for their full price.
    Give(BTreeSet<usize>),
    /// Pays the fisherman to fetch fish that are in the album.
    SendFor(BTreeSet<SpeciesId>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LighthouseEvent {
    Entered,
    Left,
    /// This many fish were given or sent for.
    Received(usize),
    /// The reward has been paid.
    HallFilled(WaterId, Coins),
}

impl From<LighthouseCommand> for Command {
    fn from(command: LighthouseCommand) -> Self {
        Self::Lighthouse(command)
    }
}

impl From<LighthouseEvent> for Event {
    fn from(event: LighthouseEvent) -> Self {
        Self::Lighthouse(event)
    }
}

closed_set! {
    pub enum Giver { Host = "host", Guest = "guest", Fisherman = "fisherman" }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exhibit {
    pub fish: Specimen,
    pub giver: Giver,
    pub given_at: Moment,
}

stored_as!(Exhibit => Exhibit { fish, giver, given_at });

/// An angler in the aquarium.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Visitor {
    /// Metres from the entrance.
    pub x: f32,
    /// Metres a second to the right.
    pub speed: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Lighthouse {
    /// Those of packs that are off are kept.
    exhibits: BTreeMap<SpeciesId, Exhibit>,
    /// It is not saved: to close the game is to step outside.
    visit: Option<[Visitor; 2]>,
}

pub(crate) fn is_at_the_door(actor: Actor) -> bool {
    let lighthouse = &actor.env.content().lighthouse;
    actor.env.water().id == lighthouse.water
        && actor.footing() == Footing::Bank
        && (actor.position().x - lighthouse.door).abs() <= REACH
}

/// What the fisherman asks for fetching these: what he would pay for a usual fish of each.
pub(crate) fn carriage(wanted: &BTreeSet<SpeciesId>, log: &Log, env: &Environment) -> Coins {
    let usual = |&id: &SpeciesId| Some(Specimen { weight: env.species(id)?.size.median, ..log.record(id)?.best });
    Coins(wanted.iter().filter_map(usual).map(|fish| price_at(&fish, 1.0, env).0).fold(0, u32::saturating_add))
}

impl Lighthouse {
    pub(crate) fn exhibit(&self, species: SpeciesId) -> Option<&Exhibit> {
        self.exhibits.get(&species)
    }

    pub(crate) fn visitor(&self, who: AnglerId) -> Option<Visitor> {
        self.visit.map(|visitors| visitors[who.index()])
    }

    pub(crate) fn is_visited(&self) -> bool {
        self.visit.is_some()
    }

    /// The species is in the album, and its place is empty.
    pub(crate) fn lacks(&self, species: SpeciesId, log: &Log, env: &Environment) -> bool {
        !self.exhibits.contains_key(&species) && log.has(species) && env.species(species).is_some()
    }

    pub(crate) fn takes(&self, fish: &Specimen, log: &Log, env: &Environment) -> bool {
        !fish.foul && self.lacks(fish.species, log, env)
    }

    /// It has its water's page of the album, whatever packs add to that. A pack's own water has no page.
    pub(crate) fn is_full(&self, hall: WaterId, env: &Environment) -> bool {
        let has_a_page = env.roster().page(hall).next().is_some();
        let mut wanted = env.roster().locals(hall).filter(|it| !has_a_page || !env.roster().is_added(it.id));
        wanted.clone().next().is_some() && wanted.all(|species| self.exhibits.contains_key(&species.id))
    }

    /// Only the album's own fish count toward a number.
    pub(crate) fn holds(&self, stocked: Stocked, env: &Environment) -> bool {
        match stocked {
            Stocked::Fish(count) => {
                self.exhibits.keys().filter(|&&id| !env.roster().is_added(id)).count() >= count as usize
            }
            Stocked::Hall(water) => self.is_full(water, env),
        }
    }

    /// The aquarium's scenes play only inside it, a hall's in that hall, and no other scene plays there.
    pub(crate) fn can_stage(&self, scene: &Cutscene, env: &Environment) -> bool {
        let (Some(stocked), Some([host, _])) = (scene.aquarium, self.visit) else {
            return scene.aquarium.is_none() && self.visit.is_none();
        };
        let is_in = |water| halls(env).iter().any(|hall| hall.water == water && hall.contains(host.x));
        self.holds(stocked, env) && if let Stocked::Hall(water) = stocked { is_in(water) } else { true }
    }

    pub(crate) fn check(&self, command: &LighthouseCommand, log: &Log, actor: Actor) -> Result<(), Refusal> {
        let env = actor.env;
        require(self.is_visited() != (*command == LighthouseCommand::Enter), Refusal::Unknown)?;
        match command {
            LighthouseCommand::Enter => require(is_at_the_door(actor), Refusal::Unknown),
            LighthouseCommand::Leave => Ok(()),
            LighthouseCommand::GoToHall(id) => {
                require(env.content().waters.iter().any(|water| water.id == *id), Refusal::Unknown)
            }
            LighthouseCommand::Give(places) => {
                let netted = places.iter().filter_map(|&which| actor.gear().keepnet().fish().get(which));
                let kinds: BTreeSet<_> =
                    netted.filter(|it| self.takes(&it.fish, log, env)).map(|it| it.fish.species).collect();
                require(!places.is_empty() && kinds.len() == places.len(), Refusal::Unknown)
            }
            LighthouseCommand::SendFor(wanted) => {
                require(!wanted.is_empty() && wanted.iter().all(|&id| self.lacks(id, log, env)), Refusal::Unknown)?;
                actor.check_affords(carriage(wanted, log, env))
            }
        }
    }

    pub(crate) fn apply(&mut self, command: &LighthouseCommand, log: &Log, actor: &mut ActorMut) {
        let env = actor.env;
        match command {
            LighthouseCommand::Enter => {
                self.gather_in(env.content().waters[0].id, env);
                actor.tell(LighthouseEvent::Entered);
            }
            LighthouseCommand::Leave => {
                self.leave();
                actor.tell(LighthouseEvent::Left);
            }
            LighthouseCommand::GoToHall(water) => self.gather_in(*water, env),
            LighthouseCommand::Give(places) => {
                actor.tell(LighthouseEvent::Received(places.len()));
                for &which in places.iter().rev() {
                    let Some(fish) = actor.gear_mut().0.take_fish(which) else { continue };
                    actor.earn(price_at(&fish, 1.0, env));
                    self.take_if_new(fish, log, actor);
                }
            }
            LighthouseCommand::SendFor(wanted) => {
                actor.pay(carriage(wanted, log, env));
                actor.tell(LighthouseEvent::Received(wanted.len()));
                for record in wanted.iter().filter_map(|&id| log.record(id)) {
                    self.house(record.best, Giver::Fisherman, actor);
                }
            }
        }
    }

    pub(crate) fn leave(&mut self) {
        self.visit = None;
    }

    /// The fisherman sends on the first of each species that he buys, in the name of whoever sold it.
    pub(crate) fn take_if_new(&mut self, fish: Specimen, log: &Log, actor: &mut ActorMut) {
        if self.takes(&fish, log, actor.env) {
            self.house(fish, if actor.who == AnglerId::FIRST { Giver::Host } else { Giver::Guest }, actor);
        }
    }

    /// One step of everyone's walk. `pushes` are to the right, from -1 to 1, and `None` for a guest who is away.
    pub(crate) fn walk(&mut self, pushes: [Option<f32>; 2], env: &Environment) {
        let Some(visitors) = &mut self.visit else { return };
        let (end, second) = (halls(env).last().map_or(0.0, |hall| hall.to), STEPS_PER_SECOND as f32);
        for (own, other) in [(0, 1), (1, 0)] {
            let (Visitor { x, speed }, friend) = (visitors[own], visitors[other].x);
            let Some(push) = pushes[own].map(|push| if push.is_finite() { push.clamp(-1.0, 1.0) } else { 0.0 }) else {
                visitors[own] = Visitor { x: (friend - ABREAST).max(ELBOW_ROOM), speed: 0.0 };
                continue;
            };
            let pace = (speed * push.signum() + PACE.2 / second).clamp(PACE.0, PACE.1) * push;
            let to = (x + pace / second).clamp(friend - LEASH, friend + LEASH).clamp(ELBOW_ROOM, end - ELBOW_ROOM);
            visitors[own] = Visitor { x: to, speed: (to - x) * second };
        }
    }

    fn gather_in(&mut self, water: WaterId, env: &Environment) {
        let threshold = halls(env).iter().find(|hall| hall.water == water).map(Hall::threshold);
        self.visit = threshold.map(|x| [x, x - ABREAST].map(|x| Visitor { x, speed: 0.0 }));
    }

    fn house(&mut self, fish: Specimen, giver: Giver, actor: &mut ActorMut) {
        let env = actor.env;
        let Some(hall) = env.species(fish.species).map(|species| species.water) else { return };
        let was_full = self.is_full(hall, env);
        self.exhibits.insert(fish.species, Exhibit { fish, giver, given_at: env.now() });
        if let Some(&coins) =
            env.content().lighthouse.rewards.get(&hall).filter(|_| self.is_full(hall, env) != was_full)
        {
            actor.earn(coins);
            actor.tell(LighthouseEvent::HallFilled(hall, coins));
        }
    }
}

impl Stored for Lighthouse {
    type Shape = BTreeMap<save::Id, save::Exhibit>;

    fn store(&self) -> Self::Shape {
        self.exhibits.store()
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        Ok(Self { exhibits: restore(shape)?, visit: None })
    }
}
