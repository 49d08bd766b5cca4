//! The pages of the fish that were made from words, which come last.

use base::SpeciesId;
use canvas::Rect;
use game::{PlayerView, SpeciesCard};
use i18n::say;

use super::{COLUMNS, ROWS, marks};
use crate::common::Ui;

pub(super) const FISH_TO_A_LEAF: usize = COLUMNS * ROWS;

pub(super) fn leaf_count(game: PlayerView) -> usize {
    game.word_cards().len().div_ceil(FISH_TO_A_LEAF)
}

pub(super) fn leaf(game: PlayerView<'_>, number: usize) -> Vec<SpeciesCard<'_>> {
    game.word_cards().skip(number * FISH_TO_A_LEAF).take(FISH_TO_A_LEAF).collect()
}

/// Its position among all the words.
pub(super) fn position(game: PlayerView, id: SpeciesId) -> Option<usize> {
    game.word_cards().position(|species| species.id == id)
}

/// How many are caught, when they bite, and a way to turn the leaf. Returns the leaf to show next.
pub(super) fn strip(ui: &mut Ui, game: PlayerView, mut area: Rect, open: usize) -> usize {
    let (words, leaves) = (ui.words, leaf_count(game));
    let mut turn = 0;
    if leaves > 1 {
        turn = ui.stepper(area.take_right(90), "", &say!(words, "album-count", found = open + 1, total = leaves));
    }
    let width = ui.label(area.pad(2, 0), &words.get("album-words.about"), ui.dim());
    area.take_left(width + 10);
    marks::progress(ui, area, game.word_cards().filter(|it| it.is_caught()).count(), game.word_cards().len());
    (open as i32 + turn).rem_euclid(leaves.max(1) as i32) as usize
}
