//! Refuges that are only water: a tongue of current, and a deep hole.

use std::f32::consts::TAU;

use canvas::{Colour, hex, noise};

use super::sketch::Sketch;
use crate::palette::{SNOW, ramp};
use crate::view::wave;

pub(super) const FOAM: [Colour; 4] = ramp([0x5ca4bc, 0x9cd0dc, 0xd8f0f0, 0xffffff]);
const TROUGH: Colour = hex(0x143c58);
const ABYSS: Colour = hex(0x06123a);
/// Foam moves this far in one loop of a film.
const LOOP_LENGTH: f32 = 44.0;

/// White water about `centre`, which reaches `length` downstream and as far up, and `breadth` to each side.
pub(super) fn race(sketch: &mut Sketch, phase: f32, centre: (f32, f32), (length, breadth): (f32, f32)) {
    let seed = sketch.variant;
    sketch.spread(|x, out| {
        let (along, x) = ((x - centre.0) / length, (x - centre.0) * length.signum());
        if along.abs() >= 1.0 || (out - centre.1).abs() > breadth * 1.5 {
            return Colour::CLEAR;
        }
        let lane = out - centre.1 - wave(along * 0.6 + 2.0) * breadth * 0.2;
        let across = lane / (breadth * (1.0 - along * along).sqrt() * (1.0 - 0.22 * along));
        let body = (1.0 - across * across) * (1.0 - along * along * 0.8);
        if body <= 0.0 {
            return Colour::CLEAR;
        }
        // Each streak fades into the one that follows it, which closes the loop.
        let streak = |shift: f32| noise((x - shift * LOOP_LENGTH) / 11.0 + 40.0, lane / 2.6 + 40.0, seed) - 0.5;
        let streaks = (streak(phase) * (1.0 - phase) + streak(phase - 1.0) * phase) / phase.hypot(1.0 - phase);
        // Waves stand still in a race, bowed downstream, and the foam runs through them.
        let standing = wave((x + across * across * 11.0) / 21.0 + 20.0);
        match streaks * 0.95 + body * (0.42 + standing * 0.2) {
            0.66.. => FOAM[3],
            0.52.. => FOAM[2].faded(0.92),
            0.38.. => FOAM[1].faded(0.7),
            0.2.. => FOAM[0].faded(0.45),
            _ if body > 0.25 => TROUGH.faded(0.42),
            _ => Colour::CLEAR,
        }
    });
}

pub(super) fn current(sketch: &mut Sketch) {
    sketch.side = sketch.pose.downstream;
    if sketch.frozen {
        return thin_ice(sketch);
    }
    sketch.moving(14, 1.0, |sketch, phase| race(sketch, phase, (0.0, 0.0), (90.0, 33.0)));
}

/// Over a current the ice is thin and dark, and drawn out in streaks.
fn thin_ice(sketch: &mut Sketch) {
    sketch.flat(|sketch| {
        sketch.spread(|x, out| {
            let lane = out - wave(x / 100.0 + 2.0) * 5.0;
            let streak = noise(x / 16.0 + 20.0, lane / 2.6 + 20.0, 2);
            match (x / 52.0).hypot(lane / 22.0) + (streak - 0.5) * 0.4 {
                1.0.. => Colour::CLEAR,
                0.88.. => SNOW[5],
                _ if streak > 0.7 => FOAM[1],
                0.66.. => hex(0x5890b4),
                _ => hex(0x28567c),
            }
        });
    });
}

/// Shelves that darken inward from a pale lip, with flecks turning slowly over them. Its ice is black and cracked.
pub(super) fn deep(sketch: &mut Sketch) {
    let seed = sketch.variant;
    sketch.sunken(|sketch| {
        sketch.spread(|x, out| match (x / 58.0).hypot(out / 42.0) + (noise(x / 17.0, out / 5.0, seed) - 0.5) * 0.42 {
            1.1.. => Colour::CLEAR,
            0.98.. => FOAM[0].faded(0.14),
            0.82.. => ABYSS.faded(0.18),
            0.62.. => ABYSS.faded(0.32),
            0.4.. => ABYSS.faded(0.45),
            _ => ABYSS.faded(0.56),
        });
    });
    if sketch.frozen {
        return sketch.flat(|sketch| {
            for crack in 0..5 {
                let points = [4.0, 15.0, 27.0, 40.0].map(|reach: f32| {
                    let angle = (crack as f32 + sketch.luck(crack * 50 + reach as i32, 1) * 0.6) / 5.0 * TAU;
                    sketch.on(angle.cos() * reach + 4.0, angle.sin() * reach)
                });
                sketch.painter.canvas.path(points, SNOW[3].faded(0.6));
            }
        });
    }
    sketch.moving(24, 4.0, |sketch, phase| {
        for (ring, (radius, strength)) in [(42.0, 0.62), (29.0, 0.42), (15.0, 0.3)].into_iter().enumerate() {
            for fleck in 0..3 {
                let arc = (0..7).map(|step| {
                    let angle = ((fleck as f32 + phase + ring as f32 * 0.4) / 3.0 + step as f32 * 0.026) * TAU;
                    let reach = radius - step as f32 * 0.6;
                    sketch.on(angle.cos() * reach, angle.sin() * reach * 0.9)
                });
                let arc: Vec<_> = arc.collect();
                sketch.painter.canvas.path(arc, FOAM[1].faded(strength));
            }
        }
    });
}
