//! The envelope of every stored file: RON that begins with its format version.

use std::io::Read;
use std::path::Path;

use game::Game;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Fault, StoreError};

/// Any change to what is saved raises it, or an older game would drop the new part and save over it.
const FORMAT: u32 = 1;
/// A full career's save is far below a megabyte.
const MOST_BYTES: u64 = 64 << 20;
/// Starts the last line of a sealed file. A hash of the rest follows, which shows damage that still reads as RON.
/// Every format must be sealed this way, since the seal is checked before the version.
const SEAL: &str = "\n// ";

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: u32,
    body: T,
}

fn compact(body: &impl Serialize) -> String {
    notation::write(&Envelope { format: FORMAT, body }).expect("saved types are plain data")
}

/// For files that only the game writes.
pub(crate) fn write_sealed(body: &impl Serialize) -> String {
    seal(&compact(body))
}

pub(crate) fn seal(text: &str) -> String {
    format!("{text}{SEAL}{:016x}\n", base::hash(text))
}

/// For files that a person may edit.
pub(crate) fn write_readably(body: &impl Serialize) -> String {
    notation::write_readably(&Envelope { format: FORMAT, body }).expect("saved types are plain data")
}

pub(crate) fn read_sealed<T: DeserializeOwned>(path: &Path) -> Result<T, StoreError> {
    read_with(path, |bytes| {
        let text = str::from_utf8(bytes).map_err(damaged)?.trim_start_matches('\u{feff}');
        let text = unseal(text).ok_or_else(|| damaged("its checksum is missing or wrong"))?;
        check_version(text)?;
        notation::read(text).map_err(|error| Fault::Unfit(error.to_string()))
    })
}

pub(crate) fn read_edited<T: DeserializeOwned>(path: &Path) -> Result<T, StoreError> {
    read_with(path, |bytes| {
        let text = content::decode(bytes).map_err(|fault| damaged(fault.problem))?;
        check_version(&text)?;
        notation::read(&text).map_err(|error| Fault::Misspelt(error.span.start.line))
    })
}

fn read_with<T>(path: &Path, parse: fn(&[u8]) -> Result<Envelope<T>, Fault>) -> Result<T, StoreError> {
    let read = || {
        let mut bytes = Vec::new();
        std::fs::File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
        parse(&bytes)
    };
    read().map(|envelope| envelope.body).map_err(|fault| StoreError { path: path.to_owned(), fault })
}

fn damaged(cause: impl ToString) -> Fault {
    Fault::Damaged(cause.to_string())
}

fn unseal(text: &str) -> Option<&str> {
    let (text, seal) = text.rsplit_once(SEAL)?;
    // A copy may have passed through something that changes line ends.
    let text = text.trim_end();
    (seal.trim() == format!("{:016x}", base::hash(text))).then_some(text)
}

/// The version is read by itself: a newer file need not fit today's types.
fn check_version(text: &str) -> Result<(), Fault> {
    version(text).filter(|&format| format > FORMAT).map_or(Ok(()), |format| Err(Fault::Newer(format)))
}

fn version(text: &str) -> Option<u32> {
    text.split_once("format:")?.1.split_once(',')?.0.trim().parse().ok()
}

/// A hash of everything that a save would hold. Equal games have equal fingerprints.
pub fn fingerprint(game: &Game) -> u64 {
    base::hash(compact(game.saved()))
}
