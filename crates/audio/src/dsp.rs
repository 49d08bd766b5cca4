//! Signal parts. Sound is made a block at a time, and pitches and levels move once a block.

use std::f32::consts::{FRAC_PI_4, PI};

/// Frames in a block: under a millisecond, which is fine enough for an attack or a trill.
pub(crate) const BLOCK: usize = 32;

pub(crate) type Mono = [f32; BLOCK];
pub(crate) type Stereo = [[f32; 2]; BLOCK];

pub(crate) const SILENCE: Stereo = [[0.0; 2]; BLOCK];

/// Nothing is tuned above this: it is where a sound begins to tire the ear.
pub(crate) const HIGHEST_HZ: f32 = 7_000.0;

/// Added to feedback paths so that they never decay into denormal numbers, which are very slow.
pub(crate) const DENORMAL_GUARD: f32 = 1e-18;

/// Frames a second.
#[derive(Clone, Copy)]
pub(crate) struct Rate(pub(crate) f32);

impl Rate {
    /// The length of a block in seconds.
    pub(crate) fn block(self) -> f32 {
        BLOCK as f32 / self.0
    }

    /// The highest pitch that is both pleasant and safely under half the rate.
    pub(crate) fn ceiling(self) -> f32 {
        HIGHEST_HZ.min(self.0 * 0.45)
    }

    /// Moves `value` one block's worth toward `target`, covering about two thirds of the way in `seconds`.
    pub(crate) fn glide(self, value: &mut f32, target: f32, seconds: f32) {
        let gap = target - *value;
        *value = if gap.abs() < 1e-6 { target } else { *value + gap * (self.block() / seconds).min(1.0) };
    }
}

/// Clamps to `0.0..=1.0`, and turns NaN into 0.
pub(crate) fn unit(value: f32) -> f32 {
    if value.is_nan() { 0.0 } else { value.clamp(0.0, 1.0) }
}

pub(crate) fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// The values of a straight line across a block, which ends on `to`.
pub(crate) fn ramp(from: f32, to: f32) -> Mono {
    let (step, mut line) = ((to - from) / BLOCK as f32, [0.0; BLOCK]);
    line.iter_mut().zip(1..).for_each(|(value, frame): (_, i32)| *value = from + step * frame as f32);
    line
}

/// What a phase has beyond its whole turns. Unlike `fract`, it is worked out for several samples at once.
pub(crate) fn wrapped(turns: f32) -> f32 {
    // A number of this size has no room for a fraction, so adding it rounds.
    const ROUNDER: f32 = 12_582_912.0;
    turns - (turns - 0.5 + ROUNDER - ROUNDER)
}

/// The sine of a phase in `0.0..1.0` turns. Its error is under -75 dB.
pub(crate) fn sine(phase: f32) -> f32 {
    let centred = 0.5 - phase;
    let x = 4.0 * centred.abs().min(0.5 - centred.abs()).copysign(centred);
    x * (1.570_32 + x * x * (-0.642_113 + x * x * 0.071_861))
}

/// Left and right gains of constant power, for a `pan` from -1 to 1.
pub(crate) fn pan_gains(pan: f32) -> [f32; 2] {
    let (right, left) = (unit((pan + 1.0) / 2.0) * 2.0 * FRAC_PI_4).sin_cos();
    [left, right]
}

pub(crate) fn add_panned(out: &mut Stereo, mono: &Mono, gains: [f32; 2]) {
    for (frame, sample) in out.iter_mut().zip(mono) {
        frame[0] += sample * gains[0];
        frame[1] += sample * gains[1];
    }
}

/// A two-pole state-variable filter, which stays stable while it is retuned.
#[derive(Clone, Copy, Default)]
pub(crate) struct Filter {
    state: [f32; 2],
    gains: [f32; 3],
    damping: f32,
}

impl Filter {
    /// The resonance at which a low-pass has no peak.
    pub(crate) const FLAT: f32 = 0.707;

    pub(crate) fn tuned(rate: Rate, hz: f32, resonance: f32) -> Self {
        let mut filter = Self::default();
        filter.tune(rate, hz, resonance);
        filter
    }

    pub(crate) fn tune(&mut self, rate: Rate, hz: f32, resonance: f32) {
        let warped = (PI * hz.min(rate.ceiling()) / rate.0).tan();
        self.damping = 1.0 / resonance;
        let twice = 2.0 / (1.0 + warped * (warped + self.damping));
        self.gains = [twice - 1.0, twice * warped, twice * warped * warped];
    }

    /// The band and the low part. Each lies halfway between two states, and so the next sample need not wait for it.
    fn step(&mut self, input: f32) -> (f32, f32) {
        let ([band, low], gains) = (self.state, self.gains);
        let error = input + DENORMAL_GUARD - low;
        self.state = [gains[0] * band + gains[1] * error, low + gains[1] * band + gains[2] * error];
        (0.5 * (band + self.state[0]), 0.5 * (low + self.state[1]))
    }

    pub(crate) fn low(&mut self, input: f32) -> f32 {
        self.step(input).1
    }

    pub(crate) fn band(&mut self, input: f32) -> f32 {
        self.step(input).0 * self.damping
    }

    pub(crate) fn high(&mut self, input: f32) -> f32 {
        let (band, low) = self.step(input);
        input - band * self.damping - low
    }
}

/// Noise around a pitch, as loud at any pitch and width, with the hiss above it taken off.
#[derive(Clone, Copy)]
pub(crate) struct Noise {
    seed: u32,
    band: Filter,
    lid: Filter,
    gain: f32,
}

impl Noise {
    /// How many times its pitch the noise may reach.
    const LID: f32 = 2.2;

    pub(crate) fn new(seed: u32) -> Self {
        Self { seed: seed | 1, band: Filter::default(), lid: Filter::default(), gain: 0.0 }
    }

    pub(crate) fn tune(&mut self, rate: Rate, hz: f32, resonance: f32) {
        self.band.tune(rate, hz, resonance);
        self.lid.tune(rate, hz * Self::LID, Filter::FLAT);
        self.gain = 0.7 * (resonance * rate.0 / (PI * hz)).sqrt();
    }

    pub(crate) fn sample(&mut self) -> f32 {
        self.seed ^= self.seed << 13;
        self.seed ^= self.seed >> 17;
        self.seed ^= self.seed << 5;
        let white = self.seed.cast_signed() as f32 * (1.0 / i32::MAX as f32);
        self.lid.low(self.band.band(white * self.gain))
    }
}

/// Keeps the mix under full scale. It hears one block ahead, so it turns down smoothly and never clips.
pub(crate) struct Limiter {
    held: Stereo,
    gain: f32,
}

impl Limiter {
    const CEILING: f32 = 0.89;
    const RECOVERY_SECONDS: f32 = 0.25;

    pub(crate) fn new() -> Self {
        Self { held: SILENCE, gain: 1.0 }
    }

    /// Takes a block and returns the one before it.
    pub(crate) fn pass(&mut self, rate: Rate, next: Stereo) -> Stereo {
        let mut out = std::mem::replace(&mut self.held, next);
        let peak = out.iter().chain(&next).flatten().fold(Self::CEILING, |peak, sample| peak.max(sample.abs()));
        let before = self.gain;
        rate.glide(&mut self.gain, 1.0, Self::RECOVERY_SECONDS);
        self.gain = self.gain.min(Self::CEILING / peak);
        for (frame, gain) in out.iter_mut().zip(ramp(before, self.gain)) {
            *frame = frame.map(|sample| sample * gain);
        }
        out
    }
}
