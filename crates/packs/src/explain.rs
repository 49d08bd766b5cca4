//! Puts what the RON parser could not read into an author's words.

use ron::Error;

use crate::Phrase;
use crate::fault::{suggest_field, suggest_keyword};
use crate::numbers::{as_thousands, diagnose, is_plain, looks_like_a_number, plain};

/// Where the parser stopped.
pub(crate) struct Stumble<'a> {
    pub(crate) word: &'a str,
    /// The field whose value holds the word.
    pub(crate) field: &'a str,
    /// Fields that are allowed there, besides those that the parser knows of.
    pub(crate) more_fields: &'a [&'a str],
}

impl Stumble<'_> {
    /// The problem, and a fix if it is not the usual one.
    pub(crate) fn explain(&self, error: &Error) -> (Phrase, Phrase) {
        match error {
            Error::NoSuchEnumVariant { expected, found, .. } => {
                (phrase!("fault-no-choice", text = found), suggest_keyword(found, expected))
            }
            Error::NoSuchStructField { expected, found, .. } => {
                (phrase!("fault-no-field", field = found), suggest_field(found, &[expected, self.more_fields].concat()))
            }
            _ => (self.problem(error), "".into()),
        }
    }

    fn problem(&self, error: &Error) -> Phrase {
        let (text, inside) = (self.word, self.word.trim_matches('"').trim());
        let (is_quoted, number) = (text.starts_with('"'), plain(text));
        match error {
            Error::MissingStructField { field, .. } => phrase!("fault-missing-field", field = field),
            Error::DuplicateStructField { field, .. } => phrase!("fault-twice", text = field),
            Error::InvalidEscape(_) => phrase!("fault-backslash"),
            Error::ExpectedBoolean => phrase!("fault-boolean", text = text),
            Error::ExpectedMap => phrase!("fault-map"),
            Error::ExpectedDifferentLength { .. } => phrase!("fault-count", field = self.field),
            Error::ExpectedStructLike => phrase!("fault-brackets", field = self.field),
            _ if text.is_empty() || [",", ":", ")", "]", "}"].contains(&text) => phrase!("fault-no-value"),
            Error::ExpectedString if !["(", "[", "{"].contains(&text) => phrase!("fault-unquoted", text = text),
            Error::ExpectedArray if text == "(" || text == "{" => phrase!("fault-list"),
            Error::ExpectedArray => phrase!("fault-lone-item", text = text),
            _ if is_quoted && looks_like_a_number(inside) && !is_plain(inside) => diagnose(inside, self.field),
            Error::ExpectedNamedStructLike("Span") | Error::ExpectedDifferentStructName { expected: "Span", .. } => {
                phrase!("fault-range")
            }
            Error::ExpectedNamedStructLike(_) | Error::ExpectedDifferentStructName { .. } => {
                phrase!("fault-brackets", field = self.field)
            }
            Error::ExpectedIdentifier if is_quoted => phrase!("fault-quoted-keyword", text = inside),
            Error::ExpectedIdentifier if number.is_some() => phrase!("fault-nameless", text = text),
            Error::SuggestRawIdentifier(_) if number.is_some() => phrase!("fault-nameless", text = text),
            Error::SuggestRawIdentifier(_) => {
                phrase!("fault-keyword", text = text, meant = text.replace(['-', '.', '+'], "_"))
            }
            _ if is_quoted && is_plain(inside) => phrase!("fault-quoted-number", text = inside),
            _ if number.is_some_and(|number| number < 0.0) => phrase!("fault-negative", text = text),
            _ if number.is_some() && text.contains('.') => match as_thousands(text) {
                Some(meant) => phrase!("fault-thousands", text = text, meant = meant),
                None => phrase!("fault-fraction", text = text),
            },
            Error::IntegerOutOfBounds | Error::InvalidValueForType { .. } if number.is_some() => {
                phrase!("fault-too-large", text = text, field = self.field)
            }
            Error::ExpectedFloat | Error::ExpectedInteger | Error::InvalidIntegerDigit { .. }
                if !["(", "[", "{"].contains(&text) =>
            {
                phrase!("fault-number", text = text)
            }
            _ if ["(", "[", "{"].contains(&text) => phrase!("fault-one-value", field = self.field),
            _ => phrase!("fault-unexpected", text = text),
        }
    }
}
