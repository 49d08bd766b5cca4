//! A store in memory, which can be made to run out of room.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use crate::{Lock, Store};

/// Clones share their files.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    /// Each with the number of the write that made it.
    files: BTreeMap<PathBuf, (u128, Vec<u8>)>,
    writes: u128,
    locks: BTreeMap<PathBuf, Weak<()>>,
    capacity: Option<usize>,
}

impl Contents {
    fn used(&self) -> usize {
        self.files.values().map(|(_, bytes)| bytes.len()).sum()
    }
}

impl Memory {
    /// Leaves room for this many more bytes, or for any number. A write that does not fit leaves the part that does.
    pub fn leave_room(&self, bytes: Option<usize>) {
        let mut contents = self.contents();
        contents.capacity = bytes.map(|bytes| contents.used() + bytes);
    }

    /// The paths of all files.
    pub fn files(&self) -> Vec<PathBuf> {
        self.contents().files.keys().cloned().collect()
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store for Memory {
    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        Ok(self.contents().files.get(file).ok_or(ErrorKind::NotFound)?.1.clone())
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut contents = self.contents();
        contents.files.remove(file);
        let fits = contents.capacity.map_or(usize::MAX, |all| all.saturating_sub(contents.used())).min(bytes.len());
        contents.writes += 1;
        let written = (contents.writes, bytes[..fits].to_vec());
        contents.files.insert(file.to_owned(), written);
        if fits < bytes.len() { Err(ErrorKind::StorageFull.into()) } else { Ok(()) }
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let files = &mut self.contents().files;
        let moved: Vec<_> = files.extract_if(.., |path, _| path.starts_with(from)).collect();
        if moved.is_empty() {
            return Err(ErrorKind::NotFound.into());
        }
        for (path, file) in moved {
            files.insert(to.components().chain(path.components().skip(from.components().count())).collect(), file);
        }
        Ok(())
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        self.contents().files.remove(file).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn exists(&self, path: &Path) -> bool {
        self.contents().files.keys().any(|file| file.starts_with(path))
    }

    fn written_at(&self, file: &Path) -> Option<u128> {
        self.contents().files.get(file).map(|&(write, _)| write)
    }

    fn folders(&self) -> Vec<PathBuf> {
        let files = self.files();
        let folders: BTreeSet<_> = files.iter().filter_map(|file| file.parent()?.iter().next()).collect();
        folders.into_iter().map(PathBuf::from).collect()
    }

    fn lock(&self, file: &Path) -> io::Result<Lock> {
        let locks = &mut self.contents().locks;
        if locks.get(file).is_some_and(|holder| holder.strong_count() > 0) {
            return Err(ErrorKind::WouldBlock.into());
        }
        let lock = Arc::new(());
        locks.insert(file.to_owned(), Arc::downgrade(&lock));
        Ok(Box::new(lock))
    }

    fn root(&self) -> Option<&Path> {
        None
    }
}
