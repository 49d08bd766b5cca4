//! The command line.

mod album;
mod guide;
mod odds;
mod packs;
mod plan;
mod play;
mod setup;
mod species;

mod replay;

use std::io::Write;

use anyhow::{Result, ensure};
use clap::{Args, Parser, Subcommand};
use content::{Album, Files};
use i18n::{Language, Words};

#[derive(Parser)]
#[command(version, about, args_conflicts_with_subcommands = true)]
pub(crate) struct Cli {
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
    /// List every fault of a pack, and any of its fish that cannot be caught
    Check(packs::Check),
    /// Turn Stardew Valley's fish data, or a mod's, into a pack
    ImportStardew(packs::Import),
    /// Show a recorded stretch of play, or verify it
    Replay(replay::Replay),
}

impl Cli {
    pub(crate) fn run(self) -> Result<()> {
        let Some(tool) = self.tool else { return self.play.run() };
        match tool {
            Tool::Album(poster) => poster.run(),
            Tool::Species(list) => list.run(),
            Tool::Odds(question) => question.run(),
            Tool::Plan(question) => question.run(),
            Tool::Guide(guide) => guide.run(),
            Tool::Check(check) => check.run(),
            Tool::ImportStardew(import) => import.run(),
            Tool::Replay(tool) => tool.run(),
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
    fn album(&self) -> Result<Album> {
        Ok(self.seed.as_ref().map_or_else(|| Ok(tightline::album()), |seed| tightline::content().album(seed))?)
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
        let known = Words::languages_in(files.under("locales/"));
        let language = self.lang.or_else(|| system_language(&known)).unwrap_or(Language::English);
        let list = || Vec::from_iter(known.iter().map(Language::key)).join(", ");
        ensure!(known.contains(&language), "--lang {}: the languages are {}", language.key(), list());
        Ok(language)
    }
}

fn system_language(known: &[Language]) -> Option<Language> {
    sys_locale::get_locales().filter_map(|tag| Language::from_tag(&tag)).find(|language| known.contains(language))
}

fn words(files: &Files, language: Language) -> Result<Words> {
    Ok(Words::new(language, files.under("locales/"))?)
}

fn print_json(value: &impl serde::Serialize) -> Result<()> {
    Ok(writeln!(std::io::stdout(), "{}", serde_json::to_string_pretty(value)?)?)
}
