//! Installed packs where there is no disk to have a folder of them: each as one file.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::{DataFolder, FileError};

/// Starts the name of a pack's folder. The dot keeps it from the list of profiles.
const PREFIX: &str = ".pack-";

/// The text of each of a pack's files, by its path.
pub type PackFiles = BTreeMap<String, String>;

fn file_of(pack: &str) -> PathBuf {
    Path::new(&format!("{PREFIX}{pack}")).join("files.ron")
}

impl DataFolder {
    /// By name. One that cannot be read has no files, and can still be removed.
    pub fn kept_packs(&self) -> BTreeMap<String, PackFiles> {
        let pack = |folder: PathBuf| {
            let name = folder.to_str()?.strip_prefix(PREFIX)?;
            let files = self.store.read(&file_of(name)).ok().and_then(|bytes| ron::de::from_bytes(&bytes).ok());
            Some((name.to_owned(), files.unwrap_or_default()))
        };
        self.store.folders().into_iter().filter_map(pack).collect()
    }

    pub fn keep_pack(&self, name: &str, files: &PackFiles) -> Result<(), FileError> {
        self.replace(&file_of(name), ron::to_string(files).expect("a pack is plain text").as_bytes(), &[])
    }

    pub fn remove_pack(&self, name: &str) -> Result<(), FileError> {
        self.store.remove(&file_of(name)).map_err(|error| self.error(&file_of(name), error))
    }
}
