use super::*;

#[test]
fn ice_stops_every_rod_but_the_winter_rod_which_needs_it() {
    let mut frozen = on_the_ice();
    take_up(&mut frozen, "rod_pole");
    for (mut game, obstacle) in
        [(frozen, Obstacle::FrozenOver), (sandbox_with("high_lake", "rod_winter"), Obstacle::NoIce)]
    {
        assert_eq!(game.step(&Inputs::hands(A)), [(ME, Event::Refused(obstacle.into()))]);
    }
}

#[test]
fn a_hole_stays_open_while_it_is_tended_and_closes_five_minutes_after() {
    let mut game = on_the_ice();
    assert_eq!(game.fishing_use(ME), Some(FishingCommand::Drill));
    order(&mut game, FishingCommand::Drill);
    keep(&mut game, HANDS_OFF, MINUTE);
    let [Hole { at, frozen: 0.0 }] = *game.holes() else { panic!("{:?}", game.holes()) };
    assert_eq!(game.check(ME, &FishingCommand::Drill.into()), Err(Obstacle::HoleHere.into()));
    keep(&mut game, Controls { across: 1.0, ..HANDS_OFF }, 60);
    assert_eq!(keep(&mut game, HANDS_OFF, 5 * MINUTE - 60), []);
    assert_eq!(keep(&mut game, HANDS_OFF, 120), [FishingEvent::HoleFroze(at)]);
}

#[test]
fn a_jig_worked_in_rhythm_is_taken_far_sooner_than_one_left_still() {
    let (mut worked, mut script) = (on_the_ice(), Script::new(1));
    assert!(script.play_until(&mut worked, MINUTE, |view| matches!(view.phase, Phase::Waiting { jig: Some(_), .. })));
    let mut still = worked.clone();
    assert!(script.play_until(&mut worked, 5 * MINUTE, is_biting));
    until(&mut still, HANDS_OFF, is_biting);
    assert!(4 * worked.fishing(ME).steps < still.fishing(ME).steps);
    assert!(script.play_until(&mut worked, 5 * MINUTE, is_landed));
}

#[test]
fn the_thaw_brings_a_jig_in() {
    let mut game = on_the_ice();
    order(&mut game, Command::Rest(Moment(Moment::at(12, 0).0 - 400)));
    assert!(Script::new(1).play_until(&mut game, 300, |view| matches!(view.phase, Phase::Waiting { .. })));
    assert!(keep(&mut game, HANDS_OFF, 400).contains(&FishingEvent::ReeledIn));
    assert!(game.angler(ME).is_free() && game.holes().is_empty());
}
