//! Three days of weather, pressure and tide as one chart. Any hour on it can be rested to.

use base::{DayPart, Moment};
use canvas::{Colour, Rect, hex};
use game::{Command, PlayerView};
use ui::input::Action;
use ui::{LINE, Style};
use world::Conditions;

use super::almanac::{forecast, pass_the_time};
use crate::common::{Screen, Ui, sky_icon};

const DAYS: u32 = 3;
const HOURS: u32 = 24 * DAYS;
const HOUR_WIDTH: i32 = 8;
/// Weather keeps for this many hours.
const SPELL: u32 = 6;
/// The hectopascals at the bottom and the top of the chart.
const PRESSURE_SCALE: (f32, f32) = (986.0, 1040.0);
/// Those that have a line across it.
const PRESSURE_RULES: [f32; 2] = [1000.0, 1020.0];

pub(super) struct WeatherChart {
    /// Hours from today's midnight.
    cursor: u32,
    in_bed: bool,
}

fn sky_colour(part: DayPart) -> Colour {
    match part {
        DayPart::Dawn => hex(0x6a5580),
        DayPart::Day => hex(0x3b6694),
        DayPart::Dusk => hex(0x70506a),
        DayPart::Night => hex(0x1a1f42),
    }
}

impl Screen for WeatherChart {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let words = ui.words;
        let page = ui.dialog(&words.get("bag-almanac"), 628, 286);
        ui.label(page.header, &words.of("water", game.water().id), ui.dim());
        let mut body = page.body.centred(HOURS as i32 * HOUR_WIDTH, page.body.h);
        for (cell, day) in body.take_top(LINE + 3).grid(DAYS as usize, 1, 0).zip(game.now().day()..) {
            ui.label(cell, &words.date(Moment::at(day, 0)), Style::TEXT.centre());
        }

        let chart = body.take_top(132);
        let response = ui.target(chart, &words.get("almanac-rest"));
        if response.focused {
            let turn = ui.take_direction(Action::Left, Action::Right);
            let leap = i32::from(ui.input.repeated(Action::Next)) - i32::from(ui.input.repeated(Action::Previous));
            self.cursor = self.cursor.saturating_add_signed(turn + leap * SPELL as i32);
        }
        if ui.hovered(chart) {
            self.cursor = ((ui.input.pointer.0 - chart.x) / HOUR_WIDTH) as u32;
        }
        self.cursor = self.cursor.clamp(game.now().hour() + 1, HOURS - 1);
        let chosen = Moment::at(game.now().day(), self.cursor);
        if ui.drawing() {
            self.draw_chart(ui, game, chart, response.focused);
            hour_marks(ui, body.take_top(12));
            key(ui, game, body.take_top(LINE + 2));
            readings(ui, &forecast(game, chosen), game, body.take_top(50).pad(0, 4));
        }
        ui.footer(page.footer, &[(Action::Confirm, "almanac-rest")]);
        if response.used {
            if self.in_bed {
                // The almanac lies between this and the room.
                ui.out.close();
            }
            pass_the_time(ui, game, Command::Rest(chosen), self.in_bed);
        }
    }
}

impl WeatherChart {
    pub(super) fn new(game: PlayerView, in_bed: bool) -> Self {
        Self { cursor: game.now().hour() + 1, in_bed }
    }

    fn draw_chart(&self, ui: &mut Ui, game: PlayerView, chart: Rect, focused: bool) {
        let midnight = Moment::at(game.now().day(), 0);
        let moment_at = |x: i32| midnight.after(x as u64 * Moment::HOUR / HOUR_WIDTH as u64);
        let column = |hour: u32, hours: u32| {
            Rect::new(chart.x + hour as i32 * HOUR_WIDTH, chart.y, hours as i32 * HOUR_WIDTH, chart.h)
        };
        let mut plot = chart.pad(0, 4);
        plot.take_top(22);
        let row = |pressure: f32| {
            let share = (pressure - PRESSURE_SCALE.0) / (PRESSURE_SCALE.1 - PRESSURE_SCALE.0);
            plot.bottom() - (share * plot.h as f32).round() as i32
        };
        let mut curve = Vec::new();
        for x in 0..chart.w {
            let (conditions, strip) = (forecast(game, moment_at(x)), Rect::new(chart.x + x, chart.y, 1, chart.h));
            // Each light fades into the next over an hour.
            let (now, soon) = (conditions.moment, conditions.moment.after(Moment::HOUR));
            ui.canvas.fill(strip, sky_colour(now.day_part()).mix(sky_colour(soon.day_part()), now.hours().fract()));
            if game.water().tide_range > 0.0 {
                let height = 13 + (conditions.tide * 10.0).round() as i32;
                ui.canvas.fill(Rect { y: chart.bottom() - height, h: height, ..strip }, ui.theme.water.faded(0.55));
            }
            curve.push((strip.x, row(conditions.pressure)));
        }
        for pressure in PRESSURE_RULES {
            let rule = Rect { y: row(pressure), h: 1, ..chart };
            ui.canvas.fill(rule, ui.theme.accent.faded(0.2));
            let figure = Rect { y: rule.y - 9, h: 9, ..rule.pad(3, 0) };
            ui.label(
                figure,
                &ui.words.pressure_figure(pressure),
                Style::FIGURES.colour(ui.theme.accent).outlined().right(),
            );
        }
        for (drop, colour) in [(2, ui.theme.outline.faded(0.5)), (1, ui.theme.trim), (0, ui.theme.accent)] {
            ui.canvas.path(curve.iter().map(|&(x, y)| (x, y + drop)), colour);
        }
        for hour in (0..HOURS).step_by(SPELL as usize) {
            let (middle, spell) = (Moment::at(midnight.day(), hour + SPELL / 2), column(hour, SPELL));
            ui.sprite(&sky_icon(game.climate().weather(middle), middle), Rect { h: 26, ..spell });
            ui.canvas.fill(Rect { w: 1, ..spell }, ui.theme.outline.faded(if hour % 24 == 0 { 1.0 } else { 0.25 }));
        }
        let gone = (game.now().hours() * HOUR_WIDTH as f32) as i32;
        ui.canvas.fill(Rect { w: gone, ..chart }, ui.theme.outline.faded(0.6));
        ui.canvas.outline(chart.inset(-1), ui.theme.outline);

        let (x, y) = curve[self.cursor as usize * HOUR_WIDTH as usize];
        let colour = if focused { ui.theme.text } else { ui.theme.dim };
        ui.canvas.fill(Rect::new(x, chart.y, 1, chart.h), colour);
        ui.canvas.ellipse(Rect::new(x - 3, y - 3, 7, 7), colour);
        ui.arrow(Rect::new(x, chart.y + 2, 1, 1), (0, 1), colour);
        if focused {
            ui.brackets(chart.inset(-1));
        }
    }
}

fn hour_marks(ui: &mut Ui, area: Rect) {
    for hour in (SPELL..HOURS).step_by(SPELL as usize) {
        let mark = Rect::new(area.x + hour as i32 * HOUR_WIDTH - 10, area.y + 1, 21, area.h);
        ui.label(mark, &(hour % 24).to_string(), Style::FIGURES.colour(ui.theme.dim).centre());
    }
}

/// Names the curve, and the tide where there is one.
fn key(ui: &mut Ui, game: PlayerView, mut row: Rect) {
    let tide = (game.water().tide_range > 0.0).then_some(("almanac-tide", 7, ui.theme.water.faded(0.7)));
    for (id, height, colour) in [("almanac-pressure", 2, ui.theme.accent)].into_iter().chain(tide) {
        ui.canvas.fill(row.take_left(18).centred(14, height).shift(-2, 0), colour);
        row.take_left(ui.label(row, &ui.words.get(id), Style::TEXT) + 16);
    }
}

/// The instruments at the chosen hour.
fn readings(ui: &mut Ui, conditions: &Conditions, game: PlayerView, area: Rect) {
    const MOON_NAMES: [&str; 4] = ["new", "waxing", "full", "waning"];
    let (words, moment) = (ui.words, conditions.moment);
    let pressure = words.pressure(conditions.pressure);
    let wind = ["calm", "light", "fresh", "strong"][((conditions.wind.abs() * 4.0) as usize).min(3)];
    let moon = words.of("moon", MOON_NAMES[(conditions.moon * 4.0).round() as usize % 4]);
    let water = match (conditions.frozen, game.water().tide_range > 0.0) {
        (true, _) => words.get("almanac-ice"),
        (_, true) => words.get(if conditions.tide_flow > 0.0 { "tide-flood" } else { "tide-ebb" }),
        _ => words.get("almanac-open-water"),
    };
    let cards = [
        ("icon_clock".to_owned(), words.clock(moment), words.of("daypart", moment.day_part().key())),
        (sky_icon(conditions.weather, moment), words.of("weather", conditions.weather.key()), words.of("wind", wind)),
        ("icon_barometer".to_owned(), pressure, words.of("trend", conditions.trend.key())),
        ("icon_moon".to_owned(), moon, water),
    ];
    for (card, (icon, reading, note)) in area.grid(4, 1, 4).zip(cards) {
        ui.well(card);
        let mut room = card.pad(2, 8);
        ui.sprite(&icon, room.take_left(26));
        ui.label(room.take_top(LINE), &reading, Style::TEXT.colour(ui.theme.accent));
        ui.label(room, &note, ui.dim());
    }
}
