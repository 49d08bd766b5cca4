//! The fish's side of a full fight: when it runs, where, and how it tires.

use base::{FightPattern, Rng, Span};
use serde::{Deserialize, Serialize};
use world::Refuge;

use crate::matchup::Matchup;
use crate::place::Place;
use crate::{Course, Mood, pattern};

const FIRST_RUN_TICKS: Span<u32> = Span { min: 8, max: 20 };
/// A fish that hesitates makes it this much later.
const HESITATION_TICKS: u32 = 20;
const SHORTEST_RUN_TICKS: u32 = 14;
/// A fish that chose not to run thinks again after this long.
const SECOND_THOUGHT_TICKS: u32 = 10;
/// A fish that has not been moved has no reason to run, so sitting still cannot use up its runs.
const PROVOKED_AT: f32 = 0.10;
const SURGE_AT: f32 = 0.85;
const SURGE_TICKS: Span<u32> = Span { min: 28, max: 41 };
const TROPHY_SURGE_TICKS: Span<u32> = Span { min: 38, max: 51 };
const HEAD_SHAKE_TICKS: Span<u32> = Span { min: 6, max: 11 };

const JUMPS_FROM: f32 = 0.05;
const JUMP_CHANCE: f32 = 0.008;
/// Every move is shown this long before it is made: 350 ms.
const TELL_TICKS: u32 = 7;
const JUMP_TICKS: u32 = 15;
/// A crank that was already on its way when the fish left the water is no mistake.
const JUMP_GRACE_TICKS: u32 = 4;

/// The first run is for a refuge if there is one in sight, and a later one with this chance.
const REFUGE_CHANCE: f32 = 0.7;
/// A run for a refuge is as long as that of a fish of at least this scale, so that a small one can get there too.
const LEAST_SCALE_FOR_A_REFUGE: f32 = 0.9;
/// The fatigue that a fish shakes off in a current or a deep.
const RESPITE: f32 = 0.3;
/// The share of its fatigue that a fish keeps into a new phase.
const KEPT_INTO_A_PHASE: f32 = 0.5;

/// Shares of the remaining way that the fish covers each tick, sideways in a run and back to the middle after it.
const SWING_OUT: f32 = 0.045;
const SWING_BACK: f32 = 0.012;

/// Something that the fish has decided to do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Move {
    mood: Mood,
    ticks: u32,
    refuge: Option<Refuge>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Fish {
    /// The move that it is showing, and the ticks until it makes it.
    coming: Option<(Move, u32)>,
    /// What it is running for, or is fast in.
    refuge: Option<Refuge>,
    mood: Mood,
    mood_ticks: u32,
    /// The move that it is showing or making is part of a trick, and so lasts its time even if it looks calm.
    performing: bool,
    /// In ticks, but a run for a refuge goes faster the harder it is held.
    elapsed: f32,
    /// How much of that the drag was open for.
    unopposed: f32,
    gap: u32,
    /// Runs that cost it something.
    runs_spent: u32,
    last_course: Option<Course>,
    surge_rolled: bool,
    fatigue: f32,
    side: f32,
}

fn roll(ticks: Span<u32>, rng: &mut Rng) -> u32 {
    rng.whole(ticks.min, ticks.max)
}

impl Fish {
    pub(super) fn new(rng: &mut Rng) -> Self {
        Self {
            coming: None,
            refuge: None,
            mood: Mood::Calm,
            mood_ticks: 1,
            performing: false,
            elapsed: 0.0,
            unopposed: 0.0,
            gap: roll(FIRST_RUN_TICKS, rng) - TELL_TICKS,
            runs_spent: 0,
            last_course: None,
            surge_rolled: false,
            fatigue: 0.0,
            side: 0.0,
        }
    }

    pub(super) fn hesitate(&mut self) {
        self.gap += HESITATION_TICKS;
    }

    pub(super) fn mood(&self) -> Mood {
        self.mood
    }

    pub(super) fn mood_ticks(&self) -> u32 {
        self.mood_ticks
    }

    pub(super) fn through(&self) -> f32 {
        (self.elapsed / self.mood_ticks as f32).min(1.0)
    }

    pub(super) fn coming(&self) -> Option<Mood> {
        self.coming.map(|(coming, _)| coming.mood)
    }

    /// It is calm, and has nothing in mind.
    pub(super) fn is_idle(&self) -> bool {
        self.mood == Mood::Calm && self.coming.is_none() && !self.performing
    }

    /// Shows, and then makes, one move of a trick.
    pub(super) fn perform(&mut self, mood: Mood, ticks: u32, refuge: Option<Refuge>) {
        self.performing = true;
        self.show(Move { mood, ticks, refuge });
    }

    /// Lets the present move end with this tick.
    pub(super) fn cut_short(&mut self) {
        self.elapsed = self.mood_ticks as f32;
    }

    /// What it is running for, or is fast in.
    pub(super) fn refuge(&self) -> Option<Refuge> {
        self.refuge
    }

    /// The same, or what it is about to run for.
    pub(super) fn goal(&self) -> Option<Refuge> {
        self.refuge.or(self.coming.and_then(|(coming, _)| coming.refuge))
    }

    pub(super) fn fatigue(&self) -> f32 {
        self.fatigue
    }

    /// The share of its fresh pull that the fish has left.
    pub(super) fn vigour(&self) -> f32 {
        1.0 - 0.55 * self.fatigue
    }

    pub(super) fn side(&self) -> f32 {
        self.side
    }

    pub(super) fn past_grace_in_the_air(&self) -> bool {
        self.mood == Mood::Jump && self.elapsed >= JUMP_GRACE_TICKS as f32
    }

    pub(super) fn tire(&mut self, matchup: &Matchup, align: Option<f32>) {
        let effort = match align {
            Some(align) => 1.0 + 1.8 * align * align,
            None if self.mood.pulls() => 1.0,
            None => 0.2,
        };
        self.tire_by(matchup.tiring * effort);
    }

    pub(super) fn tire_by(&mut self, fatigue: f32) {
        self.fatigue = (self.fatigue + fatigue).min(1.0);
    }

    /// A new phase: it gets a second wind, and has one more run in it at once.
    pub(super) fn rally(&mut self) {
        self.fatigue *= KEPT_INTO_A_PHASE;
        (self.runs_spent, self.gap) = (self.runs_spent.saturating_sub(1), 0);
    }

    /// Moves the fish on by a tick, in which `spent` ticks of its present move are used up. Returns the mood with which
    /// it has just broken a calm.
    pub(super) fn advance(
        &mut self,
        matchup: &Matchup,
        place: &Place,
        progress: f32,
        (spent, open): (f32, bool),
        rng: &mut Rng,
    ) -> Option<Mood> {
        self.side += match self.mood.course() {
            Some(Course::Left) => (-1.0 - self.side) * SWING_OUT,
            Some(Course::Right) => (1.0 - self.side) * SWING_OUT,
            _ => -self.side * SWING_BACK,
        };
        match (self.mood, self.coming) {
            (Mood::Stuck, _) => {}
            (Mood::Calm, Some((coming, 1))) => return Some(self.begin(coming)),
            (Mood::Calm, Some((coming, ticks))) => self.coming = Some((coming, ticks - 1)),
            (Mood::Calm, None) if !self.performing => {
                let next = self
                    .surge(matchup, place, progress, rng)
                    .or_else(|| self.run(matchup, place, progress, rng))
                    .or_else(|| self.thrash(matchup, progress, rng))?;
                self.show(next);
            }
            _ => {
                self.elapsed += spent;
                self.unopposed += if open { spent } else { 0.0 };
                if self.elapsed >= self.mood_ticks as f32 {
                    self.finish(matchup, rng);
                }
            }
        }
        None
    }

    fn show(&mut self, next: Move) {
        // Rising is itself the tell of a jump.
        if next.mood == Mood::Rising {
            self.begin(next);
        } else {
            self.coming = Some((next, TELL_TICKS));
        }
    }

    fn begin(&mut self, Move { mood, ticks, refuge }: Move) -> Mood {
        (self.mood, self.mood_ticks, self.refuge, self.coming) = (mood, ticks, refuge, None);
        self.last_course = mood.course().or(self.last_course);
        mood
    }

    /// Ends the present move, or its stay in a refuge.
    pub(super) fn finish(&mut self, matchup: &Matchup, rng: &mut Rng) {
        if self.mood.course().is_some() {
            self.gap = roll(pattern::of(matchup.quarry.temper.pattern).gap_ticks, rng).saturating_sub(TELL_TICKS);
            self.runs_spent += u32::from(2.0 * self.unopposed <= self.elapsed);
        }
        (self.mood, self.mood_ticks) =
            if self.mood == Mood::Rising { (Mood::Jump, JUMP_TICKS) } else { (Mood::Calm, 1) };
        (self.elapsed, self.unopposed, self.refuge) = (0.0, 0.0, None);
        self.performing &= self.mood == Mood::Jump;
    }

    /// Its run has taken it into its refuge, where it either `sticks` or gets some of its strength back.
    pub(super) fn arrive(&mut self, sticks: bool, matchup: &Matchup, rng: &mut Rng) {
        let (refuge, runs_spent) = (self.refuge, self.runs_spent);
        self.finish(matchup, rng);
        if sticks {
            (self.mood, self.refuge) = (Mood::Stuck, refuge);
        } else {
            (self.fatigue, self.runs_spent) = ((self.fatigue - RESPITE).max(0.0), runs_spent);
        }
    }

    /// The course of its next run, and the refuge that the run is for.
    fn aim(&self, matchup: &Matchup, place: &Place, progress: f32, rng: &mut Rng) -> (Course, Option<Refuge>) {
        let refuge = place.choose_refuge(progress, matchup.scale, rng);
        match refuge.filter(|_| self.last_course.is_none() || rng.chance(REFUGE_CHANCE)) {
            Some(refuge) => (place.course_to(refuge, progress), Some(refuge)),
            None => (pattern::course(matchup.quarry.temper.pattern, self.runs_spent, self.last_course, rng), None),
        }
    }

    /// Rolled once, when the fish first sees the bank.
    fn surge(&mut self, matchup: &Matchup, place: &Place, progress: f32, rng: &mut Rng) -> Option<Move> {
        if progress < SURGE_AT || std::mem::replace(&mut self.surge_rolled, true) || !rng.chance(matchup.surge_chance) {
            return None;
        }
        let ticks = if matchup.quarry.trophy { TROPHY_SURGE_TICKS } else { SURGE_TICKS };
        let (course, refuge) = self.aim(matchup, place, progress, rng);
        Some(Move { mood: Mood::Surge(course), ticks: roll(ticks, rng), refuge })
    }

    fn run(&mut self, matchup: &Matchup, place: &Place, progress: f32, rng: &mut Rng) -> Option<Move> {
        let (first, pattern) = (self.last_course.is_none(), matchup.quarry.temper.pattern);
        if !first && (progress < PROVOKED_AT || self.runs_spent >= matchup.runs) {
            return None;
        }
        self.gap = self.gap.saturating_sub(1);
        if self.gap > 0 {
            return None;
        }
        if !first && !rng.chance((1.0 - 0.65 * self.fatigue) * pattern::run_chance(pattern, self.runs_spent)) {
            self.gap = SECOND_THOUGHT_TICKS;
            return None;
        }
        let (course, refuge) = self.aim(matchup, place, progress, rng);
        let scale = if refuge.is_some() { matchup.scale.max(LEAST_SCALE_FOR_A_REFUGE) } else { matchup.scale };
        let ticks = roll(pattern::of(pattern).run_ticks, rng) as f32 * scale * (1.0 - 0.35 * self.fatigue);
        let mood = if pattern == FightPattern::Sounding && refuge.is_none() { Mood::Dive } else { Mood::Run(course) };
        Some(Move { mood, ticks: (ticks as u32).max(SHORTEST_RUN_TICKS), refuge })
    }

    /// A jump or a head-shake between runs.
    fn thrash(&self, matchup: &Matchup, progress: f32, rng: &mut Rng) -> Option<Move> {
        let jumper = matchup.quarry.temper.pattern == FightPattern::Greyhounding && progress > JUMPS_FROM;
        if jumper && rng.chance(JUMP_CHANCE * (1.0 - 0.75 * self.fatigue)) {
            return Some(Move { mood: Mood::Rising, ticks: TELL_TICKS, refuge: None });
        }
        let shakes = rng.chance(matchup.shake_chance);
        shakes.then(|| Move { mood: Mood::HeadShake, ticks: roll(HEAD_SHAKE_TICKS, rng), refuge: None })
    }

    /// A fresh fish in the middle of `mood`.
    #[cfg(test)]
    pub(super) fn doing(mood: Mood, mood_ticks: u32) -> Self {
        Self { mood, mood_ticks, gap: u32::MAX, ..Self::new(&mut Rng::new(0, "fish")) }
    }
}
