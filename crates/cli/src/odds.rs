//! `tightline odds`: who takes a rig, how soon, and why the others do not.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use base::{SpeciesId, Tier};
use bite::{Factor, Fishery, Site};
use clap::Args;
use i18n::Language;
use serde::Serialize;
use world::Stocks;

use crate::packs::Packs;
use crate::setup::SetupFile;
use crate::{BuiltIn, Seed, print_json, words};

#[derive(Args)]
pub(crate) struct Question {
    /// A rig, a place and an hour; see docs/setups/ for examples
    #[arg(value_name = "SETUP.ron")]
    setup: PathBuf,
    /// Print the answer as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    packs: Packs,
}

#[derive(Serialize)]
struct Answer {
    depth_m: f32,
    total_lottery_weight: f32,
    /// `None` if nothing bites.
    expected_wait_s: Option<f32>,
    /// The likeliest first.
    species: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    id: SpeciesId,
    name: String,
    tier: Tier,
    share: f32,
    lottery_weight: f32,
    #[serde(rename = "match")]
    matching: f32,
    environment: f32,
    /// The first gate that keeps it out of the lottery.
    blocked_by: Option<&'static str>,
}

impl Question {
    pub(crate) fn run(self, built_in: &BuiltIn) -> Result<()> {
        let packs::Library { files, content } = self.packs.library(built_in)?;
        let all = content.all_species(&self.seed.album(built_in)?);
        let cast = packs::read_ron::<SetupFile>(&self.setup)?.cast(&content);
        let cast = cast.with_context(|| self.setup.display().to_string())?;
        let (fishery, stocks) = (Fishery::new(&all, cast.water, &content.catalogue, None), Stocks::default());
        let mut site = Site::new(cast.water, cast.place, &cast.conditions, &stocks);
        (site.fed, site.level) = (cast.fed(), cast.level);
        let (odds, words) = (fishery.odds(&site, &cast.setup), words(&files, Language::English)?);
        let rows = fishery.models().iter().map(|model| {
            let (species, factors) = (&model.species, model.evaluate(&site, Some(&cast.setup)));
            Row {
                id: species.id,
                name: words.species_name(species),
                tier: species.tier,
                share: odds.share(species.id),
                lottery_weight: factors.weight(),
                matching: factors.matching(),
                environment: factors.environment(),
                blocked_by: factors.gate().map(Factor::key).or((species.tier == Tier::Legend).then_some("legend")),
            }
        });
        let mut species: Vec<_> = rows.collect();
        species.sort_by(|a, b| b.share.total_cmp(&a.share).then(a.blocked_by.cmp(&b.blocked_by)));
        let (depth_m, total_lottery_weight) = (site.cell.depth, odds.total());
        let answer = Answer { depth_m, total_lottery_weight, expected_wait_s: odds.mean_wait(), species };
        if self.json { print_json(&answer) } else { Ok(answer.print(&words.of("spot", site.spot.id))?) }
    }
}

impl Answer {
    fn print(&self, spot: &str) -> std::io::Result<()> {
        let mut out = std::io::stdout().lock();
        let wait =
            self.expected_wait_s.map_or("nothing bites".to_owned(), |wait| format!("a bite in {wait:.1} s on average"));
        writeln!(out, "{spot}, {:.1} m deep: {wait}\n", self.depth_m)?;
        writeln!(out, "{:<22}{:<10}{:>7}{:>7}{:>13}", "species", "tier", "share", "match", "environment")?;
        for Row { name, tier, share, matching, environment, blocked_by, .. } in &self.species {
            write!(out, "{name:<22}{:<10}", tier.key())?;
            match blocked_by {
                Some(gate) => writeln!(out, "  blocked: {gate}")?,
                None => writeln!(out, "{:>6.1}%{matching:>7.2}{environment:>13.2}", 100.0 * share)?,
            }
        }
        Ok(())
    }
}
