//! Puts what a player has downloaded among the packs of the data folder.

use std::fs;
use std::path::{Path, PathBuf};

use crate::download::folded;
use crate::text::disk_trouble;
use crate::{Download, Fault, Folder, Library, Severity, Shelf, stardew};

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
    /// With where its namesake is now.
    InPlaceOf(PathBuf),
}

impl Library {
    /// The packs in a zip or a folder, or the one that a Stardew Valley mod there makes. Fails if any file is unreadable.
    pub fn unpack(&self, download: Download) -> Result<Vec<Arrival>, Fault> {
        let packs = Folder::all_in(&download);
        let arrive = |pack: Folder, import_warnings| Arrival {
            pack: Folder { name: folder_name(&pack.name), ..pack },
            import_warnings,
        };
        if !is_plainly_a_pack(&download, &packs) {
            match self.import(&download) {
                Ok(import) => return Ok(vec![arrive(import.pack, Some(import.warnings.len()))]),
                Err(fault) if stardew::is_meant(&download) => return Err(fault),
                Err(_) => {}
            }
        }
        let has_files = |pack: &Folder| !pack.files.is_empty();
        let stops = |fault: &&Fault| fault.severity == Severity::Error || !packs.iter().any(has_files);
        if let Some(fault) = packs.iter().flat_map(|pack| &pack.faults).find(stops) {
            return Err(fault.clone());
        }
        Ok(packs.into_iter().filter(has_files).map(|pack| arrive(pack, None)).collect())
    }

    /// Fails if nothing can be imported. The fault's file is named from what was dropped.
    fn import(&self, download: &Download) -> Result<stardew::Import, Fault> {
        let path = &download.given().path;
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let fault = match stardew::import_from(download, &name, &self.content) {
            Ok(import) if import.fish + import.creatures > 0 => return Ok(import),
            Ok(import) => import.first_skipped.into_iter().chain(import.warnings).next().expect("it says why"),
            Err(fault) => fault,
        };
        let file = Path::new(&fault.file);
        let file = file.strip_prefix(path.parent().unwrap_or(path)).unwrap_or(file).display().to_string();
        Err(Fault { file, severity: Severity::Error, ..fault })
    }

    /// The pack of the game's or of `shelf` that `pack` is another version of: the one with its id, or else its name.
    pub fn namesake(&self, pack: &Folder, shelf: &Shelf) -> Option<Folder> {
        let (id, name) = (pack.id(), folded(&pack.name));
        let likeness = |other: &Folder| (other.id() == id, folded(&other.name) == name);
        let alike = Folder::all(&self.files, shelf).into_iter().filter(|it| likeness(it) != (false, false));
        // An update leaves a version that is zipped, or in an outer folder, beside the one in use.
        let is_plain = |other: &Folder| matches!(shelf, Shelf::Folder(shelf) if other.place == shelf.join(&other.name) && other.place.is_dir());
        alike.max_by_key(|other| (other.id() == id, is_plain(other), likeness(other)))
    }
}

/// Any mod may have a `sprites` folder with some text in it, and any file may have a stray table beside it.
fn is_plainly_a_pack(download: &Download, packs: &[Folder]) -> bool {
    let is_ours = |name: &str| name.ends_with(".ron") || name.ends_with(".ftl");
    match download.given() {
        given if given.is_folder() => packs.iter().flat_map(Folder::files).any(|(path, _)| is_ours(path)),
        given => is_ours(&given.name),
    }
}

fn folder_name(name: &str) -> String {
    let name = name.replace(|letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter), "_");
    Some(name.trim_matches([' ', '.', '#', '~'])).filter(|name| !name.is_empty()).unwrap_or("pack").to_owned()
}

impl Folder {
    /// Under the name of its [namesake](Library::namesake), which the settings know it by.
    #[must_use]
    pub fn named_as(&self, namesake: Option<&Self>) -> Self {
        Self { name: namesake.unwrap_or(self).name.clone(), ..self.clone() }
    }

    /// Copies its files into a folder of its name in `shelf`. Nothing that was there is changed or deleted.
    pub fn install(&self, shelf: &Path, namesake: Option<&Self>) -> Result<Installed, Fault> {
        if namesake.is_some_and(|other| other.files == self.files) {
            return Ok(Installed::Already);
        }
        let home = shelf.join(&self.name);
        let trouble = |error| Fault::error(home.display(), None, disk_trouble(&error));
        // It is written whole under a hidden name first, so a full disk leaves the old one in its place.
        let draft = unused(shelf, &format!(".{}", self.name));
        let put_in_place = || {
            self.write(&draft, false)?;
            let shelved = namesake.map(|other| other.place.clone()).filter(|place| place.starts_with(shelf));
            let mut installed = shelved.map_or(Installed::Anew, Installed::InPlaceOf);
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
