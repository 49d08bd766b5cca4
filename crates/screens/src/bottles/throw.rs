//! Watching a bottle fly, and the first sight of the fish that its word became.

use audio::Cue;
use base::{SpeciesId, Word};
use game::knowledge::KnowledgeCommand;
use game::{PlayerView, SpeciesCard};
use i18n::{Localizer, say};
use scene::BottleThrow;
use ui::input::Action;
use ui::{Style, Theme};

use super::{BUTTON, centred};
use crate::common::{Outbox, Presence, Screen, Ui, WordWidgets};
use crate::knowledge::album::{Album, show_portrait};

const SIZE: (i32, i32) = (400, 290);
const PORTRAIT_HEIGHT: i32 = 118;
const SOUNDS: [(u32, Cue); 5] = [
    (BottleThrow::CORKED, Cue::Cork),
    (BottleThrow::LET_GO, Cue::BottleFlight),
    (BottleThrow::SPLASH, Cue::SplashSmall),
    (BottleThrow::TAKEN, Cue::Plop),
    (BottleThrow::OVER, Cue::Clue),
];

pub(super) struct Throw {
    word: Word,
    was_thrown_before: bool,
    steps: u32,
}

impl Throw {
    /// `game` is as it was before the throw.
    pub(super) fn new(word: Word, game: PlayerView) -> Self {
        Self { word, was_thrown_before: game.card(word.species()).is_some(), steps: 0 }
    }

    fn is_in_flight(&self) -> bool {
        self.steps < BottleThrow::OVER
    }

    /// Where it lives, what stands in the way, and how to begin.
    fn news(&self, words: &Localizer, game: PlayerView, species: SpeciesCard) -> String {
        let home = match game.check_open(species.water) {
            Ok(()) if species.water == game.water().id => words.get("bottle-lives-here"),
            Ok(()) => say!(words, "bottle-lives-at", water = words.of("water", species.water)),
            Err(_) => say!(words, "bottle-lives-beyond", water = words.of("water", species.water)),
        };
        let level =
            (!game.has_the_level_for(species)).then(|| say!(words, "quarry-level", level = u32::from(species.level)));
        let known = self.was_thrown_before.then(|| words.get("bottle-known"));
        Vec::from_iter(known.into_iter().chain([home]).chain(level).chain([words.get("bottle-how")])).join(" ")
    }
}

impl Screen for Throw {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        if self.is_in_flight() {
            if [Action::Confirm, Action::Back, Action::Click].into_iter().any(|action| ui.input.pressed(action)) {
                self.steps = BottleThrow::OVER - 1;
            }
            return;
        }
        let Some(species) = game.card(self.word.species()) else { return ui.out.close() };
        let words = ui.words;
        ui.theme = Theme::PAPER;
        let page = ui.dialog(&words.get("bottle-answered"), SIZE.0, SIZE.1);
        let mut body = page.body;
        show_portrait(ui, game, body.take_top(PORTRAIT_HEIGHT), species);
        ui.word_label(body.take_top(24), self.word, Style::HEADING.colour(ui.theme.accent).centre());
        let mut buttons = body.take_bottom(BUTTON);
        centred(ui, body, &self.news(words, game, species));
        if ui.button(buttons.take_left(buttons.w / 2).pad(2, 0), &words.get("bottle-pin")) {
            pin(ui.out, game, species.id);
        }
        if ui.button(buttons.pad(2, 0), &words.get("bottle-album")) {
            ui.out.close();
            ui.out.open(Album::at_a_word(game, Some(species.id)));
        }
        ui.footer(page.footer, &[]);
    }

    fn presence(&self) -> Presence {
        if self.is_in_flight() { Presence::Card } else { Presence::Menu }
    }

    fn tick(&mut self, _game: PlayerView, out: &mut Outbox) {
        if self.is_in_flight() {
            self.steps += 1;
            SOUNDS.into_iter().filter(|&(step, _)| step == self.steps).for_each(|(_, cue)| out.cue(cue));
        }
    }
}

fn pin(out: &mut Outbox, game: PlayerView, species: SpeciesId) {
    if game.pinned() != Some(species) {
        out.send(KnowledgeCommand::Pin(Some(species)));
    }
    out.cue(Cue::Stamp);
    out.close();
}
