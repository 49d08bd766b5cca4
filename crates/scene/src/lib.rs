//! Paints a game: the landscape from `scenery`, and all that moves in front of it.
//!
//! A [`Scene`] only watches. It has random streams of its own, and nothing in it is saved or read by a rule.

mod angler;
mod angler_scene;
mod aquarium;
mod art;
mod bait_balls;
mod boat;
mod chores;
mod farms;
#[cfg(test)]
mod fight_tests;
mod fish;
mod from_game;
mod habits;
mod hens;
mod hooked;
mod hut;
mod icon;
mod legend;
mod line;
mod line_end;
mod lurker;
mod matches;
mod patches;
mod people;
mod pond;
mod props;
mod px;
mod rod;
mod scene;
mod spray;
mod stage;
mod state;
mod surface_signs;
#[cfg(test)]
mod testing;
mod under_the_ice;
mod window;
mod work;

pub use angler::Acting;
pub use aquarium::CURATOR;
pub use chores::{BottleThrow, CLOSE_UP, Chore, Thrown, bottle_crate_area};
pub use farms::picture as holding;
pub use hooked::trophy_steps;
pub use hut::{Aquascape, Furnishing, Room};
pub use icon::icon;
pub use legend::CHEERING_STEPS;
pub use people::{Mark, Role, Sleep, Staging};
pub use pond::fountain;
pub use scene::Scene;
pub use window::{Cutaway, WINDOW_SIZE};
