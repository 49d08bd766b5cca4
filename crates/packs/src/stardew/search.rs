//! Finds the mods and the fish tables in what a person pointed at.

use i18n::Language;

use super::files::{Files, stem};
use super::gather::Gathered;
use super::home::Home;
use super::notes::Notes;
use crate::download::Entry;
use crate::{Download, Fault};

/// What is to be imported, as it reads in English.
pub(super) struct Found {
    /// Each comes after those that it needs.
    pub(super) mods: Vec<Home>,
    pub(super) english: Gathered,
    pub(super) notes: Notes,
}

/// The file that an import starts from.
fn is_start(entry: &Entry) -> bool {
    entry.name == "content.json" || stem(entry) == Some("fish")
}

/// The fish as the game keeps them, which cannot be read.
fn is_packed(entry: &Entry) -> bool {
    entry.name == "fish.xnb"
}

/// Whether a download has the look of a mod or of Stardew's data, sound or not.
pub(crate) fn is_meant(download: &Download) -> bool {
    let given = download.given();
    let is_sign = |entry: &Entry| is_start(entry) || is_packed(entry) || entry.name == "manifest.json";
    let by_itself = match given.is_folder() {
        true => download.outermost(given, is_sign).is_ok_and(|folders| !folders.is_empty()),
        false => stem(given).is_some() || given.name.ends_with(".xnb"),
    };
    by_itself || mod_around(download, given).is_some()
}

/// The `content.json` of the mod that `entry` lies in.
fn mod_around(download: &Download, entry: &Entry) -> Option<Entry> {
    let folder = download.above(entry).find(|folder| download.find(folder, "manifest.json").is_some())?;
    download.find(&folder, "content.json")
}

impl Found {
    pub(super) fn search(files: &Files) -> Result<Self, Fault> {
        let (download, given) = (files.download, files.download.given());
        let is_mod = given.name == "content.json" || download.find(given, "content.json").is_some();
        match mod_around(download, given).filter(|_| !is_mod) {
            None if given.is_folder() => Self::below(files, given),
            None => {
                let beside = files.within(download.above(given).next().filter(|_| is_packed(given)).as_ref());
                Self::starting_at(files, beside.iter().find(|it| stem(it) == Some("fish")).unwrap_or(given))
            }
            Some(content) => {
                let whole = Self::starting_at(files, &content);
                if given.is_folder() || files.was_read(given) {
                    return whole;
                }
                // A file that its mod never reads, such as an optional one, stands alone if it has fish.
                match (Self::starting_at(files, given), whole) {
                    (Ok(alone), _) if !alone.english.rows.is_empty() => Ok(alone),
                    (_, Ok(whole)) => {
                        let broken = stem(given).and_then(|_| files.read(given).err());
                        broken.into_iter().for_each(|fault| whole.notes.add(fault.fix("the file is left out")));
                        Ok(whole)
                    }
                    (_, fault) => fault,
                }
            }
        }
    }

    fn starting_at(files: &Files, file: &Entry) -> Result<Self, Fault> {
        let notes = Notes::default();
        Ok(Self::of(files, vec![Home::read(files, file, &notes)?], notes))
    }

    fn below(files: &Files, top: &Entry) -> Result<Self, Fault> {
        let (download, notes, mut mods, mut faults) = (files.download, Notes::default(), Vec::new(), Vec::new());
        let mut folders = download.outermost(top, is_start)?;
        // A packed file is named as unreadable only if it has not been unpacked, beside itself or below.
        let mut packed = download.outermost(top, is_packed)?;
        packed.retain(|it| {
            !folders.iter().any(|other| other.path.starts_with(&it.path) || it.path.starts_with(&other.path))
        });
        let starts = |folder: &Entry| match download.find(folder, "content.json") {
            Some(content) => vec![content],
            None => Vec::from_iter(files.within(Some(folder)).into_iter().filter(is_start)),
        };
        let mut starts = Vec::from_iter(folders.iter().flat_map(starts));
        starts.extend(packed.iter().filter_map(|folder| download.find(folder, "fish.xnb")));
        folders.extend(packed);
        for file in starts {
            match Home::read(files, &file, &notes) {
                Ok(home) if mods.iter().any(|it: &Home| it.id().eq_ignore_ascii_case(home.id())) => {
                    let problem = "this is taken for another version of the same mod, and is left out";
                    faults.push(Fault::error(file.path.display(), None, problem).fix("name it to import it"));
                }
                Ok(home) => mods.push(home),
                Err(fault) => faults.push(fault),
            }
        }
        for other in download.outermost(top, |entry| entry.name == "manifest.json")? {
            if !folders.iter().any(|folder| folder.path.starts_with(&other.path)) {
                let problem = "this mod is not for Content Patcher, so any fish of its own are not read";
                faults.push(Fault::error(other.path.display(), None, problem));
            }
        }
        if mods.is_empty() {
            let nothing = Fault::error(top.path.display(), None, "this holds no content.json and no Fish.json");
            return Err(faults.into_iter().next().unwrap_or(nothing.fix("name the file that has the fish")));
        }
        faults.into_iter().for_each(|fault| notes.add(fault));
        Ok(Self::of(files, in_order(mods), notes))
    }

    fn of(files: &Files, mods: Vec<Home>, notes: Notes) -> Self {
        Self { english: Gathered::from(files, &mods, Language::English, &notes), mods, notes }
    }
}

/// A mod's edits are applied after those of the mods that it names.
fn in_order(mut waiting: Vec<Home>) -> Vec<Home> {
    let mut ordered = Vec::new();
    while !waiting.is_empty() {
        let ready = waiting.iter().position(|home| !waiting.iter().any(|other| home.follows(other)));
        ordered.push(waiting.remove(ready.unwrap_or(0)));
    }
    ordered
}
