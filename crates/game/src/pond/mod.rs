//! The pond at home: digging it, improving it, and netting it.

mod spawning;
#[cfg(test)]
mod tests;

use base::{Coins, ItemId, Moment, STEPS_PER_SECOND, SmallSet, SpeciesId, Specimen, WaterId, closed_set};
use bite::Husbandry;
use serde::{Deserialize, Serialize};

use crate::command::require;
pub use crate::stocking::Stocked;
use crate::stocking::on_the_hour;
use crate::{AnglerId, Command, Event, Game, Refusal};

const ROOM: u32 = 24;
const ROOM_WITH_AIR: u32 = 36;
const BOLDNESS_AMONG_SNAGS: f32 = 1.5;
const APPETITE_BY_LAMPLIGHT: f32 = 1.3;
const GROWTH_WHEN_FED: u64 = 2;
/// The fish forget one dip of the net in this much play. Sleep does not count, or a pond would be a mint.
const STEPS_TO_SETTLE: u64 = 45 * STEPS_PER_SECOND as u64;

closed_set! {
    /// What improves the pond, or an aquarium.
    pub enum Upgrade {
        Aerator = "aerator", SnagPile = "snag_pile", GravelBed = "gravel_bed",
        Feeder = "fish_feeder", Lamp = "pond_lamp",
    }
}

impl Upgrade {
    pub fn item(self) -> ItemId {
        ItemId::of(self.key())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pond {
    dug: bool,
    upgrades: SmallSet<Upgrade>,
    /// The step of play by which every dip of the net will be forgotten.
    settled_at: u64,
}

impl Pond {
    pub const PRICE: Coins = Coins(300);
    /// Dips of the net that send every fish into hiding.
    pub const DIPS: u32 = 6;

    pub fn is_dug(&self) -> bool {
        self.dug
    }

    pub fn has(&self, upgrade: Upgrade) -> bool {
        self.upgrades.contains(&upgrade)
    }

    /// Fish that it takes in. Any more that it holds when its aerator is lifted come to no harm.
    pub fn capacity(&self) -> u32 {
        if self.has(Upgrade::Aerator) { ROOM_WITH_AIR } else { ROOM }
    }

    pub(crate) fn husbandry(&self) -> Husbandry {
        Husbandry {
            boldness: if self.has(Upgrade::SnagPile) { BOLDNESS_AMONG_SNAGS } else { 1.0 },
            least_by_night: if self.has(Upgrade::Lamp) { APPETITE_BY_LAMPLIGHT } else { 0.0 },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PondCommand {
    Dig,
    /// Empties one of [`Game::fry`] into this water, whichever it is.
    ReleaseFry(usize),
    Place(Upgrade),
    Lift(Upgrade),
    /// Moves a fish, counted as [`Game::stocked`] lists them, to the keepnet.
    Net(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PondEvent {
    Dug,
    /// At any water.
    Stocked {
        species: SpeciesId,
        count: u32,
        fry: bool,
    },
    Placed(Upgrade),
    Lifted(Upgrade),
    Netted(Specimen),
    /// A pair spawned on the gravel.
    Spawned(SpeciesId),
}

closed_set! {
    pub enum PondRefusal {
        NotAtHome = "not_at_home", NotDug = "not_dug", Dug = "dug", Full = "full", Placed = "placed",
        NotPlaced = "not_placed", StillGrowing = "still_growing", Hiding = "hiding",
        TooFar = "too_far", NoFish = "no_fish", NoPots = "no_pots",
    }
}

impl From<PondCommand> for Command {
    fn from(command: PondCommand) -> Self {
        Self::Pond(command)
    }
}

impl From<PondEvent> for Event {
    fn from(event: PondEvent) -> Self {
        Self::Pond(event)
    }
}

impl From<PondRefusal> for Refusal {
    fn from(refusal: PondRefusal) -> Self {
        Self::Pond(refusal)
    }
}

impl Game {
    pub fn pond(&self) -> &Pond {
        &self.state.pond
    }

    /// Dips of the net that the fish will stand now, with the share of the next that is forgotten.
    pub fn dips_left(&self) -> f32 {
        Pond::DIPS as f32 - self.pond().settled_at.saturating_sub(self.played()) as f32 / STEPS_TO_SETTLE as f32
    }

    pub(crate) fn room_in_the_pond(&self) -> u32 {
        self.pond().capacity().saturating_sub(self.stocked(self.content.home.id).count() as u32)
    }

    /// Steps that fry take to grow up in a water.
    pub fn growing_time(&self, water: WaterId) -> u64 {
        let fed = water == self.content.home.id && self.pond().has(Upgrade::Feeder);
        Stocked::GROWING / if fed { GROWTH_WHEN_FED } else { 1 }
    }

    /// Whether there is anything to cast to. Away from home there always is.
    pub(crate) fn check_water_to_fish(&self, who: AnglerId) -> Result<(), Refusal> {
        let Some(yard) = &self.water().yard else { return Ok(()) };
        require(self.pond().dug, PondRefusal::NotDug)?;
        require(yard.pond.lies_before(self.angler(who).position), PondRefusal::TooFar)?;
        require(self.stocked_fishery.is_some(), PondRefusal::NoFish)
    }

    pub(crate) fn check_pond(&self, who: AnglerId, command: PondCommand) -> Result<(), Refusal> {
        let (pond, gear) = (self.pond(), self.gear(who));
        match command {
            PondCommand::ReleaseFry(jar) => self.check_release_fry(jar),
            _ if !self.at_home() => Err(PondRefusal::NotAtHome.into()),
            PondCommand::Dig if pond.dug => Err(PondRefusal::Dug.into()),
            PondCommand::Dig => self.check_affords(who, Pond::PRICE),
            _ if !pond.dug => Err(PondRefusal::NotDug.into()),
            PondCommand::Place(upgrade) if pond.has(upgrade) => Err(PondRefusal::Placed.into()),
            PondCommand::Place(upgrade) => self.check_owns(who, &upgrade.item().into(), 1),
            PondCommand::Lift(upgrade) => require(pond.has(upgrade), PondRefusal::NotPlaced),
            PondCommand::Net(number) => {
                let stocked = self.stocked(self.state.water).nth(number).ok_or(Refusal::Unknown)?;
                require(stocked.is_grown(self.now()), PondRefusal::StillGrowing)?;
                require(self.dips_left() >= 1.0, PondRefusal::Hiding)?;
                require(!self.is_on_a_line(stocked.fish), Refusal::Busy)?;
                require(!gear.keepnet().overflows(), crate::fishing::Obstacle::NetFull)?;
                self.check_everyone_free()
            }
        }
    }

    pub(crate) fn apply_pond(&mut self, who: AnglerId, command: PondCommand) {
        let (gear, catalogue) = self.gear_mut(who);
        let event = match command {
            PondCommand::ReleaseFry(jar) => return self.release_fry(who, jar),
            PondCommand::Dig => {
                self.state.pond.dug = gear.pay(Pond::PRICE).is_ok();
                PondEvent::Dug
            }
            PondCommand::Place(upgrade) => {
                let placed = gear.take(catalogue, &upgrade.item().into(), 1).is_ok();
                self.fit(upgrade, placed);
                PondEvent::Placed(upgrade)
            }
            PondCommand::Lift(upgrade) => {
                gear.receive(catalogue, upgrade.item().into(), 1);
                self.fit(upgrade, false);
                PondEvent::Lifted(upgrade)
            }
            PondCommand::Net(number) => {
                let Some(&Stocked { fish, .. }) = self.stocked(self.state.water).nth(number) else { return };
                self.unstock(fish);
                self.forget_escapee(fish);
                self.put_in_the_net(who, fish);
                self.state.pond.settled_at = self.played().max(self.pond().settled_at) + STEPS_TO_SETTLE;
                PondEvent::Netted(fish)
            }
        };
        self.tell(who, event.into());
    }

    /// Fry keep the growth that they have, and go on at the new pace.
    fn fit(&mut self, upgrade: Upgrade, placed: bool) {
        let (home, now) = (self.content.home.id, self.now());
        let before = self.growing_time(home);
        if placed {
            self.state.pond.upgrades.insert(upgrade);
        } else {
            self.state.pond.upgrades.remove(&upgrade);
        }
        let after = self.growing_time(home);
        for fry in self.state.stocking.waters.get_mut(&home).into_iter().flatten().filter(|it| !it.is_grown(now)) {
            fry.grown_at = on_the_hour(Moment(now.0 + fry.grown_at.since(now) * after / before));
        }
        self.take_a_census();
    }
}
