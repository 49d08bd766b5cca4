//! `Roster`: the species that a game is played with.

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use base::{Description, Species, SpeciesId, WaterId, Word};
use content::{Album, Content};

/// The profile's album as packs change it, the fish that they add, and those of the words that were thrown in.
#[derive(Clone)]
pub(crate) struct Roster {
    /// As its seed made it. Every save shares this, with any ids in it that this game does not know.
    stored: Arc<save::Album>,
    album: Album,
    /// The album's fish come first.
    all: Vec<Species>,
    places: BTreeMap<SpeciesId, usize>,
    /// Dealt when the first is read, so that they are true of the fish as packs have changed them.
    descriptions: OnceLock<BTreeMap<SpeciesId, Description>>,
    /// In the order of their bottles. No list of the album's or a water's fish has them unless it says so.
    word_fish: Vec<Species>,
    word_descriptions: BTreeMap<SpeciesId, OnceLock<Option<Description>>>,
}

impl Roster {
    pub(super) fn new(content: &Content, generated: &Album, stored: Arc<save::Album>) -> Arc<Self> {
        let all = content.all_species(generated);
        let places = all.iter().enumerate().map(|(place, species)| (species.id, place)).collect();
        let (descriptions, word_fish, word_descriptions) = Default::default();
        Arc::new(Self {
            album: content.changed(generated),
            stored,
            all,
            places,
            descriptions,
            word_fish,
            word_descriptions,
        })
    }

    /// Makes the fish of each word that has none yet.
    pub(super) fn add_words(&mut self, words: &[Word], content: &Content) {
        let generator = LazyCell::new(|| content.word_fish());
        for &word in words {
            if let Some(species) = self.find(word.species()).is_none().then(|| generator.species(word)).flatten() {
                self.word_descriptions.insert(species.id, OnceLock::new());
                self.word_fish.push(species);
            }
        }
    }

    pub(super) fn remove_word(&mut self, id: SpeciesId) -> Option<Word> {
        self.word_descriptions.remove(&id);
        self.word_fish.extract_if(.., |species| species.id == id).next()?.word
    }

    pub(crate) fn word_fish(&self) -> &[Species] {
        &self.word_fish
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
        self.places.get(&id).map(|&place| &self.all[place]).or_else(|| self.word_fish.iter().find(|it| it.id == id))
    }

    /// `None` for a pack's fish.
    pub(crate) fn description(&self, id: SpeciesId, content: &Content) -> Option<&Description> {
        if let Some(description) = self.word_descriptions.get(&id) {
            return description.get_or_init(|| content.describe_word_fish(self.find(id)?)).as_ref();
        }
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

    /// The same, and then the fish of the words that have their home there.
    pub(crate) fn residents(&self, water: WaterId) -> impl Iterator<Item = &Species> + Clone {
        self.locals(water).chain(self.word_fish.iter().filter(move |species| species.water == water))
    }

    /// It is a pack's fish or a word's, with no place on the album's own pages.
    pub(crate) fn is_added(&self, id: SpeciesId) -> bool {
        self.places.get(&id).is_none_or(|&place| place >= self.album.species.len())
    }
}
