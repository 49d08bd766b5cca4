//! The dark boughs that frame a corner of the view from each spot.

use canvas::{Colour, Rect, hex};
use world::Water;

use crate::easel::{Easel, Limb};
use crate::layer::Layer;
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
            let mut easel = Easel::new(SIZE.0, SIZE.1, flora, x as u64);
            match self {
                Self::Oak => oak(&mut easel),
                Self::Willow => trailing(&mut easel, &flora.leaves[0].map(shaded), 150),
                Self::Mossy => trailing(&mut easel, &flora.reeds.map(|moss| shaded(moss.mix(DRIFTWOOD[4], 0.4))), 46),
                Self::Pine => pine(&mut easel),
                Self::Bunting => bunting(&mut easel),
                Self::None => return None,
            }
            Some((x - ASIDE, Layer::new(&easel.canvas, (MIDDLE, 0))))
        };
        // The view stops short of the bank's ends, and so must the boughs.
        ashore.filter_map(|spot| bough(spot.stand.x.clamp(20.0, water.length() - 20.0))).collect()
    }
}

/// A bough is seen from its shady side.
fn shaded(colour: Colour) -> Colour {
    colour.mix(hex(0x0c1424), 0.42)
}

/// Limbs that fan down from above the frame, with `forks` generations of twigs.
fn limbs(easel: &mut Easel, forks: u32) {
    let bark = [WOOD[0], WOOD[1], WOOD[0]].map(shaded);
    for (aside, angle, length) in [(10, 0.3, 44.0), (-6, 1.15, 32.0), (-14, 2.75, 40.0)] {
        easel.branch(Limb { from: ((MIDDLE + aside) as f32, -4.0), angle, length, girth: 6.0 }, forks, 0.46, bark);
    }
    easel.snow_on(Rect::new(0, 1, SIZE.0, SIZE.1 / 3), 1);
}

fn oak(easel: &mut Easel) {
    limbs(easel, if easel.flora.is_snowy() { 4 } else { 2 });
    if easel.flora.is_snowy() {
        return;
    }
    let leaves = easel.flora.leaves[1].map(shaded);
    for (x, y, width, height) in
        [(-60, 14, 90, 50), (0, 56, 64, 44), (10, 8, 110, 64), (50, 36, 54, 34), (84, 6, 76, 44), (116, 22, 36, 22)]
    {
        easel.crown(Rect::new(MIDDLE + x, y, 0, 0).pad(-width / 2, -height / 2), 4, &leaves);
    }
}

/// Strands that hang from the limbs, longest in the middle.
fn trailing(easel: &mut Easel, leaves: &Ramp, strands: i32) {
    limbs(easel, 3);
    let bare = easel.canvas.clone();
    for strand in 0..strands {
        let aside = easel.whole(-118, 118);
        let (x, reach) = (MIDDLE + aside, 1.0 - (aside as f32 / 128.0).abs());
        let root = (0..SIZE.1).find(|&y| bare.get(x, y).alpha() != 0).filter(|_| strands < 100).unwrap_or(0);
        let length = (easel.between(0.3, 1.0) * reach * (SIZE.1 - root - 4) as f32) as i32;
        let tone = 0.15 + 0.55 * strand as f32 / strands as f32;
        for down in 0..length {
            let colour = band(leaves, tone + 0.25 * down as f32 / length as f32);
            easel.fill(x, root + down, 1, 1, colour);
            if (down + strand) % 3 == 0 && !easel.flora.is_snowy() {
                easel.fill(x + (down % 2) * 2 - 1, root + down, 1, 3, colour);
            }
        }
    }
}

fn pine(easel: &mut Easel) {
    let needles = easel.flora.needles.map(shaded);
    for (top, reach, droop) in [(10, 62, 66.0), (-2, -100, 44.0), (-4, 96, 48.0), (-12, 134, 28.0)] {
        let (way, reach) = (i32::signum(reach), i32::abs(reach));
        let spine = |out: i32| {
            let share = out as f32 / reach as f32;
            (MIDDLE + way * (out - 12), top + (droop * share * (1.75 - 0.8 * share)) as i32)
        };
        for out in (0..reach).step_by(5) {
            let ((x, y), length) = (spine(out), 5 + (reach - out) / 5 + easel.whole(0, 5));
            for down in 0..length {
                let (x, y) = (x + way * down / 2, y + down - 2);
                for side in [-1, 1] {
                    let (tip, tone) = ((x + side * easel.whole(2, 4), y + easel.whole(1, 4)), easel.between(0.0, 0.4));
                    easel.canvas.line((x, y), tip, band(&needles[..4], tone + 0.6 * down as f32 / length as f32));
                }
            }
        }
        for (x, y) in (0..reach).map(spine) {
            let load = 2 + (canvas::noise(x as f32 / 6.0, 0.0, 1) * 4.0) as i32;
            let (depth, colour) = if easel.flora.is_snowy() { (load, SNOW[2]) } else { (2, needles[3]) };
            easel.fill(x, y - 3, 1, depth, colour);
        }
    }
}

fn bunting(easel: &mut Easel) {
    let cord = |x: i32| 42 - (x - MIDDLE) * (x - MIDDLE) / 500;
    easel.canvas.path((0..SIZE.0).map(|x| (x, cord(x))), WOOD[0]);
    for (x, cloth) in (8..SIZE.0 - 12).step_by(15).zip([RED_PAINT, PLASTER, BLUE_PAINT, THATCH].iter().cycle()) {
        let flag = [(x, cord(x) + 1), (x + 11, cord(x + 11) + 1), (x + 6, cord(x + 5) + 16)];
        easel.surface(&flag, cloth, |column, _| if column < x + 7 { 0.6 } else { 0.4 });
    }
}
