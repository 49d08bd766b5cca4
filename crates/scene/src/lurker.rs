//! A quest's lurker: a big shadow that circles beside its cover, and rolls with its back out of the water.

use std::f32::consts::{PI, TAU};

use canvas::{Canvas, Colour, Rect, hex};
use game::fishing::Lurker;

use crate::px::{Px, arc, px, wave};
use crate::spray::paint_ring;
use crate::stage::Stage;

const SHADOW: Colour = hex(0x101c34);
const BACK: Colour = hex(0x4a4630);
const FLANK: Colour = hex(0xc8a050);
/// Pixels from nose to tail at the angler's feet.
const LENGTH: f32 = 46.0;
/// Steps in which it swims once round its lair, and in which a ring spreads from it.
const LAP_STEPS: u32 = 900;
const RING_STEPS: u32 = 100;
/// Half its outline from above, as shares of its length along and across.
const FROM_ABOVE: [(f32, f32); 6] =
    [(0.5, 0.04), (0.34, 0.15), (0.1, 0.19), (-0.16, 0.12), (-0.32, 0.04), (-0.5, 0.17)];
/// Its back, fin and tail from the side, as shares of its length along and up.
const FROM_THE_SIDE: [(f32, f32); 12] = [
    (0.5, 0.0),
    (0.38, 0.12),
    (0.16, 0.19),
    (0.06, 0.32),
    (-0.16, 0.21),
    (-0.16, 0.14),
    (-0.34, 0.05),
    (-0.54, 0.2),
    (-0.47, 0.0),
    (-0.54, -0.16),
    (-0.34, -0.05),
    (0.15, -0.18),
];
/// The light on its side, in the same shares.
const GLEAM: [(f32, f32); 5] = [(0.44, 0.0), (0.3, 0.08), (0.05, 0.11), (-0.3, 0.0), (0.15, -0.15)];

pub(crate) fn paint(frame: &mut Canvas, stage: &Stage, lurker: &Lurker) {
    let (lair, length) = (stage.at(lurker.at), LENGTH * stage.scale(lurker.at));
    let lap = TAU * (stage.clock % LAP_STEPS) as f32 / LAP_STEPS as f32;
    let flattened = |way: Px| px(way.x, 0.5 * way.y);
    let (centre, heading) = (lair + flattened(Px::heading(lap)) * (0.25 * length), Px::heading(lap + PI / 2.0));
    let spread = (stage.clock % RING_STEPS) as f32 / RING_STEPS as f32;
    paint_ring(frame, lair, length * (0.5 + 0.7 * spread), stage.foam().faded(0.7 * (1.0 - spread)), 0.15);

    let beat = wave(stage.clock, 50);
    let outline: [_; 12] = std::array::from_fn(|corner| {
        let (along, across) = FROM_ABOVE[corner.min(11 - corner)];
        let across = if corner < 6 { across } else { -across } + beat * along.min(0.0) * along.min(0.0);
        let point = centre + flattened(heading * along + px(-heading.y, heading.x) * across) * length;
        (point.x, point.y)
    });
    frame.polygon(&outline, SHADOW.faded(0.6 * (1.0 - lurker.rolling.map_or(0.0, arc))));
    if let Some(through) = lurker.rolling {
        paint_roll(frame, stage, centre, length, through);
    }
}

/// Head, back and tail come out in turn.
fn paint_roll(frame: &mut Canvas, stage: &Stage, water: Px, length: f32, through: f32) {
    let (sine, cosine) = (1.3 * (0.5 - through)).sin_cos();
    let middle = water + px(0.5 * (through - 0.5), 0.34 - 0.42 * arc(through)) * length;
    let place = |(along, up): (f32, f32)| {
        (middle.x + (along * cosine - up * sine) * length, middle.y - (along * sine + up * cosine) * length)
    };
    frame.clipped(Rect::new(0, 0, frame.width(), water.whole().1 + 1), |frame| {
        frame.polygon(&FROM_THE_SIDE.map(place), stage.lit(BACK));
        frame.polygon(&GLEAM.map(place), stage.lit(FLANK));
    });
    paint_ring(frame, water, length * (0.3 + 0.25 * through), stage.foam().faded(arc(through)), 0.3);
}
