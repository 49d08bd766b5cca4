//! `Log`: what has been caught, and the experience that it brought.

use std::collections::{BTreeMap, BTreeSet};

use base::{Centimetres, CreatureId, Grade, Moment, Morph, SpeciesId, Specimen, SpotId, Tier};
use save::stored_as;
use serde::{Deserialize, Serialize};
use world::Trapped;

use crate::environment::Environment;

const EXPERIENCE_BY_TIER: [u32; Tier::ALL.len()] = [10, 20, 45, 100, 300];
/// A first of its kind and a trophy each count this many times.
const SPECIAL_CATCH_FACTOR: u32 = 3;
/// Level `n` takes this much experience times `n` squared.
const EXPERIENCE_SCALE: u32 = 40;

/// The album's line for one species.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Record {
    pub count: u32,
    /// The heaviest.
    pub best: Specimen,
    pub first_at: SpotId,
    pub first_when: Moment,
}

stored_as!(Record => Record { count, best, first_at: first_spot, first_when: first_caught_at });

/// The album's line for one creature.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CreatureRecord {
    pub count: u32,
    pub longest: Centimetres,
}

stored_as!(CreatureRecord => CreatureRecord { count, longest: longest_centimetres });

/// What one catch changed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// The personal best before this fish; `None` for a new species.
    pub previous_best: Option<Specimen>,
    pub experience: u32,
}

stored_as!(Entry => AlbumEntry { previous_best, experience });

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Log {
    records: BTreeMap<SpeciesId, Record>,
    /// Those of packs' fish, which count toward no page of the album and outlast their pack.
    added: BTreeMap<SpeciesId, Record>,
    /// Those of words' fish, which are in no count and hold no record but their own.
    from_words: BTreeMap<SpeciesId, Record>,
    morphs: BTreeMap<SpeciesId, BTreeSet<Morph>>,
    creatures: BTreeMap<CreatureId, CreatureRecord>,
    experience: u32,
}

stored_as!(Log => Catches { records, added: pack_records, from_words: word_records, morphs, creatures, experience });

impl Log {
    pub fn record(&self, species: SpeciesId) -> Option<&Record> {
        self.records.get(&species).or_else(|| self.added.get(&species)).or_else(|| self.from_words.get(&species))
    }

    /// Every species that has been caught, those of packs that are off included, and those of words left out.
    pub fn records(&self) -> impl Iterator<Item = (SpeciesId, &Record)> {
        self.records.iter().chain(&self.added).map(|(&species, record)| (species, record))
    }

    pub fn creature(&self, creature: CreatureId) -> Option<&CreatureRecord> {
        self.creatures.get(&creature)
    }

    pub fn has(&self, species: SpeciesId) -> bool {
        self.record(species).is_some()
    }

    /// Those that have been caught or bred.
    pub fn morphs(&self, species: SpeciesId) -> impl Iterator<Item = Morph> {
        self.morphs.get(&species).into_iter().flatten().copied()
    }

    pub(super) fn note_morph(&mut self, species: SpeciesId, morph: Option<Morph>) {
        if let Some(morph) = morph {
            self.morphs.entry(species).or_default().insert(morph);
        }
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

    /// What `fish` would change if it were written in now. `stocked` says that it was put into this water.
    pub(crate) fn entry_for(&self, fish: Specimen, stocked: bool, env: &Environment) -> Entry {
        let previous_best = self.record(fish.species).map(|record| record.best);
        // Words have no end, so their fish would buy every level.
        let species = env.species(fish.species).filter(|species| species.word.is_none() && !env.is_a_friendly());
        let experience = species.map_or(0, |species| {
            // Or one rare trophy in the pond could be landed over and over.
            if stocked {
                return EXPERIENCE_BY_TIER[Tier::Common.index()];
            }
            let special = [previous_best.is_none(), species.size.grade(fish.weight) == Grade::Trophy];
            EXPERIENCE_BY_TIER[species.tier.index()]
                * SPECIAL_CATCH_FACTOR.pow(special.into_iter().map(u32::from).sum())
        });
        Entry { previous_best, experience }
    }

    pub(super) fn add(&mut self, fish: Specimen, spot: SpotId, env: &Environment) {
        let first = Record { count: 0, best: fish, first_at: spot, first_when: env.now() };
        let records = match (env.is_from_a_word(fish.species), env.roster().is_added(fish.species)) {
            (true, _) => &mut self.from_words,
            (false, true) => &mut self.added,
            (false, false) => &mut self.records,
        };
        let record = records.entry(fish.species).or_insert(first);
        record.count += 1;
        if fish.weight > record.best.weight {
            record.best = fish;
        }
        self.note_morph(fish.species, fish.genes.morph);
    }

    /// Returns how many of its kind have been trapped by now.
    pub(super) fn add_creature(&mut self, catch: Trapped) -> u32 {
        let record = self.creatures.entry(catch.creature).or_insert(CreatureRecord { count: 0, longest: catch.length });
        (record.count, record.longest) = (record.count + 1, Centimetres(record.longest.0.max(catch.length.0)));
        record.count
    }

    pub(super) fn gain(&mut self, experience: u32) {
        self.experience += experience;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{career, median_of};

    #[test]
    fn the_record_keeps_the_heaviest_fish_and_the_first_place() {
        let mut game = career();
        let species = game.truth().album().species.iter().find(|species| species.tier == Tier::Common).unwrap().clone();
        let (usual, trophy) =
            (median_of(&species), Specimen { weight: species.size.weight.max, ..median_of(&species) });
        let catches = [(usual, "lily_bay"), (trophy, "old_jetty"), (usual, "old_jetty")];
        let entries = catches.map(|(fish, spot)| game.record(fish, SpotId::of(spot)));
        assert_eq!(
            entries.map(|entry| (entry.previous_best, entry.experience)),
            [(None, 30), (Some(usual), 30), (Some(trophy), 10)]
        );
        let record = game.host().log().record(species.id).unwrap();
        assert_eq!((record.count, record.best, record.first_at.as_str()), (3, trophy, "lily_bay"));
        assert_eq!((game.host().log().level(), game.host().log().level_progress()), (1, 0.25));
    }
}
