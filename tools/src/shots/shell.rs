//! The title, profiles, the bag, pause and settings.

use game::Mode;
use screens::{Action, Device};

use super::Shot;
use crate::Driver;

pub(super) const SHOTS: &[Shot] = &[
    ("title", Driver::at_title),
    ("profiles", profiles),
    ("profile-new", || then(profiles(), &["profile-new"])),
    ("profile-name", || {
        let mut driver = then(profiles(), &["profile-new"]);
        driver.device = Device::Pad;
        driver.choose("profile-name");
        driver.write("Ґалочка");
        driver
    }),
    ("profile-remove", || after(profiles(), &[Action::Alt])),
    ("bank", || Driver::playing(Mode::Career)),
    ("bag", || after(Driver::playing(Mode::Career), &[Action::Bag])),
    ("bag-sandbox", || after(Driver::playing(Mode::Sandbox), &[Action::Bag])),
    ("pause", pause),
    ("settings-1", || settings(0)),
    ("settings-2", || settings(1)),
    ("settings-3", || settings(2)),
    ("settings-4", || settings(3)),
    ("settings-5", || settings(4)),
    ("magnifier", || after(Driver::playing(Mode::Career), &[Action::Bag, Action::Confirm, Action::Magnify])),
    ("larger-card", larger_at_the_stall),
    ("larger-setting", || after(settings(2), &[Action::LargeText, Action::Down])),
];

fn then(mut driver: Driver, choices: &[&str]) -> Driver {
    choices.iter().for_each(|id| driver.choose(id));
    driver
}

pub(super) fn after(mut driver: Driver, actions: &[Action]) -> Driver {
    actions.iter().for_each(|&action| driver.press(action));
    driver
}

fn larger_at_the_stall() -> Driver {
    let mut driver = after(Driver::playing(Mode::Career), &[Action::LargeText]);
    driver.go_to(world::Fixture::Stall);
    after(driver, &[Action::Confirm, Action::Right, Action::Right])
}

fn profiles() -> Driver {
    then(Driver::playing(Mode::Career).restart(), &["title-profiles"])
}

fn pause() -> Driver {
    after(Driver::playing(Mode::Career), &[Action::Back])
}

fn settings(tab: usize) -> Driver {
    after(then(pause(), &["pause-settings"]), &vec![Action::Next; tab])
}
