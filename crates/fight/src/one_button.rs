//! The one-button fight: holding lifts a bar, letting go drops it, and the fish must be kept inside.

use base::{Motion, STEPS_PER_SECOND, Span, Stream};
use serde::{Deserialize, Serialize};

use crate::matchup::Matchup;
use crate::{Chase, Course, FightView, Hands, Happening, Loss, Mood, Outcome};

const START: f32 = 0.30;
/// Progress stands still with the fish inside for this share of the time.
const BREAK_EVEN: f32 = 0.6;
/// Seconds for a whole bar of progress with a 5 kg fish always inside.
const FILL_SECONDS: f32 = 10.0;
/// Tackle margins and the bar heights that they earn.
const HEIGHTS: [(f32, f32); 5] = [(0.0, 0.05), (0.45, 0.187), (0.7, 0.218), (1.0, 0.275), (2.0, 0.4)];

const HOOKED_AT: f32 = 0.3;
/// A fish keeps off the ends of the track, where an idle bar would cover it.
const ROAMS: Span<f32> = Span { min: 0.12, max: 0.88 };

/// The bar's motion, in track lengths a step.
const LIFT: f32 = 0.0011;
const DAMPING: f32 = 0.92;

/// For a dart rate of 100: the chance each step of choosing a new depth, how far off it is, and the top speed.
const DART_CHANCE: f32 = 0.022;
const DART_REACH: f32 = 0.55;
const DART_SPEED: f32 = 0.011;
const SHORTEST_DART: f32 = 0.35;
/// The share of the remaining way that a glide covers each step.
const GLIDE: f32 = 0.06;
const ARRIVED_WITHIN: f32 = 0.02;
const SUDDEN_JUMP_CHANCE: f32 = 0.003;
const SUDDEN_JUMP_HASTE: f32 = 2.0;
const DRIFT: f32 = 0.0012;

/// The tensions that the rod shows with the fish inside and outside, and how fast it moves between them.
const TENSION_INSIDE: f32 = 0.45;
const TENSION_OUTSIDE: f32 = 0.95;
const TENSION_EASING: f32 = 0.06;
const CLICK_STEPS: u32 = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct OneButton {
    matchup: Matchup,
    chase: Chase,
    velocity: f32,
    heading_for: f32,
    haste: f32,
    progress: f32,
    tension: f32,
    holding: bool,
    steps: u32,
}

fn bar_height(margin: f32) -> f32 {
    let between = |pair: &[(f32, f32)]| {
        let ((low, from), (high, to)) = (pair[0], pair[1]);
        (margin <= high).then(|| from + (to - from) * (margin - low) / (high - low))
    };
    HEIGHTS.windows(2).find_map(between).unwrap_or(HEIGHTS[HEIGHTS.len() - 1].1)
}

impl OneButton {
    pub(crate) fn new(matchup: Matchup) -> Self {
        // The limit carries an overloaded blank's penalty, but stops at 1 and at its floor.
        let margin = matchup.margin * matchup.limit / matchup.margin.clamp(0.2, 1.0);
        let height = bar_height(margin);
        let chase = Chase { fish: HOOKED_AT, bar: HOOKED_AT, height };
        Self {
            matchup,
            chase,
            velocity: 0.0,
            heading_for: chase.fish,
            haste: 1.0,
            progress: START,
            tension: 0.0,
            holding: false,
            steps: 0,
        }
    }

    pub(crate) fn step(
        &mut self,
        holding: bool,
        on_tick: bool,
        stream: &mut Stream,
        happenings: &mut Vec<Happening>,
    ) -> Option<Outcome> {
        let before = self.mood();
        self.steps += 1;
        self.holding = holding;
        self.move_bar();
        self.move_fish(stream);
        let covered = self.chase.covered();
        let gain = 1.0 / (FILL_SECONDS * self.matchup.scale * STEPS_PER_SECOND as f32);
        // This style has no stamina for a meal to restore, so a fed angler gives ground more slowly instead.
        let loss = gain * BREAK_EVEN / (1.0 - BREAK_EVEN) / libm::sqrtf(self.matchup.recovery);
        self.progress += if covered { gain } else { -loss };
        self.tension += (if covered { TENSION_INSIDE } else { TENSION_OUTSIDE } - self.tension) * TENSION_EASING;
        if self.mood() != before {
            happenings.push(Happening::Turned(self.mood()));
        } else if covered && self.steps.is_multiple_of(CLICK_STEPS) {
            happenings.push(Happening::Cranked);
        }
        match self.progress {
            1.0.. => Some(Outcome::Landed),
            ..=0.0 => Some(Outcome::Lost(Loss::Outran)),
            _ if on_tick && stream.chance(self.matchup.spool_chance) => Some(Outcome::Lost(Loss::Spooled)),
            _ => None,
        }
    }

    fn move_bar(&mut self) {
        self.velocity = (self.velocity + if self.holding { LIFT } else { -LIFT }) * DAMPING;
        let (free, half) = (self.chase.bar + self.velocity, self.chase.height / 2.0);
        self.chase.bar = free.clamp(half, 1.0 - half);
        if self.chase.bar != free {
            self.velocity = 0.0;
        }
    }

    fn move_fish(&mut self, stream: &mut Stream) {
        let temper = self.matchup.quarry.temper;
        // Even the most placid fish has to be followed.
        let rate = 0.62 + 0.24 * f32::from(temper.dart_rate) / 100.0;
        let gliding = (self.heading_for - self.chase.fish).abs() > ARRIVED_WITHIN;
        let jumps = temper.motion == Motion::Dart && stream.chance(SUDDEN_JUMP_CHANCE * rate);
        let may_turn = !(gliding && temper.motion == Motion::Smooth);
        if jumps || (may_turn && stream.chance(DART_CHANCE * rate)) {
            let far = DART_REACH * rate * stream.between(SHORTEST_DART, 1.0);
            // The nearer an end of the track, the likelier it is to turn away from it.
            let down = stream.between(ROAMS.min, ROAMS.max) < self.chase.fish;
            self.heading_for = self.chase.fish + if down { -far } else { far };
            self.haste = if jumps { SUDDEN_JUMP_HASTE } else { 1.0 };
        }
        let drift = match temper.motion {
            Motion::Sinker => -DRIFT,
            Motion::Floater => DRIFT,
            Motion::Mixed | Motion::Smooth | Motion::Dart => 0.0,
        };
        self.heading_for = (self.heading_for + drift).clamp(ROAMS.min, ROAMS.max);
        let fastest = DART_SPEED * rate * self.haste;
        self.chase.fish += ((self.heading_for - self.chase.fish) * GLIDE * self.haste).clamp(-fastest, fastest);
    }

    fn mood(&self) -> Mood {
        match self.chase {
            chase if chase.covered() => Mood::Calm,
            Chase { fish, bar, .. } => Mood::Run(if fish > bar { Course::Up } else { Course::Down }),
        }
    }

    pub(crate) fn view(&self) -> FightView {
        FightView {
            tension: self.tension,
            progress: self.progress.clamp(0.0, 1.0),
            stamina: 1.0,
            mood: self.mood(),
            side: 2.0 * self.chase.fish - 1.0,
            hands: Hands { crank: self.holding, ..Hands::default() },
            time_left: 1.0,
            chase: Some(self.chase),
            ..FightView::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use base::{FightPattern, Grams};

    use super::*;
    use crate::{assert_near, trial::Bout};

    fn fight(margin: f32, motion: Motion, dart_rate: u8) -> OneButton {
        let mut bout = Bout::new(Grams(5000), FightPattern::Steady, margin);
        (bout.quarry.temper.motion, bout.quarry.temper.dart_rate) = (motion, dart_rate);
        OneButton::new(Matchup::new(&bout.gear, &bout.quarry))
    }

    /// The fish's mean height and the length of its path over five minutes.
    fn roam(motion: Motion, dart_rate: u8) -> (f32, f32) {
        let (mut fight, mut stream) = (fight(1.0, motion, dart_rate), Stream::new(1, "roam"));
        (0..18_000).fold((0.0, 0.0), |(height, path), _| {
            let from = fight.chase.fish;
            fight.move_fish(&mut stream);
            (height + fight.chase.fish / 18_000.0, path + (fight.chase.fish - from).abs())
        })
    }

    #[test]
    fn progress_starts_at_30_percent_and_breaks_even_at_60_percent_inside() {
        let (mut fight, mut stream) = (fight(1.0, Motion::Mixed, 50), Stream::new(1, "even"));
        for step in 0..100 {
            fight.chase.fish = if step % 5 < 3 { fight.chase.bar } else { 1.0 };
            fight.step(false, false, &mut stream, &mut Vec::new());
        }
        assert_near(fight.progress, 0.30, 1e-4);
    }

    #[test]
    fn a_meal_slows_the_loss_of_ground_and_hunger_hastens_it() {
        let lost = [0.5, 1.0, 2.0].map(|recovery| {
            let mut fight = fight(1.0, Motion::Mixed, 50);
            (fight.matchup.recovery, fight.chase.fish) = (recovery, 1.0);
            fight.step(false, false, &mut Stream::new(1, "meal"), &mut Vec::new());
            START - fight.progress
        });
        assert_near(lost[0] / lost[1], 1.41, 0.01);
        assert_near(lost[2] / lost[1], 0.71, 0.01);
    }

    #[test]
    fn better_tackle_earns_a_taller_bar() {
        let heights = [0.2, 0.45, 0.7, 1.0, 3.0].map(|margin| fight(margin, Motion::Mixed, 50).chase.height);
        assert!(heights.is_sorted_by(|low, high| low < high), "{heights:?}");
    }

    #[test]
    fn a_fish_moves_by_its_motion_and_dart_rate() {
        assert!(roam(Motion::Sinker, 50).0 < 0.45 && roam(Motion::Floater, 50).0 > 0.55);
        assert!(roam(Motion::Mixed, 100).1 > 1.3 * roam(Motion::Mixed, 15).1);
        assert!(roam(Motion::Dart, 50).1 > roam(Motion::Smooth, 50).1);
    }
}
