//! Sprites written as text grids.
//!
//! ```text
//! // A comment.
//! : r=f0442f w=fff6e6 s=00000040
//! @ float
//! .r.
//! www
//! ```
//!
//! A `:` line gives letters their colours, with an optional alpha, for the rest of the file or until they are
//! given others. An `@` line starts a sprite. A dot is transparent. `@ name = other` copies a sprite of an earlier file.

use std::collections::BTreeMap;

use crate::{Canvas, Colour, hex};

const LARGEST: usize = 256;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct SheetError {
    pub line: usize,
    pub problem: SheetProblem,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SheetProblem {
    #[error("\"{0}\" is not like r=f0442f")]
    BadInk(String),
    #[error("no sprite is called \"{0}\"")]
    NoSprite(String),
    #[error("a row comes before any \"@ name\"")]
    Unnamed,
    #[error("'{0}' has no colour")]
    NoColour(char),
    #[error("a sprite is at most {0} wide and high")]
    TooLarge(usize),
    #[error("this row is {width} wide and the first {first}")]
    Ragged { width: usize, first: usize },
}

/// Sprites by name.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    sprites: BTreeMap<String, Canvas>,
}

impl Sheet {
    /// Adds the sprites of one file, replacing any of the same name.
    pub fn read(&mut self, text: &str) -> Result<(), SheetError> {
        let mut inks = BTreeMap::from([('.', Colour::CLEAR)]);
        let mut grids: Vec<(&str, Vec<Vec<Colour>>)> = Vec::new();
        for (index, line) in text.lines().map(str::trim).enumerate() {
            let fault = |problem| SheetError { line: index + 1, problem };
            if let Some(entries) = line.strip_prefix(": ") {
                for entry in entries.split_whitespace() {
                    let (letter, colour) = ink(entry).ok_or_else(|| fault(SheetProblem::BadInk(entry.to_owned())))?;
                    inks.insert(letter, colour);
                }
            } else if let Some((name, other)) = line.strip_prefix("@ ").and_then(|rest| rest.split_once('=')) {
                let other = other.trim();
                let copy = self.find(other).ok_or_else(|| fault(SheetProblem::NoSprite(other.to_owned())))?;
                self.sprites.insert(name.trim().to_owned(), copy.clone());
            } else if let Some(name) = line.strip_prefix("@ ") {
                grids.push((name.trim(), Vec::new()));
            } else if !line.is_empty() && !line.starts_with("//") {
                let (_, rows) = grids.last_mut().ok_or_else(|| fault(SheetProblem::Unnamed))?;
                let colour = |letter| inks.get(&letter).copied().ok_or_else(|| fault(SheetProblem::NoColour(letter)));
                if line.chars().count().max(rows.len()) > LARGEST {
                    return Err(fault(SheetProblem::TooLarge(LARGEST)));
                }
                let row: Vec<_> = line.chars().map(colour).collect::<Result<_, _>>()?;
                if let Some(first) = rows.first().filter(|first| first.len() != row.len()) {
                    return Err(fault(SheetProblem::Ragged { width: row.len(), first: first.len() }));
                }
                rows.push(row);
            }
        }
        for (name, rows) in grids {
            let width = rows.first().map_or(0, Vec::len);
            let sprite = Canvas::from_fn(width as i32, rows.len() as i32, |x, y| rows[y as usize][x as usize]);
            self.sprites.insert(name.to_owned(), sprite);
        }
        Ok(())
    }

    /// The sprites that a file defines, each with its line.
    pub fn names_in(text: &str) -> impl Iterator<Item = (usize, &str)> {
        let lines = (1..).zip(text.lines());
        lines.filter_map(|(number, line)| Some((number, line.trim().strip_prefix("@ ")?.split('=').next()?.trim())))
    }

    pub fn find(&self, name: &str) -> Option<&Canvas> {
        self.sprites.get(name)
    }

    /// A sprite that the game itself ships.
    ///
    /// # Panics
    /// If there is none of that name. Names that come from data go through [`Self::find`].
    pub fn get(&self, name: &str) -> &Canvas {
        self.find(name).unwrap_or_else(|| panic!("no sprite is called \"{name}\""))
    }
}

fn ink(entry: &str) -> Option<(char, Colour)> {
    let (letter, code) = entry.rsplit_once('=')?;
    let number = u32::from_str_radix(code, 16).ok()?;
    let colour = match code.len() {
        6 => hex(number),
        8 => hex(number >> 8).with_alpha(number as u8),
        _ => return None,
    };
    Some((letter.parse().ok()?, colour))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_becomes_its_pixels() {
        let mut sheet = Sheet::default();
        sheet.read(": r=ff0000 s=00000040\n@ dot\n.r\nsr\n").unwrap();
        let red = hex(0xff0000);
        assert_eq!(sheet.get("dot").pixels(), [Colour::CLEAR, red, Colour::BLACK.with_alpha(0x40), red]);
    }

    #[test]
    fn faults_name_their_line() {
        let fault = |text| Sheet::default().read(text).unwrap_err().to_string();
        assert_eq!(fault("@ a\n..\n.x"), "line 3: 'x' has no colour");
        assert_eq!(fault("@ a\n..\n..."), "line 3: this row is 3 wide and the first 2");
        assert_eq!(fault(": r=red"), "line 1: \"r=red\" is not like r=f0442f");
    }
}
