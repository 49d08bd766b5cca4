//! `Word`: the text in a bottle, in the one spelling from which its fish is made.

use std::fmt;

use caseless::Caseless;
use save::{Stored, Unfit};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::{SpeciesId, hash};

const MOST_BYTES: usize = 4 * Word::LONGEST;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadWord {
    #[error("the word is empty: give any word or name")]
    Empty,
    #[error("the word has only invisible characters: give any word or name")]
    Invisible,
    #[error("the word has {0} characters, and a bottle holds at most {most}", most = Word::LONGEST)]
    TooLong(usize),
}

/// Texts that differ only in case, spacing, Unicode form or invisible characters are one word. It is stored inline,
/// so that it copies like an id, and it is displayed with a capital to each of its parts.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Word {
    bytes: [u8; MOST_BYTES],
    length: u8,
}

impl Word {
    /// In characters, once it is folded: ß counts as two.
    pub const LONGEST: usize = 24;

    /// With its case folded. Its fish follows from this and nothing else.
    pub fn key(&self) -> &str {
        std::str::from_utf8(&self.bytes[..self.length.into()]).expect("it was copied from text")
    }

    pub fn species(&self) -> SpeciesId {
        SpeciesId::of(&format!("word_{:016x}", hash(self.key())))
    }
}

/// Control characters, the blank of Braille, and Unicode's `Default_Ignorable_Code_Point`.
fn is_invisible(letter: char) -> bool {
    let is_ignorable = matches!(
        u32::from(letter),
        0xad | 0x34f | 0x61c | 0x115f..=0x1160 | 0x17b4..=0x17b5 | 0x180b..=0x180f | 0x200b..=0x200f
            | 0x202a..=0x202e | 0x2060..=0x206f | 0x3164 | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfff8
            | 0x1bca0..=0x1bca3 | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff
    );
    is_ignorable || letter == '\u{2800}' || letter.is_control() && !letter.is_whitespace()
}

impl std::str::FromStr for Word {
    type Err = BadWord;

    fn from_str(text: &str) -> Result<Self, BadWord> {
        // The steps of Unicode's compatibility caseless match.
        let visible = text.chars().filter(|&letter| !is_invisible(letter));
        let folded: String = visible.nfd().default_case_fold().nfkd().default_case_fold().nfkc().collect();
        // Keyboards disagree on the apostrophe of Мар’яна and O’Neill.
        let key = Vec::from_iter(folded.split_whitespace()).join(" ").replace(['’', 'ʼ'], "'");
        match key.chars().count() {
            _ if text.trim().is_empty() => Err(BadWord::Empty),
            _ if key.chars().all(|letter| letter == ' ' || is_combining_mark(letter)) => Err(BadWord::Invisible),
            count if count > Self::LONGEST => Err(BadWord::TooLong(count)),
            _ => {
                let mut bytes = [0; MOST_BYTES];
                bytes[..key.len()].copy_from_slice(key.as_bytes());
                Ok(Self { bytes, length: key.len() as u8 })
            }
        }
    }
}

/// Whoever types what is shown gets the same word.
impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (mut shown, mut letters, mut before) = (String::new(), self.key().chars().peekable(), ' ');
        while let Some(letter) = letters.next() {
            // The capital of a dotless ı would be read back as an i.
            let has_a_capital = letter.to_uppercase().default_case_fold().eq([letter]);
            if !before.is_alphanumeric() && !is_combining_mark(before) && before != '\'' && has_a_capital {
                shown.extend(letter.to_uppercase());
            } else if letter == 'σ' && !letters.peek().is_some_and(|next| next.is_alphabetic()) {
                shown.push('ς');
            } else {
                shown.push(letter);
            }
            before = letter;
        }
        f.pad(&shown.nfc().collect::<String>())
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.key().fmt(f)
    }
}

impl TryFrom<String> for Word {
    type Error = BadWord;

    fn try_from(text: String) -> Result<Self, BadWord> {
        text.parse()
    }
}

impl From<Word> for String {
    fn from(word: Word) -> Self {
        word.key().to_owned()
    }
}

impl Stored for Word {
    type Shape = String;

    fn store(&self) -> Self::Shape {
        self.key().to_owned()
    }

    fn restore(text: &Self::Shape) -> Result<Self, Unfit> {
        text.parse().map_err(|error: BadWord| Unfit(error.to_string()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    #[test]
    fn case_spacing_and_unicode_form_make_no_new_word() {
        let spellings: [(&str, &[&str]); 7] = [
            ("Anna Lee", &["anna lee", "  ANNA \t LEE\n", "Ａnna\u{a0}Lee", "An\u{200b}na Lee\u{202e}"]),
            ("Йожик", &["ЙОЖИК", "и\u{306}ожик"]),
            ("Мар'яна", &["МАР’ЯНА", "марʼяна"]),
            ("Οδυσσεύς", &["ΟΔΥΣΣΕΎΣ", "οδυσσευ\u{301}σ"]),
            ("Strasse", &["Straße", "STRASSE", "STRAẞE"]),
            ("Zoë-Fin", &["ZOE\u{308}-ﬁn"]),
            ("İpek", &["İPEK", "I\u{307}pek"]),
        ];
        for (shown, texts) in spellings {
            let word: Word = shown.parse().unwrap();
            assert_eq!(word.to_string(), shown);
            texts.iter().for_each(|text| assert_eq!(text.parse(), Ok(word)));
        }
        assert_ne!("ёж".parse::<Word>(), "еж".parse());
    }

    #[test]
    fn what_cannot_go_into_a_bottle_is_refused_with_its_cause() {
        let faults = ["", " \n", "\u{200b}\u{feff} \u{3164}", "\u{301}", &"я".repeat(25), &"ß".repeat(13)];
        let expected = [[BadWord::Empty; 2], [BadWord::Invisible; 2], [BadWord::TooLong(25), BadWord::TooLong(26)]];
        assert_eq!(faults.map(|text| text.parse::<Word>().unwrap_err()), expected.as_flattened());
        assert_eq!("🐟".repeat(24).parse::<Word>().unwrap().key().len(), MOST_BYTES);
    }

    #[test]
    fn any_word_reads_back_from_what_is_saved_and_from_what_is_shown() {
        let mut rng = Rng::new(1, "words");
        for _ in 0..50_000 {
            let last = *rng.pick(&[0x80, 0x530, 0x2200, 0x2_0000]);
            let text: String = (0..rng.whole(1, 5)).filter_map(|_| char::from_u32(rng.whole(0, last))).collect();
            let Ok(word) = text.parse::<Word>() else { continue };
            assert_eq!([word.key().parse(), word.to_string().parse()], [Ok(word); 2], "{text:?}");
        }
    }
}
