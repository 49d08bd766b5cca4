//! All that one angler owns.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Berth, Fish, Id, Tint, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gear {
    pub coins: u32,
    pub bag: Vec<Stack>,
    pub boxes: Vec<TackleBox>,
    /// By a number that each rod keeps for as long as it is owned.
    pub rods: BTreeMap<u32, Rod>,
    pub held_rod: u32,
    pub loadouts: Vec<Loadout>,
    pub keepnet: Keepnet,
    pub from_disabled_packs: DisabledPackItems,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stack {
    pub item: Item,
    pub count: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub id: Id,
    /// From 0, new, to 1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wear: f32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub grams: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dye: Option<Tint>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub maker: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tuning: Option<Tuning>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hook: Option<Id>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mix: Option<Box<Mix>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub lent: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Tuning {
    /// A rig's hook link, in centimetres.
    Link(u8),
    Balance(Id),
}

/// Groundbait, as it came out of the bowl.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mix {
    pub recipe: Vec<Id>,
    /// The baits that fish take it for.
    pub counts_as: Vec<Id>,
    pub nutrition: f32,
    pub fraction: f32,
    pub kinds: u8,
    pub portions: u8,
    pub colour: Tint,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TackleBox {
    pub id: Id,
    pub rows: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub colour: Option<Tint>,
    pub contents: Vec<Stack>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rod {
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: String,
    pub kit: Kit,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kit {
    pub blank: Item,
    /// By socket: `reel`, `line`, `rig`, `float`, `cage`, `leader`, `lure`, and `hook_N` and `bait_N` from 0.
    pub parts: BTreeMap<Id, Item>,
    pub layer: Id,
}

/// A remembered way to rig a rod.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loadout {
    pub name: String,
    pub kit: Kit,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Keepnet {
    pub id: Id,
    pub width: u8,
    pub height: u8,
    pub fish: Vec<NettedFish>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NettedFish {
    pub fish: Fish,
    /// `None` while it is in the angler's hands.
    pub berth: Option<Berth>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub favourite: bool,
}

/// What waits for the return of a pack that is off.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DisabledPackItems {
    pub items: Vec<Stack>,
    pub loadouts: Vec<Loadout>,
    pub fish: Vec<NettedFish>,
}
