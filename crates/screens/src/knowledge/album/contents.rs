//! The album's contents: every page at a glance, with its fish in a row.

use canvas::Rect;
use game::{PlayerView, SpeciesCard};
use ui::{LINE, Scroll, Style};

use super::{marks, page_of, waters};
use crate::common::{FishWidgets, Ui};

const NAME: i32 = 132;
const ROW: i32 = 39;
const COLUMNS: usize = 15;

/// `others` name the pages that follow the waters'. Returns the number of the page that was chosen.
pub(super) fn show(ui: &mut Ui, game: PlayerView, area: Rect, others: &[String], scroll: &mut Scroll) -> Option<usize> {
    let (waters, mut chosen) = (waters(game).collect::<Vec<_>>(), None);
    for (number, row) in ui.scroll(scroll, area, (0, ROW), 2, waters.len() + others.len()) {
        let water = waters.get(number).copied();
        let name = water.map_or_else(|| others[number - waters.len()].clone(), |water| ui.words.of("water", water));
        chosen = chosen.or(ui.slot(row, &name).used.then_some(number));
        let mut shelf = row.pad(4, 1);
        let Some(water) = water.filter(|_| ui.drawing()) else {
            ui.user_label(shelf, &name, Style::TEXT);
            continue;
        };
        let mut side = shelf.take_left(NAME).centred(NAME, 2 * LINE + 2);
        let mut title = side.take_top(LINE + 2);
        if game.check_open(water).is_err() {
            ui.sprite("icon_padlock", title.take_left(13).shift(-1, 0));
        }
        ui.user_label(title, &name, Style::TEXT);
        let page = page_of(game, water);
        marks::progress(ui, side, game.found_at(water), page.len());
        shoal(ui, shelf, page);
    }
    chosen
}

fn shoal(ui: &mut Ui, area: Rect, page: Vec<SpeciesCard>) {
    for (cell, species) in area.grid(COLUMNS, page.len().div_ceil(COLUMNS).max(1), 0).zip(page) {
        ui.fish_or_shadow(cell, species, cell.w - 4, species.is_caught(), ui.theme.trim.faded(0.55));
    }
}
