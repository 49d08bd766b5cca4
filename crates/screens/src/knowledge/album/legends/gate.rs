//! One legend's page: what is known of its gate, what holds now, and how far its trail has come.

use base::{DayPart, ItemId, SpotId};
use canvas::Rect;
use fight::Condition;
use game::legends::Clause;
use game::{LegendCard, PlayerView};
use i18n::{Localizer, say};
use ui::input::Action;
use ui::{LINE, Style};

use super::super::{Quarry, book, marks, name_of, pin_message, toggle_pin};
use super::{mount, tale};
use crate::common::{ItemWidgets, Ui};

const SHELF_HEIGHT: i32 = 44;
const LEFT_LEAF: i32 = 290;
const DRAWING: (i32, i32) = (108, 78);
const ROW_HEIGHT: i32 = 26;
/// The side of a condition's picture.
const ICON: i32 = 24;

pub(super) fn show(ui: &mut Ui, game: PlayerView, mut body: Rect, footer: Rect, selected: &mut usize) {
    let shelf = body.take_top(SHELF_HEIGHT).grid(game.legend_cards().count().max(1), 1, 2);
    for (index, (area, legend)) in shelf.zip(game.legend_cards()).enumerate() {
        if index == *selected {
            ui.start_focus(area);
        }
        if ui.target(area, &name_of(ui, legend.species)).focused {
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
    let Some(legend) = game.legend_cards().nth(*selected) else {
        ui.footer(footer, &[]);
        return;
    };
    body.take_top(4);
    let mut left = body.take_left(LEFT_LEAF);
    marks::fold(ui, body.take_left(15));
    likeness(ui, game, left.take_top(DRAWING.1), legend);
    conditions(ui, game, left, legend);
    tale::show(ui, game, body, legend);
    if ui.footer(footer, &[(Action::Alt, pin_message(game, legend.species.id))]).is_some() {
        toggle_pin(ui, game, legend.species.id);
    }
}

fn likeness(ui: &mut Ui, game: PlayerView, mut area: Rect, legend: LegendCard) {
    let (words, species) = (ui.words, legend.species);
    book::drawing(ui, game, area.take_left(DRAWING.0), species);
    area.take_left(6);
    let name = legend.name().map_or_else(|| name_of(ui, species), |name| words.species_name(name));
    ui.user_label(area.take_top(LINE + 8), &name, Style::HEADING.colour(ui.theme.accent));
    marks::entry(ui, area.take_top(LINE + 1), "tales-water", &words.of("water", species.water));
    marks::entry(ui, area.take_top(LINE + 1), "tales-odds", &say!(words, "tales-one-in", n = legend.one_in()));
    let Some(trail) = legend.trail else {
        let best = game.log().record(species.id).map(|record| words.weight(record.best.weight));
        return marks::entry(ui, area.take_top(LINE + 1), "tales-best", &best.unwrap_or_default());
    };
    let length = legend.trail_length().max(1);
    let count = say!(words, "album-count", found = trail.min(length), total = length);
    marks::entry(ui, area.take_top(LINE + 1), "tales-trail", &count);
    for (strike, pip) in area.take_top(9).pad(0, 1).grid(length as usize, 1, 1).enumerate() {
        ui.rounded(pip, if (strike as u32) < trail { marks::GOLD.mix(ui.theme.accent, 0.4) } else { ui.theme.well });
    }
}

fn conditions(ui: &mut Ui, game: PlayerView, mut area: Rect, legend: LegendCard) {
    let words = ui.words;
    ui.label(area.take_top(LINE + 2), &words.get("tales-conditions"), ui.dim());
    for clause in legend.clauses() {
        let mut row = Rect { h: ICON + 1, ..area.take_top(ROW_HEIGHT) };
        ui.rounded(row, if clause == Clause::Unknown { ui.theme.well } else { ui.theme.raised });
        picture(ui, game, row.take_left(ICON).centred(ICON, ICON), legend, clause);
        row.take_left(6);
        if let Clause::Known { condition, holds } = clause {
            tick_box(ui, row.take_right(20), holds);
            if let Condition::Band(band) = condition {
                crate::fishing::stave(ui, row.take_right(128).centred(128, 12), band);
            }
            ui.label(row, &wording(words, condition, legend.own_rod(), legend.own_spot()), Style::TEXT);
        }
    }
    if legend.parts_heard() > 0 && ui.button(area.take_bottom(20), &words.get("album-plan")) {
        ui.out.open(Quarry::new(legend.species.id));
    }
    let note = words.get(if legend.trail.is_some() { "tales-trail-about" } else { "tales-caught-about" });
    if ui.paragraph_height(area.w, &note, Style::TEXT) <= area.h {
        marks::centred_paragraph(ui, area, &note);
    }
}

/// Each condition that has been heard of on a line of its own, ticked while it holds.
pub(crate) fn conditions_heard(ui: &mut Ui, mut area: Rect, legend: LegendCard) {
    for clause in legend.clauses() {
        let mut row = area.take_top(LINE + 2);
        let Clause::Known { condition, holds } = clause else {
            ui.label(row.take_left(13), "?", ui.dim().centre());
            continue;
        };
        tick_box(ui, row.take_left(13), holds);
        row.take_left(4);
        if let Condition::Band(band) = condition {
            crate::fishing::stave(ui, row.take_left(128).centred(128, 12), band);
        } else {
            ui.user_label(row, &wording(ui.words, condition, legend.own_rod(), legend.own_spot()), Style::TEXT);
        }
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

fn picture(ui: &mut Ui, game: PlayerView, area: Rect, legend: LegendCard, clause: Clause) {
    ui.rounded(area, ui::Theme::NIGHT.raised);
    let Clause::Known { condition, .. } = clause else {
        ui.label(area, "?", Style::HEADING.colour(ui::Theme::NIGHT.dim).centre());
        return;
    };
    let sprite = match condition {
        Condition::OwnRod => {
            return legend.own_rod().into_iter().for_each(|rod| ui.icon(area, game.catalogue(), &rod.into()));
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

fn item(ui: &mut Ui, game: PlayerView, area: Rect, id: &str) {
    ui.icon(area, game.catalogue(), &ItemId::of(id).into());
}

/// One condition of a legend's gate, in the player's words.
pub fn wording(words: &Localizer, condition: Condition, own_rod: Option<ItemId>, own_spot: Option<SpotId>) -> String {
    match condition {
        Condition::OwnRod => own_rod.map(|rod| words.of("item", rod)).unwrap_or_default(),
        Condition::OwnSpot => own_spot.map(|spot| words.of("spot", spot)).unwrap_or_default(),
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
pub(crate) fn ticks(ui: &mut Ui, game: PlayerView, mut area: Rect) {
    let pinned = game.pinned().and_then(|species| game.legend_card(species));
    let Some(legend) = pinned.filter(|legend| legend.species.water == game.water().id) else { return };
    let clauses = legend.clauses();
    let room = ui.panel(area.take_top(ICON + 12).take_right(clauses.len() as i32 * (ICON + 4) + 8));
    for (cell, &clause) in room.grid(clauses.len(), 1, 0).zip(&clauses) {
        let cell = cell.centred(ICON, ICON);
        picture(ui, game, cell, legend, clause);
        match clause {
            Clause::Known { holds: true, .. } => {
                tick_box(ui, Rect::new(cell.right() - 10, cell.bottom() - 10, 13, 13), true)
            }
            Clause::Known { holds: false, .. } => ui.rounded(cell, ui.theme.panel.faded(0.55)),
            Clause::Unknown => {}
        }
    }
}
