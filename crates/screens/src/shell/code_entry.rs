//! `CodeEntry`: typing or pasting a match's code, on the keyboard or on keys drawn for the mouse, the pad and a finger.

use audio::Cue;
use canvas::Rect;
use game::PlayerView;
use game::matches::code::{GROUP, SIGNS, is_complete, signs_in};
use game::matches::{CodeFault, MatchCode};
use i18n::{Localizer, say};
use ui::input::{Action, Device};
use ui::{LINE, Style};

use crate::common::{Request, Screen, Ui};
use crate::matches::{CODE_HEIGHT, show_code};

const BACKSPACE: char = '\u{8}';
const KEYS: (usize, usize) = (10, 3);
const KEY: (i32, i32) = (40, 27);

#[derive(Default)]
pub struct CodeEntry {
    signs: String,
    /// What was wrong with the last thing that the player did.
    fault: Option<CodeFault>,
}

impl CodeEntry {
    /// With what can be made of a link's `text`, which is no code for this reason.
    pub fn correcting(text: &str, fault: CodeFault) -> Self {
        Self { signs: signs_in(text).unwrap_or_default(), fault: Some(fault) }
    }

    fn refuse(&mut self, ui: &mut Ui, fault: CodeFault) {
        self.fault = Some(fault);
        ui.out.cue(Cue::MenuRefuse);
    }

    /// All that was typed or pasted in one step. A whole code or a link takes the place of what is there.
    fn write(&mut self, ui: &mut Ui, game: PlayerView, typed: &str) {
        for (nth, text) in typed.split(BACKSPACE).enumerate() {
            self.fault = None;
            if nth > 0 {
                self.signs.pop();
            }
            let read = MatchCode::read(text, game.content());
            let is_whole = matches!(read, Ok(_) | Err(CodeFault::OtherRules)) || text.to_lowercase().contains("match=");
            let before = if is_whole { "" } else { &self.signs };
            match signs_in(text).and_then(|signs| signs_in(&format!("{before}{signs}"))) {
                Ok(signs) => self.signs = signs,
                Err(fault) => return self.refuse(ui, fault),
            }
            // What was pasted is judged at once.
            if text.chars().nth(2 * GROUP).is_some() {
                self.fault = MatchCode::read(&self.signs, game.content()).err();
            }
        }
    }

    fn field(&self, ui: &mut Ui, game: PlayerView, body: &mut Rect) {
        let (words, well, note) = (ui.words, body.take_top(CODE_HEIGHT), body.take_top(2 * LINE + 10).pad(20, 5));
        if !ui.drawing() {
            return;
        }
        ui.well(well);
        let marked = if let Some(CodeFault::Mistyped(group)) = self.fault { group } else { None };
        let caret = show_code(ui, well.pad(2, 3), &self.signs, marked);
        if (ui.age / 30).is_multiple_of(2) {
            ui.canvas.fill(caret.pad(0, 1).shift(1, 0), ui.theme.text);
        }
        let sound = is_complete(&self.signs).then(|| MatchCode::read(&self.signs, game.content()));
        let (text, colour) = match (self.fault.map(Err).or(sound), self.signs.is_empty()) {
            (Some(Err(fault)), _) => (wording(words, fault, |letter| ui.art.text.has(letter)), ui.theme.bad),
            (Some(Ok(code)), _) => {
                (say!(words, "code-sound", name = words.of("match", code.terms().id)), ui.theme.good)
            }
            (None, true) => (words.get("code-entry.about"), ui.theme.dim),
            (None, false) => (words.get("code-entry.lenient"), ui.theme.dim),
        };
        ui.paragraph(note, &text, Style::TEXT.colour(colour).centre());
    }
}

fn wording(words: &Localizer, fault: CodeFault, can_show: impl Fn(char) -> bool) -> String {
    match fault {
        CodeFault::Empty => words.get("code-fault-empty"),
        CodeFault::TooLong => say!(words, "code-fault-too-long", most = MatchCode::LONGEST_TEXT),
        CodeFault::Letter(letter) => {
            say!(words, "code-fault-letter", letter = if can_show(letter) { letter } else { '?' }.to_string())
        }
        CodeFault::Length => words.get("code-fault-length"),
        CodeFault::Mistyped(Some(group)) => say!(words, "code-fault-group", group = group + 1),
        CodeFault::Mistyped(None) => words.get("code-fault-mistyped"),
        CodeFault::OtherRules => words.get("code-fault-rules"),
    }
}

impl Screen for CodeEntry {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        ui.out.typing = true;
        let words = ui.words;
        let page = ui.dialog(&words.get("code-entry"), 600, 258);
        let mut body = page.body;
        self.field(ui, game, &mut body);
        let mut typed = ui.input.typed.clone();
        // Enter belongs to the line while real keys are in use.
        let mut done = ui.input.device == Device::Keyboard && ui.input.pressed(Action::Confirm);
        let mut pastes = ui.input.pasted;

        let mut keypad = body.centred(KEYS.0 as i32 * KEY.0, body.h);
        for (cell, sign) in keypad.take_top(KEYS.1 as i32 * KEY.1).grid(KEYS.0, KEYS.1, 3).zip(SIGNS.chars()) {
            if ui.button(cell, &sign.to_string()) && !done {
                typed.push(sign);
            }
        }
        let ids = ["keyboard-paste", "keyboard-erase", "code-clear", "keyboard-done"];
        for (cell, id) in keypad.take_bottom(24).grid(ids.len(), 1, 3).zip(ids) {
            if ui.button(cell, &words.get(id)) && !done {
                match id {
                    "keyboard-paste" => pastes = true,
                    "keyboard-erase" => typed.push(BACKSPACE),
                    "code-clear" => *self = Self::default(),
                    _ => done = true,
                }
            }
        }
        let hints: &[_] = match ui.input.device {
            Device::Keyboard => &[(Action::Confirm, "keyboard-done")],
            Device::Mouse => &[],
            Device::Pad => &[(Action::Alt, "keyboard-erase"), (Action::Pause, "keyboard-done")],
        };
        let hint = ui.footer(page.footer, hints);
        typed.extend((hint == Some(Action::Alt)).then_some(BACKSPACE));
        if pastes {
            ui.out.request(Request::Paste);
        }
        if !typed.is_empty() {
            self.write(ui, game, &typed);
        }
        if done || matches!(hint, Some(Action::Pause | Action::Confirm)) {
            match MatchCode::read(&self.signs, game.content()) {
                Ok(code) => ui.out.request(Request::Friendly(code)),
                Err(fault) => self.refuse(ui, fault),
            }
        }
    }
}
