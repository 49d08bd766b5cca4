//! How well the bot plays, and what its menus cost it.

use base::closed_set;
use fight::PlayStyle;

/// Seconds that a regular player spends on one purchase, part or other command.
pub(crate) const A_COMMAND: f32 = 2.5;
/// On the album and the planner, choosing another fish to go after.
pub(crate) const A_PLAN: f32 = 25.0;
/// On opening the stall, the rod, the map or the almanac, finding the place and closing it.
pub(crate) const A_SCREEN: f32 = 6.0;
/// On finding out how to do what one of the first prompts asks.
pub(crate) const A_LESSON: f32 = 30.0;
/// On reading any other quest, and on each line of a scene.
pub(crate) const A_QUEST: f32 = 10.0;
pub(crate) const A_LINE: f32 = 12.0;
/// On the guide's pages about one body.
pub(crate) const A_RULE: f32 = 45.0;
/// On the card of a new species.
pub(crate) const A_NEW_CARD: f32 = 12.0;

closed_set! {
    pub enum Skill { Novice = "novice", Regular = "regular", Expert = "expert" }
}

closed_set! {
    /// How much it does of what the album does not need: nothing, what comes its way, or everything.
    pub enum Diligence { Bare = "none", Usual = "usual", Thorough = "all" }
}

#[derive(Clone, Copy)]
pub(crate) struct Manner {
    /// Steps from a bite to the strike.
    pub(crate) reaction: u32,
    /// Steps early or late on a timing bar.
    pub(crate) scatter: f32,
    pub(crate) habit: PlayStyle,
    /// Multiplies the time in menus.
    pub(crate) slowness: f32,
    /// The lowest tier, by its position, for which it takes the trouble of groundbait and cadences.
    pub(crate) takes_pains_from: usize,
    /// It judges a fish's depth by its silhouette, before its haunt is known.
    pub(crate) reads_the_water: bool,
}

impl Skill {
    pub(crate) const fn manner(self) -> Manner {
        let regular = Manner {
            reaction: 21,
            scatter: 5.0,
            habit: PlayStyle::Attentive,
            slowness: 1.0,
            takes_pains_from: 2,
            reads_the_water: true,
        };
        match self {
            Self::Novice => Manner {
                reaction: 36,
                scatter: 9.0,
                habit: PlayStyle::Unsteered,
                slowness: 1.6,
                takes_pains_from: 4,
                reads_the_water: false,
            },
            Self::Regular => regular,
            Self::Expert => Manner { reaction: 15, scatter: 3.0, slowness: 0.6, takes_pains_from: 1, ..regular },
        }
    }
}
