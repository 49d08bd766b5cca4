//! One legend's gate: what is known of it, what holds now, and how far its trail has come.

use base::{DayPart, ItemId, Species};
use canvas::Rect;
use fight::Condition;
use game::legends::{Clause, Legend};
use game::{Command, Game};
use i18n::{Words, say};

use super::super::quarry::way_to_the_hour;
use super::super::{marks, name_of, pin_message, portrait, toggle_pin};
use super::mount;
use crate::input::Action;
use crate::ui::{LINE, Style, Ui};

const SHELF_HEIGHT: i32 = 44;
const LEFT_LEAF: i32 = 262;
const TANK_HEIGHT: i32 = 162;
const ROW_HEIGHT: i32 = 32;
/// The side of a condition's picture.
const ICON: i32 = 24;

pub(super) fn show(ui: &mut Ui, game: &Game, mut body: Rect, footer: Rect, selected: &mut usize) {
    let shelf = body.take_top(SHELF_HEIGHT).grid(game.legends().count().max(1), 1, 2);
    for (index, (area, legend)) in shelf.zip(game.legends()).enumerate() {
        if index == *selected {
            ui.start_focus(area);
        }
        if ui.target(area, &name_of(ui, game, legend.species)).focused {
            *selected = index;
        }
        mount(ui, area, legend.species, legend.trail.is_none(), index == *selected);
        if game.pinned() == Some(legend.species.id) {
            ui.sprite("album_pin", Rect::new(area.right() - 10, area.y + 1, 9, 9));
        }
        if index == *selected {
            ui.brackets(area.inset(1));
        }
    }
    let Some(legend) = game.legends().nth(*selected) else {
        ui.footer(footer, &[]);
        return;
    };
    body.take_top(6);
    likeness(ui, game, body.take_left(LEFT_LEAF), &legend);
    marks::fold(ui, body.take_left(17));
    conditions(ui, game, body, &legend);
    if ui.footer(footer, &[(Action::Alt, pin_message(game, legend.species.id))]).is_some() {
        toggle_pin(ui, game, legend.species.id);
    }
}

fn likeness(ui: &mut Ui, game: &Game, mut area: Rect, legend: &Legend) {
    let (words, species) = (ui.words, legend.species);
    portrait::show(ui, game, area.take_top(TANK_HEIGHT), species);
    area.take_top(3);
    ui.label(area.take_top(LINE + 4), &name_of(ui, game, species), Style::HEADING.colour(ui.theme.accent).centre());
    marks::entry(ui, area.take_top(LINE + 1), "tales-water", &words.of("water", species.water));
    marks::entry(
        ui,
        area.take_top(LINE + 1),
        "tales-odds",
        &say!(words, "tales-one-in", n = legend.gate.odds(legend.trail.is_none())),
    );
    let Some(trail) = legend.trail else {
        let best = game.log().record(species.id).map(|record| words.weight(record.best.weight));
        return marks::entry(ui, area.take_top(LINE + 1), "tales-best", &best.unwrap_or_default());
    };
    let length = legend.gate.trail_length().max(1);
    let count = say!(words, "album-count", found = trail.min(length), total = length);
    marks::entry(ui, area.take_top(LINE + 1), "tales-trail", &count);
    for (strike, pip) in area.take_top(9).pad(0, 1).grid(length as usize, 1, 1).enumerate() {
        ui.rounded(pip, if (strike as u32) < trail { marks::GOLD.mix(ui.theme.accent, 0.4) } else { ui.theme.well });
    }
}

fn conditions(ui: &mut Ui, game: &Game, mut area: Rect, legend: &Legend) {
    let words = ui.words;
    ui.label(area.take_top(LINE + 2), &words.get("tales-conditions"), ui.dim());
    for (index, clause) in game.clauses(game.me(), legend).into_iter().enumerate() {
        let mut row = area.take_top(ROW_HEIGHT).pad(0, 1);
        ui.rounded(row, if clause == Clause::Unknown { ui.theme.well } else { ui.theme.raised });
        row = row.pad(3, 0);
        picture(ui, game, row.take_left(ICON).centred(ICON, ICON), legend.species, clause);
        row.take_left(6);
        match clause {
            Clause::Known { condition, holds } => {
                tick_box(ui, row.take_right(18), holds);
                if let Condition::Band(band) = condition {
                    crate::fishing::stave(ui, row.take_right(128).centred(128, 12), band);
                }
                ui.label(row, &wording(words, legend.species, condition), Style::TEXT);
            }
            Clause::Unknown if index == legend.known => rumour(ui, game, row, legend),
            Clause::Unknown => {}
        }
    }
    if let Some(when) = game.next_good_hour(legend.species.id).filter(|&when| when > game.now()) {
        way_to_the_hour(ui, game, area.take_bottom(20), legend.species, when);
    }
    let note = if legend.trail.is_some() { "tales-trail-about" } else { "tales-caught-about" };
    marks::centred_paragraph(ui, area, &words.get(note));
}

/// The way to buy the next condition. Away from the stall, the game's refusal says where to go.
fn rumour(ui: &mut Ui, game: &Game, mut row: Rect, legend: &Legend) {
    let Some(price) = legend.rumour_price() else { return };
    let (command, text) = (Command::BuyRumour(legend.species.id), ui.words.get("tales-ask"));
    ui.coins(row.take_right(50), price, Style::TEXT);
    let button = row.centred(row.w, 20).take_left(ui.hint_width(Action::Extra, &text) + 4);
    ui.plate(button, false, game.check(game.me(), &command).is_ok());
    if ui.hint(button, Action::Extra, &text) {
        ui.out.send(command);
    }
}

pub(crate) fn tick_box(ui: &mut Ui, area: Rect, ticked: bool) {
    let square = area.centred(13, 13);
    ui.rounded(square, if ticked { ui.theme.good } else { ui.theme.trim });
    ui.canvas.fill(square.inset(1), if ticked { ui.theme.good } else { ui.theme.well });
    if ticked {
        ui.sprite("tales_tick", square);
    }
}

fn picture(ui: &mut Ui, game: &Game, area: Rect, legend: &Species, clause: Clause) {
    ui.rounded(area, crate::ui::Theme::NIGHT.raised);
    let Clause::Known { condition, .. } = clause else {
        ui.label(area, "?", Style::HEADING.colour(crate::ui::Theme::NIGHT.dim).centre());
        return;
    };
    let sprite = match condition {
        Condition::OwnRod => {
            return legend.taste.rods.iter().take(1).for_each(|&rod| ui.icon(area, game.catalogue(), &rod.into()));
        }
        Condition::Lure(_) => return item(ui, game, area, "spoon"),
        Condition::FedSpot => return item(ui, game, area, "groundbait_base"),
        Condition::LiveBait => return item(ui, game, area, "live_bait"),
        Condition::Ice => return item(ui, game, area, "auger"),
        Condition::OwnSpot => "icon_place",
        Condition::CastsOver(_) => "tales_tally",
        Condition::EvenCast => "tales_even",
        Condition::Band(_) => "tales_cadence",
        Condition::Trolling(_) => "tales_boat",
        Condition::RisingTide => "tales_tide",
        Condition::FullMoon => "tales_full_moon",
        Condition::Hours(DayPart::Night) => "icon_moon",
        Condition::Hours(DayPart::Day) => "icon_clear",
        Condition::Hours(DayPart::Dawn | DayPart::Dusk) => "tales_low_sun",
        Condition::Weather(weather) => &format!("icon_{}", weather.key()),
        Condition::Season(season) => &format!("season_{}", season.key()),
    };
    ui.sprite(sprite, area);
}

fn item(ui: &mut Ui, game: &Game, area: Rect, id: &str) {
    ui.icon(area, game.catalogue(), &ItemId::of(id).into());
}

pub(super) fn wording(words: &Words, legend: &Species, condition: Condition) -> String {
    match condition {
        Condition::OwnRod => legend.taste.rods.first().map(|rod| words.of("item", rod)).unwrap_or_default(),
        Condition::OwnSpot => words.of("spot", legend.haunt.stronghold),
        Condition::Lure(class) => words.of("gate-lure", class.key()),
        Condition::CastsOver(casts) => say!(words, "gate-casts", n = casts),
        Condition::EvenCast => words.get("gate-even"),
        Condition::Band(_) => words.get("gate-cadence"),
        Condition::Trolling(pace) => words.of("gate-trolling", pace.key()),
        Condition::FedSpot => words.get("gate-fed"),
        Condition::LiveBait => words.get("gate-live-bait"),
        Condition::Ice => words.get("gate-ice"),
        Condition::RisingTide => words.get("gate-tide"),
        Condition::FullMoon => words.get("gate-full-moon"),
        Condition::Weather(weather) => words.of("weather", weather.key()),
        Condition::Hours(part) => words.of("daypart", part.key()),
        Condition::Season(season) => words.of("season", season.key()),
    }
}

/// On the bank, the pinned legend's conditions as a row of pictures that ends at the right of `area`.
pub(crate) fn ticks(ui: &mut Ui, game: &Game, mut area: Rect) {
    let pinned = game.pinned().and_then(|species| game.legend(species));
    let Some(legend) = pinned.filter(|legend| legend.species.water == game.water().id) else { return };
    let clauses = game.clauses(game.me(), &legend);
    let room = ui.panel(area.take_top(ICON + 12).take_right(clauses.len() as i32 * (ICON + 4) + 8));
    for (cell, &clause) in room.grid(clauses.len(), 1, 0).zip(&clauses) {
        let cell = cell.centred(ICON, ICON);
        picture(ui, game, cell, legend.species, clause);
        match clause {
            Clause::Known { holds: true, .. } => {
                tick_box(ui, Rect::new(cell.right() - 10, cell.bottom() - 10, 13, 13), true)
            }
            Clause::Known { holds: false, .. } => ui.rounded(cell, ui.theme.panel.faded(0.55)),
            Clause::Unknown => {}
        }
    }
}
