//! What a first-time player stumbled over.

use base::SpeciesId;
use bite::Fact;
use game::advice::Answer;
use game::knowledge::KnowledgeCommand;
use game::requests::RequestCommand;
use game::{Command, Inputs, Mode, Script};
use ui::input::{Action, Device};
use xtask::{Driver, shots};

use crate::harness::{DEVICES, on_every_device, playing_on};

/// Texts are noted only while larger text is on.
fn shows(driver: &mut Driver, id: &str) -> bool {
    driver.app.draw();
    let wanted = driver.app.words().get(id);
    driver.app.texts().any(|text| text == wanted)
}

fn offers(driver: &Driver, id: &str) -> bool {
    driver.offers(&driver.app.words().get(id))
}

#[test]
fn keys_and_pads_go_through_every_explanation_of_a_page() {
    for device in [Device::Keyboard, Device::Pad] {
        let mut driver = playing_on(device, Mode::Career);
        shots::enlarge_text(&mut driver);
        driver.open("rod");
        assert!(shows(&mut driver, "hint-explain") && !shows(&mut driver, "socket-line.about"));
        let comes_up = |_| {
            driver.press(Action::Explain);
            shows(&mut driver, "socket-line.about")
        };
        assert!((0..8).any(comes_up), "{device:?}");
        driver.press(Action::Down);
        assert!(!shows(&mut driver, "socket-line.about"));
    }
}

/// A new career with a line out, in which the planner's button is about to buy a fish's hours and then to offer a rest.
fn asking_before_a_rest(device: Device) -> Driver {
    let ready = |species: SpeciesId| {
        let mut driver = playing_on(device, Mode::Career);
        shots::career::fish_until(&mut driver, |game| game.is_done("first_fish") && game.is_free());
        driver.send(KnowledgeCommand::Pin(Some(species)));
        for _ in 0..4 {
            driver.game().advice(species)?.step.commands.into_iter().for_each(|command| driver.send(command));
        }
        let mut script = Script::new(1);
        script.aim = Some(driver.game().advice(species)?.step.mark?.at);
        for _ in 0..300 {
            if driver.game().bait_place().is_none() {
                driver.hands(script.hands(driver.game()));
            }
        }
        let (step, mut game) = (driver.game().advice(species)?.step, driver.app.game().clone());
        step.commands.into_iter().for_each(|command| _ = game.step(&Inputs::command(command)));
        let answers = [step.answer, game.host().advice(species)?.step.answer];
        matches!(answers, [Answer::Ask(_), Answer::Go { until: Some(_), .. }]).then_some(driver)
    };
    let pond: Vec<_> = tightline::album().species.iter().take(14).map(|species| species.id).collect();
    pond.into_iter().find_map(ready).expect("some fish of the pond feeds at another hour")
}

#[test]
fn one_press_too_many_on_asking_skips_no_time() {
    for device in DEVICES {
        let mut driver = asking_before_a_rest(device);
        driver.open("quarry");
        let (before, button) = (driver.game().now(), driver.app.focus().unwrap());
        for _ in 0..2 {
            if device == Device::Mouse { driver.click(button) } else { driver.press(Action::Confirm) }
        }
        assert!(driver.game().now() == before && driver.app.is_paused(), "{device:?}");
    }
}

#[test]
fn a_fish_out_of_reach_offers_to_pin_the_one_to_catch_first() {
    for device in DEVICES {
        let mut driver = shots::requests::having_met_marta();
        driver.send(RequestCommand::Hear("marta_supper".to_owned()));
        driver.device = device;
        let far = driver.truth().album().species[40].id;
        driver.send(KnowledgeCommand::Pin(Some(far)));
        let first = driver.game().advice(far).unwrap().detour;
        driver.open("quarry");
        driver.choose("answer-pin-instead");
        assert!(first.is_some() && driver.game().pinned() == first && !offers(&driver, "answer-pin-instead"));
    }
}

#[test]
fn the_bags_news_of_the_pinned_fish_opens_on_that_fish_once() {
    let mut driver = Driver::playing(Mode::Career);
    driver.send(KnowledgeCommand::Pin(Some(driver.truth().album().species[3].id)));
    let opens_the_planner = [(); 2].map(|()| {
        driver.press(Action::Bag);
        driver.choose("bag-album");
        let is_the_planner = offers(&driver, "quarry-details");
        driver.close_menus();
        is_the_planner
    });
    assert_eq!(opens_the_planner, [true, false]);
}

#[test]
fn a_clue_to_a_hook_says_hook_once() {
    let driver = Driver::playing(Mode::Sandbox);
    let (mut out, mut toasts) = (screens::common::Outbox::default(), screens::common::Toasts::default());
    let event = game::knowledge::KnowledgeEvent::Learned(driver.truth().album().species[0].id, Fact::Hook).into();
    screens::bank::news::announce(&event, driver.game(), driver.app.words(), &mut out);
    out.toasts.into_iter().for_each(|toast| toasts.push(toast));
    assert_eq!(toasts.texts().map(|text| text.matches("Hook").count()).collect::<Vec<_>>(), [1]);
}

#[test]
fn the_sandbox_remembers_its_fish_and_no_button_on_the_bank_stands_over_the_angler() {
    let mut driver = Driver::playing(Mode::Sandbox);
    let fish = driver.truth().locals(driver.game().water().id).nth(2).unwrap().clone();
    driver.open("sandbox");
    driver.choose("sandbox-fish");
    driver.choose_label(&driver.app.words().species_name(&fish));
    driver.close_menus();
    driver.open("sandbox");
    driver.choose("sandbox-net");
    assert_eq!(driver.game().gear().keepnet().fish()[0].fish.species, fish.id);

    driver.close_menus();
    driver.send(Command::GoTo(driver.game().water().id, world::Point::new(0.0, 0.0)));
    driver.wait(2);
    let rows: Vec<_> =
        ["ring-bait", "hint-feed", "bag-title"].map(|id| driver.point_at(&driver.app.words().get(id)).area.y).into();
    assert_eq!(rows, [rows[2]; 3]);
}

#[test]
fn every_device_is_led_from_the_bag_through_the_signs_of_the_bank() {
    on_every_device(Mode::Career, |mut driver| {
        let device = std::mem::replace(&mut driver.device, Device::Keyboard);
        shots::enlarge_text(&mut driver);
        driver.device = device;
        driver.press(Action::Bag);
        driver.choose("bag-signs");
        assert!(shows(&mut driver, "hud-coins"), "{device:?}");
        let comes_up = |_| {
            driver.choose("signs-next");
            shows(&mut driver, "hint-feed.about")
        };
        assert!((0..8).any(comes_up), "{device:?}");
        driver.choose("hint-back");
        assert!(!driver.app.is_paused());
    });
}

#[test]
fn no_button_or_line_of_the_bank_covers_the_stall_alone_or_in_company() {
    let mut company = xtask::Pair::joining(Driver::playing(Mode::Career));
    company.as_player(game::AnglerId::FIRST);
    for mut driver in [Driver::playing(Mode::Career), company.driver] {
        let game = driver.game();
        let camera = scene::Scene::camera(game, canvas::Rect::new(0, 0, 640, 360));
        let stall = scenery::stall_area(&camera, game.water()).inset(1);
        let frame = driver.app.draw();
        assert!(stall.points().all(|(x, y)| frame.get(x, y) != ui::Theme::NIGHT.panel));
        assert!(driver.app.targets().iter().all(|target| target.area.intersect(stall).is_empty()));
    }
}

#[test]
fn a_pinned_fish_keeps_quiet_while_the_big_one_is_the_lesson() {
    let mut driver = Driver::playing(Mode::Career);
    shots::enlarge_text(&mut driver);
    shots::career::fish_until(&mut driver, |game| game.is_done("a_reel") && game.is_free());
    let game = driver.game();
    let missing = game.local_cards(game.water().id).find(|card| !game.log().has(card.id)).unwrap().id;
    driver.send(KnowledgeCommand::Pin(Some(missing)));
    driver.wait(60);
    assert!(shows(&mut driver, "hint-cast_to_the_lurker") && !offers(&driver, "advice-open"));
    driver.press(Action::Next);
    driver.wait(60);
    assert!(offers(&driver, "advice-open"));
}

#[test]
fn the_cast_button_opens_a_rod_that_has_lost_its_line() {
    let mut driver = playing_on(Device::Pad, Mode::Career);
    driver.send(tackle::GearCommand::Strip(driver.game().gear().held(), tackle::Socket::Line));
    driver.wait(120);
    driver.press(Action::ReelA);
    assert!(driver.app.is_paused() && offers(&driver, "socket-line"));
}
