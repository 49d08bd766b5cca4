//! How big the fish that takes is.

use base::{Centimetres, Grams, Rng, Size, Species, Specimen, Tier};
use tackle::{Flow, Setup};

use crate::Site;

/// A kit that matches worse than this catches the small end.
const CRUDE_BELOW: f32 = 0.85;
/// The long wait of a bottom rig is paid for in size: it divides the roll's exponent.
const BOTTOM_DIVISOR: f32 = 1.25;
/// The best fish live nearest to cover: right beside a refuge the exponent is divided by 1 and this much more.
const SHELTER_BONUS: f32 = 0.6;
/// Nobody has fished off a work for years: there the exponent is divided by this.
const WORK_DIVISOR: f32 = 1.3;
/// A fish weighs at least this many times its live bait, or its lure.
pub const LIVE_BAIT_FLOOR: u32 = 6;
const LURE_FLOOR: u32 = 8;
/// A live bait sets a floor only for a species that rates it this well.
const KEEN_ON_LIVE_BAIT: f32 = 0.5;
/// No floor is higher than this share of the range, so that the roll is still a roll.
const HIGHEST_FLOOR: f32 = 0.6;
const LENGTH_VARIATION: f32 = 0.02;
/// With three hooks: the chances of two extra fish and of one, and their weight against the first.
const TRIPLE: f32 = 0.001;
const DOUBLE: f32 = 0.02;
const EXTRA_WEIGHT: (f32, f32) = (0.9, 1.1);

/// `matching` is the kit's M for the species.
pub(crate) fn roll(species: &Species, matching: f32, site: &Site, setup: &Setup, rng: &mut Rng) -> Specimen {
    let Size { weight, median, .. } = species.size;
    let (least, most) = (weight.min.0 as f32, weight.max.0 as f32);
    let natural = (-libm::log2f((median.0 as f32 - least) / (most - least))).clamp(0.5, 8.0);
    let exponent = (natural + 2.0 * (CRUDE_BELOW - matching).max(0.0))
        / site.fed.map_or(1.0, |fed| fed.size_divisor())
        / (1.0 + site.luck)
        / if site.spot.built { WORK_DIVISOR } else { 1.0 }
        / (1.0 + SHELTER_BONUS * site.water.shelter(site.place))
        / if setup.flow == Flow::Bottom { BOTTOM_DIVISOR } else { 1.0 };
    let keen = setup.baits.iter().filter(|bait| species.taste.liking(bait.id) >= KEEN_ON_LIVE_BAIT);
    let floors = keen.filter_map(|bait| Some(LIVE_BAIT_FLOOR * bait.weight?.0));
    let floor = floors.chain(setup.lure.map(|lure| LURE_FLOOR * lure.weight.0)).max().unwrap_or(0) as f32;
    let floor = floor.clamp(least, least + HIGHEST_FLOOR * (most - least));
    // A legend is never a small specimen.
    let floor = if species.tier == Tier::Legend { floor.max(species.size.prime_from().0 as f32) } else { floor };
    specimen(species, floor + (most - floor) * libm::powf(rng.unit(), exponent), rng)
}

fn specimen(species: &Species, grams: f32, rng: &mut Rng) -> Specimen {
    let size = &species.size;
    let weight = Grams(libm::roundf(grams) as u32).clamp(size.weight.min, size.weight.max);
    let varied = length_at(size, weight).0 * rng.between(1.0 - LENGTH_VARIATION, 1.0 + LENGTH_VARIATION);
    let at_an_end = weight == size.weight.min || weight == size.weight.max;
    let length = Centimetres(varied.max(size.length.min.0).min(size.length.max.0));
    Specimen::new(species.id, weight, if at_an_end { length_at(size, weight) } else { length })
}

/// The usual length at `weight`. It follows the cube root, anchored at both ends of the range.
pub fn length_at(size: &Size, weight: Grams) -> Centimetres {
    let [least, own, most] = [size.weight.min, weight, size.weight.max].map(|weight| libm::cbrtf(weight.0 as f32));
    let along = if most > least { (own - least) / (most - least) } else { 0.0 };
    Centimetres(size.length.min.0 * (1.0 - along) + size.length.max.0 * along)
}

/// The fish that came up on the other hooks when `first` was landed. Only a rig of three hooks brings any.
pub fn extra_fish(species: &Species, first: Specimen, setup: &Setup, rng: &mut Rng) -> Vec<Specimen> {
    let count = match rng.unit() {
        _ if setup.hooks.len() < 3 => 0,
        luck if luck < TRIPLE => 2,
        luck => usize::from(luck < TRIPLE + DOUBLE),
    };
    let mut copy = || {
        let grams = first.weight.0 as f32 * rng.between(EXTRA_WEIGHT.0, EXTRA_WEIGHT.1);
        specimen(species, grams, rng)
    };
    (0..count).map(|_| copy()).collect()
}
