//! The album's right-hand page: a preview of the fish under the focus.

use base::Species;
use bite::Fact;
use canvas::Rect;
use game::career::Record;
use game::{PlayerView, SpeciesCard};
use i18n::say;
use ui::LINE;

use super::{book, charts, marks, name_of, summary};
use crate::common::{Ui, description};

pub(super) const METER_HEIGHT: i32 = LINE + 7;

pub(super) fn show(ui: &mut Ui, game: PlayerView, mut area: Rect, species: SpeciesCard) {
    if !ui.drawing() {
        return;
    }
    let record = game.log().record(species.id);
    marks::name(ui, area.take_top(17), species, &name_of(ui, species));
    marks::tier_and_habit(ui, area.take_top(LINE + 1), species, record.is_some());
    book::drawing(ui, game, area.take_top(112), species);
    area.take_top(2);
    match species.revealed().zip(record) {
        Some((revealed, record)) => {
            charts::by_hour(ui, game, area.take_bottom(48), species);
            area.take_bottom(2);
            best(ui, &mut area, revealed, record);
            marks::centred_paragraph(ui, area, &description(ui.words, species).unwrap_or_default());
        }
        None => {
            clues(ui, area.take_bottom(METER_HEIGHT), species);
            marks::centred_paragraph(ui, area.pad(4, 0), &summary::known(ui.words, game, species));
        }
    }
}

/// The personal best, on the scale and in figures. Takes its room from the top of `area`.
pub(super) fn best(ui: &mut Ui, area: &mut Rect, species: &Species, record: &Record) {
    marks::scale(ui, area.take_top(marks::SCALE_HEIGHT), &species.size, record.best.weight, None);
    let (weight, length) = (ui.words.weight(record.best.weight), ui.words.length(record.best.length));
    let size = say!(ui.words, "album-weight-and-length", weight = weight, length = length);
    marks::entry(ui, area.take_top(LINE + 2), "album-best", &size);
}

fn clues(ui: &mut Ui, area: Rect, species: SpeciesCard) {
    let known = species.facts().iter().count();
    let count = say!(ui.words, "album-count", found = known, total = Fact::ALL.len());
    meter(ui, area, "album-clues", &count, known as f32 / Fact::ALL.len() as f32);
    ui.explain(area, "album-clues-about");
}

/// How the hunt for an uncaught species stands.
pub(super) fn hunt(ui: &mut Ui, game: PlayerView, mut area: Rect, species: SpeciesCard) {
    clues(ui, area.take_top(METER_HEIGHT), species);
    if species.facts().iter().next().is_none() {
        return marks::centred_paragraph(ui, area, &ui.words.get("album-clues-about"));
    }
    area.take_top(6);
    suits(ui, game, area.take_top(METER_HEIGHT), species);
    area.take_top(6);
    let by_the_clock = || game.trail(species.id).map(|trail| trail.progress(species.tier));
    if let Some(progress) = game.legend_card(species.id).map_or_else(by_the_clock, |legend| legend.trail_progress()) {
        meter(ui, area.take_top(METER_HEIGHT), "album-trail", &ui.words.percent(progress), progress);
    }
}

pub(super) fn suits(ui: &mut Ui, game: PlayerView, area: Rect, species: SpeciesCard) {
    if let Some(factors) = game.setup().ok().and_then(|setup| species.appraise(&setup)) {
        let share = factors.suitability();
        meter(ui, area, "album-suits", &ui.words.percent(share), share);
    }
}

pub(super) fn meter(ui: &mut Ui, mut area: Rect, id: &str, value: &str, share: f32) {
    marks::entry(ui, area.take_top(LINE + 1), id, value);
    ui.bar(area, share, ui.theme.good);
}
