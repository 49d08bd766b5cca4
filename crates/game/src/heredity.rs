//! Where a fish's sex and colour come from, and the jars of fry that the player carries.

use base::{Fry, Genes, Grams, Morph, Sex, Shade, Species, Specimen, Stream, Tier};
use serde::{Deserialize, Serialize};

use crate::Game;

const WILD_SHADES: [f32; Shade::ALL.len()] = [1.0, 4.0, 10.0, 4.0, 1.0];
const WILD_MORPH_CHANCE: f32 = 1.0 / 150.0;
/// One fish of a brood grows up to this share of its species' range above or below the brood's stature.
const SIBLING_SPREAD: f32 = 0.06;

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

impl Game {
    /// The jars that the player carries, a brood in each.
    pub fn fry(&self) -> &[Fry] {
        &self.state.heredity.jars
    }

    pub(crate) fn give_fry(&mut self, fry: Fry) {
        self.state.heredity.jars.push(fry);
    }

    #[allow(dead_code)]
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
        let stature = (fry.stature + stream.between(-SIBLING_SPREAD, SIBLING_SPREAD)).clamp(0.0, 1.0);
        let weight = Grams(size.weight.min.0 + ((size.weight.max.0 - size.weight.min.0) as f32 * stature) as u32);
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
}
