//! Profiles: one folder each, with the newest save and its backups.

use std::cmp::Reverse;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use content::Content;
use game::{Game, Saved};
use serde::{Deserialize, Serialize};

use crate::{Claim, Fault, ProfileName, Store, StoreError, disk, format};

/// Newest first.
const SAVES: [&str; 4] = ["save.ron", "backup-1.ron", "backup-2.ron", "backup-3.ron"];

#[derive(Serialize, Deserialize)]
pub(crate) struct Profile<T> {
    pub(crate) name: ProfileName,
    pub(crate) game: T,
}

pub struct Opened {
    /// As its owner spelled it.
    pub name: ProfileName,
    pub game: Game,
    /// A newer save was damaged and has been set aside; this is a backup.
    pub restored: bool,
}

impl Store {
    pub(crate) fn saves(&self, name: &ProfileName) -> [PathBuf; SAVES.len()] {
        SAVES.map(|file| self.root.join(name.folder()).join(file))
    }

    pub fn has(&self, name: &ProfileName) -> bool {
        self.saves(name).iter().any(|path| path.exists())
    }

    /// The most recently played first, and in lower case: the spelling is inside the save.
    pub fn profiles(&self) -> Vec<ProfileName> {
        let folders = self.root.read_dir().into_iter().flatten().flatten();
        let mut names: Vec<ProfileName> =
            folders.filter_map(|folder| folder.file_name().to_str()?.strip_prefix("profile-")?.parse().ok()).collect();
        names.retain(|name| self.has(name));
        let played =
            |name: &ProfileName| self.saves(name).iter().find_map(|path| path.metadata().ok()?.modified().ok());
        let mut dated = Vec::from_iter(names.into_iter().map(|name| (played(&name), name)));
        base::sort_by_key(&mut dated, |&(played, _)| Reverse(played));
        dated.into_iter().map(|(_, name)| name).collect()
    }

    /// Opens the newest save that is whole, and sets aside the damaged ones that it passed over.
    pub fn open(&self, name: &ProfileName, content: &Arc<Content>) -> Result<(Claim, Opened), StoreError> {
        let mut claim = self.claim(name)?;
        let (opened, damaged) = self.find(name, content)?;
        claim.spell(opened.name.clone());
        damaged.iter().for_each(disk::set_aside_if_damaged);
        Ok((claim, opened))
    }

    /// Reads what [`Self::open`] would, and touches nothing.
    pub fn peek(&self, name: &ProfileName, content: &Arc<Content>) -> Result<Opened, StoreError> {
        self.find(name, content).map(|(opened, _)| opened)
    }

    fn find(&self, name: &ProfileName, content: &Arc<Content>) -> Result<(Opened, Vec<StoreError>), StoreError> {
        let saves = self.saves(name);
        let mut damaged = Vec::new();
        for path in saves.iter().filter(|path| path.exists()) {
            match read(path, content) {
                Ok(Profile { name, game }) => {
                    return Ok((Opened { name, game, restored: !damaged.is_empty() }, damaged));
                }
                Err(error @ StoreError { fault: Fault::Damaged(_), .. }) => damaged.push(error),
                Err(error) => return Err(error),
            }
        }
        let missing = || StoreError { path: saves[0].clone(), fault: Fault::Disk(ErrorKind::NotFound.into()) };
        Err(damaged.into_iter().next().unwrap_or_else(missing))
    }

    /// Takes a profile off the list. Its folder is only renamed, so that a slip can be undone by hand.
    pub fn remove(&self, name: &ProfileName) -> Result<(), StoreError> {
        drop(self.claim(name)?);
        let path = self.root.join(name.folder());
        let bin = disk::unused(|number| self.root.join(format!("removed-{number}-{}", name.folder())));
        std::fs::rename(&path, bin).map_err(|error| StoreError { path, fault: error.into() })
    }
}

fn read(path: &Path, content: &Arc<Content>) -> Result<Profile<Game>, StoreError> {
    let Profile::<Saved> { name, game } = format::read_sealed(path)?;
    let game = Game::restore(Arc::clone(content), game)
        .map_err(|error| StoreError { path: path.to_owned(), fault: Fault::Unfit(error.to_string()) })?;
    Ok(Profile { name, game })
}
