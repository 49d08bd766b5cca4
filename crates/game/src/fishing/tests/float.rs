use super::*;
use crate::testing::{career, new_game};

#[test]
fn a_new_angler_lands_a_fish_within_half_a_minute_and_keeps_it() {
    for seed in 0..10 {
        let mut game = new_game(seed, Mode::Career);
        assert!(Script::new(seed).play_until(&mut game, MINUTE / 2, is_landed), "seed {seed}");
        assert_eq!(game.log().species_found(), 1);
        order(&mut game, FishingCommand::Keep);
        assert_eq!((game.gear(ME).keepnet().fish().len(), game.fishing(ME).phase), (1, Phase::Idle));
    }
}

#[test]
fn the_first_fish_outlasts_a_slow_strike_and_any_number_of_mistimed_presses() {
    let mut game = career();
    cast(&mut game, 60);
    until(&mut game, HANDS_OFF, is_biting);
    let mut events = keep(&mut game, HANDS_OFF, MINUTE);
    events.extend(keep(&mut game, A, MINUTE));
    while !is_landed(&game.fishing(ME)) {
        assert!(matches!(game.fishing(ME).phase, Phase::Striking { pull_out: true, .. }));
        events.extend([HANDS_OFF, A].into_iter().flat_map(|controls| keep(&mut game, controls, 2)));
    }
    assert!(!events.iter().any(|event| matches!(event, FishingEvent::Lost(_))));
}

#[test]
fn the_fish_in_the_water_window_is_the_one_that_is_landed() {
    let mut game = sandbox_with("mill_pond", "rod_pole");
    let mut script = Script::new(1);
    assert!(script.play_until(&mut game, MINUTE, |view| is_biting(view) && view.visitor.is_some()));
    let seen = game.fishing(ME).visitor.unwrap().fish;
    let events = play(&mut game, &mut script, MINUTE / 12);
    assert!(landed(&events) == 1 && events.contains(&FishingEvent::Landed(seen)));
}

#[test]
fn the_second_reel_button_cancels_a_charge_and_brings_a_float_in() {
    let mut game = career();
    keep(&mut game, A, 20);
    assert_eq!(keep(&mut game, B, 60), []);
    cast(&mut game, 60);
    assert_eq!(keep(&mut game, B, 60), [FishingEvent::ReeledIn]);
    assert!(game.angler(ME).is_free());
}
