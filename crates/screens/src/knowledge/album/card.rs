//! A species' card: the keeper's page for it, the player's catches, and behind Details all that has been learned.

use audio::Cue;
use base::{Species, SpeciesId};
use bite::Fact;
use canvas::Rect;
use game::career::Record;
use game::{PlayerView, SpeciesCard};
use i18n::say;
use ui::input::Action;
use ui::{LINE, Style, Theme};

use super::{Quarry, book, charts, facts, marks, name_of, pin_message, preview, summary, toggle_pin, tricks};
use crate::common::{FishWidgets, Request, Screen, Ui, description, fish_art};

const LEFT_LEAF: i32 = 292;
/// The drawing's height over the keeper's note, and over the meters of a fish that is still hunted.
const DRAWING_HEIGHT: (i32, i32) = (222, 190);
const HISTORY_HEIGHT: i32 = marks::SCALE_HEIGHT + 4 * LINE + 4;

pub(super) struct Card {
    species: SpeciesId,
    /// The facts and charts stand in place of the description.
    details: bool,
}

impl Card {
    pub(super) fn new(species: SpeciesId) -> Self {
        Self { species, details: false }
    }

    /// Previous and Next leaf through the page.
    fn leaf(&mut self, ui: &mut Ui, game: PlayerView, area: Rect, species: SpeciesCard) {
        let page = super::neighbours(game, species);
        let at = page.iter().position(|other| other.id == species.id).unwrap_or(0);
        let count = say!(ui.words, "album-count", found = at + 1, total = page.len());
        let sideways = i32::from(ui.input.repeated(Action::Right)) - i32::from(ui.input.repeated(Action::Left));
        if sideways != 0 {
            ui.out.cue(Cue::MenuPage);
        }
        let turn = marks::pager(ui, area, &count, "album") + sideways;
        self.species =
            page.get((at as i32 + turn).rem_euclid(page.len().max(1) as i32) as usize).map_or(species.id, |it| it.id);
    }
}

impl Screen for Card {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        ui.theme = Theme::PAPER;
        let Some(species) = game.card(self.species) else { return ui.out.close() };
        let page = ui.page(&super::title_of(ui, game, species));
        let mut header = page.header;
        self.leaf(ui, game, header.take_right(132), species);
        marks::tier_and_habit(ui, header, species, species.is_caught());
        if ui.drawing() {
            paint(ui, game, page.body, species, self.details);
        }
        let hints = [
            (Action::Down, if self.details { "album-description" } else { "album-details" }),
            (Action::Confirm, "album-plan"),
            (Action::Alt, pin_message(game, species.id)),
            (Action::Extra, "album-save"),
        ];
        match ui.footer(page.footer, &hints) {
            Some(Action::Down) => {
                self.details = !self.details;
                ui.out.cue(Cue::MenuPage);
            }
            Some(Action::Confirm) => ui.out.open(Quarry::new(species.id)),
            Some(Action::Alt) => toggle_pin(ui, game, species.id),
            Some(_) => save(ui, game, page.body, species, self.details),
            None => {}
        }
    }
}

fn save(ui: &mut Ui, game: PlayerView, body: Rect, species: SpeciesCard, details: bool) {
    let picture = ui.picture(body.w + 16, body.h + 34, |ui| {
        ui.canvas.fill(ui.bounds, ui.theme.outline);
        let mut room = ui.panel(ui.bounds).inset(2);
        let mut title = room.take_top(22).shift(0, -2);
        ui.user_label(title.take_left(LEFT_LEAF), &name_of(ui, species), Style::HEADING.colour(ui.theme.accent));
        marks::tier_and_habit(ui, title, species, species.is_caught());
        paint(ui, game, room, species, details);
    });
    ui.out.request(Request::SavePicture("fish".to_owned(), picture));
}

fn paint(ui: &mut Ui, game: PlayerView, mut right: Rect, species: SpeciesCard, details: bool) {
    book::paper(ui, right, fish_art(species).seed);
    let mut left = right.take_left(LEFT_LEAF);
    marks::fold(ui, right.take_left(17).pad(0, -6));
    let is_a_riddle = !species.is_caught() && !details;
    let caught = species.revealed().zip(game.log().record(species.id));
    let height = if caught.is_some() { DRAWING_HEIGHT.0 } else { DRAWING_HEIGHT.1 };
    let mut drawing = left.take_top(if is_a_riddle { left.h } else { height });
    if caught.is_none() {
        tricks::write(ui, game, &mut drawing, species);
    }
    let (picture, style) = book::drawing(ui, game, drawing, species);
    for trick in species.look().marks.iter().filter(|_| caught.is_none() || details) {
        tricks::ring(ui, picture, fish_art(species), style, trick);
    }
    morphs(ui, game, drawing.inset(4), species);
    left.take_top(2);
    if is_a_riddle {
        return summary::show(ui, game, right.pad(14, 0), species);
    }
    let Some((revealed, record)) = caught else {
        preview::hunt(ui, game, left.pad(0, 4), species);
        return facts_and_charts(ui, game, right, species);
    };
    if let Some(description) = species.description() {
        book::note(ui, left.pad(6, 0), &ui.words.get(&description.note));
    }
    if details {
        return facts_and_charts(ui, game, right, species);
    }
    history(ui, right.take_bottom(HISTORY_HEIGHT), revealed, record);
    right.take_bottom(10);
    for fact in [Fact::Haunt, Fact::Bait] {
        facts::show_one(ui, game, right.take_bottom(33), species, fact);
    }
    right.take_bottom(3);
    tricks::write(ui, game, &mut right, species);
    about(ui, right, species);
}

/// In the larger face, unless a pack has too much to say for that.
fn about(ui: &mut Ui, area: Rect, species: SpeciesCard) {
    let text = description(ui.words, species).unwrap_or_default();
    let height = ui.paragraph_height(area.w, &text, Style::HEADING);
    if height <= area.h {
        ui.paragraph(area.centred(area.w, height), &text, Style::HEADING);
    } else {
        ui.user_paragraph(area, &text, Style::TEXT);
    }
}

fn facts_and_charts(ui: &mut Ui, game: PlayerView, mut right: Rect, species: SpeciesCard) {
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
fn morphs(ui: &mut Ui, game: PlayerView, mut tank: Rect, species: SpeciesCard) {
    let mut row = tank.take_bottom(30);
    for morph in game.log().morphs(species.id) {
        let plate = row.take_left(46).pad(1, 0);
        ui.rounded(plate, ui.theme.outline);
        ui.rounded(plate.inset(1), ui.theme.raised);
        let fish = fishart::Fish { morph: Some(morph), ..fish_art(species) };
        ui.canvas.blit_centred(&ui.art.fish.get(fish, fishart::Style::new(38)), plate);
        ui.morph_gem(Rect::new(plate.x - 2, plate.y - 3, 9, 8), morph);
    }
}

fn history(ui: &mut Ui, mut area: Rect, species: &Species, record: &Record) {
    let words = ui.words;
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
