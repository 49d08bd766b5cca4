//! `species.ron`: fish to add, and changes to fish that are there.

use std::collections::{BTreeMap, BTreeSet};

use base::{
    Accessory, Body, Centimetres, Fins, Grams, ItemId, Liking, Look, Palette, Pattern, Rng, Span, Species, SpeciesId,
    Tail, Tier, Trick, TrickSet, WaterId, hash,
};
use content::{Content, SpeciesPatch};
use fishgen::{Diet, SpeciesBuilder, SpeciesSketch};

use crate::document::Document;
use crate::layer::Layer;
use crate::record::Record;
use crate::sizes::sizes;
use crate::times::{hours, times};

pub(crate) const MOST_SPECIES: usize = 10_000;
pub(crate) const HEAVIEST: f32 = 1_000_000.0;
pub(crate) const LONGEST: f32 = 1_000.0;
pub(crate) const FURTHEST: f32 = 60.0;
pub(crate) const HIGHEST_LEVEL: f32 = 20.0;
/// How eagerly it takes the last bait of its list. The first is 1.
const LEAST_LIKING: f32 = 0.5;

/// The ids that a species may name.
struct Known<'a> {
    content: &'a Content,
    waters: Vec<&'a str>,
    spots: Vec<&'a str>,
    baits: Vec<&'a str>,
    rods: Vec<&'a str>,
    rigs: Vec<&'a str>,
    nursery: SpeciesBuilder<'a>,
}

pub(crate) fn lay(layer: &mut Layer, document: &Document) {
    let known = Known::new(&layer.content);
    let earlier: BTreeMap<_, _> = layer.content.added_species().map(|species| (species.id, species)).collect();
    let (mut seen, mut changed) = (BTreeSet::new(), BTreeMap::new());
    for node in document.entries(MOST_SPECIES) {
        let mut record = Record::new(node);
        let Some(id) = record.id::<SpeciesId>(&mut seen) else { continue };
        layer.places.insert(format!("species-{id}"), node.place());
        let traits = known.traits(&mut record);
        if earlier.contains_key(&id) || fishgen::is_generated(id) {
            layer.names.change(format!("species-{id}"), &["about"], &mut record);
            refuse_a_move(id, &mut record);
            match earlier.get(&id) {
                Some(_) => drop(changed.insert(id, traits)),
                None => layer.pack.changes.push((id, traits)),
            }
        } else {
            layer.names.give(format!("species-{id}"), id.as_str(), &mut record);
            match known.build(id, &traits, &mut record) {
                Some(species) => layer.pack.species.push(species),
                None => layer.report.excuse_ids_in(id.as_str()),
            }
        }
        record.finish();
    }
    let Content { packs, anatomy, waters, .. } = &mut layer.content;
    for species in packs.iter_mut().flat_map(|pack| &mut pack.species) {
        changed.get(&species.id).inspect(|traits| traits.apply(species, anatomy.lean));
    }
    let page = |species: &Species| waters.iter().position(|water| water.id == species.water);
    layer.pack.species.sort_by_key(|species| (page(species), species.tier, species.size.weight.max));
}

/// A fish that exists keeps its place in the album, and the diet that its tackle was chosen for.
fn refuse_a_move(id: SpeciesId, record: &mut Record) {
    for field in ["water", "tier", "diet"] {
        if let Some(node) = record.ask(field) {
            node.error(phrase!("fault-fixed-field", id = id, field = field));
        }
    }
}

impl<'a> Known<'a> {
    fn new(content: &'a Content) -> Self {
        let catalogue = &content.catalogue;
        let items = |wanted: &dyn Fn(ItemId) -> bool| {
            catalogue.entries().iter().filter(|entry| wanted(entry.id)).map(|entry| entry.id.as_str()).collect()
        };
        Self {
            content,
            waters: content.waters.iter().map(|water| water.id.as_str()).collect(),
            spots: content.waters.iter().flat_map(|water| water.spots()).map(|spot| spot.id.as_str()).collect(),
            baits: items(&|id| catalogue.bait(id).is_some() || catalogue.lure(id).is_some()),
            rods: items(&|id| catalogue.blank(id).is_some()),
            rigs: items(&|id| catalogue.rig(id).is_some()),
            nursery: SpeciesBuilder::new(&content.waters, catalogue, &content.anatomy),
        }
    }

    fn traits(&self, record: &mut Record) -> SpeciesPatch {
        let byte = |number: u32| number as u8;
        let (weight, length) = sizes(record);
        let Span { min, max } = weight.unwrap_or(Span::new(1.0, HEAVIEST));
        SpeciesPatch {
            body: record.get("body"),
            tail: record.get("tail"),
            fins: record.get("fins"),
            pattern: record.get("pattern"),
            palette: record.get("palette"),
            accessory: record.get("accessory"),
            family: record.get("family"),
            tricks: tricks(record),
            weight: weight.map(|span| Span::new(Grams(span.min as u32), Grams(span.max as u32))),
            length: length.map(|span| Span::new(Centimetres(span.min), Centimetres(span.max))),
            median: record.whole("median", min..=max).map(Grams),
            baits: items(record, "baits", "fault-no-bait", &self.baits).map(|baits| rate(&baits)),
            layer: record.get("layer"),
            hook: record.number("hook", 1.0..=16.0),
            rods: items(record, "rods", "fault-no-rod", &self.rods),
            rigs: items(record, "rigs", "fault-no-rig", &self.rigs),
            spot: record.ask("spot").and_then(|node| node.one_of("fault-no-spot", &self.spots)),
            depth: record.span("depth", 0.0..=base::Haunt::BOUNDLESS),
            distance: record.whole("distance", 0.0..=FURTHEST).map(byte),
            shyness: record.number("shyness", 0.0..=1.0),
            bed: record.get("bed"),
            cover: record.get("cover"),
            current: record.get("current"),
            seasons: times(record, "seasons", "only_seasons"),
            weather: times(record, "weather", "only_weather"),
            hours: hours(record),
            strength: record.number("strength", 0.1..=2.0),
            stamina: record.number("stamina", 0.1..=2.0),
            fight: record.get("fight"),
            teeth: record.get("teeth"),
            motion: record.get("motion"),
            dart_rate: record.whole("dart_rate", 15.0..=100.0).map(byte),
            abundance: record.number("abundance", 0.001..=2.0),
            level: record.whole("level", 0.0..=HIGHEST_LEVEL).map(byte),
            first_catch: record.get("first_catch"),
            aquarium: record.get("aquarium"),
            spawning: record.get("spawning"),
        }
    }

    fn build(&self, id: SpeciesId, traits: &SpeciesPatch, record: &mut Record) -> Option<Species> {
        record.require("water", "\"mill_pond\"");
        if record.find("length").is_none() {
            record.require("weight", "(min: 50, max: 900)");
        }
        let (tier, diet) = (record.get("tier").unwrap_or(Tier::Common), record.get("diet"));
        let water: WaterId = record.ask("water")?.one_of("fault-no-water", &self.waters)?;
        if traits.spot.is_some_and(|spot| self.content.water_of(spot).is_none_or(|home| home.id != water)) {
            record.at("spot").error(phrase!("fault-foreign-spot", id = water));
        }
        if tier == Tier::Legend && traits.abundance.is_some() {
            record.at("abundance").error(phrase!("fault-legend-abundance"));
        }
        let look = traits.dress(any_look(id, tier));
        let mut size = self.nursery.typical_size(id, look.body);
        traits.resize(&mut size);
        let (diet, best_season) =
            (diet.or_else(|| self.diet(look.body, traits)), traits.seasons.as_ref().map(|times| times.best[0]));
        let Some(mut species) = self.nursery.build(&SpeciesSketch { id, water, tier, look, size, diet, best_season })
        else {
            record.node.error(phrase!("fault-no-rod-suits", id = id));
            return None;
        };
        traits.apply(&mut species, self.content.anatomy.lean);
        Some(Species { size, ..species })
    }

    /// A diet with the favourite bait on its menu, so that the rod suits the bait. `None` keeps the body's.
    fn diet(&self, body: Body, traits: &SpeciesPatch) -> Option<Diet> {
        let (Content { anatomy, catalogue, .. }, favourite) = (self.content, traits.baits.as_ref()?[0].0);
        let diets = [anatomy.bodies[&body].diet].into_iter().chain(Diet::ALL);
        let serves = |diet: &Diet| anatomy.diets[diet].menu.contains(&favourite);
        let same_kind = |diet: &Diet| anatomy.diets[diet].predator == catalogue.lure(favourite).is_some();
        diets.clone().find(serves).or_else(|| diets.clone().find(same_kind))
    }
}

/// What a fish looks like in each part that its entry leaves open.
pub(crate) fn any_look(id: SpeciesId, tier: Tier) -> Look {
    let mut rng = Rng::new(hash(id.as_str()), "look");
    Look {
        body: *rng.pick(&[Body::Slim, Body::Round, Body::Deep, Body::Plump]),
        tail: *rng.pick(&Tail::ALL),
        fins: *rng.pick(&Fins::ALL),
        pattern: *rng.pick(&Pattern::ALL),
        palette: *rng.pick(&Palette::ALL),
        accessory: (tier == Tier::Legend).then(|| *rng.pick(&Accessory::ALL)),
        ..Look::PLAIN
    }
}

fn tricks(record: &mut Record) -> Option<Vec<Trick>> {
    let node = record.ask("tricks")?;
    let tricks: Vec<Trick> = node.value()?;
    if TrickSet::of(&tricks).iter().count() < tricks.len() {
        node.error(phrase!("fault-trick-twice"));
    } else if tricks.len() > Trick::MOST {
        node.error(phrase!("fault-many-tricks", most = Trick::MOST));
    }
    Some(tricks)
}

fn items(record: &mut Record, field: &'static str, unknown: &'static str, known: &[&str]) -> Option<Vec<ItemId>> {
    let list = record.ask(field)?;
    let nodes = list.items(b'[');
    if list.text().trim_matches(['[', ']', ' ', ',']).is_empty() {
        list.error(phrase!("fault-empty", field = field));
    }
    let mut seen = BTreeSet::new();
    let ids = nodes.into_iter().filter_map(|node| node.one_of(unknown, known)).filter(|&id| seen.insert(id));
    Some(ids.collect::<Vec<_>>()).filter(|ids| !ids.is_empty())
}

fn rate(baits: &[ItemId]) -> Vec<Liking> {
    let step = (1.0 - LEAST_LIKING) / (baits.len().max(3) - 1) as f32;
    baits.iter().zip(0_u16..).map(|(&bait, place)| Liking(bait, 1.0 - step * f32::from(place))).collect()
}
