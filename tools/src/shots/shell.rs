//! The title, profiles, the bag, pause and settings.

use std::fs;

use game::Mode;
use profiles::DataFolder;
use ui::input::{Action, Device, Input, PadKind};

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
    ("profile-copies", copies),
    ("unsaved", unsaved),
    ("unsaved-leaving", || then(after(unsaved(), &[Action::Back]), &["pause-quit"])),
    ("settings-mistake", mistake),
    ("bank", || Driver::playing(Mode::Career)),
    ("bag", || after(Driver::playing(Mode::Career), &[Action::Bag])),
    ("bank-explained", || {
        let mut driver = Driver::playing(Mode::Career);
        [Action::Bag, Action::Explain, Action::Confirm].into_iter().for_each(|action| driver.press(action));
        driver
    }),
    ("bag-sandbox", || after(Driver::playing(Mode::Sandbox), &[Action::Bag])),
    ("pause", pause),
    ("settings-1", || settings(0)),
    ("settings-2", || settings(1)),
    ("settings-3", || settings(2)),
    ("settings-4", || settings(3)),
    ("settings-5", || settings(4)),
    ("controls-playstation", || on_a_pad(settings(4), PadKind::PlayStation)),
    ("controls-nintendo", || on_a_pad(settings(4), PadKind::Nintendo)),
    ("profile-name-playstation", || on_a_pad(then(profiles(), &["profile-new", "profile-name"]), PadKind::PlayStation)),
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

fn on_a_pad(mut driver: Driver, kind: PadKind) -> Driver {
    driver.device = Device::Pad;
    driver.app.pad_input(0, Input::PadKind(kind));
    after(driver, &[Action::Down])
}

fn larger_at_the_stall() -> Driver {
    let mut driver = after(Driver::playing(Mode::Career), &[Action::LargeText]);
    driver.go_to(world::Fixture::Stall);
    after(driver, &[Action::Confirm, Action::Right, Action::Right])
}

fn profiles() -> Driver {
    then(Driver::playing(Mode::Career).restart(), &["title-profiles"])
}

fn copies() -> Driver {
    let driver = Driver::playing(Mode::Career).restart_after(|data| {
        for copy in ["profile-old", "profile-robin - Copy (2) from the other laptop", "profile-torn"] {
            let save = fs::read(data.join("profile-robin/save.ron")).expect("it was saved");
            let length = if copy == "profile-torn" { 100 } else { save.len() };
            let copied = fs::create_dir(data.join(copy))
                .and_then(|()| fs::write(data.join(copy).join("save.ron"), &save[..length]));
            copied.expect("a temporary folder can be written");
        }
    });
    then(driver, &["title-profiles"])
}

fn unsaved() -> Driver {
    let full = store::Memory::default();
    full.leave_room(Some(1000));
    let mut driver = Driver::keeping_files_in(DataFolder::new(full), Some(Mode::Career));
    driver.wait(20);
    driver
}

fn mistake() -> Driver {
    let text = "(format: 1, body: (volumes: (music: 50)))";
    let mut driver = Driver::at_title()
        .restart_after(|data| fs::write(data.join("settings.ron"), text).expect("a temporary folder can be written"));
    driver.wait(20);
    driver
}

fn pause() -> Driver {
    after(Driver::playing(Mode::Career), &[Action::Back])
}

fn settings(tab: usize) -> Driver {
    after(then(pause(), &["pause-settings"]), &vec![Action::Next; tab])
}
