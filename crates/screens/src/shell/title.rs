//! The first screen.

use std::cell::OnceCell;

use canvas::{Canvas, Rect};
use game::{Game, Mode};
use store::{ProfileName, Store};

use super::settings::SettingsScreen;
use super::{Profiles, logo, new_profile};
use crate::input::Action;
use crate::screen::{Presence, Request, Screen};
use crate::ui::{LINE, Style, Ui};

pub(crate) struct Title {
    /// The profile that was played last.
    latest: Option<ProfileName>,
    logo: OnceCell<Canvas>,
}

impl Title {
    pub(crate) fn new(store: &Store) -> Self {
        Self { latest: store.profiles().into_iter().next(), logo: OnceCell::new() }
    }
}

impl Screen for Title {
    fn show(&mut self, ui: &mut Ui, game: &Game) {
        let words = ui.words;
        let mut column = ui.bounds.centred(640, 360);
        column.take_top(20);
        ui.canvas.blit_centred(
            self.logo.get_or_init(|| logo::draw(ui.art.sprites.get("logo_float"))),
            column.take_top(84).shift(12, 0),
        );
        ui.label(column.take_top(LINE), &words.get("title-motto"), Style::TEXT.outlined().centre());

        let menu = Rect { y: column.y + 34, ..column.centred(132, 5 * 25) };
        let first = if self.latest.is_some() { "continue" } else { "play" };
        for (cell, key) in menu.grid(1, 5, 4).zip([first, "profiles", "packs", "settings", "quit"]) {
            if !ui.button(cell, &words.of("title", key)) {
                continue;
            }
            match (key, self.latest.clone()) {
                ("profiles", _) => ui.out.open(Profiles::new(ui.store, game)),
                ("packs", _) => ui.out.request(Request::Packs(None)),
                ("settings", _) => ui.out.open(SettingsScreen::before_a_game()),
                ("quit", _) => ui.out.request(Request::Quit),
                (_, Some(name)) => ui.out.request(Request::OpenProfile(name)),
                (_, None) => {
                    let name = new_profile::free_name(ui.store, words);
                    ui.out.request(Request::NewProfile { name, mode: Mode::Career, album_seed: None });
                }
            }
        }

        let name = words.get("language");
        let width = ui.hint_width(Action::Language, &name);
        let corner = Rect::new(ui.bounds.right() - width - 6, ui.bounds.bottom() - 26, width, 20);
        ui.plate(corner, false, true);
        ui.hint(corner, Action::Language, &name);
        if ui.clicked(corner) {
            ui.change_settings(|settings, next| settings.language = Some(next));
        }
    }

    fn presence(&self) -> Presence {
        Presence::Live
    }
}
