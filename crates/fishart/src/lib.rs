//! Draws any fish from its parts, at any width.
//!
//! A [`figure`] is the fish as curves, shaped by its [`family`] and measured once. A [`lens`] fits it into the sprite and bends it into a pose.
//! The painters then work in pixels, back to front, and [`finish`] adds the outline and the light.

mod accessory;
mod cache;
mod curve;
mod dye;
mod eye;
mod family;
mod figure;
mod finish;
mod fins;
mod hat;
mod lens;
mod paint;
mod palette;
mod pattern;
mod piece;
mod plan;
mod scales;
mod skin;
mod stature;
mod style;
mod tank;
#[cfg(test)]
mod tests;
mod texture;
mod trick_mark;
mod web;

pub use cache::Sprites;
pub use hat::{brow, hat};
pub use paint::{draw, mark_at, mouth};
pub use style::{Fish, Pose, Style};
pub use tank::{Tank, glory};
