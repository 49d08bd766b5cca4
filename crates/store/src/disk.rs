//! A store in a folder of the file system.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::{Lock, Store};

/// Nothing that the game writes comes near this, and a longer file is not read to its end.
const MOST_BYTES: u64 = 64 << 20;

pub struct Disk {
    root: PathBuf,
}

/// Reads a file that lies outside any store, within the same limit.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl Disk {
    /// The folder is made by the first write.
    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    /// The platform's own place for a program's data, if the user has a home.
    pub fn of_platform() -> Option<Self> {
        directories::ProjectDirs::from("", "", "Tightline").map(|folders| Self::at(folders.data_dir()))
    }

    fn create(&self, file: &Path) -> io::Result<File> {
        let path = self.root.join(file);
        fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
        File::create(path)
    }
}

impl Store for Disk {
    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        read_file(&self.root.join(file))
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut file = self.create(file)?;
        file.write_all(bytes)?;
        file.sync_all()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(self.root.join(from), self.root.join(to))
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        fs::remove_file(self.root.join(file))
    }

    fn exists(&self, path: &Path) -> bool {
        self.root.join(path).exists()
    }

    fn written_at(&self, file: &Path) -> Option<u128> {
        let time = self.root.join(file).metadata().ok()?.modified().ok()?;
        Some(time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_nanos())
    }

    fn folders(&self) -> Vec<PathBuf> {
        let entries = self.root.read_dir().into_iter().flatten().flatten();
        entries.filter(|entry| entry.path().is_dir()).map(|entry| entry.file_name().into()).collect()
    }

    fn lock(&self, file: &Path) -> io::Result<Lock> {
        let file = self.create(file)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(ErrorKind::WouldBlock.into()),
            // A file system without locks is no reason not to save.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Box::new(LockedFile(file))),
        }
    }

    fn root(&self) -> Option<&Path> {
        Some(&self.root)
    }

    fn in_background(&self, job: Box<dyn FnOnce() + Send>) {
        std::thread::spawn(job);
    }
}

struct LockedFile(File);

impl Drop for LockedFile {
    /// Closing is not enough: a program that another thread is starting holds a copy of the file for a moment.
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}
