//! A species: its picture, its name, and the profile that the bite engine and the fight read.

use serde::{Deserialize, Serialize};

use crate::{Centimetres, Grams, Look, Span, SpeciesId, WaterId, closed_set};

closed_set! {
    pub enum Tier { Common = "common", Uncommon = "uncommon", Rare = "rare", Epic = "epic", Legend = "legend" }
}

closed_set! {
    /// How a hooked fish runs.
    pub enum FightPattern {
        Steady = "steady", Burst = "burst", Aggressive = "aggressive", Relentless = "relentless",
        ActiveThenPassive = "active_then_passive", Sounding = "sounding", Greyhounding = "greyhounding",
    }
}

closed_set! {
    /// How a fish moves in the one-button fight.
    pub enum Motion { Mixed = "mixed", Smooth = "smooth", Dart = "dart", Sinker = "sinker", Floater = "floater" }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Species {
    pub id: SpeciesId,
    pub water: WaterId,
    pub tier: Tier,
    pub look: Look,
    pub size: Size,
    pub temper: Temper,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Size {
    pub weight: Span<Grams>,
    /// Half of all catches weigh less.
    pub median: Grams,
    pub length: Span<Centimetres>,
}

/// What a species does on the line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Temper {
    /// Scales the strain that the fish asks of a line; about 0.3 to 1.
    pub strength: f32,
    /// How slowly it tires; 0.7 is typical.
    pub stamina: f32,
    pub pattern: FightPattern,
    /// It bites through a line that has no leader.
    pub teeth: bool,
    pub motion: Motion,
    /// How often, far and fast it darts, from 15 to 100.
    pub dart_rate: u8,
}
