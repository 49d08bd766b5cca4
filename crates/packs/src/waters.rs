//! `waters.ron`: waters to add, or to redraw.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use base::Tier;
use content::Content;
use world::{Fixture, Water};

use crate::document::Document;
use crate::layer::Layer;
use crate::record::Record;

const MOST_WATERS: usize = 16;
const MOST_SPOTS: usize = 8;
/// Metres of bank. The far bank and the sky are painted for this length.
const LENGTH: f32 = 128.0;
const REACH: RangeInclusive<f32> = 32.0..=128.0;
const DEPTH: RangeInclusive<f32> = 0.01..=200.0;

pub(crate) fn lay(layer: &mut Layer, document: &Document) {
    let mut seen = BTreeSet::new();
    for node in document.entries(MOST_WATERS) {
        let Some(mut water) = node.value::<Water>() else { continue };
        let record = Record::new(node);
        if !seen.insert(water.id) {
            node.error(format!("\"{}\" is in this file twice", water.id), "rename or remove one");
        }
        let flaws = flaws(&water, &layer.content);
        flaws.iter().for_each(|(field, problem, fix)| record.at(field).error(problem, fix));
        if !flaws.is_empty() {
            continue;
        }
        for spot in water.spots().iter().filter(|spot| layer.content.water_of(spot.id).is_none()) {
            layer.names.stand_in(format!("spot-{}", spot.id), spot.id.as_str(), &[]);
        }
        if let Some(old) = layer.content.waters.iter_mut().find(|old| old.id == water.id) {
            water.take_page_of(old);
            *old = water;
        } else {
            layer.names.stand_in(format!("water-{}", water.id), water.id.as_str(), &["short", "about"]);
            layer.content.waters.push(water);
        }
    }
}

/// Each with the field at fault, the problem and a fix.
fn flaws(water: &Water, content: &Content) -> Vec<(&'static str, &'static str, &'static str)> {
    let (spots, old) = (water.spots(), content.water(water.id));
    let on_bank = |x: f32| (1.0..=LENGTH - 1.0).contains(&x);
    let reach = if water.has_boat { water.reach() - 1.0 } else { 0.0 };
    let has_spot = |id| spots.iter().any(|spot| spot.id == id);
    let foreign = |id| content.water_of(id).is_some_and(|owner| owner.id != water.id);
    let distinct = spots.iter().map(|spot| spot.id).collect::<BTreeSet<_>>().len() == spots.len();
    let pageless = Tier::ALL.iter().all(|&tier| water.species_of(tier) == 0 || old.is_some());
    let rules = [
        (water.id != content.home.id, "id", "home cannot be redrawn", "choose another id"),
        (water.yard.is_none(), "yard", "only home has a yard", "remove it"),
        (water.gate.is_none_or(on_bank), "gate", "the gate is off the bank", "it must be 1 to 127"),
        (
            water.length() == LENGTH && REACH.contains(&water.reach()),
            "chart",
            "the chart is the wrong size",
            "draw 8 to 32 rows of 32 letters",
        ),
        (
            water.cells().all(|(_, cell)| DEPTH.contains(&cell.depth)),
            "chart",
            "the depths are out of range",
            "make depth_step 0.1 to 5",
        ),
        ((0.0..=1.0).contains(&water.exposure), "exposure", "exposure is out of range", "it must be 0 to 1"),
        ((0.0..=3.0).contains(&water.tide_range), "tide_range", "tide_range is out of range", "it must be 0 to 3"),
        (pageless, "tiers", "a pack's water gets its fish from species.ron", "remove tiers"),
        (
            Fixture::ALL.iter().all(|&it| on_bank(water.fixture(it).x)),
            "stall",
            "the stall, campfire or signpost is off the bank",
            "each must be 1 to 127",
        ),
        (spots.len() <= MOST_SPOTS, "spots", "there are too many spots", "keep 8"),
        (
            distinct && !spots.iter().any(|spot| foreign(spot.id)),
            "spots",
            "a spot's id is taken",
            "no two spots of the game may share one",
        ),
        (
            spots.iter().all(|spot| on_bank(spot.stand.x) && (0.0..=reach).contains(&spot.stand.y)),
            "spots",
            "nobody can stand at one of these spots",
            "x must be 1 to 127, and y 0 unless there is a boat",
        ),
        (spots[0].stand.y == 0.0, "spots", "travellers arrive at the first spot", "put it on the bank, at y: 0"),
        (
            spots.iter().all(|spot| spot.width >= 1.0 && spot.current.abs() <= 2.0),
            "spots",
            "a spot's width or current is out of range",
            "width is 1 or more, and current -2 to 2",
        ),
        (
            old.is_none_or(|old| (old.kind, old.biome) == (water.kind, water.biome)),
            "kind",
            "its fish could not live in another kind of water or biome",
            "keep both, or use another id",
        ),
        (
            old.is_none_or(|old| old.spots().iter().all(|spot| has_spot(spot.id))),
            "spots",
            "fish have their homes at this water's spots",
            "keep every spot's id",
        ),
    ];
    rules.into_iter().filter(|rule| !rule.0).map(|(_, field, problem, fix)| (field, problem, fix)).collect()
}
