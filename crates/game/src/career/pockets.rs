//! The pockets of the bag that a career brings out one by one, as each becomes useful.

use base::{Tier, closed_set};
use content::{Deed, Goal};

use crate::{AnglerId, Game, Mode};

/// With this many species in the album, a player starts to choose which to fish for, and when.
const CHOOSY_FROM: usize = 5;

closed_set! {
    pub enum Pocket {
        Keepnet = "keepnet", Craft = "craft", Station = "station", Groundbait = "groundbait", Tales = "tales",
        Quarry = "quarry", Almanac = "almanac", Pots = "pots", Stocking = "stocking",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Familiarity {
    /// It is of no use yet. It can be opened all the same.
    Early,
    /// It has become useful, and has not been opened.
    New,
    Known,
}

impl Pocket {
    fn for_goal(goal: Goal) -> Option<Self> {
        match goal {
            Goal::Do(Deed::Craft | Deed::Mend, _) => Some(Self::Craft),
            Goal::Do(Deed::Tie, _) => Some(Self::Station),
            Goal::Do(Deed::Mix | Deed::FedCatch, _) => Some(Self::Groundbait),
            Goal::Do(Deed::HaulPot, _) => Some(Self::Pots),
            Goal::Do(Deed::StockPond | Deed::ImprovePond, _) => Some(Self::Stocking),
            _ => None,
        }
    }
}

impl Game {
    pub fn familiarity(&self, who: AnglerId, pocket: Pocket) -> Familiarity {
        let asked_for = || self.next_quest().is_some_and(|quest| Pocket::for_goal(quest.goal) == Some(pocket));
        if self.mode() == Mode::Sandbox || self.state.career.opened.contains(&pocket) {
            Familiarity::Known
        } else if self.has_a_use_for(who, pocket) || asked_for() {
            Familiarity::New
        } else {
            Familiarity::Early
        }
    }

    fn has_a_use_for(&self, who: AnglerId, pocket: Pocket) -> bool {
        let choosy = || self.log().species_found() >= CHOOSY_FROM;
        match pocket {
            Pocket::Keepnet => self.tally(Deed::Catch) > 0,
            Pocket::Craft => self.tally(Deed::Sell) > 0 || choosy(),
            Pocket::Quarry => self.pinned().is_some() || choosy(),
            Pocket::Almanac => self.now().day() > 0 || choosy(),
            Pocket::Pots => self.spare_pots(who) > 0 || self.pots().next().is_some(),
            Pocket::Groundbait => self.stall_rank() > 1,
            Pocket::Station => self.tally(Deed::BottomCatch) + self.tally(Deed::LureCatch) > 0,
            Pocket::Tales => {
                self.named_specimens().iter().any(|named| self.has_glimpsed(named.name))
                    || self.locals(self.state.water).any(|species| species.tier == Tier::Legend)
            }
            Pocket::Stocking => self.pond().is_dug() || !self.fry().is_empty(),
        }
    }
}
