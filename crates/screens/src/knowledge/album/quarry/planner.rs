//! The next good hour and place for a species, and the button that rests until then.

use base::{DayPart, Moment};
use canvas::Rect;
use game::knowledge::AdviceDepth;
use game::{Command, PlayerView, SpeciesCard};
use i18n::{Localizer, say};
use ui::{LINE, Style};

use super::section;
use crate::common::{CommandWidgets, Ui};

/// The chart shows the coming year, as far as a rest can reach.
const HOURS: usize = 24 * Moment::DAYS_PER_YEAR as usize;

pub(super) fn show(ui: &mut Ui, game: PlayerView, mut area: Rect, species: SpeciesCard) {
    let (words, detailed) = (ui.words, game.advice_depth() > AdviceDepth::Nudge);
    section(ui, &mut area, "quarry-when", "");
    let button = area.take_bottom(20);
    area.take_bottom(2);
    if let Some((spot, point)) = game.haunt(species.id) {
        let mut lines = area.take_bottom(2 * LINE + 2);
        ui.sprite("icon_place", lines.take_left(18));
        let (water, spot) = (words.of("water", species.water), words.of("spot", spot));
        ui.label(lines.take_top(LINE + 1), &format!("{water} · {spot}"), Style::TEXT);
        if let Some(water) = game.content().water(species.water).filter(|_| detailed) {
            let (out, depth) = (words.metres(point.y.round()), words.metres(water.cell(point).depth));
            ui.label(lines, &say!(words, "quarry-cast", out = out, depth = depth), ui.dim());
        }
    }
    let Some(when) = game.next_good_hour(species.id) else {
        let why = match game.legend_card(species.id) {
            Some(legend) if legend.times_are_known() => "quarry-not-this-year",
            Some(_) => "quarry-no-rumours",
            None => "quarry-no-times",
        };
        ui.paragraph(area, &words.get(why), ui.dim());
        return;
    };
    if detailed && ui.drawing() {
        year(ui, game, area, species, when);
    }
    way_to_the_hour(ui, game, button, species, when);
}

/// The button that rests until `when`; or, if that is now, whether the angler is at the right place.
pub(crate) fn way_to_the_hour(ui: &mut Ui, game: PlayerView, button: Rect, species: SpeciesCard, when: Moment) {
    let words = ui.words;
    if when > game.now() {
        let text = say!(words, "quarry-rest", date = words.date(when), time = words.clock(when));
        ui.command_button(button, &text, game, Command::Rest(when));
    } else if let Some(place) = place_to_go(words, game, species) {
        let text = say!(words, "quarry-now-elsewhere", place = place);
        ui.label(button, &text, Style::TEXT.colour(ui.theme.accent).centre());
    } else {
        ui.label(button, &words.get("quarry-now"), Style::TEXT.colour(ui.theme.good).centre());
    }
}

/// The name of the species' water, or there of its spot; `None` once the angler stands at it.
pub(crate) fn place_to_go(words: &Localizer, game: PlayerView, species: SpeciesCard) -> Option<String> {
    if game.is_at_the_haunt(species.id) {
        return None;
    }
    let spot = game.haunt(species.id).filter(|_| species.water == game.water().id);
    Some(spot.map_or_else(|| words.of("water", species.water), |(spot, _)| words.of("spot", spot)))
}

/// The species' appetite through the coming year, a pixel to an hour, with `when` marked.
fn year(ui: &mut Ui, game: PlayerView, area: Rect, species: SpeciesCard, when: Moment) {
    let mut plot = area.centred(HOURS as i32, area.h);
    let (axis, markers) = (plot.take_bottom(15), plot.take_top(6));
    let start = Moment::at(game.now().day(), game.now().hour());
    let moments = (0..HOURS as u64).map(|hour| start.after(hour * Moment::HOUR));
    let Some(appetites) = game.appetites(species.id, moments.clone()) else { return };
    let most = appetites.iter().copied().fold(f32::EPSILON, f32::max);
    for ((x, moment), appetite) in (plot.x..).zip(moments).zip(appetites) {
        let mut column = Rect { x, w: 1, ..plot };
        if moment.day_part() == DayPart::Night {
            ui.canvas.fill(column, ui.theme.text.faded(0.08));
        }
        let chosen = moment.after(Moment::HOUR) > when && moment.since(when) < 3 * Moment::HOUR;
        ui.canvas.fill(
            column.take_bottom((appetite / most * plot.h as f32).ceil() as i32),
            if chosen { ui.theme.accent } else { ui.theme.water },
        );
        if moment == Moment::at(when.day(), when.hour()) {
            ui.arrow(Rect { x: x - 3, w: 9, ..markers }, (0, 1), ui.theme.accent);
        }
        let opens = moment.day_of_season() == 1 && moment.hour() == 0;
        ui.canvas.fill(
            Rect::new(x, axis.y, 1, if opens { 12 } else { 1 + 2 * i32::from(moment.hour() == 0) }),
            ui.theme.trim,
        );
        if moment.day_of_season() == 2 && moment.hour() == 12 {
            ui.sprite(&format!("season_{}", moment.season().key()), Rect::new(x - 7, axis.y + 3, 14, 12));
        }
    }
}
