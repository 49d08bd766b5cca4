//! The dark boughs that frame a corner of the view from each spot.

use std::f32::consts::TAU;

use canvas::{Colour, Rect, hex, noise};
use world::Water;

use crate::layer::Layer;
use crate::painter::{Limb, Painter};
use crate::palette::{BLUE_PAINT, DRIFTWOOD, Flora, PLASTER, RED_PAINT, Ramp, SNOW, THATCH, WOOD, band};

const SIZE: (i32, i32) = (300, 112);
const MIDDLE: i32 = SIZE.0 / 2;
/// A bough hangs this many metres to the left of its spot.
const ASIDE: f32 = 15.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bough {
    Oak,
    Willow,
    /// Dead wood hung with moss.
    Mossy,
    Pine,
    /// A string of flags.
    Bunting,
    /// Nothing grows tall here.
    None,
}

impl Bough {
    pub(super) fn hang(self, water: &Water, flora: &Flora) -> Vec<(f32, Layer)> {
        let ashore = water.spots().iter().filter(|spot| spot.stand.y == 0.0);
        let bough = |x: f32| {
            let mut painter = Painter::new(SIZE.0, SIZE.1, flora, x as u64);
            match self {
                Self::Oak => oak(&mut painter),
                Self::Willow => {
                    trailing(&mut painter, &flora.leaves[0].map(shaded), if flora.is_snowy() { 40 } else { 260 })
                }
                Self::Mossy => trailing(&mut painter, &flora.reeds.map(|moss| shaded(moss.mix(DRIFTWOOD[4], 0.4))), 46),
                Self::Pine => pine(&mut painter),
                Self::Bunting => bunting(&mut painter),
                Self::None => return None,
            }
            Some((x - ASIDE, Layer::new(&painter.canvas, (MIDDLE, 0))))
        };
        // The view stops short of the bank's ends, and so must the boughs.
        ashore.filter_map(|spot| bough(spot.stand.x.clamp(20.0, water.length() - 20.0))).collect()
    }
}

/// A bough is seen from its shady side.
fn shaded(colour: Colour) -> Colour {
    colour.mix(hex(0x0c1424), 0.42)
}

/// Limbs that sweep in from a tree above and to the left, with `forks` generations of twigs.
fn limbs(painter: &mut Painter, forks: u32) {
    let bark = [WOOD[0], WOOD[1], WOOD[1]].map(shaded);
    for (aside, angle, length, girth) in [(-84, 0.62, 48.0, 7.0), (-14, 0.26, 46.0, 5.0)] {
        painter.branch(Limb { from: ((MIDDLE + aside) as f32, -4.0), angle, length, girth }, forks, 0.38, bark);
    }
    painter.snow_on(Rect::new(0, 1, MIDDLE + 60, SIZE.1 / 2), 1);
}

fn oak(painter: &mut Painter) {
    limbs(painter, if painter.flora.is_snowy() { 4 } else { 1 });
    if painter.flora.is_snowy() {
        return;
    }
    let leaves = painter.flora.leaves[1].map(shaded);
    for (x, y, width, height) in [
        (-70, 8, 90, 50),
        (-24, 46, 70, 46),
        (4, 60, 56, 38),
        (0, 10, 120, 70),
        (46, 34, 56, 36),
        (80, 6, 84, 48),
        (116, 20, 36, 22),
    ] {
        painter.crown(Rect::new(MIDDLE + x, y, 0, 0).pad(-width / 2, -height / 2), 4, &leaves);
    }
}

/// Strands that hang from the limbs, longest in the middle.
fn trailing(painter: &mut Painter, leaves: &Ramp, strands: i32) {
    limbs(painter, if strands < 100 { 3 } else { 1 });
    let bare = painter.canvas.clone();
    for strand in 0..strands {
        let aside = painter.whole(-118, 118);
        let (x, reach) = (MIDDLE + aside, 1.0 - (aside as f32 / 128.0).abs());
        // A few strands must each hang from a twig; a full curtain falls from above the frame.
        let twig = (0..SIZE.1).find(|&y| bare.get(x, y).alpha() != 0);
        let Some(root) = (if strands < 100 { twig } else { Some(0) }) else { continue };
        let swag = 0.5 + 0.5 * noise(x as f32 / 11.0, 0.0, 2);
        let length = (painter.between(0.3, 1.0) * swag * reach.sqrt() * (SIZE.1 - root - 14) as f32) as i32;
        let tone = 0.15 + 0.55 * strand as f32 / strands as f32;
        for down in 0..length {
            let colour = band(leaves, tone + 0.25 * down as f32 / length as f32);
            painter.fill(x, root + down, 1, 1, colour);
            if (down + strand) % 3 == 0 && !painter.flora.is_snowy() {
                painter.fill(x + (down % 2) * 2 - 1, root + down, 1, 3, colour);
            }
        }
    }
}

/// Sprays of needles along the limbs, the lowest first, with snow on each in winter.
fn pine(painter: &mut Painter) {
    limbs(painter, 2);
    let (needles, bare) = (painter.flora.needles.map(shaded), painter.canvas.clone());
    let has_wood = |patch: &Rect| patch.points().any(|(x, y)| bare.get(x, y).alpha() != 0);
    let patches: Vec<_> = bare.bounds().grid(25, 16, 0).filter(has_wood).collect();
    for (x, y) in patches.into_iter().rev().map(Rect::centre) {
        let (x, y, size) = (x + painter.whole(-4, 4), y + painter.whole(-3, 3), painter.between(9.0, 14.0));
        painter.oval(x, y, (size * 1.5) as i32, (size * 0.6) as i32, needles[0]);
        for _ in 0..34 {
            let (down, across) = painter.between(0.0, TAU).sin_cos();
            let tip = (x + (across * size) as i32, y + (down * size * 0.55) as i32);
            let root = (x + (across * size * 0.3) as i32, y + 1);
            painter.canvas.line(root, tip, band(&needles[..4], 0.5 - down * 0.5));
        }
        if painter.flora.is_snowy() {
            painter.oval(x, y - 2, size as i32 + 3, 4, SNOW[1]);
            painter.oval(x - 1, y - 3, size as i32, 3, SNOW[3]);
        }
    }
}

fn bunting(painter: &mut Painter) {
    let cord = |x: i32| 42 - (x - MIDDLE) * (x - MIDDLE) / 500;
    painter.canvas.path((0..SIZE.0).map(|x| (x, cord(x))), WOOD[0]);
    for (x, cloth) in (8..SIZE.0 - 12).step_by(15).zip([RED_PAINT, PLASTER, BLUE_PAINT, THATCH].iter().cycle()) {
        let flag = [(x, cord(x) + 1), (x + 11, cord(x + 11) + 1), (x + 6, cord(x + 5) + 16)];
        painter.surface(&flag, cloth, |column, _| if column < x + 7 { 0.6 } else { 0.4 });
    }
}
