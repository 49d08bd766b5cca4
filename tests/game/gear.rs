//! Rigging, trading and packing through the real screens, on every device.

use base::{Layer, STEPS_PER_SECOND, Specimen};
use game::fishing::Phase;
use game::{Mode, SandboxCommand, Script};
use tackle::{Berth, Socket};
use ui::input::{Action, Button, Device, Key};
use xtask::Driver;

use crate::harness::{choose_all, count, gear, on_every_device};

fn net(driver: &mut Driver, grams: u32, centimetres: f32) {
    let species = driver.truth().album().species[0].id;
    driver.send(SandboxCommand::Net(Specimen::new(species, base::Grams(grams), base::Centimetres(centimetres))));
}

#[test]
fn hook_bait_and_depth_change_with_the_line_out() {
    on_every_device(Mode::Career, |mut driver| {
        let mut script = Script::new(1);
        while !matches!(driver.game().fishing().phase, Phase::Waiting { .. }) {
            driver.hands(script.inputs(driver.game()).controls[0]);
        }
        driver.wait(1);
        driver.open("rod");
        choose_all(&mut driver, &["item-corn", "socket-hook", "item-hook_8", "layer-bottom"]);
        let setup = driver.game().setup().unwrap();
        assert_eq!((setup.baits[0].id.as_str(), setup.hooks[0].number, setup.layer), ("corn", 8, Some(Layer::Bottom)));
        assert!(driver.game().is_free());
    });
}

#[test]
fn a_new_player_can_craft_a_line_stow_it_and_feed_the_water() {
    on_every_device(Mode::Career, |mut driver| {
        driver.choose("hint-feed");
        assert_eq!((driver.game().swims().count(), count(&driver, "groundbait_base")), (1, 2));
        driver.open("craft");
        choose_all(
            &mut driver,
            &["item-mono_014", "recipes-make", "hint-back", "bag-tackle", "bag-boxes", "item-mono_014"],
        );
        assert_eq!(gear(&driver).boxes()[0].contents().stacks()[0].item.id.as_str(), "mono_014");
        assert_eq!(count(&driver, "string"), 0);
    });
}

#[test]
fn a_fish_is_picked_up_turned_and_put_down() {
    on_every_device(Mode::Sandbox, |mut driver| {
        net(&mut driver, 700, 70.0);
        driver.open("keepnet");
        driver.choose_label("1, 0");
        driver.press(Action::Alt);
        driver.choose_label("4, 3");
        assert_eq!(gear(&driver).keepnet().fish()[0].berth, Some(Berth { x: 4, y: 2, turned: true }));
    });
}

#[test]
fn the_stall_buys_the_whole_catch_at_one_press_and_tops_up_a_recipe() {
    on_every_device(Mode::Sandbox, |mut driver| {
        let usual = driver.truth().album().species[0].size.median.0;
        (0..5).for_each(|_| net(&mut driver, usual, 20.0));
        let price = driver.game().catch_price(&(0..5).collect()).0;
        let purse = gear(&driver).coins().0;
        driver.open("stall");
        match driver.device {
            Device::Mouse => driver.choose("stall-sell-all"),
            _ => driver.press(Action::Confirm),
        }
        assert_eq!((gear(&driver).coins().0, gear(&driver).keepnet().fish().len()), (purse + price, 0));
    });
    on_every_device(Mode::Career, |mut driver| {
        driver.go_to(world::Fixture::Stall);
        driver.open("stall");
        driver.choose("bag-workshop");
        driver.scroll_to_choose("item-whetstone");
        driver.choose("recipes-make");
        // Two stones at 5 and a piece of wood at 2, from a purse of 20.
        assert_eq!((count(&driver, "whetstone"), gear(&driver).coins().0), (1, 8));
    });
}

#[test]
fn taking_a_part_off_empties_the_socket_that_is_pointed_at() {
    on_every_device(Mode::Career, |mut driver| {
        driver.open("rod");
        driver.point_at(&driver.app.words().get("socket-hook"));
        driver.wait(1);
        driver.press(Action::Alt);
        let fitted =
            [Socket::Hook(0), Socket::Bait(0)].map(|socket| gear(&driver).held_rod().kit.get(socket).is_some());
        assert_eq!(fitted, [false, true], "{:?}", driver.device);
    });
}

#[test]
fn one_press_on_the_bank_goes_round_the_saved_kits() {
    on_every_device(Mode::Career, |mut driver| {
        let bait = |driver: &xtask::Driver| gear(driver).held_rod().kit.get(tackle::Socket::Bait(0)).unwrap().id;
        let (worm, corn) = (bait(&driver), base::ItemId::of("corn"));
        driver.send(tackle::GearCommand::SaveLoadout("Worm".to_owned()));
        driver.send(tackle::GearCommand::Fit(gear(&driver).held(), tackle::Socket::Bait(0), corn.into()));
        driver.send(tackle::GearCommand::SaveLoadout("Corn".to_owned()));
        driver.tap(Button::Key(Key::Letter('C')));
        assert_eq!(bait(&driver), corn, "a tap so soon after the line came in was meant for the reel");
        for expected in [worm, corn, worm] {
            driver.wait(STEPS_PER_SECOND);
            driver.choose("kits-next");
            assert_eq!(bait(&driver), expected);
        }
    });
}
