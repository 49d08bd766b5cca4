use base::Tier;
use fight::{Band, LureClass};

use super::*;

fn spinning() -> Game {
    let mut game = sandbox_with("reed_marsh", "rod_ultralight");
    order(&mut game, Command::SetDifficulty(Difficulty::Relaxed));
    game
}

fn is_striking(view: &FishingView) -> bool {
    matches!(view.phase, Phase::Striking { .. })
}

#[test]
fn a_retrieve_is_ten_or_twenty_ticks_a_metre_within_its_limits() {
    let lengths = [(3.0, false), (14.0, false), (26.0, false), (16.0, true), (20.0, true)];
    assert_eq!(lengths.map(|(metres, long)| methods::lure::length(metres, long)), [80.0, 140.0, 220.0, 320.0, 340.0]);
}

#[test]
fn nothing_takes_a_lure_that_is_not_moving() {
    let mut game = spinning();
    cast(&mut game, 60);
    keep(&mut game, HANDS_OFF, MINUTE);
    for _ in 0..15 {
        keep(&mut game, A, 1);
        if !is_striking(&game.host().fishing()) {
            keep(&mut game, HANDS_OFF, 85);
            assert!(matches!(game.host().fishing().phase, Phase::Working { .. }));
        }
    }
}

#[test]
fn every_cadence_can_be_played_but_only_on_a_long_cast() {
    for band in Band::ALL {
        for (power, heard) in [(0.95, true), (0.2, false)] {
            let mut script = Script::new(1);
            (script.cadence, script.power) = (Some(band), power);
            let events = play(&mut spinning(), &mut script, 20 * STEPS_PER_SECOND);
            assert_eq!(events.contains(&FishingEvent::CadencePlayed(band)), heard, "{band:?} at {power}");
        }
    }
}

#[test]
fn rhythm_and_cadence_both_bring_a_take_sooner_than_winding() {
    let steps_to_a_take = |seed, mut script: Script, winding: bool| {
        let mut game = spinning();
        game.parts().fishing.bite_rng = Rng::new(seed, "bites");
        while !is_striking(&game.host().fishing()) && !is_fighting(&game.host().fishing()) {
            let working = matches!(game.host().fishing().phase, Phase::Working { .. });
            game.step(&if winding && working { Inputs::hands(A) } else { script.inputs(game.host()) });
        }
        game.host().played()
    };
    let total = |cadence, winding| -> u64 {
        let mut script = Script::new(1);
        script.cadence = cadence;
        (0..12).map(|seed| steps_to_a_take(seed, script.clone(), winding)).sum()
    };
    let wound = total(None, true);
    assert!(total(None, false) < wound && total(Some(Band::Common), false) < wound);
}

#[test]
fn a_lure_is_struck_by_a_press_or_by_letting_go_in_the_green_and_lost_by_waiting() {
    let mut game = spinning();
    assert!(Script::new(1).play_until(&mut game, 5 * MINUTE, is_striking));
    let in_green =
        |view: &FishingView| matches!(view.phase, Phase::Striking { bar, .. } if bar.zone() == fight::Zone::Green);
    for (before, answer) in [(HANDS_OFF, A), (A, HANDS_OFF)] {
        let mut game = game.clone();
        until(&mut game, before, in_green);
        assert!(keep(&mut game, answer, 1).contains(&FishingEvent::Struck));
    }
    assert_eq!(keep(&mut game, HANDS_OFF, 4 * STEPS_PER_SECOND), [FishingEvent::Lost(fight::Loss::Hesitated)]);
}

#[test]
fn a_lure_drifts_left_on_an_even_cast() {
    let mut game = spinning();
    let drifts = [1, 2, 3, 4].map(|_| {
        cast(&mut game, 60);
        let landed = rig(&game);
        keep(&mut game, HANDS_OFF, 90);
        let left = rig(&game).x < landed.x - 1.0;
        order(&mut game, FishingCommand::ReelIn);
        left
    });
    assert_eq!(drifts, [false, true, false, true]);
}

#[test]
fn a_strike_table_rises_in_rarity_along_a_row_and_in_weight_down_a_column() {
    let game = spinning();
    let row = |class| {
        game.host().strike_row(game.host().water().id, class).map(|cell| game.truth().species(cell.unwrap()).unwrap())
    };
    let (light, heavy) = (row(LureClass::Light), row(LureClass::Heavy));
    assert!(light.is_sorted_by_key(|species| std::cmp::Reverse(species.tier)));
    assert_eq!(light[Band::Common.index()].tier, Tier::Common);
    assert!(light.iter().zip(heavy).all(|(light, heavy)| light.size.median <= heavy.size.median));
    assert!(light[Band::Common.index()].size.median < heavy[Band::Common.index()].size.median);
}

#[test]
fn a_trolled_lure_is_never_pushed_ahead_of_the_bow() {
    let mut game = sandbox_with("open_sea", "rod_trolling");
    go_to(&mut game, "kelp_reef");
    cast(&mut game, 60);
    let ahead = |game: &Game| game.host().fishing().rig.unwrap().y - game.host().angler().position().y;
    assert!(ahead(&game) > 10.0);
    keep(&mut game, Controls { out: 1.0, ..HANDS_OFF }, 240);
    assert!(ahead(&game) < 2.0, "{}", ahead(&game));
}

#[test]
fn a_trolled_lure_hooks_its_own_fish_and_only_trolling_rods_let_the_boat_move() {
    let mut game = sandbox_with("open_sea", "rod_sea_spinning");
    go_to(&mut game, "kelp_reef");
    let mut other = game.clone();
    let hunter = game.host().strike_row(game.host().water().id, LureClass::Normal)[Band::Common.index()].unwrap();
    let taste = &game.truth().species(hunter).unwrap().taste;
    let (lure, _) = game.host().catalogue().lures().find(|&(id, _)| taste.liking(id) > 0.0).unwrap();
    fit(&mut game, Socket::Lure, lure);
    let (mut script, mut events) = (Script::new(1), Vec::new());
    script.helm = 1.0;
    while !is_fighting(&game.host().fishing()) && game.host().played() < u64::from(10 * MINUTE) {
        events.extend(play(&mut game, &mut script, 1));
    }
    assert!(is_fighting(&game.host().fishing()) && !events.contains(&FishingEvent::Struck));

    take_up(&mut other, "rod_spinning");
    cast(&mut other, 60);
    keep(&mut other, Controls { across: 1.0, ..HANDS_OFF }, 60);
    assert_eq!(other.host().angler().speed(), 0.0);
}

#[test]
fn a_slow_trolled_lure_brings_word_of_one_that_is_taken_sooner() {
    let mut start = sandbox_with("open_sea", "rod_sea_spinning");
    go_to(&mut start, "kelp_reef");
    keep(&mut start, Controls { out: 1.0, ..HANDS_OFF }, 120);
    keep(&mut start, HANDS_OFF, 120);
    fit(&mut start, Socket::Lure, ItemId::of("popper"));
    let mut game = start.clone();
    cast(&mut game, 60);
    let mut events = (0..MINUTE).flat_map(|_| game.step(&Inputs::hands(HANDS_OFF)));
    let word = events.find_map(|(_, event)| match event {
        Event::Knowledge(crate::knowledge::KnowledgeEvent::BetterLure { lure, owned }) => Some((lure, owned)),
        _ => None,
    });
    let (lure, owned) = word.unwrap();
    let wait =
        |it: &Game| it.truth().odds(&it.host().setup().unwrap(), rig(&game)).mean_wait().unwrap_or(f32::INFINITY);
    fit(&mut start, Socket::Lure, lure);
    assert!(owned && wait(&start) < wait(&game));
}

#[test]
fn a_lure_that_nothing_takes_is_said_to_be_so_from_the_boat_too() {
    let mut game = sandbox_with("open_sea", "rod_sea_spinning");
    go_to(&mut game, "kelp_reef");
    for species in game.truth().species_at(game.host().water().id).map(|species| species.id).collect::<Vec<_>>() {
        order(&mut game, SandboxCommand::Banish(species));
    }
    let events = [cast(&mut game, 60), keep(&mut game, A, 60)].concat();
    assert!(events.contains(&FishingEvent::Warned(Warning::NothingBites)), "{events:?}");
}

#[test]
fn the_next_beat_of_a_retrieve_is_not_taken_for_a_strike() {
    let mut game = sandbox_with("reed_marsh", "rod_ultralight");
    let is_early = |view: &FishingView| matches!(view.phase, Phase::Striking { bar, .. } if bar.steps() == 1 && bar.is_running_up());
    assert!(Script::new(1).play_until(&mut game, 10 * MINUTE, is_early));
    keep(&mut game, HANDS_OFF, 1);
    keep(&mut game, A, 1);
    assert!(matches!(game.host().fishing().phase, Phase::Striking { .. }));
}
