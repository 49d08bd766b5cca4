//! Pictures of the buttons of the device in use.

use canvas::{Colour, Rect, hex};

use super::{Feedback, Host, LINE, Preferences, Skin, Style, Ui};
use crate::input::{Action, Button, Device, Key, PadButton, PadKind, Thumb};
use crate::thumbs::draw_thumb;

const HEIGHT: i32 = 14;
const GAP: i32 = 4;
/// Rows that a hint must have to spare for the larger face, which keeps a footer's hints all of one size.
const LEAST_HEADROOM: i32 = 4;
const KEY_FACE: Colour = hex(0xe6dcc3);
const KEY_EDGE: Colour = hex(0x948a86);
const INK: Colour = hex(0x232540);

enum Glyph {
    Cap(String),
    Arrow(i32, i32),
    /// A pad's face button.
    Disc(String, Colour),
    Sprite(String),
    Thumb(Thumb),
}

impl<H: Host> Ui<'_, H> {
    fn glyph(&self, action: Action, device: Device) -> Option<Glyph> {
        let sprite = |name: &str| Some(Glyph::Sprite(format!("prompt_{name}")));
        match (action, device) {
            (_, Device::Mouse) if self.input.by_touch => self.touch_glyph(action),
            (Action::Confirm, Device::Mouse) => sprite("mouse_left"),
            (Action::StepBack | Action::StepForward, Device::Mouse) => sprite("mouse_middle"),
            (Action::StepBack | Action::StepForward, Device::Pad)
                if self.settings.bindings().button_on(action, device).is_none() =>
            {
                Some(Glyph::Cap(self.words.get("pad-right-stick")))
            }
            (Action::Up | Action::Down | Action::Left | Action::Right, Device::Mouse) => sprite("mouse"),
            _ => self.settings.bindings().button_on(action, device).map(|button| self.button_glyph(button)),
        }
    }

    fn touch_glyph(&self, action: Action) -> Option<Glyph> {
        match action {
            Action::StepBack => Some(Glyph::Thumb(Thumb::Arrow(-1))),
            Action::StepForward => Some(Glyph::Thumb(Thumb::Arrow(1))),
            Action::Confirm | Action::Click | Action::Up | Action::Down | Action::Left | Action::Right => {
                Some(Glyph::Sprite("prompt_finger".to_owned()))
            }
            _ => match self.settings.bindings().button_on(action, Device::Mouse)? {
                Button::Mouse(button) => Some(Glyph::Thumb(Thumb::Button(button))),
                _ => None,
            },
        }
    }

    fn button_glyph(&self, button: Button) -> Glyph {
        let named = |name: &str| Glyph::Cap(self.words.of("key", name));
        match button {
            Button::Key(Key::Up) | Button::Pad(PadButton::Up) => Glyph::Arrow(0, -1),
            Button::Key(Key::Down) | Button::Pad(PadButton::Down) => Glyph::Arrow(0, 1),
            Button::Key(Key::Left) | Button::Pad(PadButton::Left) => Glyph::Arrow(-1, 0),
            Button::Key(Key::Right) | Button::Pad(PadButton::Right) => Glyph::Arrow(1, 0),
            Button::Key(Key::Letter(letter)) => Glyph::Cap(self.settings.key_layout().label(letter).to_string()),
            Button::Key(Key::Function(number)) => Glyph::Cap(format!("F{number}")),
            Button::Key(Key::Space) => named("space"),
            Button::Key(Key::Enter) => named("enter"),
            Button::Key(Key::AltEnter) => named("alt-enter"),
            Button::Key(Key::Escape) => named("escape"),
            Button::Key(Key::Tab) => named("tab"),
            Button::Key(Key::Shift) => named("shift"),
            Button::Key(Key::Control) => named("control"),
            Button::Key(Key::PageUp) => named("page-up"),
            Button::Key(Key::PageDown) => named("page-down"),
            Button::Key(Key::Backspace) => named("backspace"),
            Button::Key(Key::Delete) => named("delete"),
            Button::Key(Key::Insert) => named("insert"),
            Button::Mouse(button) => Glyph::Sprite(format!("prompt_mouse_{}", button.key())),
            Button::Thumb(button) => Glyph::Thumb(Thumb::Button(button)),
            Button::Pad(button) => self.pad_glyph(button),
        }
    }

    /// A button goes by its place, and is shown as the pad in hand prints it.
    fn pad_glyph(&self, button: PadButton) -> Glyph {
        let colour = match button {
            PadButton::South => Some(hex(0x8fd07a)),
            PadButton::East => Some(hex(0xf2937b)),
            PadButton::West => Some(hex(0x86b8ee)),
            PadButton::North => Some(hex(0xf5d56a)),
            _ => None,
        };
        let name = |family| self.words.of(family, button.key());
        match (self.input.pad, colour) {
            (PadKind::Xbox, Some(colour)) => Glyph::Disc(name("pad"), colour),
            (PadKind::Xbox, None) => Glyph::Cap(name("pad")),
            (PadKind::PlayStation, Some(_)) => Glyph::Sprite(format!("prompt_playstation_{}", button.key())),
            (PadKind::PlayStation, None) => Glyph::Cap(name("pad-playstation")),
            (PadKind::Nintendo, Some(_)) => Glyph::Disc(name("pad-nintendo"), KEY_FACE),
            (PadKind::Nintendo, None) => Glyph::Cap(name("pad-nintendo")),
        }
    }

    fn glyph_width(&self, glyph: &Glyph) -> i32 {
        match glyph {
            Glyph::Cap(text) => (self.width(text, Style::TEXT) + 5).max(13),
            Glyph::Arrow(..) | Glyph::Disc(..) | Glyph::Sprite(_) | Glyph::Thumb(_) => 13,
        }
    }

    /// 0 if the device in use has no button for it.
    pub fn prompt_width(&self, action: Action) -> i32 {
        self.prompt_width_on(action, self.input.device)
    }

    pub fn prompt_width_on(&self, action: Action, device: Device) -> i32 {
        self.glyph(action, device).map_or(0, |glyph| self.glyph_width(&glyph))
    }

    /// The button for `action` at the left of `area`. Returns its width.
    pub fn prompt(&mut self, area: Rect, action: Action) -> i32 {
        self.prompt_on(area, action, self.input.device)
    }

    pub fn prompt_on(&mut self, area: Rect, action: Action, device: Device) -> i32 {
        let Some(glyph) = self.glyph(action, device) else { return 0 };
        let cap = Rect::new(area.x, area.y + (area.h - HEIGHT) / 2, self.glyph_width(&glyph), HEIGHT);
        let face = Rect { h: HEIGHT - 1, ..cap };
        if let Glyph::Cap(_) | Glyph::Arrow(..) = glyph {
            self.rounded(cap, KEY_EDGE);
            self.rounded(face, KEY_FACE);
        }
        match glyph {
            Glyph::Cap(text) => drop(self.label(face, &text, Style::TEXT.colour(INK).centre())),
            Glyph::Arrow(dx, dy) => self.arrow(face, (dx, dy), INK),
            Glyph::Disc(text, colour) => {
                self.canvas.ellipse(face.shift(0, 1), colour.mix(INK, 0.5));
                self.canvas.ellipse(face, colour);
                self.label(face, &text, Style::TEXT.colour(INK).centre());
            }
            Glyph::Sprite(name) => self.sprite(&name, cap),
            Glyph::Thumb(thumb) => draw_thumb(self.canvas, self.art.sprites(), thumb, cap, 1, false),
        }
        cap.w
    }

    pub fn hint_width(&self, action: Action, text: &str) -> i32 {
        self.prompt_width(action) + self.width(text, Style::TEXT) + 3 * GAP
    }

    /// A button's picture and what it does, which the mouse can click. True if the action or the click came.
    pub fn hint(&mut self, area: Rect, action: Action, text: &str) -> bool {
        let width = self.prompt_width(action);
        if width == 0 || self.hovered(area) {
            self.plate(area, self.hovered(area), true);
        }
        let mut rest = area.pad(GAP, 0);
        self.prompt(rest.take_left(if width == 0 { GAP / 2 } else { width + GAP }), action);
        self.label(rest, text, self.reading(text, rest.w, rest.h.min(2 * LINE) - LEAST_HEADROOM));
        self.shortcut(area, text, action)
    }

    /// A row of hints, each an action and a message id, that ends at the right of `area`. Returns the one that was used.
    pub fn hints(&mut self, mut area: Rect, hints: &[(Action, &str)]) -> Option<Action> {
        let mut used = None;
        for &(action, id) in hints.iter().rev() {
            let text = self.words.get(id);
            if self.hint(area.take_right(self.hint_width(action, &text)), action, &text) {
                used = Some(action);
            }
            area.take_right(GAP);
        }
        if area.w < -GAP {
            self.faults.insert(format!("the hints {hints:?} do not fit"));
        }
        used
    }

    /// A page's footer: `hints`, then Back, which closes the screen. Returns the other hint that was used.
    pub fn footer(&mut self, area: Rect, hints: &[(Action, &str)]) -> Option<Action> {
        let used = self.hints(area, &[hints, &[(Action::Back, "hint-back")]].concat());
        if used == Some(Action::Back) && !self.input.pressed(Action::Back) {
            self.out.close_screen();
        }
        used.filter(|&action| action != Action::Back)
    }
}
