//! A RON file taken apart by its brackets and commas, so that each value is read by itself, keeps its line, and
//! hides no other's fault.

use std::ops::Range;
use std::path::Path;

use ron::error::SpannedError;
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use crate::explain::Stumble;
use crate::fault::Report;
use crate::scan::Scan;
use crate::slips::{field_before, word_at};
use crate::text::{self, Lines};
use crate::{Fault, Phrase, Severity, numbers};

/// No number in any table is near this, and sums of such numbers cannot overflow.
const LARGEST_NUMBER: f64 = 10_000_000.0;
/// Of one value, in bytes. A water's whole chart takes a tenth of it.
const LONGEST_VALUE: usize = 64 << 10;

pub(crate) struct Document<'a> {
    pub(crate) file: &'a str,
    source: &'a str,
    scan: Scan,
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
    let source = text::read(path, &file)?;
    let value = Document::new(&file, &source, &report).and_then(|document| document.root().value());
    value.ok_or_else(|| report.into_faults().swap_remove(0))
}

impl<'a> Document<'a> {
    /// `None`, with a fault, unless its strings, comments and brackets all close.
    pub(crate) fn new(file: &'a str, source: &'a str, report: &'a Report) -> Option<Self> {
        let (lines, mut scan) = (Lines::of(source), Scan::default());
        let read = scan.read(source).and_then(|()| scan.check_brackets(&lines)).and_then(|()| scan.find_slips(&lines));
        for slip in &scan.slips {
            let fault = Fault::error(file, Some(lines.at(slip.place.start)), slip.problem.clone());
            report.add(Fault { severity: slip.severity, ..fault });
        }
        scan.slips.retain(|slip| slip.severity == Severity::Error);
        if read.is_err() {
            report.excuse_ids_in(source);
        }
        read.ok().map(|()| Self { file, source, scan, lines, report })
    }

    pub(crate) fn root(&self) -> Node<'_> {
        Node { document: self, from: 0, to: self.source.len() }.trimmed()
    }
}

impl<'a> Node<'a> {
    pub(crate) fn text(self) -> &'a str {
        &self.document.scan.text[self.from..self.to]
    }

    /// As its author laid it out.
    pub(crate) fn source(self) -> &'a str {
        &self.document.source[self.from..self.to]
    }

    fn bare(self) -> &'a [u8] {
        &self.document.scan.bare[self.from..self.to]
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

    pub(crate) fn report(self) -> &'a Report {
        self.document.report
    }

    /// Its file and its line.
    pub(crate) fn place(self) -> (String, usize) {
        (self.document.file.to_owned(), self.line())
    }

    pub(crate) fn error(self, problem: Phrase) {
        self.error_with(problem, "");
    }

    /// With a fix of its own.
    pub(crate) fn error_with(self, problem: Phrase, fix: impl Into<Phrase>) {
        self.report().add(Fault::error(self.document.file, Some(self.line()), problem).fix(fix));
    }

    pub(crate) fn warn(self, problem: Phrase) {
        self.report().add(Fault::warning(self.document.file, Some(self.line()), problem));
    }

    /// It holds a slip that has been reported, so whatever else seems wrong with it may only follow from that.
    pub(crate) fn has_a_slip(self) -> bool {
        self.document.scan.slips.iter().any(|slip| slip.place.start < self.to && self.from < slip.place.end)
    }

    /// An error in its shape, unless a slip explains that.
    pub(crate) fn misshapen(self, problem: Phrase) {
        if !self.has_a_slip() {
            self.error(problem);
        }
    }

    /// What stands between the commas of `[…]`, or of `(…)` with any name before it. An empty file is an empty list.
    pub(crate) fn items(self, opener: u8) -> Vec<Self> {
        let bare = self.bare();
        let start = bare.iter().position(|&byte| !byte.is_ascii_alphabetic() && byte != b' ').unwrap_or(0);
        if bare.get(start) != Some(&opener) {
            if !bare.is_empty() {
                let problem = phrase!(if opener == b'[' { "fault-list" } else { "fault-fields" });
                if b"([{".iter().any(|bracket| bare.contains(bracket)) {
                    self.error(problem)
                } else {
                    self.misshapen(problem)
                }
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
            self.part(from, bare.len()).misshapen(phrase!("fault-after-bracket"));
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
        self.value_without(&[], &[])
    }

    /// The same without the items `taken`, which are read apart. `fields` are the names that such items may have.
    pub(crate) fn value_without<T: DeserializeOwned>(self, taken: &[Self], fields: &[&str]) -> Option<T> {
        if self.has_a_slip() || !self.is_tame() {
            return None;
        }
        let mut text = self.text().to_owned();
        for item in taken {
            let after = &self.bare()[item.to - self.from..];
            let comma = after.iter().position(|&byte| byte != b' ').filter(|&at| after[at] == b',');
            let place = item.from - self.from..item.to - self.from + comma.map_or(0, |at| at + 1);
            text.replace_range(place.clone(), &" ".repeat(place.len()));
        }
        let extensions = Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES;
        let mut furthest: Option<SpannedError> = None;
        // Keywords and ids are in lower case, so capitals can only be a slip.
        for spelling in [str::to_owned, lower_strings, str::to_ascii_lowercase] {
            match ron::Options::default().with_default_extension(extensions).from_str::<T>(&spelling(&text)) {
                Ok(value) => return Some(value),
                Err(error) => furthest = furthest.filter(|it| it.span.end.col >= error.span.end.col).or(Some(error)),
            }
        }
        self.explain(&furthest?, &text, fields);
        None
    }

    fn is_tame(self) -> bool {
        if self.from == self.to {
            self.error(phrase!("fault-no-value"));
            return false;
        }
        if self.to - self.from > LONGEST_VALUE {
            self.error(phrase!("fault-long-value", most = LONGEST_VALUE >> 10));
            return false;
        }
        let mut at = 0;
        for word in self.bare().split(|byte| !byte.is_ascii_alphanumeric() && !b"+-._".contains(byte)) {
            let text = String::from_utf8_lossy(word);
            if numbers::plain(&text).is_some_and(|number| number.is_nan() || number.abs() > LARGEST_NUMBER) {
                self.part(at, at + word.len()).error(phrase!("fault-wild-number", text = text));
                return false;
            }
            at += word.len() + 1;
        }
        true
    }

    /// `text` is what the parser was given.
    fn explain(self, error: &SpannedError, text: &str, fields: &[&str]) {
        // Line breaks are spaces by now, so the column counts from the start of the value.
        let at = text.char_indices().nth(error.span.start.col.saturating_sub(1)).map_or(text.len(), |(at, _)| at);
        let Range { start, end } = word_at(self.bare(), at);
        let word = self.part(start, end);
        if let ron::Error::Message(message) = &error.code {
            // Only ids refuse a value after it has been read, and their message begins with it.
            if let Some(id) = self.strings().find(|id| message.to_lowercase().starts_with(&id.text().to_lowercase())) {
                return id.error(phrase!("fault-id", text = id.text().trim_matches('"')));
            }
        }
        let count = |signs: &[u8]| self.bare()[..start].iter().filter(|byte| signs.contains(byte)).count();
        let more_fields = if count(b"([{") == count(b")]}") + 1 { fields } else { &[] };
        let field = field_before(&self.document.scan.bare, word.from);
        let (problem, fix) = Stumble { word: word.text(), field: &field, more_fields }.explain(&error.code);
        let is_the_wholes = matches!(error.code, ron::Error::MissingStructField { .. }) && end + 1 >= text.len();
        if is_the_wholes { self } else { word }.error_with(problem, fix);
    }

    /// Each string within it, with its quotes.
    pub(crate) fn strings(self) -> impl Iterator<Item = Self> {
        let mut quotes = self.bare().iter().enumerate().filter(|(_, byte)| **byte == b'"').map(|(at, _)| at);
        std::iter::from_fn(move || Some(self.part(quotes.next()?, quotes.next()? + 1)))
    }
}

/// For a value whose ids have capitals, and whose kinds, such as `Bait`, must keep theirs.
fn lower_strings(text: &str) -> String {
    let pieces = text.split_inclusive('"').enumerate();
    pieces.map(|(place, piece)| if place % 2 == 1 { piece.to_ascii_lowercase() } else { piece.to_owned() }).collect()
}
