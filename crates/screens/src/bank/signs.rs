//! `Signs`: the bank stands still, and its gauges and buttons are explained one by one. A pad or a finger cannot point.

use audio::Cue;
use game::PlayerView;
use ui::input::Action;

use super::{status, tackle};
use crate::common::{Presence, Screen, Ui};

const HINTS: [(Action, &str); 3] =
    [(Action::Left, "signs-previous"), (Action::Confirm, "signs-next"), (Action::Back, "hint-back")];
const HEIGHT: i32 = 28;

#[derive(Default)]
pub(super) struct Signs {
    turn: i32,
}

impl Screen for Signs {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let width: i32 = HINTS.iter().map(|&(action, id)| ui.hint_width(action, &ui.words.get(id)) + 7).sum();
        let room = ui.panel(ui.bounds.centred(width, HEIGHT).shift(0, -HEIGHT / 2));
        let used = ui.hints(room, &HINTS);
        if used == Some(Action::Back) {
            ui.out.close();
        }
        let onward =
            used == Some(Action::Confirm) || ui.input.pressed(Action::Right) || ui.input.pressed(Action::Explain);
        let step = i32::from(onward) - i32::from(used == Some(Action::Left));
        if step != 0 {
            self.turn += step;
            ui.out.cue(Cue::MenuMove);
        }
        // They are only drawn, so none of their buttons acts.
        if ui.drawing() {
            let mut strip = status::strip(ui);
            status::show(ui, game);
            status::toolbar(ui, game, &mut strip);
            tackle::show(ui, game, &mut strip, None);
            status::belly(ui, game, &mut strip);
            ui.explain_in_turn(self.turn);
        }
    }

    fn presence(&self) -> Presence {
        Presence::Card
    }
}
