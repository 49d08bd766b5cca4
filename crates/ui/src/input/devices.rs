//! What devices report, in terms that need no window library.

use base::closed_set;
use serde::{Deserialize, Serialize};

/// A key by its place on the keyboard, named as on a US one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Key {
    /// One of [`KeyLayout::PLACES`](super::KeyLayout::PLACES).
    Letter(char),
    /// F1 to F12.
    Function(u8),
    Up,
    Down,
    Left,
    Right,
    Space,
    Enter,
    /// The one chord. No other key counts while Alt is held.
    AltEnter,
    Escape,
    Tab,
    Shift,
    Control,
    PageUp,
    PageDown,
    Backspace,
    Delete,
    Insert,
}

impl Key {
    /// Under Alt nothing acts but Alt+Enter. The app repeats a held key at its own pace, and takes the system's repeats
    /// only for rubbing out.
    pub fn press(self, with_alt: bool, is_repeat: bool) -> Option<Input> {
        let key = match self {
            _ if is_repeat && self != Self::Backspace => return None,
            Self::Enter if with_alt => Self::AltEnter,
            _ if with_alt => return None,
            _ => self,
        };
        Some(Input::Down(Button::Key(key)))
    }

    /// Alt may come up before Enter or after it.
    pub fn release(self) -> impl Iterator<Item = Input> {
        let keys = std::iter::once(self).chain((self == Self::Enter).then_some(Self::AltEnter));
        keys.map(|key| Input::Up(Button::Key(key)))
    }
}

closed_set! {
    pub enum MouseButton { Left = "left", Right = "right", Middle = "middle" }
}

closed_set! {
    pub enum PadButton {
        South = "south", East = "east", West = "west", North = "north",
        LeftBumper = "left-bumper", RightBumper = "right-bumper", LeftTrigger = "left-trigger", RightTrigger = "right-trigger",
        Select = "select", Start = "start", LeftStick = "left-stick", RightStick = "right-stick",
        Up = "up", Down = "down", Left = "left", Right = "right",
    }
}

impl PadButton {
    /// The shares of its travel at which a trigger is pressed, and let go. The usual 75 % makes a strike late.
    pub const TRAVEL: (f32, f32) = (0.35, 0.25);
}

/// Whose names are printed on a pad's buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PadKind {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

impl PadKind {
    /// By its maker's USB id. Other makers' pads for those consoles are known only by their names.
    pub fn of(vendor: Option<u16>, name: &str) -> Self {
        const SONY: u16 = 0x054c;
        const NINTENDO: u16 = 0x057e;
        let name = name.to_lowercase();
        let says = |words: &[&str]| words.iter().any(|word| name.contains(word));
        if vendor == Some(SONY) || says(&["playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"]) {
            Self::PlayStation
        } else if vendor == Some(NINTENDO) || says(&["nintendo", "switch", "joy-con"]) {
            Self::Nintendo
        } else {
            Self::Xbox
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Button {
    Key(Key),
    Mouse(MouseButton),
    Pad(PadButton),
    /// On a touch screen. It does what this button of a mouse does, but clicks nothing.
    Thumb(MouseButton),
}

/// Positive is right, or up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    LeftX,
    LeftY,
    RightY,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Mouse,
    Pad,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Down(Button),
    Up(Button),
    Typed(char),
    /// The system's own way to ask for the clipboard, where that is not Ctrl+V.
    Paste,
    /// In the frame's pixels.
    Pointer(i32, i32),
    /// Positive is away from the hand.
    Wheel(i32),
    Stick(Axis, f32),
    /// The pad inputs that follow come from a pad of this kind.
    PadKind(PadKind),
    /// Whether the pointer is a finger from now on.
    ByTouch(bool),
    /// The window lost the focus, or a pad was unplugged: nothing is held any more, and play should pause.
    Interrupted,
}

impl Button {
    pub fn device(self) -> Device {
        match self {
            Self::Key(_) => Device::Keyboard,
            Self::Mouse(_) | Self::Thumb(_) => Device::Mouse,
            Self::Pad(_) => Device::Pad,
        }
    }
}
