//! The legends, the named fish and the strike table.

use base::{Moment, Specimen, Weather};
use game::lore::LoreCommand;
use game::{AnglerId, Mode, SandboxCommand};
use screens::Action;
use tackle::Order;

use super::Shot;
use crate::Driver;

pub(super) const SHOTS: &[Shot] = &[
    ("tales-unknown", || tab(Driver::playing(Mode::Career), 0)),
    ("tales-gate", || tab(hunting(), 0)),
    ("tales-caught", || {
        let mut driver = tab(hunting(), 0);
        driver.press(Action::Right);
        driver
    }),
    ("tales-named", || tab(hunting(), 1)),
    ("tales-named-unknown", || tab(Driver::playing(Mode::Career), 1)),
    ("tales-table", || tab(hunting(), 2)),
    ("tales-ticks", hunting),
];

/// At the first legend's water with its rod, and with it pinned and every third other species caught.
fn hunting() -> Driver {
    let mut driver = Driver::playing(Mode::Sandbox);
    let game = driver.game().clone();
    let legend = game.legends().next().expect("an album has legends").species;
    let second = game.legends().nth(1).map(|legend| legend.species);
    for species in game.album().species.iter().step_by(3).chain(second).filter(|species| species.id != legend.id) {
        let (weight, length) = (species.size.median, bite::length_at(&species.size, species.size.median));
        driver.send(SandboxCommand::Record(Specimen::new(species.id, weight, length)));
    }
    let mut rods = game.gear(AnglerId::FIRST).rods();
    let (kit, _) = rods.find(|(_, rod)| rod.kit.blank().id == legend.taste.rods[0]).expect("a sandbox has every rod");
    driver.send(Order::Hold(kit));
    driver.send(LoreCommand::Pin(Some(legend.id)));
    driver.stage(legend.haunt.stronghold.as_str(), Moment::at(0, 19), Weather::Clear);
    driver
}

fn tab(mut driver: Driver, index: usize) -> Driver {
    driver.open("tales");
    let device = std::mem::replace(&mut driver.device, screens::Device::Mouse);
    driver.choose(["tales-legends", "tales-named", "tales-table"][index]);
    driver.device = device;
    driver
}
