//! The rules of Tightline. [`Game::step`] changes a game, and a [`PlayerView`] reads one.
//!
//! Each feature is a module that keeps its fields private and never sees [`Game`]. Its functions name what they read
//! and what they change, and what concerns another feature goes through the `Outbox`.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

pub mod advice;
mod anglers;
mod appraisal;
pub mod bottles;
pub mod career;
mod command;
pub mod diary;
mod environment;
mod event;
mod fisheries;
pub mod fishing;
mod game;
pub mod home;
mod inputs;
pub mod knowledge;
pub mod legends;
pub mod lighthouse;
pub mod market;
pub mod matches;
mod outbox;
pub mod people;
pub mod planning;
pub mod requests;
mod script;
pub mod valley;
pub mod works;

pub use anglers::{Angler, AnglerId, BOAT_SPEED, Footing, Rack};
pub use appraisal::{Appraisal, Weakness};
pub use command::{Command, Refusal};
pub use environment::Mode;
pub use event::{Event, Events};
#[cfg(test)]
use game::testing;
pub use game::{
    Echo, Game, Interest, LegendCard, NamedCard, PlayerView, RULES, Rodding, SandboxCommand, SeenFish, Shoal, Sounding,
    SpeciesCard, Truth,
};
pub use inputs::{Controls, Inputs};
pub use script::Script;
