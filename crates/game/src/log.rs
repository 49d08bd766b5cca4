//! What has been caught, and the experience it brought.

use base::{Grade, Moment, Morph, SmallMap, SmallSet, SpeciesId, Specimen, SpotId, Tier, WaterId};
use content::Page;
use serde::{Deserialize, Serialize};

use crate::{AnglerId, Event, Game};

const EXPERIENCE_BY_TIER: [u32; Tier::ALL.len()] = [10, 20, 45, 100, 300];
/// A first of its kind and a trophy each count this many times.
const SPECIAL_CATCH_FACTOR: u32 = 3;
/// Level `n` takes this much experience times `n` squared.
const EXPERIENCE_SCALE: u32 = 40;

/// The album's line for one species.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub count: u32,
    /// The heaviest.
    pub best: Specimen,
    pub first_at: SpotId,
    pub first_when: Moment,
}

/// What one catch changed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// The personal best before this fish; `None` for a new species.
    pub previous_best: Option<Specimen>,
    pub experience: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Log {
    records: SmallMap<SpeciesId, Record>,
    /// Those of packs' fish, which count toward no page of the album and outlast their pack.
    added: SmallMap<SpeciesId, Record>,
    morphs: SmallSet<(SpeciesId, Morph)>,
    experience: u32,
}

impl Log {
    pub fn record(&self, species: SpeciesId) -> Option<&Record> {
        self.records.get(&species).or_else(|| self.added.get(&species))
    }

    pub fn has(&self, species: SpeciesId) -> bool {
        self.record(species).is_some()
    }

    /// Those that have been caught or bred.
    pub fn morphs(&self, species: SpeciesId) -> impl Iterator<Item = Morph> {
        Morph::ALL.into_iter().filter(move |&morph| self.morphs.contains(&(species, morph)))
    }

    pub(crate) fn note_morph(&mut self, species: SpeciesId, morph: Option<Morph>) {
        self.morphs.extend(morph.map(|morph| (species, morph)));
    }

    pub fn species_found(&self) -> usize {
        self.records.len()
    }

    pub fn fish_caught(&self) -> u32 {
        self.records.values().chain(self.added.values()).map(|record| record.count).sum()
    }

    pub fn heaviest(&self) -> Option<Specimen> {
        self.records.values().chain(self.added.values()).map(|record| record.best).max_by_key(|fish| fish.weight)
    }

    pub fn level(&self) -> u32 {
        (self.experience / EXPERIENCE_SCALE).isqrt()
    }

    /// How far the next level has come, from 0 to 1.
    pub fn level_progress(&self) -> f32 {
        let [from, to] = [self.level(), self.level() + 1].map(|level| EXPERIENCE_SCALE * level * level);
        (self.experience - from) as f32 / (to - from) as f32
    }
}

impl Game {
    /// How many species of a water's page have been caught.
    pub fn found_at(&self, water: WaterId) -> usize {
        self.species_at(water).filter(|species| self.log().has(species.id)).count()
    }

    /// Writes a fair catch into the album.
    pub(crate) fn record(&mut self, who: AnglerId, fish: Specimen, spot: SpotId) -> Entry {
        let previous_best = self.log().record(fish.species).map(|record| record.best);
        let experience = self.species(fish.species).map_or(0, |species| {
            // Or one rare trophy in the pond could be landed over and over.
            if self.is_stocked(fish) {
                return EXPERIENCE_BY_TIER[base::Tier::Common.index()];
            }
            let special = [previous_best.is_none(), species.size.grade(fish.weight) == Grade::Trophy];
            EXPERIENCE_BY_TIER[species.tier.index()]
                * SPECIAL_CATCH_FACTOR.pow(special.into_iter().map(u32::from).sum())
        });
        let first = Record { count: 0, best: fish, first_at: spot, first_when: self.now() };
        let records = if self.is_added(fish.species) { &mut self.state.log.added } else { &mut self.state.log.records };
        let record = records.entry(fish.species).or_insert(first);
        record.count += 1;
        if fish.weight > record.best.weight {
            record.best = fish;
        }
        self.state.log.note_morph(fish.species, fish.genes.morph);
        self.gain_experience(who, experience);
        if let (None, Some(species)) = (previous_best, self.species(fish.species)) {
            self.page_grew(who, Page::Water(species.water));
        }
        if previous_best.is_none() {
            self.end_the_hunt(who, fish.species);
        }
        self.review_career(who);
        Entry { previous_best, experience }
    }

    pub(crate) fn gain_experience(&mut self, who: AnglerId, experience: u32) {
        let before = self.log().level();
        self.state.log.experience += experience;
        if self.log().level() > before {
            self.tell(who, Event::LevelReached(self.log().level()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{ME, career, median_of};

    #[test]
    fn the_record_keeps_the_heaviest_fish_and_the_first_place() {
        let mut game = career();
        let species = game.album().species.iter().find(|species| species.tier == Tier::Common).unwrap().clone();
        let (usual, trophy) =
            (median_of(&species), Specimen { weight: species.size.weight.max, ..median_of(&species) });
        let catches = [(usual, "lily_bay"), (trophy, "old_jetty"), (usual, "old_jetty")];
        let entries = catches.map(|(fish, spot)| game.record(ME, fish, SpotId::of(spot)));
        assert_eq!(
            entries.map(|entry| (entry.previous_best, entry.experience)),
            [(None, 30), (Some(usual), 30), (Some(trophy), 10)]
        );
        let record = game.log().record(species.id).unwrap();
        assert_eq!((record.count, record.best, record.first_at.as_str()), (3, trophy, "lily_bay"));
        assert_eq!((game.log().level(), game.log().level_progress()), (1, 0.25));
    }
}
