//! The cards of the ending: a look back over the player's own fish, and the credits.

use base::{STEPS_PER_SECOND, WaterId};
use canvas::Rect;
use content::{Mood, Step};
use game::PlayerView;
use game::career::Record;
use i18n::say;
use ui::{LINE, Style, Theme};

use crate::common::{FISHERMAN, FishermanWidget, Ui, fish_art, species_name};

/// Steps for which one fish is shown, and one page of the credits.
const FISH_STEPS: u32 = 4 * STEPS_PER_SECOND;
const PAGE_STEPS: u32 = 6 * STEPS_PER_SECOND;
const PAGES: u32 = 3;
/// Pixels from the middle of the frame to the right of the lighthouse, and to the right edge of the smallest frame.
const BESIDE_THE_LIGHTHOUSE: (i32, i32) = (-20, 310);

/// The rarest fish that has been caught of a water's own, and of those the heaviest.
pub(super) fn finest(game: PlayerView<'_>, water: WaterId) -> Option<&Record> {
    let caught = game.local_cards(water).filter_map(|species| Some((species.tier, game.log().record(species.id)?)));
    caught.max_by_key(|&(tier, record)| (tier, record.best.weight)).map(|(_, record)| record)
}

/// The first fish of all, and then the finest of each water.
fn looking_back(game: PlayerView<'_>) -> Vec<(Option<WaterId>, &Record)> {
    let known = game.log().records().filter(|&(species, _)| game.card(species).is_some());
    let first = known.map(|(_, record)| (None, record)).min_by_key(|(_, record)| record.first_when);
    let waters = game.content().built_in().waters.iter();
    first.into_iter().chain(waters.filter_map(|water| Some((Some(water.id), finest(game, water.id)?)))).collect()
}

fn card_steps(step: &Step) -> u32 {
    if *step == Step::LookBack { FISH_STEPS } else { PAGE_STEPS }
}

/// How long `step` lasts if it is left alone.
pub(super) fn steps(step: &Step, game: PlayerView) -> u32 {
    card_steps(step) * if *step == Step::LookBack { looking_back(game).len() as u32 } else { PAGES }
}

/// The age at which the card after the one of this `age` begins.
pub(super) fn next_card(step: &Step, age: u32) -> u32 {
    (age + 1).next_multiple_of(card_steps(step))
}

pub(super) fn show(ui: &mut Ui, game: PlayerView, step: &Step, age: u32) {
    let theme = std::mem::replace(&mut ui.theme, Theme::PAPER);
    match (step, age / card_steps(step)) {
        (Step::LookBack, nth) => {
            if let Some(&(water, record)) = looking_back(game).get(nth as usize) {
                fish(ui, game, water, record);
            }
        }
        (_, 0) => cast(ui, game),
        (_, 1) => totals(ui, game),
        _ => {
            let mut room = page(ui, 300, 76, &ui.words.get("credits-thanks"));
            ui.paragraph(room.take_bottom(2 * LINE + 4), &ui.words.get("credits-after"), Style::TEXT.centre());
        }
    }
    ui.theme = theme;
}

/// A sheet under a heading, which stands clear of the people on the bank, and if it can of the lighthouse.
fn page(ui: &mut Ui, width: i32, height: i32, heading: &str) -> Rect {
    let (left, right) = BESIDE_THE_LIGHTHOUSE;
    let aside = if width <= right - left { left.midpoint(right) } else { 0 };
    let mut room = ui.panel(ui.bounds.centred(width, height).shift(aside, -45)).pad(4, 2);
    ui.label(room.take_top(20), heading, Style::HEADING.colour(ui.theme.accent).centre());
    room
}

fn fish(ui: &mut Ui, game: PlayerView, water: Option<WaterId>, record: &Record) {
    let (words, fish) = (ui.words, record.best);
    let heading = water.map_or_else(|| words.get("look-back-first"), |water| words.of("water", water));
    let mut room = page(ui, 300, 214, &heading);
    let remark = water.map_or_else(|| words.get("look-back-note-first"), |water| words.of("look-back-note", water));
    let note = room.take_bottom(ui.paragraph_height(room.w, &remark, Style::HANDWRITING) + 2);
    ui.paragraph(note, &remark, Style::HANDWRITING.centre());
    let (spot, date) = (words.of("spot", record.first_at), words.date(record.first_when));
    ui.label(room.take_bottom(LINE), &say!(words, "look-back-met", spot = spot, date = date), ui.dim().centre());
    let best = say!(words, "look-back-best", weight = words.weight(fish.weight), count = record.count);
    ui.label(room.take_bottom(LINE), &best, ui.dim().centre());
    ui.user_label(room.take_bottom(LINE + 4), &species_name(words, game, fish.species), Style::TEXT.centre());
    if let Some(species) = game.card(fish.species).filter(|_| ui.drawing()) {
        let style = fishart::Style { pose: fishart::Pose::idle(ui.beat().into()), ..fishart::Style::new(160) };
        ui.canvas.blit_centred(&ui.art.fish.get(fish_art(species).with(fish.genes), style), room);
    }
}

fn cast(ui: &mut Ui, game: PlayerView) {
    let everyone = &game.content().people.everyone;
    let room = page(ui, 520, 216, &ui.words.get("credits-cast"));
    for (mut cell, person) in room.grid(everyone.len().div_ceil(2), 2, 2).zip(everyone) {
        ui.face(cell.take_top(FISHERMAN.1 + 2), &person.portrait, Mood::Glad, false);
        ui.label(cell.take_top(LINE), &ui.words.of("person", person.id), Style::TEXT.centre());
        ui.label(cell.take_top(LINE), &ui.words.get(&format!("person-{}.trade", person.id)), ui.dim().centre());
    }
}

fn totals(ui: &mut Ui, game: PlayerView) {
    let (words, log) = (ui.words, game.log());
    let mut room = page(ui, 300, 214, &words.get("credits-you"));
    let likeness = room.take_top(102);
    if ui.drawing() {
        ui.canvas.blit_centred(&ui.backdrop.scene().likeness(game).enlarged(2), likeness);
    }
    ui.user_label(room.take_top(20), ui.profile.unwrap_or_default(), Style::HEADING.centre());
    let counts = [
        ("deed-catch", log.fish_caught()),
        ("goal-album", log.species_found() as u32),
        ("deed-lose", game.tally(content::Deed::Lose)),
        ("credits-days", game.now().day() + 1),
    ];
    for (id, count) in counts {
        let row = room.take_top(LINE + 1).pad(40, 0);
        ui.label(row, &words.get(id), ui.dim());
        ui.label(row, &count.to_string(), Style::TEXT.right());
    }
}
