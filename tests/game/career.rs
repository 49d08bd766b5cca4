//! The first ten minutes and the journal, on every device.

use base::{ItemId, STEPS_PER_SECOND};
use game::career::Skill;
use game::{Command, Mode};
use i18n::Language;
use tackle::{GearCommand, Socket};
use ui::Viewport;
use ui::input::{Action, Device};
use xtask::Driver;
use xtask::shots::career::{fish_until, journal};
use xtask::shots::draw;

use crate::harness::{DEVICES, choose_all, playing_on};

fn next(driver: &Driver) -> &str {
    &driver.game().next_quest().unwrap().id
}

#[test]
fn the_lessons_lead_from_one_to_the_next_within_ten_minutes() {
    let mut driver = Driver::playing(Mode::Career);
    while let Some(quest) = driver.game().next_quest().filter(|quest| quest.lesson).cloned() {
        if driver.game().is_done("first_fight") {
            let (stick, _) = driver.game().gear().rods().next().unwrap();
            driver.send(GearCommand::Hold(stick));
        }
        let held = driver.game().gear().held();
        match quest.id.as_str() {
            "new_bait" => driver.send(GearCommand::Fit(held, Socket::Bait(0), ItemId::of("maggot").into())),
            "first_craft" => driver.send(GearCommand::Craft { makes: ItemId::of("rod_bamboo"), batches: 1 }),
            "first_sale" => {
                driver.go_to(world::Fixture::Stall);
                driver.send(Command::SellFish([0].into()));
            }
            id => fish_until(&mut driver, |game| game.is_done(id)),
        }
        assert!(driver.game().is_done(&quest.id), "{}", quest.id);
    }
    let seconds = driver.game().played() / u64::from(STEPS_PER_SECOND);
    println!("the lessons took {seconds} s of fishing");
    assert!(seconds < 600);
}

#[test]
fn a_tab_is_new_from_when_it_becomes_useful_until_it_is_opened_and_a_restart_remembers() {
    for device in DEVICES {
        let mut driver = playing_on(device, Mode::Career);
        driver.open("keepnet");
        driver.close_menus();
        assert!(driver.app.opened_menus().is_empty(), "an early look leaves the news to come");
        fish_until(&mut driver, |game| game.is_done("first_fish"));
        driver.open("keepnet");
        let mut driver = driver.restart();
        driver.choose("title-continue");
        assert_eq!(driver.app.opened_menus(), ["keepnet"], "{device:?}");
    }
}

#[test]
fn a_rod_that_was_just_made_is_offered_to_the_hand_with_the_old_rods_hook_and_bait() {
    let mut driver = Driver::playing(Mode::Career);
    fish_until(&mut driver, |game| game.is_done("first_fish"));
    driver.go_to(world::Fixture::Stall);
    driver.send(Command::SellFish([0].into()));
    driver.send(GearCommand::Fit(driver.game().gear().held(), Socket::Bait(0), ItemId::of("maggot").into()));
    driver.open("craft");
    choose_all(&mut driver, &["item-rod_bamboo", "recipes-make", "recipes-take-up"]);
    let kit = &driver.game().gear().held_rod().kit;
    let parts = [Some(kit.blank()), kit.get(Socket::Hook(0)), kit.get(Socket::Bait(0))].map(|part| part.unwrap().id);
    assert_eq!(parts, ["rod_bamboo", "hook_14", "maggot"].map(ItemId::of));
}

#[test]
fn the_lessons_can_be_skipped_and_another_quest_followed() {
    for device in DEVICES {
        let mut driver = journal(playing_on(device, Mode::Career), "quests");
        driver.choose("lessons-skip");
        assert_eq!(next(&driver), "depth", "{device:?}");
        driver.choose("quest-a_pot");
        let mut driver = driver.restart();
        driver.choose("title-continue");
        assert_eq!((next(&driver), driver.game().lessons_on()), ("a_pot", false), "{device:?}");
    }
}

#[test]
fn the_pause_menu_skips_the_lessons_too() {
    let mut driver = Driver::playing(Mode::Career);
    driver.press(Action::Back);
    driver.choose("pause-lessons");
    assert_eq!((next(&driver), driver.app.is_paused()), ("depth", false));
}

#[test]
fn a_point_is_spent_and_moved() {
    for device in DEVICES {
        let mut driver = playing_on(device, Mode::Career);
        fish_until(&mut driver, |game| game.skill_points() > 0);
        let mut driver = journal(driver, "skills");
        for button in ["Frugal +", "Frugal -", "Naturalist +"] {
            driver.choose_label(button);
        }
        assert_eq!([Skill::Frugal, Skill::Naturalist].map(|skill| driver.game().rank(skill)), [0, 1], "{device:?}");
    }
}

#[test]
fn every_quest_and_medal_fits_its_page_in_every_language() {
    let content = tightline::content();
    let quests = content.career.quests().map(|quest| format!("quest-{}", quest.id)).collect::<Vec<_>>();
    let medals = content.career.achievements.iter().map(|feat| format!("achievement-{}", feat.id)).collect();
    for (tab, ids) in [("quests", quests), ("records", medals)] {
        let mut driver = journal(playing_on(Device::Mouse, Mode::Sandbox), tab);
        for (language, id) in Language::ALL.into_iter().flat_map(|language| ids.iter().map(move |id| (language, id))) {
            driver.speak(language);
            driver.point_at(&driver.app.words().get(id));
            draw(&mut driver, language, Viewport::fit(640, 360));
        }
        let faults = driver.app.take_faults();
        assert!(faults.is_empty(), "{faults:#?}");
    }
}
