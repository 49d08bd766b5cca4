//! Landmarks that name a spot and shelter no fish: a spit, mud, stepping stones, a brook, pines and buoys.

use canvas::{Colour, Rect, grain, hex, noise};

use super::flow::FOAM;
use super::rocks::rock;
use super::sketch::Sketch;
use crate::palette::{
    GRANITE, GREEN_PAINT, PLASTER, RED_PAINT, Ramp, SAND, SHADOW, SLATE, SNOW, STONE, WOOD, band, ramp,
};
use crate::view::{hump, wave};

const MUD: Ramp = ramp([0x342c30, 0x4c4038, 0x645444, 0x7c6a52, 0x988464, 0xb4a07c]);

/// Ground that rises out of the water wherever `height` is above 0, with shallows round it.
fn shoal(sketch: &mut Sketch, ground: Ramp, height: impl Fn(f32, f32) -> f32) {
    sketch.flat(|sketch| {
        sketch.spread(|x, out| {
            let ripple = wave(out / 11.0 + noise(x / 17.0, out / 20.0, 3) * 1.6 + 9.0);
            match height(x, out) + (noise(x / 12.0, out / 9.0, 1) - 0.5) * 0.2 {
                ..-0.34 => Colour::CLEAR,
                ..-0.18 => ground[3].faded(0.25),
                ..-0.04 => ground[3].faded(0.5),
                ..0.0 => FOAM[2].faded(0.7),
                ..0.14 => ground[2],
                _ if grain(x as i32, out as i32, 2) > 0.985 => STONE[3],
                height => band(&ground, 0.6 + height.min(0.6) * 0.2 + ripple * 0.06),
            }
        });
    });
}

/// It leaves the bank and curls downstream.
pub(super) fn sand_spit(sketch: &mut Sketch) {
    sketch.side = sketch.pose.downstream;
    shoal(sketch, sketch.painter.flora.or_snow(SAND), |x, out| {
        let share = (out / 96.0).max(0.0);
        let (middle, half) = (-34.0 + 84.0 * share * share, 30.0 + 22.0 * hump(out, 0.0, 50.0));
        1.0 - ((x - middle) / half).powi(2).max(0.0).sqrt() * 1.0 - share.powi(4)
    });
}

/// Bars of mud with a creek between them, which the flood narrows.
pub(super) fn mud_bank(sketch: &mut Sketch) {
    let tide = sketch.pose.sunk as f32 * 0.06;
    shoal(sketch, MUD, |x, out| {
        let creek = hump(x, wave(out / 90.0 + 1.0) * 13.0 + 8.0, 12.0);
        0.74 - (x / 84.0).powi(2) - (out / 92.0).powi(2) - creek * 0.9 - tide
    });
}

pub(super) fn stepping_stone(sketch: &mut Sketch) {
    let ((x, y), width, depth) = (sketch.on(0.0, 0.0), sketch.sized(13.0 + 4.0 * sketch.luck(0, 1)), sketch.pose.scale);
    let (depth, top) = ((depth * depth * 7.0) as i32, sketch.painter.flora.or_snow(STONE));
    sketch.flat(|sketch| {
        sketch.painter.oval(x, y, width, depth + 1, STONE[1]);
        sketch.painter.oval(x, y - 1, width, depth, STONE[2]);
        sketch.painter.oval(x, y - 2, width - 1, depth, top[4]);
        sketch.painter.fill(x - width / 4, y - 2 - depth / 2, width / 3, 1, top[5]);
    });
    sketch.lap(x - width / 3, x + width / 3, y + depth / 2 + 1);
}

/// It comes down through the bank, under a footbridge on the angler's path.
pub(super) fn brook(sketch: &mut Sketch) {
    let middle = |down: f32| wave(down / 130.0 + 1.0) * 9.0;
    let half = |down: f32| 9.0 + 17.0 * hump(down, -22.0, 30.0);
    sketch.moving(8, 0.8, |sketch, phase| {
        let ((x, y), frozen) = (sketch.at(0.0, 0.0), sketch.frozen);
        sketch.painter.canvas.recolour(sketch.painter.canvas.bounds(), |column, row, _| {
            let down = (row - y) as f32;
            let aside = (column - x) as f32 - middle(down);
            let ripple = grain((aside + 40.0) as i32 / 2, (row + (phase * 24.0) as i32 + column / 2 * 5) % 24 / 3, 4);
            let water = match aside.abs() - half(down) + noise(down / 4.0, aside.signum(), 2) * 2.0 {
                2.5.. => Colour::CLEAR,
                0.0.. if down < -8.0 => Colour::CLEAR,
                0.0.. => STONE[1],
                _ if ripple > 0.9 => FOAM[2],
                _ if ripple > 0.72 => FOAM[1],
                -3.0.. => hex(0x3c7c98),
                _ => FOAM[0],
            };
            let water = if frozen && water.alpha() > 0 { water.mix(SNOW[4], 0.45) } else { water };
            water.faded((((down + 28.0) / 5.0).floor() / 4.0).clamp(0.0, 1.0))
        });
        for stone in 0..18 {
            let (down, side) = (12.0 + 6.0 * stone as f32, (stone % 2 * 2 - 1) as f32);
            let (column, size) = (x + (middle(down) + side * 11.0) as i32, 5.0 + 5.0 * sketch.luck(stone, 1));
            sketch.painter.oval(column, y + down as i32 + 1, size as i32, size as i32 * 2 / 3, STONE[1]);
            sketch.painter.oval(
                column,
                y + down as i32,
                size as i32 - 1,
                size as i32 / 2,
                STONE[3 + stone as usize % 2],
            );
        }
        let timber = sketch.painter.flora.or_snow(WOOD);
        sketch.painter.fill(x - 19, y + 7, 40, 2, SHADOW);
        sketch.painter.boards(&crate::painter::corners(Rect::new(x - 21, y - 5, 43, 10)), 4, &timber, 0.62);
        sketch.painter.beam(x - 22, y + 4, 45, 3, &WOOD);
    });
}

/// A stand of tall ones on a rocky point.
pub(super) fn pines(sketch: &mut Sketch) {
    sketch.flat(|sketch| {
        for (index, (x, up, height)) in (0..).zip([(22.0, 13.0, 72.0), (-26.0, 11.0, 58.0), (-3.0, 8.0, 94.0)]) {
            let ((x, y), height) = (sketch.at(x, up), sketch.sized(height + 10.0 * sketch.luck(index, 1)));
            sketch.painter.conifer(x, y, height);
        }
        for size in [(24.0, 36.0, 17.0), (-26.0, 34.0, 15.0), (-2.0, 32.0, 11.0)] {
            rock(sketch, size, 0.66, &GRANITE);
        }
        let (_, ground) = sketch.at(0.0, 3.0);
        sketch.painter.canvas.recolour(sketch.painter.canvas.bounds(), |x, y, colour| {
            if y > ground + (noise(x as f32 / 7.0, 0.0, 1) * 3.0) as i32 { Colour::CLEAR } else { colour }
        });
    });
}

/// A red can marks one side of a channel, and a green cone the other. They ride the tide.
pub(super) fn buoy(sketch: &mut Sketch) {
    let (paint, top) = if sketch.side < 0 { (RED_PAINT, 6.0) } else { (GREEN_PAINT, 1.5) };
    (sketch.side, sketch.pose.sunk) = (sketch.pose.downstream, 0);
    sketch.upright(0.0, |sketch| {
        let (middle, half) = (sketch.at(1.0, 0.0).0, sketch.sized(8.0) as f32);
        let lit = move |x: i32, _| 0.8 - ((x - middle) as f32 / half + 0.4).abs() * 0.42;
        sketch.stroke(&[(2.0, 20.0), (3.0, 29.0)], SLATE[0]);
        sketch.painter.surface(
            &sketch.outline(&[(-8.0, -1.0), (2.0 - top, 23.0), (2.0 + top, 22.0), (8.0, -1.0)]),
            &paint,
            lit,
        );
        sketch.painter.surface(&sketch.outline(&[(-6.0, 9.0), (-5.0, 13.0), (6.0, 12.0), (7.0, 8.0)]), &PLASTER, lit);
        sketch.lamp(sketch.area((1.5, 5.0), (28.0, 32.0)));
    });
}
