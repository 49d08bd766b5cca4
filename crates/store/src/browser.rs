//! A store in a browser's local storage, which holds a few megabytes of text under keys.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::read::{DeflateDecoder, DeflateEncoder};

use crate::{Lock, Memory, Store};

/// What a page offers. Each call is over when it returns, so a save can be made while a tab closes.
pub trait Page: Send + Sync {
    fn keys(&self) -> io::Result<Vec<String>>;

    fn get(&self, key: &str) -> io::Result<Option<String>>;

    /// `None` removes the key. A failure changes nothing.
    fn set(&self, key: &str, text: Option<&str>) -> io::Result<()>;

    /// Hands a file to the player.
    fn download(&self, name: &str, bytes: &[u8]);
}

/// A file is its path, and a text of the form `<number of the write>:<deflated bytes in base64>`.
pub struct Browser<P> {
    page: P,
    /// The page lets only one tab write, so a lock need hold only within that tab.
    locks: Memory,
}

fn key(path: &Path) -> String {
    Vec::from_iter(path.iter().map(|name| name.to_string_lossy())).join("/")
}

impl<P: Page> Browser<P> {
    pub fn new(page: P) -> Self {
        Self { page, locks: Memory::default() }
    }

    fn text(&self, file: &Path) -> io::Result<String> {
        self.page.get(&key(file))?.ok_or(ErrorKind::NotFound.into())
    }

    fn files(&self) -> io::Result<impl Iterator<Item = PathBuf>> {
        Ok(self.page.keys()?.into_iter().map(PathBuf::from))
    }

    /// The file at `path`, or all those below it. Never empty.
    fn files_at(&self, path: &Path) -> io::Result<Vec<PathBuf>> {
        let files = Vec::from_iter(self.files()?.filter(|file| file.starts_with(path)));
        if files.is_empty() { Err(ErrorKind::NotFound.into()) } else { Ok(files) }
    }

    /// It is removed first, since there may be no room for two of it.
    fn rename_file(&self, from: &Path, to: &Path) -> io::Result<()> {
        let text = self.text(from)?;
        self.page.set(&key(from), None)?;
        self.page.set(&key(to), Some(&text)).inspect_err(|_| drop(self.page.set(&key(from), Some(&text))))
    }
}

impl<P: Page> Store for Browser<P> {
    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        let text = self.text(file)?;
        let packed = text.split_once(':').and_then(|(_, packed)| BASE64_STANDARD.decode(packed).ok());
        let mut bytes = Vec::new();
        // As on a disk, a damaged file gives what is left of it, and its reader finds the damage.
        DeflateDecoder::new(packed.unwrap_or_default().as_slice()).read_to_end(&mut bytes).ok();
        Ok(bytes)
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut packed = Vec::new();
        DeflateEncoder::new(bytes, Compression::fast()).read_to_end(&mut packed)?;
        let latest = self.files()?.filter_map(|file| self.written_at(&file)).max().unwrap_or(0);
        self.page.set(&key(file), Some(&format!("{}:{}", latest + 1, BASE64_STANDARD.encode(packed))))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.files_at(from)?.iter().try_for_each(|file| {
            let moved = PathBuf::from_iter(to.iter().chain(file.iter().skip(from.iter().count())));
            self.rename_file(file, &moved)
        })
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.files_at(path)?.iter().try_for_each(|file| self.page.set(&key(file), None))
    }

    fn exists(&self, path: &Path) -> bool {
        self.files_at(path).is_ok()
    }

    fn written_at(&self, file: &Path) -> Option<u128> {
        self.text(file).ok()?.split_once(':')?.0.parse().ok()
    }

    fn folders(&self) -> Vec<PathBuf> {
        let folder = |file: PathBuf| file.parent()?.iter().next().map(PathBuf::from);
        Vec::from_iter(BTreeSet::from_iter(self.files().into_iter().flatten().filter_map(folder)))
    }

    fn lock(&self, file: &Path) -> io::Result<Lock> {
        self.locks.lock(file)
    }

    fn root(&self) -> Option<&Path> {
        None
    }

    fn download(&self, name: &str, bytes: &[u8]) -> bool {
        self.page.download(name, bytes);
        true
    }
}
