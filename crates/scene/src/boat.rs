//! The boat: a plan turned to its heading and stacked plank by plank, so that it can point anywhere.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use canvas::{Canvas, Colour, hex};
use world::Point;

use crate::art::{INK, outlined};
use crate::px::{Px, px, wave};
use crate::spray::{Spray, paint_ring};
use crate::stage::Stage;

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

pub(crate) struct Boat {
    place: Point,
    /// Radians clockwise from straight out.
    heading: f32,
    picture: Canvas,
}

impl Boat {
    pub(crate) fn moored_by(place: Point) -> Self {
        Self { place: Point::new(place.x + 6.0, MOORING), heading: FRAC_PI_2, picture: picture(FRAC_PI_2) }
    }

    /// `helm` is the place and velocity of whoever is aboard.
    pub(crate) fn step(&mut self, helm: Option<(Point, Point)>, spray: &mut Spray) {
        let Some((place, velocity)) = helm else {
            self.place = self.place.toward(Point::new(self.place.x, MOORING), 0.08);
            return;
        };
        self.place = place;
        let way = px(velocity.x, -velocity.y);
        if way.length() < UNDER_WAY {
            return;
        }
        let notch = |heading: f32| (heading / TAU * HEADINGS).round() / HEADINGS * TAU;
        let before = notch(self.heading);
        self.heading += 0.06 * ((way.angle() - self.heading + PI).rem_euclid(TAU) - PI);
        if notch(self.heading) != before {
            self.picture = picture(notch(self.heading));
        }
        let astern = Px::heading(self.heading);
        let stern = spray.near(place.shift(-3.6 * astern.x, 2.0 * astern.y - 0.4), 0.5);
        spray.wake(stern, velocity, way.length() * 0.4);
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

fn picture(heading: f32) -> Canvas {
    let (bow, beam) = (Px::heading(heading), Px::heading(heading + FRAC_PI_2));
    let at = |(ahead, aside): (f32, f32), height: f32| {
        let flat = bow * ahead + beam * aside;
        (FLOOR.x + flat.x, FLOOR.y + flat.y * TILT - height)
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
