//! An open profile: locked against a second copy of the game, and saved on a thread so that play never hitches.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;
use std::thread::JoinHandle;

use game::Game;

use crate::profiles::Profile;
use crate::{Fault, ProfileName, Store, StoreError, disk, format};

pub struct Claim {
    name: ProfileName,
    saves: Vec<PathBuf>,
    /// How many backups the next save moves along. Only a session's first moves all, so the older ones stay old.
    backups: usize,
    /// The system lets go of it when the game ends, however it ends. `None` where nothing can be written.
    lock: Option<File>,
    writing: Option<JoinHandle<Result<(), StoreError>>>,
}

impl Store {
    /// The right to save a profile, which one running game has at a time.
    pub fn claim(&self, name: &ProfileName) -> Result<Claim, StoreError> {
        let saves = self.saves(name).to_vec();
        let mut claim = Claim { name: name.clone(), backups: saves.len() - 1, saves, lock: None, writing: None };
        match claim.lock() {
            Err(error @ StoreError { fault: Fault::InUse, .. }) => Err(error),
            // A read-only folder can still be played from. Each save tries the lock again, and says why it failed.
            _ => Ok(claim),
        }
    }
}

impl Claim {
    pub fn name(&self) -> &ProfileName {
        &self.name
    }

    fn lock(&mut self) -> Result<(), StoreError> {
        let path = self.saves[0].with_file_name("lock");
        let take = || {
            fs::create_dir_all(path.with_file_name(""))?;
            let file = File::create(&path)?;
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => Err(Fault::InUse),
                // A file system without locks is no reason not to save.
                Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
            }
        };
        if self.lock.is_none() {
            self.lock = Some(take().map_err(|fault| StoreError { path: path.clone(), fault })?);
        }
        Ok(())
    }

    /// Gives the saves this spelling of the name.
    pub(crate) fn spell(&mut self, name: ProfileName) {
        self.name = name;
    }

    /// Starts a save and returns. An error may be that of the save before.
    pub fn save_soon(&mut self, game: &Game) -> Result<(), StoreError> {
        let earlier = self.finish();
        self.lock()?;
        let (profile, saves) = (Profile { name: self.name.clone(), game: game.saved().clone() }, self.saves.clone());
        let backups = std::mem::replace(&mut self.backups, 1);
        self.writing = Some(std::thread::spawn(move || {
            disk::replace(&saves[0], format::write_sealed(&profile).as_bytes(), &saves[1..][..backups])
        }));
        earlier
    }

    /// Returns when the game is on disk.
    pub fn save(&mut self, game: &Game) -> Result<(), StoreError> {
        // Whatever became of an earlier save, this one replaces it.
        self.finish().ok();
        self.save_soon(game)?;
        self.finish()
    }

    /// For a game that may be what caused a crash: however often that happens, the backups stay as they are.
    pub fn save_sparing_backups(&mut self, game: &Game) -> Result<(), StoreError> {
        self.backups = 0;
        self.save(game)
    }

    /// The error of a save that has ended since the last call.
    pub fn trouble(&mut self) -> Option<StoreError> {
        self.writing.as_ref()?.is_finished().then(|| self.finish().err())?
    }

    fn finish(&mut self) -> Result<(), StoreError> {
        self.writing.take().map_or(Ok(()), |thread| thread.join().expect("writing a save does not panic"))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        // The lock must outlast the write.
        self.finish().ok();
    }
}
