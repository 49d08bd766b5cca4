//! The envelope of every stored file: RON that begins with its format's number, and may end with a checksum.

use serde::{Deserialize, Serialize};

use crate::Fault;

/// Starts the last line of a sealed file. A hash of the rest follows, which shows damage that still reads as RON.
/// Every format must be sealed this way, since the seal is checked before the version.
const SEAL: &str = "\n// ";

#[derive(Serialize, Deserialize)]
pub(crate) struct Envelope<T> {
    pub(crate) format: u32,
    pub(crate) body: T,
}

pub(crate) fn compact(format: u32, body: &impl Serialize) -> String {
    ron::to_string(&Envelope { format, body }).expect("saved types are plain data")
}

/// For files that only the game writes.
pub(crate) fn seal(text: &str) -> String {
    format!("{text}{SEAL}{:016x}\n", base::hash(text))
}

/// The text of a sealed file that is whole.
pub(crate) fn unseal(bytes: &[u8]) -> Result<String, Fault> {
    let text = str::from_utf8(bytes).map_err(|error| Fault::Damaged(error.to_string()))?;
    let (text, seal) = text.trim_start_matches('\u{feff}').rsplit_once(SEAL).unwrap_or_default();
    // A copy may have passed through something that changes line ends.
    let text = text.trim_end().replace("\r\n", "\n");
    let whole = seal.trim() == format!("{:016x}", base::hash(&text));
    whole.then_some(text).ok_or_else(|| Fault::Damaged("its checksum is missing or wrong".to_owned()))
}

/// The format's number is read by itself: a newer file need not fit today's types.
pub(crate) fn refuse_newer(text: &str, newest: u32) -> Result<(), Fault> {
    let format = || text.split_once("format:")?.1.split_once(',')?.0.trim().parse().ok();
    format().filter(|&format| format > newest).map_or(Ok(()), |format| Err(Fault::Newer(format)))
}
