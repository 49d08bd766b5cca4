//! How each hat is come by. One that is owned can be put on any number of heads.

use base::{Coins, Grade, Hat, closed_set};

use super::{Being, HutEvent};
use crate::{AnglerId, Game};

closed_set! {
    pub enum Feat { HouseACreature = "creature", Hatch = "hatch", HatchAMorph = "morph", MountATrophy = "trophy" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HatCost {
    Price(Coins),
    Feat(Feat),
}

impl HatCost {
    pub const fn of(hat: Hat) -> Self {
        match hat {
            Hat::Straw => Self::Price(Coins(30)),
            Hat::Bobble => Self::Price(Coins(80)),
            Hat::Top => Self::Price(Coins(250)),
            Hat::Sailor => Self::Feat(Feat::HouseACreature),
            Hat::Party => Self::Feat(Feat::Hatch),
            Hat::Wizard => Self::Feat(Feat::HatchAMorph),
            Hat::Crown => Self::Feat(Feat::MountATrophy),
        }
    }
}

impl Game {
    fn achieves(&self, event: HutEvent, feat: Feat) -> bool {
        match (feat, event) {
            (Feat::HouseACreature, HutEvent::Housed(Being::Creature(_))) | (Feat::Hatch, HutEvent::Hatched(_)) => true,
            (Feat::HatchAMorph, HutEvent::Hatched(fry)) => fry.morph.is_some(),
            (Feat::MountATrophy, HutEvent::Mounted(fish)) => {
                self.species(fish.species).is_some_and(|species| species.size.grade(fish.weight) == Grade::Trophy)
            }
            _ => false,
        }
    }

    pub(super) fn award_hats(&mut self, who: AnglerId, event: HutEvent) {
        for hat in Hat::ALL {
            let earned = matches!(HatCost::of(hat), HatCost::Feat(feat) if self.achieves(event, feat));
            if earned && self.state.hut.hats.insert(hat) {
                self.tell(who, HutEvent::HatEarned(hat).into());
            }
        }
    }
}
