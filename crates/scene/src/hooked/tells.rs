//! What the surface tells of a hooked fish's mind: the boil, the bow wave, the whirl and the cover that it wants.

use base::Trick;
use canvas::{Canvas, Colour, Rect, hex};
use fight::Course;
use world::RefugeKind;

use super::{Act, Body, Posture};
use crate::art::INK;
use crate::px::{Px, px};
use crate::spray::{FLATTENING, paint_ring};
use crate::stage::Stage;
use crate::state::{Cover, Hooked};

/// Steps for which a move is shown before it is made.
const TELL_STEPS: f32 = 21.0;
/// Pixels between the ripples that run ahead of a fish, and the steps that one takes to reach the next.
const RIPPLES: (f32, u32) = (11.0, 14);
/// Pixels that they run in open water.
const OPEN_REACH: f32 = 30.0;
/// Pixels from the middle of a refuge to its edge, at the near bank.
const REFUGE_RADIUS: f32 = 38.0;
/// On ice there are no waves, and what they would tell is drawn in the blue of a crack.
const CRACK: Colour = hex(0x3c6ca8);

/// The colour of a wave.
pub(super) fn crest(stage: &Stage, hooked: &Hooked) -> Colour {
    if hooked.hole.is_some() { stage.lit(CRACK) } else { stage.foam() }
}

/// `heading` is one pixel long, and the fish has held its posture for `steps`.
pub(super) fn paint(frame: &mut Canvas, stage: &Stage, hooked: &Hooked, body: &Body, heading: Px, steps: u32) {
    let crest = crest(stage, hooked);
    let (grown, half) = ((steps as f32 / TELL_STEPS).min(1.0), (5.0 + 0.13 * body.width).min(17.0));
    if let Some(cover) = hooked.refuge().filter(|cover| cover.kind != RefugeKind::Hull) {
        paint_wanted(frame, stage, cover);
    }
    if let Some(rim) = hooked.cover.filter(|cover| cover.kind == RefugeKind::IceEdge && cover.grinds) {
        for radius in [9.0, 10.0] {
            paint_ring(frame, stage.at(rim.at), radius, rim.stir(stage.clock).colour(), 0.0);
        }
    }
    match hooked.posture {
        Posture::Turning(_) if hooked.hole.is_none() => {
            paint_boil(frame, body.tail() - heading * half, 1.6 * half, grown, crest);
        }
        Posture::Rising | Posture::Bristling => paint_boil(frame, body.mouth(), 1.5 * half, grown, crest),
        _ => {}
    }
    // These have waves of their own, and a feinter's go the wrong way.
    let has_its_own = |act: Act| matches!(act.trick, Trick::Feinter | Trick::Circler | Trick::CurrentRider);
    let Some(course) = hooked.posture.course().filter(|_| !hooked.act.is_some_and(has_its_own)) else { return };
    let nose = body.attitude.centre + heading * (0.42 * body.width + 3.0);
    if course == Course::Down {
        paint_whirl(frame, stage, body.attitude.centre, 2.4 * half + 0.3 * body.width, crest);
    } else {
        paint_wave(frame, nose, heading, half, crest);
    }
    let (reach, colour) = match hooked.refuge() {
        Some(cover) => {
            let way = stage.at(cover.at) - nose;
            (way.x * heading.x + way.y * heading.y - 10.0, cover.stir(stage.clock).colour())
        }
        None => (OPEN_REACH, crest),
    };
    let run = (stage.clock % RIPPLES.1) as f32 / RIPPLES.1 as f32;
    for out in (0..).map(|ripple| (ripple as f32 + run) * RIPPLES.0).take_while(|&out| out < reach) {
        let left = 1.0 - out / reach;
        paint_wave(frame, nose + heading * out, heading, half * (0.5 + 0.35 * left), colour.faded(0.7 + 0.3 * left));
    }
}

/// A wave shaped like an arrowhead, with its point at `tip` and its wings `half` pixels to each side.
pub(crate) fn paint_wave(frame: &mut Canvas, tip: Px, heading: Px, half: f32, crest: Colour) {
    let across = px(-heading.y, heading.x * 0.7);
    let along = px(heading.x, heading.y * 0.7);
    let curve = |shift: Px| {
        [(-1.0, 1.0), (-0.5, 0.38), (0.0, 0.0), (0.5, 0.38), (1.0, 1.0)]
            .map(|(aside, back)| (tip + shift + across * (aside * half) - along * (back * half)).whole())
    };
    frame.path(curve(heading * -2.0 + px(0.0, 0.6)), INK.with_alpha(crest.alpha() / 3));
    frame.path(curve(heading * -1.0), crest.faded(0.7));
    frame.path(curve(Px::default()), crest);
}

/// The smooth patch that a tail heaves up, `grown` from 0 to 1.
fn paint_boil(frame: &mut Canvas, centre: Px, radius: f32, grown: f32, crest: Colour) {
    let (radius, (x, y)) = (radius * (0.4 + 0.6 * grown), centre.whole());
    let (across, down) = (radius as i32, (radius * FLATTENING) as i32);
    frame.ellipse(Rect::new(x - across, y - down, 2 * across + 1, 2 * down + 1), crest.faded(0.2));
    paint_ring(frame, centre, radius, crest, 0.0);
    paint_ring(frame, centre + px(0.0, -1.0), 0.55 * radius, crest, 0.25);
}

/// Rings that close in over a fish that goes down.
fn paint_whirl(frame: &mut Canvas, stage: &Stage, centre: Px, radius: f32, crest: Colour) {
    for ring in 0..3 {
        let closed = ((stage.clock + 10 * ring) % 30) as f32 / 30.0;
        paint_ring(frame, centre, radius * (1.0 - 0.55 * closed), crest.faded(0.3 + 0.6 * closed), 0.2);
    }
}

/// Rings that shiver out from a refuge, the faster the nearer the fish is.
fn paint_wanted(frame: &mut Canvas, stage: &Stage, cover: Cover) {
    let (centre, radius) = (stage.at(cover.at), REFUGE_RADIUS * stage.scale(cover.at));
    let (period, colour) = (if cover.urgency > 0.6 { 20 } else { 40 }, cover.stir(stage.clock).colour());
    // The far half of a ring is behind whatever stands there.
    let is_flat = matches!(cover.kind, RefugeKind::Current | RefugeKind::Deep);
    let top = if is_flat { 0 } else { centre.y as i32 - 3 };
    frame.clipped(Rect::new(0, top, frame.width(), frame.height()), |frame| {
        for lag in [0, period / 2] {
            let spread = ((stage.clock + lag) % period) as f32 / period as f32;
            let strength = (1.0 - spread * spread) * (0.7 + 0.3 * cover.urgency);
            for drop in 0..=u8::from(is_flat) {
                let centre = centre + px(0.0, drop.into());
                paint_ring(frame, centre, radius * (0.8 + 0.45 * spread), colour.faded(strength), 0.1);
            }
        }
    });
}

/// The colour of what a line or a fish tears from a refuge; `None` is water.
pub(super) fn debris(kind: RefugeKind) -> Option<Colour> {
    use RefugeKind::*;
    match kind {
        Weed | Lilies | Reeds | Willow => Some(hex(0x8cc850)),
        Kelp => Some(hex(0xb09438)),
        Snag | Piles | Wreck => Some(hex(0xc89458)),
        IceEdge => Some(hex(0xf4faff)),
        Rocks | Hull | Current | Deep => None,
    }
}
