//! Format 2: what the player owns and has done, keyed by id. A cast or a fight under way is in the [`Snapshot`].

mod album;
mod fishing;
mod from_v1;
mod gear;
mod home;
mod keepsakes;
mod matches;
mod progress;
mod requests;
mod valley;
mod works;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use album::*;
pub use fishing::*;
pub use gear::*;
pub use home::*;
pub use keepsakes::*;
pub use matches::*;
pub use progress::*;
pub use requests::*;
pub use valley::*;
pub use works::*;

use crate::Snapshot;
pub use crate::common::*;

/// A whole save.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    /// Always 2. It comes first, so that any version of the game can tell a newer file.
    pub format: u32,
    pub name: String,
    /// The menus that have been opened, and so no longer wear a badge.
    #[serde(default, skip_serializing_if = "is_default")]
    pub opened_menus: Vec<Id>,
    pub game: Game,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    pub seed: u64,
    pub mode: Mode,
    pub difficulty: Id,
    pub now: Moment,
    /// Resting does not add to it.
    pub steps_played: u64,
    /// Where the anglers are.
    pub water: Id,
    pub climate: Climate,
    /// Those that it was last played with, in order.
    pub packs: Vec<Pack>,
    pub host: Angler,
    /// The second player, from their first visit on.
    pub guest: Option<Angler>,
    pub guest_is_here: bool,
    pub fishing: Fishing,
    pub fisheries: Fisheries,
    pub valley: Valley,
    pub home: Home,
    /// Those that have been begun.
    #[serde(default, skip_serializing_if = "is_default")]
    pub works: std::collections::BTreeMap<Id, Work>,
    pub market: Market,
    #[serde(default, skip_serializing_if = "is_default")]
    pub today: Day,
    /// The lighthouse's fish, by species.
    #[serde(default, skip_serializing_if = "is_default")]
    pub aquarium: std::collections::BTreeMap<Id, Exhibit>,
    pub career: Career,
    pub knowledge: Knowledge,
    pub legends: Legends,
    #[serde(default, skip_serializing_if = "is_default")]
    pub matches: Matches,
    /// `None` in a profile that was played before the story had scenes.
    #[serde(default)]
    pub people: Option<People>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub requests: Requests,
    /// Those that were thrown in, in order. Each one's fish is made again from it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub words: Vec<String>,
    /// It never changes, so every save of a running game shares one.
    pub album: Arc<Album>,
    pub snapshot: Option<Snapshot>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Mode {
    Career,
    Sandbox,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    /// `None` if it was noted by format 1, which kept only the fingerprint.
    pub id: Option<Id>,
    /// A hash of its files.
    pub fingerprint: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Angler {
    pub position: Point,
    /// They are on a work's deck or the way to it, and not in a boat or on the ice at the same place.
    #[serde(default, skip_serializing_if = "is_default")]
    pub on_deck: bool,
    pub gear: Gear,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rack_before_advice: Option<Rack>,
}

/// How each rod was rigged, by its number, before advice on `species` was taken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rack {
    pub species: Id,
    pub held_rod: u32,
    pub kits: std::collections::BTreeMap<u32, Kit>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PerAngler<T> {
    pub host: T,
    /// `None` while it is as a new guest's would be.
    pub guest: Option<T>,
}

/// Fields that are usually empty are left out of the file.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
