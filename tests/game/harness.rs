//! What the tests of several topics share.

use base::{ItemId, Moment, SpeciesId};
use game::{AnglerId, Game, Inputs, Mode, PlayerView, Script};
use tackle::{Gear, GearCommand};
use ui::input::Device;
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
    driver.game().gear()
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
    driver.get_up();
}

pub(crate) fn choose_all(driver: &mut Driver, ids: &[&str]) {
    ids.iter().for_each(|id| driver.choose(id));
}

/// Fishes with the first rod of a new career, whatever else is handed over, until a fish of a pack is in the log.
pub(crate) fn land_an_added_fish(game: &mut Game) -> SpeciesId {
    let (mut script, first_rod) = (Script::new(1), game.host().gear().held());
    let added = |game: PlayerView| game.all_cards().map(|it| it.id).find(|&id| game.is_added(id) && game.log().has(id));
    loop {
        if let Some(species) = added(game.host()) {
            return species;
        }
        assert!(game.host().played() < 200_000, "no added fish among {}", game.host().log().fish_caught());
        if game.host().gear().held() != first_rod && game.host().is_free() {
            game.step(&Inputs::command(GearCommand::Hold(first_rod)));
        }
        script.step(game);
    }
}
