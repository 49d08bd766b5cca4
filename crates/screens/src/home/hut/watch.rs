//! A tank on the whole screen, with no widgets.

use audio::Cue;
use canvas::Rect;
use game::PlayerView;
use game::home::hut::{Stand, Tank};
use ui::input::Action;

use crate::common::{Outbox, Presence, Screen, Ui};

/// Steps for which the hints show after the last input.
const HINTS_STAY: u32 = 200;
const STEPS_BETWEEN_BUBBLES: u32 = 410;

pub(super) struct Watch {
    stand: Stand,
    /// Steps since the last input.
    calm: u32,
}

impl Watch {
    pub(super) fn new(stand: Stand) -> Self {
        Self { stand, calm: 0 }
    }
}

pub(super) fn fill_the_frame(ui: &mut Ui, game: PlayerView, tank: &Tank) {
    if ui.drawing() {
        super::aquascape(ui, game).paint(ui.canvas, ui.bounds, tank);
    }
}

impl Screen for Watch {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let Some(tank) = game.hut().tank(self.stand) else { return ui.out.close() };
        fill_the_frame(ui, game, tank);
        if ui.input.pointer_moved || ui.input.went_down.is_some() {
            self.calm = 0;
        }
        if ui.drawing() && self.calm > HINTS_STAY {
            return;
        }
        let others = Stand::ALL.into_iter().cycle().skip(self.stand.index() + 1).take(Stand::ALL.len() - 1);
        let next = { others }.find(|&stand| game.hut().tank(stand).is_some());
        let hints = [(Action::Next, "hut-next-tank")];
        let hints = &hints[..usize::from(next.is_some())];
        let widths = hints.iter().chain(&[(Action::Back, "hint-back")]);
        let width: i32 = widths.map(|&(action, id)| ui.hint_width(action, &ui.words.get(id)) + 4).sum();
        let bar = ui.panel(Rect::new(ui.bounds.right() - width - 13, ui.bounds.bottom() - 30, width + 8, 25));
        if let (Some(_), Some(next)) = (ui.footer(bar, hints), next) {
            self.stand = next;
            ui.out.cue(Cue::MenuPage);
        }
        if ui.input.pressed(Action::Back) {
            ui.out.close();
        }
    }

    fn presence(&self) -> Presence {
        Presence::Indoors
    }

    fn tick(&mut self, _game: PlayerView, out: &mut Outbox) {
        self.calm += 1;
        if self.calm.is_multiple_of(STEPS_BETWEEN_BUBBLES) {
            out.cue(Cue::Bubbles);
        }
    }
}
