//! Short generated pieces with long silences between them.
//!
//! A piece is three phrases over its water's four chords: a motif, an answer, and the motif again, coming home.

use base::{DayPart, Rng, WaterKind};

use crate::Ambience;
use crate::dsp::Rate;
use crate::timbre::{CONCERTINA, FLUTE, GLASS, GUITAR, KALIMBA, MARIMBA, PAD, Timbre};
use crate::tone::note;
use crate::voice::{Take, Voices};

const BARS_IN_PHRASE: usize = 4;
const BARS_IN_PIECE: usize = 3 * BARS_IN_PHRASE;
const FIRST_SILENCE_SECONDS: f32 = 3.0;
const SILENCE_SECONDS: [f32; 2] = [50.0, 110.0];
const ARRIVAL_SILENCE_SECONDS: f32 = 7.0;
const NIGHT_SLOWING: f32 = 1.25;
/// The melody's range, in scale degrees from the tonic.
const COMPASS: [i32; 2] = [-2, 8];

const MELODY_GAIN: f32 = 0.12;
const HARP_GAIN: f32 = 0.05;
const PAD_GAIN: f32 = 0.035;

/// The beats on which a bar's notes fall.
type Rhythm = &'static [f32];

const IN_THREE: &[Rhythm] = &[&[0.0, 2.0], &[0.0, 1.0, 2.0], &[0.0, 1.5, 2.0], &[0.0, 0.5, 1.0], &[1.0, 2.0, 2.5]];
const IN_FOUR: &[Rhythm] = &[&[0.0, 2.0], &[0.0, 1.5, 2.0], &[0.0, 1.0, 3.0], &[0.0, 0.5, 1.0, 2.0], &[1.0, 1.5, 2.0]];
const LONG_NOTE: Rhythm = &[0.0];

struct Style {
    /// The tonic, as a MIDI note.
    key: i32,
    /// Which degree of the major scale the mode begins on: 0 is Ionian, 1 Dorian, 5 Aeolian.
    mode: i32,
    /// Each bar's chord, as the degree of its root.
    chords: [i32; BARS_IN_PHRASE],
    voice: Timbre,
    /// The voice is blown, and holds its notes.
    sustains: bool,
    beats: u8,
    beat_seconds: f32,
}

fn style(water: WaterKind) -> Style {
    let (key, mode, chords, voice, sustains, beats, beat_seconds) = match water {
        WaterKind::Pond => (72, 0, [0, 5, 3, 4], KALIMBA, false, 4, 0.78),
        WaterKind::River => (67, 4, [0, 6, 3, 0], GUITAR, false, 3, 0.72),
        WaterKind::Marsh => (64, 2, [0, 3, 5, 6], FLUTE, true, 4, 0.95),
        WaterKind::Lake => (77, 3, [0, 1, 5, 4], GLASS, false, 4, 1.0),
        WaterKind::Estuary => (62, 1, [0, 3, 2, 6], MARIMBA, false, 4, 0.7),
        WaterKind::Sea => (69, 5, [0, 5, 2, 6], CONCERTINA, true, 3, 0.9),
    };
    Style { key, mode, chords, voice, sustains, beats, beat_seconds }
}

impl Style {
    /// The MIDI note of a degree of the mode.
    fn key_of(&self, degree: i32) -> i32 {
        const MAJOR: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];
        let semitones = |degree: i32| 12 * degree.div_euclid(7) + MAJOR[degree.rem_euclid(7) as usize];
        self.key + semitones(self.mode + degree) - semitones(self.mode)
    }
}

/// The note of the triad on `root` that is nearest to `degree`.
fn chord_tone(degree: i32, root: i32) -> i32 {
    match (degree - root).rem_euclid(7) {
        1 | 3 | 5 => degree - 1,
        6 => degree + 1,
        _ => degree,
    }
}

/// A bar of melody that can be played over any chord.
#[derive(Clone, Copy)]
struct Motif {
    rhythm: Rhythm,
    degrees: [i32; 4],
}

impl Motif {
    fn invent(style: &Style, mut degree: i32, random: &mut Rng) -> Self {
        let degrees = [(); 4].map(|()| {
            let step = random.pick(&[-2, -1, -1, 1, 1, 2]);
            degree += if (COMPASS[0]..=COMPASS[1]).contains(&(degree + step)) { *step } else { -step };
            degree
        });
        Self { rhythm: random.pick::<Rhythm>(if style.beats == 3 { IN_THREE } else { IN_FOUR }), degrees }
    }
}

struct Piece {
    style: Style,
    /// Two bars of theme and two of answer.
    motifs: [Motif; 4],
    bar: usize,
}

impl Piece {
    fn compose(now: &Ambience, random: &mut Rng) -> Self {
        let mut style = style(now.water);
        if now.day_part() == DayPart::Night {
            style.beat_seconds *= NIGHT_SLOWING;
        }
        Self { motifs: [2, 3, 5, 4].map(|from| Motif::invent(&style, from, random)), style, bar: 0 }
    }

    fn bar_seconds(&self) -> f32 {
        f32::from(self.style.beats) * self.style.beat_seconds
    }

    fn play_bar(&mut self, random: &mut Rng, voices: &mut Voices) {
        let (phrase, place) = (self.bar / BARS_IN_PHRASE, self.bar % BARS_IN_PHRASE);
        self.bar += 1;
        let last = self.bar == BARS_IN_PIECE;
        let root = if last { 0 } else { self.style.chords[place] };
        let mut motif = self.motifs[2 * (phrase % 2) + place % 2];
        if place == BARS_IN_PHRASE - 1 {
            motif.rhythm = LONG_NOTE;
        }
        if last {
            motif.degrees[0] = 0;
        }
        self.play_melody(motif, root, random, voices);
        self.play_chord(root, phrase > 0, voices);
    }

    fn play_melody(&self, motif: Motif, root: i32, random: &mut Rng, voices: &mut Voices) {
        let style = &self.style;
        let ends = motif.rhythm.iter().skip(1).copied().chain([f32::from(style.beats)]);
        for ((&beat, end), degree) in motif.rhythm.iter().zip(ends).zip(motif.degrees) {
            // Only a short note may pass outside the chord.
            let key = style.key_of(if end - beat < 1.0 { degree } else { chord_tone(degree, root) });
            let seconds = (end - beat) * style.beat_seconds;
            let tone = if style.sustains {
                note(style.voice, key, seconds * 1.4, MELODY_GAIN * 0.55).swell(0.2).vibrato(4.8, 0.003)
            } else {
                note(style.voice, key, seconds + 1.4, MELODY_GAIN)
            };
            let take = Take { pan: 0.2, gain: random.between(0.7, 1.0), pitch: 1.0 };
            voices.play(&[tone.at(beat * style.beat_seconds + random.between(0.0, 0.02))], take);
        }
    }

    fn play_chord(&self, root: i32, with_harp: bool, voices: &mut Voices) {
        let (style, bar) = (&self.style, self.bar_seconds());
        // The bass stays in the octave under middle C, wherever the melody lies.
        let down = 12 * ((style.key_of(root) - 48) / 12);
        let key = |above: i32| style.key_of(root + above) - down;
        let take = Take { pan: -0.25, gain: 1.0, pitch: 1.0 };
        voices.play(&[0, 4].map(|above| note(PAD, key(above), bar * 1.35, PAD_GAIN).swell(0.3)), take);
        if with_harp {
            let broken = [(0, 0.0), (4, 1.0), (9, 2.0)];
            let pluck = |(above, beat)| note(GUITAR, key(above), bar * 0.8, HARP_GAIN).at(style.beat_seconds * beat);
            voices.play(&broken.map(pluck), take);
        }
    }
}

pub(crate) struct Composer {
    random: Rng,
    water: Option<WaterKind>,
    piece: Option<Piece>,
    /// Seconds until the next bar or piece.
    wait: f32,
}

impl Composer {
    pub(crate) fn new(random: Rng) -> Self {
        Self { random, water: None, piece: None, wait: FIRST_SILENCE_SECONDS }
    }

    pub(crate) fn advance(&mut self, rate: Rate, now: &Ambience, voices: &mut Voices) {
        if self.water.replace(now.water).is_some_and(|before| before != now.water) {
            (self.piece, self.wait) = (None, ARRIVAL_SILENCE_SECONDS);
        }
        if now.legend_phase.is_some() {
            (self.piece, self.wait) = (None, SILENCE_SECONDS[0]);
        }
        self.wait -= rate.block();
        if self.wait > 0.0 {
            return;
        }
        let piece = self.piece.get_or_insert_with(|| Piece::compose(now, &mut self.random));
        piece.play_bar(&mut self.random, voices);
        self.wait += piece.bar_seconds();
        if piece.bar == BARS_IN_PIECE {
            self.piece = None;
            self.wait += self.random.between(SILENCE_SECONDS[0], SILENCE_SECONDS[1]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mode_lies_on_the_white_keys_so_that_cues_are_in_tune_with_it() {
        for water in WaterKind::ALL {
            let mut keys: Vec<_> = (-3..4).map(|degree| style(water).key_of(degree) % 12).collect();
            keys.sort_unstable();
            assert_eq!(keys, [0, 2, 4, 5, 7, 9, 11], "{water:?}");
        }
    }

    #[test]
    fn no_chord_is_diminished() {
        for style in WaterKind::ALL.map(style) {
            assert_eq!(style.chords.map(|root| style.key_of(root + 4) - style.key_of(root)), [7; 4]);
        }
    }
}
