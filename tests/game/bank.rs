//! The controls on the bank, the ice and the boat.

use base::{FightPattern, Grams, ItemId, Moment, Weather};
use game::fishing::{FishingCommand, FishingEvent, Phase, Script};
use game::{Event, Footing, Mode};
use screens::{Action, Button, Device, Input, MouseButton};
use tackle::Order;
use xtask::Driver;

use crate::harness::{ME, gear, on_every_device, playing_on};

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

fn hold_the_right_button(driver: &mut Driver, (x, y): (i32, i32), steps: u32) {
    driver.app.input(Input::Pointer(x, y));
    driver.app.input(Input::Down(Button::Mouse(MouseButton::Right)));
    driver.wait(steps);
    driver.app.input(Input::Up(Button::Mouse(MouseButton::Right)));
    driver.wait(1);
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

#[test]
fn the_right_button_that_reeled_in_does_not_walk_off() {
    let mut driver = playing_on(Device::Mouse, Mode::Career);
    let stand = driver.game().angler(ME).position();
    cast(&mut driver);
    hold_the_right_button(&mut driver, (500, 200), 120);
    assert!(driver.game().angler(ME).is_free());
    assert_eq!(driver.game().angler(ME).position(), stand);
    hold_the_right_button(&mut driver, (500, 200), 30);
    assert!(driver.game().angler(ME).position().x > stand.x);
}

#[test]
fn the_mouse_leads_onto_the_ice_and_back() {
    let mut driver = playing_on(Device::Mouse, Mode::Sandbox);
    in_winter(&mut driver);
    for (pointer, steps, footing) in [((320, 200), 30, Footing::Ice), ((320, 358), 600, Footing::Bank)] {
        hold_the_right_button(&mut driver, pointer, steps);
        assert_eq!(driver.game().footing(ME), footing);
    }
}

#[test]
fn the_pointer_drives_a_trolling_boat_from_either_side_of_the_frame() {
    let mut driver = playing_on(Device::Mouse, Mode::Sandbox);
    driver.stage("kelp_reef", Moment::at(3, 10), Weather::Clear);
    take_up(&mut driver, "rod_trolling");
    hold_the_right_button(&mut driver, (320, 200), 60);
    cast(&mut driver);
    for (x, trolls) in [(330, false), (600, true), (40, true)] {
        driver.app.input(Input::Pointer(x, 200));
        driver.wait(70);
        assert!(
            matches!(driver.game().fishing(ME).phase, Phase::Working { trolling, .. } if trolling == trolls),
            "{x}"
        );
    }
}

#[test]
fn the_bumper_takes_the_clip_off_before_it_changes_rods() {
    let mut driver = playing_on(Device::Pad, Mode::Sandbox);
    take_up(&mut driver, "rod_feeder");
    let feeder = gear(&driver).held();
    cast(&mut driver);
    driver.press(Action::Lock);
    driver.press(Action::ReelB);
    driver.wait(120);
    assert!(driver.game().fishing(ME).clip.is_some());
    driver.press(Action::Lock);
    assert_eq!((driver.game().fishing(ME).clip, gear(&driver).held()), (None, feeder));
    driver.press(Action::Next);
    assert_ne!(gear(&driver).held(), feeder);
}

#[test]
fn the_sandbox_gives_any_fish_to_keep_or_to_practise_on() {
    on_every_device(Mode::Sandbox, |mut driver| {
        take_up(&mut driver, "rod_feeder");
        let species = driver.game().album().species[1].clone();
        driver.open("sandbox");
        driver.choose("sandbox-fish");
        driver.choose_label(&driver.app.words().species_name(&species));
        for lever in ["sandbox-record", "sandbox-net", "sandbox-spar"] {
            driver.choose(lever);
        }
        assert!(driver.game().log().has(species.id) && gear(&driver).keepnet().fish()[0].fish.species == species.id);
        assert!(matches!(driver.game().fishing(ME).phase, Phase::Fighting { .. }) && !driver.app.is_paused());
    });
}

#[test]
fn one_key_opens_and_shuts_the_journal() {
    let mut driver = playing_on(Device::Keyboard, Mode::Career);
    driver.press(Action::Journal);
    assert!(driver.offers("Quests"));
    driver.press(Action::Journal);
    assert!(!driver.app.is_paused());
}

#[test]
fn a_click_on_the_far_stall_walks_there_and_opens_it() {
    let mut driver = playing_on(Device::Mouse, Mode::Career);
    let game = driver.game();
    let metres = game.water().fixture(world::Fixture::Stall).x - game.angler(game.me()).position().x;
    let angler = 640 / 2 - 20;
    driver.click(canvas::Rect::new(angler + (metres * 16.0) as i32, 310, 0, 0));
    driver.wait(300);
    assert!(driver.offers(&driver.app.words().get("shelf-rumours")));
}
