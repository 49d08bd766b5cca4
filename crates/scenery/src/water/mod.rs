//! The water: its bed, its moving surface, and what grows and floats on it.

mod bed;
mod cover;
mod currents;
mod pattern;
mod surface;
mod waves;

use canvas::Colour;

pub(crate) use bed::BedMap;
pub(crate) use cover::Covering;
pub(crate) use currents::Currents;
pub(crate) use surface::Surface;
pub(crate) use waves::{Surf, paint_crests};

/// What sets one water's look apart from another's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Liquid {
    /// From the tint over the shallows to the colour of the deepest hole.
    pub(crate) colours: [Colour; 4],
    /// The share of the greatest depth at which the bed is lost from sight.
    pub(crate) clarity: f32,
    /// 0 is a mirror, and 1 an open swell.
    pub(crate) swell: f32,
    /// How much of the sky it gives back, from 0 to 1.
    pub(crate) gloss: f32,
}
