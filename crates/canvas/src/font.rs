//! Bitmap text from BDF fonts.

use rustc_hash::FxHashMap;

use crate::handwriting::wander;
use crate::{Canvas, Colour};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {0}: this is not a BDF font")]
pub struct FontError(usize);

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
        let mut lines = text.lines().enumerate();
        let (mut letter, mut glyph, mut frame) = (' ', Glyph::default(), [0; 4]);
        while let Some((index, line)) = lines.next() {
            let mut words = line.split_whitespace();
            let keyword = words.next().unwrap_or_default();
            let mut number = || words.next().and_then(|word| word.parse::<i32>().ok()).ok_or(FontError(index + 1));
            match keyword {
                "FONT_ASCENT" => font.ascent = number()?,
                "FONT_DESCENT" => font.descent = number()?,
                "ENCODING" => letter = char::from_u32(number()? as u32).ok_or(FontError(index + 1))?,
                "DWIDTH" => glyph.advance = number()?,
                "BBX" => frame = [number()?, number()?, number()?, number()?],
                "BITMAP" => {
                    let [_, height, left, lift] = frame;
                    for (y, (index, row)) in (font.ascent - lift - height..font.ascent - lift).zip(&mut lines) {
                        let bits = u32::from_str_radix(row, 16).map_err(|_| FontError(index + 1))?;
                        let width = (row.len() as i32 * 4).min(32);
                        let inked = (0..width).filter(|x| bits >> (width - 1 - x) & 1 == 1);
                        glyph.ink.extend(inked.map(|x| ((left + x) as i8, y as i8)));
                    }
                    font.glyphs.insert(letter, std::mem::take(&mut glyph));
                }
                _ => {}
            }
        }
        Ok(font)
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

    /// Lines no wider than `width`, broken at spaces and newlines. A longer word keeps a line to itself.
    pub fn wrap<'a>(&self, text: &'a str, width: i32) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while self.width(rest) > width {
                let mut breaks = rest.match_indices(' ').map(|(at, _)| at);
                let Some(first) = breaks.next() else { break };
                let end = breaks.take_while(|&at| self.width(&rest[..at]) <= width).last().unwrap_or(first);
                lines.push(&rest[..end]);
                rest = &rest[end + 1..];
            }
            lines.push(rest);
        }
        lines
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

    #[test]
    fn wrapping_fills_lines_and_keeps_every_word() {
        let width = font().width("щука и окунь");
        assert_eq!(
            font().wrap("щука и окунь в\nпруду длинношеееживотное", width),
            ["щука и окунь", "в", "пруду", "длинношеееживотное"]
        );
    }
}
