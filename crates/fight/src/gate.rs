//! A legend's gate: conditions that must all hold at a strike, and then one roll.

use base::{DayPart, Rng, Season, Weather, closed_set};
use serde::Deserialize;

use crate::Band;

/// A trail guarantees its legend after this many times the expected number of strikes.
const TRAIL_LENGTH: u32 = 2;

/// A legend that has been landed is this many times shyer, or the most valuable fish would be the easiest to farm.
const ONCE_BITTEN: u32 = 10;

closed_set! {
    /// A row of the strike table: the third of the rod's test window that the lure falls in.
    pub enum LureClass { Light = "light", Normal = "normal", Heavy = "heavy" }
}

closed_set! {
    pub enum Trolling { Slow = "slow", Fast = "fast" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Condition {
    /// The best blank for the legend.
    OwnRod,
    /// The legend's stronghold.
    OwnSpot,
    Lure(LureClass),
    /// In the profile's life.
    CastsOver(u32),
    EvenCast,
    Band(Band),
    Trolling(Trolling),
    FedSpot,
    LiveBait,
    Ice,
    RisingTide,
    FullMoon,
    Weather(Weather),
    Hours(DayPart),
    Season(Season),
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gate {
    /// It is for a legend that hunts lures, not one that takes bait.
    pub on_a_lure: bool,
    pub one_in: u8,
    pub conditions: Vec<Condition>,
}

impl Gate {
    /// The number of the qualifying strike that cannot fail.
    pub fn trail_length(&self) -> u32 {
        TRAIL_LENGTH * u32::from(self.one_in)
    }

    /// The gate opens for one qualifying strike in this many.
    pub fn odds(&self, caught: bool) -> u32 {
        u32::from(self.one_in) * if caught { ONCE_BITTEN } else { 1 }
    }

    /// The roll for a strike that meets every condition. `trail` counts such strikes, this one included, for as long
    /// as the legend is uncaught.
    pub fn opens(&self, trail: Option<u32>, rng: &mut Rng) -> bool {
        rng.below(self.odds(trail.is_none()) as usize) == 0
            || trail.is_some_and(|strikes| strikes >= self.trail_length())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assert_near;

    fn gates() -> Vec<Gate> {
        ron::from_str(include_str!("../../../assets/gates.ron")).unwrap()
    }

    #[test]
    fn the_first_two_gates_open_one_time_in_16_and_one_in_4() {
        let mut rng = Rng::new(1, "gate");
        for (gate, share) in gates().iter().zip([1.0 / 16.0, 1.0 / 4.0]) {
            let opened = (0..32_000).filter(|_| gate.opens(Some(1), &mut rng)).count();
            assert_near(opened as f32 / 32_000.0, share, 0.006);
        }
    }

    #[test]
    fn the_worst_of_a_thousand_trails_ends_at_twice_the_expected_strikes() {
        let (gate, mut rng) = (&gates()[0], Rng::new(1, "trail"));
        let strikes = (0..1000).filter_map(|_| (1..).find(|&strike| gate.opens(Some(strike), &mut rng)));
        assert_eq!(strikes.max(), Some(32));
    }
}
