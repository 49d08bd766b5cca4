//! The window. macroquad has an open soundness advisory (RUSTSEC-2025-0035), so it is used in this file alone.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::conf::{Icon, LinuxBackend, Platform};
use macroquad::miniquad::{self, EventHandler, KeyMods};
use macroquad::prelude::{
    Conf, DrawTextureParams, FilterMode, KeyCode, Texture2D, WHITE, clear_input_queue, draw_texture_ex,
    is_quit_requested, next_frame, prevent_quit, screen_dpi_scale, set_fullscreen, vec2,
};
use screens::{App, Button, Effect, Input, Key, MouseButton, Viewport};

use crate::keyboard::UnknownKeys;
use crate::pace::Pace;
use crate::pads::Pads;
use crate::speaker::{Order, Speaker};
use crate::{Display, crash};

#[derive(Clone, Copy)]
pub struct Options {
    /// Prints the game's events and the widgets on show.
    pub trace: bool,
    /// Draws as fast as the machine can, and prints a line after each frame.
    pub uncapped: bool,
}

/// Runs the game until the player quits.
pub fn play(display: Display, app: App, options: Options) {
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
    let listener = Listener {
        app,
        display,
        viewport: Viewport::fit(0, 0),
        unknown: UnknownKeys::default(),
        typed: None,
        focused: true,
    };
    macroquad::Window::from_config(conf, run(listener, options));
}

fn icon_bytes<const BYTES: usize>(size: i32) -> [u8; BYTES] {
    screens::icon(size).bytes().try_into().expect("four bytes a pixel")
}

async fn run(mut listener: Listener, Options { trace, uncapped }: Options) {
    prevent_quit();
    let mut machine = Machine {
        subscriber: register_input_subscriber(),
        speaker: Speaker::open(),
        pads: Pads::new(),
        pace: Pace::new(uncapped),
        texture: Texture2D::empty(),
        trace: trace.then(Vec::new),
    };
    loop {
        // The app is not used after a panic, but to rescue its recording, which no panic leaves half written.
        match catch_unwind(AssertUnwindSafe(|| machine.frame(&mut listener))) {
            Ok(ControlFlow::Continue(())) => next_frame().await,
            Ok(ControlFlow::Break(())) => return,
            Err(panic) => crash::give_up(&mut listener.app, &*panic),
        }
        if uncapped {
            println!("Frame");
        }
    }
}

struct Machine {
    subscriber: usize,
    speaker: Speaker,
    pads: Pads,
    pace: Pace,
    texture: Texture2D,
    /// While tracing, the widgets that were printed last.
    trace: Option<Vec<String>>,
}

impl Machine {
    fn frame(&mut self, listener: &mut Listener) -> ControlFlow<()> {
        let elapsed = self.pace.wait(listener.app.is_resting(listener.focused), listener.focused);
        let (width, height) = miniquad::window::screen_size();
        listener.viewport = Viewport::fit(width as i32, height as i32);
        repeat_all_miniquad_input(listener, self.subscriber);
        clear_input_queue();

        let Listener { app, viewport, focused, .. } = listener;
        // Pads are heard by every program at once.
        self.pads.poll(|pad, input| {
            if *focused || input == Input::Interrupted {
                app.pad_input(pad, input)
            }
        });
        app.resize(*viewport);
        app.advance(elapsed);
        if is_quit_requested() {
            app.quit();
        }
        for effect in app.take_effects() {
            match effect {
                Effect::Happened(event) if self.trace.is_some() => println!("{event:?}"),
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
            println!("Showing {shown:?}");
        }
        self.speaker.send(Order::Ambience(app.ambience()));
        self.pads.rumble(|pad| app.rumble(pad));
        let size = vec2(viewport.size.0 as f32, viewport.size.1 as f32);
        if self.texture.size() != size {
            self.texture = Texture2D::from_rgba8(size.x as u16, size.y as u16, app.draw().bytes());
            self.texture.set_filter(FilterMode::Nearest);
        } else if !app.is_resting(*focused) {
            self.texture.update_from_bytes(size.x as u32, size.y as u32, app.draw().bytes());
        }
        present(&self.texture, viewport.scale);
        ControlFlow::Continue(())
    }
}

fn present(texture: &Texture2D, scale: i32) {
    // macroquad draws in logical units, and the scale is in real pixels.
    let dest_size = Some(texture.size() * scale as f32 / screen_dpi_scale());
    draw_texture_ex(texture, 0.0, 0.0, WHITE, DrawTextureParams { dest_size, ..DrawTextureParams::default() });
}

/// Hands the window's events to the app, in the order in which they came.
struct Listener {
    app: App,
    display: Display,
    viewport: Viewport,
    unknown: UnknownKeys,
    /// The character that the next key press has typed.
    typed: Option<char>,
    focused: bool,
}

impl Listener {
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

impl EventHandler for Listener {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        let (x, y) = self.viewport.to_frame(x, y);
        self.app.input(Input::Pointer(x, y));
    }

    fn mouse_wheel_event(&mut self, _across: f32, notches: f32) {
        if notches != 0.0 {
            self.app.input(Input::Wheel(notches.signum() as i32));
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
