//! `tightline guide`: the handbook as a web page.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use super::packs::Packs;
use super::{Lang, Seed};

#[derive(Args)]
pub(super) struct Guide {
    #[command(flatten)]
    lang: Lang,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    packs: Packs,
    /// The HTML file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

impl Guide {
    pub(super) fn run(self) -> Result<()> {
        let library = self.packs.library()?;
        let page = screens::handbook(&library, self.seed.album()?, self.lang.or_system(&library.files)?)?;
        std::fs::write(&self.out, page).with_context(|| self.out.display().to_string())
    }
}
