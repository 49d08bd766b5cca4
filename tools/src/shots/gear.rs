//! The rod, boxes, recipe book, keepnet and stall.

use game::Mode;
use screens::Action;

use super::Shot;
use crate::Driver;

pub(super) const SHOTS: &[Shot] = &[
    ("gear-rod-first", || open(Mode::Career, "rod")),
    ("gear-rod-lure", || trying(rod("rod_spinning"), "socket-line", "item-mono_018")),
    ("gear-rod-misfit", || trying(rod("rod_carp"), "socket-reel", "item-reel_1000")),
    ("gear-kits", || {
        let mut driver = rod("rod_carp");
        driver.press(Action::Extra);
        driver.choose("kits-save");
        driver.press(Action::Confirm);
        driver
    }),
];

fn open(mode: Mode, pocket: &str) -> Driver {
    let mut driver = Driver::playing(mode);
    driver.open(pocket);
    driver
}

fn rod(blank: &str) -> Driver {
    let mut driver = open(Mode::Sandbox, "rod");
    driver.choose(&format!("item-{blank}"));
    driver
}

fn trying(mut driver: Driver, socket: &str, part: &str) -> Driver {
    driver.choose(socket);
    driver.point_at(&driver.app.words().get(part));
    driver
}
