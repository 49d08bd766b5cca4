//! The loops over whole rows in which a frame spends most of its time.

use bytemuck::cast;
use wide::{i16x8, u8x16, u16x8, u32x4};

use crate::Colour;

const ALPHA: u32 = u32::from_ne_bytes([0, 0, 0, 255]);

/// A share in 256ths, repeated for both halves of a pixel.
pub type Weight = [u16; 2];

/// Four pixels, with two channels to a lane.
type Four = u16x8;

/// Replaces `pixels` four at a time, each four with its `partners`. A last few are made up to four.
#[inline]
fn by_fours<T: Copy + Default>(pixels: &mut [Colour], partners: &[T], change: impl Fn(Four, [T; 4]) -> Four) {
    let ((fours, rest), (partners, others)) = (pixels.as_chunks_mut::<4>(), partners.as_chunks::<4>());
    fours.iter_mut().zip(partners).for_each(|(four, &partners)| *four = cast(change(cast(*four), partners)));
    if !rest.is_empty() {
        let changed: [Colour; 4] = cast(change(cast(made_up::<_, 4>(rest)), made_up(others)));
        rest.iter_mut().zip(changed).for_each(|(pixel, changed)| *pixel = changed);
    }
}

#[inline]
fn made_up<T: Copy + Default, const N: usize>(few: &[T]) -> [T; N] {
    std::array::from_fn(|at| few.get(at).copied().unwrap_or_default())
}

/// The channels of the lanes' low bytes, and those of their high bytes.
#[inline]
fn split(four: Four) -> [Four; 2] {
    [four & Four::splat(0xff), four >> 8]
}

/// [`Colour::mix_256`], in arithmetic that never leaves sixteen bits.
#[inline]
fn mix([from_low, from_high]: [Four; 2], [to_low, to_high]: [Four; 2], weights: Four) -> Four {
    let rest = Four::splat(256) - weights;
    (from_low * rest + to_low * weights) >> 8 | (from_high * rest + to_high * weights) & Four::splat(0xff00)
}

#[inline]
fn are_opaque(four: [Colour; 4]) -> bool {
    let ([left, right], opaque): ([u64; 2], u64) = (cast(four), cast([ALPHA; 2]));
    left & right & opaque == opaque
}

/// Paints `others`, which are as many, over `pixels`.
pub(crate) fn overlay(pixels: &mut [Colour], others: &[Colour]) {
    let singly = |pixels: &mut [Colour], others: &[Colour]| {
        pixels.iter_mut().zip(others).for_each(|(below, colour)| *below = colour.over(*below));
    };
    let ((fours, rest), (others, last)) = (pixels.as_chunks_mut::<4>(), others.as_chunks::<4>());
    for (four, others) in fours.iter_mut().zip(others) {
        if are_opaque(*others) { *four = *others } else { singly(four, others) }
    }
    singly(rest, last);
}

/// Moves each of `pixels` toward `colour` by its weight.
pub fn tint_by(pixels: &mut [Colour], colour: Colour, weights: &[Weight]) {
    let (to, weights) = (split(cast([colour; 4])), &weights[..pixels.len()]);
    by_fours(pixels, weights, |four, weights| mix(split(four), to, cast(weights)));
}

/// Paints `colour` over all of `pixels`.
pub(crate) fn wash(pixels: &mut [Colour], colour: Colour) {
    let (to, weights) = (split(cast([colour.with_alpha(255); 4])), Four::splat(colour.alpha().into()));
    let singly = |pixels: &mut [Colour]| pixels.iter_mut().for_each(|below| *below = colour.over(*below));
    let (fours, rest) = pixels.as_chunks_mut::<4>();
    for four in fours {
        if are_opaque(*four) { *four = cast(mix(split(cast(*four)), to, weights)) } else { singly(four) }
    }
    singly(rest);
}

/// What a light does to one channel: multiplies it by so many eighths, adds to it, and stops at a ceiling.
#[derive(Clone, Copy, Debug)]
pub struct Gain {
    pub eighths: u16,
    pub lift: u16,
    pub ceiling: u16,
}

/// Moves each of `pixels`, by its weight, toward what `gains` make of its red, green and blue.
pub fn brighten(pixels: &mut [Colour], [red, green, blue]: [Gain; 3], weights: &[Weight]) {
    let alpha = Gain { eighths: 8, lift: 0, ceiling: 255 };
    let lanes = [[red, blue], [green, alpha]].map(|pair| {
        let lane = |figure: fn(Gain) -> u16| cast::<_, Four>([pair.map(figure); 4]);
        (lane(|gain| gain.eighths), lane(|gain| gain.lift), lane(|gain| gain.ceiling))
    });
    let gained = |channels: Four, (eighths, lift, ceiling): (Four, Four, Four)| {
        let lifted: Four = ((channels * eighths) >> 3) + lift;
        lifted - lifted.saturating_sub(ceiling)
    };
    let weights = &weights[..pixels.len()];
    by_fours(pixels, weights, |four, weights| {
        let [low, high] = split(four);
        mix([low, high], [gained(low, lanes[0]), gained(high, lanes[1])], cast(weights))
    });
}

/// Weights of `share` 256ths of `bytes`, each rounded down to one of eight steps.
pub fn stepped_weights(weights: &mut [Weight], bytes: &[u8], share: u16) {
    weights.iter_mut().zip(bytes).for_each(|(weight, &byte)| *weight = [(u16::from(byte & 0xe0) * share) >> 8; 2]);
}

/// Adds `share` 256ths of each of `others`, up to the most that a byte holds.
pub fn add_bytes(bytes: &mut [u8], others: &[u8], share: u16) {
    for (byte, &other) in bytes.iter_mut().zip(others) {
        *byte = byte.saturating_add(((u16::from(other) * share) >> 8) as u8);
    }
}

/// Sums two rows of as many bytes about their middle value, each times its gain in 1024ths, into levels from 0 to 15.
pub fn sixteen_levels(levels: &mut [u8], rows: [&[u8]; 2], gains: [i16; 2]) {
    let sums = |[first, second]: [[u8; 16]; 2]| {
        // The even bytes, and then the odd.
        let [first, second] = [split(cast(first)), split(cast(second))];
        let level = |half: usize| {
            let about = |bytes: Four, gain: i16| (cast::<_, i16x8>(bytes) - i16x8::splat(128)) * i16x8::splat(gain);
            let sum: i16x8 = (about(first[half], gains[0]) + about(second[half], gains[1])) >> 10;
            (sum + i16x8::splat(8)).max(i16x8::ZERO).min(i16x8::splat(15))
        };
        cast::<i16x8, u8x16>(level(0) | level(1) << 8).to_array()
    };
    let ((sixteens, rest), [first, second]) = (levels.as_chunks_mut::<16>(), rows.map(<[u8]>::as_chunks::<16>));
    sixteens
        .iter_mut()
        .zip(first.0)
        .zip(second.0)
        .for_each(|((levels, &first), &second)| *levels = sums([first, second]));
    rest.copy_from_slice(&sums([made_up(first.1), made_up(second.1)])[..rest.len()]);
}

/// What one slope of a ripple reflects.
#[derive(Clone, Copy, Debug)]
pub struct Facet<'a> {
    /// At least two pixels. Its first and last pairs go on for ever.
    pub row: &'a [Colour],
    pub aside: i32,
    /// In 256ths.
    pub share: u16,
}

/// Lays reflections over `pixels`, whose number is a multiple of four. Each pair of them has a level, which chooses its
/// facet. A pixel takes as much of the facet's share as it has alpha, and is left opaque.
pub fn reflect(pixels: &mut [Colour], levels: &[u8], facets: &[Facet; 16]) {
    let shares = facets.map(|facet| [facet.share; 4]);
    let pair = |level: u8, x: usize| {
        let Facet { row, aside, .. } = facets[usize::from(level & 15)];
        let at = ((x as isize + aside as isize).max(0) as usize).min(row.len().saturating_sub(2));
        ([row[at], row[at + 1]], shares[usize::from(level & 15)])
    };
    let fours = pixels.as_chunks_mut::<4>().0.iter_mut().zip(levels.as_chunks::<2>().0);
    for (index, (four, levels)) in fours.enumerate() {
        let (left, right) = (pair(levels[0], 4 * index), pair(levels[1], 4 * index + 2));
        let alphas: u32x4 = cast::<_, u32x4>(*four) >> ALPHA.trailing_zeros();
        let weights = (cast::<_, Four>([left.1, right.1]) * cast::<u32x4, Four>(alphas | alphas << 16)) >> 8;
        *four = cast(mix(split(cast(*four)), split(cast([left.0, right.0])), weights) | cast::<_, Four>([ALPHA; 4]));
    }
}

/// Colours pixels from a palette of sixteen rows: `rows` gives each texel its row's start, and `shades` the column in 16ths.
pub fn look_up(pixels: &mut [Colour], texels: &[u8], shades: &[u8], rows: &[u8; 256], palette: &[Colour; 256]) {
    for ((pixel, &shade), &texel) in pixels.iter_mut().zip(shades).zip(texels) {
        *pixel = palette[usize::from(rows[usize::from(texel)] | shade >> 4)];
    }
}

/// Colours each of `pixels` by its ink.
pub fn ink(pixels: &mut [Colour], inks: &[u8], palette: &[Colour; 256]) {
    let ((inks, last), (eights, rest)) = (inks[..pixels.len()].as_chunks::<8>(), pixels.as_chunks_mut::<8>());
    let each = |pixels: &mut [Colour], inks: &[u8]| {
        pixels.iter_mut().zip(inks).for_each(|(pixel, &ink)| *pixel = palette[usize::from(ink)]);
    };
    eights.iter_mut().zip(inks).for_each(|(eight, inks)| each(eight, inks));
    each(rest, last);
}

/// Colours pixels from every `step`th of `texels`, from `first` on. Both are in 4096ths of a texel.
pub fn resample(pixels: &mut [Colour], texels: &[u8], first: usize, step: usize, palette: &[Colour; 256]) {
    let texel = |x: usize| palette[usize::from(texels[(first + x * step) >> 12])];
    let (fours, rest) = pixels.as_chunks_mut::<4>();
    fours
        .iter_mut()
        .zip((0..).step_by(4))
        .for_each(|(four, x)| *four = [texel(x), texel(x + 1), texel(x + 2), texel(x + 3)]);
    rest.iter_mut().zip(4 * fours.len()..).for_each(|(pixel, x)| *pixel = texel(x));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hex;

    #[test]
    fn a_row_blends_exactly_as_its_pixels_would() {
        let (from, to) = (hex(0x10ff80), hex(0xf00081));
        let weights: Vec<_> = (0..=256).map(|weight| [weight; 2]).collect();
        let mut row = [from; 257];
        tint_by(&mut row, to, &weights);
        assert_eq!(row, std::array::from_fn(|weight| from.mix_256(to, weight as u32)));
    }

    #[test]
    fn a_wash_is_the_same_over_paint_glass_and_nothing() {
        let under: [_; 15] = std::array::from_fn(|at| hex(0x3060c0).with_alpha([255, 255, 90, 0][at / 3 % 4]));
        let (mut row, colour) = (under, hex(0xf08010).with_alpha(100));
        wash(&mut row, colour);
        assert_eq!(row, under.map(|below| colour.over(below)));
    }

    #[test]
    fn each_channel_has_its_own_gain_and_ceiling() {
        let gain = |eighths, lift, ceiling| Gain { eighths, lift, ceiling };
        let mut row = [Colour::rgb(40, 200, 80); 2];
        brighten(&mut row, [gain(24, 5, 255), gain(12, 0, 236), gain(4, 0, 255)], &[[256; 2], [0; 2]]);
        assert_eq!(row, [Colour::rgb(125, 236, 40), Colour::rgb(40, 200, 80)]);
    }

    #[test]
    fn a_pair_reflects_its_own_facet_as_far_as_it_is_glossy() {
        let source: [_; 12] = std::array::from_fn(|at| Colour::rgb(20 * at as u8, 0, 0));
        let mut facets = [Facet { row: &source, aside: -3, share: 256 }; 16];
        facets[3] = Facet { row: &source, aside: 5, share: 128 };
        let mut row = [255, 0, 255, 255, 255, 255, 255, 255].map(|gloss| Colour::BLACK.with_alpha(gloss));
        reflect(&mut row, &[0, 3, 0, 3], &facets);
        assert_eq!(row, [0, 0, 69, 79, 19, 39, 99, 109].map(|red| Colour::rgb(red, 0, 0)));
    }

    #[test]
    fn levels_follow_the_sum_to_the_last_byte() {
        let [first, second]: [[u8; 37]; 2] = [7, 41].map(|step| std::array::from_fn(|at| (at * step) as u8));
        let mut levels = [0; 37];
        sixteen_levels(&mut levels, [&first, &second], [60, -45]);
        let sum = |at: usize| (i32::from(first[at]) - 128) * 60 - (i32::from(second[at]) - 128) * 45;
        assert_eq!(levels, std::array::from_fn(|at| ((sum(at) >> 10) + 8).clamp(0, 15) as u8));
    }
}
