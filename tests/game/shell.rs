//! The title, profiles and settings, by each device.

use std::process::Command;

use game::Mode;
use i18n::Language;
use profiles::DataFolder;
use ui::input::{Action, Button, Device, Input, Key};
use xtask::Driver;

use crate::harness::{DEVICES, gear};

#[test]
fn a_profile_takes_a_name_and_a_seed_of_its_own_on_every_device() {
    for device in DEVICES {
        let mut driver = Driver::at_title();
        driver.device = device;
        driver.choose("title-profiles");
        driver.choose("profile-new");
        for field in ["profile-name", "profile-seed"] {
            driver.choose(field);
            if device == Device::Keyboard {
                driver.write("Ox");
                driver.press(Action::Confirm);
            } else {
                ["O", "x"].into_iter().for_each(|key| driver.choose_label(key));
                driver.choose("keyboard-done");
            }
        }
        driver.choose("profile-start");

        let mut driver = driver.restart();
        driver.choose("title-profiles");
        driver.choose_label("Ox");
        assert!(*driver.truth().album() == tightline::content().album("Ox").unwrap(), "{device:?}");
    }
}

#[test]
fn the_language_switches_from_a_menu_on_every_device_and_is_remembered() {
    for device in DEVICES {
        let mut driver = Driver::playing(Mode::Career);
        driver.device = device;
        driver.press(Action::Bag);
        driver.press(Action::Language);
        driver.press(Action::Language);
        assert_eq!(driver.restart().app.words().language(), Language::Ukrainian, "{device:?}");
    }
}

#[test]
fn losing_the_focus_pauses_and_lets_go_of_the_keys() {
    let mut driver = Driver::playing(Mode::Career);
    driver.app.input(Input::Down(Button::Key(Key::Letter('D'))));
    driver.wait(5);
    driver.app.input(Input::Interrupted);
    driver.wait(1);
    let paused_at = driver.game().now();
    driver.wait(100);
    assert_eq!(driver.game().now(), paused_at);
    driver.choose("pause-resume");
    driver.wait(20);
    assert!(driver.game().now() > paused_at && driver.game().angler().speed() == 0.0);
}

#[test]
fn a_rebound_key_works_and_is_remembered() {
    let key = Button::Key(Key::Letter('I'));
    let mut driver = Driver::playing(Mode::Career);
    driver.press(Action::Back);
    driver.choose("pause-settings");
    driver.press(Action::Previous);
    driver.choose("control-bag");
    driver.tap(key);

    let mut driver = driver.restart();
    driver.choose("title-continue");
    driver.tap(Button::Key(Key::Tab));
    assert!(!driver.app.is_paused());
    driver.tap(key);
    assert!(driver.offers("Album"));
}

#[test]
fn a_key_that_is_given_to_the_map_no_longer_swaps_rods() {
    let key = Button::Key(Key::Letter('E'));
    let mut driver = Driver::playing(Mode::Sandbox);
    let held = gear(&driver).held();
    driver.press(Action::Back);
    driver.choose("pause-settings");
    driver.press(Action::Previous);
    driver.choose("control-map");
    driver.tap(key);
    while driver.app.is_paused() {
        driver.press(Action::Back);
    }
    driver.tap(key);
    assert!(driver.app.is_paused());
    assert_eq!(gear(&driver).held(), held);
}

#[test]
fn a_panic_saves_the_game_and_leaves_a_replay_that_verifies() {
    let mut driver = Driver::playing(Mode::Career);
    driver.app.input(Input::Down(Button::Key(Key::Right)));
    driver.wait(100);
    let report = driver.app.rescue("the reel fell off").unwrap().unwrap();
    let saved = DataFolder::at(driver.folder()).peek("profile-robin", &tightline::content()).unwrap().game;
    assert_eq!(profiles::fingerprint(&saved), profiles::fingerprint(driver.app.game()));

    let output =
        Command::new(env!("CARGO_BIN_EXE_tightline")).args(["replay", "--verify"]).arg(report).output().unwrap();
    let expected = "the game then stopped with: the reel fell off\nverified 102 steps, 1 s of play\n";
    assert_eq!((String::from_utf8_lossy(&output.stdout).as_ref(), output.status.success()), (expected, true));
}
