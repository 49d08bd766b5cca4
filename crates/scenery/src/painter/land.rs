//! Hills, fields, mountains and rocks.

use canvas::{Canvas, Colour, Rect, fractal, grain, noise, shade};

use super::Painter;
use crate::palette::{Ramp, SNOW, STONE, THATCH, band};

impl Painter {
    /// Land from the row `top(x)` down to the bottom, coloured by place and by depth under its crest.
    pub(crate) fn ridge(&mut self, top: impl Fn(f32) -> f32, colour: impl Fn(i32, i32, f32) -> Colour) {
        for x in 0..self.canvas.width() {
            let crest = top(x as f32);
            for y in (crest.round() as i32).max(0)..self.canvas.height() {
                self.canvas.set(x, y, colour(x, y, y as f32 - crest));
            }
        }
    }

    /// Rounded land whose left slopes catch the light, with folds running down from the crest.
    pub(crate) fn hills(&mut self, top: impl Fn(f32) -> f32, ramp: &[Colour]) {
        let width = self.canvas.width();
        let slopes: Vec<f32> = (0..width).map(|x| top(x as f32 - 5.0) - top(x as f32 + 5.0)).collect();
        self.ridge(top, |x, y, depth| {
            let fold = noise(x as f32 / 30.0, y as f32 / 6.0, 21) - 0.5;
            let source = (x + (fold * depth * 1.6 - depth * 0.8) as i32).clamp(0, width - 1);
            shade(ramp, 0.58 + slopes[source as usize] * 0.085 - depth * 0.006 + fold * 0.12, x, y)
        });
    }

    /// A patchwork of pasture and crops with hedges between.
    pub(crate) fn fields(&mut self, top: impl Fn(f32) -> f32, seed: u32) {
        let (grass, hedge) = (self.flora.grass, self.flora.leaves[1]);
        let crop = self.flora.or_snow(THATCH);
        self.ridge(top, |x, y, depth| {
            let down = (depth + 2.0).sqrt() * 0.95 + noise(x as f32 / 90.0, 0.0, seed) * 1.2;
            let across = (x as f32 + depth * 3.2) / 58.0 + grain(down as i32, 0, seed) * 9.0;
            let field = grain(across as i32, down as i32, seed);
            if (down.fract() < 0.15 || across.fract() < 0.035) && noise(x as f32 / 4.0, y as f32 / 2.0, seed) > 0.25 {
                hedge[2]
            } else if field > 0.72 {
                crop[4 + usize::from((x + 2 * y) % 5 > 1)]
            } else {
                band(&grass[3..], field / 0.72)
            }
        });
    }

    /// A range seen from the side. Each of `peaks` is a column and a height; snow lies above `snowline`.
    pub(crate) fn mountains(&mut self, peaks: &[(f32, f32)], snowline: f32, rock: &Ramp, seed: u32) {
        const SLICES: usize = 64;
        const SLICE_DEPTH: f32 = 1.8;
        let ground = self.canvas.height();
        let mut before = [0.0; SLICES];
        for x in 0..self.canvas.width() {
            let mut painted = 0;
            for (slice, before) in before.iter_mut().enumerate() {
                let height = relief(peaks, x as f32, (SLICES - 1 - slice) as f32 * SLICE_DEPTH, seed);
                let slope = height - std::mem::replace(before, height);
                for up in painted..height as i32 {
                    let drift = (noise(x as f32 / 5.0, up as f32 / 7.0, seed) - 0.5) * 26.0 - slope.abs() * 9.0;
                    let value = if slope > 0.0 { 0.62 + slope * 0.22 } else { 0.34 + slope * 0.12 };
                    let snowy = up as f32 + drift > snowline;
                    let colour = if snowy { band(&SNOW, value * 1.3 - 0.08) } else { band(rock, value) };
                    self.canvas.set(x, ground - 1 - up, colour);
                }
                painted = painted.max(height as i32);
            }
        }
    }

    /// A cliff or a stack: buttresses lit from the left, with turf on its top and on a few ledges.
    pub(crate) fn crag(&mut self, outline: &[(i32, i32)], rock: &Ramp) {
        let (seed, ragged) = (self.whole(0, 999) as u32, self.roughened(outline));
        let mut mask = Canvas::new(self.canvas.width(), self.canvas.height());
        mask.polygon(&ragged, Colour::WHITE);
        let (turf, ground) = (self.flora.grass, self.canvas.height());
        let open = |x, y| mask.get(x, y).alpha() == 0;
        self.canvas.polygon_with(&ragged, |x, y| {
            let (across, down) = (x as f32, y as f32);
            if open(x, y - 2 - (noise(across / 3.0, 0.0, seed) * 3.5) as i32) && y < ground - 12 && !open(x, y + 6) {
                return turf[if open(x, y - 1) { 4 } else { 2 }];
            }
            let ledge = |down: f32| noise(across / 12.0, (down + across * 0.12) / 3.4, seed + 2) > 0.85;
            if ledge(down) && !ledge(down - 2.0) && y < ground - 8 {
                return turf[if ledge(down - 1.0) { 1 } else { 3 }];
            }
            let stepped = across + noise(across / 30.0, down / 4.0, seed + 1) * 4.0;
            let bulge =
                |across: f32| noise(across / 11.0, down / 34.0, seed) + 0.3 * noise(across / 3.6, down / 12.0, seed);
            let facing = ((bulge(stepped + 1.0) - bulge(stepped - 1.0)) * 1.9).clamp(-0.22, 0.2);
            let rim = f32::from(open(x - 3, y)) * 0.16 - f32::from(open(x + 6, y)) * 0.2;
            let shadow = f32::from(ledge(down - 2.0)) * 0.2 + f32::from(y > ground - 4 - x % 2) * 0.25;
            band(rock, 0.42 + facing + bulge(stepped) * 0.16 + rim - shadow)
        });
    }

    /// An outline with a small bite or bump every few pixels.
    fn roughened(&mut self, outline: &[(i32, i32)]) -> Vec<(f32, f32)> {
        let mut ragged = Vec::new();
        for (&(x, y), &(next_x, next_y)) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            let steps = ((next_x - x).abs().max((next_y - y).abs()) / 4).max(1);
            for step in 0..steps {
                let (x, y) = (x + (next_x - x) * step / steps, y + (next_y - y) * step / steps);
                ragged.push((x as f32 + self.between(-1.8, 1.8), y as f32 + self.between(0.0, 2.2)));
            }
        }
        ragged
    }

    /// A boulder `width` pixels wide that sits on `ground`.
    pub(crate) fn boulder(&mut self, x: i32, ground: i32, width: i32) {
        let (height, seed) = ((width as f32 * self.between(0.5, 0.7)) as i32 + 1, self.whole(0, 999) as u32);
        let cap = self.flora.or_snow(STONE);
        self.canvas.recolour(Rect::new(x - width / 2, ground - height, width + 1, height), |column, row, below| {
            let across = (column - x) as f32 / width as f32 * 2.0;
            let up = (ground - row) as f32 / height as f32 * 1.3 - 0.35;
            let facet = noise(across * 1.7 + 5.0, up * 1.7, seed) - 0.5;
            if across * across + up * up + facet * 0.5 > 0.95 {
                return below;
            }
            let value = 0.4 + up * 0.36 - across * 0.2 + facet * 0.3;
            if value > 0.55 { band(&cap, value + 0.05) } else { band(&STONE, value) }
        });
    }

    /// A strip of `turf` along the waterline over a dark, undercut lip.
    pub(crate) fn verge(&mut self, (left, right): (i32, i32), height: f32, turf: &Ramp) {
        let ground = self.canvas.height();
        for x in left..right {
            let taper = ((x - left).min(right - x) as f32 / 14.0).min(1.0);
            let rows = (height * (0.55 + 0.9 * fractal(x as f32 / 26.0, 0.0, 6, 3)) * taper) as i32 + 1;
            for up in 1..=rows {
                let patch = noise(x as f32 / 9.0, up as f32 / 1.5, 8);
                let lip = up <= 1 + i32::from(patch > 0.6);
                let value = 0.3 + 0.4 * up as f32 / rows as f32 + patch * 0.3;
                self.canvas.set(x, ground - up, if lip { STONE[0] } else { band(turf, value) });
            }
        }
    }
}

/// The height of a range `front` pixels before its summits: cones, cut by ridges and gullies.
fn relief(peaks: &[(f32, f32)], x: f32, front: f32, seed: u32) -> f32 {
    let cone = |&(summit, height): &(f32, f32)| height - ((x - summit) * (x - summit) * 0.5 + front * front).sqrt();
    let height = peaks.iter().map(cone).fold(-30.0, f32::max);
    if height < -20.0 {
        return 0.0;
    }
    let crease = |size: f32| (0.3 - (noise(x / size, front / size, seed) - 0.5).abs() * 2.0) * size * 0.36;
    height + crease(38.0) + crease(17.0) + crease(7.0)
}
