//! Reads packs, finds every fault in them and lays them over the game's content, and imports other games' fish.

#[macro_use]
mod phrase;

mod audit;
mod creatures;
mod document;
mod download;
mod explain;
mod fault;
mod fluent_slips;
mod folder;
mod fonts;
mod install;
mod layer;
mod messages;
#[cfg(test)]
mod mutation;
mod names;
mod numbers;
mod presets;
mod record;
mod reference;
mod scan;
mod scenes;
mod sizes;
mod slips;
mod species;
mod sprites;
pub mod stardew;
mod starter;
mod tackle;
mod takers;
#[cfg(test)]
mod tests;
mod text;
mod times;
mod waters;
mod wording;

pub use document::read_ron;
pub use download::Download;
pub use fault::{Fault, Severity};
pub use folder::{Folder, Shelf};
pub use fonts::ADDED_FONTS;
pub use install::{Arrival, Installed};
pub use layer::{Layered, Library};
pub use phrase::Phrase;
pub use wording::Wording;
