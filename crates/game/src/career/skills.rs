//! The six skills. Each level brings a point, and a point can be moved at any time.

use base::closed_set;

closed_set! {
    pub enum Skill {
        /// The chance that a bait survives a bite.
        Frugal = "frugal",
        /// Extra green on the timing bar, as a share of its length.
        Finesse = "finesse",
        /// The share that it takes off the wait for a bite, before the wait's floor.
        KeenSense = "keen_sense",
        /// How much more tension a line bears in a fight.
        SteadyHand = "steady_hand",
        /// How much every species' weight in the lottery grows.
        Naturalist = "naturalist",
        /// How far the size roll leans toward the top of its range.
        AnglersLuck = "anglers_luck",
    }
}

impl Skill {
    pub const TOP_RANK: u32 = 5;

    /// What `rank` ranks come to, as a share.
    pub fn bonus(self, rank: u32) -> f32 {
        let each = match self {
            Self::Finesse => 0.01,
            Self::SteadyHand => 0.03,
            Self::Frugal | Self::KeenSense | Self::Naturalist => 0.05,
            Self::AnglersLuck => 0.1,
        };
        each * rank as f32
    }
}
