//! Format 1's species and fish.

use serde::Deserialize;

use super::Word;
use crate::common::{Id, Ideal, Span};

/// The orders of the tables in [`Haunt`] and [`Rhythm`].
pub(crate) const WATER_KINDS: [&str; 6] = ["pond", "river", "marsh", "lake", "estuary", "sea"];
pub(crate) const BIOMES: [&str; 6] = ["meadow", "forest", "wetland", "mountain", "coast", "ocean"];
pub(crate) const SEASONS: [&str; 4] = ["spring", "summer", "autumn", "winter"];
pub(crate) const WEATHERS: [&str; 5] = ["clear", "rain", "thunder", "fog", "snow"];

#[derive(Deserialize)]
pub(crate) struct Specimen {
    pub species: Id,
    pub weight: u32,
    pub length: f32,
    pub genes: Genes,
}

#[derive(Deserialize)]
pub(crate) struct Genes {
    pub sex: Word,
    pub shade: Word,
    pub morph: Option<Word>,
    pub bred: bool,
}

#[derive(Deserialize)]
pub(crate) struct Fry {
    pub species: Id,
    pub count: u32,
    pub stature: f32,
    pub shade: Word,
    pub morph: Option<Word>,
}

#[derive(Deserialize)]
pub(crate) struct Album {
    pub seed: String,
    pub species: Vec<Species>,
}

#[derive(Deserialize)]
pub(crate) struct Species {
    pub id: Id,
    pub water: Id,
    pub tier: Word,
    pub look: Look,
    pub prefix: Word,
    pub size: Size,
    pub temper: Temper,
    pub taste: Taste,
    pub haunt: Haunt,
    pub rhythm: Rhythm,
    pub abundance: f32,
    pub level: u8,
    pub first_catch: bool,
    pub aquarium: Word,
    pub spawning: Word,
    pub maturity: u32,
}

#[derive(Deserialize)]
pub(crate) struct Look {
    pub body: Word,
    pub tail: Word,
    pub fins: Word,
    pub pattern: Word,
    pub palette: Word,
    pub accessory: Option<Word>,
}

#[derive(Deserialize)]
pub(crate) struct Size {
    pub weight: Span<u32>,
    pub median: u32,
    pub length: Span<f32>,
}

#[derive(Deserialize)]
pub(crate) struct Temper {
    pub strength: f32,
    pub stamina: f32,
    pub pattern: Word,
    pub teeth: bool,
    pub motion: Word,
    pub dart_rate: u8,
}

#[derive(Deserialize)]
pub(crate) struct Taste {
    pub predator: bool,
    pub baits: Vec<(Id, f32)>,
    pub layer: Word,
    pub hook: Ideal,
    pub line: Id,
    pub line_tolerance: f32,
    pub reel: Ideal,
    pub rods: Vec<Id>,
    pub rigs: Vec<Id>,
    pub fraction: f32,
    pub nutrition: f32,
}

#[derive(Deserialize)]
pub(crate) struct Haunt {
    pub waters: [f32; WATER_KINDS.len()],
    pub biomes: [f32; BIOMES.len()],
    pub stronghold: Id,
    pub depth: Span<f32>,
    pub width: Span<f32>,
    pub distance: u8,
    pub shyness: f32,
    pub bed: Word,
    pub cover: Word,
    pub current: Word,
}

#[derive(Deserialize)]
pub(crate) struct Rhythm {
    pub seasons: [f32; SEASONS.len()],
    pub weather: [f32; WEATHERS.len()],
    pub hours: Vec<(u8, u8)>,
    pub peak: f32,
    pub lull: f32,
}
