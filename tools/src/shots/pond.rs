//! Home from the gate to the brook, the pond's screen, and stocking a wild water.

use base::{Fry, Genes, Moment, Morph, Shade, Species, Specimen, Tier, WaterId, Weather};
use game::fishing::Phase;
use game::home::pond::{PondCommand, Upgrade};
use game::{Command, Controls, Mode, SandboxCommand};
use tackle::GearCommand;
use ui::input::Action;
use world::Plot;

use super::Shot;
use super::fishing::{until, with};
use crate::Driver;

pub(super) const SHOTS: &[Shot] = &[
    ("home-gate", || {
        let mut driver = Driver::playing(Mode::Sandbox);
        walk_to_the_gate(&mut driver);
        driver
    }),
    ("home-garden", || {
        let mut driver = Driver::playing(Mode::Sandbox);
        driver.stage("home_yard", Moment::at(4, 10), Weather::Clear);
        walk_to_the_gate(&mut driver);
        driver
    }),
    ("home-undug", undug),
    ("home-map", || {
        let mut driver = thriving();
        driver.open("map");
        driver
    }),
    ("pond-offer", || at_the_sign(undug())),
    ("pond-empty", || at_the_sign(dug(Driver::playing(Mode::Sandbox)))),
    ("pond-thriving", || pointing(at_the_sign(thriving()), &[Action::Right; 5])),
    ("pond-jar", || at_the_sign(thriving())),
    ("pond-upgrade", || {
        let mut driver = at_the_sign(thriving());
        driver.point_at("Take out: Gravel bed");
        driver
    }),
    ("pond-fry", || {
        let mut driver = dug(Driver::playing(Mode::Sandbox));
        carry_fry(&mut driver, 8);
        driver.send(PondCommand::ReleaseFry(0));
        driver.stage("home_yard", Moment::at(2, 19), Weather::Clear);
        pointing(at_the_sign(driver), &[Action::Right; 4])
    }),
    ("pond-catch", || {
        let mut driver = dug(with("home_yard", "rod_pole", Moment::at(0, 7), Weather::Clear));
        carry_fry(&mut driver, 8);
        driver.send(PondCommand::ReleaseFry(0));
        driver.stage("home_yard", Moment::at(4, 8), Weather::Clear);
        let mut driver = until(driver, |view| matches!(view.phase, Phase::Landed(_)));
        driver.wait(400);
        driver
    }),
    ("pond-wild-water", || {
        let mut driver = Driver::playing(Mode::Sandbox);
        driver.stage("sand_spit", Moment::at(6, 9), Weather::Clear);
        release_some(&mut driver, 7);
        driver.open("stocking");
        driver
    }),
];

pub fn walk_to_the_gate(driver: &mut Driver) {
    let gate = driver.game().water().gate.expect("this bank has a gate");
    while (gate - driver.game().angler().position().x).abs() > 1.0 {
        let across = (gate - driver.game().angler().position().x).signum();
        driver.hands(Controls { across, ..Controls::default() });
    }
    driver.wait(30);
}

fn undug() -> Driver {
    let mut driver = Driver::playing(Mode::Career);
    driver.send(Command::Sleep(Moment::at(0, 9)));
    driver.go_to_plot(Plot::Sign);
    driver.let_notices_pass();
    driver
}

fn dug(mut driver: Driver) -> Driver {
    driver.go_to_plot(Plot::Sign);
    driver.send(PondCommand::Dig);
    driver
}

/// A sandbox whose pond has fish of every water, fry, and all its upgrades.
pub(super) fn thriving() -> Driver {
    let mut driver = dug(Driver::playing(Mode::Sandbox));
    Upgrade::ALL.into_iter().for_each(|upgrade| driver.send(PondCommand::Place(upgrade)));
    release_some(&mut driver, 13);
    [5, 9].into_iter().for_each(|count| carry_fry(&mut driver, count));
    driver.send(PondCommand::ReleaseFry(0));
    driver.send(SandboxCommand::Net(typical(&driver.truth().album().species[4])));
    driver.stage("home_yard", Moment::at(0, 9), Weather::Clear);
    driver
}

fn typical(species: &Species) -> Specimen {
    Specimen::new(species.id, species.size.median, bite::length_at(&species.size, species.size.median))
}

fn release_some(driver: &mut Driver, count: usize) {
    let kinds = driver.truth().album().species.iter().filter(|species| species.tier < Tier::Legend).step_by(11);
    for (place, fish) in kinds.map(typical).take(count).collect::<Vec<_>>().into_iter().enumerate() {
        let genes = Genes { morph: (place == 2).then_some(Morph::Calico), ..fish.genes };
        driver.send(SandboxCommand::Net(Specimen { genes, ..fish }));
        driver.send(GearCommand::Release(0));
    }
}

/// A jar of gilded fry of the Mill Pond's easiest fish.
pub fn carry_fry(driver: &mut Driver, count: u32) {
    let easy = driver.truth().species_at(WaterId::of("mill_pond")).find(|species| species.first_catch);
    let species = easy.expect("the pond has a first catch").id;
    driver.send(SandboxCommand::Fry(Fry {
        species,
        count,
        stature: 0.6,
        shade: Shade::Pale,
        morph: Some(Morph::Gilded),
    }));
}

fn at_the_sign(mut driver: Driver) -> Driver {
    driver.go_to_plot(Plot::Sign);
    driver.let_notices_pass();
    driver.press(Action::Confirm);
    driver
}

fn pointing(mut driver: Driver, moves: &[Action]) -> Driver {
    moves.iter().for_each(|&action| driver.press(action));
    driver
}
