//! The state of a game, and the one door that changes it: [`Game::step`].
//!
//! Each topic is a module that adds its own `impl Game` block: what can be read, what is checked, what is applied.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod angler;
mod appraisal;
pub mod camp;
pub mod career;
mod command;
mod company;
mod event;
pub mod farms;
mod favourites;
mod feeding;
pub mod fishing;
mod gear;
mod heredity;
mod home;
pub mod hut;
mod inputs;
pub mod legends;
mod loan;
mod log;
pub mod lore;
pub mod market;
mod movement;
mod pages;
pub mod planning;
pub mod pond;
mod pots;
mod roster;
mod sandbox;
mod state;
mod step;
mod stocking;
#[cfg(test)]
mod testing;
mod travel;

pub use angler::{Angler, AnglerId, Footing};
pub use appraisal::{Appraisal, Weakness};
pub use command::{Command, Refusal};
pub use event::{Event, Events};
pub use inputs::{Controls, Inputs};
pub use log::{Entry, Log, Record};
pub use movement::BOAT_SPEED;
pub use pots::{CreatureRecord, Pot, PotCommand, PotEvent, PotRefusal};
pub use sandbox::SandboxCommand;
pub use state::{Game, Mode, RestoreError, Saved};
