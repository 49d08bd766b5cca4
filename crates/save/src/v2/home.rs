//! The player's home: the pond, the hut and its tanks, and the bait farms.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Creature, Fish, Fry, Id, Moment, Rng, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Home {
    pub pond: Pond,
    pub hut: Hut,
    pub farms: Farms,
    pub fry_jars: Vec<Fry>,
    /// The marked fish that are in no keepnet just now.
    pub favourites: Vec<Fish>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pond {
    pub dug: bool,
    pub upgrades: BTreeSet<Id>,
    /// In steps played: when its fish will have forgotten the net.
    pub calm_at_step: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hut {
    /// By stand.
    pub tanks: BTreeMap<Id, Tank>,
    pub carried_tanks: Vec<Tank>,
    pub pail: Vec<Animal>,
    /// By plaque, from 0.
    pub wall: BTreeMap<u32, Fish>,
    pub hats: BTreeSet<Id>,
    /// The last hour of the clock that the tanks have lived through.
    pub hour: u64,
    pub rng: Rng,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tank {
    pub kind: Id,
    pub residents: Vec<Resident>,
    pub upgrades: Vec<Id>,
    pub food: Option<Food>,
    pub dirt: u32,
    pub brood: Option<Brood>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Resident {
    pub animal: Animal,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hat: Option<Id>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Animal {
    Fish(Fish),
    Creature(Creature),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Food {
    pub item: Id,
    pub hours_left: u32,
}

/// `hours` counts those in which nothing was missing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Brood {
    Courting { species: Id, hours: u32 },
    Roe { fry: Fry, hours: u32 },
    Fry { fry: Fry, hours: u32, reared: bool },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Farms {
    /// By kind.
    pub farms: BTreeMap<Id, Farm>,
    /// By plot.
    pub beds: BTreeMap<Id, Bed>,
    /// In steps played: when the small fish will have forgotten the trap.
    pub trap_forgotten_at_step: u64,
    pub rng: Rng,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Farm {
    pub placed: bool,
    pub meals: u32,
    /// What it was last given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub usual_food: Option<Id>,
    /// What waits to be collected.
    pub bait: u32,
    pub fish: u32,
    /// How many fish will swim in before the trap is next emptied.
    pub fish_room: u32,
    pub batch: Option<Batch>,
    pub rng: Rng,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Batch {
    pub begun_at: Moment,
    pub ready_at: Moment,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bed {
    pub seed: Id,
    pub sown_at: Moment,
}
