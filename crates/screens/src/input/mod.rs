//! From keys, mouse and pads to one set of actions.

mod actions;
mod bindings;
mod devices;
mod pads;
mod rebinding;

use actions::is_pushed;
pub(crate) use actions::{Actions, Reader};
pub use bindings::Action;
pub use devices::{Axis, Button, Device, Input, Key, MouseButton, PadButton};
pub(crate) use pads::{Door, Pads};
pub(crate) use rebinding::Bindings;
