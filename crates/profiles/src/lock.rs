//! An open profile: locked against a second copy of the game, and saved in the background so that play never hitches.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, TryRecvError};

use game::Game;
use store::Lock;

use crate::codec::Capture;
use crate::folders::saves_in;
use crate::{DataFolder, Fault, FileError, ProfileName};

/// The right to save a profile, which one running game has at a time.
pub struct ProfileLock {
    data: DataFolder,
    folder: PathBuf,
    name: ProfileName,
    /// Saved beside the game, whose rules know nothing of menus.
    opened_menus: Vec<String>,
    /// How many backups the next save moves along. Only a session's first moves all, so the older ones stay old.
    backups: usize,
    /// The format and the bytes of the file that a migration started from, until they are kept beside the save.
    original: Option<(u32, Vec<u8>)>,
    /// The system lets go of it when the game ends, however it ends. `None` where nothing can be written.
    held: Option<Lock>,
    writing: Option<Receiver<Result<(), FileError>>>,
}

impl DataFolder {
    /// Locks the folder that a new profile of this name is given.
    pub fn claim(&self, name: &ProfileName) -> Result<ProfileLock, FileError> {
        let held = self.lock_if_possible(&name.folder())?;
        Ok(ProfileLock::new(self.clone(), name.folder(), name.clone(), Vec::new(), held))
    }

    fn lock(&self, folder: &Path) -> Result<Lock, FileError> {
        self.store.lock(&folder.join("lock")).map_err(|error| match error.kind() {
            ErrorKind::WouldBlock => self.error(folder, Fault::InUse),
            _ => self.error(folder, error),
        })
    }

    /// A read-only folder can still be played from. Each save tries the lock again, and says why it failed.
    pub(crate) fn lock_if_possible(&self, folder: &Path) -> Result<Option<Lock>, FileError> {
        match self.lock(folder) {
            Err(error @ FileError { fault: Fault::InUse, .. }) => Err(error),
            other => Ok(other.ok()),
        }
    }
}

impl ProfileLock {
    pub(crate) fn new(
        data: DataFolder,
        folder: PathBuf,
        name: ProfileName,
        opened_menus: Vec<String>,
        held: Option<Lock>,
    ) -> Self {
        Self {
            backups: saves_in(&folder).len() - 1,
            data,
            folder,
            name,
            opened_menus,
            original: None,
            held,
            writing: None,
        }
    }

    pub fn name(&self) -> &ProfileName {
        &self.name
    }

    /// The keys of the menus that are no longer new.
    pub fn opened_menus(&self) -> &[String] {
        &self.opened_menus
    }

    /// The next save holds it.
    pub fn note_opened(&mut self, menu: &str) {
        if !self.opened_menus.iter().any(|opened| opened == menu) {
            self.opened_menus.push(menu.to_owned());
        }
    }

    /// No save is written until these bytes, of an older `format`, have been.
    pub(crate) fn keep_original(&mut self, format: u32, bytes: Vec<u8>) {
        self.original = Some((format, bytes));
    }

    fn write_original(&mut self) -> Result<(), FileError> {
        let Some((format, bytes)) = &self.original else { return Ok(()) };
        let path = |number| match number {
            1 => self.folder.join(format!("format-{format}.ron")),
            _ => self.folder.join(format!("format-{format}-{number}.ron")),
        };
        let store = &self.data.store;
        let mut kept = (1..).map(path).take_while(|path| store.exists(path));
        if !kept.any(|path| store.read(&path).is_ok_and(|kept| kept == *bytes)) {
            self.data.replace(&self.data.unused(path), bytes, &[])?;
        }
        self.original = None;
        Ok(())
    }

    /// Starts a save and returns. [`Self::outcome`] tells how it went. It waits for the one before, if that is
    /// [still being written](Self::is_writing), and replaces it whatever became of it.
    pub fn save_soon(&mut self, game: &Game) {
        self.finish().ok();
        let (sender, receiver) = mpsc::channel();
        self.writing = Some(receiver);
        if let Err(error) = self.get_ready() {
            return drop(sender.send(Err(error)));
        }
        let (data, capture, saves) =
            (self.data.clone(), Capture::of(&self.name, &self.opened_menus, game), saves_in(&self.folder));
        let backups = self.backups;
        self.data.store.in_background(Box::new(move || {
            sender.send(data.replace(&saves[0], &capture.encode(), &saves[1..][..backups])).ok();
        }));
    }

    fn get_ready(&mut self) -> Result<(), FileError> {
        if self.held.is_none() {
            self.held = Some(self.data.lock(&self.folder)?);
        }
        self.write_original()
    }

    /// Returns when the game is on disk.
    pub fn save(&mut self, game: &Game) -> Result<(), FileError> {
        self.save_soon(game);
        self.finish()
    }

    /// For a game that may be what caused a crash: however often that happens, the backups stay as they are.
    pub fn save_sparing_backups(&mut self, game: &Game) -> Result<(), FileError> {
        self.finish().ok();
        self.backups = 0;
        self.save(game)
    }

    /// A save has been started, and its outcome not yet taken.
    pub fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    /// How the last save ended, once it has.
    pub fn outcome(&mut self) -> Option<Result<(), FileError>> {
        match self.writing.as_ref()?.try_recv() {
            Err(TryRecvError::Empty) => None,
            ended => Some(self.ended(ended.ok())),
        }
    }

    fn finish(&mut self) -> Result<(), FileError> {
        let Some(writing) = &self.writing else { return Ok(()) };
        let outcome = writing.recv().ok();
        self.ended(outcome)
    }

    /// `None` if the writer fell over.
    fn ended(&mut self, outcome: Option<Result<(), FileError>>) -> Result<(), FileError> {
        self.writing = None;
        outcome.unwrap_or_else(|| Err(self.data.error(&self.folder, Fault::Disk(ErrorKind::Interrupted.into()))))?;
        self.backups = 1;
        Ok(())
    }
}

impl Drop for ProfileLock {
    fn drop(&mut self) {
        // The lock must outlast the write.
        self.finish().ok();
    }
}
