//! All that hangs from a rod's tip: the line, the float or lure on its end, and a hooked fish.

use canvas::{Canvas, Colour, Rect, hex};
use fishart::{Pose, Style};
use game::fishing::Signal;
use scenery::Camera;
use world::Point;

use crate::act::{Act, Doing, End, Fish, Hooked, Rig};
use crate::art::INK;
use crate::fish::{Attitude, mouth_of, silhouette};
use crate::line::Line;
use crate::px::{Px, arc, ease, px, wave};
use crate::spray::{FLATTENING, Spray, paint_ring};
use crate::stage::{Stage, seen};

/// Pixels of line that hang from the tip of a rod at rest.
const DANGLE: f32 = 20.0;
/// Pixels by which a take pulls a float under.
const PLUNGE: f32 = 14.0;
/// Rows of a float's picture that ride under the water.
const FLOAT_DRAUGHT: i32 = 3;
/// Beyond this share of full size, the smaller float is drawn.
const FAR: f32 = 0.62;
/// Steps that a landed fish takes to swing into the hands.
const LIFT_STEPS: f32 = 22.0;
const LEAD: Colour = hex(0x8c98b0);

pub(crate) struct Tether {
    /// Where the line meets the water. It glides after the place that the rules give.
    place: Point,
    /// A rig out of the water swings on its line: where it is from the angler, and where it was a step ago.
    swing: [Px; 2],
    sag: f32,
    /// Pixels by which a float is pulled down, and how fast that changes.
    dip: (f32, f32),
    /// The way that a hooked fish faces.
    facing: f32,
    /// What was so a step ago.
    before: Doing,
    /// Steps since the catch left the water.
    lifted: f32,
}

impl Tether {
    pub(crate) fn new() -> Self {
        let swing = [px(10.0, -60.0); 2];
        Self {
            place: Point::default(),
            swing,
            sag: 0.0,
            dip: (0.0, 0.0),
            facing: 1.0,
            before: Doing::Nothing,
            lifted: 0.0,
        }
    }

    /// Where the line last met the water.
    pub(crate) fn place(&self) -> Point {
        self.place
    }

    pub(crate) fn step(&mut self, act: &Act, tip: Px, camera: &Camera, clock: u32, spray: &mut Spray) {
        let feet = seen(camera, act.place);
        self.lifted = if matches!(act.doing, Doing::Showing(_)) { self.lifted + 1.0 } else { 0.0 };
        match act.doing {
            Doing::Fishing(rig) => self.step_rig(&rig, act, clock, spray),
            Doing::Fighting(hooked) if act.end == Some(End::Jig) => {
                (self.place, self.sag) = (hooked.place, 0.0);
                spray.throw(hooked.place, 0.15, u32::from(clock.is_multiple_of(3)), None);
            }
            Doing::Fighting(hooked) => self.step_fish(&hooked, tip, camera, clock, spray),
            _ => self.dangle(tip - feet),
        }
        if act.doing.is_wet() {
            self.swing = [seen(camera, self.place) - feet; 2];
        }
        self.before = act.doing;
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

    fn step_rig(&mut self, rig: &Rig, act: &Act, clock: u32, spray: &mut Spray) {
        let end = act.end;
        let from = if self.before.is_wet() { self.place } else { rig.place };
        self.place = from.toward(rig.place, 0.25);
        let moved = Point::new(self.place.x - from.x, self.place.y - from.y);
        if rig.flight < 1.0 {
            (self.sag, self.dip) = (-0.5, (0.0, 2.4));
            return;
        }
        let (sag, dip) = match rig.signal {
            Signal::Still if end == Some(End::Float) => (0.8, if act.calm { 0.0 } else { 0.7 * wave(clock, 110) }),
            Signal::Still => (0.45 - 0.4 * rig.winding, 0.0),
            Signal::Nibble(through) => (0.6, if (2.0 * through).fract() < 0.4 { 4.0 } else { -0.5 }),
            Signal::Bite(_) => (0.05, PLUNGE + 2.0 * wave(clock, 26)),
        };
        let pace = if sag > self.sag { 0.04 } else { 0.25 };
        ease(&mut self.sag, sag, pace);
        self.dip.1 = (self.dip.1 + (dip - self.dip.0) * 0.2) * 0.76;
        self.dip.0 += self.dip.1;

        let on_top = matches!(end, Some(End::Float | End::Lure { topwater: true }));
        match rig.signal {
            Signal::Bite(_) if clock.is_multiple_of(20) => spray.rings(self.place, 1.3, 1),
            Signal::Still if clock.is_multiple_of(220) && on_top => spray.rings(self.place, 0.6, 1),
            _ => {}
        }
        if matches!(end, Some(End::Lure { .. })) && moved.distance(Point::default()) > 0.004 && clock.is_multiple_of(3)
        {
            spray.wake(self.place, moved, if on_top { 1.3 } else { 0.7 });
            spray.throw(self.place, 0.1, u32::from(on_top), None);
        }
    }

    fn step_fish(&mut self, hooked: &Hooked, tip: Px, camera: &Camera, clock: u32, spray: &mut Spray) {
        let was_jumping = matches!(self.before, Doing::Fighting(Hooked { jump: Some(_), .. }));
        let from = if self.before.focus().is_some() { self.place } else { hooked.place };
        let weave = if hooked.fish.is_some() && !hooked.tired { 0.5 * wave(clock, 100) } else { 0.0 };
        self.place = from.toward(hooked.place.shift(weave, 0.0), 0.08);
        let moved = Point::new(self.place.x - from.x, self.place.y - from.y);
        if hooked.jump.is_none() {
            ease(&mut self.facing, hooked.run.map(|run| run.x).filter(|&x| x != 0.0).unwrap_or(moved.x).signum(), 0.15);
        }
        let sag = if hooked.slack { 1.3 } else { (0.3 - hooked.effort.strain).max(0.0) };
        ease(&mut self.sag, sag, 0.2);

        let force = hooked.fish.map_or(0.4, |fish| (fish.pixels() / 36.0).clamp(0.5, 2.0));
        if hooked.jump.is_some() != was_jumping {
            let reach = 0.03 * hooked.fish.map_or(0.0, |fish| fish.pixels()) * self.facing.signum();
            spray.splash(self.place.shift(if was_jumping { reach } else { -reach }, 0.0), 1.1 * force);
        }
        match hooked.run {
            Some(run) if run.y > 0.0 && clock.is_multiple_of(14) => spray.bubbles(self.place, 3),
            Some(run) if run.y <= 0.0 && clock.is_multiple_of(2) => {
                spray.wake(self.place, moved, 1.0 + force);
                spray.throw(self.place, 0.4 * force, 1 + u32::from(run.y < 0.0), None);
            }
            None if clock.is_multiple_of(5) => spray.wake(self.place, moved, 0.8),
            _ => {}
        }
        if clock.is_multiple_of(if hooked.run.is_some() { 12 } else { 34 }) {
            spray.rings(self.place, 0.8 + 0.6 * force, 1);
        }
        if spray.luck.chance(0.8 * (hooked.effort.strain - 0.45)) {
            let end = seen(camera, self.place);
            let offset = (tip - end) * (spray.luck.between(0.1, 0.9) / camera.project(self.place).scale);
            spray.drip(self.place, offset, 18);
        }
    }

    /// Paints what is out on the water, which the angler and the bank's plants may cover.
    pub(crate) fn paint(&self, frame: &mut Canvas, stage: &Stage, act: &Act, tip: Px) {
        let (water, held) = (stage.at(self.place), stage.at(act.place) + self.swing[0]);
        let line = |end, strain| Line { tip, end, sag: self.sag, strain };
        match (act.doing, act.end) {
            (Doing::Showing(_) | Doing::Drilling { .. }, _) | (Doing::Nothing | Doing::WindingUp { .. }, None) => {}
            (Doing::Fighting(hooked), Some(End::Jig)) => line(water, hooked.effort.strain).paint(frame, stage),
            (Doing::Fighting(hooked), _) => {
                let mouth = hooked.fish.map_or(water, |fish| self.paint_fish(frame, stage, &hooked, fish));
                line(mouth, hooked.effort.strain).paint(frame, stage);
            }
            (Doing::Fishing(Rig { flight: 1.0.., .. }), end) => {
                line(water, 0.0).paint(frame, stage);
                self.paint_afloat(frame, stage, end);
            }
            (Doing::Fishing(rig), end) => {
                let height = 16.0 + 0.3 * (water - held).length();
                let flying =
                    held.toward(water, rig.flight * (1.5 - 0.5 * rig.flight)) + px(0.0, -height * arc(rig.flight));
                line(flying, 0.0).paint(frame, stage);
                paint_in_air(frame, stage, flying, end);
            }
            (_, end) => {
                line(held, 0.0).paint(frame, stage);
                paint_in_air(frame, stage, held, end);
            }
        }
    }

    fn paint_afloat(&self, frame: &mut Canvas, stage: &Stage, end: Option<End>) {
        let water = stage.at(self.place);
        match end {
            Some(End::Float) => paint_float(frame, stage, self.place, self.dip.0),
            Some(End::Lure { topwater: true }) => paint_in_air(frame, stage, water + px(0.0, -2.0), end),
            Some(End::Lure { topwater: false }) => {
                let (x, y) = water.whole();
                frame.fill(Rect::new(x - 1, y + 1, 3, 1), stage.foam().faded(0.6 + 0.4 * wave(stage.clock, 14)));
            }
            _ => paint_ring(frame, water, 3.0, stage.foam().faded(0.6), 0.0),
        }
    }

    /// A shadow under the surface, or the whole fish above it. Returns where the line ends.
    fn paint_fish(&self, frame: &mut Canvas, stage: &Stage, hooked: &Hooked, fish: Fish) -> Px {
        let (water, scale) = (stage.at(self.place), stage.scale(self.place));
        let Some(share) = hooked.jump else {
            let depth = hooked.run.map_or(0.0, |run| run.y);
            let beat = wave(stage.clock, if hooked.run.is_some() { 10 } else { 32 });
            let heading = px(self.facing, -0.5 * (1.0 - self.facing.abs()));
            let length = 0.9 * fish.pixels() * scale;
            paint_shadow(
                frame,
                water + px(-0.35 * length * self.facing, 2.0),
                heading,
                length,
                beat,
                0.55 - 0.25 * depth,
            );
            return water;
        };
        let style = silhouette((1.3 * fish.pixels() * scale).max(28.0), Pose::dart(stage.clock.into()));
        let picture = stage.art.fish.get(fish.art, style);
        let (length, facing) = (picture.width() as f32, self.facing.signum());
        let leap = px(facing * length * (share - 0.5), 0.25 * length - (14.0 + 0.55 * length) * arc(share));
        let attitude = Attitude { centre: water + leap, facing, pitch: 1.2 - 2.4 * share };
        frame.clipped(Rect::new(0, 0, frame.width(), water.whole().1 + 1), |frame| {
            attitude.paint_rimmed(
                frame,
                &picture,
                INK.mix(stage.foam(), 0.1 + 0.15 * stage.light.darkness()),
                stage.foam(),
            );
        });
        let mouth = attitude.place(mouth_of(fish.art, style));
        px(mouth.x, mouth.y.min(water.y))
    }

    /// A landed fish in its colours, which swings from the water to the `hands` and flops there.
    pub(crate) fn paint_catch(&self, frame: &mut Canvas, stage: &Stage, fish: Fish, hands: Px) {
        let share = (self.lifted / LIFT_STEPS).min(1.0);
        let flopping = share < 1.0 || self.lifted as u32 % 90 < 40;
        let pose = if flopping { Pose::flop(stage.clock.into()) } else { Pose::idle(stage.clock.into()) };
        let picture = stage.art.fish.get(fish.art, Style { pose, ..Style::new(fish.pixels() as i32) });
        let held = hands + px(0.0, -(picture.height() as f32 * 0.2 - 4.0).max(0.0));
        let centre = stage.at(self.place).toward(held, share) + px(0.0, -34.0 * arc(share));
        let attitude = Attitude { centre, facing: 1.0, pitch: 1.4 * (1.0 - share) };
        attitude.paint(frame, &picture, |colour| stage.lit(colour));
        if share == 1.0 {
            paint_sparkles(frame, stage.clock, centre, 8.0 + picture.width() as f32 / 2.0);
        }
    }
}

fn paint_sparkles(frame: &mut Canvas, clock: u32, centre: Px, radius: f32) {
    for sparkle in 0..5 {
        let (round, age) = ((clock + 7 * sparkle) / 35, (clock + 7 * sparkle) % 35);
        let (x, y) = (centre + Px::heading(1.3 * sparkle as f32 + 2.1 * (round % 9) as f32) * radius).whole();
        let arm = (3.0 * arc(age as f32 / 35.0)) as i32;
        frame.fill(Rect::new(x - arm, y, 2 * arm + 1, 1), hex(0xfff4c0));
        frame.fill(Rect::new(x, y - arm, 1, 2 * arm + 1), hex(0xfff4c0));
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

fn paint_in_air(frame: &mut Canvas, stage: &Stage, at: Px, end: Option<End>) {
    let (x, y) = at.whole();
    let body = match end {
        Some(End::Float) => return stage.stand(frame, &stage.art.float_far, at + px(0.0, 7.0)),
        Some(End::Lure { .. }) => hex(0xffe850),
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
