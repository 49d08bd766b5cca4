//! The fisherman, forage and the campfire through the real screens, on every device.

use base::{Grams, ItemId, Specimen, Tier};
use game::valley::Ground;
use game::{Event, Mode, SandboxCommand};
use tackle::{GearCommand, GearEvent};
use ui::input::{Action, Device};
use world::Fixture;
use xtask::Driver;

use crate::harness::{count, gear, on_every_device};

fn visit_the_stall(driver: &mut Driver) {
    driver.go_to(Fixture::Stall);
    driver.choose("use-stall");
}

/// Nets a fish of the ordered species for each weight, given in grams over the order's least.
fn net_ordered(driver: &mut Driver, over: &[u32]) {
    let order = driver.game().daily_order().unwrap();
    for grams in over {
        let fish = Specimen::new(order.species, Grams(order.least.0 + grams), base::Centimetres(20.0));
        driver.send(SandboxCommand::Net(fish));
    }
}

#[test]
fn the_order_is_handed_in_and_the_rest_sold_but_for_a_favourite() {
    on_every_device(Mode::Sandbox, |mut driver| {
        net_ordered(&mut driver, &[40, 0, 1, 2, 30]);
        let (order, purse) = (driver.game().daily_order().unwrap(), gear(&driver).coins().0);
        let name = driver.app.words().species_name(driver.truth().species(order.species).unwrap());
        visit_the_stall(&mut driver);
        driver.point_at(&name);
        driver.press(Action::Alt);
        driver.choose("stall-fill-order");
        assert_eq!(gear(&driver).coins().0, purse + order.pays.0);
        driver.choose("stall-sell-all");
        let left =
            |driver: &Driver| gear(driver).keepnet().fish().iter().map(|it| it.fish.weight.0).collect::<Vec<_>>();
        assert_eq!(left(&driver), [order.least.0 + 40]);
        driver.choose_label(&name);
        assert_eq!(left(&driver).len(), 1, "a favourite goes only at the second press");
        driver.choose_label(&name);
        assert!(left(&driver).is_empty());
    });
}

#[test]
fn the_default_button_leaves_a_legend_and_each_sale_can_be_taken_back() {
    on_every_device(Mode::Sandbox, |mut driver| {
        let album = driver.truth().album().clone();
        let fish = [Tier::Legend, Tier::Rare, Tier::Uncommon].map(|tier| {
            let species = album.species.iter().find(|species| species.tier == tier).unwrap();
            Specimen::new(species.id, species.size.median, species.size.length.min)
        });
        fish.into_iter().for_each(|fish| driver.send(SandboxCommand::Net(fish)));
        visit_the_stall(&mut driver);
        let (before, left) = (gear(&driver).clone(), |driver: &Driver| gear(driver).keepnet().fish().len());
        (0..3).for_each(|_| driver.choose("stall-sell-all"));
        assert_eq!(left(&driver), 2);
        driver.choose("stall-sell-rare");
        assert_eq!(left(&driver), 2, "the rare ones go only at the second press");
        driver.choose("stall-sell-rare");
        assert_eq!(gear(&driver).keepnet().fish().iter().map(|it| it.fish).collect::<Vec<_>>(), [fish[0]]);
        for language in i18n::Language::ALL {
            driver.speak(language);
            driver.app.draw();
        }
        (0..2).for_each(|_| driver.choose("stall-take-back"));
        assert_eq!(*gear(&driver), before);
        assert!(!driver.offers(&driver.app.words().get("stall-take-back")));
    });
}

#[test]
fn a_new_player_who_pins_a_fish_can_buy_a_rumour() {
    on_every_device(Mode::Career, |mut driver| {
        visit_the_stall(&mut driver);
        let fish = driver.truth().species_at(driver.game().water().id).nth(1).unwrap().id;
        driver.send(game::knowledge::KnowledgeCommand::Pin(Some(fish)));
        driver.wait(1);
        driver.choose("shelf-rumours");
        let left = gear(&driver).coins().0 - driver.game().rumour(fish).unwrap().price.0;
        driver.choose_label(fish.as_str());
        assert!(driver.game().known(fish).has(bite::Fact::Bait) && gear(&driver).coins().0 == left);
    });
}

#[test]
fn a_kit_comes_in_a_box_with_its_name_on_it() {
    on_every_device(Mode::Sandbox, |mut driver| {
        visit_the_stall(&mut driver);
        driver.choose("shelf-bundles");
        driver.choose("bundle-kit_pike");
        assert_eq!(gear(&driver).boxes().last().unwrap().name, driver.app.words().get("bundle-kit_pike"));
    });
}

#[test]
fn the_stalls_station_ties_tackle_in_a_career() {
    on_every_device(Mode::Career, |mut driver| {
        visit_the_stall(&mut driver);
        driver.choose("bag-workshop");
        driver.choose("station-rigs");
        driver.choose("station-tie");
        assert!(driver.events().any(|event| matches!(event, Event::Gear(GearEvent::Made { .. }))));
    });
}

#[test]
fn a_patch_is_gathered_once() {
    on_every_device(Mode::Career, |mut driver| {
        driver.walk_to_patch(Ground::Soil);
        driver.choose("forage-soil");
        assert!(count(&driver, "soil") >= 2);
        assert!(!driver.offers(&driver.app.words().get("forage-soil")));
    });
}

#[test]
fn a_fish_is_filleted_and_grilled_and_rest_is_one_press_from_the_fire() {
    on_every_device(Mode::Sandbox, |mut driver| {
        driver.send(GearCommand::Sell(ItemId::of("fillet").into(), count(&driver, "fillet")));
        net_ordered(&mut driver, &[400]);
        driver.go_to(Fixture::Campfire);
        driver.choose("use-campfire");
        driver.choose("fire-fillet");
        driver.choose_label("0, 0");
        driver.choose("net-fillet");
        driver.choose("hint-back");
        driver.choose("dish-grilled");
        assert_eq!(driver.game().recovery(), 1.5);

        driver.choose("use-campfire");
        match driver.device {
            Device::Mouse => driver.choose("fire-rest"),
            _ => driver.press(Action::Confirm),
        }
        assert!(driver.offers(&driver.app.words().get("almanac-rest")));
    });
}
