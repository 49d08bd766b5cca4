//! The place and the next good hour in words, over a strip of that day.

use base::Moment;
use canvas::Rect;
use game::advice::{Advice, Fault, Schedule};
use game::knowledge::AdviceDepth;
use game::{PlayerView, SpeciesCard};
use i18n::say;
use ui::{LINE, Style};

use super::wording;
use crate::common::{Ui, sky_icon};

const HOURS: usize = 24;
/// A good hour that the coming day does not hold is shown with this many before it.
const LEAD: usize = 5;

pub(super) fn show(ui: &mut Ui, game: PlayerView, mut area: Rect, species: SpeciesCard, advice: &Advice) {
    let (words, Some(plan)) = (ui.words, &advice.plan) else { return };
    let mut place = words.of("water", species.water);
    if let Some(mark) = plan.mark {
        place = format!("{place} · {}", words.of("spot", mark.spot));
    }
    if let Some(cast) = wording::cast(words, game, advice).filter(|_| game.advice_depth() == AdviceDepth::Numbers) {
        place = format!("{place} · {cast}");
    }
    line(ui, area.take_top(LINE + 2), "icon_place", &place);

    let waits = advice.faults.iter().any(|fault| fault.point() == Some(bite::Fact::Hours));
    let is_known = species.hours().is_some() || game.legend_card(species.id).is_some();
    let when = plan.schedule.next.filter(|_| waits);
    let hour = match when {
        Some(when) => say!(words, "quarry-next-hour", when = wording::moment(words, game, when)),
        None if advice.faults.contains(&Fault::NotThisYear) => words.get("wrong-not-this-year"),
        None => words.get(if is_known { "quarry-now" } else { "quarry-no-times" }),
    };
    line(ui, area.take_top(LINE + 2), "icon_clock", &hour);
    if (is_known || waits) && ui.drawing() {
        strip(ui, game, area.pad(0, 1), &plan.schedule, when);
    }
}

fn line(ui: &mut Ui, mut row: Rect, icon: &str, text: &str) {
    ui.sprite(icon, row.take_left(16));
    ui.user_label(row.pad(3, 0), text, Style::TEXT);
}

/// A bar for each hour of one day, with the hour that is advised picked out, and under them the clock and the sky.
fn strip(ui: &mut Ui, game: PlayerView, area: Rect, schedule: &Schedule, when: Option<Moment>) {
    let advised = when.map_or(0, |when| (when.since(schedule.from) / Moment::HOUR) as usize);
    let first = if advised + 3 < HOURS { 0 } else { advised - LEAD };
    let mut plot = area.centred(area.w / HOURS as i32 * HOURS as i32, area.h);
    let axis = plot.take_bottom(LINE + 2);
    for (mut column, ahead) in plot.grid(HOURS, 1, 0).zip(first..) {
        let moment = schedule.from.after(ahead as u64 * Moment::HOUR);
        if moment.hour().is_multiple_of(6) && column.x + 45 <= axis.right() {
            let mut label = Rect { x: column.x, w: 45, ..axis };
            ui.canvas.fill(Rect::new(column.x, axis.y, 1, 4), ui.theme.trim);
            label.take_left(3);
            ui.label(label.take_left(25), &ui.words.clock(moment), Style::FIGURES.colour(ui.theme.dim));
            ui.sprite(&sky_icon(game.climate().weather(moment), moment), label);
        }
        ui.canvas.fill(column, ui.theme.text.faded(if moment.is_sun_up() { 0.05 } else { 0.16 }));
        let height = (schedule.hours.get(ahead).copied().unwrap_or(0.0) * (plot.h - 2) as f32).ceil() as i32;
        let colour = if ahead == advised { ui.theme.good } else { ui.theme.water.faded(0.6) };
        ui.canvas.fill(column.take_bottom(height).pad(1, 0), colour);
    }
    ui.canvas.fill(Rect { h: 1, ..axis }, ui.theme.trim);
}
