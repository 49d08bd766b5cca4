//! The part of a save that only the rules which wrote it can use: a cast or a fight under way.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Running state as opaque text. It is no part of any format, and may change freely with the rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    /// The stamp of the rules that took it.
    pub rules: u64,
    pub state: String,
}

impl Snapshot {
    pub fn take(rules: u64, state: &impl Serialize) -> Self {
        Self { rules, state: ron::to_string(state).expect("running state is plain data") }
    }

    /// The state, if these are the rules that took it.
    pub fn resume<T: DeserializeOwned>(&self, rules: u64) -> Option<T> {
        (rules == self.rules).then(|| ron::from_str(&self.state).ok())?
    }
}

/// For `#[serde(with = "save::as_shape")]`: lets a snapshot hold a running type that has a stored shape.
pub mod as_shape {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::Stored;

    pub fn serialize<T: Stored<Shape: Serialize>, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
        value.store().serialize(serializer)
    }

    pub fn deserialize<'de, T: Stored<Shape: Deserialize<'de>>, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
        T::restore(&T::Shape::deserialize(from)?).map_err(serde::de::Error::custom)
    }
}
