//! What the tests of several topics share.

use base::{ItemId, Moment};
use game::{AnglerId, Mode};
use screens::Device;
use tackle::Gear;
use xtask::Driver;

pub(crate) const ME: AnglerId = AnglerId::FIRST;
pub(crate) const DEVICES: [Device; 3] = [Device::Keyboard, Device::Mouse, Device::Pad];

pub(crate) fn playing_on(device: Device, mode: Mode) -> Driver {
    let mut driver = Driver::playing(mode);
    driver.device = device;
    driver
}

pub(crate) fn on_every_device(mode: Mode, script: impl Fn(Driver)) {
    DEVICES.into_iter().for_each(|device| script(playing_on(device, mode)));
}

pub(crate) fn gear(driver: &Driver) -> &Gear {
    driver.game().gear(ME)
}

pub(crate) fn count(driver: &Driver, id: &str) -> u32 {
    gear(driver).count(driver.game().catalogue(), ItemId::of(id))
}

/// Uses the first widget whose label begins with the message `verb`.
pub(crate) fn choose_first(driver: &mut Driver, verb: &str) {
    let verb = format!("{}: ", driver.app.words().get(verb));
    let target = driver.app.targets().iter().find(|target| target.label.starts_with(&verb)).expect(&verb);
    driver.choose_label(&target.label.clone());
}

/// Until the morning of `day`, by the forecast.
pub(crate) fn sleep_until(driver: &mut Driver, day: u32) {
    driver.open("almanac");
    let (today, morning) = (driver.game().now().day(), driver.app.words().date(Moment::at(day, 6)));
    driver.choose_label(&morning);
    assert_eq!(driver.game().now().day(), today, "one press only asks");
    driver.choose_label(&morning);
}

pub(crate) fn choose_all(driver: &mut Driver, ids: &[&str]) {
    ids.iter().for_each(|id| driver.choose(id));
}
