//! Water, wind and rain: bands of noise that rise and fall.

use base::{Rng, WaterKind};

use crate::Ambience;
use crate::dsp::{Noise, Rate, Stereo, mix, ramp, sine};

/// How long a change of place or weather takes to be heard.
const CHANGE_SECONDS: f32 = 0.7;
/// How far, in waves, the right ear is behind the left, so that each wave crosses the listener.
const RIGHT_LAG: f32 = 0.07;

/// A band of noise that swings between a lull and a crest.
#[derive(Clone, Copy)]
struct Band {
    /// Pitch at the lull and at the crest.
    hz: [f32; 2],
    /// Level at the lull and at the crest.
    level: [f32; 2],
    resonance: f32,
    /// Mean seconds from crest to crest.
    period: f32,
}

impl Band {
    const fn new(hz: [f32; 2], level: [f32; 2], period: f32) -> Self {
        Self { hz, level, resonance: 0.7, period }
    }

    fn scaled(self, gain: f32) -> Self {
        Self { level: self.level.map(|level| level * gain), ..self }
    }
}

/// The body of the water, its surface, the wind, the wind's whistle and the rain.
fn bands(now: &Ambience) -> [Band; 5] {
    let [body, surface] = match now.water {
        WaterKind::Pond => {
            [Band::new([260.0, 380.0], [0.005, 0.01], 4.0), Band::new([1000.0, 1200.0], [0.003, 0.005], 0.9)]
        }
        WaterKind::River => {
            [Band::new([330.0, 430.0], [0.016, 0.022], 3.0), Band::new([1250.0, 1550.0], [0.009, 0.011], 1.1)]
        }
        WaterKind::Marsh => {
            [Band::new([170.0, 240.0], [0.005, 0.009], 6.0), Band::new([1800.0, 2400.0], [0.001, 0.004], 5.0)]
        }
        WaterKind::Lake => {
            [Band::new([210.0, 520.0], [0.004, 0.018], 3.4), Band::new([900.0, 1600.0], [0.001, 0.006], 3.4)]
        }
        WaterKind::Estuary => {
            [Band::new([200.0, 750.0], [0.01, 0.05], 7.5), Band::new([2300.0, 1300.0], [0.003, 0.018], 7.5)]
        }
        WaterKind::Sea => {
            [Band::new([110.0, 330.0], [0.022, 0.06], 9.0), Band::new([700.0, 1400.0], [0.004, 0.014], 5.0)]
        }
    };
    let chop = if now.frozen { 0.0 } else { 0.85 + 0.6 * now.wind };
    let exposure = match now.water {
        WaterKind::Pond | WaterKind::River => 0.7,
        WaterKind::Marsh | WaterKind::Estuary => 0.85,
        WaterKind::Lake | WaterKind::Sea => 1.0,
    };
    let gust = exposure * (0.1 + 0.9 * now.wind);
    let wind = Band { resonance: 1.3, ..Band::new([220.0, 380.0 + 420.0 * now.wind], [0.018, 0.07], 6.5) };
    let whistle = Band { resonance: 16.0, ..Band::new([520.0, 880.0], [0.0, 0.025], 8.0) };
    let rain = Band { resonance: 0.55, ..Band::new([1700.0, 2100.0], [0.036, 0.048], 5.0) };
    [body.scaled(chop), surface.scaled(chop), wind.scaled(gust), whistle.scaled(gust * gust), rain.scaled(now.rain())]
}

/// One ear's share of a band.
struct Side {
    noise: Noise,
    hz: f32,
    level: f32,
}

struct Wash {
    sides: [Side; 2],
    /// The band as heard, on its way to the one that the ambience asks for.
    band: Band,
    phase: f32,
    /// This wave's speed and height against the mean; no two are alike.
    pace: f32,
    height: f32,
    next_height: f32,
}

impl Wash {
    fn new(band: Band, random: &mut Rng) -> Self {
        let sides = [(); 2].map(|()| Side { noise: Noise::new(random.whole(1, u32::MAX - 1)), hz: 0.0, level: 0.0 });
        Self { sides, band: band.scaled(0.0), phase: random.unit(), pace: 1.0, height: 1.0, next_height: 1.0 }
    }

    fn follow(&mut self, rate: Rate, wanted: Band, random: &mut Rng) {
        for end in 0..2 {
            rate.glide(&mut self.band.hz[end], wanted.hz[end], CHANGE_SECONDS);
            rate.glide(&mut self.band.level[end], wanted.level[end], CHANGE_SECONDS);
        }
        rate.glide(&mut self.height, self.next_height, wanted.period / 4.0);
        self.phase += self.pace * rate.block() / wanted.period;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            self.pace = random.between(0.7, 1.35);
            self.next_height = random.between(0.5, 1.0);
        }
    }

    fn render(&mut self, rate: Rate, out: &mut Stereo) {
        if self.band.level[1] == 0.0 {
            return;
        }
        for (ear, side) in self.sides.iter_mut().enumerate() {
            let phase = (self.phase + 1.0 - RIGHT_LAG * ear as f32).fract();
            // A wave builds quickly and drains slowly.
            let crest = self.height * sine(0.5 * phase * (1.6 - 0.6 * phase)).powi(2);
            let [hz, level] = [self.band.hz, self.band.level].map(|[lull, peak]| mix(lull, peak, crest));
            // Retuning costs more than a block of noise, and half a percent cannot be heard.
            if (hz - side.hz).abs() > hz * 0.005 {
                side.noise.tune(rate, hz, self.band.resonance);
                side.hz = hz;
            }
            for (frame, level) in out.iter_mut().zip(ramp(side.level, level)) {
                frame[ear] += side.noise.sample() * level;
            }
            side.level = level;
        }
    }
}

pub(crate) struct Elements {
    washes: [Wash; 5],
    random: Rng,
}

impl Elements {
    pub(crate) fn new(mut random: Rng) -> Self {
        Self { washes: bands(&Ambience::default()).map(|band| Wash::new(band, &mut random)), random }
    }

    pub(crate) fn render(&mut self, rate: Rate, now: &Ambience, out: &mut Stereo) {
        for (wash, band) in self.washes.iter_mut().zip(bands(now)) {
            wash.follow(rate, band, &mut self.random);
            wash.render(rate, out);
        }
    }
}
