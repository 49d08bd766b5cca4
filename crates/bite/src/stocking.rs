//! What fish that were put into a water do to its lottery.

use base::Species;

use crate::{BiteFactors, Factor};

/// This many fish of a species are a full stock, and more add nothing to its bites.
pub const FULL_STOCK: u32 = 8;
/// Wherever and whenever a stocked species is out of place, it still bites at this share of its strength.
pub const OUT_OF_PLACE: f32 = 0.25;
/// The abundance of a full stock, whatever its tier: that of a common fish in the wild, and far more in a small pond.
const ABUNDANCE_AT_LARGE: f32 = 0.3;
const ABUNDANCE_IN_A_POND: f32 = 1.6;

/// The grown fish of one species that were put into a water.
#[derive(Clone, Copy, Debug)]
pub struct Stock<'a> {
    pub species: &'a Species,
    pub count: u32,
}

/// What a dug pond's upgrades do to its fish.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PondEffects {
    /// Multiplies every weight.
    pub boldness: f32,
    /// No species' factor for an hour of the night is less.
    pub least_by_night: f32,
}

/// A stock, as one species' bite model sees it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stocked {
    /// Its abundance, against the species' own.
    pub(crate) strength: f32,
    /// Wild fish of its kind live there too.
    pub(crate) among_kin: bool,
    /// It is in a dug pond, where it cannot be choosy about its place.
    pub(crate) penned: bool,
}

impl Stock<'_> {
    /// A legend takes no bait, wherever it is put.
    pub(crate) fn strength(&self, pond: Option<PondEffects>) -> f32 {
        let full = pond.map_or(ABUNDANCE_AT_LARGE, |pond| ABUNDANCE_IN_A_POND * pond.boldness);
        let presence = self.count.min(FULL_STOCK) as f32 / FULL_STOCK as f32;
        if self.species.abundance > 0.0 { full * presence / self.species.abundance } else { 0.0 }
    }
}

impl Stocked {
    /// Adds the stock to a reckoning of the place and the hour. Returns its share of the species' bites.
    pub(crate) fn join(self, factors: &mut BiteFactors) -> f32 {
        if self.penned {
            let gates = [Factor::Water, Factor::Depth, Factor::Width, Factor::Biome, Factor::Distance];
            gates.into_iter().for_each(|gate| factors[gate] = 1.0);
        }
        if !self.among_kin {
            (factors[Factor::Community], factors[Factor::Level]) = (1.0, 1.0);
        }
        let (natural, wild) = (factors.environment(), f32::from(self.among_kin) * factors[Factor::Stock]);
        let (wild, own) = if natural < OUT_OF_PLACE {
            factors.clear_environment();
            (wild * natural, self.strength * OUT_OF_PLACE)
        } else {
            (wild, self.strength)
        };
        factors[Factor::Stock] = wild + own;
        if own > 0.0 { own / (wild + own) } else { 0.0 }
    }
}
