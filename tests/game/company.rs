//! Two players at one screen, through their devices.

use game::fishing::{FishingEvent, FishingView, Netting, Phase};
use game::{AnglerId, Controls, Event, Mode, PlayerView};
use profiles::Replay;
use ui::input::{Action, Button, Device, Input, PadButton};
use xtask::shots::company::{both_fighting, river};
use xtask::{Driver, Pair, Part};

use crate::harness::{ME, playing_on};

const GUEST: AnglerId = AnglerId::GUEST;
const START: Button = Button::Pad(PadButton::Start);

fn fight(game: PlayerView, who: AnglerId) -> Option<fight::FightView> {
    if let Phase::Fighting { fight, fish: Some(_) } = game.of(who).fishing().phase { Some(fight) } else { None }
}

/// One press, reported by each of `pads` a step apart.
fn tap_on(driver: &mut Driver, pads: &[usize], button: Button) {
    for input in [Input::Down(button), Input::Up(button)] {
        for &pad in pads {
            driver.app.pad_input(pad, input);
            driver.wait(1);
        }
    }
    driver.wait(10);
}

fn nettings(driver: &Driver) -> usize {
    driver.events().filter(|event| matches!(event, Event::Fishing(FishingEvent::Netted(_)))).count()
}

#[test]
fn two_fight_at_once_and_one_nets_the_others_fish_and_a_replay_ends_the_same() {
    let (mut pair, helper, angler) = (both_fighting(), GUEST, ME);
    pair.play_until([Part::Dawdle, Part::Help], |game| game.of(helper).is_free());
    assert!(fight(pair.driver.game(), angler).is_some() && pair.driver.game().log().fish_caught() > 0);
    pair.play_until([Part::Fish, Part::Help], |game| matches!(game.of(helper).netting(), Some(Netting::Now(_))));

    let before = pair.driver.app.game().clone();
    let Phase::Fighting { fight, fish } = before.host().of(angler).fishing().phase else { unreachable!() };
    assert!((0.85..1.0).contains(&fight.progress) && !fight.mood.pulls());
    pair.as_player(helper).press(Action::Confirm);
    let game = pair.driver.game();
    assert!(matches!(game.of(angler).fishing().phase, Phase::Landed(catch) if Some(catch.fish) == fish));
    assert_eq!((nettings(&pair.driver), game.log().fish_caught()), (1, before.host().log().fish_caught() + 1));

    pair.as_player(ME).press(Action::Pause);
    pair.driver.choose("pause-replay");
    let replay = Replay::read(&pair.driver.folder().join("reports/replay-1.ron")).unwrap();
    assert!(replay.ends_as(&replay.end(pair.driver.truth().content()).unwrap()));
}

#[test]
fn a_net_that_goes_in_early_catches_nothing_and_the_bag_waits_for_the_friends_fish() {
    let mut pair = river();
    pair.play_until([Part::Fish, Part::Help], |game| matches!(game.of(GUEST).netting(), Some(Netting::Waiting(_))));
    for action in [Action::Confirm, Action::Bag] {
        pair.as_player(GUEST).press(action);
    }
    assert!(nettings(&pair.driver) == 0 && !pair.driver.app.is_paused() && fight(pair.driver.game(), ME).is_some());
    assert!(pair.driver.app.notices().any(|text| text == pair.driver.app.words().get("company-fish-on")));
}

#[test]
fn a_catch_card_stops_neither_time_nor_the_friends_hands() {
    let mut pair = both_fighting();
    let shown = |view: FishingView| matches!(view.phase, Phase::Landed(_)) && view.steps == 100;
    pair.play_until([Part::Dawdle, Part::Fish], |game| shown(game.of(GUEST).fishing()));
    pair.as_player(ME).hold(Controls { lock: true, ..Controls::default() });
    let played = pair.driver.game().played();
    (0..2).for_each(|_| pair.as_player(GUEST).press(Action::Confirm));
    let game = pair.driver.game();
    assert_eq!([ME, GUEST].map(|who| game.of(who).gear().keepnet().fish().len()), [0, 1]);
    assert_eq!((game.played() - played, fight(game, ME).map(|fight| fight.hands.drag)), (6, Some(fight::Drag::Locked)));
}

#[test]
fn a_doubled_pad_is_one_player_whichever_of_the_two_holds_it() {
    let mut driver = playing_on(Device::Pad, Mode::Career);
    tap_on(&mut driver, &[0, 1], Button::Pad(PadButton::Left));
    tap_on(&mut driver, &[0, 1], START);
    assert!(driver.app.is_paused() && !driver.game().has_company());
    tap_on(&mut driver, &[0, 1], START);

    tap_on(&mut driver, &[2, 3], START);
    assert!(driver.game().has_company() && !driver.app.is_paused());
    let stood = [ME, GUEST].map(|who| driver.game().of(who).angler().position().x);
    tap_on(&mut driver, &[2, 3], Button::Pad(PadButton::Right));
    assert_eq!([ME, GUEST].map(|who| driver.game().of(who).angler().position().x > stood[who.index()]), [false, true]);
}

#[test]
fn unplugging_the_guests_pad_pauses_and_another_pad_takes_its_place() {
    let mut pair = Pair::joining(Driver::playing(Mode::Career));
    pair.as_player(GUEST).press(Action::Bag);
    pair.driver.app.pad_input(0, Input::Interrupted);
    pair.driver.wait(2);
    assert!(pair.driver.app.is_paused());
    tap_on(&mut pair.driver, &[5], START);
    pair.as_player(ME).choose("pause-resume");
    let stood = pair.driver.game().of(GUEST).angler().position();
    tap_on(&mut pair.driver, &[5], Button::Pad(PadButton::Right));
    assert_ne!(pair.driver.game().of(GUEST).angler().position(), stood);
}

#[test]
fn a_guest_is_invited_changes_their_own_rod_and_finds_it_so_after_a_restart() {
    let invite = |driver: &mut Driver| {
        driver.device = Device::Keyboard;
        driver.press(Action::Pause);
        driver.choose("pause-invite");
        driver.device = Device::Pad;
        driver.press(Action::Pause);
    };
    let baits = |driver: &Driver| [ME, GUEST].map(|who| driver.game().of(who).setup().unwrap().offered().count());
    let mut driver = Driver::playing(Mode::Career);
    invite(&mut driver);
    driver.open("rod");
    driver.point_at(&driver.app.words().get("socket-bait"));
    driver.press(Action::Alt);
    assert_eq!(baits(&driver), [1, 0]);
    driver.press(Action::Back);
    driver.press(Action::Back);
    driver.press(Action::Pause);
    driver.choose("pause-dismiss");
    assert!(!driver.game().has_company() && !driver.app.is_paused());
    invite(&mut driver);

    let mut driver = driver.restart();
    driver.press(Action::Confirm);
    assert!(!driver.game().has_company());
    invite(&mut driver);
    assert_eq!(baits(&driver), [1, 0]);
}
