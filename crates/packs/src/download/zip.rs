//! A zip in memory, as a tree of folders. Nothing is ever unpacked to the disk.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;

use flate2::bufread::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder, ZipSliceArchive};

use super::{Entry, Kind, MOST_ENTRIES, folded, too_many_entries};
use crate::Fault;

/// The place of the zip itself among its folders.
pub(super) const TOP: usize = 0;
/// In bytes.
const LONGEST_PATH: usize = 1024;

pub(super) struct Zip {
    archive: ZipSliceArchive<Vec<u8>>,
    /// What each folder holds.
    folders: Vec<Vec<Entry>>,
}

/// Where a file's bytes are, and how they are packed.
#[derive(Clone, Copy)]
pub(super) struct Packed {
    at: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    locked: bool,
}

fn damaged(path: &Path) -> Fault {
    Fault::error(path.display(), None, phrase!("fault-damaged-zip"))
}

impl Zip {
    pub(super) fn index(path: &Path, bytes: Vec<u8>) -> Result<Self, Fault> {
        let archive = ZipArchive::from_slice(bytes).map_err(|_| damaged(path))?;
        let (mut folders, mut places, mut files) = (vec![Vec::new()], BTreeMap::new(), 0);
        let mut records = archive.entries();
        while let Some(record) = records.next_entry().map_err(|_| damaged(path))? {
            let written = String::from_utf8_lossy(record.file_path().as_bytes());
            let mut names = Vec::from_iter(written.split(['/', '\\']).filter(|name| !matches!(*name, "" | ".")));
            if written.len() > LONGEST_PATH || names.iter().any(|name| name.trim() == "..") {
                let problem = phrase!("fault-zip-path", path = written);
                return Err(Fault::error(path.display(), None, problem));
            }
            let file = if written.ends_with(['/', '\\']) { None } else { names.pop() };
            let (mut folder, mut shown) = (TOP, path.to_owned());
            for name in names {
                shown.push(name);
                folder = *places.entry((folder, folded(name))).or_insert_with(|| {
                    let place = folders.len();
                    folders.push(Vec::new());
                    folders[folder].push(Entry::new(shown.clone(), Kind::ZippedFolder(place)));
                    place
                });
            }
            let (method, locked) = (record.compression_method(), record.flags().is_encrypted());
            let packed = Packed { at: record.wayfinder(), method, locked };
            let kind = if record.mode().is_symlink() { Kind::Other } else { Kind::Zipped(packed) };
            folders[folder].extend(file.map(|name| Entry::new(shown.join(name), kind)));
            files += usize::from(file.is_some());
            if files + places.len() > MOST_ENTRIES {
                return Err(too_many_entries(path));
            }
        }
        Ok(Self { archive, folders })
    }

    pub(super) fn list(&self, folder: usize) -> &[Entry] {
        &self.folders[folder]
    }

    /// Reading fails at the end if the bytes are not those that were packed.
    pub(super) fn unpack(&self, file: Packed, path: &Path) -> Result<Box<dyn Read + '_>, Fault> {
        let refused = |problem| Err(Fault::error(path.display(), None, phrase!(problem)));
        let entry = self.archive.get_entry(file.at).map_err(|_| damaged(path))?;
        match file.method {
            _ if file.locked => refused("fault-zip-password"),
            CompressionMethod::STORE => Ok(Box::new(entry.verifying_reader(entry.data()))),
            CompressionMethod::DEFLATE => Ok(Box::new(entry.verifying_reader(DeflateDecoder::new(entry.data())))),
            _ => refused("fault-zip-method"),
        }
    }
}
