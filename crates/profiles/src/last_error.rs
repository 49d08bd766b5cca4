//! A note of why the game stopped, for a player who has no console to read it on.

use std::path::{Path, PathBuf};

use crate::{DataFolder, REPORTS};

fn note() -> PathBuf {
    Path::new(REPORTS).join("last-error.txt")
}

/// It is there until the player has been told of the note.
fn unread_mark() -> PathBuf {
    note().with_extension("unread")
}

impl DataFolder {
    /// A failure to write is passed over: there is nowhere left to report it.
    pub fn note_error(&self, text: &str) {
        let text = format!("Tightline {}\n{text}\n", env!("CARGO_PKG_VERSION"));
        self.replace(&note(), text.as_bytes(), &[]).and_then(|()| self.replace(&unread_mark(), &[], &[])).ok();
    }

    /// Where the note is written.
    pub fn last_error(&self) -> PathBuf {
        self.locate(&note())
    }

    /// The note's path, the first time that it is asked for.
    pub fn take_unread_error(&self) -> Option<PathBuf> {
        self.store.remove(&unread_mark()).ok().map(|()| self.last_error())
    }
}
