//! The bite engine: which fish takes a bait, how soon, and why the others do not.
//!
//! A [`Fishery`] weighs each species of a water against a [`Site`] and a kit. Each weight is a [`BiteFactors`] of named
//! factors, and together they are the [`Odds`]. A [`BiteTimer`] plays those odds out, tick by tick, for one line.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod advice;
mod factors;
mod facts;
mod fishery;
mod kits;
mod model;
mod odds;
mod plan;
mod site;
mod size;
mod stocking;
#[cfg(test)]
mod tests;
mod timer;
mod trail;

pub use factors::{BiteFactors, Factor};
pub use facts::{Fact, Facts};
pub use fishery::Fishery;
pub use kits::{Change, every_part, textbook_kit};
pub use model::{ABSENCE, COMMUNITY, STRONGHOLD, SpeciesBiteModel, lure_size, narrow_water_factor};
pub use odds::{Odds, WaitRoll, least_wait};
pub use plan::{Plan, Planner};
pub use site::{Called, FAIR_PRESSURE, Site, pressure_factor};
pub use size::{LIVE_BAIT_FLOOR, extra_fish, length_at};
pub use stocking::{FULL_STOCK, OUT_OF_PLACE, PondEffects, Stock};
pub use timer::{BiteEvent, BiteTimer, CastContext, Intent, Stage, Visitor};
pub use trail::Trail;
