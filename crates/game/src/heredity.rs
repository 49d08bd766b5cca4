//! Where a fish's sex and colour come from, and the jars of fry that the player carries.

use base::{Fry, Genes, Morph, Sex, Shade, Species, SpeciesId, Specimen, Stream, Tier};
use serde::{Deserialize, Serialize};

use crate::Game;

const WILD_SHADES: [f32; Shade::ALL.len()] = [1.0, 4.0, 10.0, 4.0, 1.0];
const WILD_MORPH_CHANCE: f32 = 1.0 / 150.0;
/// One fish of a brood grows up to this share of its species' range above or below the brood's stature.
const SIBLING_SPREAD: f32 = 0.06;
/// The fry of the lightest mother and of the heaviest.
const CLUTCH: (f32, f32) = (6.0, 14.0);
/// How far a brood's stature may stray from the mean of its parents'.
const STATURE_DRIFT: f32 = 0.04;
/// The chance that a brood is a step darker or paler than its parents would make it.
const SHADE_DRIFT_CHANCE: f32 = 0.25;
/// The chance that a brood is of a morph, by how many of its parents are.
pub const MORPH_CHANCES: [f32; 3] = [0.1, 0.5, 0.9];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Heredity {
    jars: Vec<Fry>,
    /// Apart from the bite's own, so that a fish's colour never decides which fish comes next.
    wild: Stream,
}

impl Heredity {
    pub(crate) fn new(seed: u64) -> Self {
        Self { jars: Vec::new(), wild: Stream::new(seed, "wild genes") }
    }
}

fn wild_genes(species: &Species, stream: &mut Stream) -> Genes {
    let sex = *stream.pick(&Sex::ALL);
    let shade = stream.weighted(WILD_SHADES.into_iter()).map_or(Shade::Plain, |index| Shade::ALL[index]);
    let rare = species.tier != Tier::Legend && stream.chance(WILD_MORPH_CHANCE);
    Genes { sex, shade, morph: rare.then(|| *stream.pick(&Morph::ALL)), bred: false }
}

/// The heaviest female and the heaviest male of a species among `fish`.
pub(crate) fn heaviest_pair(fish: impl Iterator<Item = Specimen> + Clone, species: SpeciesId) -> Option<[Specimen; 2]> {
    let kin = |sex| fish.clone().filter(move |fish| (fish.species, fish.genes.sex) == (species, sex));
    let heaviest = |sex| kin(sex).max_by_key(|fish| fish.weight);
    Some([heaviest(Sex::Female)?, heaviest(Sex::Male)?])
}

/// The young of a mother and a father.
pub(crate) fn brood_of(species: &Species, parents: [Specimen; 2], luck: &mut Stream) -> Fry {
    let [mother, father] = parents.map(|fish| species.size.stature(fish.weight));
    Fry {
        species: species.id,
        count: (CLUTCH.0 + (CLUTCH.1 - CLUTCH.0) * mother) as u32,
        stature: (mother.midpoint(father) + luck.between(-STATURE_DRIFT, STATURE_DRIFT)).clamp(0.0, 1.0),
        shade: inherited_shade(parents, luck),
        morph: inherited_morph(parents, luck),
    }
}

fn inherited_shade(parents: [Specimen; 2], luck: &mut Stream) -> Shade {
    let [one, other] = parents.map(|fish| fish.genes.shade.index() as u32);
    let between = luck.whole(one.min(other), one.max(other)) as usize;
    let drift = if luck.chance(SHADE_DRIFT_CHANCE) { *luck.pick(&[-1, 1]) } else { 0 };
    Shade::ALL[between.saturating_add_signed(drift).min(Shade::ALL.len() - 1)]
}

pub(crate) fn inherited_morph(parents: [Specimen; 2], luck: &mut Stream) -> Option<Morph> {
    let shown: Vec<_> = parents.iter().filter_map(|fish| fish.genes.morph).collect();
    luck.chance(MORPH_CHANCES[shown.len()]).then(|| *luck.pick(if shown.is_empty() { &Morph::ALL } else { &shown }))
}

impl Game {
    /// The jars that the player carries, a brood in each.
    pub fn fry(&self) -> &[Fry] {
        &self.state.heredity.jars
    }

    pub(crate) fn give_fry(&mut self, fry: Fry) {
        self.state.heredity.jars.push(fry);
    }

    pub(crate) fn take_fry(&mut self, jar: usize) -> Option<Fry> {
        (jar < self.fry().len()).then(|| self.state.heredity.jars.remove(jar))
    }

    /// `fish` with a sex and a colour as they come in the wild. A fish that was bred keeps its own.
    pub(crate) fn born_wild(&mut self, fish: Specimen) -> Specimen {
        let Some(species) = self.roster.find(fish.species).filter(|_| !fish.genes.bred) else { return fish };
        Specimen { genes: wild_genes(species, &mut self.state.heredity.wild), ..fish }
    }

    /// One of a brood, grown up. `None` if its species left with a pack.
    pub fn raise(&self, fry: &Fry, stream: &mut Stream) -> Option<Specimen> {
        let size = &self.species(fry.species)?.size;
        let weight = size.weight_at(fry.stature + stream.between(-SIBLING_SPREAD, SIBLING_SPREAD));
        let genes = Genes { sex: *stream.pick(&Sex::ALL), shade: fry.shade, morph: fry.morph, bred: true };
        Some(Specimen { species: fry.species, weight, length: bite::length_at(size, weight), genes })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{career, median_of};

    #[test]
    fn wild_fish_come_in_both_sexes_and_now_and_then_in_a_morph() {
        let mut game = career();
        let usual = median_of(&game.album().species[0]);
        let genes: Vec<_> = (0..15_000).map(|_| game.born_wild(usual).genes).collect();
        let count = |is: &dyn Fn(&Genes) -> bool| genes.iter().filter(|genes| is(genes)).count();
        assert!((7_200..7_800).contains(&count(&|genes| genes.sex == Sex::Female)));
        assert!((70..130).contains(&count(&|genes| genes.morph.is_some())));
        assert!(Shade::ALL.into_iter().all(|shade| count(&|genes| genes.shade == shade) > 500));
    }

    #[test]
    fn fry_take_after_their_parents_in_size_shade_and_morph() {
        let game = career();
        let (species, mut luck) = (&game.album().species[0], Stream::new(1, "test"));
        let mut offspring = |stature, shade, morph| -> Vec<_> {
            let fish = Specimen { weight: species.size.weight_at(stature), ..median_of(species) };
            let parent = Specimen { genes: Genes { shade, morph, ..fish.genes }, ..fish };
            (0..1000).filter_map(|_| game.raise(&brood_of(species, [parent; 2], &mut luck), &mut luck)).collect()
        };
        let small = offspring(0.2, Shade::Darkest, None);
        let large = offspring(0.8, Shade::Palest, Some(Morph::Albino));
        assert!(
            small.iter().all(|fish| fish.weight <= species.size.weight_at(0.31) && fish.genes.shade <= Shade::Dark)
        );
        assert!(
            large.iter().all(|fish| fish.weight >= species.size.weight_at(0.69) && fish.genes.shade >= Shade::Pale)
        );
        assert!((70..130).contains(&small.iter().filter(|fish| fish.genes.morph.is_some()).count()));
        assert!((870..930).contains(&large.iter().filter(|fish| fish.genes.morph == Some(Morph::Albino)).count()));
    }
}
