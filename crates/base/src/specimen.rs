//! One fish, and how its size is graded.

use serde::{Deserialize, Serialize};

use crate::{Centimetres, Genes, Grams, Sex, Shade, Size, SpeciesId, closed_set, hash};

/// A trophy weighs in the top tenth of its species' range.
const TROPHY_PERCENT_OF_RANGE: u64 = 90;
const PRIME_PERCENT_OF_MAXIMUM: u64 = 70;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Specimen {
    pub species: SpeciesId,
    pub weight: Grams,
    pub length: Centimetres,
    pub genes: Genes,
    /// It was once hooked in the body. The mark stays for good: it earns no premium, and counts toward nothing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub foul: bool,
}

impl Specimen {
    /// A wild fish in its species' usual colours. Its sex follows from its weight, so that no stream is drawn on.
    pub fn new(species: SpeciesId, weight: Grams, length: Centimetres) -> Self {
        let sex = Sex::ALL[(hash(weight.0.to_le_bytes()) % 2) as usize];
        Self {
            species,
            weight,
            length,
            genes: Genes { sex, shade: Shade::Plain, morph: None, bred: false },
            foul: false,
        }
    }

    /// The grade that it is credited with, which for a foul-hooked fish is the lowest whatever it weighs.
    pub fn grade(&self, size: &Size) -> Grade {
        if self.foul { Grade::Ordinary } else { size.grade(self.weight) }
    }
}

closed_set! {
    pub enum Grade { Ordinary = "ordinary", Prime = "prime", Trophy = "trophy" }
}

impl Size {
    /// The weight that is `stature` of the way up the range.
    pub fn weight_at(&self, stature: f32) -> Grams {
        Grams(self.weight.min.0 + ((self.weight.max.0 - self.weight.min.0) as f32 * stature.clamp(0.0, 1.0)) as u32)
    }

    /// How far up the range a weight is, from 0 to 1.
    pub fn stature(&self, weight: Grams) -> f32 {
        let range = (self.weight.max.0 - self.weight.min.0).max(1);
        (weight.0.saturating_sub(self.weight.min.0) as f32 / range as f32).min(1.0)
    }

    pub fn prime_from(&self) -> Grams {
        Grams((u64::from(self.weight.max.0) * PRIME_PERCENT_OF_MAXIMUM).div_ceil(100) as u32)
    }

    pub fn trophy_from(&self) -> Grams {
        let range = u64::from(self.weight.max.0 - self.weight.min.0);
        Grams(self.weight.min.0 + (range * TROPHY_PERCENT_OF_RANGE).div_ceil(100) as u32)
    }

    pub fn grade(&self, weight: Grams) -> Grade {
        if weight >= self.trophy_from() {
            Grade::Trophy
        } else if weight >= self.prime_from() {
            Grade::Prime
        } else {
            Grade::Ordinary
        }
    }

    /// The weights that earn the album's three stars: the median, prime and trophy.
    pub fn star_weights(&self) -> [Grams; 3] {
        [self.median, self.prime_from(), self.trophy_from()]
    }

    pub fn stars(&self, weight: Grams) -> usize {
        self.star_weights().iter().filter(|&&needed| weight >= needed).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Span;

    #[test]
    fn grades_and_stars_begin_at_their_thresholds() {
        let size = Size {
            weight: Span::new(Grams(100), Grams(1101)),
            median: Grams(300),
            length: Span::new(Centimetres(15.0), Centimetres(40.0)),
        };
        let graded = [299, 770, 771, 1000, 1001].map(|grams| (size.grade(Grams(grams)), size.stars(Grams(grams))));
        let expected =
            [(Grade::Ordinary, 0), (Grade::Ordinary, 1), (Grade::Prime, 2), (Grade::Prime, 2), (Grade::Trophy, 3)];
        assert_eq!(graded, expected);
    }
}
