//! `fonts/*.bdf`: letters that the game's own font lacks.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use canvas::{Font, FontError};
use content::Files;

use crate::layer::Layer;
use crate::{Fault, Folder};

/// Where the fonts of packs lie among a library's files.
pub const ADDED_FONTS: &str = "assets/font/added/";
const OWN_FONT: &str = "assets/font/text.bdf";
/// Of the letters that a text lacks, this many are shown.
const MOST_QUOTED: usize = 12;

pub(crate) fn lay(layer: &mut Layer, folder: &Folder) {
    let mut heights = Vec::new();
    for (path, text) in folder.files().filter(|(path, _)| path.starts_with("fonts/")) {
        match Font::from_bdf(text) {
            Ok(font) => {
                heights.push((font.line_height(), path));
                layer.files.add(format!("{ADDED_FONTS}{}/{path}", layer.pack.id), text.to_owned());
            }
            Err(error) => layer.report.add(match error {
                FontError::Malformed(line) => Fault::error(path, Some(line), phrase!("fault-font")),
                FontError::NotUnicode(line) => Fault::error(path, Some(line), phrase!("fault-font-encoding")),
                FontError::Empty => Fault::error(path, None, phrase!("fault-font")),
            }),
        }
    }
    let room = || Some(Font::from_bdf(layer.files.text(OWN_FONT).ok()?).ok()?.line_height());
    if let Some((height, path)) = heights.into_iter().min()
        && let Some(most) = room().filter(|&room| room < height)
    {
        layer.report.add(Fault::warning(path, None, phrase!("fault-font-tall", height = height, most = most)));
    }
}

/// The letters that the game can draw with the packs that are on.
pub(crate) struct Letters {
    /// The game's own comes first. Another is large, and is read only when a letter is missing from those before it.
    fonts: Vec<(String, OnceCell<Option<Font>>)>,
}

impl Letters {
    pub(crate) fn of(files: &Files) -> Self {
        let fonts = files.under(OWN_FONT).chain(files.under(ADDED_FONTS));
        Self { fonts: fonts.map(|(_, text)| (text.to_owned(), OnceCell::new())).collect() }
    }

    fn has(&self, letter: char) -> bool {
        let mut fonts =
            self.fonts.iter().filter_map(|(text, font)| font.get_or_init(|| Font::from_bdf(text).ok()).as_ref());
        fonts.any(|font| font.has(letter))
    }

    /// The first few letters of `text` that cannot be drawn, if there are any.
    pub(crate) fn missing(&self, text: &str) -> Option<String> {
        let mut seen = BTreeSet::new();
        let missing = text.chars().filter(|&it| it != '\n' && !self.has(it) && seen.insert(it));
        let shown = |letter: char| {
            if letter.escape_debug().len() > 2 { format!(" U+{:04X} ", u32::from(letter)) } else { letter.into() }
        };
        Some(missing.take(MOST_QUOTED).map(shown).collect::<String>().trim().to_owned()).filter(|it| !it.is_empty())
    }
}
