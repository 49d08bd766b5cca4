//! `Pack`: a pack's species and changes, and applying them to an album.

use std::sync::Arc;

use base::{CreatureId, PackId, Species, SpeciesId};

use crate::{Album, Content, SpeciesPatch};

#[derive(Clone, Debug, PartialEq)]
pub struct Pack {
    pub id: PackId,
    /// A hash of its files. A game that was saved with other packs has its lines brought in.
    pub fingerprint: u64,
    /// The fish that it adds, which fill album pages of their own.
    pub species: Vec<Species>,
    /// Those of [`Content::creatures`] that it adds.
    pub creatures: Vec<CreatureId>,
    /// Its changes to generated species. An album that lacks one is left as it is.
    pub changes: Vec<(SpeciesId, SpeciesPatch)>,
}

impl Content {
    /// A copy for a pack to change.
    pub fn for_a_pack(self: &Arc<Self>) -> Self {
        Self { origin: Some(Arc::clone(self.origin.as_ref().unwrap_or(self))), ..Self::clone(self) }
    }

    /// The content as it is with no packs.
    pub fn built_in(&self) -> &Self {
        self.origin.as_deref().unwrap_or(self)
    }

    /// Every fish that packs add.
    pub fn added_species(&self) -> impl Iterator<Item = &Species> + Clone {
        self.packs.iter().flat_map(|pack| &pack.species)
    }

    /// `album` as the packs would have it. Its fish stay the same fish, on the same pages.
    pub fn changed(&self, album: &Album) -> Album {
        let mut album = album.clone();
        for (id, traits) in self.packs.iter().flat_map(|pack| &pack.changes) {
            if let Some(species) = Arc::make_mut(&mut album.species).iter_mut().find(|species| species.id == *id) {
                traits.apply(species, self.anatomy.lean);
            }
        }
        album
    }

    /// The fish of `album` as the packs would have them, and then those that the packs add.
    pub fn all_species(&self, album: &Album) -> Vec<Species> {
        self.changed(album).species.iter().chain(self.added_species()).cloned().collect()
    }
}
