//! `Trail`: the time spent fishing well for an uncaught species, which makes it ever likelier.

use base::{TICKS_PER_SECOND, Tier};
use save::{Stored, Unfit};

const TICKS_PER_MINUTE: f32 = 60.0 * TICKS_PER_SECOND as f32;
/// Minutes before the weight begins to grow. A legend's trail is counted in strikes, at its gate.
const MINUTES_TO_WARM: [f32; Tier::ALL.len()] = [5.0, 10.0, 15.0, 20.0, 20.0];
const MINUTES_TO_DOUBLE: f32 = 3.0;
const MOST_DOUBLINGS: f32 = 20.0;

/// The ticks fished well for one species.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Trail(pub u32);

impl Stored for Trail {
    type Shape = u32;

    fn store(&self) -> Self::Shape {
        self.0
    }

    fn restore(ticks: &Self::Shape) -> Result<Self, Unfit> {
        Ok(Self(*ticks))
    }
}

impl Trail {
    /// A cast is on the trail from this share of the species' best weight at that hour.
    pub const APT_FROM: f32 = 0.6;

    fn minutes(self) -> f32 {
        self.0 as f32 / TICKS_PER_MINUTE
    }

    /// How full it is, from 0 to 1. Once it is full the weight grows.
    pub fn progress(self, tier: Tier) -> f32 {
        (self.minutes() / MINUTES_TO_WARM[tier.index()]).min(1.0)
    }

    /// Multiplies the species' weight.
    pub fn factor(self, tier: Tier) -> f32 {
        libm::exp2f(((self.minutes() - MINUTES_TO_WARM[tier.index()]) / MINUTES_TO_DOUBLE).clamp(0.0, MOST_DOUBLINGS))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_trail_doubles_the_weight_every_three_minutes() {
        let after = |minutes: u32| Trail(minutes * 1200);
        assert_eq!([0, 15, 18, 24].map(|minutes| after(minutes).factor(Tier::Rare)), [1.0, 1.0, 2.0, 8.0]);
        assert_eq!(Tier::ALL.map(|tier| after(5).progress(tier))[..4], [1.0, 0.5, 1.0 / 3.0, 0.25]);
    }
}
