//! `SpeciesBiteModel`: one species in one water, and the formula of each of its factors.

use base::{Current, DayPart, Grams, Ideal, Layer, Millimetres, Rng, Species, Tier, hash};
use tackle::{Appetite, Catalogue, Item, Line, LineMaterial, Mix, Setup};
use world::{Cell, Water};

use crate::stocking::Stocked;
use crate::{BiteFactors, Fact, Factor, Facts, PondEffects, Site, Stock, pressure_factor};

/// These powers widen the swings that a profile describes.
const SEASON_POWER: f32 = 1.5;
const HOUR_POWER: f32 = 1.4;
const BIOME_POWER: f32 = 1.3;
/// At a species' stronghold.
pub const STRONGHOLD: f32 = 1.3;
/// The chance that another spot lacks it, and its range at those that do not.
pub const ABSENCE: f32 = 0.3;
pub const COMMUNITY: (f32, f32) = (0.6, 1.1);
/// At the spot that a work opens, which lacks no species.
const AT_A_WORK: f32 = 1.2;
const LEAST_DISTANCE_FACTOR: f32 = 0.2;
/// Each pair is the factor when a need is met, and when it is not.
const COVER: (f32, f32) = (1.3, 0.9);
const BED: (f32, f32) = (1.15, 0.95);
const CURRENT: (f32, f32) = (1.15, 0.8);
const ROD_AND_RIG: (f32, f32) = (1.0, 0.4);
const MATERIAL: (f32, f32) = (1.0, 0.6);
/// A float at the fish's own layer, at the next one, and with the whole depth of the water between them.
const BY_LAYERS_APART: [f32; Layer::ALL.len()] = [1.3, 0.55, 0.03];
const WITHOUT_LEADER: f32 = 0.15;
/// The hook score of a lure's treble or an ice jig.
const OWN_HOOK: f32 = 0.85;
/// A long-range blank is cramped on water of fewer metres.
const NARROW_BELOW: f32 = 12.0;
const CRAMPED: f32 = 0.4;
/// Against a lure's size no species counts as heavier, so that giants have lures too.
const HEAVIEST_FOR_LURES: f32 = 12.0;

#[derive(Clone, Debug)]
pub struct SpeciesBiteModel {
    pub species: Species,
    /// What the water and the biome make of it.
    base: BiteFactors,
    /// For each spot but a work's, so that a model serves its water before the work is done and after.
    community: Vec<f32>,
    seasons: [f32; 4],
    hours: [f32; 24],
    /// `None` if the catalogue lacks its line; it then minds none.
    line: Option<Line>,
    stocked: Option<Stocked>,
}

/// The factors that are the same for every species at a site.
#[derive(Clone, Copy)]
pub(crate) struct SharedFactors {
    season: usize,
    hour: usize,
    pressure: f32,
    tide: f32,
    light: f32,
}

impl SharedFactors {
    pub(crate) fn at(site: &Site) -> Self {
        let moment = site.conditions.moment;
        let (season, hour) = (moment.season().index(), moment.hour() as usize);
        let pressure = pressure_factor(site.water, site.conditions);
        Self { season, hour, pressure, tide: site.tide_factor(), light: site.light() }
    }
}

fn either(met: bool, (yes, no): (f32, f32)) -> f32 {
    if met { yes } else { no }
}

impl SpeciesBiteModel {
    /// A profile's `seed` decides which spots hold it. Without one, each holds the average of all profiles.
    pub fn new(species: &Species, water: &Water, catalogue: &Catalogue, seed: Option<u64>) -> Self {
        let Species { haunt, rhythm, .. } = species;
        let mut base = BiteFactors::neutral(species.abundance, species.size.median);
        base[Factor::Water] = haunt.waters[water.kind.index()];
        base[Factor::Biome] = libm::powf(haunt.biomes[water.biome.index()], BIOME_POWER);
        let community = water.spots().iter().filter(|spot| !spot.built).map(|spot| {
            let mut rng = seed.map(|seed| Rng::at(seed, spot.id.as_str(), hash(species.id.as_str())));
            match &mut rng {
                _ if species.tier == Tier::Common => 1.0,
                _ if spot.id == haunt.stronghold => STRONGHOLD,
                Some(rng) => f32::from(!rng.chance(ABSENCE)) * rng.between(COMMUNITY.0, COMMUNITY.1),
                None => (1.0 - ABSENCE) * COMMUNITY.0.midpoint(COMMUNITY.1),
            }
        });
        Self {
            species: species.clone(),
            base,
            community: community.collect(),
            seasons: rhythm.seasons.map(|season| libm::powf(season, SEASON_POWER)),
            hours: std::array::from_fn(|hour| libm::powf(rhythm.at_hour(hour as u32), HOUR_POWER)),
            line: catalogue.line(species.taste.line).copied(),
            stocked: None,
        }
    }

    /// Adds fish of its species that were put in. `pond` is `Some` in a dug pond.
    pub(crate) fn stock(&mut self, stock: Stock, among_kin: bool, pond: Option<PondEffects>) {
        self.stocked = Some(Stocked { strength: stock.strength(pond), among_kin, penned: pond.is_some() });
        for (_, factor) in (0..).zip(&mut self.hours).filter(|&(hour, _)| DayPart::at(hour) == DayPart::Night) {
            *factor = factor.max(pond.map_or(0.0, |pond| pond.least_by_night));
        }
    }

    /// The share of its bites at `site` that come from fish that were put in.
    pub fn stocked_share(&self, site: &Site) -> f32 {
        self.stocked.map_or(0.0, |stocked| stocked.join(&mut self.wild_factors(site, SharedFactors::at(site))))
    }

    /// Its factor at each hour of the day, as the engine counts it.
    pub fn by_hour(&self) -> &[f32; 24] {
        &self.hours
    }

    /// Its factor in each season, as the engine counts it.
    pub fn by_season(&self) -> &[f32; 4] {
        &self.seasons
    }

    /// The grind and richness of groundbait that it looks for.
    pub fn appetite_for_feed(&self) -> Appetite {
        Appetite { fraction: self.species.taste.fraction, nutrition: self.species.taste.nutrition }
    }

    /// The groundbait term of its match over a bed of `mix`.
    pub fn feed_score(&self, mix: &Mix) -> f32 {
        mix.score(self.appetite_for_feed(), |bait| self.species.taste.liking(bait))
    }

    /// Every factor at `site`. Without a `setup` those of tackle stay at 1.
    pub fn evaluate(&self, site: &Site, setup: Option<&Setup>) -> BiteFactors {
        let shared = SharedFactors::at(site);
        let mut factors = self.site_factors(site, shared);
        if let Some(setup) = setup {
            self.apply_tackle(&mut factors, site, shared, setup);
        }
        factors
    }

    /// Its weight in the lottery, with no work done for a species that is absent or unbaited.
    pub(crate) fn weight(&self, site: &Site, shared: SharedFactors, setup: &Setup) -> f32 {
        if self.liking(setup) == 0.0 {
            return 0.0;
        }
        let mut factors = self.site_factors(site, shared);
        if factors.environment() == 0.0 {
            return 0.0;
        }
        self.apply_tackle(&mut factors, site, shared, setup);
        factors.weight()
    }

    /// The factors that follow from the chart alone.
    pub(crate) fn place_factors(&self, (spot, width): (usize, f32), cell: Cell, from_bank: f32) -> BiteFactors {
        let haunt = &self.species.haunt;
        let short = f32::from(haunt.distance.saturating_sub((from_bank + 0.5) as u8));
        let mut factors = self.base;
        factors[Factor::Depth] = f32::from(haunt.depth.contains(cell.depth));
        factors[Factor::Width] = f32::from(haunt.width.contains(width));
        factors[Factor::Community] = self.community.get(spot).copied().unwrap_or(AT_A_WORK);
        factors[Factor::Distance] = (1.0 - haunt.shyness * short).max(LEAST_DISTANCE_FACTOR);
        factors[Factor::Cover] = either(cell.cover == haunt.cover, COVER);
        factors[Factor::Bed] = either(cell.bed == haunt.bed, BED);
        if haunt.current != Current::Any {
            factors[Factor::Current] = either(haunt.current.suits(cell.current), CURRENT);
        }
        factors
    }

    pub(crate) fn site_factors(&self, site: &Site, shared: SharedFactors) -> BiteFactors {
        let mut factors = self.wild_factors(site, shared);
        if let Some(stocked) = self.stocked {
            stocked.join(&mut factors);
        }
        factors
    }

    fn wild_factors(&self, site: &Site, shared: SharedFactors) -> BiteFactors {
        let species = &self.species;
        let mut factors = self.place_factors((site.spot_index, site.spot.width), site.cell, site.place.y);
        factors[Factor::Season] = self.seasons[shared.season];
        factors[Factor::Hour] = self.hours[shared.hour];
        factors[Factor::Weather] = species.rhythm.weather[site.conditions.weather.index()];
        factors[Factor::Stock] = if site.called.admits(species) {
            site.stocks.of(site.spot.id, species.id, site.conditions.moment)
        } else {
            0.0
        };
        factors[Factor::Pressure] = shared.pressure;
        factors[Factor::Tide] = shared.tide;
        factors[Factor::Level] = f32::from(site.level >= u32::from(species.level));
        factors
    }

    fn apply_tackle(&self, factors: &mut BiteFactors, site: &Site, shared: SharedFactors, setup: &Setup) {
        self.apply_kit(factors, setup);
        if let Some(fed) = site.fed {
            factors[Factor::Groundbait] = self.feed_score(fed.mix);
            factors[Factor::Feed] = fed.bite_factor();
        }
        if let Some(colour) = setup.lure.and_then(|lure| lure.colour) {
            factors[Factor::LureColour] = lure_colour(shared.light, colour.ideal_light());
        }
        factors[Factor::Narrow] = narrow_water_factor(setup, site.spot.width);
    }

    /// The factors that follow from the kit alone, over unfed water.
    pub(crate) fn apply_kit(&self, factors: &mut BiteFactors, setup: &Setup) {
        let Species { taste, size, temper, .. } = &self.species;
        let hooks = setup.hooks.iter().map(|hook| taste.hook.score(f32::from(hook.number)));
        factors[Factor::Bait] = self.liking(setup);
        factors[Factor::Groundbait] = Mix::UNFED_SCORE;
        factors[Factor::Rig] = either(taste.rigs.contains(&setup.rig), ROD_AND_RIG);
        factors[Factor::Rod] = either(taste.rods.contains(&setup.rod), ROD_AND_RIG);
        factors[Factor::Line] = self.line_score(setup.line.material, setup.line.diameter);
        factors[Factor::Hook] = hooks.reduce(f32::max).unwrap_or(if setup.own_hook { OWN_HOOK } else { 0.0 });
        factors[Factor::Reel] = taste.reel.score(setup.reel.map_or(0.0, |reel| f32::from(reel.size)));
        factors[Factor::Layer] =
            setup.layer.map_or(1.0, |layer| BY_LAYERS_APART[layer.index().abs_diff(taste.layer.index())]);
        factors[Factor::Visibility] = line_visibility(setup.line.visibility, size.median);
        factors[Factor::Leader] = if temper.teeth && setup.leader.is_none() { WITHOUT_LEADER } else { 1.0 };
        factors[Factor::Stealth] = setup.leader.map_or(1.0, |leader| leader.bite_factor());
        factors[Factor::LureSize] = setup.lure.map_or(1.0, |lure| lure_size(lure.weight, size.median));
        factors[Factor::Blank] = setup.blank.bite_bonus(size.median);
        factors[Factor::Tuning] = setup.effects.bite;
    }

    /// The product of the factors that a tied rig or lure settles by itself, from 0 to 1. A rig is
    /// taken to be right unless `facts` tell the species' own.
    pub fn suited_by(&self, catalogue: &Catalogue, tied: &Item, facts: Facts) -> f32 {
        let Species { taste, size, .. } = &self.species;
        let hook = tied.hook.and_then(|hook| catalogue.hook(hook));
        let form = match catalogue.lure(tied.id).and(tied.mass(catalogue)) {
            Some(weight) => taste.liking(tied.id) * lure_size(weight, size.median),
            None => either(!facts.has(Fact::Rod) || taste.rigs.contains(&tied.id), ROD_AND_RIG),
        };
        form * hook.map_or(OWN_HOOK, |hook| taste.hook.score(f32::from(hook.number)))
    }

    pub(crate) fn line_score(&self, material: LineMaterial, diameter: Millimetres) -> f32 {
        self.line.map_or(1.0, |line| {
            let ideal = Ideal { best: line.diameter.0, tolerance: self.species.taste.line_tolerance.0 };
            either(line.material == material, MATERIAL) * ideal.score(diameter.0)
        })
    }

    /// Of several baits, the one it likes best counts.
    fn liking(&self, setup: &Setup) -> f32 {
        setup.offered().map(|bait| self.species.taste.liking(bait)).fold(0.0, f32::max)
    }
}

pub fn narrow_water_factor(setup: &Setup, width: f32) -> f32 {
    if setup.blank.long_range && width < NARROW_BELOW { CRAMPED } else { 1.0 }
}

/// Small fish mind a thick line far more than big ones.
pub(crate) fn line_visibility(visibility: f32, median: Grams) -> f32 {
    let wariness = (1.5 - 0.5 * median.kg()).clamp(0.1, 1.5);
    (1.0 - 0.25 * (visibility - 1.0) * wariness).clamp(0.4, 1.0)
}

/// How well a lure of this weight suits a species of this median, up to 1.
pub fn lure_size(lure: Grams, median: Grams) -> f32 {
    let optimum_kg = 0.5 * (lure.0 as f32).sqrt();
    let ratio = (median.kg().min(HEAVIEST_FOR_LURES) / optimum_kg).max(0.05);
    (2.0 / (ratio + 1.0 / ratio)).max(0.05)
}

fn lure_colour(light: f32, ideal_light: f32) -> f32 {
    let closeness = 1.0 - (2.0 * (light - ideal_light).abs()).min(1.0);
    0.75 + 0.60 * closeness
}
