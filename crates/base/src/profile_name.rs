//! A profile's name, and the folder that a new profile of that name is given.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

/// Keeps a folder clear of the names that Windows reserves, such as `con`.
const PREFIX: &str = "profile-";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadName {
    #[error("a profile's name cannot be empty")]
    Empty,
    #[error("a profile's name has at most {} characters", ProfileName::LONGEST)]
    TooLong,
    #[error("a profile's name cannot contain {0:?}: use letters, digits, spaces, apostrophes, - and _")]
    Character(char),
}

/// Names that differ only in case are one profile, as they are one folder on most desktops.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ProfileName(String);

impl ProfileName {
    pub const LONGEST: usize = 20;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Where a new profile of this name goes.
    pub fn folder(&self) -> PathBuf {
        // The lower case of İ ends in a combining dot, which no name may hold.
        format!("{PREFIX}{}", self.0.to_lowercase().replace(|letter| !is_allowed(letter), "")).into()
    }

    /// Asking for this name would open the profile in `folder`, so a new one cannot take it.
    pub fn is_taken_by(&self, folder: &Path) -> bool {
        self.folder() == folder || folder_is_called(folder, &self.0)
    }
}

/// Whether `text` names a profile's folder: with or without the prefix, and in any case.
pub fn folder_is_called(folder: &Path, text: &str) -> bool {
    let (folder, text) = (folder.to_string_lossy().to_lowercase(), text.trim().to_lowercase());
    folder == text || folder.strip_prefix(PREFIX) == Some(&text)
}

fn is_allowed(letter: char) -> bool {
    letter.is_alphanumeric() || " -_'’".contains(letter)
}

impl PartialEq for ProfileName {
    fn eq(&self, other: &Self) -> bool {
        self.folder() == other.folder()
    }
}

impl std::str::FromStr for ProfileName {
    type Err = BadName;

    fn from_str(text: &str) -> Result<Self, BadName> {
        let text = text.trim();
        match text.chars().find(|&letter| !is_allowed(letter)) {
            Some(letter) => Err(BadName::Character(letter)),
            None if text.is_empty() => Err(BadName::Empty),
            None if text.chars().count() > Self::LONGEST => Err(BadName::TooLong),
            None => Ok(Self(text.to_owned())),
        }
    }
}

impl TryFrom<String> for ProfileName {
    type Error = BadName;

    fn try_from(text: String) -> Result<Self, BadName> {
        text.parse()
    }
}

impl From<ProfileName> for String {
    fn from(name: ProfileName) -> Self {
        name.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_leave_its_folder() {
        let faults =
            ["../up", "a\\b", "c:", "  ", &"я".repeat(21)].map(|text| text.parse::<ProfileName>().unwrap_err());
        let expected = [
            BadName::Character('.'),
            BadName::Character('\\'),
            BadName::Character(':'),
            BadName::Empty,
            BadName::TooLong,
        ];
        assert_eq!(faults, expected);
    }

    #[test]
    fn a_folder_reads_back_as_its_name() {
        let name: ProfileName = "İpek".parse().unwrap();
        assert_eq!(name.folder().to_str().unwrap()[PREFIX.len()..].parse(), Ok(name));
    }

    #[test]
    fn case_and_outer_spaces_make_no_new_profile() {
        assert_eq!(" Мар’яна ".parse::<ProfileName>(), "мар’яна".parse());
    }
}
