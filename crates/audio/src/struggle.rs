//! The lasting sounds of a hooked fish: its wake, a line that rubs, and a hull that is towed.

use crate::dsp::{Noise, Rate, Stereo, add_panned, pan_gains, ramp, sine, unit};

/// How long a sound takes to come and go, and to move between the ears or in pitch.
const FADE_SECONDS: f32 = 0.06;
const GLIDE_SECONDS: f32 = 0.2;
/// A wake sounds this many octaves higher in a run for the surface, and lower in one for the bed.
const OCTAVES_OF_RISE: f32 = 1.3;

base::closed_set! {
    /// What a line rubs on.
    #[derive(Default)]
    pub enum Surface { #[default] Wood = "wood", Stone = "stone", Weed = "weed", Ice = "ice" }
}

/// One angler's fish. Levels run from 0 to 1, and the default is silence.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Struggle {
    /// From -1, left, to 1, right.
    pub pan: f32,
    /// How hard it runs.
    pub wake: f32,
    /// From -1, for the bed, to 1, for the surface.
    pub rise: f32,
    /// How hard the line rubs on `surface`.
    pub rasp: f32,
    pub surface: Surface,
    /// How fast it tows the boat.
    pub tow: f32,
}

impl Struggle {
    pub(crate) fn within_range(self) -> Self {
        let signed = |value: f32| 2.0 * unit((value + 1.0) / 2.0) - 1.0;
        let (wake, rasp, tow) = (unit(self.wake), unit(self.rasp), unit(self.tow));
        Self { pan: signed(self.pan), rise: signed(self.rise), wake, rasp, tow, ..self }
    }
}

/// A band of noise that comes in pulses.
#[derive(Clone, Copy)]
struct Texture {
    hz: f32,
    resonance: f32,
    pulses_a_second: f32,
    /// The share of its level that it loses between pulses.
    roughness: f32,
    gain: f32,
}

const WAKE: Texture = Texture { hz: 760.0, resonance: 1.6, pulses_a_second: 9.0, roughness: 0.45, gain: 0.13 };
const HULL: Texture = Texture { hz: 230.0, resonance: 1.4, pulses_a_second: 2.3, roughness: 0.7, gain: 0.17 };

impl Surface {
    /// Wood groans, stone grates, weed swishes and ice squeals.
    fn texture(self) -> Texture {
        match self {
            Self::Wood => Texture { hz: 470.0, resonance: 6.0, pulses_a_second: 26.0, roughness: 1.0, gain: 0.19 },
            Self::Stone => Texture { hz: 1750.0, resonance: 3.0, pulses_a_second: 58.0, roughness: 0.9, gain: 0.13 },
            Self::Weed => Texture { hz: 950.0, resonance: 1.1, pulses_a_second: 5.0, roughness: 0.85, gain: 0.14 },
            Self::Ice => Texture { hz: 2750.0, resonance: 16.0, pulses_a_second: 13.0, roughness: 0.7, gain: 0.09 },
        }
    }
}

struct Layer {
    noise: Noise,
    /// What it was last asked to be, which is what fades out.
    texture: Texture,
    level: f32,
    pan: f32,
    /// How far through a pulse it is.
    phase: f32,
}

impl Layer {
    fn new(seed: u32) -> Self {
        Self { noise: Noise::new(seed), texture: WAKE, level: 0.0, pan: 0.0, phase: 0.0 }
    }

    fn gain(&self) -> f32 {
        self.level * (1.0 - self.texture.roughness * (0.5 + 0.5 * sine(self.phase)))
    }

    fn render(&mut self, rate: Rate, texture: Texture, (level, pan): (f32, f32), out: &mut Stereo) {
        let before = self.gain();
        if self.level == 0.0 {
            (self.texture, self.pan) = (texture, pan);
        } else if level > 0.0 {
            rate.glide(&mut self.pan, pan, GLIDE_SECONDS);
            rate.glide(&mut self.texture.hz, texture.hz, GLIDE_SECONDS);
            self.texture = Texture { hz: self.texture.hz, ..texture };
        }
        rate.glide(&mut self.level, level * texture.gain, FADE_SECONDS);
        if self.level == 0.0 {
            return;
        }
        self.phase = (self.phase + self.texture.pulses_a_second * rate.block()).fract();
        self.noise.tune(rate, self.texture.hz, self.texture.resonance);
        let samples = ramp(before, self.gain()).map(|gain| gain * self.noise.sample());
        add_panned(out, &samples, pan_gains(self.pan));
    }
}

/// Plays a [`Struggle`].
pub(crate) struct StruggleVoice {
    wake: Layer,
    rasp: Layer,
    hull: Layer,
}

impl StruggleVoice {
    pub(crate) fn new(seed: u32) -> Self {
        let [wake, rasp, hull] = [3, 5, 7].map(|factor| Layer::new(seed.wrapping_mul(factor)));
        Self { wake, rasp, hull }
    }

    pub(crate) fn render(&mut self, rate: Rate, now: Struggle, out: &mut Stereo) {
        let wake = Texture { hz: WAKE.hz * (OCTAVES_OF_RISE * now.rise).exp2(), ..WAKE };
        self.wake.render(rate, wake, (now.wake, now.pan), out);
        self.rasp.render(rate, now.surface.texture(), (now.rasp, now.pan), out);
        self.hull.render(rate, HULL, (now.tow, 0.0), out);
    }
}
