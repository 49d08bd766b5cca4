//! A legend's tale in words, and the leaf of its page that shows it.

use base::ItemId;
use canvas::Rect;
use fight::Condition;
use game::legends::{TALE_PARTS, TaleLine, TalePart};
use game::{Command, LegendCard, PlayerView};
use i18n::{Localizer, Value, say};
use ui::input::Action;
use ui::{LINE, Style};

use crate::common::{ItemWidgets, Ui};

/// What each part is about.
const TOPICS: [&str; TALE_PARTS] = ["rumour-where", "rumour-gate", "rumour-fight"];
const NUMERAL_WIDTH: i32 = 12;
const GAP: i32 = 5;
const BUTTON_HEIGHT: i32 = 20;

/// One part of a tale, as a paragraph.
pub fn tell(words: &Localizer, part: &TalePart) -> String {
    let sentences = part.lines.iter().map(|&line| sentence(words, line, part.telling));
    sentences.collect::<Vec<_>>().join(" ")
}

/// What a part is about, in lower case. The first is part 0.
pub(crate) fn topic(words: &Localizer, part: usize) -> String {
    words.get(TOPICS[part.min(TALE_PARTS - 1)])
}

fn sentence(words: &Localizer, line: TaleLine, telling: usize) -> String {
    let one_of = |stem: &str, variables: &[(&str, Value)]| {
        let ways = (1..).take_while(|way| words.has(&format!("{stem}-{way}"))).count();
        words.with(&format!("{stem}-{}", telling % ways.max(1) + 1), variables)
    };
    let item = |id: ItemId| Value::from(words.of("item", id).to_lowercase());
    match line {
        TaleLine::Sighting(accessory) => words.of("legend-seen", accessory.key()),
        TaleLine::Name(name) => one_of("legend-name", &[("name", words.species_name(name).into())]),
        TaleLine::Spot(None) => one_of("legend-roams", &[]),
        TaleLine::Spot(Some(spot)) => words
            .find(&format!("legend-spot-{spot}"), &[])
            .unwrap_or_else(|| say!(words, "legend-spot", spot = words.of("spot", spot))),
        TaleLine::AnyTime => one_of("legend-any-time", &[]),
        TaleLine::Bait(bait) => one_of("legend-bait", &[("bait", item(bait))]),
        TaleLine::Rod(None) => words.get("legend-any-rod"),
        TaleLine::Rod(Some(rod)) => one_of("legend-rod", &[("rod", item(rod))]),
        TaleLine::Lore(condition) => lore(words, condition),
        TaleLine::Fight(None) => words.get("legend-fight-unknown"),
        TaleLine::Fight(Some(phases)) => {
            let [first, second, third] = phases.map(|trick| Value::from(words.of("legend-trick", trick.key())));
            one_of("legend-fight", &[("first", first), ("second", second), ("third", third)])
        }
    }
}

fn lore(words: &Localizer, condition: Condition) -> String {
    match condition {
        // These have lines of their own.
        Condition::OwnRod | Condition::OwnSpot => String::new(),
        Condition::Lure(class) => words.of("legend-lure", class.key()),
        Condition::CastsOver(casts) => say!(words, "legend-casts", n = casts),
        Condition::EvenCast => words.get("legend-even"),
        Condition::Band(band) => words.of("legend-band", band.key()),
        Condition::Trolling(pace) => words.of("legend-trolling", pace.key()),
        Condition::FedSpot => words.get("legend-fed"),
        Condition::LiveBait => words.get("legend-live-bait"),
        Condition::Ice => words.get("legend-ice"),
        Condition::RisingTide => words.get("legend-tide"),
        Condition::FullMoon => words.get("legend-full-moon"),
        Condition::Weather(weather) => words.of("legend-weather", weather.key()),
        Condition::Hours(part) => words.of("legend-hours", part.key()),
        Condition::Season(season) => words.of("legend-season", season.key()),
    }
}

/// The parts that have been heard, and after them what the others are about.
pub(super) fn show(ui: &mut Ui, game: PlayerView, mut area: Rect, legend: LegendCard) {
    let heard = legend.tale();
    for part in 0..TALE_PARTS {
        let mut room = area;
        let numeral = Rect { h: LINE, ..room.take_left(NUMERAL_WIDTH) };
        let ink = if part < heard.len() { ui.theme.accent } else { ui.theme.trim };
        ui.label(numeral, &(part + 1).to_string(), Style::HEADING.colour(ink));
        let height = match heard.get(part) {
            Some(part) => ui.paragraph(room, &tell(ui.words, part), Style::TEXT),
            None => untold(ui, game, room, legend, part, part == heard.len()),
        };
        area.take_top(height + GAP);
    }
}

/// Blank lines under a part's topic, with the way to buy it if it `is_next`. Returns their height.
fn untold(ui: &mut Ui, game: PlayerView, area: Rect, legend: LegendCard, part: usize, is_next: bool) -> i32 {
    let mut rest = area;
    ui.label(rest.take_top(LINE + 3), &format!("…{}", topic(ui.words, part)), ui.dim());
    let mut row = rest.take_top(BUTTON_HEIGHT);
    // Away from the stall, the game's refusal says where to go.
    if let Some(price) = legend.rumour_price().filter(|_| is_next) {
        let (command, text) = (Command::BuyRumour(legend.species.id), ui.words.get("tales-ask"));
        let button = row.take_left(ui.hint_width(Action::Extra, &text) + 4);
        ui.plate(button, false, game.check(&command).is_ok());
        if ui.hint(button, Action::Extra, &text) {
            ui.out.send(command);
        }
        row.take_left(8);
        ui.coins(row.take_left(60), price, Style::TEXT);
    }
    for line in [row, rest.take_top(LINE)] {
        ui.canvas.fill(Rect::new(line.x, line.bottom() - 3, line.w, 1), ui.theme.trim.faded(0.35));
    }
    area.h - rest.h + GAP
}
