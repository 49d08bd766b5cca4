//! The lighthouse's aquarium.

use base::{Moment, Specimen, WaterId};
use game::lighthouse::LighthouseCommand;
use game::{AnglerId, Command, Controls, Mode, SandboxCommand};
use ui::input::Action;
use world::Point;

use super::Shot;
use super::career::having_found;
use super::people::{wait_for_a_line, wait_for_a_scene};
use crate::{Driver, Pair};

pub(super) const SHOTS: &[Shot] = &[
    ("aquarium-plate", || hall("mill_pond", 12)),
    ("aquarium-empty", || {
        let mut driver = inside(veteran());
        walk_to_place(&mut driver, 3);
        driver
    }),
    ("aquarium-scene", || {
        let mut driver = veteran();
        driver.watches_scenes = true;
        let mut driver = inside(driver);
        wait_for_a_scene(&mut driver);
        wait_for_a_line(&mut driver);
        driver
    }),
    ("aquarium-company", || {
        let mut pair = Pair::joining(Driver::playing(Mode::Sandbox));
        pair.as_player(AnglerId::FIRST);
        pair.driver = into_a_hall(pair.driver, "high_lake", 8, 2);
        pair.as_player(AnglerId::GUEST).hold(Controls { across: 1.0, ..Controls::default() });
        pair.driver.wait(140);
        pair.as_player(AnglerId::GUEST).hold(Controls::default());
        pair.as_player(AnglerId::FIRST).wait(30);
        pair.driver.let_notices_pass();
        pair.driver
    }),
];

pub(super) const PICTURES: &[Shot] = &[
    ("aquarium-door", || at_the_door(veteran())),
    ("aquarium-river", || hall("slow_river", 16)),
    ("aquarium-marsh", || hall("reed_marsh", 2)),
    ("aquarium-estuary", || hall("estuary", 20)),
    ("aquarium-sea", || hall("open_sea", 21)),
    ("aquarium-legends", || hall("open_sea", 28)),
];

/// A career with most of the album, and nothing in the aquarium.
pub fn veteran() -> Driver {
    let mut driver = having_found(|index| index < 140);
    driver.let_notices_pass();
    driver
}

pub fn at_the_door(mut driver: Driver) -> Driver {
    let lighthouse = driver.game().content().lighthouse;
    driver.send(Command::GoTo(lighthouse.water, Point::new(lighthouse.door, 0.0)));
    let watches = std::mem::take(&mut driver.watches_scenes);
    driver.send(Command::Rest(driver.game().now().after(4 * Moment::HOUR)));
    driver.let_notices_pass();
    driver.watches_scenes = watches;
    driver
}

pub fn inside(driver: Driver) -> Driver {
    let mut driver = at_the_door(driver);
    driver.choose("aquarium-enter");
    driver
}

/// Walks to a place of the hall that the angler is in, and stands there until its plate is read.
pub fn walk_to_place(driver: &mut Driver, nth: usize) {
    let x = |driver: &Driver| driver.game().visitor().expect("the angler is inside").x;
    let hall = driver.game().halls().into_iter().find(|hall| hall.contains(x(driver))).expect("halls adjoin");
    let goal = hall.places[nth].at;
    while (goal - x(driver)).abs() > 0.3 {
        driver.hands(Controls { across: (goal - x(driver)).signum(), ..Controls::default() });
    }
    driver.wait(30);
}

fn hall(water: &str, place: usize) -> Driver {
    into_a_hall(Driver::playing(Mode::Sandbox), water, place, 1)
}

/// To a place of a hall that has one in every `spacing` of its fish.
fn into_a_hall(mut driver: Driver, water: &str, place: usize, spacing: usize) -> Driver {
    let water = WaterId::of(water);
    let good = |it: &base::Species| {
        let length = it.size.length.min.0.midpoint(it.size.length.max.0);
        Specimen::new(it.id, it.size.weight_at(0.3), base::Centimetres(length))
    };
    let fish: Vec<_> = driver.truth().species_at(water).step_by(spacing).map(good).collect();
    fish.into_iter().for_each(|fish| driver.send(SandboxCommand::Record(fish)));
    let mut driver = inside(driver);
    driver.send(LighthouseCommand::SendFor(driver.game().fish_to_send_for(water)));
    while !driver
        .game()
        .halls()
        .iter()
        .any(|it| it.water == water && driver.game().visitor().is_some_and(|me| it.contains(me.x)))
    {
        driver.press(Action::Next);
    }
    walk_to_place(&mut driver, place);
    driver.let_notices_pass();
    driver
}
