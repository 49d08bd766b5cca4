//! The data folder: profiles with their backups, the settings file, replays and pictures, in any [`Store`].

mod codec;
mod envelope;
mod files;
mod folders;
mod kept_packs;
mod last_error;
mod lock;
mod replay;
mod settings;
#[cfg(test)]
mod tests;
mod transfer;

use std::path::PathBuf;
use std::sync::Arc;

use store::{Disk, Store};

pub use base::{BadName, ProfileName};
pub use codec::fingerprint;
pub use folders::{Opened, Source};
pub use kept_packs::PackFiles;
pub use lock::ProfileLock;
pub use replay::Replay;
pub use save::Unfit;
pub use settings::{Mistake, MistakeKind, SettingsFile};
pub use transfer::is_a_profile;

const PACKS: &str = "packs";
const PICTURES: &str = "pictures";
const REPORTS: &str = "reports";

#[derive(Debug, thiserror::Error)]
#[error("{}: {fault}", path.display())]
pub struct FileError {
    /// As a player would look for it.
    pub path: PathBuf,
    pub fault: Fault,
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("{0}")]
    Disk(#[from] std::io::Error),
    #[error("the file is damaged: {0}")]
    Damaged(String),
    #[error("the file is in format {0}, which needs a newer Tightline")]
    Newer(u32),
    /// It is whole, so it is never set aside.
    #[error("the file was written by another version of Tightline: {0}")]
    Unfit(String),
    /// Of a replay, with the version that recorded it.
    #[error("it was recorded under the older rules of Tightline {0}, and plays only in the game that recorded it")]
    OlderRules(String),
    #[error("another running copy of Tightline has this profile open")]
    InUse,
}

/// The game's data folder. Paths that go in are relative to it, and a profile is known by the path of its own folder.
#[derive(Clone)]
pub struct DataFolder {
    store: Arc<dyn Store>,
}

impl DataFolder {
    pub fn new(store: impl Store + 'static) -> Self {
        Self { store: Arc::new(store) }
    }

    /// On the disk.
    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self::new(Disk::at(root))
    }

    /// The platform's own place for a program's data, if the user has a home.
    pub fn of_platform() -> Option<Self> {
        Disk::of_platform().map(Self::new)
    }

    /// The folder that a player puts packs in, if there is a disk to have one on.
    pub fn packs(&self) -> Option<PathBuf> {
        self.store.root().map(|root| root.join(PACKS))
    }
}
