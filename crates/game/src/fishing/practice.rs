//! The sandbox's practice fights, in which nothing is won, worn or lost.

use base::{Grade, Species, Specimen};
use fight::HookedFish;
use fight::staged::StagedFight;
use world::{Point, Refuge};

use super::fighting::Fighting;
use super::hookup::Hooked;
use super::{Activity, Context, FishingEvent};

/// Metres from the angler at which a practice fish is hooked.
const DISTANCE: f32 = 14.0;
/// It is hooked at the first of these metres to the side that is this far from every refuge, so that it can be stopped.
const ASIDE: [f32; 7] = [0.0, 2.0, -2.0, 4.0, -4.0, 6.0, -6.0];
const CLEAR_OF_COVER: f32 = 4.5;

/// A fight with `fish`, which has its species' own temper and tricks.
pub(super) fn practise(cx: &mut Context, fish: Specimen, margin: f32) -> Activity {
    let Some(species) = cx.env().species(fish.species) else { return Activity::Idle };
    let (temper, trophy) = (species.temper, species.size.grade(fish.weight) == Grade::Trophy);
    let quarry = HookedFish { predator: species.taste.predator, trophy, ..HookedFish::new(fish.weight, temper) };
    let quarry = quarry.with_tricks(&species.tricks);
    stage(cx, fish, StagedFight::against(quarry, margin), None, cx.env().water().refuges())
}

/// A fight in the shape of the species that is nearest in weight, a local one if there are any.
pub(super) fn spar(cx: &mut Context, staged: StagedFight, at: Option<Point>) -> Activity {
    let (weight, water) = (staged.quarry.weight, cx.env().water());
    let unlikeness = |it: &&Species| (it.water != water.id, it.size.median.0.abs_diff(weight.0));
    let Some(species) = cx.env().roster().all().iter().min_by_key(unlikeness) else { return Activity::Idle };
    let fish = Specimen::new(species.id, weight, bite::length_at(&species.size, weight));
    stage(cx, fish, staged, at, if at.is_some() { water.refuges() } else { &[] })
}

fn fair_start(cx: &Context, refuges: &[Refuge]) -> Point {
    let places = ASIDE.map(|aside| cx.env().on_the_water(cx.position().shift(aside, DISTANCE)));
    let is_clear = |place: &Point| refuges.iter().all(|refuge| refuge.at.distance(*place) >= CLEAR_OF_COVER);
    places.into_iter().find(is_clear).unwrap_or(places[0])
}

fn stage(cx: &mut Context, fish: Specimen, staged: StagedFight, at: Option<Point>, refuges: &[Refuge]) -> Activity {
    let Ok(setup) = cx.actor().setup() else { return Activity::Idle };
    let at = at.unwrap_or_else(|| fair_start(cx, refuges));
    let hooked = Hooked { kit: cx.actor().gear().held(), setup, at, fish, quarry: staged.quarry, rematch: None };
    cx.angling_mut().loss = None;
    cx.report(FishingEvent::HookSet(fish.weight));
    Fighting::begin_practice(cx, hooked, staged.gear, refuges)
}
