//! Matches, and the boards of records.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Fish, Id, Moment, PerAngler};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Matches {
    pub history: BTreeMap<Id, MatchHistory>,
    /// The match on the posters, and the number of its season.
    pub posted: Option<(Id, u32)>,
    pub under_way: Option<MatchUnderWay>,
    /// By water.
    pub boards: BTreeMap<Id, RecordBoard>,
}

/// Seasons are numbered from the first spring.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MatchHistory {
    pub posted_in_season: Option<u32>,
    pub times_entered: u32,
    pub times_fished: u32,
    pub best_place: Option<u32>,
}

/// The rivals are not stored: they fish the same again from the setup.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MatchUnderWay {
    pub setup: MatchSetup,
    pub steps: u32,
    pub entries: PerAngler<MatchEntry>,
    pub at_the_scales: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MatchSetup {
    pub id: Id,
    pub seed: u64,
    pub starts: Moment,
    pub difficulty: Id,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MatchEntry {
    pub entered: bool,
    pub fish: Vec<Fish>,
    pub stopped: bool,
    /// The rod that was in hand before one was lent.
    pub own_rod: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RecordBoard {
    /// How many of the locals' past outings have been fished.
    pub outings: u32,
    pub records: BTreeMap<Id, BoardRecord>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoardRecord {
    pub holder: Entrant,
    /// Grams, or a count of kinds.
    pub figure: u32,
    /// The fish, or the heaviest of the net.
    pub fish: Fish,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Entrant {
    Player(u32),
    Local(Id),
}
