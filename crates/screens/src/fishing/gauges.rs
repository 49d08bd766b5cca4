//! The instruments of the strike and the fight. Each tells by its shape as well as its colour.

use canvas::{Colour, Rect, hex};
use fight::{Chase, Drag, FightKind, FightView, TimingBar};
use game::PlayerView;
use game::fishing::PERFECT_SHARE;
use ui::{LINE, Style};
use world::Point;

use super::{above, column, hatch, needle, on_the_floor, stretch};
use crate::common::Ui;

const ROW: i32 = 12;
/// Between two gauges: with a whole frame, and with half.
const GAP: (i32, i32) = (14, 7);
/// What a panel's frame takes of its width.
const FRAME: i32 = 12;
const RUNG_PITCH: i32 = 3;
const LINE_OUT_WIDTH: i32 = 54;
/// The strain gauge's rungs, and how many of them lie within the limit.
const RUNGS: i32 = 26;
const SAFE_RUNGS: i32 = 22;
const ORANGE: Colour = hex(0xf0a040);
/// Below this share of the fight's time, what is left of it is shown.
const RUNNING_OUT: f32 = 0.25;

/// Stands over the fish, where the eyes already are. With a `heart`, the middle of the green is a perfect strike.
pub(super) fn timing(ui: &mut Ui, game: PlayerView, bar: &TimingBar, fish: Option<Point>, heart: bool) {
    let area = above(ui, game, fish.unwrap_or(game.angler().position()), (170, 30), 42);
    let (theme, mut room) = (ui.theme, ui.panel(ui.aside(area)));
    let fuse = room.take_bottom(2);
    ui.canvas.fill(stretch(fuse, 0.0, if bar.waits { 0.0 } else { bar.time_left() }), theme.dim);
    let track = room.pad(1, 4).shift(0, 1);
    ui.well(track.inset(-1));
    hatch(ui, stretch(track, bar.centre - bar.orange(), bar.centre + bar.orange()).pad(0, 1), ORANGE);
    let green = stretch(track, bar.centre - bar.green, bar.centre + bar.green).pad(0, -1);
    ui.canvas.fill(green, theme.good);
    ui.canvas.fill(Rect { h: 2, ..green }, theme.good.mix(Colour::WHITE, 0.4));
    if heart {
        let half = PERFECT_SHARE * bar.green;
        ui.canvas.fill(stretch(track, bar.centre - half, bar.centre + half).pad(0, -3), theme.accent);
    }
    needle(ui, track, bar.marker());
}

/// Each gauge stands under a few words that say what it is. In company a warning takes its row from `floor`.
pub(super) fn fight(ui: &mut Ui, dash: Rect, floor: &mut Rect, fight: &FightView, second_chance: bool) {
    let (words, theme) = (ui.words, ui.theme);
    let family = if fight.kind == FightKind::Pole { "hud-pole" } else { "hud-drag" };
    let stops = Drag::ALL.map(|drag| words.of(family, drag.key()));
    let [strain_name, line_name, arms_name] = ["hud-strain", "hud-line-out", "hud-stamina"].map(|id| words.get(id));
    let named = |name: &String| ui.width(name, Style::TEXT);
    let widths = [
        named(&strain_name).max(RUNGS * RUNG_PITCH),
        stops.iter().map(named).max().unwrap_or(0),
        named(&line_name).max(LINE_OUT_WIDTH),
        named(&arms_name),
    ];
    let gap = if ui.is_shared() { GAP.1 } else { GAP.0 };
    let width = widths.iter().sum::<i32>() + 3 * gap + FRAME;
    let panel = if ui.is_shared() { dash } else { on_the_floor(ui, dash, width) };
    let mut row = ui.panel(panel).pad(0, -2);
    let [strain_cell, drag_cell, line_cell, arms_cell] = widths.map(|w| Rect { w, ..row.take_left(w + gap) });

    let cell = under_its_name(ui, strain_cell, &strain_name, theme.dim);
    strain(ui, Rect { w: RUNGS * RUNG_PITCH, ..cell }, fight.tension);
    if second_chance {
        ui.sprite("hud_star", Rect { w: 7, h: 7, ..cell });
    }
    drag(ui, drag_cell, fight, &stops[fight.hands.drag.index()]);
    let cell = under_its_name(ui, line_cell, &line_name, theme.dim);
    line_out(ui, cell, fight);
    let cell = under_its_name(ui, arms_cell, &arms_name, theme.dim);
    ui.bar(cell.pad(0, 3), fight.stamina, if fight.stamina < 0.25 { theme.bad } else { theme.good });
    if fight.fray > 0.0 || fight.looseness > 0.0 {
        warning(ui, panel, floor, fight);
    }
}

/// The line's wear or the hook's looseness, whichever is worse. It comes without moving the other `gauges`.
fn warning(ui: &mut Ui, gauges: Rect, floor: &mut Rect, fight: &FightView) {
    let is_the_hook = fight.looseness > fight.fray;
    let name = ui.words.get(if is_the_hook { "hud-hook" } else { "hud-fray" });
    let width = ui.width(&name, Style::TEXT) + FRAME;
    let panel = if ui.is_shared() {
        ui.aside(Rect { h: gauges.h, ..ui.take_outer(&mut floor.take_bottom(gauges.h + 3), width) })
    } else {
        Rect { x: gauges.right() + 2, w: width, ..gauges }
    };
    let room = ui.panel(panel).pad(0, -2);
    let cell = under_its_name(ui, room, &name, ui.theme.bad);
    if is_the_hook {
        let hold = 1.0 - fight.looseness;
        ui.bar(cell.pad(0, 3), hold, heat(ui, 1.1 - 0.6 * hold));
    } else {
        fray(ui, cell, fight.fray);
    }
}

/// Writes `name` at the top of `cell`, and returns the row under it.
fn under_its_name(ui: &mut Ui, mut cell: Rect, name: &str, colour: Colour) -> Rect {
    ui.label(cell.take_top(LINE), name, Style::TEXT.colour(colour));
    cell.take_top(ROW)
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

/// A switch with three stops, under the `name` of the one that is set. Under a pole's is the bank left to step on.
fn drag(ui: &mut Ui, cell: Rect, fight: &FightView, name: &str) {
    let drag = fight.hands.drag;
    let colour = [ui.theme.water, ui.theme.text, ui.theme.bad][drag.index()];
    let area = under_its_name(ui, cell, name, colour);
    if fight.kind == FightKind::Pole {
        let bank = Rect::new(area.x, area.bottom() - 1, area.w, 1);
        ui.canvas.fill(bank, ui.theme.raised);
        ui.canvas.fill(Rect { x: column(bank.pad(3, 0), fight.backed) - 3, w: 6, ..bank }, ui.theme.accent);
    }
    for (stop, cell) in Drag::ALL.into_iter().zip(area.grid(Drag::ALL.len(), 1, 2)) {
        let height = 3 + 3 * stop.index() as i32;
        let step = Rect { y: area.bottom() - 2 - height, h: height, ..cell };
        ui.canvas.fill(step, if stop == drag { colour } else { ui.theme.raised });
    }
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
    let (theme, mut room) = (ui.theme, ui.panel(ui.aside(Rect::new(left, feet - 156, 44, 156))).pad(0, 2));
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
