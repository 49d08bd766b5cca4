//! The water: its bed, its moving surface, and what grows and floats on it.

mod bed;
mod cover;
mod currents;
mod pattern;
mod surface;
mod waves;

use base::Season;
use canvas::Colour;

use crate::palette::ramp;

pub(crate) use bed::BedMap;
pub(crate) use cover::{Covering, lilies};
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
    /// Pixels a second that its ripples are carried to the right.
    pub(crate) flow: f32,
}

impl Liquid {
    /// Winter water is colder in colour, and what grew in it has died back.
    #[must_use]
    pub(crate) fn in_season(self, season: Season) -> Self {
        const STEEL: [Colour; 4] = ramp([0x6894ac, 0x3c6488, 0x244064, 0x142444]);
        if season != Season::Winter {
            return self;
        }
        let colours = std::array::from_fn(|step| self.colours[step].mix(STEEL[step], 0.62));
        Self { colours, clarity: self.clarity * 0.85, ..self }
    }
}
