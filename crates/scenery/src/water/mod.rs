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
    /// Winter water is colder in colour, and what grew in it has died back. In spring the sea is green with plankton.
    #[must_use]
    pub(crate) fn in_season(self, season: Season) -> Self {
        const STEEL: [Colour; 4] = ramp([0x6894ac, 0x3c6488, 0x244064, 0x142444]);
        const JADE: [Colour; 4] = ramp([0x8cc890, 0x3c9c84, 0x207470, 0x144c58]);
        let toward = |tints: [Colour; 4], share| std::array::from_fn(|step| self.colours[step].mix(tints[step], share));
        match season {
            Season::Winter => Self { colours: toward(STEEL, 0.62), clarity: self.clarity * 0.85, ..self },
            Season::Spring if self.has_crests() => Self { colours: toward(JADE, 0.55), ..self },
            _ => self,
        }
    }

    /// It is open enough for waves with a shape of their own.
    fn has_crests(&self) -> bool {
        self.swell >= 0.3
    }
}
