//! Parts, legal assemblies, wear, groundbait, recipes and containers.
//!
//! A [`Catalogue`] says what each kind of thing is, an [`Item`] is one such thing, a [`Kit`] is a
//! rod with items in its sockets, and a [`Setup`] is that kit resolved into numbers. [`Gear`] is
//! all that one angler owns, and changes by [`GearCommand`]s.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod bundle;
mod catalogue;
mod cookbook;
mod flaw;
mod gear;
mod item;
mod keepnet;
mod kit;
mod load;
mod mix;
mod outfit;
mod parts;
mod pile;
mod recipe;
mod setup;
mod station;
mod swim;
#[cfg(test)]
mod testing;
mod tint;

pub use bundle::Bundle;
pub use catalogue::{Catalogue, CatalogueError, Entry, Section};
pub use cookbook::best_bowl;
pub use flaw::Flaw;
pub use gear::{Bench, Gear, GearCommand, GearError, GearEvent, KitId, Loadout, Rod, TackleBox};
pub use item::{Balance, Item, Tuning};
pub use keepnet::{Berth, Footprint, Keepnet, Netted};
pub use kit::{FitError, Kit, MissingPart, Socket};
pub use load::Load;
pub use mix::{Appetite, Feed, Mix, MixError, Verdict};
pub use outfit::{Outfit, Outfits};
pub use parts::*;
pub use pile::{Pile, Stack};
pub use recipe::{Bill, Recipe};
pub use setup::{BaitOn, Effects, HookOn, LineOn, LureOn, Setup};
pub use station::Design;
pub use swim::{Fed, Feeding, Swim, Swims};
pub use tint::{LureColour, Tint};
