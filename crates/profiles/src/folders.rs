//! Listing, opening and removing profiles. A profile is its folder, whatever that is called.

use std::cmp::Reverse;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use base::PackId;
use content::Content;
use game::Game;

use crate::codec::{self, Decoded};
use crate::files::draft_of;
use crate::{DataFolder, Fault, FileError, PACKS, PICTURES, ProfileLock, ProfileName, REPORTS, envelope};

/// Newest first.
const SAVES: [&str; 4] = ["save.ron", "backup-1.ron", "backup-2.ron", "backup-3.ron"];
/// Starts the name of a removed profile's folder, before a number.
const REMOVED: &str = "removed-";

pub struct Opened {
    /// As its owner spelled it. A copy of the folder has the same name.
    pub name: ProfileName,
    pub game: Game,
    pub source: Source,
    /// The packs that it was saved with and that are not on. `None` is a pack that is off or changed, of which an old
    /// save does not hold the id.
    pub missing_packs: Vec<Option<PackId>>,
}

/// Which of a profile's files was opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Save,
    /// The game was stopped between writing a save and renaming it.
    Draft,
    /// A newer save was damaged.
    Backup,
}

/// The file that a profile opens from.
pub(crate) struct Found {
    pub(crate) decoded: Decoded,
    pub(crate) bytes: Vec<u8>,
    source: Source,
    /// The newer files that were passed over.
    damaged: Vec<PathBuf>,
}

impl From<Found> for Opened {
    fn from(Found { decoded: Decoded { name, game, missing_packs, .. }, source, .. }: Found) -> Self {
        Self { name, game, source, missing_packs }
    }
}

pub(crate) fn saves_in(folder: &Path) -> [PathBuf; SAVES.len()] {
    SAVES.map(|file| folder.join(file))
}

fn is_reserved(folder: &Path) -> bool {
    let name = folder.to_string_lossy();
    let number = name.strip_prefix(REMOVED).and_then(|rest| rest.split_once('-')?.0.parse::<u32>().ok());
    number.is_some() || name.starts_with('.') || [PACKS, PICTURES, REPORTS].contains(&&*name)
}

impl DataFolder {
    /// Every folder that holds a save, the most recently played first. Copying one is not playing it: a copy that is
    /// still the same comes right after its original.
    pub fn profiles(&self) -> Vec<PathBuf> {
        let dated = |folder: PathBuf| {
            let file = self.newest_file(&folder)?;
            Some((self.store.written_at(&file), self.store.read(&file).ok().map(base::hash), folder))
        };
        let folders = self.store.folders().into_iter().filter(|folder| !is_reserved(folder));
        let all: Vec<_> = folders.filter_map(dated).collect();
        let first_written =
            |hash| all.iter().filter(|(_, other, _)| *other == hash).map(|&(written, ..)| written).min();
        let mut order: Vec<_> =
            all.iter().map(|(written, hash, folder)| (Reverse(first_written(*hash)), written, folder)).collect();
        order.sort();
        order.into_iter().map(|(.., folder)| folder.clone()).collect()
    }

    pub(crate) fn newest_file(&self, folder: &Path) -> Option<PathBuf> {
        let saves = saves_in(folder);
        let draft = draft_of(&saves[0]);
        let whole = self.store.read(&draft).is_ok_and(|bytes| envelope::unseal(&bytes).is_ok());
        whole.then_some(draft).or_else(|| saves.into_iter().find(|path| self.store.exists(path)))
    }

    /// The profile that a player means by `text`: the folder that a profile of that name is given, or else the folder
    /// that is called so, with or without `profile-` and in any case.
    pub fn profile_called(&self, text: &str) -> Option<PathBuf> {
        let (profiles, usual) = (self.profiles(), text.parse::<ProfileName>().ok().map(|name| name.folder()));
        let find = |is_it: &dyn Fn(&Path) -> bool| profiles.iter().find(|folder| is_it(folder)).cloned();
        find(&|folder| usual.as_deref() == Some(folder))
            .or_else(|| find(&|folder| folder == Path::new(text)))
            .or_else(|| find(&|folder| base::folder_is_called(folder, text)))
    }

    /// Opens the newest save that is whole, and sets aside the damaged ones that it passed over.
    pub fn open(&self, folder: impl AsRef<Path>, content: &Arc<Content>) -> Result<(ProfileLock, Opened), FileError> {
        let (folder, saves) = (folder.as_ref(), saves_in(folder.as_ref()));
        // Locking would make the folder, if it has been renamed since it was listed.
        if !self.store.exists(folder) {
            return Err(self.error(folder, Fault::Disk(ErrorKind::NotFound.into())));
        }
        let held = self.lock_if_possible(folder)?;
        let mut found = self.find(folder, content)?;
        // What cannot be moved is in a read-only folder, and then nothing can overwrite it either.
        found.damaged.iter().for_each(|path| drop(self.store.rename(path, &self.aside(path))));
        match found.source {
            Source::Draft => drop(self.promote_draft(&saves[0], &saves[1..])),
            Source::Save | Source::Backup => drop(self.store.remove(&draft_of(&saves[0]))),
        }
        let (name, opened_menus) = (found.decoded.name.clone(), std::mem::take(&mut found.decoded.opened_menus));
        let mut lock = ProfileLock::new(self.clone(), folder.to_owned(), name, opened_menus, held);
        if let Some(format) = found.decoded.migrated_from {
            lock.keep_original(format, std::mem::take(&mut found.bytes));
        }
        Ok((lock, found.into()))
    }

    /// Reads what [`Self::open`] would, and touches nothing.
    pub fn peek(&self, folder: impl AsRef<Path>, content: &Arc<Content>) -> Result<Opened, FileError> {
        self.find(folder.as_ref(), content).map(Opened::from)
    }

    pub(crate) fn find(&self, folder: &Path, content: &Arc<Content>) -> Result<Found, FileError> {
        let read = |path: &Path| -> Result<_, Fault> {
            let bytes = self.store.read(path)?;
            Ok((codec::decode(&bytes, content)?, bytes))
        };
        let saves = saves_in(folder);
        let (mut saved, mut damaged, mut first_fault) = (None, Vec::new(), None);
        for path in saves.iter().filter(|path| self.store.exists(path)) {
            match read(path) {
                Ok(whole) => {
                    saved = Some(whole);
                    break;
                }
                Err(fault @ Fault::Damaged(_)) => {
                    first_fault.get_or_insert(self.error(path, fault));
                    damaged.push(path.clone());
                }
                Err(fault) => return Err(self.error(path, fault)),
            }
        }
        let draft = match read(&draft_of(&saves[0])) {
            // One that has less play in it than the save was left by an earlier crash.
            Ok(draft) => Some(draft).filter(|(draft, _)| {
                saved.as_ref().is_none_or(|(saved, _)| draft.game.host().played() >= saved.game.host().played())
            }),
            Err(Fault::Damaged(_) | Fault::Disk(_)) => None,
            Err(fault) => return Err(self.error(&draft_of(&saves[0]), fault)),
        };
        let source = match (&draft, damaged.is_empty()) {
            (Some(_), _) => Source::Draft,
            (None, true) => Source::Save,
            (None, false) => Source::Backup,
        };
        let missing = || self.error(&saves[0], Fault::Disk(ErrorKind::NotFound.into()));
        let (decoded, bytes) = draft.or(saved).ok_or_else(|| first_fault.unwrap_or_else(missing))?;
        Ok(Found { decoded, bytes, source, damaged })
    }

    /// Takes a profile off the list. Its folder is only renamed, so that a slip can be undone by hand.
    pub fn remove(&self, folder: impl AsRef<Path>) -> Result<(), FileError> {
        let folder = folder.as_ref();
        if self.store.exists(folder) {
            drop(self.lock_if_possible(folder)?);
        }
        if self.download_and_delete(folder)? {
            return Ok(());
        }
        let bin = self.unused(|number| format!("{REMOVED}{number}-{}", folder.display()).into());
        self.store.rename(folder, &bin).map_err(|error| self.error(folder, error))
    }
}
