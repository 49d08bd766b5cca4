//! The colours of the air at each hour and in each weather, and the blend between them.

use base::Weather;
use canvas::{Colour, hex};
use world::Conditions;

use crate::palette::ramp;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Mood {
    /// From the zenith to the heart of the sun's glow.
    pub(crate) sky: [Colour; 7],
    /// From a cloud's shadow to its lit edge.
    pub(crate) cloud: [Colour; 4],
    /// What distance fades to.
    pub(crate) haze: Colour,
    /// What multiplies a local colour.
    pub(crate) tint: [f32; 3],
    /// 0 by day and 1 at night.
    pub(crate) darkness: f32,
    /// How much mist lies on the far water.
    pub(crate) mist: f32,
}

const NIGHT: Mood = Mood {
    sky: ramp([0x0c1234, 0x131d48, 0x1c2c5e, 0x273e74, 0x355388, 0x496c9e, 0x7094bc]),
    cloud: ramp([0x131b42, 0x243566, 0x456094, 0x8aa8d0]),
    haze: hex(0x2a4276),
    tint: [0.38, 0.53, 0.80],
    darkness: 1.0,
    mist: 0.15,
};
const FIRST_LIGHT: Mood = Mood {
    sky: ramp([0x1b2352, 0x2c326a, 0x484483, 0x725694, 0xa96a92, 0xe08a82, 0xf9b984]),
    cloud: ramp([0x33325f, 0x5a4678, 0xa8648a, 0xf09a88]),
    haze: hex(0x6a5a8e),
    tint: [0.62, 0.58, 0.80],
    darkness: 0.65,
    mist: 0.6,
};
const DAWN: Mood = Mood {
    sky: ramp([0x3a4f8c, 0x5f66a4, 0x9278ac, 0xd08ca2, 0xf5a88e, 0xfdcf90, 0xfff0bc]),
    cloud: ramp([0x7a669e, 0xc086a4, 0xf8b098, 0xffe6b4]),
    haze: hex(0xc493a8),
    tint: [0.94, 0.78, 0.78],
    darkness: 0.22,
    mist: 0.55,
};
const MORNING: Mood = Mood {
    sky: ramp([0x437cc2, 0x5c96d2, 0x7fb2de, 0xa9cbe2, 0xd4dfde, 0xf4ecd0, 0xfffae2]),
    cloud: ramp([0x9cb0d4, 0xc6cfe4, 0xf4ece6, 0xfffcf0]),
    haze: hex(0xa9c0d6),
    tint: [1.04, 1.0, 0.93],
    darkness: 0.0,
    mist: 0.15,
};
const NOON: Mood = Mood {
    sky: ramp([0x2f72c6, 0x428ad6, 0x5ea5e2, 0x82c0ec, 0xaad8f0, 0xcdeaf2, 0xf0faf4]),
    cloud: ramp([0x92b4dc, 0xbcd4ec, 0xe6f0f8, 0xffffff]),
    haze: hex(0x92bedc),
    tint: [1.01, 1.02, 1.0],
    darkness: 0.0,
    mist: 0.0,
};
const GOLDEN: Mood = Mood {
    sky: ramp([0x3f6cb0, 0x6088c0, 0x8fa4c6, 0xc6b8b8, 0xf0c89c, 0xfcdc94, 0xfff4c4]),
    cloud: ramp([0x8c8cb4, 0xc4a8b0, 0xf8d0a4, 0xfff0c4]),
    haze: hex(0xc4b0a8),
    tint: [1.14, 1.0, 0.80],
    darkness: 0.0,
    mist: 0.05,
};
const SUNSET: Mood = Mood {
    sky: ramp([0x2c3272, 0x504088, 0x884c90, 0xc85c82, 0xf27c62, 0xfcae58, 0xffe49a]),
    cloud: ramp([0x523c7a, 0x9c4c82, 0xee7a68, 0xffc878]),
    haze: hex(0xa8628a),
    tint: [0.92, 0.68, 0.68],
    darkness: 0.35,
    mist: 0.15,
};
const AFTERGLOW: Mood = Mood {
    sky: ramp([0x141a48, 0x20265e, 0x353474, 0x554284, 0x845086, 0xbc647c, 0xe88c74]),
    cloud: ramp([0x242654, 0x42346a, 0x7c4878, 0xc86c7a]),
    haze: hex(0x4c427c),
    tint: [0.54, 0.50, 0.78],
    darkness: 0.8,
    mist: 0.2,
};
/// The mood at each hour; those between are blends.
const DAY: [(f32, Mood); 13] = [
    (0.0, NIGHT),
    (4.0, NIGHT),
    (5.1, FIRST_LIGHT),
    (5.9, DAWN),
    (6.9, DAWN),
    (8.6, MORNING),
    (10.5, NOON),
    (16.0, NOON),
    (18.0, GOLDEN),
    (19.4, SUNSET),
    (20.5, AFTERGLOW),
    (21.5, NIGHT),
    (24.0, NIGHT),
];

const RAIN: Mood = Mood {
    sky: ramp([0x48586f, 0x566880, 0x667a90, 0x7a8ea0, 0x90a3b0, 0xa8b8be, 0xc4d0cc]),
    cloud: ramp([0x465268, 0x5a6a80, 0x76889a, 0x9aaab4]),
    haze: hex(0x8094a4),
    tint: [0.76, 0.85, 0.90],
    darkness: 0.2,
    mist: 0.45,
};
const THUNDER: Mood = Mood {
    sky: ramp([0x262a44, 0x303852, 0x3e4862, 0x505e74, 0x6a7884, 0x8c9690, 0xb4b8a0]),
    cloud: ramp([0x22243c, 0x343a54, 0x4e5870, 0x788496]),
    haze: hex(0x566478),
    tint: [0.60, 0.68, 0.78],
    darkness: 0.45,
    mist: 0.3,
};
const FOG: Mood = Mood {
    sky: ramp([0x9caebc, 0xa8b8c2, 0xb4c2c8, 0xc0cbce, 0xccd4d2, 0xdadfd8, 0xf0f0e2]),
    cloud: ramp([0xa8b6c0, 0xb2bec6, 0xbec8cc, 0xccd4d4]),
    haze: hex(0xc2cdce),
    tint: [0.90, 0.95, 0.97],
    darkness: 0.1,
    mist: 1.0,
};
const SNOW: Mood = Mood {
    sky: ramp([0x74829f, 0x8492ac, 0x96a2b8, 0xa8b2c4, 0xbac2d0, 0xced2da, 0xe8e6e4]),
    cloud: ramp([0x7a86a2, 0x8e99b0, 0xa8b0c2, 0xc6ccd8]),
    haze: hex(0xb0bacc),
    tint: [0.88, 0.92, 1.0],
    darkness: 0.1,
    mist: 0.5,
};
/// The share of the hour's own colour that shows through bad weather, by day and by night.
const HOUR_SHOWS: (f32, f32) = (0.14, 0.5);

impl Mood {
    pub(crate) fn of(conditions: &Conditions) -> Self {
        let fair = Self::at(conditions.moment.hours());
        fair.under(conditions.previous_weather).blend(&fair.under(conditions.weather), conditions.settled)
    }

    fn at(hours: f32) -> Self {
        let next = DAY.iter().position(|&(hour, _)| hour > hours).unwrap_or(DAY.len() - 1);
        let ((from, earlier), (to, later)) = (&DAY[next - 1], &DAY[next]);
        earlier.blend(later, (hours - from) / (to - from))
    }

    /// A weather's mood is its look at noon; the hour then lights it like anything else.
    fn under(&self, weather: Weather) -> Self {
        let noon = match weather {
            Weather::Clear => return *self,
            Weather::Rain => RAIN,
            Weather::Thunder => THUNDER,
            Weather::Fog => FOG,
            Weather::Snow => SNOW,
        };
        // At night a pale sky is dimmed and a dark one lifted, to about the same blue.
        let glow = self
            .tint
            .map(|channel| channel.min(1.0) * (1.0 - self.darkness * (f32::from(noon.haze.luma()) - 125.0) / 220.0));
        // Night is dark already, and must stay readable.
        let dimming = |channel: usize| blend(noon.tint[channel], 1.0, self.darkness);
        let lit = Self {
            sky: noon.sky.map(|colour| colour.lit(glow)),
            cloud: noon.cloud.map(|colour| colour.lit(glow)),
            haze: noon.haze.lit(glow),
            tint: std::array::from_fn(|channel| self.tint[channel] * dimming(channel)),
            darkness: self.darkness.max(noon.darkness),
            mist: noon.mist,
        };
        lit.blend(self, blend(HOUR_SHOWS.0, HOUR_SHOWS.1, self.darkness))
    }

    fn blend(&self, other: &Self, share: f32) -> Self {
        Self {
            sky: std::array::from_fn(|step| self.sky[step].mix(other.sky[step], share)),
            cloud: std::array::from_fn(|step| self.cloud[step].mix(other.cloud[step], share)),
            haze: self.haze.mix(other.haze, share),
            tint: std::array::from_fn(|channel| blend(self.tint[channel], other.tint[channel], share)),
            darkness: blend(self.darkness, other.darkness, share),
            mist: blend(self.mist, other.mist, share),
        }
    }
}

pub(crate) fn blend(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// A figure that depends on the weather, eased from the last weather's to this one's.
pub(crate) fn by_weather(conditions: &Conditions, figure: impl Fn(Weather) -> f32) -> f32 {
    blend(figure(conditions.previous_weather), figure(conditions.weather), conditions.settled)
}
