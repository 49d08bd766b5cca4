//! Fish and fry that were released into a water. Each stays itself until it is caught.

#[cfg(test)]
pub(crate) mod tests;

use std::sync::Arc;

use base::{Fry, Moment, SmallMap, Species, SpeciesId, Specimen, Stream, WaterId};
use bite::{Fishery, Husbandry, Stock};
use serde::{Deserialize, Serialize};
use world::Point;

use crate::pond::{PondEvent, PondRefusal};
use crate::{AnglerId, Game, Refusal};

/// In a wild water, the oldest beyond this many are lost among the wild fish.
const MOST_AT_LARGE: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stocked {
    /// As it is once grown.
    pub fish: Specimen,
    /// On the hour, which is when a water's fish are counted.
    pub grown_at: Moment,
}

impl Stocked {
    /// What fry take to grow up unfed.
    pub const GROWING: u64 = 4 * Moment::DAY;

    pub fn is_grown(&self, now: Moment) -> bool {
        self.grown_at <= now
    }
}

pub(crate) fn on_the_hour(moment: Moment) -> Moment {
    Moment(moment.0.next_multiple_of(Moment::HOUR))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stocking {
    /// The oldest first. Fish of a pack that is off wait here for its return.
    pub(crate) waters: SmallMap<WaterId, Vec<Stocked>>,
    stream: Stream,
}

impl Stocking {
    /// False if no such fish is grown in `water` by `now`.
    pub(crate) fn take(&mut self, water: WaterId, fish: Specimen, now: Moment) -> bool {
        let is_it = |stocked: &Stocked| stocked.fish == fish && stocked.is_grown(now);
        self.waters.get_mut(&water).and_then(|all| all.iter().position(is_it).map(|index| all.remove(index))).is_some()
    }

    pub(crate) fn new(seed: u64) -> Self {
        Self { waters: SmallMap::new(), stream: Stream::new(seed, "stocking") }
    }
}

/// The present water's fishery with its stocks, and what that was worked out from.
#[derive(Clone)]
pub(crate) struct StockedFishery {
    census: (WaterId, SmallMap<SpeciesId, u32>, Option<Husbandry>),
    pub(crate) fishery: Arc<Fishery>,
}

impl Game {
    /// What has been released into a water and is still there, the oldest first.
    pub fn stocked(&self, water: WaterId) -> impl Iterator<Item = &Stocked> + Clone {
        let all = self.state.stocking.waters.get(&water).into_iter().flatten();
        all.filter(|stocked| self.species(stocked.fish.species).is_some())
    }

    /// Every species that can be fished for in a water: its own, and then the strangers that were put in.
    pub fn dwellers(&self, water: WaterId) -> Vec<&Species> {
        let mut dwellers: Vec<_> = self.locals(water).collect();
        for species in self.stocked(water).filter_map(|stocked| self.species(stocked.fish.species)) {
            if dwellers.iter().all(|known| known.id != species.id) {
                dwellers.push(species);
            }
        }
        dwellers
    }

    /// How far a fish of `water` has grown, from 0 to 1.
    pub fn growth(&self, water: WaterId, stocked: &Stocked) -> f32 {
        (1.0 - stocked.grown_at.since(self.now()) as f32 / self.growing_time(water) as f32).max(0.0)
    }

    pub(crate) fn is_stocked(&self, fish: Specimen) -> bool {
        self.stocked(self.state.water).any(|stocked| stocked.fish == fish)
    }

    /// Whether this water can take one more fish.
    pub(crate) fn check_release(&self) -> Result<(), Refusal> {
        match self.room_in_the_pond() {
            _ if !self.at_home() => Ok(()),
            _ if !self.pond().is_dug() => Err(PondRefusal::NotDug.into()),
            0 => Err(PondRefusal::Full.into()),
            _ => Ok(()),
        }
    }

    pub(crate) fn release_fish(&mut self, who: AnglerId, fish: Specimen) {
        self.stock(self.state.water, [Stocked { fish, grown_at: Moment(0) }]);
        self.tell(who, PondEvent::Stocked { species: fish.species, count: 1, fry: false }.into());
    }

    pub(crate) fn check_release_fry(&self, jar: usize) -> Result<(), Refusal> {
        self.fry().get(jar).and_then(|fry| self.species(fry.species)).ok_or(Refusal::Unknown)?;
        self.check_release()
    }

    /// Those for which a pond has no room stay in their jar.
    pub(crate) fn release_fry(&mut self, who: AnglerId, jar: usize) {
        let Some(fry) = self.take_fry(jar) else { return };
        let count = if self.at_home() { fry.count.min(self.room_in_the_pond()) } else { fry.count };
        if count < fry.count {
            self.give_fry(Fry { count: fry.count - count, ..fry });
        }
        self.hatch_into(self.state.water, Fry { count, ..fry }, self.now());
        self.tell(who, PondEvent::Stocked { species: fry.species, count, fry: true }.into());
    }

    /// Settles what each of a brood that swims free `from` a moment will grow into.
    pub(crate) fn hatch_into(&mut self, water: WaterId, fry: Fry, from: Moment) {
        let mut stream = Stream::at(self.state.seed, fry.species.as_str(), from.0 + self.stocked(water).count() as u64);
        let grown_at = on_the_hour(from.after(self.growing_time(water)));
        let brood = (0..fry.count).take(MOST_AT_LARGE).filter_map(|_| self.raise(&fry, &mut stream));
        self.stock(water, brood.map(|fish| Stocked { fish, grown_at }).collect::<Vec<_>>());
    }

    fn stock(&mut self, water: WaterId, fish: impl IntoIterator<Item = Stocked>) {
        let all = self.state.stocking.waters.entry(water).or_default();
        all.extend(fish);
        if water != self.content.home.id {
            all.drain(..all.len().saturating_sub(MOST_AT_LARGE));
        }
        self.take_a_census();
    }

    /// Takes a fish out of this water's stock. False if it was a wild one.
    pub(crate) fn unstock(&mut self, fish: Specimen) -> bool {
        let taken = self.state.stocking.take(self.state.water, fish, self.state.now);
        self.take_a_census();
        taken
    }

    /// Rolls whether a fish that came at `place` is one that was put in. One whose kind has left the water since was.
    pub(crate) fn comes_from_the_stock(&mut self, species: SpeciesId, place: Point) -> bool {
        let share = self.fishery().resident(species).map_or(1.0, |resident| resident.stocked_share(&self.site(place)));
        share > 0.0 && self.state.stocking.stream.chance(share)
    }

    /// One of a species' stock that is not on a line already. One that got away at `place` comes first.
    pub(crate) fn stocked_taker(&mut self, species: SpeciesId, place: Point) -> Option<Specimen> {
        let kin = self.stocked(self.state.water).filter(|it| it.fish.species == species && it.is_grown(self.now()));
        let mut free: Vec<_> = kin.map(|stocked| stocked.fish).collect();
        for hooked in self.fish_on_lines() {
            if let Some(index) = free.iter().position(|&fish| fish == hooked) {
                free.remove(index);
            }
        }
        let old_foe = self.escapee_at(place).map(|escapee| escapee.fish).filter(|fish| free.contains(fish));
        (!free.is_empty()).then(|| old_foe.unwrap_or(*self.state.stocking.stream.pick(&free)))
    }

    /// Works this water's fishery out afresh, if its grown fish or its upgrades have changed.
    pub(crate) fn take_a_census(&mut self) {
        let mut counts = SmallMap::<_, u32>::new();
        for stocked in self.stocked(self.state.water).filter(|stocked| stocked.is_grown(self.now())) {
            *counts.entry(stocked.fish.species).or_default() += 1;
        }
        let census = (self.state.water, counts, self.at_home().then(|| self.pond().husbandry()));
        if census.1.is_empty() {
            self.stocked_fishery = None;
        } else if self.stocked_fishery.as_ref().is_none_or(|known| known.census != census) {
            let stocks = census.1.iter().filter_map(|(&id, &count)| Some(Stock { species: self.species(id)?, count }));
            let fishery = self.wild_fishery().stocked(stocks, self.water(), self.catalogue(), census.2);
            self.stocked_fishery = Some(StockedFishery { census, fishery: Arc::new(fishery) });
        }
    }
}
