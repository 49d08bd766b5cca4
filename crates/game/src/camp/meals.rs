//! Dishes cooked and eaten at the fire, and the hunger of a preset that has it.

use base::{ItemId, Moment};
use content::Dish;
use serde::{Deserialize, Serialize};
use tackle::Hitch;
use world::Fixture;

use super::{CampEvent, CampRefusal};
use crate::{AnglerId, Game, Mode, Refusal};

/// An angler is hungry from this share of an empty belly, and then gets this share of their breath back.
const HUNGRY_FROM: f32 = 0.7;
const HUNGRY_RECOVERY: f32 = 0.5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Belly {
    /// From 0, full, to 1.
    emptiness: f32,
    /// The last dish, and when it was eaten.
    meal: Option<(ItemId, Moment)>,
}

/// Work that makes an angler hungry.
#[derive(Clone, Copy)]
pub(crate) enum Effort {
    LureCast,
    Fight,
}

impl Effort {
    /// The share of a full belly that it burns.
    const fn burns(self) -> f32 {
        match self {
            Self::LureCast => 1.0 / 80.0,
            Self::Fight => 1.0 / 64.0,
        }
    }
}

/// A dish that still does good.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Meal<'a> {
    pub dish: &'a Dish,
    /// The share of its hours that remain.
    pub left: f32,
}

impl Game {
    pub fn meal(&self, who: AnglerId) -> Option<Meal<'_>> {
        let (dish, eaten) = self.angler(who).belly.meal?;
        let dish = self.content.camp.dish(dish)?;
        let left = 1.0 - self.now().since(eaten) as f32 / (u64::from(dish.hours) * Moment::HOUR) as f32;
        (left > 0.0).then_some(Meal { dish, left })
    }

    /// From 1 down to 0; `None` if the preset has no hunger.
    pub fn fullness(&self, who: AnglerId) -> Option<f32> {
        (self.preset().hunger > 0.0).then(|| 1.0 - self.angler(who).belly.emptiness)
    }

    pub fn is_hungry(&self, who: AnglerId) -> bool {
        self.preset().hunger > 0.0 && self.angler(who).belly.emptiness >= HUNGRY_FROM
    }

    /// Multiplies the stamina that a rest in a fight brings back.
    pub fn recovery(&self, who: AnglerId) -> f32 {
        self.meal(who).map_or(1.0, |meal| meal.dish.recovery) * if self.is_hungry(who) { HUNGRY_RECOVERY } else { 1.0 }
    }

    pub(crate) fn exert(&mut self, who: AnglerId, effort: Effort) {
        let (was_hungry, burnt) = (self.is_hungry(who), effort.burns() * self.preset().hunger);
        let belly = &mut self.angler_mut(who).belly;
        belly.emptiness = (belly.emptiness + burnt).min(1.0);
        if self.is_hungry(who) && !was_hungry {
            self.tell(who, CampEvent::GrewHungry.into());
        }
    }

    pub(crate) fn check_cook(&self, who: AnglerId, dish: ItemId) -> Result<(), Refusal> {
        let dish = self.content.camp.dish(dish).ok_or(Refusal::Unknown)?;
        if self.fixture_at_hand(who) != Some(Fixture::Campfire) && self.mode() != Mode::Sandbox {
            return Err(CampRefusal::NotAtTheFire.into());
        }
        let lacking = self.gear(who).shortfall(self.catalogue(), &dish.needs).into_iter().next();
        lacking.map_or(Ok(()), |(id, short)| Err(Refusal::Gear(Hitch::Lacks { id, short })))
    }

    /// A new dish takes the place of the last.
    pub(crate) fn cook(&mut self, who: AnglerId, id: ItemId) {
        let angler = &mut self.state.anglers[who.0];
        if let Some(dish) = self.content.camp.dish(id)
            && angler.gear.spend(&self.content.catalogue, &dish.needs).is_ok()
        {
            let emptiness = (angler.belly.emptiness - dish.fills).max(0.0);
            angler.belly = Belly { emptiness, meal: Some((id, self.state.now)) };
            self.tell(who, CampEvent::Ate(id).into());
        }
    }
}
