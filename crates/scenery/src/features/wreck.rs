//! A ship that broke in two: her bow rears out of the water, and her waist shows its ribs and a mast.

use canvas::grain;

use super::sketch::{DEPTHS, FOOTING, Sketch};
use crate::palette::{DRIFTWOOD, PLASTER, THATCH, WOOD};

pub(super) fn wreck(sketch: &mut Sketch) {
    sketch.shade(44.0, DEPTHS.faded(0.5));
    if sketch.variant.is_multiple_of(2) { bow(sketch) } else { waist(sketch) }
}

/// Strakes that rise by `slope` toward the bow, some of them sprung.
fn planking(sketch: &mut Sketch, corners: &[(f32, f32)], slope: f32) {
    let (outline, slope, strake) = (sketch.outline(corners), slope * sketch.side as f32, sketch.sized(5.0));
    let (ground, tall) = (sketch.at(0.0, 0.0).1, sketch.sized(40.0) as f32);
    sketch.painter.surface(&outline, &WOOD, |x, y| {
        let row = y + (x as f32 * slope) as i32 + 200;
        let board = grain((x + row / strake * 5) / 11, row / strake, 3);
        let lit = 0.36 + board * 0.2 + (ground - y) as f32 / tall * 0.24;
        if row % strake == 0 || board < 0.07 { lit - 0.26 } else { lit }
    });
}

fn ribs(sketch: &mut Sketch, ribs: &[(f32, f32)], tone: f32) {
    for &(x, height) in ribs {
        sketch.limb(&[(x + 2.0, FOOTING, 4.0), (x - 1.5, height * 0.5, 3.6), (x, height, 2.4)], &DRIFTWOOD, tone);
    }
}

fn bow(sketch: &mut Sketch) {
    sketch.upright(8.0, |sketch| {
        ribs(sketch, &[(-30.0, 12.0), (-21.0, 18.0), (-12.0, 22.0)], 0.42);
        let inside = sketch.outline(&[(-12.0, 4.0), (-8.0, 24.0), (10.0, 36.0), (29.0, 40.0), (20.0, 10.0)]);
        sketch.painter.boards(&inside, 4, &WOOD, 0.26);
        sketch.limb(&[(4.0, 20.0, 5.0), (-7.0, 56.0, 3.6)], &WOOD, 0.56);
        sketch.stroke(&[(-6.0, 53.0), (16.0, 49.0), (44.0, 57.0)], THATCH[3]);
    });
    sketch.upright(-6.0, |sketch| {
        ribs(sketch, &[(-34.0, 9.0), (-25.0, 15.0), (-16.0, 21.0)], 0.66);
        sketch.limb(&[(22.0, 40.0, 4.5), (45.0, 62.0, 2.0)], &WOOD, 0.62);
        let torn = [(-27.0, FOOTING), (-24.0, 4.0), (-15.0, 7.0), (-18.0, 11.0), (-8.0, 16.0), (-11.0, 21.0)];
        planking(
            sketch,
            &[&torn[..], &[(10.0, 31.0), (31.0, 46.0), (32.0, 28.0), (27.0, 10.0), (17.0, FOOTING)]].concat(),
            0.5,
        );
        sketch.limb(&[(-11.0, 21.0, 3.0), (10.0, 31.0, 3.4), (31.0, 46.0, 3.4)], &PLASTER, 0.55);
        sketch.limb(&[(32.0, 49.0, 3.4), (32.0, 28.0, 3.4), (27.0, 10.0, 3.4), (18.0, FOOTING, 3.4)], &WOOD, 0.3);
        for (x, up) in [(3.0, 19.0), (19.0, 28.0)] {
            let ((x, y), size) = (sketch.at(x, up), sketch.sized(6.5));
            sketch.painter.oval(x, y, size, size, THATCH[4]);
            sketch.painter.oval(x, y, size - 2, size - 2, WOOD[0]);
        }
    });
}

fn waist(sketch: &mut Sketch) {
    sketch.upright(10.0, |sketch| ribs(sketch, &[(-24.0, 16.0), (-14.0, 21.0), (-4.0, 19.0), (22.0, 18.0)], 0.42));
    sketch.upright(2.0, |sketch| {
        sketch.stroke(&[(-28.0, 4.0), (15.0, 70.0), (33.0, 12.0)], THATCH[2]);
        sketch.limb(&[(2.0, FOOTING, 6.5), (17.0, 78.0, 3.4)], &WOOD, 0.56);
        let rag = [
            (-9.0, 63.0),
            (31.0, 53.0),
            (29.0, 38.0),
            (24.0, 43.0),
            (19.0, 31.0),
            (13.0, 44.0),
            (5.0, 40.0),
            (1.0, 49.0),
            (-8.0, 41.0),
        ];
        let (rag, fold) = (sketch.outline(&rag), sketch.sized(9.0));
        sketch.painter.surface(&rag, &PLASTER, |x, y| 0.8 - ((x + y / 5) % fold) as f32 / fold as f32 * 0.45);
        sketch.limb(&[(-13.0, 64.0, 2.6), (35.0, 52.0, 2.6)], &WOOD, 0.5);
    });
    sketch.upright(-10.0, |sketch| {
        ribs(sketch, &[(-31.0, 13.0), (-21.0, 19.0), (-11.0, 23.0), (-1.0, 21.0)], 0.68);
        let side = [
            (-27.0, FOOTING),
            (-22.0, 5.0),
            (-6.0, 7.0),
            (-8.0, 12.0),
            (5.0, 14.0),
            (3.0, 19.0),
            (35.0, 24.0),
            (31.0, FOOTING),
        ];
        planking(sketch, &side, 0.16);
        sketch.limb(&[(3.0, 19.0, 3.0), (35.0, 24.0, 3.0)], &PLASTER, 0.55);
    });
}
