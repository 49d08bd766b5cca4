//! What takes, when, and why not.
//!
//! A [`Fishery`] weighs each species of a water against a [`Site`] and a kit. Each weight is a [`Reckoning`] of named
//! factors, and together they are the [`Odds`]. A [`Vigil`] plays those odds out, tick by tick, for one line.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod advice;
mod facts;
mod fishery;
mod odds;
mod outfit;
mod plan;
mod reckoning;
mod resident;
mod site;
mod size;
mod stocking;
#[cfg(test)]
mod tests;
mod trail;
mod vigil;

pub use advice::Improvement;
pub use facts::{Fact, Facts};
pub use fishery::Fishery;
pub use odds::{Luck, Odds};
pub use outfit::{Change, by_the_book, every_part};
pub use plan::{Plan, Planner};
pub use reckoning::{Factor, Reckoning};
pub use resident::{ABSENCE, COMMUNITY, Resident, STRONGHOLD, cramping, lure_size};
pub use site::{FAIR_PRESSURE, Site, pressure_factor};
pub use size::{LIVE_BAIT_FLOOR, extra_fish, length_at};
pub use stocking::{FULL_STOCK, Husbandry, OUT_OF_PLACE, Stock};
pub use trail::Trail;
pub use vigil::{Cast, Happening, Intent, Stage, Vigil, Visitor};
