//! The small solid things of a figure: lips, jaws, spines, barbels and all that legends wear.

use canvas::{Canvas, Colour};

use crate::curve::{Mount, Point, lerp, normal, oval, smooth};
use crate::lens::Lens;
use crate::palette::{Colours, Ink};

/// When a piece is painted, and how it meets what is there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Depth {
    /// Behind the body.
    Behind,
    /// On the body, with no edge of its own.
    Flush,
    /// On the body, with a dark edge.
    Raised,
    /// Too thin for an outline.
    Hair,
    /// In the water near the fish.
    Floating,
}

#[derive(Clone)]
pub(crate) struct Piece {
    pub outline: Vec<Point>,
    /// Always drawn a pixel thick, so that a thin piece never breaks up.
    pub(crate) core: Vec<Point>,
    pub ink: Ink,
    pub depth: Depth,
}

impl Piece {
    /// A smooth stroke whose radius runs from one figure to another.
    pub(crate) fn limb(path: &[Point], radius: (f32, f32), ink: Ink, depth: Depth) -> Self {
        let core = smooth(path);
        let last = core.len() - 1;
        let side = |index: usize, sign: f32| {
            let outward = normal(core[index.saturating_sub(1)], core[(index + 1).min(last)]);
            let reach = sign * lerp(radius.0, radius.1, index as f32 / last as f32);
            (core[index].0 + outward.0 * reach, core[index].1 + outward.1 * reach)
        };
        let outline = (0..=last).map(|at| side(at, 1.0)).chain((0..=last).rev().map(|at| side(at, -1.0))).collect();
        Self { outline, core, ink, depth }
    }

    pub(crate) fn orb(centre: Point, radii: (f32, f32), ink: Ink, depth: Depth) -> Self {
        Self { outline: oval(centre, radii.0, radii.1), core: vec![centre], ink, depth }
    }

    pub(crate) fn slab(corners: &[Point], ink: Ink, depth: Depth) -> Self {
        Self { outline: corners.to_vec(), core: corners.to_vec(), ink, depth }
    }

    pub(crate) fn on(mut self, mount: Mount) -> Self {
        for point in self.outline.iter_mut().chain(&mut self.core) {
            *point = mount.place(*point);
        }
        self
    }

    /// Paints the piece on a clear `layer`, lit from above.
    pub(crate) fn paint(&self, layer: &mut Canvas, lens: &Lens, colours: &Colours) {
        let [shadow, middle, light] = colours.tones(self.ink);
        let outline: Vec<_> = self.outline.iter().map(|&point| lens.project(point)).collect();
        layer.polygon(&outline, middle);
        layer.path(self.core.iter().map(|&point| lens.pixel(point)), middle);
        let bevel = (lens.scale() * 1.3).round().max(1.0) as usize;
        let (area, width) = (layer.clip(), layer.width() as usize);
        let pixels = layer.pixels_mut();
        for y in area.y as usize..area.bottom() as usize {
            for x in area.x as usize..(area.x + area.w) as usize {
                let at = y * width + x;
                if pixels[at] != Colour::CLEAR {
                    let lit = y < bevel
                        || x + bevel >= width
                        || is_open(pixels, at - bevel * width)
                        || is_open(pixels, at + bevel);
                    let shaded = x < bevel || is_open(pixels, at + bevel * width) || is_open(pixels, at - bevel);
                    if lit != shaded {
                        pixels[at] = if lit { light } else { shadow };
                    }
                }
            }
        }
    }
}

/// Nothing is painted at this index, or it lies beyond the sprite.
#[inline]
pub(crate) fn is_open(pixels: &[Colour], at: usize) -> bool {
    at >= pixels.len() || pixels[at] == Colour::CLEAR
}
