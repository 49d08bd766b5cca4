//! Writing so that a crash at any moment leaves a whole file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::{Fault, StoreError};

/// Writes beside `path` and renames. What `path` held becomes the first of `backups`, and each of those the next.
pub(crate) fn replace(path: &Path, bytes: &[u8], backups: &[PathBuf]) -> Result<(), StoreError> {
    let write = || -> io::Result<()> {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let draft = path.with_extension("draft");
        let mut file = File::create(&draft)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        drop(file);
        let ages: Vec<_> = std::iter::once(path).chain(backups.iter().map(PathBuf::as_path)).collect();
        for pair in ages.windows(2).rev().filter(|pair| pair[0].exists()) {
            fs::rename(pair[0], pair[1])?;
        }
        fs::rename(draft, path)
    };
    write().map_err(|error| StoreError { path: path.to_owned(), fault: error.into() })
}

/// Moves a damaged file out of the way of later saves, for whoever can mend it.
pub(crate) fn set_aside_if_damaged(error: &StoreError) {
    if let Fault::Damaged(_) | Fault::Misspelt(_) = error.fault {
        // If it cannot be moved the folder is read-only, and then nothing can overwrite it either.
        fs::rename(&error.path, unused(|number| error.path.with_extension(format!("damaged-{number}")))).ok();
    }
}

/// The first of a numbered row of paths that does not exist.
pub(crate) fn unused(path: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..).map(path).find(|path| !path.exists()).expect("some number is free")
}
