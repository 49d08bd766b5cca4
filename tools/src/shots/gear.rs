//! The rod, boxes, recipe book, keepnet and stall.

use base::{Grams, ItemId, Specimen, WaterId};
use game::{Mode, SandboxCommand};
use tackle::GearCommand;
use ui::input::{Action, Device};

use super::Shot;
use super::shell::after;
use crate::Driver;

pub(super) const SHOTS: &[Shot] = &[
    ("gear-rod-first", || open(Mode::Career, "rod")),
    ("gear-rod-lure", || trying(rod("rod_spinning"), "socket-line", "item-mono_018")),
    ("gear-rod-misfit", || trying(rod("rod_carp"), "socket-reel", "item-reel_1000")),
    ("gear-kits", || {
        let mut driver = rod("rod_carp");
        driver.choose("kits-title");
        driver.choose("kits-save");
        driver.press(Action::Confirm);
        driver
    }),
    ("gear-boxes-first", || open(Mode::Career, "boxes")),
    ("gear-boxes", || {
        let mut driver = Driver::playing(Mode::Sandbox);
        driver.send(GearCommand::DyeBox(0, ItemId::of("dye_green")));
        driver.send(GearCommand::NameBox(0, "Pike".into()));
        driver.open("boxes");
        driver.point_at(&driver.app.words().get("item-spoon"));
        driver
    }),
    ("gear-dye", || {
        let mut driver = open(Mode::Sandbox, "boxes");
        driver.choose("boxes-paint");
        driver
    }),
    ("gear-recipes", || after(open(Mode::Career, "craft"), &[Action::Right])),
    ("gear-recipes-rods", || after(open(Mode::Sandbox, "craft"), &[Action::Right; 2])),
    ("gear-repair", || after(open(Mode::Sandbox, "craft"), &[Action::Next])),
    ("gear-stall-catch", || {
        let mut driver = netted("mill_pond", 14);
        driver.open("stall");
        driver
    }),
    ("gear-stall-rods", || after(at_the_shelf("rods"), &[Action::Right])),
    ("gear-stall-baits", || at_the_shelf("baits")),
    ("gear-stall-first", at_the_stall),
    ("gear-stall-hooks", || at_the_shelf("rigs")),
    ("gear-stall-lines", || at_the_shelf("lines")),
    ("gear-stall-lures", || {
        let mut driver = rod("rod_ultralight");
        driver.close_menus();
        driver.open("stall");
        driver.choose("shelf-baits");
        driver.scroll_to_choose("item-spoon");
        driver
    }),
    ("gear-rod-lures", || trying(rod("rod_spinning"), "socket-lure", "item-spinner")),
    ("gear-explained", || {
        let mut driver = rod("rod_spinning");
        driver.device = Device::Mouse;
        driver.point_at(&driver.app.words().get("gear-sharpen"));
        driver
    }),
    ("ring-explained", || {
        let mut driver = Driver::playing(Mode::Career);
        driver.device = Device::Mouse;
        driver.point_at(&driver.app.words().get("hint-feed"));
        driver
    }),
    ("ring-mouse", || {
        let mut driver = Driver::playing(Mode::Sandbox);
        driver.device = Device::Mouse;
        driver.choose("ring-bait");
        driver.point_at(&driver.app.words().get("item-barley"));
        driver
    }),
    ("ring-first", || ring(Driver::playing(Mode::Career), &[])),
    ("ring-hooks", || ring(Driver::playing(Mode::Career), &[Action::Next])),
    ("ring-depth", || ring(Driver::playing(Mode::Career), &[Action::Previous])),
    ("ring-baits", || ring(Driver::playing(Mode::Sandbox), &[])),
    ("ring-lures", || ring(rod("rod_spinning"), &[])),
    ("ring-lures-spread", || ring(rod("rod_spinning"), &[Action::Right])),
    ("gear-stall-sell", || at_the_shelf("sell")),
    ("gear-net", || {
        let mut driver = netted("slow_river", 16);
        driver.open("keepnet");
        after(driver, &[Action::Confirm, Action::Right, Action::Down, Action::Alt])
    }),
    ("gear-net-full", || {
        let mut driver = netted("open_sea", 24);
        driver.open("keepnet");
        driver
    }),
];

pub(super) fn at_the_stall() -> Driver {
    let mut driver = Driver::playing(Mode::Career);
    driver.go_to(world::Fixture::Stall);
    driver.let_notices_pass();
    driver.open("stall");
    driver
}

pub(super) fn at_the_shelf(shelf: &str) -> Driver {
    let mut driver = at_the_stall();
    driver.choose(&format!("shelf-{shelf}"));
    driver
}

fn ring(mut driver: Driver, presses: &[Action]) -> Driver {
    driver.close_menus();
    driver.press(Action::Alt);
    after(driver, presses)
}

/// A sandbox with a good fish of each of a water's first `count` species in the net.
fn netted(water: &str, count: usize) -> Driver {
    let mut driver = Driver::playing(Mode::Sandbox);
    let species = driver.truth().species_at(WaterId::of(water)).take(count);
    let catch: Vec<_> = species
        .map(|it| {
            let weight = Grams((it.size.median.0 * 2).min(it.size.weight.max.0));
            Specimen::new(it.id, weight, bite::length_at(&it.size, weight))
        })
        .collect();
    catch.into_iter().for_each(|fish| driver.send(SandboxCommand::Net(fish)));
    driver
}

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
