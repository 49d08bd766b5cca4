//! `Anatomy`: the tables by which a fish's parts, rarity and water decide its habits.

use std::collections::BTreeMap;

use base::{
    Aquarium, Bed, Body, Cover, Current, FightPattern, Fins, Grams, Hours, Hue, ItemId, Layer, Millimetres, Motion,
    Pattern, Season, Span, Tail, Tier, WaterKind, Weather, closed_set,
};
use serde::Deserialize;
use tackle::{Catalogue, LineMaterial};
use world::Water;

/// Bodies are light below the first bulk and heavy from the second.
const BULK_CLASSES: [f32; 2] = [0.33, 0.68];

closed_set! {
    pub enum Diet { Grubs = "grubs", Grain = "grain", Worms = "worms", Fry = "fry", Fish = "fish", Carrion = "carrion" }
}

closed_set! {
    /// A depth relative to the rest of a water.
    pub enum Depth { Shallows = "shallows", Slopes = "slopes", Deeps = "deeps" }
}

/// The contents of `anatomy.ron`, whose comments explain each column.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Anatomy {
    pub bodies: BTreeMap<Body, BodyRule>,
    pub diets: BTreeMap<Diet, DietRule>,
    pub(crate) morsels: Morsels,
    pub(crate) mouthfuls: Mouthfuls,
    pub(crate) sea_bait: ItemId,
    pub heavy_from: Grams,
    pub tails: BTreeMap<Tail, TailRule>,
    pub fins: BTreeMap<Fins, FinRule>,
    pub hours: Vec<HourRule>,
    pub colours: Vec<ColourRule>,
    pub lean: Lean,
    pub tiers: BTreeMap<Tier, TierRule>,
    pub waters: BTreeMap<WaterKind, WaterRule>,
    pub(crate) tackle: TackleRule,
    pub outfits: Vec<Outfit>,
    pub ice: IceRule,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BodyRule {
    pub diet: Diet,
    pub layer: Layer,
    pub depth: Depth,
    pub bed: Bed,
    pub bulk: f32,
    pub girth: f32,
    pub mouth: i8,
    pub strength: f32,
    pub stamina: f32,
    pub aquarium: Aquarium,
    #[serde(default)]
    pub teeth: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DietRule {
    #[serde(default)]
    pub predator: bool,
    pub nutrition: f32,
    pub line: LineMaterial,
    pub menu: Vec<ItemId>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Morsels {
    pub up_to: Grams,
    pub baits: Vec<ItemId>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mouthfuls {
    pub(crate) from: Grams,
    pub(crate) baits: Vec<ItemId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TailRule {
    pub light: FightPattern,
    pub heavy: FightPattern,
    pub motion: Motion,
    pub dart: Span<u8>,
    pub distance: u8,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FinRule {
    pub current: Current,
    pub cover: Vec<Cover>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HourRule {
    pub patterns: Vec<Pattern>,
    /// Every fish of these patterns feeds then.
    pub hours: Hours,
    /// Each starts sooner and stays later by hours of its own, within these.
    pub widest: Hours,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ColourRule {
    pub hues: Vec<Hue>,
    pub season: Season,
    pub likes: Vec<Weather>,
    pub shuns: Vec<Weather>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lean {
    pub best: f32,
    pub fair: f32,
    pub poor: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TierRule {
    pub abundance: f32,
    /// Multiplies a predator's abundance, since a lure is offered to fewer species than a worm.
    pub hunters: f32,
    pub baits: usize,
    pub(crate) hook_tolerance: f32,
    pub spread: f32,
    pub gate: f32,
    pub shyness: Span<f32>,
    pub level: u8,
    pub(crate) level_step: u8,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WaterRule {
    /// The share of its species that hunt.
    pub predators: f32,
    pub heaviest: BTreeMap<Tier, Span<Grams>>,
}

/// How exacting every fish is about line and reel, and the water that long rods are for.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TackleRule {
    pub(crate) thinnest_line: Millimetres,
    pub(crate) line_tolerance: f32,
    pub(crate) reel_tolerance: f32,
    pub(crate) casting_room: f32,
}

/// The rods and rigs for a kind of fish.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Outfit {
    pub diets: Vec<Diet>,
    pub waters: Vec<WaterKind>,
    pub from: Grams,
    pub up_to: Option<Grams>,
    /// Its fish keep at least this many metres from the bank.
    pub beyond: u8,
    pub rods: Vec<ItemId>,
    /// Further rods, each for a range of top weights.
    pub(crate) also: BTreeMap<ItemId, Span<Grams>>,
    pub rigs: Vec<ItemId>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct IceRule {
    pub bait: ItemId,
    pub outfit: Outfit,
    pub(crate) open_water: f32,
    pub(crate) least_species: usize,
    /// Coldest first.
    pub(crate) hues: Vec<Hue>,
}

impl BodyRule {
    /// As the guide puts it: 0 for a light body, 1 for a middling one and 2 for a heavy one.
    pub fn bulk_class(&self) -> usize {
        BULK_CLASSES.partition_point(|&from| from <= self.bulk)
    }

    /// As the guide puts it: 0 for a small mouth, 1 for a usual one and 2 for a big one.
    pub fn mouth_class(&self) -> usize {
        (1 - (self.mouth / 2).signum()) as usize
    }
}

impl ColourRule {
    /// The season opposite its own.
    pub fn off_season(&self) -> Season {
        season_after(self.season, 2)
    }

    /// A fish feeds hardest in the season after it has spawned.
    pub(crate) fn spawning(&self) -> Season {
        season_after(self.season, 3)
    }
}

pub(crate) fn season_after(season: Season, seasons: usize) -> Season {
    Season::ALL[(season.index() + seasons) % Season::ALL.len()]
}

impl Outfit {
    /// The most fitting first.
    pub(crate) fn rods_for(&self, heaviest: Grams) -> Vec<ItemId> {
        let also = self.also.iter().filter(|(_, weights)| weights.contains(heaviest)).map(|(rod, _)| rod);
        self.rods.iter().chain(also).copied().collect()
    }

    pub fn fits(&self, diet: Diet, water: WaterKind, heaviest: Grams) -> bool {
        (self.diets.is_empty() || self.diets.contains(&diet))
            && (self.waters.is_empty() || self.waters.contains(&water))
            && Span::new(self.from, self.up_to.unwrap_or(Grams(u32::MAX))).contains(heaviest)
    }
}

impl IceRule {
    /// Whether such a fish could be fished for through the ice.
    pub(crate) fn fits(&self, body: &BodyRule, water: &Water, heaviest: Grams) -> bool {
        water.freezes && !body.teeth && self.outfit.fits(body.diet, water.kind, heaviest)
    }
}

impl Anatomy {
    pub(crate) fn diet_of(&self, body: Body) -> &DietRule {
        &self.diets[&self.bodies[&body].diet]
    }

    pub(crate) fn colour_of(&self, hue: Hue) -> Option<&ColourRule> {
        self.colours.iter().find(|rule| rule.hues.contains(&hue))
    }

    /// What is wrong with the tables, if anything. After this they can be indexed by any part.
    pub(crate) fn fault(&self, catalogue: &Catalogue) -> Option<&'static str> {
        let outfits = || self.outfits.iter().chain([&self.ice.outfit]);
        let mut baits = self.diets.values().flat_map(|diet| &diet.menu).chain([&self.ice.bait, &self.sea_bait]);
        let mut rods = outfits().flat_map(|outfit| outfit.rods.iter().chain(outfit.also.keys()));
        let mut weights = self.waters.values().flat_map(|water| water.heaviest.values());
        let checks = [
            (self.bodies.len() == Body::ALL.len(), "every body needs a row"),
            (self.diets.len() == Diet::ALL.len(), "every diet needs a row"),
            (self.tails.len() == Tail::ALL.len(), "every tail needs a row"),
            (self.fins.len() == Fins::ALL.len(), "every fin set needs a row"),
            (self.tiers.len() == Tier::ALL.len(), "every tier needs a row"),
            (self.waters.len() == WaterKind::ALL.len(), "every kind of water needs a row"),
            (self.bodies.values().all(|body| body.girth > 0.0), "girth must be above 0"),
            (self.tails.values().all(|tail| tail.dart.min <= tail.dart.max), "a dart range runs backwards"),
            (
                self.tiers.values().all(|tier| tier.baits > 0 && tier.hook_tolerance > 0.0),
                "a tier takes no bait or hook",
            ),
            (
                self.tackle.line_tolerance > 0.0 && self.tackle.reel_tolerance > 0.0,
                "a tolerance of line or reel must be above 0",
            ),
            (weights.all(|span| Grams(100) <= span.min && span.min <= span.max), "top weights must rise from 100 g"),
            (baits.all(|&id| catalogue.bait(id).is_some() || catalogue.lure(id).is_some()), "a menu names no bait"),
            (rods.all(|&id| catalogue.blank(id).is_some()), "a rod is unknown"),
            (outfits().flat_map(|outfit| &outfit.rigs).all(|&id| catalogue.rig(id).is_some()), "a rig is unknown"),
        ];
        checks.into_iter().find(|(holds, _)| !holds).map(|(_, fault)| fault)
    }
}
