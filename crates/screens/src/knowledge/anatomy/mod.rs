//! The guide to reading a fish: each rule that the generator follows, drawn from the generator's own tables.

mod marks;
mod rules;

use base::Layer;
use canvas::Rect;
use fishart::Pose;
use game::PlayerView;
use tackle::Item;
use ui::{LINE, Style, Theme};

use self::marks::Marks;
use crate::common::{ItemWidgets, Screen, Ui};

pub use rules::{Row, Rule};

const LIST_WIDTH: i32 = 150;
/// A rule with more rows than this is set in two columns.
const ROWS_IN_A_COLUMN: usize = 7;

#[derive(Default)]
pub(crate) struct Guide {
    page: usize,
}

impl Screen for Guide {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        ui.theme = Theme::PAPER;
        let (words, page) = (ui.words, ui.page(&ui.words.get("guide-title")));
        ui.label(page.header, &words.get("guide-motto"), ui.dim().centre());
        let mut body = page.body;
        let keys: Vec<_> = Rule::ALL.map(Rule::key).into_iter().chain(Marks::ALL.map(Marks::key)).collect();
        for (index, (cell, key)) in body.take_left(LIST_WIDTH).grid(1, keys.len(), 1).zip(&keys).enumerate() {
            let title = words.of("rule", key);
            if ui.tile(cell, &title, true).focused {
                self.page = index;
            }
            let style = if index == self.page { Style::TEXT.colour(ui.theme.accent) } else { Style::TEXT };
            ui.label(cell.pad(5, 0).shift(0, -1), &title, style);
        }
        body.take_left(10);
        if ui.drawing() {
            ui.paragraph(
                body.take_top(2 * LINE + 4),
                &words.get(&format!("rule-{}.about", keys[self.page])),
                Style::TEXT,
            );
            match self.page.checked_sub(Rule::ALL.len()) {
                None => illustrate(ui, game, body, Rule::ALL[self.page]),
                Some(nth) => Marks::ALL[nth].show(ui, game, body),
            }
        }
        ui.footer(page.footer, &[]);
    }
}

fn illustrate(ui: &mut Ui, game: PlayerView, area: Rect, rule: Rule) {
    let rows = rule.rows(game.content().anatomy, game.catalogue(), ui.words);
    let columns = rows.len().div_ceil(ROWS_IN_A_COLUMN).max(1);
    let lines = rows.len().div_ceil(columns).max(1);
    let most_fish = rows.iter().map(|row| row.fish.len()).max().unwrap_or(1) as i32;
    for (mut cell, row) in area.grid(columns, 1, 6).flat_map(|column| column.grid(1, lines, 3)).zip(&rows) {
        let least = if columns == 1 { cell.w * 2 / 5 } else { 0 };
        let width = (most_fish * cell.h * 4 / 3 + 8).clamp(least, cell.w * 3 / 5);
        let tank = cell.take_left(width);
        shoal(ui, tank, row, (width - 8) / most_fish);
        caption(ui, game, cell.pad(6, 0).shift(3, 0), row);
    }
}

/// The fish that a row is about, in the water that it speaks of.
fn shoal(ui: &mut Ui, area: Rect, row: &Row, widest: i32) {
    ui.rounded(area, ui.theme.outline);
    row.tank.paint(ui.canvas, area.inset(1), u64::from(ui.beat()));
    let height = if row.layer.is_some() { area.h * 3 / 5 } else { area.h - 2 };
    let width = widest.min(height * 4 / 3);
    let level = row.layer.unwrap_or(Layer::Middle).index() as i32;
    let strip = Rect { y: area.y + (area.h - height) * level / 2, h: height, ..area }.pad(4, 0);
    for (place, (cell, &fish)) in strip.grid(row.fish.len(), 1, 0).zip(&row.fish).enumerate() {
        let cell = row.along.map_or(cell, |along| Rect {
            x: cell.x + (along * (cell.w - width) as f32) as i32,
            w: width,
            ..cell
        });
        let pose = Pose::idle(u64::from(ui.beat()) + 17 * place as u64);
        let sprite = ui.art.fish.get(fish, fishart::Style { pose, ..fishart::Style::new(width) });
        ui.canvas.clipped(area.inset(1), |canvas| canvas.blit_centred(&sprite, cell));
    }
}

fn caption(ui: &mut Ui, game: PlayerView, area: Rect, row: &Row) {
    const ICON: i32 = 21;
    let pictured = !row.items.is_empty() || !row.sprites.is_empty() || row.hours.is_some();
    let note_height = if row.note.is_empty() { 0 } else { ui.paragraph_height(area.w, &row.note, Style::TEXT) };
    let mut room = area.centred(area.w, LINE + note_height + if pictured { ICON } else { 0 });
    ui.label(room.take_top(LINE), &row.title, Style::TEXT.colour(ui.theme.accent));
    ui.paragraph(room.take_top(note_height), &row.note, ui.dim());
    for &id in &row.items {
        ui.icon(room.take_left(ICON), game.catalogue(), &Item::new(id));
    }
    for (sprite, liked) in &row.sprites {
        let plate = room.take_left(ICON + 3).pad(1, 1);
        ui.rounded(plate, ui.theme.water.mix(ui.theme.text, 0.55));
        ui.sprite(sprite, plate);
        ui.sprite(if *liked { "mark_right" } else { "mark_wrong" }, room.take_left(13).shift(-1, 0));
    }
    if let Some(hours) = row.hours {
        clock(ui, room, hours);
    }
}

fn clock(ui: &mut Ui, mut area: Rect, hours: [f32; 24]) {
    let axis = area.take_bottom(9);
    let strip = area.take_left(area.w.min(24 * 8)).pad(0, 1);
    for (hour, (cell, feeding)) in strip.grid(24, 1, 1).zip(hours).enumerate() {
        ui.canvas.fill(cell, ui.theme.well.mix(ui.theme.water, feeding));
        if hour % 6 == 0 {
            ui.label(Rect { x: cell.x, w: 20, ..axis }, &hour.to_string(), Style::FIGURES.colour(ui.theme.dim));
        }
    }
}
