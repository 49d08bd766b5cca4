//! The embellishments that stand on a deck's right wing, or float beside it.

use base::Trimming;
use canvas::hex;

use super::super::sketch::{DEPTHS, FOOTING, Sketch};
use crate::painter::corners;
use crate::palette::{BLUE_PAINT, GREEN_PAINT, LAMPLIGHT, PLASTER, RED_PAINT, SLATE, THATCH, TILE, WOOD};
use crate::view::wave;

pub(super) fn paint(sketch: &mut Sketch, trimming: Trimming) {
    match trimming {
        Trimming::Flowers => flowers(sketch),
        Trimming::Ducks => ducks(sketch),
        Trimming::Monster => monster(sketch),
        Trimming::Balloon => balloon(sketch),
        Trimming::Gramophone => gramophone(sketch),
        Trimming::Bell => bell(sketch),
        Trimming::Lanterns | Trimming::Bunting => {}
    }
}

/// Tubs under a rose arch. In winter there is holly in them.
fn flowers(sketch: &mut Sketch) {
    let flora = sketch.painter.flora;
    let (leaves, blooms) = match flora.is_snowy() {
        true => (flora.needles, [RED_PAINT[3]; 3]),
        false => (GREEN_PAINT, [hex(0xf05868), hex(0xf8d850), hex(0xf8b4d0)]),
    };
    sketch.ashore((-16.0, 16.0), |sketch| {
        let arch = [
            (-13.0, 8.0),
            (-14.0, 20.0),
            (-13.0, 32.0),
            (-8.0, 41.0),
            (0.0, 44.0),
            (8.0, 41.0),
            (13.0, 32.0),
            (14.0, 20.0),
        ];
        sketch.stroke(&[&arch[..], &[(13.0, 8.0)]].concat(), PLASTER[4]);
        let clumps = arch[1..].iter().map(|&at| (at, 10.0)).chain([
            ((-12.0, 12.0), 16.0),
            ((12.0, 12.0), 16.0),
            ((0.0, 6.0), 13.0),
        ]);
        for (clump, ((x, up), size)) in (0..).zip(clumps) {
            sketch.blob((x, up), (size, size), leaves[1]);
            sketch.blob((x - 1.0, up + 1.0), (size - 3.0, size - 3.0), leaves[3]);
            for bloom in (0..size as i32 / 3).map(|bloom| clump * 9 + bloom) {
                let [aside, above] = [1, 2].map(|seed| (sketch.luck(bloom, seed) - 0.5) * size * 0.8);
                sketch.blob((x + aside, up + above), (3.0, 3.0), blooms[bloom as usize % 3]);
            }
        }
        for (x, up) in [(-12.0, 0.0), (12.0, 0.0), (0.0, -5.0)] {
            sketch.facets(&[(x - 7.0, up + 8.0), (x + 7.0, up + 8.0), (x + 5.0, up), (x - 5.0, up)], x + 2.0, &TILE);
        }
    });
}

/// A house on a raft, and the family that lives in it.
fn ducks(sketch: &mut Sketch) {
    sketch.shade(24.0, DEPTHS.faded(0.3));
    sketch.upright(10.0, |sketch| {
        sketch.block((-19.0, 19.0), (FOOTING, 4.0), WOOD[3]);
        let walls = sketch.outline(&[(-11.0, 4.0), (-11.0, 19.0), (0.0, 29.0), (11.0, 19.0), (11.0, 4.0)]);
        sketch.painter.boards(&walls, 4, &PLASTER, 0.84);
        sketch.blob((0.0, 10.0), (9.0, 13.0), WOOD[0]);
        sketch.blob((0.0, 21.0), (4.0, 4.0), LAMPLIGHT);
        sketch.limb(&[(-15.0, 17.0, 4.0), (0.0, 31.0, 4.0), (15.0, 17.0, 4.0)], &TILE, 0.58);
    });
    sketch.moving(48, 14.0, |sketch, phase| {
        for (place, size, down) in [(3, 0.55, &THATCH), (2, 0.55, &THATCH), (1, 0.55, &THATCH), (0, 1.0, &PLASTER)] {
            let turns = phase + 1.0 - 0.02 * f32::from(place > 0) - 0.075 * place as f32;
            let (x, up, way) =
                (21.0 * wave(turns), -10.0 + 5.0 * wave(turns + 0.25), wave(turns + 0.25).signum() * size);
            sketch.blob((x, up - 2.5 * size), (17.0 * size, 3.0), DEPTHS.faded(0.35));
            sketch.ball((x, up), (14.0 * size, 7.0 * size), down);
            sketch.blob((x - 6.0 * way, up + 2.5 * size), (4.0 * size, 3.0 * size), down[5]);
            sketch.blob((x + 5.0 * way, up + 5.5 * size), (6.0 * size, 7.0 * size), down[5]);
            sketch.blob((x + 9.0 * way, up + 5.0 * size), (4.0 * size, 2.0), hex(0xf08830));
        }
    });
}

/// Three barrels and a drainpipe, painted green.
fn monster(sketch: &mut Sketch) {
    sketch.shade(36.0, DEPTHS.faded(0.3));
    sketch.upright(0.0, |sketch| {
        for (x, height) in [(2.0, 15.0), (22.0, 11.0)] {
            for spine in [-5.0_f32, 0.0, 5.0] {
                let (x, up) = (x + spine, height + 1.0 - spine.abs() * 0.5);
                sketch.facets(&[(x - 2.5, up), (x + spine * 0.2, up + 6.0), (x + 2.5, up)], x, &THATCH);
            }
            let hump =
                [(-8.0, FOOTING), (-6.0, height - 6.0), (0.0, height - 1.0), (6.0, height - 6.0), (8.0, FOOTING)];
            sketch.limb(&hump.map(|(aside, up)| (x + aside, up, 7.0)), &GREEN_PAINT, 0.62);
        }
        sketch.limb(&[(-17.0, FOOTING, 9.0), (-15.0, 14.0, 8.0), (-18.0, 29.0, 7.0)], &GREEN_PAINT, 0.62);
    });
    sketch.moving(8, 2.6, |sketch, phase| {
        let up = 33.0 + 1.2 * wave(phase);
        sketch.limb(&[(-19.0, up - 4.0, 5.0), (-30.0, up - 6.0 - 2.0 * wave(phase), 3.5)], &GREEN_PAINT, 0.4);
        sketch.block((-30.0, -22.0), (up - 5.0, up - 3.0), PLASTER[5]);
        sketch.ball((-23.0, up), (20.0, 10.0), &GREEN_PAINT);
        for x in [-23.0, -17.0] {
            sketch.blob((x, up + 5.0), (6.5, 6.5), PLASTER[5]);
            sketch.blob((x - 1.0, up + 5.0), (3.0, 3.0), LAMPLIGHT);
        }
    });
}

fn balloon(sketch: &mut Sketch) {
    sketch.ashore((-8.0, 8.0), |sketch| {
        let drum = sketch.area((-8.0, 8.0), (0.0, 12.0));
        sketch.painter.boards(&corners(drum), 4, &WOOD, 0.56);
        sketch.block((-8.0, 8.0), (4.0, 8.0), THATCH[4]);
    });
    sketch.moving(24, 6.0, |sketch, phase| {
        let (x, up) = (9.0 + 5.0 * wave(phase), 118.0 + 2.0 * wave(phase * 2.0));
        sketch.stroke(&[(0.0, 12.0), (x * 0.7, 50.0), (x, up - 36.0)], PLASTER[3]);
        sketch.stroke(&[(x - 11.0, up - 12.0), (x, up - 31.0), (x + 11.0, up - 12.0)], PLASTER[2]);
        sketch.block((x - 4.0, x + 4.0), (up - 37.0, up - 29.0), WOOD[2]);
        sketch.block((x - 2.0, x + 2.0), (up - 35.0, up - 31.0), LAMPLIGHT);
        for (width, silk) in [(36.0, RED_PAINT), (24.0, PLASTER), (10.0, RED_PAINT)] {
            sketch.blob((x, up), (width, 39.0), silk[2]);
            sketch.blob((x - 1.0, up + 1.5), (width - 2.0, 36.0), silk[4]);
        }
        sketch.blob((x - 9.0, up + 9.0), (4.0, 7.0), PLASTER[5]);
    });
}

fn gramophone(sketch: &mut Sketch) {
    sketch.ashore((-11.0, 11.0), |sketch| {
        for x in [-8.0, 8.0] {
            sketch.limb(&[(x * 1.2, 0.0, 2.0), (x, 13.0, 2.5)], &WOOD, 0.35);
        }
        sketch.block((-13.0, 13.0), (12.0, 15.0), PLASTER[5]);
        sketch.block((-9.0, 9.0), (15.0, 22.0), TILE[2]);
        sketch.block((-8.0, 6.0), (22.0, 24.0), SLATE[0]);
        sketch.limb(&[(7.0, 22.0, 2.5), (9.0, 30.0, 3.0), (3.0, 37.0, 7.0), (-4.0, 40.0, 14.0)], &THATCH, 0.66);
        sketch.blob((-7.0, 41.0), (15.0, 22.0), THATCH[5]);
        sketch.blob((-7.0, 41.0), (11.0, 17.0), THATCH[3]);
        sketch.blob((-5.5, 40.5), (5.0, 8.0), THATCH[1]);
    });
    sketch.moving(18, 2.7, |sketch, phase| {
        for (note, ink) in [(0.0, PLASTER[5]), (1.0, RED_PAINT[5]), (2.0, BLUE_PAINT[5])] {
            let age = (phase + note / 3.0).fract();
            let (x, up, ink) =
                (-14.0 - 9.0 * age + 3.0 * wave(age * 1.5), 44.0 + 19.0 * age, ink.faded(2.0 - 2.0 * age));
            sketch.blob((x, up), (4.0, 3.0), ink);
            sketch.stroke(&[(x + 1.5, up), (x + 1.5, up + 7.0), (x + 4.0, up + 5.0)], ink);
        }
    });
}

fn bell(sketch: &mut Sketch) {
    sketch.ashore((-15.0, 15.0), |sketch| {
        for x in [-15.0, 15.0] {
            sketch.limb(&[(x * 1.15, 0.0, 4.5), (x, 48.0, 4.0)], &WOOD, 0.45);
        }
        sketch.limb(&[(-16.0, 42.0, 4.0), (16.0, 42.0, 4.0)], &WOOD, 0.5);
        let (eaves, hip) = (sketch.area((-22.0, 22.0), (46.0, 59.0)), sketch.sized(12.0));
        sketch.painter.roof(eaves, hip, &GREEN_PAINT);
    });
    sketch.moving(12, 2.0, |sketch, phase| {
        let (sin, cos) = (0.24 * wave(phase)).sin_cos();
        let swung = |(x, down): (f32, f32)| (x * cos + down * sin, 41.0 - down * cos + x * sin);
        sketch.stroke(&[swung((0.0, 20.0)), (0.0, 5.0)], PLASTER[3]);
        sketch.blob(swung((-2.0 * wave(phase), 22.0)), (4.0, 4.0), SLATE[0]);
        let half = [(2.0, 1.0), (6.0, 4.0), (7.0, 14.0), (11.0, 21.0)];
        let outline = half.into_iter().chain(half.into_iter().rev().map(|(x, down)| (-x, down)));
        sketch.facets(&Vec::from_iter(outline.map(swung)), swung((2.0, 12.0)).0, &THATCH);
        sketch.stroke(&[(-3.0, 5.0), (-4.0, 14.0), (-7.0, 19.0)].map(swung), THATCH[5]);
    });
}
