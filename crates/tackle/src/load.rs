//! How a rig's weight suits a blank's test window.

use base::{Grams, Span};
use serde::{Deserialize, Serialize};

/// A blank forgives this much on either side of its printed window.
const TOLERANCE: f32 = 0.15;
const RANGE_AT_WINDOW_FOOT: f32 = 0.85;
const LEAST_RANGE: f32 = 0.30;
const PENALTY_PER_OVERLOAD: f32 = 0.5;
const HARSHEST_PENALTY: f32 = 0.4;
const CRACKS_ABOVE: f32 = 2.5;
const UNDERLOADED_WAIT: f32 = 1.25;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Load {
    /// The share of the blank's reach that a cast can use; the rest of the power bar is dead.
    pub range_factor: f32,
    pub underloaded: bool,
    /// Multiplies the break tolerance in a fight; 1 unless the blank is overloaded.
    pub overload_penalty: f32,
    /// A cast would crack the blank.
    pub cracks: bool,
}

impl Load {
    pub fn new(test: Option<Span<Grams>>, weight: Grams) -> Self {
        let Some(test) = test else {
            return Self { range_factor: 1.0, underloaded: false, overload_penalty: 1.0, cracks: false };
        };
        let (weight, foot, top) = (weight.0 as f32, test.min.0 as f32, test.max.0 as f32);
        let range_factor = if weight < foot {
            RANGE_AT_WINDOW_FOOT * (weight / foot).sqrt()
        } else {
            RANGE_AT_WINDOW_FOOT + (1.0 - RANGE_AT_WINDOW_FOOT) * (weight - foot) / (top - foot)
        };
        let ratio = weight / (top * (1.0 + TOLERANCE));
        Self {
            range_factor: range_factor.clamp(LEAST_RANGE, 1.0),
            underloaded: weight < foot * (1.0 - TOLERANCE),
            overload_penalty: (1.0 - (ratio - 1.0) * PENALTY_PER_OVERLOAD).clamp(HARSHEST_PENALTY, 1.0),
            cracks: ratio > CRACKS_ABOVE,
        }
    }

    pub fn overloaded(&self) -> bool {
        self.overload_penalty < 1.0
    }

    /// Multiplies the wait for a bite.
    pub fn wait_factor(&self) -> f32 {
        if self.underloaded { UNDERLOADED_WAIT } else { 1.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::assert_near;

    fn load(grams: u32) -> Load {
        Load::new(Some(Span::new(Grams(100), Grams(400))), Grams(grams))
    }

    #[test]
    fn range_rises_through_the_window_between_its_floor_and_one() {
        for (grams, factor) in [(1, 0.30), (25, 0.425), (100, 0.85), (250, 0.925), (400, 1.0), (900, 1.0)] {
            assert_near(load(grams).range_factor, factor, 1e-5);
        }
    }

    #[test]
    fn the_printed_window_forgives_fifteen_percent() {
        assert_eq!([84, 86].map(|grams| load(grams).wait_factor()), [1.25, 1.0]);
        assert_eq!([459, 461].map(|grams| load(grams).overloaded()), [false, true]);
    }

    #[test]
    fn overload_weakens_the_tackle_and_then_cracks_the_blank() {
        assert_near(load(920).overload_penalty, 0.5, 1e-5);
        assert_near(load(1100).overload_penalty, 0.4, 1e-5);
        assert_eq!([1149, 1151].map(|grams| load(grams).cracks), [false, true]);
    }
}
