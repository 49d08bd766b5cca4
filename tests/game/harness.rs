//! What the tests of several topics share.

use base::ItemId;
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
