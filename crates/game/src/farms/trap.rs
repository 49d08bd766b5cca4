//! The small fish of the bait trap.

use base::{Grams, STEPS_PER_SECOND, Species, Specimen, Tier};
use content::FarmKind;
use tackle::Gear;

use super::Farm;
use crate::{AnglerId, Game};

/// Fish are all that the yard gives to sell, and sleep fills a trap in no time. So each fish taken makes the rest
/// wary for this many steps of play, which is less than a fed trap needs to catch one.
const WARINESS_PER_FISH: u64 = 3 * 60 * STEPS_PER_SECOND as u64;
/// The trap holds fewer fish once more than this many are remembered.
const FISH_FORGIVEN: u32 = 2 * Farm::MOST_FISH;

impl Game {
    /// Who can be in the trap: the small, plain fish of the water next door that the album already has.
    fn trappable(&self) -> impl Iterator<Item = &Species> + Clone {
        let small = |fish: &&Species| fish.tier <= Tier::Uncommon && fish.size.weight.min < Gear::HEAVIEST_LIVE_BAIT;
        self.locals(self.content.waters[0].id).filter(small).filter(|fish| self.known(fish.id) == bite::Facts::ALL)
    }

    /// Moves the trap's fish to the keepnet. Returns them, and how many strangers pass for fry instead.
    pub(super) fn take_trapped_fish(&mut self, who: AnglerId) -> (Vec<Specimen>, u32) {
        let (count, mut stream) = (self.farm(FarmKind::Trap).fish, self.state.farms.stream.clone());
        let draw = |_| {
            let species = self.trappable().nth(stream.weighted(self.trappable().map(|fish| fish.abundance))?)?;
            let heaviest = species.size.median.clamp(species.size.weight.min, Gear::HEAVIEST_LIVE_BAIT);
            let weight = Grams(stream.whole(species.size.weight.min.0, heaviest.0));
            Some(Specimen::new(species.id, weight, bite::length_at(&species.size, weight)))
        };
        let fish: Vec<_> = (0..count).filter_map(draw).collect();
        let fish: Vec<_> = fish.into_iter().map(|fish| self.born_wild(fish)).collect();
        fish.iter().for_each(|&fish| _ = self.gear_mut(who).0.keep(fish));

        let (played, farms) = (self.played(), &mut self.state.farms);
        farms.stream = stream;
        farms.forgotten_at = farms.forgotten_at.max(played) + u64::from(count) * WARINESS_PER_FISH;
        let remembered = (farms.forgotten_at - played).div_ceil(WARINESS_PER_FISH) as u32;
        let trap = &mut farms.farms[FarmKind::Trap.index()];
        (trap.fish, trap.fish_room) =
            (0, (FISH_FORGIVEN + Farm::MOST_FISH).saturating_sub(remembered).min(Farm::MOST_FISH));
        let strangers = count - fish.len() as u32;
        (fish, strangers)
    }
}
