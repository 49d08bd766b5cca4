//! `cargo xtask`.

use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, Parser};
use xtask::{Report, balance, bench, shots, sound};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Draw every screen in every language, without a display
    Shots(shots::Options),
    /// Send random inputs through the real screens
    Monkey(xtask::monkey::Options),
    /// Let the bot play a new career
    Bot(xtask::career::Options),
    /// Check the rules against their targets, by simulation
    Balance {
        #[command(flatten)]
        sections: Sections,
        /// A quick sample: at most this many albums in `albums`, `presence`, `choices`, `every fish`, `advice` and the two of words
        #[arg(long, value_parser = clap::value_parser!(u64).range(1..))]
        albums: Option<u64>,
    },
    /// Measure speed, memory and size against their targets
    Bench(Sections),
    /// Render every cue, water and piece of music to WAV files
    Sound(sound::Options),
    /// Draw the pictures of the README and the manual
    Pictures(xtask::pictures::Options),
    /// Build the game and pack it as an archive, and on Debian as a .deb too
    Dist(xtask::dist::Options),
    /// Build the game for a browser, as a folder that any host can serve
    Web(xtask::web::Options),
}

#[derive(Args)]
struct Sections {
    /// Run only the sections whose names contain this
    #[arg(long, default_value = "", hide_default_value = true)]
    only: String,
    /// Print the figures as one JSON object
    #[arg(long)]
    json: bool,
}

fn main() -> Result<ExitCode> {
    let met = match Task::parse() {
        Task::Shots(options) => shots::run(&options).map(|()| true)?,
        Task::Sound(options) => sound::run(&options).map(|()| true)?,
        Task::Pictures(options) => xtask::pictures::run(&options).map(|()| true)?,
        Task::Dist(options) => xtask::dist::run(&options).map(|()| true)?,
        Task::Web(options) => xtask::web::run(&options).map(|()| true)?,
        Task::Monkey(options) => xtask::monkey::run(&options).map(|()| true)?,
        Task::Bot(options) => xtask::career::run(&options).map(|()| true)?,
        Task::Balance { sections, albums } => Report::run(balance::SECTIONS, &sections.only, sections.json, albums)?,
        Task::Bench(sections) => Report::run(bench::SECTIONS, &sections.only, sections.json, None)?,
    };
    Ok(if met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
