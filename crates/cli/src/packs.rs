//! `--pack`, `tightline check` and `tightline import-stardew`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use content::Album;
use packs::{Fault, Folder, Layered, Library, Severity};

use crate::{BuiltIn, Seed};

#[derive(Args)]
pub(crate) struct Packs {
    /// Lay a pack's folder or zip over the game; repeat it for more
    #[arg(long = "pack", value_name = "DIR")]
    folders: Vec<PathBuf>,
}

impl Packs {
    pub(crate) fn library(&self, built_in: &BuiltIn) -> Result<Library> {
        self.folders.iter().flat_map(|path| Folder::read_all(path)).try_fold(
            built_in.library.clone(),
            |library, folder| {
                let Layered { library, faults } = library.with(&folder);
                if let (Some(_), Some(first)) = (&library, faults.first()) {
                    eprintln!("{} (1 of {}; `tightline check` lists them)", placed(first, &folder.place), faults.len());
                }
                library.ok_or_else(|| {
                    anyhow!("{}\n`tightline check` lists every fault of a pack.", placed(&faults[0], &folder.place))
                })
            },
        )
    }
}

/// With a path that an editor can open.
fn placed(fault: &Fault, folder: &Path) -> Fault {
    let file = if fault.file == "." { folder.to_owned() } else { folder.join(&fault.file) };
    Fault { file: file.display().to_string(), ..fault.clone() }
}

#[derive(Args)]
pub(crate) struct Check {
    /// The pack's folder or zip
    #[arg(value_name = "PACK")]
    folder: PathBuf,
    #[command(flatten)]
    beneath: Packs,
    #[command(flatten)]
    seed: Seed,
}

impl Check {
    /// Several packs in one download are laid on in turn, as `--pack` would lay them.
    pub(crate) fn run(self, built_in: &BuiltIn) -> Result<()> {
        let (beneath, album) = (self.beneath.library(built_in)?, self.seed.album(built_in)?);
        Folder::read_all(&self.folder)
            .iter()
            .try_fold(beneath, |beneath, folder| Self::one(folder, &beneath, &album))?;
        Ok(())
    }

    fn one(folder: &Folder, beneath: &Library, album: &Album) -> Result<Library> {
        let Layered { library, faults } = beneath.check(folder, album, &game::planning::lands);
        faults.iter().try_for_each(|fault| writeln!(std::io::stderr(), "{}", placed(fault, &folder.place)))?;
        let errors = faults.iter().filter(|fault| fault.severity == Severity::Error).count();
        let tally = format!("errors {errors}, warnings {}", faults.len() - errors);
        let library = library.ok_or_else(|| anyhow!("{} cannot be used: {tally}", folder.place.display()))?;
        if let Some(pack) = library.content.packs.last() {
            let (fish, creatures) = (pack.species.len(), pack.creatures.len());
            writeln!(std::io::stdout(), "{} adds {fish} fish and {creatures} trap creatures: {tally}", pack.id)?;
        }
        for (code, count) in beneath.still_in_english(folder) {
            writeln!(
                std::io::stderr(),
                "note: messages in locales/{code} that are still the same as the English: {count}"
            )?;
        }
        Ok(library)
    }
}

#[derive(Args)]
pub(crate) struct Import {
    /// A mod's zip, its folder or any file in it; or Data/Fish as JSON or YAML
    file: PathBuf,
    /// The pack's folder, which must be new or empty
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Write into a folder that has files, and replace those of the same names and those of an earlier import
    #[arg(long)]
    force: bool,
}

impl Import {
    pub(crate) fn run(self, built_in: &BuiltIn) -> Result<()> {
        let name = self.out.file_name().unwrap_or("stardew".as_ref()).to_string_lossy();
        let import = packs::stardew::import(&self.file, &name, &built_in.library.content)?;
        let packs::stardew::Import { ref pack, fish, creatures, skipped, ref warnings, .. } = import;
        warnings.iter().try_for_each(|warning| writeln!(std::io::stderr(), "{warning}"))?;
        if fish + creatures > 0 {
            import.write(&self.out, self.force)?;
            // Such as a name that the font cannot draw.
            let faults = built_in.library.with(pack).faults;
            faults.iter().try_for_each(|fault| writeln!(std::io::stderr(), "{}", placed(fault, &self.out)))?;
        }
        if fish > 0 {
            let table = self.out.join("species.ron");
            writeln!(std::io::stderr(), "note: each fish's look, tier and water are guesses; see {}", table.display())?;
        }
        writeln!(std::io::stdout(), "imported {fish} fish, {creatures} trap creatures, skipped {skipped}")?;
        ensure!(
            fish + creatures > 0,
            "{}: no row of Data/Fish could be read, so no pack was written",
            self.file.display()
        );
        Ok(())
    }
}
