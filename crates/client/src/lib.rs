//! The window, the pads and the sound device. This is the only crate that needs any of them.

mod chooser;
mod crash;
mod desktop;
mod events;
mod keyboard;
mod leaving;
mod pace;
mod pad_model;
mod pads;
mod picture;
mod place;
mod speaker;
mod wheel;
mod window;

pub use crash::{Reporter, report_panics};
pub use desktop::{Display, NoDisplay};
pub use pad_model::PadModel;
pub use window::{Options, play};
