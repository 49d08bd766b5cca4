//! A profile's own copy of its species, and single fish.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Id, Ideal, Span, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fish {
    pub species: Id,
    pub grams: u32,
    pub centimetres: f32,
    pub sex: Id,
    pub shade: Id,
    #[serde(default, skip_serializing_if = "is_default")]
    pub morph: Option<Id>,
    /// It hatched in one of the player's tanks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bred: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub foul_hooked: bool,
}

/// The young of one pair.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fry {
    pub species: Id,
    pub count: u32,
    /// How far up the species' range of weight they will grow, from 0 to 1.
    pub stature: f32,
    pub shade: Id,
    #[serde(default, skip_serializing_if = "is_default")]
    pub morph: Option<Id>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Album {
    pub seed: String,
    /// In the order of the pages.
    pub species: Vec<Species>,
    /// It is older than tricks, which the game deals when it opens it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub awaits_tricks: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Species {
    pub id: Id,
    pub water: Id,
    pub tier: Id,
    pub look: Look,
    pub prefix: Id,
    /// Its proper name, or the epithet in place of its prefix.
    #[serde(default, skip_serializing_if = "is_default")]
    pub byname: Option<Id>,
    /// No fish of an album has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub word: Option<String>,
    pub size: Size,
    pub temper: Temper,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tricks: Vec<Id>,
    pub taste: Taste,
    pub haunt: Haunt,
    pub rhythm: Rhythm,
    pub abundance: f32,
    pub level: u8,
    pub first_catch: bool,
    pub aquarium: Id,
    pub spawning_season: Id,
    pub mature_grams: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    pub body: Id,
    pub tail: Id,
    pub fins: Id,
    pub pattern: Id,
    pub palette: Id,
    #[serde(default, skip_serializing_if = "is_default")]
    pub accessory: Option<Id>,
    /// `None` is the pond's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub family: Option<Id>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stature: Option<Id>,
    /// The tricks that show on its body.
    #[serde(default, skip_serializing_if = "is_default")]
    pub marks: Vec<Id>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Size {
    pub grams: Span<u32>,
    pub median_grams: u32,
    pub centimetres: Span<f32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Temper {
    pub strength: f32,
    pub stamina: f32,
    pub pattern: Id,
    pub teeth: bool,
    pub motion: Id,
    pub dart_rate: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Taste {
    pub predator: bool,
    /// Each bait with its liking, the favourite first.
    pub baits: Vec<(Id, f32)>,
    pub layer: Id,
    pub hook: Ideal,
    pub line: Id,
    pub line_tolerance: f32,
    pub reel: Ideal,
    pub rods: Vec<Id>,
    pub rigs: Vec<Id>,
    pub fraction: f32,
    pub nutrition: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Haunt {
    /// How it thrives, by kind of water. It cannot live in a kind that is not listed.
    pub waters: BTreeMap<Id, f32>,
    /// The same by biome.
    pub biomes: BTreeMap<Id, f32>,
    pub stronghold: Id,
    pub depth: Span<f32>,
    pub width: Span<f32>,
    pub distance: u8,
    pub shyness: f32,
    pub bed: Id,
    pub cover: Id,
    pub current: Id,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rhythm {
    /// Its appetite, by season. In one that is not listed it is 1.
    pub seasons: BTreeMap<Id, f32>,
    /// The same by weather.
    pub weather: BTreeMap<Id, f32>,
    /// Each stretch as its first hour and the hour after its last.
    pub hours: Vec<(u8, u8)>,
    pub peak: f32,
    pub lull: f32,
}
