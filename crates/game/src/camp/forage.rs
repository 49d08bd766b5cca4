//! Patches of the bank that give bait and ingredients, and grow back.

use base::{ItemId, Moment, SmallMap, Span, Stream, WaterId};
use content::{Forage, Ground};
use world::{Fixture, Point};

use super::{CampEvent, CampRefusal};
use crate::{AnglerId, Footing, Game, Refusal};

/// Metres within which a patch can be gathered.
const REACH: f32 = 2.0;
/// Metres that a patch keeps from fixtures and from the places where one stands to fish.
const CLEARANCE: f32 = 5.5;

/// When each gathered patch will have grown back.
pub(crate) type Regrowth = SmallMap<WaterId, SmallMap<Ground, Moment>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch<'a> {
    pub forage: &'a Forage,
    pub place: Point,
    /// `None` if it is ready now.
    pub ready_at: Option<Moment>,
}

impl Game {
    /// The patches of this bank. Home has its plots instead.
    pub fn patches(&self) -> impl Iterator<Item = Patch<'_>> {
        let regrowth = self.state.regrowth.get(&self.state.water);
        self.content.camp.forage.iter().filter(|_| !self.at_home()).map(move |forage| {
            let ready_at = regrowth.and_then(|patches| patches.get(&forage.ground)).filter(|&&at| at > self.now());
            Patch { forage, place: self.clearing(forage.along), ready_at: ready_at.copied() }
        })
    }

    /// The first free place on the bank, from `along` of its length rightward.
    fn clearing(&self, along: f32) -> Point {
        let water = self.water();
        let fixtures = Fixture::ALL.map(|fixture| water.fixture(fixture));
        let taken = fixtures.into_iter().chain(water.spots().iter().map(|spot| spot.stand));
        let mut place = Point::new((along * water.length()).round(), 0.0);
        while taken.clone().any(|other| other.distance(place) < CLEARANCE) {
            place.x += 1.0;
        }
        place
    }

    pub fn patch_at_hand(&self, who: AnglerId) -> Option<Patch<'_>> {
        let position = self.angler(who).position;
        self.patches().find(|patch| patch.place.distance(position) <= REACH && self.footing(who) == Footing::Bank)
    }

    pub(crate) fn check_forage(&self, who: AnglerId) -> Result<(), Refusal> {
        match self.patch_at_hand(who).ok_or(CampRefusal::NothingToGather)?.ready_at {
            Some(ready_at) => Err(CampRefusal::Regrowing(ready_at).into()),
            None if self.angler(who).is_free() => Ok(()),
            None => Err(Refusal::Busy),
        }
    }

    pub(crate) fn forage(&mut self, who: AnglerId) {
        let Some(Patch { forage, .. }) = self.patch_at_hand(who) else { return };
        let mut luck = Stream::at(self.state.seed, "forage", self.now().0);
        let draw = |list: &Vec<(ItemId, Span<u32>)>| {
            let &(item, count) = luck.pick(list);
            (item, luck.whole(count.min, count.max))
        };
        let found: Vec<_> = forage.gives.iter().map(draw).collect();
        let (ground, ready_at) = (forage.ground, self.now().after(u64::from(forage.regrows_hours) * Moment::HOUR));
        self.state.regrowth.entry(self.state.water).or_default().insert(ground, ready_at);
        found.iter().for_each(|&(item, count)| self.give(who, item, count));
        self.tell(who, CampEvent::Foraged(ground, found).into());
    }
}
