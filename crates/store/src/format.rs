//! The envelope of every stored file: RON that begins with its format version.

use std::path::Path;

use game::Game;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Fault, StoreError};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: u32,
    body: T,
}

pub(crate) fn write(body: &impl Serialize) -> String {
    ron::to_string(&Envelope { format: FORMAT, body }).expect("saved types are plain data")
}

/// For files that a person may edit.
pub(crate) fn write_readably(body: &impl Serialize) -> String {
    ron::ser::to_string_pretty(&Envelope { format: FORMAT, body }, Default::default())
        .expect("saved types are plain data")
}

pub(crate) fn read<T: DeserializeOwned>(path: &Path) -> Result<T, StoreError> {
    let parse = || {
        let text = String::from_utf8(std::fs::read(path)?).map_err(|error| Fault::Damaged(error.to_string()))?;
        let text = text.trim_start_matches('\u{feff}');
        // The version is read first and by itself: a newer file need not fit today's types.
        match version(text) {
            Some(format) if format > FORMAT => Err(Fault::Newer(format)),
            _ => ron::from_str(text).map_err(|error| Fault::Damaged(error.to_string())),
        }
    };
    parse().map(|envelope: Envelope<T>| envelope.body).map_err(|fault| StoreError { path: path.to_owned(), fault })
}

fn version(text: &str) -> Option<u32> {
    text.split_once("format:")?.1.split_once(',')?.0.trim().parse().ok()
}

/// A hash of everything that a save would hold. Equal games have equal fingerprints.
pub fn fingerprint(game: &Game) -> u64 {
    base::hash(write(game.saved()))
}
