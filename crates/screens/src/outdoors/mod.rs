//! The screens about the world itself: its sky, its map and what is left in its water.

mod almanac;
pub(crate) mod campfire;
mod map;
pub(crate) mod pots;
mod sandbox;

pub(crate) use almanac::Almanac;
pub(crate) use map::Travel;
pub(crate) use sandbox::Sandbox;
