//! The legends, the named fish and the strike table.

use base::{Moment, Specimen, Weather};
use game::knowledge::KnowledgeCommand;
use game::{Mode, SandboxCommand};
use tackle::GearCommand;
use ui::input::Action;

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
    let game = driver.app.game().clone();
    let legend = game.truth().legends().next().expect("an album has legends").species;
    let second = game.truth().legends().nth(1).map(|legend| legend.species);
    for species in
        game.truth().album().species.iter().step_by(3).chain(second).filter(|species| species.id != legend.id)
    {
        let (weight, length) = (species.size.median, bite::length_at(&species.size, species.size.median));
        driver.send(SandboxCommand::Record(Specimen::new(species.id, weight, length)));
    }
    let mut rods = game.host().gear().rods();
    let (kit, _) = rods.find(|(_, rod)| rod.kit.blank().id == legend.taste.rods[0]).expect("a sandbox has every rod");
    driver.send(GearCommand::Hold(kit));
    driver.send(KnowledgeCommand::Pin(Some(legend.id)));
    driver.stage(legend.haunt.stronghold.as_str(), Moment::at(0, 19), Weather::Clear);
    driver
}

fn tab(mut driver: Driver, index: usize) -> Driver {
    driver.open("tales");
    let device = std::mem::replace(&mut driver.device, ui::input::Device::Mouse);
    driver.choose(["tales-legends", "tales-named", "tales-table"][index]);
    driver.device = device;
    driver
}
