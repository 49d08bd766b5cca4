//! The one action map. A button may serve two actions that no screen listens to at once.

use base::closed_set;

use super::{Button, Device, Key, MouseButton, PadButton};

closed_set! {
    pub enum Action {
        Up = "up", Down = "down", Left = "left", Right = "right",
        Confirm = "confirm", Back = "back",
        /// A widget's second use, such as turning a fish or taking a part off.
        Alt = "alt",
        /// A screen's third use.
        Extra = "extra",
        Previous = "previous", Next = "next",
        Click = "click",
        ReelA = "reel-a", ReelB = "reel-b", Lock = "lock",
        StepBack = "step-back", StepForward = "step-forward",
        Bag = "bag", Album = "album", Map = "map", Journal = "journal", Pause = "pause",
        /// Goes through the words and signs of a screen that have an explanation.
        Explain = "explain",
        Language = "language", LargeText = "large-text", Magnify = "magnify", Fullscreen = "fullscreen",
    }
}

impl Action {
    /// Each device's first button is the one that prompts show.
    ///
    /// Shift and Ctrl are left free: five Shifts open Sticky Keys on Windows, and macOS takes Ctrl with the arrows and
    /// with Space. It takes F11 too, which is why that is only a second key.
    pub fn buttons(self) -> &'static [Button] {
        use Button::{Key as K, Mouse as M, Pad as P};
        match self {
            Self::Up => &[K(Key::Up), K(Key::Letter('W')), P(PadButton::Up)],
            Self::Down => &[K(Key::Down), K(Key::Letter('S')), P(PadButton::Down)],
            Self::Left => &[K(Key::Left), K(Key::Letter('A')), P(PadButton::Left)],
            Self::Right => &[K(Key::Right), K(Key::Letter('D')), P(PadButton::Right)],
            Self::Confirm => &[K(Key::Enter), P(PadButton::South)],
            Self::Back => &[K(Key::Escape), P(PadButton::East)],
            Self::Alt => &[K(Key::Letter('X')), K(Key::Delete), M(MouseButton::Right), P(PadButton::West)],
            Self::Extra => &[K(Key::Letter('R')), K(Key::Insert), M(MouseButton::Middle), P(PadButton::RightStick)],
            Self::Previous => &[K(Key::Letter('Q')), K(Key::PageUp), P(PadButton::LeftBumper)],
            Self::Next => &[K(Key::Letter('E')), K(Key::PageDown), P(PadButton::RightBumper)],
            Self::Click => &[M(MouseButton::Left)],
            Self::ReelA => &[K(Key::Space), M(MouseButton::Left), P(PadButton::RightTrigger)],
            Self::ReelB => &[K(Key::Letter('C')), M(MouseButton::Right), P(PadButton::LeftTrigger)],
            Self::Lock => &[K(Key::Letter('V')), M(MouseButton::Middle), P(PadButton::RightBumper)],
            Self::StepBack => &[K(Key::Letter('Q')), K(Key::PageDown)],
            Self::StepForward => &[K(Key::Letter('E')), K(Key::PageUp)],
            Self::Bag => &[K(Key::Tab), P(PadButton::North)],
            Self::Album => &[K(Key::Letter('F'))],
            Self::Map => &[K(Key::Letter('M'))],
            Self::Journal => &[K(Key::Letter('J'))],
            Self::Pause => &[K(Key::Letter('P')), P(PadButton::Start)],
            Self::Explain => &[K(Key::Function(1)), P(PadButton::LeftTrigger)],
            Self::Language => &[K(Key::Function(2)), P(PadButton::Select)],
            Self::LargeText => &[K(Key::Function(3))],
            Self::Magnify => &[K(Key::Function(4)), P(PadButton::LeftStick)],
            Self::Fullscreen => &[K(Key::AltEnter), K(Key::Function(11))],
        }
    }

    pub fn button_on(self, device: Device) -> Option<Button> {
        self.buttons().iter().copied().find(|button| button.device() == device)
    }
}
