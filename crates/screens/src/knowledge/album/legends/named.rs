//! The fish that have names: the eight old ones, and those that got away.

use base::{Specimen, SpotId};
use canvas::Rect;
use game::PlayerView;
use ui::{LINE, Style};

use super::super::marks;
use super::mount;
use crate::common::Ui;

const COLUMNS: usize = 3;
const TILE_HEIGHT: i32 = 48;
const GAP: i32 = 3;
const PICTURE_WIDTH: i32 = 62;
/// The rows left for the ones that got away, of whom the heaviest are shown.
const ESCAPEE_ROWS: usize = 2;

pub(super) fn show(ui: &mut Ui, game: PlayerView, mut body: Rect) {
    let words = ui.words;
    let rows = game.named_cards().count().div_ceil(COLUMNS).max(1);
    heading(ui, body.take_top(LINE + 2), "tales-old-ones");
    for (tile, named) in take_grid(&mut body, rows).zip(game.named_cards()) {
        if let Some((name, fish, spot)) = named.sighting {
            fish_tile(ui, game, tile, &words.of("named", name.key()), (fish, spot), named.landed);
        } else {
            ui.rounded(tile, ui.theme.well);
            let mut lines = tile.centred(tile.w, 2 * LINE + 2);
            ui.label(lines.take_top(LINE + 2), "? ? ?", Style::HEADING.colour(ui.theme.trim).centre());
            ui.label(lines, &words.of("water", named.water), ui.dim().centre());
        }
    }
    heading(ui, body.take_top(LINE + 2), "tales-got-away");
    let mut escapees: Vec<_> = game.escapees().iter().collect();
    escapees.sort_by_key(|escapee| std::cmp::Reverse(escapee.fish.weight));
    if escapees.is_empty() {
        marks::centred_paragraph(ui, body.pad(120, 0), &words.get("tales-none-got-away"));
    }
    for (tile, escapee) in take_grid(&mut body, ESCAPEE_ROWS).zip(escapees) {
        fish_tile(ui, game, tile, &words.of("nickname", escapee.nickname.key()), (escapee.fish, escapee.spot), false);
    }
}

fn take_grid(body: &mut Rect, rows: usize) -> impl Iterator<Item = Rect> + use<> {
    let mut area = body.take_top(rows as i32 * (TILE_HEIGHT + GAP));
    area.take_bottom(GAP);
    area.grid(COLUMNS, rows, GAP)
}

fn heading(ui: &mut Ui, mut area: Rect, id: &str) {
    let width = ui.label(area, &ui.words.get(id), Style::TEXT.colour(ui.theme.accent));
    area.take_left(width + 8);
    ui.label(area, &ui.words.get(&format!("{id}.about")), ui.dim());
}

fn fish_tile(
    ui: &mut Ui,
    game: PlayerView,
    mut tile: Rect,
    name: &str,
    (fish, spot): (Specimen, SpotId),
    landed: bool,
) {
    let Some(species) = game.card(fish.species) else { return };
    ui.rounded(tile, ui.theme.raised);
    mount(ui, tile.take_left(PICTURE_WIDTH), species, landed, false);
    if landed {
        ui.sprite("album_rosette", Rect::new(tile.right() - 18, tile.y + 2, 16, 18));
    }
    let mut lines = tile.pad(5, 3);
    ui.label(lines.take_top(LINE + 2), name, Style::HEADING.colour(ui.theme.accent));
    ui.label(lines.take_top(LINE), &ui.words.weight(fish.weight), Style::TEXT);
    ui.label(lines.take_top(LINE), &ui.words.of("spot", spot), ui.dim());
}
