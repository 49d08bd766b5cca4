//! Slower timing bars.

use base::STEPS_PER_TICK;
use fight::{Action, Zone};

use super::*;

fn at_each_tempo<T>(game: &Game, measure: impl Fn(&mut Game) -> T) -> [T; 3] {
    Tempo::ALL.map(|tempo| {
        let mut game = game.clone();
        order(&mut game, FishingCommand::SetTempo(tempo));
        measure(&mut game)
    })
}

#[test]
fn the_power_bar_takes_up_to_twice_as_long_and_throws_as_far() {
    let casts = at_each_tempo(&sandbox_at("mill_pond"), |game| {
        until(game, A, |view| matches!(view.phase, Phase::Charging { power: 1.0.., .. }));
        let steps = game.host().fishing().steps;
        until(game, HANDS_OFF, |view| matches!(view.phase, Phase::Flying { .. }));
        let Phase::Flying { to, .. } = game.host().fishing().phase else { unreachable!() };
        (steps, to)
    });
    assert_eq!(casts, [60, 90, 120].map(|steps| (steps, casts[0].1)));
}

#[test]
fn the_marker_stays_longer_in_the_green_of_a_strike_and_of_a_pull_out() {
    for (water, rod) in [("mill_pond", "rod_bamboo"), ("reed_marsh", "rod_ultralight")] {
        let (mut game, mut script) = (sandbox_with(water, rod), Script::new(1));
        let mut before = (game.clone(), Inputs::default());
        while !matches!(game.host().fishing().phase, Phase::Striking { .. }) {
            assert!(game.host().played() < u64::from(10 * MINUTE), "nothing strikes {rod}");
            before = (game.clone(), script.inputs(game.host()));
            game.step(&before.1);
        }
        let [normal, slow, slowest] = at_each_tempo(&before.0, |game| {
            game.step(&before.1);
            let mut green = 0.0;
            while let Phase::Striking { bar, .. } = game.host().fishing().phase {
                green += f32::from(bar.zone() == Zone::Green);
                keep(game, HANDS_OFF, 1);
            }
            green
        });
        assert!(
            (slow / normal - 1.5).abs() < 0.15 && (slowest / normal - 2.0).abs() < 0.15,
            "{normal} {slow} {slowest}"
        );
    }
}

#[test]
fn a_beat_that_is_too_slow_for_a_lure_or_a_jig_is_in_time_at_the_slowest_tempo() {
    for game in [sandbox_with("mill_pond", "rod_spinning"), on_the_ice()] {
        let lively = at_each_tempo(&game, |game| {
            let work = |game: &Game| match game.host().fishing().phase {
                Phase::Working { work, .. } | Phase::Waiting { jig: Some(work), .. } => Some(work.clone()),
                _ => None,
            };
            let mut script = Script::new(1);
            while work(game).is_none() {
                script.step(game);
            }
            let gap = work(game).unwrap().rhythm().gap.max * STEPS_PER_TICK * 19 / 10;
            for (hands, steps) in [(HANDS_OFF, 2), (A, 4), (HANDS_OFF, gap - 4), (A, 4)] {
                keep(game, hands, steps);
            }
            work(game).and_then(|work| work.action()) == Some(Action::Lively)
        });
        assert_eq!(lively, [false, false, true]);
    }
}
