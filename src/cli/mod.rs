//! The command line.

mod album;
mod odds;
mod plan;
mod play;
mod setup;
mod species;

use std::io::Write;
mod replay;

use anyhow::Result;
use clap::{Args, Parser, Subcommand};
use content::Album;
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
    /// en, ru or uk [default: the system's]
    #[arg(long, value_parser = language)]
    lang: Option<Language>,
}

impl Lang {
    fn or_system(&self) -> Language {
        let system = || {
            sys_locale::get_locales()
                .filter_map(|tag| Language::from_tag(&tag))
                .find(|known| Language::ALL.contains(known))
        };
        self.lang.or_else(system).unwrap_or(Language::English)
    }
}

fn words(language: Language) -> Result<Words> {
    Ok(Words::new(language, tightline::files().under("locales/"))?)
}

fn print_json(value: &impl serde::Serialize) -> Result<()> {
    Ok(writeln!(std::io::stdout(), "{}", serde_json::to_string_pretty(value)?)?)
}

fn language(tag: &str) -> Result<Language, String> {
    let known = Language::from_tag(tag).filter(|language| Language::ALL.contains(language));
    known.ok_or_else(|| format!("the languages are {}", Language::ALL.map(String::from).join(", ")))
}
