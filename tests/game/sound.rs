//! What the game asks the mixer to play.

use app::Effect;
use audio::Cue;
use base::{Moment, STEPS_PER_SECOND, Weather};
use game::Mode;
use xtask::Driver;

fn thunderclaps_in_twenty_seconds(weather: Weather) -> usize {
    let mut driver = Driver::playing(Mode::Sandbox);
    let spot = driver.game().water().spots()[0].id;
    driver.stage(spot.as_str(), Moment::at(0, 12), weather);
    driver.effects.clear();
    driver.wait(20 * STEPS_PER_SECOND);
    driver.effects.iter().filter(|effect| matches!(effect, Effect::Sound(Cue::Thunder, _))).count()
}

#[test]
fn each_stroke_of_lightning_thunders_once() {
    assert!((1..=3).contains(&thunderclaps_in_twenty_seconds(Weather::Thunder)));
    assert_eq!(thunderclaps_in_twenty_seconds(Weather::Rain), 0);
}
