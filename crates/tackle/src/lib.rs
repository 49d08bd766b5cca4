//! Parts, legal assemblies, wear, groundbait, recipes and containers.
//!
//! A [`Catalogue`] says what each kind of thing is, an [`Item`] is one such thing, a [`Kit`] is a
//! rod with items in its sockets, and a [`Setup`] is that kit resolved into numbers.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod catalogue;
mod item;
mod kit;
mod load;
mod mix;
mod parts;
mod setup;
#[cfg(test)]
mod shipped;
mod swim;
mod tint;

pub use catalogue::{BadCatalogue, Catalogue, Entry, Section};
pub use item::{Balance, Item, Tuning};
pub use kit::{Kit, Misfit, Missing, Socket};
pub use load::Load;
pub use mix::{Appetite, BadMix, Feed, Mix, Verdict};
pub use parts::*;
pub use setup::{BaitOn, Effects, HookOn, LineOn, LureOn, Setup};
pub use swim::{Fed, Feeding, Swim, Swims};
pub use tint::{LureColour, Tint};
