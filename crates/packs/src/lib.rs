//! Reads packs, finds every fault in them and lays them over the game's content, and imports other games' fish.

mod audit;
mod creatures;
mod document;
mod download;
mod fault;
mod folder;
mod layer;
mod messages;
#[cfg(test)]
mod mutation;
mod names;
mod presets;
mod record;
mod scan;
mod species;
mod sprites;
pub mod stardew;
mod tackle;
#[cfg(test)]
mod tests;
mod text;
mod waters;
mod wording;

pub use document::read_ron;
pub use download::Download;
pub use fault::{Fault, Severity};
pub use folder::Folder;
pub use layer::{Layered, Library};
pub use wording::Wording;
