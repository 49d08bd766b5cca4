//! What every painter needs to know about the frame in hand.

use canvas::{Colour, grain};
use world::Conditions;

use crate::light::AMBIENCE;
use crate::{Camera, Light};

pub(crate) struct View<'a> {
    pub(crate) camera: &'a Camera,
    pub(crate) conditions: &'a Conditions,
    pub(crate) light: Light,
    pub(crate) seconds: f32,
    /// The wind summed over time, in seconds of a gale to the right. Clouds, ripples, smoke and snow all ride on it.
    pub(crate) blown: f32,
}

impl View<'_> {
    pub(crate) fn width(&self) -> i32 {
        self.camera.frame().w
    }

    /// How far a stalk rooted `x` metres along the bank leans, from about -1 to 1. Gusts run along the bank.
    pub(crate) fn sway(&self, x: f32) -> f32 {
        let wind = self.conditions.wind;
        let gust = wave(self.seconds * 0.27 - x * 0.06 - self.blown * 0.2) + 0.4 * wave(self.seconds * 0.61 + x * 0.37);
        wind * 0.7 + gust * (0.16 + 0.3 * wind.abs())
    }

    /// Lights something that stands on the near bank.
    pub(crate) fn near(&self, colour: Colour) -> Colour {
        self.light.built(colour, AMBIENCE)
    }

    /// For the `index`th of many things that each last `period` seconds: which of its lives it is in, and how far.
    pub(crate) fn cycle(&self, index: i32, period: f32) -> (i32, f32) {
        let lives = self.seconds / period + grain(index, 0, 77);
        (lives as i32, part(lives))
    }
}

/// What a positive number has over a whole one. `fract` is a library call on plain x86-64.
#[inline]
pub(crate) fn part(number: f32) -> f32 {
    number - (number as i32) as f32
}

/// A cheap stand-in for the sine of a number of whole `turns`.
#[inline]
pub(crate) fn wave(turns: f32) -> f32 {
    let side = 1.0 - 2.0 * (part(turns) + f32::from(turns < 0.0));
    4.0 * side * (1.0 - side.abs())
}

/// A hump that is 1 at `centre` and falls smoothly to 0 at `reach` from it.
pub(crate) fn hump(x: f32, centre: f32, reach: f32) -> f32 {
    let rest = (1.0 - ((x - centre) / reach).powi(2)).max(0.0);
    rest * rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wave_follows_the_sine_on_both_sides_of_zero() {
        for turns in (-300..300).map(|step| step as f32 / 100.0) {
            assert!((wave(turns) - (turns * std::f32::consts::TAU).sin()).abs() < 0.06, "{turns}");
        }
    }
}
