//! `waters.ron`: waters to add, or to redraw.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use base::Tier;
use content::Content;
use world::{ChartError, Fixture, Spot, Water, WaterFile};

use crate::document::Document;
use crate::layer::Layer;
use crate::record::Record;

const MOST_WATERS: usize = 16;
const MOST_SPOTS: usize = 8;
/// Of the message that names a water.
const ATTRIBUTES: [&str; 2] = ["short", "about"];
/// Metres of bank. The far bank and the sky are painted for this length.
const LENGTH: f32 = 128.0;
/// Letters in a row of a chart.
const LETTERS: usize = 32;
const REACH: RangeInclusive<f32> = 32.0..=128.0;
const DEPTH: RangeInclusive<f32> = 0.01..=200.0;

pub(crate) fn lay(layer: &mut Layer, document: &Document) {
    let mut seen = BTreeSet::new();
    for node in document.entries(MOST_WATERS) {
        let mut record = Record::new(node);
        let Some((mut water, spots)) = read(&mut record, &layer.content) else {
            layer.report.excuse_ids_in(node.source());
            continue;
        };
        if !seen.insert(water.id) {
            node.error(phrase!("fault-id-twice", id = water.id));
        }
        for (spot, mut record) in water.spots().iter().zip(spots) {
            let message = format!("spot-{}", spot.id);
            layer.note(message.clone(), record.node);
            match layer.content.water_of(spot.id) {
                Some(_) => layer.names.change(message, &[], &mut record),
                None => layer.names.give_with(message, spot.id.as_str(), &[], &mut record),
            }
        }
        let message = format!("water-{}", water.id);
        layer.note(message.clone(), node);
        if let Some(old) = layer.content.waters.iter_mut().find(|old| old.id == water.id) {
            layer.names.change(message, &ATTRIBUTES, &mut record);
            water.take_page_of(old);
            *old = water;
        } else {
            layer.names.give_with(message, water.id.as_str(), &ATTRIBUTES, &mut record);
            layer.content.waters.push(water);
        }
    }
}

/// A sound water, and the entries of its spots, whose names are still to be read.
fn read<'a>(record: &mut Record<'a>, content: &Content) -> Option<(Water, Vec<Record<'a>>)> {
    ATTRIBUTES.into_iter().chain(["name"]).for_each(|field| _ = record.ask(field));
    let errors = record.node.report().errors();
    let mut spots: Vec<_> = record.find("spots").iter().flat_map(|list| list.items(b'[')).map(Record::new).collect();
    if record.node.report().errors() > errors {
        return None;
    }
    spots.iter_mut().for_each(|spot| _ = spot.ask("name"));
    let file: WaterFile = record.rest(&Vec::from_iter(spots.iter().flat_map(Record::taken)))?;
    let water = Water::try_from(file).map_err(|error| explain(&error, record)).ok()?;
    let flaws = flaws(&water, content);
    flaws.iter().for_each(|&(field, id)| record.at(field).error(phrase!(id)));
    flaws.is_empty().then_some((water, spots))
}

/// Points at the row that is at fault.
fn explain(error: &ChartError, record: &Record) {
    let chart = Record::new(record.at("chart"));
    let row = |map, is_bad: &dyn Fn(&str) -> bool| {
        chart.at(map).strings().find(|row| is_bad(row.text().trim_matches('"'))).unwrap_or(chart.at(map))
    };
    match *error {
        ChartError::NoSpots => record.at("spots").error(phrase!("fault-no-spots")),
        ChartError::Shape(map) => {
            row(map, &|row| row.chars().count() != LETTERS).error(phrase!("fault-chart-shape", field = map));
        }
        ChartError::Letter(map, letter) => {
            let id = match map {
                "depth" => "fault-chart-depth",
                "bed" => "fault-chart-bed",
                _ => "fault-chart-cover",
            };
            row(map, &|row| row.contains(letter)).error(phrase!(id, letter = letter));
        }
    }
}

/// Each with the field at fault and its message.
fn flaws(water: &Water, content: &Content) -> Vec<(&'static str, &'static str)> {
    let (spots, old) = (water.spots(), content.water(water.id));
    let on_bank = |x: f32| (1.0..=LENGTH - 1.0).contains(&x);
    let reach = if water.has_boat { water.reach() - 1.0 } else { 0.0 };
    let has_spot = |id| spots.iter().any(|spot| spot.id == id);
    let foreign = |id| content.water_of(id).is_some_and(|owner| owner.id != water.id);
    let distinct = spots.iter().map(|spot| spot.id).collect::<BTreeSet<_>>().len() == spots.len();
    let pageless = Tier::ALL.iter().all(|&tier| water.species_of(tier) == 0 || old.is_some());
    let is_placed = |spot: &Spot| on_bank(spot.stand.x) && (0.0..=reach).contains(&spot.stand.y);
    let rules = [
        (water.id != content.home.id, "id", "fault-home"),
        (water.yard.is_none(), "yard", "fault-yard"),
        (water.gate.is_none_or(on_bank), "gate", "fault-gate"),
        (water.length() == LENGTH && REACH.contains(&water.reach()), "chart", "fault-chart-size"),
        (water.cells().all(|(_, cell)| DEPTH.contains(&cell.depth)), "chart", "fault-depths"),
        ((0.0..=1.0).contains(&water.exposure), "exposure", "fault-exposure"),
        ((0.0..=3.0).contains(&water.tide_range), "tide_range", "fault-tide"),
        (pageless, "tiers", "fault-tiers"),
        (Fixture::ALL.iter().all(|&it| on_bank(water.fixture(it).x)), "stall", "fault-fixtures"),
        (spots.len() <= MOST_SPOTS, "spots", "fault-many-spots"),
        (distinct && !spots.iter().any(|spot| foreign(spot.id)), "spots", "fault-spot-taken"),
        (spots.iter().all(is_placed), "spots", "fault-stand"),
        (spots[0].stand.y == 0.0, "spots", "fault-first-spot"),
        (spots.iter().all(|spot| spot.width >= 1.0 && spot.current.abs() <= 2.0), "spots", "fault-spot-range"),
        (old.is_none_or(|old| (old.kind, old.biome) == (water.kind, water.biome)), "kind", "fault-water-kind"),
        (old.is_none_or(|old| old.spots().iter().all(|spot| has_spot(spot.id))), "spots", "fault-spot-lost"),
    ];
    rules.into_iter().filter(|rule| !rule.0).map(|(_, field, id)| (field, id)).collect()
}
