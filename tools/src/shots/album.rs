//! The album, its cards, and the card of a catch.

use base::{Centimetres, Grams, Moment, STEPS_PER_SECOND, Species, Specimen, SpotId, Tier, WaterId};
use game::fishing::FishingCommand;
use game::knowledge::KnowledgeCommand;
use game::valley::PotCommand;
use game::{Command, Mode, SandboxCommand, Script};
use ui::input::Action;

use super::Shot;
use super::shell::after;
use crate::Driver;

pub(super) const SHOTS: &[Shot] = &[
    ("album-new", || opened(Driver::playing(Mode::Career))),
    ("album-new-card", || after(opened(Driver::playing(Mode::Career)), &[Action::Confirm])),
    ("album-new-details", || after(opened(Driver::playing(Mode::Career)), &[Action::Confirm, Action::Down])),
    ("album-clues-card", || after(opened(watched()), &[Action::Confirm])),
    ("album-river", || opened(collected("slow_river", |index| index % 4 != 3))),
    ("album-missing", || after(opened(collected("reed_marsh", |index| index % 3 != 0)), &[Action::Extra, Action::Alt])),
    ("album-full", || {
        let mut driver = opened(collected("open_sea", |_| true));
        driver.point_at(&driver.app.words().get("album-reward"));
        driver
    }),
    ("album-card", || after(opened(collected("high_lake", |_| true)), &[Action::Down, Action::Down, Action::Confirm])),
    ("album-card-details", || after(opened(collected("reed_marsh", |_| true)), &[Action::Confirm, Action::Down])),
    ("album-card-legend", || {
        let mut driver = opened(collected("open_sea", |_| true));
        let legend = driver
            .truth()
            .album()
            .species
            .iter()
            .rfind(|species| species.tier == Tier::Legend && species.water == driver.game().water().id);
        driver.choose_label(&driver.app.words().species_name(legend.expect("the sea has legends")));
        driver
    }),
    ("album-traps", || after(opened(trapped()), &[Action::Previous])),
    ("album-clues", || opened(watched())),
    ("catch-reveal", || landed(fresh(), Tier::Rare, 0.4, 44)),
    ("catch-new", || landed(fresh(), Tier::Rare, 0.75, 400)),
    ("catch-legend", || landed(collected("open_sea", |_| false), Tier::Legend, 0.95, 600)),
    ("catch-repeat", || landed(collected("mill_pond", |_| true), Tier::Common, 0.3, 40)),
    ("catch-record", || landed(collected("mill_pond", |_| true), Tier::Common, 0.85, 40)),
];

/// A week of crab pots in fresh water, and another in salt.
fn trapped() -> Driver {
    let mut driver = fresh();
    for spot in ["old_jetty", "mud_flats"] {
        driver.send(SandboxCommand::GoTo(SpotId::of(spot)));
        driver.send(PotCommand::Set);
        for _ in 0..7 {
            driver.send(Command::Rest(driver.game().now().after(Moment::DAY)));
            driver.send(PotCommand::Haul(0));
        }
        driver.send(PotCommand::Lift(0));
    }
    driver.send(SandboxCommand::GoTo(SpotId::of("old_jetty")));
    driver.let_notices_pass();
    driver
}

/// A career's first two minutes, with the uncaught fish that has left the most clues pinned.
fn watched() -> Driver {
    let (mut driver, mut script) = (Driver::playing(Mode::Career), Script::new(1));
    let mut steps = 0..;
    while steps.next() < Some(120 * STEPS_PER_SECOND) || driver.app.is_paused() {
        if driver.app.is_paused() {
            driver.press(Action::Alt);
        } else {
            driver.hands(script.inputs(driver.game()).controls[0]);
        }
    }
    let game = driver.game();
    let uncaught = game.page(game.water().id).map(|species| species.id).filter(|&id| !game.log().has(id));
    driver.send(KnowledgeCommand::Pin(uncaught.max_by_key(|&id| game.known(id).iter().count())));
    driver
}

fn fresh() -> Driver {
    Driver::playing(Mode::Sandbox)
}

/// `steps` into the card of the water's first species of a tier, which comes once the fish has been held up.
pub fn landed(mut driver: Driver, tier: Tier, share: f32, steps: u32) -> Driver {
    let species = driver.truth().species_at(driver.game().water().id).find(|species| species.tier == tier);
    let fish = specimen(species.expect("the water has this tier"), share);
    driver.send(FishingCommand::Land(fish));
    driver.wait(scene::trophy_steps(driver.game(), fish) + steps);
    driver
}

/// A fish that is `share` of the way up its species' range.
pub fn specimen(species: &Species, share: f32) -> Specimen {
    let (weight, length) = (species.size.weight, species.size.length);
    Specimen::new(
        species.id,
        Grams(weight.min.0 + ((weight.max.0 - weight.min.0) as f32 * share) as u32),
        Centimetres(length.min.0 + (length.max.0 - length.min.0) * share),
    )
}

/// A sandbox at `water` in which some of its species have been caught, at all sorts of sizes.
pub fn collected(water: &str, caught: fn(usize) -> bool) -> Driver {
    let (mut driver, water) = (Driver::playing(Mode::Sandbox), WaterId::of(water));
    if driver.game().water().id != water {
        driver.send(Command::Travel(water));
    }
    let page = driver.truth().species_at(water).enumerate().filter(|&(index, _)| caught(index));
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
