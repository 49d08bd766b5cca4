//! The list of what people are waiting for, and all about the one under the focus.

use canvas::Rect;
use content::Mood;
use game::PlayerView;
use game::requests::Stage;
use ui::input::Action;
use ui::{LINE, Scroll, Style};

use crate::common::{CommandWidgets, FISHERMAN, FishermanWidget, ItemWidgets, Request, SLOT, Ui};
use crate::people::{Matter, Wish};
use crate::requests;

const ROW: i32 = 34;
const PICTURE: i32 = 40;
const METER: i32 = 96;

#[derive(Default)]
pub(super) struct Wishes {
    scroll: Scroll,
    selected: usize,
}

impl Wishes {
    pub(super) fn show(&mut self, ui: &mut Ui, game: PlayerView, list: Rect, side: Rect, footer: Rect) {
        let wishes = Wish::all(game);
        for (index, area) in ui.scroll(&mut self.scroll, list, (0, ROW), 3, wishes.len()) {
            if index == self.selected {
                ui.start_focus(area);
            }
            let (wish, title) = (wishes[index], wishes[index].title(ui.words));
            let response = ui.tile(area, &title, true);
            row(ui, game, area.pad(4, 3), wish, &title);
            if response.focused {
                self.selected = index;
            }
            if response.used {
                take_up(ui, game, wish);
            }
        }
        let Some(&wish) = wishes.get(self.selected) else {
            ui.paragraph(list.pad(20, 40), &ui.words.get("journal-no-requests"), ui.dim());
            ui.footer(footer, &[]);
            return;
        };
        detail(ui, game, side, wish);
        ui.footer(footer, offer(game, wish).map(|id| (Action::Confirm, id)).as_slice());
    }
}

fn row(ui: &mut Ui, game: PlayerView, mut area: Rect, wish: Wish, title: &str) {
    requests::picture(ui, game, area.take_left(PICTURE), wish);
    area.take_left(5);
    let (mut upper, words) = (area.take_top(LINE + 1), ui.words);
    if wish.species(game).is_some_and(|species| game.pinned() == Some(species.id)) {
        ui.sprite("album_pin", upper.take_right(12));
    }
    ui.user_label(upper, title, Style::TEXT);
    if wish.stage != Stage::Offered {
        requests::meter(ui, area.take_right(METER), wish);
    }
    let water = wish.person.post.map(|(water, _)| format!(" · {}", words.of("water", water)));
    ui.user_label(area, &(words.of("person", wish.person.id) + &water.unwrap_or_default()), ui.dim());
}

/// The message for what using a wish would do.
fn offer(game: PlayerView, wish: Wish) -> Option<&'static str> {
    let is_with_them = wish.stage != Stage::Asked && !matches!(wish.matter, Matter::Order(_));
    wish.pin(game)
        .map(|_| "request-pin")
        .or(game.place_of(wish.person.id).filter(|_| is_with_them).map(|_| "request-meet"))
}

fn take_up(ui: &mut Ui, game: PlayerView, wish: Wish) {
    if let Some(pin) = wish.pin(game) {
        ui.out.cue(audio::Cue::Stamp);
        ui.out.send(pin);
        ui.out.request(Request::CloseAll);
    } else if let Some((water, place)) = offer(game, wish).and(game.place_of(wish.person.id)) {
        ui.leave_for(game, game::Command::GoTo(water, place));
    }
}

fn detail(ui: &mut Ui, game: PlayerView, area: Rect, wish: Wish) {
    let (words, accent) = (ui.words, Style::TEXT.colour(ui.theme.accent));
    ui.well(area);
    let mut room = area.pad(7, 7);
    let mut head = room.take_top(FISHERMAN.1);
    ui.face(head.take_left(FISHERMAN.0), &wish.person.portrait, Mood::Calm, false);
    head.take_left(7);
    let title = match wish.matter {
        Matter::Order(_) => crate::market::order_reason(words, wish.person),
        _ => wish.title(words),
    };
    let height = ui.paragraph_height(head.w, &title, accent);
    ui.paragraph(head.centred(head.w, height), &title, accent);

    room.take_top(5);
    let step = wish.next_step(words, game);
    ui.paragraph(room.take_top(ui.paragraph_height(room.w, &step, Style::TEXT) + 4), &step, Style::TEXT);
    for clue in requests::clues(words, game, wish) {
        ui.user_label(room.take_top(LINE), &clue, ui.dim());
    }
    let (gifts, coins) = wish.reward();
    if coins.0 > 0 || !gifts.is_empty() {
        let mut row = room.take_bottom(SLOT);
        row.take_left(ui.label(row, &words.get("journal-reward"), ui.dim()) + 6);
        ui.prizes(row, game.catalogue(), gifts, coins);
    }
    if let Some(purpose) = wish.purpose(words, game) {
        ui.user_label(room.take_bottom(LINE + 2), &purpose, accent);
    }
    // Where there is no fish to describe, there is room for what they said.
    if wish.stage != Stage::Offered && wish.species(game).is_none() {
        let said = words.find(&format!("{}.ask", wish.id()), &[]).unwrap_or_default();
        ui.user_paragraph(room, &said, ui.dim());
    }
}
