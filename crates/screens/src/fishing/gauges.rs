//! The instruments of the strike and the fight. Each tells by its shape as well as its colour.

use canvas::{Colour, Rect, hex};
use fight::{Chase, Drag, FightKind, FightView, TimingBar};
use game::PlayerView;
use ui::Style;
use world::Point;

use super::{above, column, hatch, needle, stretch};
use crate::common::Ui;

/// The fight's gauges are one row, except in half a frame.
pub(super) const HEIGHT: i32 = 20;
const ROW: i32 = 12;
const GAP: i32 = 7;
/// What a panel's frame takes of its width.
const FRAME: i32 = 12;
const RUNG_PITCH: i32 = 3;
const LINE_OUT_WIDTH: i32 = 54;
const SWITCH_WIDTH: i32 = 18;
const BAR_WIDTH: i32 = 30;
/// The strain gauge's rungs, and how many of them lie within the limit.
const RUNGS: i32 = 26;
const SAFE_RUNGS: i32 = 22;
const ORANGE: Colour = hex(0xf0a040);
/// Below this share of the fight's time, what is left of it is shown.
const RUNNING_OUT: f32 = 0.25;

/// Stands over the fish, where the eyes already are.
pub(super) fn timing(ui: &mut Ui, game: PlayerView, bar: &TimingBar, fish: Option<Point>) {
    let area = above(ui, game, fish.unwrap_or(game.angler().position()), (170, 30), 42);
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
    let words = ui.words;
    let family = if fight.kind == FightKind::Pole { "hud-pole" } else { "hud-drag" };
    let stops = Drag::ALL.map(|drag| words.of(family, drag.key()));
    // The line's wear and the hook's looseness share a cell, which shows the worse.
    let is_the_hook = fight.looseness > fight.fray;
    let [strain_name, arms_name, fray_name] =
        ["hud-strain", "hud-stamina", if is_the_hook { "hud-hook" } else { "hud-fray" }].map(|id| words.get(id));
    let named = |name: &String| ui.width(name, Style::TEXT) + 3;
    let widths = [
        named(&strain_name) + RUNGS * RUNG_PITCH,
        SWITCH_WIDTH + stops.iter().map(named).max().unwrap_or(0),
        LINE_OUT_WIDTH,
        named(&arms_name) + BAR_WIDTH,
    ];
    let fray_width = named(&fray_name) + BAR_WIDTH;
    let ([strain_cell, drag_cell, line_cell, arms_cell], fray_cell) =
        lay_out(ui, dash, widths, (fight.fray > 0.0 || is_the_hook).then_some(fray_width));

    let strain_cell = after_its_name(ui, strain_cell, &strain_name, ui.theme.text);
    strain(ui, strain_cell, fight.tension);
    drag(ui, drag_cell, fight, &stops[fight.hands.drag.index()]);
    line_out(ui, line_cell, fight);
    let arms_cell = after_its_name(ui, arms_cell, &arms_name, ui.theme.text);
    ui.bar(arms_cell.pad(0, 3), fight.stamina, if fight.stamina < 0.25 { ui.theme.bad } else { ui.theme.good });
    if let Some(cell) = fray_cell {
        let cell = after_its_name(ui, cell, &fray_name, ui.theme.bad);
        if is_the_hook {
            let hold = 1.0 - fight.looseness;
            ui.bar(cell.pad(0, 3), hold, heat(ui, 1.1 - 0.6 * hold));
        } else {
            fray(ui, cell, fight.fray);
        }
    }
}

/// Draws the panels, and returns cells of these widths. The fray's comes without moving the others.
fn lay_out(ui: &mut Ui, dash: Rect, widths: [i32; 4], fray: Option<i32>) -> ([Rect; 4], Option<Rect>) {
    let cell = |row: &mut Rect, width: i32| Rect { w: width, ..row.take_left(width + GAP) };
    if ui.is_shared() {
        let mut room = ui.panel(dash).pad(0, -1);
        let mut rows = [room.take_top(ROW), room.take_top(ROW)];
        let cells = std::array::from_fn(|index| cell(&mut rows[index / 2], widths[index]));
        return (cells, fray.map(|width| cell(&mut rows[1], width)));
    }
    let mut row_on = |panel: Rect| {
        ui.panel(panel);
        panel.centred(panel.w - FRAME, ROW)
    };
    let panel = dash.centred(widths.iter().sum::<i32>() + 3 * GAP + FRAME, dash.h);
    let mut row = row_on(panel);
    let fray = fray.map(|width| row_on(Rect { x: panel.right() + 2, w: width + FRAME, ..panel }));
    (widths.map(|width| cell(&mut row, width)), fray)
}

/// Writes `name` at the left of `cell`, and returns the rest.
fn after_its_name(ui: &mut Ui, mut cell: Rect, name: &str, colour: Colour) -> Rect {
    cell.take_left(ui.label(cell, name, Style::TEXT.colour(colour)) + 3);
    cell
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

/// The metres of line out, beside a fish that turns tail when it runs and rolls over when it tires.
fn line_out(ui: &mut Ui, mut area: Rect, fight: &FightView) {
    if fight.time_left < RUNNING_OUT {
        let fuse = Rect::new(area.x, area.bottom(), area.w, 1);
        ui.canvas.fill(stretch(fuse, 0.0, fight.time_left / RUNNING_OUT), ui.theme.bad);
    }
    let sprite = match (fight.mood.pulls(), fight.tiring()) {
        (true, _) => "hud_fish_running",
        (false, true) => "hud_fish_tired",
        (false, false) => "hud_fish",
    };
    ui.sprite(sprite, area.take_left(15));
    area.take_left(2);
    ui.label(area, &ui.words.metres(fight.line_out), Style::TEXT);
}

/// A switch with three stops, and the `name` of the one that is set. Under a pole's is the bank left to step on.
fn drag(ui: &mut Ui, mut area: Rect, fight: &FightView, name: &str) {
    let drag = fight.hands.drag;
    let colour = [ui.theme.water, ui.theme.text, ui.theme.bad][drag.index()];
    if fight.kind == FightKind::Pole {
        let bank = Rect::new(area.x, area.bottom(), area.w - 3, 1);
        ui.canvas.fill(bank, ui.theme.raised);
        ui.canvas.fill(Rect { x: column(bank.pad(3, 0), fight.backed) - 3, w: 6, ..bank }, ui.theme.accent);
    }
    let mut switch = area.take_left(SWITCH_WIDTH);
    for stop in Drag::ALL {
        let height = 3 + 3 * stop.index() as i32;
        let step = Rect::new(switch.take_left(5).x, area.bottom() - 2 - height, 4, height);
        ui.canvas.fill(step, if stop <= drag { colour } else { ui.theme.raised });
    }
    ui.label(area, name, Style::TEXT.colour(colour));
}

/// A cord that is worn through from both sides as `share` nears 1.
fn fray(ui: &mut Ui, area: Rect, share: f32) {
    const THICKNESS: i32 = 8;
    let cord = area.centred(area.w, THICKNESS);
    for across in 0..cord.w {
        let nearness = 1.0 - (2.0 * across as f32 / (cord.w - 1) as f32 - 1.0).abs();
        let worn = ((THICKNESS as f32 * share * (1.6 * nearness).min(1.0)).ceil() as i32).min(THICKNESS - 1);
        let strands = Rect::new(cord.x + across, cord.y + worn / 2, 1, THICKNESS - worn);
        let colour = if worn == 0 { ui.theme.text } else { heat(ui, 0.55 + 0.6 * worn as f32 / THICKNESS as f32) };
        ui.canvas.recolour(strands, |x, y, _| if (x + y) % 4 == 0 { colour.mix(Colour::BLACK, 0.4) } else { colour });
    }
}

/// The one-button style's track, at the edge of the frame and so off the fish.
pub(super) fn one_button(ui: &mut Ui, game: PlayerView, chase: &Chase, progress: f32) {
    let (_, feet) = ui.backdrop.camera(ui.bounds, game).feet();
    let left = ui.take_outer(&mut ui.lane().inset(super::MARGIN), 44).x;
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
