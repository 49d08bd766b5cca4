//! What a pad's events mean. gilrs knows many pads by their exact ids, and the rest are judged by what they have.

use gilrs::{Axis as GilrsAxis, EventType, Gamepad, MappingSource};
use ui::input::{Axis, Button, Input, PadButton, PadKind};

/// An axis beyond this is pushed on purpose, and a D-pad that reports as one is pressed.
const PUSHED: f32 = 0.5;
/// A trigger that reports as an axis runs from -1 to 1, and is pressed beyond this. It is past the middle, so that an
/// axis which turns out to rest there is not held for ever.
const AXIS_TRIGGER_PRESSED: f32 = 0.1;

/// Linux's event codes, with the kind of event above the number as gilrs gives them.
const FIRST_JOYSTICK_BUTTON: u32 = 0x1_0120;
const GAS: u32 = 0x3_0009;
const BRAKE: u32 = 0x3_000a;

/// A pad that calls itself a joystick only numbers its buttons, nearly always in this order.
const JOYSTICK_BUTTONS: [PadButton; 12] = [
    PadButton::North,
    PadButton::East,
    PadButton::South,
    PadButton::West,
    PadButton::LeftBumper,
    PadButton::RightBumper,
    PadButton::LeftTrigger,
    PadButton::RightTrigger,
    PadButton::Select,
    PadButton::Start,
    PadButton::LeftStick,
    PadButton::RightStick,
];

/// The default is a pad that gilrs knows.
#[derive(Clone, Copy, Debug, Default)]
pub struct PadModel {
    pub kind: PadKind,
    /// gilrs has no table for it, so the two fields below count.
    pub unlisted: bool,
    /// If so, its axes for the triggers would only press them twice.
    pub has_trigger_buttons: bool,
    /// If not, its Z axes are the right stick and not the triggers.
    pub has_right_stick: bool,
}

impl PadModel {
    pub(crate) fn of(pad: Gamepad) -> Self {
        Self {
            kind: PadKind::of(pad.vendor_id(), pad.name()),
            unlisted: pad.mapping_source() != MappingSource::SdlMappings,
            has_trigger_buttons: pad.button_code(gilrs::Button::RightTrigger2).is_some(),
            has_right_stick: pad.axis_code(GilrsAxis::RightStickY).is_some(),
        }
    }

    /// What one event means to the game. A deliberate one says first what kind of pad it comes from.
    pub fn inputs(self, event: EventType) -> Vec<Input> {
        let mut inputs = match event {
            EventType::ButtonPressed(name, code) => Vec::from_iter(self.button(name, code.into_u32()).map(Input::Down)),
            EventType::ButtonReleased(name, code) => Vec::from_iter(self.button(name, code.into_u32()).map(Input::Up)),
            EventType::AxisChanged(axis, value, code) => self.axis(axis, code.into_u32(), value),
            EventType::Disconnected => vec![Input::Interrupted],
            _ => Vec::new(),
        };
        let deliberate = |input: &Input| {
            matches!(input, Input::Down(_)) || matches!(input, Input::Stick(_, push) if push.abs() > PUSHED)
        };
        if inputs.iter().any(deliberate) {
            inputs.insert(0, Input::PadKind(self.kind));
        }
        inputs
    }

    fn has_raw_codes(self) -> bool {
        self.unlisted && cfg!(target_os = "linux")
    }

    fn button(self, name: gilrs::Button, code: u32) -> Option<Button> {
        let numbered = || JOYSTICK_BUTTONS.get(code.checked_sub(FIRST_JOYSTICK_BUTTON)? as usize).copied();
        named_button(name).or_else(|| numbered().filter(|_| self.has_raw_codes()).map(Button::Pad))
    }

    fn axis(self, axis: GilrsAxis, code: u32, value: f32) -> Vec<Input> {
        let held = |button, down| if down { Input::Down(Button::Pad(button)) } else { Input::Up(Button::Pad(button)) };
        let hat = |less, more| vec![held(less, value < -PUSHED), held(more, value > PUSHED)];
        let trigger = |button| match value {
            _ if self.has_trigger_buttons => Vec::new(),
            ..=0.0 => vec![held(button, false)],
            AXIS_TRIGGER_PRESSED.. => vec![held(button, true)],
            _ => Vec::new(),
        };
        match axis {
            GilrsAxis::LeftStickX => vec![Input::Stick(Axis::LeftX, value)],
            GilrsAxis::LeftStickY => vec![Input::Stick(Axis::LeftY, value)],
            GilrsAxis::RightStickY => vec![Input::Stick(Axis::RightY, value)],
            GilrsAxis::DPadX => hat(PadButton::Left, PadButton::Right),
            GilrsAxis::DPadY => hat(PadButton::Down, PadButton::Up),
            GilrsAxis::LeftZ if self.unlisted && self.has_right_stick => trigger(PadButton::LeftTrigger),
            GilrsAxis::RightZ if self.unlisted && self.has_right_stick => trigger(PadButton::RightTrigger),
            // gilrs turns over only the axes that it knows to be upright.
            GilrsAxis::RightZ if self.unlisted => vec![Input::Stick(Axis::RightY, -value)],
            GilrsAxis::Unknown if self.has_raw_codes() && code == BRAKE => trigger(PadButton::LeftTrigger),
            GilrsAxis::Unknown if self.has_raw_codes() && code == GAS => trigger(PadButton::RightTrigger),
            _ => Vec::new(),
        }
    }
}

fn named_button(button: gilrs::Button) -> Option<Button> {
    use gilrs::Button as Gilrs;
    Some(Button::Pad(match button {
        Gilrs::South => PadButton::South,
        Gilrs::East => PadButton::East,
        Gilrs::West => PadButton::West,
        Gilrs::North => PadButton::North,
        Gilrs::LeftTrigger => PadButton::LeftBumper,
        Gilrs::RightTrigger => PadButton::RightBumper,
        Gilrs::LeftTrigger2 => PadButton::LeftTrigger,
        Gilrs::RightTrigger2 => PadButton::RightTrigger,
        Gilrs::Select => PadButton::Select,
        Gilrs::Start => PadButton::Start,
        Gilrs::LeftThumb => PadButton::LeftStick,
        Gilrs::RightThumb => PadButton::RightStick,
        Gilrs::DPadUp => PadButton::Up,
        Gilrs::DPadDown => PadButton::Down,
        Gilrs::DPadLeft => PadButton::Left,
        Gilrs::DPadRight => PadButton::Right,
        _ => return None,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    const UNLISTED: PadModel =
        PadModel { kind: PadKind::Xbox, unlisted: true, has_trigger_buttons: false, has_right_stick: true };
    const CAST: Button = Button::Pad(PadButton::RightTrigger);

    fn code() -> gilrs::ev::Code {
        gilrs::Button::South.to_nec().unwrap()
    }

    #[test]
    fn the_right_trigger_is_not_the_right_bumper_and_a_press_names_its_pad() {
        let pad = PadModel { kind: PadKind::Nintendo, ..PadModel::default() };
        let pressed = pad.inputs(EventType::ButtonPressed(gilrs::Button::RightTrigger2, code()));
        assert_eq!(pressed, [Input::PadKind(PadKind::Nintendo), Input::Down(CAST)]);
        let drift = pad.inputs(EventType::AxisChanged(GilrsAxis::LeftStickX, 0.1, code()));
        assert_eq!(drift, [Input::Stick(Axis::LeftX, 0.1)]);
    }

    #[test]
    fn a_d_pad_that_is_an_axis_presses_and_lets_go() {
        let [left, right] = [PadButton::Left, PadButton::Right].map(Button::Pad);
        let at = |value| PadModel::default().axis(GilrsAxis::DPadX, 0, value);
        assert_eq!(at(-1.0), [Input::Down(left), Input::Up(right)]);
        assert_eq!(at(0.0), [Input::Up(left), Input::Up(right)]);
    }

    #[test]
    fn an_unlisted_pads_z_axes_are_its_triggers_unless_they_are_its_stick_or_it_has_buttons_for_them() {
        let pull = |pad: PadModel| [-1.0, 0.0, 0.6, -0.8].map(|value| pad.axis(GilrsAxis::RightZ, 0, value)).concat();
        assert_eq!(pull(UNLISTED), [Input::Up(CAST), Input::Up(CAST), Input::Down(CAST), Input::Up(CAST)]);
        assert_eq!(pull(PadModel { has_right_stick: false, ..UNLISTED })[2], Input::Stick(Axis::RightY, -0.6));
        assert_eq!(pull(PadModel { has_trigger_buttons: true, ..UNLISTED }), []);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_pad_with_pedals_or_with_numbered_buttons_can_cast() {
        assert_eq!(UNLISTED.axis(GilrsAxis::Unknown, GAS, 1.0), [Input::Down(CAST)]);
        assert_eq!(UNLISTED.button(gilrs::Button::Unknown, FIRST_JOYSTICK_BUTTON + 7), Some(CAST));
        // The codes are laid out as the constants assume: the south button is Linux's 0x130.
        assert_eq!(code().into_u32(), FIRST_JOYSTICK_BUTTON + 0x10);
    }

    #[test]
    fn a_pad_is_known_by_its_maker_or_its_name() {
        let kinds =
            [(Some(0x054c), "Wireless Controller"), (None, "HORIPAD for Nintendo Switch"), (Some(0x045e), "Pad")];
        assert_eq!(
            kinds.map(|(vendor, name)| PadKind::of(vendor, name)),
            [PadKind::PlayStation, PadKind::Nintendo, PadKind::Xbox]
        );
    }

    #[test]
    fn unplugging_interrupts_play() {
        assert_eq!(PadModel::default().inputs(EventType::Disconnected), [Input::Interrupted]);
    }
}
