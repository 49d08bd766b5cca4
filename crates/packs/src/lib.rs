//! Reads packs, finds every fault in them and lays them over the game's content, and imports other games' fish.

mod audit;
mod creatures;
mod document;
mod fault;
mod folder;
mod layer;
mod messages;
#[cfg(test)]
#[path = "../../../tests/game/mutation.rs"]
mod mutation;
mod names;
mod presets;
mod record;
mod species;
mod sprites;
pub mod stardew;
mod tackle;
#[cfg(test)]
mod tests;
mod text;
mod waters;

pub use document::read_ron;
pub use fault::{Fault, Severity};
pub use folder::Folder;
pub use layer::{Layered, Library};
pub use messages::Wording;
pub use text::decode;
