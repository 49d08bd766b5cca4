//! Byte patterns that repeat sideways: ripples, high cloud and mist.

use std::ops::Range;

use crate::mood::blend;

const PERIOD: usize = 1024;
/// Over this many columns the end of a pattern fades into its start.
const SEAM: usize = 128;
/// Every pattern is drawn out sideways, so one sample in this many columns is enough.
const STRIDE: usize = 4;

#[derive(Clone, Debug)]
pub(crate) struct Texture {
    texels: Vec<u8>,
    period: usize,
}

impl Texture {
    /// Samples `value`, which answers between 0 and 1, for a column and a row.
    pub(crate) fn new(rows: i32, value: impl Fn(f32, i32) -> f32) -> Self {
        let sample = |column: usize, row| {
            let here = value(column as f32, row);
            match (column + SEAM).checked_sub(PERIOD) {
                Some(into) => blend(here, value(column as f32 - PERIOD as f32, row), into as f32 / SEAM as f32),
                None => here,
            }
        };
        let mut texels = Vec::with_capacity(rows as usize * PERIOD);
        for row in 0..rows {
            let mut to = sample(0, row);
            for column in (STRIDE..=PERIOD).step_by(STRIDE) {
                let from = std::mem::replace(&mut to, sample(column, row));
                texels.extend((0..STRIDE).map(|step| (blend(from, to, step as f32 / STRIDE as f32) * 255.0) as u8));
            }
        }
        Self { texels, period: PERIOD }
    }

    /// With one column for every two.
    pub(crate) fn halved(&self) -> Self {
        Self { texels: self.texels.iter().step_by(2).copied().collect(), period: self.period / 2 }
    }

    /// A texture whose every byte is a function of this one's at the same place and `rows` further on.
    pub(crate) fn with_neighbour(&self, rows: usize, join: impl Fn(u8, u8) -> u8) -> Self {
        let pairs = self.texels.iter().zip(&self.texels[rows * self.period..]);
        Self { texels: pairs.map(|(&here, &next)| join(here, next)).collect(), period: self.period }
    }

    pub(crate) fn at(&self, column: i32, row: i32) -> u8 {
        self.texels[row as usize * self.period + self.wrap(column)]
    }

    /// A period is a power of two.
    fn wrap(&self, column: i32) -> usize {
        column as usize & (self.period - 1)
    }

    /// The unbroken pieces of a row, scrolled by `offset`, that cover `width` columns.
    pub(crate) fn pieces(&self, row: i32, offset: i32, width: usize) -> impl Iterator<Item = (Range<usize>, &[u8])> {
        let texels = &self.texels[row as usize * self.period..][..self.period];
        let (mut done, mut from) = (0, self.wrap(offset));
        std::iter::from_fn(move || {
            let length = (self.period - from).min(width - done);
            let piece = (done..done + length, &texels[from..from + length]);
            (done, from) = (done + length, 0);
            (length > 0).then_some(piece)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_cover_any_width_and_the_seam_does_not_show() {
        let texture = Texture::new(1, |x, _| canvas::noise(x / 40.0, 0.0, 1));
        let row: Vec<u8> = texture.pieces(0, -70, 2500).flat_map(|(_, texels)| texels.to_vec()).collect();
        assert_eq!(row, (-70..2430).map(|x| texture.at(x, 0)).collect::<Vec<_>>());
        assert!(row.windows(2).all(|pair| pair[0].abs_diff(pair[1]) < 12));
    }
}
