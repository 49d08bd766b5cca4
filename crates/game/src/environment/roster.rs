//! `Roster`: the species that a game is played with.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use base::{Description, Species, SpeciesId, WaterId};
use content::{Album, Content};

/// The profile's album as packs change it, and the fish that they add.
pub(crate) struct Roster {
    /// As its seed made it. Every save shares this, with any ids in it that this game does not know.
    stored: Arc<save::Album>,
    album: Album,
    /// The album's fish come first.
    all: Vec<Species>,
    places: BTreeMap<SpeciesId, usize>,
    /// Dealt when the first is read, so that they are true of the fish as packs have changed them.
    descriptions: OnceLock<BTreeMap<SpeciesId, Description>>,
}

impl Roster {
    pub(super) fn new(content: &Content, generated: &Album, stored: Arc<save::Album>) -> Arc<Self> {
        let all = content.all_species(generated);
        let places = all.iter().enumerate().map(|(place, species)| (species.id, place)).collect();
        Arc::new(Self { album: content.changed(generated), stored, all, places, descriptions: OnceLock::new() })
    }

    pub(super) fn stored(&self) -> &Arc<save::Album> {
        &self.stored
    }

    /// The profile's own fish, with whatever changes packs make to them.
    pub(crate) fn album(&self) -> &Album {
        &self.album
    }

    /// The album's fish, and then those that packs add.
    pub(crate) fn all(&self) -> &[Species] {
        &self.all
    }

    pub(crate) fn find(&self, id: SpeciesId) -> Option<&Species> {
        self.places.get(&id).map(|&place| &self.all[place])
    }

    /// `None` for a pack's fish.
    pub(crate) fn description(&self, id: SpeciesId, content: &Content) -> Option<&Description> {
        self.descriptions.get_or_init(|| content.phrasebook.describe(&self.album.species, &self.album.seed)).get(&id)
    }

    /// One page of the album.
    pub(crate) fn page(&self, water: WaterId) -> impl Iterator<Item = &Species> + Clone {
        self.album.species.iter().filter(move |species| species.water == water)
    }

    /// Every fish that lives in a water: its page of the album, and those that packs put there.
    pub(crate) fn locals(&self, water: WaterId) -> impl Iterator<Item = &Species> + Clone {
        self.all.iter().filter(move |species| species.water == water)
    }

    /// It is a pack's fish, with no place on the album's own pages.
    pub(crate) fn is_added(&self, id: SpeciesId) -> bool {
        self.places.get(&id).is_none_or(|&place| place >= self.album.species.len())
    }
}
