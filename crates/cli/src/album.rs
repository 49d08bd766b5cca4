//! `tightline album`: the poster.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use crate::packs::Packs;
use crate::{BuiltIn, Lang, Seed};

/// Viewers blur small pictures, so each pixel is saved as a square of four.
const SCALE: i32 = 2;

#[derive(Args)]
pub(crate) struct Poster {
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    lang: Lang,
    #[command(flatten)]
    packs: Packs,
    /// The PNG file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

impl Poster {
    pub(crate) fn run(self, built_in: &BuiltIn) -> Result<()> {
        let packs::Library { files, content } = self.packs.library(built_in)?;
        let poster = screens::poster(&files, &content, &self.seed.album(built_in)?, self.lang.or_system(&files)?)?;
        std::fs::write(&self.out, poster.enlarged(SCALE).to_png()?).with_context(|| self.out.display().to_string())
    }
}
