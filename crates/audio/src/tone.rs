//! The notation in which every effect, call and note is written. A sound is a list of tones.

use crate::timbre::{PURE, Timbre};

pub(crate) type Sound = &'static [Tone];

#[derive(Clone, Copy)]
pub(crate) enum Source {
    Pitched(Timbre),
    /// A resonance of 1 is a broad rush, and 10 is nearly a whistle.
    Noise {
        resonance: f32,
    },
}

#[derive(Clone, Copy)]
pub(crate) enum Envelope {
    /// Loudest at once, then dying away.
    Struck,
    /// Rising to a peak at this share of its length.
    Swell(f32),
    /// Level, with soft ends.
    Held,
}

/// A regular wavering.
#[derive(Clone, Copy)]
pub(crate) struct Wobble {
    pub(crate) hz: f32,
    pub(crate) depth: f32,
}

#[derive(Clone, Copy)]
pub(crate) struct Repeat {
    pub(crate) times: u8,
    pub(crate) gap: f32,
    /// Each repeat's pitch over the one before.
    pub(crate) climb: f32,
    /// Each repeat's gain over the one before.
    pub(crate) fade: f32,
    /// How far each strays in pitch (octaves) and time (gaps): droplets stray, and an alarm does not.
    pub(crate) scatter: f32,
}

/// Times are in seconds and pitches in hertz.
#[derive(Clone, Copy)]
pub(crate) struct Tone {
    pub(crate) source: Source,
    pub(crate) envelope: Envelope,
    pub(crate) start: f32,
    pub(crate) length: f32,
    pub(crate) gain: f32,
    pub(crate) hz: f32,
    /// The last pitch over the first.
    pub(crate) bend: f32,
    pub(crate) flutter: Wobble,
    pub(crate) vibrato: Wobble,
    pub(crate) repeat: Repeat,
}

/// The pitch of a MIDI note number: 60 is middle C.
pub(crate) const fn pitch(key: i32) -> f32 {
    const LOWEST_OCTAVE: [f32; 12] =
        [8.1758, 8.662, 9.177, 9.7227, 10.3009, 10.9134, 11.5623, 12.2499, 12.9783, 13.75, 14.5676, 15.4339];
    LOWEST_OCTAVE[(key % 12) as usize] * (1 << (key / 12)) as f32
}

pub(crate) const fn tone(timbre: Timbre, hz: f32, length: f32, gain: f32) -> Tone {
    const STEADY: Wobble = Wobble { hz: 0.0, depth: 0.0 };
    Tone {
        source: Source::Pitched(timbre),
        envelope: Envelope::Struck,
        start: 0.0,
        length,
        gain,
        hz,
        bend: 1.0,
        flutter: STEADY,
        vibrato: STEADY,
        repeat: Repeat { times: 1, gap: 0.0, climb: 1.0, fade: 1.0, scatter: 0.0 },
    }
}

pub(crate) const fn note(timbre: Timbre, key: i32, length: f32, gain: f32) -> Tone {
    tone(timbre, pitch(key), length, gain)
}

pub(crate) const fn noise(hz: f32, resonance: f32, length: f32, gain: f32) -> Tone {
    Tone { source: Source::Noise { resonance }, ..tone(PURE, hz, length, gain) }
}

/// Air trapped in water rings with a rising pitch; the ear knows water by it.
pub(crate) const fn bubble(hz: f32, length: f32, gain: f32) -> Tone {
    tone(PURE, hz, length, gain).to(hz * 2.4)
}

/// The body of an impact.
pub(crate) const fn thump(hz: f32, length: f32, gain: f32) -> Tone {
    tone(PURE, hz, length, gain).to(hz * 0.45)
}

impl Tone {
    pub(crate) const fn at(self, start: f32) -> Self {
        Self { start, ..self }
    }

    pub(crate) const fn to(self, hz: f32) -> Self {
        Self { bend: hz / self.hz, ..self }
    }

    pub(crate) const fn swell(self, peak: f32) -> Self {
        Self { envelope: Envelope::Swell(peak), ..self }
    }

    pub(crate) const fn held(self) -> Self {
        Self { envelope: Envelope::Held, ..self }
    }

    pub(crate) const fn flutter(self, hz: f32, depth: f32) -> Self {
        Self { flutter: Wobble { hz, depth }, ..self }
    }

    pub(crate) const fn vibrato(self, hz: f32, depth: f32) -> Self {
        Self { vibrato: Wobble { hz, depth }, ..self }
    }

    pub(crate) const fn times(self, times: u8, gap: f32) -> Self {
        Self { repeat: Repeat { times, gap, ..self.repeat }, ..self }
    }

    pub(crate) const fn climb(self, climb: f32) -> Self {
        Self { repeat: Repeat { climb, ..self.repeat }, ..self }
    }

    pub(crate) const fn fade(self, fade: f32) -> Self {
        Self { repeat: Repeat { fade, ..self.repeat }, ..self }
    }

    pub(crate) const fn scatter(self, scatter: f32) -> Self {
        Self { repeat: Repeat { scatter, ..self.repeat }, ..self }
    }
}

impl Envelope {
    const ATTACK_SECONDS: f32 = 0.003;
    const DECAY: f32 = 4.0;
    const HELD_EDGE: f32 = 0.2;

    /// The level `age` seconds into a tone. Each shape starts and ends at zero, so that no tone can click.
    pub(crate) fn level(self, age: f32, length: f32) -> f32 {
        let ease = |share: f32| {
            let share = share.clamp(0.0, 1.0);
            share * share * (3.0 - 2.0 * share)
        };
        let done = age / length;
        match self {
            Self::Struck => ease(age / Self::ATTACK_SECONDS) * (-Self::DECAY * done).exp() * ease(3.0 * (1.0 - done)),
            Self::Swell(peak) => ease(done / peak) * ease((1.0 - done) / (1.0 - peak)).powi(2),
            Self::Held => ease(done / Self::HELD_EDGE) * ease((1.0 - done) / Self::HELD_EDGE),
        }
    }
}
