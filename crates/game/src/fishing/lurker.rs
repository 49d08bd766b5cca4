//! `Lurker`: the good fish that a quest puts beside cover, where it rolls in plain sight until it is landed.
//!
//! It is outside the lottery and has no state: it follows from the album and from which quests are done.

use std::cmp::Reverse;

use base::{STEPS_PER_SECOND, Species, Specimen, Tier};
use bite::{BiteEvent, Stage};
use fight::HookedFish;
use tackle::{Flow, Setup};
use world::Point;

use super::line::Line;
use super::{Context, Fishing, FishingEvent};
use crate::AnglerId;
use crate::career::Career;
use crate::environment::Environment;

/// It comes to a bait within this many metres.
const COMES_FROM: f32 = 5.0;
/// While it mouths a bait it drags it this share of the way home each tick, so a rough cast still hooks it near cover.
const DRAGGING: f32 = 0.02;
/// It rolls for the first of these in every stretch of the second.
const ROLL_STEPS: (u32, u32) = (70, 5 * STEPS_PER_SECOND);
/// A roll is heard within this many metres.
const EARSHOT: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lurker {
    pub fish: Specimen,
    pub at: Point,
    /// How far through a roll it is, while its back is out of the water.
    pub rolling: Option<f32>,
}

impl Lurker {
    /// Of the water's fish that take a bait and need no leader, the one that pulls hardest at the quest's weight, or at
    /// its own top weight if that is less. Of equals it is the commonest.
    fn of(career: &Career, env: &Environment) -> Option<Self> {
        let lair = career.lurker_quest(env).filter(|_| !env.is_frozen())?.lurker.as_ref()?;
        let weight = |species: &Species| lair.weight.min(species.size.weight.max);
        let pull = |species: &Species| HookedFish::new(weight(species), species.temper).required().0;
        let suits = |species: &&Species| {
            species.water == env.water().id
                && species.tier <= Tier::Rare
                && species.size.weight.min <= lair.weight
                && !(species.taste.predator || species.temper.teeth)
        };
        let species = (env.roster().album().species.iter().filter(suits))
            .max_by(|one, other| pull(one).total_cmp(&pull(other)).then(Reverse(one.tier).cmp(&Reverse(other.tier))))?;
        let fish = Specimen::new(species.id, weight(species), bite::length_at(&species.size, weight(species)));
        let since_rising = (env.played() % u64::from(ROLL_STEPS.1)) as u32;
        let rolling = (since_rising < ROLL_STEPS.0).then(|| since_rising as f32 / ROLL_STEPS.0 as f32);
        Some(Self { fish, at: lair.at, rolling })
    }

    /// It takes any still bait on a rod with a reel.
    pub fn is_tempted_by(&self, setup: &Setup) -> bool {
        setup.reel.is_some() && setup.flow != Flow::Active && !setup.baits.is_empty()
    }

    pub fn comes_to(&self, bait: Point) -> bool {
        self.at.distance(bait) <= COMES_FROM
    }

    /// One tick at a bait. Returns the fish at the moment that it takes.
    pub(super) fn visit(&self, cx: &mut Context, line: &mut Line) -> Option<Specimen> {
        if line.taker().is_some_and(|taker| taker.stage().0 == Stage::Inspecting) {
            line.at = line.at.toward(self.at, DRAGGING);
        }
        let happening = line.timer.tick_with_certain_taker(self.fish)?;
        if happening == BiteEvent::Came {
            cx.report(FishingEvent::VisitorCame);
        }
        (happening == BiteEvent::Took(self.fish)).then_some(self.fish)
    }
}

impl Fishing {
    /// The lurker of this water, unless it is on somebody's line.
    pub(crate) fn lurker(&self, career: &Career, env: &Environment) -> Option<Lurker> {
        Lurker::of(career, env).filter(|lurker| !self.is_on_a_line(lurker.fish))
    }
}

/// The lurker is a lesson, so no bad luck comes between it and the angler, and losing it costs no tackle.
pub(super) fn is_the_lurker(cx: &Context, fish: Specimen) -> bool {
    Lurker::of(cx.career, cx.env()).is_some_and(|lurker| lurker.fish == fish)
}

/// The lurker, if it will come to `line`.
pub(super) fn drawn_to(cx: &Context, line: &Line) -> Option<Lurker> {
    let lurker = cx.fishing.lurker(cx.career, cx.env())?;
    (lurker.is_tempted_by(&line.setup) && lurker.comes_to(line.at)).then_some(lurker)
}

/// Tells of each roll once, however many are fishing.
pub(super) fn report_a_roll(cx: &mut Context) {
    if cx.angler.who == AnglerId::FIRST
        && cx.env().played().is_multiple_of(ROLL_STEPS.1.into())
        && let Some(lurker) = cx.fishing.lurker(cx.career, cx.env())
        && lurker.at.distance(cx.position()) <= EARSHOT
    {
        cx.report(FishingEvent::LurkerRolled(lurker.at));
    }
}
