//! Shapes that are the same in every format. None of them may change: a format that needs another defines its own.

use serde::{Deserialize, Serialize};

/// A permanent name: the id of a species, an item or a water, or the key of a season, a skill or a hat.
pub type Id = String;

/// Game time, in steps since the midnight that began the first spring.
pub type Moment = u64;

/// A place in metres: `x` along the near bank, `y` out from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// A range that includes both ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Span<T> {
    pub min: T,
    pub max: T,
}

/// Where a sequence of random numbers (PCG32) has got to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rng {
    pub state: u64,
    pub increment: u64,
}

/// Red, green and blue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tint(pub u8, pub u8, pub u8);

/// Where a fish lies in a keepnet: its top left cell, and whether it stands upright.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Berth {
    pub x: u8,
    pub y: u8,
    pub turned: bool,
}

/// A size of tackle that a species prefers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ideal {
    pub best: f32,
    pub tolerance: f32,
}

/// A stock of fish as it stood at one moment, against the 1 of an untouched one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StockLevel {
    pub share: f32,
    pub since: Moment,
}
