//! Asks before a profile or a pack goes.

use game::PlayerView;
use i18n::say;
use ui::Style;

use crate::common::{Request, Screen, Ui};

pub(super) struct Removal {
    /// The id of a message that takes the name.
    question: &'static str,
    name: String,
    request: Option<Request>,
}

impl Removal {
    pub(super) fn new(question: &'static str, name: String, request: Request) -> Self {
        Self { question, name, request: Some(request) }
    }
}

impl Screen for Removal {
    fn show(&mut self, ui: &mut Ui, _game: PlayerView) {
        let words = ui.words;
        let page = ui.dialog(&words.get("profile-remove"), 320, 140);
        let mut body = page.body;
        let mut buttons = body.take_bottom(20);
        ui.user_paragraph(body, &say!(words, self.question, name = self.name.as_str()), Style::TEXT);
        if ui.button(buttons.take_left(140), &words.get("profile-remove.no")) {
            ui.out.close();
        }
        if ui.button(buttons.take_right(140), &words.get("profile-remove.yes")) {
            ui.out.requests.extend(self.request.take());
        }
        ui.footer(page.footer, &[]);
    }
}
