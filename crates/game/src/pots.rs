//! Crab pots: baited, left in the water, and hauled when something has walked in.

use base::{Centimetres, Coins, CreatureId, ItemId, Moment, SmallMap, Stream, WaterId};
use serde::{Deserialize, Serialize};
use world::{Point, Trapped};

use crate::hut::Being;
use crate::{AnglerId, Command, Event, Game, Refusal};

const POT: ItemId = ItemId::of("crab_pot");
const SOAK: u64 = 6 * Moment::HOUR;
/// Where a pot lands, from the angler: clear of the float's water.
const THROW: Point = Point::new(-2.5, 2.5);
/// Metres that pots keep from each other.
const SPACING: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pot {
    pub water: WaterId,
    pub place: Point,
    /// When it was last baited. Worms are free, so it never lies empty.
    baited: Moment,
}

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

/// The album's line for one creature.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CreatureRecord {
    pub count: u32,
    pub longest: Centimetres,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pots {
    set: Vec<Pot>,
    records: SmallMap<CreatureId, CreatureRecord>,
    /// The last thing that came up and what it fetched, while it can still be kept instead.
    last: Option<(Trapped, Coins)>,
    stream: Stream,
}

impl Pots {
    pub(crate) fn new(seed: u64) -> Self {
        Self { set: Vec::new(), records: SmallMap::new(), last: None, stream: Stream::new(seed, "pots") }
    }
}

/// A number counts the pots of this water, as [`Game::pots`] lists them.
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

impl Game {
    /// The pots in this water.
    pub fn pots(&self) -> impl Iterator<Item = &Pot> + Clone {
        self.state.pots.set.iter().filter(|pot| pot.water == self.state.water)
    }

    pub fn spare_pots(&self, who: AnglerId) -> u32 {
        self.gear(who).count(self.catalogue(), POT)
    }

    pub fn creature_record(&self, creature: CreatureId) -> Option<&CreatureRecord> {
        self.state.pots.records.get(&creature)
    }

    fn pot_place(&self, who: AnglerId) -> Point {
        self.angler(who).position().shift(THROW.x, THROW.y)
    }

    /// The position among all pots of this water's pot `number`.
    fn pot_index(&self, number: usize) -> Option<usize> {
        self.state
            .pots
            .set
            .iter()
            .enumerate()
            .filter(|(_, pot)| pot.water == self.state.water)
            .nth(number)
            .map(|(index, _)| index)
    }

    pub(crate) fn check_pot(&self, who: AnglerId, command: PotCommand) -> Result<(), Refusal> {
        let pot = |number| self.pots().nth(number).ok_or(Refusal::Unknown);
        let refusal = match command {
            PotCommand::Set if self.at_home() => return Err(crate::pond::PondRefusal::NoPots.into()),
            PotCommand::Set if self.pots().count() >= Pot::MOST_IN_A_WATER => PotRefusal::TooMany,
            PotCommand::Set if self.spare_pots(who) == 0 => PotRefusal::NoPot,
            PotCommand::Set if self.pots().any(|pot| pot.place.distance(self.pot_place(who)) < SPACING) => {
                PotRefusal::TooClose
            }
            PotCommand::Set => return Ok(()),
            PotCommand::Haul(number) if pot(number)?.is_ready(self.now()) => return Ok(()),
            PotCommand::Haul(_) => PotRefusal::StillSoaking,
            PotCommand::Lift(number) => return pot(number).map(drop),
            PotCommand::Keep => {
                let (_, paid) = self.state.pots.last.ok_or(Refusal::Unknown)?;
                return self.check_affords(who, paid);
            }
        };
        Err(Refusal::Pot(refusal))
    }

    pub(crate) fn apply_pot(&mut self, who: AnglerId, command: PotCommand) {
        match command {
            PotCommand::Set => {
                if self.spend(who, &POT.into(), 1) {
                    self.state.pots.set.push(Pot {
                        water: self.state.water,
                        place: self.pot_place(who),
                        baited: self.now(),
                    });
                    self.tell(who, Event::Pot(PotEvent::Baited));
                }
            }
            PotCommand::Haul(number) => {
                let Some(index) = self.pot_index(number) else { return };
                self.empty_pot(who, index);
                self.state.pots.set[index].baited = self.now();
                self.tell(who, Event::Pot(PotEvent::Baited));
            }
            PotCommand::Lift(number) => {
                let Some(index) = self.pot_index(number) else { return };
                self.empty_pot(who, index);
                self.state.pots.set.remove(index);
                self.give(who, POT, 1);
                self.tell(who, Event::Pot(PotEvent::Lifted));
            }
            PotCommand::Keep => {
                let Some((catch, paid)) = self.state.pots.last.take() else { return };
                if self.gear_mut(who).0.pay(paid).is_ok() {
                    self.state.hut.put_in_the_pail(Being::Creature(catch));
                    self.tell(who, Event::Pot(PotEvent::Kept));
                }
            }
        }
    }

    fn empty_pot(&mut self, who: AnglerId, index: usize) {
        let (now, kind, pots) = (self.now(), self.water().kind, &mut self.state.pots);
        if !pots.set[index].is_ready(now) {
            return;
        }
        let Some(catch) = world::trap(&self.content.creatures, kind, &mut pots.stream) else { return };
        let record = pots.records.entry(catch.creature).or_insert(CreatureRecord { count: 0, longest: catch.length });
        (record.count, record.longest) = (record.count + 1, Centimetres(record.longest.0.max(catch.length.0)));
        let new = record.count == 1;
        if new {
            self.page_grew(who, content::Page::Traps);
        }
        let price = self.content.creature(catch.creature).map_or(Coins(0), |creature| creature.price);
        let paid = self.pay_for_a_haul(who, price);
        self.state.pots.last = Some((catch, paid));
        self.tell(who, Event::Pot(PotEvent::Hauled { catch, new, paid }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Inputs;
    use crate::testing::{ME, career, sandbox_at};

    #[test]
    fn a_pot_fills_overnight_with_a_creature_of_its_water_and_comes_back_whole() {
        let mut game = sandbox_at("estuary");
        let owned = game.spare_pots(ME);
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
        assert_eq!(game.creature_record(catch.creature), Some(&CreatureRecord { count: 1, longest: catch.length }));
        game.step(&Inputs::command(PotCommand::Lift(0)));
        assert_eq!((game.pots().count(), game.spare_pots(ME)), (0, owned));
    }

    #[test]
    fn a_pot_must_be_owned_to_be_set() {
        assert_eq!(career().check(ME, &PotCommand::Set.into()), Err(Refusal::Pot(PotRefusal::NoPot)));
    }
}
