//! The bottom seen from above. A texel holds a depth and a material, and a palette gives them tide and light.

use canvas::rows::resample;
use canvas::{Colour, noise};
use world::{Point, Water};

use super::Liquid;
use super::pattern::{FIRST_SNOW, Pattern, TILE, WEED};
use crate::mood::blend;
use crate::palette::{SAND, SNOW, along, ramp};
use crate::texture::Texture;
use crate::view::View;

/// Texels to a metre along the bank, and out from it.
const TEXELS: (f32, f32) = (16.0, 10.0);
const DEPTHS: u8 = 16;
/// Three tones each of the four beds, in their order, and then of weed.
const MATERIALS: [[Colour; 3]; 5] = [
    ramp([0x5c5c40, 0x70704a, 0x848256]),
    ramp([0xb09c68, 0xccb87c, 0xe6d69a]),
    ramp([0x5e5e54, 0x96907a, 0xc8c0a0]),
    ramp([0x303a44, 0x646c70, 0x949890]),
    ramp([0x12382a, 0x22582e, 0x4a8838]),
];
/// Flats with less water than this over them, in metres, show as wet ground.
pub(super) const AWASH: f32 = 0.62;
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
        let (columns, rows) = ((water.length() * TEXELS.0) as usize, (water.reach() * TEXELS.1) as i32);
        let deepest = water.cells().map(|(_, cell)| cell.depth).fold(1.0, f32::max);
        // Bends every contour and border, so that no cell shows as a square.
        let wander = Texture::new(TILE.h, |x, row| noise(x / 15.0, row as f32 / 6.4, 3));
        let pattern = if frozen { Pattern::ice(rows) } else { Pattern::bed() };
        let mut texels = Vec::with_capacity(columns * rows as usize);
        for row in 0..rows {
            let y = row as f32 / TEXELS.1;
            let steps = depth_steps(water, y, deepest);
            texels.extend((0..columns as i32).map(|column| {
                let (x, metre) = (column as f32 / TEXELS.0, (column / TEXELS.0 as i32) as usize);
                let wander = f32::from(wander.at(column, row % TILE.h)) / 255.0 - 0.5;
                let step = blend(steps[metre], steps[metre + 1], (column % TEXELS.0 as i32) as f32 / TEXELS.0);
                let depth = ((step + wander * 0.8 + 0.3) as u8).min(DEPTHS - 1);
                depth << 4 | pattern.tone(water, Point::new(x + wander * 1.6, y - wander * 1.2), column, row)
            }));
        }
        Self { columns, texels, deepest, tide_range: water.tide_range, liquid, frozen }
    }

    /// In metres.
    pub(super) fn length(&self) -> f32 {
        self.columns as f32 / TEXELS.0
    }

    /// Paints the line `y` metres out at `across` pixels to a metre, from its pixel `left` on.
    pub(super) fn paint_row(&self, pixels: &mut [Colour], palette: &[Colour; 256], y: f32, left: i32, across: f32) {
        // Beyond the chart, its last metres repeat outward and are mirrored at the ends.
        let (row, rows) = ((y * TEXELS.1) as usize, self.texels.len() / self.columns);
        let row = if row < rows { row } else { rows - 1 - row % rows.min(16) };
        let texels = &self.texels[row * self.columns..][..self.columns];
        let step = ((TEXELS.0 / across * 4096.0) as i32).max(1);
        // The first column whose place is at or past `place`.
        let column = |place: i32| ((place + step - 1) / step - left).clamp(0, pixels.len() as i32) as usize;
        let (from, to, width) = (column(0), column((texels.len() as i32) << 12), pixels.len());
        let place = |column: usize| (left + column as i32) * step;
        resample(&mut pixels[from..to], texels, place(from).max(0) as usize, step as usize, palette);
        let end = texels.len() as u32 - 1;
        for column in (0..from).chain(to..width) {
            let folded = end.saturating_sub(end.abs_diff((place(column) >> 12).unsigned_abs()));
            pixels[column] = palette[usize::from(texels[folded as usize])];
        }
    }

    /// The colour of each texel. Alpha is how much of the sky it lets the surface reflect.
    pub(super) fn palette(&self, view: &View) -> [Colour; 256] {
        std::array::from_fn(|texel| {
            let (step, tone) = ((texel >> 4) as f32 / (DEPTHS - 1) as f32, (texel & 15).min(14));
            let (colour, gloss) = if self.frozen { ice(step, tone) } else { self.submerged(view, step, tone) };
            view.light
                .lit(colour)
                .mix(view.light.mood.sky[1], 0.22 * view.light.dimness())
                .with_alpha((gloss * 255.0) as u8)
        })
    }

    fn submerged(&self, view: &View, step: f32, tone: usize) -> (Colour, f32) {
        let bottom = MATERIALS[tone / 3][tone % 3];
        let metres = step * step * self.deepest + self.tide_range * view.conditions.tide;
        if self.tide_range > 0.0 && metres < AWASH {
            return (bottom.mix(SAND[1], 0.55), if tone.is_multiple_of(3) { 1.0 } else { 0.2 });
        }
        let depth = (metres / self.deepest).max(0.0).sqrt();
        // Weed grows up toward the light, so it shows in water that hides the bed.
        let clarity = self.liquid.clarity * if tone / 3 == usize::from(WEED) { 1.45 } else { 1.0 };
        let hidden = (0.12 + 0.8 * depth / clarity).min(0.94);
        let water = along(&self.liquid.colours, depth * 1.35 - 0.25);
        // A hole mirrors less than it should, or the sky would hide it.
        let hole = 0.7 * (depth - 0.68).max(0.0) * (1.0 - self.liquid.swell);
        (bottom.mix(water, hidden), blend(0.5, 1.0, hidden) - hole)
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

fn ice(depth: f32, tone: usize) -> (Colour, f32) {
    let clear = along(&ICE, depth * 1.3 - 0.2);
    match tone.checked_sub(FIRST_SNOW.into()) {
        Some(snow) => (along(&SNOW, 0.4 + snow as f32 * 0.11), 0.12),
        None => (clear.mix(SNOW[4], tone as f32 * 0.07), 0.85 - tone as f32 * 0.06),
    }
}
