//! `ItemCategory`: how the stall, the recipe book and the guide sort items.

use base::closed_set;
use tackle::Part;

closed_set! {
    pub enum ItemCategory {
        Rods = "rods", Lines = "lines", Rigs = "rigs", Baits = "baits", Materials = "materials", Tools = "tools",
    }
}

impl ItemCategory {
    pub const fn of(part: &Part) -> Self {
        match part {
            Part::Blank(_) | Part::Reel(_) => Self::Rods,
            Part::Line(_) | Part::Leader(_) => Self::Lines,
            Part::Hook(_) | Part::Float | Part::Rig(_) => Self::Rigs,
            Part::Bait(_) | Part::Lure(_) => Self::Baits,
            Part::Groundbait | Part::Base | Part::Ingredient | Part::Material | Part::Dye { .. } => Self::Materials,
            Part::Tool(_) | Part::TackleBox { .. } | Part::Keepnet { .. } => Self::Tools,
        }
    }
}
