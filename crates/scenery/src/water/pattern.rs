//! The grain of the bottom, or of the ice over it, as one of fifteen tones for each texel.

use base::Cover;
use canvas::{Rect, grain, noise};
use world::{Point, Water};

use crate::texture::Texture;

/// The bed's grain repeats at this size.
pub(super) const TILE: Rect = Rect::new(0, 0, 128, 128);
/// Each bed has three tones, in the order of [`base::Bed::ALL`]; weed has the next three.
pub(super) const WEED: u8 = 4;
/// On ice, tones from here up are snow, and the one before is a crack.
pub(super) const FIRST_SNOW: u8 = 9;

pub(super) enum Pattern {
    /// For each texel of the tile, a value from 0 to 255 for each bed and for weed.
    Bed(Vec<[u8; 5]>),
    Ice {
        streaks: Texture,
        drifts: Texture,
        cracks: Texture,
    },
}

impl Pattern {
    pub(super) fn bed() -> Self {
        let values = |(column, row): (i32, i32)| {
            let (x, y) = (column as f32, row as f32);
            let silt = noise(x / 11.0, y / 3.0, 1);
            let sand = noise(x / 13.0, y / 1.3 + x / 17.0, 1);
            let gravel = noise(x / 2.6, y / 1.3, 1) * 0.9 + grain(column / 2, row, 1) * 0.1;
            let rock = noise(x / 8.0, y / 3.0, 1) * 1.5 - 0.25;
            let weed = noise(x / 2.5 + y * 0.3, y / 3.0, 5);
            [silt, sand, gravel, rock, weed].map(|value| (value * 256.0) as u8)
        };
        Self::Bed(TILE.points().map(values).collect())
    }

    pub(super) fn ice(rows: i32) -> Self {
        let field = |across: f32, down: f32, slant: f32, seed| {
            Texture::new(rows, |x, row| noise((x + row as f32 * slant) / across, row as f32 / down, seed))
        };
        Self::Ice {
            streaks: field(22.0, 2.4, 2.6, 8),
            drifts: field(120.0, 24.0, 2.4, 7),
            cracks: field(58.0, 22.0, 0.0, 9),
        }
    }

    #[inline]
    pub(super) fn tone(&self, water: &Water, place: Point, column: i32, row: i32) -> u8 {
        match self {
            Self::Bed(tile) => {
                let (cell, values) = (water.cell(place), tile[(row % TILE.h * TILE.w + column % TILE.w) as usize]);
                let bare = match cell.cover {
                    Cover::Weed => 64,
                    Cover::Reeds | Cover::Lilies => 140,
                    Cover::Open | Cover::Snags => u8::MAX,
                };
                match values[usize::from(WEED)] {
                    frond if frond > bare => WEED * 3 + (frond - 64) / 64,
                    _ => cell.bed as u8 * 3 + values[cell.bed.index()] / 86,
                }
            }
            Self::Ice { streaks, drifts, cracks } => {
                let [streak, drift, crack] =
                    [streaks, drifts, cracks].map(|field| f32::from(field.at(column, row)) / 255.0);
                // The wind heaps snow along the shore and sweeps the rest into tongues.
                let snow = drift + streak * 0.3 + (1.0 - place.y / 1.6).max(0.0) * 0.5 - 0.74;
                if snow > 0.0 {
                    FIRST_SNOW + (snow * 14.0 + streak * 2.0).min(2.4 + streak * 3.0) as u8
                } else if (crack - 0.5 + (streak - 0.5) * 0.03).abs() < 0.011 {
                    FIRST_SNOW - 1
                } else {
                    ((1.0 + snow * 4.0).max(0.0) * 4.0 + streak * 2.0) as u8
                }
            }
        }
    }
}
