//! The field guide.

use game::Mode;
use i18n::Language;
use ui::Viewport;
use ui::input::Action;
use xtask::{Driver, shots};

#[test]
fn the_guide_fits_in_every_language() {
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
}
