//! The tables by which a fish's parts, rarity and water decide its life.

use base::{
    Aquarium, Bed, Body, Cover, Current, FightPattern, Fins, Grams, Hours, Hue, ItemId, Layer, Motion, Pattern, Season,
    SmallMap, Span, Tail, Tier, WaterKind, Weather, closed_set,
};
use serde::Deserialize;
use tackle::{Catalogue, LineMaterial};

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
    pub bodies: SmallMap<Body, BodyRule>,
    pub diets: SmallMap<Diet, DietRule>,
    pub(crate) morsels: Morsels,
    pub(crate) sea_bait: ItemId,
    pub heavy_from: Grams,
    pub tails: SmallMap<Tail, TailRule>,
    pub fins: SmallMap<Fins, FinRule>,
    pub hours: Vec<HourRule>,
    pub colours: Vec<ColourRule>,
    pub lean: Lean,
    pub tiers: SmallMap<Tier, TierRule>,
    pub waters: SmallMap<WaterKind, WaterRule>,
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
    pub hours: Hours,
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
    pub level: u8,
    pub(crate) level_step: u8,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WaterRule {
    /// The share of its species that hunt.
    pub predators: f32,
    pub heaviest: SmallMap<Tier, Span<Grams>>,
}

/// The rods and rigs for a kind of fish.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Outfit {
    pub diets: Vec<Diet>,
    pub waters: Vec<WaterKind>,
    pub from: Grams,
    pub up_to: Option<Grams>,
    pub rods: Vec<ItemId>,
    pub rigs: Vec<ItemId>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct IceRule {
    pub bait: ItemId,
    pub outfit: Outfit,
}

impl ColourRule {
    /// The season opposite its own.
    pub fn off_season(&self) -> Season {
        self.season_after(2)
    }

    /// A fish feeds hardest in the season after it has spawned.
    pub(crate) fn spawning(&self) -> Season {
        self.season_after(3)
    }

    fn season_after(&self, seasons: usize) -> Season {
        Season::ALL[(self.season.index() + seasons) % Season::ALL.len()]
    }
}

impl Outfit {
    pub(crate) fn fits(&self, diet: Diet, water: WaterKind, heaviest: Grams) -> bool {
        (self.diets.is_empty() || self.diets.contains(&diet))
            && (self.waters.is_empty() || self.waters.contains(&water))
            && Span::new(self.from, self.up_to.unwrap_or(Grams(u32::MAX))).contains(heaviest)
    }
}

impl Anatomy {
    pub(crate) fn diet_of(&self, body: Body) -> &DietRule {
        &self.diets[&self.bodies[&body].diet]
    }

    /// What is wrong with the tables, if anything. After this they can be indexed by any part.
    pub(crate) fn fault(&self, catalogue: &Catalogue) -> Option<&'static str> {
        let outfits = || self.outfits.iter().chain([&self.ice.outfit]);
        let mut baits = self.diets.values().flat_map(|diet| &diet.menu).chain([&self.ice.bait, &self.sea_bait]);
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
            (weights.all(|span| Grams(100) <= span.min && span.min <= span.max), "top weights must rise from 100 g"),
            (baits.all(|&id| catalogue.bait(id).is_some() || catalogue.lure(id).is_some()), "a menu names no bait"),
            (outfits().flat_map(|outfit| &outfit.rods).all(|&id| catalogue.blank(id).is_some()), "a rod is unknown"),
            (outfits().flat_map(|outfit| &outfit.rigs).all(|&id| catalogue.rig(id).is_some()), "a rig is unknown"),
        ];
        checks.into_iter().find(|(holds, _)| !holds).map(|(_, fault)| fault)
    }
}
