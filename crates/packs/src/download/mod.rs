//! What a person downloaded, as folders and files: a folder on disk, one file of it, or a zip.
//!
//! A file is read only when it is asked for, so the pictures and music of a large mod cost nothing.

#[cfg(test)]
pub(crate) mod tests;
mod zip;

use std::cell::Cell;
use std::collections::VecDeque;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use zip::{Packed, Zip};

use crate::Fault;
use crate::text::{self, LARGEST_FILE};

const LARGEST_ZIP: u64 = 512 << 20;
/// Of all the files that are read from one download, in bytes.
const MOST_UNPACKED: u64 = 128 << 20;
/// In a zip, or looked at in the search of a folder.
const MOST_ENTRIES: usize = 50_000;
/// A pack or a mod is looked for this many folders down, and a file's mod this many folders up.
const DEEPEST: usize = 8;

pub struct Download {
    given: Entry,
    zip: Option<Zip>,
    /// Files may lie beside and above the given one.
    on_disk: bool,
    unpacked: Cell<u64>,
}

/// A file or a folder.
#[derive(Clone)]
pub(crate) struct Entry {
    /// In lower case: packs and mods are written where case does not count.
    pub(crate) name: String,
    /// As its owner would write it. In a zip it goes on from the zip's own path.
    pub(crate) path: PathBuf,
    kind: Kind,
}

#[derive(Clone)]
enum Kind {
    Folder,
    File,
    /// The given file, which has been read already.
    Bytes(Rc<Vec<u8>>),
    /// With its place among the zip's folders.
    ZippedFolder(usize),
    Zipped(Packed),
    /// A link or a device. Neither is followed.
    Other,
}

/// Editors, file managers and archivers leave these about.
fn is_litter(name: &str) -> bool {
    name.starts_with(['.', '#']) || name.ends_with('~') || name.eq_ignore_ascii_case("__MACOSX")
}

/// A name as it is compared.
pub(crate) fn folded(name: &str) -> String {
    content::compose(name.trim()).to_lowercase()
}

/// At most `most` bytes of `source`, which faults call `path`.
fn read_up_to(most: u64, source: impl Read, path: &Path) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    match source.take(most + 1).read_to_end(&mut bytes) {
        Ok(length) if length as u64 <= most => Ok(bytes),
        Ok(_) => Err(Fault::error(path.display(), None, phrase!("fault-large-file", most = most >> 20))),
        Err(error) => Err(unreadable(path, &error)),
    }
}

fn unreadable(path: &Path, error: &std::io::Error) -> Fault {
    Fault::error(path.display(), None, text::disk_trouble(error))
}

impl Entry {
    fn new(path: PathBuf, kind: Kind) -> Self {
        Self { name: folded(&path.file_name().unwrap_or_default().to_string_lossy()), path, kind }
    }

    pub(crate) fn is_folder(&self) -> bool {
        matches!(self.kind, Kind::Folder | Kind::ZippedFolder(_))
    }

    pub(crate) fn is_file(&self) -> bool {
        matches!(self.kind, Kind::File | Kind::Bytes(_) | Kind::Zipped(_))
    }

    /// A folder's name as it is written. That of a zip's top folder is the zip's, without `.zip`.
    pub(crate) fn title(&self) -> String {
        let whole = matches!(self.kind, Kind::Folder).then(|| self.path.join(".").canonicalize().ok()).flatten();
        let path = whole.as_ref().unwrap_or(&self.path);
        let name = if matches!(self.kind, Kind::ZippedFolder(zip::TOP)) { path.file_stem() } else { path.file_name() };
        name.unwrap_or_default().display().to_string()
    }
}

impl Download {
    pub fn open(path: &Path) -> Result<Self, Fault> {
        if path.is_dir() {
            return Ok(Self::of(Entry::new(path.to_owned(), Kind::Folder), None, true));
        }
        let file = File::open(path).map_err(|error| unreadable(path, &error))?;
        let download = Self::from_bytes(path, read_up_to(LARGEST_ZIP, file, path)?)?;
        Ok(Self { on_disk: download.zip.is_none(), ..download })
    }

    /// A zip or a single file, where there may be no disk. `path` is only what it is called.
    pub fn from_bytes(path: &Path, bytes: Vec<u8>) -> Result<Self, Fault> {
        let named_zip = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
        if bytes.starts_with(b"Rar!\x1a") || bytes.starts_with(b"7z\xbc\xaf") || bytes.starts_with(b"\x1f\x8b") {
            Err(Fault::error(path.display(), None, phrase!("fault-not-zip")))
        } else if named_zip || bytes.starts_with(b"PK\x03\x04") {
            let top = Entry::new(path.to_owned(), Kind::ZippedFolder(zip::TOP));
            Ok(Self::of(top, Some(Zip::index(path, bytes)?), false))
        } else {
            Ok(Self::of(Entry::new(path.to_owned(), Kind::Bytes(Rc::new(bytes))), None, false))
        }
    }

    fn of(given: Entry, zip: Option<Zip>, on_disk: bool) -> Self {
        Self { given, zip, on_disk, unpacked: Cell::new(0) }
    }

    /// What the person pointed at. A zip is a folder.
    pub(crate) fn given(&self) -> &Entry {
        &self.given
    }

    /// The folders that hold `entry`, the nearest first.
    pub(crate) fn above(&self, entry: &Entry) -> impl Iterator<Item = Entry> {
        let up = |Entry { path, .. }: &Entry| {
            let parent = path.file_name().and(path.parent()).map_or_else(|| path.join(".."), Path::to_owned);
            match self.on_disk {
                true => Some(Entry::new(parent, Kind::Folder)),
                false => self.find(&self.given, parent.strip_prefix(&self.given.path).ok()?.to_str()?),
            }
        };
        std::iter::successors(up(entry), up).take(DEEPEST)
    }

    /// By name, and without litter.
    pub(crate) fn list(&self, folder: &Entry) -> Result<Vec<Entry>, Fault> {
        let mut entries = match (&folder.kind, &self.zip) {
            (Kind::Folder, _) => list_on_disk(&folder.path).map_err(|error| unreadable(&folder.path, &error))?,
            (Kind::ZippedFolder(place), Some(zip)) => zip.list(*place).to_vec(),
            _ => Vec::new(),
        };
        entries.retain(|entry| !is_litter(&entry.name));
        entries.sort_by(|a, b| (&a.name, &a.path).cmp(&(&b.name, &b.path)));
        Ok(entries)
    }

    /// What is at `path` below `folder`. Neither `..` nor what a link leads to is in any list, so it cannot lie outside.
    pub(crate) fn find(&self, folder: &Entry, path: &str) -> Option<Entry> {
        let mut names = path.split(['/', '\\']).map(folded).filter(|name| !matches!(name.as_str(), "" | "."));
        let step = |folder: Entry, name| self.list(&folder).ok()?.into_iter().find(|entry| entry.name == name);
        names.try_fold(folder.clone(), step).filter(|entry| !matches!(entry.kind, Kind::Other))
    }

    /// The folders that hold something `marked`, from `top` down. What lies below one of them is its own.
    pub(crate) fn outermost(&self, top: &Entry, marked: impl Fn(&Entry) -> bool) -> Result<Vec<Entry>, Fault> {
        let (mut found, mut waiting, mut seen) = (Vec::new(), VecDeque::from([(top.clone(), 0)]), 0);
        while let Some((folder, depth)) = waiting.pop_front() {
            let entries = self.list(&folder)?;
            seen += entries.len();
            if entries.iter().any(&marked) {
                found.push(folder);
            } else if seen > MOST_ENTRIES {
                return Err(too_many_entries(&top.path));
            } else if depth < DEEPEST {
                waiting.extend(entries.into_iter().filter(Entry::is_folder).map(|folder| (folder, depth + 1)));
            }
        }
        Ok(found)
    }

    pub(crate) fn text(&self, file: &Entry) -> Result<String, Fault> {
        let path = &file.path;
        if self.unpacked.get() >= MOST_UNPACKED {
            let problem = phrase!("fault-large-download", most = MOST_UNPACKED >> 20);
            return Err(Fault::error(path.display(), None, problem));
        }
        let bytes = match (&file.kind, &self.zip) {
            (Kind::Zipped(packed), Some(zip)) => read_up_to(LARGEST_FILE, zip.unpack(*packed, path)?, path),
            (Kind::Bytes(bytes), _) => read_up_to(LARGEST_FILE, bytes.as_slice(), path),
            (Kind::File, _) => read_up_to(LARGEST_FILE, File::open(path).map_err(|it| unreadable(path, &it))?, path),
            _ => return Err(Fault::error(path.display(), None, phrase!("fault-link"))),
        };
        // One that failed may have been unpacked as far as the limit.
        self.unpacked.update(|sum| sum + bytes.as_ref().map_or(LARGEST_FILE, |bytes| bytes.len() as u64));
        text::decode(&bytes?, &path.display().to_string())
    }
}

fn list_on_disk(folder: &Path) -> std::io::Result<Vec<Entry>> {
    let entry = |entry: std::io::Result<std::fs::DirEntry>| {
        let entry = entry?;
        let kind = match entry.file_type()? {
            kind if kind.is_dir() => Kind::Folder,
            kind if kind.is_file() => Kind::File,
            _ => Kind::Other,
        };
        Ok(Entry::new(folder.join(entry.file_name()), kind))
    };
    // The folder of a bare file name is the empty path.
    folder.join(".").read_dir()?.map(entry).collect()
}

fn too_many_entries(path: &Path) -> Fault {
    let problem = phrase!("fault-many-paths", most = MOST_ENTRIES);
    Fault::error(path.display(), None, problem)
}
