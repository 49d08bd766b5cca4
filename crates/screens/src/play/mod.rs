//! The bank: the screen that the game is played on.

mod company;
pub(crate) mod fixtures;
mod hands;
mod latch;
mod status;
mod tackle;
mod yard;

use game::fishing::FishingEvent;
use game::{AnglerId, Event, Game};

pub(crate) use status::sky_icon;

use crate::album::{Album, CatchCard};
use crate::bag::Bag;
use crate::career::{GoalCard, Teller};
use crate::fishing::Hud;
use crate::input::Action;
use crate::lore::Pin;
use crate::screen::{Outbox, Presence, Screen};
use crate::shell::Pause;
use crate::ui::Ui;

/// The margins of the cards at the right, which start under the spot's name.
const COLUMN: (i32, i32) = (5, 58);

#[derive(Default)]
pub(crate) struct Play {
    hands: hands::Hands,
    hud: Hud,
    kept_a_fish: bool,
    pin: Pin,
    goal: GoalCard,
    teller: Teller,
    errand: yard::Errand,
}

impl Play {
    /// The goal and the pinned fish. In company they are shown once, and make way for the guest's water window.
    fn cards(&mut self, ui: &mut Ui, game: &Game) {
        let mut column = ui.bounds.pad(COLUMN.0, if ui.is_shared() { COLUMN.0 } else { COLUMN.1 });
        let guest_is_free = game.friend_of(AnglerId::FIRST).is_none_or(|guest| game.angler(guest).is_free());
        let has_room = game.me() == AnglerId::FIRST && guest_is_free;
        if has_room {
            self.goal.show(ui, game, &mut column, self.teller.is_telling(game));
        }
        if ui.drawing() && !ui.is_shared() {
            crate::album::legends::ticks(ui, game, column);
        } else if ui.drawing() && !game.angler(game.me()).is_free() {
            crate::album::legends::ticks(ui, game, crate::fishing::under_the_window(ui));
        }
        if has_room {
            self.pin.show(ui, game, column);
        }
    }
}

impl Screen for Play {
    fn show(&mut self, ui: &mut Ui, game: &Game) {
        status::show(ui, game);
        let mut strip = status::strip(ui);
        let used = status::toolbar(ui, game, &mut strip);
        if !game.at_home() || game.pond().is_dug() {
            tackle::show(ui, game, &mut strip);
        }
        status::belly(ui, game, strip);
        company::show(ui, game);
        self.hud.show(ui, game);
        // Whoever comes home stands at the gate, and a press meant for the fisherman must not send them back.
        if !(game.at_home() && game.gate_at_hand(game.me()).is_some() && self.teller.is_telling(game)) {
            fixtures::show(ui, game);
        }
        self.cards(ui, game);
        self.teller.show(ui, game);
        match used {
            Some(Action::Bag) => ui.out.open(Bag::default()),
            Some(_) => ui.out.open(Pause),
            None if ui.input.pressed(Action::Album) => ui.out.open(Album::new(game)),
            None if ui.input.pressed(Action::Map) => ui.out.open(crate::outdoors::Travel),
            None if ui.input.pressed(Action::Journal) => ui.out.open(crate::journal::Journal::new(game)),
            None if ui.input.interrupted || ui.input.pressed(Action::Back) => ui.out.open(Pause),
            None => {}
        }
        if self.errand.offer(ui, game) {
            self.hands = hands::Hands::default();
        }
        // Last, so that a click on anything above is not a cast.
        if !ui.drawing() {
            ui.out.controls = self.hands.read(ui, game);
            if let Some(fixture) = self.hands.arrival(game) {
                fixtures::visit(game, fixture, ui.out);
            }
            self.errand.run(game, ui.out);
        }
    }

    fn hear(&mut self, event: &Event, game: &Game, out: &mut Outbox) {
        self.hud.hear(event, game, out);
        self.goal.hear(event, game);
        self.teller.hear(event, game);
        self.kept_a_fish |= matches!(event, Event::Fishing(FishingEvent::Kept(_)));
    }

    fn tick(&mut self, game: &Game, out: &mut Outbox) {
        self.hud.tick(game, out);
        if game.me() == AnglerId::FIRST {
            self.goal.tick();
            self.teller.tick(game, out);
            out.cues.extend(scenery::thunderclap(game.conditions()).map(|pan| (audio::Cue::Thunder, pan)));
            self.pin.tick(game);
        }
        if let Some(card) = CatchCard::of(game) {
            out.open(card);
        }
        // Here rather than on the event, so that the catch card has closed first.
        let may_ask = !game.friend_is_fighting(game.me());
        if may_ask && std::mem::take(&mut self.kept_a_fish) && game.gear(game.me()).keepnet().overflows() {
            out.open(crate::gear::Net::default());
        }
    }

    fn presence(&self) -> Presence {
        Presence::Live
    }
}
