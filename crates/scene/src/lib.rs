//! Paints a game: the landscape from `scenery`, and all that moves in front of it.
//!
//! A [`Scene`] only watches. It has random streams of its own, and nothing in it is saved or read by a rule.

mod act;
mod angler;
mod art;
mod boat;
mod farms;
mod fish;
mod hens;
mod hut;
mod icon;
mod line;
mod patches;
mod player;
mod pond;
mod props;
mod px;
mod reading;
mod rod;
mod scene;
mod shoals;
mod spray;
mod stage;
#[cfg(test)]
mod testing;
mod tether;
mod window;

pub use farms::picture as holding;
pub use hut::{Aquascape, Furnishing, Room};
pub use icon::icon;
pub use pond::fountain;
pub use scene::Scene;
pub use window::{Cutaway, WINDOW_SIZE};
