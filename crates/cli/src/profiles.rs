//! `tightline profiles`, and the `--data-dir` of every command that has one.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use base::{Coins, Grams, SpeciesId};
use clap::Args;
use i18n::{Language, Localizer};
use profiles::{DataFolder, Opened, Source};
use serde::Serialize;

use crate::packs::Packs;
use crate::{BuiltIn, print_json, words};

#[derive(Args)]
pub(crate) struct DataDir {
    /// Where profiles and settings are kept [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl DataDir {
    pub(crate) fn folder(&self) -> Result<DataFolder> {
        let folder = self.data_dir.as_ref().map(DataFolder::at).or_else(DataFolder::of_platform);
        folder.context("there is no home folder to keep profiles in; name one with --data-dir")
    }
}

#[derive(Args)]
pub(crate) struct List {
    #[command(flatten)]
    data: DataDir,
    #[command(flatten)]
    packs: Packs,
    /// Print JSON, with each profile's records
    #[arg(long)]
    json: bool,
}

/// Other programs read these keys.
#[derive(Serialize)]
struct Entry {
    folder: String,
    name: String,
    species_found: usize,
    fish_caught: u32,
    /// The first angler's.
    coins: Coins,
    records: BTreeMap<SpeciesId, Record>,
}

#[derive(Serialize)]
struct Record {
    /// In English.
    name: String,
    count: u32,
    best_g: Grams,
}

impl List {
    pub(crate) fn run(self, built_in: &BuiltIn) -> Result<()> {
        if let Some(folder) = &self.data.data_dir {
            folder.read_dir().with_context(|| format!("--data-dir {}", folder.display()))?;
        }
        let data = self.data.folder()?;
        let library = app::library_in_use(&self.packs.library(built_in)?, &data);
        let (english, folders) = (words(&library.files, Language::English)?, data.profiles());
        let mut entries = Vec::new();
        for folder in &folders {
            match data.peek(folder, &library.content) {
                Ok(opened) => {
                    remarks(&opened).for_each(|remark| eprintln!("{}: {remark}", folder.display()));
                    entries.push(Entry::of(folder, &opened, &english));
                }
                Err(error) => eprintln!("{error}"),
            }
        }
        if self.json { print_json(&entries) } else { print_table(&entries) }?;
        let unopened = folders.len() - entries.len();
        ensure!(unopened == 0, "{unopened} of {} profiles could not be opened", folders.len());
        Ok(())
    }
}

/// What the game would tell a player who opened it.
fn remarks(opened: &Opened) -> impl Iterator<Item = String> {
    let source = match opened.source {
        Source::Save => None,
        Source::Draft => Some("this is from a save that a crash left as a draft"),
        Source::Backup => Some("the newest save is damaged, and this is from a backup"),
    };
    let packs = opened.missing_packs.iter().map(|pack| match pack {
        Some(id) => format!("it was played with the pack {id}, which is not on"),
        None => "it was played with a pack that is not on, or has changed".to_owned(),
    });
    source.map(str::to_owned).into_iter().chain(packs)
}

impl Entry {
    fn of(folder: &Path, Opened { name, game, .. }: &Opened, english: &Localizer) -> Self {
        let records = game.truth().all_species().iter().filter_map(|species| {
            let record = game.host().log().record(species.id)?;
            let name = english.species_name(species);
            Some((species.id, Record { name, count: record.count, best_g: record.best.weight }))
        });
        Self {
            folder: folder.display().to_string(),
            name: name.as_str().to_owned(),
            species_found: game.host().log().species_found(),
            fish_caught: game.host().log().fish_caught(),
            coins: game.host().gear().coins(),
            records: records.collect(),
        }
    }
}

fn print_table(entries: &[Entry]) -> Result<()> {
    let mut out = std::io::stdout().lock();
    if entries.is_empty() {
        return Ok(writeln!(out, "no profiles")?);
    }
    let widest = |text: fn(&Entry) -> &str| entries.iter().map(|entry| text(entry).chars().count()).fold(6, usize::max);
    let (left, middle) = (widest(|entry| &entry.folder), widest(|entry| &entry.name));
    writeln!(out, "{:left$}  {:middle$}  species     fish    coins", "folder", "name")?;
    for Entry { folder, name, species_found, fish_caught, coins: Coins(coins), .. } in entries {
        writeln!(out, "{folder:left$}  {name:middle$}  {species_found:7}  {fish_caught:7}  {coins:7}")?;
    }
    Ok(())
}
