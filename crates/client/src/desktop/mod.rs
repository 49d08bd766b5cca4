//! What each system must be asked or told directly, because macroquad leaves it out or gets it wrong.

#[cfg(target_os = "macos")]
mod macos;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use std::collections::BTreeSet;
use std::path::PathBuf;

use macroquad::miniquad::conf::Conf;
use ui::input::{Input, KeyLayout, MouseButton};
use ui::{Area, WindowPlace};

pub(crate) const TITLE: &str = "Tightline";

#[derive(Debug, thiserror::Error)]
#[error("there is no display to open a window on ({0})")]
pub struct NoDisplay(String);

/// Proof that a window can be opened. It is found before macroquad looks, because macroquad panics without one.
pub struct Display(pub(crate) Box<dyn Desktop>);

impl Display {
    /// X11 comes first, also under a Wayland compositor that offers it: only there are keys known by their places.
    #[cfg(target_os = "linux")]
    pub fn find() -> Result<Self, NoDisplay> {
        match (x11::X11::connect(), std::env::var("DISPLAY").ok().filter(|name| !name.is_empty())) {
            (Ok(server), _) => Ok(Self(Box::new(server))),
            (Err(_), _) if wayland::is_offered() => Ok(Self(Box::<wayland::Wayland>::default())),
            (Err(error), Some(name)) => Err(NoDisplay(format!("DISPLAY is {name}: {error}"))),
            (Err(_), None) => Err(NoDisplay("neither DISPLAY nor WAYLAND_DISPLAY names one".into())),
        }
    }

    #[cfg(windows)]
    pub fn find() -> Result<Self, NoDisplay> {
        Ok(Self(Box::new(windows::Windows::new())))
    }

    #[cfg(target_os = "macos")]
    pub fn find() -> Result<Self, NoDisplay> {
        Ok(Self(Box::new(macos::MacOs::new())))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// The picture's area, without the frame round it.
    Normal(Area),
    Maximised,
}

/// The pointer's place on the desktop, and the system's mask of its buttons.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pointer(i16, i16, u16);

/// Files only: miniquad passes over a folder.
fn dropped_on_macroquad() -> Vec<PathBuf> {
    macroquad::input::get_dropped_files().into_iter().filter_map(|file| file.path).collect()
}

/// One system. The defaults are for those on which macroquad is right as it is, or nothing can be asked.
pub(crate) trait Desktop {
    /// The room that each screen has for a window's picture, the main one first.
    fn screens(&self) -> Vec<Area> {
        Vec::new()
    }

    /// Before the window opens.
    fn configure(&self, _conf: &mut Conf) {}

    /// The window has opened at the size of `place`. This puts it there, and gives it its least size.
    fn attach(&mut self, place: WindowPlace);

    /// `None` while the window is minimised or fills a screen.
    fn shape(&mut self) -> Option<Shape>;

    fn set_fullscreen(&mut self, on: bool) {
        macroquad::window::set_fullscreen(on);
    }

    /// Whether a request to close can be refused without refusing the end of the login too.
    fn may_put_off_closing(&self) -> bool {
        true
    }

    /// True overrules an event that says that the focus has gone.
    fn surely_has_focus(&self) -> bool {
        false
    }

    /// Whether keys come from [`Self::read_keys`] and not from macroquad.
    fn reads_keys(&self) -> bool {
        false
    }

    fn read_keys(&mut self) -> Vec<Input> {
        Vec::new()
    }

    /// What has been dropped on the window since the last call.
    fn take_dropped(&mut self) -> Vec<PathBuf> {
        dropped_on_macroquad()
    }

    /// In every frame, once macroquad has read its events.
    fn after_events(&mut self) {}

    fn key_layout(&self) -> Option<KeyLayout> {
        None
    }

    fn pointer(&self) -> Option<Pointer> {
        None
    }

    /// Follows the `held` buttons out of the window. Returns any that have come up with no event.
    fn follow_mouse(&mut self, _held: &BTreeSet<MouseButton>) -> Vec<MouseButton> {
        Vec::new()
    }

    /// What the system reports for one notch of a wheel.
    fn wheel_notch(&self) -> f32 {
        10.0
    }
}
