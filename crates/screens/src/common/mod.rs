//! What every screen is made of: the `Screen` trait and its outbox, the art, the settings, and the widgets that know
//! of fish, items and commands. It imports no other folder.

mod art;
mod backdrop;
mod bottled_word;
mod chores;
mod commands;
mod fish;
mod host;
mod lessons;
mod menus;
mod portrait;
pub(crate) mod refusals;
mod screen;
mod settings;
mod slots;
mod tabbed;
mod toasts;
mod wording;

pub use art::Art;
pub(crate) use art::{ramp_of, tint_colour};
pub use backdrop::Backdrop;
pub(crate) use bottled_word::WordWidgets;
pub(crate) use chores::CloseUpWidget;
pub(crate) use commands::{CommandWidgets, is_a_button};
pub use fish::fish_art;
pub(crate) use fish::{FishWidgets, description, name_or_noun, need_sprite, noun, species_name};
pub use host::{Tightline, Ui};
pub use lessons::Lessons;
pub(crate) use menus::Menu;
pub(crate) use portrait::{FISHERMAN, FishermanWidget};
pub use screen::{Exit, Outbox, Presence, Request, Screen};
pub use settings::Settings;
pub(crate) use slots::{ItemWidgets, SLOT};
pub(crate) use tabbed::Tabbed;
pub use toasts::{Toast, Toasts};
pub(crate) use wording::{hook_size, millimetres, range, sky_icon};

/// Between the fishing HUD and the edge of the frame.
pub(crate) const HUD_MARGIN: i32 = 4;
/// How far in from the side of the frame the water window comes, with a pixel to spare.
pub(crate) const WINDOW_REACH: i32 = HUD_MARGIN + scene::WINDOW_SIZE.0 + 6;
/// There is then no desktop to quit to, and no folder to look in.
pub const IN_A_BROWSER: bool = cfg!(target_family = "wasm");
