//! The card after a loss: the cause, the path of the fish, what to do next time, and the name of the one that got away.
//!
//! It asks for no button. The next cast, a walk or ten seconds put it away.

use canvas::Rect;
use fight::{Drag, FightKind, Loss, Trace};
use game::PlayerView;
use game::fishing::{Phase, Postmortem};
use i18n::{Localizer, say};
use ui::input::Action;
use ui::{LINE, Style};
use world::{Point, RefugeKind};

use super::gauges::heat;
use super::{Plan, fight_coach, hatch, stretch};
use crate::common::Ui;

const WIDTH: i32 = 330;
/// What the goal card takes of the frame's right side.
const GOAL_COLUMN: i32 = 175;
const PLAN_HEIGHT: i32 = 98;
const KEYS_HEIGHT: i32 = 18;
const CHART: (i32, i32) = (108, 46);
/// The strain at the top of the chart, as a share of the limit.
const CHART_TOP: f32 = 1.35;
/// Steps before it appears, so that the escape itself is seen; then steps in which the trace is drawn.
const DELAY: u32 = 40;
const DRAWING: u32 = 45;
/// Steps for which even a cast does not put it away: the hand is often still on the reel.
const LEAST_STAY: u32 = 200;
const LONGEST_STAY: u32 = 600;
/// Metres from the place of the loss beyond which the angler has moved on.
const A_STEP: f32 = 1.0;

#[derive(Default)]
pub(super) struct Card {
    /// The loss, and the steps since. The game forgets it at the next cast, which may come before the card is up.
    shown: Option<(Postmortem, u32)>,
    on_a_pole: bool,
    /// Where the angler stood.
    stand: Point,
}

impl Card {
    pub(super) fn raise(&mut self, game: PlayerView, fought: Option<FightKind>) {
        self.on_a_pole = fought == Some(FightKind::Pole);
        self.stand = game.angler().position();
        self.shown = game.fishing().loss.map(|loss| (loss.clone(), 0));
    }

    pub(super) fn step(&mut self, game: PlayerView) {
        let Some((_, age)) = &mut self.shown else { return };
        let still = game.fishing().phase == Phase::Idle && game.angler().position().distance(self.stand) < A_STEP;
        *age += 1;
        if game.fishing().phase.has_a_fish_on() || *age >= if still { LONGEST_STAY } else { LEAST_STAY } {
            self.shown = None;
        }
    }

    /// While it is, the water window gives way to it.
    pub(super) fn is_up(&self) -> bool {
        self.shown.as_ref().is_some_and(|&(_, age)| age >= DELAY)
    }

    pub(super) fn show(&self, ui: &mut Ui, game: PlayerView) {
        let Some((loss, age)) = self.shown.as_ref().and_then(|(loss, age)| Some((loss, age.checked_sub(DELAY)?)))
        else {
            return;
        };
        let width = if ui.is_shared() { super::SHARED_WIDTH } else { WIDTH };
        let (words, theme, inner) = (ui.words, ui.theme, width - 12);
        let mut lines = vec![(self.lesson(words, loss, game.fight_style()), theme.text)];
        if let Some(trick) = loss.trace.trick() {
            let (name, sign) = (words.of("trick", trick.key()), words.trick_sign(trick));
            lines.insert(0, (say!(words, "loss-trick", name = name, sign = sign), theme.accent));
        }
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
        // Tackle that was strong enough is no part of the reason, nor is any tackle that strain did not break.
        let was_strained = loss.cause.is_break() && loss.cause != Loss::CutOff;
        let outmatched = fought && was_strained && loss.held.0 < loss.required.0;
        let has_keys = fought && !self.on_a_pole && game.fight_style() == fight::Style::Full;
        let height = 28
            + text_height
            + i32::from(has_keys) * KEYS_HEIGHT
            + i32::from(fought) * (PLAN_HEIGHT + 7)
            + i32::from(outmatched) * 2 * LINE;
        let horizon = ui.backdrop.camera(ui.bounds, game).horizon();
        let middle = ui.lane().centred(width, height);
        let area = Rect {
            x: if ui.is_shared() { middle.x } else { middle.x.min(ui.bounds.right() - GOAL_COLUMN - width) },
            y: (horizon + 20 - height / 2).max(super::MARGIN) + ui.sway((6 - age.min(6)) as i32),
            ..middle
        };

        let mut room = ui.panel(ui.aside(area));
        ui.label(room.take_top(19), &title(words, loss), Style::HEADING.colour(theme.bad));
        if fought {
            let (mut figures, drawn) = (room.take_top(PLAN_HEIGHT), age as f32 / DRAWING as f32);
            chart(ui, figures.take_right(CHART.0), &loss.trace, drawn, self.on_a_pole);
            figures.take_right(6);
            ui.well(figures);
            let plan =
                Plan { trace: &loss.trace, footing: game.footing(), refuges: game.water().refuges(), is_lost: true };
            plan.paint(ui.canvas, &ui.art.sprites, figures.inset(1), drawn);
            room.take_top(3);
            if outmatched {
                margin(ui, room.take_top(2 * LINE), loss);
            }
            room.take_top(4);
        }
        for (text, colour) in lines {
            let height = ui.paragraph(room, &text, ui.reading(&text, inner, ui.bounds.h).colour(colour));
            room.take_top(height);
        }
        if has_keys {
            keys(ui, room.take_bottom(KEYS_HEIGHT - 3));
        }
    }

    /// One sentence of what to do next time.
    fn lesson(&self, words: &Localizer, loss: &Postmortem, style: fight::Style) -> String {
        // On one button there is only the one answer, and tackle that is far too light has no answer at all.
        let is_answerable = style != fight::Style::OneButton && loss.cause != Loss::Spooled;
        if let Some(trick) = loss.trace.trick().filter(|_| is_answerable) {
            return words.trick_answer(trick, self.on_a_pole);
        }
        let (last, refuge) = (loss.trace.samples().last(), loss.trace.refuge().map(|refuge| refuge.kind));
        let held = last.is_some_and(|last| last.drag == Drag::Locked);
        let hauled = held || last.is_some_and(|last| last.cranking && last.drag != Drag::Open);
        let key = match loss.cause {
            Loss::CutOff if style == fight::Style::OneButton => "outran_by_cover",
            Loss::CutOff if refuge == Some(RefugeKind::IceEdge) => "rubbed_on_ice",
            Loss::CutOff if loss.trace.ended_stuck() && hauled => "hauled_when_stuck",
            Loss::CutOff if loss.trace.ended_stuck() => "left_stuck",
            Loss::Overstrained if held && refuge.is_some() => "held_too_hard",
            cause => cause.key(),
        };
        let for_a_pole = self.on_a_pole.then(|| words.find(&format!("loss-pole-{key}-lesson"), &[]));
        for_a_pole.flatten().unwrap_or_else(|| words.get(&format!("loss-{key}-lesson")))
    }
}

/// The buttons of a reel, since the lesson speaks only of what they do.
fn keys(ui: &mut Ui, mut row: Rect) {
    for (action, id) in
        [(Action::ReelA, "loss-key-reel"), (Action::ReelB, "loss-key-give"), (Action::Lock, "loss-key-hold")]
    {
        fight_coach::prompt(ui, row.take_left(fight_coach::prompt_width(ui, action) + 3), action);
        row.take_left(ui.label(row, &ui.words.get(id), ui.dim()) + 8);
    }
}

fn title(words: &Localizer, loss: &Postmortem) -> String {
    match loss.trace.refuge().filter(|_| loss.cause == Loss::CutOff) {
        Some(refuge) => words.of("loss-cut_off", refuge.kind.key()),
        None => words.of("loss", loss.cause.key()),
    }
}

/// Strain through the fight, with the runs shaded and the cranking marked beneath. A share of it is `drawn`.
fn chart(ui: &mut Ui, mut area: Rect, trace: &Trace, drawn: f32, on_a_pole: bool) {
    let heading = area.take_top(LINE + 1);
    ui.label(heading, &ui.words.get("hud-trace-strain"), ui.dim());
    ui.label(heading, &ui.words.seconds(trace.seconds()), ui.dim().right());
    let (theme, samples, whole) = (ui.theme, trace.samples(), area.take_top(CHART.1));
    area.take_top(2);
    ui.well(whole);
    let mut plot = whole.inset(2);
    let cranks = plot.take_bottom(3);
    let row = |tension: f32| plot.bottom() - 1 - ((plot.h - 1) as f32 * (tension / CHART_TOP).min(1.0)) as i32;
    hatch(ui, Rect { h: row(1.0) - plot.y, ..plot }, theme.bad.faded(0.18));
    let mut last = row(0.0);
    for across in 0..stretch(plot, 0.0, drawn).w {
        // Counted from the end, so that the last column is the moment of the loss.
        let sample = samples[((across + 1) as usize * samples.len() - 1) / plot.w as usize];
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

    let key = [("limit", 1, theme.bad), ("run", 8, theme.dim.faded(0.4)), ("crank", 2, theme.water)];
    for (id, height, colour) in key.into_iter().filter(|&(id, ..)| id != "crank" || !on_a_pole) {
        let mut row = area.take_top(LINE);
        ui.canvas.fill(row.take_left(13).centred(8, height), colour);
        ui.label(row, &ui.words.of("hud-trace", id), ui.dim());
    }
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
