//! The first screen.

use std::cell::OnceCell;
use std::path::PathBuf;

use canvas::{Canvas, Rect};
use game::{Mode, PlayerView};
use ui::input::Action;
use ui::{LINE, Style};

use super::settings::SettingsScreen;
use super::{CodeEntry, logo, new_profile};
use crate::common::{CommandWidgets, Exit, IN_A_BROWSER, Presence, Request, Screen, Ui};

pub struct Title {
    /// The folders of the profiles, the one that was played last first.
    profiles: Vec<PathBuf>,
    logo: OnceCell<Canvas>,
}

impl Title {
    pub fn new(profiles: Vec<PathBuf>) -> Self {
        Self { profiles, logo: OnceCell::new() }
    }
}

impl Screen for Title {
    fn show(&mut self, ui: &mut Ui, _game: PlayerView) {
        let words = ui.words;
        let mut column = ui.bounds.centred(640, 360);
        column.take_top(20);
        ui.canvas.blit_centred(
            self.logo.get_or_init(|| logo::draw(ui.art.sprites.get("logo_float"))),
            column.take_top(84).shift(12, 0),
        );
        ui.label(column.take_top(LINE), &words.get("title-motto"), Style::TEXT.outlined().centre());

        let first = if self.profiles.is_empty() { "play" } else { "continue" };
        let last: &[_] = if IN_A_BROWSER { &["settings"] } else { &["settings", "quit"] };
        let rows = [&[first], &["profiles", "today"][..], &["packs", "code"], last];
        let menu = Rect { y: column.y + 34, ..column.centred(228, 4 * 25) };
        let cells = menu.grid(1, rows.len(), 4).zip(rows).flat_map(|(row, keys)| row.grid(keys.len(), 1, 4).zip(keys));
        for (cell, &key) in cells {
            if !ui.button(cell, &words.of("title", key)) {
                continue;
            }
            match (key, self.profiles.first()) {
                ("today", _) => ui.out.request(Request::TodaysMatch),
                ("code", _) => ui.out.open(CodeEntry::default()),
                ("profiles", _) => ui.out.request(Request::Profiles),
                ("packs", _) => ui.out.request(Request::Packs(None)),
                ("settings", _) => ui.out.open(SettingsScreen::before_a_game()),
                ("quit", _) => ui.out.request(Request::Leave(Exit::Desktop)),
                (_, Some(latest)) => ui.out.request(Request::OpenProfile(latest.clone())),
                (_, None) => {
                    let name = new_profile::free_name(&self.profiles, words);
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
