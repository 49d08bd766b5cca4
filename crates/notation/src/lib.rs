//! RON, read and written through trait objects.
//!
//! Used directly, serde compiles the parser and the printer anew into every type that it handles, which for the
//! game's several hundred came to a quarter of the program. Here each is compiled once. The text that is accepted and
//! the errors are ron's own.
//!
//! Reading follows what a type asks for, so `#[serde(untagged)]` and `#[serde(flatten)]` cannot be read.

mod error;
mod parser;
mod reader;
mod source;
#[cfg(test)]
mod tests;

use std::marker::PhantomData;

use erased_serde::Serialize;
use ron::error::SpannedResult;
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use parser::Relay;
use source::Sink;

pub fn read<T: DeserializeOwned>(text: &str) -> SpannedResult<T> {
    read_with(Extensions::empty(), text)
}

pub fn read_with<T: DeserializeOwned>(extensions: Extensions, text: &str) -> SpannedResult<T> {
    let value = reader::seeded(|sink| parse(extensions, text, sink), PhantomData)?;
    Ok(value.expect("the parser hands over a value unless it fails"))
}

fn parse(extensions: Extensions, text: &str, sink: &mut dyn Sink) -> SpannedResult<()> {
    ron::Options::default().with_default_extension(extensions).from_str_seed(text, Relay(sink))
}

/// On one line.
pub fn write(value: &dyn Serialize) -> ron::Result<String> {
    ron::to_string(value)
}

/// Indented, for people.
pub fn write_readably(value: &dyn Serialize) -> ron::Result<String> {
    ron::ser::to_string_pretty(value, Default::default())
}
