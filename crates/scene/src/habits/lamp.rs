//! The pool that an angler's lamp throws on the water, and the moths that gather when a fish has come to it.

use canvas::{Canvas, Colour, Rect, grain, hex};
use game::fishing::{Sign, Target};
use world::Point;

use super::{appearing, paint_patch, round};
use crate::px::{px, wave};
use crate::stage::Stage;

const LAMPLIGHT: Colour = hex(0xffd77a);
/// Pixels from an angler's feet up to the lamp on the belt.
const BELT: f32 = 24.0;
const GLINTS: i32 = 16;
const MOTHS: u32 = 9;

pub(super) fn paint_pool(frame: &mut Canvas, stage: &Stage, pool: Target, angler: Point) {
    let strength = stage.light.darkness().max(0.5);
    let lamp = stage.at(angler) + px(0.0, -BELT);
    let [left, right] = [-1.0, 1.0].map(|side| stage.at(pool.at.shift(side * pool.radius, 0.0)));
    frame.polygon(&[lamp, left, right].map(|corner| (corner.x, corner.y)), LAMPLIGHT.faded(0.05 * strength));
    scenery::glow(frame, stage.at(pool.at).whole(), (0.6 * (right.x - left.x)) as i32, 0.5 * strength);
    for reach in [1.2, 0.95, 0.7, 0.4] {
        paint_patch(frame, stage, Target { radius: reach * pool.radius, ..pool }, LAMPLIGHT.faded(0.12 * strength));
    }
    for glint in 0..GLINTS {
        let (x, y) = stage.at(round(pool.at, grain(glint, 0, 9), pool.radius * grain(glint, 1, 9).sqrt())).whole();
        let shine = wave(stage.clock + 41 * glint as u32, 130).max(0.0);
        frame.fill(Rect::new(x - 1, y, 2 + glint % 3, 1), LAMPLIGHT.faded(0.6 * shine * strength));
    }
}

pub(super) fn paint_moths(frame: &mut Canvas, stage: &Stage, sign: &Sign) {
    for moth in 0..MOTHS {
        let steps = stage.clock + 53 * moth;
        let flown = px(17.0 * wave(steps, 90 + 13 * moth), -12.0 - 7.0 * wave(steps, 47 + 7 * moth));
        let (x, y) = (stage.at(sign.at) + flown).whole();
        let (colour, flap) = (Colour::WHITE.mix(LAMPLIGHT, 0.4).faded(appearing(sign)), (steps / 4 % 2) as i32);
        [(-1, -flap), (0, 0), (1, -flap)].into_iter().for_each(|(dx, dy)| frame.dot(x + dx, y + dy, colour));
    }
}
