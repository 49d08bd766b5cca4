//! The controls on the bank, the ice and the boat.

use base::{FightPattern, Grams, ItemId, Moment, Weather};
use game::fishing::{FishingCommand, FishingEvent, Phase, Script};
use game::{Event, Mode};
use screens::Action;
use tackle::Order;
use xtask::Driver;

use crate::harness::{ME, gear, on_every_device};

fn take_up(driver: &mut Driver, blank: &str) {
    let (kit, _) = gear(driver).rods().find(|(_, rod)| rod.kit.blank().id == ItemId::of(blank)).unwrap();
    driver.send(Order::Hold(kit));
}

fn cast(driver: &mut Driver) {
    let mut script = Script::new(1);
    while !matches!(driver.game().fishing(ME).phase, Phase::Waiting { .. } | Phase::Working { .. }) {
        driver.hands(script.inputs(driver.game()).controls[0]);
    }
    driver.wait(1);
}

fn in_winter(driver: &mut Driver) {
    let lake = driver.game().content().waters.iter().find(|water| water.freezes).unwrap();
    let spot = lake.spots()[0].id;
    driver.stage(spot.as_str(), Moment::at(10, 9), Weather::Clear);
}

#[test]
fn the_pause_menu_gives_up_a_retrieve_or_a_fight_on_every_device() {
    on_every_device(Mode::Sandbox, |mut driver| {
        take_up(&mut driver, "rod_spinning");
        cast(&mut driver);
        driver.press(Action::Pause);
        driver.choose("pause-reel-in");
        driver.wait(120);
        assert!(driver.game().angler(ME).is_free());

        driver.send(FishingCommand::Spar { weight: Grams(5000), pattern: FightPattern::Steady, margin: 1.0 });
        driver.press(Action::Pause);
        driver.choose("pause-let-go");
        assert!(driver.events().any(|event| matches!(event, Event::Fishing(FishingEvent::Lost(_)))));
        driver.wait(120);
        driver.press(Action::Pause);
        assert!(!driver.offers("Reel in") && !driver.offers("Let the fish go"));
    });
}

#[test]
fn an_auger_does_not_hide_the_stall_on_a_frozen_bank() {
    on_every_device(Mode::Sandbox, |mut driver| {
        in_winter(&mut driver);
        take_up(&mut driver, "rod_winter");
        driver.go_to(world::Fixture::Stall);
        assert_eq!(driver.game().fishing(ME).hint, None);
        driver.choose("use-stall");
        assert!(driver.app.is_paused());
    });
}
