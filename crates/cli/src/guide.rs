//! `tightline guide`: the handbook as a web page.

use anyhow::Result;
use clap::Args;

use crate::output::Output;
use crate::packs::Packs;
use crate::{BuiltIn, Lang, Seed};

/// The page's title comes within this many bytes.
const HEAD: usize = 512;

#[derive(Args)]
pub(crate) struct Guide {
    #[command(flatten)]
    lang: Lang,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    packs: Packs,
    #[command(flatten)]
    output: Output,
}

impl Guide {
    pub(crate) fn run(self, built_in: &BuiltIn) -> Result<()> {
        let library = self.packs.library(built_in)?;
        let page = export::handbook(&library, self.seed.album(built_in)?, self.lang.or_system(&library.files)?)?;
        self.output.write(page.as_bytes(), "a page of the guide", |old| {
            let head = String::from_utf8_lossy(&old[..old.len().min(HEAD)]);
            head.starts_with("<!doctype html>") && head.contains("<title>Tightline: ")
        })
    }
}
