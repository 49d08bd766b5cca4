//! Fishing, from the wind-up to the fish on the bank.

mod event;
mod view;

pub use event::{FishingEvent, Warning};
pub use view::*;
