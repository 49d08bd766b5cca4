//! The sky: a banded gradient with a glow round the sun, high streaks of cloud, and what hangs in it.

mod bodies;
mod cumulus;
mod wonders;

use base::Weather;
use canvas::rows::{add_bytes, look_up};
use canvas::{Canvas, Colour, dither, fractal};

pub(crate) use bodies::Luminary;
use cumulus::Cumulus;
pub(crate) use wonders::paint_rainbow;

use crate::kept::KeptRows;
use crate::mood::{blend, by_weather};
use crate::palette::along;
use crate::texture::Texture;
use crate::view::View;

/// Steps of colour from the zenith to the sun.
const BANDS: usize = 16;
/// Steps from a cloud's shadow to its lit edge. Shade 0 is open sky.
const SHADES: usize = 7;
const GLOW_SIZE: (i32, i32) = (420, 150);
const STRATUS_ROWS: i32 = 420;
/// Pixels that high cloud moves in a second of gale.
const STRATUS_SPEED: f32 = 5.0;
/// Frames in which every row is repainted once. High cloud moves less than a pixel meanwhile.
const TURNS: u32 = 6;

#[derive(Clone, Debug)]
pub(crate) struct Sky {
    /// The lower half of the glow; the upper is its mirror image.
    glow: Vec<u8>,
    /// Five bits of thickness over three of slope.
    stratus: Texture,
    cumulus: Cumulus,
}

impl Sky {
    /// `heaped` is the size of the fair-weather clouds, 1 being usual.
    pub(crate) fn new(seed: u32, heaped: f32) -> Self {
        let (across, down) = GLOW_SIZE;
        let glow_at = |x: i32, y: i32| {
            let (x, y) = (x as f32 / across as f32, y as f32 / down as f32);
            let distance = (x * x + y * y).sqrt().min(1.0);
            (255.0 * (1.0 - distance) * (1.0 - distance) / (1.0 + 1.2 * distance)) as u8
        };
        let glow = (0..down).flat_map(|y| (-across..across).map(move |x| glow_at(x, y))).collect();
        let thickness = Texture::new(STRATUS_ROWS + 2, |x, altitude| {
            // Streaks flatten and thin out toward the horizon.
            let depth = (altitude as f32 + 6.0).sqrt() + (altitude - 130).max(0) as f32 / 70.0;
            fractal(x / 120.0 + depth * 0.35, depth * 1.25, seed, 4) - (40 - altitude).max(0) as f32 / 420.0
        });
        let stratus = thickness.with_neighbour(2, |here, above| {
            let slope = ((i32::from(above) - i32::from(here)) / 5 + 4).clamp(0, 7);
            here & 0xf8 | slope as u8
        });
        Self { glow, stratus, cumulus: Cumulus::new(seed, heaped) }
    }

    pub(crate) fn paint(&self, frame: &mut Canvas, view: &View, luminary: &Luminary, kept: &mut KeptRows) {
        let (width, horizon) = (view.width(), view.camera.horizon());
        let (shades, colours) = (stratus_shades(view, luminary), colours(view));
        let offset = (view.camera.focus().x * 0.3 - view.blown * STRATUS_SPEED - view.seconds * 0.4) as i32;
        let mut bands = vec![0; width as usize];
        kept.repaint(0..horizon, TURNS, &mut |y, pixels| {
            self.bands(&mut bands, y, horizon - y, luminary);
            for (columns, texels) in self.stratus.pieces(stratus_row(horizon - y), offset, bands.len()) {
                look_up(&mut pixels[columns.clone()], texels, &bands[columns], &shades, &colours);
            }
        });
        kept.show(frame, 0..horizon);
        let is_open = |x: i32, y: i32| {
            (0..horizon).contains(&y) && shades[usize::from(self.stratus.at(x + offset, stratus_row(horizon - y)))] == 0
        };
        bodies::paint_stars(frame, view, is_open);
        wonders::paint_aurora(frame, view);
        self.cumulus.paint(frame, view, luminary);
        luminary.paint(frame, view);
    }

    /// Fills `bands` with the step of the sky's ramp at each pixel of a row, in sixteenths.
    fn bands(&self, bands: &mut [u8], y: i32, altitude: i32, luminary: &Luminary) {
        let base = 208.0 / (1.0 + (altitude as f32 / 76.0).powf(1.8)) * (1.0 - 0.14 * luminary.glow);
        let seam: [u8; 16] = std::array::from_fn(|x| (base + dither(x as i32, y) * 8.0) as u8);
        bands.chunks_mut(seam.len()).for_each(|chunk| chunk.copy_from_slice(&seam[..chunk.len()]));
        let ((across, down), (x, sun_row)) = (GLOW_SIZE, luminary.at);
        let (left, right) = ((x - across).max(0), (x + across).min(bands.len() as i32));
        if (y - sun_row).abs() < down && left < right {
            let glow = &self.glow[((y - sun_row).abs() * 2 * across + left - (x - across)) as usize..];
            add_bytes(&mut bands[left as usize..right as usize], glow, (luminary.glow * 122.0) as u16);
        }
    }
}

/// A very tall frame sees the upper half of the streaks again, upside down.
fn stratus_row(altitude: i32) -> i32 {
    let (top, half) = (STRATUS_ROWS - 1, STRATUS_ROWS / 2);
    if altitude <= top { altitude } else { top - half + ((altitude - top) % (2 * half) - half).abs() }
}

/// The share of the sky that cloud hides.
fn overcast(view: &View) -> f32 {
    by_weather(view.conditions, |weather| match weather {
        Weather::Clear => 0.0,
        Weather::Fog => 0.35,
        Weather::Rain | Weather::Snow => 0.8,
        Weather::Thunder => 1.0,
    })
}

/// For each texel of stratus, its row of [`colours`].
fn stratus_shades(view: &View, luminary: &Luminary) -> [u8; 256] {
    let threshold = blend(17.7, 9.0, overcast(view));
    std::array::from_fn(|texel| {
        let (thickness, slope) = ((texel >> 3) as f32 - threshold, (texel & 7) as f32 - 3.5);
        // A low sun lights the undersides, and a high one the tops.
        let lit = slope * blend(0.7, -0.6, luminary.height);
        let shade = (5.4 + lit - thickness * blend(0.42, 0.26, overcast(view))).clamp(1.0, SHADES as f32);
        if thickness > 0.0 { shade as u8 * BANDS as u8 } else { 0 }
    })
}

/// The colour of each shade of cloud over each band of sky.
fn colours(view: &View) -> [Colour; 256] {
    let mood = &view.light.mood;
    std::array::from_fn(|index| {
        let (shade, warmth) = (index / BANDS, (index % BANDS) as f32 / (BANDS - 1) as f32);
        let sky = along(&mood.sky, warmth);
        let cloud = || along(&mood.cloud, (shade - 1) as f32 / (SHADES - 1) as f32 + (warmth - 0.45) * 0.6);
        if (1..=SHADES).contains(&shade) { cloud().mix(sky, 0.22) } else { sky }
    })
}
