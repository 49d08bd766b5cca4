//! The cutaway beside an ice hole: the jig, the shoal at its depth, and the fish that follows.

use canvas::{Canvas, Colour, Rect, dither, grain, hex};
use game::fishing::{JigView, SHOAL_SPREAD};
use world::Point;

use crate::art::INK;
use crate::px::wave;
use crate::stage::Stage;

const SIZE: (i32, i32) = (52, 104);
/// Pixels from the hole to its left edge, and to its foot.
const BESIDE: (i32, i32) = (26, 8);
const ICE_ROWS: i32 = 7;
const BED_ROWS: i32 = 6;
const WATER: [Colour; 4] = [hex(0x3c84ac), hex(0x2c6494), hex(0x20487c), hex(0x183060)];
const ICE: Colour = hex(0xdcf0fc);
const BED: Colour = hex(0x50483c);
const SHOAL: Colour = hex(0xa4d4e4);
const KEEN: Colour = hex(0xffd050);
const SHOAL_FISH: i32 = 6;

pub(crate) fn paint(frame: &mut Canvas, stage: &Stage, hole: Point, jig: &JigView) {
    let (x, y) = stage.at(hole).whole();
    let left = (x + BESIDE.0).min(frame.width() - SIZE.0 - 2);
    let whole = Rect::new(left, y + BESIDE.1 - SIZE.1, SIZE.0, SIZE.1);
    frame.fill(whole.inset(-2).pad(1, 0), INK);
    frame.fill(whole.inset(-2).pad(0, 1), INK);
    frame.fill(whole.inset(-1), ICE);
    let water = Rect::new(whole.x, whole.y + ICE_ROWS, whole.w, whole.h - ICE_ROWS - BED_ROWS);
    let (middle, row) = (whole.centre().0, |depth: f32| water.y + 2 + ((water.h - 6) as f32 * depth.min(1.0)) as i32);
    frame.clipped(whole, |frame| {
        frame.recolour(Rect { h: water.h + BED_ROWS, ..water }, |x, y, _| {
            let band = (y - water.y) as f32 / water.h as f32 * (WATER.len() - 1) as f32 + dither(x, y);
            let on_the_bed = y >= water.bottom() + (2.0 * grain(x / 3, 0, 3)) as i32;
            if on_the_bed { BED } else { WATER[(band as usize).min(WATER.len() - 1)] }
        });
        frame.fill(Rect::new(middle - 3, whole.y, 7, ICE_ROWS), WATER[0]);
        paint_shoal(frame, stage, water, (row(jig.shoal - SHOAL_SPREAD), row(jig.shoal + SHOAL_SPREAD)), jig);
        if let Some(fish) = jig.follower {
            let quiver = wave(stage.clock, if fish.keenness > 0.6 { 8 } else { 24 });
            let nose = (middle + 7 - (5.0 * fish.keenness) as i32, row(fish.depth));
            paint_fish(frame, (nose.0, nose.1 + 1), -17, quiver, INK);
            paint_fish(frame, nose, -17, quiver, Colour::WHITE.mix(KEEN, fish.keenness));
            frame.dot(nose.0 + 3, nose.1 - 1, INK);
        }
        let end = row(jig.depth);
        frame.line((middle, whole.y), (middle, end), Colour::WHITE.with_alpha(190));
        frame.ellipse(Rect::new(middle - 2, end - 2, 5, 5), INK);
        frame.fill(Rect::new(middle - 1, end - 1, 3, 3), KEEN);
        frame.fill(Rect::new(middle, end + 2, 1, 3), hex(0xf04838));
    });
}

/// Between the rows `top` and `bottom`. It lights up while the jig is in it.
fn paint_shoal(frame: &mut Canvas, stage: &Stage, water: Rect, (top, bottom): (i32, i32), jig: &JigView) {
    let lit = if jig.is_in_the_shoal() { 1.0 } else { 0.55 };
    frame.fill(Rect { y: top, h: bottom - top, ..water }, SHOAL.faded(0.2 * lit));
    for fish in 0..SHOAL_FISH {
        let (clock, period) = (stage.clock + 211 * fish as u32, 380 + 36 * fish as u32);
        let length = if wave(clock + period / 4, period) > 0.0 { 8 } else { -8 };
        let across = water.centre().0 + (20.0 * wave(clock, period)) as i32 + length / 2;
        let down = top + 2 + (bottom - top - 3) * fish / SHOAL_FISH;
        paint_fish(frame, (across, down), length, wave(clock, 30), SHOAL.faded(lit));
    }
}

/// A fish from the side. It faces right if its `length` is positive.
fn paint_fish(frame: &mut Canvas, nose: (i32, i32), length: i32, beat: f32, colour: Colour) {
    let (body, girth) = (length * 3 / 4, (length.abs() * 2 / 5) | 1);
    frame.ellipse(Rect::new(nose.0.min(nose.0 - body + 1), nose.1 - girth / 2, body.abs(), girth), colour);
    let (root, tip, swing) = (nose.0 - body, nose.0 - length + length.signum(), beat.round() as i32);
    for spread in -girth / 2..=girth / 2 {
        frame.line((root, nose.1), (tip, nose.1 + spread + swing * (girth / 4)), colour);
    }
}
