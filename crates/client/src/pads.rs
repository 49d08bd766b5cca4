//! Gamepads, through gilrs. The app decides whose hands each one is in.

use std::collections::BTreeMap;

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder};
use gilrs::{EventType, GamepadId, Gilrs, GilrsBuilder};
use ui::input::{Input, PadButton};

use crate::PadModel;

pub(crate) struct Pads {
    /// `None` where pads cannot be read; the game plays on without.
    gilrs: Option<Gilrs>,
    /// For each pad that has been pressed, its motor if it has one, and how hard that is running.
    motors: BTreeMap<usize, (Option<Effect>, f32)>,
}

impl Pads {
    pub(crate) fn new() -> Self {
        let (pressed, released) = PadButton::TRAVEL;
        Self { gilrs: GilrsBuilder::new().set_axis_to_btn(pressed, released).build().ok(), motors: BTreeMap::new() }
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
            PadModel::of(gilrs.gamepad(event.id)).inputs(event.event).into_iter().for_each(|input| send(pad, input));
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
