//! `TrickSchedule`: when in a fight a fish plays its tricks. Each trick has a phase, which is an equal share of the way in.

use base::Trick;
use serde::{Deserialize, Serialize};

use crate::{FightEvent, HookedFish};

/// How often a fish plays its only trick, and each of several. The first time teaches, and the others test.
const PLAYS: (usize, usize) = (3, 2);
/// How far into its share of a phase a play comes. A fish that shams waits until it is nearer the net.
const EARLY: f32 = 0.3;
const LATE: f32 = 0.65;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TrickSchedule {
    tricks: Vec<Trick>,
    phase: usize,
    /// In this phase.
    played: usize,
}

impl TrickSchedule {
    pub(crate) fn new(fish: &HookedFish) -> Self {
        Self { tricks: fish.tricks.into_iter().flatten().collect(), phase: 0, played: 0 }
    }

    /// The present phase, from 1, and how many there are; `None` unless there are several.
    pub(crate) fn phase(&self) -> Option<(u8, u8)> {
        (self.tricks.len() > 1).then(|| (self.phase as u8 + 1, self.tricks.len() as u8))
    }

    fn plays(&self, trick: Trick) -> usize {
        match (trick, self.tricks.len()) {
            // Once it has been kept from its branch, it has no other.
            (Trick::SnagRunner, _) => 1,
            (_, 1) => PLAYS.0,
            _ => PLAYS.1,
        }
    }

    /// The trick of this phase, unless it has been played out.
    fn next(&self) -> Option<Trick> {
        self.tricks.get(self.phase).copied().filter(|&trick| self.played < self.plays(trick))
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.next().is_none() && self.phase + 1 >= self.tricks.len()
    }

    /// Whether `progress` has come this share of the way through the present phase.
    fn has_come(&self, within: f32, progress: f32) -> bool {
        progress.max(0.0) >= (self.phase as f32 + within) / self.tricks.len() as f32
    }

    /// Goes on to the next phase, if this one's trick is played out and its share of the way is won.
    pub(crate) fn advance_if_due(&mut self, progress: f32, events: &mut Vec<FightEvent>) -> bool {
        let is_due = self.next().is_none() && !self.is_finished() && self.has_come(1.0, progress);
        if is_due {
            (self.phase, self.played) = (self.phase + 1, 0);
            events.push(FightEvent::NewPhase(self.phase as u8 + 1));
        }
        is_due
    }

    /// Begins the next play, if the fish has been brought far enough in for it.
    pub(crate) fn begin_if_due(&mut self, progress: f32, events: &mut Vec<FightEvent>) -> Option<Trick> {
        let trick = self.next()?;
        let delay = match trick {
            Trick::SnagRunner => 0.0,
            Trick::Possum => LATE,
            _ => EARLY,
        };
        if !self.has_come((self.played as f32 + delay) / self.plays(trick) as f32, progress) {
            return None;
        }
        self.played += 1;
        events.push(FightEvent::Tried(trick));
        Some(trick)
    }
}

#[cfg(test)]
mod tests {
    use base::{FightPattern, Grams};

    use super::*;
    use crate::staged::StagedFight;

    /// The percent of the way in at which each play begins.
    fn plays(tricks: &[Trick]) -> Vec<(u32, Trick)> {
        let fish = StagedFight::new(Grams(5000), FightPattern::Steady, 1.0).quarry.with_tricks(tricks);
        let mut schedule = TrickSchedule::new(&fish);
        let begun = |percent| {
            let (progress, events) = (percent as f32 / 100.0 + 0.001, &mut Vec::new());
            schedule.advance_if_due(progress, events);
            Some((percent, schedule.begin_if_due(progress, events)?))
        };
        (0..100).filter_map(begun).collect()
    }

    #[test]
    fn one_trick_is_played_three_times_and_a_habit_before_the_hook_never() {
        assert_eq!(plays(&[Trick::Thief, Trick::Roller]), [10, 44, 77].map(|percent| (percent, Trick::Roller)));
    }

    #[test]
    fn three_tricks_take_a_third_of_the_way_each() {
        use Trick::{Possum, SnagRunner, Sulker};
        let expected = [(0, SnagRunner), (39, Sulker), (55, Sulker), (78, Possum), (95, Possum)];
        assert_eq!(plays(&[SnagRunner, Sulker, Possum]), expected);
    }
}
