//! Profiles: one folder each, with the newest save and its backups.

use std::cmp::Reverse;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use content::Content;
use game::{Game, Saved};
use serde::{Deserialize, Serialize};

use crate::{Fault, ProfileName, Store, StoreError, disk, format};

/// Newest first.
const SAVES: [&str; 4] = ["save.ron", "backup-1.ron", "backup-2.ron", "backup-3.ron"];

#[derive(Serialize, Deserialize)]
struct Profile<T> {
    name: ProfileName,
    game: T,
}

pub struct Opened {
    /// As its owner spelled it.
    pub name: ProfileName,
    pub game: Game,
    /// A newer save was damaged and has been set aside; this is a backup.
    pub restored: bool,
}

impl Store {
    fn saves(&self, name: &ProfileName) -> [PathBuf; SAVES.len()] {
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
        names.sort_by_cached_key(|name| {
            Reverse(self.saves(name).iter().find_map(|path| path.metadata().ok()?.modified().ok()))
        });
        names
    }

    pub fn save(&self, name: &ProfileName, game: &Game) -> Result<(), StoreError> {
        let [newest, backups @ ..] = self.saves(name);
        disk::replace(&newest, format::write(&Profile { name: name.clone(), game: game.saved() }).as_bytes(), &backups)
    }

    /// Opens the newest save that is whole, and sets aside the damaged ones that it passed over.
    pub fn open(&self, name: &ProfileName, content: &Arc<Content>) -> Result<Opened, StoreError> {
        let (opened, damaged) = self.find(name, content)?;
        damaged.iter().for_each(disk::set_aside_if_damaged);
        Ok(opened)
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
        let path = self.root.join(name.folder());
        let bin = disk::unused(|number| self.root.join(format!("removed-{number}-{}", name.folder())));
        std::fs::rename(&path, bin).map_err(|error| StoreError { path, fault: error.into() })
    }
}

fn read(path: &Path, content: &Arc<Content>) -> Result<Profile<Game>, StoreError> {
    let Profile::<Saved> { name, game } = format::read(path)?;
    let game = Game::restore(Arc::clone(content), game)
        .map_err(|error| StoreError { path: path.to_owned(), fault: Fault::Damaged(error.to_string()) })?;
    Ok(Profile { name, game })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use content::Files;
    use game::{Inputs, Mode};

    use super::*;

    /// A store whose profile has been saved after each of five steps.
    fn played() -> (tempfile::TempDir, Store, ProfileName, Game) {
        let content =
            Content::load(&Files::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap()).unwrap();
        let album = content.album("test").unwrap();
        let mut game = Game::new(Arc::new(content), album, 1, Mode::Career);
        let folder = tempfile::tempdir().unwrap();
        let (store, name) = (Store::at(folder.path()), "Дід Панас".parse().unwrap());
        for _ in 0..5 {
            game.step(&Inputs::default());
            store.save(&name, &game).unwrap();
        }
        (folder, store, name, game)
    }

    #[test]
    fn a_profile_is_listed_and_opens_as_it_was_saved() {
        let (_folder, store, name, game) = played();
        assert_eq!(store.profiles(), std::slice::from_ref(&name));
        let opened = store.open(&store.profiles()[0], game.content()).unwrap();
        assert_eq!((opened.name.as_str(), opened.restored), ("Дід Панас", false));
        assert!(opened.game.saved() == game.saved());
        store.remove(&name).unwrap();
        assert_eq!(store.profiles(), []);
    }

    #[test]
    fn a_save_turned_to_zeros_is_set_aside_and_its_backup_opens() {
        let (_folder, store, name, game) = played();
        let [newest, ..] = store.saves(&name);
        fs::write(&newest, [0; 4096]).unwrap();
        let opened = store.open(&name, game.content()).unwrap();
        assert_eq!((opened.game.played(), opened.restored), (4, true));
        (0..5).for_each(|_| store.save(&name, &game).unwrap());
        assert_eq!(fs::read(newest.with_extension("damaged-1")).unwrap(), [0; 4096]);
    }

    #[test]
    fn a_save_from_a_newer_game_is_refused_untouched() {
        let (_folder, store, name, game) = played();
        let ([newest, ..], text) = (store.saves(&name), "(format:2,body:Anything)");
        fs::write(&newest, text).unwrap();
        assert!(matches!(store.open(&name, game.content()), Err(StoreError { fault: Fault::Newer(2), .. })));
        assert_eq!(fs::read_to_string(newest).unwrap(), text);
    }
}
