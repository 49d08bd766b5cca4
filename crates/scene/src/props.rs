//! What an angler leaves on the bank and the water: pods, holes, buoys and beds of feed.

use base::ItemId;
use canvas::{Canvas, Colour, Rect, grain, hex};
use game::fishing::{Alarm, PodView, PoddedRod, Signal};
use scenery::PIXELS_PER_METRE;
use world::Point;

use crate::art::INK;
use crate::line::Line;
use crate::px::{Px, px, wave};
use crate::rod::{Blank, Rod};
use crate::spray::{FLATTENING, paint_ring};
use crate::stage::Stage;

/// Pixels between the rods of a pod.
const ROD_GAP: f32 = 10.0;
/// A pod stands this many pixels to the right of where it was put down, clear of whoever fishes beside it.
const POD_ASIDE: f32 = 20.0;
const REST_HEIGHT: f32 = 15.0;
const STEEL: Colour = hex(0xa8b4c8);
/// Each seat of a pod has a lamp of its own colour.
const LAMPS: [Colour; 3] = [hex(0xff5040), hex(0x70ff70), hex(0x60c0ff)];

/// `blank_of` says how each of its rods looks.
pub(crate) fn paint_pod(frame: &mut Canvas, stage: &Stage, pod: &PodView, blank_of: impl Fn(ItemId) -> Option<Blank>) {
    let ground = Px::from(stage.at(pod.at).whole()) + px(POD_ASIDE, 0.0);
    let half = pod.slots.saturating_sub(1) as f32 * ROD_GAP / 2.0;
    let bar = |across: f32| ground + px(across, -REST_HEIGHT);
    let (left, right) = (bar(-half - 3.0), bar(half + 3.0));
    frame.ellipse(Rect::new(left.whole().0 - 4, ground.whole().1 - 3, (2.0 * half) as i32 + 15, 5), INK.with_alpha(60));
    for (from, to) in [(left, ground + px(-half - 6.0, 0.0)), (right, ground + px(half + 6.0, 0.0)), (left, right)] {
        frame.line((from + px(1.0, 1.0)).whole(), (to + px(1.0, 1.0)).whole(), INK);
        frame.line(from.whole(), to.whole(), stage.light.lit(STEEL));
    }
    for (seat, podded) in pod.rods.iter().enumerate() {
        let Some(blank) = blank_of(podded.rod) else { continue };
        let rest = bar(seat as f32 * ROD_GAP - half);
        let tip = paint_resting(frame, stage, podded, blank, rest, seat);
        let sounding = matches!(podded.signal, Some(Signal::Bite(_)));
        match podded.alarm {
            Some(Alarm::Bell) => paint_bell(frame, stage, tip, sounding),
            Some(Alarm::Digital) => paint_digital(frame, stage, rest, LAMPS[seat % LAMPS.len()], sounding),
            None => {}
        }
    }
}

/// Returns the rod's tip.
fn paint_resting(frame: &mut Canvas, stage: &Stage, podded: &PoddedRod, blank: Blank, rest: Px, seat: usize) -> Px {
    let water = stage.at(podded.rig);
    let angle = 0.3 + 0.3 * (water - rest).angle().clamp(-0.6, 0.6) + 0.07 * seat as f32;
    let (bend, sag) = match podded.signal {
        None => (0.0, 1.2),
        Some(Signal::Still) => (0.3 + 0.02 * wave(stage.clock + 40 * seat as u32, 160), 0.25),
        Some(Signal::Nibble(_) | Signal::Tug(_) | Signal::Lift(_)) => (0.45 + 0.25 * wave(stage.clock, 9), 0.15),
        Some(Signal::Bite(_)) => (1.3 + 0.5 * wave(stage.clock, 20), 0.0),
    };
    let rod = Rod::new(Blank { length: blank.length * 0.85, ..blank }, rest - Px::heading(angle) * 11.0, angle, bend);
    Line { tip: rod.tip(), end: water, sag, ..Line::default() }.paint(frame, stage);
    paint_ring(frame, water, 3.0, stage.foam().faded(0.6), 0.0);
    rod.paint(frame, stage, 0.0);
    rod.tip()
}

fn paint_bell(frame: &mut Canvas, stage: &Stage, hook: Px, ringing: bool) {
    let swing = if ringing { 2.0 * wave(stage.clock, 8) } else { 0.0 };
    stage.stand(frame, &stage.art.bell, hook + px(swing, 8.0));
    if ringing {
        paint_din(frame, stage, hook + px(0.0, 5.0), hex(0xffe080));
    }
}

fn paint_digital(frame: &mut Canvas, stage: &Stage, rest: Px, lamp: Colour, sounding: bool) {
    stage.stand(frame, &stage.art.bite_alarm, rest + px(0.0, 4.0));
    let (x, y) = rest.whole();
    frame.dot(x, y + 1, lamp);
    if sounding {
        frame.ellipse(Rect::new(x - 4, y - 3, 9, 9), lamp.faded(0.35 + 0.25 * wave(stage.clock, 24)));
        frame.fill(Rect::new(x - 1, y, 3, 2), lamp.mix(Colour::WHITE, 0.5));
        paint_din(frame, stage, rest, lamp);
    }
}

/// Arcs that spread from something loud, so that an alarm is seen as well as heard.
fn paint_din(frame: &mut Canvas, stage: &Stage, source: Px, colour: Colour) {
    for pulse in [0, 12] {
        let radius = 6.0 + ((stage.clock + pulse) % 24) as f32 * 0.4;
        for side in [-1.0, 1.0] {
            let curve = [1.0, 1.3, 1.6, 1.9].map(|angle| (source + Px::heading(side * angle) * radius).whole());
            frame.path(curve, colour);
        }
    }
}

/// `frozen` runs from 0, just drilled, to 1, closed again.
pub(crate) fn paint_hole(frame: &mut Canvas, stage: &Stage, place: Point, frozen: f32) {
    let ((x, y), scale) = (stage.at(place).whole(), stage.scale(place));
    let mut disc = |radius: f32, drop: i32, colour: Colour| {
        let (across, down) = ((radius * scale) as i32, (radius * scale * 0.45) as i32);
        frame.ellipse(Rect::new(x - across, y - down + drop, 2 * across + 1, 2 * down + 1), stage.light.lit(colour));
    };
    let skin = hex(0xb8d8ec);
    disc(13.0, 1, hex(0x90b0d4));
    disc(12.0, 0, Colour::WHITE);
    disc(8.5, 0, hex(0x78b4d8).mix(skin, frozen));
    disc(7.0, 1, hex(0x142850).mix(skin, frozen * frozen));
}

/// The buoy of a full pot dances.
pub(crate) fn paint_buoy(frame: &mut Canvas, stage: &Stage, place: Point, full: bool) {
    let (water, clock) = (stage.at(place), stage.clock + (place.x * 40.0) as u32);
    let lap = (clock % 120) as f32 / 120.0;
    paint_ring(frame, water, 5.0 + 7.0 * lap, stage.foam().faded(0.6 - 0.6 * lap), 0.2);
    let bob = if full { 1.6 * wave(clock, 30) } else { 0.8 * wave(clock, 120) };
    frame.clipped(Rect::new(0, 0, frame.width(), water.whole().1 + 1), |frame| {
        stage.stand(frame, &stage.art.buoy, water + px(0.0, 2.0 + bob));
    });
}

/// The cloud over a fed spot, which thins as its `freshness` falls from 1.
pub(crate) fn paint_feed(frame: &mut Canvas, stage: &Stage, place: Point, freshness: f32) {
    let (centre, radius) = (stage.at(place), 1.6 * PIXELS_PER_METRE * stage.scale(place));
    let crumb = stage.light.lit(hex(0xe8c880));
    let within = |index: i32, reach: f32| {
        let turn = grain(index, 0, 9) * std::f32::consts::TAU + 0.2 * wave(stage.clock + 70 * index as u32, 500);
        let offset = Px::heading(turn) * (reach * grain(index, 1, 9).sqrt());
        (centre + px(offset.x, offset.y * FLATTENING)).whole()
    };
    for puff in 0..6 {
        let ((x, y), across) = (within(puff, 0.6 * radius), (radius * (0.8 + 0.5 * grain(puff, 2, 9))) as i32);
        let cloud = Rect::new(x - across / 2, y - across / 6, across, across / 3 + 1);
        frame.ellipse(cloud, crumb.faded(0.06 + 0.12 * freshness));
    }
    for speck in 0..(4.0 + 20.0 * freshness) as i32 {
        let (x, y) = within(speck + 6, radius);
        frame.dot(x, y, crumb.faded(0.8));
    }
}

/// Where a cast would land.
pub(crate) fn paint_marker(frame: &mut Canvas, stage: &Stage, place: Point, colour: Colour) {
    let centre = stage.at(place);
    let radius = (11.0 + wave(stage.clock, 40)) * stage.scale(place).max(0.7);
    paint_ring(frame, centre + px(0.0, 1.0), radius, INK.with_alpha(colour.alpha() / 2), 0.0);
    paint_ring(frame, centre, radius, colour, 0.0);
    let (x, y) = centre.whole();
    frame.fill(Rect::new(x - 2, y, 5, 1), colour);
    frame.fill(Rect::new(x, y - 1, 1, 3), colour);
}
