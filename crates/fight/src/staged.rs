//! Staged fights, for practice in the sandbox and for measuring the balance.

use base::{FightPattern, Grams, Kilograms, Motion, Temper};
use serde::{Deserialize, Serialize};

use crate::{FightTackle, HookedFish};

/// The heaviest fish that each reel is chosen for, its size and its drag.
const REELS: [(Grams, u32, f32); 5] = [
    (Grams(2_000), 2000, 2.0),
    (Grams(8_000), 4000, 4.0),
    (Grams(30_000), 7000, 7.0),
    (Grams(120_000), 10000, 14.5),
    (Grams(u32::MAX), 14000, 24.5),
];

/// A fish on tackle of an exact margin.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StagedFight {
    pub gear: FightTackle,
    pub quarry: HookedFish,
}

impl StagedFight {
    pub fn new(weight: Grams, pattern: FightPattern, margin: f32) -> Self {
        // One motion to a pattern, so that a sweep of the patterns also covers the one-button style.
        let motion = Motion::ALL[pattern.index() % Motion::ALL.len()];
        let temper = Temper { strength: 0.7, stamina: 0.7, pattern, teeth: false, motion, dart_rate: 55 };
        Self::against(HookedFish::new(weight, temper), margin)
    }

    pub fn against(quarry: HookedFish, margin: f32) -> Self {
        let (_, reel_size, drag) = REELS[REELS.partition_point(|&(heaviest, ..)| heaviest < quarry.weight)];
        let gear = FightTackle {
            strain: Kilograms(margin * quarry.required().0),
            reel_size,
            drag: Kilograms(drag),
            tolerance: 1.0,
            ultralight: false,
            recovery: 1.0,
            pole: false,
        };
        Self { gear, quarry }
    }
}
