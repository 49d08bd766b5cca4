//! Playing by pad alone, from gilrs's events inward, on an awkward pad: the driver shows it twice, its D-pad is a pair
//! of axes, and its sticks never quite come to rest.

use base::{ItemId, STEPS_PER_SECOND};
use game::fishing::Phase;
use game::{Controls, Mode, PlayerView, Script};
use gilrs::{Axis as Stick, Button as Gilrs, EventType};
use ui::input::{Action, Axis, Button, Device, Input, PadButton, PadKind};
use world::Fixture;
use xtask::Driver;

use crate::harness::{count, gear, playing_on};

const MINUTE: u64 = 60 * STEPS_PER_SECOND as u64;
const DRIFT: f32 = 0.15;

fn event(input: Input) -> EventType {
    let code = Gilrs::South.to_nec().unwrap();
    let (button, down) = match input {
        Input::Down(Button::Pad(button)) => (button, true),
        Input::Up(Button::Pad(button)) => (button, false),
        Input::Stick(axis, push) => {
            let stick = [Stick::LeftStickX, Stick::LeftStickY, Stick::RightStickY][axis as usize];
            return EventType::AxisChanged(stick, if push == 0.0 { DRIFT } else { push }, code);
        }
        _ => unreachable!("{input:?} is not a pad's"),
    };
    let hat = |axis, way: f32| EventType::AxisChanged(axis, way * f32::from(down), code);
    let button = match button {
        PadButton::Left => return hat(Stick::DPadX, -1.0),
        PadButton::Right => return hat(Stick::DPadX, 1.0),
        PadButton::Down => return hat(Stick::DPadY, -1.0),
        PadButton::Up => return hat(Stick::DPadY, 1.0),
        PadButton::South => Gilrs::South,
        PadButton::East => Gilrs::East,
        PadButton::West => Gilrs::West,
        PadButton::North => Gilrs::North,
        PadButton::LeftBumper => Gilrs::LeftTrigger,
        PadButton::RightBumper => Gilrs::RightTrigger,
        PadButton::LeftTrigger => Gilrs::LeftTrigger2,
        PadButton::RightTrigger => Gilrs::RightTrigger2,
        PadButton::Select => Gilrs::Select,
        PadButton::Start => Gilrs::Start,
        PadButton::LeftStick => Gilrs::LeftThumb,
        PadButton::RightStick => Gilrs::RightThumb,
    };
    if down { EventType::ButtonPressed(button, code) } else { EventType::ButtonReleased(button, code) }
}

fn wired(mut driver: Driver) -> Driver {
    driver.device = Device::Pad;
    driver.wire = |_, input| {
        client::PadModel::default().inputs(event(input)).into_iter().flat_map(|it| [(0, it), (1, it)]).collect()
    };
    driver
}

fn walk(driver: &mut Driver, to: f32) {
    let gap = |game: PlayerView| to - game.angler().position().x;
    while gap(driver.game()).abs() > 1.0 {
        driver.give(Input::Stick(Axis::LeftX, gap(driver.game()).signum()));
        driver.wait(1);
    }
    driver.hold(Controls::default());
    driver.wait(10);
}

/// Fishes until something is landed, or for about a minute.
fn fish(driver: &mut Driver, script: &mut Script) {
    let (until, mut held) = (driver.game().played() + MINUTE, Controls::default());
    while !matches!(driver.game().fishing().phase, Phase::Landed(_)) {
        let view = driver.game().fishing();
        let hands = match view.phase {
            Phase::Idle if driver.game().played() > until || driver.game().setup().is_err() => break,
            Phase::Waiting { .. } if driver.game().played() > until => Controls { reel_b: true, ..Controls::default() },
            _ => script.hands(driver.game()),
        };
        if std::mem::replace(&mut held, hands) != hands {
            driver.hold(hands);
        }
        driver.wait(1);
    }
    driver.hold(Controls::default());
    driver.wait(2);
    while !driver.game().is_free() {
        driver.press(if gear(driver).keepnet().fish().len() < 3 { Action::Confirm } else { Action::Alt });
    }
    driver.close_menus();
}

fn in_the_bag(driver: &mut Driver, pocket: &str, choices: &[&str]) {
    driver.open(pocket);
    choices.iter().for_each(|id| driver.choose(id));
    driver.close_menus();
}

#[test]
fn the_first_hour_is_played_by_pad_alone() {
    let (mut driver, mut script) = (wired(Driver::at_title()), Script::new(1));
    driver.press(Action::Confirm);
    let spots: Vec<_> = driver.game().water().spots().iter().map(|spot| spot.stand.x).collect();
    for round in 0.. {
        if driver.game().played() > 60 * MINUTE || driver.game().is_done("pond_key") {
            break;
        }
        walk(&mut driver, spots[round % spots.len()]);
        script.power = [0.95, 0.5, 0.75][round % 3];
        (0..3).for_each(|_| fish(&mut driver, &mut script));
        walk(&mut driver, spots[0]);
        // The rod with a reel is for the lurker, and the rest of the pond is fished with a float.
        if driver.game().lurker().is_some() {
            while driver.game().lurker().is_some() && driver.game().played() < 30 * MINUTE {
                fish(&mut driver, &mut script);
            }
            driver.press(Action::Next);
        }
        let stall = driver.game().water().fixture(Fixture::Stall).x;
        walk(&mut driver, stall);
        driver.open("stall");
        if !gear(&driver).keepnet().fish().is_empty() {
            driver.press(Action::Confirm);
        }
        driver.close_menus();
        if driver.game().is_done("first_sale") && !driver.game().is_done("first_craft") {
            in_the_bag(&mut driver, "craft", &["item-rod_bamboo", "recipes-make"]);
        }
        // A stick rod does not last the hour.
        if driver.game().setup().is_err() {
            in_the_bag(&mut driver, "rod", &["kits-title", "kits-spare"]);
        }
        let fitted = driver.game().setup().unwrap().offered().next();
        let baits = ["maggot", "corn", "bloodworm", "dough", "worm"].into_iter().cycle().skip(round).take(5);
        let bait =
            { baits }.find(|bait| count(&driver, bait) > 0 && fitted != Some(ItemId::of(bait))).unwrap_or("worm");
        let layer = ["layer-bottom", "layer-middle", "layer-surface"][round / 2 % 3];
        in_the_bag(&mut driver, "rod", &[&format!("item-{bait}"), layer]);
    }
    let game = driver.game();
    println!("{} species in {} minutes", game.log().species_found(), game.played() / MINUTE);
    assert!(game.next_quest().is_some_and(|quest| !quest.lesson) && game.is_done("depth") && !game.has_company());
    assert!(game.log().species_found() >= 12);
}

#[test]
fn a_pad_travels_and_wins_a_fight_on_a_reel_and_unplugging_it_pauses() {
    let mut driver = wired(playing_on(Device::Pad, Mode::Sandbox));
    in_the_bag(&mut driver, "map", &["water-slow_river"]);
    while gear(&driver).held_rod().kit.blank().id != ItemId::of("rod_feeder") {
        driver.press(Action::Next);
    }
    (0..3).for_each(|_| fish(&mut driver, &mut Script::new(1)));
    assert!(driver.game().found_at(base::WaterId::of("slow_river")) > 0);
    client::PadModel::default()
        .inputs(EventType::Disconnected)
        .into_iter()
        .for_each(|input| driver.app.pad_input(0, input));
    driver.wait(2);
    assert!(driver.offers("Back to the water"));
}

#[test]
fn an_unlisted_pad_whose_triggers_are_axes_can_cast() {
    let mut driver = playing_on(Device::Pad, Mode::Career);
    let pad = client::PadModel { unlisted: true, has_right_stick: true, ..Default::default() };
    for pull in [-0.5, 0.5, 1.0, -1.0] {
        let event = EventType::AxisChanged(Stick::RightZ, pull, Gilrs::South.to_nec().unwrap());
        pad.inputs(event).into_iter().for_each(|input| driver.app.pad_input(0, input));
        driver.wait(15);
    }
    assert!(matches!(driver.game().fishing().phase, Phase::Flying { .. } | Phase::Waiting { .. }));
}

#[test]
fn prompts_follow_the_kind_of_pad_that_was_pressed_last() {
    let mut driver = playing_on(Device::Pad, Mode::Career);
    driver.press(Action::Bag);
    driver.wait(30);
    let back = driver.app.targets().iter().rfind(|target| target.shortcut == Some(Action::Back)).unwrap().area;
    let kinds = [PadKind::Xbox, PadKind::PlayStation, PadKind::Nintendo, PadKind::Xbox];
    let [xbox, playstation, nintendo, xbox_again] = kinds.map(|kind| {
        let pad = client::PadModel { kind, ..Default::default() };
        for push in [1.0, 0.0] {
            let inputs = pad.inputs(event(Input::Stick(Axis::RightY, push)));
            inputs.into_iter().for_each(|input| driver.app.pad_input(0, input));
            driver.wait(1);
        }
        driver.app.draw().cropped(back).bytes().to_vec()
    });
    assert!(xbox != playstation && playstation != nintendo && nintendo != xbox && xbox == xbox_again);
    assert!(driver.app.take_faults().is_empty());
}
