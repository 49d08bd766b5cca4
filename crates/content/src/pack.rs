//! `Pack`: a pack's species and changes, and applying them to an album.

use std::sync::Arc;

use base::{CreatureId, ItemId, Liking, PackId, Species, SpeciesId};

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
    pub takers: Vec<Takers>,
}

/// Which fish take a pack's bait or lure, besides those that list it themselves.
#[derive(Clone, Debug, PartialEq)]
pub struct Takers {
    pub bait: ItemId,
    /// Whatever takes this takes the new one as eagerly.
    pub like: Option<ItemId>,
    pub species: Vec<SpeciesId>,
}

impl Takers {
    /// Of a fish that is named: nearly as keen as on its favourite.
    const LIKING: f32 = 0.9;

    pub fn apply(&self, species: &mut Species) {
        let named = if self.species.contains(&species.id) { Self::LIKING } else { 0.0 };
        let liking = self.like.map_or(0.0, |like| species.taste.liking(like)).max(named);
        if liking > 0.0 && species.taste.liking(self.bait) == 0.0 {
            let baits = &mut species.taste.baits;
            let place = baits.iter().rposition(|known| known.1 >= liking).map_or(baits.len(), |place| place + 1);
            baits.insert(place, Liking(self.bait, liking));
        }
    }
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

    /// The same, to begin a game with.
    pub fn without_packs(self: &Arc<Self>) -> Arc<Self> {
        Arc::clone(self.origin.as_ref().unwrap_or(self))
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
        for takers in self.packs.iter().flat_map(|pack| &pack.takers) {
            Arc::make_mut(&mut album.species).iter_mut().for_each(|species| takers.apply(species));
        }
        album
    }

    /// The fish of `album` as the packs would have them, and then those that the packs add.
    pub fn all_species(&self, album: &Album) -> Vec<Species> {
        self.changed(album).species.iter().chain(self.added_species()).cloned().collect()
    }
}
