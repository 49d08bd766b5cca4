//! The open air: a soft echo off the far bank, made by four delay lines that feed one another.

use crate::dsp::{DENORMAL_GUARD, Mono, Rate, Stereo};

/// Lengths with no common measure, so that the echoes never line up into a pitch.
const LINE_SECONDS: [f32; 4] = [0.0677, 0.0893, 0.1129, 0.1439];
const DIFFUSER_SECONDS: [f32; 3] = [0.0051, 0.0127, 0.0223];
const DIFFUSION: f32 = 0.6;
/// The time in which an echo falls by 60 dB.
const TAIL_SECONDS: f32 = 2.2;
const DULL_ABOVE_HZ: f32 = 2_800.0;

struct Delay {
    samples: Vec<f32>,
    at: usize,
}

impl Delay {
    fn new(rate: Rate, seconds: f32) -> Self {
        Self { samples: vec![0.0; (rate.0 * seconds).ceil() as usize], at: 0 }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.at]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.at] = sample;
        self.at = if self.at + 1 == self.samples.len() { 0 } else { self.at + 1 };
    }
}

pub(crate) struct Reverb {
    diffusers: [Delay; 3],
    lines: [Delay; 4],
    feedback: [f32; 4],
    dulled: [f32; 4],
    dulling: f32,
}

impl Reverb {
    pub(crate) fn new(rate: Rate) -> Self {
        Self {
            diffusers: DIFFUSER_SECONDS.map(|seconds| Delay::new(rate, seconds)),
            lines: LINE_SECONDS.map(|seconds| Delay::new(rate, seconds)),
            feedback: LINE_SECONDS.map(|seconds| 0.001_f32.powf(seconds / TAIL_SECONDS)),
            dulled: [0.0; 4],
            dulling: 1.0 - (-std::f32::consts::TAU * DULL_ABOVE_HZ / rate.0).exp(),
        }
    }

    pub(crate) fn render(&mut self, input: &Mono, out: &mut Stereo) {
        for (frame, dry) in out.iter_mut().zip(input) {
            let mut smeared = dry + DENORMAL_GUARD;
            for diffuser in &mut self.diffusers {
                let stored = smeared + DIFFUSION * diffuser.oldest();
                smeared = diffuser.oldest() - DIFFUSION * stored;
                diffuser.push(stored);
            }
            for (dulled, line) in self.dulled.iter_mut().zip(&self.lines) {
                *dulled += (line.oldest() - *dulled) * self.dulling;
            }
            let [a, b, c, d] = self.dulled;
            let crossed = [a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d];
            for ((line, echo), feedback) in self.lines.iter_mut().zip(crossed).zip(self.feedback) {
                line.push(smeared + 0.5 * echo * feedback);
            }
            frame[0] += 0.5 * (a + d);
            frame[1] += 0.5 * (b - c);
        }
    }
}
