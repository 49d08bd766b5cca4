//! The boat: a plan turned to its heading and stacked plank by plank, so that it can point anywhere.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use base::STEPS_PER_SECOND;
use canvas::{Canvas, Colour, hex};
use world::Point;

use crate::art::{INK, outlined};
use crate::px::{Px, ease, px, wave};
use crate::spray::{Spray, paint_ring};
use crate::stage::Stage;
use crate::state::AnglerState;

const SIZE: (i32, i32) = (150, 92);
/// Where the middle of the floor is in the picture.
const FLOOR: Px = px(75.0, 48.0);
const TILT: f32 = 0.44;
const HEADINGS: f32 = 48.0;
/// Half the outline, as pixels toward the bow and to one side.
const PLAN: [(f32, f32); 8] =
    [(66.0, 0.0), (58.0, 9.0), (46.0, 18.0), (30.0, 25.0), (10.0, 29.0), (-15.0, 30.0), (-38.0, 28.0), (-54.0, 24.0)];
/// The hull's colours from the waterline up, a row to each.
const STRAKES: [u32; 13] = [
    0x7c2c34, 0xb03a3a, 0xb03a3a, 0xa8b0c0, 0xd8dce0, 0xf0eee4, 0xb8c0cc, 0xf0eee4, 0xf8f6ec, 0xb8c0cc, 0x35648a,
    0x4c94a8, 0x35648a,
];
const WOOD: [Colour; 4] = [hex(0x5c3a2c), hex(0x8a5a38), hex(0xb8844c), hex(0xe0b070)];
const MOTOR: [Colour; 3] = [hex(0x30365c), hex(0xd84838), hex(0xf08060)];
/// Rows of hull under the floor.
const DRAUGHT: f32 = 6.0;
/// Metres a second from which it leaves a wake.
const UNDER_WAY: f32 = 0.6;
/// Metres from the bank at which it waits.
const MOORING: f32 = 2.2;
/// The slope to which the biggest fish heels it, and the step by which its picture follows.
const HEEL: (f32, f32) = (0.15, 0.03);
/// Pixels of fish that heel it that far.
const HEELING_FISH: f32 = 90.0;

pub(crate) struct Boat {
    place: Point,
    /// Radians clockwise from straight out.
    heading: f32,
    /// Rows that it dips for each pixel to the right.
    heel: f32,
    picture: Canvas,
}

impl Boat {
    pub(crate) fn moored_by(place: Point) -> Self {
        Self {
            place: Point::new(place.x + 6.0, MOORING),
            heading: FRAC_PI_2,
            heel: 0.0,
            picture: picture(FRAC_PI_2, 0.0),
        }
    }

    /// `helm` is whoever is aboard.
    pub(crate) fn step(&mut self, helm: Option<&AnglerState>, spray: &mut Spray) {
        let Some(helm) = helm else {
            self.place = self.place.toward(Point::new(self.place.x, MOORING), 0.08);
            return;
        };
        let (before, from) = (self.notches(), std::mem::replace(&mut self.place, helm.place));
        let hooked = helm.activity.hooked();
        let towed = px(self.place.x - from.x, from.y - self.place.y) * STEPS_PER_SECOND as f32;
        let way = if hooked.is_some() { towed } else { px(helm.velocity.x, -helm.velocity.y) };
        let heel = hooked.map_or(0.0, |hooked| {
            let weight = hooked.fish.map_or(0.0, |fish| fish.true_pixels() / HEELING_FISH).min(1.0);
            let side = hooked.run.map_or(0.0, |run| run.x) + (hooked.place.x - self.place.x) / 3.0;
            HEEL.0 * weight * (0.4 + hooked.effort.strain).min(1.0) * side.clamp(-1.0, 1.0)
        });
        ease(&mut self.heel, heel, 0.08);
        if way.length() >= UNDER_WAY {
            self.heading += 0.06 * ((way.angle() - self.heading + PI).rem_euclid(TAU) - PI);
            self.leave_a_wake(way, hooked.is_some(), spray);
        }
        let (heading, heel) = self.notches();
        if (heading, heel) != before {
            self.picture = picture(heading, heel);
        }
    }

    /// The heading and the heel that its picture has.
    fn notches(&self) -> (f32, f32) {
        ((self.heading / TAU * HEADINGS).round() / HEADINGS * TAU, (self.heel / HEEL.1).round() * HEEL.1)
    }

    /// `way` is in metres a second, to the right and toward the viewer. A boat that is `towed` ploughs with its bow.
    fn leave_a_wake(&self, way: Px, towed: bool, spray: &mut Spray) {
        let (ahead, velocity) = (Px::heading(self.heading), Point::new(way.x, -way.y));
        let stern = spray.near(self.place.shift(-3.6 * ahead.x, 2.0 * ahead.y - 0.4), 0.5);
        spray.wake(stern, velocity, way.length() * 0.4);
        for side in if towed { &[-1.0, 1.0][..] } else { &[] } {
            let shoulder = self.place.shift(2.0 * (ahead.x - side * ahead.y), -0.9 * (ahead.y + side * ahead.x) - 0.3);
            let shoulder = spray.near(shoulder, 0.3);
            spray.foam(shoulder, Point::new(-0.03 * side * ahead.y, -0.02 * side * ahead.x));
            spray.throw(shoulder, 0.4, u32::from(*side * self.heel >= 0.0), None);
        }
    }

    /// Pixels by which the swell lifts the boat and all aboard.
    pub(crate) fn heave(clock: u32) -> Px {
        px(0.0, (1.4 * wave(clock, 170)).round())
    }

    pub(crate) fn paint(&self, frame: &mut Canvas, stage: &Stage, calm: bool) {
        let clock = if calm { 0 } else { stage.clock };
        let floor = stage.at(self.place);
        let lap = (clock % 170) as f32 / 170.0;
        paint_ring(frame, floor + px(0.0, DRAUGHT), 58.0 + 24.0 * lap, stage.foam().faded(0.5 - 0.5 * lap), 0.4);
        let foot = floor + Self::heave(clock) + px(0.0, SIZE.1 as f32 - FLOOR.y);
        stage.stand(frame, &self.picture, foot);
    }
}

/// The pictures of somebody else's boat, with its bow to the left and to the right.
pub(crate) fn visiting() -> [Canvas; 2] {
    [-FRAC_PI_2, FRAC_PI_2].map(|heading| picture(heading, 0.0))
}

/// Somebody else's boat, with the middle of its floor at `floor` and its bow to one `side`.
pub(crate) fn paint_visiting(frame: &mut Canvas, stage: &Stage, floor: Px, side: f32) {
    paint_ring(frame, floor + px(0.0, DRAUGHT), 66.0, stage.foam().faded(0.35), 0.4);
    stage.stand(frame, &stage.art.visiting_boats[usize::from(side > 0.0)], floor + px(0.0, SIZE.1 as f32 - FLOOR.y));
}

fn picture(heading: f32, heel: f32) -> Canvas {
    let (bow, beam) = (Px::heading(heading), Px::heading(heading + FRAC_PI_2));
    let at = |(ahead, aside): (f32, f32), height: f32| {
        let flat = bow * ahead + beam * aside;
        (FLOOR.x + flat.x, FLOOR.y + flat.y * TILT + flat.x * heel - height)
    };
    let hull = |scale: f32, height: f32| -> Vec<_> {
        let both_sides = PLAN.into_iter().chain(PLAN.into_iter().rev().map(|(ahead, aside)| (ahead, -aside)));
        both_sides.map(|(ahead, aside)| at((ahead * (0.4 + 0.6 * scale), aside * scale), height)).collect()
    };
    let slab = |from: f32, to: f32, half: f32, height: f32| {
        [(from, -half), (to, -half), (to, half), (from, half)].map(|corner| at(corner, height))
    };
    let motor = |canvas: &mut Canvas| {
        for row in 0..17 {
            let (half, colour) = if row < 9 { (2.0, 0) } else { (6.0, 1 + usize::from(row == 16)) };
            canvas.polygon(&slab(-59.0 - half, -59.0 + half, half, row as f32 - 4.0), MOTOR[colour]);
        }
    };
    let mut canvas = Canvas::new(SIZE.0, SIZE.1);
    motor(&mut canvas);
    for (row, colour) in STRAKES.into_iter().enumerate() {
        canvas.polygon(&hull(0.8 + 0.2 * (row as f32 / 12.0).sqrt(), row as f32 - DRAUGHT), hex(colour));
    }
    let gunwale = STRAKES.len() as f32 - DRAUGHT;
    canvas.polygon(&hull(1.02, gunwale), WOOD[3]);

    let mut inside = Canvas::from_fn(SIZE.0, SIZE.1, |_, _| WOOD[0]);
    inside.polygon(&hull(0.84, 3.0), WOOD[0].mix(WOOD[1], 0.5));
    inside.polygon(&hull(0.78, 0.0), WOOD[1]);
    for seam in [-14.0, -5.0, 5.0, 14.0] {
        let [from, to] = [-48.0, 44.0].map(|ahead| at((ahead, seam), 0.0)).map(|(x, y)| px(x, y).whole());
        inside.line(from, to, WOOD[0]);
    }
    for (from, to) in [(-54.0, -40.0), (24.0, 33.0), (48.0, 66.0)] {
        inside.polygon(&slab(from, to, 30.0, 3.0), INK.with_alpha(140));
        inside.polygon(&slab(from, to, 30.0, 5.0), WOOD[2]);
    }
    canvas.polygon_with(&hull(0.9, gunwale), |x, y| inside.get(x, y));
    if bow.y <= 0.0 {
        motor(&mut canvas);
    }
    outlined(&canvas)
}
