//! Pairs that spawn on the pond's gravel.

use base::{Fry, Moment, SmallSet, SpeciesId, Stream, Tier};

use super::{PondEvent, Upgrade};
use crate::heredity::{brood_of, heaviest_pair};
use crate::{AnglerId, Game};

/// Pairs spawn at the midnight that begins this day of their season.
const SPAWNING_DAY: u32 = 2;
/// The fry of a brood that the rest of the pond does not eat.
const SURVIVORS: u32 = 3;

impl Game {
    /// Lives through each midnight after `since`, one at a time, so that sleeping gives what waiting would.
    pub(crate) fn let_the_pond_spawn(&mut self, since: Moment) {
        if !self.pond().has(Upgrade::GravelBed) {
            return;
        }
        let (home, midnights) =
            (self.content.home.id, (since.day() + 1..=self.now().day()).map(|day| Moment::at(day, 0)));
        for midnight in midnights.filter(|midnight| midnight.day_of_season() == SPAWNING_DAY) {
            let kinds: SmallSet<_> = self.stocked(home).map(|stocked| stocked.fish.species).collect();
            for species in kinds {
                if let Some(fry) = self.pond_brood(species, midnight).filter(|fry| fry.count > 0) {
                    self.hatch_into(home, fry, midnight);
                    self.tell(AnglerId::FIRST, PondEvent::Spawned(species).into());
                }
            }
        }
    }

    /// The young of the heaviest mature pair, as many as there is room for.
    fn pond_brood(&self, id: SpeciesId, midnight: Moment) -> Option<Fry> {
        let species = self.species(id).filter(|it| it.spawning == midnight.season() && it.tier != Tier::Legend)?;
        let grown = self.stocked(self.content.home.id).filter(|stocked| stocked.is_grown(midnight));
        let mature = grown.map(|stocked| stocked.fish).filter(|fish| fish.weight >= species.maturity);
        let mut luck = Stream::at(self.state.seed ^ midnight.0, "spawning", base::hash(id.as_str()));
        let fry = brood_of(species, heaviest_pair(mature, id)?, &mut luck);
        Some(Fry { count: SURVIVORS.min(self.room_in_the_pond()), ..fry })
    }
}
