//! The whole album at a glance, a shelf for each water.

use canvas::Rect;
use game::PlayerView;
use ui::{LINE, Style};

use crate::common::{FishWidgets, Ui};
use crate::knowledge::album::{self, Album};

const NAME: i32 = 132;
const COLUMNS: usize = 15;

pub(super) fn show(ui: &mut Ui, game: PlayerView, area: Rect) {
    let waters = game.content().built_in().waters;
    for (row, water) in area.grid(1, waters.len(), 2).zip(waters) {
        let name = ui.words.of("water", water.id);
        if ui.slot(row, &name).used {
            ui.out.open(Album::at(game, water.id));
        }
        if !ui.drawing() {
            continue;
        }
        let mut shelf = row.pad(4, 1);
        let mut side = shelf.take_left(NAME).centred(NAME, 2 * LINE + 2);
        let mut title = side.take_top(LINE + 2);
        if game.check_open(water.id).is_err() {
            ui.sprite("icon_padlock", title.take_left(13).shift(-1, 0));
        }
        ui.label(title, &name, Style::TEXT);
        let page = album::page_of(game, water.id);
        album::marks::progress(ui, side, game.found_at(water.id), page.len());
        for (cell, species) in shelf.grid(COLUMNS, page.len().div_ceil(COLUMNS).max(1), 0).zip(page) {
            ui.fish_or_shadow(cell, species, cell.w - 3, game.log().has(species.id), ui.theme.trim.faded(0.55));
        }
    }
}
