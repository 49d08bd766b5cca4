//! Patches of the bank that give bait and ingredients, and grow back.

use std::collections::BTreeMap;

use base::{ItemId, Moment, Rng, Span, WaterId};
use content::{Forage, Ground};
use world::{Fixture, Point, Water};

use super::{CampEvent, CampRefusal};
use crate::anglers::{Actor, ActorMut};
use crate::environment::Environment;
use crate::{Footing, Refusal};

/// Metres within which a patch can be gathered.
const REACH: f32 = 2.0;
/// Metres that a patch keeps from fixtures and from the places where one stands to fish.
const CLEARANCE: f32 = 5.5;
const FROM_A_WORK: f32 = 3.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch<'a> {
    pub forage: &'a Forage,
    pub place: Point,
    /// `None` if it is ready now.
    pub ready_at: Option<Moment>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Patches {
    /// When each gathered patch will have grown back.
    pub(super) regrowth: BTreeMap<WaterId, BTreeMap<Ground, Moment>>,
}

impl Patches {
    /// The patches of this bank. Home has its plots instead.
    pub(crate) fn here<'a>(&self, env: &'a Environment) -> impl Iterator<Item = Patch<'a>> {
        let regrowth = self.regrowth.get(&env.water().id);
        env.content().camp.forage.iter().filter(|_| !env.at_home()).map(move |forage| {
            let ready_at = regrowth.and_then(|patches| patches.get(&forage.ground)).filter(|&&at| at > env.now());
            Patch { forage, place: clearing(env.water(), forage.along), ready_at: ready_at.copied() }
        })
    }

    pub(crate) fn at_hand<'a>(&self, actor: Actor<'a>) -> Option<Patch<'a>> {
        let is_near = |patch: &Patch| patch.place.distance(actor.position()) <= REACH;
        self.here(actor.env).find(is_near).filter(|_| actor.footing() == Footing::Bank)
    }

    pub(crate) fn check_gather(&self, actor: Actor) -> Result<(), Refusal> {
        let patch = self.at_hand(actor).ok_or(CampRefusal::NothingToGather)?;
        patch.ready_at.map_or(Ok(()), |ready_at| Err(CampRefusal::Regrowing(ready_at).into()))
    }

    pub(crate) fn gather(&mut self, actor: &mut ActorMut) {
        let (Some(Patch { forage, .. }), env) = (self.at_hand(actor.read()), actor.env) else { return };
        let mut luck = Rng::at(env.seed(), "forage", env.now().0);
        let draw = |list: &Vec<(ItemId, Span<u32>)>| {
            let &(item, count) = luck.pick(list);
            (item, luck.whole(count.min, count.max))
        };
        let found: Vec<_> = forage.gives.iter().map(draw).collect();
        let (ground, ready_at) = (forage.ground, env.now().after(u64::from(forage.regrows_hours) * Moment::HOUR));
        self.regrowth.entry(env.water().id).or_default().insert(ground, ready_at);
        found.iter().for_each(|&(item, count)| actor.give(item, count));
        actor.tell(CampEvent::Foraged(ground, found));
    }
}

/// The first free place on the bank, from `along` of its length rightward.
fn clearing(water: &Water, along: f32) -> Point {
    let fixtures = Fixture::ALL.map(|fixture| water.fixture(fixture));
    let taken = fixtures.into_iter().chain(water.spots().iter().map(|spot| spot.stand));
    let mut place = Point::new((along * water.length()).round(), 0.0);
    let is_at_the_work = |place| water.work.is_some_and(|site| site.foot().distance(place) < FROM_A_WORK);
    while taken.clone().any(|other| other.distance(place) < CLEARANCE) || is_at_the_work(place) {
        place.x += 1.0;
    }
    place
}
