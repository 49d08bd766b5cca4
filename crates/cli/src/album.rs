//! `tightline album`: the poster.

use anyhow::Result;
use clap::Args;

use crate::output::Output;
use crate::packs::Packs;
use crate::{BuiltIn, Lang, Seed};

/// Viewers blur small pictures, so each pixel is saved as a square of four.
const SCALE: i32 = 2;
/// A PNG begins with its signature, the length and the name of its header, and its width.
const UP_TO_THE_WIDTH: usize = 20;

#[derive(Args)]
pub(crate) struct Poster {
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    lang: Lang,
    #[command(flatten)]
    packs: Packs,
    #[command(flatten)]
    output: Output,
}

impl Poster {
    pub(crate) fn run(self, built_in: &BuiltIn) -> Result<()> {
        let packs::Library { files, content } = self.packs.library(built_in)?;
        let poster = export::poster(&files, &content, &self.seed.album(built_in)?, self.lang.or_system(&files)?)?;
        let png = poster.enlarged(SCALE).to_png()?;
        // A photograph is a PNG too, but every poster has the same unusual width.
        self.output.write(&png, "a poster of an album", |old| old.starts_with(&png[..UP_TO_THE_WIDTH]))
    }
}
