//! The crate of bottles, and the fish of the words that have been thrown in.

use base::SpeciesId;
use world::Point;

use super::{PlayerView, SpeciesCard};
use crate::bottles;

impl<'a> PlayerView<'a> {
    /// Where it stands on this bank; `None` at home.
    pub fn bottle_crate(self) -> Option<Point> {
        bottles::crate_place(self.patches().map(|patch| patch.place), &self.game.env)
    }

    pub fn is_at_the_bottle_crate(self) -> bool {
        self.bottle_crate().is_some_and(|place| bottles::is_at_hand(place, self.actor()))
    }

    /// In the order in which they were thrown in.
    pub fn word_cards(self) -> impl ExactSizeIterator<Item = SpeciesCard<'a>> + Clone {
        self.game.env.roster().word_fish().iter().map(move |species| SpeciesCard::new(species, self))
    }

    pub fn is_from_a_word(self, id: SpeciesId) -> bool {
        self.game.env.is_from_a_word(id)
    }
}
