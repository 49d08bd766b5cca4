//! Profiles and settings on disk.

mod claim;
mod disk;
mod format;
mod last_error;
mod name;
mod profiles;
mod replay;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use claim::Claim;
pub use format::fingerprint;
pub use name::{BadName, ProfileName};
pub use profiles::Opened;
pub use replay::Replay;

const SETTINGS: &str = "settings.ron";

#[derive(Debug, thiserror::Error)]
#[error("{}: {fault}", path.display())]
pub struct StoreError {
    pub path: PathBuf,
    pub fault: Fault,
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("{0}")]
    Disk(#[from] std::io::Error),
    #[error("the file is damaged: {0}")]
    Damaged(String),
    /// Of a file that a person may edit.
    #[error("line {0} cannot be read")]
    Misspelt(usize),
    #[error("the file is in format {0}, which needs a newer Tightline")]
    Newer(u32),
    /// It is whole, so it is never set aside.
    #[error("the file was written by another version of Tightline: {0}")]
    Unfit(String),
    #[error("another running copy of Tightline has this profile open")]
    InUse,
}

/// The game's data folder.
#[derive(Clone, Debug)]
pub struct Store {
    root: PathBuf,
}

impl Store {
    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    /// The platform's own place for a program's data, if the user has a home.
    pub fn of_platform() -> Option<Self> {
        directories::ProjectDirs::from("", "", "Tightline").map(|folders| Self::at(folders.data_dir()))
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The folder that a player puts packs in.
    pub fn packs(&self) -> PathBuf {
        self.root.join("packs")
    }

    /// `None` before any have been saved. A damaged file is set aside, so that the next save cannot overwrite it.
    pub fn settings<T: DeserializeOwned>(&self) -> Result<Option<T>, StoreError> {
        let path = self.root.join(SETTINGS);
        if !path.exists() {
            return Ok(None);
        }
        format::read_edited(&path).map(Some).inspect_err(disk::set_aside_if_damaged)
    }

    pub fn save_settings(&self, settings: &impl Serialize) -> Result<(), StoreError> {
        let path = self.root.join(SETTINGS);
        match format::read_edited::<serde::de::IgnoredAny>(&path) {
            Err(newer @ StoreError { fault: Fault::Newer(_), .. }) => Err(newer),
            _ => disk::replace(&path, format::write_readably(settings).as_bytes(), &[]),
        }
    }

    /// Writes a PNG into `pictures/`, under a name that is not taken yet.
    pub fn save_picture(&self, stem: &str, png: &[u8]) -> Result<PathBuf, StoreError> {
        let path = disk::unused(|number| self.root.join("pictures").join(format!("{stem}-{number}.png")));
        disk::replace(&path, png, &[]).map(|()| path)
    }
}
