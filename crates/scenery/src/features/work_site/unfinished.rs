//! A house in ruins or in scaffolding, and what stands at the landing at each stage.

use base::{Repair, WaterKind};
use canvas::{Colour, noise};

use super::super::sketch::Sketch;
use super::FRESH_WOOD;
use super::houses::{WALLS, shell};
use crate::painter::corners;
use crate::palette::{BLUE_PAINT, DRIFTWOOD, GREEN_PAINT, LAMPLIGHT, PLASTER, RED_PAINT, SLATE, THATCH, WOOD, band};
use crate::view::wave;

/// Gives each solid pixel of the part in hand a new colour, by its `x` and `up`.
fn rework(sketch: &mut Sketch, colour: impl Fn(f32, f32, Colour) -> Colour) {
    let ((middle, ground), scale, all) = (sketch.at(0.0, 0.0), sketch.pose.scale, sketch.painter.canvas.bounds());
    sketch.painter.canvas.recolour(all, |x, y, old| {
        let (x, up) = ((x - middle) as f32 / scale, (ground - y) as f32 / scale);
        match old {
            LAMPLIGHT => colour(x, up, SLATE[0]),
            _ if old.alpha() == 255 => colour(x, up, old),
            _ => old,
        }
    });
}

pub(super) fn ruined(sketch: &mut Sketch, kind: WaterKind) {
    let moss = sketch.painter.flora.reeds;
    // A tower leaves a taller stump on its side.
    let slope = if matches!(kind, WaterKind::Lake | WaterKind::Sea) { 0.3 } else { -0.42 };
    sketch.ashore(WALLS, |sketch| {
        for (foot, head) in [((-8.0, 34.0), (3.0, 62.0)), ((6.0, 30.0), (19.0, 53.0)), ((24.0, 40.0), (-8.0, 56.0))] {
            sketch.limb(&[(foot.0, foot.1, 3.0), (head.0, head.1, 2.5)], &WOOD, 0.3);
        }
        shell(sketch, kind);
        rework(sketch, |x, up, old| {
            let decay = |size: f32, seed| noise((x + 60.0) / size, (up + 20.0) / size, seed);
            let crest = 38.0 + slope * x + 16.0 * noise(((x + 60.0) / 3.0).floor() / 2.0, 0.0, 3);
            let bleached = old.mix(band(&DRIFTWOOD, f32::from(old.luma()) / 290.0), 0.55);
            match () {
                () if up > crest && old != WOOD[1] && old != WOOD[2] || up > 62.0 => Colour::CLEAR,
                () if up > 8.0 && decay(8.0, 4) > 0.76 => DRIFTWOOD[0],
                () if decay(5.0, 5) > 0.56 + up * 0.009 => bleached.mix(moss[2], 0.7),
                () => bleached,
            }
        });
        for (from, to) in [((-31.0, 8.0), (-11.0, 22.0)), ((-31.0, 21.0), (-11.0, 10.0)), ((12.0, -2.0), (41.0, 13.0))]
        {
            sketch.limb(&[(from.0, from.1, 3.5), (to.0, to.1, 3.5)], &DRIFTWOOD, 0.62);
        }
        for x in [-37.0, -3.0, 33.0] {
            let ((x, y), height) = (sketch.at(x, -1.0), sketch.sized(12.0));
            sketch.painter.tuft(x, y, height, &moss);
        }
    });
}

pub(super) fn scaffolded(sketch: &mut Sketch, kind: WaterKind) {
    let timber = |sketch: &mut Sketch, from: (f32, f32), to: (f32, f32), girth: f32| {
        sketch.limb(&[(from.0, from.1, girth), (to.0, to.1, girth)], &FRESH_WOOD, 0.62);
    };
    sketch.ashore(WALLS, |sketch| {
        shell(sketch, kind);
        rework(sketch, |x, up, old| if up > 36.0 - 7.0 * ((x + 40.0) / 34.0).floor() { Colour::CLEAR } else { old });
        for x in [-30.0, -10.0, 10.0, 30.0] {
            sketch.limb(&[(x, 22.0, 2.5), (x, 42.0, 2.5), (x * 0.45, 64.0, 2.5)], &FRESH_WOOD, 0.4);
        }
        sketch.limb(&[(-15.0, 64.0, 2.5), (15.0, 64.0, 2.5)], &FRESH_WOOD, 0.45);
        sketch.facets(&[(-14.0, 66.0), (0.0, 66.0), (-5.0, 50.0), (-16.0, 44.0), (-33.0, 42.0)], -12.0, &BLUE_PAINT);
        for (x, height) in [(-41.0, 58.0), (0.0, 50.0), (41.0, 76.0)] {
            timber(sketch, (x, -2.0), (x, height), 2.5);
        }
        timber(sketch, (0.0, 0.0), (41.0, 21.0), 1.8);
        timber(sketch, (41.0, 23.0), (0.0, 43.0), 1.8);
        for up in [22.0, 44.0] {
            timber(sketch, (-45.0, up), (45.0, up), 3.5);
        }
        timber(sketch, (34.0, 72.0), (54.0, 72.0), 2.5);
        for x in [-24.0, -15.0] {
            timber(sketch, (x - 3.0, -3.0), (x, 30.0), 1.8);
        }
        for rung in 0..6 {
            let (up, x) = (1.0 + 5.0 * rung as f32, -26.5 + 0.45 * rung as f32);
            sketch.stroke(&[(x, up), (x + 9.0, up)], FRESH_WOOD[4]);
        }
    });
    // A pail goes up and down on the hoist.
    sketch.moving(16, 5.0, |sketch, phase| {
        let up = 38.0 + 22.0 * wave(phase);
        sketch.stroke(&[(51.0, 71.0), (51.0, up)], THATCH[2]);
        sketch.facets(&[(47.0, up), (55.0, up), (54.0, up - 7.0), (48.0, up - 7.0)], 52.0, &RED_PAINT);
    });
}

/// A board on the right of the landing, and a trestle across it until the way is safe.
pub(super) fn notice(sketch: &mut Sketch, repair: Repair) {
    let (timber, lean) = match repair {
        Repair::Broken => (&DRIFTWOOD, 2.0),
        Repair::UnderWay => (&FRESH_WOOD, 0.0),
        Repair::Done => (&WOOD, 0.0),
    };
    sketch.ashore((34.0, 58.0), |sketch| {
        for x in [36.0, 56.0] {
            sketch.limb(&[(x, -1.0, 3.0), (x + lean, 31.0, 3.0)], timber, 0.45);
        }
        let (board, paint) =
            (sketch.area((33.0, 61.0), (13.0, 30.0)), if repair == Repair::Done { &GREEN_PAINT } else { timber });
        sketch.painter.boards(&corners(board), 7, paint, 0.5);
        sketch.painter.canvas.outline(board, timber[1]);
        if repair == Repair::Done {
            sketch.facets(&[(50.0, 21.5), (57.0, 26.0), (57.0, 17.0)], 99.0, &THATCH);
            sketch.ball((44.5, 21.5), (16.0, 8.0), &THATCH);
            sketch.block((39.0, 40.0), (22.0, 23.0), SLATE[0]);
            return;
        }
        // The plan, pinned up.
        sketch.block((38.0, 56.0), (15.0, 28.0), PLASTER[5]);
        sketch.stroke(
            &[(42.0, 17.0), (42.0, 23.0), (47.0, 26.0), (52.0, 23.0), (52.0, 17.0), (42.0, 17.0)],
            BLUE_PAINT[3],
        );
        sketch.block((46.0, 48.0), (28.0, 30.0), RED_PAINT[3]);
        for x in [-16.0, 16.0] {
            sketch.limb(&[(x - 3.0, 9.0, 2.5), (x, 24.0, 2.5), (x + 3.0, 9.0, 2.5)], timber, 0.4);
        }
        for stripe in 0..7 {
            let (left, paint) = (-21.0 + 6.0 * stripe as f32, if stripe % 2 == 0 { RED_PAINT } else { PLASTER });
            sketch.block((left, left + 6.0), (18.0, 23.0), paint[if repair == Repair::Broken { 3 } else { 4 }]);
            sketch.block((left, left + 6.0), (17.0, 18.0), paint[1]);
        }
        for plank in (0..4).filter(|_| repair == Repair::UnderWay) {
            let (up, left) = (1.0 + 3.0 * plank as f32, -62.0 + 2.0 * (plank % 2) as f32);
            sketch.limb(&[(left, up, 3.0), (left + 30.0, up, 3.0)], &FRESH_WOOD, 0.66);
        }
    });
}
