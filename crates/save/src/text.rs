//! A profile as text: writes the newest format, and reads every format through the chain of migrations.

use ron::Options;
use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::de::DeserializeOwned;

use crate::{Profile, v1, v2};

/// The format that is written.
pub const FORMAT: u32 = 2;
/// Whatever is nested deeper stays on one line, which gives a line to each fish and to each stack in the bag.
const INDENTED_DEPTH: usize = 5;

#[derive(Debug)]
pub struct Decoded {
    /// In the newest format.
    pub profile: Profile,
    /// The format that the text was in.
    pub format: u32,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("it does not begin with the number of a format")]
    NoFormat,
    #[error("it is in format {0}, and this game reads up to {FORMAT}")]
    Newer(u32),
    #[error("it is not a profile in format {format}: {cause}")]
    Unreadable { format: u32, cause: String },
}

pub fn encode(profile: &Profile) -> String {
    let layout = PrettyConfig::new().new_line("\n").indentor("  ").depth_limit(INDENTED_DEPTH);
    options().to_string_pretty(profile, layout).expect("stored shapes are plain data")
}

pub fn decode(text: &str) -> Result<Decoded, DecodeError> {
    let format = format_of(text).ok_or(DecodeError::NoFormat)?;
    let profile = match format {
        0 => return Err(DecodeError::NoFormat),
        1 => v2::Profile::from(read::<v1::File>(text, format)?.body),
        2 => read::<v2::Profile>(text, format)?,
        _ => return Err(DecodeError::Newer(format)),
    };
    Ok(Decoded { profile, format })
}

/// Read by itself, because the rest of a newer file need not even be RON.
fn format_of(text: &str) -> Option<u32> {
    let fields = text.trim_start().strip_prefix('(')?.trim_start();
    fields.strip_prefix("format:")?.split_once(',')?.0.trim().parse().ok()
}

fn read<T: DeserializeOwned>(text: &str, format: u32) -> Result<T, DecodeError> {
    options().from_str(text).map_err(|error| DecodeError::Unreadable { format, cause: error.to_string() })
}

fn options() -> Options {
    Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}
