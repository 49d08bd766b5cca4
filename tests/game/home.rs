//! A new career goes through all of home by its screens, with nothing but what the quests give.

use base::{STEPS_PER_SECOND, Sex, Specimen};
use game::fishing::Phase;
use game::home::hut::Stand;
use game::home::pond::Pond;
use game::{Controls, Mode, Script};
use ui::input::{Action, Device};
use world::Plot;
use xtask::Driver;

use crate::harness::{choose_all, choose_first, count, gear, playing_on, sleep_until};

const LONGEST_PLAY: u32 = 30 * 60 * STEPS_PER_SECOND;

/// Fishes until the catch card shows, and leaves it showing.
fn land_a_fish(driver: &mut Driver, script: &mut Script) -> Specimen {
    for _ in 0..LONGEST_PLAY {
        let view = driver.game().fishing();
        if let Phase::Landed(catch) = view.phase {
            let fish = catch.fish;
            driver.wait(5 * STEPS_PER_SECOND);
            return fish;
        }
        let hands = script.hands(driver.game());
        driver.hands(hands);
    }
    panic!("nothing was landed: {:?}", driver.game().fishing());
}

/// Keeps one grown fish of each species and sex until two of them make a pair.
fn catch_a_pair(driver: &mut Driver) -> [Specimen; 2] {
    let (mut script, mut kept) = (Script::new(1), Vec::<Specimen>::new());
    loop {
        let fish = land_a_fish(driver, &mut script);
        let is_grown = fish.weight >= driver.truth().species(fish.species).unwrap().maturity;
        let kin = kept.iter().copied().find(|other| other.species == fish.species);
        let wanted = is_grown && kin.is_none_or(|kin| kin.genes.sex != fish.genes.sex);
        driver.choose(if wanted { "catch-keep" } else { "catch-release" });
        match kin.filter(|_| wanted) {
            Some(mate) => return if mate.genes.sex == Sex::Female { [mate, fish] } else { [fish, mate] },
            None => kept.extend(wanted.then_some(fish)),
        }
    }
}

fn sleep(driver: &mut Driver, days: u32) {
    sleep_until(driver, driver.game().now().day() + days);
}

/// Sets a farm up, feeds it, sleeps, and empties it.
fn farm(driver: &mut Driver, plot: Plot, farm: &str, food: &str) {
    driver.go_to_plot(plot);
    choose_all(driver, &[farm, "farm-place", food]);
    driver.press(Action::Back);
    sleep(driver, 1);
    driver.go_to_plot(plot);
    choose_all(driver, &[farm, "farm-collect"]);
    while driver.app.is_paused() {
        driver.press(Action::Back);
    }
}

#[track_caller]
fn assert_next(driver: &Driver, quest: &str) {
    assert_eq!(driver.game().next_quest().unwrap().id, quest);
}

#[test]
fn all_of_home_by_keyboard() {
    farm_bait_breed_a_pair_stock_the_pond_and_catch_one_of_the_young(Device::Keyboard);
}

#[test]
fn all_of_home_by_mouse() {
    farm_bait_breed_a_pair_stock_the_pond_and_catch_one_of_the_young(Device::Mouse);
}

#[test]
fn all_of_home_by_pad() {
    farm_bait_breed_a_pair_stock_the_pond_and_catch_one_of_the_young(Device::Pad);
}

fn farm_bait_breed_a_pair_stock_the_pond_and_catch_one_of_the_young(device: Device) {
    let mut driver = playing_on(device, Mode::Career);
    let parents = catch_a_pair(&mut driver);
    driver.wait(2 * STEPS_PER_SECOND);
    driver.open("map");
    driver.choose("water-home");

    assert_next(&driver, "redworms");
    farm(&mut driver, Plot::WormFarm, "item-worm_farm", "item-potato");
    assert_next(&driver, "a_harvest");
    driver.go_to_plot(Plot::FirstBed);
    choose_all(&mut driver, &["farm-bed", "item-seed_pea"]);
    sleep(&mut driver, 2);
    driver.go_to_plot(Plot::FirstBed);
    driver.choose("farm-harvest");
    farm(&mut driver, Plot::Trap, "item-bait_trap", "item-groundbait_base");
    farm(&mut driver, Plot::MaggotFarm, "item-maggot_farm", "item-liver");

    assert_next(&driver, "a_lodger");
    driver.enter_the_hut();
    driver.set_up(Stand::Table);
    driver.look_into(Stand::Table);
    let tiddler = gear(&driver).keepnet().fish().last().unwrap().fish;
    assert!(!parents.contains(&tiddler), "the trap gave a fish");
    driver.house(game::home::hut::Being::Fish(tiddler));
    driver.press(Action::Back);
    driver.set_up(Stand::Left);
    driver.breed(Stand::Left, parents, "maggot");
    driver.choose("hut-door");

    assert_next(&driver, "own_pond");
    driver.go_to_plot(Plot::Sign);
    driver.choose("use-pond-site");
    driver.choose_label(&i18n::say!(driver.app.words(), "pond-dig", coins = Pond::PRICE.0));
    driver.choose("use-pond");
    choose_first(&mut driver, "pond-release");
    driver.choose_label("Put in: Fish feeder");
    driver.press(Action::Back);
    sleep(&mut driver, 3);

    assert_next(&driver, "home_bred");
    let redworms = count(&driver, "redworm");
    driver.open("rod");
    driver.choose("item-redworm");
    while driver.app.is_paused() {
        driver.press(Action::Back);
    }
    driver.go_to_plot(Plot::Sign);
    (0..70).for_each(|_| driver.hands(Controls { across: 1.0, ..Controls::default() }));
    let young = land_a_fish(&mut driver, &mut Script::new(1));
    assert!(young.genes.bred && young.species == parents[0].species && count(&driver, "redworm") < redworms);
    driver.choose("catch-keep");
    assert_next(&driver, "the_wall");
}
