//! The files of one pack, as text.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use content::Files;

use crate::download::Entry;
use crate::fault::suggest;
use crate::text::disk_trouble;
use crate::{Download, Fault};

const MOST_FILES: usize = 1000;
const LARGEST_PACK: usize = 64 << 20;
/// `locales/ru/fish.ftl` has three names in its path.
const DEEPEST_FILE: usize = 3;
const TABLES: [&str; 8] = [
    "pack.ron",
    "species.ron",
    "creatures.ron",
    "tackle.ron",
    "recipes.ron",
    "waters.ron",
    "presets.ron",
    "scenes.ron",
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Folder {
    pub name: String,
    /// Where it was read from. The path of a zipped pack goes on into the zip.
    pub place: PathBuf,
    /// By path within the folder: in lower case, with `/`.
    pub(crate) files: BTreeMap<String, String>,
    /// What could not be read.
    pub(crate) faults: Vec<Fault>,
}

/// Where the packs are that a player has installed.
pub enum Shelf {
    Folder(PathBuf),
    /// With no disk, the packs themselves.
    Kept(Vec<Folder>),
}

impl Folder {
    /// The one pack at `path`. See [`Self::read_all`].
    pub fn read(path: &Path) -> Self {
        let mut all = Self::read_all(path);
        if all.len() == 1 {
            return all.remove(0);
        }
        let names = Vec::from_iter(all.iter().map(|pack| pack.name.as_str())).join(", ");
        Self::faulty(path, Fault::error(".", None, phrase!("fault-several-packs", names = names)))
    }

    /// The packs in a folder or a zip, or the one that a file belongs to. Never fails and is never empty: what cannot
    /// be read is reported when the pack is used.
    pub fn read_all(path: &Path) -> Vec<Self> {
        Download::open(path).map_or_else(|fault| vec![Self::faulty(path, fault)], |download| Self::all_in(&download))
    }

    /// The same for what is open already.
    pub fn all_in(download: &Download) -> Vec<Self> {
        let packs = pack_folders(download).and_then(|folders| {
            let packs = folders.iter().map(|folder| Self::at(download, folder));
            let packs = Vec::from_iter(packs.filter(|pack| !pack.files.is_empty() || !pack.faults.is_empty()));
            let nothing = Fault::error(".", None, phrase!("fault-no-pack", files = TABLES.join(", ")));
            if packs.is_empty() { Err(nothing) } else { Ok(packs) }
        });
        packs.unwrap_or_else(|fault| vec![Self::faulty(&download.given().path, fault)])
    }

    /// A pack that is in memory already.
    pub fn of<'a>(name: &str, files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let files = files.into_iter().map(|(path, text)| (path.to_owned(), text.to_owned())).collect();
        Self { name: name.to_owned(), files, ..Self::default() }
    }

    /// The packs that come with the game, and then those in `shelf`, which take the place of any of the same name.
    pub fn all(built_in: &Files, shelf: &Shelf) -> Vec<Self> {
        let mut all = BTreeMap::<String, Self>::new();
        for (path, text) in built_in.under("packs/") {
            if let Some((name, path)) = path["packs/".len()..].split_once('/') {
                let folder = all.entry(name.to_owned()).or_insert_with(|| Self::of(name, []));
                folder.files.insert(path.to_owned(), text.to_owned());
            }
        }
        match shelf {
            Shelf::Folder(path) => all.extend(on_shelf(path)),
            Shelf::Kept(packs) => all.extend(packs.iter().map(|pack| (pack.name.clone(), pack.clone()))),
        }
        all.into_values().collect()
    }

    pub fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        self.files.iter().map(|(path, text)| (path.as_str(), text.as_str()))
    }

    /// Writes the pack into `folder`, which must be new or empty unless its files of the same names may be replaced.
    pub fn write(&self, folder: &Path, replace: bool) -> Result<(), Fault> {
        if !replace && folder.exists() && !folder.read_dir().is_ok_and(|mut entries| entries.next().is_none()) {
            let fix = "name another folder, or add --force to write into this one";
            return Err(Fault::error(folder.display(), None, "this exists already").fix(fix));
        }
        // Every file is drafted before any is replaced, so a full disk leaves the old pack.
        let draft = |name: &str| folder.join(format!("{name}.draft~"));
        let fault = |name: &str, error| Fault::error(folder.join(name).display(), None, disk_trouble(&error));
        let drafted = self.files().try_for_each(|(name, text)| {
            let written =
                draft(name).parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(draft(name), text));
            written.map_err(|error| fault(name, error))
        });
        let rename = |name: &String| fs::rename(draft(name), folder.join(name)).map_err(|error| fault(name, error));
        drafted
            .and_then(|()| self.files.keys().try_for_each(rename))
            .inspect_err(|_| self.files.keys().for_each(|name| drop(fs::remove_file(draft(name)))))
    }

    fn faulty(path: &Path, fault: Fault) -> Self {
        let (name, place) = (path.file_stem().unwrap_or_default().display().to_string(), path.to_owned());
        Self { name, place, files: BTreeMap::new(), faults: vec![Fault { file: ".".to_owned(), ..fault }] }
    }

    fn at(download: &Download, folder: &Entry) -> Self {
        let mut pack = Self { name: folder.title(), place: folder.path.clone(), ..Self::default() };
        if let Err(fault) = pack.read_below(download, folder, "", &mut 0) {
            pack.faults.push(Fault { file: ".".to_owned(), ..fault });
        }
        pack
    }

    fn read_below(&mut self, download: &Download, folder: &Entry, prefix: &str, seen: &mut usize) -> Result<(), Fault> {
        for entry in download.list(folder)? {
            let path = format!("{prefix}{}", entry.name);
            *seen += 1;
            if *seen > MOST_FILES {
                return Err(Fault::error(".", None, phrase!("fault-many-files", most = MOST_FILES)));
            }
            if entry.is_folder() && holds_files(&path) {
                self.read_below(download, &entry, &format!("{path}/"), seen)?;
            } else if entry.is_file() && is_read(&path) {
                self.add_file(download.text(&entry), path)?;
            } else if is_read(&path) || (!entry.is_file() && holds_files(&path)) {
                self.faults.push(Fault::error(path, None, phrase!("fault-link")));
            } else {
                self.faults.extend(stray(&path));
            }
        }
        Ok(())
    }

    fn add_file(&mut self, text: Result<String, Fault>, path: String) -> Result<(), Fault> {
        match text {
            Ok(_) if self.files.contains_key(&path) => {
                self.faults.push(Fault::error(path, None, phrase!("fault-same-name")));
            }
            Ok(text) => drop(self.files.insert(path, text)),
            Err(fault) => self.faults.push(Fault { file: path, ..fault }),
        }
        if self.files.values().map(String::len).sum::<usize>() > LARGEST_PACK {
            return Err(Fault::error(".", None, phrase!("fault-large-pack", most = LARGEST_PACK >> 20)));
        }
        Ok(())
    }
}

/// The packs of the data folder, each under a name of its own.
fn on_shelf(shelf: &Path) -> BTreeMap<String, Folder> {
    let is_zip = |path: &Path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    let mut found = Vec::new();
    for entry in shelf.read_dir().into_iter().flatten().flatten() {
        let (name, path) = (entry.file_name().display().to_string(), entry.path());
        let is_hidden = name.starts_with('.') || name.eq_ignore_ascii_case("__MACOSX");
        if !is_hidden && (path.is_dir() || is_zip(&path)) {
            found.extend(Folder::read_all(&path).into_iter().map(|pack| (name.clone(), pack)));
        }
    }
    // Settings know a pack by its name, so a folder that is itself a pack keeps its own whatever comes beside it.
    let is_plain = |name: &str, pack: &Folder| pack.place == shelf.join(name) && pack.place.is_dir();
    found.sort_by_cached_key(|(name, pack)| (!is_plain(name, pack), pack.place.clone()));
    let mut all = BTreeMap::new();
    for (name, pack) in found {
        let by_place = || {
            let parts = pack.place.strip_prefix(shelf).unwrap_or(&pack.place).iter();
            Vec::from_iter(parts.map(|part| part.display().to_string())).join(" - ")
        };
        let name = match (is_plain(&name, &pack), all.contains_key(&pack.name)) {
            (true, _) => name,
            (false, false) => pack.name.clone(),
            (false, true) => by_place(),
        };
        all.insert(name.clone(), Folder { name, ..pack });
    }
    all
}

fn pack_folders(download: &Download) -> Result<Vec<Entry>, Fault> {
    let given = download.given();
    let is_part = |entry: &Entry| has_read_file(download, entry, &entry.name);
    if !given.is_folder() {
        let mut path = given.name.clone();
        let holds_it = |folder: &Entry| {
            let beside = !path.contains('/') && download.list(folder).is_ok_and(|all| all.iter().any(is_part));
            let holds = beside || is_read(&path);
            path = format!("{}/{path}", folder.title().to_lowercase());
            holds
        };
        return Ok(Vec::from_iter(download.above(given).take(DEEPEST_FILE).find(holds_it)));
    }
    // A folder with only sprites or fonts is a pack unless it lies around one.
    let mut found = download.outermost(given, |it| !matches!(it.name.as_str(), "sprites" | "fonts") && is_part(it))?;
    let mut others = download.outermost(given, is_part)?;
    others.retain(|folder| !found.iter().any(|pack| pack.path.starts_with(&folder.path)));
    found.extend(others);
    // A pack whose only files are misnamed or misplaced is told so.
    if found.is_empty() {
        found = download.outermost(given, |entry| entry.name.contains(".ron") && stray(&entry.name).is_some())?;
    }
    if found.is_empty() { download.outermost(given, |entry| holds_files(&entry.name)) } else { Ok(found) }
}

/// Whether `entry`, at `path` within a pack, is or holds a file that the game reads.
fn has_read_file(download: &Download, entry: &Entry, path: &str) -> bool {
    let within = |it: &Entry| has_read_file(download, it, &format!("{path}/{}", it.name));
    is_read(path) || (holds_files(path) && download.list(entry).is_ok_and(|all| all.iter().any(within)))
}

fn holds_files(path: &str) -> bool {
    matches!(path.split('/').collect::<Vec<_>>()[..], ["sprites" | "fonts" | "locales"] | ["locales", _])
}

fn is_read(path: &str) -> bool {
    match path.split('/').collect::<Vec<_>>()[..] {
        [table] => TABLES.contains(&table),
        ["sprites", name] => name.ends_with(".txt"),
        ["fonts", name] => name.ends_with(".bdf"),
        ["locales", _, name] => name.ends_with(".ftl"),
        _ => false,
    }
}

/// A warning for a file that looks as if it was meant to be read.
fn stray(path: &str) -> Option<Fault> {
    let fix = match path.strip_suffix(".txt") {
        Some(meant) if is_read(meant) => phrase!("fix-rename", name = meant),
        _ if path.ends_with(".ftl") => phrase!("fix-locales"),
        _ if [".bdf", ".ttf", ".otf", ".pcf"].iter().any(|font| path.ends_with(font)) => phrase!("fix-fonts"),
        _ if path.ends_with(".ron") => suggest(path, &TABLES),
        _ => return None,
    };
    Some(Fault::warning(path, None, phrase!("fault-stray-file")).fix(fix))
}
