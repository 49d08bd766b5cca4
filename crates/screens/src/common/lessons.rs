//! `Lessons`: how often each piece of the coach's advice has been obeyed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Lessons(BTreeMap<String, u8>);

impl Lessons {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn times(&self, lesson: &str) -> u8 {
        self.0.get(lesson).copied().unwrap_or(0)
    }

    pub(crate) fn add(&mut self, lesson: String, times: u8) {
        let count = self.0.entry(lesson).or_default();
        *count = count.saturating_add(times);
    }

    pub(crate) fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(lesson, times)| self.add(lesson, times));
    }
}
