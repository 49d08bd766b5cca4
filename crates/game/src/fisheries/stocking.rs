//! Fish and fry that were released into a water. Each stays itself until it is caught.

use std::collections::BTreeMap;
use std::sync::Arc;

use base::{Moment, Species, SpeciesId, Specimen, WaterId};
use bite::{Fishery, PondEffects, Stock};
use world::Point;

use super::Fisheries;
use crate::career::Career;
use crate::environment::Environment;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stocked {
    /// As it is once grown.
    pub fish: Specimen,
    /// On the hour, which is when a water's fish are counted.
    pub grown_at: Moment,
}

impl Stocked {
    /// What fry take to grow up unfed.
    pub const GROWING: u64 = 4 * Moment::DAY;
    /// In a wild water, the oldest beyond this many are lost among the wild fish.
    pub(crate) const MOST_AT_LARGE: usize = 120;

    /// One that will be grown at the first full hour from `moment`.
    pub(crate) fn grown_by(fish: Specimen, moment: Moment) -> Self {
        Self { fish, grown_at: Moment(moment.0.next_multiple_of(Moment::HOUR)) }
    }

    pub fn is_grown(&self, now: Moment) -> bool {
        self.grown_at <= now
    }
}

/// The present water's fishery with its stocks, and what that was worked out from.
#[derive(Clone)]
pub(super) struct StockedFishery {
    census: (WaterId, BTreeMap<SpeciesId, u32>, Option<PondEffects>),
    fishery: Arc<Fishery>,
}

impl StockedFishery {
    pub(super) fn fishery(&self) -> &Fishery {
        &self.fishery
    }
}

impl Fisheries {
    /// What has been released into a water and is still there, the oldest first.
    pub(crate) fn stocked<'a>(
        &'a self,
        water: WaterId,
        env: &'a Environment,
    ) -> impl Iterator<Item = &'a Stocked> + Clone {
        self.stocked.get(&water).into_iter().flatten().filter(|stocked| env.species(stocked.fish.species).is_some())
    }

    /// Every species that can be fished for in a water: its own, and then the strangers that were put in.
    pub(crate) fn dwellers<'a>(&self, water: WaterId, env: &'a Environment) -> Vec<&'a Species> {
        let mut dwellers: Vec<_> = env.roster().residents(water).filter(|it| self.called().admits(it)).collect();
        for species in self.stocked(water, env).filter_map(|stocked| env.species(stocked.fish.species)) {
            if dwellers.iter().all(|known| known.id != species.id) {
                dwellers.push(species);
            }
        }
        dwellers
    }

    pub(crate) fn is_stocked(&self, fish: Specimen, env: &Environment) -> bool {
        self.stocked(env.water().id, env).any(|stocked| stocked.fish == fish)
    }

    /// Gives the foul-hooked mark to a fish that was put into this water. False if it is a wild one.
    pub(crate) fn mark_foul(&mut self, fish: Specimen, env: &Environment) -> bool {
        let mut stock = self.stocked.get_mut(&env.water().id).into_iter().flatten();
        stock.find(|stocked| stocked.fish == fish).map(|stocked| stocked.fish.foul = true).is_some()
    }

    /// A grown fish that was put into the present water lives there.
    pub(crate) fn has_grown_stock(&self) -> bool {
        self.with_stock.is_some()
    }

    pub(crate) fn stock(&mut self, water: WaterId, fish: impl IntoIterator<Item = Stocked>, env: &Environment) {
        let all = self.stocked.entry(water).or_default();
        all.extend(fish);
        if water != env.home() {
            all.drain(..all.len().saturating_sub(Stocked::MOST_AT_LARGE));
        }
        self.rebuild_stocked_fishery(env);
    }

    /// Takes a fish out of this water's stock. False if it was a wild one.
    pub(crate) fn unstock(&mut self, fish: Specimen, env: &Environment) -> bool {
        self.unstock_from(env.water().id, fish, env)
    }

    pub(crate) fn unstock_from(&mut self, water: WaterId, fish: Specimen, env: &Environment) -> bool {
        let is_it = |stocked: &Stocked| stocked.fish == fish && stocked.is_grown(env.now());
        let taken =
            self.stocked.get_mut(&water).and_then(|all| all.iter().position(is_it).map(|index| all.remove(index)));
        self.rebuild_stocked_fishery(env);
        taken.is_some()
    }

    /// Takes a species out of this water, wild and stocked alike.
    pub(crate) fn banish(&mut self, species: SpeciesId, env: &Environment) {
        self.bar(species, true, env);
        self.stocked.entry(env.water().id).or_default().retain(|stocked| stocked.fish.species != species);
        self.rebuild_stocked_fishery(env);
    }

    /// The pond's upgrades have changed. `regrow` turns the steps that its fry had left to grow into those they have now.
    pub(crate) fn refit_pond(&mut self, husbandry: PondEffects, regrow: impl Fn(u64) -> u64, env: &Environment) {
        let now = env.now();
        for fry in self.stocked.get_mut(&env.home()).into_iter().flatten().filter(|stocked| !stocked.is_grown(now)) {
            *fry = Stocked::grown_by(fry.fish, now.after(regrow(fry.grown_at.since(now))));
        }
        self.husbandry = husbandry;
        self.rebuild_stocked_fishery(env);
    }

    /// Rolls whether a fish that came at `place` is one that was put in. One whose kind has left the water since was.
    pub(crate) fn roll_is_stocked(
        &mut self,
        species: SpeciesId,
        place: Point,
        career: &Career,
        env: &Environment,
    ) -> bool {
        let model = self.here(env).model(species);
        let share = model.map_or(1.0, |model| model.stocked_share(&self.site(place, career, env)));
        share > 0.0 && self.stocking_rng.chance(share)
    }

    /// One of a species' stock that is not among those `on_lines`. The `escapee` comes first, if it is one of them.
    pub(crate) fn pick_stocked(
        &mut self,
        species: SpeciesId,
        on_lines: impl Iterator<Item = Specimen>,
        escapee: Option<Specimen>,
        env: &Environment,
    ) -> Option<Specimen> {
        let kin = self.stocked(env.water().id, env).filter(|it| it.fish.species == species && it.is_grown(env.now()));
        let mut free: Vec<_> = kin.map(|stocked| stocked.fish).collect();
        for hooked in on_lines {
            if let Some(index) = free.iter().position(|&fish| fish == hooked) {
                free.remove(index);
            }
        }
        let escapee = escapee.filter(|fish| free.contains(fish));
        (!free.is_empty()).then(|| escapee.unwrap_or(*self.stocking_rng.pick(&free)))
    }

    /// Works this water's fishery out afresh, if its grown fish or its upgrades have changed.
    pub(crate) fn rebuild_stocked_fishery(&mut self, env: &Environment) {
        let mut counts = BTreeMap::<_, u32>::new();
        for stocked in self.stocked(env.water().id, env).filter(|stocked| stocked.is_grown(env.now())) {
            *counts.entry(stocked.fish.species).or_default() += 1;
        }
        let census = (env.water().id, counts, env.at_home().then_some(self.husbandry));
        if census.1.is_empty() {
            self.with_stock = None;
        } else if self.with_stock.as_ref().is_none_or(|known| known.census != census) {
            let stocks = census.1.iter().filter_map(|(&id, &count)| Some(Stock { species: env.species(id)?, count }));
            let fishery = self.wild_at(env.place(), env).stocked(stocks, env.water(), env.catalogue(), census.2);
            self.with_stock = Some(StockedFishery { census, fishery: Arc::new(fishery) });
        }
    }
}
