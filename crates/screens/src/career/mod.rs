//! The career's screens: the next goal on the bank, and the journal.

mod goal;
pub(crate) mod journal;
mod wish_card;

use canvas::Rect;
use content::{Goal, Quest};
use game::PlayerView;
use i18n::{Localizer, say};

use crate::common::{ItemWidgets, Ui};

pub(crate) use goal::GoalCard;

/// "3 / 8", with the unit of a weight.
pub(crate) fn count(words: &Localizer, goal: Goal, done: u32) -> String {
    match goal {
        Goal::Kilograms(kg) => say!(words, "goal-count", done = done, target = words.weight(base::Grams(kg * 1000))),
        Goal::Species(..) => say!(words, "goal-species", done = done, target = goal.target()),
        _ => say!(words, "goal-count", done = done, target = goal.target()),
    }
}

/// A bar of how far `goal` has come, with the count at its end.
pub(crate) fn meter(ui: &mut Ui, mut area: Rect, goal: Goal, done: u32) {
    area.take_right(ui.label(area, &count(ui.words, goal, done), ui.dim().right()) + 4);
    ui.bar(area.centred(area.w, 6), done as f32 / goal.target() as f32, ui.theme.good);
}

/// What a quest pays, in a row.
pub(crate) fn reward(ui: &mut Ui, game: PlayerView, area: Rect, quest: &Quest) {
    ui.prizes(area, game.catalogue(), quest.prizes(), quest.coins);
}
