//! Words in bottles: the crate, the throw, the offer of a link, and the pages and cards of their fish.

use app::Link;
use base::{Moment, Weather, Word};
use game::bottles::BottleCommand;
use game::fishing::FishingCommand;
use game::{Command, Mode, SandboxCommand};
use scene::BottleThrow;
use ui::input::Action;

use super::Shot;
use super::album::specimen;
use super::shell::after;
use crate::Driver;

/// As many of the widest letter as a bottle holds.
const WIDEST: &str = "щщщщщщщщщщщщщщщщщщщщщщщщ";
const WORDS: [&str; 10] = [
    "Anna",
    "Мар’яна",
    "Οδυσσεύς",
    "Monday",
    "Grandad Joe",
    "борщ",
    "Zoë",
    "42",
    "pickled herring",
    "Wolfgang Amadeus Mozart",
];

pub(super) const SHOTS: &[Shot] = &[
    ("bottle-crate", || at_the_crate(Driver::playing(Mode::Career))),
    ("bottle-page", || after(at_the_crate(with_words()), &[Action::Confirm])),
    ("bottle-writing", || written(Driver::playing(Mode::Career), "Grandad Joe")),
    ("bottle-answered", || thrown(Driver::playing(Mode::Career), "Anna", BottleThrow::OVER + 5)),
    ("bottle-answered-far", || far_away()),
    ("bottle-album-far", || after(far_away(), &[Action::Right, Action::Confirm])),
    ("bottle-card-widest", || after(widest(), &[Action::Confirm])),
    ("bottle-plan-widest", || after(widest(), &[Action::Confirm, Action::Confirm])),
    ("bottle-offer", || {
        let mut driver = Driver::playing(Mode::Career);
        driver.app.follow(Link::new("word", "Yuki 雪").expect("it is a link of the game's"));
        driver.wait(5);
        driver
    }),
    ("bottle-album", || in_the_album(with_words())),
    ("bottle-card", || after(in_the_album(with_words()), &[Action::Left, Action::Confirm])),
    ("bottle-catch", || landed(Driver::playing(Mode::Sandbox), WIDEST)),
    ("bottle-catch-again", || landed(with_words(), "pickled herring")),
];

pub(super) const PICTURES: &[Shot] = &[
    ("bottle-corked", || thrown(Driver::playing(Mode::Career), "Anna", BottleThrow::CORKED)),
    ("bottle-swung", || thrown(Driver::playing(Mode::Career), "Anna", BottleThrow::SWUNG + 6)),
    ("bottle-flight", || thrown(Driver::playing(Mode::Career), "Anna", BottleThrow::LET_GO + 20)),
    ("bottle-splash", || thrown(Driver::playing(Mode::Career), "Anna", BottleThrow::SPLASH + 4)),
    ("bottle-afloat", || thrown(Driver::playing(Mode::Career), "Anna", BottleThrow::TAKEN - 16)),
    ("bottle-ice", || {
        let mut driver = Driver::playing(Mode::Sandbox);
        driver.stage("pebble_beach", Moment::at(3 * Moment::DAYS_PER_SEASON + 2, 12), Weather::Clear);
        thrown(driver, "Anna", BottleThrow::TAKEN - 16)
    }),
    ("bottle-crate-river", || at_the_crate(by_day("sand_spit"))),
    ("bottle-crate-marsh", || at_the_crate(by_day("boardwalk"))),
    ("bottle-crate-estuary", || at_the_crate(by_day("surf_beach"))),
    ("bottle-crate-sea", || at_the_crate(by_day("harbour_wall"))),
];

/// A fish of the high lake, in a new career.
fn far_away() -> Driver {
    thrown(Driver::playing(Mode::Career), "Robin", BottleThrow::OVER + 5)
}

fn widest() -> Driver {
    let mut driver = Driver::playing(Mode::Sandbox);
    throw(&mut driver, WIDEST);
    in_the_album(driver)
}

fn by_day(spot: &str) -> Driver {
    let mut driver = Driver::playing(Mode::Sandbox);
    driver.stage(spot, Moment::at(0, 11), Weather::Clear);
    driver
}

fn at_the_crate(mut driver: Driver) -> Driver {
    driver.go_to_the_bottles();
    driver
}

fn written(driver: Driver, text: &str) -> Driver {
    let mut driver = after(at_the_crate(driver), &[Action::Confirm, Action::Confirm]);
    driver.write(text);
    driver
}

/// `steps` after the line was ended.
fn thrown(driver: Driver, text: &str, steps: u32) -> Driver {
    let mut driver = after(written(driver, text), &[Action::Confirm]);
    driver.wait(steps - 3);
    driver
}

fn throw(driver: &mut Driver, text: &str) -> Word {
    let word = text.parse().expect("it goes into a bottle");
    driver.send(Command::Bottle(BottleCommand::Throw(word)));
    word
}

/// A sandbox in which every other word has been caught.
fn with_words() -> Driver {
    let mut driver = Driver::playing(Mode::Sandbox);
    for (nth, text) in WORDS.into_iter().enumerate() {
        let id = throw(&mut driver, text).species();
        if nth % 2 == 0 {
            let fish = specimen(driver.truth().species(id).expect("it was thrown in"), 0.1 * nth as f32);
            driver.send(SandboxCommand::Record(fish));
        }
    }
    driver.let_notices_pass();
    driver
}

fn in_the_album(driver: Driver) -> Driver {
    let mut driver = after(at_the_crate(driver), &[Action::Confirm]);
    driver.choose("bottle-album");
    driver
}

fn landed(mut driver: Driver, text: &str) -> Driver {
    let id = throw(&mut driver, text).species();
    let fish = specimen(driver.truth().species(id).expect("it was thrown in"), 0.5);
    driver.send(FishingCommand::Land(fish));
    driver.wait(scene::trophy_steps(driver.game(), fish) + 400);
    driver
}
