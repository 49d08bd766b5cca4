//! What people have asked for, and been given.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Id;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Requests {
    /// Those that have been heard, met or not.
    pub asked: BTreeMap<Id, AskedRequest>,
    pub met: BTreeSet<Id>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AskedRequest {
    pub species: Option<Id>,
    /// Dishes cooked or produce gathered for it.
    pub made: u32,
}
