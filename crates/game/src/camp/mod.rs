//! Living off the bank: forage, the campfire's dishes, and hunger.

mod forage;
mod meals;
#[cfg(test)]
mod tests;

use base::{ItemId, Moment};
pub use content::Ground;

pub use forage::Patch;
pub(crate) use forage::Regrowth;
pub use meals::Meal;
pub(crate) use meals::{Belly, Effort};

use crate::{Event, Refusal};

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
