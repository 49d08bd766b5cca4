use base::Specimen;

use super::*;
use crate::testing::{career, new_game};

#[test]
fn a_new_angler_lands_a_fish_within_half_a_minute_and_keeps_it() {
    for seed in 0..10 {
        let mut game = new_game(seed, Mode::Career);
        assert!(Script::new(seed).play_until(&mut game, MINUTE / 2, is_landed), "seed {seed}");
        assert_eq!(game.host().log().species_found(), 1);
        order(&mut game, FishingCommand::Keep);
        assert_eq!((game.host().gear().keepnet().fish().len(), game.host().fishing().phase), (1, Phase::Idle));
    }
}

#[test]
fn the_first_fish_outlasts_a_slow_strike_and_any_number_of_mistimed_presses() {
    let mut game = career();
    cast(&mut game, 60);
    until(&mut game, HANDS_OFF, is_biting);
    let mut events = keep(&mut game, HANDS_OFF, MINUTE);
    events.extend(keep(&mut game, A, MINUTE));
    while !is_landed(&game.host().fishing()) {
        assert!(matches!(game.host().fishing().phase, Phase::Striking { pull_out: true, .. }));
        events.extend([HANDS_OFF, A].into_iter().flat_map(|controls| keep(&mut game, controls, 2)));
    }
    assert!(!events.iter().any(|event| matches!(event, FishingEvent::Lost(_))));
}

#[test]
fn the_fish_in_the_water_window_is_the_one_that_is_landed() {
    let mut game = sandbox_with("mill_pond", "rod_pole");
    let mut script = Script::new(1);
    assert!(script.play_until(&mut game, MINUTE, |view| is_biting(view) && view.visitor.is_some()));
    let seen = game.host().fishing().visitor.unwrap().fish;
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
    assert!(game.host().is_free());
}

#[test]
fn the_rig_lands_on_the_marker_which_the_stick_and_the_pointer_both_aim() {
    let stand = career().host().angler().position();
    for aiming in [Controls { across: 0.5, ..A }, Controls { aim: Some(stand.shift(3.0, 5.0)), ..A }] {
        let mut game = career();
        keep(&mut game, A, 1);
        keep(&mut game, aiming, 60);
        let Phase::Charging { power: 1.0, landing, .. } = game.host().fishing().phase else {
            panic!("not at full power")
        };
        assert!(keep(&mut game, HANDS_OFF, 60).contains(&FishingEvent::Splashed(landing)));
        assert!(landing.x > stand.x + 2.0 && (landing.distance(stand) - 6.0).abs() < 0.01, "{landing:?}");
        assert_eq!(game.host().lifetime_casts(), 1);
    }
}

#[test]
fn a_clip_repeats_a_cast_whatever_the_aim_and_the_spare_power() {
    let mut game = sandbox_with("slow_river", "rod_carp");
    keep(&mut game, A, 1);
    keep(&mut game, Controls { across: -1.0, ..A }, 10);
    let marked = cast_lands(&mut game);
    assert_eq!(keep(&mut game, Controls { lock: true, ..HANDS_OFF }, 1), [FishingEvent::Clipped(true)]);
    order(&mut game, FishingCommand::ReelIn);
    assert!(cast(&mut game, 55).contains(&FishingEvent::Splashed(marked)));
    keep(&mut game, Controls { lock: true, ..HANDS_OFF }, 1);
    order(&mut game, FishingCommand::ReelIn);
    assert!(!cast(&mut game, 55).contains(&FishingEvent::Splashed(marked)));
}

fn cast_lands(game: &mut Game) -> Point {
    until(game, HANDS_OFF, |view| matches!(view.phase, Phase::Waiting { .. }));
    rig(game)
}

#[test]
fn a_float_drifts_with_the_current_until_the_line_comes_tight() {
    let mut game = sandbox_with("slow_river", "rod_pole");
    go_to(&mut game, "gravel_ford");
    let held = game.host().gear().held();
    for bait in [0, 1] {
        order(&mut game, GearCommand::Strip(held, Socket::Bait(bait)));
    }
    assert!(cast(&mut game, 30).contains(&FishingEvent::Warned(Warning::BareHook)));
    let landed = rig(&game);
    keep(&mut game, HANDS_OFF, 2 * MINUTE);
    assert!(rig(&game).x > landed.x + 2.0 && rig(&game).distance(game.host().angler().position()) <= 6.0);
}

#[test]
fn a_bite_lasts_3_6_seconds() {
    let mut game = sandbox_with("mill_pond", "rod_pole");
    cast(&mut game, 60);
    until(&mut game, HANDS_OFF, |view| is_biting(view) && view.visitor.is_some());
    assert_eq!(keep(&mut game, HANDS_OFF, 215), []);
    assert_eq!(keep(&mut game, HANDS_OFF, 1), [FishingEvent::Lost(fight::Loss::TooLate)]);
}

#[test]
fn a_fish_follows_a_recast_but_a_strike_at_its_nibble_scares_it_off() {
    let mut game = sandbox_with("mill_pond", "rod_pole");
    cast(&mut game, 60);
    let mut patient = game.clone();
    until(&mut patient, HANDS_OFF, is_biting);
    let (taker, wait) = (patient.host().fishing().visitor.unwrap().fish, patient.host().fishing().steps);
    keep(&mut game, HANDS_OFF, wait - 30);

    let mut hasty = game.clone();
    assert!(keep(&mut hasty, A, 1).contains(&FishingEvent::StruckEarly));
    cast(&mut hasty, 60);
    assert_eq!(hasty.host().fishing().visitor, None);

    keep(&mut game, B, 1);
    cast(&mut game, 60);
    keep(&mut game, HANDS_OFF, 40);
    assert!(is_biting(&game.host().fishing()) && game.host().fishing().visitor.unwrap().fish == taker);
}

#[test]
fn a_good_kit_shows_life_in_five_seconds_and_never_waits_past_the_presets_limit() {
    let mut game = sandbox_with("mill_pond", "rod_stick");
    order(&mut game, Command::SetDifficulty(Difficulty::Relaxed));
    for _ in 0..25 {
        cast(&mut game, 60);
        until(&mut game, HANDS_OFF, |view| view.visitor.is_some() || is_biting(view));
        assert!(game.host().fishing().steps <= 5 * STEPS_PER_SECOND);
        until(&mut game, HANDS_OFF, is_biting);
        assert!(game.host().fishing().steps <= 25 * STEPS_PER_SECOND + 6);
        order(&mut game, FishingCommand::ReelIn);
    }
}

#[test]
fn mashing_holding_and_recasting_all_do_worse_than_paying_attention() {
    let attentive = landed(&play(&mut sandbox_with("mill_pond", "rod_stick"), &mut Script::new(1), 3 * MINUTE));
    let blind: [fn(u32) -> bool; 4] = [|step| step % 10 < 5, |_| true, |step| step % 300 < 60, |step| step % 45 < 20];
    for down in blind {
        let mut game = sandbox_with("mill_pond", "rod_stick");
        let mut catch = 0;
        for step in 0..3 * MINUTE {
            catch += landed(&keep(&mut game, Controls { reel_a: down(step), ..HANDS_OFF }, 1));
            if is_landed(&game.host().fishing()) {
                order(&mut game, FishingCommand::Release);
            }
        }
        assert!(2 * catch < attentive, "{catch} against {attentive}");
    }
}

#[test]
fn a_full_net_keeps_the_fish_in_hand_and_asks_before_the_next_cast() {
    let (mut game, mut script) = (career(), Script::new(1));
    let big =
        Specimen { length: base::Centimetres(170.0), ..crate::testing::median_of(&game.truth().album().species[0]) };
    while game.gear_mut(ME).0.keep(big) {}
    assert!(script.step(&mut game).contains(&(ME, Event::Refused(Obstacle::NetFull.into()))));
    let last = game.host().gear().keepnet().fish().len() - 1;
    order(&mut game, GearCommand::Release(last));
    assert!(script.play_until(&mut game, MINUTE, is_landed));
}

#[test]
fn a_journey_or_a_rest_reels_in_an_empty_line_but_waits_for_a_fish() {
    for command in [Command::Travel(base::WaterId::of("slow_river")), Command::Rest(Moment::at(1, 6))] {
        let mut game = sandbox_with("mill_pond", "rod_pole");
        let mut fighting = game.clone();
        cast(&mut game, 30);
        assert!(order(&mut game, command.clone()).contains(&FishingEvent::ReeledIn) && game.host().is_free());

        let (weight, pattern) = (base::Grams(500), base::FightPattern::Steady);
        order(&mut fighting, FishingCommand::Spar { weight, pattern, margin: 1.0, at: None });
        assert_eq!(fighting.check(ME, &command), Err(crate::Refusal::Busy));
    }
}

#[test]
fn the_assist_announces_a_bite_that_realism_keeps_quiet() {
    for loud in [false, true] {
        let mut game = sandbox_with("mill_pond", "rod_stick");
        order(&mut game, Command::SetDifficulty(Difficulty::Realism));
        order(&mut game, FishingCommand::SetBiteAssist(loud));
        cast(&mut game, 50);
        assert!(until(&mut game, HANDS_OFF, is_biting).contains(&FishingEvent::Bit { loud }));
    }
}
