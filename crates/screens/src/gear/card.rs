//! The one tooltip of every item: its picture, its numbers, its recipe and its uses.

use base::ItemId;
use canvas::Rect;
use game::{PlayerView, SpeciesCard};
use i18n::say;
use tackle::Item;
use ui::{LINE, Style};

use super::figures::{Figure, figures};
use super::labels::Suitability;
use crate::common::{FishWidgets, ItemWidgets, Ui};

pub(crate) const CARD_WIDTH: i32 = 184;
const PORTRAIT: i32 = 44;
const ICON_PITCH: i32 = 21;
const TAKER: (i32, i32) = (42, 32);

/// Needs about 220 of height. Its recipe, uses and takers are left out where there is no room for them.
pub(crate) fn item_card(ui: &mut Ui, game: PlayerView, area: Rect, item: &Item) {
    ui.well(area);
    let mut rest = area.pad(6, 5);
    heading(ui, game, rest.take_top(PORTRAIT), item, &ui.item_name(item.id));
    rest.take_top(3);
    rest.take_top(ui.paragraph(rest, &ui.words.get(&format!("item-{}.about", item.id)), ui.dim()) + 3);
    if let Some(suitability) = Suitability::of(game, item) {
        let colour = if suitability == Suitability::Suits { ui.theme.good } else { ui.theme.bad };
        ui.label(rest.take_top(LINE + 1), &ui.words.of("suitability", suitability.key()), Style::TEXT.colour(colour));
    }
    let (own, old) = counterpart(game, item.id)
        .map_or((None, Vec::new()), |id| (Some(id), figures(ui.words, game.catalogue(), &id.into())));
    if let Some(own) = own {
        let against = say!(ui.words, "card-against", rod = ui.item_name(own));
        ui.user_label(rest.take_top(LINE + 1), &against, Style::TEXT.colour(ui.theme.good));
    }
    for (row, Figure { key, name, value }) in figures(ui.words, game.catalogue(), item).into_iter().enumerate() {
        let mut line = rest.take_top(LINE);
        if row % 2 == 0 {
            ui.canvas.fill(line.pad(-3, 0), ui.theme.raised.faded(0.35));
        }
        let (word, about) = (line.take_left(ui.label(line, &name, ui.dim())), format!("figure-{key}.about"));
        if ui.words.find(&about, &[]).is_some() {
            ui.explain_word(word, &about);
        }
        line.take_left(3);
        compared(ui, line, &value, old.iter().find(|it| it.key == key).map(|it| it.value.as_str()));
    }
    if let Some(maker) = item.maker.as_ref().filter(|maker| !maker.is_empty()) {
        ui.user_label(rest.take_top(LINE), &say!(ui.words, "card-maker", name = maker.as_str()), ui.dim());
    }
    ui.describe_focus(Rect { h: rest.y - area.y, ..area });
    let uses: Vec<_> = game.catalogue().uses(item.id).map(|id| (id, 1)).collect();
    let made_of = if item.mix.is_some() { "card-made-of" } else { "card-recipe" };
    for (title, things) in [(made_of, ingredients(game, item)), ("card-used-in", uses)] {
        if !things.is_empty() && rest.h >= LINE + ICON_PITCH + 3 {
            rest.take_top(3);
            caption(ui, rest.take_top(LINE), title);
            icon_row(ui, game, rest.take_top(ICON_PITCH), &things);
        }
    }
    rest.take_top(3);
    takers(ui, game, rest, item.id);
}

/// The angler's other rod for the same way of fishing, to compare a rod with: the one in hand if that is such.
fn counterpart(game: PlayerView, id: ItemId) -> Option<ItemId> {
    let way = |id| game.catalogue().blank(id).map(|blank| (blank.flow, blank.ice));
    let (its_way, held) = (way(id)?, game.gear().held_rod().kit.blank().id);
    let mut owned = [held].into_iter().chain(game.gear().rods().map(|(_, rod)| rod.kit.blank().id));
    owned.find(|&other| other != id && held != id && way(other) == Some(its_way))
}

/// A figure at the right of `line`. It is dim if it is the same as the `old` one, and otherwise follows that if both fit.
fn compared(ui: &mut Ui, mut line: Rect, value: &str, old: Option<&str>) {
    let style = if old == Some(value) { ui.dim() } else { Style::TEXT };
    line.take_right(ui.label(line, value, style.right()));
    let arrow = line.take_right(11);
    if let Some(old) = old.filter(|&old| old != value && ui.width(old, Style::TEXT) <= line.w) {
        ui.arrow(arrow, (1, 0), ui.theme.good);
        ui.label(line, old, ui.dim().right());
    }
}

pub(crate) fn heading(ui: &mut Ui, game: PlayerView, mut area: Rect, item: &Item, name: &str) {
    let portrait = area.take_left(PORTRAIT);
    ui.rounded(portrait, ui.theme.raised.faded(0.6));
    ui.large_icon(portrait, game.catalogue(), item);
    area.take_left(6);
    let style = Style::TEXT.colour(ui.theme.accent);
    ui.paragraph(area.centred(area.w, ui.paragraph_height(area.w, name, style)), name, style);
}

fn caption(ui: &mut Ui, area: Rect, id: &str) {
    ui.label(area, &ui.words.get(id), Style::TEXT.colour(ui.theme.trim.mix(ui.theme.accent, 0.6)));
}

fn ingredients(game: PlayerView, item: &Item) -> Vec<(ItemId, u32)> {
    match (&item.mix, game.catalogue().recipe(item.id)) {
        (Some(mix), _) => mix.recipe.chunk_by(ItemId::eq).map(|same| (same[0], same.len() as u32)).collect(),
        (None, Some(recipe)) => recipe.needs.clone().into_iter().collect(),
        (None, None) => Vec::new(),
    }
}

fn icon_row(ui: &mut Ui, game: PlayerView, mut area: Rect, things: &[(ItemId, u32)]) {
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

/// The fish of this water that are known to like a bait, a lure or a hook, the keenest first.
fn takers(ui: &mut Ui, game: PlayerView, mut area: Rect, id: ItemId) {
    let hook = game.catalogue().hook(id);
    let keenness = |species: SpeciesCard| match hook.map(|hook| f32::from(hook.number)) {
        Some(number) => species.hook().filter(|ideal| ideal.suits(number)).map_or(0.0, |ideal| ideal.score(number)),
        None => species.liking(id).unwrap_or(0.0),
    };
    let mut keen = game.dwellers(game.water().id);
    keen.retain(|&species| keenness(species) > 0.0);
    keen.sort_by(|&one, &other| keenness(other).total_cmp(&keenness(one)));
    let rows = (area.h - LINE) / TAKER.1;
    if keen.is_empty() || rows < 1 || !ui.drawing() {
        return;
    }
    caption(ui, area.take_top(LINE), "card-takers");
    let cells = Rect { h: rows * TAKER.1, ..area }.grid((area.w / TAKER.0) as usize, rows as usize, 0);
    for (mut cell, species) in cells.zip(keen) {
        ui.bar(cell.take_bottom(4).pad(6, 0), keenness(species), ui.theme.water);
        ui.fish_or_shadow(cell, species, TAKER.0 - 4, species.is_caught(), ui.theme.dim.mix(ui.theme.well, 0.4));
    }
}
