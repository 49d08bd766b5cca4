//! Draws any fish from its parts, at any width.
//!
//! A [`figure`] is the fish as curves, measured once. A [`lens`] fits it into the sprite and bends it into a pose.
//! The painters then work in pixels, back to front, and [`finish`] adds the outline and the light.

mod accessory;
mod bodies;
mod cache;
mod curve;
mod eye;
mod figure;
mod finish;
mod fins;
mod hat;
mod lens;
mod paint;
mod palette;
mod pattern;
mod piece;
mod scales;
mod skin;
mod style;
mod tank;
#[cfg(test)]
mod tests;

pub use cache::Sprites;
pub use hat::{brow, hat};
pub use paint::{draw, mouth};
pub use style::{Fish, Pose, Style};
pub use tank::{Tank, glory};
