//! The [`Store`] trait: bytes under names, wherever they are kept. It never knows what a file means.

mod browser;
mod disk;
mod memory;
#[cfg(test)]
mod tests;

use std::io;
use std::path::{Path, PathBuf};

pub use browser::{Browser, Page};
pub use disk::{Disk, read_file};
pub use memory::Memory;

/// Holds a lock until it is dropped.
pub type Lock = Box<dyn Send>;

/// A tree of files. Every path is relative to its root.
pub trait Store: Send + Sync {
    fn read(&self, file: &Path) -> io::Result<Vec<u8>>;

    /// Makes any folders on the way, and returns when the bytes would outlive a power cut. A failure may leave a part
    /// of them, so write a draft and [rename](Self::rename) it.
    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Moves a file or a folder in one step. A file takes the place of any that is at `to`.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// A store that [downloads](Self::download) also removes a whole folder.
    fn remove(&self, file: &Path) -> io::Result<()>;

    /// Of a file or a folder.
    fn exists(&self, path: &Path) -> bool;

    /// A number that is greater for a file that was written later; `None` if there is no such file.
    fn written_at(&self, file: &Path) -> Option<u128>;

    /// The folders at the root, in no order.
    fn folders(&self) -> Vec<PathBuf>;

    /// Fails with [`io::ErrorKind::WouldBlock`] while anyone else holds the same lock. None outlives its process.
    fn lock(&self, file: &Path) -> io::Result<Lock>;

    /// Where a player can find the files, if they are on a disk.
    fn root(&self) -> Option<&Path>;

    /// Hands a file to a player who could not fetch it from the store. False if they can, and it should be written.
    fn download(&self, _name: &str, _bytes: &[u8]) -> bool {
        false
    }

    /// Runs a job that writes: beside the game where there are threads, and otherwise at once.
    fn in_background(&self, job: Box<dyn FnOnce() + Send>) {
        job();
    }
}
