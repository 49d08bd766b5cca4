//! The small fish of the bait trap.

use base::{Grams, STEPS_PER_SECOND, Species, SpeciesId, Specimen, Tier};
use content::FarmKind;
use tackle::Gear;

use super::{Farm, Farms};
use crate::environment::Environment;
use crate::fisheries::Fisheries;

/// Fish are all that the yard gives to sell, and sleep fills a trap in no time. So each fish taken makes the rest
/// wary for this many steps of play, which is less than a fed trap needs to catch one.
const WARINESS_PER_FISH: u64 = 3 * 60 * STEPS_PER_SECOND as u64;
/// The trap holds fewer fish once more than this many are remembered.
const FISH_FORGIVEN: u32 = 2 * Farm::MOST_FISH;

impl Farms {
    /// Empties the trap of its fish: small, plain ones of the water next door that are already `in_the_album`.
    pub(super) fn take_trapped_fish(
        &mut self,
        in_the_album: &dyn Fn(SpeciesId) -> bool,
        fisheries: &mut Fisheries,
        env: &Environment,
    ) -> Vec<Specimen> {
        let small = |fish: &&Species| fish.tier <= Tier::Uncommon && fish.size.weight.min < Gear::HEAVIEST_LIVE_BAIT;
        let trappable: Vec<_> = env
            .roster()
            .locals(env.content().waters[0].id)
            .filter(small)
            .filter(|fish| in_the_album(fish.id))
            .collect();
        let (trap, rng) = (&mut self.farms[FarmKind::Trap.index()], &mut self.rng);
        let draw = |_| {
            let species = trappable[rng.weighted(trappable.iter().map(|fish| fish.abundance))?];
            let heaviest = species.size.median.clamp(species.size.weight.min, Gear::HEAVIEST_LIVE_BAIT);
            let weight = Grams(rng.whole(species.size.weight.min.0, heaviest.0));
            Some(
                fisheries
                    .with_wild_genes(Specimen::new(species.id, weight, bite::length_at(&species.size, weight)), env),
            )
        };
        let fish = (0..trap.fish).filter_map(draw).collect();

        self.forgotten_at = self.forgotten_at.max(env.played()) + u64::from(trap.fish) * WARINESS_PER_FISH;
        let remembered = (self.forgotten_at - env.played()).div_ceil(WARINESS_PER_FISH) as u32;
        trap.fish = 0;
        trap.fish_room = (FISH_FORGIVEN + Farm::MOST_FISH).saturating_sub(remembered).min(Farm::MOST_FISH);
        fish
    }
}
