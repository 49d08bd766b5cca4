//! From keys, mouse, pads and fingers to one set of actions.

mod actions;
mod bindings;
mod devices;
mod layout;
mod rebinding;
mod touch;

pub use actions::is_pushed;
pub use actions::{Actions, Reader};
pub use bindings::Action;
pub use devices::{Axis, Button, Device, Input, Key, MouseButton, PadButton, PadKind};
pub use layout::KeyLayout;
pub use rebinding::Bindings;
pub use touch::{Fingers, Grip, Thumb};
