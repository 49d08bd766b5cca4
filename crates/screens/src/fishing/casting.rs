//! The power bar, and the plumb line at the landing marker.

use base::Cover;
use canvas::{Colour, Rect};
use game::PlayerView;
use i18n::say;
use ui::Style;
use world::Point;

use super::{above, column, dash_panel, hatch, needle, stretch};
use crate::common::Ui;

const WIDTH: i32 = 230;

/// `usable` is the share of the bar that the rig can reach; the rest is the dead band.
pub(super) fn show(
    ui: &mut Ui,
    game: PlayerView,
    dash: Rect,
    (power, usable): (f32, f32),
    landing: Point,
    mark: Option<Point>,
) {
    let (theme, mut room) = (ui.theme, dash_panel(ui, dash, WIDTH));
    let distance = ui.words.metres(game.angler().position().distance(landing));
    ui.label(room.take_right(44), &distance, Style::TEXT.colour(theme.accent).right());
    let track = room.pad(2, 5).shift(0, 1);
    ui.well(track.inset(-1));
    ui.canvas.recolour(stretch(track, 0.0, power * usable), |x, y, _| {
        let heat = theme.water.mix(theme.accent, ((x - track.x) / 12 * 12) as f32 / track.w as f32);
        if y == track.y { heat.mix(Colour::WHITE, 0.4) } else { heat }
    });
    if usable < 1.0 {
        hatch(ui, stretch(track, usable, 1.0), theme.bad.faded(0.7));
        ui.canvas.fill(Rect::new(column(track, usable), track.y - 2, 2, track.h + 4), theme.bad);
    }
    for mark in fight::power::MARKS {
        ui.canvas.fill(Rect::new(column(track, mark), track.bottom() - 4, 1, 7), theme.text);
    }
    if let Some((mark, setup)) = mark.zip(game.setup().ok()) {
        haunt(ui, track, fight::power::needed(game.angler().position().distance(mark), setup.reach) * usable);
    }
    needle(ui, track, power * usable);
    plumb(ui, game, landing);
}

/// Pins the `share` of the bar that reaches the pinned fish.
fn haunt(ui: &mut Ui, track: Rect, share: f32) {
    let mark = Rect::new(column(track, share) - 4, track.y - 1, 9, track.h + 2);
    ui.canvas.fill(mark.pad(-1, 0), ui.theme.outline);
    ui.canvas.fill(mark, ui.theme.good);
    ui.sprite("album_pin", Rect { y: mark.y - 9, h: 12, ..mark });
}

fn plumb(ui: &mut Ui, game: PlayerView, landing: Point) {
    let (words, cell) = (ui.words, game.water().cell_in(landing, game.conditions()));
    let ground =
        if cell.cover == Cover::Open { words.of("bed", cell.bed.key()) } else { words.of("cover", cell.cover.key()) };
    let text = say!(words, "hud-plumb", depth = words.metres(cell.depth), ground = ground);
    let style = ui.reading_line(&text, WIDTH);
    let tag = above(ui, game, landing, (ui.width(&text, style) + 20, ui.paragraph_height(WIDTH, &text, style) + 2), 14);
    let tag = ui.aside(tag);
    ui.rounded(tag, ui.theme.outline.faded(0.7));
    let mut room = tag.pad(3, 0);
    ui.sprite("hud_plumb", room.take_left(10));
    ui.label(room, &text, style.right());
}
