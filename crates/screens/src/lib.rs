//! Widgets, menus and the HUD: device events in, commands and pixels out. Nothing here needs a window.

mod album;
mod app;
mod art;
mod backdrop;
mod bag;
mod career;
mod farms;
mod fishing;
mod gear;
mod guides;
mod handbook;
mod hut;
mod input;
mod journal;
mod lore;
mod news;
mod outdoors;
mod play;
mod pond;
mod refusals;
mod screen;
mod settings;
mod shell;
mod species;
#[cfg(test)]
mod testing;
mod toasts;
mod ui;

pub use album::{PosterError, poster};
pub use app::{App, Effect, Launch, LaunchError, Viewport};
pub use handbook::handbook;
pub use hut::describe as describe_resident;
pub use input::{Action, Axis, Button, Device, Input, Key, MouseButton, PadButton};
pub use scene::icon;
pub use ui::Target;
