//! The instruments of the strike and the fight. Each tells by its shape as well as its colour.

use canvas::{Colour, Rect, hex};
use fight::{Chase, Drag, FightView, TimingBar};
use game::Game;
use world::Point;

use super::{above, column, dash_panel, hatch, needle, stretch};
use crate::ui::{Style, Ui};

const WIDTH: i32 = 412;
const ROW: i32 = 12;
/// The strain gauge's rungs, and how many of them lie within the limit.
const RUNGS: i32 = 26;
const SAFE_RUNGS: i32 = 22;
const ORANGE: Colour = hex(0xf0a040);
/// Below this share of the fight's time, what is left of it is shown.
const RUNNING_OUT: f32 = 0.25;

/// Stands over the fish, where the eyes already are.
pub(super) fn timing(ui: &mut Ui, game: &Game, bar: &TimingBar, fish: Option<Point>) {
    let area = above(ui, game, fish.unwrap_or(game.angler(game.me()).position()), (170, 30), 42);
    let (theme, mut room) = (ui.theme, ui.panel(area));
    let fuse = room.take_bottom(2);
    ui.canvas.fill(stretch(fuse, 0.0, bar.time_left()), theme.dim);
    let track = room.pad(1, 4).shift(0, 1);
    ui.well(track.inset(-1));
    hatch(ui, stretch(track, bar.centre - bar.orange(), bar.centre + bar.orange()).pad(0, 1), ORANGE);
    let green = stretch(track, bar.centre - bar.green, bar.centre + bar.green).pad(0, -1);
    ui.canvas.fill(green, theme.good);
    ui.canvas.fill(Rect { h: 2, ..green }, theme.good.mix(Colour::WHITE, 0.4));
    needle(ui, track, bar.marker());
}

pub(super) fn fight(ui: &mut Ui, dash: Rect, fight: &FightView) {
    let mut room = dash_panel(ui, dash, WIDTH).pad(0, -1);
    let rows = [room.take_top(ROW), room];
    let mut cells = |row: usize, left: &str, right: &str| {
        let mut row = rows[row];
        // Half a frame has shorter names and narrower rungs.
        let (form, named, pitch) = if ui.is_shared() { ("", 52, 4) } else { (".full", 92, 6) };
        ui.label(row.take_left(named), &ui.words.get(&format!("{left}{form}")), Style::TEXT);
        let (gauge, name) = (row.take_left(RUNGS * pitch), row.take_left(if ui.is_shared() { 60 } else { 66 }));
        ui.label(name.pad(4, 0), &ui.words.get(right), Style::TEXT.right());
        (gauge, row)
    };
    let (strain_cell, drag_cell) = cells(0, "hud-strain", "hud-drag");
    let (progress_cell, stamina_cell) = cells(1, "hud-progress", "hud-stamina");
    strain(ui, strain_cell, fight.tension);
    progress(ui, progress_cell, fight);
    drag(ui, drag_cell, fight.hands.drag);
    ui.bar(stamina_cell.pad(0, 3), fight.stamina, if fight.stamina < 0.25 { ui.theme.bad } else { ui.theme.good });
}

/// The colour of a strain, as a share of the limit.
pub(super) fn heat(ui: &Ui, tension: f32) -> Colour {
    match tension {
        ..0.55 => ui.theme.good,
        ..0.85 => ui.theme.accent,
        ..1.0 => ORANGE,
        _ => hex(0xff4838),
    }
}

/// A wedge of rungs that ends in teeth beyond the limit, and shakes there.
fn strain(ui: &mut Ui, area: Rect, tension: f32) {
    let area = area.shift(if tension > 1.0 { (ui.beat() / 2 % 2) as i32 } else { 0 }, 0);
    let pitch = area.w / RUNGS;
    for rung in 0..RUNGS {
        let share = (rung as f32 + 0.5) / SAFE_RUNGS as f32;
        let height = (3 + rung * (area.h - 3) / SAFE_RUNGS).min(area.h - 1);
        let block = Rect::new(area.x + pitch * rung, area.bottom() - 1 - height, pitch - 1, height);
        let colour = if share < tension { heat(ui, share) } else { ui.theme.raised.mix(heat(ui, share), 0.15) };
        if rung < SAFE_RUNGS {
            ui.canvas.fill(block, colour);
        } else {
            let (left, foot, wide) = (block.x as f32, block.bottom() as f32, block.w as f32);
            ui.canvas
                .polygon(&[(left, foot), (left + wide / 2.0, block.y as f32 - 1.0), (left + wide + 0.5, foot)], colour);
        }
    }
    ui.canvas.fill(Rect::new(area.x + pitch * SAFE_RUNGS - 1, area.y - 1, 1, area.h), ui.theme.text);
}

/// A fish on its way to the net. It turns tail when it runs, and rolls over when it tires.
fn progress(ui: &mut Ui, mut area: Rect, fight: &FightView) {
    ui.sprite("hud_net", area.take_right(12));
    let track = area.pad(0, 4);
    ui.bar(track, fight.progress, ui.theme.water);
    if fight.time_left < RUNNING_OUT {
        let fuse = Rect::new(track.x, track.bottom() + 1, track.w, 1);
        ui.canvas.fill(stretch(fuse, 0.0, fight.time_left / RUNNING_OUT), ui.theme.bad);
    }
    let sprite = match (fight.mood.pulls(), fight.tiring()) {
        (true, _) => "hud_fish_running",
        (false, true) => "hud_fish_tired",
        (false, false) => "hud_fish",
    };
    ui.sprite(sprite, Rect::new(column(track.pad(7, 0), fight.progress), area.y, 0, area.h));
}

/// A switch with three stops, and the name of the one that is set.
fn drag(ui: &mut Ui, mut area: Rect, drag: Drag) {
    let colour = [ui.theme.water, ui.theme.text, ui.theme.bad][drag.index()];
    for stop in Drag::ALL {
        let height = 3 + 3 * stop.index() as i32;
        let step = Rect::new(area.take_left(5).x, area.bottom() - 2 - height, 4, height);
        ui.canvas.fill(step, if stop <= drag { colour } else { ui.theme.raised });
    }
    area.take_left(3);
    ui.label(area, &ui.words.of("hud-drag", drag.key()), Style::TEXT.colour(colour));
}

/// The one-button style's track.
pub(super) fn one_button(ui: &mut Ui, game: &Game, chase: &Chase, progress: f32) {
    let (x, feet) = ui.backdrop.camera(ui.bounds, game).feet();
    let beside = if x < ui.bounds.w - 150 { x + 100 } else { x - 140 };
    let left = if ui.is_shared() { ui.take_outer(&mut ui.lane().inset(super::MARGIN), 44).x } else { beside };
    let (theme, mut room) = (ui.theme, ui.panel(Rect::new(left, feet - 156, 44, 156)).pad(0, 2));
    let (tube, track) = (room.take_right(7), room.take_left(22));
    let row = |track: Rect, share: f32| track.bottom() - (track.h as f32 * share.clamp(0.0, 1.0)) as i32;
    ui.canvas
        .recolour(track, |_, y, _| hex(0x3c8098).mix(hex(0x18305c), ((y - track.y) / 16 * 16) as f32 / track.h as f32));

    let (top, bottom) = (row(track, chase.bar + chase.height / 2.0), row(track, chase.bar - chase.height / 2.0));
    let bar = Rect::new(track.x, top, track.w, bottom - top);
    let colour = if chase.covered() { theme.good } else { theme.dim };
    ui.rounded(bar, colour.faded(if chase.covered() { 0.85 } else { 0.25 }));
    ui.canvas.outline(bar, colour.mix(Colour::WHITE, 0.4));
    let wriggle = if chase.covered() { 0 } else { (ui.beat() / 3 % 2) as i32 };
    ui.sprite("hud_fish", Rect::new(track.x + wriggle, row(track, chase.fish), track.w, 0));

    ui.well(tube);
    let (tube, level) = (tube.inset(1), row(tube.inset(1), progress));
    ui.canvas.fill(Rect::new(tube.x, level, tube.w, tube.bottom() - level), heat(ui, 1.1 - 1.2 * progress));
}
