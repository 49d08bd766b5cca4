//! The window and its events.

use std::io::Write;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use macroquad::miniquad::conf::{Conf, Icon, LinuxBackend, Platform};
use macroquad::miniquad::window::{self, set_fullscreen};
use macroquad::miniquad::{self, EventHandler, KeyCode, KeyMods};
use screens::{App, Button, Effect, Input, Key, MouseButton, Viewport};

use crate::keyboard::UnknownKeys;
use crate::pace::{self, Pace};
use crate::pads::Pads;
use crate::projector::Projector;
use crate::speaker::{Order, Speaker};
use crate::wheel::Wheel;
use crate::{Display, crash};

#[derive(Clone, Copy)]
pub struct Options {
    /// Prints the game's events and the widgets on show.
    pub trace: bool,
    /// Draws as fast as the machine can, and prints a line after each frame.
    pub uncapped: bool,
}

/// Runs the game until the player quits.
pub fn play(display: Display, mut app: App, options: Options) {
    app.bake_ahead();
    let swap_interval = options.uncapped.then_some(0);
    let linux_backend = if display.is_wayland() { LinuxBackend::WaylandOnly } else { LinuxBackend::X11Only };
    let conf = Conf {
        window_title: "Tightline".to_owned(),
        window_width: 1280,
        window_height: 720,
        high_dpi: true,
        fullscreen: app.starts_fullscreen(),
        icon: Some(Icon { small: icon_bytes(16), medium: icon_bytes(32), big: icon_bytes(64) }),
        platform: Platform { linux_backend, linux_wm_class: "tightline", swap_interval, ..Platform::default() },
        ..Conf::default()
    };
    miniquad::start(conf, move || Box::new(Window::new(display, app, options)));
}

fn icon_bytes<const BYTES: usize>(size: i32) -> [u8; BYTES] {
    screens::icon(size).bytes().try_into().expect("four bytes a pixel")
}

struct Window {
    app: App,
    display: Display,
    viewport: Viewport,
    projector: Projector,
    speaker: Speaker,
    /// Looking for pads takes a while, and waits until the first frame is shown.
    pads: Option<Pads>,
    wheel: Wheel,
    pace: Pace,
    unknown: UnknownKeys,
    /// The character that the next key press has typed.
    typed: Option<char>,
    focused: bool,
    /// The player has asked to close the window since the last frame.
    closing: bool,
    /// While tracing, the widgets that were printed last.
    trace: Option<Vec<String>>,
    uncapped: bool,
    /// How many have been drawn.
    frames: u64,
}

impl Window {
    fn new(display: Display, app: App, Options { trace, uncapped }: Options) -> Self {
        Self {
            app,
            wheel: Wheel::new(display.is_x11()),
            display,
            viewport: Viewport::fit(0, 0),
            projector: Projector::new(),
            speaker: Speaker::open(),
            pads: None,
            pace: Pace::new(uncapped),
            unknown: UnknownKeys::default(),
            typed: None,
            focused: true,
            closing: false,
            trace: trace.then(Vec::new),
            uncapped,
            frames: 0,
        }
    }

    fn frame(&mut self) -> ControlFlow<()> {
        if self.app.is_resting(self.focused) {
            self.rest();
        }
        let elapsed = self.pace.wait();
        let (width, height) = window::screen_size();
        self.viewport = Viewport::fit(width as i32, height as i32);

        self.hear_pads();
        let Self { app, viewport, focused, .. } = self;
        app.resize(*viewport);
        app.advance(elapsed);
        if std::mem::take(&mut self.closing) {
            app.quit();
        }
        for effect in app.take_effects() {
            match effect {
                Effect::Happened(event) if self.trace.is_some() => print(format_args!("{event:?}")),
                Effect::Happened(_) => {}
                Effect::Sound(cue, pan) => self.speaker.send(Order::Play(cue, pan)),
                Effect::Volumes(volumes) => self.speaker.send(Order::Volumes(volumes)),
                Effect::Fullscreen(on) => set_fullscreen(on),
                Effect::Quit => return ControlFlow::Break(()),
            }
        }
        if let Some(shown) = &mut self.trace
            && !app.targets().iter().map(|target| &target.label).eq(&*shown)
        {
            *shown = app.targets().iter().map(|target| target.label.clone()).collect();
            print(format_args!("Showing {shown:?}"));
        }
        self.speaker.send(Order::Ambience(app.ambience()));
        self.pads.iter_mut().for_each(|pads| pads.rumble(|pad| app.rumble(pad)));

        if self.projector.size() != viewport.size || !app.is_resting(*focused) {
            self.projector.load(viewport.size, app.draw().bytes());
        }
        self.projector.show(viewport.scale);
        ControlFlow::Continue(())
    }

    fn rest(&mut self) {
        let hands = self.focused.then(|| self.display.hands()).flatten();
        pace::rest(!self.focused || hands.is_some(), || {
            self.hear_pads();
            !self.app.is_resting(self.focused) || hands.is_some() && self.display.hands() != hands
        });
    }

    fn hear_pads(&mut self) {
        let Some(pads) = &mut self.pads else { return };
        // Pads are heard by every program at once.
        pads.poll(|pad, input| {
            if self.focused || input == Input::Interrupted {
                self.app.pad_input(pad, input)
            }
        });
    }

    fn mouse_button(&mut self, input: fn(Button) -> Input, button: miniquad::MouseButton, x: f32, y: f32) {
        let button = match button {
            miniquad::MouseButton::Left => MouseButton::Left,
            miniquad::MouseButton::Right => MouseButton::Right,
            miniquad::MouseButton::Middle => MouseButton::Middle,
            miniquad::MouseButton::Unknown => return,
        };
        self.mouse_motion_event(x, y);
        self.app.input(input(Button::Mouse(button)));
    }

    fn press_by_character(&mut self, letter: char) {
        if let Some(key) = self.unknown.press(letter) {
            self.app.input(Input::Down(Button::Key(key)));
        }
    }
}

impl EventHandler for Window {
    /// The frame before is on the screen by now.
    fn update(&mut self) {
        if self.frames > 0 {
            if self.uncapped {
                print(format_args!("Frame {}", self.frames));
            }
            self.pads.get_or_insert_with(Pads::new);
        }
    }

    fn draw(&mut self) {
        // The app is not used after a panic, but to rescue its recording, which no panic leaves half written.
        match catch_unwind(AssertUnwindSafe(|| self.frame())) {
            Ok(ControlFlow::Continue(())) => self.frames += 1,
            Ok(ControlFlow::Break(())) => window::order_quit(),
            Err(panic) => crash::give_up(&mut self.app, &*panic),
        }
    }

    /// The app saves first, and then decides.
    fn quit_requested_event(&mut self) {
        window::cancel_quit();
        self.closing = true;
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        let (x, y) = self.viewport.to_frame(x, y);
        self.app.input(Input::Pointer(x, y));
    }

    fn mouse_wheel_event(&mut self, _across: f32, movement: f32) {
        if let Some(notch) = self.wheel.turn(movement, Instant::now()) {
            self.app.input(Input::Wheel(notch));
        }
    }

    fn mouse_button_down_event(&mut self, button: miniquad::MouseButton, x: f32, y: f32) {
        self.mouse_button(Input::Down, button, x, y);
    }

    fn mouse_button_up_event(&mut self, button: miniquad::MouseButton, x: f32, y: f32) {
        self.mouse_button(Input::Up, button, x, y);
    }

    fn char_event(&mut self, letter: char, _: KeyMods, _repeat: bool) {
        self.app.input(Input::Typed(letter));
        // Wayland sends the character after its key, and X11 before.
        if self.display.is_wayland() {
            self.press_by_character(letter);
        } else {
            self.typed = Some(letter);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, _: KeyMods, _repeat: bool) {
        match (key(code), self.typed.take()) {
            (Some(key), _) => self.app.input(Input::Down(Button::Key(key))),
            (None, Some(letter)) if code == KeyCode::Unknown => self.press_by_character(letter),
            (None, _) => {}
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        let recovered = self
            .unknown
            .release(|keycode| if code == KeyCode::Unknown { self.display.is_down(keycode) } else { Some(true) });
        for key in key(code).into_iter().chain(recovered) {
            self.app.input(Input::Up(Button::Key(key)));
        }
    }

    /// miniquad reports a loss of focus by this name.
    fn window_minimized_event(&mut self) {
        self.focused = false;
        self.app.input(Input::Interrupted);
    }

    fn window_restored_event(&mut self) {
        self.focused = true;
    }
}

/// The game plays on if nobody is reading.
fn print(line: std::fmt::Arguments) {
    writeln!(std::io::stdout(), "{line}").ok();
}

fn key(code: KeyCode) -> Option<Key> {
    // The codes are X keysyms, which number the letters and the function keys in order.
    let number = code as u16;
    Some(match code {
        _ if (KeyCode::A as u16..=KeyCode::Z as u16).contains(&number) => Key::Letter(char::from(number as u8)),
        _ if (KeyCode::F1 as u16..=KeyCode::F12 as u16).contains(&number) => {
            Key::Function((number - KeyCode::F1 as u16) as u8 + 1)
        }
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Space => Key::Space,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Escape => Key::Escape,
        KeyCode::Tab => Key::Tab,
        KeyCode::LeftShift | KeyCode::RightShift => Key::Shift,
        KeyCode::LeftControl | KeyCode::RightControl => Key::Control,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Insert => Key::Insert,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_and_function_keys_keep_their_names() {
        let keys = [KeyCode::A, KeyCode::Z, KeyCode::F2, KeyCode::F11, KeyCode::Key1].map(key);
        let expected = [Key::Letter('A'), Key::Letter('Z'), Key::Function(2), Key::Function(11)];
        assert_eq!(keys.into_iter().flatten().collect::<Vec<_>>(), expected);
    }
}
