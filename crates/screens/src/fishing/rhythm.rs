//! Teaches the working of a lure or a jig: its own beat, and the four cadences.

use canvas::Rect;
use fight::{Action as LureAction, Band, LureWork, Reel};
use ui::input::Action;
use ui::{LINE, Style};

use super::{MARGIN, dash_panel, needle, stretch, under_the_window};
use crate::common::Ui;

const WIDTH: i32 = 250;
/// The strip shows this many times the longest gap that is still in rhythm.
const BEYOND_THE_BEAT: f32 = 1.5;
pub(super) const CHART: (i32, i32) = (174, 72 + LINE);
const STAVE: i32 = 12;

/// A needle sets off at each press: the next is due as it crosses the green. `left` is the share of a retrieve.
pub(super) fn strip(ui: &mut Ui, dash: Rect, work: &LureWork, left: Option<f32>) {
    let (theme, mut room) = (ui.theme, dash_panel(ui, dash, WIDTH));
    let action = work.action().unwrap_or(LureAction::Resting);
    let (colour, pips) = match action {
        LureAction::Dead => (theme.bad, 0),
        LureAction::Resting => (theme.dim, 1),
        LureAction::Winding => (theme.text, 2),
        LureAction::Lively => (theme.good, 3),
        LureAction::Pinned => (theme.accent, 4),
    };
    let mut verdict = room.take_right(90).pad(4, 0).shift(3, 0);
    ui.label(verdict.take_top(LINE), &ui.words.of("hud-lure", action.key()), Style::TEXT.colour(colour).centre());
    for (pip, cell) in verdict.pad(8, 2).grid(4, 1, 2).enumerate() {
        ui.rounded(cell, if pip < pips { colour } else { theme.raised });
    }
    if let Some(left) = left {
        let line = room.take_bottom(3);
        ui.canvas.fill(line.pad(0, 1), theme.raised);
        ui.canvas.fill(stretch(line, 0.0, left), theme.water);
    }
    let track = room.pad(2, 5).shift(0, 1);
    let gap = work.rhythm().gap;
    let share = |ticks: f32| ticks / (gap.max as f32 * BEYOND_THE_BEAT);
    ui.well(track.inset(-1));
    ui.canvas.fill(stretch(track, share(gap.min as f32), share(gap.max as f32)).pad(0, -1), theme.good);
    needle(ui, track, share(work.since_press().unwrap_or(0) as f32 / base::STEPS_PER_TICK as f32));
}

/// Each cadence as a bar of music, a pixel to a step, which lights up as far as it has been played.
pub(super) fn cadences(ui: &mut Ui, work: &LureWork) {
    // In company it hangs under the window, below the ticks of a pinned legend.
    let mut corner =
        if ui.is_shared() { Rect { h: CHART.1 + 34, ..under_the_window(ui) } } else { ui.bounds.inset(MARGIN) };
    let mut room = ui.panel(ui.aside(corner.take_bottom(CHART.1).take_right(CHART.0)));
    ui.label(room.take_top(LINE), &ui.words.get("hud-cadences"), Style::TEXT.colour(ui.theme.accent));
    let mut key = room.take_top(LINE + 3);
    for (reel, action) in [(Reel::A, Action::ReelA), (Reel::B, Action::ReelB)] {
        let width = ui.prompt(key, action);
        key.take_left(width + 3);
        let sample = key.take_left(24).centred(16, STAVE).shift(-4, -1);
        note(ui, sample, Some(reel), 1.0);
    }
    let held = work.cadence().history().next_back().map_or(0, |beat| beat.steps);
    for band in Band::ALL.into_iter().rev() {
        let mut stave = room.take_top(STAVE);
        if work.pinned() == Some(band) {
            ui.rounded(stave.pad(-2, 0), ui.theme.raised);
        }
        let mut rarity = stave.take_right(36);
        for _ in band.index()..Band::ALL.len() {
            ui.sprite("hud_star", rarity.take_right(9));
        }
        let played = if work.pinned() == Some(band) { usize::MAX } else { work.cadence().progress(band) };
        for (index, beat) in band.beats().iter().enumerate() {
            let area = stave.take_left(beat.steps as i32);
            note(ui, area, beat.reel, 0.5);
            let lit =
                if index + 1 == played { held.min(beat.steps) as i32 } else { area.w * i32::from(index < played) };
            note(ui, Rect { w: lit, ..area }, beat.reel, 1.0);
        }
    }
}

/// The slow wind is a low block, the fast wind a tall one, and a rest a thread.
fn note(ui: &mut Ui, area: Rect, reel: Option<Reel>, opacity: f32) {
    let (height, colour) = match reel {
        None => (1, ui.theme.text),
        Some(Reel::A) => (5, ui.theme.water),
        Some(Reel::B) => (9, ui.theme.accent),
    };
    ui.canvas.fill(Rect::new(area.x, area.bottom() - 2 - height, area.w, height), colour.faded(opacity));
}

/// A whole cadence in the middle of `area`.
pub(crate) fn stave(ui: &mut Ui, area: Rect, band: Band) {
    let mut room = area.centred(band.beats().iter().map(|beat| beat.steps as i32).sum(), area.h);
    band.beats().iter().for_each(|beat| note(ui, room.take_left(beat.steps as i32), beat.reel, 1.0));
}
