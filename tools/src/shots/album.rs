//! The album, its cards, and the card of a catch.

use base::{Centimetres, Grams, Species, Specimen, Tier, WaterId};
use game::{Command, Mode, SandboxCommand};
use screens::Action;

use super::Shot;
use crate::Driver;

pub(super) const SHOTS: &[Shot] = &[
    ("album-new", || opened(Driver::playing(Mode::Career))),
    ("album-new-card", || after(opened(Driver::playing(Mode::Career)), &[Action::Confirm])),
    ("album-river", || opened(collected("slow_river", |index| index % 4 != 3))),
    ("album-missing", || after(opened(collected("reed_marsh", |index| index % 3 != 0)), &[Action::Extra, Action::Alt])),
    ("album-full", || {
        let mut driver = opened(collected("open_sea", |_| true));
        driver.point_at(&driver.app.words().get("album-reward"));
        driver
    }),
    ("album-card", || after(opened(collected("high_lake", |_| true)), &[Action::Down, Action::Down, Action::Confirm])),
    ("album-card-legend", || {
        let mut driver = opened(collected("open_sea", |_| true));
        let legend = driver
            .game()
            .album()
            .species
            .iter()
            .rfind(|species| species.tier == Tier::Legend && species.water == driver.game().water().id);
        driver.choose_label(&driver.app.words().species_name(legend.expect("the sea has legends")));
        driver
    }),
    ("album-traps", || after(opened(Driver::playing(Mode::Career)), &[Action::Previous])),
];

/// A fish that is `share` of the way up its species' range.
pub fn specimen(species: &Species, share: f32) -> Specimen {
    let (weight, length) = (species.size.weight, species.size.length);
    Specimen {
        species: species.id,
        weight: Grams(weight.min.0 + ((weight.max.0 - weight.min.0) as f32 * share) as u32),
        length: Centimetres(length.min.0 + (length.max.0 - length.min.0) * share),
    }
}

/// A sandbox at `water` in which some of its species have been caught, at all sorts of sizes.
pub fn collected(water: &str, caught: fn(usize) -> bool) -> Driver {
    let (mut driver, water) = (Driver::playing(Mode::Sandbox), WaterId::of(water));
    if driver.game().water().id != water {
        driver.send(Command::Travel(water));
    }
    let page = driver.game().species_at(water).enumerate().filter(|&(index, _)| caught(index));
    let fish: Vec<_> =
        page.map(|(index, species)| specimen(species, [0.75, 0.4, 0.05, 0.95, 0.5][index % 5])).collect();
    fish.into_iter().for_each(|fish| driver.send(SandboxCommand::Record(fish)));
    driver.let_notices_pass();
    driver
}

fn opened(mut driver: Driver) -> Driver {
    driver.open("album");
    driver
}

fn after(mut driver: Driver, actions: &[Action]) -> Driver {
    actions.iter().for_each(|&action| driver.press(action));
    driver
}
