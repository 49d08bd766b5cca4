use serde::{Deserialize, Serialize};

/// The letters of an ISO 639 code; a short one ends in a space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code([u8; 3]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Language {
    English,
    Russian,
    Ukrainian,
    /// One that only a pack can bring.
    Added(Code),
}

impl Language {
    /// The languages that the game comes with. [`Localizer::languages`](crate::Localizer::languages) counts packs too.
    pub const ALL: [Self; 3] = [Self::English, Self::Russian, Self::Ukrainian];

    /// The language of a tag such as `uk`, `pl-PL` or `en_GB.UTF-8`, whether or not anything is written in it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(['-', '_', '.', '@']).next()?.to_ascii_lowercase();
        if !(2..=3).contains(&code.len()) || !code.bytes().all(|letter| letter.is_ascii_lowercase()) {
            return None;
        }
        let added = Self::Added(Code(format!("{code:3}").as_bytes().try_into().ok()?));
        Some(Self::ALL.into_iter().find(|language| language.key() == code).unwrap_or(added))
    }

    /// Its code, which names its folder.
    pub fn key(&self) -> &str {
        match self {
            Self::English => "en",
            Self::Russian => "ru",
            Self::Ukrainian => "uk",
            Self::Added(code) => std::str::from_utf8(&code.0).unwrap_or_default().trim_end(),
        }
    }
}

impl TryFrom<String> for Language {
    type Error = String;

    fn try_from(tag: String) -> Result<Self, String> {
        tag.parse()
    }
}

impl std::str::FromStr for Language {
    type Err = String;

    fn from_str(tag: &str) -> Result<Self, String> {
        Self::from_tag(tag).ok_or_else(|| format!("\"{tag}\" is not a language code such as en, ru or uk"))
    }
}

impl From<Language> for String {
    fn from(language: Language) -> Self {
        language.key().to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn system_tags_are_read_in_every_spelling() {
        let codes = ["uk", "ru-RU", "EN_gb.UTF-8", "pl", "rum", "C", "", "../"]
            .map(|tag| Language::from_tag(tag).map(String::from).unwrap_or_default());
        assert_eq!(codes, ["uk", "ru", "en", "pl", "rum", "", "", ""]);
        assert_eq!(Language::from_tag("RU"), Some(Language::Russian));
    }
}
