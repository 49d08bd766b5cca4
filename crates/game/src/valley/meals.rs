//! Dishes cooked and eaten at the fire, and the hunger of a preset that has it.

use base::{ItemId, Moment};
use content::Dish;
use save::{Stored, Unfit, restore};
use tackle::GearError;
use world::Fixture;

use super::{CampEvent, CampRefusal};
use crate::anglers::{Actor, ActorMut, PerAngler};
use crate::command::require;
use crate::environment::Environment;
use crate::outbox::Outbox;
use crate::{AnglerId, Refusal};

/// An angler is hungry from this share of an empty belly, and then gets this share of their breath back.
const HUNGRY_FROM: f32 = 0.7;
const HUNGRY_RECOVERY: f32 = 0.5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Belly {
    /// From 0, full, to 1.
    emptiness: f32,
    /// The last dish, and when it was eaten.
    meal: Option<(ItemId, Moment)>,
}

impl Stored for Belly {
    type Shape = save::Belly;

    fn store(&self) -> Self::Shape {
        let Self { emptiness, meal } = *self;
        save::Belly { hunger: emptiness, last_meal: meal.store().map(|(dish, eaten_at)| save::Meal { dish, eaten_at }) }
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        let meal = shape.last_meal.clone().map(|meal| (meal.dish, meal.eaten_at));
        Ok(Self { emptiness: shape.hunger, meal: restore(&meal)? })
    }
}

/// Work that makes an angler hungry.
#[derive(Clone, Copy, Debug, PartialEq)]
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

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Meals {
    pub(super) bellies: PerAngler<Belly>,
}

impl Meals {
    pub(crate) fn meal<'a>(&self, who: AnglerId, env: &'a Environment) -> Option<Meal<'a>> {
        let (dish, eaten) = self.bellies[who.index()].meal?;
        let dish = env.content().camp.dish(dish)?;
        let left = 1.0 - env.now().since(eaten) as f32 / (u64::from(dish.hours) * Moment::HOUR) as f32;
        (left > 0.0).then_some(Meal { dish, left })
    }

    /// From 1 down to 0; `None` if the preset has no hunger.
    pub(crate) fn fullness(&self, who: AnglerId, env: &Environment) -> Option<f32> {
        (env.preset().hunger > 0.0).then(|| 1.0 - self.bellies[who.index()].emptiness)
    }

    pub(crate) fn is_hungry(&self, who: AnglerId, env: &Environment) -> bool {
        self.bellies[who.index()].emptiness >= HUNGRY_FROM && env.preset().hunger > 0.0
    }

    /// Multiplies the stamina that a rest in a fight brings back.
    pub(crate) fn recovery(&self, who: AnglerId, env: &Environment) -> f32 {
        let hunger = if self.is_hungry(who, env) { HUNGRY_RECOVERY } else { 1.0 };
        self.meal(who, env).map_or(1.0, |meal| meal.dish.recovery) * hunger
    }

    pub(crate) fn exert(&mut self, who: AnglerId, effort: Effort, env: &Environment, out: &mut Outbox) {
        let was_hungry = self.is_hungry(who, env);
        let belly = &mut self.bellies[who.index()];
        belly.emptiness = (belly.emptiness + effort.burns() * env.preset().hunger).min(1.0);
        if self.is_hungry(who, env) && !was_hungry {
            out.tell(who, CampEvent::GrewHungry);
        }
    }

    pub(crate) fn check_cook(dish: ItemId, actor: Actor) -> Result<(), Refusal> {
        let dish = actor.env.content().camp.dish(dish).ok_or(Refusal::Unknown)?;
        require(actor.can_use(Fixture::Campfire), CampRefusal::NotAtTheFire)?;
        let lacking = actor.gear().shortfall(actor.env.catalogue(), &dish.needs).into_iter().next();
        lacking.map_or(Ok(()), |(id, short)| Err(Refusal::Gear(GearError::Lacks { id, short })))
    }

    /// A new dish takes the place of the last.
    pub(crate) fn cook(&mut self, id: ItemId, actor: &mut ActorMut) {
        let (env, belly) = (actor.env, &mut self.bellies[actor.who.index()]);
        if let Some(dish) = env.content().camp.dish(id)
            && actor.gear_mut().0.spend(env.catalogue(), &dish.needs).is_ok()
        {
            *belly = Belly { emptiness: (belly.emptiness - dish.fills).max(0.0), meal: Some((id, env.now())) };
            actor.tell(CampEvent::Ate(id));
        }
    }
}
