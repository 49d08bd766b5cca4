//! A kit, a place and an hour that meet every condition of a legend's gate.

use base::{ItemId, Moment, Species};
use bite::{Change, Facts, Fishery, Plan, Site, SpeciesBiteModel};
use fight::{Condition, Gate, HookedFish};
use tackle::{Catalogue, Kit, Setup};
use world::{Climate, Conditions, Point, Stocks, Water};

use super::{is_rigged_for, is_timely};
use crate::fishing::LONG_CAST;
use crate::planning::{FAIR_MARGIN, holds, withstands};

/// The moon and the seasons come round in two years, but a storm may take longer.
const YEARS_SEARCHED: u32 = 6;
/// A swap must tempt this much more, so that the search ends and adds nothing idle.
const GAIN: f32 = 1.005;

/// The plan for a legend of `water`; `None` if its conditions never come together, or no kit that meets them can land it.
pub fn plan(
    legend: &SpeciesBiteModel,
    gate: &Gate,
    (fishery, water): (&Fishery, &Water),
    catalogue: &Catalogue,
    climate: Climate,
) -> Option<Plan> {
    let (kit, setup) = kit_for(legend, gate, catalogue)?;
    let place = place_for(legend, gate, (fishery, water), setup.reach)?;
    let is_open = |then: &Conditions| {
        then.frozen == setup.blank.ice && gate.conditions.iter().all(|&condition| is_timely(condition, then))
    };
    let hours = (0..24 * YEARS_SEARCHED * Moment::DAYS_PER_YEAR).map(|hour| climate.at(water, Moment::at(0, hour)));
    // Its own look at the bait takes most of an hour, so the longest stretch is the best.
    let lasts = |from: Moment| {
        (0..8).take_while(|halves| is_open(&climate.at(water, from.after(halves * Moment::HOUR / 2)))).count()
    };
    let stocks = Stocks::default();
    let worth = |then: &Conditions| {
        (lasts(then.moment), legend.evaluate(&Site::new(water, place, then, &stocks), None).environment())
    };
    let rated = hours.filter(is_open).map(|then| (worth(&then), then));
    let (_, then) = rated.min_by(|(a, _), (b, _)| b.0.cmp(&a.0).then(b.1.total_cmp(&a.1)))?;
    Some(Plan { kit, setup, place, conditions: Conditions { frenzy: None, ..then } })
}

/// The best place at which a gate can open, for a rod that casts `reach` metres.
fn place_for(
    legend: &SpeciesBiteModel,
    gate: &Gate,
    (fishery, water): (&Fishery, &Water),
    reach: f32,
) -> Option<Point> {
    let allows = |place: Point, condition: &Condition| match condition {
        Condition::OwnSpot => water.spot_at(place).id == legend.species.haunt.stronghold,
        Condition::Band(_) => place.y >= LONG_CAST,
        _ => true,
    };
    let reach = if gate.conditions.contains(&Condition::Ice) { water.reach() } else { reach };
    fishery.best_place(legend, reach, |place| gate.conditions.iter().all(|condition| allows(place, condition)))
}

/// Whether a fair player could land the legend. An ice rod has no reel, so there the line need only lift the heaviest.
fn can_land(setup: &Setup, legend: &Species) -> bool {
    let heaviest = HookedFish::new(legend.size.weight.max, legend.temper);
    if setup.blank.ice { withstands(setup, &heaviest, FAIR_MARGIN) } else { holds(setup, legend) }
}

fn blank_for(legend: &Species, gate: &Gate, catalogue: &Catalogue) -> Option<ItemId> {
    let is_ice_rod = |&rod: &ItemId| catalogue.blank(rod).is_some_and(|blank| blank.ice);
    let mut rods = legend.taste.rods.iter().copied().chain(catalogue.blanks().map(|(id, _)| id));
    rods.find(|rod| !gate.conditions.contains(&Condition::Ice) || is_ice_rod(rod))
}

/// Climbs from the textbook kit by single swaps: first to the gate's conditions, then to strength, then to its taste.
fn kit_for(legend: &SpeciesBiteModel, gate: &Gate, catalogue: &Catalogue) -> Option<(Kit, Setup)> {
    let (species, parts) = (&legend.species, bite::every_part(catalogue));
    let met =
        |setup: &Setup| gate.conditions.iter().filter(|&&it| is_rigged_for(it, species, setup, catalogue)).count();
    let rate = |setup: &Setup| {
        let strain = if holds(setup, species) { f32::MAX } else { setup.effective_strain().0 };
        ((met(setup), !setup.load.overloaded(), strain), legend.appraise(setup, Facts::ALL).promise())
    };
    let mut kit = bite::textbook_kit(species, blank_for(species, gate, catalogue)?, catalogue, &parts)?;
    let mut setup = kit.setup(catalogue).ok()?;
    loop {
        let (needs, taste) = rate(&setup);
        let swaps = Change::all(&kit, catalogue, &parts).filter_map(|change| change.applied_to(&kit, catalogue));
        let better = swaps.map(|swap| (rate(&swap.1), swap)).filter(|(rating, _)| *rating > (needs, GAIN * taste));
        match better.reduce(|best, next| if next.0 > best.0 { next } else { best }) {
            Some((_, swap)) => (kit, setup) = swap,
            None => break,
        }
    }
    (met(&setup) == gate.conditions.len() && can_land(&setup, species)).then_some((kit, setup))
}
