//! The quarry screen and the field guide, by each device.

use base::Moment;
use game::Mode;
use game::knowledge::KnowledgeCommand;
use i18n::{Language, say};
use ui::Viewport;
use ui::input::{Action, Device};
use xtask::{Driver, shots};

#[test]
fn every_device_can_pin_a_fish_take_the_best_change_and_rest_until_its_hour() {
    for device in [Device::Keyboard, Device::Mouse, Device::Pad] {
        let mut driver = Driver::playing(Mode::Sandbox);
        driver.device = device;
        let game = driver.game();
        let later = |id| game.next_good_hour(id) > Some(Moment::at(0, 12));
        let species = game.page(game.water().id).map(|species| species.id).find(|&id| later(id)).unwrap();
        let suits = |driver: &Driver| driver.game().advice(species).unwrap().factors.eagerness();
        driver.send(KnowledgeCommand::Pin(Some(species)));
        driver.open("quarry");
        let (before, when) = (suits(&driver), driver.game().next_good_hour(species).unwrap());
        driver.choose("quarry-do-it");
        assert!(suits(&driver) > before);

        let words = driver.app.words();
        driver.choose_label(&say!(words, "quarry-rest", date = words.date(when), time = words.clock(when)));
        assert_eq!(driver.game().now(), when);
        driver.choose("album-unpin");
        assert_eq!(driver.game().pinned(), None);
    }
}

#[test]
fn the_guide_and_each_quarry_of_the_marsh_and_the_sea_fit_in_every_language() {
    let look = |driver: &mut Driver| {
        for language in Language::ALL {
            shots::draw(driver, language, Viewport::fit(1280, 720));
            assert_eq!(driver.app.take_faults().into_iter().next(), None);
        }
    };
    let mut driver = xtask::shots::career::journal(Driver::playing(Mode::Sandbox), "guides");
    driver.choose("guide-title");
    for _ in 0..16 {
        look(&mut driver);
        driver.press(Action::Down);
    }
    for species in tightline::album().species.chunks(30).skip(2).step_by(3).map(|page| page[0].id) {
        let mut driver = Driver::playing(Mode::Sandbox);
        driver.send(KnowledgeCommand::Pin(Some(species)));
        driver.open("quarry");
        for _ in 0..30 {
            look(&mut driver);
            driver.press(Action::Next);
        }
    }
}
