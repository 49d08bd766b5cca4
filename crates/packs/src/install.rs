//! Puts what a player has downloaded among the packs of the data folder.

use std::fs;
use std::path::{Path, PathBuf};

use content::Files;

use crate::text::disk_trouble;
use crate::{Fault, Folder, Library, Severity, stardew};

/// Beside the packs' own folder. Whatever an installed pack takes the place of is moved here.
const REPLACED: &str = "replaced-packs";

/// A pack that is ready to be installed.
pub struct Arrival {
    /// Its name is fit for a folder on any system.
    pub pack: Folder,
    /// If it was made from a Stardew Valley mod: how many warnings the import gave.
    pub import_warnings: Option<usize>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Installed {
    Anew,
    /// The same files are there already.
    Already,
    /// With where the pack that had its name is now.
    InPlaceOf(PathBuf),
}

impl Library {
    /// The packs in a zip or a folder, or the one that a Stardew Valley mod there makes. Fails if any file is unreadable.
    pub fn unpack(&self, path: &Path) -> Result<Vec<Arrival>, Fault> {
        let packs = Folder::read_all(path);
        let arrive = |pack: Folder, import_warnings| Arrival {
            pack: Folder { name: folder_name(&pack.name), ..pack },
            import_warnings,
        };
        if packs.iter().all(|pack| pack.files.is_empty()) {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            return match stardew::import(path, &name, &self.content) {
                Ok(import) if import.fish + import.creatures > 0 => {
                    Ok(vec![arrive(import.pack, Some(import.warnings.len()))])
                }
                _ => Err(packs.into_iter().flat_map(|pack| pack.faults).next().expect("an empty pack says why")),
            };
        }
        match packs.iter().flat_map(|pack| &pack.faults).find(|fault| fault.severity == Severity::Error) {
            Some(fault) => Err(fault.clone()),
            None => {
                Ok(packs.into_iter().filter(|pack| !pack.files.is_empty()).map(|pack| arrive(pack, None)).collect())
            }
        }
    }
}

fn folder_name(name: &str) -> String {
    let name = name.replace(|letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter), "_");
    Some(name.trim_matches([' ', '.', '#', '~'])).filter(|name| !name.is_empty()).unwrap_or("pack").to_owned()
}

impl Folder {
    /// The pack that `shelf` has under this one's name.
    pub fn namesake(&self, shelf: &Path) -> Option<Self> {
        Self::all(&Files::default(), Some(shelf)).into_iter().find(|other| other.name == self.name)
    }

    /// Copies its files into a folder of its name in `shelf`. Nothing that was there is changed or deleted.
    pub fn install(&self, shelf: &Path) -> Result<Installed, Fault> {
        if self.namesake(shelf).is_some_and(|other| other.files == self.files) {
            return Ok(Installed::Already);
        }
        let home = shelf.join(&self.name);
        let trouble = |error| Fault::error(home.display(), None, disk_trouble(&error));
        // It is written whole under a hidden name first, so a full disk leaves the old one in its place.
        let draft = unused(shelf, &format!(".{}", self.name));
        let put_in_place = || {
            self.write(&draft, false)?;
            let mut installed = Installed::Anew;
            if home.symlink_metadata().is_ok() {
                let replaced = shelf.with_file_name(REPLACED);
                let old = unused(&replaced, &self.name);
                fs::create_dir_all(replaced).and_then(|()| fs::rename(&home, &old)).map_err(trouble)?;
                installed = Installed::InPlaceOf(old);
            }
            fs::rename(&draft, &home).map_err(trouble).map(|()| installed)
        };
        put_in_place().inspect_err(|_| drop(fs::remove_dir_all(&draft)))
    }
}

fn unused(folder: &Path, name: &str) -> PathBuf {
    let mut paths = (1_u32..).map(|number| folder.join(format!("{name}-{number}")));
    paths.find(|path| path.symlink_metadata().is_err()).expect("there is no end of numbers")
}
