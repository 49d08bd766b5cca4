//! Gamepads, through gilrs. The app decides whose hands each one is in.

use std::collections::BTreeMap;

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder};
use gilrs::{EventType, GamepadId, Gilrs};
use screens::{Axis, Button, Input, PadButton};

/// A D-pad that reports as an axis is pressed beyond this.
const HAT_PRESSED: f32 = 0.5;

pub(crate) struct Pads {
    /// `None` where pads cannot be read; the game plays on without.
    gilrs: Option<Gilrs>,
    /// For each pad that has been pressed, its motor if it has one, and how hard that is running.
    motors: BTreeMap<usize, (Option<Effect>, f32)>,
}

impl Pads {
    pub(crate) fn new() -> Self {
        Self { gilrs: Gilrs::new().ok(), motors: BTreeMap::new() }
    }

    /// Each input is sent with the number of its pad.
    pub(crate) fn poll(&mut self, mut send: impl FnMut(usize, Input)) {
        let Some(gilrs) = &mut self.gilrs else { return };
        while let Some(event) = gilrs.next_event() {
            let pad = usize::from(event.id);
            match event.event {
                EventType::ButtonPressed(..) => {
                    _ = self.motors.entry(pad).or_insert_with(|| (motor(gilrs, event.id), 0.0))
                }
                EventType::Disconnected => _ = self.motors.remove(&pad),
                _ => {}
            }
            translate(event.event).into_iter().for_each(|input| send(pad, input));
        }
    }

    /// `strength_of` a pad runs from 0 to 1.
    pub(crate) fn rumble(&mut self, strength_of: impl Fn(usize) -> f32) {
        for (&pad, (motor, running)) in &mut self.motors {
            let strength = strength_of(pad);
            if let Some(motor) = motor.as_ref().filter(|_| std::mem::replace(running, strength) != strength) {
                // A motor that fails is a pad being unplugged, which its own event reports.
                if strength > 0.0 { motor.set_gain(strength).and_then(|()| motor.play()) } else { motor.stop() }.ok();
            }
        }
    }
}

fn motor(gilrs: &mut Gilrs, pad: GamepadId) -> Option<Effect> {
    let shake = BaseEffect { kind: BaseEffectType::Strong { magnitude: u16::MAX }, ..BaseEffect::default() };
    EffectBuilder::new().add_effect(shake).gamepads(&[pad]).finish(gilrs).ok()
}

/// What one event of a pad means to the game.
pub fn translate(event: EventType) -> Vec<Input> {
    let hat = |value: f32, less, more| {
        [(less, -value), (more, value)]
            .map(
                |(button, push)| {
                    if push > HAT_PRESSED { Input::Down(Button::Pad(button)) } else { Input::Up(Button::Pad(button)) }
                },
            )
            .to_vec()
    };
    match event {
        EventType::ButtonPressed(pressed, _) => button(pressed).map(Input::Down).into_iter().collect(),
        EventType::ButtonReleased(released, _) => button(released).map(Input::Up).into_iter().collect(),
        EventType::AxisChanged(gilrs::Axis::LeftStickX, value, _) => vec![Input::Stick(Axis::LeftX, value)],
        EventType::AxisChanged(gilrs::Axis::LeftStickY, value, _) => vec![Input::Stick(Axis::LeftY, value)],
        EventType::AxisChanged(gilrs::Axis::RightStickY, value, _) => vec![Input::Stick(Axis::RightY, value)],
        EventType::AxisChanged(gilrs::Axis::DPadX, value, _) => hat(value, PadButton::Left, PadButton::Right),
        EventType::AxisChanged(gilrs::Axis::DPadY, value, _) => hat(value, PadButton::Down, PadButton::Up),
        EventType::Disconnected => vec![Input::Interrupted],
        _ => Vec::new(),
    }
}

fn button(button: gilrs::Button) -> Option<Button> {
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

    fn code() -> gilrs::ev::Code {
        gilrs::Button::South.to_nec().unwrap()
    }

    #[test]
    fn the_right_trigger_is_not_the_right_bumper() {
        let pressed = translate(EventType::ButtonPressed(gilrs::Button::RightTrigger2, code()));
        assert_eq!(pressed, [Input::Down(Button::Pad(PadButton::RightTrigger))]);
    }

    #[test]
    fn a_d_pad_that_is_an_axis_presses_and_lets_go() {
        let [left, right] = [PadButton::Left, PadButton::Right].map(Button::Pad);
        let at = |value| translate(EventType::AxisChanged(gilrs::Axis::DPadX, value, code()));
        assert_eq!(at(-1.0), [Input::Down(left), Input::Up(right)]);
        assert_eq!(at(0.0), [Input::Up(left), Input::Up(right)]);
    }

    #[test]
    fn unplugging_interrupts_play() {
        assert_eq!(translate(EventType::Disconnected), [Input::Interrupted]);
    }
}
