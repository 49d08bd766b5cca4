//! The species that a game is played with, and fitting a save to the packs that are on.

use std::sync::Arc;

use base::{SmallMap, Species, SpeciesId, WaterId};
use content::{Album, Content};

use crate::{Game, Saved};

/// The profile's album as packs change it, and the fish that they add.
pub(crate) struct Roster {
    pub(crate) album: Album,
    /// The album's fish come first.
    pub(crate) all: Vec<Species>,
    places: SmallMap<SpeciesId, usize>,
}

impl Roster {
    pub(crate) fn new(content: &Content, album: &Album) -> Arc<Self> {
        let all = content.all_species(album);
        let places = all.iter().enumerate().map(|(place, species)| (species.id, place)).collect();
        Arc::new(Self { album: content.changed(album), all, places })
    }

    pub(crate) fn find(&self, id: SpeciesId) -> Option<&Species> {
        self.places.get(&id).map(|&place| &self.all[place])
    }
}

impl Game {
    /// The album's fish, and then those that packs add.
    pub fn all_species(&self) -> &[Species] {
        &self.roster.all
    }

    /// Every fish that lives in a water: its page of the album, and those that packs put there.
    pub fn locals(&self, water: WaterId) -> impl Iterator<Item = &Species> + Clone {
        self.roster.all.iter().filter(move |species| species.water == water)
    }

    /// It is a pack's fish, with no place on the album's own pages.
    pub fn is_added(&self, id: SpeciesId) -> bool {
        self.roster.places.get(&id).is_none_or(|&place| place >= self.roster.album.species.len())
    }
}

impl Saved {
    /// Does nothing unless the packs have changed since the save. What a missing pack brought is kept for its return.
    pub(crate) fn fit_to_packs(&mut self, content: &Content, roster: &Roster) {
        let packs: Vec<_> = content.packs.iter().map(|pack| pack.fingerprint).collect();
        if packs == self.packs {
            return;
        }
        self.packs = packs;
        let water = content.water(self.water).unwrap_or(&content.waters[0]);
        let fished = std::mem::replace(&mut self.water, water.id);
        for angler in self.anglers.iter_mut().chain(&mut self.away) {
            for fish in angler.angling.in_hand() {
                angler.gear.keep(fish);
                self.stocking.take(fished, fish, self.now);
            }
            // The bank may have been redrawn, and the fish on the line may be gone.
            angler.position = water.spots()[0].stand;
            angler.angling.break_off();
            angler.gear.adapt(&content.catalogue, |id| roster.find(id).is_some());
        }
        self.waterside.clear();
        self.lore.unpin_unless(|id| roster.find(id).is_some());
    }
}
