//! Refuges that grow: weed, lilies, reeds and kelp.

use base::Season;
use canvas::{Colour, hex, noise};

use super::sketch::{DEPTHS, Sketch};
use crate::palette::{PLASTER, Ramp, SNOW, THATCH, WOOD, band, ramp};
use crate::view::wave;

const WEED: Ramp = ramp([0x0e2a22, 0x17482a, 0x2a6c2e, 0x4c9434, 0x80bc40, 0xbcdc64]);
const WINTER_WEED: Ramp = ramp([0x122624, 0x1e3c2c, 0x345634, 0x52743c, 0x7c9450, 0xb0b878]);
const PADS: Ramp = ramp([0x0e2a28, 0x1c5038, 0x348044, 0x54a850, 0x84cc64, 0xc0e890]);
const KELP: Ramp = ramp([0x1c1c1c, 0x40321c, 0x6c5020, 0x9c7428, 0xc89c38, 0xecd070]);
const PETALS: [[Colour; 3]; 2] = [ramp([0xc05888, 0xf098b8, 0xffdce4]), ramp([0xb0b4c8, 0xecece8, 0xffffff])];

/// Lays ice over what is in hand.
fn glaze(sketch: &mut Sketch) {
    if sketch.frozen {
        sketch.painter.canvas.recolour(sketch.painter.canvas.bounds(), |x, y, colour| {
            let frost = if noise((x + y * 2) as f32 / 9.0, y as f32 / 2.0, 3) > 0.66 { 0.55 } else { 0.22 };
            if colour.alpha() == 0 { colour } else { colour.mix(hex(0xb8e0e4), frost) }
        });
    }
}

/// Ripples along the near edge of a raft.
fn edge(sketch: &mut Sketch, radius: f32) {
    if !sketch.frozen {
        for (x, out) in [(-0.9, -0.5), (-0.15, -1.1), (0.75, -0.75)] {
            let (x, y) = sketch.on(x * radius, out * radius);
            sketch.lap(x - 2, x + 2, y + 1);
        }
    }
}

/// A thick mat of feathery fronds, combed by any current, with spikes standing out of it.
pub(super) fn weed(sketch: &mut Sketch) {
    let season = sketch.painter.flora.season;
    let green = if season >= Season::Autumn { WINTER_WEED } else { WEED };
    sketch.side = sketch.pose.downstream;
    sketch.shade(37.0, green[0].faded(0.62));
    sketch.flat(|sketch| {
        for (index, x, out) in sketch.scatter(58, 26.0) {
            let way = if sketch.running || x + sketch.luck(index, 1) * 16.0 > 8.0 { 1.0 } else { -1.0 };
            let (length, curl) = (9.0 + 7.0 * sketch.luck(index, 2), sketch.luck(index, 3));
            let tone = 0.42 + sketch.luck(index, 4) * 0.4 - x.hypot(out) * 0.006;
            for step in 0..sketch.sized(length) {
                let share = step as f32 / sketch.sized(length) as f32;
                let (x, y) = sketch.on(x + way * length * (share - 0.4), out + wave(curl + share * 0.7) * 3.0);
                sketch.painter.fill(x, y + 1, 1, 1, green[1]);
                sketch.painter.fill(x, y - step % 2, 1, 1 + step % 2, band(&green, tone + share * 0.22));
            }
        }
        glaze(sketch);
        for (index, x, out) in sketch.scatter(11, 21.0) {
            let ((x, y), height) = (sketch.on(x, out), sketch.sized(5.0 + 5.0 * sketch.luck(index, 5)));
            if index % 2 == 0 && !sketch.salt {
                sketch.painter.fill(x, y - height, 1, height, green[if sketch.frozen { 1 } else { 4 }]);
                (2..height)
                    .step_by(2)
                    .for_each(|up| sketch.painter.fill(x - 1, y - up, 3, 1, green[2 + up as usize % 4]));
            } else if season <= Season::Summer && !sketch.salt {
                sketch.painter.fill(x, y - 1, 2, 1, PLASTER[5]);
            }
        }
    });
    edge(sketch, 30.0);
}

/// Pads that lie on one another, with flowers in the warm months and seed heads after.
pub(super) fn lilies(sketch: &mut Sketch) {
    let flora = sketch.painter.flora;
    sketch.shade(36.0, DEPTHS.faded(0.5));
    sketch.flat(|sketch| {
        for (index, x, out) in sketch.scatter(27, 27.0) {
            let pad = match flora.season {
                Season::Winter => flora.reeds,
                Season::Autumn if index % 3 == 0 => flora.leaves[0],
                _ => PADS,
            };
            let ((x, y), width) = (sketch.on(x, out), sketch.sized(12.0 + 6.0 * sketch.luck(index, 1)));
            let (depth, tone) = ((width * 4 / 9).max(3), 2 + (sketch.luck(index, 2) * 2.6) as usize);
            sketch.painter.oval(x, y + 1, width + 1, depth, pad[0]);
            sketch.painter.oval(x, y, width, depth, pad[tone]);
            sketch.painter.fill(x - width / 4, y - depth / 2, width / 2, 1, pad[tone + 1]);
            let notch = if index % 2 == 0 { width / 3 } else { -width / 3 };
            sketch.painter.canvas.line((x, y), (x + notch, y + (depth - 1) / 2), pad[1]);
        }
        glaze(sketch);
        for (index, x, out) in sketch.scatter(if flora.season == Season::Summer { 6 } else { 4 }, 24.0) {
            let ((x, y), size) = (sketch.on(x, out), sketch.sized(4.4));
            if flora.season >= Season::Autumn {
                sketch.painter.fill(x, y - size * 2, 1, size * 2, WOOD[1]);
                sketch.painter.fill(x - 1, y - size * 2, 3, 2, WOOD[2]);
                sketch.painter.fill(x - 1, y - size * 2 - 1, 3, 1, flora.or_snow(WOOD)[4]);
                continue;
            }
            let petals = PETALS[usize::from(index % 3 == 2)];
            sketch.painter.fill(x - size + 1, y, 2 * size - 1, 1, petals[0]);
            sketch.painter.oval(x, y - 1, 2 * size - 1, 3, petals[1]);
            for (aside, up) in [(-size, 2), (size, 2), (-size / 2 - 1, size), (size / 2 + 1, size), (0, size + 1)] {
                sketch.painter.canvas.line(
                    (x + aside / 2, y - 1),
                    (x + aside, y - up),
                    petals[1 + usize::from(up > 2)],
                );
            }
            sketch.painter.fill(x, y - 2, 1, 2, hex(0xf8d040));
        }
    });
    edge(sketch, 32.0);
}

/// A sheaf too thick to see through, crowned with bulrushes.
pub(super) fn reeds(sketch: &mut Sketch) {
    let flora = sketch.painter.flora;
    sketch.shade(31.0, DEPTHS.faded(0.5));
    for (x, out) in [(-17.0, -12.0), (0.0, -21.0), (17.0, -13.0)] {
        let ((x, y), half) = (sketch.on(x, out), sketch.sized(7.0));
        sketch.lap(x - half, x + half, y + 1);
    }
    sketch.swaying(0.0, 16.0, |sketch| {
        let (x, y) = sketch.on(0.0, 0.0);
        sketch.painter.oval(x, y, sketch.sized(44.0), sketch.sized(16.0), flora.reeds[0]);
        for (index, x, out) in sketch.scatter(150, 21.0) {
            let front = ((-out - 8.0) / 13.0).max(0.0);
            let tall = (36.0 + 20.0 * sketch.luck(index, 1)) * (1.0 - 0.5 * front) * (1.0 - x * x / 1700.0);
            let lean = (x * 0.42 + (sketch.luck(index, 2) - 0.5) * 12.0) * sketch.side as f32 * sketch.pose.scale;
            let tone = 0.3 + sketch.luck(index, 3) * 0.42 + front * 0.16 - x * sketch.side as f32 * 0.007;
            let (root, height) = (sketch.on(x, out), sketch.sized(tall));
            let (x, y) = sketch.painter.blade(root, height, lean, &flora.reeds, tone);
            if index % 6 == 0 && front < 0.4 {
                let head = sketch.sized(7.0);
                sketch.painter.fill(x, y - head - 2, 1, 2, flora.or_snow(THATCH)[4]);
                sketch.painter.fill(x, y - head, 2, head, WOOD[1]);
                sketch.painter.fill(x, y - head, 1, head - 1, WOOD[3]);
                if flora.is_snowy() {
                    sketch.painter.fill(x, y - head, 2, 1, SNOW[5]);
                }
            }
        }
    });
}

/// Golden straps that trail from their floats and roll with the swell.
pub(super) fn kelp(sketch: &mut Sketch) {
    sketch.side = sketch.pose.downstream;
    sketch.shade(39.0, KELP[0].faded(0.6));
    sketch.moving(10, 2.6, |sketch, phase| {
        for (index, x, out) in sketch.scatter(22, 26.0) {
            let (length, tone) = (17.0 + 11.0 * sketch.luck(index, 1), 2 + (sketch.luck(index, 2) * 2.0) as usize);
            let (steps, fan) = (sketch.sized(length), out * 0.25 + (sketch.luck(index, 3) - 0.5) * 12.0);
            for step in 0..steps {
                let share = step as f32 / steps as f32;
                let roll = wave(sketch.luck(index, 4) + share * 1.2 + 1.0 - phase);
                let (x, y) = sketch.on(x - 11.0 + length * share, out + fan * share + roll * 4.0 * share.sqrt());
                let width = sketch.sized(1.0 + 2.2 * wave(share / 2.0));
                sketch.painter.fill(x, y + width, 1, 1, KELP[0]);
                sketch.painter.fill(x, y, 1, width, KELP[tone]);
                sketch.painter.fill(x, y, 1, 1, KELP[tone + usize::from(roll > -0.3)]);
            }
            if index % 2 == 0 {
                let ((x, y), size) = (sketch.on(x - 11.0, out), sketch.sized(5.0));
                sketch.painter.oval(x, y, size, size, KELP[1]);
                sketch.painter.oval(x, y - 1, size, size - 1, KELP[4]);
                sketch.painter.fill(x - 1, y - size / 2, 1, 1, KELP[5]);
            }
        }
    });
    edge(sketch, 32.0);
}
