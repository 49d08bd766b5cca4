//! A fish in a word and in a still picture, and the marks of its sex, its morph and its needs.

use base::{Look, Morph, SpeciesId, Specimen};
use canvas::{Colour, Rect};
use easy_ext::ext;
use game::home::hut::Need;
use game::{PlayerView, SpeciesCard};
use i18n::Localizer;
use ui::{LINE, Style};

use crate::common::Ui;

const MARK: i32 = 13;

/// Its id stands in for the name of one whose pack is off.
pub(crate) fn species_name(words: &Localizer, game: PlayerView, id: SpeciesId) -> String {
    game.card(id).map_or_else(|| id.to_string(), |species| name_or_noun(words, species))
}

/// Its name, or until that is known the noun for its shape. A word's fish has its name from the start.
pub(crate) fn name_or_noun(words: &Localizer, species: SpeciesCard) -> String {
    let Look { family, body, .. } = species.look();
    match species.word() {
        Some(word) => words.word_fish_name(word, family, body),
        None => species.appearance().map_or_else(|| noun(words, species), |seen| words.species_name(seen)),
    }
}

/// What its family calls a fish of its shape.
pub(crate) fn noun(words: &Localizer, species: SpeciesCard) -> String {
    let Look { family, body, .. } = species.look();
    words.species_noun(family, body)
}

/// What the album says of it, once it is revealed.
pub(crate) fn description(words: &Localizer, species: SpeciesCard) -> Option<String> {
    Some(words.species_about(species.revealed()?, species.description()))
}

/// What there is to draw of a species. Until its colours are known, that is good only for a silhouette.
pub fn fish_art(species: SpeciesCard) -> fishart::Fish {
    fishart::Fish::new(species.look(), species.tier, species.id)
}

#[ext(FishWidgets)]
pub(crate) impl Ui<'_> {
    /// A fish's sex in the top right corner of its picture, and beside that the gem of its morph and the foul-hooked mark.
    fn fish_marks(&mut self, picture: Rect, fish: &Specimen) {
        let (mut row, genes) = (Rect { h: MARK, ..picture }, fish.genes);
        self.sprite(&format!("sex_{}", genes.sex.key()), row.take_right(MARK - 2));
        genes.morph.inspect(|&morph| self.morph_gem(row.take_right(MARK - 2), morph));
        if fish.foul {
            self.sprite("mark_foul", row.take_right(MARK - 2));
        }
    }

    fn morph_gem(&mut self, area: Rect, morph: Morph) {
        self.sprite(&format!("morph_{}", morph.key()), area);
    }

    /// Under its marks, whatever is rare about a fish in words.
    fn fish_captions(&mut self, mut picture: Rect, fish: &Specimen) {
        picture.take_top(MARK);
        let morph = fish.genes.morph.map(|morph| self.words.of("morph", morph.key()));
        let marks = [(fish.genes.bred, "hut-bred"), (fish.foul, "mark-foul")];
        let marks = marks.map(|(marked, id)| marked.then(|| self.words.get(id)));
        for text in [morph].into_iter().chain(marks).flatten() {
            let style = Style::TEXT.colour(ui::Theme::NIGHT.accent).outlined().right();
            self.label(picture.take_top(LINE), &text, style);
        }
    }

    /// In the middle of `area`: in its colours if it is `known`, and otherwise a shape of `shadow`.
    fn fish_or_shadow(&mut self, area: Rect, species: SpeciesCard, width: i32, known: bool, shadow: Colour) {
        if self.drawing() {
            let style = fishart::Style { silhouette: (!known).then_some(shadow), ..fishart::Style::new(width) };
            self.canvas.blit_centred(&self.art.fish.get(fish_art(species), style), area);
        }
    }
}

pub(crate) fn need_sprite(need: Need, spawning: Option<base::Season>) -> String {
    match (need, spawning) {
        (Need::Season, Some(season)) => format!("season_{}", season.key()),
        (Need::Season, None) => "icon_clock".to_owned(),
        _ => format!("need_{}", need.key()),
    }
}
