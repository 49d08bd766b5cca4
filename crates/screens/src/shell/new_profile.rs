//! Naming a profile, and giving it an album seed and a mode.

use std::path::PathBuf;

use base::{BadName, ProfileName};
use canvas::Rect;
use game::{Mode, PlayerView};
use i18n::{Localizer, say};
use ui::{Entry, LINE, Style, Typing};

use crate::common::{Request, Screen, Toast, Ui};

fn is_taken(name: &ProfileName, folders: &[PathBuf]) -> bool {
    folders.iter().any(|folder| name.is_taken_by(folder))
}

/// The usual name, with a number if it is taken.
pub(super) fn free_name(folders: &[PathBuf], words: &Localizer) -> ProfileName {
    let usual = words.get("profile-usual-name");
    let names = (1..).map(|number| if number == 1 { usual.clone() } else { format!("{usual} {number}") });
    names.filter_map(|name| name.parse().ok()).find(|name| !is_taken(name, folders)).expect("some number is free")
}

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Name,
    Seed,
}

pub struct NewProfile {
    name: ProfileName,
    /// Of the profiles that there are.
    folders: Vec<PathBuf>,
    /// `None` takes the album that the game came with.
    seed: Option<String>,
    mode: Mode,
    writing: Option<(Field, Entry)>,
}

impl NewProfile {
    /// In characters.
    pub const LONGEST_SEED: usize = 32;

    pub fn new(folders: Vec<PathBuf>, words: &Localizer) -> Self {
        Self { name: free_name(&folders, words), folders, seed: None, mode: Mode::Career, writing: None }
    }

    #[must_use]
    pub fn with_seed(self, seed: &str) -> Self {
        Self { seed: Some(seed.to_owned()), ..self }
    }

    fn accept(&mut self, ui: &mut Ui, field: Field, text: String) {
        let problem = match (field, text.parse::<ProfileName>()) {
            (Field::Seed, _) => return (self.seed, self.writing) = (Some(text).filter(|seed| !seed.is_empty()), None),
            (_, Ok(name)) if is_taken(&name, &self.folders) => ui.words.get("name-taken"),
            (_, Ok(name)) => return (self.name, self.writing) = (name, None),
            (_, Err(BadName::Character(sign))) => say!(ui.words, "name-bad-sign", sign = sign.to_string()),
            // The entry stops at the longest name, so only emptiness is left.
            (_, Err(BadName::Empty | BadName::TooLong)) => ui.words.get("name-empty"),
        };
        ui.out.toast(Toast::warning(problem));
    }
}

impl Field {
    fn title(self, words: &Localizer) -> String {
        words.get(if self == Self::Name { "profile-name" } else { "profile-seed" })
    }

    /// True if the player asked to write in it.
    fn show(self, ui: &mut Ui, mut row: Rect, value: &str) -> bool {
        let title = self.title(ui.words);
        ui.label(row.take_left(row.w * 2 / 5).pad(5, 0), &title, Style::TEXT);
        let used = ui.slot(row, &title).used;
        ui.user_label(row.pad(6, 0), value, Style::TEXT.colour(ui.theme.accent));
        used
    }
}

impl Screen for NewProfile {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let words = ui.words;
        if let Some((field, entry)) = &mut self.writing {
            let field = *field;
            match entry.show(ui, &field.title(words)) {
                Typing::Going => {}
                Typing::Cancelled => self.writing = None,
                Typing::Done(text) => self.accept(ui, field, text),
            }
            return;
        }
        let page = ui.dialog(&words.get("profile-new"), 360, 236);
        let mut body = page.body;
        if Field::Name.show(ui, body.take_top(20), self.name.as_str()) {
            self.writing = Some((Field::Name, Entry::new("", ProfileName::LONGEST)));
        }
        body.take_top(6);
        if Field::Seed.show(ui, body.take_top(20), self.seed.as_deref().unwrap_or(game.album_seed())) {
            self.writing =
                Some((Field::Seed, Entry::new(self.seed.as_deref().unwrap_or_default(), Self::LONGEST_SEED)));
        }
        ui.paragraph(body.take_top(2 * LINE + 12).pad(5, 4), &words.get("profile-seed.about"), ui.dim());
        let mode = if self.mode == Mode::Career { "mode-career" } else { "mode-sandbox" };
        let modes = [Mode::Career, Mode::Sandbox];
        self.mode = ui
            .choice(body.take_top(20), &words.get("profile-mode"), &words.get(mode), &modes, self.mode)
            .unwrap_or(self.mode);
        if ui.button(body.take_bottom(20).centred(160, 20), &words.get("profile-start")) {
            ui.out.request(Request::NewProfile {
                name: self.name.clone(),
                mode: self.mode,
                album_seed: self.seed.clone(),
            });
        }
        ui.paragraph(body.pad(5, 4), &words.get(&format!("{mode}.about")), ui.dim());
        ui.footer(page.footer, &[]);
    }
}
