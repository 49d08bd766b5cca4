//! `Album`: the species of one seed.

use std::sync::Arc;

use base::Species;
use save::{Stored, Unfit};
use serde::{Deserialize, Serialize};

use crate::{Content, ContentError, GenerateError};

/// The species of one seed. A profile keeps its own copy, so neither another seed nor a better generator changes it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Album {
    pub seed: String,
    pub species: Arc<[Species]>,
}

impl Stored for Album {
    type Shape = save::Album;

    fn store(&self) -> Self::Shape {
        let species = self.species.iter().map(Species::store).collect();
        save::Album { seed: self.seed.clone(), species, awaits_tricks: false }
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        Ok(Self { seed: shape.seed.clone(), species: Vec::restore(&shape.species)?.into() })
    }
}

impl Album {
    /// Reads what [`ron::to_string`] made of one.
    pub fn from_ron(text: &str) -> Result<Self, ContentError> {
        ron::from_str(text).map_err(|error| ContentError::new("the album", error))
    }
}

impl Content {
    /// Generates the album of `seed`, which may be any text but an empty one. Packs have no say in it.
    pub fn album(&self, seed: &str) -> Result<Album, GenerateError> {
        let Self { waters, catalogue, anatomy, phrasebook, .. } = self.built_in();
        let mut species = fishgen::generate(seed, waters, catalogue, anatomy)?;
        phrasebook.name(&mut species, seed.trim());
        Ok(Album { seed: seed.trim().to_owned(), species: species.into() })
    }

    /// A stored album with its tricks, which are dealt now if it is older than they are. No fish changes its look.
    pub fn with_tricks(&self, stored: &Arc<save::Album>) -> Result<Arc<save::Album>, Unfit> {
        if !stored.awaits_tricks {
            return Ok(Arc::clone(stored));
        }
        let Self { waters, catalogue, .. } = self.built_in();
        let mut species = Vec::<Species>::restore(&stored.species)?;
        fishgen::deal_tricks(&mut species, &stored.seed, waters, catalogue);
        let mut album = save::Album { awaits_tricks: false, ..save::Album::clone(stored) };
        album.species.iter_mut().zip(species).for_each(|(kept, dealt)| kept.tricks = dealt.tricks.store());
        Ok(Arc::new(album))
    }
}
