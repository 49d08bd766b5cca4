//! Rocks that break the surface: boulders, a granite crag, and a skerry with a light.

use canvas::{grain, noise};

use super::sketch::{DEPTHS, FOOTING, Sketch};
use crate::palette::{GRANITE, PLASTER, RED_PAINT, Ramp, SLATE, STONE, band};

/// A rock of flat faces. With a `shoulder` near 1 it is a block, and near 0.5 a boulder.
pub(super) fn rock(sketch: &mut Sketch, (x, width, height): (f32, f32, f32), shoulder: f32, stone: &Ramp) {
    let seed = (x + width * 7.0 + 99.0) as u32 + sketch.variant * 31;
    let shape = [(-0.5, 0.2), (-0.42, shoulder), (-0.18, 1.0), (0.16, 0.96), (0.4, shoulder), (0.5, 0.15)];
    let mut corners = vec![(x + width * 0.52, FOOTING), (x - width * 0.52, FOOTING)];
    corners.extend((0..).zip(shape).map(|(corner, (across, up))| {
        (x + width * (across + (grain(corner, 0, seed) - 0.5) * 0.1), height * (up - grain(corner, 1, seed) * 0.16))
    }));
    let (outline, (middle, ground)) = (sketch.outline(&corners), sketch.at(x, 0.0));
    let (wide, tall, cap) =
        (sketch.sized(width) as f32, sketch.sized(height) as f32, sketch.painter.flora.or_snow(*stone));
    let outline: Vec<_> = outline.into_iter().map(|(x, y)| (x as f32, y as f32)).collect();
    sketch.painter.canvas.polygon_with(&outline, |x, y| {
        let (across, up) = ((x - middle) as f32 / wide, (ground - y) as f32 / tall);
        let rough = noise(across * 5.0 + 9.0, up * 4.0 + 9.0, seed) - 0.5;
        let ridge = across - 0.1 + (grain(0, 2, seed) - 0.3) * (up - 0.5) * 0.4 + rough * 0.14;
        let brow = up - shoulder * 0.9 - ridge.abs() * 0.25 + across * 0.15 + rough * 0.16;
        let fleck = (grain(x / 2, y, seed) - 0.5) * 0.09;
        let crack = (noise(across * 3.0 + 5.0, up * 1.2 + 5.0, seed + 1) - 0.5).abs() < 0.3 / wide.sqrt() * 0.4;
        match (brow > 0.0, ridge < 0.0) {
            (true, _) => band(&cap, 0.8 - across * 0.3 + fleck),
            (_, true) => band(stone, 0.46 + up * 0.16 + rough * 0.16 + fleck - f32::from(crack) * 0.2),
            (_, false) => band(stone, 0.2 + up * 0.12 + rough * 0.16 + fleck - f32::from(crack) * 0.14),
        }
    });
}

fn heap(sketch: &mut Sketch, rocks: &[(f32, (f32, f32, f32))], shoulder: f32, stone: &Ramp) {
    for &(out, size) in rocks {
        sketch.upright(out, |sketch| rock(sketch, size, shoulder, stone));
    }
}

/// The small ones that lie in front of any heap.
const SKIRT: [(f32, (f32, f32, f32)); 3] =
    [(-9.0, (-20.0, 21.0, 15.0)), (-13.0, (21.0, 19.0, 13.0)), (-21.0, (-2.0, 15.0, 10.0))];

pub(super) fn boulders(sketch: &mut Sketch) {
    sketch.shade(36.0, DEPTHS.faded(0.36));
    heap(sketch, &[(12.0, (-13.0, 26.0, 21.0)), (2.0, (7.0, 36.0, 31.0))], 0.66, &STONE);
    heap(sketch, &SKIRT, 0.66, &STONE);
}

pub(super) fn crag(sketch: &mut Sketch) {
    sketch.shade(38.0, DEPTHS.faded(0.45));
    heap(sketch, &[(12.0, (15.0, 27.0, 57.0)), (6.0, (-14.0, 26.0, 31.0)), (-1.0, (3.0, 27.0, 43.0))], 0.9, &GRANITE);
    heap(sketch, &SKIRT, 0.86, &GRANITE);
}

/// The lighthouse's small sister.
pub(super) fn beacon(sketch: &mut Sketch) {
    sketch.shade(38.0, DEPTHS.faded(0.36));
    sketch.upright(6.0, |sketch| {
        let (middle, half) = (sketch.at(2.0, 0.0).0, sketch.sized(9.0) as f32);
        for (tier, paint) in [PLASTER, RED_PAINT, PLASTER, RED_PAINT].iter().enumerate() {
            let (up, wide) = (14.0 + 11.0 * tier as f32, 10.0 - tier as f32);
            let ring =
                sketch.outline(&[(2.0 - wide, up), (3.0 - wide, up + 11.0), (1.0 + wide, up + 11.0), (2.0 + wide, up)]);
            sketch.painter.surface(&ring, paint, |x, _| 0.86 - ((x - middle) as f32 / half + 0.4).abs() * 0.42);
        }
        sketch.painter.canvas.fill(sketch.area((-7.0, 11.0), (57.0, 60.0)), SLATE[0]);
        sketch.painter.canvas.fill(sketch.area((-3.5, 7.5), (60.0, 68.0)), SLATE[0]);
        sketch.lamp(sketch.area((-2.0, 6.0), (60.0, 67.0)));
        let cap = sketch.outline(&[(-6.0, 67.0), (2.0, 76.0), (10.0, 67.0)]);
        sketch.painter.surface(&cap, &RED_PAINT, |x, _| if x < middle { 0.6 } else { 0.3 });
    });
    heap(sketch, &[(2.0, (2.0, 50.0, 24.0))], 0.74, &STONE);
    heap(sketch, &SKIRT, 0.66, &STONE);
}
