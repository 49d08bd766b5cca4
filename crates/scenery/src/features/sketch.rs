//! Paints a feature at any size. Lengths are pixels at the near bank: `x` aside, `out` from the viewer, and `up`.

use canvas::{Canvas, Colour, Rect, grain, hex, noise};

use super::Feature;
use super::picture::{Lap, Picture};
use crate::layer::Layer;
use crate::painter::Painter;
use crate::palette::{Flora, LAMPLIGHT, Ramp, SNOW, band};

/// Rows to a pixel's length of water that runs away from the viewer.
const SQUASH: f32 = 0.42;
/// Anything that stands is painted this far below the waterline, which a low tide bares.
pub(super) const FOOTING: f32 = -8.0;
pub(super) const DEPTHS: Colour = hex(0x0a1c2c);
const SLIME: Colour = hex(0x1c3424);

/// All that makes a feature's picture change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pose {
    pub(super) scale: f32,
    /// Rows that the tide has climbed.
    pub(super) sunk: i32,
    /// 1 where the water runs to the right, and -1 to the left.
    pub(super) downstream: i32,
}

pub(super) struct Sketch {
    /// Holds the part in hand.
    pub(super) painter: Painter,
    pub(super) pose: Pose,
    /// -1 turns the shapes about, and leaves the light on the left.
    pub(super) side: i32,
    pub(super) variant: u32,
    pub(super) frozen: bool,
    pub(super) salt: bool,
    pub(super) running: bool,
    /// The pixel of its place on the water.
    foot: (i32, i32),
    /// The row from which the part in hand rises.
    ground: i32,
    under: Canvas,
    body: Canvas,
    picture: Picture,
}

impl Sketch {
    pub(super) fn new(feature: &Feature, pose: Pose, flora: &Flora, frozen: bool, salt: bool) -> Self {
        let (room, sized) = (feature.look.room(), |pixels: i32| (pixels as f32 * pose.scale) as i32);
        let (painter, foot) = (Painter::new(sized(room.w), sized(room.h), flora, 0), (sized(-room.x), sized(-room.y)));
        let (under, body, running) = (painter.canvas.clone(), painter.canvas.clone(), feature.current.abs() > 0.1);
        let (picture, side, variant) =
            (Picture { surf: salt || running, ..Picture::default() }, feature.side, feature.variant);
        Self { painter, pose, side, variant, frozen, salt, running, foot, ground: foot.1, under, body, picture }
    }

    pub(super) fn finish(self) -> Picture {
        Picture { under: Layer::new(&self.under, self.foot), body: Layer::new(&self.body, self.foot), ..self.picture }
    }

    /// A chance from 0 to 1 for the `index`th of many things, the same at every size.
    pub(super) fn luck(&self, index: i32, seed: u32) -> f32 {
        grain(index, self.variant as i32, seed)
    }

    /// `count` places, as `x` and `out`, spread evenly over a disc, the farthest first. Each has a number.
    pub(super) fn scatter(&self, count: i32, radius: f32) -> Vec<(i32, f32, f32)> {
        const GOLDEN_ANGLE: f32 = 2.399_963;
        let place = |index: i32| {
            let angle = index as f32 * GOLDEN_ANGLE + self.luck(0, 90) * 6.0 + self.luck(index, 91) * 0.5;
            let reach = radius * ((index as f32 + self.luck(index, 92)) / count as f32).sqrt();
            (index, angle.cos() * reach, angle.sin() * reach)
        };
        let mut places: Vec<_> = (0..count).map(place).collect();
        places.sort_by(|a, b| b.2.total_cmp(&a.2));
        places
    }

    /// A length in the picture's pixels, and never none.
    pub(super) fn sized(&self, length: f32) -> i32 {
        ((length * self.pose.scale).round() as i32).max(1)
    }

    fn exact(&self, x: f32, up: f32) -> (f32, f32) {
        (self.foot.0 as f32 + x * self.side as f32 * self.pose.scale, self.ground as f32 - up * self.pose.scale)
    }

    /// A pixel of the part in hand.
    pub(super) fn at(&self, x: f32, up: f32) -> (i32, i32) {
        let (x, y) = self.exact(x, up);
        (x.round() as i32, y.round() as i32)
    }

    pub(super) fn outline(&self, corners: &[(f32, f32)]) -> Vec<(i32, i32)> {
        corners.iter().map(|&(x, up)| self.at(x, up)).collect()
    }

    /// The upright rectangle between two `x` and two `up`.
    pub(super) fn area(&self, (left, right): (f32, f32), (bottom, top): (f32, f32)) -> Rect {
        let (from, to) = (self.at(left, top), self.at(right, bottom));
        Rect::new(from.0.min(to.0), from.1, (to.0 - from.0).abs().max(1), (to.1 - from.1).max(1))
    }

    /// A pixel of the water.
    pub(super) fn on(&self, x: f32, out: f32) -> (i32, i32) {
        (self.at(x, 0.0).0, self.foot.1 - (out * SQUASH * self.pose.scale).round() as i32)
    }

    /// Colours the part in hand by each pixel's `x` and `out`.
    pub(super) fn spread(&mut self, colour: impl Fn(f32, f32) -> Colour) {
        let (foot, scale, side) = (self.foot, self.pose.scale, self.side as f32);
        self.painter.canvas.recolour(self.body.bounds(), |x, y, below| {
            colour((x - foot.0) as f32 * side / scale, (foot.1 - y) as f32 / scale / SQUASH).over(below)
        });
    }

    /// What `paint` makes, on a clear canvas.
    fn part(&mut self, ground: i32, paint: impl FnOnce(&mut Self)) -> Canvas {
        self.ground = ground;
        paint(self);
        std::mem::replace(&mut self.painter.canvas, Canvas::new(self.body.width(), self.body.height()))
    }

    /// Adds a part that lies under the surface.
    pub(super) fn sunken(&mut self, paint: impl FnOnce(&mut Self)) {
        let part = self.part(self.foot.1, paint);
        self.under.blit(&part, 0, 0);
    }

    /// Adds a part that lies on the surface, or on the bank.
    pub(super) fn flat(&mut self, paint: impl FnOnce(&mut Self)) {
        let part = self.part(self.foot.1, paint);
        self.body.blit(&part, 0, 0);
    }

    /// Darkens the water out to `radius`, as whatever is under it does.
    pub(super) fn shade(&mut self, radius: f32, colour: Colour) {
        let seed = self.variant;
        self.sunken(|sketch| {
            sketch.spread(|x, out| match x.hypot(out) / radius {
                1.2.. => Colour::CLEAR,
                reach => match reach + (noise(x / 9.0, out / 5.0, seed) - 0.5) * 0.4 {
                    ..0.8 => colour,
                    ..1.0 => colour.faded(0.5),
                    _ => Colour::CLEAR,
                },
            });
        });
    }

    /// Adds a part that stands in the water `out` from the middle: wet, mirrored, lapped, and in winter under snow.
    pub(super) fn upright(&mut self, out: f32, paint: impl FnOnce(&mut Self)) {
        let line = self.on(0.0, out).1;
        let mut part = self.part(line + self.pose.sunk, |sketch| {
            paint(sketch);
            let dry = Rect::new(0, 1, sketch.body.width(), line - 3);
            sketch.painter.snow_on(dry, 1);
        });
        let wet = if self.salt { self.sized(5.0) - self.pose.sunk } else { self.sized(2.4) }.max(1);
        part.recolour(Rect::new(0, line - wet - 1, part.width(), part.height()), |x, y, colour| match line - y {
            ..=0 => Colour::CLEAR,
            up if colour.alpha() == 0 || up > wet && grain(x, 0, 3) < 0.6 => colour,
            _ => colour.mix(SLIME, 0.55),
        });
        self.mirror(&part, line);
        self.body.blit(&part, 0, 0);
        let mut left = 0;
        for run in part.row(line - 1).chunk_by(|a, b| a.alpha() == b.alpha()) {
            let right = left + run.len() as i32;
            if run[0].alpha() == 255 && run.len() > 1 {
                self.lap(left, right, line);
            }
            left = right;
        }
    }

    /// Ripples along a row, or a collar of snow where there is ice.
    pub(super) fn lap(&mut self, left: i32, right: i32, y: i32) {
        if self.frozen {
            self.body.ellipse(Rect::new(left - 2, y, right - left + 6, 3), SNOW[2]);
            self.body.ellipse(Rect::new(left - 3, y - 1, right - left + 5, 3), SNOW[5]);
        } else {
            self.picture.laps.push(Lap { left: left - self.foot.0, right: right - self.foot.0, y: y - self.foot.1 });
        }
    }

    /// Turns `part` over about `line`, fainter and more broken the farther it reaches.
    fn mirror(&mut self, part: &Canvas, line: i32) {
        let (rows, strength) = (self.under.height() - line, if self.frozen || self.salt { 0.4 } else { 0.6 });
        self.under.recolour(Rect::new(0, line, part.width(), rows), |x, y, below| {
            let (down, colour) = (y - line, part.get(x, line - 1 - (y - line) * 5 / 4));
            if colour.alpha() < 255 || grain(x / 7, y, 8) * 1.1 < down as f32 / rows as f32 {
                return below;
            }
            colour.mix(DEPTHS, 0.45).faded(if down * 3 < rows { strength } else { strength * 0.6 })
        });
    }

    /// Sets the part that the wind bends about the height `pivot`, by `give` in a gale.
    pub(super) fn swaying(&mut self, pivot: f32, give: f32, paint: impl FnOnce(&mut Self)) {
        let part = self.part(self.foot.1, paint);
        self.mirror(&part, self.foot.1 + self.sized(4.0));
        let row = self.at(0.0, pivot).1;
        self.picture.crown = Some((Layer::new(&part, (self.foot.0, row)), row - self.foot.1, give * self.pose.scale));
    }

    /// Sets the part that moves: `paint` is told how far it is through a loop of `seconds`. Ice stops it.
    pub(super) fn moving(&mut self, frames: u32, seconds: f32, paint: impl Fn(&mut Self, f32)) {
        let film = (0..if self.frozen { 1 } else { frames }).map(|frame| {
            Layer::new(&self.part(self.foot.1, |sketch| paint(sketch, frame as f32 / frames as f32)), self.foot)
        });
        self.picture.film = (film.collect(), seconds);
    }

    /// A pane that shines at night.
    pub(super) fn lamp(&mut self, pane: Rect) {
        self.painter.canvas.fill(pane, LAMPLIGHT);
        self.picture.lamp = Some((pane.centre().0 - self.foot.0, pane.centre().1 - self.foot.1));
    }

    pub(super) fn stroke(&mut self, points: &[(f32, f32)], colour: Colour) {
        let points = self.outline(points);
        self.painter.canvas.path(points, colour);
    }

    /// Round timber through `joints` of `x`, `up` and girth, lit from the upper left.
    pub(super) fn limb(&mut self, joints: &[(f32, f32, f32)], bark: &Ramp, tone: f32) {
        for pair in joints.windows(2) {
            let [(from, thick), (to, thin)] =
                [pair[0], pair[1]].map(|(x, up, girth)| (self.exact(x, up), (girth * self.pose.scale / 2.0).max(0.55)));
            let (dx, dy) = (to.0 - from.0, to.1 - from.1);
            let (length, margin) = (dx.hypot(dy).max(0.1), thick.max(thin) as i32 + 2);
            let span = Rect::new(from.0.min(to.0) as i32, from.1.min(to.1) as i32, dx.abs() as i32, dy.abs() as i32);
            self.painter.canvas.recolour(span.inset(-margin), |x, y, below| {
                let (px, py) = (x as f32 - from.0, y as f32 - from.1);
                let share = ((px * dx + py * dy) / (length * length)).clamp(0.0, 1.0);
                let radius = thick + (thin - thick) * share;
                if (px - dx * share).hypot(py - dy * share) > radius {
                    return below;
                }
                let across = (px * dy - py * dx) / length;
                let lit = -across / radius.max(0.9) * (dy * 0.6 - dx * 0.8) / length;
                let furrow = (noise(share * length / 7.0, across * 0.9 + 20.0, 4) - 0.5) * (radius * 0.14).min(0.4);
                band(bark, tone + lit * 0.34 + furrow)
            });
        }
    }

    /// A pile with a sawn top, which is `lean` aside from its foot.
    pub(super) fn pile(&mut self, x: f32, girth: f32, height: f32, lean: f32, timber: &Ramp) {
        let (width, (foot, bottom), (head, top)) =
            (self.sized(girth).max(2), self.at(x, FOOTING), self.at(x + lean, height));
        for y in top..bottom {
            let left = head + (foot - head) * (y - top) / (bottom - top) - width / 2;
            for column in 0..width {
                let crack = f32::from(grain(column + foot, (y - top + column * 3) / 5, 6) > 0.8) * 0.16;
                let value = 0.68 - 0.58 * column as f32 / (width - 1) as f32 - crack;
                self.painter.canvas.set(left + column, y, band(timber, value));
            }
        }
        self.painter.fill(head - width / 2, top, width, 1 + width / 5, timber[5]);
        self.painter.fill(head - width / 2 + 1, top - 1, width - 2, 1, timber[4]);
    }
}
