//! The music of a fight with a legend. One tune in A minor, which each phase plays faster and with more of the band.

use crate::dsp::Rate;
use crate::timbre::{BELL, CONCERTINA, GUITAR, MARIMBA, PAD};
use crate::tone::{noise, note, thump};
use crate::voice::{Take, Voices};

const BEATS_IN_BAR: usize = 8;
const BARS: usize = 4;
/// The tune as MIDI notes, one to a half beat. A 0 holds the note before it.
const TUNE: [[i32; BEATS_IN_BAR]; BARS] = [
    [69, 0, 0, 76, 0, 0, 74, 72],
    [72, 0, 0, 69, 0, 0, 72, 74],
    [76, 0, 0, 79, 0, 76, 74, 72],
    [74, 0, 0, 0, 71, 0, 67, 0],
];
/// The root of each bar's chord: A, F, C and G.
const ROOTS: [i32; BARS] = [45, 41, 48, 43];
/// Semitones above the root that the bass plays in turn.
const OSTINATO: [i32; BEATS_IN_BAR] = [0, 0, 7, 0, 12, 0, 7, 12];

const LEFT: Take = Take { pan: -0.3, gain: 1.0, pitch: 1.0 };
const RIGHT: Take = Take { pan: 0.3, ..LEFT };
const MIDDLE: Take = Take { pan: 0.0, ..LEFT };

/// How one phase is played. Each pattern has a letter for every beat of the bar, and sounds on an `x`.
struct Arrangement {
    beat_seconds: f32,
    drum: &'static [u8; BEATS_IN_BAR],
    rattle: &'static [u8; BEATS_IN_BAR],
    bass: &'static [u8; BEATS_IN_BAR],
    /// Without it only the first note of each bar is tolled.
    tune: bool,
    /// The tune is doubled an octave up.
    descant: bool,
}

/// A heartbeat and a bell; then the tune; then everything.
const PHASES: [Arrangement; 3] = [
    Arrangement {
        beat_seconds: 0.34,
        drum: b"xx..xx..",
        rattle: b"........",
        bass: b"x..x..x.",
        tune: false,
        descant: false,
    },
    Arrangement {
        beat_seconds: 0.27,
        drum: b"x..x..x.",
        rattle: b"..x...x.",
        bass: b"x.xxx.xx",
        tune: true,
        descant: false,
    },
    Arrangement {
        beat_seconds: 0.2,
        drum: b"x.xx.xx.",
        rattle: b".x.xxx.x",
        bass: b"xxxxxxxx",
        tune: true,
        descant: true,
    },
];

/// It plays beat by beat, so that it stops with the fight.
#[derive(Default)]
pub(crate) struct LegendTheme {
    phase: Option<u8>,
    beat: usize,
    /// Seconds until the next beat.
    wait: f32,
}

impl LegendTheme {
    /// A new `phase` starts the tune again.
    pub(crate) fn advance(&mut self, rate: Rate, phase: Option<u8>, voices: &mut Voices) {
        if self.phase != phase {
            *self = Self { phase, ..Self::default() };
        }
        let Some(phase) = phase else { return };
        self.wait -= rate.block();
        if self.wait <= 0.0 {
            let arrangement = &PHASES[usize::from(phase).clamp(1, PHASES.len()) - 1];
            arrangement.play(self.beat / BEATS_IN_BAR % BARS, self.beat % BEATS_IN_BAR, voices);
            (self.beat, self.wait) = (self.beat + 1, self.wait + arrangement.beat_seconds);
        }
    }
}

impl Arrangement {
    fn play(&self, bar: usize, beat: usize, voices: &mut Voices) {
        let (root, key, bar_seconds) = (ROOTS[bar], TUNE[bar][beat], self.beat_seconds * BEATS_IN_BAR as f32);
        let held = 1 + TUNE[bar][beat + 1..].iter().take_while(|&&key| key == 0).count();
        let sung = note(CONCERTINA, key, 1.3 * self.beat_seconds * held as f32, 0.085).swell(0.15).vibrato(5.0, 0.004);
        let parts = [
            (self.drum[beat] == b'x', thump(110.0, 0.22, if beat.is_multiple_of(4) { 0.2 } else { 0.13 }), MIDDLE),
            (self.rattle[beat] == b'x', noise(2400.0, 1.2, 0.07, 0.05), RIGHT),
            (self.bass[beat] == b'x', note(GUITAR, root + OSTINATO[beat], 0.5, 0.09), LEFT),
            (beat == 0, note(PAD, root + 12, 1.2 * bar_seconds, 0.035).swell(0.3), LEFT),
            (beat == 0, note(PAD, root + 19, 1.2 * bar_seconds, 0.035).swell(0.3), RIGHT),
            (beat == 0 && (self.descant || !self.tune), note(BELL, key, bar_seconds, 0.07), RIGHT),
            (key != 0 && self.tune, sung, MIDDLE),
            (key != 0 && self.descant, note(MARIMBA, key + 12, 0.5, 0.07), RIGHT),
        ];
        for (_, tone, take) in parts.into_iter().filter(|&(sounds, ..)| sounds) {
            voices.play(&[tone], take);
        }
    }
}
