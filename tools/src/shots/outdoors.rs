//! The forecast, the map, the pots and the sandbox's levers.

use base::{Moment, Weather};
use game::valley::PotCommand;
use game::{Command, Mode, SandboxCommand};
use ui::input::Action;

use super::Shot;
use super::shell::after;
use crate::Driver;

pub(super) const SHOTS: &[Shot] = &[
    ("almanac", almanac),
    ("almanac-chart", || after(almanac(), &[Action::Extra, Action::Next, Action::Next, Action::Next])),
    ("map", || opened(Mode::Career, "map")),
    ("map-closed", || {
        let mut driver = opened(Mode::Career, "map");
        driver.point_at("Reed Marsh");
        driver
    }),
    ("map-refused", || {
        let mut driver = opened(Mode::Career, "map");
        driver.choose_label("Reed Marsh");
        driver.wait(10);
        driver
    }),
    ("pots-none", || opened(Mode::Career, "pots")),
    ("pots", || {
        let mut driver = Driver::playing(Mode::Sandbox);
        for spot in ["surf_beach", "mud_flats"] {
            driver.stage(spot, Moment::at(0, 7), Weather::Clear);
            driver.send(PotCommand::Set);
        }
        driver.send(Command::Rest(Moment::at(1, 9)));
        driver.let_notices_pass();
        driver.open("pots");
        driver.choose("pots-haul");
        driver
    }),
    ("sandbox", || opened(Mode::Sandbox, "sandbox")),
    ("sandbox-fish", || {
        let mut driver = opened(Mode::Sandbox, "sandbox");
        driver.press(Action::Next);
        driver
    }),
];

fn almanac() -> Driver {
    let mut driver = Driver::playing(Mode::Sandbox);
    driver.stage("surf_beach", Moment::at(4, 9), Weather::Clear);
    driver.send(SandboxCommand::FixWeather(None));
    driver.open("almanac");
    driver
}

fn opened(mode: Mode, pocket: &str) -> Driver {
    let mut driver = Driver::playing(mode);
    driver.open(pocket);
    driver
}
