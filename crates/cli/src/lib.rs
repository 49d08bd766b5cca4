//! The `tightline` command: the game, and the tools that need no display.

mod album;
mod authoring;
mod guide;
mod odds;
mod output;
mod packs;
mod plan;
mod play;
mod profiles;
mod replay;
mod setup;
mod species;

use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::{Args, Parser, Subcommand};
use content::{Album, Files};
use i18n::{Language, Localizer};

/// What the game comes with.
pub struct BuiltIn {
    pub library: ::packs::Library,
    pub album: Album,
}

/// Carries out this process's command line.
pub fn run(built_in: fn() -> BuiltIn) -> ExitCode {
    match Cli::parse_from(arguments()).run(&built_in()) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading, such as `head`, has seen enough.
        Err(error)
            if error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("tightline: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// A desktop starts a program with the whole path of whatever is dropped on its icon, which is then installed.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    if let [_, path] = &arguments[..]
        && Path::new(path).is_absolute()
        && Path::new(path).exists()
    {
        arguments.insert(1, "--install".into());
    }
    arguments
}

/// A pixel-art fishing game in which every bite has a reason
#[derive(Parser)]
#[command(name = "tightline", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    tool: Option<Tool>,
    #[command(flatten)]
    play: play::Play,
}

#[derive(Subcommand)]
enum Tool {
    /// Draw all six pages of an album as a poster
    Album(album::Poster),
    /// Print the album as JSON
    Species(species::List),
    /// Print who takes a rig, how soon, and why the others do not
    Odds(odds::Question),
    /// Print the best kit, spot and hour for a species
    Plan(plan::Question),
    /// Write the guide to every fish, item and recipe as one web page
    Guide(guide::Guide),
    /// Write a small working pack to edit, or the messages to translate
    NewPack(authoring::NewPack),
    /// List the ids that a pack may name, or print one of the game's own entries
    Ids(authoring::Ids),
    /// List every fault of a pack, and whatever of it can never be met in play
    Check(packs::Check),
    /// Turn Stardew Valley's fish data, or a mod's, into a pack
    ImportStardew(packs::Import),
    /// List the profiles as the game would open them, and change nothing
    Profiles(profiles::List),
    /// Show a recorded stretch of play, or verify it
    Replay(replay::Replay),
}

impl Cli {
    fn run(self, built_in: &BuiltIn) -> Result<()> {
        let Some(tool) = self.tool else { return self.play.run(built_in) };
        match tool {
            Tool::Album(poster) => poster.run(built_in),
            Tool::Species(list) => list.run(built_in),
            Tool::Odds(question) => question.run(built_in),
            Tool::Plan(question) => question.run(built_in),
            Tool::Guide(guide) => guide.run(built_in),
            Tool::NewPack(new) => new.run(built_in),
            Tool::Ids(ids) => ids.run(built_in),
            Tool::Check(check) => check.run(built_in),
            Tool::ImportStardew(import) => import.run(built_in),
            Tool::Profiles(list) => list.run(built_in),
            Tool::Replay(tool) => tool.run(built_in),
        }
    }
}

#[derive(Args)]
struct Seed {
    /// Any text; it invents the 180 fish [default: the seed that the game was built with]
    #[arg(long, value_name = "TEXT")]
    seed: Option<String>,
}

impl Seed {
    fn album(&self, built_in: &BuiltIn) -> Result<Album> {
        Ok(self
            .seed
            .as_ref()
            .map_or_else(|| Ok(built_in.album.clone()), |seed| built_in.library.content.album(seed))?)
    }
}

#[derive(Args)]
struct Lang {
    /// en, ru, uk, or the code of a language that a pack adds [default: the system's]
    #[arg(long)]
    lang: Option<Language>,
}

impl Lang {
    /// The language that was asked for, which `files` must have, or else the system's.
    fn or_system(&self, files: &Files) -> Result<Language> {
        let known = Localizer::languages_in(files.under("locales/"));
        let Some(wanted) = self.lang else {
            return Ok(system_languages().find_map(|language| language.nearest(&known)).unwrap_or(Language::English));
        };
        let list = || Vec::from_iter(known.iter().map(Language::key)).join(", ");
        wanted.nearest(&known).ok_or_else(|| anyhow!("--lang {}: the languages are {}", wanted.key(), list()))
    }
}

fn system_languages() -> impl Iterator<Item = Language> {
    sys_locale::get_locales().filter_map(|tag| Language::from_tag(&tag))
}

fn words(files: &Files, language: Language) -> Result<Localizer> {
    Ok(Localizer::new(language, files.under("locales/"))?)
}

/// The words of each language that `files` have, a pack's among them.
fn every_language(files: &Files) -> Result<Vec<Localizer>> {
    Localizer::languages_in(files.under("locales/")).into_iter().map(|language| words(files, language)).collect()
}

fn print_json(value: &impl serde::Serialize) -> Result<()> {
    Ok(writeln!(std::io::stdout(), "{}", serde_json::to_string_pretty(value)?)?)
}
