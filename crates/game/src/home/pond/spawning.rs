//! Pairs that spawn on the pond's gravel.

use std::collections::BTreeSet;

use base::{Fry, Moment, Rng, SpeciesId, Tier};

use super::{Pond, PondEvent, Upgrade};
use crate::AnglerId;
use crate::environment::Environment;
use crate::fisheries::Fisheries;
use crate::home::heredity::{brood_of, heaviest_pair};
use crate::outbox::Outbox;

/// Pairs spawn at the midnight that begins this day of their season.
const SPAWNING_DAY: u32 = 2;
/// The fry of a brood that the rest of the pond does not eat.
const SURVIVORS: u32 = 3;

impl Pond {
    /// Lives through each midnight after `since`, one at a time, so that sleeping gives what waiting would.
    pub(in crate::home) fn spawn(&self, since: Moment, fisheries: &mut Fisheries, env: &Environment, out: &mut Outbox) {
        if !self.has(Upgrade::GravelBed) {
            return;
        }
        let midnights = (since.day() + 1..=env.now().day()).map(|day| Moment::at(day, 0));
        for midnight in midnights.filter(|midnight| midnight.day_of_season() == SPAWNING_DAY) {
            let kinds: BTreeSet<_> = fisheries.stocked(env.home(), env).map(|stocked| stocked.fish.species).collect();
            for species in kinds {
                if let Some(fry) = self.brood(species, midnight, fisheries, env).filter(|fry| fry.count > 0) {
                    self.hatch_into(env.home(), fry, midnight, fisheries, env);
                    out.tell(AnglerId::FIRST, PondEvent::Spawned(species));
                }
            }
        }
    }

    /// The young of the heaviest mature pair, as many as there is room for.
    fn brood(&self, id: SpeciesId, midnight: Moment, fisheries: &Fisheries, env: &Environment) -> Option<Fry> {
        let species = env.species(id).filter(|it| it.spawning == midnight.season() && it.tier != Tier::Legend)?;
        let grown = fisheries.stocked(env.home(), env).filter(|stocked| stocked.is_grown(midnight));
        let mature = grown.map(|stocked| stocked.fish).filter(|fish| fish.weight >= species.maturity);
        let mut luck = Rng::at(env.seed() ^ midnight.0, "spawning", base::hash(id.as_str()));
        let fry = brood_of(species, heaviest_pair(mature, id)?, &mut luck);
        Some(Fry { count: SURVIVORS.min(self.room(fisheries, env)), ..fry })
    }
}
