//! The fish's side of a full fight: when it runs, where, and how it tires.

use base::{FightPattern, Span, Stream};
use serde::{Deserialize, Serialize};

use crate::matchup::Matchup;
use crate::{Course, Mood, pattern};

const FIRST_RUN_TICKS: Span<u32> = Span { min: 8, max: 20 };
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
const RISING_TICKS: u32 = 5;
const JUMP_TICKS: u32 = 15;
/// A crank that was already on its way when the fish left the water is no mistake.
const JUMP_GRACE_TICKS: u32 = 4;

/// Shares of the remaining way that the fish covers each tick, sideways in a run and back to the middle after it.
const SWING_OUT: f32 = 0.045;
const SWING_BACK: f32 = 0.012;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Fish {
    mood: Mood,
    mood_ticks: u32,
    elapsed: u32,
    /// Ticks of this mood that the drag was open for.
    unopposed: u32,
    gap: u32,
    /// Runs that cost it something.
    runs_spent: u32,
    last_course: Option<Course>,
    surge_rolled: bool,
    fatigue: f32,
    side: f32,
}

fn roll(ticks: Span<u32>, stream: &mut Stream) -> u32 {
    stream.whole(ticks.min, ticks.max)
}

impl Fish {
    pub(super) fn new(stream: &mut Stream) -> Self {
        Self {
            mood: Mood::Calm,
            mood_ticks: 1,
            elapsed: 0,
            unopposed: 0,
            gap: roll(FIRST_RUN_TICKS, stream),
            runs_spent: 0,
            last_course: None,
            surge_rolled: false,
            fatigue: 0.0,
            side: 0.0,
        }
    }

    pub(super) fn mood(&self) -> Mood {
        self.mood
    }

    pub(super) fn mood_ticks(&self) -> u32 {
        self.mood_ticks
    }

    pub(super) fn through(&self) -> f32 {
        self.elapsed as f32 / self.mood_ticks as f32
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
        self.mood == Mood::Jump && self.elapsed >= JUMP_GRACE_TICKS
    }

    pub(super) fn tire(&mut self, matchup: &Matchup, align: Option<f32>) {
        let effort = match align {
            Some(align) => 1.0 + 1.8 * align * align,
            None if self.mood.pulls() => 1.0,
            None => 0.2,
        };
        self.fatigue = (self.fatigue + matchup.tiring * effort).min(1.0);
    }

    /// Moves the fish on by a tick. Returns the mood with which it has just broken a calm.
    pub(super) fn advance(
        &mut self,
        matchup: &Matchup,
        progress: f32,
        open: bool,
        stream: &mut Stream,
    ) -> Option<Mood> {
        self.side += match self.mood.course() {
            Some(Course::Left) => (-1.0 - self.side) * SWING_OUT,
            Some(Course::Right) => (1.0 - self.side) * SWING_OUT,
            _ => -self.side * SWING_BACK,
        };
        if self.mood != Mood::Calm {
            self.elapsed += 1;
            self.unopposed += u32::from(open);
            if self.elapsed >= self.mood_ticks {
                self.finish(matchup, stream);
            }
            return None;
        }
        (self.mood, self.mood_ticks) = self
            .surge(matchup, progress, stream)
            .or_else(|| self.run(matchup, progress, stream))
            .or_else(|| self.thrash(matchup, progress, stream))?;
        self.last_course = self.mood.course().or(self.last_course);
        Some(self.mood)
    }

    fn finish(&mut self, matchup: &Matchup, stream: &mut Stream) {
        if self.mood.course().is_some() {
            self.gap = roll(pattern::of(matchup.quarry.temper.pattern).gap_ticks, stream);
            self.runs_spent += u32::from(2 * self.unopposed <= self.mood_ticks);
        }
        (self.mood, self.mood_ticks) =
            if self.mood == Mood::Rising { (Mood::Jump, JUMP_TICKS) } else { (Mood::Calm, 1) };
        (self.elapsed, self.unopposed) = (0, 0);
    }

    fn next_course(&self, matchup: &Matchup, stream: &mut Stream) -> Course {
        pattern::course(matchup.quarry.temper.pattern, self.runs_spent, self.last_course, stream)
    }

    /// Rolled once, when the fish first sees the bank.
    fn surge(&mut self, matchup: &Matchup, progress: f32, stream: &mut Stream) -> Option<(Mood, u32)> {
        if progress < SURGE_AT
            || std::mem::replace(&mut self.surge_rolled, true)
            || !stream.chance(matchup.surge_chance)
        {
            return None;
        }
        let ticks = if matchup.quarry.trophy { TROPHY_SURGE_TICKS } else { SURGE_TICKS };
        Some((Mood::Surge(self.next_course(matchup, stream)), roll(ticks, stream)))
    }

    fn run(&mut self, matchup: &Matchup, progress: f32, stream: &mut Stream) -> Option<(Mood, u32)> {
        let (first, pattern) = (self.last_course.is_none(), matchup.quarry.temper.pattern);
        if !first && (progress < PROVOKED_AT || self.runs_spent >= matchup.runs) {
            return None;
        }
        self.gap = self.gap.saturating_sub(1);
        if self.gap > 0 {
            return None;
        }
        if !first && !stream.chance((1.0 - 0.65 * self.fatigue) * pattern::run_chance(pattern, self.runs_spent)) {
            self.gap = SECOND_THOUGHT_TICKS;
            return None;
        }
        let ticks = roll(pattern::of(pattern).run_ticks, stream) as f32 * matchup.scale * (1.0 - 0.35 * self.fatigue);
        let mood =
            if pattern == FightPattern::Sounding { Mood::Dive } else { Mood::Run(self.next_course(matchup, stream)) };
        Some((mood, (ticks as u32).max(SHORTEST_RUN_TICKS)))
    }

    /// A jump or a head-shake between runs.
    fn thrash(&self, matchup: &Matchup, progress: f32, stream: &mut Stream) -> Option<(Mood, u32)> {
        let jumper = matchup.quarry.temper.pattern == FightPattern::Greyhounding && progress > JUMPS_FROM;
        if jumper && stream.chance(JUMP_CHANCE * (1.0 - 0.75 * self.fatigue)) {
            return Some((Mood::Rising, RISING_TICKS));
        }
        stream.chance(matchup.shake_chance).then(|| (Mood::HeadShake, roll(HEAD_SHAKE_TICKS, stream)))
    }

    /// A fresh fish in the middle of `mood`.
    #[cfg(test)]
    pub(super) fn doing(mood: Mood, mood_ticks: u32) -> Self {
        Self { mood, mood_ticks, gap: u32::MAX, ..Self::new(&mut Stream::new(0, "fish")) }
    }
}
