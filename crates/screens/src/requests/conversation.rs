//! `Conversation`: someone makes a request, or is handed what they asked for and says thank you.

use audio::Cue;
use base::Specimen;
use canvas::Rect;
use content::{Facing, Gesture, Mood, Person, Request, Want};
use game::requests::{RequestCommand, RequestEvent, Stage};
use game::{Event, PlayerView};
use i18n::say;
use scene::{Acting, Mark, Role, Staging};
use ui::input::Action;
use ui::{LINE, Style, Theme};

use crate::common::{ItemWidgets, Outbox, Presence, SLOT, Screen, Ui};
use crate::people::{Line, Speech, Wish, turned_to_the_angler, worded};

const BUTTONS: i32 = 20;
/// The picture of what is wanted, and the width of the count and the reward beside it.
const PICTURE: (i32, i32) = (64, 48);
const REWARD_WIDTH: i32 = 96;
/// Steps from the handing over until the thing has changed hands, and until the thanks begin.
const TAKEN_AT: u32 = 45;
const THANKED_AT: u32 = 85;

pub(super) struct Conversation {
    person: Person,
    request: Request,
    /// It was made in an earlier talk.
    was_asked: bool,
    /// Once it is met: the heaviest fish that was brought, and the steps since.
    met: Option<(Option<Specimen>, u32)>,
    speech: Speech,
}

impl Conversation {
    /// `None` unless `person` has a request to make or to take.
    pub(super) fn begin(person: &Person, game: PlayerView, out: &mut Outbox) -> Option<Self> {
        let open = game.request_with(person.id)?;
        if open.stage == Stage::Offered {
            out.send(RequestCommand::Hear(open.request.id.clone()));
        }
        Some(Self {
            person: person.clone(),
            request: open.request.clone(),
            was_asked: open.stage != Stage::Offered,
            met: None,
            speech: Speech::default(),
        })
    }

    fn ask(&mut self, ui: &mut Ui, game: PlayerView, wish: Wish) {
        let words = ui.words;
        let is_brought = wish.stage == Stage::Ready && self.was_asked && matches!(self.request.wants, Want::Fish(_));
        let greeting = words.find(&format!("request-brought-{}", self.person.id), &[]).filter(|_| is_brought);
        let text = greeting.unwrap_or_else(|| words.get(&format!("{}.ask", wish.id())));
        let (terms, clues) = (wish.terms(words, game), super::clues(words, game, wish).join("\n"));
        let width = Speech::FOOT_WIDTH - PICTURE.0 - REWARD_WIDTH - 20;
        let heights = [&terms, &clues].map(|text| ui.paragraph_height(width, text, Style::TEXT));
        let rows = (heights[0] + heights[1]).max(PICTURE.1) + 8;
        let line = Line { person: &self.person, mood: Mood::Calm, text: &text };
        let (_, mut foot) = self.speech.show(ui, game, line, rows + BUTTONS + 8);
        let buttons = foot.take_bottom(BUTTONS);
        let well = foot.pad(0, 4);
        ui.well(well);
        let mut room = well.pad(4, 4);
        super::picture(ui, game, room.take_left(PICTURE.0), wish);
        let mut side = room.take_right(REWARD_WIDTH);
        super::meter(ui, side.take_top(LINE), wish);
        self.reward(ui, game, side.take_bottom(SLOT));
        let mut room = room.centred(width, heights[0] + heights[1]);
        ui.paragraph(room.take_top(heights[0]), &terms, Style::TEXT.colour(ui.theme.accent));
        ui.paragraph(room, &clues, Style::TEXT);
        self.answer(ui, game, buttons, wish);
    }

    fn answer(&self, ui: &mut Ui, game: PlayerView, row: Rect, wish: Wish) {
        let pin = wish.pin(game);
        let first = match (wish.stage, self.request.wants) {
            (Stage::Ready, Want::Legend(_)) => "request-tell",
            (Stage::Ready, _) => "request-hand-over",
            _ if pin.is_some() => "request-pin",
            _ => "request-agree",
        };
        for (area, id) in row.grid(3, 1, 4).zip([first, "talk-more", "talk-bye"]) {
            if !ui.button(area, &ui.words.get(id)) {
                continue;
            }
            if id == first && wish.stage == Stage::Ready {
                ui.out.send(RequestCommand::HandOver(self.request.id.clone()));
                continue;
            }
            ui.out.close();
            if id == "talk-more" {
                crate::people::talk(game, ui.out);
            } else if let Some(pin) = pin.filter(|_| id == first) {
                ui.out.cue(Cue::Stamp);
                ui.out.send(pin);
            }
        }
    }

    fn reward(&self, ui: &mut Ui, game: PlayerView, area: Rect) {
        ui.prizes(area, game.catalogue(), self.request.gifts.clone(), self.request.coins);
    }

    /// Afterwards they go straight on to whatever else they have to ask.
    fn thank(&mut self, ui: &mut Ui, game: PlayerView, fish: Option<Specimen>) {
        let words = ui.words;
        let text = worded(words, game, &format!("request-{}.thanks", self.request.id), fish);
        let line = Line { person: &self.person, mood: Mood::Glad, text: &text };
        let (_, mut foot) = self.speech.show(ui, game, line, SLOT + 4);
        let mut row = foot.take_bottom(SLOT);
        let goes_on = ui.button(row.take_right(120).centred(120, BUTTONS), &words.get("request-welcome"));
        self.reward(ui, game, row.take_left(REWARD_WIDTH));
        let names: Vec<_> = self.request.gifts.keys().map(|&gift| ui.item_name(gift)).collect();
        ui.user_label(row, &say!(words, "request-gift", gift = names.join(", ")), Style::TEXT);
        if goes_on && self.speech.hurry() {
            let is_at_leisure = game.scene_due().is_none() && game.scene_with(self.person.id).is_none();
            match is_at_leisure.then(|| Self::begin(&self.person, game, ui.out)).flatten() {
                Some(next) => *self = next,
                None => ui.out.close(),
            }
            ui.restart_focus();
        }
    }
}

impl Screen for Conversation {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let theme = std::mem::replace(&mut ui.theme, Theme::PAPER);
        match (self.met, game.open_request(&self.request.id).and_then(|open| Wish::of_a_request(open, game))) {
            (Some((fish, THANKED_AT..)), _) => self.thank(ui, game, fish),
            (Some(_), _) => {}
            (None, Some(wish)) => self.ask(ui, game, wish),
            (None, None) => ui.out.close(),
        }
        if ui.input.pressed(Action::Back) {
            ui.out.close();
        }
        ui.theme = theme;
    }

    fn hear(&mut self, event: &Event, _: PlayerView, out: &mut Outbox) {
        if let Event::Request(RequestEvent::Met { id, fish }) = event
            && *id == self.request.id
        {
            (self.met, self.speech) = (Some((fish.first().copied(), 0)), Speech::default());
            out.cue(Cue::PutDown);
        }
    }

    fn tick(&mut self, game: PlayerView, out: &mut Outbox) {
        let Some(mut them) = turned_to_the_angler(&self.person, self.speech.is_talking(), game) else { return };
        let Some((fish, age)) = &mut self.met else {
            out.staging = Staging { marks: vec![them], ..Staging::default() };
            return;
        };
        *age = age.saturating_add(1);
        let x = game.angler().position().x;
        let facing = if them.x < x { Facing::Left } else { Facing::Right };
        let mut me = Mark { role: Role::Angler(game.me()), x, acting: Acting::new(Gesture::Stand, facing) };
        let holder = if *age < TAKEN_AT { &mut me.acting } else { &mut them.acting };
        (holder.gesture, holder.holds) = (Gesture::Offer, Some(super::token(self.request.wants)));
        if *age == TAKEN_AT {
            out.cue(Cue::Treasure);
        }
        let fish = fish.map(|fish| (fish, x.midpoint(them.x)));
        out.staging = Staging { marks: vec![me, them], fish, ..Staging::default() };
    }

    fn presence(&self) -> Presence {
        Presence::Card
    }
}
