//! Brushes for the pictures that are painted once, on arrival: land, trees, plants and buildings.

mod buildings;
mod land;
mod plants;
mod trees;

use base::Rng;
use canvas::{Canvas, Colour, Rect};

pub(crate) use buildings::corners;
pub(crate) use trees::Limb;

use crate::layer::Layer;
use crate::palette::{Flora, SNOW};

/// A canvas with the season's colours and a stream of its own, so that a place looks the same on every visit.
pub(crate) struct Painter {
    pub(crate) canvas: Canvas,
    pub(crate) flora: Flora,
    seed: u64,
    rng: Rng,
}

impl Painter {
    pub(crate) fn new(width: i32, height: i32, flora: &Flora, seed: u64) -> Self {
        Self { canvas: Canvas::new(width, height), flora: *flora, seed, rng: Rng::new(seed, "painter") }
    }

    /// A whole number in `low..=high`.
    pub(crate) fn whole(&mut self, low: i32, high: i32) -> i32 {
        low + self.rng.below((high - low + 1).max(1) as usize) as i32
    }

    pub(crate) fn between(&mut self, low: f32, high: f32) -> f32 {
        self.rng.between(low, high)
    }

    pub(crate) fn chance(&mut self, probability: f32) -> bool {
        self.rng.chance(probability)
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        *self.rng.pick(items)
    }

    /// Calls `paint` about every `gap` pixels from `left` to `right`. Each call has a stream of its own, so a tree
    /// stands in the same place whether or not the one before it is in leaf.
    pub(crate) fn every(&mut self, gap: i32, (left, right): (i32, i32), mut paint: impl FnMut(&mut Self, i32)) {
        for slot in (left..right).step_by(gap as usize) {
            self.rng = Rng::at(self.seed + gap as u64, "slot", slot as u64);
            let x = slot + self.whole(0, gap - 1);
            paint(self, x);
        }
    }

    pub(crate) fn fill(&mut self, x: i32, y: i32, width: i32, height: i32, colour: Colour) {
        self.canvas.fill(Rect::new(x, y, width, height), colour);
    }

    /// An ellipse by its centre and size.
    pub(crate) fn oval(&mut self, x: i32, y: i32, width: i32, height: i32, colour: Colour) {
        self.canvas.ellipse(Rect::new(x - width / 2, y - height / 2, width, height), colour);
    }

    /// In winter, lays snow `depth` pixels deep on every solid edge in `area` that faces the sky.
    pub(crate) fn snow_on(&mut self, area: Rect, depth: i32) {
        if !self.flora.is_snowy() {
            return;
        }
        let is_solid = |x, y| self.canvas.get(x, y).alpha() == 255;
        let edges: Vec<_> = area.points().filter(|&(x, y)| is_solid(x, y) && !is_solid(x, y - 1)).collect();
        for (x, y) in edges {
            self.fill(x, y - depth + 1, 1, depth, SNOW[5]);
        }
    }

    /// The finished picture, anchored at the middle of the row `foot` pixels above its bottom.
    pub(crate) fn sprite(&self, foot: i32) -> Layer {
        Layer::new(&self.canvas, (self.canvas.width() / 2, self.canvas.height() - foot))
    }
}
