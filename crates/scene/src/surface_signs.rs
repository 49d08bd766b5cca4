//! Signs of fish on the surface. Each is drawn by the bite engine's own weights, so a sharp eye finds fish.

use std::f32::consts::TAU;

use base::{Layer, Rng};
use canvas::Canvas;
use game::SeenFish;
use hecs::{Entity, World};
use scenery::Camera;
use world::{Point, PondOutline};

use crate::line_end::paint_shadow;
use crate::px::{Px, px, wave};
use crate::spray::Spray;
use crate::stage::Stage;
use crate::state::Fish;

/// The chance that a sounding raises a school, for each unit of presence that it finds.
const SCHOOLS_PER_PRESENCE: f32 = 0.012;
/// The share of the richest sounding that is remembered after each step.
const MEMORY: f32 = 0.9998;
const MOST_SHADOWS: u32 = 30;
const LIFE_STEPS: (u32, u32) = (420, 780);
const FADE_STEPS: f32 = 70.0;
/// Metres a step.
const CRUISING: f32 = 0.008;
const BOLTING: f32 = 0.1;
/// Metres from which fish are drawn to feed, and within which they mill over it.
const SCENT_RANGE: f32 = 9.0;
const FEEDING_RANGE: f32 = 1.2;
/// The chance in a step that a fish rises, or sends up bubbles.
const SHOWING: f32 = 0.002;
/// Fish shorter than this many pixels swim in company.
const SCHOOLING_BELOW: f32 = 28.0;

struct Swim {
    /// Radians clockwise from straight out.
    heading: f32,
    speed: f32,
    age: u32,
    life: u32,
}

struct Shape {
    pixels: f32,
    layer: Layer,
}

pub(crate) struct SurfaceSigns {
    shadows: World,
    luck: Rng,
    gone: Vec<Entity>,
    /// The richest place sounded lately and its presence, which fades so that another can take over.
    richest: (Point, f32),
    /// Where sea birds wheel. It drifts toward the richest place.
    flock: Point,
}

impl SurfaceSigns {
    pub(crate) fn new() -> Self {
        Self {
            shadows: World::new(),
            luck: Rng::new(0, "shoals"),
            gone: Vec::new(),
            richest: (Point::default(), 0.0),
            flock: Point::default(),
        }
    }

    /// A place in view to sound. Every pixel of water is as likely as another.
    pub(crate) fn somewhere(&mut self, camera: &Camera) -> Point {
        let (top, feet) = (camera.horizon() + 20, camera.feet().1 - 20);
        let (x, y) = (self.luck.below(camera.frame().w as usize), self.luck.below((feet - top) as usize));
        camera.unproject(x as i32, top + y as i32)
    }

    /// Raises a school at `place`, or not, as the `density` of fish there makes likely. `passer` picks its kind.
    pub(crate) fn sound(
        &mut self,
        place: Point,
        density: f32,
        passer: impl FnOnce(&mut Rng) -> Option<(SeenFish, Layer)>,
    ) {
        if self.richest.1 == 0.0 {
            self.flock = place;
        }
        if density > self.richest.1 {
            self.richest = (place, density);
        }
        if !self.luck.chance(SCHOOLS_PER_PRESENCE * density) || self.shadows.len() >= MOST_SHADOWS {
            return;
        }
        let Some((fish, layer)) = passer(&mut self.luck) else { return };
        let pixels = Fish::from(fish).pixels();
        let (heading, life) = (self.luck.between(0.0, TAU), self.luck.whole(LIFE_STEPS.0, LIFE_STEPS.1));
        for _ in 0..if pixels < SCHOOLING_BELOW { self.luck.whole(2, 4) } else { 1 } {
            let place = place.shift(self.luck.between(-0.9, 0.9), self.luck.between(-0.7, 0.7));
            let shape = Shape { pixels, layer };
            self.shadows.spawn((place, Swim { heading, speed: CRUISING, age: 0, life }, shape));
        }
    }

    pub(crate) fn flock(&self) -> Point {
        self.flock
    }

    /// Fish within `radius` metres bolt from a disturbance.
    pub(crate) fn scatter(&mut self, from: Point, radius: f32) {
        for (_, (place, swim)) in self.shadows.query_mut::<(&Point, &mut Swim)>() {
            if place.distance(from) < radius {
                (swim.heading, swim.speed) = (bearing(from, *place), BOLTING);
            }
        }
    }

    /// Turns back the fish that near the rim of a pond, and lets go of any that were raised on dry land.
    pub(crate) fn keep_within(&mut self, pond: PondOutline) {
        const NEAR_THE_RIM: f32 = 0.7;
        const ASHORE: f32 = 0.88;
        for (_, (&place, swim)) in self.shadows.query_mut::<(&Point, &mut Swim)>() {
            match pond.outward(place) {
                ASHORE.. => (swim.age, swim.life) = (0, 0),
                NEAR_THE_RIM.. => swim.heading += 0.05 * (bearing(place, pond.middle) - swim.heading).sin(),
                _ => {}
            }
        }
    }

    /// `feed` holds the fed spots.
    pub(crate) fn step(&mut self, feed: &[Point], spray: &mut Spray) {
        self.richest.1 *= MEMORY;
        self.flock = self.flock.toward(self.richest.0, 0.01);
        for (shadow, (place, swim, shape)) in self.shadows.query_mut::<(&mut Point, &mut Swim, &Shape)>() {
            swim.age += 1;
            swim.speed += (CRUISING - swim.speed) * 0.05;
            swim.heading += 0.012 * wave(swim.age + swim.life, 260) + self.luck.between(-0.02, 0.02);
            let scent = feed.iter().find(|bed| bed.distance(*place) < SCENT_RANGE);
            let lure = scent.filter(|bed| bed.distance(*place) > FEEDING_RANGE).copied();
            if let Some(goal) = lure.or((place.y < 2.0).then(|| place.shift(0.0, 1.0))) {
                swim.heading += 0.05 * (bearing(*place, goal) - swim.heading).sin();
                swim.speed = swim.speed.max(2.0 * CRUISING);
            }
            let way = Px::heading(swim.heading) * swim.speed;
            *place = place.shift(way.x, -way.y);
            if self.luck.chance(SHOWING) {
                match shape.layer {
                    Layer::Surface => spray.rings(*place, 0.5 + shape.pixels / 50.0, 2),
                    Layer::Middle => {}
                    Layer::Bottom => spray.bubbles(*place, 6),
                }
            }
            if swim.age >= swim.life || place.y < 1.0 {
                self.gone.push(shadow);
            }
        }
        for shadow in self.gone.drain(..) {
            self.shadows.despawn(shadow).expect("it was found a moment ago");
        }
    }

    pub(crate) fn paint(&self, frame: &mut Canvas, stage: &Stage) {
        for (_, (&place, swim, shape)) in self.shadows.query::<(&Point, &Swim, &Shape)>().iter() {
            let fade = (swim.age.min(swim.life - swim.age) as f32 / FADE_STEPS).min(1.0);
            let opacity = match shape.layer {
                Layer::Surface => 0.5,
                Layer::Middle => 0.4,
                Layer::Bottom => 0.3,
            };
            let beat = wave(swim.age, if swim.speed > 3.0 * CRUISING { 9 } else { 40 });
            let length = (0.7 * shape.pixels - 3.0) * stage.scale(place);
            paint_shadow(frame, stage.at(place), Px::heading(swim.heading), length, beat, opacity * fade);
        }
    }
}

fn bearing(from: Point, to: Point) -> f32 {
    px(to.x - from.x, from.y - to.y).angle()
}

/// Water that boils with feeding fish.
pub(crate) fn boil(centre: Point, spray: &mut Spray) {
    if spray.luck.chance(0.14) {
        let (place, force) = (spray.near(centre, 4.5), spray.luck.between(0.1, 0.55));
        spray.splash(place, force);
    }
}

/// Gulls that wheel over fish, and now and then dive on them.
pub(crate) fn paint_gulls(frame: &mut Canvas, stage: &Stage, centre: Point, count: u32) {
    for gull in 0..count {
        let (clock, period) = (stage.clock + 173 * gull, 300 + 37 * gull);
        let round = Px::heading(TAU * (clock % period) as f32 / period as f32) * (2.0 + 0.5 * gull as f32);
        let plunge = (6.0 * wave(clock, 3 * period) - 5.0).max(0.0);
        let place = centre.shift(round.x, 0.6 * round.y);
        let height = (30.0 + 5.0 * gull as f32) * (1.0 - plunge) * stage.scale(place);
        let wings = if wave(clock, 150) > 0.3 { 1 } else { [0, 1, 2, 1][(clock / 6 % 4) as usize] };
        stage.stand(frame, &stage.art.gulls[wings], stage.at(place) + px(0.0, -height));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::game;

    const PLACE: Point = Point::new(50.0, 20.0);

    fn places(signs: &mut SurfaceSigns) -> Vec<Point> {
        signs.shadows.query_mut::<&Point>().into_iter().map(|(_, &place)| place).collect()
    }

    fn passer() -> (SeenFish, Layer) {
        let game = game();
        let species = &game.truth().album().species[0];
        let length = bite::length_at(&species.size, species.size.median);
        (SeenFish { species: species.id, look: species.look, tier: species.tier, length }, species.taste.layer)
    }

    fn school() -> SurfaceSigns {
        let mut signs = SurfaceSigns::new();
        signs.sound(PLACE, 1000.0, |_| Some(passer()));
        signs
    }

    #[test]
    fn shadows_are_as_many_as_the_fish_that_are_there() {
        let passer = passer();
        let raised = |presence: f32| {
            let mut signs = SurfaceSigns::new();
            let mut sound = || {
                signs.shadows.clear();
                signs.sound(PLACE, presence, |_| Some(passer));
                !signs.shadows.is_empty()
            };
            (0..20_000).filter(|_| sound()).count() as f32
        };
        assert_eq!(raised(0.0), 0.0);
        assert!((raised(6.0) / raised(2.0) - 3.0).abs() < 0.4);
    }

    #[test]
    fn fish_bolt_from_a_splash_and_gather_on_feed() {
        let (mut startled, mut hungry, feed) = (school(), school(), PLACE.shift(4.0, 0.0));
        startled.scatter(PLACE, 3.0);
        (0..60).for_each(|_| startled.step(&[], &mut Spray::new()));
        (0..400).for_each(|_| hungry.step(&[feed], &mut Spray::new()));
        assert!(!places(&mut hungry).is_empty());
        assert!(places(&mut startled).iter().all(|place| place.distance(PLACE) > 2.0));
        assert!(places(&mut hungry).iter().all(|place| place.distance(feed) < 2.0));
    }
}
