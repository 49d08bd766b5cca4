//! The six skills. Each level brings a point, and a point can be moved at any time.

use base::closed_set;

use crate::{Game, Mode, Refusal};

closed_set! {
    pub enum Skill {
        /// The chance that a bait survives a bite.
        Frugal = "frugal",
        /// Extra green on the timing bar, as a share of its length.
        Finesse = "finesse",
        /// How much longer a bite lasts.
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
            Self::Frugal | Self::Naturalist => 0.05,
            Self::KeenSense | Self::AnglersLuck => 0.1,
        };
        each * rank as f32
    }
}

impl Game {
    pub fn rank(&self, skill: Skill) -> u32 {
        self.state.career.ranks[skill.index()]
    }

    pub(crate) fn bonus(&self, skill: Skill) -> f32 {
        skill.bonus(self.rank(skill))
    }

    /// Points that are not spent. A sandbox has enough for everything.
    pub fn skill_points(&self) -> u32 {
        let all = Skill::TOP_RANK * Skill::ALL.len() as u32;
        let earned = if self.mode() == Mode::Sandbox { all } else { self.log().level().min(all) };
        earned.saturating_sub(self.state.career.ranks.iter().sum())
    }

    pub(super) fn check_rank(&self, skill: Skill, rank: u32) -> Result<(), Refusal> {
        if rank > Skill::TOP_RANK {
            Err(Refusal::Unknown)
        } else if rank > self.rank(skill) + self.skill_points() {
            Err(Refusal::NoSkillPoints)
        } else {
            Ok(())
        }
    }
}
