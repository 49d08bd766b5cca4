//! The loops over whole rows in which a frame spends most of its time, shaped so that the compiler can turn them into
//! vector code on any processor. None is inlined, because the crates that call them are built for size.

use crate::Colour;
use bytemuck::{cast_slice, cast_slice_mut};

const ALPHA: u32 = u32::from_ne_bytes([0, 0, 0, 255]);

/// A share in 256ths, repeated for both halves of a pixel.
pub type Weight = [u16; 2];

/// Moves each of `pixels` toward its partner in `others` by its weight.
#[inline(never)]
pub fn mix_rows(pixels: &mut [Colour], others: &[Colour], weights: &[Weight]) {
    let (halves, others): (&mut [u16], &[u16]) = (cast_slice_mut(pixels), cast_slice(others));
    for ((half, &other), &weight) in halves.iter_mut().zip(others).zip(weights.as_flattened()) {
        *half = mix_half(*half, other, weight);
    }
}

/// Moves all of `pixels` toward `colour` by a `share` from 0 to 1.
pub fn tint_row(pixels: &mut [Colour], colour: Colour, share: f32) {
    tint_256(pixels, colour, (share.clamp(0.0, 1.0) * 256.0) as u16);
}

#[inline(never)]
pub(crate) fn tint_256(pixels: &mut [Colour], colour: Colour, share: u16) {
    const CHUNK: usize = 64;
    let (others, weights) = ([colour; CHUNK], [[share; 2]; CHUNK]);
    pixels.chunks_mut(CHUNK).for_each(|chunk| mix_rows(chunk, &others, &weights));
}

pub(crate) fn is_opaque(pixels: &[Colour]) -> bool {
    cast_slice::<_, u32>(pixels).iter().fold(ALPHA, |all, pixel| all & pixel) == ALPHA
}

/// Scales the first half of each weight by its pixel's alpha, and makes the pixel opaque.
#[inline(never)]
pub fn take_alpha(pixels: &mut [Colour], weights: &mut [Weight]) {
    for (pixel, weight) in cast_slice_mut::<_, u32>(pixels).iter_mut().zip(weights) {
        let alpha = ((*pixel & ALPHA) >> ALPHA.trailing_zeros()) as u16;
        *weight = [weight[0].wrapping_mul(alpha) >> 8; 2];
        *pixel |= ALPHA;
    }
}

/// Weights of `share` 256ths of `bytes`, each rounded down to one of eight steps.
#[inline(never)]
pub fn stepped_weights(weights: &mut [Weight], bytes: &[u8], share: u16) {
    weights.iter_mut().zip(bytes).for_each(|(weight, &byte)| *weight = [(u16::from(byte & 0xe0) * share) >> 8; 2]);
}

/// Adds `share` 256ths of each of `others`, up to the most that a byte holds.
#[inline(never)]
pub fn add_bytes(bytes: &mut [u8], others: &[u8], share: u16) {
    for (byte, &other) in bytes.iter_mut().zip(others) {
        *byte = byte.saturating_add(((u16::from(other) * share) >> 8) as u8);
    }
}

/// Sums two rows of bytes about their middle value, each times its gain in 1024ths, into levels from 0 to 15.
#[inline(never)]
pub fn sixteen_levels(levels: &mut [u8], rows: [&[u8]; 2], gains: [i16; 2]) {
    for ((level, &first), &second) in levels.iter_mut().zip(rows[0]).zip(rows[1]) {
        let sum = (i16::from(first) - 128) * gains[0] + (i16::from(second) - 128) * gains[1];
        *level = ((sum >> 10) + 8).clamp(0, 15) as u8;
    }
}

/// Each pixel's level chooses where in `source` its row begins, and the first half of its weight.
#[inline(never)]
pub fn gather(
    pixels: &mut [Colour],
    weights: &mut [Weight],
    levels: &[u8],
    source: &[Colour],
    choices: &[(u32, u16); 16],
) {
    for (x, ((pixel, weight), &level)) in pixels.iter_mut().zip(weights).zip(levels).enumerate() {
        let (start, share) = choices[usize::from(level & 15)];
        (*pixel, weight[0]) = (source[start as usize + x], share);
    }
}

/// Colours pixels from a palette of sixteen rows: `rows` gives each texel its row's start, and `shades` the column in 16ths.
#[inline(never)]
pub fn look_up(pixels: &mut [Colour], texels: &[u8], shades: &[u8], rows: &[u8; 256], palette: &[Colour; 256]) {
    for ((pixel, &shade), &texel) in pixels.iter_mut().zip(shades).zip(texels) {
        *pixel = palette[usize::from(rows[usize::from(texel)] | shade >> 4)];
    }
}

/// Colours pixels from every `step`th of `texels`, from `first` on. Both are in 4096ths of a texel.
#[inline(never)]
pub fn resample(pixels: &mut [Colour], texels: &[u8], first: usize, step: usize, palette: &[Colour; 256]) {
    let texel = |x: usize| palette[usize::from(texels[(first + x * step) >> 12])];
    let (fours, rest) = pixels.as_chunks_mut::<4>();
    fours
        .iter_mut()
        .zip((0..).step_by(4))
        .for_each(|(four, x)| *four = [texel(x), texel(x + 1), texel(x + 2), texel(x + 3)]);
    rest.iter_mut().zip(4 * fours.len()..).for_each(|(pixel, x)| *pixel = texel(x));
}

/// Two channels at once, in arithmetic that never leaves sixteen bits.
#[inline]
fn mix_half(from: u16, to: u16, weight: u16) -> u16 {
    let channel = |from: u16, to: u16| (from << 8).wrapping_add(to.wrapping_sub(from).wrapping_mul(weight));
    channel(from & 0xff, to & 0xff) >> 8 | channel(from >> 8, to >> 8) & 0xff00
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
        mix_rows(&mut row, &[to; 257], &weights);
        assert_eq!(row, std::array::from_fn(|weight| from.mix_256(to, weight as u32)));
    }
}
