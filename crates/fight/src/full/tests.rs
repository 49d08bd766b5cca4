//! The full fight against its worked numbers.

use base::{FightPattern, Grams};

use super::*;
use crate::{Surroundings, assert_near, staged::StagedFight};

const IDLE: FightInput = FightInput { crank: false, drag: Drag::Working, pull: None, feet: Footwork::Still };
const CRANK: FightInput = FightInput { crank: true, ..IDLE };
const OPEN: FightInput = FightInput { drag: Drag::Open, ..IDLE };
const RUN: Mood = Mood::Run(Course::Left);
/// Answering [`RUN`], hands off, and pulling with it.
const PULLS: [Option<Course>; 3] = [Some(Course::Right), None, Some(Course::Left)];

/// A 5 kg fish on matched tackle, half way in, at the start of a mood.
fn fight(mood: Mood, ticks: u32) -> FullFight {
    let staged = StagedFight::new(Grams(5000), FightPattern::Steady, 1.0);
    let fresh = FullFight::new(
        Matchup::new(&staged.gear, &staged.quarry),
        Place::new(&Surroundings::OPEN_WATER),
        &mut Rng::new(0, "duel"),
    );
    FullFight { fish: Fish::doing(mood, ticks), tension: 0.4, progress: 0.5, ..fresh }
}

impl FullFight {
    fn play(&mut self, hands: FightInput, ticks: u32, seed: u64) -> (Option<Outcome>, Vec<FightEvent>) {
        let (mut rng, mut happenings) = (Rng::new(seed, "play"), Vec::new());
        ((0..ticks).find_map(|_| self.step(hands, true, &mut rng, &mut happenings)), happenings)
    }

    fn after(mut self, hands: FightInput, ticks: u32) -> Self {
        assert_eq!(self.play(hands, ticks, 1).0, None);
        self
    }
}

/// The share of 2,000 plays that end in `loss`.
fn risk(fight: &FullFight, hands: FightInput, ticks: u32, loss: Loss) -> f32 {
    (0..2000).filter(|&seed| fight.clone().play(hands, ticks, seed).0 == Some(Outcome::Lost(loss))).count() as f32
        / 2000.0
}

#[test]
fn steering_scales_the_load_of_a_run_and_of_a_crank_into_it() {
    for (pull, (run, crank, gain)) in PULLS.into_iter().zip([(0.55, 0.5, 0.7), (1.36, 1.52, 0.4), (1.9, 2.2, 0.2)]) {
        let ridden = fight(RUN, 50).after(FightInput { pull, ..IDLE }, 1);
        let cranked = fight(RUN, 50).after(FightInput { pull, ..CRANK }, 1);
        let Matchup { run_pulse, land_pulse, relax, .. } = ridden.matchup;
        assert_near((ridden.tension - 0.4 + relax) / (run_pulse * 0.12), run, 1e-3);
        assert_near((cranked.tension - ridden.tension) / run_pulse, crank, 1e-3);
        assert_near((cranked.progress - ridden.progress) / land_pulse, gain, 1e-3);
    }
}

#[test]
fn a_5_kg_fish_burns_out_in_15_33_or_43_seconds_of_running() {
    for (pull, seconds) in PULLS.into_iter().zip([15.0, 33.0, 43.0]) {
        let fatigue = fight(RUN, 50).after(FightInput { pull, ..OPEN }, 20).fish.fatigue();
        assert_near(1.0 / fatigue, seconds, 0.5);
    }
    assert_near(1.0 / fight(Mood::Calm, 1).after(IDLE, 20).fish.fatigue(), 5.0 * 42.9, 0.5);
}

#[test]
fn turbo_cranks_no_faster_than_holding_and_a_tap_between_ticks_counts() {
    let cranks = |down: fn(u32) -> bool| {
        let (mut fight, mut rng, mut happenings) = (fight(Mood::Calm, 1), Rng::new(1, "tap"), Vec::new());
        for step in 1..=60 {
            fight.step(FightInput { crank: down(step), ..IDLE }, step % 3 == 0, &mut rng, &mut happenings);
        }
        happenings.iter().filter(|&&happening| happening == FightEvent::Cranked).count()
    };
    assert_eq!([cranks(|_| true), cranks(|step| step % 2 == 1), cranks(|step| step == 1)], [5, 5, 1]);
}

#[test]
fn a_spent_angler_pays_half_again_for_35_percent_of_the_gain() {
    let crank = |stamina| {
        let start = FullFight { stamina, ..fight(Mood::Calm, 1) };
        let (cranked, idle) = (start.clone().after(CRANK, 1), start.after(IDLE, 1));
        (cranked.tension - idle.tension, cranked.progress - idle.progress)
    };
    assert_near(crank(0.0).0 / crank(1.0).0, 1.5, 1e-3);
    assert_near(crank(0.0).1 / crank(1.0).1, 0.35, 1e-3);
}

#[test]
fn stamina_returns_after_a_second_and_twice_as_fast_on_an_open_drag() {
    let rested = |hands, ticks| FullFight { stamina: 0.0, ..fight(Mood::Calm, 1) }.after(hands, ticks).stamina;
    assert_eq!(rested(IDLE, 20), 0.0);
    assert_near(rested(IDLE, 30), 0.12, 1e-4);
    assert_near(rested(OPEN, 30), 0.24, 1e-4);
}

#[test]
fn an_open_drag_cannot_break_and_cannot_gain() {
    let strained = FullFight { tension: 3.0, open_ticks: OPENING_TICKS, ..fight(RUN, 50) };
    assert_eq!(risk(&strained, FightInput { crank: true, ..OPEN }, 20, Loss::RunUnanswered), 0.0);
    assert_near(strained.after(FightInput { crank: true, ..OPEN }, 10).progress, 0.5 - 10.0 * (0.0008 + 0.004), 1e-4);
    assert_near(fight(Mood::Calm, 1).after(OPEN, 10).progress, 0.5 - 10.0 * (0.0008 + 0.0025), 1e-4);
}

#[test]
fn a_locked_drag_gains_more_and_loads_more() {
    let [working, locked] =
        [Drag::Working, Drag::Locked].map(|drag| fight(RUN, 50).after(FightInput { drag, ..CRANK }, 1));
    assert!(locked.progress > working.progress && locked.tension > working.tension);
}

#[test]
fn a_brief_spike_is_survivable_and_cranking_through_a_run_is_not() {
    assert!(risk(&FullFight { tension: 1.08, ..fight(Mood::Calm, 1) }, IDLE, 20, Loss::Overstrained) < 0.06);
    assert!(risk(&fight(RUN, 50), CRANK, 50, Loss::CrankedIntoRun) > 0.99);
}

#[test]
fn the_rod_creaks_before_the_line_can_part() {
    for seed in 0..200 {
        let (outcome, happenings) = fight(RUN, 50).play(CRANK, 50, seed);
        assert!(outcome.is_some() && happenings.contains(&FightEvent::Creaked));
    }
}

#[test]
fn a_crank_in_the_air_throws_the_hook_35_percent_of_the_time_but_not_in_the_first_four_ticks() {
    let airborne = |ticks| fight(Mood::Jump, 15).after(IDLE, ticks);
    assert_eq!(risk(&airborne(3), CRANK, 1, Loss::CrankedThroughJump), 0.0);
    assert_near(risk(&airborne(4), CRANK, 1, Loss::CrankedThroughJump), 0.35, 0.03);
}

#[test]
fn a_dive_costs_three_tenths_however_long_it_lasts() {
    for ticks in [20, 60] {
        let surfaced = fight(Mood::Dive, ticks).after(FightInput { pull: Some(Course::Up), ..IDLE }, ticks);
        assert_near(surfaced.progress + BLEED * ticks as f32, 0.5 - 0.30, 1e-3);
    }
}

#[test]
fn slack_warns_after_a_second_and_drops_the_hook_after_two_but_never_in_a_run() {
    let forward = FightInput { feet: Footwork::Forward, ..IDLE };
    assert_eq!(fight(Mood::Calm, 1).play(forward, 20, 1), (None, vec![FightEvent::WentSlack]));
    assert_eq!(risk(&fight(Mood::Calm, 1), forward, 40, Loss::Slack), 0.0);
    assert_near(risk(&fight(Mood::Calm, 1), forward, 41, Loss::Slack), 0.05, 0.015);
    assert!(!fight(RUN, 50).after(FightInput { pull: PULLS[0], ..forward }, 45).view().slack);
}

#[test]
fn stepping_back_wins_line_until_the_bank_runs_out() {
    let back = FightInput { feet: Footwork::Back, ..IDLE };
    let at_the_hedge = fight(Mood::Calm, 1).after(back, 40);
    assert!(at_the_hedge.progress > 0.6 && at_the_hedge.stamina < 0.8);
    assert!(at_the_hedge.clone().after(back, 10).progress < at_the_hedge.progress);
}

#[test]
fn the_last_dash_is_rolled_once_and_no_fish_is_landed_in_a_run() {
    let at_the_bank = FullFight { progress: 0.95, ..fight(Mood::Calm, 1) };
    let dashes = (0..2000).filter(|&seed| !at_the_bank.clone().play(IDLE, 10, seed).1.is_empty()).count();
    assert_near(dashes as f32 / 2000.0, 0.35, 0.03);
    FullFight { progress: 1.0, ..fight(RUN, 50) }.after(FightInput { pull: PULLS[0], ..CRANK }, 1);
}

#[test]
fn the_first_run_is_certain_and_a_fish_left_alone_wears_free() {
    for seed in 0..50 {
        let mut fresh =
            FullFight::new(fight(RUN, 1).matchup, Place::new(&Surroundings::OPEN_WATER), &mut Rng::new(seed, "fresh"));
        assert!(fresh.play(OPEN, 7, seed).1.iter().all(|event| matches!(event, FightEvent::Showed(_))));
        assert!(matches!(fresh.play(OPEN, 13, seed).1[..], [.., FightEvent::Turned(Mood::Run(_))]));
        assert_eq!((fresh.play(OPEN, 2000, seed).0, fresh.ticks), (Some(Outcome::Lost(Loss::WoreFree)), 1100));
    }
}
