//! Each work in ruins, under way and done, from the bank and from its deck, and its page.

use base::{Moment, Repair, STEPS_PER_SECOND, Season, SpotId, Trimming, WaterId, Weather};
use game::requests::RequestCommand;
use game::works::WorkCommand;
use game::{Command, Mode, SandboxCommand};
use world::Point;

use super::Shot;
use super::career::having_found;
use crate::Driver;

macro_rules! views {
    ($($work:literal at $water:literal),+) => {
        &[$(
            (concat!("work-", $work, "-broken"), || from_the_bank(at($water, Repair::Broken, 0), NOON)),
            (concat!("work-", $work, "-under-way"), || from_the_bank(at($water, Repair::UnderWay, 0), NOON)),
            (concat!("work-", $work, "-done"), || from_the_bank(at($water, Repair::Done, 0), NOON)),
            (concat!("work-", $work, "-night"), || from_the_bank(at($water, Repair::Done, 2), (Season::Summer, 23))),
            (concat!("work-", $work, "-winter"), || from_the_bank(at($water, Repair::Done, 2), (Season::Winter, 11))),
            (concat!("work-", $work, "-deck"), || from_the_deck(at($water, Repair::Done, 2), (Season::Autumn, 16))),
        )+]
    };
}

const NOON: (Season, u32) = (Season::Summer, 12);

pub(super) const PICTURES: &[Shot] = views![
    "wheel" at "mill_pond",
    "ferry" at "slow_river",
    "hide" at "reed_marsh",
    "station" at "high_lake",
    "pier" at "estuary",
    "breakwater" at "open_sea"
];

pub(super) const SHOTS: &[Shot] = &[
    ("work-page-broken", || page(at("mill_pond", Repair::Broken, 0))),
    ("work-page-under-way", || page(at("open_sea", Repair::UnderWay, 0))),
    ("work-page-done", || page(at("reed_marsh", Repair::Done, 0))),
    ("work-page-too-soon", || page(at_the_wheel(Driver::playing(Mode::Career)))),
    ("work-page-waiting", || page(asked_for_the_millwright())),
    ("work-landing", || at("slow_river", Repair::Done, 1)),
    ("work-spots", || {
        let mut driver = at("reed_marsh", Repair::Done, 0);
        driver.open("map");
        driver.choose("water-reed_marsh");
        driver
    }),
];

/// A sandbox at the landing of a water's work, which has been brought to `repair` and given so many `trimmings`.
pub fn at(water: &str, repair: Repair, trimmings: usize) -> Driver {
    let mut driver = Driver::playing(Mode::Sandbox);
    go_to_the_landing(&mut driver, water);
    (0..repair.index()).for_each(|_| driver.send(WorkCommand::Fund));
    let on_offer: Vec<Trimming> = driver.game().work().iter().flat_map(|work| &work.trimmings).map(|it| it.0).collect();
    on_offer.into_iter().take(trimmings).for_each(|trimming| driver.send(WorkCommand::Trim(trimming)));
    driver.let_notices_pass();
    driver
}

pub fn go_to_the_landing(driver: &mut Driver, water: &str) {
    let water = driver.game().content().water(WaterId::of(water)).expect("it is one of the six");
    driver.send(Command::GoTo(water.id, water.work.expect("each has a work").foot()));
    driver.wait(2);
}

fn at_the_wheel(mut driver: Driver) -> Driver {
    go_to_the_landing(&mut driver, "mill_pond");
    driver.let_notices_pass();
    driver
}

/// A career at the mill wheel, which waits for a request that has been heard.
pub fn asked_for_the_millwright() -> Driver {
    let mut driver = having_found(|index| index < 30);
    driver.wait(STEPS_PER_SECOND);
    driver.go_to_person("marta");
    driver.send(RequestCommand::Hear("marta_millwright".to_owned()));
    at_the_wheel(driver)
}

fn page(mut driver: Driver) -> Driver {
    driver.choose(&format!("work-{}", driver.game().work().expect("it is at one").id));
    driver
}

fn wait_for(driver: &mut Driver, (season, hour): (Season, u32)) {
    driver.send(SandboxCommand::FixWeather(Some(Weather::Clear)));
    driver.send(Command::Rest(Moment::at(season.index() as u32 * Moment::DAYS_PER_SEASON + 1, hour)));
}

fn from_the_bank(mut driver: Driver, when: (Season, u32)) -> Driver {
    wait_for(&mut driver, when);
    let (water, x) = (driver.game().water().id, driver.game().angler().position().x);
    driver.send(Command::GoTo(water, Point::new(x + 9.0, 0.0)));
    driver.let_notices_pass();
    driver
}

fn from_the_deck(mut driver: Driver, when: (Season, u32)) -> Driver {
    wait_for(&mut driver, when);
    let spot: SpotId = driver.game().work().expect("it is at one").pool.spot;
    driver.send(SandboxCommand::GoTo(spot));
    driver.let_notices_pass();
    driver
}
