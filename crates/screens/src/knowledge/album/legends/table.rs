//! The present water's strike table: which fish each cadence calls to each weight of lure.

use canvas::Rect;
use fight::{Band, LureClass};
use game::PlayerView;
use game::fishing::lure_class;
use ui::{LINE, Style};

use super::super::marks;
use super::mount;
use crate::common::{Ui, name_or_noun};

const ROW_LABEL: i32 = 84;
const GAP: i32 = 3;

pub(super) fn show(ui: &mut Ui, game: PlayerView, mut body: Rect) {
    let words = ui.words;
    marks::centred_paragraph(ui, body.take_bottom(2 * LINE + 4), &words.get("tales-table-about"));
    let mut heads = body.take_top(2 * LINE + 4);
    let corner = heads.take_left(ROW_LABEL);
    ui.paragraph(corner, &words.of("water", game.water().id), Style::TEXT.colour(ui.theme.accent));
    for (mut head, band) in heads.grid(Band::ALL.len(), 1, GAP).zip(Band::ALL.into_iter().rev()) {
        ui.label(head.take_top(LINE), &words.of("band", band.key()), ui.dim().centre());
        crate::fishing::stave(ui, head.centred(head.w, 12), band);
    }
    let in_hand =
        game.setup().ok().filter(|setup| setup.lure.is_some()).map(|setup| lure_class(&setup.blank, setup.cast_weight));
    for (mut row, class) in body.grid(1, LureClass::ALL.len(), GAP).zip(LureClass::ALL) {
        let mut label = row.take_left(ROW_LABEL).centred(ROW_LABEL, 2 * LINE);
        ui.label(label.take_top(LINE), &words.of("lure-class", class.key()), Style::TEXT);
        if in_hand == Some(class) {
            ui.label(label, &words.get("tales-in-hand"), Style::TEXT.colour(ui.theme.good));
        }
        for (mut cell, species) in
            row.grid(Band::ALL.len(), 1, GAP).zip(game.strike_row(game.water().id, class).into_iter().rev())
        {
            let Some(species) = species.and_then(|species| game.card(species)) else {
                ui.rounded(cell, ui.theme.well);
                continue;
            };
            let (name, caught) = (cell.take_bottom(LINE), species.is_caught());
            mount(ui, cell, species, caught, false);
            marks::tier_mark(ui.canvas, ui.art, cell.inset(1).take_bottom(11).take_left(13), species.tier);
            if caught {
                ui.user_label(name, &name_or_noun(words, species), Style::TEXT.centre());
            } else {
                ui.label(name, &words.of("tier", species.tier.key()), ui.dim().centre());
            }
        }
    }
}
