//! `Fisheries`: the fish that are in each water, the feed that lies there, and the odds that follow from both.

mod odds;
mod stocking;
mod stored;
mod swims;
#[cfg(test)]
pub(crate) mod tests;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use base::{Genes, Morph, Rng, Sex, Shade, SpeciesId, Specimen, SpotId, Tier, WaterId};
use bite::{Called, Fishery, PondEffects, Trail};
use tackle::Swims;
use world::Stocks;

pub use stocking::Stocked;
use stocking::StockedFishery;

use crate::environment::Environment;

const WILD_SHADES: [f32; Shade::ALL.len()] = [1.0, 4.0, 10.0, 4.0, 1.0];
const WILD_MORPH_CHANCE: f32 = 1.0 / 150.0;

#[derive(Clone)]
pub(crate) struct Fisheries {
    /// How hard each spot has been fished.
    stocks: Stocks,
    /// What was released, the oldest first. Fish of a pack that is off wait here for its return.
    stocked: BTreeMap<WaterId, Vec<Stocked>>,
    swims: BTreeMap<WaterId, Swims>,
    /// How long each uncaught species has been fished for in the right way.
    trails: BTreeMap<SpeciesId, Trail>,
    /// Decides whether a fish is one that was put in, and which.
    stocking_rng: Rng,
    /// Apart from the bite's own, so that a fish's colour never decides which fish comes next.
    genes_rng: Rng,
    /// Each place's own fish, worked out when they are first needed.
    wild: Arc<[OnceLock<Fishery>]>,
    /// What the upgrades of the pond at home do to its fish.
    husbandry: PondEffects,
    /// `None` while no grown fish that was put into the present water lives there.
    with_stock: Option<StockedFishery>,
    /// Of the fish that were made from words, only this one is about.
    called: Option<SpeciesId>,
}

impl Fisheries {
    pub(crate) fn new(env: &Environment, husbandry: PondEffects) -> Self {
        Self {
            stocks: Stocks::default(),
            stocked: BTreeMap::new(),
            swims: BTreeMap::new(),
            trails: BTreeMap::new(),
            stocking_rng: Rng::new(env.seed(), "stocking"),
            genes_rng: Rng::new(env.seed(), "wild genes"),
            wild: env.content().places().map(|_| OnceLock::new()).collect(),
            husbandry,
            with_stock: None,
            called: None,
        }
    }

    /// The same wild fish, with none taken and none put in, and colours that fall by another `seed`.
    pub(crate) fn untouched(&self, seed: u64, env: &Environment) -> Self {
        Self { wild: Arc::clone(&self.wild), genes_rng: Rng::new(seed, "wild genes"), ..Self::new(env, self.husbandry) }
    }

    /// The fish of the water that the anglers are at, with those that were put in.
    pub(crate) fn here(&self, env: &Environment) -> &Fishery {
        self.with_stock.as_ref().map_or_else(|| self.wild_at(env.place(), env), StockedFishery::fishery)
    }

    /// A water's own fish.
    pub(crate) fn of(&self, water: WaterId, env: &Environment) -> Option<&Fishery> {
        env.place_of(water).map(|place| self.wild_at(place, env))
    }

    fn wild_at(&self, place: usize, env: &Environment) -> &Fishery {
        // No species is judged by a place that only a work opens.
        let water = env.charted().place(place);
        let residents = || env.roster().residents(water.id).cloned().collect::<Vec<_>>();
        self.wild[place].get_or_init(|| Fishery::new(&residents(), water, env.catalogue(), Some(env.seed())))
    }

    /// Forgets what was worked out of each water's fish, now that a word's has come or gone.
    pub(crate) fn recount_the_wild(&mut self, env: &Environment) {
        (self.wild, self.with_stock) = (env.content().places().map(|_| OnceLock::new()).collect(), None);
        self.rebuild_stocked_fishery(env);
    }

    pub(crate) fn call(&mut self, species: Option<SpeciesId>) {
        self.called = species;
    }

    fn called(&self) -> Called {
        Called::Only(self.called)
    }

    pub(crate) fn stocks(&self) -> &Stocks {
        &self.stocks
    }

    /// Takes a fish out of this water for good: out of the stock that was put in, or else out of its spot's.
    pub(crate) fn keep(&mut self, fish: Specimen, spot: SpotId, env: &Environment) {
        if !self.unstock(fish, env) {
            self.stocks.keep(spot, fish.species, env.now());
        }
    }

    /// A trophy that goes back does its spot good.
    pub(crate) fn put_back(&mut self, fish: Specimen, spot: SpotId, env: &Environment) {
        if env.species(fish.species).is_some_and(|species| species.size.grade(fish.weight) == base::Grade::Trophy) {
            self.stocks.release_trophy(spot, fish.species, env.now());
        }
    }

    /// Whether this water holds the species, wild or stocked.
    pub(crate) fn holds(&self, species: SpeciesId, env: &Environment) -> bool {
        let water = env.water();
        let is_local = env.roster().residents(water.id).any(|local| local.id == species && self.called().admits(local));
        is_local && self.stocks.of(water.spots()[0].id, species, env.now()) > 0.0
            || self.stocked(water.id, env).any(|stocked| stocked.fish.species == species)
    }

    /// Shuts a species' wild fish out of this water, or lets them back.
    pub(crate) fn bar(&mut self, species: SpeciesId, barred: bool, env: &Environment) {
        env.water().spots().iter().for_each(|spot| self.stocks.bar(spot.id, species, barred));
    }

    /// `fish` with a sex and a colour as they come in the wild. A fish that was bred keeps its own.
    pub(crate) fn with_wild_genes(&mut self, fish: Specimen, env: &Environment) -> Specimen {
        let Some(species) = env.species(fish.species).filter(|_| !fish.genes.bred) else { return fish };
        let rng = &mut self.genes_rng;
        let sex = *rng.pick(&Sex::ALL);
        let shade = rng.weighted(WILD_SHADES.into_iter()).map_or(Shade::Plain, |index| Shade::ALL[index]);
        let rare = species.tier != Tier::Legend && rng.chance(WILD_MORPH_CHANCE);
        Specimen { genes: Genes { sex, shade, morph: rare.then(|| *rng.pick(&Morph::ALL)), bred: false }, ..fish }
    }
}
