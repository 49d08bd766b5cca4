//! The controls on the bank, the ice and the boat.

use base::{FightPattern, Grams, ItemId, Moment, Specimen, Weather};
use fight::{Course, Drag, FightEvent, FightInput};
use game::fishing::{FishingCommand, FishingEvent, Phase};
use game::{Event, Footing, Mode, Script};
use tackle::GearCommand;
use ui::input::{Action, Axis, Button, Device, Input, Key, MouseButton};
use xtask::Driver;
use xtask::shots::fight_hud::{fight, hook_by_the_lilies};

use crate::harness::{gear, on_every_device, playing_on};

fn take_up(driver: &mut Driver, blank: &str) {
    let (kit, _) = gear(driver).rods().find(|(_, rod)| rod.kit.blank().id == ItemId::of(blank)).unwrap();
    driver.send(GearCommand::Hold(kit));
}

fn cast(driver: &mut Driver) {
    let mut script = Script::new(1);
    while !matches!(driver.game().fishing().phase, Phase::Waiting { .. } | Phase::Working { .. }) {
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
        assert!(driver.game().is_free());

        driver.send(FishingCommand::Spar { weight: Grams(5000), pattern: FightPattern::Steady, margin: 1.0, at: None });
        driver.press(Action::Pause);
        driver.choose("pause-let-go");
        assert!(driver.events().any(|event| matches!(event, Event::Fishing(FishingEvent::Lost(_)))));
        driver.wait(120);
        driver.press(Action::Pause);
        assert!(!driver.offers("Bring the line in") && !driver.offers("Let the fish go"));
    });
}

#[test]
fn a_loss_is_explained_even_if_the_next_cast_begins_at_once() {
    let mut driver = Driver::playing(Mode::Sandbox);
    xtask::shots::enlarge_text(&mut driver);
    driver.send(FishingCommand::Spar { weight: Grams(5000), pattern: FightPattern::Steady, margin: 1.0, at: None });
    driver.send(FishingCommand::ReelIn);
    let mut script = Script::new(1);
    (0..90).for_each(|_| driver.hands(script.inputs(driver.game()).controls[0]));
    driver.app.draw();
    let reason = driver.app.words().get("loss-cut_loose");
    assert!(driver.game().fishing().loss.is_none() && driver.app.texts().any(|text| text == reason));

    driver.send(FishingCommand::ReelIn);
    while !driver.game().is_free() {
        driver.hands(game::Controls::default());
    }
    driver.send(FishingCommand::Spar { weight: Grams(5000), pattern: FightPattern::Steady, margin: 1.0, at: None });
    driver.wait(2);
    driver.app.draw();
    assert!(driver.app.texts().all(|text| text != reason), "the card hides the next fight");
}

#[test]
fn a_fish_is_turned_from_its_refuge_on_every_device_and_with_a_hand_on_each_of_two() {
    let [left, right, middle] =
        [MouseButton::Left, MouseButton::Right, MouseButton::Middle].map(|it| Input::Down(Button::Mouse(it)));
    let lock = |device| Input::Down(Action::Lock.button_on(device).unwrap());
    let point_left = Input::Pointer(150, 230);
    let ways: [(Input, &[Input]); 5] = [
        (Input::Down(Button::Key(Key::Left)), &[lock(Device::Keyboard)]),
        (Input::Stick(Axis::LeftX, -1.0), &[lock(Device::Pad)]),
        (point_left, &[middle]),
        (point_left, &[left, right]),
        (point_left, &[lock(Device::Keyboard)]),
    ];
    for (steer, hold) in ways {
        let mut driver = Driver::playing(Mode::Sandbox);
        hook_by_the_lilies(&mut driver);
        driver.give(steer);
        while fight(&driver).unwrap().refuge.is_none() {
            driver.wait(1);
        }
        for &input in hold {
            driver.give(input);
            driver.wait(3);
        }
        let held = FightInput { drag: Drag::Locked, pull: Some(Course::Left), ..FightInput::default() };
        assert_eq!(fight(&driver).unwrap().hands, held, "{hold:?}");
        while fight(&driver).is_some_and(|fight| fight.refuge.is_some()) {
            driver.wait(1);
        }
        let turned = Event::Fishing(FishingEvent::Fought(FightEvent::TurnedAway));
        assert!(driver.events().any(|event| *event == turned), "{hold:?}");
        assert!(!driver.events().any(|event| matches!(event, Event::Refused(_))), "{hold:?}");
    }
}

#[test]
fn a_press_brings_the_catch_card_while_the_fish_is_held_up_unless_it_is_left_over_from_the_fight() {
    on_every_device(Mode::Sandbox, |mut driver| {
        let species = &driver.truth().album().species[0];
        driver.send(FishingCommand::Land(Specimen::new(species.id, Grams(5000), species.size.length.max)));
        driver.give(Input::Pointer(320, 200));
        let has_card = [0, 22].map(|pause| {
            driver.wait(pause);
            driver.press(Action::ReelA);
            driver.app.is_paused()
        });
        assert_eq!(has_card, [false, true], "{:?}", driver.device);
        assert!(matches!(driver.game().fishing().phase, Phase::Landed(_)));
    });
}

#[test]
fn an_auger_does_not_hide_the_stall_on_a_frozen_bank() {
    on_every_device(Mode::Sandbox, |mut driver| {
        in_winter(&mut driver);
        take_up(&mut driver, "rod_winter");
        driver.go_to(world::Fixture::Stall);
        assert_eq!(screens::fishing::tips::hint(driver.game()), None);
        driver.choose("use-stall");
        assert!(driver.app.is_paused());
    });
}

#[test]
fn the_right_button_that_reeled_in_does_not_walk_off() {
    let mut driver = playing_on(Device::Mouse, Mode::Career);
    let stand = driver.game().angler().position();
    cast(&mut driver);
    hold_the_right_button(&mut driver, (500, 200), 120);
    assert!(driver.game().is_free());
    assert_eq!(driver.game().angler().position(), stand);
    hold_the_right_button(&mut driver, (500, 200), 30);
    assert!(driver.game().angler().position().x > stand.x);
}

#[test]
fn the_mouse_leads_onto_the_ice_and_back() {
    let mut driver = playing_on(Device::Mouse, Mode::Sandbox);
    in_winter(&mut driver);
    for (pointer, steps, footing) in [((320, 200), 30, Footing::Ice), ((320, 358), 600, Footing::Bank)] {
        hold_the_right_button(&mut driver, pointer, steps);
        assert_eq!(driver.game().footing(), footing);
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
        assert!(matches!(driver.game().fishing().phase, Phase::Working { trolling, .. } if trolling == trolls), "{x}");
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
    assert!(driver.game().fishing().clip.is_some());
    driver.press(Action::Lock);
    assert_eq!((driver.game().fishing().clip, gear(&driver).held()), (None, feeder));
    driver.press(Action::Next);
    assert_ne!(gear(&driver).held(), feeder);
}

#[test]
fn the_sandbox_gives_any_fish_to_keep_or_to_practise_on() {
    on_every_device(Mode::Sandbox, |mut driver| {
        take_up(&mut driver, "rod_feeder");
        let species = driver.truth().album().species[1].clone();
        driver.open("sandbox");
        driver.choose("sandbox-fish");
        driver.choose_label(&driver.app.words().species_name(&species));
        for lever in ["sandbox-record", "sandbox-net", "sandbox-spar"] {
            driver.choose(lever);
        }
        assert!(driver.game().log().has(species.id) && gear(&driver).keepnet().fish()[0].fish.species == species.id);
        assert!(matches!(driver.game().fishing().phase, Phase::Fighting { .. }) && !driver.app.is_paused());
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
    let metres = game.water().fixture(world::Fixture::Stall).x - game.angler().position().x;
    let angler = 640 / 2 - 20;
    driver.click(canvas::Rect::new(angler + (metres * 16.0) as i32, 310, 0, 0));
    driver.wait(300);
    assert!(driver.offers(&driver.app.words().get("shelf-shop")));
}
