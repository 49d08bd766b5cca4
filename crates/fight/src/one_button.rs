//! The one-button fight: holding lifts a bar, letting go drops it, and the fish must be kept inside.

use base::{Motion, Rng, STEPS_PER_SECOND, Span, Trick};
use serde::{Deserialize, Serialize};
use world::Refuge;

use crate::matchup::Matchup;
use crate::place::Place;
use crate::schedule::TrickSchedule;
use crate::trick::{TrickView, track};
use crate::{Chase, Course, FightEvent, FightInput, FightKind, FightView, Loss, Mood, Outcome, sharpness};

const START: f32 = 0.30;
const START_WHEN_DAZED: f32 = 0.5;
/// Progress stands still with the fish inside for this share of the time.
const BREAK_EVEN: f32 = 0.6;
/// Seconds for a whole bar of progress with a 5 kg fish always inside.
const FILL_SECONDS: f32 = 10.0;
/// Tackle margins and the bar heights that they earn.
const HEIGHTS: [(f32, f32); 5] = [(0.0, 0.05), (0.45, 0.187), (0.7, 0.218), (1.0, 0.275), (2.0, 0.4)];

/// The same beside a refuge that cuts lines, where strong tackle helps little. The bar grows as the fish is drawn away.
const HEIGHTS_BY_A_REFUGE: [(f32, f32); 5] = [(0.0, 0.05), (0.45, 0.181), (0.7, 0.213), (1.0, 0.226), (2.0, 0.226)];
/// A fish under 5 kg takes ground back fast, so the bar is taller by this share of what its scale lacks of 1.
const TALLER_FOR_A_SMALL_FISH: f32 = 0.7;
/// Metres on the water for each length of the track that the fish swims.
const METRES_PER_TRACK: f32 = 8.0;
/// Metres a step at which a giant that is outside the bar tows a boat.
const TOWING: f32 = 0.03;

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
/// A trick takes the fish along its track in this many steps.
const TRICK_STEPS: u32 = 160;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct OneButtonFight {
    matchup: Matchup,
    place: Place,
    /// What the fish gets to if the bar loses it.
    refuge: Option<Refuge>,
    /// The bar's, at the hook-set and at the net.
    heights: Span<f32>,
    chase: Chase,
    schedule: TrickSchedule,
    /// The trick that is being played, and for how many steps.
    trick: Option<(Trick, u32)>,
    velocity: f32,
    heading_for: f32,
    haste: f32,
    progress: f32,
    tension: f32,
    holding: bool,
    steps: u32,
}

fn bar_height(heights: &[(f32, f32); 5], margin: f32) -> f32 {
    let between = |pair: &[(f32, f32)]| {
        let ((low, from), (high, to)) = (pair[0], pair[1]);
        (margin <= high).then(|| from + (to - from) * (margin - low) / (high - low))
    };
    heights.windows(2).find_map(between).unwrap_or(heights[heights.len() - 1].1)
}

impl OneButtonFight {
    pub(crate) fn new(matchup: Matchup, place: Place) -> Self {
        // The limit carries an overloaded blank's penalty, but stops at 1 and at its floor.
        let margin = matchup.margin * matchup.limit / matchup.margin.clamp(0.2, 1.0);
        let refuge = place.refuge_in_sight(0.0, matchup.scale);
        let cuts = refuge.is_some_and(|refuge| sharpness(refuge.kind) > 0.0);
        let ease = 1.0 + TALLER_FOR_A_SMALL_FISH * (1.0 - matchup.scale).max(0.0);
        let height = |heights| bar_height(heights, margin) * ease;
        let heights = Span::new(height(if cuts { &HEIGHTS_BY_A_REFUGE } else { &HEIGHTS }), height(&HEIGHTS));
        let chase = Chase { fish: HOOKED_AT, bar: HOOKED_AT, height: heights.min };
        Self {
            matchup,
            place,
            refuge,
            heights,
            chase,
            schedule: TrickSchedule::new(&matchup.quarry),
            trick: None,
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
        rng: &mut Rng,
        happenings: &mut Vec<FightEvent>,
    ) -> Option<Outcome> {
        let before = self.mood();
        self.steps += 1;
        self.holding = holding;
        self.move_bar();
        let from = self.chase.fish;
        self.play_trick(happenings);
        self.move_fish(rng);
        let covered = self.chase.covered();
        self.place.swim_across((self.chase.fish - from) * METRES_PER_TRACK * self.drawn_in().min(0.5), self.drawn_in());
        if !covered && self.matchup.kind == FightKind::Giant && self.refuge.is_none() {
            self.place.tow(TOWING);
        }
        let gain = 1.0 / (FILL_SECONDS * self.matchup.scale * STEPS_PER_SECOND as f32);
        // This style has no stamina for a meal to restore, so a fed angler gives ground more slowly instead.
        let loss = gain * BREAK_EVEN / (1.0 - BREAK_EVEN) / libm::sqrtf(self.matchup.recovery);
        self.progress = (self.progress + if covered { gain } else { -loss }).min(1.0);
        self.tension += (if covered { TENSION_INSIDE } else { TENSION_OUTSIDE } - self.tension) * TENSION_EASING;
        if self.mood() != before {
            happenings.push(FightEvent::Turned(self.mood()));
        } else if covered && self.steps.is_multiple_of(CLICK_STEPS) {
            happenings.push(FightEvent::Cranked);
        }
        match self.progress {
            1.0.. if self.trick.is_none() && self.schedule.is_finished() => Some(Outcome::Landed),
            ..=0.0 if self.refuge.is_some_and(|refuge| sharpness(refuge.kind) > 0.0) => {
                Some(Outcome::Lost(Loss::CutOff))
            }
            ..=0.0 => Some(Outcome::Lost(Loss::Outran)),
            _ if on_tick && rng.chance(self.matchup.spool_chance) => Some(Outcome::Lost(Loss::Spooled)),
            _ => None,
        }
    }

    pub(crate) fn daze(&mut self) {
        self.progress = START_WHEN_DAZED;
    }

    pub(crate) fn reprieve(&mut self) {
        self.progress = START;
    }

    fn move_bar(&mut self) {
        self.chase.height = self.heights.min + (self.heights.max - self.heights.min) * self.drawn_in();
        self.velocity = (self.velocity + if self.holding { LIFT } else { -LIFT }) * DAMPING;
        let (free, half) = (self.chase.bar + self.velocity, self.chase.height / 2.0);
        self.chase.bar = free.clamp(half, 1.0 - half);
        if self.chase.bar != free {
            self.velocity = 0.0;
        }
    }

    fn play_trick(&mut self, events: &mut Vec<FightEvent>) {
        self.trick = match self.trick {
            Some((trick, steps)) if steps + 1 < TRICK_STEPS => Some((trick, steps + 1)),
            Some((trick, _)) => {
                events.push(FightEvent::Played { trick, foiled: self.chase.covered() });
                None
            }
            None if self.schedule.advance_if_due(self.drawn_in(), events) => None,
            None => self.schedule.begin_if_due(self.drawn_in(), events).map(|trick| (trick, 0)),
        };
    }

    fn move_fish(&mut self, rng: &mut Rng) {
        let temper = self.matchup.quarry.temper;
        // Even the most placid fish has to be followed.
        let rate = 0.62 + 0.24 * f32::from(temper.dart_rate) / 100.0;
        let gliding = (self.heading_for - self.chase.fish).abs() > ARRIVED_WITHIN;
        let jumps = temper.motion == Motion::Dart && rng.chance(SUDDEN_JUMP_CHANCE * rate);
        let may_turn = !(gliding && temper.motion == Motion::Smooth);
        if jumps || (may_turn && rng.chance(DART_CHANCE * rate)) {
            let far = DART_REACH * rate * rng.between(SHORTEST_DART, 1.0);
            // The nearer an end of the track, the likelier it is to turn away from it.
            let down = rng.between(ROAMS.min, ROAMS.max) < self.chase.fish;
            self.heading_for = self.chase.fish + if down { -far } else { far };
            self.haste = if jumps { SUDDEN_JUMP_HASTE } else { 1.0 };
        }
        let drift = match temper.motion {
            Motion::Sinker => -DRIFT,
            Motion::Floater => DRIFT,
            Motion::Mixed | Motion::Smooth | Motion::Dart => 0.0,
        };
        self.heading_for = (self.heading_for + drift).clamp(ROAMS.min, ROAMS.max);
        if let Some((trick, steps)) = self.trick {
            let track = track(trick);
            (self.heading_for, self.haste) = (track[(steps * track.len() as u32 / TRICK_STEPS) as usize], 1.0);
        }
        let fastest = DART_SPEED * rate * self.haste;
        self.chase.fish += ((self.heading_for - self.chase.fish) * GLIDE * self.haste).clamp(-fastest, fastest);
    }

    fn mood(&self) -> Mood {
        match self.chase {
            chase if chase.covered() => Mood::Calm,
            Chase { fish, bar, .. } => Mood::Run(if fish > bar { Course::Up } else { Course::Down }),
        }
    }

    /// The share of the cast that has been won.
    fn drawn_in(&self) -> f32 {
        ((self.progress - START) / (1.0 - START)).max(0.0)
    }

    /// Progress below its start shows as ground lost toward the refuge, or else as line taken.
    pub(crate) fn view(&self) -> FightView {
        let lost = (1.0 - self.progress / START).clamp(0.0, 1.0);
        let refuge = self.refuge.filter(|_| lost > 0.0);
        let calm = FightView::at(&self.place, if refuge.is_some() { 0.0 } else { self.drawn_in() - lost * START });
        let at = refuge.map_or(calm.at, |refuge| calm.at.toward(refuge.at, lost));
        FightView {
            kind: self.matchup.kind,
            at,
            line_out: at.distance(calm.anchor),
            refuge,
            gap: refuge.map_or(0.0, |refuge| at.distance(refuge.at)),
            trick: self.trick.map(|(trick, steps)| {
                let (through, answered) = (steps as f32 / TRICK_STEPS as f32, self.chase.covered());
                TrickView { trick, through, heading: None, answered }
            }),
            phase: self.schedule.phase(),
            tension: self.tension,
            progress: self.progress.clamp(0.0, 1.0),
            stamina: 1.0,
            mood: self.mood(),
            side: 2.0 * self.chase.fish - 1.0,
            hands: FightInput { crank: self.holding, ..FightInput::default() },
            time_left: 1.0,
            chase: Some(self.chase),
            ..calm
        }
    }
}

#[cfg(test)]
mod tests {
    use base::{FightPattern, Grams};

    use super::*;
    use crate::{assert_near, staged::StagedFight};

    fn fight(margin: f32, motion: Motion, dart_rate: u8) -> OneButtonFight {
        let mut staged = StagedFight::new(Grams(5000), FightPattern::Steady, margin);
        (staged.quarry.temper.motion, staged.quarry.temper.dart_rate) = (motion, dart_rate);
        OneButtonFight::new(Matchup::new(&staged.gear, &staged.quarry), Place::new(&crate::Surroundings::OPEN_WATER))
    }

    /// The fish's mean height and the length of its path over five minutes.
    fn roam(motion: Motion, dart_rate: u8) -> (f32, f32) {
        let (mut fight, mut rng) = (fight(1.0, motion, dart_rate), Rng::new(1, "roam"));
        (0..18_000).fold((0.0, 0.0), |(height, path), _| {
            let from = fight.chase.fish;
            fight.move_fish(&mut rng);
            (height + fight.chase.fish / 18_000.0, path + (fight.chase.fish - from).abs())
        })
    }

    #[test]
    fn progress_starts_at_30_percent_and_breaks_even_at_60_percent_inside() {
        let (mut fight, mut rng) = (fight(1.0, Motion::Mixed, 50), Rng::new(1, "even"));
        for step in 0..100 {
            fight.chase.fish = if step % 5 < 3 { fight.chase.bar } else { 1.0 };
            fight.step(false, false, &mut rng, &mut Vec::new());
        }
        assert_near(fight.progress, 0.30, 1e-4);
    }

    #[test]
    fn a_meal_slows_the_loss_of_ground_and_hunger_hastens_it() {
        let lost = [0.5, 1.0, 2.0].map(|recovery| {
            let mut fight = fight(1.0, Motion::Mixed, 50);
            (fight.matchup.recovery, fight.chase.fish) = (recovery, 1.0);
            fight.step(false, false, &mut Rng::new(1, "meal"), &mut Vec::new());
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
