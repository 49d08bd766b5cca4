//! The pause menu.

use game::Game;

use super::settings::SettingsScreen;
use crate::input::Action;
use crate::screen::{Request, Screen};
use crate::ui::Ui;

pub(crate) struct Pause;

impl Screen for Pause {
    fn show(&mut self, ui: &mut Ui, _game: &Game) {
        let words = ui.words;
        let page = ui.dialog(&words.get("pause-title"), 220, 184);
        for (cell, key) in page.body.grid(1, 5, 5).zip(["resume", "settings", "replay", "to-title", "quit"]) {
            if ui.button(cell, &words.of("pause", key)) {
                match key {
                    "resume" => ui.out.request(Request::CloseAll),
                    "settings" => ui.out.open(SettingsScreen::in_a_game()),
                    "replay" => ui.out.request(Request::SaveReplay),
                    "to-title" => ui.out.request(Request::ToTitle),
                    _ => ui.out.request(Request::Quit),
                }
            }
        }
        ui.footer(page.footer, &[]);
        if ui.input.pressed(Action::Pause) {
            ui.out.request(Request::CloseAll);
        }
    }
}
