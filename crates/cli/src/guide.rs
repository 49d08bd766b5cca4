//! `tightline guide`: the handbook as a web page.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use crate::packs::Packs;
use crate::{BuiltIn, Lang, Seed};

#[derive(Args)]
pub(crate) struct Guide {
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
    pub(crate) fn run(self, built_in: &BuiltIn) -> Result<()> {
        let library = self.packs.library(built_in)?;
        let page = screens::handbook(&library, self.seed.album(built_in)?, self.lang.or_system(&library.files)?)?;
        std::fs::write(&self.out, page).with_context(|| self.out.display().to_string())
    }
}
