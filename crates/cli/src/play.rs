//! `tightline` with no subcommand: the game.

use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::{Context, Result, anyhow};
use clap::{Args, CommandFactory};
use client::Display;
use content::Album;
use game::Mode;
use screens::{App, Launch};
use store::{ProfileName, Store};

use crate::packs::Packs;
use crate::{BuiltIn, Cli, Lang, Seed};

#[derive(Args)]
pub(crate) struct Play {
    /// Open this profile at once, and make it if it is new; --seed and --sandbox apply only then
    #[arg(long, value_name = "NAME")]
    profile: Option<ProfileName>,
    /// Make the new profile a sandbox
    #[arg(long, requires = "profile")]
    sandbox: bool,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    window: Window,
}

impl Play {
    pub(crate) fn run(self, built_in: &BuiltIn) -> Result<()> {
        let mode = if self.sandbox { Mode::Sandbox } else { Mode::Career };
        self.window.open(built_in, self.seed.album(built_in)?, self.profile.map(|name| (name, mode)), |_| Ok(()))
    }
}

/// The options of whatever opens a window.
#[derive(Args)]
pub(crate) struct Window {
    #[command(flatten)]
    lang: Lang,
    #[command(flatten)]
    pub(crate) packs: Packs,
    /// Keep profiles and settings here [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// For the tests: print the game's events and the widgets on show
    #[arg(long, hide = true)]
    trace: bool,
    /// For the benchmark: draw as fast as the machine can, and print a line after each frame
    #[arg(long, hide = true)]
    uncapped: bool,
}

impl Window {
    pub(crate) fn open(
        self,
        built_in: &BuiltIn,
        album: Album,
        profile: Option<(ProfileName, Mode)>,
        prepare: impl FnOnce(&mut App) -> Result<()>,
    ) -> Result<()> {
        let packs::Library { files, content } = self.packs.library(built_in)?;
        let store = self.data_dir.map(Store::at).or_else(Store::of_platform);
        let store = store.context("there is no home folder to keep profiles in; name one with --data-dir")?;
        let display = Display::find().map_err(|error| {
            let command = Cli::command();
            let tools: Vec<_> =
                command.get_subcommands().map(|tool| tool.get_name().replace("replay", "replay --verify")).collect();
            anyhow!("{error}\nThese subcommands work without one: {}. See `tightline --help`.", tools.join(", "))
        })?;
        let mut app = App::new(Launch {
            files,
            content,
            album,
            store,
            language: self.lang.lang,
            system_languages: crate::system_languages().collect(),
            profile,
            entropy: SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_nanos() as u64),
        })?;
        prepare(&mut app)?;
        client::play(display, app, client::Options { trace: self.trace, uncapped: self.uncapped });
        Ok(())
    }
}
