//! The list of packs, and a pack's page of the album.

use base::SpeciesId;
use game::{Mode, SandboxCommand};
use ui::input::Action;

use super::Shot;
use crate::Driver;

pub(super) const SHOTS: &[Shot] = &[("packs", switched_on), ("packs-faults", faulty), ("packs-album", album)];

fn switched_on() -> Driver {
    let mut driver = Driver::playing(Mode::Sandbox).restart();
    driver.choose("title-packs");
    driver.choose_label("European fish");
    driver
}

fn faulty() -> Driver {
    let mut driver = Driver::at_title();
    let folder = driver.folder().join("packs/carps");
    let species = "[\n(id: \"koi\", water: \"mil_pond\", wieght: (min: 1, max: 9),\nbody: plumb, level: -1),\n]";
    let written = std::fs::create_dir_all(&folder).and_then(|()| std::fs::write(folder.join("species.ron"), species));
    written.expect("the temporary folder takes files");
    driver.choose("title-packs");
    driver
}

fn album() -> Driver {
    let mut driver = switched_on().restart();
    driver.choose("title-continue");
    for id in ["roach", "crucian_carp", "rudd", "tench", "perch", "bream", "wels", "pike", "brown_trout"] {
        let fish = driver.truth().species(SpeciesId::of(id)).map(|species| super::album::specimen(species, 0.6));
        driver.send(SandboxCommand::Record(fish.expect("the example pack has it")));
    }
    driver.let_notices_pass();
    driver.press(Action::Album);
    driver.press(Action::Previous);
    driver
}
