//! Choosing, starting and removing profiles.

use base::STEPS_PER_SECOND;
use canvas::Rect;
use game::{Game, Mode};
use i18n::say;
use store::{ProfileName, Store};

use super::new_profile::NewProfile;
use crate::input::Action;
use crate::screen::{Request, Screen};
use crate::ui::{LINE, Scroll, Style, Ui};

struct Row {
    name: ProfileName,
    /// `None` if it cannot be read; opening it says why.
    game: Option<Game>,
}

pub(crate) struct Profiles {
    rows: Vec<Row>,
    scroll: Scroll,
}

impl Profiles {
    pub(crate) fn new(store: &Store, game: &Game) -> Self {
        let row = |name| match store.peek(&name, game.content()) {
            Ok(opened) => Row { name: opened.name, game: Some(opened.game) },
            Err(_) => Row { name, game: None },
        };
        Self { rows: store.profiles().into_iter().map(row).collect(), scroll: Scroll::default() }
    }
}

impl Screen for Profiles {
    fn show(&mut self, ui: &mut Ui, _game: &Game) {
        let page = ui.dialog(&ui.words.get("title-profiles"), 420, 290);
        let mut body = page.body;
        let new = body.take_bottom(20);
        let mut focused = None;
        for (index, cell) in ui.scroll(&mut self.scroll, body, (0, 46), 5, self.rows.len()) {
            let row = &self.rows[index];
            let response = ui.tile(cell, row.name.as_str(), true);
            row.draw(ui, cell.pad(8, 6));
            focused = focused.or(response.focused.then_some(&row.name));
            if response.used {
                ui.out.request(Request::OpenProfile(row.name.clone()));
            }
        }
        if self.rows.is_empty() {
            ui.label(body, &ui.words.get("profiles-none"), ui.dim().centre());
        }
        if ui.button(new.centred(180, 20), &ui.words.get("profile-new")) {
            ui.out.open(NewProfile::new(ui.store, ui.words));
        }
        let hints = [(Action::Alt, "profile-remove"), (Action::Confirm, "hint-open")];
        if let (Some(Action::Alt), Some(name)) =
            (ui.footer(page.footer, &hints[usize::from(focused.is_none())..]), focused)
        {
            ui.out.open(Removal(name.clone()));
        }
    }
}

impl Row {
    fn draw(&self, ui: &mut Ui, mut area: Rect) {
        let words = ui.words;
        let mut right = area.take_right(130);
        ui.user_label(area.take_top(18), self.name.as_str(), Style::HEADING);
        let Some(game) = &self.game else {
            ui.label(area, &words.get("profile-unreadable"), Style::TEXT.colour(ui.theme.bad));
            return;
        };
        let minutes = game.played() / u64::from(60 * STEPS_PER_SECOND);
        let place =
            if game.mode() == Mode::Sandbox { words.get("mode-sandbox") } else { words.of("water", game.water().id) };
        ui.label(
            area,
            &say!(words, "profile-summary", place = place, hours = minutes / 60, minutes = minutes % 60),
            ui.dim(),
        );
        let (found, total) = (game.log().species_found(), game.album().species.len());
        right.take_top(3);
        ui.label(
            right.take_top(LINE),
            &say!(words, "profile-album", found = found, total = total),
            Style::TEXT.right(),
        );
        ui.bar(right.centred(right.w, 7), found as f32 / total.max(1) as f32, ui.theme.water);
    }
}

/// Asks before a profile goes.
struct Removal(ProfileName);

impl Screen for Removal {
    fn show(&mut self, ui: &mut Ui, _game: &Game) {
        let words = ui.words;
        let page = ui.dialog(&words.get("profile-remove"), 320, 140);
        let mut body = page.body;
        let mut buttons = body.take_bottom(20);
        ui.paragraph(body, &say!(words, "profile-remove.question", name = self.0.as_str()), Style::TEXT);
        if ui.button(buttons.take_left(140), &words.get("profile-remove.no")) {
            ui.out.close();
        }
        if ui.button(buttons.take_right(140), &words.get("profile-remove.yes")) {
            ui.out.request(Request::RemoveProfile(self.0.clone()));
        }
        ui.footer(page.footer, &[]);
    }
}
