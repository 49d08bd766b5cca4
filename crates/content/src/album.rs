use std::sync::Arc;

use base::Species;
use serde::{Deserialize, Serialize};

use crate::{Content, ContentError, NoAlbum};

/// The species of one seed. A profile keeps its own copy, so neither another seed nor a better generator changes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Album {
    pub seed: String,
    pub species: Arc<[Species]>,
}

impl Album {
    /// Reads what [`notation::write`] made of one.
    pub fn from_ron(text: &str) -> Result<Self, ContentError> {
        notation::read(text).map_err(|error| ContentError::new("the album", error))
    }
}

impl Content {
    /// Generates the album of `seed`, which may be any text but an empty one. Packs have no say in it.
    pub fn album(&self, seed: &str) -> Result<Album, NoAlbum> {
        let Self { waters, catalogue, anatomy, .. } = self.built_in();
        let species = fishgen::generate(seed, waters, catalogue, anatomy)?;
        Ok(Album { seed: seed.trim().to_owned(), species: species.into() })
    }
}
