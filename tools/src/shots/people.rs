//! The people of the valley, and their scenes.

use base::{STEPS_PER_SECOND, SceneId};
use game::Mode;
use ui::input::Action;

use super::Shot;
use super::career::having_found;
use crate::Driver;

/// More steps than any scene waits between two lines.
const LONGEST_PAUSE: u32 = 15 * STEPS_PER_SECOND;
/// More steps than any line takes to come.
const LONGEST_LINE: u32 = 3 * STEPS_PER_SECOND;

pub(super) const SHOTS: &[Shot] = &[
    ("people-mirror", || {
        let mut driver = the_prologue();
        read_on(&mut driver);
        driver.wait(2);
        driver
    }),
    ("people-making-way", || {
        let mut driver = Driver::playing(Mode::Career);
        driver.stand_at(44.2);
        driver
    }),
    ("people-talk", || {
        let mut driver = Driver::playing(Mode::Career);
        driver.go_to_person("marta");
        driver.choose("person-marta.talk");
        driver.choose("scene-skip");
        driver.wait(2);
        driver.choose("person-marta.talk");
        driver.choose("talk-more");
        driver.wait(LONGEST_LINE);
        driver
    }),
    ("people-ending", || {
        let mut driver = the_ending();
        (0..3).for_each(|_| read_on(&mut driver));
        wait_for_a_line(&mut driver);
        driver
    }),
    ("people-auger", || the_ending_from(1)),
    ("people-look-back", || the_ending_from(2)),
    ("people-credits", || {
        let mut driver = the_ending_from(3);
        (0..2).for_each(|_| read_on(&mut driver));
        driver.wait(STEPS_PER_SECOND);
        driver
    }),
];

/// A new career, as its first scene opens.
pub fn the_prologue() -> Driver {
    let mut driver = Driver::at_title();
    driver.watches_scenes = true;
    driver.choose("title-play");
    wait_for_a_scene(&mut driver);
    driver
}

/// A career with a full album, as the scene of the sea's legend opens.
pub fn the_ending() -> Driver {
    let mut driver = having_found(|_| true);
    let is_next = |driver: &Driver| driver.game().scene_due().is_some_and(|scene| scene.id == SceneId::of("the_one"));
    driver.wait_until(LONGEST_PAUSE, is_next);
    driver.watches_scenes = true;
    wait_for_a_scene(&mut driver);
    driver
}

/// At the first card of the ending's scene that follows this many.
fn the_ending_from(skipped: usize) -> Driver {
    let mut driver = the_ending();
    (0..skipped).for_each(|_| driver.choose("scene-skip"));
    if driver.game().scene_due().is_some_and(|scene| scene.lines().count() > 0) {
        read_on(&mut driver);
    }
    driver.wait(STEPS_PER_SECOND);
    driver
}

pub fn wait_for_a_scene(driver: &mut Driver) {
    driver.wait_until(LONGEST_PAUSE, |driver| driver.offers(&driver.app.words().get("scene-skip")));
}

/// Until the whole of the next line shows.
pub fn wait_for_a_line(driver: &mut Driver) {
    driver.wait_until(LONGEST_PAUSE, |driver| driver.offers(&driver.app.words().get("scene-next")));
    driver.wait(LONGEST_LINE);
}

pub fn read_on(driver: &mut Driver) {
    wait_for_a_line(driver);
    driver.press(Action::Confirm);
}
