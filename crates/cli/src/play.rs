//! `tightline` with no subcommand: the game.

use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::{Result, anyhow};
use app::{App, Launch};
use clap::{Args, CommandFactory};
use client::Display;
use content::Album;
use game::Mode;

use crate::packs::Packs;
use crate::profiles::DataDir;
use crate::{BuiltIn, Cli, Lang, Seed};

#[derive(Args)]
pub(crate) struct Play {
    /// Open the profile of this name or folder at once, and make it if it is new; --seed and --sandbox apply only then
    #[arg(long, value_name = "NAME")]
    profile: Option<String>,
    /// Make the new profile a sandbox
    #[arg(long, requires = "profile")]
    sandbox: bool,
    /// Install a pack's zip or folder, or an exported profile, as dropping it on the window does
    #[arg(long, value_name = "PATH")]
    install: Option<PathBuf>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    window: Window,
}

impl Play {
    pub(crate) fn run(self, built_in: &BuiltIn) -> Result<()> {
        let mode = if self.sandbox { Mode::Sandbox } else { Mode::Career };
        self.window.open(built_in, self.seed.album(built_in)?, self.profile.map(|name| (name, mode)), |app| {
            self.install.inspect(|path| app.install(path));
            Ok(())
        })
    }
}

/// The options of whatever opens a window.
#[derive(Args)]
pub(crate) struct Window {
    #[command(flatten)]
    lang: Lang,
    #[command(flatten)]
    pub(crate) packs: Packs,
    #[command(flatten)]
    data: DataDir,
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
        profile: Option<(String, Mode)>,
        prepare: impl FnOnce(&mut App) -> Result<()>,
    ) -> Result<()> {
        let packs::Library { files, content } = self.packs.library(built_in)?;
        let data = self.data.folder()?;
        let (notes, texts, lang) = (data.clone(), files.clone(), Lang { ..self.lang });
        client::report_panics(client::Reporter {
            write_note: Box::new(move |text| {
                notes.note_error(text);
                notes.last_error()
            }),
            words: Box::new(move || crate::words(&texts, lang.or_system(&texts).ok()?).ok()),
        });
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
            data,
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
