//! The hut, its tanks, and what breeds in them.

use base::{Body, Genes, Hat, ItemId, Moment, Morph, Season, Species, Specimen, Tier, Weather};
use game::fishing::FishingCommand;
use game::home::hut::{HutCommand, Source, Stand, Tank};
use game::home::pond::Upgrade;
use game::valley::PotCommand;
use game::{Command, Mode, SandboxCommand};
use ui::input::Action;

use super::Shot;
use super::album::specimen;
use crate::Driver;
use crate::hut::pair;

pub(super) const SHOTS: &[Shot] = &[
    ("hut-bare", || {
        let mut driver = Driver::playing(Mode::Career);
        driver.enter_the_hut();
        settled(driver)
    }),
    ("hut-no-tank", || {
        let mut driver = Driver::playing(Mode::Career);
        driver.enter_the_hut();
        driver.look_into(Stand::Left);
        settled(driver)
    }),
    ("hut-day", || in_the_room(Moment::at(1, 10), Weather::Clear)),
    ("hut-night", || in_the_room(Moment::at(3, 23), Weather::Clear)),
    ("hut-winter", || in_the_room(Moment::at(10, 17), Weather::Snow)),
    ("hut-mount", || {
        let mut driver = in_the_room(Moment::at(1, 10), Weather::Rain);
        driver.send(HutCommand::TakeDown(2));
        driver.choose_label(&i18n::say!(driver.app.words(), "hut-plaque", number = 3_usize));
        driver
    }),
    ("hut-tank-courting", || at_the_tank(Stand::Left, 1)),
    ("hut-tank-roe", || at_the_tank(Stand::Left, 4)),
    ("hut-tank-fry", || {
        let mut driver = at_the_tank(Stand::Left, 4);
        driver.send(HutCommand::Fit(Stand::Left, Upgrade::SnagPile));
        driver.send(Command::Rest(Moment::at(5, 20)));
        driver.send(HutCommand::ChangeWater(Stand::Left));
        settled(driver)
    }),
    ("hut-tank-lacking", || at_the_tank(Stand::Right, 1)),
    ("hut-tank-neglected", || at_the_tank(Stand::Left, 12)),
    ("hut-tank-mini", || at_the_tank(Stand::Table, 1)),
    ("hut-hats", || {
        let mut driver = at_the_tank(Stand::Left, 1);
        driver.press(Action::Alt);
        settled(driver)
    }),
    ("hut-food", || chosen(Stand::Left, "hut-feed")),
    ("hut-modules", || chosen(Stand::Left, "hut-choose-module")),
    ("hut-watch", || chosen(Stand::Right, "hut-watch")),
    ("hut-morph-caught", || {
        let mut driver = Driver::playing(Mode::Sandbox);
        let fish = specimen(&driver.truth().album().species[0], 0.5);
        driver.send(FishingCommand::Land(of_morph(fish, Morph::Calico)));
        settled(driver)
    }),
    ("hut-morph-card", || {
        let mut driver = Driver::playing(Mode::Sandbox);
        let species = driver.truth().album().species[0].clone();
        Morph::ALL
            .into_iter()
            .for_each(|it| driver.send(SandboxCommand::Record(of_morph(specimen(&species, 0.5), it))));
        driver.let_notices_pass();
        driver.open("album");
        driver.choose_label(&driver.app.words().species_name(&species));
        driver
    }),
];

fn of_morph(fish: Specimen, morph: Morph) -> Specimen {
    Specimen { genes: Genes { morph: Some(morph), ..fish.genes }, ..fish }
}

fn settled(mut driver: Driver) -> Driver {
    driver.let_notices_pass();
    driver.wait(150);
    driver
}

/// A sandbox at home, with creatures from the pots in its pail.
fn back_from_the_pots() -> Driver {
    let mut driver = Driver::playing(Mode::Sandbox);
    driver.send(PotCommand::Set);
    for haul in 1..=3 {
        driver.send(Command::Rest(Moment::at(0, 6 + 7 * haul)));
        driver.send(PotCommand::Haul(0));
        driver.send(PotCommand::Keep);
    }
    driver.enter_the_hut();
    driver
}

/// A pair courts on the left, a medley lives on the right, and the wall is full.
fn furnished() -> Driver {
    let mut driver = back_from_the_pots();
    let all = driver.truth().album().species.clone();
    let find =
        |wanted: &dyn Fn(&Species) -> bool| all.iter().find(|species| wanted(species)).expect("the album has one");
    Stand::ALL[..3].iter().for_each(|&stand| driver.send(HutCommand::Place(stand)));
    let [mother, father] = pair(find(&|it| it.spawning == Season::Spring && it.size.median.0 > 300), 0.5);
    [mother, of_morph(father, Morph::Gilded)].into_iter().for_each(|fish| driver.stock_the_tank(Stand::Left, fish));
    driver.send(HutCommand::House(Stand::Left, Source::Pail(0)));
    driver.send(HutCommand::Fit(Stand::Left, Upgrade::GravelBed));
    for body in [Body::Eel, Body::Round, Body::Flat, Body::Crescent] {
        driver.stock_the_tank(Stand::Right, specimen(find(&|it| it.look.body == body && it.tier > Tier::Common), 0.3));
    }
    (0..2).for_each(|_| driver.send(HutCommand::House(Stand::Right, Source::Pail(0))));
    [Upgrade::Aerator, Upgrade::Lamp].into_iter().for_each(|it| driver.send(HutCommand::Fit(Stand::Right, it)));
    for tiddler in all.iter().map(|it| specimen(it, 0.1)).filter(|it| it.weight <= Tank::HEAVIEST_IN_A_MINI).take(4) {
        driver.stock_the_tank(Stand::Table, tiddler);
    }
    for (plaque, species) in all.iter().filter(|it| it.tier == Tier::Rare).step_by(7).take(5).enumerate() {
        driver.send(SandboxCommand::Net(specimen(species, 0.95 - 0.1 * plaque as f32)));
        driver.send(HutCommand::Mount { plaque, fish: 0 });
    }
    [Hat::Straw, Hat::Top].into_iter().for_each(|hat| driver.send(HutCommand::BuyHat(hat)));
    for (which, hat) in [(0, Hat::Top), (1, Hat::Crown), (3, Hat::Straw), (4, Hat::Sailor)] {
        driver.send(HutCommand::Wear(Stand::Right, which, Some(hat)));
    }
    driver.send(HutCommand::Feed(Stand::Left, ItemId::of("worm").into()));
    driver
}

fn in_the_room(moment: Moment, weather: Weather) -> Driver {
    let mut driver = furnished();
    driver.send(SandboxCommand::FixWeather(Some(weather)));
    driver.send(Command::Rest(moment));
    settled(driver)
}

fn at_the_tank(stand: Stand, day: u32) -> Driver {
    let mut driver = in_the_room(Moment::at(day, 12), Weather::Clear);
    driver.look_into(stand);
    driver.wait(60);
    driver
}

fn chosen(stand: Stand, id: &str) -> Driver {
    let mut driver = at_the_tank(stand, 1);
    driver.choose(id);
    driver.wait(100);
    driver
}
