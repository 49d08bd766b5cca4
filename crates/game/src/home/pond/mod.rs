//! The pond at home: digging it, improving it, and netting it.

mod spawning;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use base::{Coins, Fry, ItemId, Moment, Rng, STEPS_PER_SECOND, SpeciesId, Specimen, WaterId, closed_set};
use bite::PondEffects;
use save::stored_as;
use serde::{Deserialize, Serialize};

use crate::anglers::{Actor, ActorMut};
use crate::command::require;
use crate::environment::Environment;
use crate::fisheries::Fisheries;
pub use crate::fisheries::Stocked;
use crate::fishing::Obstacle;
use crate::home::raise;
use crate::outbox::Effect;
use crate::{Command, Event, Refusal};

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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pond {
    dug: bool,
    upgrades: BTreeSet<Upgrade>,
    /// The step of play by which every dip of the net will be forgotten.
    settled_at: u64,
}

stored_as!(Pond => Pond { dug, upgrades, settled_at: calm_at_step });

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PondCommand {
    Dig,
    /// Empties one of the jars of fry into this water, whichever it is.
    ReleaseFry(usize),
    Place(Upgrade),
    Lift(Upgrade),
    /// Moves a fish, counted as [`PlayerView::stocked`](crate::PlayerView::stocked) lists them, to the keepnet.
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
        /// It is one fish, and bears the foul-hooked mark.
        foul: bool,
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

    pub(crate) fn husbandry(&self) -> PondEffects {
        PondEffects {
            boldness: if self.has(Upgrade::SnagPile) { BOLDNESS_AMONG_SNAGS } else { 1.0 },
            least_by_night: if self.has(Upgrade::Lamp) { APPETITE_BY_LAMPLIGHT } else { 0.0 },
        }
    }

    /// Dips of the net that the fish will stand now, with the share of the next that is forgotten.
    pub(crate) fn dips_left(&self, env: &Environment) -> f32 {
        Self::DIPS as f32 - self.settled_at.saturating_sub(env.played()) as f32 / STEPS_TO_SETTLE as f32
    }

    fn room(&self, fisheries: &Fisheries, env: &Environment) -> u32 {
        self.capacity().saturating_sub(fisheries.stocked(env.home(), env).count() as u32)
    }

    /// Steps that fry take to grow up in a water.
    pub(crate) fn growing_time(&self, water: WaterId, env: &Environment) -> u64 {
        Stocked::GROWING / if water == env.home() && self.has(Upgrade::Feeder) { GROWTH_WHEN_FED } else { 1 }
    }

    /// Whether there is anything to cast to. Away from home there always is.
    pub(crate) fn check_fishable(&self, fisheries: &Fisheries, actor: Actor) -> Result<(), PondRefusal> {
        match &actor.env.water().yard {
            Some(_) if !self.dug => Err(PondRefusal::NotDug),
            Some(yard) if !yard.pond.lies_before(actor.position()) => Err(PondRefusal::TooFar),
            Some(_) if !fisheries.has_grown_stock() => Err(PondRefusal::NoFish),
            _ => Ok(()),
        }
    }

    /// Whether a place of the present water is wet. At home only the pond is, once it is dug.
    pub(crate) fn is_water(&self, place: world::Point, env: &Environment) -> bool {
        place.y > 0.0 && env.water().yard.as_ref().is_none_or(|yard| self.dug && yard.pond.outward(place) < 1.0)
    }

    /// Whether the present water can take one more fish.
    pub(crate) fn check_release(&self, fisheries: &Fisheries, env: &Environment) -> Result<(), Refusal> {
        require(!env.at_home() || self.dug, PondRefusal::NotDug)?;
        require(!env.at_home() || self.room(fisheries, env) > 0, PondRefusal::Full)
    }

    pub(super) fn check(
        &self,
        command: PondCommand,
        jars: &[Fry],
        is_on_a_line: impl Fn(Specimen) -> bool,
        fisheries: &Fisheries,
        actor: Actor,
    ) -> Result<(), Refusal> {
        let env = actor.env;
        match command {
            PondCommand::ReleaseFry(jar) => {
                jars.get(jar).and_then(|fry| env.species(fry.species)).ok_or(Refusal::Unknown)?;
                self.check_release(fisheries, env)
            }
            _ if !env.at_home() => Err(PondRefusal::NotAtHome.into()),
            PondCommand::Dig if self.dug => Err(PondRefusal::Dug.into()),
            PondCommand::Dig => actor.check_affords(Self::PRICE),
            _ if !self.dug => Err(PondRefusal::NotDug.into()),
            PondCommand::Place(upgrade) if self.has(upgrade) => Err(PondRefusal::Placed.into()),
            PondCommand::Place(upgrade) => actor.check_owns(&upgrade.item().into(), 1),
            PondCommand::Lift(upgrade) => require(self.has(upgrade), PondRefusal::NotPlaced),
            PondCommand::Net(number) => {
                let stocked = fisheries.stocked(env.home(), env).nth(number).ok_or(Refusal::Unknown)?;
                require(stocked.is_grown(env.now()), PondRefusal::StillGrowing)?;
                require(self.dips_left(env) >= 1.0, PondRefusal::Hiding)?;
                require(!is_on_a_line(stocked.fish), Refusal::Busy)?;
                require(!actor.gear().keepnet().overflows(), Obstacle::NetFull)
            }
        }
    }

    pub(super) fn apply(
        &mut self,
        command: PondCommand,
        jars: &mut Vec<Fry>,
        fisheries: &mut Fisheries,
        actor: &mut ActorMut,
    ) {
        let env = actor.env;
        let event = match command {
            PondCommand::ReleaseFry(jar) => {
                let fry = jars.remove(jar);
                let count = if env.at_home() { fry.count.min(self.room(fisheries, env)) } else { fry.count };
                // Those for which a pond has no room stay in their jar.
                jars.extend((count < fry.count).then(|| Fry { count: fry.count - count, ..fry }));
                self.hatch_into(env.water().id, Fry { count, ..fry }, env.now(), fisheries, env);
                PondEvent::Stocked { species: fry.species, count, fry: true, foul: false }
            }
            PondCommand::Dig => {
                self.dug = actor.pay(Self::PRICE);
                PondEvent::Dug
            }
            PondCommand::Place(upgrade) => {
                self.fit(upgrade, actor.spend(&upgrade.item().into(), 1), fisheries, env);
                PondEvent::Placed(upgrade)
            }
            PondCommand::Lift(upgrade) => {
                actor.give(upgrade.item(), 1);
                self.fit(upgrade, false, fisheries, env);
                PondEvent::Lifted(upgrade)
            }
            PondCommand::Net(number) => {
                let Some(&Stocked { fish, .. }) = fisheries.stocked(env.home(), env).nth(number) else { return };
                fisheries.unstock(fish, env);
                actor.cause(Effect::LeftTheWater(fish));
                actor.cause(Effect::KeptFish(fish));
                self.settled_at = env.played().max(self.settled_at) + STEPS_TO_SETTLE;
                PondEvent::Netted(fish)
            }
        };
        actor.tell(event);
    }

    /// Fry keep the growth that they have, and go on at the new pace.
    fn fit(&mut self, upgrade: Upgrade, placed: bool, fisheries: &mut Fisheries, env: &Environment) {
        let before = self.growing_time(env.home(), env);
        if placed {
            self.upgrades.insert(upgrade);
        } else {
            self.upgrades.remove(&upgrade);
        }
        let after = self.growing_time(env.home(), env);
        fisheries.refit_pond(self.husbandry(), |left| left * after / before, env);
    }

    /// Settles what each of a brood that swims free `from` a moment will grow into.
    fn hatch_into(&self, water: WaterId, fry: Fry, from: Moment, fisheries: &mut Fisheries, env: &Environment) {
        let Some(species) = env.species(fry.species) else { return };
        let mut rng = Rng::at(env.seed(), fry.species.as_str(), from.0 + fisheries.stocked(water, env).count() as u64);
        let grown = from.after(self.growing_time(water, env));
        let brood = (0..fry.count).take(Stocked::MOST_AT_LARGE).map(|_| raise(&species.size, &fry, &mut rng));
        fisheries.stock(water, brood.map(|fish| Stocked::grown_by(fish, grown)), env);
    }
}

/// Lets a grown fish into the present water, whichever it is.
pub(crate) fn release(fish: Specimen, fisheries: &mut Fisheries, actor: &mut ActorMut) {
    fisheries.stock(actor.env.water().id, [Stocked { fish, grown_at: Moment(0) }], actor.env);
    actor.tell(PondEvent::Stocked { species: fish.species, count: 1, fry: false, foul: fish.foul });
}
