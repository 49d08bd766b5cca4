//! The rolls for snags, bycatch, bite-offs and lost rigs.

use base::{Grams, Kilograms, Rng};
use serde::{Deserialize, Serialize};

use crate::Preset;

const DEAD_SNAG: f32 = 0.03;
const LIGHT_SNAG: f32 = 0.07;
const SNAG_UNDER_ICE: f32 = 0.01;
const JUNK: f32 = 0.045;
const TREASURE: f32 = 0.013;
const BITE_OFF: f32 = 0.75;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Snag {
    /// A tug frees it.
    Light,
    /// The rig stays on the bottom.
    Dead,
}

impl Snag {
    /// Percentage points of wear on the line.
    pub fn wear(self) -> f32 {
        match self {
            Self::Light => 3.0,
            Self::Dead => 6.0,
        }
    }
}

/// Something on a still bait that is not a fish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Bycatch {
    Junk,
    Treasure,
}

impl Bycatch {
    pub fn roll(rng: &mut Rng) -> Option<Self> {
        match rng.unit() {
            roll if roll < TREASURE => Some(Self::Treasure),
            roll if roll < TREASURE + JUNK => Some(Self::Junk),
            _ => None,
        }
    }
}

impl Preset {
    /// Rolled once for each bite on still tackle and once for each retrieve.
    pub fn snag(&self, under_ice: bool, rng: &mut Rng) -> Option<Snag> {
        let (dead, light) = if under_ice { (0.0, SNAG_UNDER_ICE) } else { (DEAD_SNAG, LIGHT_SNAG) };
        match rng.unit() {
            roll if roll < dead * self.snags => Some(Snag::Dead),
            roll if roll < (dead + light) * self.snags => Some(Snag::Light),
            _ => None,
        }
    }

    /// The chance that a toothed fish cuts the line as it is hooked; `protection` is the leader's, or 0.
    pub fn bite_off_chance(&self, protection: f32) -> f32 {
        BITE_OFF * self.bite_offs * (1.0 - protection)
    }
}

/// Whether tackle that gives way takes the rig with it, or only lets go of the fish.
pub fn loses_rig(weight: Grams, strain: Kilograms, rng: &mut Rng) -> bool {
    rng.chance((0.30 * weight.kg() * 1.5 / strain.0).clamp(0.05, 0.30))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Difficulty, assert_near, preset::built_in};

    fn rate(mut happens: impl FnMut(&mut Rng) -> bool) -> f32 {
        let mut rng = Rng::new(1, "mishap");
        (0..40_000).filter(|_| happens(&mut rng)).count() as f32 / 40_000.0
    }

    #[test]
    fn snags_and_bycatch_come_at_their_rates() {
        let full = built_in(Difficulty::Realism);
        assert_near(rate(|rng| full.snag(false, rng) == Some(Snag::Dead)), 0.03, 0.003);
        assert_near(rate(|rng| full.snag(false, rng) == Some(Snag::Light)), 0.07, 0.004);
        assert_near(rate(|rng| full.snag(true, rng) == Some(Snag::Light)), 0.01, 0.002);
        assert_eq!(rate(|rng| full.snag(true, rng) == Some(Snag::Dead)), 0.0);
        assert_near(rate(|rng| Bycatch::roll(rng) == Some(Bycatch::Junk)), 0.045, 0.004);
        assert_near(rate(|rng| Bycatch::roll(rng) == Some(Bycatch::Treasure)), 0.013, 0.002);
    }

    #[test]
    fn a_leader_cuts_bite_offs_from_75_percent_to_11_or_none() {
        for (protection, chance) in [(0.0, 0.75), (0.85, 0.11), (1.0, 0.0)] {
            assert_near(built_in(Difficulty::Realism).bite_off_chance(protection), chance, 0.003);
        }
    }

    #[test]
    fn a_break_costs_the_rig_between_5_and_30_percent_of_the_time() {
        assert_near(rate(|rng| loses_rig(Grams(100), Kilograms(20.0), rng)), 0.05, 0.005);
        assert_near(rate(|rng| loses_rig(Grams(20_000), Kilograms(2.0), rng)), 0.30, 0.01);
    }
}
