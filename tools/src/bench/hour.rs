//! Memory over an hour of play through the real screens, stepped as fast as it will go.

use anyhow::{Result, ensure};
use base::{STEPS_PER_SECOND, Weather};
use game::fishing::{FishingCommand, Phase};
use game::{Command, Mode, Script};
use ui::input::Action;

use super::usage;
use crate::{Driver, Report};

const MINUTE: u32 = 60 * STEPS_PER_SECOND;
/// A round of all the waters takes a quarter of an hour.
const ROUND: u32 = 15 * MINUTE;
const STEPS_PER_FRAME: u32 = 30;
/// The hour begins when the cache of fish pictures, which is bounded, has had time to fill.
const WARMING_ROUNDS: u32 = 2;
/// Megabytes.
const FLAT: f64 = 3.0;

pub(super) fn measure(report: &mut Report) -> Result<()> {
    let mut driver = Driver::playing(Mode::Sandbox);
    let mut peak_after = |rounds: u32| {
        (0..rounds).for_each(|_| round(&mut driver));
        usage::peak_megabytes(std::process::id())
    };
    let (early, late) = (peak_after(WARMING_ROUNDS)?, peak_after(60 * MINUTE / ROUND)?);
    let caught = driver.game().log().fish_caught();
    ensure!(caught > 0, "the hour passed without a fish");
    report.figure("fish_caught_meanwhile", caught.into());
    report.figure("memory_before_the_hour_mb", early);
    report.target("memory_gained_in_an_hour_mb", late - early, ..FLAT);
    Ok(())
}

fn round(driver: &mut Driver) {
    let waters = &tightline::content().waters;
    for water in waters {
        driver.stage(water.spots()[0].id.as_str(), driver.game().now(), Weather::Rain);
        let mut script = Script::new(1);
        for step in 0..ROUND / waters.len() as u32 {
            if driver.app.is_paused() {
                driver.app.draw();
                driver.press(Action::Alt);
            } else {
                driver.hands(script.hands(driver.game()));
            }
            if step % STEPS_PER_FRAME == 0 {
                driver.app.draw();
            }
            driver.effects.clear();
        }
        put_the_rod_down(driver);
        driver.open("album");
        driver.app.draw();
        while driver.app.is_paused() {
            driver.press(Action::Back);
        }
    }
}

fn put_the_rod_down(driver: &mut Driver) {
    let reel_in = Command::from(FishingCommand::ReelIn);
    while driver.app.is_paused() || !matches!(driver.game().fishing().phase, Phase::Idle) {
        if driver.app.is_paused() {
            driver.press(Action::Alt);
        } else if driver.game().check(&reel_in).is_ok() {
            driver.send(reel_in.clone());
        }
        driver.wait(1);
    }
}
