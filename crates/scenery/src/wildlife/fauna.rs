//! The kinds of animal, and how each is set down at a water.

use base::{Rng, Season};
use hecs::World;
use world::{Point, Water};

use super::{Course, DOLPHIN, FLYWAY_MARGIN, Figure, Flyer, Insect, Leaper, PADDLING_SPEED, Paddler, Quirk};
use crate::palette::{PLASTER, SLATE};

const SWALLOW: Flyer = Flyer { altitude: 70.0, swoop: 26.0, span: 2, colour: SLATE[0], beats_per_second: 5.0 };
const GULL: Flyer = Flyer { altitude: 100.0, swoop: 12.0, span: 6, colour: PLASTER[5], beats_per_second: 1.3 };
const GOOSE: Flyer = Flyer { altitude: 96.0, swoop: 0.0, span: 3, colour: SLATE[1], beats_per_second: 1.6 };
// In metres a second.
const SWALLOW_SPEED: f32 = 7.0;
const GULL_SPEED: f32 = 2.6;
const GOOSE_SPEED: f32 = 2.4;
const DOLPHIN_SPEED: f32 = 2.2;
/// Every other dolphin swims this many metres farther out, to be met by boat.
const OFFSHORE: f32 = 50.0;

/// A kind of animal that lives at a water, and how many of it there are.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Fauna {
    /// A pair and their young, paddling in line. Each has a usual pose and an occasional one.
    Swimmers(&'static [[&'static str; 2]]),
    /// A figure that stands in the shallows at a place.
    Wader([&'static str; 2], Point),
    Dolphins(usize),
    Swallows(usize),
    Gulls(usize),
    /// A wedge of geese, high up.
    Skein(usize),
    /// Fireflies by night, a few of which are butterflies and dragonflies by day.
    Insects(usize),
}

impl Fauna {
    pub(crate) fn figures(&self) -> &[&'static str] {
        match self {
            Self::Swimmers(poses) => poses.as_flattened(),
            Self::Wader(poses, _) => poses,
            Self::Dolphins(_) => &DOLPHIN,
            Self::Swallows(_) | Self::Gulls(_) | Self::Skein(_) | Self::Insects(_) => &[],
        }
    }

    /// Those of them that are here in a season.
    pub(super) fn present(self, season: Season, frozen: bool) -> Option<Self> {
        match self {
            Self::Swallows(_) | Self::Insects(_) if season == Season::Winter => None,
            Self::Swimmers(_) | Self::Wader(..) if frozen => None,
            Self::Swimmers(family) if season > Season::Summer => Some(Self::Swimmers(&family[..family.len().min(2)])),
            _ => Some(self),
        }
    }

    pub(super) fn spawn(self, animals: &mut World, water: &Water, rng: &mut Rng) {
        let group = Group::new(water, rng);
        match self {
            Self::Swimmers(family) => {
                for (index, &poses) in family.iter().enumerate() {
                    let (course, quirk) = group.member(index, 1.6, PADDLING_SPEED);
                    animals.spawn((Paddler { home: course.place.x, alarm: 0.0 }, course, quirk, Figure(poses)));
                }
            }
            Self::Wader(poses, place) => {
                animals.spawn((Course { place, speed: 0.0 }, Quirk(rng.unit()), Figure(poses)));
            }
            Self::Dolphins(count) => {
                for index in 0..count {
                    let (mut course, quirk) = group.member(index, 3.0, DOLPHIN_SPEED);
                    course.place.y += OFFSHORE * (index % 2) as f32;
                    animals.spawn((course, quirk, Leaper));
                }
            }
            Self::Skein(count) => {
                for index in 0..count {
                    let (rank, arm) = (index.div_ceil(2), [3.0, -4.0][index % 2]);
                    let (course, quirk) = group.member(rank, 1.7, GOOSE_SPEED);
                    animals.spawn((course, quirk, Flyer { altitude: GOOSE.altitude + rank as f32 * arm, ..GOOSE }));
                }
            }
            Self::Swallows(count) => animals.extend((0..count).map(|_| lone_bird(SWALLOW, SWALLOW_SPEED, water, rng))),
            Self::Gulls(count) => animals.extend((0..count).map(|_| lone_bird(GULL, GULL_SPEED, water, rng))),
            Self::Insects(count) => animals.extend((0..count).map(|_| {
                let haunt = Point::new(rng.between(0.0, water.length()), rng.between(-2.0, 2.0));
                (Insect { haunt }, Quirk(rng.unit()))
            })),
        }
    }
}

/// Animals that travel one behind another. They start in sight of the spot where a traveller arrives.
struct Group {
    leader: Point,
    /// 1 to the right, -1 to the left.
    way: f32,
}

impl Group {
    fn new(water: &Water, rng: &mut Rng) -> Self {
        let way = *rng.pick(&[-1.0, 1.0]);
        let leader = water.spots()[0].stand.shift(-way * rng.between(9.0, 22.0), rng.between(11.0, 20.0));
        Self { leader, way }
    }

    /// The one `rank` places back, with `gap` metres from each to the next.
    fn member(&self, rank: usize, gap: f32, speed: f32) -> (Course, Quirk) {
        let place = self.leader.shift(-self.way * gap * rank as f32, (rank % 2) as f32 * 0.6);
        (Course { place, speed: self.way * speed }, Quirk(rank as f32 * 0.37))
    }
}

/// A bird anywhere on the flyway, at any height up to its kind's. The higher, the smaller it looks.
fn lone_bird(kind: Flyer, speed: f32, water: &Water, rng: &mut Rng) -> (Course, Quirk, Flyer) {
    let place = Point::new(rng.between(-FLYWAY_MARGIN, water.length() + FLYWAY_MARGIN), 0.0);
    let (speed, height) = (speed * rng.between(0.7, 1.3) * rng.pick(&[-1.0, 1.0]), rng.unit());
    let span = kind.span - (height * kind.span as f32 / 2.0) as i32;
    (Course { place, speed }, Quirk(rng.unit()), Flyer { altitude: kind.altitude * height, span, ..kind })
}
