//! Tones as they sound.

use base::Rng;

use crate::dsp::{BLOCK, Mono, Noise, Rate, Stereo, add_panned, pan_gains, ramp, sine, wrapped};
use crate::timbre::{MOST_OVERTONES, Timbre};
use crate::tone::{Source, Tone, Wobble};

/// Tones sounding or waiting in one pool. More are dropped, since cutting an old one short would click.
const MOST_VOICES: usize = 128;

/// How one playing of a sound differs from the written one.
#[derive(Clone, Copy)]
pub(crate) struct Take {
    pub(crate) pan: f32,
    pub(crate) gain: f32,
    pub(crate) pitch: f32,
}

/// A pool of tones, which never allocates after it is made.
pub(crate) struct Voices {
    voices: Vec<Voice>,
    random: Rng,
}

impl Voices {
    pub(crate) fn new(random: Rng) -> Self {
        Self { voices: Vec::with_capacity(MOST_VOICES), random }
    }

    pub(crate) fn play(&mut self, sound: &[Tone], take: Take) {
        for written in sound {
            let repeat = written.repeat;
            for count in (0..i32::from(repeat.times)).take(MOST_VOICES - self.voices.len()) {
                let mut stray = || repeat.scatter * self.random.between(-1.0, 1.0);
                let tone = Tone {
                    start: written.start + (repeat.gap * (count as f32 + stray())).max(0.0),
                    hz: written.hz * take.pitch * repeat.climb.powi(count) * stray().exp2(),
                    gain: written.gain * take.gain * repeat.fade.powi(count),
                    ..*written
                };
                let noise = Noise::new(self.random.whole(1, u32::MAX - 1));
                self.voices.push(Voice::new(tone, take.pan, noise));
            }
        }
    }

    pub(crate) fn render(&mut self, rate: Rate, out: &mut Stereo) {
        self.voices.retain_mut(|voice| {
            voice.render(rate, out);
            voice.age(rate) < voice.tone.length
        });
    }
}

struct Voice {
    tone: Tone,
    pan: [f32; 2],
    blocks: u32,
    phases: [f32; MOST_OVERTONES],
    /// Where each overtone's level ended the last block. Noise uses the first.
    levels: [f32; MOST_OVERTONES],
    noise: Noise,
}

impl Voice {
    fn new(tone: Tone, pan: f32, noise: Noise) -> Self {
        Self { tone, pan: pan_gains(pan), blocks: 0, phases: [0.0; _], levels: [0.0; _], noise }
    }

    /// Seconds since the tone began; negative while it waits.
    fn age(&self, rate: Rate) -> f32 {
        self.blocks as f32 * rate.block() - self.tone.start
    }

    fn render(&mut self, rate: Rate, out: &mut Stereo) {
        self.blocks += 1;
        let age = self.age(rate);
        if age <= 0.0 {
            return;
        }
        let tone = &self.tone;
        let done = age / tone.length;
        let wave = |wobble: Wobble| sine((age * wobble.hz).fract());
        let hz = tone.hz * tone.bend.powf(done) * (1.0 + tone.vibrato.depth * wave(tone.vibrato));
        let flutter = 1.0 - tone.flutter.depth * (0.5 - 0.5 * wave(tone.flutter));
        let level = tone.gain * tone.envelope.level(age, tone.length) * flutter;
        let mono = match tone.source {
            Source::Pitched(timbre) => self.ring(rate, timbre, hz, level, done),
            Source::Noise { resonance } => self.rush(rate, resonance, hz, level),
        };
        add_panned(out, &mono, self.pan);
    }

    fn ring(&mut self, rate: Rate, timbre: Timbre, hz: f32, level: f32, done: f32) -> Mono {
        let mut mono = [0.0; BLOCK];
        for ((overtone, phase), last) in timbre.iter().zip(&mut self.phases).zip(&mut self.levels) {
            let hz = (hz * overtone.ratio).min(rate.ceiling());
            // Overtones fade out as they near the ceiling, so a high note is never a shrill one.
            let headroom = (4.0 * (1.0 - hz / rate.ceiling())).min(1.0);
            let level = level * overtone.gain * headroom * (-overtone.damping * done).exp();
            let (turns, levels) = (ramp(*phase, *phase + hz * rate.block()), ramp(*last, level));
            for ((sample, &turns), &level) in mono.iter_mut().zip(&turns).zip(&levels) {
                *sample += sine(wrapped(turns)) * level;
            }
            (*phase, *last) = (wrapped(turns[BLOCK - 1]), level);
        }
        mono
    }

    fn rush(&mut self, rate: Rate, resonance: f32, hz: f32, level: f32) -> Mono {
        let mut mono = [0.0; BLOCK];
        self.noise.tune(rate, hz, resonance);
        for (sample, level) in mono.iter_mut().zip(ramp(self.levels[0], level)) {
            *sample = self.noise.sample() * level;
        }
        self.levels[0] = level;
        mono
    }
}
