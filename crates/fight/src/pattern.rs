//! The chance, length and direction of runs in each of the seven fight patterns.

use base::{FightPattern, Rng, Span};

use crate::Course;

/// An active-then-passive fish sulks after this many runs.
const LIVELY_RUNS: u32 = 2;
const SULKING_CHANCE: f32 = 0.15;

pub(crate) struct Pattern {
    chance: f32,
    /// For a fish of 5 kg.
    pub(crate) run_ticks: Span<u32>,
    pub(crate) gap_ticks: Span<u32>,
    pub(crate) extra_runs: u32,
    /// Added to the timeout.
    pub(crate) extra_ticks: u32,
    /// More likely to make a last dash.
    pub(crate) hard: bool,
}

pub(crate) fn of(pattern: FightPattern) -> Pattern {
    let (chance, run, gap, extra_runs, extra_ticks, hard) = match pattern {
        FightPattern::Steady => (0.60, (30, 50), (40, 70), 0, 0, false),
        FightPattern::Burst => (0.70, (45, 70), (50, 80), 0, 300, true),
        FightPattern::Aggressive => (0.85, (22, 38), (25, 45), 2, 0, true),
        FightPattern::Relentless => (0.90, (40, 60), (25, 45), 3, 500, true),
        FightPattern::ActiveThenPassive => (0.85, (40, 60), (30, 50), 0, 0, false),
        FightPattern::Sounding => (0.70, (50, 75), (70, 100), 3, 700, false),
        FightPattern::Greyhounding => (0.70, (25, 45), (40, 70), 2, 400, false),
    };
    let (run_ticks, gap_ticks) = (Span::new(run.0, run.1), Span::new(gap.0, gap.1));
    Pattern { chance, run_ticks, gap_ticks, extra_runs, extra_ticks, hard }
}

/// The chance that a fresh fish which has made `runs` runs makes another when its gap is over.
pub(crate) fn run_chance(pattern: FightPattern, runs: u32) -> f32 {
    let sulking = pattern == FightPattern::ActiveThenPassive && runs >= LIVELY_RUNS;
    of(pattern).chance * if sulking { SULKING_CHANCE } else { 1.0 }
}

/// The course of the run that follows `runs` others, the latest of them on `previous`.
pub(crate) fn course(pattern: FightPattern, runs: u32, previous: Option<Course>, rng: &mut Rng) -> Course {
    const SIDEWAYS: [Course; 2] = [Course::Left, Course::Right];
    match (pattern, previous) {
        (FightPattern::Sounding, _) => Course::Down,
        (FightPattern::Greyhounding, None | Some(Course::Left | Course::Right | Course::Down)) => Course::Up,
        (FightPattern::Relentless, Some(previous)) => previous.opposite(),
        (FightPattern::ActiveThenPassive, _) if runs >= LIVELY_RUNS => Course::Down,
        (FightPattern::Aggressive, _) => *rng.pick(&Course::ALL),
        _ => *rng.pick(&SIDEWAYS),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn courses(pattern: FightPattern) -> Vec<Course> {
        let mut rng = Rng::new(3, "course");
        let mut courses = Vec::new();
        for runs in 0..4 {
            courses.push(course(pattern, runs, courses.last().copied(), &mut rng));
        }
        courses
    }

    #[test]
    fn a_pattern_scripts_its_courses() {
        assert_eq!(courses(FightPattern::Sounding), [Course::Down; 4]);
        let away = courses(FightPattern::Greyhounding).into_iter().map(|course| course == Course::Up);
        assert_eq!(away.collect::<Vec<_>>(), [true, false, true, false]);
        assert!(courses(FightPattern::Relentless).windows(2).all(|pair| pair[1] == pair[0].opposite()));
        let deep = courses(FightPattern::ActiveThenPassive).into_iter().map(|course| course == Course::Down);
        assert_eq!(deep.collect::<Vec<_>>(), [false, false, true, true]);
    }
}
