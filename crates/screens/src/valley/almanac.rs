//! The forecast: the coming dawn, day, dusk and night as pictures to rest until, and the days that can be slept to.

use base::{DayPart, Moment, Weather};
use canvas::{Colour, Rect, grain, hex, noise, shade};
use game::{Command, PlayerView};
use i18n::say;
use ui::input::Action;
use ui::{LINE, Style};
use world::{Conditions, Trend};

use super::weather_chart::WeatherChart;
use crate::common::{CommandWidgets, Screen, Ui, sky_icon};

const SEASON_COLOURS: [Colour; 4] = [hex(0x8fd07a), hex(0xf5d56a), hex(0xe8823a), hex(0xbcd4e8)];
const WAKING_HOUR: u32 = 6;
/// From overhead to the horizon, for each part of the day.
const SKIES: [[Colour; 4]; DayPart::ALL.len()] = [
    [hex(0x6a64a8), hex(0xa07cb4), hex(0xe8a0a4), hex(0xffd8a0)],
    [hex(0x3f7cc0), hex(0x5c9cd4), hex(0x8cc4e4), hex(0xc8e8ec)],
    [hex(0x403870), hex(0x844880), hex(0xd86c5c), hex(0xf8b058)],
    [hex(0x10142e), hex(0x181f44), hex(0x222c5a), hex(0x364474)],
];
const CLOUD: Colour = hex(0x6c748c);
const HILL: Colour = hex(0x1c3038);

pub(crate) struct Almanac {
    /// The sleeper wakes in the room that it was opened from.
    in_bed: bool,
    /// Sleep leaves the water and may skip a season, so out of bed it takes a second press.
    to_confirm: Option<Moment>,
}

pub(super) fn forecast(game: PlayerView, moment: Moment) -> Conditions {
    game.climate().at(game.water(), moment)
}

pub(super) fn pass_the_time(ui: &mut Ui, game: PlayerView, command: Command, in_bed: bool) {
    if in_bed {
        ui.out.send(command);
        ui.out.close();
    } else {
        ui.leave_for(game, command);
    }
}

impl Screen for Almanac {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let (words, now) = (ui.words, game.conditions());
        let page = ui.page(&words.get("bag-almanac"));
        ui.label(page.header, &words.of("water", game.water().id), ui.dim().right());
        let mut body = page.body.pad(16, 0);
        let (weather, feeding) = (words.of("weather", now.weather.key()), words.of("barometer", now.trend.key()));
        let mut sentence = say!(words, "almanac-now", weather = weather, feeding = feeding);
        if let Some(then) = next_change(game) {
            let (weather, time) = (words.of("weather", then.weather.key()).to_lowercase(), words.clock(then.moment));
            sentence = format!("{sentence} {}", say!(words, "almanac-change", weather = weather, time = time));
        }
        let (room, style) = (body.take_top(40), Style::HEADING.centre());
        ui.paragraph(room.centred(room.w, ui.paragraph_height(room.w, &sentence, style)), &sentence, style);

        let calendar = body.take_bottom(58);
        let mut verb = "almanac-sleep";
        for (cell, start) in body.pad(0, 5).grid(DayPart::ALL.len(), 1, 8).zip(coming_parts(game.now())) {
            let response = ui.tile(cell, &words.of("daypart", start.day_part().key()), true);
            if ui.drawing() {
                outlook(ui, cell.inset(3), &forecast(game, start));
            }
            verb = if response.focused { "almanac-rest" } else { verb };
            if response.used {
                pass_the_time(ui, game, Command::Rest(start), self.in_bed);
            }
        }
        if let Some(morning) = self.year(ui, game, calendar) {
            pass_the_time(ui, game, Command::Sleep(morning), self.in_bed);
        }
        if ui.footer(page.footer, &[(Action::Extra, "album-details"), (Action::Confirm, verb)]) == Some(Action::Extra) {
            ui.out.open(WeatherChart::new(game, self.in_bed));
        }
    }
}

impl Almanac {
    pub(crate) const OUTDOORS: Self = Self { in_bed: false, to_confirm: None };
    pub(crate) const IN_BED: Self = Self { in_bed: true, to_confirm: None };

    /// The coming days by season, each to be slept to at home. Returns the morning that was chosen.
    fn year(&mut self, ui: &mut Ui, game: PlayerView, mut area: Rect) -> Option<Moment> {
        let (words, asked, mut chosen) = (ui.words, self.to_confirm.take(), None);
        let caption = area.take_top(LINE + 4);
        for (cell, day) in area.grid(Moment::DAYS_PER_YEAR as usize, 1, 3).zip(game.now().day() + 1..) {
            let morning = Moment::at(day, WAKING_HOUR);
            let (season, response) = (morning.season(), ui.tile(cell, &words.date(morning), true));
            let sure = asked == Some(morning);
            if response.used && (sure || self.in_bed) {
                chosen = Some(morning);
            } else if response.used || sure && response.focused {
                self.to_confirm = Some(morning);
            }
            let mut room = cell.inset(1);
            ui.canvas.fill(room.take_top(4), SEASON_COLOURS[season.index()]);
            ui.label(room.take_top(18), &morning.day_of_season().to_string(), Style::HEADING.centre());
            ui.label(room.take_top(LINE), &words.of("season", season.key()), ui.dim().centre());
        }
        match self.to_confirm {
            Some(_) => ui.label(caption, &words.get("almanac-sure"), Style::TEXT.colour(ui.theme.accent)),
            None => ui.label(caption, &words.get("almanac-year"), ui.dim()),
        };
        chosen
    }
}

/// A change of weather that comes before the first of the pictures.
fn next_change(game: PlayerView) -> Option<Conditions> {
    let (now, first) = (game.now(), coming_parts(game.now()).next()?);
    let hours = (now.hour() + 1..).map(|hour| Moment::at(now.day(), hour)).take_while(|&hour| hour < first);
    hours.map(|hour| forecast(game, hour)).find(|then| then.weather != game.conditions().weather)
}

/// The moments at which the parts of the day next begin, the soonest first.
fn coming_parts(now: Moment) -> impl Iterator<Item = Moment> {
    let hours = (now.hour() + 1..).filter(|&hour| DayPart::at(hour) != DayPart::at(hour - 1));
    hours.take(DayPart::ALL.len()).map(move |hour| Moment::at(now.day(), hour))
}

/// A view of the water under that sky, and beneath it the hour, the weather and how the fish will feed.
fn outlook(ui: &mut Ui, mut area: Rect, conditions: &Conditions) {
    let (words, moment) = (ui.words, conditions.moment);
    let mut caption = area.take_bottom(2 * LINE + 22).pad(3, 1);
    view(ui, area, conditions);
    let title = caption.take_top(19);
    ui.label(title, &words.of("daypart", moment.day_part().key()), Style::HEADING.colour(ui.theme.accent));
    ui.label(title, &words.clock(moment), Style::TEXT.right());
    ui.label(caption.take_top(LINE), &words.of("weather", conditions.weather.key()), Style::TEXT);
    let colour = if conditions.trend == Trend::Falling { ui.theme.good } else { ui.theme.dim };
    ui.label(caption, &words.get(&format!("barometer-{}.short", conditions.trend.key())), Style::TEXT.colour(colour));
}

fn view(ui: &mut Ui, area: Rect, conditions: &Conditions) {
    let (part, weather) = (conditions.moment.day_part(), conditions.weather);
    let overcast = if weather == Weather::Clear { 0.0 } else { 0.5 };
    let sky = SKIES[part.index()].map(|colour| colour.mix(CLOUD.mix(SKIES[part.index()][0], 0.4), overcast));
    let (horizon, fall) = (area.h * 7 / 10, ui.beat() as i32);
    ui.canvas.recolour(area, |x, y, _| {
        let (across, down) = (x - area.x, y - area.y);
        // The water mirrors the sky and the hills, a ripple to a row.
        let (ripple, height) = if down < horizon { (0, horizon - down) } else { (down * 7 % 5, 2 * (down - horizon)) };
        let ridge = |length: f32, seed| noise((x + ripple) as f32 / length, 0.0, seed);
        let land = match height as f32 {
            height if height < 3.0 + 9.0 * ridge(9.0, 2) => HILL.mix(sky[0], 0.2),
            height if height < 6.0 + 24.0 * ridge(46.0, 1) => HILL.mix(sky[1], 0.55),
            height => shade(&sky, 1.0 - height / horizon as f32, x, y),
        };
        let speck = match weather {
            Weather::Rain | Weather::Thunder => grain(across + down / 3, (down - 2 * fall).div_euclid(5), 3) < 0.03,
            Weather::Snow => grain(across, down - fall / 4, 3) < 0.012,
            Weather::Clear => part == DayPart::Night && height > 32 && grain(across, down, 4) < 0.005,
            Weather::Fog => return land.mix(sky[3], 0.55 * noise(across as f32 / 40.0, down as f32 / 7.0, 5)),
        };
        land.mix(sky[0], if down < horizon { 0.0 } else { 0.3 }).mix(Colour::WHITE, if speck { 0.45 } else { 0.0 })
    });
    let sign = ui.art.sprites.get(&sky_icon(weather, conditions.moment)).enlarged(2);
    let is_low = weather == Weather::Clear && matches!(part, DayPart::Dawn | DayPart::Dusk);
    ui.canvas.blit_centred(&sign, Rect { h: horizon - 20, ..area }.shift(0, if is_low { 12 } else { -4 }));
    ui.canvas.outline(area, ui.theme.outline);
}
