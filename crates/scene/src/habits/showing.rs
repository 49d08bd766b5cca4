//! The fish that show themselves a cast away from the bait.

use base::{STEPS_PER_SECOND, Trick};
use canvas::{Canvas, Colour, Rect, grain, hex};
use game::fishing::{Sign, Target};

use super::{SILVER, appearing, cycle, paint_circling, paint_fin, paint_leaping_fry, paint_patch, pixels, round};
use crate::art::INK;
use crate::line_end::paint_shadow;
use crate::px::{arc, px, wave};
use crate::spray::paint_ring;
use crate::stage::Stage;

const MUD: Colour = hex(0x9c7c4c);
const SHADE: Colour = hex(0x0c1c38);
/// The share of its stay in which a fish fades away, as a warning.
const FADING: f32 = 0.12;
/// A riser comes up once in this many steps, and each ring lasts for this many rises.
const RISE_STEPS: u32 = 70;
const RINGS: u32 = 4;
/// Pixels between a riser's rings, at the near bank's scale.
const RING_GAP: f32 = 19.0;
const SHOAL: i32 = 10;
const BIRDS: u32 = 7;

pub(super) fn paint(frame: &mut Canvas, stage: &Stage, sign: &Sign) {
    let radius = sign.target.map_or(1.0, |target| target.radius);
    let (patch, strength) = (Target { at: sign.at, radius }, strength(sign));
    match sign.trick {
        Trick::Rooter => paint_bubbles(frame, stage, patch, strength),
        Trick::Riser => paint_rises(frame, stage, sign, strength),
        Trick::Shoaler => paint_shoal(frame, stage, sign, patch, strength),
        Trick::Skittish => paint_basking(frame, stage, sign, strength),
        Trick::BirdFeeder => paint_panic(frame, stage, patch, strength),
        _ => _ = paint_circling(frame, stage, sign, 0.55 * radius, 300),
    }
}

fn strength(sign: &Sign) -> f32 {
    appearing(sign).min((1.0 - sign.through) / FADING)
}

/// A cloud of mud, and a fizz of bubbles that swell and burst on it.
fn paint_bubbles(frame: &mut Canvas, stage: &Stage, patch: Target, strength: f32) {
    for (cloud, reach) in (0..).zip([0.9, 0.6, 0.45]) {
        let at = round(patch.at, cycle(stage.clock + 300 * cloud, 900), 0.2 * patch.radius);
        paint_patch(frame, stage, Target { at, radius: reach * patch.radius }, stage.lit(MUD).faded(0.24 * strength));
    }
    for bubble in 0..(20.0 * strength) as i32 {
        let (steps, life) = (stage.clock + 31 * bubble as u32, 60 + 3 * bubble as u32);
        let chance = |what| grain(bubble, (steps / life) as i32, what);
        let (x, y) = stage.at(round(patch.at, chance(1), 0.8 * patch.radius * chance(2).sqrt())).whole();
        let dots: &[_] = match cycle(steps, life) {
            ..0.25 => &[(0, 0)],
            0.25..0.55 => &[(-1, 0), (0, -1), (1, 0)],
            0.55..0.88 if bubble % 2 == 0 => &[(-2, 0), (-2, -1), (-1, -2), (0, -2), (1, -1), (1, 0)],
            0.55..0.88 => &[(-1, 0), (0, -1), (1, 0)],
            _ => &[(-3, 0), (3, 0), (-2, -3), (2, -3)],
        };
        frame.dot(x, y + 1, INK.with_alpha(70));
        dots.iter().for_each(|(dx, dy)| frame.dot(x + dx, y + dy, stage.foam()));
    }
}

/// Each ring is older and wider than the one ahead of it, so the row points the way.
fn paint_rises(frame: &mut Canvas, stage: &Stage, sign: &Sign, strength: f32) {
    let (head, scale, way) = (stage.at(sign.at), stage.scale(sign.at), sign.drift.signum());
    let (length, newest) = (0.8 * pixels(stage, sign), cycle(sign.steps, RISE_STEPS));
    paint_shadow(
        frame,
        head + px(-0.4 * way * length, 2.0),
        px(way, 0.0),
        length,
        wave(stage.clock, 40),
        0.4 * strength,
    );
    for ring in 0..RINGS.min(1 + sign.steps / RISE_STEPS) {
        let age = ring as f32 + newest;
        let centre = head + px(-way * RING_GAP * scale * age, 0.0);
        let colour = stage.foam().faded(strength * (1.0 - age / RINGS as f32).sqrt());
        paint_ring(frame, centre, (3.0 + 6.5 * age.sqrt()) * scale.sqrt(), colour, 0.1 * age);
    }
    if newest < 0.25 {
        let ((x, y), out) = (head.whole(), (3.5 * arc(4.0 * newest)) as i32);
        frame.fill(Rect::new(x - 1, y - out, 3, out), stage.lit(SILVER).faded(strength));
    }
}

/// They wheel as one, and a flash runs through them as they turn.
fn paint_shoal(frame: &mut Canvas, stage: &Stage, sign: &Sign, patch: Target, strength: f32) {
    paint_patch(frame, stage, patch, SHADE.faded(0.08 * strength));
    for fish in 0..SHOAL {
        let (out, turn) =
            (patch.radius * (0.7 + 0.8 * (fish % 2) as f32), fish as f32 / SHOAL as f32 + cycle(stage.clock, 240));
        let centre = stage.at(round(patch.at, turn, out));
        let heading = stage.at(round(patch.at, turn + 0.02, out)) - centre;
        let length = 0.4 * pixels(stage, sign);
        paint_shadow(frame, centre, heading, length, wave(stage.clock + 3 * fish as u32, 14), 0.7 * strength);
        let flank = heading * (0.25 * length / heading.length().max(0.01));
        let flash = wave(stage.clock + 7 * fish as u32, 80).max(0.25);
        frame.line((centre - flank).whole(), (centre + flank).whole(), stage.lit(SILVER).faded(flash * strength));
    }
}

/// It lies with its fin out of the water, and starts at nothing.
fn paint_basking(frame: &mut Canvas, stage: &Stage, sign: &Sign, strength: f32) {
    const START_STEPS: u32 = 3 * STEPS_PER_SECOND / 2;
    let (since, length) = (cycle(sign.steps, START_STEPS), pixels(stage, sign));
    let way = if (sign.steps / START_STEPS).is_multiple_of(2) { 1.0 } else { -1.0 };
    let centre = stage.at(sign.at) + px(way * (8.0 * since.min(0.15) / 0.15 - 4.0), 0.0);
    let beat = if since < 0.15 { wave(stage.clock, 6) } else { 0.0 };
    paint_shadow(frame, centre + px(0.0, 1.0), px(way, 0.0), length, beat, 0.6 * strength);
    paint_ring(frame, centre, length * (0.4 + 0.4 * since), stage.foam().faded(0.8 * strength * (1.0 - since)), 0.3);
    paint_fin(frame, stage, centre, way, 0.22 * length * strength);
}

/// Fry that are driven up from below.
fn paint_panic(frame: &mut Canvas, stage: &Stage, patch: Target, strength: f32) {
    paint_patch(frame, stage, patch, SHADE.faded(0.2 * strength));
    for fry in 0..(7.0 * strength) as i32 {
        let (steps, leap) = (stage.clock + 17 * fry as u32, 28 + fry as u32);
        let chance = |what| grain(fry, (steps / leap) as i32, what);
        let from = round(patch.at, chance(1), 0.8 * patch.radius * chance(2).sqrt());
        let (pixels, through) = ((10.0 * stage.scale(from)).copysign(chance(3) - 0.5), cycle(steps, leap));
        paint_ring(frame, stage.at(from), 1.0 + 4.0 * through, stage.foam().faded(0.7 * (1.0 - through)), 0.2);
        paint_leaping_fry(frame, stage, stage.at(from), pixels, through);
    }
}

/// A tight, low flock, whose birds drop on the fry in turn. They come down out of the sky, and climb away at the end.
pub(super) fn paint_birds(frame: &mut Canvas, stage: &Stage, sign: &Sign) {
    let (radius, away) = (sign.target.map_or(1.0, |target| target.radius), 1.0 - strength(sign));
    for bird in 0..BIRDS {
        let (steps, lap) = (stage.clock + 97 * bird, 170 + 19 * bird);
        let place = round(sign.at, cycle(steps, lap), radius * (0.7 + 0.16 * bird as f32));
        let plunge = (4.0 * wave(steps, 210) - 3.0).max(0.0);
        let height = (26.0 + 9.0 * bird as f32) * (1.0 - plunge) * stage.scale(place) + 140.0 * away * away;
        let wings = if plunge > 0.0 { 0 } else { [0, 1, 2, 1][(steps / 5 % 4) as usize] };
        if plunge > 0.8 && away == 0.0 {
            paint_ring(frame, stage.at(place), 6.0, stage.foam(), 0.2);
        }
        stage.stand(frame, &stage.art.diving_gulls[wings], stage.at(place) + px(0.0, -height));
    }
}
