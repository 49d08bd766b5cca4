//! How each hat is come by. One that is owned can be put on any number of heads.

use base::{Coins, Grade, Hat, closed_set};

use super::{Being, HutEvent};
use crate::environment::Environment;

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

impl Feat {
    pub(super) fn is_done_by(self, event: HutEvent, env: &Environment) -> bool {
        match (self, event) {
            (Self::HouseACreature, HutEvent::Housed(Being::Creature(_))) | (Self::Hatch, HutEvent::Hatched(_)) => true,
            (Self::HatchAMorph, HutEvent::Hatched(fry)) => fry.morph.is_some(),
            (Self::MountATrophy, HutEvent::Mounted(fish)) => {
                env.species(fish.species).is_some_and(|species| fish.grade(&species.size) == Grade::Trophy)
            }
            _ => false,
        }
    }
}
