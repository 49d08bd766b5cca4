use super::*;
use crate::testing::new_game;

/// A boat with a trolling rod, 12 m to the left of the ball of the Blue Deep, which has just come up.
fn beside_a_ball(seed: u64) -> (Game, BaitBall) {
    let mut game = new_game(seed, Mode::Sandbox);
    order(&mut game, Command::Travel(WaterId::of("open_sea")));
    take_up(&mut game, "rod_sea_spinning");
    let middle = |game: &Game| game.host().bait_balls().find(|ball| ball.number == 4);
    for is_up in [false, true] {
        while middle(&game).is_some() != is_up {
            game.skip_play(STEPS_PER_SECOND.into());
        }
    }
    let ball = middle(&game).unwrap();
    game.place(ME, ball.at.shift(-12.0, 0.0));
    (game, ball)
}

/// The one whose mean wait at `place` is nearest to half a minute, whatever this album's fish like. `None` if this
/// weather has no such lure.
fn fit_a_middling_lure(game: &mut Game, place: Point) -> Option<()> {
    let catalogue = game.host().catalogue();
    let miss = |lure: ItemId| {
        let mut kit = game.host().gear().held_rod().kit.clone();
        kit.fit(catalogue, Socket::Lure, lure.into()).ok()?;
        let setup = kit.setup(catalogue).ok().filter(|setup| !setup.load.overloaded())?;
        Some((lure, (game.truth().odds(&setup, place).mean_wait()? - 30.0).abs()))
    };
    let misses = catalogue.lures().filter_map(|(lure, _)| miss(lure));
    let (lure, _) = misses.filter(|&(_, miss)| miss < 20.0).min_by(|one, other| one.1.total_cmp(&other.1))?;
    fit(game, Socket::Lure, lure);
    Some(())
}

fn is_up(game: &Game, ball: BaitBall) -> bool {
    game.host().bait_balls().any(|other| other.number == ball.number)
}

fn scatters(events: &[FishingEvent]) -> bool {
    events.iter().any(|event| matches!(event, FishingEvent::BaitScattered(_)))
}

#[test]
fn there_is_always_bait_at_sea_and_never_in_a_pond() {
    let mut game = sandbox_at("open_sea");
    let counts = (0..100).map(|_| {
        game.skip_play(600);
        game.host().bait_balls().count()
    });
    assert!(counts.min() > Some(0));
    assert_eq!(sandbox_at("mill_pond").host().bait_balls().count(), 0);
}

#[test]
fn a_boat_that_goes_through_a_ball_puts_it_down_for_forty_seconds() {
    let (mut game, ball) = beside_a_ball(1);
    assert!(scatters(&keep(&mut game, Controls { across: 1.0, ..HANDS_OFF }, 150)));
    keep(&mut game, HANDS_OFF, 35 * STEPS_PER_SECOND);
    let reopened = Game::restore(game.content().clone(), game.saved()).unwrap();
    assert!(!is_up(&game, ball) && !is_up(&reopened, ball));
    keep(&mut game, HANDS_OFF, 6 * STEPS_PER_SECOND);
    assert!(is_up(&game, ball));
}

#[test]
fn a_boat_that_circles_a_ball_keeps_its_lure_on_the_edge_and_leaves_it_up() {
    for (seed, full_throttle) in [(1, false), (2, true), (3, false), (4, true)] {
        let (mut game, _) = beside_a_ball(seed);
        for species in game.truth().species_at(game.host().water().id).map(|species| species.id).collect::<Vec<_>>() {
            order(&mut game, SandboxCommand::Banish(species));
        }
        let mut script = Script::new(seed);
        (script.power, script.helm, script.full_throttle) = (0.2, 1.0, full_throttle);
        let beside = (0..MINUTE / 2).filter(|_| {
            assert!(!scatters(&play(&mut game, &mut script, 1)));
            game.host().fishing().beside_bait
        });
        let share = beside.count() as f32 / (MINUTE / 2) as f32;
        assert!(share > 0.5, "seed {seed}: {share}");
    }
}

#[test]
fn circling_the_bait_brings_takes_far_sooner_and_open_water_still_brings_them() {
    let [circling, open] = [true, false].map(|seeks_bait| {
        let waits = (10..).filter_map(|seed| {
            let (mut game, ball) = beside_a_ball(seed);
            fit_a_middling_lure(&mut game, ball.at)?;
            let mut script = Script::new(seed);
            (script.power, script.helm, script.seeks_bait) = (0.2, 1.0, seeks_bait);
            let is_there = |view: &FishingView| {
                matches!(view.phase, Phase::Working { trolling: true, .. }) && view.beside_bait == seeks_bait
            };
            assert!(script.play_until(&mut game, 10 * MINUTE, is_there));
            let began = game.host().played();
            let took = script.play_until(&mut game, MINUTE, |view| is_fighting(view) || view.loss.is_some());
            Some((game.host().played() - began, u32::from(took)))
        });
        let (steps, takes) = waits.take(24).fold((0, 0), |sum, wait| (sum.0 + wait.0, sum.1 + wait.1));
        assert!(takes >= 8, "{takes} takes in 24 tries");
        steps as f32 / takes as f32 / STEPS_PER_SECOND as f32
    });
    assert!(1.8 * circling < open, "{circling} s against {open} s");
}
