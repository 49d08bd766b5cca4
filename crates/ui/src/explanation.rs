//! A sentence that appears beside a word or a sign while the player points at it, or comes to it by a button.

use canvas::Rect;

use super::{Host, Style, Theme, Ui};
use crate::input::{Action, Device};

const WIDEST: i32 = 200;
const MARGINS: (i32, i32) = (12, 8);
const GAP: i32 = 3;
/// Where the offer to explain would like to be: pixels from the left and the foot of the smallest frame, and its height.
const OFFER: (i32, i32, i32) = (14, 9, 17);

#[derive(Default)]
pub(super) struct Explanations {
    /// What this drawing pass can explain, each message once.
    subjects: Vec<(Rect, String)>,
    /// What is under the pointer or has the focus.
    pointed: Option<(Rect, String)>,
    /// Which of the subjects [`Action::Explain`] has come to.
    turn: Option<usize>,
}

impl<H: Host> Ui<'_, H> {
    /// Shows the message `id` while the pointer is on `area`, or the focus if it is a widget, or the player asks for it.
    pub fn explain(&mut self, area: Rect, id: &str) {
        if !self.drawing() {
            return;
        }
        let focused = self.input.device != Device::Mouse && self.focus.current() == Some(area);
        if focused || self.hovered(area) {
            self.focus.explanations.pointed = Some((area, id.to_owned()));
        }
        let subjects = &mut self.focus.explanations.subjects;
        if subjects.iter().all(|(_, other)| other != id) {
            subjects.push((area, id.to_owned()));
        }
    }

    /// The same for a word that fills `area`, with dots under it that invite the question.
    pub fn explain_word(&mut self, area: Rect, id: &str) {
        for x in (area.x..area.right()).step_by(2) {
            self.canvas.dot(x, area.bottom() - 1, self.theme.dim.faded(0.6));
        }
        self.explain(area, id);
    }

    /// Shows the `nth` of the explanations so far, counting round and round, unless another is being pointed at.
    pub fn explain_in_turn(&mut self, nth: i32) {
        let Explanations { subjects, pointed, turn } = &mut self.focus.explanations;
        *turn = (pointed.is_none() && !subjects.is_empty()).then(|| nth.rem_euclid(subjects.len() as i32) as usize);
    }

    /// Names the button that explains, in the footer of a page that has something to explain and room to say so.
    pub fn offer_to_explain(&mut self) {
        if self.focus.explanations.subjects.is_empty() || self.input.device == Device::Mouse {
            return;
        }
        let (text, page) = (self.words.get("hint-explain"), self.bounds.centred(640, 360));
        let width = self.hint_width(Action::Explain, &text);
        let wanted = Rect::new(page.x + OFFER.0, page.bottom() - OFFER.1 - OFFER.2, width, OFFER.2);
        if let Some(mut room) = self.free_place(wanted, 0).filter(|place| place.y == wanted.y) {
            self.rounded(room, self.theme.well);
            room.take_left(GAP);
            room.take_left(self.prompt(room, Action::Explain) + GAP + 1);
            self.label(room, &text, Style::TEXT.colour(self.theme.dim));
        }
    }

    /// After each pass of a screen. A pad's button is heard only if it `is_free`, which it is not while time runs.
    pub fn show_explanation(&mut self, is_free: bool) {
        let (is_drawing, input) = (self.drawing(), self.input);
        let Explanations { subjects, pointed, turn } = &mut self.focus.explanations;
        if input.pressed(Action::Explain) && (is_free || input.device != Device::Pad) {
            *turn = Some(turn.map_or(0, |turn| turn + 1));
        } else if input.went_down.is_some() || input.pointer_moved || input.direction() != (0.0, 0.0) {
            *turn = None;
        }
        *turn = turn.filter(|&turn| !is_drawing || turn < subjects.len());
        let (asked, pointed) = (turn.and_then(|turn| subjects.get(turn).cloned()), pointed.take());
        subjects.clear();
        asked.iter().for_each(|(subject, _)| self.bold_brackets(*subject));
        if let Some((subject, id)) = asked.or(pointed) {
            self.note(subject, &self.words.get(&id));
        }
    }

    /// Under what it explains, or over it at the foot of the frame.
    fn note(&mut self, subject: Rect, text: &str) {
        let style = self.reading(text, WIDEST, self.bounds.h / 3).colour(Theme::PAPER.text);
        let width = self.width(text, style).min(WIDEST);
        let (w, h) = (width + MARGINS.0, self.paragraph_height(width, text, style) + MARGINS.1);
        let x = (subject.centre().0 - w / 2).clamp(GAP, self.bounds.w - w - GAP);
        let is_low = subject.centre().1 > self.bounds.h * 2 / 3;
        let note = Rect::new(x, if is_low { subject.y - GAP - h } else { subject.bottom() + GAP }, w, h);
        self.as_a_tooltip(|ui| {
            ui.rounded(note, Theme::PAPER.outline);
            ui.rounded(note.inset(1), Theme::PAPER.raised);
            ui.paragraph(note.pad(MARGINS.0 / 2, MARGINS.1 / 2), text, style);
        });
    }
}
