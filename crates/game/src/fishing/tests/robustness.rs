//! Whatever is done at whatever moment, nothing sticks, and nothing is lost or doubled.

use std::sync::Arc;

use base::{FightPattern, Grams, WaterId};

use super::*;

/// A game in the middle of each phase of each flow.
fn every_phase() -> Vec<Game> {
    let flows = [
        sandbox_with("mill_pond", "rod_pole"),
        sandbox_with("slow_river", "rod_feeder"),
        sandbox_with("reed_marsh", "rod_ultralight"),
        on_the_ice(),
    ];
    let mut found: Vec<Game> = Vec::new();
    for mut game in flows {
        let (mut script, first) = (Script::new(1), found.len());
        script.catch = None;
        let kind = |game: &Game| {
            (std::mem::discriminant(&game.clone().parts().fishing.of(ME).activity), is_biting(&game.host().fishing()))
        };
        while !found[first..].iter().any(|seen| is_landed(&seen.host().fishing())) {
            script.step(&mut game);
            if game.host().fishing().steps >= 10 && found[first..].iter().all(|seen| kind(seen) != kind(&game)) {
                found.push(game.clone());
            }
        }
    }
    let mut podded = sandbox_with("slow_river", "rod_feeder");
    cast(&mut podded, 60);
    let mut reeling = podded.clone();
    order(&mut podded, FishingCommand::Dock);
    order(&mut reeling, FishingCommand::ReelIn);
    let (mut trolling, mut helmsman) = (sandbox_with("open_sea", "rod_trolling"), Script::new(1));
    go_to(&mut trolling, "kelp_reef");
    helmsman.helm = 1.0;
    assert!(
        helmsman.play_until(&mut trolling, MINUTE, |view| matches!(view.phase, Phase::Working { trolling: true, .. }))
    );
    found.extend([podded, reeling, trolling]);
    for style in [Style::OneButton, Style::Automatic] {
        let mut game = sandbox_at("open_sea");
        order(&mut game, FishingCommand::SetStyle(style));
        order(&mut game, SPAR);
        keep(&mut game, A, 50);
        found.push(game);
    }
    found
}

const SPAR: FishingCommand =
    FishingCommand::Spar { weight: Grams(9000), pattern: FightPattern::Burst, margin: 1.0, at: None };

#[test]
fn a_save_in_the_middle_of_any_phase_changes_nothing() {
    for mut game in every_phase() {
        let saved = ron::from_str(&ron::to_string(&game.saved()).unwrap()).unwrap();
        let mut reloaded = Game::restore(Arc::clone(game.content()), saved).unwrap();
        let events = [&mut game, &mut reloaded].map(|game| play(game, &mut Script::new(2), 15 * STEPS_PER_SECOND));
        assert!(events[0] == events[1] && game.saved() == reloaded.saved(), "{:?}", game.host().fishing().phase);
    }
}

#[test]
fn every_command_in_every_phase_leaves_a_way_back_to_idle() {
    use FishingCommand::*;
    for mut game in every_phase() {
        let netted = crate::testing::median_of(&game.truth().album().species[0]);
        order(&mut game, SandboxCommand::Net(netted));
        let (worm, feed) = (Item::new(ItemId::of("worm")), Item::new(ItemId::of("groundbait_base")));
        let held = game.host().gear().held();
        let other = game.host().gear().rods().map(|(kit, _)| kit).find(|&kit| kit != held).unwrap();
        let fishing = [
            Keep,
            Release,
            ReelIn,
            Drill,
            Dock,
            TakeRod,
            Net,
            SetTempo(Tempo::Slowest),
            SetStyle(Style::OneButton),
            SPAR,
            Land(netted),
        ];
        let others = [
            Command::Travel(WaterId::of("estuary")),
            Command::Rest(game.host().now().next(5)),
            SandboxCommand::GoTo(SpotId::of("lily_bay")).into(),
            GearCommand::Hold(other).into(),
            GearCommand::Strip(held, Socket::Line).into(),
            GearCommand::TakeSpareRod.into(),
            GearCommand::Fit(held, Socket::Bait(0), worm).into(),
            GearCommand::Release(0).into(),
            GearCommand::Fillet(0).into(),
            GearCommand::SellRod(held).into(),
            GearCommand::Sharpen(held).into(),
            Command::SellFish([0].into()),
            Command::Sleep(game.host().now().next(5)),
            Command::Feed(feed, game.host().angler().position().shift(0.0, 3.0)),
            Command::Forage,
            Command::SetDifficulty(Difficulty::Realism),
            crate::valley::PotCommand::Set.into(),
            crate::home::pond::PondCommand::Net(0).into(),
            Command::Company(true),
        ];
        for command in fishing.map(Command::from).into_iter().chain(others) {
            let mut game = game.clone();
            let caught = game.host().log().fish_caught() as usize;
            let mut events = Vec::new();
            for command in [command.clone(), command.clone(), Command::Company(false), ReelIn.into(), Keep.into()] {
                events.extend(fishing_events(game.step(&Inputs::command(command))));
                events.extend(keep(&mut game, HANDS_OFF, 1));
            }
            keep(&mut game, HANDS_OFF, 90);
            assert!(game.host().is_free(), "{command:?} left {:?}", game.host().fishing().phase);
            assert_eq!(game.host().log().fish_caught() as usize, caught + landed(&events));
            assert!(game.host().gear().keepnet().fish().len() <= 1 + game.host().log().fish_caught() as usize);
        }
    }
}

#[test]
fn wild_controls_keep_the_rig_on_the_water() {
    let mut rng = Rng::new(1, "wild");
    for mut game in every_phase() {
        for _ in 0..60 {
            let mut axis = || *rng.pick(&[0.0, 1.0, -1.0, 1e30, f32::NAN, f32::INFINITY]);
            let (across, out, aim) = (axis(), axis(), Point::new(axis(), axis()));
            let [reel_a, reel_b, lock, points] = [0.5, 0.1, 0.1, 0.3].map(|chance| rng.chance(chance));
            let footwork = *rng.pick(&[0, 1, -1, i8::MIN]);
            keep(&mut game, Controls { across, out, aim: points.then_some(aim), reel_a, reel_b, lock, footwork }, 12);
            let on_water = |rig: Point| {
                (0.0..=game.host().water().length()).contains(&rig.x)
                    && (0.0..=game.host().water().reach()).contains(&rig.y)
            };
            assert!(game.host().fishing().rig.is_none_or(on_water), "{:?}", game.host().fishing());
        }
    }
}
