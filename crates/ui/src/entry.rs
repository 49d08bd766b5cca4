//! Writing a line of text, on the keyboard or on one drawn for the mouse and the pad.

use canvas::Rect;

use super::{Feedback, Host, Skin, Sound, Style, Ui};
use crate::input::{Action, Device};

const COLUMNS: usize = 13;
const ROWS: usize = 4;
/// The message attributes that list the keys of each alphabet.
const ALPHABETS: [&str; 2] = ["keyboard.own", "keyboard.other"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typing {
    Going,
    Done(String),
    Cancelled,
}

/// A screen keeps one of these while it asks for text, and shows it in place of itself.
#[derive(Clone, Debug)]
pub struct Entry {
    text: String,
    longest: usize,
    alphabet: usize,
    /// It takes letters that the font lacks, which show as question marks.
    any_letter: bool,
}

impl Entry {
    /// `longest` is in characters.
    pub fn new(text: &str, longest: usize) -> Self {
        Self { text: text.to_owned(), longest, alphabet: 0, any_letter: false }
    }

    #[must_use]
    pub fn with_any_letter(self) -> Self {
        Self { any_letter: true, ..self }
    }

    pub fn show<H: Host>(&mut self, ui: &mut Ui<H>, title: &str) -> Typing {
        ui.out.take_typing();
        let page = ui.window(title, 380, 216);
        let mut body = page.body;
        self.field(ui, body.take_top(22));
        body.take_top(6);
        let mut typed = ui.input.typed.clone();
        // Enter belongs to the line while real keys are in use.
        let mut done = ui.input.device == Device::Keyboard && ui.input.pressed(Action::Confirm);

        let bottom = body.take_bottom(20);
        let capital = self.text.is_empty() || self.text.ends_with(' ');
        let letters = ui.words.get(ALPHABETS[self.alphabet]);
        for (cell, letter) in body.pad(0, 2).shift(0, -2).grid(COLUMNS, ROWS, 3).zip(letters.chars()) {
            let letter = if capital { letter.to_uppercase().next().unwrap_or(letter) } else { letter };
            if ui.button(cell, &letter.to_string()) && !done {
                typed.push(letter);
            }
        }
        for (cell, key) in bottom.grid(5, 1, 3).zip(["alphabet", "space", "erase", "paste", "done"]) {
            if ui.button(cell, &ui.words.of("keyboard", key)) && !done {
                match key {
                    "alphabet" => self.alphabet = (self.alphabet + 1) % ALPHABETS.len(),
                    "space" => typed.push(' '),
                    "erase" => typed.push('\u{8}'),
                    "paste" => ui.out.paste(),
                    _ => done = true,
                }
            }
        }
        if ui.input.pasted {
            ui.out.paste();
        }
        let hints: &[_] = match ui.input.device {
            Device::Keyboard => &[(Action::Confirm, "keyboard-done"), (Action::Back, "hint-cancel")],
            Device::Mouse => &[(Action::Back, "hint-cancel")],
            Device::Pad => {
                &[(Action::Alt, "keyboard-erase"), (Action::Pause, "keyboard-done"), (Action::Back, "hint-cancel")]
            }
        };
        let hint = ui.hints(page.footer, hints);
        if hint == Some(Action::Alt) {
            typed.push('\u{8}');
        }
        typed.chars().for_each(|letter| self.write(ui, letter));
        if page.back || hint == Some(Action::Back) {
            Typing::Cancelled
        } else if done || hint == Some(Action::Pause) {
            Typing::Done(self.text.trim().to_owned())
        } else {
            Typing::Going
        }
    }

    fn write<H: Host>(&mut self, ui: &mut Ui<H>, letter: char) {
        if letter == '\u{8}' {
            self.text.pop();
        } else if self.text.chars().count() < self.longest && (self.any_letter || ui.art.text().has(letter)) {
            self.text.push(letter);
        } else {
            ui.out.sound(Sound::Refuse);
        }
    }

    fn field<H: Host>(&self, ui: &mut Ui<H>, area: Rect) {
        ui.well(area);
        let line = area.pad(6, 3);
        let width = ui.user_label(line, &self.text, Style::HEADING);
        if (ui.age / 30).is_multiple_of(2) {
            ui.canvas.fill(Rect::new(line.x + width, line.y + 1, 1, line.h - 2), ui.theme.accent);
        }
    }
}
