//! The window, the pads and the sound device. This is the only crate that needs any of them.

mod crash;
mod display;
mod keyboard;
mod pace;
mod pads;
mod projector;
mod speaker;
mod wheel;
mod window;

pub use display::{Display, NoDisplay};
pub use pads::translate as pad_inputs;
pub use window::{Options, play};
