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

/// Whose names are printed on a pad's buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PadKind {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Button {
    Key(Key),
    Mouse(MouseButton),
    Pad(PadButton),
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
    /// In the frame's pixels.
    Pointer(i32, i32),
    /// Positive is away from the hand.
    Wheel(i32),
    Stick(Axis, f32),
    /// The pad inputs that follow come from a pad of this kind.
    PadKind(PadKind),
    /// The window lost the focus, or a pad was unplugged: nothing is held any more, and play should pause.
    Interrupted,
}

impl Button {
    pub fn device(self) -> Device {
        match self {
            Self::Key(_) => Device::Keyboard,
            Self::Mouse(_) => Device::Mouse,
            Self::Pad(_) => Device::Pad,
        }
    }
}
