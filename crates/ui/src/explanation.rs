//! A sentence that appears beside a word or a sign while the player points at it.

use canvas::Rect;

use super::{Host, Theme, Ui};
use crate::input::Device;

const WIDEST: i32 = 200;
const MARGINS: (i32, i32) = (12, 8);
const GAP: i32 = 3;

impl<H: Host> Ui<'_, H> {
    /// Shows the message `id` while the pointer is on `area`, or the focus if it is a widget.
    pub fn explain(&mut self, area: Rect, id: &str) {
        let focused = self.input.device != Device::Mouse && self.focus.current() == Some(area);
        if self.drawing() && (focused || self.hovered(area)) {
            self.focus.explanation = Some((area, self.words.get(id)));
        }
    }

    /// The same for a word that fills `area`, with dots under it that invite the pointer.
    pub fn explain_word(&mut self, area: Rect, id: &str) {
        if self.input.device == Device::Mouse {
            for x in (area.x..area.right()).step_by(2) {
                self.canvas.dot(x, area.bottom() - 1, self.theme.dim.faded(0.6));
            }
        }
        self.explain(area, id);
    }

    /// After the screen has been drawn: under what it explains, or over it at the foot of the frame.
    pub fn show_explanation(&mut self) {
        let Some((subject, text)) = self.focus.explanation.take() else { return };
        let style = self.reading(&text, WIDEST, self.bounds.h / 3).colour(Theme::PAPER.text);
        let width = self.width(&text, style).min(WIDEST);
        let (w, h) = (width + MARGINS.0, self.paragraph_height(width, &text, style) + MARGINS.1);
        let x = (subject.centre().0 - w / 2).clamp(GAP, self.bounds.w - w - GAP);
        let is_low = subject.centre().1 > self.bounds.h * 2 / 3;
        let note = Rect::new(x, if is_low { subject.y - GAP - h } else { subject.bottom() + GAP }, w, h);
        self.as_a_tooltip(|ui| {
            ui.rounded(note, Theme::PAPER.outline);
            ui.rounded(note.inset(1), Theme::PAPER.raised);
            ui.paragraph(note.pad(MARGINS.0 / 2, MARGINS.1 / 2), &text, style);
        });
    }
}
