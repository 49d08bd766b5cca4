//! What is wrong with a file, where, and what would put it right.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fmt::{self, Display};

use i18n::Localizer;

use crate::Phrase;
use crate::phrase::{in_english, printable};

/// A report stops listing here; whoever has so many faults has made one mistake many times.
const MOST_FAULTS: usize = 500;
/// A list of choices that is longer than this is no help.
const MOST_CHOICES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The pack cannot be used.
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Fault {
    pub severity: Severity,
    pub file: String,
    /// Counted from 1. `None` if the fault is the whole file's.
    pub line: Option<usize>,
    pub problem: Phrase,
    /// In place of the problem's usual one.
    pub fix: Option<Phrase>,
}

impl Fault {
    pub(crate) fn error(file: impl Display, line: Option<usize>, problem: impl Into<Phrase>) -> Self {
        Self { severity: Severity::Error, file: printable(&file), line, problem: problem.into(), fix: None }
    }

    pub(crate) fn warning(file: impl Display, line: Option<usize>, problem: impl Into<Phrase>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(file, line, problem) }
    }

    pub(crate) fn fix(self, fix: impl Into<Phrase>) -> Self {
        Self { fix: Some(fix.into()).filter(|fix| !fix.is_empty()), ..self }
    }

    /// The problem, and what would put it right if that can be said.
    pub fn detail(&self, words: &Localizer) -> String {
        let fix = self.fix.as_ref().map(|fix| fix.say(words)).or_else(|| self.problem.usual_fix(words));
        self.problem.say(words) + &fix.map(|fix| format!("; {fix}")).unwrap_or_default()
    }

    /// The file, and the line if there is one.
    pub fn place(&self) -> String {
        self.line.map_or_else(|| self.file.clone(), |line| format!("{}:{line}", self.file))
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let warning = if self.severity == Severity::Warning { "warning: " } else { "" };
        write!(f, "{}: {warning}{}", self.place(), in_english(|words| self.detail(words)))
    }
}

/// Gathers faults while reading goes on.
#[derive(Default)]
pub(crate) struct Report {
    faults: RefCell<Vec<Fault>>,
    /// The words of whatever could not be read.
    unread: RefCell<BTreeSet<String>>,
}

impl Report {
    pub(crate) fn add(&self, fault: Fault) {
        let mut faults = self.faults.borrow_mut();
        // Each severity has its own allowance, so that warnings cannot crowd out an error.
        match faults.iter().filter(|listed| listed.severity == fault.severity).count() {
            ..MOST_FAULTS => faults.push(fault),
            MOST_FAULTS => faults.push(Fault { problem: phrase!("fault-more"), fix: None, ..fault }),
            _ => {}
        }
    }

    pub(crate) fn errors(&self) -> usize {
        self.faults.borrow().iter().filter(|fault| fault.severity == Severity::Error).count()
    }

    pub(crate) fn has_errors(&self) -> bool {
        self.errors() > 0
    }

    /// `text` has an error, so naming an id that it would have added is no further fault.
    pub(crate) fn excuse_ids_in(&self, text: &str) {
        let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
        self.unread.borrow_mut().extend(words.map(str::to_lowercase));
    }

    pub(crate) fn is_excused(&self, id: &str) -> bool {
        self.unread.borrow().contains(id)
    }

    /// Errors first, each kind by file and line.
    pub(crate) fn into_faults(self) -> Vec<Fault> {
        let mut faults = self.faults.into_inner();
        faults.sort_by(|a, b| (a.severity, &a.file, a.line).cmp(&(b.severity, &b.file, b.line)));
        faults
    }
}

/// What someone who wrote `wrong` probably meant, or else what they can choose from. Empty if neither can be said.
pub(crate) fn suggest(wrong: &str, choices: &[&str]) -> Phrase {
    match guess(wrong, choices) {
        Some(choice) => phrase!("fix-guess", choice = choice),
        None if (1..=MOST_CHOICES).contains(&choices.len()) => phrase!("fix-choose", choices = choices.join(", ")),
        None => "".into(),
    }
}

/// Every keyword, after any guess: the game may show one under another name.
pub(crate) fn suggest_keyword(wrong: &str, keywords: &[&str]) -> Phrase {
    match guess(wrong, keywords) {
        Some(choice) => phrase!("fix-guess-or-choose", choice = choice, choices = keywords.join(", ")),
        None => phrase!("fix-choose", choices = keywords.join(", ")),
    }
}

/// The field that was probably meant, or else all of them.
pub(crate) fn suggest_field(wrong: &str, fields: &[&str]) -> Phrase {
    if fields.is_empty() || guess(wrong, fields).is_some() {
        return suggest(wrong, fields);
    }
    let sorted = Vec::from_iter(BTreeSet::from_iter(fields.iter().copied()));
    phrase!("fix-choose", choices = sorted.join(", "))
}

fn guess<'a>(wrong: &str, choices: &[&'a str]) -> Option<&'a str> {
    let wrong: String = wrong.trim().to_lowercase().chars().take(64).collect();
    let letters = wrong.chars().count();
    // A slip is a letter that was added, dropped, changed or swapped with the next.
    let slips = choices.iter().map(|choice| (strsim::osa_distance(&wrong, &choice.to_lowercase()), choice));
    let contains = || choices.iter().find(|choice| letters > 3 && choice.contains(&wrong));
    slips.min().filter(|&(slips, _)| slips <= letters.div_ceil(4)).map(|(_, choice)| choice).or_else(contains).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_is_guessed_and_a_wild_word_gets_the_list() {
        let choices = ["weight", "water", "mill_pond"];
        let guesses = ["wieght", "WATER", "pond", "colour"].map(|wrong| suggest(wrong, &choices).english());
        let expected = [
            "did you mean weight?",
            "did you mean water?",
            "did you mean mill_pond?",
            "choose from weight, water, mill_pond",
        ];
        assert_eq!(guesses, expected);
    }

    #[test]
    fn a_flood_of_warnings_leaves_room_for_an_error() {
        let report = Report::default();
        (0..2 * MOST_FAULTS).for_each(|line| report.add(Fault::warning("a.ron", Some(line), "odd")));
        report.add(Fault::error("a.ron", Some(7), "\u{1b}[2Jbad").fix("mend it"));
        let faults = report.into_faults();
        assert_eq!((faults.len(), faults[0].to_string().as_str()), (MOST_FAULTS + 2, "a.ron:7:  [2Jbad; mend it"));
    }
}
