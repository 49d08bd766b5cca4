//! A RON file taken apart by its brackets and commas, so that each value is read by itself, keeps its line, and
//! hides no other's fault.

use std::fmt::Display;
use std::path::Path;

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use crate::Fault;
use crate::fault::{Report, suggest};
use crate::scan::{blank_out, check_brackets};
use crate::text::{self, Lines};

/// No number in any table is near this, and sums of such numbers cannot overflow.
const LARGEST_NUMBER: f64 = 10_000_000.0;
/// Of one value, in bytes. A water's whole chart takes a tenth of it.
const LONGEST_VALUE: usize = 64 << 10;

pub(crate) struct Document<'a> {
    pub(crate) file: &'a str,
    /// With spaces for its comments.
    text: String,
    /// The same, with spaces for the insides of its strings too.
    bare: Vec<u8>,
    lines: Lines,
    report: &'a Report,
}

/// One value of a document.
#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    document: &'a Document<'a>,
    from: usize,
    to: usize,
}

/// Reads a whole RON file that a person wrote, and gives its first fault if it has any.
pub fn read_ron<T: DeserializeOwned>(path: &Path) -> Result<T, Fault> {
    let (file, report) = (path.display().to_string(), Report::default());
    let value = Document::new(&file, &text::read(path, &file)?, &report).and_then(|document| document.root().value());
    value.ok_or_else(|| report.into_faults().swap_remove(0))
}

impl<'a> Document<'a> {
    /// `None`, with a fault, unless its strings, comments and brackets all close.
    pub(crate) fn new(file: &'a str, source: &str, report: &'a Report) -> Option<Self> {
        let lines = Lines::of(source);
        let scanned = blank_out(source).and_then(|(text, bare)| check_brackets(&bare, &lines).map(|()| (text, bare)));
        match scanned {
            Ok((text, bare)) => Some(Self { file, text, bare, lines, report }),
            Err((at, problem, fix)) => {
                report.add(Fault::error(file, Some(lines.at(at)), problem).fix(fix));
                None
            }
        }
    }

    pub(crate) fn root(&self) -> Node<'_> {
        Node { document: self, from: 0, to: self.text.len() }.trimmed()
    }
}

impl<'a> Node<'a> {
    pub(crate) fn text(self) -> &'a str {
        &self.document.text[self.from..self.to]
    }

    fn bare(self) -> &'a [u8] {
        &self.document.bare[self.from..self.to]
    }

    pub(crate) fn line(self) -> usize {
        self.document.lines.at(self.from)
    }

    fn part(self, from: usize, to: usize) -> Self {
        Self { from: self.from + from, to: self.from + to, ..self }.trimmed()
    }

    fn trimmed(self) -> Self {
        let from = self.to - self.bare().trim_ascii_start().len();
        Self { from, to: from + self.bare().trim_ascii().len(), ..self }
    }

    pub(crate) fn error(self, problem: impl Display, fix: impl Display) {
        self.document.report.add(Fault::error(self.document.file, Some(self.line()), problem).fix(fix));
    }

    pub(crate) fn warn(self, problem: impl Display, fix: impl Display) {
        self.document.report.add(Fault::warning(self.document.file, Some(self.line()), problem).fix(fix));
    }

    /// What stands between the commas of `[…]`, or of `(…)` with any name before it. An empty file is an empty list.
    pub(crate) fn items(self, opener: u8) -> Vec<Self> {
        let bare = self.bare();
        let start = bare.iter().position(|&byte| !byte.is_ascii_alphabetic() && byte != b' ').unwrap_or(0);
        if bare.get(start) != Some(&opener) {
            if !bare.is_empty() {
                let shape =
                    if opener == b'[' { "a list, [ … ]" } else { "fields in round brackets, (name: value, …)" };
                self.error(format!("this should be {shape}"), "");
            }
            return Vec::new();
        }
        let (mut items, mut from, mut depth) = (Vec::new(), start + 1, 0);
        for (at, byte) in bare.iter().enumerate().skip(start) {
            depth += i32::from(b"([{".contains(byte)) - i32::from(b")]}".contains(byte));
            if depth == 0 || (depth == 1 && *byte == b',') {
                items.push(self.part(from, at));
                from = at + 1;
            }
            if depth == 0 {
                break;
            }
        }
        if from < bare.len() {
            self.part(from, bare.len()).error("this follows a closing bracket", "is a comma missing before it?");
        }
        items.retain(|item| item.from < item.to);
        items
    }

    /// The name and the value of `name: value`.
    pub(crate) fn field(self) -> Option<(Self, Self)> {
        let colon =
            self.bare().iter().position(|&byte| b":([{".contains(&byte)).filter(|&at| self.bare()[at] == b':')?;
        Some((self.part(0, colon), self.part(colon + 1, self.bare().len())))
    }

    /// `None`, with a fault, if it is not a `T`.
    pub(crate) fn value<T: DeserializeOwned>(self) -> Option<T> {
        if !self.is_tame() {
            return None;
        }
        let extensions = Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES;
        let parse = |text: &str| ron::Options::default().with_default_extension(extensions).from_str::<T>(text);
        // Keywords and ids are in lower case, so capitals can only be a slip.
        let lowered = || parse(&lower_strings(self.text())).or_else(|_| parse(&self.text().to_lowercase()));
        parse(self.text()).or_else(|error| lowered().map_err(|_| self.explain(&error))).ok()
    }

    fn is_tame(self) -> bool {
        if self.from == self.to {
            self.error("there is nothing here, where a value should be", "");
            return false;
        }
        if self.to - self.from > LONGEST_VALUE {
            self.error(format!("this value is longer than {} KB", LONGEST_VALUE >> 10), "");
            return false;
        }
        let mut at = 0;
        for word in self.bare().split(|byte| !byte.is_ascii_alphanumeric() && !b"+-._".contains(byte)) {
            let text = String::from_utf8_lossy(word);
            let number = text.replace('_', "").trim_end_matches("f32").parse::<f64>();
            if number.is_ok_and(|number| number.is_nan() || number.abs() > LARGEST_NUMBER) {
                self.part(at, at + word.len()).error(format!("{text} is out of all range"), "write a plain number");
                return false;
            }
            at += word.len() + 1;
        }
        true
    }

    fn explain(self, error: &ron::error::SpannedError) {
        use ron::Error as E;
        // Line breaks are spaces by now, so the column counts from the start of the value.
        let at = self.text().char_indices().nth(error.span.start.col.saturating_sub(1)).map_or(0, |(at, _)| at);
        let place = self.part(at, self.to - self.from);
        let word = place.text().split([',', ')', ']', ' ']).next().unwrap_or_default();
        let (problem, fix) = match &error.code {
            E::NoSuchEnumVariant { expected, found, .. } => {
                (format!("{found} is not a choice here"), suggest(found, expected))
            }
            E::NoSuchStructField { expected, found, .. } => {
                (format!("there is no field {found}"), suggest(found, expected))
            }
            E::MissingStructField { field, .. } => {
                return self.error(format!("the field {field} is missing"), "add it");
            }
            E::ExpectedComma | E::TrailingCharacters if word.starts_with('.') => {
                ("this must be a whole number".to_owned(), "drop its fraction".to_owned())
            }
            E::ExpectedComma | E::TrailingCharacters => {
                (format!("{word} comes too soon"), "is a comma missing before it?".into())
            }
            E::ExpectedString => ("text and ids stand in quotes".to_owned(), format!("write \"{word}\"")),
            E::ExpectedIdentifier if word.starts_with('"') => {
                ("a keyword takes no quotes".to_owned(), format!("write {}", word.trim_matches('"')))
            }
            E::ExpectedInteger | E::IntegerOutOfBounds | E::InvalidValueForType { .. } if word.starts_with('-') => {
                (format!("{word} is negative"), "write 0 or more".to_owned())
            }
            E::ExpectedArray => ("this should be a list".to_owned(), format!("write [{word}]")),
            E::ExpectedNamedStructLike("Span") => {
                ("this should be a range".to_owned(), "write (min: 1, max: 2)".to_owned())
            }
            code => (lower_first(&code.to_string()), String::new()),
        };
        place.error(problem, fix);
    }
}

/// For a value whose ids have capitals, and whose kinds, such as `Bait`, must keep theirs.
fn lower_strings(text: &str) -> String {
    let pieces = text.split_inclusive('"').enumerate();
    pieces.map(|(place, piece)| if place % 2 == 1 { piece.to_lowercase() } else { piece.to_owned() }).collect()
}

fn lower_first(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().map(|first| first.to_lowercase().chain(letters).collect()).unwrap_or_default()
}
