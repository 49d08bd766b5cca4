//! The waters as the player has left them: their fish and feed, the crab pots, and the camp.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Fish, Id, Mix, Moment, PerAngler, Point, Rng, StockLevel, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Climate {
    pub seed: u64,
    /// Only a sandbox fixes it.
    pub fixed_weather: Option<Id>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fisheries {
    /// By spot.
    pub stocks: BTreeMap<Id, SpotStock>,
    /// What the player has put into each water, the oldest first.
    pub stocked: BTreeMap<Id, Vec<StockedFish>>,
    /// By water.
    pub fed_spots: BTreeMap<Id, Vec<FedSpot>>,
    /// For how many ticks each uncaught species has been fished for in the right way.
    pub trails: BTreeMap<Id, u32>,
    pub stocking_rng: Rng,
    pub genes_rng: Rng,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpotStock {
    pub all: StockLevel,
    pub species: BTreeMap<Id, StockLevel>,
    /// Species that a sandbox has taken out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub banished: BTreeSet<Id>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StockedFish {
    /// As it is once grown.
    pub fish: Fish,
    pub grown_at: Moment,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FedSpot {
    /// The cell in its middle.
    pub centre: (i32, i32),
    pub mix: Mix,
    pub fed_at: Moment,
    /// As it was then.
    pub freshness: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Valley {
    /// When each gathered patch will have grown back, by water and kind of ground.
    pub regrowth: BTreeMap<Id, BTreeMap<Id, Moment>>,
    pub bellies: PerAngler<Belly>,
    pub pots: Pots,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Belly {
    /// From 0, full, to 1.
    pub hunger: f32,
    pub last_meal: Option<Meal>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Meal {
    pub dish: Id,
    pub eaten_at: Moment,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pots {
    pub set: Vec<Pot>,
    /// While it can still be kept instead of sold.
    pub last_haul: Option<Haul>,
    /// In steps played: when the fisherman will again pay in full for creatures.
    pub purse_full_at_step: u64,
    pub rng: Rng,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pot {
    pub water: Id,
    pub at: Point,
    pub baited_at: Moment,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Haul {
    pub creature: Creature,
    pub coins: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Creature {
    pub id: Id,
    pub centimetres: f32,
}
