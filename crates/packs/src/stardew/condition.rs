//! A spawn's `Condition`, which is one of Stardew's game state queries.

use std::collections::BTreeSet;
use std::ops::{BitAnd, BitOr};

use super::times::{Sky, Times};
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
    /// The clauses that have no meaning here, and are taken as met.
    pub(super) unread: BTreeSet<String>,
}

impl Condition {
    pub(super) fn read(query: &str) -> Self {
        let on_a_day = |festive| {
            let mut condition = Self { times: Times::NEVER, festive, level: 0.0, unread: BTreeSet::new() };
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
            ("SEASON", seasons) | ("LOCATION_SEASON", [_, seasons @ ..]) => Times::named_seasons(&seasons.join(" ")),
            ("SEASON_DAY", days) if !negated => {
                self.unread.insert(format!("the days of {clause}"));
                Times::named_seasons(&Vec::from_iter(days.iter().step_by(2).cloned()).join(" "))
            }
            ("WEATHER", [_, skies @ ..]) => {
                let named = skies.join(",");
                Some(Times::under(|sky: Sky| overlap(sky.words(), &named))).filter(|&times| times != Times::NEVER)
            }
            ("TIME", [from]) => Times::between(from, "2600"),
            ("TIME", [from, until]) => Times::between(from, until),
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
            self.unread.insert(clause.to_owned());
            return Times::ALWAYS;
        };
        if negated { !times } else { times }
    }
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
