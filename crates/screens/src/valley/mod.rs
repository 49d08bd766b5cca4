//! The valley's screens: the map, the forecast, the campfire, the crab pots, the works and the sandbox's settings.

mod almanac;
pub(crate) mod campfire;
pub(crate) mod cutaway;
mod map;
pub(crate) mod pots;
pub(crate) mod sandbox;
mod spots;
mod weather_chart;
pub(crate) mod work;

pub(crate) use almanac::Almanac;
pub(crate) use map::Travel;
