//! `BiteTimer`: one line's wait, the fish that come to look, and the one that takes.

use base::{ItemId, Rng, SpeciesId, Specimen, SpotId};
use serde::{Deserialize, Serialize};
use tackle::Setup;

use crate::{Fact, Facts, Fishery, Odds, Site, WaitRoll};

/// A waiting line reads the world again after this many ticks.
const READING_TICKS: u16 = 300;
/// Ticks from the cast to the first visitor, and from each visitor's coming to the next one's.
const FIRST_VISIT: (u32, u32) = (8, 18);
const BETWEEN_VISITS: (u32, u32) = (80, 160);
const APPROACH_TICKS: u16 = 22;
const INSPECT_TICKS: u16 = 26;
const LEAVE_TICKS: u16 = 22;
const VISIT_TICKS: u16 = APPROACH_TICKS + INSPECT_TICKS + LEAVE_TICKS;
/// The fish that will take comes into view this many ticks of the bite clock ahead.
const TAKER_LEAD: f32 = 50.0;
/// A species that is still to be caught visits this many times as often.
const CURIOSITY: f32 = 3.0;

/// What a waiting line needs to know of the world.
pub trait CastContext {
    fn fishery(&self) -> &Fishery;
    fn site(&self) -> Site<'_>;
    fn setup(&self) -> &Setup;
    /// The fishery's odds, with whatever the caller adds to them.
    fn odds(&self) -> Odds;
    /// What the angler knows of a species; `None` once it has been caught.
    fn known(&self, species: SpeciesId) -> Option<Facts>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Intent {
    Takes,
    /// Something about the kit puts it off.
    Refuses(Fact),
    /// The kit is fine, but it is not hungry.
    Passes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Approaching,
    /// The fish that will take stays here, nibbling, until it does.
    Inspecting,
    Leaving,
}

/// The fish at the bait.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visitor {
    pub fish: Specimen,
    pub intent: Intent,
    /// Ticks since it came into view.
    pub ticks: u16,
    /// What the angler will learn when it turns away.
    lesson: Option<Fact>,
}

impl Visitor {
    /// What it is doing, and how far through that it is, from 0 to 1.
    pub fn stage(&self) -> (Stage, f32) {
        let turns_at = APPROACH_TICKS + INSPECT_TICKS;
        let (stage, from, ticks) = match self.ticks {
            ..APPROACH_TICKS => (Stage::Approaching, 0, APPROACH_TICKS),
            now if now < turns_at || self.intent == Intent::Takes => (Stage::Inspecting, APPROACH_TICKS, INSPECT_TICKS),
            _ => (Stage::Leaving, turns_at, LEAVE_TICKS),
        };
        (stage, (f32::from(self.ticks - from) / f32::from(ticks)).min(1.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BiteEvent {
    /// The line read the world: at the cast, and every 15 seconds after.
    Read {
        first: bool,
        dead: bool,
        wary: bool,
    },
    Came,
    /// A visitor turned away, and perhaps gave away something new about itself.
    Left {
        fish: Specimen,
        objection: Option<Fact>,
        lesson: Option<Fact>,
    },
    Took(Specimen),
}

/// Keep one for as long as a kit is in use: the clock carries over a recast with the same baits at the same spot.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BiteTimer {
    clock: Option<Clock>,
    /// `None` until a cast has been read.
    since_reading: Option<u16>,
    until_visit: u32,
    visitor: Option<Visitor>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Clock {
    spot: SpotId,
    offered: Vec<ItemId>,
    luck: WaitRoll,
    /// The whole wait as last read; `None` while the water is dead.
    ticks: Option<f32>,
    /// The share of the wait that has passed. A new reading thus rescales what remains.
    passed: f32,
}

impl BiteTimer {
    /// The rig has landed anew. Onlookers scatter, but a fish that means to take follows it.
    pub fn recast(&mut self) {
        self.since_reading = None;
        self.visitor.take_if(|visitor| visitor.intent != Intent::Takes);
    }

    pub fn visitor(&self) -> Option<&Visitor> {
        self.visitor.as_ref()
    }

    /// Ticks of the bite clock until the take; `None` while nothing bites.
    pub fn ticks_left(&self) -> Option<f32> {
        self.clock.as_ref().and_then(|clock| Some(clock.ticks? * (1.0 - clock.passed).max(0.0)))
    }

    /// One tick in the water. The bite clock runs at `rate`, which is 1 for a bait; at 0 nothing takes.
    pub fn tick(&mut self, cast: &impl CastContext, rate: f32, rng: &mut Rng) -> Option<BiteEvent> {
        let Some(since_reading) = &mut self.since_reading else { return Some(self.read(cast, rng)) };
        if let Some(Clock { ticks: Some(ticks), passed, .. }) = &mut self.clock {
            *passed += rate / *ticks;
        }
        *since_reading += 1;
        if *since_reading >= READING_TICKS {
            return Some(self.read(cast, rng));
        }
        self.until_visit = self.until_visit.saturating_sub(1);
        let left = self.ticks_left().unwrap_or(f32::MAX);
        match &mut self.visitor {
            Some(taker) if taker.intent == Intent::Takes => {
                taker.ticks = taker.ticks.saturating_add(1);
                let fish = taker.fish;
                (left == 0.0 && rate > 0.0).then(|| *self = Self::default()).map(|()| BiteEvent::Took(fish))
            }
            _ if left <= TAKER_LEAD => self.draw_taker(cast, rng),
            Some(visitor) => {
                visitor.ticks += 1;
                let Visitor { fish, intent, ticks, lesson } = *visitor;
                self.visitor.take_if(|_| ticks >= VISIT_TICKS);
                let objection = if let Intent::Refuses(fact) = intent { Some(fact) } else { None };
                let left = BiteEvent::Left { fish, objection, lesson };
                (ticks == APPROACH_TICKS + INSPECT_TICKS).then_some(left)
            }
            None if self.until_visit == 0 && left > TAKER_LEAD + rate * f32::from(VISIT_TICKS) => {
                self.until_visit = rng.whole(BETWEEN_VISITS.0, BETWEEN_VISITS.1);
                self.visitor = draw_visitor(cast, rng);
                self.visitor.map(|_| BiteEvent::Came)
            }
            None => None,
        }
    }

    /// One tick in which the lottery has no say: `fish` comes, looks for as long as any visitor stays, and takes.
    pub fn tick_with_certain_taker(&mut self, fish: Specimen) -> Option<BiteEvent> {
        let Some(taker) = self.visitor.as_mut().filter(|visitor| visitor.fish == fish) else {
            let visitor = Some(Visitor { fish, intent: Intent::Takes, ticks: 0, lesson: None });
            *self = Self { visitor, ..Self::default() };
            return Some(BiteEvent::Came);
        };
        taker.ticks += 1;
        (taker.ticks >= VISIT_TICKS).then(|| *self = Self::default()).map(|()| BiteEvent::Took(fish))
    }

    /// `fish` comes into view and means to take, as if the lottery had drawn it. Returns false, and does nothing, until
    /// the cast has been read.
    pub fn bring(&mut self, fish: Specimen) -> bool {
        let Some(clock) = self.clock.as_mut().filter(|_| self.since_reading.is_some()) else { return false };
        (clock.ticks, clock.passed) = (Some(TAKER_LEAD), 0.0);
        self.visitor = Some(Visitor { fish, intent: Intent::Takes, ticks: 0, lesson: None });
        true
    }

    fn read(&mut self, cast: &impl CastContext, rng: &mut Rng) -> BiteEvent {
        let (odds, first) = (cast.odds(), self.since_reading.is_none());
        let (spot, offered) = (cast.site().spot.id, cast.setup().offered().collect());
        let taker = self.visitor.filter(|visitor| visitor.intent == Intent::Takes);
        let spooked = first && taker.is_some_and(|taker| odds.share(taker.fish.species) == 0.0);
        let running = self.clock.take().filter(|clock| !spooked && clock.spot == spot && clock.offered == offered);
        let clock = match (running, taker) {
            (Some(clock), Some(_)) => clock,
            (Some(clock), None) => Clock { ticks: odds.wait_ticks(clock.luck), ..clock },
            (None, _) => {
                self.visitor = None;
                let luck = WaitRoll::roll(rng);
                Clock { spot, offered, luck, ticks: odds.wait_ticks(luck), passed: 0.0 }
            }
        };
        if first {
            self.until_visit = rng.whole(FIRST_VISIT.0, FIRST_VISIT.1);
        }
        let dead = clock.ticks.is_none();
        (self.clock, self.since_reading) = (Some(clock), Some(0));
        BiteEvent::Read { first, dead, wary: odds.wary() }
    }

    fn draw_taker(&mut self, cast: &impl CastContext, rng: &mut Rng) -> Option<BiteEvent> {
        let drawn = cast.odds().draw(rng);
        let Some(fish) = drawn.and_then(|species| cast.fishery().specimen(species, &cast.site(), cast.setup(), rng))
        else {
            return Some(self.read(cast, rng));
        };
        self.visitor = Some(Visitor { fish, intent: Intent::Takes, ticks: 0, lesson: None });
        Some(BiteEvent::Came)
    }
}

/// A fish that comes only to look. It objects to something that the angler does not know yet, if it can.
fn draw_visitor(cast: &impl CastContext, rng: &mut Rng) -> Option<Visitor> {
    let (fishery, site) = (cast.fishery(), cast.site());
    let curiosity = |species| if cast.known(species).is_some() { CURIOSITY } else { 1.0 };
    let draws = fishery.presence(&site).map(|(species, presence)| presence * curiosity(species.id));
    let model = &fishery.models()[rng.weighted(draws)?];
    let (id, factors) = (model.species.id, model.evaluate(&site, Some(cast.setup())));
    let known = cast.known(id).unwrap_or(Facts::ALL);
    let news = |facts: Facts| facts.iter().find(|&fact| !known.has(fact));
    let objections = factors.objections();
    Some(Visitor {
        fish: fishery.specimen(id, &site, cast.setup(), rng)?,
        intent: news(objections).or(objections.iter().next()).map_or(Intent::Passes, Intent::Refuses),
        ticks: 0,
        lesson: news(objections).or_else(|| news(factors.revealed_facts())),
    })
}
