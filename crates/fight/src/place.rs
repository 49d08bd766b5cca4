//! `Place`: where a hooked fish is on the water, where the angler is, and what the fish can run for.
//!
//! The fight's progress sets how much line is out, and this module keeps the direction in which it lies.

use base::{Rng, Span};
use serde::{Deserialize, Serialize};
use world::{Point, Refuge, RefugeKind};

use crate::Course;

/// The fish is netted this many metres from the angler.
const NETTED_AT: f32 = 1.2;
/// The fewest metres of line that a fight is over.
const SHORTEST_LINE: f32 = 3.0;
/// Radians to either side of straight out beyond which the bank, or the angler's own back, is in the way.
const WIDEST_BEARING: f32 = 1.35;
/// Metres from a refuge within which a fish is in it.
const INSIDE: f32 = 1.2;
/// A fish of 5 kg knows of refuges within this many metres. A bigger one looks further, within these limits.
const SIGHT: f32 = 8.0;
const SIGHT_LIMITS: Span<f32> = Span { min: 6.5, max: 11.0 };
/// Afloat, a fish that is this far in may make for the hull, with this chance.
const HULL_FROM: f32 = 0.7;
const HULL_CHANCE: f32 = 0.5;
/// Metres: one tick's step along the bank, and the furthest that an angler follows a fish.
const SIDESTEP: f32 = 0.07;
const FURTHEST_SIDESTEP: f32 = 2.5;
/// Metres from a snag-runner to its branch.
const SUNKEN_BRANCH: Point = Point::new(7.0, 1.0);
/// Radians from straight out beyond which a fish is well to one side.
const WELL_ASIDE: f32 = 0.4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stance {
    #[default]
    Bank,
    Boat,
    /// The line goes down a hole, which is then where it is measured from.
    Ice,
}

/// The scene of a fight as the hook goes home.
#[derive(Clone, Debug, PartialEq)]
pub struct Surroundings<'a> {
    pub stance: Stance,
    pub angler: Point,
    pub fish: Point,
    pub refuges: &'a [Refuge],
    /// Metres a second to the right, where the fish is.
    pub current: f32,
    /// The corners of the room in which the angler can walk or be towed.
    pub room: Span<Point>,
}

impl Surroundings<'_> {
    /// A cast of 14 m from a bank, with nothing near.
    pub const OPEN_WATER: Self = Self {
        stance: Stance::Bank,
        angler: Point::new(0.0, 0.0),
        fish: Point::new(0.0, 14.0),
        refuges: &[],
        current: 0.0,
        room: Span { min: Point::new(-60.0, 0.0), max: Point::new(60.0, 40.0) },
    };
}

/// How fast a refuge wears through a line, where a fallen tree is 1. A fish cannot stick in one that is 0.
pub fn sharpness(kind: RefugeKind) -> f32 {
    match kind {
        RefugeKind::Current | RefugeKind::Deep => 0.0,
        RefugeKind::Weed => 0.5,
        RefugeKind::Lilies | RefugeKind::Kelp => 0.6,
        RefugeKind::Reeds => 0.7,
        RefugeKind::Snag | RefugeKind::Willow | RefugeKind::Hull | RefugeKind::IceEdge => 1.0,
        RefugeKind::Piles | RefugeKind::Rocks => 1.1,
        RefugeKind::Wreck => 1.3,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Place {
    stance: Stance,
    /// Where the line is measured from: the angler, or the hole in the ice.
    anchor: Point,
    room: Span<Point>,
    current: f32,
    /// Metres that the angler has stepped to the right since the hook-set.
    stepped: f32,
    /// Radians to the right of straight out.
    bearing: f32,
    /// Metres of line for the whole of the fight's progress.
    span: f32,
    /// Those that the fish has not been in yet.
    refuges: Vec<Refuge>,
}

fn bearing(from: Point, to: Point) -> f32 {
    libm::atan2f(to.x - from.x, to.y - from.y).clamp(-WIDEST_BEARING, WIDEST_BEARING)
}

impl Place {
    pub(crate) fn new(around: &Surroundings) -> Self {
        let Surroundings { stance, angler, fish, room, current, .. } = *around;
        let on_ice = stance == Stance::Ice;
        let anchor = if on_ice { fish } else { angler };
        let span = (anchor.distance(fish) - NETTED_AT).max(SHORTEST_LINE);
        // Runs can double the line, so nothing beyond that and a fish's sight can matter.
        let matters = |refuge: &&Refuge| !on_ice && refuge.at.distance(anchor) < 2.0 * span + SIGHT_LIMITS.max;
        let refuges = around.refuges.iter().filter(matters).copied().collect();
        Self { stance, anchor, room, current, stepped: 0.0, bearing: bearing(anchor, fish), span, refuges }
    }

    pub(crate) fn stance(&self) -> Stance {
        self.stance
    }

    pub(crate) fn anchor(&self) -> Point {
        self.anchor
    }

    /// In metres.
    pub(crate) fn line_out(&self, progress: f32) -> f32 {
        self.span * (1.0 - progress) + if self.stance == Stance::Ice { 0.0 } else { NETTED_AT }
    }

    pub(crate) fn fish(&self, progress: f32) -> Point {
        let out = self.line_out(progress);
        self.anchor.shift(out * libm::sinf(self.bearing), out * libm::cosf(self.bearing))
    }

    /// The nearest refuge that a fish of this `scale` knows of.
    pub(crate) fn refuge_in_sight(&self, progress: f32, scale: f32) -> Option<Refuge> {
        let (fish, sight) = (self.fish(progress), (SIGHT * scale.sqrt()).clamp(SIGHT_LIMITS.min, SIGHT_LIMITS.max));
        let ahead = |refuge: &&Refuge| refuge.at.y > self.anchor.y + INSIDE && refuge.at.distance(fish) <= sight;
        self.refuges.iter().filter(ahead).min_by(|a, b| a.at.distance(fish).total_cmp(&b.at.distance(fish))).copied()
    }

    /// What a fish would run for now, if anything.
    pub(crate) fn choose_refuge(&self, progress: f32, scale: f32, rng: &mut Rng) -> Option<Refuge> {
        let hull = self.stance == Stance::Boat && progress >= HULL_FROM && rng.chance(HULL_CHANCE);
        if hull {
            Some(Refuge { kind: RefugeKind::Hull, at: self.anchor })
        } else {
            self.refuge_in_sight(progress, scale)
        }
    }

    /// A branch on the bed that only a snag-runner knows of, to `side` of it.
    pub(crate) fn sunken_branch(&self, side: Course, progress: f32) -> Refuge {
        let across = if side == Course::Left { -SUNKEN_BRANCH.x } else { SUNKEN_BRANCH.x };
        Refuge { kind: RefugeKind::Snag, at: self.fish(progress).shift(across, SUNKEN_BRANCH.y) }
    }

    /// Back toward straight ahead for a fish that is well to one side, and otherwise either way.
    pub(crate) fn roomier_side(&self, rng: &mut Rng) -> Course {
        if self.bearing > rng.between(-WELL_ASIDE, WELL_ASIDE) { Course::Left } else { Course::Right }
    }

    /// `None` in still water.
    pub(crate) fn downstream(&self) -> Option<Course> {
        (self.current != 0.0).then_some(if self.current < 0.0 { Course::Left } else { Course::Right })
    }

    /// How a run for `refuge` looks on screen.
    pub(crate) fn course_to(&self, refuge: Refuge, progress: f32) -> Course {
        let fish = self.fish(progress);
        let (across, out) = (refuge.at.x - fish.x, refuge.at.y - fish.y);
        match refuge.kind {
            RefugeKind::Hull | RefugeKind::Deep => Course::Down,
            _ if out > 2.0 * across.abs() => Course::Up,
            _ if across < 0.0 => Course::Left,
            _ => Course::Right,
        }
    }

    /// Metres that the fish has still to swim.
    pub(crate) fn gap(&self, refuge: Refuge, progress: f32) -> f32 {
        let at = if refuge.kind == RefugeKind::Hull { self.anchor } else { refuge.at };
        (self.fish(progress).distance(at) - INSIDE).max(0.0)
    }

    /// Swims `metres` toward `to`. Returns the progress at the new place.
    pub(crate) fn swim_to(&mut self, to: Point, metres: f32, progress: f32) -> f32 {
        let from = self.fish(progress);
        let next = from.toward(to, (metres / from.distance(to).max(f32::EPSILON)).min(1.0));
        self.bearing = bearing(self.anchor, next);
        progress - (next.distance(self.anchor) - from.distance(self.anchor)) / self.span
    }

    /// Swims `metres` to the right, round the angler.
    pub(crate) fn swim_across(&mut self, metres: f32, progress: f32) {
        let turned = metres / self.line_out(progress).max(SHORTEST_LINE);
        self.bearing = (self.bearing + turned).clamp(-WIDEST_BEARING, WIDEST_BEARING);
    }

    /// A fish does not go back to a refuge that it has been got out of.
    pub(crate) fn forget(&mut self, refuge: Refuge) {
        self.refuges.retain(|&other| other != refuge);
    }

    /// One tick of walking toward `side`, from -1 to 1 of the furthest. The fish keeps its place.
    pub(crate) fn sidestep(&mut self, side: f32, progress: f32) {
        let (fish, step) = (self.fish(progress), (side * FURTHEST_SIDESTEP - self.stepped).clamp(-SIDESTEP, SIDESTEP));
        if self.stance != Stance::Ice && step != 0.0 {
            self.stepped += step;
            self.move_anchor(step, 0.0);
            self.bearing = bearing(self.anchor, fish);
        }
    }

    /// The fish drags a boat `metres` after it.
    pub(crate) fn tow(&mut self, metres: f32) {
        if self.stance == Stance::Boat {
            self.move_anchor(metres * libm::sinf(self.bearing), metres * libm::cosf(self.bearing));
        }
    }

    fn move_anchor(&mut self, across: f32, out: f32) {
        let (to, Span { min, max }) = (self.anchor.shift(across, out), self.room);
        self.anchor = Point::new(to.x.max(min.x).min(max.x), to.y.max(min.y).min(max.y));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assert_near;

    const SNAG: Refuge = Refuge { kind: RefugeKind::Snag, at: Point::new(5.0, 17.0) };

    fn near_a_snag() -> Place {
        Place::new(&Surroundings { refuges: &[SNAG], ..Surroundings::OPEN_WATER })
    }

    #[test]
    fn progress_is_line_from_the_cast_to_the_net() {
        let place = near_a_snag();
        [(0.0, 14.0), (0.5, 7.6), (1.0, 1.2)]
            .into_iter()
            .for_each(|(progress, out)| assert_near(place.fish(progress).y, out, 1e-4));
    }

    #[test]
    fn a_swim_closes_the_gap_by_its_length_and_takes_line() {
        let mut place = near_a_snag();
        let gap = place.gap(SNAG, 0.0);
        let progress = place.swim_to(SNAG.at, 2.0, 0.0);
        assert_near(place.gap(SNAG, progress), gap - 2.0, 1e-3);
        assert!(progress < 0.0 && place.course_to(SNAG, progress) == Course::Right);
    }

    #[test]
    fn a_refuge_is_out_of_sight_once_the_fish_is_drawn_away_or_has_been_in_it() {
        let mut place = near_a_snag();
        assert_eq!([0.0, 0.6].map(|progress| place.refuge_in_sight(progress, 1.0)), [Some(SNAG), None]);
        place.forget(SNAG);
        assert_eq!(place.refuge_in_sight(0.0, 1.0), None);
    }

    #[test]
    fn a_fish_tows_a_boat_and_never_a_bank() {
        for (stance, towed) in [(Stance::Boat, 3.0), (Stance::Bank, 0.0)] {
            let mut place = Place::new(&Surroundings { stance, ..Surroundings::OPEN_WATER });
            place.tow(3.0);
            assert_near(place.anchor().y, towed, 1e-4);
        }
    }

    #[test]
    fn a_boat_is_towed_no_further_than_the_water_goes() {
        let mut place = Place::new(&Surroundings { stance: Stance::Boat, ..Surroundings::OPEN_WATER });
        place.tow(100.0);
        assert_eq!(place.anchor().y, Surroundings::OPEN_WATER.room.max.y);
    }
}
