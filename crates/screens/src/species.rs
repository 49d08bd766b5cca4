//! A species in a word, and in a still picture.

use base::{Species, SpeciesId};
use canvas::{Colour, Rect};
use fishart::Style;
use game::Game;
use i18n::Words;

use crate::ui::Ui;

/// Its id stands in for the name of one whose pack is off.
pub(crate) fn species_name(words: &Words, game: &Game, id: SpeciesId) -> String {
    game.species(id).map_or_else(|| id.to_string(), |species| words.species_name(species))
}

impl Ui<'_> {
    /// In the middle of `area`: in its colours if it is `known`, and otherwise a shape of `shadow`.
    pub(crate) fn fish_or_shadow(&mut self, area: Rect, species: &Species, width: i32, known: bool, shadow: Colour) {
        if self.drawing() {
            let style = Style { silhouette: (!known).then_some(shadow), ..Style::new(width) };
            self.canvas.blit_centred(&self.art.fish.get(species, style), area);
        }
    }
}
