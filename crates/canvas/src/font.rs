//! Bitmap text from BDF fonts.

use rustc_hash::FxHashMap;

use crate::handwriting::wander;
use crate::{Canvas, Colour};

/// The encodings that number their letters as Unicode does.
const UNICODE: [&str; 3] = ["ISO10646", "UNICODE", "ISO8859"];

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FontError {
    #[error("line {0}: this is not a BDF font")]
    Malformed(usize),
    #[error("line {0}: its letters are not numbered as in Unicode")]
    NotUnicode(usize),
    #[error("it has no letters")]
    Empty,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Glyph {
    pub(crate) advance: i32,
    /// Inked pixels, from the top left corner of the line.
    pub(crate) ink: Vec<(i8, i8)>,
    /// The stroke that leads on to the next letter, which is lighter. Only handwriting has one.
    pub(crate) joint: Vec<(i8, i8)>,
}

#[derive(Clone, Debug, Default)]
pub struct Font {
    pub(crate) ascent: i32,
    pub(crate) descent: i32,
    pub(crate) glyphs: FxHashMap<char, Glyph>,
    /// Its letters stray from the line.
    pub(crate) wanders: bool,
}

impl Font {
    pub fn from_bdf(text: &str) -> Result<Self, FontError> {
        let mut font = Self::default();
        let mut lines = text.lines().zip(1..);
        let (mut letter, mut advance, mut frame, mut is_iso_8859) = (None, 0, [0; 4], false);
        while let Some((line, number)) = lines.next() {
            let mut words = line.split_whitespace().map(|word| word.trim_matches('"'));
            let keyword = words.next().unwrap_or_default();
            let first = words.clone().next().unwrap_or_default();
            let mut pixels = || {
                let pixels = words.next().and_then(|word| word.parse::<i8>().ok());
                pixels.map(i32::from).ok_or(FontError::Malformed(number))
            };
            match keyword {
                "FONTBOUNDINGBOX" => {
                    let [_, height, _, lift] = [pixels()?, pixels()?, pixels()?, pixels()?];
                    (font.ascent, font.descent) = (height + lift, -lift);
                }
                "FONT_ASCENT" => font.ascent = pixels()?,
                "FONT_DESCENT" => font.descent = pixels()?,
                "CHARSET_REGISTRY" if !UNICODE.contains(&first.to_uppercase().as_str()) => {
                    return Err(FontError::NotUnicode(number));
                }
                "CHARSET_REGISTRY" => is_iso_8859 = first.ends_with("8859"),
                "CHARSET_ENCODING" if is_iso_8859 && first != "1" => return Err(FontError::NotUnicode(number)),
                // A glyph that stands for no letter is numbered -1.
                "ENCODING" => {
                    letter = char::from_u32(first.parse::<i32>().map_err(|_| FontError::Malformed(number))? as u32);
                }
                "DWIDTH" => advance = pixels()?.max(0),
                "BBX" => frame = [pixels()?, pixels()?, pixels()?, pixels()?],
                "BITMAP" => {
                    let ([width, height, left, lift], mut ink) = (frame, Vec::new());
                    for (y, (row, number)) in (font.ascent - lift - height..font.ascent - lift).zip(&mut lines) {
                        for (from, digit) in (0..width).step_by(4).zip(row.trim().chars()) {
                            let bits = digit.to_digit(16).ok_or(FontError::Malformed(number))?;
                            let inked = (0..4).filter(|bit| bits & (8 >> bit) != 0);
                            ink.extend(inked.map(|bit| ((left + from + bit) as i8, y as i8)));
                        }
                    }
                    font.glyphs.extend(letter.map(|letter| (letter, Glyph { advance, ink, joint: Vec::new() })));
                }
                _ => {}
            }
        }
        if font.glyphs.is_empty() { Err(FontError::Empty) } else { Ok(font) }
    }

    /// With the letters that it lacks, each from the tallest of `others` that fits its line, or else the least tall.
    pub fn filled_from(mut self, others: &[Self]) -> Self {
        let mut others: Vec<_> = others.iter().collect();
        let room = self.line_height();
        others.sort_by_key(|other| (other.line_height() > room, other.line_height().abs_diff(room)));
        for other in others {
            let to_our_baseline = |&(x, y): &(i8, i8)| (x, (i32::from(y) + self.ascent - other.ascent) as i8);
            for (&letter, glyph) in &other.glyphs {
                let borrow = || Glyph { ink: glyph.ink.iter().map(to_our_baseline).collect(), ..glyph.clone() };
                self.glyphs.entry(letter).or_insert_with(borrow);
            }
        }
        self
    }

    pub fn line_height(&self) -> i32 {
        self.ascent + self.descent
    }

    pub fn has(&self, letter: char) -> bool {
        self.glyphs.contains_key(&letter)
    }

    fn glyphs<'a>(&'a self, text: &'a str) -> impl Iterator<Item = &'a Glyph> {
        text.chars().filter_map(|letter| self.glyphs.get(&letter).or_else(|| self.glyphs.get(&'?')))
    }

    pub fn width(&self, text: &str) -> i32 {
        self.glyphs(text).map(|glyph| glyph.advance).sum()
    }
}

impl Canvas {
    /// One line of text with the top left corner of the line at `x`, `y`. Returns its width.
    pub fn text(&mut self, font: &Font, x: i32, y: i32, text: &str, colour: Colour) -> i32 {
        // Screens are laid out on an empty canvas at every step.
        if self.clip().is_empty() {
            return font.width(text);
        }
        let (mut pen, wandering) = (x, font.wanders.then(|| font.width(text)));
        for glyph in font.glyphs(text) {
            let y = y + wandering.map_or(0, |width| wander(pen - x, width));
            for &(dx, dy) in &glyph.joint {
                self.dot(pen + i32::from(dx), y + i32::from(dy), colour.faded(0.55));
            }
            for &(dx, dy) in &glyph.ink {
                self.dot_in_a_loop(pen + i32::from(dx), y + i32::from(dy), colour);
            }
            pen += glyph.advance;
        }
        pen - x
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn font() -> Font {
        Font::from_bdf(include_str!("../../../assets/font/text.bdf")).unwrap()
    }

    #[test]
    fn a_capital_stands_on_the_baseline() {
        let mut canvas = Canvas::new(8, 13);
        assert_eq!(canvas.text(&font(), 0, 0, "Є", Colour::WHITE), 6);
        let inked: Vec<_> = (0..13).filter(|&y| canvas.row(y).contains(&Colour::WHITE)).collect();
        assert_eq!(inked, (2..=10).collect::<Vec<_>>());
    }

    fn square(registry: &str, side: usize) -> Result<Font, FontError> {
        let rows = "FFFF\n".repeat(side);
        Font::from_bdf(&format!(
            "FONTBOUNDINGBOX {side} {side} 0 0\nCHARSET_REGISTRY \"{registry}\"\nENCODING -1\nBITMAP\n\
            ENCODING 65\nDWIDTH 1 0\nBITMAP\nENCODING 39770\nDWIDTH {side} 0\nBBX {side} {side} 0 0\nBITMAP\n{rows}"
        ))
    }

    #[test]
    fn a_missing_letter_comes_from_the_font_that_fits_best_and_stands_on_the_baseline() {
        let others = [16, 8, 12].map(|side| square("ISO10646", side).unwrap());
        let filled = font().filled_from(&others);
        assert_eq!([filled.width("魚"), filled.width("A")], [12, font().width("A")]);
        assert_eq!(font().filled_from(&others[..1]).width("魚"), 16);
        let mut canvas = Canvas::new(8, 13);
        canvas.text(&font().filled_from(&others[1..2]), 0, 0, "魚", Colour::WHITE);
        let inked: Vec<_> = (0..13).filter(|&y| canvas.row(y).contains(&Colour::WHITE)).collect();
        assert_eq!(inked, (3..=10).collect::<Vec<_>>());
    }

    #[test]
    fn what_would_be_misread_is_refused() {
        assert_eq!(square("JISX0208.1990", 8).unwrap_err(), FontError::NotUnicode(2));
        assert_eq!(Font::from_bdf("hello").unwrap_err(), FontError::Empty);
        assert_eq!(Font::from_bdf("\nBBX 8 2000000000 0 0").unwrap_err(), FontError::Malformed(2));
    }
}
