//! Rings, drops, foam, bubbles and chips: short-lived things that decide nothing.

use base::Rng;
use canvas::{Canvas, Colour, Rect, grain};
use hecs::{Entity, World};
use scenery::PIXELS_PER_METRE;
use world::Point;

use crate::art::INK;
use crate::px::{Px, px};
use crate::stage::Stage;

/// Pixels a step that a falling thing gains each step.
const GRAVITY: f32 = 0.11;
/// How much flatter than wide a circle on the water looks.
pub(crate) const FLATTENING: f32 = 0.36;
/// Nothing new appears beyond this many, which bounds the cost of a frame.
const MOST: u32 = 400;

struct Age {
    /// Negative while it waits to appear.
    steps: i32,
    span: i32,
}

impl Age {
    fn share(&self) -> f32 {
        self.steps as f32 / self.span as f32
    }
}

struct Ring {
    /// The metres that it spreads to.
    radius: f32,
}

/// Something in the air, in pixels at the near bank's scale from its place on the water.
struct Airborne {
    offset: Px,
    velocity: Px,
    /// `None` for water.
    colour: Option<Colour>,
    large: bool,
}

/// A fleck of white water that drifts, in metres a step.
struct Foam(Point);

struct Bubble;

pub(crate) struct Spray {
    things: World,
    pub(crate) luck: Rng,
    spent: Vec<Entity>,
}

impl Spray {
    pub(crate) fn new() -> Self {
        Self { things: World::new(), luck: Rng::new(0, "spray"), spent: Vec::new() }
    }

    fn add(&mut self, place: Point, delay: i32, span: i32, kind: impl hecs::Component) {
        if self.things.len() < MOST {
            self.things.spawn((place, Age { steps: -delay, span }, kind));
        }
    }

    /// A place within `radius` metres of `centre`.
    pub(crate) fn near(&mut self, centre: Point, radius: f32) -> Point {
        let offset = Px::heading(self.luck.between(0.0, std::f32::consts::TAU)) * (radius * self.luck.unit().sqrt());
        centre.shift(offset.x, offset.y)
    }

    /// `count` rings, one after another, that spread to `radius` metres.
    pub(crate) fn rings(&mut self, place: Point, radius: f32, count: i32) {
        for ring in 0..count {
            let radius = radius * (1.0 - 0.22 * ring as f32);
            self.add(place, ring * 11, (34.0 + 26.0 * radius) as i32, Ring { radius });
        }
    }

    /// `force` is about 0.3 for a float, 1 for a good fish and 2 for a giant.
    pub(crate) fn splash(&mut self, place: Point, force: f32) {
        self.rings(place, 0.7 + 1.3 * force, 2 + i32::from(force > 0.6));
        self.throw(place, force, (5.0 + 22.0 * force) as u32, None);
        for _ in 0..(8.0 * force) as u32 {
            let fleck = self.near(place, 0.5 * force);
            self.foam(fleck, Point::new((fleck.x - place.x) * 0.03, 0.0));
        }
    }

    /// Throws up `count` drops, or chips of a `colour`.
    pub(crate) fn throw(&mut self, place: Point, force: f32, count: u32, colour: Option<Colour>) {
        for _ in 0..count {
            let aside = self.luck.between(-1.0, 1.0);
            let rise = self.luck.between(0.5, 1.0) * (1.1 + 1.3 * force) * (1.0 - 0.35 * aside.abs());
            let thing = Airborne {
                offset: px(aside * 5.0 * force, 0.0),
                velocity: px(aside * (0.35 + 0.4 * force), -rise),
                colour,
                large: self.luck.chance(0.4 * force),
            };
            self.add(place, 0, (2.0 * rise / GRAVITY) as i32, thing);
        }
    }

    /// A drop that falls for `steps` from `offset` pixels away from `place`.
    pub(crate) fn drip(&mut self, place: Point, offset: Px, steps: i32) {
        let velocity = px(self.luck.between(-0.3, 0.3), self.luck.between(-0.7, 0.0));
        self.add(place, 0, steps, Airborne { offset, velocity, colour: None, large: false });
    }

    pub(crate) fn foam(&mut self, place: Point, drift: Point) {
        let span = self.luck.whole(25, 60) as i32;
        self.add(place, 0, span, Foam(drift));
    }

    /// The two arms of a wake behind something that moves by `heading` each step.
    pub(crate) fn wake(&mut self, place: Point, heading: Point, width: f32) {
        let speed = heading.distance(Point::default()).max(0.001);
        let spread = 0.016 * width / speed;
        for side in [-spread, spread] {
            self.foam(place, Point::new(-heading.y * side, heading.x * side));
        }
    }

    /// The fizz of fish that root in the bed.
    pub(crate) fn bubbles(&mut self, centre: Point, count: i32) {
        for bubble in 0..count {
            let place = self.near(centre, 0.45);
            self.add(place, bubble * 8, 36, Bubble);
        }
    }

    pub(crate) fn step(&mut self) {
        for (_, thing) in self.things.query_mut::<&mut Airborne>() {
            thing.offset = thing.offset + thing.velocity;
            thing.velocity.y += GRAVITY;
        }
        for (_, (place, Foam(drift))) in self.things.query_mut::<(&mut Point, &Foam)>() {
            *place = place.shift(drift.x, drift.y);
        }
        for (thing, age) in self.things.query_mut::<&mut Age>() {
            age.steps += 1;
            if age.steps >= age.span {
                self.spent.push(thing);
            }
        }
        for thing in self.spent.drain(..) {
            self.things.despawn(thing).expect("it was found a moment ago");
        }
    }

    /// What lies flat on the water, under floats and fish.
    pub(crate) fn paint_surface(&self, frame: &mut Canvas, stage: &Stage) {
        let foam = stage.foam();
        for (_, (&place, age, ring)) in self.things.query::<(&Point, &Age, &Ring)>().iter() {
            if age.steps >= 0 {
                let left = 1.0 - age.share();
                let radius = ring.radius * (1.0 - 0.85 * left * left) * PIXELS_PER_METRE * stage.scale(place);
                paint_ring(frame, stage.at(place), radius, foam.faded(0.85 * left), 0.55 * age.share());
            }
        }
        for (_, (&place, age, _)) in self.things.query::<(&Point, &Age, &Foam)>().iter() {
            let ((x, y), left) = (stage.at(place).whole(), 1.0 - age.share());
            frame.fill(Rect::new(x - 1, y, 1 + (3.0 * left) as i32, 1), foam.faded(0.8 * left));
        }
        for (_, (&place, age, _)) in self.things.query::<(&Point, &Age, &Bubble)>().iter() {
            let (x, y) = stage.at(place).whole();
            let dots: &[_] = match age.steps {
                ..0 => &[],
                0..10 => &[(0, 0)],
                10..28 => &[(-1, 0), (0, -1), (1, 0)],
                _ => &[(-2, 0), (2, 0), (0, -2)],
            };
            dots.iter().for_each(|(dx, dy)| frame.dot(x + dx, y + dy, foam.faded(0.75)));
        }
    }

    pub(crate) fn paint_air(&self, frame: &mut Canvas, stage: &Stage) {
        let foam = stage.foam();
        for (_, (&place, thing)) in self.things.query::<(&Point, &Airborne)>().iter() {
            let (x, y) = (stage.at(place) + thing.offset * stage.scale(place)).whole();
            let colour = thing.colour.map_or(foam, |colour| stage.light.lit(colour));
            let streak = i32::from(thing.velocity.y.abs() > 1.0);
            frame.fill(Rect::new(x, y, 1 + i32::from(thing.large), 1 + streak.max(thing.large.into())), colour);
        }
    }
}

/// A circle on the water `radius` pixels wide, with a dark trough inside its crest and a `broken` share missing.
pub(crate) fn paint_ring(frame: &mut Canvas, centre: Px, radius: f32, colour: Colour, broken: f32) {
    let ((x, y), reach) = (centre.whole(), radius as i32);
    let trough = INK.with_alpha(colour.alpha() / 4);
    let rows = |column: i32| ((radius * radius - (column * column) as f32).max(0.0).sqrt() * FLATTENING + 0.5) as i32;
    for column in -reach..=reach {
        let (high, low) = (rows(column), rows(column.abs() + 1) + i32::from(column.abs() < reach));
        for side in [-1, 1].into_iter().filter(|&side| grain((column + 64) / 3, side, 7) >= broken) {
            (low.min(high)..=high).for_each(|row| frame.dot(x + column, y + side * row, colour));
            frame.dot(x + column, y + side * high + 1, trough);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spray_is_bounded_and_clears_itself() {
        let mut spray = Spray::new();
        (0..100).for_each(|_| spray.splash(Point::default(), 2.0));
        assert_eq!(spray.things.len(), MOST);
        (0..200).for_each(|_| spray.step());
        assert!(spray.things.is_empty());
    }
}
