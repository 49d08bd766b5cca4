//! The bank: the screen that the game is played on.

pub(crate) mod fixtures;
mod hands;
mod latch;
mod status;
mod tackle;

use game::fishing::FishingEvent;
use game::{Event, Game};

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
}

impl Screen for Play {
    fn show(&mut self, ui: &mut Ui, game: &Game) {
        status::show(ui, game);
        self.hud.show(ui, game);
        tackle::show(ui, game);
        fixtures::show(ui, game);
        let mut column = ui.bounds.pad(COLUMN.0, COLUMN.1);
        self.goal.show(ui, game, &mut column, self.teller.is_telling(game));
        if ui.drawing() {
            crate::album::legends::ticks(ui, game, column);
        }
        self.pin.show(ui, game, column);
        self.teller.show(ui, game);
        match status::toolbar(ui) {
            Some(Action::Bag) => ui.out.open(Bag),
            Some(_) => ui.out.open(Pause),
            None if ui.input.pressed(Action::Album) => ui.out.open(Album::new(game)),
            None if ui.input.pressed(Action::Map) => ui.out.open(crate::outdoors::Travel),
            None if ui.input.pressed(Action::Journal) => ui.out.open(crate::journal::Journal::new(game)),
            None if ui.input.interrupted || ui.input.pressed(Action::Back) => ui.out.open(Pause),
            None => {}
        }
        // Last, so that a click on anything above is not a cast.
        if !ui.drawing() {
            ui.out.controls = self.hands.read(ui, game);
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
        self.goal.tick();
        self.teller.tick(game, out);
        out.cues.extend(scenery::thunderclap(game.conditions()).map(|pan| (audio::Cue::Thunder, pan)));
        self.pin.tick(game);
        if let Some(card) = CatchCard::of(game) {
            out.open(card);
        }
        // Here rather than on the event, so that the catch card has closed first.
        if std::mem::take(&mut self.kept_a_fish) && game.gear(game.me()).keepnet().overflows() {
            out.open(crate::gear::Net::default());
        }
    }

    fn presence(&self) -> Presence {
        Presence::Live
    }
}
