//! Makes a slanted, uneven handwriting out of a printed font.

use crate::font::{Font, Glyph};
use crate::noise;

/// A stroke leans one pixel to the right for each this many that it rises.
const SLANT_ROWS: i32 = 4;
/// The line of writing rises and falls once in about this many pixels.
const WAVE_PIXELS: f32 = 19.0;
/// Written by hand, these Cyrillic letters have the shapes of Latin ones.
const CURSIVE: [(char, char); 4] = [('и', 'u'), ('п', 'n'), ('т', 'm'), ('д', 'g')];
/// A letter is joined to the next across a gap of at most this many pixels.
const LONGEST_JOIN: i32 = 2;
/// From the pen's place on the baseline, before it is slanted.
const COMMA: [(i8, i8); 4] = [(2, -1), (2, 0), (3, 1), (2, 2)];

impl Font {
    /// The same letters as a pen would write them: leaning, joined at the foot, and on a line that wanders.
    pub fn handwritten(&self) -> Self {
        let mut shapes = self.glyphs.clone();
        for (letter, like) in CURSIVE {
            shapes.extend(self.glyphs.get(&like).map(|glyph| (letter, glyph.clone())));
        }
        // The short i keeps its breve, over the new body.
        if let (Some(body), Some(short)) = (self.glyphs.get(&'u'), shapes.get_mut(&'й')) {
            let top = body.ink.iter().map(|&(_, y)| y).min().unwrap_or(0);
            short.ink.retain(|&(_, y)| y < top);
            short.ink.extend(&body.ink);
        }
        let baseline = self.ascent - 1;
        let glyphs = shapes.into_iter().map(|(letter, glyph)| (letter, written(letter, glyph, baseline))).collect();
        Self { glyphs, wanders: true, ..*self }
    }
}

fn written(letter: char, mut glyph: Glyph, baseline: i32) -> Glyph {
    let foot = glyph.ink.iter().filter(|&&(_, y)| i32::from(y) == baseline).map(|&(x, _)| i32::from(x)).max();
    if let Some(foot) = foot.filter(|foot| letter.is_lowercase() && glyph.advance - 1 - foot <= LONGEST_JOIN) {
        glyph.joint = (foot + 1..glyph.advance).map(|x| (x as i8, (baseline - 1) as i8)).collect();
    }
    // Slanted, a printed comma would run into the letter before it, or pass for a full stop.
    if letter == ',' {
        glyph.ink = COMMA.map(|(x, y)| (x, y + baseline as i8)).into();
        glyph.advance += 1;
    }
    for (x, y) in &mut glyph.ink {
        *x = x.saturating_add((baseline - i32::from(*y)).div_euclid(SLANT_ROWS) as i8);
    }
    glyph
}

/// How far below its line a letter lies, from -1 to 1, when it is `along` pixels into a line `width` long.
pub(crate) fn wander(along: i32, width: i32) -> i32 {
    (noise(along as f32 / WAVE_PIXELS, 0.0, width as u32) * 2.6 - 1.3).round() as i32
}
