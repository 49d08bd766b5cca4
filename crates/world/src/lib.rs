//! The waters, and everything about them that changes with time.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod chart;
mod climate;
mod creatures;
mod point;
mod refuge;
mod stocks;
mod water;
mod work_site;
mod yard;

pub use chart::ChartError;
pub use climate::{Climate, Conditions, Frenzy, Trend};
pub use creatures::{Creature, Trapped, trap};
pub use point::Point;
pub use refuge::{Refuge, RefugeKind};
pub use stocks::Stocks;
pub use water::{Cell, Fixture, Spot, Water, WaterFile};
pub use work_site::{Pool, WorkSite};
pub use yard::{Plot, PondOutline, Yard};

#[cfg(test)]
fn shipped_waters() -> Vec<Water> {
    ron::from_str(include_str!("../../../assets/waters.ron")).unwrap()
}
