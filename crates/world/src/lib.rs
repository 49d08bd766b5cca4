//! The waters, and everything about them that changes with time.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod chart;
mod climate;
mod creatures;
mod point;
mod stocks;
mod water;
mod yard;

pub use chart::ChartError;
pub use climate::{Climate, Conditions, Frenzy, Trend};
pub use creatures::{Creature, Trapped, trap};
pub use point::Point;
pub use stocks::Stocks;
pub use water::{Cell, Fixture, Spot, Water};
pub use yard::{Basin, Plot, Yard};

#[cfg(test)]
fn shipped_waters() -> Vec<Water> {
    notation::read(include_str!("../../../assets/waters.ron")).unwrap()
}
