//! The card after a loss: the cause, the trace of the strain, and the name of the one that got away.
//!
//! It asks for no button. The next cast, a walk or ten seconds put it away.

use canvas::Rect;
use fight::Trace;
use game::Game;
use game::fishing::{Phase, Postmortem};
use i18n::say;

use super::gauges::heat;
use super::{hatch, stretch};
use crate::ui::{LINE, Style, Ui};

const WIDTH: i32 = 330;
/// What the goal card takes of the frame's right side.
const GOAL_COLUMN: i32 = 175;
const CHART_HEIGHT: i32 = 44;
/// The strain at the top of the chart, as a share of the limit.
const CHART_TOP: f32 = 1.35;
/// Steps before it appears, so that the escape itself is seen; then steps in which the trace is drawn.
const DELAY: u32 = 40;
const DRAWING: u32 = 45;
/// Steps for which even a cast does not put it away: the hand is often still on the reel.
const LEAST_STAY: u32 = 150;
const LONGEST_STAY: u32 = 600;

#[derive(Default)]
pub(super) struct Card {
    /// Steps since the loss.
    age: Option<u32>,
}

impl Card {
    pub(super) fn raise(&mut self) {
        self.age = Some(0);
    }

    pub(super) fn step(&mut self, game: &Game) {
        let still = game.fishing(game.me()).phase == Phase::Idle && game.angler(game.me()).speed() == 0.0;
        self.age = self.age.map(|age| age + 1).filter(|&age| age < if still { LONGEST_STAY } else { LEAST_STAY });
    }

    pub(super) fn show(&self, ui: &mut Ui, game: &Game, loss: Option<&Postmortem>) {
        let (Some(age), Some(loss)) = (self.age.and_then(|age| age.checked_sub(DELAY)), loss) else { return };
        let width = if ui.is_shared() { super::SHARED_WIDTH } else { WIDTH };
        let (words, theme, inner) = (ui.words, ui.theme, width - 12);
        let mut lines = vec![(words.get(&format!("loss-{}-lesson", loss.cause.key())), theme.text)];
        if loss.rig_lost {
            lines.push((say!(words, "hud-rig-lost", weight = words.weight(loss.weight)), theme.bad));
        }
        if let Some(escapee) = game.escapee_of(loss) {
            let (name, spot) = (words.of("nickname", escapee.nickname.key()), words.of("spot", escapee.spot));
            lines.push((say!(words, "hud-got-away", name = name, spot = spot), theme.accent));
        }
        let fought = !loss.trace.samples().is_empty();
        let text_height: i32 =
            lines.iter().map(|(text, _)| ui.paragraph_height(inner, text, ui.reading(text, inner, ui.bounds.h))).sum();
        // Tackle that was strong enough is no part of the reason.
        let outmatched = fought && loss.held.0 < loss.required.0;
        let height =
            28 + text_height + i32::from(fought) * (CHART_HEIGHT + LINE + 6) + i32::from(outmatched) * 2 * LINE;
        let horizon = ui.backdrop.camera(ui.bounds, game).horizon();
        let middle = ui.lane().centred(width, height);
        let area = Rect {
            x: if ui.is_shared() { middle.x } else { middle.x.min(ui.bounds.right() - GOAL_COLUMN - width) },
            y: horizon + 20 - height / 2 + ui.sway((6 - age.min(6)) as i32),
            ..middle
        };

        let mut room = ui.panel(area);
        ui.label(room.take_top(19), &words.of("loss", loss.cause.key()), Style::HEADING.colour(theme.bad));
        if fought {
            chart(ui, room.take_top(CHART_HEIGHT + LINE + 2), &loss.trace, age as f32 / DRAWING as f32);
            if outmatched {
                margin(ui, room.take_top(2 * LINE), loss);
            }
            room.take_top(4);
        }
        for (text, colour) in lines {
            let height = ui.paragraph(room, &text, ui.reading(&text, inner, ui.bounds.h).colour(colour));
            room.take_top(height);
        }
    }
}

/// Strain through the fight, with the runs shaded and the cranking marked beneath. A share of it is `drawn`.
fn chart(ui: &mut Ui, mut area: Rect, trace: &Trace, drawn: f32) {
    let (theme, samples, whole) = (ui.theme, trace.samples(), area.take_top(CHART_HEIGHT));
    ui.well(whole);
    let mut plot = whole.inset(2);
    let cranks = plot.take_bottom(3);
    let row = |tension: f32| plot.bottom() - 1 - ((plot.h - 1) as f32 * (tension / CHART_TOP).min(1.0)) as i32;
    hatch(ui, Rect { h: row(1.0) - plot.y, ..plot }, theme.bad.faded(0.18));
    let mut last = row(0.0);
    for across in 0..stretch(plot, 0.0, drawn).w {
        let sample = samples[across as usize * samples.len() / plot.w as usize];
        let (x, y, colour) = (plot.x + across, row(sample.tension), heat(ui, sample.tension));
        if sample.wild {
            ui.canvas.fill(Rect { x, w: 1, ..plot }, theme.dim.faded(0.28));
        }
        if sample.cranking {
            ui.canvas.fill(Rect::new(x, cranks.y + 1, 1, 2), theme.water);
        }
        ui.canvas.fill(Rect::new(x, y, 1, plot.bottom() - y), colour.faded(0.22));
        ui.canvas.line((x, last), (x, y), colour);
        last = y;
    }
    ui.canvas.fill(Rect::new(plot.x, row(1.0), plot.w, 1), theme.bad.faded(0.7));

    for (id, height, colour) in [("limit", 1, theme.bad), ("run", 8, theme.dim.faded(0.4)), ("crank", 2, theme.water)] {
        ui.canvas.fill(area.take_left(12).centred(8, height), colour);
        let width = ui.label(area, &ui.words.of("hud-trace", id), ui.dim());
        area.take_left(width + 8);
    }
    ui.label(area, &ui.words.seconds(trace.seconds()), ui.dim().right());
}

/// What the fish asked of the tackle, against what the tackle had.
fn margin(ui: &mut Ui, mut area: Rect, loss: &Postmortem) {
    let most = loss.required.0.max(loss.held.0);
    for (id, load, colour) in [("hud-required", loss.required, ui.theme.bad), ("hud-held", loss.held, ui.theme.water)] {
        let mut row = area.take_top(LINE);
        ui.label(row.take_left(104), &ui.words.get(id), ui.dim());
        ui.label(row.take_right(54), &ui.words.load(load), Style::TEXT.right());
        ui.bar(row.pad(0, 3), load.0 / most, colour);
    }
}
