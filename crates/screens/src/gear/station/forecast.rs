//! What a design would do: how far each rod throws it, and which fish it suits.

use base::{Grams, ItemId, Span};
use canvas::Rect;
use game::PlayerView;
use i18n::say;
use tackle::{Blank, Catalogue, Design, Item, Load};
use ui::{LINE, Style};

use crate::common::{ItemWidgets, Ui};
use crate::gear::workbench::fish;

const ROD_HEIGHT: i32 = 32;
const MOST_RODS: usize = 5;
/// The ends of the weight scale, which is logarithmic so that an ultralight's window shows beside a boat rod's.
const SCALE: Span<f32> = Span::new(1.5, 800.0);
const FISH_COLUMNS: usize = 4;
const FISH_ROWS: usize = 2;
const FISH_HEIGHT: i32 = 38;

pub(super) fn show(ui: &mut Ui, game: PlayerView, mut area: Rect, design: &Design, item: &Item) {
    let catalogue = game.catalogue();
    let heading = Style::TEXT.colour(ui.theme.trim);
    let shoal = area.take_bottom(FISH_ROWS as i32 * FISH_HEIGHT);
    ui.label(area.take_bottom(LINE + 2), &ui.words.get("station-suits"), heading);
    suited_fish(ui, game, shoal, item);

    ui.label(area.take_top(LINE + 2), &ui.words.get("station-reach"), heading);
    let owned = |id| game.gear().rods().any(|(_, rod)| rod.kit.blank().id == id);
    let mut blanks: Vec<_> = catalogue.blanks().filter(|(_, blank)| takes(catalogue, blank, design.form)).collect();
    blanks.sort_by_key(|&(id, _)| !owned(id));
    for (id, blank) in blanks.into_iter().take(MOST_RODS) {
        let row = area.take_top(ROD_HEIGHT);
        area.take_top(3);
        ui.well(row);
        let mut room = row.pad(3, 1);
        let picture = room.take_left(20);
        ui.icon(picture, catalogue, &id.into());
        if !owned(id) {
            ui.veil(picture.pad(-1, 0));
        }
        room.take_left(3);
        ui.user_label(room.take_top(LINE + 1), &ui.item_name(id), if owned(id) { Style::TEXT } else { ui.dim() });
        cast(ui, room, blank, design.weight);
    }
}

fn takes(catalogue: &Catalogue, blank: &Blank, form: ItemId) -> bool {
    match blank.rig.and_then(|rig| catalogue.rig(rig)) {
        Some(built_in) => built_in.lure && catalogue.lure(form).is_some(),
        None => catalogue.rig(form).is_some(),
    }
}

/// The weight against the blank's test window, and the reach that it gives.
fn cast(ui: &mut Ui, mut area: Rect, blank: &Blank, weight: Grams) {
    let load = Load::new(blank.test, weight);
    let reach = ui.words.metres(blank.reach_with(weight));
    let (verdict, colour) = match load {
        Load { cracks: true, .. } => (ui.words.get("station-cracks"), ui.theme.bad),
        Load { underloaded: true, .. } => (say!(ui.words, "station-too-light", reach = reach), ui.theme.accent),
        _ if load.overloaded() => (say!(ui.words, "station-too-heavy", reach = reach), ui.theme.bad),
        _ => (reach, ui.theme.good),
    };
    let scale = area.take_left(44).centred(44, 5);
    ui.label(area, &verdict, Style::TEXT.colour(colour).right());
    let place = |weight: Grams| {
        let share = (weight.0 as f32 / SCALE.min).ln() / (SCALE.max / SCALE.min).ln();
        scale.x + (share.clamp(0.0, 1.0) * (scale.w - 1) as f32) as i32
    };
    ui.rounded(scale, ui.theme.raised);
    if let Some(test) = blank.test {
        ui.canvas.fill(Rect { x: place(test.min), w: place(test.max) - place(test.min) + 1, ..scale }, ui.theme.good);
    }
    let needle = Rect::new(place(weight), scale.y - 2, 1, scale.h + 4);
    ui.canvas.fill(needle.pad(-1, 0), ui.theme.outline);
    ui.canvas.fill(needle, ui.theme.text);
}

/// The known fish that the design suits best in this water.
fn suited_fish(ui: &mut Ui, game: PlayerView, area: Rect, item: &Item) {
    let dwellers = game.dwellers(game.water().id).into_iter();
    let mut ranked: Vec<_> = dwellers.filter_map(|species| Some((species, species.suited_by(item)?))).collect();
    ranked.retain(|&(_, score)| score > 0.0);
    ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
    ui.well(area);
    if ranked.is_empty() {
        ui.paragraph(area.pad(6, 12), &ui.words.get("station-suits-none"), ui.dim().centre());
    }
    for ((species, score), mut cell) in ranked.into_iter().zip(area.inset(2).grid(FISH_COLUMNS, FISH_ROWS, 1)) {
        ui.bar(cell.take_bottom(6).pad(3, 0).shift(0, -1), score, ui.theme.water);
        fish(ui, cell, species);
    }
}
