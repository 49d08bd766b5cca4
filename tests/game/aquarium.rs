//! The lighthouse's aquarium, through the real screens.

use base::WaterId;
use game::lighthouse::Giver;
use game::{AnglerId, Controls, Mode, SandboxCommand};
use ui::input::{Action, Device};
use xtask::shots::aquarium::{inside, veteran, walk_to_place};
use xtask::shots::enlarge_text;
use xtask::shots::rituals::first_fish;
use xtask::{Driver, Pair};

use crate::harness::{gear, on_every_device};

const POND: WaterId = WaterId::of("mill_pond");

fn x(driver: &Driver, who: AnglerId) -> f32 {
    driver.game().of(who).visitor().unwrap().x
}

#[test]
fn every_device_goes_in_gives_the_net_walks_reads_a_plate_and_leaves() {
    on_every_device(Mode::Sandbox, |mut driver| {
        let fish = first_fish(&driver, 3);
        for fish in fish.iter().copied() {
            [SandboxCommand::Record(fish), SandboxCommand::Net(fish)].into_iter().for_each(|it| driver.send(it));
        }
        let mut driver = inside(driver);
        driver.press(Action::Confirm);
        assert_eq!((driver.game().hall_progress(POND), gear(&driver).keepnet().fish().len()), ((3, 30), 0));

        let before = x(&driver, AnglerId::FIRST);
        match driver.device {
            Device::Mouse => driver.click(canvas::Rect::new(400, 270, 2, 2)),
            _ => driver.hold(Controls { across: 1.0, ..Controls::default() }),
        }
        driver.wait(60);
        assert!(x(&driver, AnglerId::FIRST) > before + 5.0, "{:?}", driver.device);
        if driver.device != Device::Mouse {
            driver.hold(Controls::default());
        }
        driver.wait(120);

        let place = driver.game().halls()[0].places.iter().position(|it| it.species == fish[1].species).unwrap();
        walk_to_place(&mut driver, place);
        enlarge_text(&mut driver);
        let note = driver.app.words().get(&driver.game().card(fish[1].species).unwrap().description().unwrap().note);
        driver.app.draw();
        assert!(driver.app.texts().any(|text| text == note) && driver.app.texts().any(|text| text.contains("Robin")));

        driver.choose("aquarium-previous");
        assert!(driver.game().halls()[5].contains(x(&driver, AnglerId::FIRST)));
        driver.choose("aquarium-leave");
        assert!(driver.game().visitor().is_none() && !driver.app.is_paused());
    });
}

#[test]
fn a_profile_that_has_caught_everything_fills_a_hall_with_two_presses_and_keeps_it() {
    let mut driver = inside(veteran());
    driver.wait(30);
    driver.press(Action::Confirm);
    assert_eq!(driver.game().hall_progress(POND).0, 0, "one press only asks");
    driver.press(Action::Confirm);
    let mut driver = driver.restart();
    driver.choose("title-continue");
    let first = driver.truth().album().species[0].id;
    assert!(driver.game().is_hall_full(POND) && driver.game().exhibit(first).unwrap().giver == Giver::Fisherman);
}

#[test]
fn two_players_walk_at_once() {
    let mut pair = Pair::joining(Driver::playing(Mode::Sandbox));
    pair.as_player(AnglerId::FIRST);
    pair.driver = inside(pair.driver);
    pair.as_player(AnglerId::GUEST).press(Action::Next);
    let before = AnglerId::ALL.map(|who| x(&pair.driver, who));
    for (who, across) in AnglerId::ALL.into_iter().zip([1.0, -1.0]) {
        pair.as_player(who).hold(Controls { across, ..Controls::default() });
    }
    pair.driver.wait(60);
    assert!(x(&pair.driver, AnglerId::FIRST) > before[0] + 5.0 && x(&pair.driver, AnglerId::GUEST) < before[1] - 5.0);
}
