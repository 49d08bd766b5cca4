//! The fisherman's order, rumours and kits, forage, and the campfire.

use base::{Grams, Specimen};
use fight::Difficulty;
use game::knowledge::KnowledgeCommand;
use game::valley::Ground;
use game::{Command, Mode, SandboxCommand};
use tackle::GearCommand;
use ui::input::Action;
use world::Fixture;

use super::Shot;
use super::gear::{at_the_shelf, at_the_stall};
use super::shell::after;
use crate::Driver;

pub(super) const SHOTS: &[Shot] = &[
    ("market-catch", || after(with_orders(2), &[Action::Up])),
    ("market-sold", || after(with_orders(2), &[Action::Confirm])),
    ("market-details", || after(with_orders(2), &[Action::Right, Action::Confirm])),
    ("market-empty", || after(at_the_stall(), &[Action::Previous])),
    ("market-board", || after(with_orders(3), &[Action::Confirm, Action::Confirm, Action::Right, Action::Confirm])),
    ("market-order", || after(with_orders(2), &[Action::Next; 2])),
    ("market-order-first", || after(at_the_stall(), &[Action::Next])),
    ("market-rumours", || {
        let mut driver = at_the_stall();
        let fish = driver.game().page(driver.game().water().id).next().map(|fish| fish.id);
        driver.send(KnowledgeCommand::Pin(fish));
        driver.wait(1);
        driver.choose("shelf-rumours");
        driver = after(driver, &[Action::Confirm; 3]);
        driver.let_notices_pass();
        driver
    }),
    ("market-kits", || after(at_the_shelf("bundles"), &[Action::Right; 4])),
    ("market-forage", || {
        let mut driver = Driver::playing(Mode::Career);
        driver.walk_to_patch(Ground::Compost);
        driver
    }),
    ("market-foraged", || {
        let mut driver = Driver::playing(Mode::Career);
        driver.walk_to_patch(Ground::Soil);
        driver.press(Action::Confirm);
        driver.wait(10);
        driver
    }),
    ("market-net", || {
        let mut driver = after(with_orders(2), &[Action::Back]);
        driver.choose("bag-keepnet");
        after(driver, &[Action::Right, Action::Confirm])
    }),
    ("market-fire", at_the_fire),
    ("market-fed", || {
        let mut driver = at_the_fire();
        driver.choose("dish-soup");
        driver.wait(60);
        driver
    }),
];

/// At the stall with a mixed catch, a favourite, and `count` of the ordered fish.
fn with_orders(count: u32) -> Driver {
    let mut driver = Driver::playing(Mode::Sandbox);
    let order = driver.game().daily_order().expect("a new game has an order");
    let others = driver.truth().species_at(driver.game().water().id).filter(|species| species.id != order.species);
    let kinds: Vec<_> = others.take(4).map(|species| (species.id, species.size)).collect();
    let ordered = (order.species, driver.truth().species(order.species).expect("it is in the album").size);
    for ((species, size), count) in kinds.into_iter().zip([5, 3, 1, 1]).chain([(ordered, count)]) {
        for extra in 0..count {
            let weight = Grams(size.median.0 * (10 + extra) / 10);
            driver.send(SandboxCommand::Net(Specimen::new(species, weight, bite::length_at(&size, weight))));
        }
    }
    driver.send(Command::SellFish([0].into()));
    if count < order.count as u32 {
        driver.send(GearCommand::Favour(7));
    }
    driver.open("stall");
    driver
}

fn at_the_fire() -> Driver {
    let mut driver = Driver::playing(Mode::Sandbox);
    driver.send(Command::SetDifficulty(Difficulty::Realism));
    driver.go_to(Fixture::Campfire);
    driver.let_notices_pass();
    driver.choose("use-campfire");
    driver
}
