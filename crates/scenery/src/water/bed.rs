//! The bottom seen from above. A texel holds a depth and a material, and a palette gives them tide and light.

use base::{Bed, Cover};
use canvas::{Colour, dither, grain, noise};
use world::{Point, Water};

use super::Liquid;
use crate::mood::blend;
use crate::palette::{SNOW, along, ramp};
use crate::view::View;

/// Texels to a metre along the bank, and out from it.
pub(super) const TEXELS: (f32, f32) = (16.0, 10.0);
const DEPTHS: usize = 16;
/// Three tones each of the four beds, in their order, and then of weed.
const MATERIALS: [[Colour; 3]; 5] = [
    ramp([0x5c5c40, 0x70704a, 0x848256]),
    ramp([0xb09c68, 0xccb87c, 0xe6d69a]),
    ramp([0x5e5e54, 0x96907a, 0xc8c0a0]),
    ramp([0x303a44, 0x646c70, 0x949890]),
    ramp([0x12382a, 0x22582e, 0x4a8838]),
];
const WEED: usize = 4;
/// On ice, tones from here up are snow, and the one before is a crack.
const FIRST_SNOW: usize = 9;
const ICE: [Colour; 4] = ramp([0xb8e0e4, 0x7cb8d0, 0x4684b0, 0x24487c]);

#[derive(Clone, Debug)]
pub(crate) struct BedMap {
    columns: usize,
    /// Four bits of depth over four of tone.
    texels: Vec<u8>,
    deepest: f32,
    tide_range: f32,
    liquid: Liquid,
    frozen: bool,
}

impl BedMap {
    pub(crate) fn new(water: &Water, liquid: Liquid, frozen: bool) -> Self {
        let (columns, rows) = ((water.length() * TEXELS.0) as usize, (water.reach() * TEXELS.1) as usize);
        let deepest = water.cells().map(|(_, cell)| cell.depth).fold(1.0, f32::max);
        let mut texels = Vec::with_capacity(columns * rows);
        for row in 0..rows as i32 {
            let y = row as f32 / TEXELS.1;
            let steps = depth_steps(water, y, deepest);
            texels.extend((0..columns as i32).map(|column| {
                let x = column as f32 / TEXELS.0;
                let wander = noise(x * 1.1, y * 1.6, 3) - 0.5;
                let step = blend(steps[x as usize], steps[x as usize + 1], x - (x as usize) as f32);
                let depth = (step + wander * 0.7 + dither(column, row) * 0.6).clamp(0.0, (DEPTHS - 1) as f32) as usize;
                let place = Point::new(x + wander * 1.6, y - wander * 1.2);
                let tone = if frozen { ice_tone(column, row) } else { bed_tone(water, place, column, row) };
                (depth << 4 | tone) as u8
            }));
        }
        Self { columns, texels, deepest, tide_range: water.tide_range, liquid, frozen }
    }

    /// The texels `y` metres out. Beyond the chart its last few metres repeat.
    pub(super) fn row(&self, y: f32) -> &[u8] {
        let (row, rows) = ((y * TEXELS.1) as usize, self.texels.len() / self.columns);
        let row = if row < rows { row } else { rows - 1 - row % rows.min(16) };
        &self.texels[row * self.columns..][..self.columns]
    }

    /// The colour of each texel. Alpha is how much of the sky it lets the surface reflect.
    pub(super) fn palette(&self, view: &View) -> [Colour; 256] {
        std::array::from_fn(|texel| {
            let (step, tone) = ((texel >> 4) as f32 / (DEPTHS - 1) as f32, (texel & 15).min(14));
            let (colour, gloss) = if self.frozen { ice(step, tone) } else { self.submerged(view, step, tone) };
            view.light.lit(colour).with_alpha((gloss * 255.0) as u8)
        })
    }

    fn submerged(&self, view: &View, step: f32, tone: usize) -> (Colour, f32) {
        /// Flats with less water than this over them, in metres, show as wet ground.
        const AWASH: f32 = 0.2;
        let bottom = MATERIALS[tone / 3][tone % 3];
        let metres = step * step * self.deepest + self.tide_range * view.conditions.tide;
        if self.tide_range > 0.0 && metres < AWASH {
            return (bottom.mix(MATERIALS[1][0], 0.3), if tone.is_multiple_of(3) { 0.9 } else { 0.3 });
        }
        let depth = (metres / self.deepest).max(0.0).sqrt();
        // Weed grows up toward the light, so it shows in water that hides the bed.
        let clarity = self.liquid.clarity * if tone / 3 == WEED { 1.45 } else { 1.0 };
        let hidden = (0.12 + 0.8 * depth / clarity).min(0.94);
        let water = along(&self.liquid.colours, depth * 1.35 - 0.25);
        (bottom.mix(water, hidden), blend(0.5, 1.0, hidden) - 0.5 * (depth - 0.68).max(0.0))
    }
}

/// Depth at each whole metre along a line `y` metres out, in steps that are finest in the shallows.
fn depth_steps(water: &Water, y: f32, deepest: f32) -> Vec<f32> {
    let (near, share) = ((y - 0.5).max(0.0).floor(), (y - 0.5).max(0.0).fract());
    let step = |x: usize| {
        let depth = |y| water.cell(Point::new(x as f32, y)).depth;
        (blend(depth(near), depth(near + 1.0), share) / deepest).sqrt() * (DEPTHS - 1) as f32
    };
    (0..=water.length() as usize).map(step).collect()
}

fn bed_tone(water: &Water, place: Point, column: i32, row: i32) -> usize {
    let (cell, x, y) = (water.cell(place), column as f32, row as f32);
    if matches!(cell.cover, Cover::Weed | Cover::Reeds | Cover::Lilies) {
        let frond = noise(x / 2.5 + y * 0.3, y / 2.5, 5);
        if frond > if cell.cover == Cover::Weed { 0.25 } else { 0.55 } {
            return WEED * 3 + ((frond - 0.25) * 4.0) as usize % 3;
        }
    }
    let value = match cell.bed {
        Bed::Silt => noise(x / 9.0, y / 2.5, 1),
        Bed::Sand => noise(x / 13.0, y / 1.1 + x / 17.0, 1),
        Bed::Gravel => 0.1 + 0.8 * grain((column + row * 2) / 3, row, 1),
        Bed::Rock => noise(x / 8.0, y / 3.0, 1) * 1.5 - 0.25,
    };
    cell.bed as usize * 3 + ((value * 3.0) as usize).min(2)
}

/// Wind-blown snow over black ice, which is crazed with cracks.
fn ice_tone(column: i32, row: i32) -> usize {
    let (x, y) = (column as f32, row as f32);
    let streak = noise(x / 22.0 + y * 0.12, y / 2.2, 8);
    let snow = noise(x / 120.0 + y * 0.02, y / 20.0, 7) + streak * 0.32 + (1.0 - y / 14.0).max(0.0) * 0.4 - 0.72;
    if snow > 0.0 {
        FIRST_SNOW + (snow * 14.0 + streak * 2.0).min(2.4 + streak * 3.0) as usize
    } else if (noise(x / 64.0, y / 26.0, 9) - 0.5 + (streak - 0.5) * 0.05).abs() < 0.009 {
        FIRST_SNOW - 1
    } else {
        ((1.0 + snow * 4.0).max(0.0) * 4.0 + streak * 2.0) as usize
    }
}

fn ice(depth: f32, tone: usize) -> (Colour, f32) {
    let clear = along(&ICE, depth * 1.3 - 0.2);
    match tone.checked_sub(FIRST_SNOW) {
        Some(snow) => (along(&SNOW, 0.45 + snow as f32 * 0.13), 0.12),
        None => (clear.mix(SNOW[4], tone as f32 * 0.07), 0.85 - tone as f32 * 0.06),
    }
}
