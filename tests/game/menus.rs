//! Menus get out of the way: few pockets and tabs, and few presses for what is done most.

use base::{ItemId, Layer, Specimen};
use game::fishing::Phase;
use game::{Mode, SandboxCommand, Script};
use tackle::{GearCommand, Socket};
use ui::input::{Action, Device};
use world::Fixture;
use xtask::Driver;

use crate::harness::{DEVICES, gear, on_every_device, playing_on};

/// Every key, button, click and notch of the wheel that `script` takes, the moves of the focus included.
fn presses(driver: &mut Driver, script: impl FnOnce(&mut Driver)) -> usize {
    let before = driver.presses;
    script(driver);
    driver.presses - before
}

fn fitted(driver: &Driver, socket: Socket) -> Option<ItemId> {
    gear(driver).held_rod().kit.get(socket).map(|item| item.id)
}

fn tabs(driver: &Driver) -> Vec<&str> {
    driver.app.targets().iter().filter(|target| target.tab.is_some()).map(|target| target.label.as_str()).collect()
}

#[test]
fn any_bait_that_is_owned_goes_on_the_hook_in_three_presses() {
    for (mode, owned) in [(Mode::Career, 4), (Mode::Sandbox, 13)] {
        on_every_device(mode, |mut driver| {
            let (catalogue, kit) = (driver.game().catalogue(), &gear(&driver).held_rod().kit);
            let stock = gear(&driver).stock(catalogue);
            let ids = stock.stacks().iter().map(|stack| stack.item.id);
            let baits: Vec<_> = ids.filter(|&id| kit.check(catalogue, Socket::Bait(0), id).is_ok()).collect();
            assert_eq!(baits.len(), owned, "{baits:?}");
            for bait in baits.into_iter().rev() {
                let count = presses(&mut driver, |driver| driver.change_on_the_bank("bait", &format!("item-{bait}")));
                assert_eq!(fitted(&driver, Socket::Bait(0)), Some(bait));
                assert!(count <= 3 && !driver.app.is_paused(), "{bait} took {count} on {:?}", driver.device);
                assert!(driver.game().is_free(), "the last press is not a cast");
            }
        });
    }
}

#[test]
fn the_hook_and_the_depth_change_on_the_bank_with_the_line_out() {
    on_every_device(Mode::Career, |mut driver| {
        let mut script = Script::new(1);
        for _ in 0..600 {
            if !matches!(driver.game().fishing().phase, Phase::Waiting { .. }) {
                driver.hands(script.inputs(driver.game()).controls[0]);
            }
        }
        driver.wait(1);
        assert!(matches!(driver.game().fishing().phase, Phase::Waiting { .. }));
        let stand = driver.game().angler().position();
        driver.change_on_the_bank("hook", "item-hook_8");
        driver.change_on_the_bank("depth", "layer-bottom");
        let setup = driver.game().setup().unwrap();
        assert_eq!((setup.hooks[0].number, setup.layer), (8, Some(Layer::Bottom)), "{:?}", driver.device);
        assert!(!driver.app.is_paused() && driver.game().angler().position() == stand);
    });
}

#[test]
fn the_ring_reaches_a_second_hook_and_the_whole_rod() {
    on_every_device(Mode::Sandbox, |mut driver| {
        driver.choose("ring-bait");
        driver.choose_label("Bait 2");
        (0..if driver.device == Device::Mouse { 1 } else { 2 }).for_each(|_| driver.choose("item-corn"));
        assert_eq!(
            [0, 1].map(|place| fitted(&driver, Socket::Bait(place))),
            ["worm", "corn"].map(|id| Some(ItemId::of(id)))
        );
        driver.choose("ring-bait");
        driver.choose("ring-whole-rod");
        assert_eq!(tabs(&driver), ["Rod", "Saved kits", "Boxes"]);
    });
}

#[test]
fn a_net_is_sold_in_three_presses_from_standing_at_the_stall_with_an_order_in_it() {
    for (device, with_the_order) in DEVICES.into_iter().flat_map(|device| [(device, false), (device, true)]) {
        let mut driver = playing_on(device, Mode::Sandbox);
        let order = driver.game().daily_order().unwrap();
        let other = driver.truth().album().species.iter().find(|it| it.id != order.species).unwrap().clone();
        let plain = Specimen::new(other.id, other.size.median, other.size.length.min);
        let ordered = Specimen::new(order.species, order.least, base::Centimetres(20.0));
        let catch = [vec![plain; 5], vec![ordered; if with_the_order { order.count } else { 0 }]].concat();
        catch.into_iter().for_each(|fish| driver.send(SandboxCommand::Net(fish)));
        driver.go_to(Fixture::Stall);
        let count = presses(&mut driver, |driver| {
            driver.choose("use-stall");
            if with_the_order {
                driver.choose("stall-fill-order");
            }
            driver.choose("stall-sell-all");
        });
        assert_eq!((count, gear(&driver).keepnet().fish().len()), (2 + usize::from(with_the_order), 0), "{device:?}");
    }
}

#[test]
fn the_bag_has_six_pockets_that_never_move() {
    let pockets = |mut driver: Driver| {
        driver.press(Action::Bag);
        let pockets = driver.app.targets().iter().filter(|target| target.shortcut.is_none());
        pockets.map(|target| (target.label.clone(), target.area)).collect::<Vec<_>>()
    };
    let first = pockets(Driver::playing(Mode::Career));
    let names: Vec<_> = first.iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["Tackle", "Album", "Journal", "Workshop", "Map", "Keepnet"]);
    let mut at_the_stall = Driver::playing(Mode::Career);
    xtask::shots::career::fish_until(&mut at_the_stall, |game| game.is_done("first_fish"));
    at_the_stall.go_to(Fixture::Stall);
    for later in [at_the_stall, Driver::playing(Mode::Sandbox)] {
        assert_eq!(pockets(later), first);
    }
}

#[test]
fn the_bag_leads_to_the_pause_menu_and_the_sandbox_on_every_device() {
    on_every_device(Mode::Sandbox, |mut driver| {
        for (key, offered) in [("menu", "pause-resume"), ("sandbox", "sandbox-world")] {
            driver.open(key);
            assert!(driver.offers(&driver.app.words().get(offered)), "{key} on {:?}", driver.device);
            driver.close_menus();
        }
    });
}

#[test]
fn the_first_stall_has_three_tabs_and_back_leaves_a_shelf_before_the_stall() {
    on_every_device(Mode::Career, |mut driver| {
        driver.go_to(Fixture::Stall);
        driver.choose("use-stall");
        assert_eq!(tabs(&driver), ["Sell fish", "Shop", "Order"]);
        driver.choose("shelf-rigs");
        driver.choose("item-hook_10");
        assert_eq!(gear(&driver).coins().0, 5);
        driver.choose("stall-all-shelves");
        assert!(driver.offers("Lines"));
        driver.press(Action::Back);
        assert!(!driver.app.is_paused());
    });
}

#[test]
fn assembly_moves_on_to_the_next_empty_socket() {
    on_every_device(Mode::Sandbox, |mut driver| {
        let rod = gear(&driver).held();
        for socket in [Socket::Line, Socket::Hook(1), Socket::Bait(0)] {
            driver.send(GearCommand::Strip(rod, socket));
        }
        driver.open("rod");
        ["socket-line", "item-mono_018", "item-hook_12", "item-corn"].into_iter().for_each(|id| driver.choose(id));
        let parts = [Socket::Line, Socket::Hook(1), Socket::Bait(0)].map(|socket| fitted(&driver, socket));
        assert_eq!(parts, ["mono_018", "hook_12", "corn"].map(|id| Some(ItemId::of(id))), "{:?}", driver.device);
    });
}

#[test]
fn the_forecast_rests_until_dusk_and_keeps_its_chart_behind_details() {
    on_every_device(Mode::Career, |mut driver| {
        driver.open("almanac");
        driver.choose("daypart-dusk");
        assert_eq!((driver.game().now().hour(), driver.app.is_paused()), (18, false));
        driver.open("almanac");
        driver.choose("album-details");
        driver.choose("almanac-rest");
        assert!(driver.game().now() >= base::Moment::at(0, 19) && !driver.app.is_paused());
    });
}

#[test]
fn the_albums_contents_turn_to_any_page() {
    on_every_device(Mode::Sandbox, |mut driver| {
        driver.open("album");
        driver.choose("album-contents");
        driver.choose("water-high_lake");
        xtask::shots::enlarge_text(&mut driver);
        driver.app.draw();
        let short = driver.app.words().get("water-high_lake.short");
        assert!(driver.app.texts().any(|text| text == short) && tabs(&driver).is_empty());
    });
}

#[test]
fn the_bank_shows_coins_and_no_pressure_and_explains_what_is_pointed_at() {
    let mut driver = playing_on(Device::Mouse, Mode::Career);
    xtask::shots::enlarge_text(&mut driver);
    let shows = |driver: &mut Driver, wanted: &str| {
        driver.app.draw();
        driver.app.texts().any(|text| text.contains(wanted))
    };
    let (pressure, about) = ("hPa", driver.app.words().get("hint-feed.about"));
    driver.app.draw();
    assert!(driver.app.texts().any(|text| text == "20"));
    assert!(!shows(&mut driver, pressure) && !shows(&mut driver, &about));
    driver.point_at("Feed fish");
    assert!(shows(&mut driver, &about));
}
