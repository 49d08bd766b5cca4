//! `tightline album`: the poster.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use super::{Lang, Seed};

/// Viewers blur small pictures, so each pixel is saved as a square of four.
const SCALE: i32 = 2;

#[derive(Args)]
pub(super) struct Poster {
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    lang: Lang,
    /// The PNG file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

impl Poster {
    pub(super) fn run(self) -> Result<()> {
        let (album, language) = (self.seed.album()?, self.lang.or_system(&tightline::files())?);
        let poster = screens::poster(&tightline::files(), &tightline::content(), &album, language)?;
        std::fs::write(&self.out, poster.enlarged(SCALE).to_png()?).with_context(|| self.out.display().to_string())
    }
}
