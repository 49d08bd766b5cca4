//! A note of why the game stopped, for a player who has no console to read it on.

use std::path::PathBuf;

use crate::{Store, disk};

impl Store {
    fn last_error(&self) -> PathBuf {
        self.root.join("reports").join("last-error.txt")
    }

    /// It is there until the player has been told of the note.
    fn unread_mark(&self) -> PathBuf {
        self.last_error().with_extension("unread")
    }

    /// A failure to write is passed over: there is nowhere left to report it.
    pub fn note_error(&self, text: &str) {
        let text = format!("Tightline {}\n{text}\n", env!("CARGO_PKG_VERSION"));
        disk::replace(&self.last_error(), text.as_bytes(), &[])
            .and_then(|()| disk::replace(&self.unread_mark(), &[], &[]))
            .ok();
    }

    /// The note's path, the first time that it is asked for.
    pub fn take_unread_error(&self) -> Option<PathBuf> {
        std::fs::remove_file(self.unread_mark()).ok().map(|()| self.last_error())
    }
}
