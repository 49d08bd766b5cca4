//! What a player sees while the game cannot be saved: a standing mark, and a question before leaving.

use canvas::{Canvas, Rect};
use game::PlayerView;
use i18n::{Localizer, say};
use ui::{Style, Theme};

use crate::common::{Art, Exit, IN_A_BROWSER, Request, Screen, Ui};

/// What went wrong with a file, to be worded in whatever language is on.
pub struct FileTrouble {
    pub path: String,
    pub cause: Cause,
}

pub enum Cause {
    /// The id of a message.
    Known(&'static str),
    /// In the operating system's words.
    System(String),
}

impl FileTrouble {
    /// The message `id` takes the file and the cause.
    pub fn say(&self, words: &Localizer, id: &str) -> String {
        let cause = match &self.cause {
            Cause::Known(id) => words.get(id),
            Cause::System(text) => text.clone(),
        };
        say!(words, id, path = self.path.as_str(), cause = cause)
    }
}

/// Asks a player who is leaving, each time that the save has failed.
pub struct Unsaved {
    pub trouble: FileTrouble,
    pub exit: Exit,
}

impl Screen for Unsaved {
    fn show(&mut self, ui: &mut Ui, _game: PlayerView) {
        const WIDTH: i32 = 380;
        /// A browser can download what it cannot keep.
        const KEYS: &[&str] =
            if IN_A_BROWSER { &["retry", "export", "stay", "leave"] } else { &["retry", "stay", "leave"] };
        const BUTTONS: i32 = 25 * KEYS.len() as i32 - 5;
        /// The dialog without its two paragraphs.
        const FRAME: i32 = 82 + BUTTONS;
        let words = ui.words;
        let (trouble, advice) = (self.trouble.say(words, "trouble-save"), words.get("unsaved.advice"));
        let [above, below] = [&trouble, &advice].map(|text| ui.paragraph_height(WIDTH - 20, text, Style::TEXT));
        let above = above.min(ui.bounds.h - FRAME - below - 10);
        let page = ui.dialog(&words.get("unsaved"), WIDTH, FRAME + above + below);
        let mut body = page.body;
        let buttons = body.take_bottom(BUTTONS).centred(220, BUTTONS);
        ui.user_paragraph(body.take_top(above + 6), &trouble, Style::TEXT.colour(ui.theme.bad));
        ui.paragraph(body, &advice, Style::TEXT);
        for (cell, key) in buttons.grid(1, KEYS.len(), 5).zip(KEYS.iter().copied()) {
            if ui.button(cell, &words.get(&format!("unsaved.{key}"))) {
                ui.out.request(match key {
                    "retry" => Request::Leave(self.exit),
                    "export" => Request::ExportProfile(None),
                    "stay" => Request::Close,
                    _ => Request::LeaveUnsaved(self.exit),
                });
            }
        }
        ui.footer(page.footer, &[]);
    }

    fn cuts_in(&self) -> bool {
        true
    }
}

/// A tab that hangs from the top of the frame, over everything else.
pub fn draw_unsaved_mark(canvas: &mut Canvas, art: &Art, words: &Localizer) {
    let (text, theme) = (words.get("unsaved.mark"), Theme::NIGHT);
    let tab = Rect { y: 0, ..canvas.bounds().centred(art.text.width(&text) + 11, art.text.line_height()) };
    canvas.fill(tab.pad(-1, 0), theme.outline);
    canvas.fill(tab.shift(0, 1), theme.outline);
    canvas.fill(tab, theme.bad);
    canvas.text(&art.text, tab.x + 6, tab.y, &text, theme.outline);
}
