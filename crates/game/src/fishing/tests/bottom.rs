use super::*;

/// A feeder rod, cast and docked.
fn podded() -> Game {
    let mut game = sandbox_with("slow_river", "rod_feeder");
    order(&mut game, Command::SetDifficulty(Difficulty::Relaxed));
    cast(&mut game, 50);
    assert_eq!(game.host().fishing_use(), Some(FishingCommand::Dock));
    order(&mut game, FishingCommand::Dock);
    game
}

fn first_rod(game: &Game) -> PoddedRod {
    game.host().pods().next().unwrap().rods[0]
}

/// Steps until the first podded rod's signal is the one `wanted`.
fn wait_for(game: &mut Game, wanted: impl Fn(Option<Signal>) -> bool) -> Vec<FishingEvent> {
    let mut events = Vec::new();
    for _ in 0..10 * MINUTE {
        events.extend(keep(game, HANDS_OFF, 1));
        if wanted(first_rod(game).signal) {
            return events;
        }
    }
    panic!("the pod never showed it");
}

fn bites(signal: Option<Signal>) -> bool {
    matches!(signal, Some(Signal::Bite(_)))
}

#[test]
fn a_cage_feeds_the_spot_and_a_bottom_bite_lasts_ten_seconds() {
    let mut game = sandbox_with("slow_river", "rod_feeder");
    cast(&mut game, 50);
    assert!(game.host().fed_at(rig(&game)).is_some());
    assert!(until(&mut game, HANDS_OFF, is_biting).contains(&FishingEvent::Nibbled));
    keep(&mut game, HANDS_OFF, 599);
    assert!(is_biting(&game.host().fishing()));
    keep(&mut game, HANDS_OFF, 1);
    assert!(!is_biting(&game.host().fishing()));
}

#[test]
fn a_podded_line_fishes_on_while_the_angler_is_away_and_its_alarm_keeps_sounding() {
    let mut game = podded();
    keep(&mut game, Controls { across: 1.0, ..HANDS_OFF }, 120);
    let before = wait_for(&mut game, bites);
    assert!(before.iter().any(|event| matches!(event, FishingEvent::PodNibbled(_))));
    assert_eq!(game.check(ME, &FishingCommand::TakeRod.into()), Err(Obstacle::NoRodHere.into()));
    assert!(game.host().an_alarm_is_sounding() && !game.host().pod_is_calling());
    let on_the_way = keep(&mut game, Controls { across: -1.0, ..HANDS_OFF }, 120);
    let beeps = on_the_way.iter().filter(|event| matches!(event, FishingEvent::AlarmSounded(Alarm::Digital, _)));
    assert_eq!(beeps.count(), 5);
    assert!(game.host().pod_is_calling());
    keep(&mut game, A, 1);
    assert!(matches!(game.host().fishing().phase, Phase::Fighting { .. }) && game.host().pods().next().is_none());
    assert_eq!(game.host().setup().unwrap().rod, ItemId::of("rod_feeder"));
}

#[test]
fn the_first_ice_takes_the_rods_off_a_pod_and_says_so() {
    let mut game = sandbox_with("high_lake", "rod_feeder");
    order(&mut game, Command::Rest(base::Moment(base::Moment::at(9, 0).0 - 600)));
    cast(&mut game, 50);
    order(&mut game, FishingCommand::Dock);
    assert!(keep(&mut game, HANDS_OFF, 600).contains(&FishingEvent::PodIcedUp) && game.host().pods().next().is_none());
}

#[test]
fn two_bites_in_five_hook_themselves_for_30_seconds_and_the_rest_give_8_to_15() {
    let mut ready = podded();
    let mut scout = ready.clone();
    wait_for(&mut scout, bites);
    let wait = (scout.host().played() - ready.host().played()) as u32;
    keep(&mut ready, HANDS_OFF, wait - 1);
    let windows = (0..100).map(|seed| {
        let mut game = ready.clone();
        game.parts().fishing.luck = Rng::new(seed, "bite");
        assert!(
            wait_for(&mut game, |signal| signal.is_none())
                .iter()
                .any(|event| matches!(event, FishingEvent::PodBaitLost(_)))
        );
        (game.host().played() - scout.host().played()) as u32 / STEPS_PER_SECOND
    });
    let (hooked, brief): (Vec<_>, Vec<_>) = windows.partition(|&seconds| seconds == 30);
    assert!((28..=52).contains(&hooked.len()), "{}", hooked.len());
    assert!(brief.iter().all(|seconds| (8..=15).contains(seconds)), "{brief:?}");
}

#[test]
fn three_rods_share_a_pod_and_none_can_be_changed_while_it_is_there() {
    let mut game = podded();
    for _ in 0..2 {
        cast(&mut game, 50);
        order(&mut game, FishingCommand::Dock);
    }
    assert_eq!(game.host().pods().map(|pod| (pod.slots, pod.rods.len())).collect::<Vec<_>>(), [(3, 3)]);
    let (kit, _) = game.host().gear().rods().find(|&(kit, _)| game.host().is_podded(kit)).unwrap();
    for meddling in [GearCommand::Hold(kit), GearCommand::Strip(kit, Socket::Line)] {
        assert_eq!(game.check(ME, &meddling.into()), Err(Obstacle::RodOnPod.into()));
    }
    take_up(&mut game, "rod_pole");
    cast(&mut game, 50);
    assert_eq!(game.check(ME, &FishingCommand::Dock.into()), Err(Obstacle::NotABottomRod.into()));
}

#[test]
fn a_false_alarm_resets_itself_and_leaves_the_line_fishing() {
    let mut game = sandbox_with("slow_river", "rod_feeder");
    order(&mut game, Command::SetDifficulty(Difficulty::Realism));
    let held = game.host().gear().held();
    order(&mut game, GearCommand::Strip(held, Socket::Bait(0)));
    let (gear, catalogue) = game.gear_mut(ME);
    gear.take(catalogue, &ItemId::of("alarm_digital").into(), 3).unwrap();
    cast(&mut game, 50);
    order(&mut game, FishingCommand::Dock);
    assert!(wait_for(&mut game, bites).iter().any(|event| matches!(event, FishingEvent::AlarmSounded(Alarm::Bell, _))));
    assert!(order(&mut game.clone(), FishingCommand::TakeRod).contains(&FishingEvent::Warned(Warning::FalseAlarm)));
    keep(&mut game, HANDS_OFF, 210);
    assert_eq!(first_rod(&game).signal, Some(Signal::Still));
}

#[test]
fn a_light_rig_is_warned_of_and_a_far_too_heavy_one_cracks_the_blank() {
    let mut game = sandbox_with("slow_river", "rod_feeder");
    let mut warned_with = |grams| {
        fit(&mut game, Socket::Rig, weighing("rig_ledger", grams));
        fit(&mut game, Socket::Bait(0), ItemId::of("worm"));
        let events = cast(&mut game, 60);
        keep(&mut game, B, 1);
        until(&mut game, HANDS_OFF, |view| view.phase == Phase::Idle);
        events
    };
    assert!(warned_with(5).contains(&FishingEvent::Warned(Warning::TooLight)));
    assert!(warned_with(150).contains(&FishingEvent::Warned(Warning::TooHeavy)));
    assert_eq!(warned_with(240), [FishingEvent::WoundUp, FishingEvent::BlankCracked]);
    assert!(game.host().gear().held_rod().kit.blank().wear > 0.33);
}

#[test]
fn a_boat_drifts_with_its_bait_and_carries_its_pod() {
    let mut game = sandbox_with("open_sea", "rod_boat");
    go_to(&mut game, "blue_deep");
    cast(&mut game, 60);
    let apart = |game: &Game, rig: Point| rig.distance(game.host().angler().position());
    let (from, cast) = (game.host().angler().position(), apart(&game, rig(&game)));
    keep(&mut game, HANDS_OFF, 15 * STEPS_PER_SECOND);
    assert!(game.host().angler().position().distance(from) > 1.0 && (apart(&game, rig(&game)) - cast).abs() < 0.1);
    order(&mut game, FishingCommand::Dock);
    keep(&mut game, Controls { across: -1.0, ..HANDS_OFF }, 120);
    assert_eq!(game.host().fishing_use(), Some(FishingCommand::TakeRod));
}

#[test]
fn surf_casting_lands_fish() {
    assert!(Script::new(1).play_until(&mut sandbox_with("estuary", "rod_surf"), 10 * MINUTE, is_landed));
}

#[test]
fn feed_goes_to_a_podded_rig_whatever_rod_is_in_hand() {
    let mut game = podded();
    take_up(&mut game, "rod_stick");
    let (rig, target) = (first_rod(&game).rig, game.host().feed_target());
    order(&mut game, Command::Feed(ItemId::of("groundbait_base").into(), target));
    assert!(rig.y > 9.0 && game.host().fed_at(rig).is_some());
}
