//! The light of an hour and a weather, as it falls on local colours.

use base::Weather;
use canvas::Colour;
use world::Conditions;

use crate::mood::{Mood, by_weather};
use crate::palette::{LAMPLIGHT, UNLIT_GLASS};

/// The share of a colour's hue that the eye loses at night.
const NIGHT_GREYING: f32 = 0.3;
/// The share of haze in even the nearest shadow, which keeps it from going black.
pub(crate) const AMBIENCE: f32 = 0.05;
/// The haze at the far bank on a clear day.
const FAR_BANK_HAZE: f32 = 0.14;

/// Lights a sprite so that it belongs in the scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    pub(crate) mood: Mood,
    /// How much thicker than on a clear day the air is, from 0 to 1.
    pub(crate) murk: f32,
}

impl Light {
    pub fn of(conditions: &Conditions) -> Self {
        let murk = by_weather(conditions, |weather| match weather {
            Weather::Clear => 0.0,
            Weather::Thunder => 0.2,
            Weather::Rain => 0.25,
            Weather::Snow => 0.35,
            Weather::Fog => 0.62,
        });
        Self { mood: Mood::of(conditions), murk }
    }

    /// A daylight colour as it looks on the near bank. Alpha is kept.
    #[inline]
    pub fn lit(&self, colour: Colour) -> Colour {
        self.masked(colour, AMBIENCE)
    }

    /// A daylight colour as it looks `metres` out on the water. Alpha is kept.
    #[inline]
    pub(crate) fn lit_at(&self, colour: Colour, metres: f32) -> Colour {
        const FAR_BANK: f32 = 48.0;
        self.masked(colour, AMBIENCE + (FAR_BANK_HAZE + self.murk * 0.7) * (metres / FAR_BANK).clamp(0.0, 1.0))
    }

    /// 0 by day and 1 at night.
    pub fn darkness(&self) -> f32 {
        self.mood.darkness
    }

    /// The colour of the low sky.
    pub fn sky(&self) -> Colour {
        self.mood.sky[3]
    }

    /// The brightest light on the water: for rings, wakes and spray.
    pub fn gleam(&self) -> Colour {
        self.mood.sky[6].mix(Colour::WHITE, 0.25)
    }

    /// 0 while the sun is high enough to light the bottom, and 1 from dusk to dawn.
    pub(crate) fn dimness(&self) -> f32 {
        (self.mood.darkness * 4.0).min(1.0)
    }

    /// How brightly lamps and windows burn, from 0 to 1.
    pub(crate) fn lamps(&self) -> f32 {
        ((self.mood.darkness - 0.08) * 6.0).clamp(0.0, 1.0)
    }

    /// As [`Self::veiled`], but windows and lanterns shine after dark.
    pub(crate) fn built(&self, colour: Colour, haze: f32) -> Colour {
        if colour == LAMPLIGHT {
            self.masked(UNLIT_GLASS, haze).mix(LAMPLIGHT, self.lamps() * (1.0 - 0.4 * haze))
        } else {
            self.masked(colour, haze)
        }
    }

    /// A daylight colour behind a share of `haze`.
    #[inline]
    pub(crate) fn masked(&self, colour: Colour, haze: f32) -> Colour {
        let luma = colour.luma();
        let seen = colour.mix(Colour::rgb(luma, luma, luma), NIGHT_GREYING * self.mood.darkness);
        seen.lit(self.mood.tint).mix(self.mood.haze, haze).with_alpha(colour.alpha())
    }
}

#[cfg(test)]
mod tests {
    use base::Moment;
    use canvas::hex;
    use world::Climate;

    use super::*;
    use crate::shipped_waters;

    #[test]
    fn light_never_jumps_and_never_fails_in_a_year_of_weather() {
        let pond = &shipped_waters()[0];
        let seen = |step| Light::of(&Climate::new(4).at(pond, Moment(step))).lit(hex(0xc0c0c0));
        let year: Vec<_> = (0..12 * Moment::DAY).step_by(30).map(seen).collect();
        assert!(year.windows(2).all(|pair| pair[0].luma().abs_diff(pair[1].luma()) <= 4));
        assert!(year.iter().all(|colour| colour.luma() > 70));
    }

    #[test]
    fn night_is_blue() {
        let light = Light::of(&Climate::new(4).at(&shipped_waters()[0], Moment::at(0, 1)));
        let [red, _, blue, _] = light.lit(Colour::WHITE).channels();
        assert!(blue / 2 > red && light.darkness() == 1.0);
    }
}
