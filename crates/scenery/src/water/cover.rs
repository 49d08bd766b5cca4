//! What stands in the water or lies on it, cell by cell: lilies, weed, reeds, snags and rocks.

use base::{Bed, Cover, Season};
use canvas::{Canvas, Colour, Rect, grain, hex};
use world::{Cell, Point, Water};

use crate::layer::Layer;
use crate::painter::{Limb, Painter};
use crate::palette::{DRIFTWOOD, Flora, PLASTER, Ramp, SHADOW, THATCH, WOOD, ramp};
use crate::view::View;

/// Each growth is painted at these scales, and shown at the nearest.
const SCALES: [f32; 4] = [0.42, 0.58, 0.78, 1.0];
const VARIANTS: usize = 7;
const SPRITE: Rect = Rect::new(0, 0, 56, 56);
/// The pixel of a sprite at which it meets the water.
const FOOT: (i32, i32) = (28, 44);
/// No sprite reaches farther from its foot, at any scale.
const SPRITE_METRES: f32 = 5.0;
const KELP: Ramp = ramp([0x1e2424, 0x343424, 0x504826, 0x70602c, 0x927c36, 0xb8a04c]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Growth {
    Lilies,
    Weed,
    Kelp,
    Reeds,
    Snag,
    Wreck,
    Rock,
}

impl Growth {
    const ALL: [Self; 7] = [Self::Lilies, Self::Weed, Self::Kelp, Self::Reeds, Self::Snag, Self::Wreck, Self::Rock];

    /// What a cell may show, and the chance that it does.
    fn of(cell: Cell, salt: bool, snowy: bool) -> Option<(Self, f32)> {
        match cell.cover {
            Cover::Lilies => Some((Self::Lilies, if snowy { 0.25 } else { 0.7 })),
            Cover::Weed if salt => Some((Self::Kelp, 0.3)),
            Cover::Weed => Some((Self::Weed, 0.2)),
            Cover::Reeds => Some((Self::Reeds, 0.8)),
            Cover::Snags if salt => Some((Self::Wreck, 0.07)),
            Cover::Snags => Some((Self::Snag, 0.1)),
            Cover::Open => (cell.bed == Bed::Rock && cell.depth < 3.0).then_some((Self::Rock, 0.07)),
        }
    }

    fn lies_flat(self) -> bool {
        matches!(self, Self::Lilies | Self::Weed | Self::Kelp)
    }

    fn sprite(self, flora: &Flora, variant: usize, scale: f32) -> Layer {
        let mut painter = Painter::new(SPRITE.w, SPRITE.h, flora, variant as u64);
        let sized = |pixels: i32| (pixels as f32 * scale).round() as i32;
        let (x, y) = FOOT;
        match self {
            Self::Lilies => lilies(&mut painter, FOOT, scale, variant),
            Self::Weed => strands(&mut painter, scale, &flora.reeds, 3),
            Self::Kelp => strands(&mut painter, scale, &KELP, 7),
            Self::Reeds => {
                for _ in 0..6 {
                    let (aside, height) = (painter.whole(-9, 9), painter.whole(17, 38));
                    painter.reed(x + sized(aside), y, sized(height));
                }
            }
            Self::Snag => {
                let (angle, length) = (painter.between(-2.7, -0.5), painter.between(9.0, 17.0) * scale);
                let limb = Limb { from: (x as f32, y as f32), angle, length, girth: 5.0 * scale };
                let lit = flora.or_snow(DRIFTWOOD)[4];
                painter.branch(limb, 1 + variant as u32 % 2, 0.6, [DRIFTWOOD[1], lit, DRIFTWOOD[2]]);
            }
            Self::Wreck => timbers(&mut painter, scale, variant),
            Self::Rock => painter.boulder(x, y + 1, sized(10 + 3 * variant as i32)),
        }
        if !self.lies_flat() {
            reflect(&mut painter.canvas);
        }
        Layer::new(&painter.canvas, FOOT)
    }
}

/// Every other row of what stands above the foot, as a broken shadow below it.
fn reflect(canvas: &mut Canvas) {
    for (x, down) in Rect::new(0, 1, SPRITE.w, SPRITE.h - FOOT.1).points() {
        let solid = canvas.get(x + down % 2, FOOT.1 - down).alpha() == 255;
        let shadow = if solid && (down < 4 || down % 2 == 0) { SHADOW } else { Colour::CLEAR };
        canvas.set(x, FOOT.1 + down, shadow);
    }
}

pub(crate) fn lilies(painter: &mut Painter, foot: (i32, i32), scale: f32, variant: usize) {
    let season = painter.flora.season;
    let pads = if season == Season::Winter { painter.flora.reeds } else { painter.flora.grass };
    for _ in 0..2 {
        let (x, y) = (foot.0 + painter.whole(-8, 8), foot.1 + (painter.between(-3.5, 3.5) * scale) as i32);
        let (width, tone) = ((painter.between(9.0, 17.0) * scale) as i32, painter.whole(2, 4) as usize);
        let depth = (width as f32 * 0.4 * scale).max(1.0).round() as i32;
        painter.oval(x, y + 1, width, depth, pads[0]);
        painter.oval(x, y, width, depth, pads[tone]);
        if depth > 2 {
            painter.fill(x - width / 4, y - depth / 2, width / 2 - 1, 1, pads[tone + 1]);
            let notch = painter.pick(&[-1, 1]);
            painter.canvas.line((x, y), (x + notch * width / 3, y + depth / 2 - 1), pads[0]);
        }
    }
    if variant == 0 && season == Season::Spring || variant < 2 && season == Season::Summer {
        let ((x, y), size) = (foot, (scale * 3.0) as i32);
        let petals = [hex(0xec98b4), PLASTER[4]][variant];
        painter.fill(x - size + 1, y - 1, 2 * size - 1, 2, petals);
        for side in [-1, 0, 1] {
            painter.canvas.line((x + side, y - 1), (x + side * size, y - size + side.abs() - 1), PLASTER[5]);
        }
        painter.fill(x, y - 1, 1, 1, THATCH[4]);
    }
}

/// A ship's ribs, or now and then a mast with a rag of sail.
fn timbers(painter: &mut Painter, scale: f32, variant: usize) {
    let at = |aside: i32, up: i32| (FOOT.0 + (aside as f32 * scale) as i32, FOOT.1 - (up as f32 * scale) as i32);
    let mut spar = |points: &[(i32, i32)]| {
        for (shift, colour) in [(2, WOOD[0]), (1, WOOD[1]), (0, WOOD[2])].into_iter().skip(usize::from(scale < 0.7)) {
            painter.canvas.path(points.iter().map(|&(x, y)| (x + shift, y)), colour);
        }
    };
    if variant == 0 {
        spar(&[at(0, 0), at(10, 42)]);
        spar(&[at(-6, 34), at(20, 26)]);
        painter.surface(&[at(-4, 32), at(6, 29), at(1, 22), at(-1, 25), at(-4, 17)], &PLASTER, |_, _| 0.4);
    } else {
        for rib in 0..1 + variant as i32 % 3 {
            let (aside, height) = (rib * 8 - 8, 19 - rib * 3 - variant as i32);
            spar(&[at(aside, 0), at(aside - 2, height / 2), at(aside + 2, height)]);
        }
    }
}

fn strands(painter: &mut Painter, scale: f32, ramp: &Ramp, longest: i32) {
    for _ in 0..(9.0 * scale) as i32 {
        let (x, y) = (FOOT.0 + painter.whole(-10, 10), FOOT.1 + (painter.between(-4.0, 4.0) * scale) as i32);
        let (length, colour) = (painter.whole(2, 1 + (longest as f32 * scale) as i32), painter.pick(&ramp[2..5]));
        painter.fill(x + 1, y + 1, length, 1, ramp[1]);
        painter.fill(x, y, length, 1, colour);
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Covering {
    /// By growth, then variant, then scale.
    sprites: Vec<Layer>,
    /// Each place with its growth and variant, the farthest first.
    places: Vec<(Point, Growth, usize)>,
}

impl Covering {
    /// Nothing grows at a place that is `taken`.
    pub(crate) fn new(water: &Water, flora: &Flora, frozen: bool, taken: impl Fn(Point) -> bool) -> Self {
        let sprites = Growth::ALL.into_iter().flat_map(|growth| {
            (0..VARIANTS).flat_map(move |variant| SCALES.map(|scale| growth.sprite(flora, variant, scale)))
        });
        let placed = |(centre, cell): (Point, Cell)| {
            let luck = |seed| grain(centre.x as i32, centre.y as i32, seed);
            let (growth, chance) = Growth::of(cell, water.kind.is_salt(), flora.is_snowy())?;
            // Far cells crowd together in the frame, so fewer of them need show.
            let thinning = if water.has_boat { 0.7 } else { (9.0 / (centre.y + 4.0)).clamp(0.4, 1.0) };
            let place = centre.shift(luck(2) - 0.5, luck(3) - 0.5);
            let shown = luck(1) < chance * thinning && !(frozen && growth.lies_flat()) && !taken(place);
            shown.then(|| (place, growth, (luck(4) * VARIANTS as f32) as usize))
        };
        let mut places: Vec<_> = water.cells().filter_map(placed).collect();
        places.sort_by(|a, b| b.0.y.total_cmp(&a.0.y));
        Self { sprites: sprites.collect(), places }
    }

    pub(crate) fn paint(&self, frame: &mut Canvas, view: &View) {
        for &(place, growth, variant) in
            self.places.iter().filter(|(place, ..)| view.camera.may_show(*place, SPRITE_METRES))
        {
            let seen = view.camera.project(place);
            let size = SCALES.iter().position(|&scale| scale > seen.scale - 0.1).unwrap_or(SCALES.len() - 1);
            let sprite = &self.sprites[(growth as usize * VARIANTS + variant) * SCALES.len() + size];
            let bend = if growth == Growth::Reeds { view.sway(place.x) * 9.0 } else { 0.0 };
            let out = place.y - view.camera.focus().y;
            sprite.draw_bent(frame, seen.pixel(), bend, |colour| view.light.lit_at(colour, out));
        }
    }
}
