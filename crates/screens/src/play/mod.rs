//! The bank: the screen that the game is played on.

mod hands;
mod status;

use game::Game;

pub(crate) use status::sky_icon;

use crate::bag::Bag;
use crate::input::Action;
use crate::screen::{Presence, Screen};
use crate::shell::Pause;
use crate::ui::Ui;

#[derive(Default)]
pub(crate) struct Play {
    hands: hands::Hands,
}

impl Screen for Play {
    fn show(&mut self, ui: &mut Ui, game: &Game) {
        status::show(ui, game);
        match status::toolbar(ui) {
            Some(Action::Bag) => ui.out.open(Bag),
            Some(_) => ui.out.open(Pause),
            None if ui.input.pressed(Action::Album) => ui.out.open(crate::album::Album::new(game)),
            None if ui.input.interrupted || ui.input.pressed(Action::Back) => ui.out.open(Pause),
            None => {}
        }
        // Last, so that a click on anything above is not a cast.
        if !ui.drawing() {
            ui.out.controls = self.hands.read(ui, game);
        }
    }

    fn presence(&self) -> Presence {
        Presence::Live
    }
}
