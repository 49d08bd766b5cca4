//! `settings.ron`, which a person may edit: a mistake costs its own entry, and is named with its line and its cause.

mod entries;
#[cfg(test)]
mod tests;

use std::io::ErrorKind;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use ron::extensions::Extensions;
use serde::Serialize;
use serde::de::DeserializeOwned;

use self::entries::Entry;
use crate::envelope::{self, Envelope};
use crate::{DataFolder, Fault, FileError};

const FILE: &str = "settings.ron";
/// A new setting does not raise it: an older game reads the rest, and keeps the file before it writes its own.
const FORMAT: u32 = 1;
/// A file with more entries than this is not one of settings, and trying each would hold up the launch.
const MOST_ENTRIES: usize = 1000;

/// The shape of the file's body. Every field must have a default, so that any one entry can be read alone.
pub trait SettingsFile: Default + Serialize + DeserializeOwned {
    /// Every value is one that the game can use.
    fn is_sane(&self) -> bool;
}

/// An entry of the settings that was left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub line: usize,
    /// As the file has it.
    pub name: String,
    /// The whole entry.
    pub text: String,
    pub kind: MistakeKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeKind {
    /// No setting has that name.
    Unknown,
    /// The setting cannot have such a value, or the line is no entry at all.
    Unreadable,
    OutOfRange,
    /// It would do by itself, but repeats or contradicts an earlier one.
    Clash,
}

impl DataFolder {
    pub fn settings_path(&self) -> PathBuf {
        self.locate(Path::new(FILE))
    }

    /// All that can be used of the settings, and what cannot. It touches nothing.
    pub fn settings<T: SettingsFile>(&self) -> Result<(T, Vec<Mistake>), FileError> {
        match self.store.read(Path::new(FILE)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Default::default()),
            bytes => bytes.map_err(Fault::from).and_then(|bytes| decode(&bytes)),
        }
        .map_err(|fault| self.error(Path::new(FILE), fault))
    }

    /// A file that was not wholly understood is first kept as `settings.damaged-N`. A newer game's is left alone.
    pub fn save_settings<T: SettingsFile>(&self, settings: &T) -> Result<(), FileError> {
        let path = Path::new(FILE);
        let aside = match self.settings::<T>() {
            Ok((_, mistakes)) if mistakes.is_empty() => None,
            Err(newer @ FileError { fault: Fault::Newer(_), .. }) => return Err(newer),
            Ok(_) | Err(_) => Some(self.aside(path)),
        };
        let text = ron::ser::to_string_pretty(&Envelope { format: FORMAT, body: settings }, Default::default());
        self.replace(path, text.expect("settings are plain data").as_bytes(), aside.as_slice())
    }
}

fn decode<T: SettingsFile>(bytes: &[u8]) -> Result<(T, Vec<Mistake>), Fault> {
    let text = content::decode(bytes).map_err(|fault| Fault::Damaged(fault.to_string()))?;
    envelope::refuse_newer(&text, FORMAT)?;
    if let Ok(Envelope::<T> { body, .. }) = parse(&text)
        && body.is_sane()
    {
        return Ok((body, Vec::new()));
    }
    let entries = entries::split(&text);
    if count(&entries) > MOST_ENTRIES || entries.is_empty() && !bytes.is_empty() {
        return Err(Fault::Damaged("it holds no settings".to_owned()));
    }
    let mut sieve = Sieve::<T> { kept: Vec::new(), mistakes: Vec::new(), shape: PhantomData };
    entries.iter().for_each(|entry| sieve.offer(entry));
    Ok((Sieve::read(&sieve.kept).unwrap_or_default(), sieve.mistakes))
}

fn count(entries: &[Entry]) -> usize {
    entries.iter().map(|entry| 1 + count(entry.children())).sum()
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, MistakeKind> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let mut reader = ron::Deserializer::from_str_with_options(text, &options).map_err(|_| MistakeKind::Unreadable)?;
    let mut unknown = false;
    let value = serde_ignored::deserialize(&mut reader, |_| unknown = true).map_err(|_| MistakeKind::Unreadable)?;
    reader.end().map_err(|_| MistakeKind::Unreadable)?;
    if unknown { Err(MistakeKind::Unknown) } else { Ok(value) }
}

/// Keeps each entry that makes sane settings together with those before it.
struct Sieve<T> {
    kept: Vec<String>,
    mistakes: Vec<Mistake>,
    shape: PhantomData<T>,
}

impl<T: SettingsFile> Sieve<T> {
    fn read(entries: &[String]) -> Result<T, MistakeKind> {
        let settings: T = parse(&format!("({})", entries.join(", ")))?;
        if settings.is_sane() { Ok(settings) } else { Err(MistakeKind::OutOfRange) }
    }

    /// Tries `alone` by itself, and `together` after all that is kept.
    fn check(&self, alone: String, together: String) -> Result<(), MistakeKind> {
        Self::read(&[alone])?;
        Self::read(&[&self.kept[..], &[together]].concat()).map(drop).map_err(|_| MistakeKind::Clash)
    }

    fn fits(&self, text: &str) -> Result<(), MistakeKind> {
        self.check(text.to_owned(), text.to_owned())
    }

    fn offer(&mut self, entry: &Entry) {
        let Err(kind) = self.fits(&entry.text()) else { return self.kept.push(entry.text()) };
        let holds_settings = entry.children().iter().any(|child| self.fits(&child.text()).is_ok());
        match entry.name() {
            "format" => {}
            "" | "body" if entry.group.is_some() => entry.children().iter().for_each(|child| self.offer(child)),
            _ if entry.group.is_some() && self.fits(&entry.text_around(&[])).is_ok() => self.offer_parts(entry),
            // A misspelt `body`, or a bracket that was never closed, has swallowed the entries that follow.
            _ if holds_settings => {
                let (own, others): (Vec<_>, Vec<_>) =
                    entry.children().iter().partition(|child| !child.head.contains(':'));
                let text = entry.text_around(&Vec::from_iter(own.into_iter().map(Entry::text)));
                match self.fits(&text) {
                    Ok(()) => self.kept.push(text),
                    Err(kind) => self.reject(entry, text, kind),
                }
                others.into_iter().for_each(|child| self.offer(child));
            }
            _ => self.reject(entry, entry.text(), kind),
        }
    }

    /// Keeps what it can of a group, such as three volumes of four.
    fn offer_parts(&mut self, group: &Entry) {
        let mut parts = Vec::new();
        for child in group.children() {
            parts.push(child.text());
            if let Err(kind) = self.check(group.text_around(&[child.text()]), group.text_around(&parts)) {
                parts.pop();
                // After a bracket that was never closed, it may be a setting of its own.
                match self.fits(&child.text()) {
                    Ok(()) => self.kept.push(child.text()),
                    Err(_) => self.reject(child, child.text(), kind),
                }
            }
        }
        if self.fits(&group.text_around(&parts)).is_ok() {
            self.kept.push(group.text_around(&parts));
        }
    }

    fn reject(&mut self, entry: &Entry, text: String, kind: MistakeKind) {
        self.mistakes.push(Mistake { line: entry.line, name: entry.name().to_owned(), text, kind });
    }
}
