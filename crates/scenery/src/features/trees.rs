//! Trees in the water: fallen, drowned, and the willow over its roots.

use canvas::grain;

use super::sketch::{DEPTHS, FOOTING, Sketch};
use crate::palette::{DRIFTWOOD, EARTH, Ramp, THATCH, TILE, WOOD, band, ramp};

const BARK: Ramp = ramp([0x1e1820, 0x3a2a2a, 0x5a4234, 0x806244, 0xa88a5e, 0xd0b888]);
const MOSS: Ramp = ramp([0x16302e, 0x244a34, 0x3a6a38, 0x5a8c3e, 0x88ae4c, 0xc0ce70]);

/// Moss along the back of a trunk, between two points of `x` and `up`.
fn moss(sketch: &mut Sketch, from: (f32, f32), to: (f32, f32)) {
    let (green, from, to) = (sketch.painter.flora.or_snow(MOSS), sketch.at(from.0, from.1), sketch.at(to.0, to.1));
    for x in from.0.min(to.0)..from.0.max(to.0) {
        let (y, depth) = (from.1 + (to.1 - from.1) * (x - from.0) / (to.0 - from.0), (grain(x / 2, 0, 2) * 3.0) as i32);
        sketch.painter.fill(x, y, 1, depth + 1, green[2]);
        sketch.painter.fill(x, y, 1, depth.min(1), green[4]);
    }
}

/// The roots of a tree that has gone over, with the earth still on them.
fn root_plate(sketch: &mut Sketch, (x, up): (f32, f32), bark: &Ramp) {
    sketch.limb(&[(x + 1.0, up + 7.0, 9.0), (x + 3.0, up, 12.0), (x + 1.0, FOOTING, 11.0)], &EARTH, 0.2);
    for (aside, rise, curl) in
        [(-3.0, 19.0, -4.0), (4.0, 18.0, 4.0), (9.0, 11.0, 4.0), (11.0, 2.0, 3.0), (9.0, -9.0, 3.0)]
    {
        let (knee, tip) = ((x + aside * 0.7, up + rise * 0.65, 3.0), (x + aside + curl, up + rise, 1.0));
        sketch.limb(&[(x - 2.0, up, 5.0), knee, tip], bark, 0.55);
    }
}

/// A trunk that slopes from its roots into the water, with its boughs in the air.
pub(super) fn fallen_tree(sketch: &mut Sketch) {
    let bark = if sketch.salt { DRIFTWOOD } else { BARK };
    let tall = 0.85 + 0.3 * sketch.luck(0, 1);
    sketch.shade(35.0, DEPTHS.faded(0.42));
    sketch.upright(12.0, |sketch| {
        sketch.limb(&[(-14.0, FOOTING, 4.0), (-22.0, 9.0, 3.0), (-31.0, 15.0, 1.4)], &bark, 0.42);
        sketch.limb(&[(-22.0, 9.0, 2.0), (-21.0, 18.0, 1.0)], &bark, 0.42);
    });
    sketch.upright(-2.0, |sketch| {
        root_plate(sketch, (22.0, 11.0), &bark);
        sketch.limb(&[(3.0, 8.0, 6.0), (-2.0, 21.0 * tall, 4.2), (-11.0, 33.0 * tall, 1.8)], &bark, 0.55);
        sketch.limb(&[(-2.0, 21.0 * tall, 3.0), (4.0, 29.0 * tall, 2.0), (3.0, 37.0 * tall, 1.0)], &bark, 0.55);
        sketch.limb(&[(-7.0, 27.0 * tall, 2.0), (-16.0, 27.0 * tall, 1.0)], &bark, 0.55);
        sketch.limb(&[(-12.0, 4.0, 4.6), (-18.0, 16.0, 3.0), (-27.0, 23.0, 1.0)], &bark, 0.55);
        sketch.limb(&[(21.0, 11.0, 14.0), (12.0, 9.0, 11.0), (-10.0, 3.0, 10.0), (-33.0, -3.0, 8.0)], &bark, 0.52);
        if !sketch.salt {
            moss(sketch, (17.0, 16.0), (4.0, 12.0));
            moss(sketch, (-2.0, 10.0), (-11.0, 7.5));
        }
    });
    sketch.upright(-17.0, |sketch| {
        sketch.limb(&[(-2.0, 13.0, 4.0), (-6.0, 7.0, 3.6), (-14.0, FOOTING, 2.4)], &bark, 0.55);
        sketch.limb(&[(9.0, FOOTING, 3.0), (4.0, 6.0, 1.6)], &bark, 0.5);
    });
}

/// A straight trunk, spiked with whorls that still hold some dead needles.
pub(super) fn fallen_pine(sketch: &mut Sketch) {
    sketch.shade(35.0, DEPTHS.faded(0.42));
    sketch.upright(0.0, |sketch| {
        root_plate(sketch, (24.0, 12.0), &BARK);
        for whorl in 0..6 {
            let (x, up) = (11.0 - 8.0 * whorl as f32, 10.0 - 2.1 * whorl as f32);
            let length = 27.0 - 2.6 * whorl as f32 - 6.0 * sketch.luck(whorl, 1);
            sketch.limb(&[(x, up, 3.0), (x - 2.0, up + length * 0.6, 2.0), (x - 7.0, up + length, 1.0)], &BARK, 0.4);
            let needles = if whorl % 3 == 1 { TILE } else { sketch.painter.flora.needles };
            for spray in 0..7 {
                let (x, up) = (x - 1.5 - spray as f32 * 0.8, up + length * (0.4 + 0.1 * spray as f32));
                sketch.stroke(&[(x - 4.0, up + 1.0), (x, up - 1.0), (x + 3.0, up + 2.0)], needles[2 + spray % 3]);
            }
        }
        sketch.limb(&[(23.0, 12.0, 13.0), (14.0, 10.0, 10.0), (-37.0, -2.0, 5.5)], &WOOD, 0.45);
    });
    sketch.upright(-14.0, |sketch| {
        for (x, up) in [(9.0, 14.0), (-4.0, 11.0), (-17.0, 8.0)] {
            sketch.limb(&[(x, up, 3.0), (x - 8.0, -4.0, 2.0)], &BARK, 0.45);
        }
    });
}

/// A dead tree that still stands on its flared foot, and another that has fallen against it.
pub(super) fn drowned_tree(sketch: &mut Sketch) {
    let (tall, bark) = (0.8 + 0.14 * ((sketch.variant + 2) % 3) as f32, DRIFTWOOD);
    sketch.shade(34.0, DEPTHS.faded(0.45));
    sketch.upright(12.0, |sketch| {
        sketch.limb(&[(-19.0, FOOTING, 9.0), (-20.0, 16.0, 5.0), (-23.0, 31.0, 2.0)], &bark, 0.45);
        sketch.limb(&[(-20.0, 15.0, 3.0), (-29.0, 22.0, 1.0)], &bark, 0.45);
    });
    sketch.upright(0.0, |sketch| {
        let boughs = [
            [(6.0, 30.0, 5.0), (-6.0, 41.0, 3.4), (-10.0, 57.0, 1.0)],
            [(7.0, 39.0, 4.6), (19.0, 48.0, 3.0), (23.0, 63.0, 1.0)],
            [(-6.0, 41.0, 2.6), (-14.0, 44.0, 1.8), (-21.0, 51.0, 1.0)],
            [(19.0, 48.0, 2.2), (26.0, 49.0, 1.6), (31.0, 55.0, 1.0)],
            [(6.0, 44.0, 6.0), (4.0, 58.0, 3.6), (8.0, 71.0, 1.2)],
        ];
        for bough in boughs {
            sketch.limb(&bough.map(|(x, up, girth)| (x, up * tall, girth)), &bark, 0.58);
        }
        for x in [-8.0, 21.0] {
            sketch.limb(&[(6.0, 13.0, 7.0), ((x + 6.0) / 2.0, 3.0, 6.0), (x, -4.0, 4.0)], &bark, 0.5);
        }
        sketch.limb(&[(6.0, FOOTING, 15.0), (7.0, 14.0, 10.5), (6.0, 45.0 * tall, 6.5)], &bark, 0.56);
        sketch.limb(&[(7.0, 19.0, 3.6), (7.0, 23.0, 2.6)], &bark, 0.0);
        for (index, (x, up)) in (0..).zip([(-12.0, 43.0), (-15.0, 44.0), (-3.0, 37.0), (15.0, 44.0), (25.0, 48.0)]) {
            let beard = [(x, up * tall), (x, up * tall - 5.0 - 8.0 * sketch.luck(index, 2))];
            sketch.stroke(&beard, MOSS[3 + index as usize % 2].mix(DRIFTWOOD[4], 0.4));
        }
    });
    sketch.upright(-15.0, |sketch| {
        sketch.limb(&[(-14.0, 4.0, 3.6), (-17.0, 15.0, 1.4)], &BARK, 0.5);
        sketch.limb(&[(-31.0, -2.0, 8.0), (-4.0, 5.0, 7.5), (27.0, 9.0, 5.0)], &BARK, 0.5);
        sketch.limb(&[(19.0, 7.0, 3.6), (25.0, -5.0, 2.4)], &BARK, 0.45);
        moss(sketch, (-22.0, 4.0), (6.0, 10.0));
    });
}

/// A curtain of withies that falls `length` from a dome `radius` wide, whose top is at `x` and `up`.
fn cascade(sketch: &mut Sketch, (x, up, radius, length): (f32, f32, f32, f32), tone: f32) {
    let flora = sketch.painter.flora;
    let leaves =
        if flora.is_snowy() { THATCH } else { flora.leaves[if flora.season == base::Season::Summer { 2 } else { 0 }] };
    let ((middle, top), half) = (sketch.at(x, up), sketch.sized(radius));
    for aside in -half..=half {
        let (across, luck) = (aside as f32 / half as f32, |seed| grain(aside, (x + up) as i32, seed));
        let start = top + ((1.0 - (1.0 - across * across * 0.96).sqrt()) * half as f32 * 0.95 + luck(1) * 1.6) as i32;
        let rows = sketch.sized(length * (0.5 + 0.36 * luck(2) + 0.14 * f32::from(aside % 2 == 0)));
        for down in 0..if flora.is_snowy() && aside % 3 != 0 { 1 } else { rows } {
            let (fall, leaf) = (down as f32 / rows as f32, grain(aside, (down + aside * 2) / 3, 7));
            let value = tone - across * 0.13 - fall.sqrt() * 0.36 + (leaf - 0.5) * 0.2 + (luck(3) - 0.5) * 0.14;
            let colour = band(&if down == 0 { flora.or_snow(leaves) } else { leaves }, value);
            sketch.painter.canvas.set(middle + aside, start + down, colour);
        }
    }
}

/// It leans toward the angler from a hummock, and its curtain parts over the roots.
pub(super) fn willow(sketch: &mut Sketch) {
    let flora = sketch.painter.flora;
    sketch.shade(42.0, DEPTHS.faded(0.5));
    sketch.upright(9.0, |sketch| {
        for curtain in [(-26.0, 76.0, 16.0, 62.0), (24.0, 76.0, 16.0, 54.0), (-2.0, 84.0, 22.0, 50.0)] {
            cascade(sketch, curtain, 0.46);
        }
        sketch.limb(&[(2.0, -3.0, 14.0), (17.0, -1.0, 19.0), (29.0, -3.0, 12.0)], &EARTH, 0.25);
        for (x, up) in [(2.0, 3.0), (8.0, 5.0), (24.0, 6.0), (29.0, 3.0), (33.0, 1.0)] {
            let ((x, y), height) = (sketch.at(x, up), sketch.sized(10.0));
            sketch.painter.tuft(x, y, height, &flora.reeds);
        }
    });
    sketch.upright(0.0, |sketch| {
        sketch.limb(&[(8.0, 36.0, 8.0), (18.0, 56.0, 5.0), (24.0, 74.0, 2.0)], &BARK, 0.42);
        sketch.limb(&[(4.0, 42.0, 7.0), (-16.0, 58.0, 5.0), (-32.0, 68.0, 2.0)], &BARK, 0.42);
        let trunk = [(16.0, 2.0, 19.0), (15.0, 16.0, 14.0), (9.0, 33.0, 12.0), (-1.0, 52.0, 8.0), (-5.0, 88.0, 2.5)];
        sketch.limb(&trunk, &BARK, 0.5);
    });
    for (out, reach, arch) in
        [(-3.0, -26.0, 11.0), (-6.0, 33.0, 9.0), (-11.0, -15.0, 13.0), (-15.0, 22.0, 12.0), (-19.0, -2.0, 13.0)]
    {
        sketch.upright(out, |sketch| {
            let (from, along) = (14.0 - out * 0.42, |share: f32| 14.0 + (reach - 14.0) * share);
            let root =
                [(along(0.05), from, 6.5), (along(0.4), arch, 4.6), (along(0.8), arch * 0.6, 3.6), (reach, -3.0, 3.0)];
            sketch.limb(&root, &BARK, 0.58);
        });
    }
    sketch.swaying(96.0, 9.0, |sketch| {
        let low =
            [(-39.0, 66.0, 10.0, 60.0), (33.0, 68.0, 10.0, 46.0), (-22.0, 68.0, 11.0, 42.0), (14.0, 70.0, 10.0, 26.0)];
        let middle = [(-29.0, 84.0, 13.0, 36.0), (23.0, 87.0, 13.0, 32.0), (-5.0, 80.0, 13.0, 32.0)];
        let high = [(8.0, 99.0, 14.0, 24.0), (-13.0, 100.0, 15.0, 26.0)];
        low.into_iter().for_each(|curtain| cascade(sketch, curtain, 0.8));
        middle.into_iter().for_each(|curtain| cascade(sketch, curtain, 0.88));
        high.into_iter().for_each(|curtain| cascade(sketch, curtain, 0.95));
    });
}
