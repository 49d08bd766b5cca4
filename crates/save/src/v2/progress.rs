//! What the player has caught, learned, sold and achieved.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Fish, Id, Moment, PerAngler, Rng, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Catches {
    /// By species.
    pub records: BTreeMap<Id, Record>,
    /// Those of packs' fish, which count toward no page of the album.
    pub pack_records: BTreeMap<Id, Record>,
    /// Those of words' fish, which count toward nothing.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub word_records: BTreeMap<Id, Record>,
    /// Those that have been caught or bred, by species.
    pub morphs: BTreeMap<Id, BTreeSet<Id>>,
    pub creatures: BTreeMap<Id, CreatureRecord>,
    pub experience: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub count: u32,
    pub best: Fish,
    pub first_spot: Id,
    pub first_caught_at: Moment,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CreatureRecord {
    pub count: u32,
    pub longest_centimetres: f32,
}

/// A page of the album.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Page {
    Water(Id),
    Traps,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Knowledge {
    /// By species.
    pub facts: BTreeMap<Id, BTreeSet<Id>>,
    /// Those that each species has been seen to play.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub tricks: BTreeMap<Id, Vec<Id>>,
    pub pinned: Option<Id>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pin_terms: Option<PinTerms>,
    pub advice_depth: Id,
}

/// How many of the pinned fish are still wanted, how heavy, and by when.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PinTerms {
    pub least_grams: u32,
    pub count: u32,
    pub until: Option<Moment>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Legends {
    /// How many parts of each legend's tale have been heard.
    pub rumours: BTreeMap<Id, u32>,
    /// Strikes that have met each legend's conditions.
    pub trails: BTreeMap<Id, u32>,
    /// For how long a legend has followed a line since its conditions were last tried.
    pub followed_ticks: f32,
    /// The legends that have shown themselves.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub sighted: BTreeSet<Id>,
    /// The named fish that have been seen, and those that have been landed.
    pub glimpsed: BTreeSet<Id>,
    pub landed: BTreeSet<Id>,
    pub rng: Rng,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Career {
    pub catches: Catches,
    #[serde(default, skip_serializing_if = "is_default")]
    pub finds: super::Finds,
    pub rewarded_pages: BTreeSet<Page>,
    /// By deed.
    pub tallies: BTreeMap<Id, u32>,
    /// When each quest and achievement was met.
    pub done: BTreeMap<Id, Moment>,
    /// The rank of each skill that has one.
    pub skills: BTreeMap<Id, u32>,
    /// The points that were spent in format 1 have been given back, and the player has yet to be told.
    #[serde(default, skip_serializing_if = "is_default")]
    pub points_returned: bool,
    pub followed_quest: Option<Id>,
    pub lessons_skipped: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Market {
    /// By species.
    pub gluts: BTreeMap<Id, Glut>,
    pub order: Option<DailyOrder>,
    pub order_day: Option<u32>,
    /// In steps played: when the fisherman will again pay in full for fish that were bred.
    pub bred_purse_full_at_step: u64,
}

/// The fish that lay unsold after the last sale.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Glut {
    pub unsold: f32,
    pub since: Moment,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailyOrder {
    pub species: Id,
    pub count: u32,
    pub least_grams: u32,
    pub coins: u32,
    pub filled: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct People {
    pub scenes_seen: BTreeSet<Id>,
    /// How far the task of each scene that waits for one has come.
    pub tasks: BTreeMap<Id, u32>,
    /// The step of play at which the last scene, match or new trick came.
    #[serde(default)]
    pub quiet_since_step: u64,
    /// The garment that each angler has chosen, by slot.
    pub worn: PerAngler<BTreeMap<Id, Id>>,
}
