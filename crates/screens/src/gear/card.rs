//! The one tooltip of every item: its picture, its numbers, its recipe and its uses.

use base::ItemId;
use canvas::Rect;
use game::Game;
use i18n::say;
use tackle::Item;

use super::figures::{Figure, figures};
use crate::ui::{LINE, Style, Ui};

pub(crate) const CARD_WIDTH: i32 = 184;
const PORTRAIT: i32 = 44;
const ICON_PITCH: i32 = 21;

/// Needs about 220 of height. The recipe and the uses are left out where there is no room for them.
pub(crate) fn item_card(ui: &mut Ui, game: &Game, area: Rect, item: &Item) {
    ui.well(area);
    let mut rest = area.pad(6, 5);
    heading(ui, game, rest.take_top(PORTRAIT), item);
    rest.take_top(3);
    rest.take_top(ui.paragraph(rest, &ui.words.get(&format!("item-{}.about", item.id)), ui.dim()) + 3);
    for (row, Figure { name, value }) in figures(ui.words, game.catalogue(), item).into_iter().enumerate() {
        let mut line = rest.take_top(LINE);
        if row % 2 == 0 {
            ui.canvas.fill(line.pad(-3, 0), ui.theme.raised.faded(0.35));
        }
        line.take_left(ui.label(line, &name, ui.dim()) + 3);
        ui.label(line, &value, Style::TEXT.right());
    }
    if let Some(maker) = &item.maker {
        ui.user_label(rest.take_top(LINE), &say!(ui.words, "card-maker", name = maker.as_str()), ui.dim());
    }
    let uses: Vec<_> = game.catalogue().uses(item.id).map(|id| (id, 1)).collect();
    for (title, things) in [("card-made-of", ingredients(game, item)), ("card-used-in", uses)] {
        if !things.is_empty() && rest.h >= LINE + ICON_PITCH + 3 {
            rest.take_top(3);
            ui.label(rest.take_top(LINE), &ui.words.get(title), Style::TEXT.colour(ui.theme.trim));
            icon_row(ui, game, rest.take_top(ICON_PITCH), &things);
        }
    }
}

fn heading(ui: &mut Ui, game: &Game, mut area: Rect, item: &Item) {
    let portrait = area.take_left(PORTRAIT);
    ui.rounded(portrait, ui.theme.raised.faded(0.6));
    if ui.drawing() {
        ui.canvas.blit_centred(&ui.art.icon(game.catalogue(), item).enlarged(2), portrait);
    }
    area.take_left(6);
    let (name, style) = (ui.item_name(item.id), Style::TEXT.colour(ui.theme.accent));
    ui.paragraph(area.centred(area.w, ui.paragraph_height(area.w, &name, style)), &name, style);
}

fn ingredients(game: &Game, item: &Item) -> Vec<(ItemId, u32)> {
    match (&item.mix, game.catalogue().recipe(item.id)) {
        (Some(mix), _) => mix.recipe.chunk_by(ItemId::eq).map(|same| (same[0], same.len() as u32)).collect(),
        (None, Some(recipe)) => recipe.needs.clone().into_iter().collect(),
        (None, None) => Vec::new(),
    }
}

fn icon_row(ui: &mut Ui, game: &Game, mut area: Rect, things: &[(ItemId, u32)]) {
    let room = (area.w / ICON_PITCH) as usize;
    let shown = if things.len() > room { room - 1 } else { things.len() };
    let pitch = (area.w / things.len() as i32).clamp(ICON_PITCH, ICON_PITCH + 7);
    for &(id, count) in &things[..shown] {
        ui.item(area.take_left(pitch), game.catalogue(), &id.into(), count);
    }
    if shown < things.len() {
        ui.label(area, &format!("+{}", things.len() - shown), ui.dim().centre());
    }
}
