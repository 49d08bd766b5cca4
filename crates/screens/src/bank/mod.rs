//! The bank: the screen that the game is played on.

mod bag;
mod chord;
mod company;
mod errand;
pub(crate) mod fixtures;
mod hands;
mod latch;
pub mod news;
mod petals;
mod pockets;
mod ring;
mod rucksack;
mod signs;
mod status;
mod tackle;
mod yard;

use canvas::Rect;
use game::fishing::{FishingCommand, FishingEvent};
use game::{AnglerId, Event, PlayerView};
use ui::input::Action;

use crate::bank::bag::Bag;
use crate::bank::pockets::Pocket;
use crate::bedtime::Bedtime;
use crate::career::GoalCard;
use crate::common::{Outbox, Presence, Screen, Ui};
use crate::fishing::Hud;
use crate::fishing::tips::{self, Hint, Tip};
use crate::knowledge::Pin;
use crate::knowledge::album::CatchCard;
use crate::lighthouse::Tour;
use crate::matches::MatchHud;
use crate::people::Prompter;
use crate::shell::Pause;

/// The margins of the cards at the right, which start under the spot's name.
const COLUMN: (i32, i32) = (5, 58);

#[derive(Default)]
pub struct Bank {
    hands: hands::Hands,
    hud: Hud,
    kept_a_fish: bool,
    /// Steps since the angler last walked.
    stood: u32,
    /// A press has asked for the catch card, while the fish is still being held up.
    wants_the_card: bool,
    pin: Pin,
    goal: GoalCard,
    standings: MatchHud,
    prompter: Prompter,
    errand: errand::Errand,
    sandbox: crate::valley::sandbox::Memory,
    bedtime: Bedtime,
    tour: Tour,
}

impl Bank {
    /// The buttons in the corner. Returns the action of the one that was used.
    fn toolbar(&self, ui: &mut Ui, game: PlayerView, strip: &mut Rect) -> Option<Action> {
        if Hud::has_the_toolbars_row(ui, game) {
            return [Action::Pause, Action::Bag].into_iter().find(|&action| ui.input.pressed(action));
        }
        let used = status::toolbar(ui, game, strip);
        if !game.at_home() || game.pond().is_dug() {
            tackle::show(ui, game, strip, self.pin.mark_ahead(game));
        }
        status::belly(ui, game, strip);
        used
    }

    /// True while bedtime has the screen. A cast, or the button of any menu, ends it and is heard as usual.
    fn sleep_on(&mut self, ui: &mut Ui, game: PlayerView) -> bool {
        use Action::{Album, Alt, Bag, Extra, Journal, Map, Pause, ReelA, ReelB};
        let is_pressed = |action| ui.input.pressed(action) && !ui.input.pressed(Action::Click);
        if ui.input.interrupted
            || [ReelA, ReelB, Alt, Extra, Bag, Album, Map, Journal, Pause].into_iter().any(is_pressed)
        {
            self.bedtime.end();
        }
        self.bedtime.look_in_at_home(ui, game);
        self.bedtime.show(ui, game)
    }

    /// The goal and the pinned fish, or a match's standings. In company they are shown once, and make way for
    /// the guest's water window.
    fn cards(&mut self, ui: &mut Ui, game: PlayerView) {
        let mut column = ui.bounds.pad(COLUMN.0, if ui.is_shared() { COLUMN.0 } else { COLUMN.1 });
        let guest_is_free = game.of(AnglerId::FIRST).friend().is_none_or(|guest| game.of(guest).is_free());
        let has_room = game.me() == AnglerId::FIRST && guest_is_free && game.current_match().is_none();
        self.standings.show(ui, game, &mut column);
        if has_room {
            self.goal.show(ui, game, &mut column);
        }
        if ui.drawing() && !ui.is_shared() {
            crate::knowledge::album::legends::ticks(ui, game, column);
        } else if ui.drawing() && !game.is_free() {
            crate::knowledge::album::legends::ticks(ui, game, crate::fishing::under_the_window(ui));
        }
        if has_room {
            self.pin.show(ui, game, column);
        }
    }
}

/// The cast's button with a rod that has lost its rig. A press just after the loss was still meant for the reel.
fn asks_to_cast_a_bare_rod(ui: &Ui, game: PlayerView) -> bool {
    let is_meant = ui.input.pressed(Action::ReelA) && !ui.input.pressed(Action::Click) && game.fishing().steps > 90;
    is_meant && tips::hint(game) == Some(Hint::Tip(Tip::Assemble))
}

impl Screen for Bank {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        if game.visitor().is_some() {
            return self.tour.show(ui, game);
        } else if self.sleep_on(ui, game) {
            return;
        }
        self.pin.ring(ui, game);
        if game.me() == AnglerId::FIRST {
            status::show(ui, game);
        }
        let mut strip = status::strip(ui);
        let used = self.toolbar(ui, game, &mut strip);
        self.cards(ui, game);
        company::show(ui, game);
        self.hud.show(ui, game, crate::fishing::sought_lurker(game).or(self.pin.mark_ahead(game)), strip);
        fixtures::show(ui, game, self.pin.mark_ahead(game).is_some(), self.stood);
        self.pin.offer(ui, game);
        self.pin.point(ui, game);
        self.standings.show_calls(ui, game);
        self.prompter.announce(ui, game);
        match used {
            Some(Action::Bag) => ui.out.open(Bag(self.sandbox.clone())),
            Some(_) => ui.out.open(Pause),
            None if asks_to_cast_a_bare_rod(ui, game) => ui.out.open(crate::gear::tackle_pocket()),
            None if ui.input.pressed(Action::Album) => Pocket::Album.open(game, ui.out),
            None if ui.input.pressed(Action::Map) => Pocket::Map.open(game, ui.out),
            None if ui.input.pressed(Action::Journal) => Pocket::Journal.open(game, ui.out),
            None if ui.input.interrupted || ui.input.pressed(Action::Back) => ui.out.open(Pause),
            None => {}
        }
        if self.errand.offer(ui, game) {
            self.hands = hands::Hands::default();
        }
        // Last, so that a click on anything above is not a cast.
        if !ui.drawing() {
            self.wants_the_card = CatchCard::is_asked_for(ui, game);
            if !self.wants_the_card && CatchCard::of(game, false).is_some_and(|card| card.can_be_spared(game)) {
                ui.out.send(FishingCommand::Release);
            }
            ui.out.controls = self.hands.read(ui, game);
            if let Some(fixture) = self.hands.arrival(game) {
                fixtures::visit(game, fixture, ui.out);
            }
            self.errand.run(game, ui.out);
        }
    }

    fn hear(&mut self, event: &Event, game: PlayerView, out: &mut Outbox) {
        self.hud.hear(event, game, out);
        self.goal.hear(event, game);
        self.standings.hear(event, game, out);
        self.bedtime.hear(event);
        self.kept_a_fish |= matches!(event, Event::Fishing(FishingEvent::Kept(_)));
    }

    fn tick(&mut self, game: PlayerView, out: &mut Outbox) {
        let is_up = |it: PlayerView| !it.is_free() || it.angler().speed() > 1.0 || it.visitor().is_some();
        if game.angler_ids().any(|who| is_up(game.of(who))) {
            self.bedtime.end();
        }
        self.stood = if game.angler().speed() > 1.0 { 0 } else { self.stood.saturating_add(1) };
        self.bedtime.tick(game, out);
        self.tour.tick(game, out);
        self.hud.tick(game, out);
        if game.me() == AnglerId::FIRST {
            self.goal.tick();
            self.standings.tick(game, out);
            if !self.bedtime.is_on() {
                self.prompter.tick(game, out);
            }
            out.cues.extend(scenery::thunderclap(game.conditions()).map(|pan| (audio::Cue::Thunder, pan)));
        }
        self.pin.tick(game, out);
        let card = CatchCard::of(game, self.wants_the_card);
        if let Some(card) = card.filter(|card| self.wants_the_card || !card.can_be_spared(game)) {
            out.open(card);
        }
        // Here rather than on the event, so that the catch card has closed first.
        let may_ask = !game.friend_is_fighting();
        if may_ask && std::mem::take(&mut self.kept_a_fish) && game.gear().keepnet().overflows() {
            out.open(crate::gear::Net::default());
        }
    }

    fn wait_behind(&mut self) {
        self.bedtime.end();
    }

    fn presence(&self) -> Presence {
        Presence::Live
    }
}
