//! What an import drops or guesses, each said once.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use super::json::Place;
use crate::fault::Report;
use crate::{Fault, Severity};

/// A list of fish goes on until it has this many letters.
const LONGEST_LIST: usize = 160;

#[derive(Default)]
pub(super) struct Notes {
    report: Report,
    said: RefCell<BTreeSet<String>>,
    /// The fish that each remark is made of, and where the first of them stands.
    remarks: RefCell<BTreeMap<String, (Place, Vec<String>)>>,
}

impl Place {
    pub(super) fn warning(&self, problem: String) -> Fault {
        Fault::warning(&self.file, Some(self.line), problem)
    }
}

impl Notes {
    /// The import goes on, so an error is only a warning here.
    pub(super) fn add(&self, fault: Fault) {
        if self.said.borrow_mut().insert(fault.to_string()) {
            self.report.add(Fault { severity: Severity::Warning, ..fault });
        }
    }

    pub(super) fn warn(&self, place: &Place, problem: String) {
        self.add(place.warning(problem));
    }

    /// For what many patches may have in common: only the first is named.
    pub(super) fn once(&self, place: &Place, problem: String) {
        if self.said.borrow_mut().insert(problem.clone()) {
            self.warn(place, problem);
        }
    }

    /// The same remark of several fish takes one line.
    pub(super) fn remark(&self, place: &Place, fish: &str, remark: String) {
        let mut remarks = self.remarks.borrow_mut();
        let (_, names) = remarks.entry(remark).or_insert_with(|| (place.clone(), Vec::new()));
        if names.last().is_none_or(|last| last != fish) {
            names.push(fish.to_owned());
        }
    }

    pub(super) fn into_faults(self) -> Vec<Fault> {
        for (remark, (place, names)) in self.remarks.into_inner() {
            let mut letters = 0;
            let fits = |name: &&String| {
                let before = letters;
                letters += name.chars().count() + 2;
                before < LONGEST_LIST
            };
            let (listed, rest) = names.split_at(names.iter().take_while(fits).count());
            let rest = if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
            self.report.add(place.warning(format!("{}{rest}: {remark}", listed.join(", "))));
        }
        self.report.into_faults()
    }
}
