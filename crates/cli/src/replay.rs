//! `tightline replay`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use base::{PackId, STEPS_PER_SECOND};
use clap::Args;

use crate::BuiltIn;
use crate::play::Window;

#[derive(Args)]
pub(crate) struct Replay {
    /// A file from `reports/` in the data folder
    file: PathBuf,
    /// Play it through without a window, and check that it ends as it did
    #[arg(long)]
    verify: bool,
    #[command(flatten)]
    window: Window,
}

impl Replay {
    pub(crate) fn run(self, built_in: &BuiltIn) -> Result<()> {
        let (replay, file) = (profiles::Replay::read(&self.file)?, self.file.display());
        if let Some(message) = &replay.panic {
            println!("the game then stopped with: {message}");
        }
        if !self.verify {
            return self.window.open(built_in, built_in.album.clone(), None, |app| {
                app.watch(&replay).with_context(|| file.to_string())
            });
        }
        let end = replay.end(&self.window.packs.library(built_in)?.content).with_context(|| file.to_string())?;
        ensure!(replay.ends_as(&end), "{file}: it ends differently. {}", origin(&replay));
        println!("verified {} steps, {} s of play", replay.steps(), replay.steps() / u64::from(STEPS_PER_SECOND));
        Ok(())
    }
}

/// What it takes to play a replay as it was recorded.
fn origin(replay: &profiles::Replay) -> String {
    let packs: Vec<_> = replay.packs.iter().map(PackId::as_str).collect();
    let packs = if packs.is_empty() { "no packs".to_owned() } else { format!("the packs {}", packs.join(", ")) };
    format!("It was recorded by version {} with {packs}", replay.version)
}
