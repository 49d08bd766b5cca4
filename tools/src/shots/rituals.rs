//! Bedtime, and the chores that are acted out.

use base::{FindId, Moment, Specimen, Weather};
use game::valley::{Ground, PotCommand};
use game::{Command, Game, Mode, SandboxCommand};
use ui::input::Action;
use world::{Fixture, Plot};

use super::Shot;
use super::career::{continuing, fish_until};
use crate::Driver;

/// More steps than night takes to fall, or day to break.
pub const TWILIGHT: u32 = 70;

pub(super) const SHOTS: &[Shot] = &[
    ("ritual-page", || waited(by_the_fire(), TWILIGHT)),
    ("ritual-news", || {
        let mut driver = waited(by_the_fire(), TWILIGHT);
        driver.press(Action::Confirm);
        waited(driver, TWILIGHT)
    }),
    ("ritual-bed", || {
        let mut driver = Driver::playing(Mode::Sandbox);
        first_fish(&driver, 9).into_iter().for_each(|fish| driver.send(SandboxCommand::Record(fish)));
        driver.go_to_plot(Plot::Door);
        driver.let_notices_pass();
        ["use-hut", "hut-bed", "daypart-dawn"].into_iter().for_each(|id| driver.choose(id));
        waited(driver, TWILIGHT)
    }),
];

/// These add no screen, and some show a close-up over one.
pub(super) const PICTURES: &[Shot] = &[
    ("ritual-dig", || waited(digging(), 26)),
    ("ritual-dug", || waited(digging(), 80)),
    ("ritual-boot", || {
        let mut saved = Driver::playing(Mode::Career).app.game().saved();
        let junk = save::Bycatch { treasure: false, at: save::Point { y: 4.0, ..saved.host.position } };
        (saved.fishing.anglers.host.on_the_line, saved.snapshot) = (Some(save::OnTheLine::Bycatch(junk)), None);
        let mut driver = continuing(&Game::restore(tightline::content(), saved).expect("it is whole"));
        fish_until(&mut driver, |game| game.times_found(FindId::of("boot")) > 0);
        waited(driver, 20)
    }),
    ("ritual-weigh", || waited(selling(), 9)),
    ("ritual-pay", || waited(selling(), 90)),
    ("ritual-craft", || {
        let mut driver = Driver::playing(Mode::Career);
        driver.open("craft");
        ["item-mono_014", "recipes-make"].into_iter().for_each(|id| driver.choose(id));
        waited(driver, 14)
    }),
    ("ritual-haul", || {
        let mut driver = Driver::playing(Mode::Sandbox);
        driver.stage("surf_beach", Moment::at(0, 7), Weather::Clear);
        driver.send(PotCommand::Set);
        driver.send(Command::Rest(Moment::at(1, 9)));
        driver.open("pots");
        driver.choose("pots-haul");
        waited(driver, 26)
    }),
];

fn waited(mut driver: Driver, steps: u32) -> Driver {
    driver.wait(steps);
    driver
}

/// Usual fish of the album's first species.
pub fn first_fish(driver: &Driver, count: usize) -> Vec<Specimen> {
    let species = driver.truth().album().species.iter().take(count);
    species.map(|it| Specimen::new(it.id, it.size.median, it.size.length.min)).collect()
}

/// A first day's fishing is over, and the angler has just lain down until dawn.
pub fn by_the_fire() -> Driver {
    let mut driver = Driver::playing(Mode::Career);
    fish_until(&mut driver, |game| game.log().species_found() >= 4);
    driver.go_to(Fixture::Campfire);
    driver.let_notices_pass();
    ["use-campfire", "fire-rest", "daypart-dawn"].into_iter().for_each(|id| driver.choose(id));
    driver
}

fn digging() -> Driver {
    let mut driver = Driver::playing(Mode::Career);
    driver.walk_to_patch(Ground::Soil);
    driver.choose("forage-soil");
    driver
}

fn selling() -> Driver {
    let mut driver = Driver::playing(Mode::Career);
    fish_until(&mut driver, |game| game.gear().keepnet().fish().len() == 3);
    driver.go_to(Fixture::Stall);
    ["use-stall", "stall-sell-all"].into_iter().for_each(|id| driver.choose(id));
    driver
}
