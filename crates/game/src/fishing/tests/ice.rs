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
    assert_eq!(game.host().fishing_use(), Some(FishingCommand::Drill));
    order(&mut game, FishingCommand::Drill);
    keep(&mut game, HANDS_OFF, MINUTE);
    let [Hole { at, frozen: 0.0 }] = *game.host().holes() else { panic!("{:?}", game.host().holes()) };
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
    assert!(4 * worked.host().fishing().steps < still.host().fishing().steps);
    assert!(script.play_until(&mut worked, 5 * MINUTE, is_landed));
}

#[test]
fn the_thaw_brings_a_jig_in() {
    let mut game = on_the_ice();
    order(&mut game, Command::Rest(Moment(Moment::at(12, 0).0 - 400)));
    assert!(Script::new(1).play_until(&mut game, 300, |view| matches!(view.phase, Phase::Waiting { .. })));
    assert!(keep(&mut game, HANDS_OFF, 400).contains(&FishingEvent::ReeledIn));
    assert!(game.host().is_free() && game.host().holes().is_empty());
}

fn jig(game: &Game) -> JigView {
    game.host().fishing().jig.unwrap()
}

/// One beat, and the rest of `gap` steps.
fn beat(game: &mut Game, gap: u32) -> Vec<FishingEvent> {
    [keep(game, A, 4), keep(game, HANDS_OFF, gap - 4)].concat()
}

fn with_a_follower() -> Game {
    let mut game = on_the_ice();
    let followed = |view: &FishingView| view.jig.is_some_and(|jig| jig.follower.is_some());
    assert!(Script::new(1).play_until(&mut game, 5 * MINUTE, followed));
    keep(&mut game, HANDS_OFF, 1);
    game
}

#[test]
fn a_quick_beat_lifts_the_jig_and_a_slow_one_lets_it_down_as_the_stick_does() {
    let mut start = on_the_ice();
    assert!(Script::new(1).play_until(&mut start, MINUTE, |view| view.jig.is_some_and(|jig| jig.depth > 0.3)));
    beat(&mut start, 30);
    let moved = |act: &dyn Fn(&mut Game)| {
        let mut game = start.clone();
        act(&mut game);
        jig(&game).depth - jig(&start).depth
    };
    let [quick, level, slow] = [30, 45, 60].map(|gap| moved(&|game| (0..2).for_each(|_| _ = beat(game, gap))));
    assert!(quick < -0.04 && level.abs() < 0.01 && slow > 0.04, "{quick} {level} {slow}");
    let [up, down] = [1.0, -1.0].map(|out| moved(&|game| _ = keep(game, Controls { out, ..HANDS_OFF }, 30)));
    assert!(up < -0.05 && down > 0.05);
}

#[test]
fn a_follower_takes_a_jig_that_is_led_up_and_leaves_one_that_is_snatched_or_dropped() {
    let start = with_a_follower();
    let ending = |gap: u32| {
        let mut game = start.clone();
        let ends = |event: &FishingEvent| matches!(event, FishingEvent::Bit { .. } | FishingEvent::JigRefused(_));
        (1..100).find_map(|beats| Some((beat(&mut game, gap).into_iter().find(ends)?, beats * gap))).unwrap()
    };
    let [snatched, led, level, dropped] = [10, 32, 45, 200].map(ending);
    println!("a follower took in {} steps when led up, and in {} on a level beat", led.1, level.1);
    assert_eq!([snatched.0, dropped.0], [JigFault::TooFast, JigFault::Lifeless].map(FishingEvent::JigRefused));
    assert!(matches!((led.0, level.0), (FishingEvent::Bit { .. }, FishingEvent::Bit { .. })));
    assert!(3 * led.1 < 2 * level.1, "{led:?} {level:?}");
}

#[test]
fn reading_the_depth_brings_more_bites_than_a_blind_beat_unless_the_style_reads_it() {
    let bites = |style: Style, reads: bool| {
        let (mut game, mut script) = (on_the_ice(), Script::new(1));
        order(&mut game, FishingCommand::SetStyle(style));
        let events = (0..8 * MINUTE).flat_map(|_| {
            let (view, mut inputs) = (game.host().fishing(), script.inputs(game.host()));
            if !reads && view.jig.is_some() && !is_biting(&view) {
                inputs = Inputs::hands(Controls { reel_a: view.steps > 60 && view.steps % 45 < 4, ..HANDS_OFF });
            }
            fishing_events(game.step(&inputs))
        });
        events.filter(|event| matches!(event, FishingEvent::Bit { .. })).count()
    };
    let [reading, blind, automatic] = [(Style::OneButton, true), (Style::Full, false), (Style::Automatic, false)]
        .map(|(style, reads)| bites(style, reads));
    println!("bites in eight minutes: {reading} reading the depth, {blind} blind, {automatic} blind but Automatic");
    assert!(blind > 0 && 2 * reading > 3 * blind && 2 * automatic > 3 * blind, "{reading} {blind} {automatic}");
}
