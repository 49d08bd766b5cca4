//! A spawn's `Condition`, which is one of Stardew's game state queries.

use std::collections::BTreeSet;
use std::ops::{BitAnd, BitOr};

use super::times::{Sky, Times, is_on_the_hour};
use super::tokens::overlap;

/// `ANY` within `ANY`.
const DEEPEST: usize = 8;
const FESTIVALS: &str = "IS_FESTIVAL_DAY, IS_PASSIVE_FESTIVAL_OPEN, IS_PASSIVE_FESTIVAL_TODAY, IS_EVENT";

pub(super) struct Condition {
    pub(super) times: Times,
    /// It holds only during a festival.
    pub(super) festive: bool,
    /// The least fishing level.
    pub(super) level: f32,
    /// What is guessed or left out. A clause that has no meaning here is taken as met.
    pub(super) remarks: BTreeSet<String>,
}

impl Condition {
    pub(super) fn read(query: &str) -> Self {
        let on_a_day = |festive| {
            let mut condition = Self { times: Times::NEVER, festive, level: 0.0, remarks: BTreeSet::new() };
            condition.times = condition.query(query, false, 0);
            condition
        };
        [false, true].into_iter().map(on_a_day).find(|it| it.times != Times::NEVER).unwrap_or_else(|| on_a_day(false))
    }

    /// When all of its clauses may hold, or if `negated`, when one may fail.
    fn query(&mut self, query: &str, negated: bool, depth: usize) -> Times {
        let clauses = outside_quotes(query, |letter| letter == ',');
        joined(clauses.into_iter().map(|clause| self.clause(clause, negated, depth)), !negated)
    }

    fn clause(&mut self, clause: &str, negated: bool, depth: usize) -> Times {
        let (negated, plain) = clause.strip_prefix('!').map_or((negated, clause), |plain| (!negated, plain));
        let words = Vec::from_iter(outside_quotes(plain, char::is_whitespace).into_iter().map(unquoted));
        let Some((name, arguments)) = words.split_first() else { return Times::ALWAYS };
        let name = name.to_uppercase();
        let times = match (name.as_str(), arguments) {
            ("ANY", queries) if depth < DEEPEST => {
                return joined(queries.iter().map(|query| self.query(query, negated, depth + 1)), negated);
            }
            ("TRUE", []) => Some(Times::ALWAYS),
            ("FALSE", []) => Some(Times::NEVER),
            ("SEASON", seasons) => Times::named_seasons(&seasons.join(" ")),
            ("LOCATION_SEASON", words) => {
                Times::named_seasons(&self.after_place(clause, words, Times::named_seasons).join(" "))
            }
            ("SEASON_DAY", days) if !negated => {
                self.remarks.insert(format!("the days of {clause} are left out"));
                Times::named_seasons(&Vec::from_iter(days.iter().step_by(2).cloned()).join(" "))
            }
            ("WEATHER", words) => self.weather(clause, words),
            ("TIME", [from, until @ ..]) if until.len() < 2 => {
                let until = until.first().map_or("2600", String::as_str);
                let hours = if negated { Times::outside(from, until) } else { Times::between(from, until) };
                if let Some(hours) = hours {
                    if !is_on_the_hour(from) || !is_on_the_hour(until) {
                        self.remarks.insert(format!("{clause} is widened to whole hours"));
                    }
                    return hours;
                }
                None
            }
            ("PLAYER_FISHING_LEVEL" | "PLAYER_BASE_FISHING_LEVEL", [_, least]) if depth == 0 && !negated => {
                let least = least.parse::<u8>().ok().inspect(|&least| self.level = self.level.max(least.into()));
                least.map(|_| Times::ALWAYS)
            }
            // One festival says nothing of another, so "not at a festival" always may hold.
            _ if overlap(&name, FESTIVALS) => {
                return if self.festive || negated { Times::ALWAYS } else { Times::NEVER };
            }
            _ => None,
        };
        let Some(times) = times else {
            self.remarks.insert(format!("{clause} is left out"));
            return Times::ALWAYS;
        };
        if negated { !times } else { times }
    }

    /// The words that follow a clause's place, or all of them if the first is one that `read` knows.
    fn after_place<'a>(&mut self, clause: &str, words: &'a [String], read: fn(&str) -> Option<Times>) -> &'a [String] {
        if words.first().is_some_and(|word| read(word).is_some()) {
            self.remarks.insert(format!("{clause} names no place, and is taken as Here"));
            return words;
        }
        words.get(1..).unwrap_or_default()
    }

    fn weather(&mut self, clause: &str, words: &[String]) -> Option<Times> {
        let words = self.after_place(clause, words, named_sky);
        let times = words.iter().filter_map(|word| named_sky(word)).reduce(BitOr::bitor)?;
        let unknown = words.iter().filter(|word| named_sky(word).is_none());
        self.remarks.extend(unknown.map(|word| format!("the weather \"{word}\" is unknown, and is left out")));
        Some(times)
    }
}

fn named_sky(word: &str) -> Option<Times> {
    Some(Times::under(|sky: Sky| overlap(sky.words(), word))).filter(|&times| times != Times::NEVER)
}

/// When all of them hold, or else when any does.
fn joined(each: impl Iterator<Item = Times>, all: bool) -> Times {
    if all { each.fold(Times::ALWAYS, BitAnd::bitand) } else { each.fold(Times::NEVER, BitOr::bitor) }
}

/// The pieces between dividers, which divide nothing within quotes.
fn outside_quotes(text: &str, divider: fn(char) -> bool) -> Vec<&str> {
    let (mut quoted, mut escaped) = (false, false);
    let divides = |letter| {
        quoted ^= letter == '"' && !escaped;
        escaped = letter == '\\' && !escaped;
        divider(letter) && !quoted
    };
    text.split(divides).map(str::trim).filter(|piece| !piece.is_empty()).collect()
}

fn unquoted(word: &str) -> String {
    let inner = word.strip_prefix('"').and_then(|word| word.strip_suffix('"'));
    inner.map_or_else(|| word.to_owned(), |inner| inner.replace("\\\"", "\"").replace("\\\\", "\\"))
}
