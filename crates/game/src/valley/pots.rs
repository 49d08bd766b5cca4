//! Crab pots: baited, left in the water, and hauled when something has walked in.

use base::{Coins, ItemId, Moment, Rng, STEPS_PER_SECOND, WaterId};
use save::{Stored, Unfit, restore, stored_as};
use serde::{Deserialize, Serialize};
use world::{Point, Trapped};

use crate::anglers::{Actor, ActorMut};
use crate::career::Log;
use crate::command::require;
use crate::environment::Environment;
use crate::home::pond::PondRefusal;
use crate::outbox::Effect;
use crate::{Command, Event, Refusal};

const POT: ItemId = ItemId::of("crab_pot");
const SOAK: u64 = 6 * Moment::HOUR;
/// Where a pot lands, from the angler: clear of the float's water.
const THROW: Point = Point::new(-2.5, 2.5);
/// Metres that pots keep from each other.
const SPACING: f32 = 2.0;
/// The fisherman's purse for what pots bring up holds this many coins, and a minute of play puts eight back.
const PURSE: u64 = 240;
const STEPS_PER_COIN: u64 = 60 * STEPS_PER_SECOND as u64 / 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pot {
    pub water: WaterId,
    pub place: Point,
    /// When it was last baited. Worms are free, so it never lies empty.
    baited: Moment,
}

stored_as!(Pot => Pot { water, place: at, baited: baited_at });

impl Pot {
    pub const MOST_IN_A_WATER: usize = 3;

    /// When there will be something in it.
    pub fn ready_at(&self) -> Moment {
        self.baited.after(SOAK)
    }

    pub fn is_ready(&self, now: Moment) -> bool {
        self.ready_at() <= now
    }

    /// From 0, just baited, to 1.
    pub fn soaked(&self, now: Moment) -> f32 {
        (now.since(self.baited) as f32 / SOAK as f32).min(1.0)
    }
}

/// A number counts the pots of this water, as [`PlayerView::pots`](crate::PlayerView::pots) lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PotCommand {
    Set,
    /// Takes out the catch, and baits the pot again.
    Haul(usize),
    /// Takes the pot out of the water, with its catch.
    Lift(usize),
    /// Hands back what the last haul fetched, and keeps it for a tank.
    Keep,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PotEvent {
    Baited,
    /// The fisherman buys whatever comes up.
    Hauled {
        catch: Trapped,
        new: bool,
        paid: Coins,
    },
    Lifted,
    Kept,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PotRefusal {
    NoPot,
    TooMany,
    TooClose,
    StillSoaking,
}

impl From<PotCommand> for Command {
    fn from(command: PotCommand) -> Self {
        Self::Pot(command)
    }
}

impl From<PotEvent> for Event {
    fn from(event: PotEvent) -> Self {
        Self::Pot(event)
    }
}

impl From<PotRefusal> for Refusal {
    fn from(refusal: PotRefusal) -> Self {
        Self::Pot(refusal)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pots {
    pub(super) set: Vec<Pot>,
    /// The last thing that came up and what it fetched, while it can still be kept instead.
    pub(super) last: Option<(Trapped, Coins)>,
    /// In steps played.
    pub(super) purse_full_at: u64,
    pub(super) rng: Rng,
}

impl Stored for Pots {
    type Shape = save::Pots;

    fn store(&self) -> Self::Shape {
        let Self { set, last, purse_full_at, rng } = self;
        save::Pots {
            set: set.store(),
            last_haul: last.store().map(|(creature, coins)| save::Haul { creature, coins }),
            purse_full_at_step: *purse_full_at,
            rng: rng.store(),
        }
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        Ok(Self {
            set: restore(&shape.set)?,
            last: restore(&shape.last_haul.clone().map(|haul| (haul.creature, haul.coins)))?,
            purse_full_at: shape.purse_full_at_step,
            rng: restore(&shape.rng)?,
        })
    }
}

impl Pots {
    pub(super) fn new(seed: u64) -> Self {
        Self { set: Vec::new(), last: None, purse_full_at: 0, rng: Rng::new(seed, "pots") }
    }

    /// The pots in this water.
    pub(crate) fn here<'a>(&'a self, env: &'a Environment) -> impl Iterator<Item = &'a Pot> + Clone {
        self.set.iter().filter(|pot| pot.water == env.water().id)
    }

    /// How many are in the bag.
    pub(crate) fn spare(actor: Actor) -> u32 {
        actor.gear().count(actor.env.catalogue(), POT)
    }

    pub(crate) fn check(&self, command: PotCommand, actor: Actor) -> Result<(), Refusal> {
        let (env, mut here) = (actor.env, self.here(actor.env));
        match command {
            PotCommand::Set => {
                require(!env.at_home(), PondRefusal::NoPots)?;
                require(here.clone().count() < Pot::MOST_IN_A_WATER, PotRefusal::TooMany)?;
                require(Self::spare(actor) > 0, PotRefusal::NoPot)?;
                require(here.all(|pot| pot.place.distance(landing(actor)) >= SPACING), PotRefusal::TooClose)
            }
            PotCommand::Haul(number) => {
                require(here.nth(number).ok_or(Refusal::Unknown)?.is_ready(env.now()), PotRefusal::StillSoaking)
            }
            PotCommand::Lift(number) => here.nth(number).map(drop).ok_or(Refusal::Unknown),
            PotCommand::Keep => actor.check_affords(self.last.ok_or(Refusal::Unknown)?.1),
        }
    }

    pub(crate) fn apply(&mut self, command: PotCommand, log: &Log, actor: &mut ActorMut) {
        let env = actor.env;
        match command {
            PotCommand::Set => {
                if actor.spend(&POT.into(), 1) {
                    self.set.push(Pot { water: env.water().id, place: landing(actor.read()), baited: env.now() });
                    actor.tell(PotEvent::Baited);
                }
            }
            PotCommand::Haul(number) => {
                let Some(index) = self.index_of(number, env) else { return };
                self.empty(index, log, actor);
                self.set[index].baited = env.now();
                actor.tell(PotEvent::Baited);
            }
            PotCommand::Lift(number) => {
                let Some(index) = self.index_of(number, env) else { return };
                self.empty(index, log, actor);
                self.set.remove(index);
                actor.give(POT, 1);
                actor.tell(PotEvent::Lifted);
            }
            PotCommand::Keep => {
                if let Some((catch, _)) = self.last.take().filter(|&(_, paid)| actor.pay(paid)) {
                    actor.cause(Effect::KeptCreature(catch));
                    actor.tell(PotEvent::Kept);
                }
            }
        }
    }

    /// The position among all pots of this water's pot `number`.
    fn index_of(&self, number: usize, env: &Environment) -> Option<usize> {
        (0..self.set.len()).filter(|&index| self.set[index].water == env.water().id).nth(number)
    }

    fn empty(&mut self, index: usize, log: &Log, actor: &mut ActorMut) {
        let env = actor.env;
        if !self.set[index].is_ready(env.now()) {
            return;
        }
        let Some(catch) = world::trap(&env.content().creatures, env.water().kind, &mut self.rng) else { return };
        actor.cause(Effect::Trapped(catch));
        let price = env.content().creature(catch.creature).map_or(Coins(0), |creature| creature.price);
        let paid = self.draw_on_the_purse(price, env.played());
        actor.earn(paid);
        self.last = Some((catch, paid));
        actor.tell(PotEvent::Hauled { catch, new: log.creature(catch.creature).is_none(), paid });
    }

    /// As much of `price` as the purse holds. Play refills it and rest does not, since resting fills a pot in no time.
    fn draw_on_the_purse(&mut self, price: Coins, played: u64) -> Coins {
        let spent = self.purse_full_at.saturating_sub(played).div_ceil(STEPS_PER_COIN);
        let paid = u64::from(price.0).min(PURSE.saturating_sub(spent));
        self.purse_full_at = played.max(self.purse_full_at) + paid * STEPS_PER_COIN;
        Coins(paid as u32)
    }
}

fn landing(actor: Actor) -> Point {
    actor.position().shift(THROW.x, THROW.y)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Inputs;
    use crate::career::CreatureRecord;
    use crate::testing::{ME, career, sandbox_at};

    #[test]
    fn a_pot_fills_overnight_with_a_creature_of_its_water_and_comes_back_whole() {
        let mut game = sandbox_at("estuary");
        let owned = game.host().spare_pots();
        game.step(&Inputs::command(PotCommand::Set));
        assert_eq!(game.check(ME, &PotCommand::Haul(0).into()), Err(Refusal::Pot(PotRefusal::StillSoaking)));
        game.step(&Inputs::command(Command::Rest(Moment::at(1, 6))));

        let events = game.step(&Inputs::command(PotCommand::Haul(0)));
        let [(_, Event::Pot(PotEvent::Hauled { catch, new: true, .. })), (_, Event::Pot(PotEvent::Baited))] =
            events[..]
        else {
            panic!("{events:?}")
        };
        assert!(game.content().creature(catch.creature).unwrap().salt);
        assert_eq!(
            game.host().creature_record(catch.creature),
            Some(&CreatureRecord { count: 1, longest: catch.length })
        );
        game.step(&Inputs::command(PotCommand::Lift(0)));
        assert_eq!((game.host().pots().count(), game.host().spare_pots()), (0, owned));
    }

    #[test]
    fn a_pot_must_be_owned_to_be_set() {
        assert_eq!(career().check(ME, &PotCommand::Set.into()), Err(Refusal::Pot(PotRefusal::NoPot)));
    }
}
