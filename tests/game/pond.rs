//! Going home, and digging, stocking, improving, netting and fishing the pond.

use base::{Morph, STEPS_PER_SECOND};
use game::fishing::Phase;
use game::home::pond::{Pond, Upgrade};
use game::{Command, Controls, Mode, Script};
use tackle::GearCommand;
use ui::input::Action;
use world::Plot;
use xtask::Driver;
use xtask::shots::pond::{carry_fry, walk_to_the_gate};

use crate::harness::{choose_first, count, gear, on_every_device, sleep_until};

fn held(driver: &Driver) -> usize {
    driver.game().stocked(driver.game().water().id).count()
}

fn land_a_fish(driver: &mut Driver) -> base::Specimen {
    let mut script = Script::new(1);
    for _ in 0..300 * STEPS_PER_SECOND {
        if let Phase::Landed(catch) = driver.game().fishing().phase {
            return catch.fish;
        }
        driver.hands(script.inputs(driver.game()).controls[0]);
    }
    panic!("nothing bit in five minutes");
}

#[test]
fn the_gate_and_the_map_lead_home_and_back_on_every_device() {
    on_every_device(Mode::Career, |mut driver| {
        walk_to_the_gate(&mut driver);
        driver.choose("use-gate-home");
        assert!(driver.game().at_home());
        driver.choose("use-gate-out");
        assert_eq!(driver.game().water().id.as_str(), "mill_pond");
        driver.open("map");
        driver.choose("water-home");
        assert!(driver.game().at_home());
    });
}

#[test]
fn a_pond_is_dug_stocked_improved_netted_and_fished_on_every_device() {
    on_every_device(Mode::Sandbox, |mut driver| {
        let (coins, feeders) = (gear(&driver).coins(), count(&driver, "fish_feeder"));
        carry_fry(&mut driver, 9);
        driver.go_to_plot(Plot::Sign);
        driver.choose("use-pond-site");
        driver.choose_label(&i18n::say!(driver.app.words(), "pond-dig", coins = Pond::PRICE.0));
        assert_eq!(gear(&driver).coins().0, coins.0 - Pond::PRICE.0);

        driver.choose("use-pond");
        choose_first(&mut driver, "pond-release");
        driver.choose_label("Put in: Fish feeder");
        assert_eq!((held(&driver), count(&driver, "fish_feeder")), (9, feeders - 1));
        driver.press(Action::Back);
        sleep_until(&mut driver, 3);

        driver.go_to_plot(Plot::Sign);
        driver.choose("use-pond");
        choose_first(&mut driver, "pond-net");
        assert_eq!((held(&driver), gear(&driver).keepnet().fish().len()), (8, 1));
        choose_first(&mut driver, "pond-release");
        driver.choose_label("Take out: Fish feeder");
        assert_eq!((held(&driver), count(&driver, "fish_feeder")), (9, feeders));
        assert!(!driver.game().pond().has(Upgrade::Feeder));
        driver.press(Action::Back);

        let pole = gear(&driver).rods().find(|(_, rod)| rod.kit.blank().id.as_str() == "rod_pole").unwrap().0;
        driver.send(GearCommand::Hold(pole));
        (0..60).for_each(|_| driver.hands(Controls { across: 1.0, ..Controls::default() }));
        let genes = land_a_fish(&mut driver).genes;
        assert_eq!((genes.bred, genes.morph), (true, Some(Morph::Gilded)));
    });
}

#[test]
fn fry_go_into_a_wild_water_from_the_bag_and_are_there_after_a_restart() {
    on_every_device(Mode::Sandbox, |mut driver| {
        carry_fry(&mut driver, 6);
        driver.open("stocking");
        choose_first(&mut driver, "pond-release");
        let mut driver = driver.restart();
        driver.choose("title-continue");
        assert_eq!(held(&driver), 6);
    });
}

#[test]
fn every_pocket_of_the_bag_can_be_drawn_at_home_where_no_fish_is_a_local() {
    let mut driver = Driver::playing(Mode::Sandbox);
    driver.send(Command::Travel(driver.game().content().home.id));
    for pocket in
        ["boxes", "station", "groundbait", "stall", "album", "tales", "quarry", "finder", "almanac", "pots", "sandbox"]
    {
        driver.open(pocket);
        for _ in 0..3 {
            driver.app.draw();
            driver.press(Action::Next);
        }
        assert_eq!(driver.app.take_faults(), [].into(), "{pocket}");
        driver.close_menus();
    }
}
