//! `LineEnd`: the float, lure or hooked fish on the end of a line.

use canvas::{Canvas, Colour, Rect, hex};
use fight::Drag;
use game::fishing::Signal;
use scenery::Camera;
use world::{Point, RefugeKind};

use crate::art::INK;
use crate::hooked::{HookedFish, Posture};
use crate::line::Line;
use crate::px::{Px, arc, ease, px, wave};
use crate::spray::{FLATTENING, Spray, paint_ring};
use crate::stage::{Stage, seen};
use crate::state::{Activity, AnglerState, EndTackle, Hooked, Rig};

/// Pixels of line that hang from the tip of a rod at rest.
const DANGLE: f32 = 20.0;
/// Pixels by which a take pulls a float under.
const PLUNGE: f32 = 14.0;
/// Pixels by which a lifted bait lets a float rise, and the share of a lift after which it has toppled.
const RISE: f32 = 4.0;
const TOPPLED: f32 = 0.12;
/// Metres that a tug drags a float to one side.
const SKID: f32 = 0.8;
/// Rows of a float's picture that ride under the water.
const FLOAT_DRAUGHT: i32 = 3;
/// Beyond this share of full size, the smaller float is drawn.
const FAR: f32 = 0.62;
const LEAD: Colour = hex(0x8c98b0);

pub(crate) struct LineEnd {
    /// Where the line meets the water. It glides after the place that the rules give.
    place: Point,
    /// A rig out of the water swings on its line: where it is from the angler, and where it was a step ago.
    swing: [Px; 2],
    sag: f32,
    /// Pixels by which a float is pulled down, and how fast that changes.
    dip: (f32, f32),
    /// On the line, or just off it.
    fish: Option<HookedFish>,
    /// What was so a step ago.
    before: Activity,
}

impl LineEnd {
    pub(crate) fn new() -> Self {
        let swing = [px(10.0, -60.0); 2];
        Self { place: Point::default(), swing, sag: 0.0, dip: (0.0, 0.0), fish: None, before: Activity::Nothing }
    }

    /// Where the line last met the water.
    pub(crate) fn place(&self) -> Point {
        self.place
    }

    /// The way that the hooked fish faces: 1 to the right, and -1 to the left.
    pub(crate) fn facing(&self) -> f32 {
        self.fish.as_ref().map_or(1.0, HookedFish::facing)
    }

    pub(crate) fn step(&mut self, state: &AnglerState, tip: Px, camera: &Camera, clock: u32, spray: &mut Spray) {
        let feet = seen(camera, state.place);
        match state.activity {
            Activity::Fighting(Hooked { fish: Some(_), .. }) => {}
            Activity::Showing(_) => {
                self.fish = None;
                if !matches!(self.before, Activity::Fighting(_) | Activity::Showing(_)) {
                    self.place = state.place.shift(0.5, 1.2);
                }
            }
            _ => self.fish = self.fish.take().and_then(|mut fish| fish.escape(clock).then_some(fish)),
        }
        match state.activity {
            Activity::Fishing(rig) => self.step_rig(&rig, state, clock, spray),
            Activity::Fighting(hooked) => self.step_fish(&hooked, state, tip, camera, clock, spray),
            _ => self.dangle(tip - feet),
        }
        if state.activity.is_wet() {
            self.swing = [seen(camera, self.place) - feet; 2];
        }
        self.before = state.activity;
    }

    /// A weight on a string, which is hauled in when it is too far from the `tip`.
    fn dangle(&mut self, tip: Px) {
        let [now, before] = self.swing;
        let loose = now + (now - before) * 0.93 + px(0.0, 0.3) - tip;
        let length = loose.length().max(0.01);
        let allowed = length.min(DANGLE).max(0.86 * (now - tip).length().min(length));
        let next = tip + loose * (allowed / length);
        self.swing = [next, if allowed > DANGLE { next } else { now }];
        self.sag = 0.0;
    }

    fn step_rig(&mut self, rig: &Rig, state: &AnglerState, clock: u32, spray: &mut Spray) {
        let end = state.end;
        let from = if self.before.is_wet() { self.place } else { rig.place };
        let skid = if let Signal::Tug(through) = rig.signal { SKID * arc(through) } else { 0.0 };
        self.place = from.toward(rig.place.shift(skid, 0.0), 0.25);
        let moved = Point::new(self.place.x - from.x, self.place.y - from.y);
        if rig.flight < 1.0 {
            (self.sag, self.dip) = (-0.5, (0.0, 2.4));
            return;
        }
        let (sag, dip) = match rig.signal {
            Signal::Still if end == Some(EndTackle::Float) => {
                (0.8, if state.calm { 0.0 } else { 0.7 * wave(clock, 110) })
            }
            Signal::Still => (0.45 - 0.4 * rig.winding, 0.0),
            Signal::Nibble(through) => (0.6, if (2.0 * through).fract() < 0.4 { 4.0 } else { -0.5 }),
            Signal::Tug(through) => (0.2, if through < 0.8 { 0.65 * PLUNGE } else { 0.0 }),
            Signal::Lift(_) => (1.5, -RISE),
            Signal::Bite(_) => (0.05, PLUNGE + 2.0 * wave(clock, 26)),
        };
        let pace = if sag > self.sag { 0.04 } else { 0.25 };
        ease(&mut self.sag, sag, pace);
        self.dip.1 = (self.dip.1 + (dip - self.dip.0) * 0.2) * 0.76;
        self.dip.0 += self.dip.1;

        let on_top = matches!(end, Some(EndTackle::Float | EndTackle::Lure { topwater: true }));
        match rig.signal {
            Signal::Bite(_) if clock.is_multiple_of(20) => spray.rings(self.place, 1.3, 1),
            Signal::Tug(_) if clock.is_multiple_of(2) => spray.wake(self.place, moved, 1.0),
            Signal::Still if clock.is_multiple_of(220) && on_top => spray.rings(self.place, 0.6, 1),
            _ => {}
        }
        if matches!(end, Some(EndTackle::Lure { .. }))
            && moved.distance(Point::default()) > 0.004
            && clock.is_multiple_of(3)
        {
            spray.wake(self.place, moved, if on_top { 1.3 } else { 0.7 });
            spray.throw(self.place, 0.1, u32::from(on_top), None);
        }
    }

    fn step_fish(
        &mut self,
        hooked: &Hooked,
        state: &AnglerState,
        tip: Px,
        camera: &Camera,
        clock: u32,
        spray: &mut Spray,
    ) {
        self.fish = hooked.fish.map(|fish| {
            let mut swimming =
                self.fish.take().filter(|it| it.is(fish)).unwrap_or_else(|| HookedFish::new(fish, hooked));
            swimming.step(hooked, state, camera, clock, spray);
            swimming
        });
        self.place = hooked.hole.or(self.fish.as_ref().map(HookedFish::place)).unwrap_or(hooked.place);
        let sag = match hooked.effort.drag {
            _ if hooked.slack => 1.3,
            Drag::Open => 0.45,
            Drag::Working => (0.3 - hooked.effort.strain).max(0.0),
            Drag::Locked => 0.0,
        };
        ease(&mut self.sag, sag, 0.2);
        if hooked.hole.is_some() || hooked.fish.is_none() {
            spray.throw(self.place, 0.15, u32::from(clock.is_multiple_of(4)), None);
        }
        if spray.luck.chance(0.8 * (hooked.effort.strain - 0.45)) {
            let end = seen(camera, self.place);
            let offset = (tip - end) * (spray.luck.between(0.1, 0.9) / camera.project(self.place).scale);
            spray.drip(self.place, offset, 18);
        }
    }

    pub(crate) fn paint_submerged(&self, frame: &mut Canvas, stage: &Stage) {
        self.fish.iter().for_each(|fish| fish.paint_submerged(frame, stage));
    }

    /// Paints what is out on the water, which the angler and the bank's plants may cover.
    pub(crate) fn paint(&self, frame: &mut Canvas, stage: &Stage, state: &AnglerState, tip: Px) {
        let (water, held) = (stage.at(self.place), stage.at(state.place) + self.swing[0]);
        let line = |end| Line { tip, end, sag: self.sag, ..Line::default() };
        match (state.activity, state.end) {
            (Activity::Showing(_) | Activity::Drilling { .. }, _)
            | (Activity::Nothing | Activity::WindingUp { .. }, None) => {}
            (Activity::Fighting(hooked), _) => self.paint_fight(frame, stage, &hooked, tip),
            (Activity::Fishing(Rig { signal: Signal::Lift(TOPPLED..), .. }), Some(EndTackle::Float)) => {
                line(water).paint(frame, stage);
                paint_flat_float(frame, stage, self.place);
            }
            (Activity::Fishing(Rig { flight: 1.0.., .. }), end) => {
                line(water).paint(frame, stage);
                self.paint_afloat(frame, stage, end);
            }
            (Activity::Fishing(rig), end) => {
                let height = 16.0 + 0.3 * (water - held).length();
                let flying =
                    held.toward(water, rig.flight * (1.5 - 0.5 * rig.flight)) + px(0.0, -height * arc(rig.flight));
                line(flying).paint(frame, stage);
                paint_in_air(frame, stage, flying, end);
            }
            (_, end) => {
                line(held).paint(frame, stage);
                paint_in_air(frame, stage, held, end);
            }
        }
    }

    fn paint_afloat(&self, frame: &mut Canvas, stage: &Stage, end: Option<EndTackle>) {
        let water = stage.at(self.place);
        match end {
            Some(EndTackle::Float) => paint_float(frame, stage, self.place, self.dip.0),
            Some(EndTackle::Lure { topwater: true }) => paint_in_air(frame, stage, water + px(0.0, -2.0), end),
            Some(EndTackle::Lure { topwater: false }) => {
                let (x, y) = water.whole();
                frame.fill(Rect::new(x - 1, y + 1, 3, 1), stage.foam().faded(0.6 + 0.4 * wave(stage.clock, 14)));
            }
            _ => paint_ring(frame, water, 3.0, stage.foam().faded(0.6), 0.0),
        }
    }

    fn paint_fight(&self, frame: &mut Canvas, stage: &Stage, hooked: &Hooked, tip: Px) {
        let mouth = self.fish.as_ref().map_or(stage.at(self.place), |fish| fish.paint_above(frame, stage, hooked));
        let (strain, drag) = (hooked.effort.strain, hooked.effort.drag);
        let takes_line = hooked.run.is_some() && drag != Drag::Locked;
        let running = if takes_line { 1.0 } else { -hooked.winding };
        let line = Line { tip, end: mouth, sag: self.sag, strain, drag, running, fray: hooked.fray };
        match (hooked.hole, hooked.refuge().filter(|_| hooked.posture == Posture::Stuck)) {
            (Some(hole), _) => {
                let rim = stage.at(hole) + px((0.2 * (mouth.x - stage.at(hole).x)).clamp(-6.0, 6.0), -1.0);
                frame.line(rim.whole(), mouth.whole(), INK.with_alpha(60));
                Line { end: rim, ..line }.paint(frame, stage);
            }
            (_, Some(cover)) if cover.kind != RefugeKind::Hull => {
                // The line goes to the far side of the cover, and doubles back round it to the fish.
                let kink = stage.at(cover.at) + px(10.0 * cover.side + cover.stir(stage.clock).shake, -3.0);
                Line { tip: kink, end: mouth, strain, ..Line::default() }.paint(frame, stage);
                Line { end: kink, ..line }.paint(frame, stage);
                paint_ring(frame, kink, 4.0, cover.stir(stage.clock).colour(), 0.0);
            }
            _ => {
                line.paint(frame, stage);
                if let Some(run) = hooked.run.filter(|run| run.x != 0.0) {
                    paint_cut(frame, stage, mouth, run.x, 4.0 + 8.0 * strain.min(1.0));
                }
            }
        }
    }
}

/// The sheet of spray, `height` pixels tall, that a line throws up as it cuts the water to one `side`.
fn paint_cut(frame: &mut Canvas, stage: &Stage, entry: Px, side: f32, height: f32) {
    for jet in 0..4 {
        let reach = height * (1.0 - 0.15 * jet as f32) * (0.8 + 0.2 * wave(stage.clock + 2 * jet, 7));
        let top = entry + Px::heading(-side * (0.2 * jet as f32 - 0.1)) * reach;
        frame.line(entry.whole(), top.whole(), stage.foam().faded(0.85 - 0.15 * jet as f32));
    }
}

/// A float keeps its daylight colours at every hour: it is the thing to watch.
fn paint_float(frame: &mut Canvas, stage: &Stage, place: Point, dip: f32) {
    let near = stage.scale(place) > FAR;
    let sprite = if near { &stage.art.float_near } else { &stage.art.float_far };
    let (x, waterline) = stage.at(place).whole();
    let showing = sprite.height() - FLOAT_DRAUGHT - (dip * if near { 1.0 } else { 0.7 }).round() as i32;
    let (left, top) = (x - sprite.width() / 2, waterline - showing);
    for row in 0..showing.min(sprite.height()) * 2 / 3 {
        let ripple = (1.2 * wave(stage.clock + 9 * row as u32, 50)) as i32;
        for (column, colour) in sprite.row((showing - 1 - row * 3 / 2).min(sprite.height() - 1)).iter().enumerate() {
            frame.dot(left + column as i32 + ripple, waterline + 1 + row, colour.faded(0.35));
        }
    }
    if showing > 0 {
        frame.ellipse(Rect::new(x - 6, top - 4, 13, 13), hex(0xffe850).faded(0.12 * stage.light.darkness()));
        frame.ellipse(Rect::new(x - 3, top - 1, 7, 7), hex(0xffe850).faded(0.25 * stage.light.darkness()));
    }
    paint_ring(frame, stage.at(place), sprite.width() as f32 / 2.0 + 2.0, stage.foam().faded(0.7), 0.0);
    frame.clipped(Rect::new(left, top, sprite.width(), showing + 1), |frame| frame.blit(sprite, left, top));
}

fn paint_flat_float(frame: &mut Canvas, stage: &Stage, place: Point) {
    let sprite = if stage.scale(place) > FAR { &stage.art.float_near } else { &stage.art.float_far }.turned();
    let (x, y) = stage.at(place).whole();
    paint_ring(frame, stage.at(place), sprite.width() as f32 / 2.0 + 4.0, stage.foam().faded(0.7), 0.0);
    frame.blit(&sprite, x - sprite.width() / 2, y + 2 - sprite.height());
}

fn paint_in_air(frame: &mut Canvas, stage: &Stage, at: Px, end: Option<EndTackle>) {
    let (x, y) = at.whole();
    let body = match end {
        Some(EndTackle::Float) => return stage.stand(frame, &stage.art.float_far, at + px(0.0, 7.0)),
        Some(EndTackle::Lure { .. }) => hex(0xffe850),
        _ => LEAD,
    };
    frame.ellipse(Rect::new(x - 2, y - 1, 4, 5), INK);
    frame.fill(Rect::new(x - 1, y, 2, 3), stage.lit(body));
}

/// A fish seen through the surface: `length` pixels long, with its nose toward `heading` and its tail at `beat`.
pub(crate) fn paint_shadow(frame: &mut Canvas, centre: Px, heading: Px, length: f32, beat: f32, opacity: f32) {
    /// Half the outline from nose to tail, as shares of the length along and across.
    const OUTLINE: [(f32, f32); 6] =
        [(0.5, 0.03), (0.34, 0.14), (0.1, 0.17), (-0.16, 0.11), (-0.32, 0.04), (-0.5, 0.17)];
    let ahead = heading * (length / heading.length().max(0.01));
    let corner = |(along, across): (f32, f32)| {
        let swung = across + beat * 0.9 * (along.min(0.0) * along.min(0.0));
        let flat = ahead * along + px(-ahead.y, ahead.x) * swung;
        (centre.x + flat.x, centre.y + flat.y * (FLATTENING + 0.35))
    };
    let corners: [_; 12] = std::array::from_fn(|at| {
        let (along, across) = OUTLINE[at.min(11 - at)];
        corner((along, if at < 6 { across } else { -across }))
    });
    frame.polygon(&corners, hex(0x101c34).faded(opacity));
}
