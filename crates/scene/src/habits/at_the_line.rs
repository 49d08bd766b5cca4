//! The fish that play their tricks at the end of a line. The float's own part is in `line_end`.

use base::Trick;
use canvas::{Canvas, Colour, grain, hex};
use game::fishing::{Sign, Target};
use world::Point;

use super::{appearing, paint_bow_wave, paint_circling, paint_fin, paint_leaping_fry, paint_patch, pixels, round};
use crate::line_end::paint_shadow;
use crate::px::{px, wave};
use crate::stage::Stage;

const SLICK: Colour = hex(0x0c1c38);
/// Metres of water that a bully clears, and the steps that it takes.
const CLEARED: (f32, f32) = (3.0, 80.0);
const FRY: i32 = 22;
/// Pixels behind its prey at which a pirate begins its chase, at the near bank's scale.
const PIRATES_START: f32 = 120.0;

pub(super) fn paint(frame: &mut Canvas, stage: &Stage, sign: &Sign, angler: Point) {
    let (bait, length, opacity) = (stage.at(sign.at), pixels(stage, sign), 0.65 * appearing(sign));
    // A line runs nearly straight up the picture, so whatever follows it comes from one side, to be seen whole.
    let side = if sign.at.x < angler.x { -1.0 } else { 1.0 };
    match sign.trick {
        Trick::Thief => {
            let darted = 0.5 * length + 9.0 * wave(sign.steps.min(48), 96);
            paint_shadow(frame, bait + px(darted, 3.0), px(-1.0, 0.0), length, wave(stage.clock, 9), opacity);
        }
        Trick::Lifter => paint_shadow(frame, bait + px(-0.45 * length, 4.0), px(1.0, -0.2), length, 0.0, opacity),
        Trick::Follower => {
            let heading = px(-side, 0.45);
            let nose = bait - heading * (16.0 * (1.0 - sign.through) + 2.0 * wave(stage.clock, 50) + 4.0);
            paint_shadow(
                frame,
                nose - px(heading.x, 0.7 * heading.y) * (0.45 * length),
                heading,
                length,
                wave(stage.clock, 22),
                opacity,
            );
            paint_bow_wave(frame, stage, nose, heading, 1.1 * length);
        }
        Trick::Bully => paint_bully(frame, stage, sign),
        Trick::Pirate => {
            let heading = px(-side, 0.2);
            let nose = bait - heading * (PIRATES_START * stage.scale(sign.at) * (1.0 - sign.through));
            let middle = nose - heading * (0.55 * length);
            paint_shadow(frame, middle, heading, 1.2 * length, wave(stage.clock, 12), opacity);
            paint_bow_wave(frame, stage, nose, heading, 1.6 * length);
            paint_fin(frame, stage, middle, heading.x, 0.2 * length * appearing(sign));
        }
        _ => _ = paint_circling(frame, stage, sign, 0.9 - 0.6 * sign.through, 420),
    }
}

/// Fry fly out of the swim, and leave it flat and dark for the bully to patrol.
fn paint_bully(frame: &mut Canvas, stage: &Stage, sign: &Sign) {
    let cleared = (sign.steps as f32 / CLEARED.1).min(1.0);
    for reach in [1.0, 0.75] {
        paint_patch(frame, stage, Target { at: sign.at, radius: CLEARED.0 * reach * cleared }, SLICK.faded(0.16));
    }
    paint_circling(frame, stage, sign, 0.7 + 1.3 * (1.0 - sign.through), 260);
    for fry in 0..FRY {
        let leaps = sign.steps as f32 / 26.0 - 1.5 * grain(fry, 0, 5);
        if (0.0..3.0).contains(&leaps) {
            let from = round(sign.at, fry as f32 / FRY as f32, 1.0 + 1.5 * leaps.floor());
            let pixels = (11.0 * stage.scale(from)).copysign(from.x - sign.at.x);
            paint_leaping_fry(frame, stage, stage.at(from), pixels, leaps.fract());
        }
    }
}
