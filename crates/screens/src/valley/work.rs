//! A water's work, at its landing: a picture of it finished, a word from its local, and what it takes.

use audio::Cue;
use base::{Coins, Repair, STEPS_PER_SECOND, WorkState};
use canvas::Rect;
use content::{Mood, Work};
use game::requests::Stage;
use game::works::{WorkCommand, WorkEvent};
use game::{Event, PlayerView};
use i18n::{Localizer, say};
use scenery::WorkPreview;
use ui::input::Action;
use ui::{LINE, Style};

use crate::common::{CommandWidgets, FISHERMAN, FishermanWidget, ItemWidgets, Outbox, Presence, Screen, Toast, Ui};
use crate::people::Wish;

const SIZE: (i32, i32) = (612, 306);
const OFFER_HEIGHT: i32 = 24;
const GAP: i32 = 4;
const SIGN: i32 = 20;

#[derive(Default)]
pub(crate) struct WorkPage {
    /// Made when it is drawn, and again when it has something else to show.
    preview: Option<WorkPreview>,
}

impl Screen for WorkPage {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let (words, Some(work)) = (ui.words, game.work_at_hand()) else { return ui.out.close() };
        let (state, page) = (game.work_state(work.id), ui.dialog(&words.of("work", work.id), SIZE.0, SIZE.1));
        ui.purse(page.header, game);
        let mut side = page.body;
        let mut left = side.take_left(WorkPreview::SIZE.0);
        side.take_left(2 * GAP);
        let (mut shown, mut line) = (state.at(Repair::Done), format!("work-{}.{}", work.id, state.repair.key()));
        if let Some(stage) = work.stage_after(state.repair) {
            let verb = words.of("work-fund", state.repair.key());
            offer(ui, game, side.take_bottom(OFFER_HEIGHT), &verb, Some(stage.price), WorkCommand::Fund);
            favour(ui, game, &mut side, work, &stage.request);
        }
        if state.repair == Repair::Broken {
            let text = say!(words, "work-then-to-finish", coins = work.finish.price.0);
            ui.label(side.take_bottom(LINE + GAP), &text, ui.dim().centre());
        }
        let offers = side.take_bottom(if state.is_done() { 2 * OFFER_HEIGHT + GAP } else { 0 }).grid(1, 2, GAP);
        for (area, &(trimming, price)) in offers.zip(&work.trimmings).filter(|_| state.is_done()) {
            let (name, price) = (words.of("trimming", trimming.key()), Some(price).filter(|_| !state.has(trimming)));
            if offer(ui, game, area, &name, price, WorkCommand::Trim(trimming)) && price.is_some() {
                (shown, line) = (shown.with(trimming), format!("work-{}.{}", work.id, trimming.key()));
            }
        }
        side.take_bottom(GAP);
        stages(ui, side.take_bottom(LINE + 10), state);
        if state.repair == Repair::Broken {
            let total = say!(words, "work-total", coins = work.begin.price.0 + work.finish.price.0);
            ui.label(side.take_bottom(LINE + GAP), &total, ui.dim().centre());
        }
        word_from_the_local(ui, game, side, work, &words.get(&line));
        self.picture(ui, game, left.take_top(WorkPreview::SIZE.1), shown);
        left.take_top(GAP);
        let id = if state.is_done() { "work-spot-open" } else { "work-spot-to-come" };
        ui.paragraph(left, &say!(words, id, spot = words.of("spot", work.pool.spot)), ui.dim());
        ui.footer(page.footer, &[(Action::Confirm, "hint-choose")]);
    }

    fn presence(&self) -> Presence {
        Presence::Card
    }
}

impl WorkPage {
    fn picture(&mut self, ui: &mut Ui, game: PlayerView, area: Rect, state: WorkState) {
        if !ui.drawing() {
            return;
        }
        self.preview.take_if(|preview| !preview.shows(state));
        let preview = self.preview.get_or_insert_with(|| WorkPreview::new(game.water(), state, game.conditions()));
        let picture = preview.paint(game.conditions(), ui.beat() as f32 / STEPS_PER_SECOND as f32);
        ui.canvas.blit(&picture, area.x, area.y);
        ui.canvas.outline(area, ui.theme.outline);
    }
}

/// A button with a price, or with a tick once there is none. True while it has the focus.
fn offer(ui: &mut Ui, game: PlayerView, area: Rect, name: &str, price: Option<Coins>, command: WorkCommand) -> bool {
    let is_allowed = game.check(&command.into()).is_ok();
    let response = ui.tile(area, name, is_allowed);
    let mut room = area.pad(6, 0).shift(0, -1);
    match price {
        Some(price) => {
            let colour = if price <= game.gear().coins() { ui.theme.accent } else { ui.theme.bad };
            ui.coins(room.take_right(50), price, Style::TEXT.colour(colour));
        }
        None => ui.sprite("icon_tick", room.take_right(50)),
    }
    ui.label(room, name, if is_allowed || price.is_none() { Style::TEXT } else { ui.dim() });
    if response.used {
        ui.leave_for(game, command);
    }
    response.focused
}

/// At the bottom of `room`: the request that the next stage takes, and how it stands. A sandbox has none.
fn favour(ui: &mut Ui, game: PlayerView, room: &mut Rect, work: &Work, id: &str) {
    let (words, name) = (ui.words, ui.words.of("person", work.person));
    let wish = game.open_request(id).and_then(|open| Wish::of_a_request(open, game));
    let (sign, text) = match (wish, game.request_awaited_by(work)) {
        (Some(wish), _) if wish.stage == Stage::Asked => {
            (wish.sign(), say!(words, "work-waits-for", name = name, terms = wish.terms(words, game)))
        }
        (Some(wish), _) => (wish.sign(), wish.next_step(words, game)),
        (None, Some(request)) => {
            let mut waters = game.content().waters_of(request).into_iter().flatten();
            let text = match waters.find(|&water| game.check_open(water).is_err()) {
                Some(water) if game.log().species_found() >= request.album as usize => {
                    say!(words, "work-waits-way", name = name, water = words.of("water", water))
                }
                _ => say!(words, "work-waits-album", name = name, count = request.album),
            };
            ("icon_lock", text)
        }
        (None, None) if game.is_request_done(id) => ("icon_tick", say!(words, "work-waits-coins", name = name)),
        (None, None) => return,
    };
    room.take_bottom(GAP);
    let height = ui.paragraph_height(room.w - SIGN - 2 * GAP, &text, Style::TEXT).max(LINE);
    let well = room.take_bottom(height + 2 * GAP);
    ui.well(well);
    let mut row = well.pad(GAP, GAP);
    ui.sprite(sign, row.take_left(SIGN).shift(-2, 0));
    ui.paragraph(row, &text, Style::TEXT);
}

/// The three states of repair, with the present one picked out.
fn stages(ui: &mut Ui, area: Rect, state: WorkState) {
    for (mut cell, repair) in area.grid(Repair::ALL.len(), 1, 2).zip(Repair::ALL) {
        let style = if repair == state.repair { Style::TEXT } else { ui.dim() };
        ui.label(cell.take_top(LINE), &ui.words.of("work-repair", repair.key()), style.centre());
        ui.bar(cell.take_top(6), f32::from(repair <= state.repair), ui.theme.good);
    }
}

fn word_from_the_local(ui: &mut Ui, game: PlayerView, mut area: Rect, work: &Work, text: &str) {
    let Some(person) = game.content().people.person(work.person) else { return };
    let mood = match game.work_state(work.id).repair {
        Repair::Broken => Mood::Sad,
        Repair::UnderWay => Mood::Calm,
        Repair::Done => Mood::Glad,
    };
    ui.face(area.take_left(FISHERMAN.0).take_top(FISHERMAN.1), &person.portrait, mood, false);
    area.take_left(6);
    ui.label(area.take_top(LINE + 2), &ui.words.of("person", person.id), Style::TEXT.colour(ui.theme.accent));
    ui.paragraph(area, text, ui.reading(text, area.w, area.h));
}

pub(crate) fn announce(event: &Event, game: PlayerView, words: &Localizer, out: &mut Outbox) {
    let Event::Work(event) = *event else { return };
    let (cue, text) = match (event, game.work()) {
        (WorkEvent::Advanced(_, Repair::Done), Some(work)) => {
            (Cue::Trophy, say!(words, "work-news-spot", spot = words.of("spot", work.pool.spot)))
        }
        (WorkEvent::Advanced(work, _), _) => {
            (Cue::Craft, say!(words, "work-news-begun", work = words.of("work", work)))
        }
        (WorkEvent::Trimmed(_, trimming), _) => (Cue::Treasure, words.of("trimming", trimming.key())),
    };
    out.cue(cue);
    out.toast(Toast::new("icon_place", text));
}
