//! Birds, beasts and insects. They are decoration: nothing in the rules sees them.

use base::{Season, Stream};
use canvas::{Canvas, Colour, Rect, hex};
use hecs::World;
use world::{Point, Water};

use crate::cast::Cast;
use crate::palette::{PLASTER, SHADOW, SLATE};
use crate::view::{View, wave};

/// Animals within this many metres of a splash make off.
const ALARM_RANGE: f32 = 7.0;
const FLEEING_SECONDS: f32 = 5.0;
/// Metres a second.
const PADDLING_SPEED: f32 = 0.3;
const FLEEING_SPEED: f32 = 1.6;
/// Birds fly round a loop this many metres longer than the water at each end.
const FLYWAY_MARGIN: f32 = 60.0;

/// A kind of animal that lives at a water, and how many of it there are.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Fauna {
    /// Figures that paddle about in line; the first of each pair is the usual pose.
    Swimmers(&'static [[&'static str; 2]]),
    /// A figure that stands in the shallows at a place.
    Wader([&'static str; 2], Point),
    /// Figures that break the surface one after another.
    Dolphins(u32),
    /// Small dark birds that swoop low.
    Swallows(u32),
    Gulls(u32),
    /// A wedge of large birds, high up.
    Skein(u32),
    /// Dragonflies and butterflies by day, and fireflies by night.
    Insects(u32),
}

const DOLPHIN: [&str; 3] = ["dolphin_rising", "dolphin", "dolphin_diving"];

impl Fauna {
    pub(crate) fn figures(&self) -> &[&'static str] {
        match self {
            Self::Swimmers(poses) => poses.as_flattened(),
            Self::Wader(poses, _) => poses,
            Self::Dolphins(_) => &DOLPHIN,
            Self::Swallows(_) | Self::Gulls(_) | Self::Skein(_) | Self::Insects(_) => &[],
        }
    }
}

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

struct Flyer {
    /// Rows above the horizon, and how far it swoops from there.
    altitude: f32,
    swoop: f32,
    span: i32,
    colour: Colour,
    beats_per_second: f32,
}

struct Insect;

pub(crate) struct Wildlife {
    animals: World,
    length: f32,
}

impl Wildlife {
    pub(crate) fn new(water: &Water, season: Season, fauna: &[Fauna]) -> Self {
        let mut wildlife = Self { animals: World::new(), length: water.length() };
        let mut stream = Stream::new(season.index() as u64, water.id.as_str());
        let frozen = water.freezes && season == Season::Winter;
        for &kind in fauna {
            let absent = match kind {
                Fauna::Swallows(_) | Fauna::Insects(_) => season == Season::Winter,
                Fauna::Swimmers(_) | Fauna::Wader(..) => frozen,
                Fauna::Dolphins(_) | Fauna::Gulls(_) | Fauna::Skein(_) => false,
            };
            if !absent {
                // By autumn the young have gone, and only the pair is left.
                let kind = match kind {
                    Fauna::Swimmers(family) if season > Season::Summer => {
                        Fauna::Swimmers(&family[..family.len().min(2)])
                    }
                    _ => kind,
                };
                wildlife.spawn(kind, water.spots()[0].stand.x, &mut stream);
            }
        }
        wildlife
    }

    /// Groups start in sight of `arrival`, where a traveller first stands.
    fn spawn(&mut self, kind: Fauna, arrival: f32, stream: &mut Stream) {
        let (animals, length) = (&mut self.animals, self.length);
        let way = *stream.pick(&[-1.0, 1.0]);
        let start = Point::new(arrival - way * stream.between(9.0, 22.0), stream.between(11.0, 20.0));
        let mut anywhere = |speed: f32| {
            let place = Point::new(stream.between(0.0, length), stream.between(-2.0, 2.0));
            (
                Course { place, speed: speed * stream.between(0.7, 1.3) * stream.pick(&[-1.0, 1.0]) },
                Quirk(stream.unit()),
            )
        };
        let in_line = |index: usize, gap: f32, speed: f32| {
            let place = start.shift(-way * gap * index as f32, (index % 2) as f32 * 0.6);
            (Course { place, speed: way * speed }, Quirk(index as f32 * 0.37))
        };
        match kind {
            Fauna::Swimmers(poses) => poses.iter().enumerate().for_each(|(index, &poses)| {
                let (course, quirk) = in_line(index, 1.6, PADDLING_SPEED);
                animals.spawn((Paddler { home: course.place.x, alarm: 0.0 }, course, quirk, Figure(poses)));
            }),
            Fauna::Wader(poses, place) => {
                animals.spawn((Course { place, speed: 0.0 }, Quirk(0.5), Figure(poses)));
            }
            Fauna::Dolphins(count) => (0..count as usize).for_each(|index| {
                let (course, quirk) = in_line(index, 3.0, 2.2);
                animals.spawn((
                    Course { place: course.place.shift(0.0, 50.0 * (index % 2) as f32), ..course },
                    quirk,
                    Leaper,
                ));
            }),
            Fauna::Skein(count) => (0..count as usize).for_each(|index| {
                let (course, quirk) = in_line(index.div_ceil(2), 1.7, 2.4);
                let altitude = 96.0 + index.div_ceil(2) as f32 * if index % 2 == 0 { 3.0 } else { -4.0 };
                animals.spawn((
                    course,
                    quirk,
                    Flyer { altitude, swoop: 1.0, span: 3, colour: SLATE[1], beats_per_second: 1.6 },
                ));
            }),
            Fauna::Swallows(count) | Fauna::Gulls(count) => (0..count).for_each(|_| {
                let gull = matches!(kind, Fauna::Gulls(_));
                let (course, quirk) = anywhere(if gull { 2.6 } else { 7.0 });
                let flyer = match gull {
                    true => Flyer {
                        altitude: quirk.0 * 100.0,
                        swoop: 12.0,
                        span: 6 - (quirk.0 * 3.0) as i32,
                        colour: PLASTER[5],
                        beats_per_second: 1.3,
                    },
                    false => Flyer {
                        altitude: quirk.0 * 70.0,
                        swoop: 26.0,
                        span: 2,
                        colour: SLATE[0],
                        beats_per_second: 5.0,
                    },
                };
                animals.spawn((course, quirk, flyer));
            }),
            Fauna::Insects(count) => (0..count).for_each(|_| {
                let (course, quirk) = anywhere(0.25);
                animals.spawn((course, quirk, Insect));
            }),
        }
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

    pub(crate) fn paint_on_water(&self, frame: &mut Canvas, view: &View, cast: &Cast) {
        let mut afloat = |course: &Course, pose: &str, lift: i32| {
            let ((x, y), out) = (view.camera.project(course.place).pixel(), course.place.y - view.camera.focus().y);
            let (way, gleam) = (course.speed.signum() as i32, view.light.gleam());
            for back in 0..(course.speed.abs() * 50.0).min(26.0) as i32 {
                let ripple =
                    gleam.faded((0.45 - back as f32 / 60.0) * (0.6 + 0.4 * wave(back as f32 / 6.0 - view.seconds)));
                frame.dot(x + way * (5 - back * 2), y + back / 6, ripple);
                frame.dot(x + way * (4 - back * 2), y - back / 6, ripple);
            }
            frame.ellipse(Rect::new(x - 5, y - 1, 10, 4), SHADOW);
            cast.get(pose, course.speed < 0.0).draw(frame, (x, y + 1 - lift), |colour| view.light.lit_at(colour, out));
        };
        for (_, (course, Quirk(quirk), Figure(poses))) in &mut self.animals.query::<(&Course, &Quirk, &Figure)>() {
            afloat(course, poses[usize::from((view.seconds / 9.0 + quirk).fract() > 0.82)], 0);
        }
        for (_, (course, Quirk(quirk), _)) in &mut self.animals.query::<(&Course, &Quirk, &Leaper)>() {
            let leap = (view.seconds / 5.0 + quirk * 0.3 + 0.1).fract() * 4.0;
            if leap < 1.0 {
                afloat(course, DOLPHIN[(leap * 3.0) as usize], (wave(leap / 2.0) * 7.0) as i32);
            }
        }
    }

    pub(crate) fn paint_in_air(&self, frame: &mut Canvas, view: &View) {
        let awake = (1.0 - view.light.darkness() * 1.2 - view.light.murk).clamp(0.0, 0.5) * 2.0;
        for (_, (course, Quirk(quirk), flyer)) in &mut self.animals.query::<(&Course, &Quirk, &Flyer)>() {
            let x = view.width() / 2 + ((course.place.x - view.camera.focus().x) * 6.0) as i32;
            let glide = wave(view.seconds * 0.13 + quirk * 7.0);
            let y = view.camera.horizon() - (flyer.altitude + glide * flyer.swoop) as i32;
            let beat = if glide < -0.3 && flyer.swoop > 1.0 {
                0.4
            } else {
                wave(view.seconds * flyer.beats_per_second + quirk)
            };
            let (lift, colour) = (beat * flyer.span as f32, view.light.lit_at(flyer.colour, 20.0).faded(awake));
            for side in [-1, 1] {
                let (wrist, tip) = (
                    (x + side * flyer.span / 2, y - (lift * 0.4 + 1.0) as i32),
                    (x + side * flyer.span, y - (lift * 0.6) as i32),
                );
                frame.path([(x, y), wrist, tip], colour);
                frame.dot(tip.0, tip.1, view.near(SLATE[1]).faded(awake));
            }
            frame.dot(x, y + i32::from(flyer.span > 3), colour);
        }
    }

    pub(crate) fn paint_insects(&self, frame: &mut Canvas, view: &View) {
        let fair = (1.0 - view.light.murk * 5.0).max(0.0);
        let (day, night) =
            ((1.0 - view.light.darkness() * 3.0).max(0.0) * fair, (view.light.darkness() * 2.0 - 1.0).max(0.0) * fair);
        for (_, (course, &Quirk(quirk), _)) in &mut self.animals.query::<(&Course, &Quirk, &Insect)>() {
            let (x, y) = view.camera.on_bank(course.place.x);
            let roam = |pace: f32| wave(view.seconds * pace + quirk * 31.0 * pace);
            let (x, y) = (x + (roam(0.07) * 26.0) as i32, y - 14 + (course.place.y * 18.0 + roam(0.11) * 12.0) as i32);
            firefly(frame, x, y, night * (roam(0.23) + 0.5).clamp(0.0, 1.0));
            let open = ((view.seconds + quirk) * 9.0) as i32 % 2;
            if quirk < 0.12 {
                let wing = view.near([hex(0xfff0a0), hex(0xf49040)][usize::from(quirk < 0.06)]).faded(day);
                let y = y + (roam(1.3) * 2.0) as i32;
                frame.fill(Rect::new(x - 1 - open, y - 1, 1 + open, 3 - open), wing);
                frame.fill(Rect::new(x + open, y - 1, 1 + open, 3 - open), wing);
            } else if quirk > 0.9 {
                frame.fill(Rect::new(x - 3, y - 20, 7, 1), view.near(hex(0x48d0e8)).faded(day));
                frame.fill(Rect::new(x, y - 22 + open, 3, 2), Colour::WHITE.faded(day * 0.55));
            }
        }
    }
}

fn firefly(frame: &mut Canvas, x: i32, y: i32, shine: f32) {
    if shine > 0.0 {
        for (size, share) in [(7, 0.1), (3, 0.3), (1, 1.0)] {
            frame.ellipse(Rect::new(x - size / 2, y - size / 2, size, size), hex(0xe4fa84).faded(shine * share));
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
