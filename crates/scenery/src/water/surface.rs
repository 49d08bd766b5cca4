//! The surface: the picture above it, mirrored by ripples, over the bed.
//!
//! Each pixel has one of sixteen slopes. A row first works out what each slope reflects and how strongly, which
//! leaves a pixel with a few look-ups and one blend.

use std::f32::consts::TAU;

use canvas::{Canvas, Colour, noise};

use super::BedMap;
use super::bed::TEXELS;
use crate::PIXELS_PER_METRE;
use crate::camera::{MOST_BANK_ROWS, WATER_ROWS};
use crate::mood::blend;
use crate::sky::Luminary;
use crate::texture::Texture;
use crate::view::View;

const SLOPES: usize = 16;
/// Rows above the horizon that the water can reflect.
const MIRROR_ROWS: i32 = 130;
/// The farthest that a ripple moves a reflection sideways.
const MARGIN: usize = 24;
/// Down to this row reflections keep their true size; below it the sky is drawn out to fill the water.
const TRUE_ROWS: f32 = 64.0;

/// What a pixel with one slope shows.
#[derive(Clone, Copy, Default)]
struct Facet {
    /// The place in the mirror that the row's first pixel reflects.
    source: u32,
    /// The reflection's share of the colour, in 256ths.
    strength: u16,
    /// Texels by which the bed seems to shift.
    refraction: i16,
}

#[derive(Clone, Debug)]
pub(crate) struct Surface {
    /// Two unrelated sets of ripples. Turning from one to the other and on to their negatives makes them roll.
    ripples: [Texture; 2],
    swell: f32,
    /// The rows above the horizon, lowest first and widened by the margins, and then one row of glint.
    mirror: Vec<Colour>,
}

impl Surface {
    pub(crate) fn new(swell: f32) -> Self {
        let ripples = [11, 12].map(|seed| {
            Texture::new(WATER_ROWS + MOST_BANK_ROWS, |x, row| {
                let depth = (row as f32 + 2.0).sqrt();
                // Lengths change by steps, for a smooth change would slant the ripples far from the first column.
                let length = 9.0 + (row / 22 * 22).min(WATER_ROWS) as f32 * 0.15;
                let roll = noise(x / (length * 2.6), depth * 2.4, seed + 2);
                let ripple = noise(x / length, depth * 10.0 + roll * 4.0 * swell, seed);
                blend(ripple, roll, 0.25 + 0.25 * swell)
            })
        });
        Self { ripples, swell, mirror: Vec::new() }
    }

    pub(crate) fn paint(&mut self, frame: &mut Canvas, view: &View, bed: &BedMap, luminary: &Luminary) {
        self.reflect(frame, view);
        let (camera, palette) = (view.camera, bed.palette(view));
        let mut slopes = vec![0; view.width() as usize];
        let first = camera.horizon();
        for y in first.max(0)..camera.on_bank(0.0).1.min(frame.height()) {
            let place = camera.unproject(view.width() / 2, y);
            let scale = camera.project(place).scale;
            // Each row scrolls by whole pixels, so that the bed does not shimmer as the angler walks.
            let scroll = (place.x * PIXELS_PER_METRE * scale) as i32 - view.width() / 2;
            self.slopes(&mut slopes, view, y - first, scroll - (64.0 * PIXELS_PER_METRE * scale) as i32);
            let facets = self.facets(view, y - first);
            let (texels, step) = (bed.row(place.y), (TEXELS.0 / PIXELS_PER_METRE / scale * 4096.0) as i32);
            let last = texels.len() as i32 - 1;
            for (x, (pixel, &slope)) in frame.row_mut(y).iter_mut().zip(&slopes).enumerate() {
                let facet = facets[usize::from(slope) % SLOPES];
                let column = (((scroll + x as i32) * step) >> 12) + i32::from(facet.refraction);
                let below = palette[usize::from(texels[column.max(0).min(last) as usize])];
                let strength = (u32::from(facet.strength) * u32::from(below.alpha())) >> 8;
                *pixel = below.mix_256(self.mirror[facet.source as usize + x], strength).with_alpha(255);
            }
            glitter(frame.row_mut(y), &slopes, y - first, luminary);
        }
    }

    fn reflect(&mut self, frame: &Canvas, view: &View) {
        self.mirror.clear();
        for up in 1..=MIRROR_ROWS {
            let row = frame.row((view.camera.horizon() - up).max(0));
            self.mirror.extend([row[0]; MARGIN]);
            self.mirror.extend_from_slice(row);
            self.mirror.extend([row[row.len() - 1]; MARGIN]);
        }
        let glint = view.light.gleam().mix(view.light.sky(), 0.5 - 0.4 * self.swell);
        self.mirror.extend(std::iter::repeat_n(glint, view.width() as usize));
    }

    fn roughness(&self, view: &View) -> f32 {
        if view.conditions.frozen { 0.12 } else { 0.5 + 0.9 * view.conditions.wind.abs() + 1.3 * self.swell }
    }

    fn slopes(&self, slopes: &mut [u8], view: &View, row: i32, scroll: i32) {
        let (seconds, blown) = if view.conditions.frozen { (0.0, 0.0) } else { (view.seconds, view.blown) };
        let turns = seconds * 0.26 + view.camera.focus().y * 0.4 - (row as f32).sqrt() * 0.42;
        let gain = if view.conditions.frozen { 40.0 } else { 62.0 + 14.0 * view.conditions.wind.abs() };
        let (sine, cosine) = (turns * TAU).sin_cos();
        let (sine, cosine) = ((sine * gain) as i16, (cosine * gain) as i16);
        let (offset, width) = (scroll - (blown * 14.0) as i32, slopes.len());
        let [first, second] = self.ripples.each_ref().map(|ripples| ripples.pieces(row, offset, width));
        for ((columns, first), (_, second)) in first.zip(second) {
            for ((slope, &first), &second) in slopes[columns].iter_mut().zip(first).zip(second) {
                let height = (i16::from(first) - 128) * cosine + (i16::from(second) - 128) * sine;
                *slope = ((height >> 10) + 8).clamp(0, SLOPES as i16 - 1) as u8;
            }
        }
    }

    fn facets(&self, view: &View, row: i32) -> [Facet; SLOPES] {
        let (near, rough) = ((row as f32 / WATER_ROWS as f32).min(1.0), self.roughness(view));
        let beyond = (row as f32 - TRUE_ROWS).max(0.0);
        let reflected = row as f32 - beyond + beyond * 100.0 / (beyond + 100.0);
        // Water is a mirror at a glancing angle and a window from above.
        let mirroring = blend(0.9, 0.36, near) - 0.42 * self.swell * (1.0 - 0.6 * near);
        let stride = view.width() as usize + 2 * MARGIN;
        std::array::from_fn(|slope| {
            let tilt = (slope as f32 - 7.5) / 4.0;
            let aside = (tilt * rough * blend(2.2, 13.0, near)).clamp(1.0 - MARGIN as f32, MARGIN as f32 - 1.0);
            let up = (reflected - tilt * rough * blend(0.8, 17.0, near) + self.swell * 14.0) as i32;
            let source = up.clamp(0, MIRROR_ROWS - 1) as usize * stride + (MARGIN as f32 + aside + 0.5) as usize;
            let strength = mirroring + tilt * rough * blend(0.04, 0.085, near);
            let (source, strength) = match slope >= 12 && !view.conditions.frozen {
                true => (MIRROR_ROWS as usize * stride, (0.3 + 0.12 * rough) + 0.12 * (slope - 12) as f32),
                false => (source, strength),
            };
            Facet {
                source: source as u32,
                strength: (strength.clamp(0.0, 1.0) * 256.0) as u16,
                refraction: (aside * 0.35) as i16,
            }
        })
    }
}

/// The path of the sun or the moon: the nearer its middle, the gentler the slope that catches the light.
fn glitter(pixels: &mut [Colour], slopes: &[u8], row: i32, luminary: &Luminary) {
    let near = row as f32 / WATER_ROWS as f32;
    let half = (14.0 + 74.0 * near) as i32;
    let brightest = (luminary.glitter * (1.0 - 0.72 * near) * 5.6 * 256.0) as i32;
    let falloff = brightest / half;
    for x in (luminary.at.0 - half).max(0)..(luminary.at.0 + half).min(pixels.len() as i32) {
        let light = brightest - (x - luminary.at.0).abs() * falloff;
        let caught = (light + (i32::from(slopes[x as usize]) - 12) * 256).min(light);
        let pixel = &mut pixels[x as usize];
        *pixel = pixel.mix_256(luminary.colour, (caught / 3).clamp(light.max(0) / 32, 236) as u32);
    }
}
