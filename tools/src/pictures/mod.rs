//! `cargo xtask pictures`: the pictures of the README and the manual, drawn by the game's own code.

mod apng;
mod capture;

use std::path::PathBuf;

use anyhow::{Context, Result};
use base::{Moment, Weather};
use game::fishing::{Phase, Signal};
use i18n::Language;
use ui::Viewport;

use crate::shots::fishing::{until, with};
use crate::{Driver, shots};

/// Each file, and the shot that it shows.
const STILLS: &[(&str, &str)] = &[
    ("new-species.png", "catch-new"),
    ("album.png", "album-river"),
    ("planner.png", "quarry-go"),
    ("fight.png", "fight-hud-hold"),
    ("request.png", "request-asked"),
    ("match.png", "match-pond"),
    ("aquarium.png", "aquarium-river"),
    ("yard.png", "farms-yard"),
    ("hut.png", "hut-night"),
    ("together.png", "company-fights"),
];

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_name = "DIR", default_value = "docs/pictures")]
    out: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    std::fs::create_dir_all(&options.out).with_context(|| options.out.display().to_string())?;
    let save = |file: &str, bytes: Vec<u8>| {
        let path = options.out.join(file);
        std::fs::write(&path, bytes).with_context(|| path.display().to_string())
    };
    let viewport = Viewport::fit(1280, 720);
    let still = |mut driver: Driver| {
        apng::still(&shots::draw(&mut driver, Language::English, viewport).enlarged(viewport.whole_scale()))
    };
    save("dawn.png", still(dawn())?)?;
    for &(file, name) in STILLS {
        save(file, still(shot(name)?)?)?;
    }
    save("catch.png", apng::looping(&capture::one_catch()?, capture::FRAMES_PER_SECOND)?)
}

fn shot(name: &str) -> Result<Driver> {
    let shot = shots::all().into_iter().chain(shots::scenes()).find(|&(known, _)| known == name);
    shot.map(|(_, script)| script()).with_context(|| format!("no shot is called {name}"))
}

/// A fish nibbles under the float, before the light has changed.
fn dawn() -> Driver {
    let pond = with("old_jetty", "rod_pole", Moment::at(0, 6), Weather::Clear);
    until(pond, |view| matches!(view.phase, Phase::Waiting { signal: Signal::Nibble(0.4..), .. }))
}
