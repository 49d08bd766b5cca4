//! Bait from the home yard: two farms, a trap, and beds of crops.
//!
//! Whatever happens here happens at a moment that was fixed beforehand, so sleeping gives what waiting would.

mod beds;
mod farm;
#[cfg(test)]
mod tests;
mod trap;

use base::{ItemId, Moment, Specimen, Stream, closed_set};
pub use content::FarmKind;
use serde::{Deserialize, Serialize};
use tackle::Item;
use world::Plot;

pub use beds::Planting;
pub use farm::Farm;

use crate::{AnglerId, Command, Event, Game, Refusal};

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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Farms {
    farms: [Farm; FarmKind::ALL.len()],
    /// Each bed's seed, and when it was sown.
    beds: [Option<(ItemId, Moment)>; BEDS.len()],
    /// In steps played: when the small fish will have forgotten the trap.
    forgotten_at: u64,
    /// Decides who the trap's fish are.
    stream: Stream,
}

impl Farms {
    pub(crate) fn new(seed: u64) -> Self {
        let farms = FarmKind::ALL.map(|kind| Farm::new(kind, seed));
        Self { farms, beds: [None; BEDS.len()], forgotten_at: 0, stream: Stream::new(seed, "trapped") }
    }
}

impl Game {
    /// There is something to collect.
    pub fn has_a_yield(&self, holding: Holding) -> bool {
        match holding {
            Holding::Farm(kind) => !self.farm(kind).is_empty(),
            Holding::Bed(bed) => self.planting(bed).is_some_and(|planting| planting.is_ripe()),
        }
    }

    pub(crate) fn check_farm(&self, who: AnglerId, command: &FarmCommand) -> Result<(), Refusal> {
        match self.holding_at_hand(who).ok_or(FarmRefusal::NotAtThePlot)? {
            _ if !self.angler(who).is_free() => Err(Refusal::Busy),
            Holding::Farm(kind) => self.check_at_farm(who, kind, command),
            Holding::Bed(bed) => self.check_at_bed(who, bed, command),
        }
    }

    pub(crate) fn apply_farm(&mut self, who: AnglerId, command: &FarmCommand) {
        match self.holding_at_hand(who) {
            Some(Holding::Farm(kind)) => self.work_farm(who, kind, command),
            Some(Holding::Bed(bed)) => self.work_bed(who, bed, command),
            None => {}
        }
    }

    pub fn holding_at_hand(&self, who: AnglerId) -> Option<Holding> {
        let plot = self.plot_at_hand(who)?;
        Holding::all().find(|holding| holding.plot() == plot)
    }
}
