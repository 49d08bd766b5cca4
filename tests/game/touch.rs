//! Fingers on the water, and a thumb on the strip beside it.

use base::{Moment, Weather};
use game::fishing::Phase;
use game::{Footing, Mode};
use ui::input::{MouseButton, Thumb};
use xtask::Driver;

fn hold(driver: &mut Driver, button: MouseButton) {
    let (_, area) = Thumb::all(360).into_iter().find(|&(thumb, _)| thumb == Thumb::Button(button)).unwrap();
    driver.app.touch(1, (-20, area.centre().1));
}

#[test]
fn the_yellow_button_casts_without_clicking_what_the_finger_last_touched() {
    let mut driver = Driver::playing(Mode::Sandbox);
    let bank = (200, 340);
    driver.app.input(ui::input::Input::Pointer(bank.0, bank.1));
    let place = driver.game().angler().position();
    hold(&mut driver, MouseButton::Left);
    driver.wait(40);
    driver.app.lift(1);
    driver.wait_until(300, |driver| matches!(driver.game().fishing().phase, Phase::Waiting { .. }));
    assert_eq!(driver.game().angler().position(), place);
}

#[test]
fn with_the_blue_button_held_a_finger_leads_out_onto_the_ice() {
    let mut driver = Driver::playing(Mode::Sandbox);
    let content = tightline::content();
    let spot = &content.waters.iter().find(|water| water.freezes).unwrap().spots()[0];
    driver.stage(spot.id.as_str(), Moment::at(10, 12), Weather::Snow);
    hold(&mut driver, MouseButton::Right);
    driver.app.touch(2, (320, 200));
    driver.wait(180);
    assert!(driver.game().footing() == Footing::Ice && driver.game().is_free());
}
