//! How many presses home takes, on every device. Each test also counts the long way round, which is still there.

use base::{Moment, Season, Specimen};
use game::home::farms::{FarmKind, Holding};
use game::home::hut::{Brood, HutCommand, Stand};
use game::home::pond::PondCommand;
use game::{Command, Mode, SandboxCommand};
use ui::input::Action;
use world::Plot;
use xtask::Driver;
use xtask::hut::pair;
use xtask::shots::pond::carry_fry;

use crate::harness::{DEVICES, choose_all, choose_first, count, gear, on_every_device, playing_on};

const FARMS: [(FarmKind, &str, &str); 3] = [
    (FarmKind::Worms, "item-worm_farm", "item-potato"),
    (FarmKind::Maggots, "item-maggot_farm", "item-liver"),
    (FarmKind::Trap, "item-bait_trap", "item-groundbait_base"),
];

fn presses(driver: &mut Driver, script: impl FnOnce(&mut Driver)) -> usize {
    let before = driver.presses;
    script(driver);
    driver.presses - before
}

/// At the hut's door in spring, with an aquarium set up and so many pairs that spawn in summer in the keepnet.
fn with_pairs(driver: &mut Driver, kinds: usize) -> [Specimen; 2] {
    let species = driver.truth().album().species.iter().filter(|it| it.spawning == Season::Summer);
    let pairs: Vec<_> = species.take(kinds).map(|species| pair(species, 0.6)).collect();
    pairs.iter().flatten().for_each(|&fish| driver.send(SandboxCommand::Net(fish)));
    driver.go_to_plot(Plot::Door);
    driver.send(HutCommand::Place(Stand::Left));
    pairs[0]
}

#[test]
fn a_brood_takes_five_presses_from_the_door_and_six_with_a_choice_of_pairs() {
    for (device, kinds) in DEVICES.into_iter().flat_map(|device| [(device, 1), (device, 2)]) {
        let mut driver = playing_on(device, Mode::Sandbox);
        with_pairs(&mut driver, kinds);
        let quick = presses(&mut driver, |driver| {
            choose_all(driver, &["use-hut", "hut-stand-left", "hut-breed"]);
            if kinds > 1 {
                let first = driver.game().pairs_for(Stand::Left)[0].0[0];
                let mother = game::home::hut::Being::Fish(gear(driver).keepnet().fish()[first].fish);
                driver.choose_label(&driver.name_of(mother));
            }
            choose_all(driver, &["hut-sleep-until-hatched", "hut-collect"]);
        });
        let result = (quick, driver.game().fry().len(), gear(&driver).keepnet().fish().len());
        assert_eq!(result, (4 + kinds, 1, 2 * kinds), "{device:?}");
        assert_eq!(driver.game().now().day(), 7, "four days from the start of summer");
    }
    on_every_device(Mode::Sandbox, |mut driver| {
        let parents = with_pairs(&mut driver, 1);
        let slow = presses(&mut driver, |driver| {
            driver.choose("use-hut");
            driver.breed(Stand::Left, parents, "worm");
        });
        println!("a brood by hand, {:?}: {slow}", driver.device);
    });
}

/// Every farm and bed has been started, and is ready.
fn with_a_ripe_yard(driver: &mut Driver) {
    for (kind, farm, food) in FARMS {
        driver.go_to_plot(Holding::Farm(kind).plot());
        choose_all(driver, &[farm, "farm-place", food]);
        driver.press(Action::Back);
    }
    for bed in 0..3 {
        driver.go_to_plot(Holding::Bed(bed).plot());
        choose_all(driver, &["farm-bed", "item-seed_pea"]);
    }
    driver.send(Command::Sleep(driver.game().now().after(2 * Moment::DAY)));
    driver.wait(2);
}

#[test]
fn one_press_collects_from_every_farm_and_bed_and_feeds_each_farm_as_before() {
    for device in DEVICES {
        let [mut quick, mut slow] = [(); 2].map(|()| playing_on(device, Mode::Sandbox));
        [&mut quick, &mut slow].into_iter().for_each(with_a_ripe_yard);
        let by_hand = presses(&mut slow, |driver| {
            for (kind, farm, food) in FARMS {
                driver.go_to_plot(Holding::Farm(kind).plot());
                choose_all(driver, &[farm, "farm-collect", food]);
                driver.press(Action::Back);
            }
            for bed in 0..3 {
                driver.go_to_plot(Holding::Bed(bed).plot());
                driver.choose("farm-harvest");
            }
        });
        println!("the yard by hand, {device:?}: {by_hand}, and six walks");
        assert_eq!(presses(&mut quick, |driver| driver.choose("home-tend")), 1);
        let bag = |driver: &Driver| ["redworm", "pea", "potato"].map(|id| count(driver, id));
        assert_eq!(bag(&quick), bag(&slow));
        assert!(
            FarmKind::ALL.iter().all(|&kind| quick.game().farm(kind).is_empty() && quick.game().farm(kind).meals > 0)
        );
        assert!(!quick.offers(&quick.app.words().get("home-tend")));
    }
}

#[test]
fn the_same_press_takes_the_parents_from_their_eggs() {
    let mut driver = Driver::playing(Mode::Sandbox);
    with_pairs(&mut driver, 1);
    driver.send(Command::Rest(Moment::at(3, 6)));
    choose_all(&mut driver, &["use-hut", "hut-stand-left", "hut-breed"]);
    driver.close_menus();
    for day in [7, 9] {
        driver.send(Command::Rest(Moment::at(day, 6)));
        driver.wait(2);
        driver.choose("home-tend");
    }
    let tank = driver.game().hut().tank(Stand::Left).unwrap();
    assert!(tank.residents().is_empty() && matches!(tank.brood(), Some(Brood::Fry { .. })) && tank.food().is_some());
}

#[test]
fn two_presses_put_jars_and_keepnet_in_the_pond_as_far_as_it_has_room() {
    for device in DEVICES {
        let [mut quick, mut slow] = [(); 2].map(|()| playing_on(device, Mode::Sandbox));
        for driver in [&mut quick, &mut slow] {
            with_pairs(driver, 4);
            [9, 9].into_iter().for_each(|count| carry_fry(driver, count));
            driver.go_to_plot(Plot::Sign);
            driver.send(PondCommand::Dig);
            driver.wait(2);
        }
        let by_hand = presses(&mut slow, |driver| {
            driver.choose("use-pond");
            (0..8).for_each(|_| choose_first(driver, "pond-release"));
        });
        println!("two jars and six fish by hand, {device:?}: {by_hand}");
        assert_eq!(presses(&mut quick, |driver| choose_all(driver, &["use-pond", "pond-release-all"])), 2);
        let game = quick.game();
        assert_eq!(
            (game.stocked(game.water().id).count(), game.fry().len(), gear(&quick).keepnet().fish().len()),
            (24, 0, 2)
        );
    }
}
