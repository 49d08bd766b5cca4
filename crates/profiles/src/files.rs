//! Reading and writing single files, so that a crash or a full disk at any moment leaves a whole one.

use std::io;
use std::path::{Path, PathBuf};

use crate::{DataFolder, Fault, FileError};

/// Where the next contents of `path` are written before they take its place.
pub(crate) fn draft_of(path: &Path) -> PathBuf {
    path.with_extension("draft")
}

impl DataFolder {
    /// `path` as a player would look for it.
    pub(crate) fn locate(&self, path: &Path) -> PathBuf {
        self.store.root().map_or_else(|| path.to_owned(), |root| root.join(path))
    }

    pub(crate) fn error(&self, path: &Path, fault: impl Into<Fault>) -> FileError {
        FileError { path: self.locate(path), fault: fault.into() }
    }

    /// Writes a draft and renames it. What `path` held becomes the first of `backups`, and each of those the next.
    pub(crate) fn replace(&self, path: &Path, bytes: &[u8], backups: &[PathBuf]) -> Result<(), FileError> {
        let draft = draft_of(path);
        // A part of a draft is of no use, and on a full disk it holds the last of the room.
        let written = self.store.write(&draft, bytes).inspect_err(|_| drop(self.store.remove(&draft)));
        written.and_then(|()| self.promote_draft(path, backups)).map_err(|error| self.error(path, error))
    }

    /// The second half of [`Self::replace`].
    pub(crate) fn promote_draft(&self, path: &Path, backups: &[PathBuf]) -> io::Result<()> {
        let ages: Vec<_> = std::iter::once(path).chain(backups.iter().map(PathBuf::as_path)).collect();
        for pair in ages.windows(2).rev().filter(|pair| self.store.exists(pair[0])) {
            self.store.rename(pair[0], pair[1])?;
        }
        self.store.rename(&draft_of(path), path)
    }

    /// The name under which a damaged file is kept out of the way of later writes, for whoever can mend it.
    pub(crate) fn aside(&self, path: &Path) -> PathBuf {
        self.unused(|number| path.with_extension(format!("damaged-{number}")))
    }

    /// The first of a numbered row of paths that does not exist.
    pub(crate) fn unused(&self, path: impl Fn(u32) -> PathBuf) -> PathBuf {
        (1..).map(path).find(|path| !self.store.exists(path)).expect("some number is free")
    }
}
