//! Birds, beasts and insects. They are decoration: nothing in the rules sees them.

mod fauna;
mod paint;

use base::{Rng, Season};
use canvas::Colour;
use hecs::World;
use world::{Point, Water};

pub(crate) use fauna::Fauna;

/// Animals within this many metres of a splash make off.
const ALARM_RANGE: f32 = 7.0;
const FLEEING_SECONDS: f32 = 5.0;
/// Metres a second.
const PADDLING_SPEED: f32 = 0.3;
const FLEEING_SPEED: f32 = 1.6;
/// Birds fly round a loop this many metres longer than the water at each end.
const FLYWAY_MARGIN: f32 = 60.0;
const DOLPHIN: [&str; 3] = ["dolphin_rising", "dolphin", "dolphin_diving"];

/// Where an animal is, and its speed along the bank.
struct Course {
    place: Point,
    speed: f32,
}

/// What keeps two animals from moving in step.
struct Quirk(f32);

struct Figure([&'static str; 2]);

/// Keeps to the water round `home`.
struct Paddler {
    home: f32,
    /// Seconds for which it will still flee.
    alarm: f32,
}

struct Leaper;

#[derive(Clone, Copy)]
struct Flyer {
    /// Rows above the horizon, and how far it swoops from there.
    altitude: f32,
    swoop: f32,
    span: i32,
    colour: Colour,
    beats_per_second: f32,
}

struct Insect {
    haunt: Point,
}

pub(crate) struct Wildlife {
    animals: World,
    length: f32,
}

impl Wildlife {
    pub(crate) fn new(water: &Water, season: Season, fauna: &[Fauna]) -> Self {
        let (mut animals, mut rng) = (World::new(), Rng::new(season.index() as u64, water.id.as_str()));
        let frozen = water.freezes && season == Season::Winter;
        for kind in fauna.iter().filter_map(|kind| kind.present(season, frozen)) {
            kind.spawn(&mut animals, water, &mut rng);
        }
        Self { animals, length: water.length() }
    }

    pub(crate) fn step(&mut self, seconds: f32) {
        const HOME_RANGE: f32 = 22.0;
        for (_, (course, paddler)) in self.animals.query_mut::<(&mut Course, &mut Paddler)>() {
            paddler.alarm = (paddler.alarm - seconds).max(0.0);
            let strayed = course.place.x - paddler.home;
            let way = if strayed.abs() > HOME_RANGE && paddler.alarm == 0.0 { -strayed } else { course.speed };
            course.speed =
                (PADDLING_SPEED + (FLEEING_SPEED - PADDLING_SPEED) * paddler.alarm / FLEEING_SECONDS).copysign(way);
        }
        for (_, course) in self.animals.query_mut::<&mut Course>() {
            let flown = course.place.x + course.speed * seconds + FLYWAY_MARGIN;
            course.place.x = flown.rem_euclid(self.length + 2.0 * FLYWAY_MARGIN) - FLYWAY_MARGIN;
        }
    }

    pub(crate) fn disturb(&mut self, splash: Point) {
        for (_, (course, paddler)) in self.animals.query_mut::<(&mut Course, &mut Paddler)>() {
            if course.place.distance(splash) < ALARM_RANGE {
                paddler.alarm = FLEEING_SECONDS;
                course.speed = course.speed.copysign(course.place.x - splash.x);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shipped_waters;

    #[test]
    fn a_duck_flees_a_splash_and_later_keeps_to_its_range() {
        let mut wildlife = Wildlife::new(&shipped_waters()[0], Season::Summer, &[Fauna::Swimmers(&[["duck"; 2]])]);
        let place =
            |wildlife: &mut Wildlife| wildlife.animals.query_mut::<&Course>().into_iter().next().unwrap().1.place;
        let home = place(&mut wildlife);
        wildlife.disturb(home.shift(1.0, 0.0));
        (0..50).for_each(|_| wildlife.step(0.1));
        assert!(place(&mut wildlife).x < home.x - 4.0);
        (0..20_000).for_each(|_| wildlife.step(0.1));
        assert!(place(&mut wildlife).distance(home) < 23.0);
    }
}
