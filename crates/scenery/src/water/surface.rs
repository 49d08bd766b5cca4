//! The surface: the picture above it, mirrored by ripples, over the bed.
//!
//! Each pair of pixels has one of sixteen slopes. A row first works out what each slope reflects and how strongly, which
//! leaves a pixel with a few look-ups and one blend.

use std::f32::consts::TAU;

use canvas::rows::{Facet, reflect, sixteen_levels};
use canvas::{Canvas, Colour, noise};

use super::{BedMap, Liquid};
use crate::PIXELS_PER_METRE;
use crate::camera::{MOST_BANK_ROWS, WATER_ROWS};
use crate::kept::KeptRows;
use crate::mood::blend;
use crate::sky::Luminary;
use crate::texture::Texture;
use crate::view::{View, wave};

const SLOPES: usize = 16;
/// Rows above the horizon that the water can reflect.
const MIRROR_ROWS: i32 = 130;
/// Down to this row reflections keep their true size; below it the sky is drawn out to fill the water.
const TRUE_ROWS: f32 = 64.0;

/// From this slope up a ripple glints, and up to that one it shows its dark face.
const GLINTING: usize = 12;
const SHADED: usize = 4;

/// Frames in which every row is repainted once, while the camera stands and while it moves. A row that lags by a frame is
/// lost among the ripples.
const TURNS: (u32, u32) = (3, 2);

/// Everything that the water can reflect.
struct Mirror<'a> {
    frame: &'a Canvas,
    horizon: i32,
    glint: Vec<Colour>,
    shade: Vec<Colour>,
}

impl Mirror<'_> {
    fn row_above(&self, up: f32) -> &[Colour] {
        let y = self.horizon - 1 - (up as i32).clamp(0, MIRROR_ROWS - 1);
        if self.horizon > 0 { self.frame.row(y.max(0)) } else { &self.shade }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Surface {
    /// Two unrelated sets of ripples, a texel to two pixels. Turning from one to the other and on to their negatives makes them roll.
    ripples: [Texture; 2],
    liquid: Liquid,
}

impl Surface {
    pub(crate) fn new(liquid: Liquid) -> Self {
        let ripples = [11, 12].map(|seed| {
            Texture::new(WATER_ROWS + MOST_BANK_ROWS, |x, row| {
                let depth = (row as f32 + 2.0).sqrt();
                // Lengths change by steps, for a smooth change would slant the ripples far from the first column.
                let length = 15.0 + (row / 22 * 22).min(WATER_ROWS) as f32 * 0.14;
                let roll = noise(x / 84.0, depth * 3.0, seed + 2);
                let ripple = noise(x / length, depth * 10.0 + roll * 4.0 * liquid.swell, seed);
                blend(ripple, roll, 0.22 + 0.25 * liquid.swell)
            })
            .halved()
        });
        Self { ripples, liquid }
    }

    pub(crate) fn paint(&self, frame: &mut Canvas, view: &View, bed: &BedMap, sun: &Luminary, kept: &mut KeptRows) {
        let (camera, palette, width) = (view.camera, bed.palette(view), view.width() as usize);
        let glint = view.light.gleam().mix(view.light.sky(), 0.5 - 0.2 * self.liquid.swell);
        let [glint, shade] = [glint, view.light.lit(self.liquid.colours[3])].map(|colour| vec![colour; width]);
        let (mirror, rows) =
            (Mirror { frame, horizon: camera.horizon(), glint, shade }, camera.horizon()..camera.on_bank(0.0).1);
        let mut slopes = vec![0; 2 * width.div_ceil(4)];
        let turns = match (kept.is_moving(), view.conditions.frozen) {
            (false, _) => TURNS.0,
            (true, false) => TURNS.1,
            // Ice has no ripples to hide a lag.
            (true, true) => 1,
        };
        kept.repaint(rows.clone(), turns, &mut |y, pixels| {
            let (row, place) = (y - camera.horizon(), camera.unproject(view.width() / 2, y));
            let across = camera.project(place).scale * PIXELS_PER_METRE;
            // Ripples are measured from the middle of the water, which halves the slant that walking gives them.
            self.slopes(&mut slopes, view, row, ((place.x - bed.length() / 2.0) * across) as i32);
            let refraction =
                if view.conditions.frozen { 0.0 } else { wave(view.seconds * 0.4 + row as f32 * 0.13) * 1.3 };
            // Each row scrolls by whole pixels, so that the bed does not shimmer as the angler walks.
            let left = (place.x * across + refraction) as i32 - view.width() / 2;
            bed.paint_row(pixels, &palette, place.y, left, across);
            // The bed carries its gloss as its alpha.
            reflect(pixels, &slopes, &self.facets(view, &mirror, row));
            glitter(pixels, &slopes, row, sun, view.light.mood.sky[6].mix(sun.colour, 0.25));
        });
        kept.show(frame, rows);
    }

    fn roughness(&self, view: &View) -> f32 {
        if view.conditions.frozen { 0.12 } else { 0.5 + 0.9 * view.conditions.wind.abs() + 1.3 * self.liquid.swell }
    }

    fn slopes(&self, slopes: &mut [u8], view: &View, row: i32, scroll: i32) {
        let (seconds, blown) = if view.conditions.frozen { (0.0, 0.0) } else { (view.seconds, view.blown) };
        let turns = seconds * 0.26 + view.camera.focus().y * 0.4 - (row as f32).sqrt() * 0.42;
        let gain = if view.conditions.frozen { 40.0 } else { 62.0 + 14.0 * view.conditions.wind.abs() };
        let (sine, cosine) = (turns * TAU).sin_cos();
        let (sine, cosine) = ((sine * gain) as i16, (cosine * gain) as i16);
        let (offset, width) = ((scroll - (blown * 14.0 + seconds * self.liquid.flow) as i32) >> 1, slopes.len());
        let [first, second] = self.ripples.each_ref().map(|ripples| ripples.pieces(row, offset, width));
        for ((columns, first), (_, second)) in first.zip(second) {
            sixteen_levels(&mut slopes[columns], [first, second], [cosine, sine]);
        }
    }

    fn facets<'a>(&self, view: &View, mirror: &'a Mirror, row: i32) -> [Facet<'a>; SLOPES] {
        let (near, rough, swell) = ((row as f32 / WATER_ROWS as f32).min(1.0), self.roughness(view), self.liquid.swell);
        let beyond = (row as f32 - TRUE_ROWS).max(0.0);
        let reflected = row as f32 - beyond + beyond * 100.0 / (beyond + 100.0) + swell * 14.0;
        // Water is a mirror at a glancing angle and a window from above; and more of a mirror when the bed is dim.
        let dimness = view.light.dimness() * (1.0 - 0.6 * swell) * (1.0 - near * near);
        let mirroring = blend(0.88, 0.32, near) * blend(self.liquid.gloss, 1.0, dimness * 0.5) + 0.13 * dimness;
        // A fog would turn the near water, where the fishing is, as flat as the sky.
        let mirroring = mirroring * (1.0 - 0.8 * near * view.light.murk);
        std::array::from_fn(|slope| {
            let tilt = (slope as f32 - 7.5) / 4.0 * rough;
            let picture = mirror.row_above(reflected + 0.5 - tilt * blend(0.3, 20.0, near * near));
            let (source, strength) = match slope {
                _ if view.conditions.frozen => (picture, mirroring),
                GLINTING.. => (&mirror.glint[..], 0.3 + 0.05 * rough + 0.12 * (slope - GLINTING) as f32),
                ..=SHADED if swell > 0.1 => {
                    (&mirror.shade[..], swell * near.sqrt() * (0.24 + 0.1 * (SHADED - slope) as f32))
                }
                _ => (picture, mirroring + tilt * blend(0.04, 0.085, near)),
            };
            Facet {
                row: source,
                aside: (tilt * blend(3.0, 14.0, near)) as i32,
                share: (strength.clamp(0.0, 1.0) * 256.0) as u16,
            }
        })
    }
}

/// The path of the sun or the moon: the nearer its middle, the gentler the slope that catches the light.
fn glitter(pixels: &mut [Colour], slopes: &[u8], row: i32, luminary: &Luminary, colour: Colour) {
    let near = row as f32 / WATER_ROWS as f32;
    let half = (14.0 + 74.0 * near) as i32;
    let brightest = (luminary.glitter * (1.0 - 0.72 * near) * 5.6 * 256.0) as i32;
    if brightest <= 0 {
        return;
    }
    let falloff = brightest / half;
    for x in (luminary.at.0 - half).max(0)..(luminary.at.0 + half).min(pixels.len() as i32) {
        let light = brightest - (x - luminary.at.0).abs() * falloff;
        let caught = (light + (i32::from(slopes[x as usize / 2]) - 12) * 256).min(light);
        let pixel = &mut pixels[x as usize];
        *pixel = pixel.mix_256(colour, (caught / 3).clamp(light.max(0) / 32, 236) as u32);
    }
}
