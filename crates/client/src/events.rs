//! The window's events, as inputs for the app.

use std::collections::BTreeSet;
use std::time::Instant;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{clear_input_queue, is_mouse_button_down};
use macroquad::miniquad::{self, EventHandler, KeyCode, KeyMods};
use ui::Viewport;
use ui::input::{Button, Input, KeyLayout, MouseButton};

use crate::desktop::Desktop;
use crate::keyboard::NamedKeys;
use crate::wheel::Wheel;

const MOUSE_BUTTONS: [(miniquad::MouseButton, MouseButton); 3] = [
    (miniquad::MouseButton::Left, MouseButton::Left),
    (miniquad::MouseButton::Right, MouseButton::Right),
    (miniquad::MouseButton::Middle, MouseButton::Middle),
];

pub(crate) struct Events {
    subscriber: usize,
    inputs: Vec<Input>,
    viewport: Viewport,
    wheel: Wheel,
    /// `None` where the desktop reads the keyboard itself.
    keys: Option<NamedKeys>,
    held: BTreeSet<MouseButton>,
    focused: bool,
    /// The desktop says that the window has the focus, whatever an event may claim.
    surely_focused: bool,
    /// A key or a button has gone down since the window opened.
    touched: bool,
}

impl Events {
    pub(crate) fn new(desktop: &dyn Desktop) -> Self {
        Self {
            subscriber: register_input_subscriber(),
            inputs: Vec::new(),
            viewport: Viewport::fit(0, 0),
            wheel: Wheel::new(desktop.wheel_notch()),
            keys: (!desktop.reads_keys()).then(NamedKeys::default),
            held: BTreeSet::new(),
            focused: true,
            surely_focused: false,
            touched: false,
        }
    }

    pub(crate) fn has_focus(&self) -> bool {
        self.focused
    }

    pub(crate) fn set_key_layout(&mut self, layout: KeyLayout) {
        if let Some(keys) = &mut self.keys {
            keys.layout = layout;
        }
    }

    /// All that has come since the last call.
    pub(crate) fn read(&mut self, desktop: &mut dyn Desktop, viewport: Viewport) -> Vec<Input> {
        // Keys come first, so that a loss of the focus lets go of any that went down just before it.
        self.inputs = desktop.read_keys();
        (self.viewport, self.surely_focused) = (viewport, desktop.surely_has_focus());
        let subscriber = self.subscriber;
        repeat_all_miniquad_input(self, subscriber);
        // macroquad would keep every character that is ever typed.
        clear_input_queue();
        desktop.after_events();
        self.drop_false_releases();
        for button in desktop.follow_mouse(&self.held) {
            self.held.remove(&button);
            self.inputs.push(Input::Up(Button::Mouse(button)));
        }
        self.touched |= self.inputs.iter().any(|input| matches!(input, Input::Down(_)));
        std::mem::take(&mut self.inputs)
    }

    /// macroquad reports a button that is held as the pointer comes back into the window as released.
    fn drop_false_releases(&mut self) {
        for (_, button) in MOUSE_BUTTONS.into_iter().filter(|&(theirs, _)| is_mouse_button_down(theirs)) {
            let [down, up] = [Input::Down, Input::Up].map(|input| input(Button::Mouse(button)));
            let last = self.inputs.iter().rposition(|&input| input == down || input == up);
            if let Some(index) = last.filter(|&index| self.inputs[index] == up) {
                self.inputs.remove(index);
                self.held.insert(button);
            }
        }
    }

    fn mouse_button(&mut self, button: miniquad::MouseButton, down: bool, x: f32, y: f32) {
        let Some(&(_, button)) = MOUSE_BUTTONS.iter().find(|&&(theirs, _)| theirs == button) else { return };
        self.mouse_motion_event(x, y);
        if down {
            self.held.insert(button);
            self.inputs.push(Input::Down(Button::Mouse(button)));
        } else {
            self.held.remove(&button);
            self.inputs.push(Input::Up(Button::Mouse(button)));
        }
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        let (x, y) = self.viewport.to_frame(x, y);
        self.inputs.push(Input::Pointer(x, y));
    }

    fn mouse_wheel_event(&mut self, _across: f32, movement: f32) {
        self.inputs.extend(self.wheel.turn(movement, Instant::now()).map(Input::Wheel));
    }

    fn mouse_button_down_event(&mut self, button: miniquad::MouseButton, x: f32, y: f32) {
        self.mouse_button(button, true, x, y);
    }

    fn mouse_button_up_event(&mut self, button: miniquad::MouseButton, x: f32, y: f32) {
        self.mouse_button(button, false, x, y);
    }

    fn char_event(&mut self, letter: char, mods: KeyMods, _repeat: bool) {
        self.inputs.extend(self.keys.iter_mut().flat_map(|keys| keys.typed(letter, mods)));
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        self.inputs.extend(self.keys.as_mut().and_then(|keys| keys.down(code, mods, repeat)));
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.inputs.extend(self.keys.iter_mut().flat_map(|keys| keys.up(code)));
    }

    /// miniquad reports a loss of the focus by this name.
    fn window_minimized_event(&mut self) {
        if !self.surely_focused {
            self.focused = false;
            self.held.clear();
            self.inputs.push(Input::Interrupted);
        }
    }

    fn window_restored_event(&mut self) {
        self.focused = true;
        // A new window may hear that it has lost the focus in the very moment that it is given it.
        if !self.touched {
            self.inputs.retain(|&input| input != Input::Interrupted);
        }
    }
}
