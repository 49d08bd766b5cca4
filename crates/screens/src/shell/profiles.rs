//! Choosing, starting and removing profiles.

use std::path::PathBuf;

use base::{ProfileName, STEPS_PER_SECOND, WaterId};
use canvas::Rect;
use game::{Mode, PlayerView};
use i18n::say;
use ui::input::{Action, Device};
use ui::{LINE, Scroll, Style};

use super::new_profile::NewProfile;
use super::removal::Removal;
use crate::common::{IN_A_BROWSER, Request, Screen, Ui};

/// What can be done with a profile besides opening it.
const USES: [(Action, &str); 2] = [(Action::Extra, "profile-export"), (Action::Alt, "profile-remove")];

pub struct ProfileRow {
    pub folder: PathBuf,
    /// `None` if it cannot be read; opening it says why.
    pub opened: Option<(ProfileName, ProfileSummary)>,
}

/// What a row tells of a profile's game.
pub struct ProfileSummary {
    steps_played: u64,
    mode: Mode,
    water: WaterId,
    /// The species that have been caught, of those in the album.
    album: (usize, usize),
}

impl ProfileSummary {
    pub fn of(game: PlayerView) -> Self {
        let album = (game.log().species_found(), game.album_cards().len());
        Self { steps_played: game.played(), mode: game.mode(), water: game.water().id, album }
    }
}

pub struct Profiles {
    rows: Vec<ProfileRow>,
    scroll: Scroll,
}

impl Profiles {
    pub fn new(rows: Vec<ProfileRow>) -> Self {
        Self { rows, scroll: Scroll::default() }
    }
}

impl Screen for Profiles {
    fn show(&mut self, ui: &mut Ui, _game: PlayerView) {
        let page = ui.dialog(&ui.words.get("title-profiles"), 500, 290);
        let mut body = page.body;
        let mut buttons = body.take_bottom(20).centred(370, 20);
        // A pointer would cross other rows on its way to the footer, so it has buttons in each.
        let (mut focused, by_pointer) = (None, ui.input.device == Device::Mouse);
        for (index, mut cell) in ui.scroll(&mut self.scroll, body, (0, 46), 5, self.rows.len()) {
            let row = &self.rows[index];
            let uses = cell.take_right(if by_pointer { 76 } else { 0 });
            let response = ui.tile(cell, &row.label(), true);
            row.draw(ui, cell.pad(8, 6));
            focused = focused.or(response.focused.then_some(row));
            if response.used {
                ui.out.request(Request::OpenProfile(row.folder.clone()));
            }
            for (cell, (action, label)) in uses.pad(2, 0).shift(2, 0).grid(1, 2, 2).zip(USES).filter(|_| by_pointer) {
                if ui.button(cell, &ui.words.get(label)) {
                    row.serve(ui, action);
                }
            }
        }
        if self.rows.is_empty() {
            ui.label(body, &ui.words.get("profiles-none"), ui.dim().centre());
        }
        if ui.button(buttons.take_left(180), &ui.words.get("profile-new")) {
            ui.out.open(NewProfile::new(self.rows.iter().map(|row| row.folder.clone()).collect(), ui.words));
        }
        if ui.button(buttons.take_right(180), &ui.words.get("profile-import")) {
            ui.out.request(Request::ChooseFile);
        }
        let hints = [if focused.is_some() && !by_pointer { &USES[..] } else { &[] }, &[(Action::Confirm, "hint-open")]];
        if let Some((action, row)) = ui.footer(page.footer, &hints.concat()).zip(focused) {
            row.serve(ui, action);
        }
    }
}

impl ProfileRow {
    /// Does one of [`USES`].
    fn serve(&self, ui: &mut Ui, action: Action) {
        let question = if IN_A_BROWSER { "profile-remove.in-a-browser" } else { "profile-remove.question" };
        match action {
            Action::Extra => ui.out.request(Request::ExportProfile(Some(self.folder.clone()))),
            Action::Alt => {
                ui.out.open(Removal::new(question, self.label(), Request::RemoveProfile(self.folder.clone())))
            }
            _ => {}
        }
    }

    /// Its name, and its folder's too if that is a copy or has been renamed.
    fn names(&self) -> (String, Option<String>) {
        let folder = self.folder.display().to_string();
        match &self.opened {
            Some((name, _)) => (name.as_str().to_owned(), (name.folder() != self.folder).then_some(folder)),
            None => (folder, None),
        }
    }

    /// No two rows have the same.
    fn label(&self) -> String {
        match self.names() {
            (name, Some(folder)) => format!("{name} ({folder})"),
            (name, None) => name,
        }
    }

    fn draw(&self, ui: &mut Ui, mut area: Rect) {
        let words = ui.words;
        let mut right = area.take_right(130);
        let ((name, folder), mut heading) = (self.names(), area.take_top(18));
        heading.take_right(6);
        let width = ui.user_label(heading, &name, Style::HEADING);
        if let Some(folder) = folder {
            heading.take_left(width + 6);
            // Copies differ at their ends.
            let fits = |tail: &String| ui.width(tail, Style::TEXT) <= heading.w;
            let mut tails =
                folder.char_indices().map(|(at, _)| format!("{}{}", if at > 0 { "…" } else { "" }, &folder[at..]));
            let tail = tails.find(fits).unwrap_or_default();
            ui.user_label(heading.shift(0, 1), &tail, Style::TEXT.colour(ui.theme.water));
        }
        let Some((_, summary)) = &self.opened else {
            ui.label(area, &words.get("profile-unreadable"), Style::TEXT.colour(ui.theme.bad));
            return;
        };
        let minutes = summary.steps_played / u64::from(60 * STEPS_PER_SECOND);
        let place =
            if summary.mode == Mode::Sandbox { words.get("mode-sandbox") } else { words.of("water", summary.water) };
        ui.label(
            area,
            &say!(words, "profile-summary", place = place, hours = minutes / 60, minutes = minutes % 60),
            ui.dim(),
        );
        let (found, total) = summary.album;
        right.take_top(3);
        ui.label(
            right.take_top(LINE),
            &say!(words, "profile-album", found = found, total = total),
            Style::TEXT.right(),
        );
        ui.bar(right.centred(right.w, 7), found as f32 / total.max(1) as f32, ui.theme.water);
    }
}
