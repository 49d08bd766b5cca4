//! What shows over a replay.

use canvas::Rect;
use game::PlayerView;
use ui::Style;
use ui::input::Action;

use crate::common::{Exit, Presence, Request, Screen, Ui};

pub struct Watch {
    steps: u64,
}

impl Watch {
    pub fn new(steps: u64) -> Self {
        Self { steps }
    }
}

impl Screen for Watch {
    fn show(&mut self, ui: &mut Ui, _game: PlayerView) {
        let mut room = ui.panel(Rect { y: ui.bounds.bottom() - 32, ..ui.bounds.centred(360, 26) });
        if ui.hints(room.take_right(90), &[(Action::Back, "title-quit")]).is_some() {
            ui.out.request(Request::Leave(Exit::Desktop));
        }
        let width = ui.label(room, &ui.words.get("replay-title"), Style::TEXT);
        room.take_left(width + 8);
        ui.bar(room.centred(room.w, 7), ui.age as f32 / self.steps.max(1) as f32, ui.theme.water);
    }

    fn presence(&self) -> Presence {
        Presence::Live
    }
}
