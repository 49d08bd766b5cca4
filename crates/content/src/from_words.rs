//! The fish of words, and what the album says of them. Packs have no say in either.

use base::{Description, Species};
use fishgen::WordFishGenerator;

use crate::Content;

impl Content {
    pub fn word_fish(&self) -> WordFishGenerator<'_> {
        let Self { waters, catalogue, anatomy, .. } = self.built_in();
        WordFishGenerator::new(waters, catalogue, anatomy)
    }

    /// `None` unless `species` is a word's.
    pub fn describe_word_fish(&self, species: &Species) -> Option<Description> {
        self.built_in().phrasebook.describe(std::slice::from_ref(species), species.word?.key()).remove(&species.id)
    }
}
