//! `Valley`: living off the bank. It has the forage patches, the campfire's dishes and the crab pots.

mod forage;
mod meals;
mod pots;
mod stored;
#[cfg(test)]
mod tests;

use base::{ItemId, Moment};
pub use content::Ground;

pub use forage::Patch;
use forage::Patches;
pub(crate) use meals::Effort;
pub use meals::Meal;
pub(crate) use meals::Meals;
pub(crate) use pots::Pots;
pub use pots::{Pot, PotCommand, PotEvent, PotRefusal};

use crate::{Event, Refusal};

/// Its parts have nothing to do with each other, so each is reached directly and guards its own fields.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Valley {
    pub(crate) patches: Patches,
    pub(crate) meals: Meals,
    pub(crate) pots: Pots,
}

impl Valley {
    pub(crate) fn new(seed: u64) -> Self {
        Self { patches: Patches::default(), meals: Meals::default(), pots: Pots::new(seed) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum CampEvent {
    /// With each item and how many of it.
    Foraged(Ground, Vec<(ItemId, u32)>),
    Ate(ItemId),
    GrewHungry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CampRefusal {
    NothingToGather,
    /// It is bare until then.
    Regrowing(Moment),
    NotAtTheFire,
}

impl From<CampEvent> for Event {
    fn from(event: CampEvent) -> Self {
        Self::Camp(event)
    }
}

impl From<CampRefusal> for Refusal {
    fn from(refusal: CampRefusal) -> Self {
        Self::Camp(refusal)
    }
}
