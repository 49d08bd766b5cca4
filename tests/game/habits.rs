//! A player meets the tricks before the hook through the real screens.

use app::Effect;
use audio::Cue;
use base::{STEPS_PER_SECOND, Trick};
use game::fishing::{FishingCommand, Phase, Signal};
use game::{Mode, Script};
use ui::input::Action;
use xtask::Driver;
use xtask::shots::album::specimen;
use xtask::shots::enlarge_text;
use xtask::shots::tricks::player_of;

use crate::harness::on_every_device;

#[track_caller]
fn wait_until(driver: &mut Driver, wanted: impl Fn(&Driver) -> bool) {
    let comes = (0..20 * STEPS_PER_SECOND).any(|_| {
        driver.wait(1);
        wanted(driver)
    });
    assert!(comes, "still at {:?}", driver.game().fishing());
}

/// With a float out, and a fish playing `trick` at it.
fn meet(driver: &mut Driver, trick: Trick) {
    let mut script = Script::new(1);
    while !matches!(driver.game().fishing().phase, Phase::Waiting { .. }) {
        driver.hands(script.hands(driver.game()));
    }
    driver.send(FishingCommand::Call(specimen(&player_of(trick), 0.1)));
    wait_until(driver, |driver| driver.game().fishing().sign.is_some());
}

/// Texts are noted only while larger text is on.
fn says(driver: &mut Driver, id: &str) -> bool {
    let wanted = driver.app.words().get(id);
    driver.app.draw();
    driver.app.texts().any(|text| text.contains(&wanted))
}

#[test]
fn a_tap_on_any_device_lifts_the_bait_for_a_drop_taker() {
    on_every_device(Mode::Sandbox, |mut driver| {
        meet(&mut driver, Trick::DropTaker);
        driver.app.input(ui::input::Input::Pointer(320, 200));
        driver.press(Action::ReelA);
        driver.wait(2 * STEPS_PER_SECOND);
        assert!(matches!(driver.game().fishing().phase, Phase::Waiting { signal: Signal::Bite(_), .. }));
    });
}

#[test]
fn a_lift_is_heard_and_called_and_one_that_is_missed_gives_its_reason() {
    let mut driver = Driver::playing(Mode::Sandbox);
    enlarge_text(&mut driver);
    let is_explained = (0..8).any(|_| {
        meet(&mut driver, Trick::Lifter);
        driver.wait(2);
        assert!(driver.effects.iter().any(|effect| matches!(effect, Effect::Sound(Cue::Lift, _))));
        assert!(says(&mut driver, "hint-answer-lifter"));
        wait_until(&mut driver, |driver| driver.game().fishing().sign.is_none());
        driver.wait(2);
        let is_explained = says(&mut driver, "missed-lifter");
        driver.send(FishingCommand::ReelIn);
        is_explained
    });
    assert!(is_explained);
}
