//! Pads as a browser shows them: a state to be compared with the last one, in the standard mapping's order.

use std::collections::BTreeMap;

use ui::input::PadButton::{self, *};
use ui::input::{Axis, Button, Input, PadKind, is_pushed};

const BUTTONS: [PadButton; 16] = [
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
];
/// Each with its place among the axes, and the sign that makes up positive.
const AXES: [(Axis, usize, f32); 3] = [(Axis::LeftX, 0, 1.0), (Axis::LeftY, 1, -1.0), (Axis::RightY, 3, -1.0)];

#[derive(Default)]
struct State {
    held: [bool; BUTTONS.len()],
    pushes: [f32; AXES.len()],
}

#[derive(Default)]
pub(crate) struct Pads(BTreeMap<usize, State>);

impl Pads {
    /// What has changed. `name` holds the pad's USB vendor id in some browsers, and its maker's name in others.
    pub(crate) fn read(&mut self, pad: usize, name: &str, buttons: &[f32], axes: &[f32]) -> Vec<Input> {
        let (state, mut inputs) = (self.0.entry(pad).or_default(), Vec::new());
        for ((button, held), &travel) in BUTTONS.into_iter().zip(&mut state.held).zip(buttons) {
            let (pressed_at, released_at) = PadButton::TRAVEL;
            if *held != (travel > if *held { released_at } else { pressed_at }) {
                *held = !*held;
                inputs.push(if *held { Input::Down } else { Input::Up }(Button::Pad(button)));
            }
        }
        for ((axis, place, sign), before) in AXES.into_iter().zip(&mut state.pushes) {
            let push = axes.get(place).map(|push| push * sign).filter(|&push| is_pushed(push)).unwrap_or(0.0);
            inputs.extend((std::mem::replace(before, push) != push).then_some(Input::Stick(axis, push)));
        }
        if !inputs.is_empty() {
            let vendor = name.split(|it: char| !it.is_ascii_hexdigit()).find(|digits| digits.len() == 4);
            let vendor = vendor.and_then(|digits| u16::from_str_radix(digits, 16).ok());
            inputs.insert(0, Input::PadKind(PadKind::of(vendor, name)));
        }
        inputs
    }

    pub(crate) fn forget(&mut self, pad: usize) {
        self.0.remove(&pad);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trigger_is_pressed_once_and_a_stick_at_rest_says_nothing() {
        let mut pads = Pads::default();
        let mut pull = |travel, lean| {
            let mut buttons = [0.0; 17];
            buttons[7] = travel;
            pads.read(0, "Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)", &buttons, &[0.1, lean])
        };
        let (kind, trigger) = (Input::PadKind(PadKind::PlayStation), Button::Pad(RightTrigger));
        assert_eq!(pull(0.2, 0.0), []);
        assert_eq!(pull(0.4, 0.0), [kind, Input::Down(trigger)]);
        assert_eq!(pull(0.3, 0.1), []);
        assert_eq!(pull(0.1, -0.8), [kind, Input::Up(trigger), Input::Stick(Axis::LeftY, 0.8)]);
    }
}
