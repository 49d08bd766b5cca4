//! What fry inherit from their parents, and what they grow into.

use base::{Fry, Genes, Morph, Rng, Sex, Shade, Size, Species, SpeciesId, Specimen};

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

/// The heaviest female and the heaviest male of a species among `fish`.
pub(super) fn heaviest_pair(fish: impl Iterator<Item = Specimen> + Clone, species: SpeciesId) -> Option<[Specimen; 2]> {
    let kin = |sex| fish.clone().filter(move |fish| (fish.species, fish.genes.sex) == (species, sex));
    let heaviest = |sex| kin(sex).max_by_key(|fish| fish.weight);
    Some([heaviest(Sex::Female)?, heaviest(Sex::Male)?])
}

/// The young of a mother and a father.
pub(super) fn brood_of(species: &Species, parents: [Specimen; 2], luck: &mut Rng) -> Fry {
    let [mother, father] = parents.map(|fish| species.size.stature(fish.weight));
    Fry {
        species: species.id,
        count: (CLUTCH.0 + (CLUTCH.1 - CLUTCH.0) * mother) as u32,
        stature: (mother.midpoint(father) + luck.between(-STATURE_DRIFT, STATURE_DRIFT)).clamp(0.0, 1.0),
        shade: inherited_shade(parents, luck),
        morph: inherited_morph(parents, luck),
    }
}

fn inherited_shade(parents: [Specimen; 2], luck: &mut Rng) -> Shade {
    let [one, other] = parents.map(|fish| fish.genes.shade.index() as u32);
    let between = luck.whole(one.min(other), one.max(other)) as usize;
    let drift = if luck.chance(SHADE_DRIFT_CHANCE) { *luck.pick(&[-1, 1]) } else { 0 };
    Shade::ALL[between.saturating_add_signed(drift).min(Shade::ALL.len() - 1)]
}

pub(super) fn inherited_morph(parents: [Specimen; 2], luck: &mut Rng) -> Option<Morph> {
    let shown: Vec<_> = parents.iter().filter_map(|fish| fish.genes.morph).collect();
    luck.chance(MORPH_CHANCES[shown.len()]).then(|| *luck.pick(if shown.is_empty() { &Morph::ALL } else { &shown }))
}

/// One of a brood of `species`, grown up.
pub fn raise(size: &Size, fry: &Fry, rng: &mut Rng) -> Specimen {
    let weight = size.weight_at(fry.stature + rng.between(-SIBLING_SPREAD, SIBLING_SPREAD));
    let genes = Genes { sex: *rng.pick(&Sex::ALL), shade: fry.shade, morph: fry.morph, bred: true };
    Specimen { genes, ..Specimen::new(fry.species, weight, bite::length_at(size, weight)) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{career, median_of};

    #[test]
    fn fry_take_after_their_parents_in_size_shade_and_morph() {
        let game = career();
        let (species, mut luck) = (&game.truth().album().species[0], Rng::new(1, "test"));
        let mut offspring = |stature, shade, morph| -> Vec<_> {
            let fish = Specimen { weight: species.size.weight_at(stature), ..median_of(species) };
            let parent = Specimen { genes: Genes { shade, morph, ..fish.genes }, ..fish };
            (0..1000).map(|_| raise(&species.size, &brood_of(species, [parent; 2], &mut luck), &mut luck)).collect()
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
