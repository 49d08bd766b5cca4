//! A species' whole card: all that the player has caught and learned of it.

use audio::Cue;
use base::{Species, SpeciesId};
use canvas::Rect;
use game::{Game, Record};
use i18n::say;

use super::{Quarry, charts, facts, marks, name_of, page_of, pin_message, portrait, preview, toggle_pin};
use crate::input::Action;
use crate::screen::{Request, Screen};
use crate::ui::{LINE, Style, Theme, Ui};

const LEFT_LEAF: i32 = 292;
const TANK_HEIGHT: i32 = 172;

pub(super) struct Card {
    species: SpeciesId,
}

impl Card {
    pub(super) fn new(species: SpeciesId) -> Self {
        Self { species }
    }

    /// Previous and Next leaf through the page.
    fn leaf(&mut self, ui: &mut Ui, game: &Game, mut area: Rect, species: &Species) {
        let page =
            super::added::neighbours(game, species.id).map_or_else(|| page_of(game, species.water), Vec::from_iter);
        let at = page.iter().position(|other| other.id == species.id).unwrap_or(0);
        let ends = [(Action::Previous, area.take_left(36), -1), (Action::Next, area.take_right(36), 1)];
        for (action, mut button, turn) in ends {
            let whole = button;
            ui.plate(whole, ui.hovered(whole), true);
            ui.arrow(if turn < 0 { button.take_left(13) } else { button.take_right(13) }, (turn, 0), ui.theme.text);
            ui.prompt(button.centred(ui.prompt_width(action), button.h), action);
            let sideways = ui.input.repeated(if turn < 0 { Action::Left } else { Action::Right });
            if ui.shortcut(whole, &ui.words.of("album", action.key()), action) || sideways {
                self.species = page[(at as i32 + turn).rem_euclid(page.len() as i32) as usize].id;
                ui.out.cue(Cue::MenuPage);
            }
        }
        ui.label(area, &say!(ui.words, "album-count", found = at + 1, total = page.len()), ui.dim().centre());
    }
}

impl Screen for Card {
    fn show(&mut self, ui: &mut Ui, game: &Game) {
        ui.theme = Theme::PAPER;
        let Some(species) = game.species(self.species) else { return ui.out.close() };
        let page = ui.page(&name_of(ui, game, species));
        let mut header = page.header;
        self.leaf(ui, game, header.take_right(132), species);
        marks::tier_and_habit(ui, header, species, game.log().has(species.id));
        if ui.drawing() {
            paint(ui, game, page.body, species);
        }
        let hints = [
            (Action::Confirm, "album-plan"),
            (Action::Alt, pin_message(game, species.id)),
            (Action::Extra, "album-save"),
        ];
        match ui.footer(page.footer, &hints) {
            Some(Action::Confirm) => ui.out.open(Quarry::new(species.id)),
            Some(Action::Alt) => toggle_pin(ui, game, species.id),
            Some(_) => save(ui, game, page.body, species),
            None => {}
        }
    }
}

fn save(ui: &mut Ui, game: &Game, body: Rect, species: &Species) {
    let picture = ui.picture(body.w + 16, body.h + 34, |ui| {
        ui.canvas.fill(ui.bounds, ui.theme.outline);
        let mut room = ui.panel(ui.bounds).inset(2);
        let mut title = room.take_top(22).shift(0, -2);
        ui.label(title.take_left(LEFT_LEAF), &name_of(ui, game, species), Style::HEADING.colour(ui.theme.accent));
        marks::tier_and_habit(ui, title, species, game.log().has(species.id));
        paint(ui, game, room, species);
    });
    ui.out.request(Request::SavePicture("fish".to_owned(), picture));
}

fn paint(ui: &mut Ui, game: &Game, mut right: Rect, species: &Species) {
    let mut left = right.take_left(LEFT_LEAF);
    marks::fold(ui, right.take_left(17).pad(0, -6));
    let tank = left.take_top(TANK_HEIGHT);
    portrait::show(ui, game, tank, species);
    morphs(ui, game, tank.inset(4), species);
    left.take_top(2);
    match game.log().record(species.id) {
        Some(record) => history(ui, left, species, record),
        None => preview::hunt(ui, game, left.pad(0, 4), species),
    }
    let mut year = right.take_bottom(58);
    charts::by_season(ui, game, year.take_left(124), species);
    year.take_left(14);
    charts::by_weather(ui, game, year, species);
    right.take_bottom(3);
    charts::by_hour(ui, game, right.take_bottom(54), species);
    right.take_bottom(3);
    facts::show(ui, game, right, species);
}

/// A small picture of each rare colouring that has been found, along the foot of the portrait.
fn morphs(ui: &mut Ui, game: &Game, mut tank: Rect, species: &Species) {
    let mut row = tank.take_bottom(30);
    for morph in game.log().morphs(species.id) {
        let plate = row.take_left(46).pad(1, 0);
        ui.rounded(plate, ui.theme.outline);
        ui.rounded(plate.inset(1), ui.theme.raised);
        let fish = fishart::Fish { morph: Some(morph), ..species.into() };
        ui.canvas.blit_centred(&ui.art.fish.get(fish, fishart::Style::new(38)), plate);
        ui.morph_gem(Rect::new(plate.x - 2, plate.y - 3, 9, 8), morph);
    }
}

fn history(ui: &mut Ui, mut area: Rect, species: &Species, record: &Record) {
    let words = ui.words;
    marks::centred_paragraph(ui, area.take_top(3 * LINE), &words.species_about(species));
    preview::best(ui, &mut area, species, record);
    let mut row = area.take_top(LINE);
    marks::entry(ui, row.take_left(110), "album-caught", &record.count.to_string());
    row.take_left(14);
    marks::entry(ui, row, "album-trophy-from", &words.weight(species.size.trophy_from()));
    marks::entry(ui, area.take_top(LINE + 2), "album-first", &words.of("spot", record.first_at));
    let moment = record.first_when;
    let when =
        say!(words, "album-first-when", date = words.date(moment), time = words.clock(moment), year = moment.year());
    ui.label(area.take_top(LINE), &when, ui.dim().right());
}
