//! The fonts and sprites that screens draw with.

mod items;

use canvas::{Font, Sheet};
use content::{ContentError, Files};

pub(crate) use items::{ramp_of, tint_colour};

pub struct Art {
    /// On 13-pixel lines.
    pub text: Font,
    /// On 16-pixel lines.
    pub heading: Font,
    /// The keeper's, on 16-pixel lines.
    pub handwriting: Font,
    /// Digits and a few signs on 9-pixel lines, for counts on icons.
    pub figures: Font,
    /// Every file of `assets/sprites/`.
    pub sprites: Sheet,
    pub fish: fishart::Sprites,
}

impl Art {
    pub fn load(files: &Files) -> Result<Self, ContentError> {
        let read = |(path, text): (&str, &str)| Font::from_bdf(text).map_err(|error| ContentError::new(path, error));
        let font = |name| {
            let path = format!("assets/font/{name}.bdf");
            read((&path, files.text(&path)?))
        };
        let added = files.under(packs::ADDED_FONTS).map(read).collect::<Result<Vec<_>, _>>()?;
        let mut sprites = Sheet::default();
        for (path, text) in files.under("assets/sprites/") {
            sprites.read(text).map_err(|error| ContentError::new(path, error))?;
        }
        let heading = font("heading")?.filled_from(&added);
        Ok(Self {
            text: font("text")?.filled_from(&added),
            handwriting: heading.handwritten(),
            heading,
            figures: font("figures")?,
            sprites,
            fish: Default::default(),
        })
    }
}
