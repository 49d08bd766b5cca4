//! `Phrase`: something to tell a pack's author, kept as a message and its values until a language is chosen.

use std::fmt::Display;

use i18n::{Language, Localizer, Value};

/// Of a value, in characters. Most quote the file, which may hold anything.
const LONGEST_VALUE: usize = 600;
/// Its one value is the whole text.
const PLAIN: &str = "fault-plain";

thread_local! {
    static ENGLISH: Localizer = {
        let file = ("locales/en/faults.ftl", include_str!("../../../locales/en/faults.ftl"));
        Localizer::new(Language::English, [file]).expect("the tests read this file")
    };
}

/// A message of `faults.ftl` with its values: `phrase!("fault-negative", text = "-3")`.
macro_rules! phrase {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Phrase::new($id, &[$((stringify!($name), &$value as &dyn std::fmt::Display)),*])
    };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    id: &'static str,
    values: Box<[(&'static str, String)]>,
}

impl Phrase {
    pub(crate) fn new(id: &'static str, values: &[(&'static str, &dyn Display)]) -> Self {
        Self { id, values: values.iter().map(|&(name, value)| (name, printable(value))).collect() }
    }

    pub fn english(&self) -> String {
        in_english(|words| self.say(words))
    }

    pub(crate) fn say(&self, words: &Localizer) -> String {
        words.with(self.id, &self.values())
    }

    /// What usually puts this problem right, if its message says.
    pub(crate) fn usual_fix(&self, words: &Localizer) -> Option<String> {
        words.find(&format!("{}.fix", self.id), &self.values())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.id == PLAIN && self.values.iter().all(|(_, text)| text.is_empty())
    }

    fn values(&self) -> Vec<(&str, Value<'_>)> {
        self.values.iter().map(|(name, text)| (*name, text.as_str().into())).collect()
    }
}

/// Text that reads the same in every language, for what only the command line shows.
impl<T: Display> From<T> for Phrase {
    fn from(text: T) -> Self {
        phrase!(PLAIN, text = text)
    }
}

pub(crate) fn in_english<T>(word: impl FnOnce(&Localizer) -> T) -> T {
    ENGLISH.with(word)
}

/// Keeps a stranger's text from steering a terminal or flooding it.
pub(crate) fn printable(text: &dyn Display) -> String {
    let text = text.to_string();
    let mut letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let head: String = letters.by_ref().take(LONGEST_VALUE).collect();
    if letters.next().is_some() { head + "…" } else { head }
}
