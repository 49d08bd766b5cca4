//! The tackle station and the groundbait bowl.

use game::Mode;
use ui::input::{Action, Device};

use super::Shot;
use crate::Driver;

pub(super) const SHOTS: &[Shot] = &[
    ("station-first", || clicked(Mode::Career, "station", &[])),
    ("station-rig", || clicked(Mode::Sandbox, "station", &["item-rig_carp", "item-hook_6", "station-drawer"])),
    ("station-lure", || {
        let mut driver = clicked(Mode::Sandbox, "station", &["station-lures", "item-spoon", "station-drawer"]);
        driver.choose("lure-balance-nose");
        driver.device = Device::Keyboard;
        for (row, steps) in [("station-weight", 2), ("station-dye", 3)] {
            driver.point_at(&driver.app.words().get(row));
            (0..steps).for_each(|_| driver.press(Action::Right));
        }
        driver
    }),
    ("bowl-first", || clicked(Mode::Career, "groundbait", &["item-worm", "item-wheat"])),
    ("bowl-cookbook", || {
        let mut driver = clicked(Mode::Sandbox, "groundbait", &["bowl-from-pantry"]);
        let first = driver.truth().species_at(driver.game().water().id).next().expect("the pond has fish");
        driver.point_at(&driver.app.words().species_name(first));
        driver
    }),
    ("bowl-dyed", || {
        clicked(
            Mode::Sandbox,
            "groundbait",
            &["item-boilie", "item-boilie", "item-corn", "item-pea", "item-dye_pink", "bowl-figures"],
        )
    }),
];

fn clicked(mode: Mode, pocket: &str, choices: &[&str]) -> Driver {
    let mut driver = Driver::playing(mode);
    driver.open(pocket);
    driver.device = Device::Mouse;
    choices.iter().for_each(|id| driver.choose(id));
    driver
}
