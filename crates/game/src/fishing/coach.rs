//! The coach, who gives one instruction at a time.

use content::Deed;
use fight::{Action, Style};

use super::{FishingCommand, Hint, Netting, Obstacle, Phase, Signal, Tip};
use crate::{AnglerId, Game, Refusal};

/// Metres from where a career begins beyond which its player has shown that they can walk.
const FIRST_STEPS: f32 = 4.0;

impl Game {
    /// A beginner, who has not been to the stall, still stands where the career began.
    pub fn has_yet_to_walk(&self, who: AnglerId) -> bool {
        let start = self.water().spots()[0].stand;
        self.water_index == 0
            && self.angler(who).position.distance(start) < FIRST_STEPS
            && self.tally(Deed::Sell) == 0
            && self.next_quest().is_some_and(|quest| quest.lesson)
    }

    pub(super) fn hint(&self, who: AnglerId, phase: &Phase) -> Option<Hint> {
        let tip = match *phase {
            Phase::Striking { .. } | Phase::Fighting { .. } if self.fight_style(who) == Style::Automatic => None,
            Phase::Fighting { fight, .. } => return Some(Hint::Fight(fight.advice())),
            Phase::Striking { .. } => Some(Tip::PressInGreen),
            Phase::Idle => self.tip_between_casts(who),
            Phase::Charging { .. } => Some(Tip::LetGo),
            Phase::Waiting { signal: Signal::Bite(_), .. } if self.loud_bites(who) => Some(Tip::Strike),
            Phase::Waiting { .. } if self.setup(who).is_ok_and(|setup| setup.offered().next().is_none()) => {
                Some(Tip::Bait)
            }
            Phase::Waiting { jig: Some(_), .. } => Some(Tip::Jig),
            Phase::Waiting { signal: Signal::Nibble(_), .. } if self.loud_bites(who) => Some(Tip::NotYet),
            Phase::Waiting { .. } if self.fishing_use(who) == Some(FishingCommand::Dock) => Some(Tip::Dock),
            Phase::Waiting { .. } => Some(Tip::Watch),
            Phase::Working { trolling: true, .. } => Some(Tip::Watch),
            Phase::Working { work, .. } => match work.action() {
                None if self.has_a_lure_to_troll(who) => Some(Tip::Troll),
                None | Some(Action::Dead) => Some(Tip::Wind),
                Some(Action::Pinned) => Some(Tip::HoldForTheTake),
                Some(Action::Resting | Action::Winding | Action::Lively) => Some(Tip::Twitch),
            },
            Phase::Drilling { .. } | Phase::Flying { .. } | Phase::Landed(_) | Phase::ReelingIn { .. } => None,
        };
        tip.map(Hint::Tip)
    }

    fn tip_between_casts(&self, who: AnglerId) -> Option<Tip> {
        let netting = self.netting(who).map(|netting| match netting {
            Netting::TooFar => Tip::ComeToNet,
            Netting::Waiting(_) => Tip::HoldTheNet,
            Netting::Now(_) => Tip::Net,
        });
        match self.ready_to_cast(who) {
            _ if self.pod_is_calling(who) && netting != Some(Tip::Net) => Some(Tip::TakeRod),
            _ if netting.is_some() => netting,
            _ if self.an_alarm_is_sounding(who) => Some(Tip::RunToThePod),
            Ok(setup) if setup.offered().next().is_none() => Some(Tip::Bait),
            Ok(setup) if !setup.blank.ice => Some(Tip::Cast),
            Ok(_) if self.hole_at_hand(who).is_some() => Some(Tip::Jig),
            Ok(_) => (self.fishing_use(who) == Some(FishingCommand::Drill)).then_some(Tip::Drill),
            Err(Refusal::Fishing(Obstacle::NotAssembled)) => Some(Tip::Assemble),
            Err(_) => None,
        }
    }
}
