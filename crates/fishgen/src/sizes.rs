//! Weights and lengths.

use base::{Centimetres, Grams, Rng, Size, Span};

/// No fish is lighter than this fry.
const LIGHTEST: Grams = Grams(20);
/// How many times its lightest a species' heaviest weighs.
const RANGE: (f32, f32) = (5.0, 10.0);
/// The exponent of the weight roll. It makes 3 to 6 catches in a hundred trophies.
const SKEW: (f32, f32) = (1.8, 3.4);
/// How far chance may move a fish from its body's rank in bulk.
const BULK_JITTER: f32 = 0.2;

/// Top weights for fish of these bulks, spaced evenly by ratio so that every album fills `range` from end to end.
pub(crate) fn spread(bulks: &[f32], range: Span<Grams>, rng: &mut Rng) -> Vec<Grams> {
    let bulks: Vec<f32> = bulks.iter().map(|bulk| bulk + rng.between(-BULK_JITTER, BULK_JITTER)).collect();
    let weigh = |bulk: &f32| {
        let lighter = bulks.iter().filter(|other| *other < bulk).count();
        let along = if bulks.len() > 1 { lighter as f32 / (bulks.len() - 1) as f32 } else { 0.5 };
        by_ratio(along, range)
    };
    bulks.iter().map(weigh).collect()
}

/// A top weight for a fish that has no others to be ranked among, within the lower `share` of `range`.
pub(crate) fn by_bulk(bulk: f32, range: Span<Grams>, share: f32, rng: &mut Rng) -> Grams {
    let rank = (bulk + rng.between(0.0, 2.0 * BULK_JITTER)) / (1.0 + 2.0 * BULK_JITTER);
    by_ratio(share * rank, range)
}

/// The weight that is `along` of the way up `range`.
fn by_ratio(along: f32, range: Span<Grams>) -> Grams {
    let (least, most) = (range.min.0 as f32, range.max.0 as f32);
    two_figures(least * libm::powf(most / least, along)).clamp(range.min, range.max)
}

/// `girth` is the condition factor: 100 x grams / centimetres cubed.
pub(crate) fn size(heaviest: Grams, girth: f32, rng: &mut Rng) -> Size {
    let lightest = two_figures(heaviest.0 as f32 / rng.between(RANGE.0, RANGE.1)).max(LIGHTEST);
    let to_median = (heaviest.0 - lightest.0) as f32 * libm::exp2f(-rng.between(SKEW.0, SKEW.1));
    let length = |weight: Grams| Centimetres(libm::roundf(10.0 * libm::cbrtf(100.0 * weight.0 as f32 / girth)) / 10.0);
    Size {
        weight: Span::new(lightest, heaviest),
        median: two_figures(lightest.0 as f32 + to_median),
        length: Span::new(length(lightest), length(heaviest)),
    }
}

pub(crate) fn two_figures(grams: f32) -> Grams {
    let step = 10_u32.pow((grams as u32).max(10).ilog10() - 1);
    Grams(libm::roundf(grams / step as f32) as u32 * step)
}
