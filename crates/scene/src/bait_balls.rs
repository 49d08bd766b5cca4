//! Bait balls at sea: a dark, wheeling patch of nervous water, with gulls over it.

use std::f32::consts::TAU;

use canvas::{Canvas, Colour, grain, hex};
use game::fishing::{BAIT_BALL_RADIUS, BaitBall};
use world::Point;

use crate::px::{Px, arc, px, wave};
use crate::spray::Spray;
use crate::stage::Stage;
use crate::surface_signs::paint_gulls;

const SHADE: Colour = hex(0x0c1c38);
const SILVER: Colour = hex(0xe4f0f8);
const FISH: i32 = 190;
/// One fish in this many leaps, once in this many steps and for this many.
const LEAPING: (i32, u32, u32) = (6, 150, 24);
/// Flecks of foam mark the rim, which the player steers by.
const RIM_FLECKS: i32 = 56;
const GULLS: f32 = 5.0;
/// The chance in a step that a predator slashes at the rim.
const SLASHING: f32 = 0.03;
/// Splashes round the rim of a ball that a boat puts down.
const PANIC_SPLASHES: u32 = 10;

/// The place `metres` from `centre`, a share of a full `turn` round it.
fn round(centre: Point, turn: f32, metres: f32) -> Point {
    let way = Px::heading(TAU * turn) * metres;
    centre.shift(way.x, way.y)
}

/// Predators break the water at the rim, which is where a lure should be.
pub(crate) fn stir(ball: &BaitBall, spray: &mut Spray) {
    if spray.luck.chance(SLASHING * ball.showing) {
        let (turn, force) = (spray.luck.unit(), spray.luck.between(0.25, 0.7));
        spray.splash(round(ball.at, turn, BAIT_BALL_RADIUS + 0.5), force);
    }
}

pub(crate) fn scatter(centre: Point, spray: &mut Spray) {
    for splash in 0..PANIC_SPLASHES {
        spray.splash(round(centre, splash as f32 / PANIC_SPLASHES as f32, 0.7 * BAIT_BALL_RADIUS), 0.4);
    }
    spray.rings(centre, BAIT_BALL_RADIUS, 3);
}

pub(crate) fn paint_water(frame: &mut Canvas, stage: &Stage, ball: &BaitBall) {
    const CORNERS: u32 = 24;
    for (layer, reach) in (0..).zip([1.0, 0.8, 0.55]) {
        let corners: [_; CORNERS as usize] = std::array::from_fn(|corner| {
            let swell = 1.0 + 0.06 * wave(stage.clock + 45 * corner as u32 + 70 * layer, 180);
            let rim = stage.at(round(ball.at, corner as f32 / CORNERS as f32, BAIT_BALL_RADIUS * reach * swell));
            (rim.x, rim.y)
        });
        frame.polygon(&corners, SHADE.faded(0.27 * ball.showing));
    }
    for fleck in 0..RIM_FLECKS {
        let turn = (fleck as f32 + grain(fleck, 2, ball.number)) / RIM_FLECKS as f32;
        let (x, y) = stage.at(round(ball.at, turn, BAIT_BALL_RADIUS)).whole();
        let froth = 0.55 + 0.35 * wave(stage.clock + 29 * fleck as u32, 50);
        frame.line((x - 1, y), (x + 1, y), stage.foam().faded(froth * ball.showing));
    }
    for fish in 0..FISH {
        let (out, lap) = (grain(fish, 0, ball.number).sqrt(), 420 + 3 * fish as u32);
        let turn = grain(fish, 1, ball.number) + (stage.clock % lap) as f32 / lap as f32;
        let place = round(ball.at, turn, BAIT_BALL_RADIUS * out);
        let (head, scale) = (stage.at(place), stage.scale(place));
        let tail = stage.at(round(ball.at, turn - 0.011 / out.max(0.3), BAIT_BALL_RADIUS * out));
        let leapt = (stage.clock + 37 * fish as u32) % LEAPING.1;
        if fish % LEAPING.0 == 0 && leapt < LEAPING.2 {
            let through = leapt as f32 / LEAPING.2 as f32;
            let air = head + px(10.0 * through - 5.0, -9.0 * arc(through)) * scale;
            frame.line(
                air.whole(),
                (air + px(-2.0, 2.0 - 4.0 * through)).whole(),
                stage.lit(SILVER).faded(ball.showing),
            );
        } else {
            let glint = wave(stage.clock + 53 * fish as u32, 70).max(0.0);
            frame.line(head.whole(), tail.whole(), stage.lit(SILVER).faded((0.4 + 0.6 * glint * glint) * ball.showing));
        }
    }
}

pub(crate) fn paint_birds(frame: &mut Canvas, stage: &Stage, ball: &BaitBall) {
    paint_gulls(frame, stage, ball.at, (GULLS * ball.showing) as u32);
}
