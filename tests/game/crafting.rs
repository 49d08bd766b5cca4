//! The tackle station and the groundbait bowl, through their screens.

use base::{Grams, ItemId};
use game::{Event, Mode, Refusal};
use i18n::Language;
use tackle::{Balance, GearError, Item, Mix, Tuning};
use ui::input::{Action, Device};
use xtask::Driver;

use crate::harness::{DEVICES, count, gear, playing_on};

fn open(mode: Mode, device: Device, pocket: &str) -> Driver {
    let mut driver = playing_on(device, mode);
    driver.open(pocket);
    driver
}

/// The one stack that `mark` tells from shop goods, and its size.
fn made(driver: &Driver, mark: fn(&Item) -> bool) -> Option<(Item, u32)> {
    let mut stacks = driver.game().gear().stacks();
    stacks.find(|stack| mark(&stack.item)).map(|stack| (stack.item.clone(), stack.count))
}

fn tied(driver: &Driver) -> Option<Item> {
    made(driver, |item| item.maker.is_some()).map(|(item, _)| item)
}

fn mixed(driver: &Driver) -> Option<(Mix, u32)> {
    made(driver, |item| item.mix.is_some()).map(|(item, count)| (*item.mix.unwrap(), count))
}

/// Takes a choice of the station: the pointer clicks it, and keys and pads step to it along its row.
fn pick(driver: &mut Driver, row: &str, steps: usize, label: &str) {
    if driver.device == Device::Mouse {
        return driver.choose_label(label);
    }
    driver.point_at(&driver.app.words().get(row));
    (0..steps).for_each(|_| driver.press(Action::Right));
}

#[test]
fn every_device_ties_the_lure_that_it_designed_and_pays_for_it() {
    for device in DEVICES {
        let mut driver = open(Mode::Sandbox, device, "station");
        let stock = |driver: &Driver| ["iron", "string", "dye_yellow"].map(|id| count(driver, id));
        let before = stock(&driver);
        let [spoon, hook, nose] =
            ["item-spoon", "item-hook_10", "lure-balance-nose"].map(|id| driver.app.words().get(id));
        let weight = driver.app.words().weight(Grams(60));
        driver.choose("station-lures");
        pick(&mut driver, "station-form", 1, &spoon);
        pick(&mut driver, "station-weight", 3, &weight);
        pick(&mut driver, "station-hook", 4, &hook);
        pick(&mut driver, "station-dye", 2, "Yellow dye: best in dim light");
        driver.choose("station-drawer");
        if device == Device::Mouse {
            driver.choose_label(&nose);
        } else {
            driver.press(Action::Down);
            driver.press(Action::Left);
            driver.press(Action::Confirm);
        }
        driver.choose("station-tie");

        let expected = Item {
            weight: Some(Grams(60)),
            hook: Some(ItemId::of("hook_10")),
            dye: driver.game().catalogue().dye(ItemId::of("dye_yellow")),
            tuning: Some(Tuning::Balance(Balance::Nose)),
            maker: Some("Robin".into()),
            ..ItemId::of("spoon").into()
        };
        assert_eq!(tied(&driver), Some(expected), "{device:?}");
        assert_eq!(stock(&driver), [before[0] - 4, before[1] - 1, before[2] - 1], "{device:?}");
    }
}

#[test]
fn a_rig_takes_its_makers_name_and_a_link_within_limits() {
    let mut driver = open(Mode::Sandbox, Device::Keyboard, "station");
    driver.press(Action::Extra);
    driver.write(" Ґ");
    driver.press(Action::Confirm);
    driver.choose("station-drawer");
    driver.press(Action::Down);
    (0..20).for_each(|_| driver.press(Action::Left));
    driver.choose("station-tie");
    let rig = tied(&driver).unwrap();
    assert_eq!((rig.maker.as_deref(), rig.tuning), (Some("Robin Ґ"), Some(Tuning::Link(5))));
}

#[test]
fn away_from_the_stall_the_station_only_plans() {
    let mut driver = open(Mode::Career, Device::Keyboard, "station");
    driver.choose("station-tie");
    assert!(driver.events().any(|event| *event == Event::Refused(Refusal::NotAtTheStall)));
    assert_eq!(tied(&driver), None);
}

#[test]
fn every_device_fills_the_bowl_and_mixes_it() {
    for device in DEVICES {
        let mut driver = open(Mode::Sandbox, device, "groundbait");
        let corn = count(&driver, "corn");
        ["item-corn", "item-corn", "item-soil", "item-pea"].iter().for_each(|id| driver.choose(id));
        driver.press(Action::Alt);
        driver.choose("bowl-stir");
        let (mix, portions) = mixed(&driver).unwrap();
        assert_eq!(mix.recipe, ["corn", "corn", "groundbait_base", "soil"].map(ItemId::of), "{device:?}");
        assert_eq!((portions, count(&driver, "corn")), (3, corn - 2), "{device:?}");
    }
}

#[test]
fn the_bowl_holds_nine_and_needs_its_base() {
    let mut driver = open(Mode::Sandbox, Device::Mouse, "groundbait");
    (0..12).for_each(|_| driver.choose("item-corn"));
    driver.choose_label("Slot 5");
    driver.choose("bowl-stir");
    assert!(driver.events().any(|event| matches!(event, Event::Refused(Refusal::Gear(GearError::BadMix(_))))));
    driver.choose("item-groundbait_base");
    driver.choose("bowl-stir");
    assert_eq!(mixed(&driver).unwrap().1, 9);
}

#[test]
fn the_cookbook_beats_plain_base_for_the_chosen_fish() {
    for device in DEVICES {
        let mut driver = open(Mode::Sandbox, device, "groundbait");
        let species = driver.truth().species_at(driver.game().water().id).nth(7).unwrap().clone();
        driver.choose_label(&driver.app.words().species_name(&species));
        driver.choose("bowl-from-pantry");
        driver.choose("bowl-stir");
        let resident = driver.truth().model(species.id).unwrap();
        let plain = Mix::new(driver.game().catalogue(), &[ItemId::of("groundbait_base")]).unwrap();
        let score = resident.feed_score(&mixed(&driver).unwrap().0);
        assert!(score > 0.9 && score > resident.feed_score(&plain), "{device:?}: {score}");
    }
}

#[test]
fn the_bowl_tells_nothing_of_fish_that_the_angler_does_not_know() {
    let driver = open(Mode::Career, Device::Keyboard, "groundbait");
    let (game, words) = (driver.game(), driver.app.words());
    assert!(!driver.truth().species_at(game.water().id).any(|species| driver.offers(&words.species_name(species))));
    assert!(!driver.offers(&words.get("bowl-from-pantry")));
}

/// Where the widgets are, but for those that leave the screen or change its language.
fn widgets(driver: &Driver) -> Vec<canvas::Rect> {
    let inside = driver.app.targets().iter().filter(|target| matches!(target.shortcut, None | Some(Action::Right)));
    inside.map(|target| target.area).collect()
}

#[test]
fn every_choice_at_the_station_fits_its_box_in_every_language() {
    let mut driver = open(Mode::Sandbox, Device::Mouse, "station");
    for language in Language::ALL {
        driver.speak(language);
        // Each round works the drawer's handle once, so each tab is seen with it open and shut.
        for tab in ["station-rigs", "station-lures", "station-lures", "station-rigs"] {
            driver.choose(tab);
            widgets(&driver).into_iter().for_each(|area| driver.click(area));
        }
    }
    assert_eq!(Vec::from_iter(driver.app.take_faults()), [""; 0]);
}

#[test]
fn every_note_at_the_bowl_fits_its_box_in_every_language() {
    let mut driver = open(Mode::Sandbox, Device::Mouse, "groundbait");
    for language in Language::ALL {
        driver.speak(language);
        for (x, y) in widgets(&driver).into_iter().map(canvas::Rect::centre) {
            driver.app.input(ui::input::Input::Pointer(x, y));
            driver.wait(1);
        }
    }
    assert_eq!(Vec::from_iter(driver.app.take_faults()), [""; 0]);
}

#[test]
fn a_click_on_a_footer_hint_acts_on_the_focused_widget() {
    let mut driver = open(Mode::Career, Device::Mouse, "groundbait");
    driver.point_at(&driver.app.words().get("item-worm"));
    for id in ["bowl-add", "bowl-add", "bowl-take-out", "bowl-stir"] {
        driver.choose(id);
    }
    let (mix, _) = mixed(&driver).unwrap();
    assert_eq!(mix.recipe, ["groundbait_base", "worm"].map(ItemId::of));
}

#[test]
fn nothing_is_bought_for_a_job_that_would_be_refused() {
    let mut driver = playing_on(Device::Mouse, Mode::Career);
    driver.go_to(world::Fixture::Stall);
    driver.open("groundbait");
    let before = gear(&driver).clone();
    driver.choose("item-breadcrumbs");
    // The base lies in the middle of the bowl, and no mix can do without it.
    driver.choose_label(&i18n::say!(driver.app.words(), "bowl-slot", number = 5_usize));
    driver.choose("bowl-stir");
    assert!(*gear(&driver) == before);
    driver.choose("item-groundbait_base");
    driver.choose("bowl-stir");
    assert!(mixed(&driver).is_some() && gear(&driver).coins() < before.coins());
}

#[test]
fn the_bowl_turns_its_waters_at_home_before_any_fish_is_known() {
    let mut driver = Driver::playing(Mode::Career);
    driver.send(game::Command::Travel(driver.game().content().home.id));
    driver.open("groundbait");
    let waters = driver.point_at("");
    driver.press(Action::Confirm);
    assert_eq!(driver.app.focus(), Some(waters.area));
}

#[test]
fn the_bowl_mixes_for_a_stranger_that_was_put_into_the_water() {
    let mut driver = Driver::playing(Mode::Sandbox);
    let stranger = driver.truth().species_at(base::WaterId::of("slow_river")).next().unwrap().clone();
    driver.send(game::SandboxCommand::Settle(base::Specimen::new(
        stranger.id,
        stranger.size.median,
        stranger.size.length.min,
    )));
    driver.open("groundbait");
    let dwellers = driver.game().dwellers(driver.game().water().id);
    assert_eq!((dwellers.len(), dwellers[30].id), (31, stranger.id));
    let name = driver.app.words().species_name(&stranger);
    driver.point_at(&driver.app.words().species_name(dwellers[25].appearance().unwrap()));
    driver.press(Action::Down);
    assert!(driver.offers(&name));
}
