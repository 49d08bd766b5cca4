//! Files that leave the data folder or come into it: a profile as one file, pictures and replays.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use content::Content;
use game::Game;

use crate::codec::{self, Capture};
use crate::folders::saves_in;
use crate::{DataFolder, Fault, FileError, PICTURES, ProfileLock, ProfileName, envelope};

const EXPORTS: &str = "exports";
const EXTENSION: &str = "tightline";

/// Whether a file that a player has given is meant as a profile: an exported one, or a save out of its folder.
pub fn is_a_profile(file: &Path) -> bool {
    let is_a_save = saves_in(Path::new("")).iter().any(|save| file.ends_with(save));
    is_a_save || file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
}

impl DataFolder {
    /// Writes a file that is for the player to take, under a name that is free. Returns where they will find it.
    pub(crate) fn give(&self, folder: &str, stem: &str, extension: &str, bytes: &[u8]) -> Result<PathBuf, FileError> {
        let download = format!("{stem}.{extension}");
        if self.store.download(&download, bytes) {
            return Ok(download.into());
        }
        let path = self.unused(|number| Path::new(folder).join(format!("{stem}-{number}.{extension}")));
        self.replace(&path, bytes, &[]).map(|()| self.locate(&path))
    }

    pub fn save_picture(&self, stem: &str, png: &[u8]) -> Result<PathBuf, FileError> {
        self.give(PICTURES, stem, "png", png)
    }

    /// The save that the profile would open from, byte for byte, as one file.
    pub fn export(&self, folder: &Path, content: &Arc<Content>) -> Result<PathBuf, FileError> {
        let found = self.find(folder, content)?;
        self.give(EXPORTS, found.decoded.name.as_str(), EXTENSION, &found.bytes)
    }

    /// A browser has little room and no way to undo a removal by hand, so there the profile is downloaded and deleted.
    /// False anywhere else.
    pub(crate) fn download_and_delete(&self, folder: &Path) -> Result<bool, FileError> {
        let files = self.newest_file(folder).into_iter().chain(saves_in(folder));
        let saves = Vec::from_iter(files.filter_map(|file| self.store.read(&file).ok()));
        let newest = saves.iter().find(|bytes| envelope::unseal(bytes).is_ok()).or(saves.first());
        if !newest.is_some_and(|bytes| self.store.download(&format!("{}.{EXTENSION}", folder.display()), bytes)) {
            return Ok(false);
        }
        self.store.remove(folder).map(|()| true).map_err(|error| self.error(folder, error))
    }

    /// The same as [`Self::import`], from anywhere on the disk.
    pub fn import_file(&self, file: &Path, content: &Arc<Content>) -> Result<ProfileName, FileError> {
        let bytes = store::read_file(file).map_err(|error| FileError { path: file.to_owned(), fault: error.into() })?;
        self.import(file, &bytes, content)
    }

    /// Adds the profile in an exported `file`, beside any of the same name.
    pub fn import(&self, file: &Path, bytes: &[u8], content: &Arc<Content>) -> Result<ProfileName, FileError> {
        let fault = |fault: Fault| FileError { path: file.to_owned(), fault };
        let name = codec::decode(bytes, content).map_err(fault)?.name;
        let folder = self.unused(|number| match number {
            1 => name.folder(),
            _ => format!("{} ({number})", name.folder().display()).into(),
        });
        self.replace(&saves_in(&folder)[0], bytes, &[]).map(|()| name)
    }
}

impl ProfileLock {
    /// The game as it stands, which needs no room in the store.
    pub fn export(&self, data: &DataFolder, game: &Game) -> Result<PathBuf, FileError> {
        let bytes = Capture::of(self.name(), self.opened_menus(), game).encode();
        data.give(EXPORTS, self.name().as_str(), EXTENSION, &bytes)
    }
}
