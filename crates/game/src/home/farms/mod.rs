//! Bait from the home yard: two farms, a trap, and beds of crops.
//!
//! Whatever happens here happens at a moment that was fixed beforehand, so sleeping gives what waiting would.

mod beds;
mod farm;
mod stored;
#[cfg(test)]
mod tests;
mod trap;

use base::{ItemId, Moment, Rng, SpeciesId, Specimen, closed_set};
pub use content::FarmKind;
use serde::{Deserialize, Serialize};
use tackle::Item;
use world::Plot;

pub use beds::Planting;
pub use farm::Farm;

use crate::anglers::{Actor, ActorMut};
use crate::environment::Environment;
use crate::fisheries::Fisheries;
use crate::outbox::Outbox;
use crate::{AnglerId, Command, Event, Refusal};

const BEDS: [Plot; 3] = [Plot::FirstBed, Plot::SecondBed, Plot::ThirdBed];

/// A place in the yard that makes bait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holding {
    Farm(FarmKind),
    Bed(usize),
}

impl Holding {
    pub fn all() -> impl Iterator<Item = Self> {
        FarmKind::ALL.into_iter().map(Self::Farm).chain((0..BEDS.len()).map(Self::Bed))
    }

    pub(crate) fn at_hand(actor: Actor) -> Option<Self> {
        let plot = actor.plot_at_hand()?;
        Self::all().find(|holding| holding.plot() == plot)
    }

    pub fn plot(self) -> Plot {
        match self {
            Self::Farm(FarmKind::Worms) => Plot::WormFarm,
            Self::Farm(FarmKind::Maggots) => Plot::MaggotFarm,
            Self::Farm(FarmKind::Trap) => Plot::Trap,
            Self::Bed(bed) => BEDS[bed],
        }
    }
}

/// Each acts on the holding at hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FarmCommand {
    /// Sets the farm on its plot.
    Place,
    /// Gives a farm this many pieces of food.
    Feed(Item, u32),
    Sow(ItemId),
    /// Empties a farm, or harvests a bed and sows it again with its own seed.
    Collect,
    /// Collects what there is, and takes the farm with its food inside, or the bed's seed.
    Lift,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FarmEvent {
    Placed(FarmKind),
    Fed(FarmKind),
    Sown(ItemId),
    /// A batch came while the angler was in the yard.
    Stirred(FarmKind),
    Collected {
        from: Holding,
        bait: (ItemId, u32),
        fish: Vec<Specimen>,
    },
    Lifted,
}

closed_set! {
    pub enum FarmRefusal {
        NotAtThePlot = "not-at-plot", Taken = "taken", Bare = "bare", NotItsFood = "not-its-food", Full = "full",
        NothingYet = "nothing-yet",
    }
}

impl From<FarmCommand> for Command {
    fn from(command: FarmCommand) -> Self {
        Self::Farm(command)
    }
}

impl From<FarmEvent> for Event {
    fn from(event: FarmEvent) -> Self {
        Self::Farm(event)
    }
}

impl From<FarmRefusal> for Refusal {
    fn from(refusal: FarmRefusal) -> Self {
        Self::Farm(refusal)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Farms {
    farms: [Farm; FarmKind::ALL.len()],
    /// Each bed's seed, and when it was sown.
    beds: [Option<(ItemId, Moment)>; BEDS.len()],
    /// In steps played: when the small fish will have forgotten the trap.
    forgotten_at: u64,
    /// Decides who the trap's fish are.
    rng: Rng,
}

impl Farms {
    pub(super) fn new(seed: u64) -> Self {
        let farms = FarmKind::ALL.map(|kind| Farm::new(kind, seed));
        Self { farms, beds: [None; BEDS.len()], forgotten_at: 0, rng: Rng::new(seed, "trapped") }
    }

    pub(crate) fn farm(&self, kind: FarmKind) -> &Farm {
        &self.farms[kind.index()]
    }

    pub(crate) fn planting<'a>(&self, bed: usize, env: &'a Environment) -> Option<Planting<'a>> {
        let (seed, sown) = (*self.beds.get(bed)?)?;
        Some(Planting::new(env.content().farming.crop(seed)?, sown, env.now()))
    }

    /// There is something to collect.
    pub(crate) fn has_a_yield(&self, holding: Holding, env: &Environment) -> bool {
        match holding {
            Holding::Farm(kind) => !self.farm(kind).is_empty(),
            Holding::Bed(bed) => self.planting(bed, env).is_some_and(|planting| planting.is_ripe()),
        }
    }

    pub(crate) fn check(&self, command: &FarmCommand, actor: Actor) -> Result<(), Refusal> {
        match Holding::at_hand(actor).ok_or(FarmRefusal::NotAtThePlot)? {
            Holding::Farm(kind) => self.farm(kind).check(command, actor),
            Holding::Bed(bed) => beds::check(self.planting(bed, actor.env), command, actor),
        }
    }

    pub(super) fn apply(
        &mut self,
        command: &FarmCommand,
        in_the_album: &dyn Fn(SpeciesId) -> bool,
        fisheries: &mut Fisheries,
        actor: &mut ActorMut,
    ) {
        if let Some(holding) = Holding::at_hand(actor.read()) {
            self.work(holding, command, in_the_album, fisheries, actor);
        }
    }

    pub(super) fn needs_tending(&self, actor: Actor) -> bool {
        let is_hungry = |farm: &Farm| farm.meals == 0 && farm.refill(actor).is_some();
        Holding::all().any(|holding| self.has_a_yield(holding, actor.env)) || self.farms.iter().any(is_hungry)
    }

    /// Collects from every holding, and then fills each farm up.
    pub(super) fn tend(
        &mut self,
        in_the_album: &dyn Fn(SpeciesId) -> bool,
        fisheries: &mut Fisheries,
        actor: &mut ActorMut,
    ) {
        for holding in Holding::all() {
            if self.has_a_yield(holding, actor.env) {
                self.work(holding, &FarmCommand::Collect, in_the_album, fisheries, actor);
            }
        }
        for farm in &mut self.farms {
            if let Some(refill) = farm.refill(actor.read()) {
                farm.apply(&refill, actor);
            }
        }
    }

    fn work(
        &mut self,
        holding: Holding,
        command: &FarmCommand,
        in_the_album: &dyn Fn(SpeciesId) -> bool,
        fisheries: &mut Fisheries,
        actor: &mut ActorMut,
    ) {
        match holding {
            Holding::Farm(kind) => {
                if matches!(command, FarmCommand::Collect | FarmCommand::Lift) && !self.farm(kind).is_empty() {
                    self.empty(kind, in_the_album, fisheries, actor);
                }
                self.farms[kind.index()].apply(command, actor);
            }
            Holding::Bed(bed) => {
                let standing = self.planting(bed, actor.env);
                beds::apply(bed, &mut self.beds[bed], standing, command, actor);
            }
        }
    }

    fn empty(
        &mut self,
        kind: FarmKind,
        in_the_album: &dyn Fn(SpeciesId) -> bool,
        fisheries: &mut Fisheries,
        actor: &mut ActorMut,
    ) {
        let trapped = self.farm(kind).fish;
        let fish = if kind == FarmKind::Trap {
            self.take_trapped_fish(in_the_album, fisheries, actor.env)
        } else {
            Vec::new()
        };
        fish.iter().for_each(|&fish| _ = actor.gear_mut().0.keep(fish));
        // Fish that the album could not name pass for fry.
        let count = std::mem::take(&mut self.farms[kind.index()].stock) + trapped - fish.len() as u32;
        let gives = actor.env.content().farming.rule(kind).gives;
        actor.give(gives, count);
        actor.tell(FarmEvent::Collected { from: Holding::Farm(kind), bait: (gives, count), fish });
    }

    pub(super) fn advance(&mut self, env: &Environment, out: &mut Outbox) {
        for farm in &mut self.farms {
            if farm.catch_up(env.content().farming.rule(farm.kind), env.now()) && env.at_home() {
                out.tell(AnglerId::FIRST, FarmEvent::Stirred(farm.kind));
            }
        }
    }
}
