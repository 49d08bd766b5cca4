//! The full fight on the water: how a run moves the fish, and what happens when it gets to its refuge.

use base::Rng;
use world::{Refuge, RefugeKind};

use super::FullFight;
use crate::{Course, Drag, FightEvent, FightKind, Loss, Mood, Stance, sharpness};

/// Metres a tick at which a fresh fish of up to 5 kg swims on a free line. A bigger one is faster.
const SPEED: f32 = 0.18;
/// The share of that speed which the spring of a pole leaves it.
const ON_A_POLE: f32 = 0.6;
/// Metres that it has to swim to get into a refuge, however near it was, so that there is always time to stop it.
const WAY_IN: f32 = 2.3;
/// A run in open water goes sideways at this share of that speed.
const SIDEWAYS: f32 = 0.85;
/// The share of that speed at which a snag-runner goes once it has way on, and hits its branch.
const BOLTING: f32 = 1.2;
/// Metres a tick at which a giant tows a boat.
const TOWING: f32 = 0.07;
/// Stopping a fish short of its refuge loads the rod by this much, on top of the locked drag's own load.
const STOPPING_LOAD: f32 = 1.15;

/// The line frays by between these shares as the fish goes in, but one that was sound by no more than the third.
const FRAY_ON_ARRIVAL: (f32, f32, f32) = (0.6, 1.2, 0.7);
/// The angler has this many ticks to change hands before it frays any further.
const GRACE_TICKS: u32 = 12;
/// Each tick after that: on a slack line, on a tight one, and on one that is being hauled.
const FRAY_WHILE_STUCK: [f32; 3] = [0.016, 0.024, 0.045];
/// Each tick of a run under the ice that is not given line.
const FRAY_ON_ICE: f32 = 0.012;
/// The chance each tick that a stuck fish comes out by itself: on a tight line, and on a slack one.
const FREEING: [f32; 2] = [0.003, 0.018];
/// Ticks of walking aside on a slack line after which it is sure to be out. The line does not fray in them.
const WORKED_FREE_IN: u32 = 24;

impl FullFight {
    /// The share of its free speed at which a run gains ground.
    fn headway(&self) -> f32 {
        let align = self.align().unwrap_or(0.0);
        match self.hands.drag {
            _ if self.tricks.has_bolted() => BOLTING,
            Drag::Open => 1.0,
            Drag::Working => 0.95 - 0.17 * align,
            Drag::Locked => 0.75 - 0.65 * align,
        }
    }

    /// How many ticks of the fish's move this one uses up. It tires of a refuge that it is kept from.
    pub(super) fn resolve_spent(&self) -> f32 {
        match self.hands.drag {
            _ if self.fish.refuge().is_none() => 1.0,
            _ if self.tricks.has_bolted() => 0.6,
            Drag::Open => 0.6,
            Drag::Working => 1.0,
            Drag::Locked => 1.0 + self.align().unwrap_or(0.0),
        }
    }

    /// Multiplies the load of a run.
    pub(super) fn stopping_load(&self) -> f32 {
        if self.fish.refuge().is_some() { self.locked(STOPPING_LOAD) } else { 1.0 }
    }

    /// Under ice every run is over the rim of the hole, but for a trick's, whose answer may be to hold.
    pub(super) fn ice_edge(&self) -> Option<Refuge> {
        let runs = self.fish.coming().unwrap_or(self.fish.mood()).course().is_some();
        (self.place.stance() == Stance::Ice && runs && self.tricks.playing().is_none())
            .then(|| Refuge { kind: RefugeKind::IceEdge, at: self.place.anchor() })
    }

    /// One tick of everything that moves on the water.
    pub(super) fn swim(&mut self, rng: &mut Rng, events: &mut Vec<FightEvent>) -> Result<(), Loss> {
        self.follow_the_fish();
        let pace = if self.matchup.kind == FightKind::Pole { ON_A_POLE } else { self.matchup.scale.sqrt().max(1.0) };
        let metres = SPEED * pace * self.fish.vigour() * self.headway();
        self.swum = if self.fish.refuge().is_some() { self.swum + metres } else { 0.0 };
        match (self.fish.mood(), self.fish.refuge()) {
            (Mood::Stuck, Some(refuge)) => self.stay_stuck(refuge, rng, events),
            (_, Some(refuge)) => self.run_for(refuge, metres, rng, events),
            (mood, None) => self.heading(mood).into_iter().for_each(|course| self.run_in_the_open(course, metres)),
        }
        if self.fray >= 1.0 { Err(Loss::CutOff) } else { Ok(()) }
    }

    /// Metres that the fish has still to swim to be in `refuge`.
    pub(super) fn gap(&self, refuge: Refuge) -> f32 {
        self.place.gap(refuge, self.progress).max(WAY_IN - self.swum)
    }

    /// Side strain on a fish that is not calm also walks the angler that way. They drift back once it is.
    fn follow_the_fish(&mut self) {
        let walks = self.fish.mood() == Mood::Stuck || self.place.stance() == Stance::Bank;
        let side = match self.hands.pull.filter(|_| walks && self.fish.mood() != Mood::Calm) {
            Some(Course::Left) => -1.0,
            Some(Course::Right) => 1.0,
            _ if self.fish.mood() == Mood::Calm => 0.0,
            _ => return,
        };
        self.place.sidestep(side, self.progress);
    }

    fn run_in_the_open(&mut self, course: Course, metres: f32) {
        match course {
            Course::Left => self.place.swim_across(-SIDEWAYS * metres, self.progress),
            Course::Right => self.place.swim_across(SIDEWAYS * metres, self.progress),
            Course::Up | Course::Down => {}
        }
        if self.matchup.kind == FightKind::Giant && !self.open() {
            self.place.tow(TOWING * self.fish.vigour());
        }
        if self.place.stance() == Stance::Ice && self.tricks.playing().is_none() && !self.open() {
            self.wear(RefugeKind::IceEdge, FRAY_ON_ICE * self.locked(2.0));
        }
    }

    fn run_for(&mut self, refuge: Refuge, metres: f32, rng: &mut Rng, events: &mut Vec<FightEvent>) {
        let to = if refuge.kind == RefugeKind::Hull { self.place.anchor() } else { refuge.at };
        self.progress = self.place.swim_to(to, metres, self.progress);
        if self.gap(refuge) == 0.0 {
            events.push(FightEvent::Reached(refuge.kind));
            let (force, most) = match self.tricks.has_bolted() {
                true => (BOLTING, 1.0),
                false => (self.heft(), if self.fray == 0.0 { FRAY_ON_ARRIVAL.2 } else { 1.0 }),
            };
            self.wear(refuge.kind, force * rng.between(FRAY_ON_ARRIVAL.0, FRAY_ON_ARRIVAL.1));
            self.fray = self.fray.min(most);
            self.place.forget(refuge);
            self.fish.arrive(sharpness(refuge.kind) > 0.0, &self.matchup, rng);
            (self.stuck_for, self.worked) = (0, 0);
        }
    }

    fn stay_stuck(&mut self, refuge: Refuge, rng: &mut Rng, events: &mut Vec<FightEvent>) {
        self.stuck_for += 1;
        let hauled = !self.open() && (self.hands.crank || self.hands.drag == Drag::Locked);
        if self.open() && matches!(self.hands.pull, Some(Course::Left | Course::Right)) {
            self.worked += 1;
        } else if self.stuck_for > GRACE_TICKS {
            self.wear(refuge.kind, self.heft() * FRAY_WHILE_STUCK[usize::from(!self.open()) + usize::from(hauled)]);
        }
        if self.fray < 1.0 && (self.worked >= WORKED_FREE_IN || rng.chance(FREEING[usize::from(self.open())])) {
            events.push(FightEvent::Freed);
            self.fish.finish(&self.matchup, rng);
        }
    }

    /// A fish of under 5 kg saws at the line with only this share of the force.
    fn heft(&self) -> f32 {
        (self.matchup.scale * self.matchup.scale).min(1.0)
    }

    /// A line that is weak for its fish goes a little sooner. A strong one lasts no longer, so no tackle makes cover safe.
    fn wear(&mut self, on: RefugeKind, fray: f32) {
        self.fray += fray * sharpness(on) / self.matchup.margin.sqrt().clamp(0.9, 1.0);
    }
}

#[cfg(test)]
mod tests {
    use base::{FightPattern, Grams};
    use world::Point;

    use super::*;
    use crate::staged::StagedFight;
    use crate::{Fight, FightInput, FightView, Outcome, Style, Surroundings};

    const IDLE: FightInput = FightInput { crank: false, drag: Drag::Working, pull: None, feet: crate::Footwork::Still };

    /// Plays a 5 kg fish that is hooked 5 m to the left of a refuge, until `enough` happens or the fight ends.
    fn play(
        (kind, stance): (RefugeKind, Stance),
        seed: u64,
        hands: impl Fn(&FightView) -> FightInput,
        enough: impl Fn(FightEvent) -> bool,
    ) -> Result<FightEvent, Outcome> {
        let StagedFight { gear, quarry } = StagedFight::new(Grams(5000), FightPattern::Burst, 1.5);
        let refuges = [Refuge { kind, at: Point::new(5.0, 14.0) }];
        let around = Surroundings { stance, refuges: &refuges, ..Surroundings::OPEN_WATER };
        let (mut rng, mut events) = (Rng::new(seed, "cover"), Vec::new());
        let mut fight = Fight::new(&gear, &quarry, &around, Style::Full, &mut rng);
        loop {
            let outcome = fight.step(hands(&fight.view()), &mut rng, &mut events);
            if let Some(event) = events.drain(..).find(|&event| enough(event)) {
                return Ok(event);
            }
            outcome.map_or(Ok(()), Err)?;
        }
    }

    const BY_A_SNAG: (RefugeKind, Stance) = (RefugeKind::Snag, Stance::Bank);

    fn first_run(drag: Drag, seed: u64) -> Result<FightEvent, Outcome> {
        let hands = |_: &FightView| FightInput { drag, pull: Some(Course::Left), ..IDLE };
        play(BY_A_SNAG, seed, hands, |event| matches!(event, FightEvent::Reached(_) | FightEvent::TurnedAway))
    }

    #[test]
    fn a_fish_that_is_given_line_reaches_the_snag_and_one_that_is_held_does_not() {
        for seed in 0..20 {
            assert_eq!(first_run(Drag::Open, seed), Ok(FightEvent::Reached(RefugeKind::Snag)));
            assert_eq!(first_run(Drag::Locked, seed), Ok(FightEvent::TurnedAway));
        }
    }

    #[test]
    fn slack_and_a_new_angle_free_a_fish_that_hauling_loses() {
        let freed = |when_stuck: FightInput| {
            let hands = |view: &FightView| if view.mood == Mood::Stuck { when_stuck } else { IDLE };
            (0..200).filter(|&seed| play(BY_A_SNAG, seed, hands, |event| event == FightEvent::Freed).is_ok()).count()
        };
        let slack = FightInput { drag: Drag::Open, ..IDLE };
        let counts = [FightInput { crank: true, ..IDLE }, slack, FightInput { pull: Some(Course::Right), ..slack }];
        let counts = counts.map(freed);
        assert!(counts[0] < 30 && counts[0] + 30 < counts[1] && counts[1] < 150 && counts[2] == 200, "{counts:?}");
    }

    #[test]
    fn the_coachs_answer_frees_a_fish_from_any_cover_though_it_comes_late_and_after_a_walk_to_that_side() {
        /// 0.8 s.
        const LATE: u32 = 48;
        let holds_a_fish =
            |kind: &RefugeKind| sharpness(*kind) > 0.0 && ![RefugeKind::IceEdge, RefugeKind::Hull].contains(kind);
        for (kind, seed) in RefugeKind::ALL.into_iter().filter(holds_a_fish).flat_map(|it| [(it, 1), (it, 2), (it, 3)])
        {
            let stuck_for = std::cell::Cell::new(0);
            let hands = |view: &FightView| {
                stuck_for.set(stuck_for.get() + u32::from(view.mood == Mood::Stuck));
                let drag = if (1..LATE).contains(&stuck_for.get()) { Drag::Locked } else { Drag::Open };
                FightInput { drag, pull: Some(Course::Right), ..IDLE }
            };
            let end = play((kind, Stance::Bank), seed, hands, |event| event == FightEvent::Freed);
            assert_eq!(end, Ok(FightEvent::Freed), "{kind:?}");
        }
    }

    #[test]
    fn a_current_never_holds_a_fish() {
        for seed in 0..20 {
            let hands = |_: &FightView| FightInput { drag: Drag::Open, ..IDLE };
            let stuck = |event| event == FightEvent::Turned(Mood::Stuck);
            assert!(play((RefugeKind::Current, Stance::Bank), seed, hands, stuck).is_err());
        }
    }

    #[test]
    fn the_rim_of_a_hole_cuts_a_line_that_is_held_through_every_run() {
        let cut = |in_a_run: Drag| {
            let hands = |view: &FightView| match view.intent().course() {
                Some(course) => FightInput { drag: in_a_run, pull: Some(course.opposite()), ..IDLE },
                None => FightInput { crank: view.tension < 0.6, ..IDLE },
            };
            let ends = (0..50).map(|seed| play((RefugeKind::Snag, Stance::Ice), seed, hands, |_| false));
            ends.filter(|&end| end == Err(Outcome::Lost(Loss::CutOff))).count()
        };
        assert!(cut(Drag::Locked) > 35 && cut(Drag::Open) == 0);
    }
}
