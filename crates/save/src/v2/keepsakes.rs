//! What a career leaves behind besides the album: things found, the day's page, and the aquarium's fish.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Fish, Id, Moment};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Finds {
    /// How often each piece of junk and each treasure has come up.
    pub found: BTreeMap<Id, u32>,
    /// The catches that have been counted toward each treasure that is still in the water.
    pub catches_toward: BTreeMap<Id, u32>,
}

/// What has been caught and lost since the anglers last slept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Day {
    pub catches: u32,
    pub grams: u32,
    /// The first of each new species.
    pub firsts: Vec<Fish>,
    pub best: Option<Fish>,
    pub lost: Option<Fish>,
    pub finds: Vec<Id>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exhibit {
    pub fish: Fish,
    pub giver: Id,
    pub given_at: Moment,
}
