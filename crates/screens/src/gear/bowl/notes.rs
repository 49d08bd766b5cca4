//! The figures of the mix, and the note on whatever has the focus.

use base::{ItemId, SpeciesId};
use canvas::Rect;
use game::{PlayerView, SpeciesCard};
use i18n::say;
use tackle::{Appetite, Catalogue, Mix};
use ui::{LINE, Style};

use crate::common::{ItemWidgets, Ui, name_or_noun, tint_colour};
use crate::gear::workbench::fish;

const ROW: i32 = LINE + 2;
const NAME_WIDTH: i32 = 76;
const FIGURE_WIDTH: i32 = 32;
const PORTRAIT: i32 = 42;
const ICON_PITCH: i32 = 22;

#[derive(Clone, Copy)]
pub(super) enum Subject {
    Ingredient(ItemId),
    Fish(SpeciesId),
    Figures,
}

pub(super) fn note(ui: &mut Ui, game: PlayerView, area: Rect, subject: Subject) {
    ui.well(area);
    let room = area.pad(6, 4);
    match subject {
        Subject::Ingredient(id) => ingredient(ui, game.catalogue(), room, id),
        Subject::Fish(species) => game.card(species).into_iter().for_each(|it| diner(ui, game, room, it)),
        Subject::Figures => {
            ui.paragraph(room, &ui.words.get("bowl-figures.help"), Style::TEXT);
        }
    }
}

/// Writes a name beside the room for a picture, and returns that room.
fn heading(ui: &mut Ui, area: &mut Rect, picture_width: i32, name: &str) -> Rect {
    let mut row = area.take_top(PORTRAIT);
    let picture = row.take_left(picture_width);
    row.take_left(4);
    let style = Style::TEXT.colour(ui.theme.accent);
    ui.paragraph(row.centred(row.w, ui.paragraph_height(row.w, name, style)), name, style);
    picture
}

/// Two gauges from the bottom of `area`.
fn grind_and_richness(ui: &mut Ui, area: &mut Rect, fraction: f32, nutrition: f32) {
    gauge(ui, area.take_bottom(ROW), "bowl-richness", nutrition, None);
    gauge(ui, area.take_bottom(ROW), "bowl-grind", fraction, None);
}

fn ingredient(ui: &mut Ui, catalogue: &Catalogue, mut area: Rect, id: ItemId) {
    let picture = heading(ui, &mut area, PORTRAIT, &ui.item_name(id));
    if ui.drawing() {
        ui.canvas.blit_centred(&ui.art.icon(catalogue, &id.into()).enlarged(2), picture);
    }
    let Some(feed) = catalogue.entry(id).and_then(|entry| entry.feed) else {
        ui.paragraph(area, &ui.words.get("bowl-dye-note"), Style::TEXT);
        return;
    };
    grind_and_richness(ui, &mut area, feed.fraction, feed.nutrition);
    ui.paragraph(area, &ui.words.get(&format!("item-{id}.about")), Style::TEXT);
}

fn diner(ui: &mut Ui, game: PlayerView, mut area: Rect, species: SpeciesCard) {
    let (catalogue, Some(wanted)) = (game.catalogue(), species.feed()) else { return };
    let picture = heading(ui, &mut area, PORTRAIT * 4 / 3, &name_or_noun(ui.words, species));
    fish(ui, picture, species);
    grind_and_richness(ui, &mut area, wanted.fraction, wanted.nutrition);
    if species.baits().is_none() {
        return;
    }
    let liked = catalogue.pantry().filter_map(|(id, feed)| Some((id, species.liking(feed.counts_as?)?)));
    let mut menu: Vec<_> = liked.filter(|&(_, liking)| liking > 0.0).collect();
    menu.sort_by(|one, other| other.1.total_cmp(&one.1));
    let caption = ui.words.get(if menu.is_empty() { "bowl-eats-nothing" } else { "bowl-eats" });
    area.take_top(4);
    area.take_top(ui.paragraph(area, &caption, ui.dim()));
    let mut row = area.take_top(ICON_PITCH + 5);
    for (id, liking) in menu.into_iter().take((area.w / ICON_PITCH) as usize) {
        let mut cell = row.take_left(ICON_PITCH);
        ui.bar(cell.take_bottom(5).pad(1, 0), liking, ui.theme.good);
        ui.icon(cell, catalogue, &id.into());
    }
}

/// The mix's figures, with pointers at what the chosen fish wants.
pub(super) fn preview(ui: &mut Ui, catalogue: &Catalogue, mut area: Rect, mix: &Mix, wanted: Option<Appetite>) {
    gauge(ui, area.take_top(ROW), "bowl-grind", mix.fraction, wanted.map(|wanted| wanted.fraction));
    gauge(ui, area.take_top(ROW), "bowl-richness", mix.nutrition, wanted.map(|wanted| wanted.nutrition));
    gauge(ui, area.take_top(ROW), "bowl-ceiling", mix.ceiling(), None);
    let mut row = area.take_top(ROW);
    ui.label(row.take_left(NAME_WIDTH), &ui.words.get("bowl-cloud"), ui.dim());
    row.take_right(FIGURE_WIDTH);
    ui.bar(row.centred(row.w, 7), 1.0, tint_colour(mix.colour));

    let minutes = (mix.life_seconds() / 60.0).round() as u32;
    let text = say!(ui.words, "bowl-yield", portions = u32::from(mix.portions), minutes = minutes);
    ui.icon(area.take_left(20), catalogue, &mix.clone().into_item());
    ui.label(area, &text, Style::TEXT.centre());
}

/// A named bar, with a pointer at the value that a fish would like.
fn gauge(ui: &mut Ui, mut area: Rect, name: &str, share: f32, wanted: Option<f32>) {
    ui.label(area.take_left(NAME_WIDTH), &ui.words.get(name), ui.dim());
    ui.label(area.take_right(FIGURE_WIDTH), &ui.words.percent(share), Style::TEXT.right());
    let track = area.centred(area.w, 7);
    ui.bar(track, share, ui.theme.water);
    if let Some(wanted) = wanted {
        let needle = Rect::new(track.x + 1 + (wanted * (track.w - 3) as f32) as i32, track.y - 1, 1, track.h + 2);
        ui.canvas.fill(needle.pad(-1, 0), ui.theme.outline);
        ui.canvas.fill(needle, ui.theme.accent);
        ui.arrow(Rect::new(needle.x, needle.y - 2, 1, 1), (0, 1), ui.theme.accent);
    }
}
