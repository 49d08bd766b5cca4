//! One seed and one log of inputs give one game.

use std::time::Duration;

use game::fishing::{Phase, Signal};
use game::{Game, Inputs, Mode, PlayerView, Script};
use profiles::{DataFolder, ProfileName, fingerprint};
use ui::input::{Button, Input, Key};
use xtask::Driver;

fn career(seed: u64) -> Game {
    Game::new(tightline::content(), tightline::album(), seed, Mode::Career)
}

/// Three minutes of fishing, and the game that they made.
fn logged() -> (Vec<Inputs>, Game) {
    let (mut game, mut script) = (career(7), Script::new(1));
    let step = |_| {
        let inputs = script.inputs(game.host());
        game.step(&inputs);
        inputs
    };
    let log = (0..3 * 60 * 60).map(step).collect();
    assert!(game.host().log().fish_caught() >= 2);
    (log, game)
}

#[test]
fn one_seed_and_log_give_one_state_and_another_seed_gives_another() {
    let (log, played) = logged();
    let [same, other] = [7, 8].map(|seed| {
        let mut game = career(seed);
        log.iter().for_each(|inputs| drop(game.step(inputs)));
        game
    });
    assert_eq!(fingerprint(&same), fingerprint(&played));
    assert_ne!(other.host().log(), played.host().log());
}

#[test]
fn saving_and_reloading_in_every_phase_of_a_cast_changes_nothing() {
    let ((log, played), folder) = (logged(), tempfile::tempdir().unwrap());
    let (data, name) = (DataFolder::at(folder.path()), "Robin".parse::<ProfileName>().unwrap());
    let (mut game, mut phases) = (career(7), Vec::new());
    for inputs in &log {
        game.step(inputs);
        let view = game.host().fishing();
        let phase = std::mem::discriminant::<Phase>(&view.phase);
        if view.steps == 10 || view.steps == 200 {
            phases.push(format!("{phase:?}"));
            data.claim(&name).unwrap().save(&game).unwrap();
            game = data.peek(name.folder(), game.content()).unwrap().game;
        }
    }
    phases.sort();
    phases.dedup();
    assert!(phases.len() >= 4, "charging, flying, waiting and striking were all to be seen");
    assert_eq!(fingerprint(&game), fingerprint(&played));
}

#[test]
fn the_frame_rate_and_a_stall_change_nothing() {
    // The keys change only at half seconds, on which a frame of every rate ends.
    const HALF_SECONDS: u32 = 120;
    let play = |frames_a_half_second: fn(u32) -> u32, keys: &mut dyn FnMut(u32, PlayerView) -> [bool; 2]| {
        let mut driver = Driver::playing(Mode::Career);
        for half_second in 0..HALF_SECONDS {
            for (down, key) in keys(half_second, driver.game()).into_iter().zip([Key::Space, Key::Enter]) {
                driver.app.input(if down { Input::Down(Button::Key(key)) } else { Input::Up(Button::Key(key)) });
            }
            let frames = frames_a_half_second(half_second);
            let end = |frame| Duration::from_millis(500) * frame / frames;
            for frame in 0..frames {
                driver.app.advance(end(frame + 1) - end(frame));
            }
        }
        assert!(!driver.game().gear().keepnet().fish().is_empty());
        fingerprint(driver.app.game())
    };
    let mut log = Vec::new();
    let at_sixty = play(|_| 30, &mut |half_second, game| {
        let phase = game.fishing().phase;
        let presses =
            matches!(phase, Phase::Idle | Phase::Waiting { signal: Signal::Bite(_), .. } | Phase::Striking { .. });
        log.push([presses, matches!(phase, Phase::Landed(_))].map(|wanted| wanted && half_second % 2 == 0));
        log[half_second as usize]
    });
    let rates: [fn(u32) -> u32; 4] = [|_| 15, |_| 72, |_| 120, |half_second| if half_second % 7 == 2 { 1 } else { 30 }];
    assert_eq!(rates.map(|rate| play(rate, &mut |half_second, _| log[half_second as usize])), [at_sixty; 4]);
}
