//! The six skills. Each is a path of five ranks that ends in a knack, and the points of a whole career reach the end of
//! three. `fishing::knacks` has what the knacks do.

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
    /// The last rank that adds to the bonus.
    pub const TOP_RANK: u32 = 5;
    /// The rank after it, which brings the knack.
    pub const KNACK_RANK: u32 = Self::TOP_RANK + 1;
    /// In points. Any other rank costs one.
    pub const KNACK_COST: u32 = 5;
    /// Each level brings a point, up to this many.
    pub const MOST_POINTS: u32 = 30;

    /// The points that a path takes as far as `rank`.
    pub fn cost(rank: u32) -> u32 {
        rank.min(Self::TOP_RANK) + if rank >= Self::KNACK_RANK { Self::KNACK_COST } else { 0 }
    }

    /// What `rank` ranks come to, as a share.
    pub fn bonus(self, rank: u32) -> f32 {
        let each = match self {
            Self::Finesse => 0.01,
            Self::SteadyHand => 0.03,
            Self::Frugal | Self::KeenSense | Self::Naturalist => 0.05,
            Self::AnglersLuck => 0.1,
        };
        each * rank.min(Self::TOP_RANK) as f32
    }
}
