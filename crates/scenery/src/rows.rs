//! Blends of whole rows, shaped so that the compiler turns them into vector code on any processor.

use bytemuck::{cast_slice, cast_slice_mut};
use canvas::Colour;

/// A share in 256ths, repeated for both halves of a pixel.
pub(crate) type Weight = [u16; 2];

/// Moves each of `pixels` toward its partner in `others` by its weight.
pub(crate) fn mix_rows(pixels: &mut [Colour], others: &[Colour], weights: &[Weight]) {
    let (halves, others): (&mut [u16], &[u16]) = (cast_slice_mut(pixels), cast_slice(others));
    for ((half, &other), &weight) in halves.iter_mut().zip(others).zip(weights.as_flattened()) {
        *half = mix_half(*half, other, weight);
    }
}

/// Moves all of `pixels` toward `colour` by a `share` from 0 to 1.
pub(crate) fn tint_row(pixels: &mut [Colour], colour: Colour, share: f32) {
    const CHUNK: usize = 64;
    let (others, weights) = ([colour; CHUNK], [[(share.clamp(0.0, 1.0) * 256.0) as u16; 2]; CHUNK]);
    pixels.chunks_mut(CHUNK).for_each(|chunk| mix_rows(chunk, &others, &weights));
}

/// Two channels at once, in arithmetic that never leaves sixteen bits.
#[inline]
fn mix_half(from: u16, to: u16, weight: u16) -> u16 {
    let channel = |from: u16, to: u16| (from << 8).wrapping_add(to.wrapping_sub(from).wrapping_mul(weight));
    channel(from & 0xff, to & 0xff) >> 8 | channel(from >> 8, to >> 8) & 0xff00
}

#[cfg(test)]
mod tests {
    use canvas::hex;

    use super::*;

    #[test]
    fn a_row_blends_exactly_as_its_pixels_would() {
        let (from, to) = (hex(0x10ff80), hex(0xf00081));
        let weights: Vec<_> = (0..=256).map(|weight| [weight; 2]).collect();
        let mut row = [from; 257];
        mix_rows(&mut row, &[to; 257], &weights);
        assert_eq!(row, std::array::from_fn(|weight| from.mix_256(to, weight as u32)));
    }
}
