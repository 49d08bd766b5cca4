//! `Language`: a language, or one region's or script's form of it.

use serde::{Deserialize, Serialize};

/// An ISO 639 code with any script and region, as in `zh-Hant-TW`, padded with spaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code([u8; 12]);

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

    /// The language of a tag such as `uk`, `pt-BR` or `en_GB.UTF-8`, whether or not anything is written in it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.trim().split(['.', '@']).next()?.to_ascii_lowercase();
        let is_letters = |part: &str, lengths: &[usize]| {
            lengths.contains(&part.len()) && part.bytes().all(|letter| letter.is_ascii_lowercase())
        };
        let is_region = |part: &str| is_letters(part, &[2]) || (part.len() == 3 && part.parse::<u16>().is_ok());
        let mut parts = tag.split(['-', '_']).peekable();
        let mut code = parts.next_if(|part| is_letters(part, &[2, 3]))?.to_owned();
        if let Some(script) = parts.next_if(|part| is_letters(part, &[4])) {
            code += &format!("-{}{}", script[..1].to_uppercase(), &script[1..]);
        }
        if let Some(region) = parts.next_if(|part| is_region(part)) {
            code += &format!("-{}", region.to_uppercase());
        }
        let added = Self::Added(Code(format!("{code:12}").as_bytes().try_into().ok()?));
        Some(Self::ALL.into_iter().find(|language| language.key() == code).unwrap_or(added))
    }

    /// Without its script and region.
    pub fn base(self) -> Self {
        self.key().split('-').next().and_then(Self::from_tag).unwrap_or(self)
    }

    /// The one of `known` that serves its reader best: itself, or the form of its language that is most like it.
    pub fn nearest(self, known: &[Self]) -> Option<Self> {
        let unlikeness = |other: &Self| {
            let parts = || other.key().split('-');
            let shared = parts().filter(|part| self.key().split('-').any(|own| own == *part)).count();
            (std::cmp::Reverse(shared), parts().count())
        };
        known.iter().copied().filter(|other| other.base() == self.base()).min_by_key(unlikeness)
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
        Self::from_tag(tag).ok_or_else(|| format!("\"{tag}\" is not a language code such as en, uk or pt-BR"))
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
        let codes = ["uk", "ru-RU", "EN_gb.UTF-8", "pl", "rum", "zh_hant_tw", "es-419", "C", "", "../"]
            .map(|tag| Language::from_tag(tag).map(String::from).unwrap_or_default());
        assert_eq!(codes, ["uk", "ru-RU", "en-GB", "pl", "rum", "zh-Hant-TW", "es-419", "", "", ""]);
        assert_eq!(Language::from_tag("RU"), Some(Language::Russian));
    }

    #[test]
    fn a_reader_gets_their_own_region_or_else_the_nearest() {
        let known = ["en", "en-GB", "pt-BR", "pt-PT", "zh-Hans", "zh-Hant"].map(|tag| tag.parse().unwrap());
        let nearest = |tag| Language::from_tag(tag).unwrap().nearest(&known).map(String::from).unwrap_or_default();
        let found = ["en_US", "en_GB", "pt_PT", "pt", "zh-Hant-TW", "de"].map(nearest);
        assert_eq!(found, ["en", "en-GB", "pt-PT", "pt-BR", "zh-Hant", ""]);
    }
}
