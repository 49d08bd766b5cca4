//! Finds the slips between the words of a RON file: missing commas, colons and quotes, and numbers as people write them.

use std::ops::Range;

use crate::Severity;
use crate::numbers::{self, is_plain, looks_like_a_number};
use crate::scan::{Scan, Slip, Stop};
use crate::text::Lines;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Word,
    Text,
    Open,
    Close,
    Comma,
    Colon,
}

#[derive(Clone, Copy)]
struct Token {
    kind: Kind,
    from: usize,
    to: usize,
}

/// One pair of brackets, part of the way through.
#[derive(Default)]
struct Level {
    opener: u8,
    /// The item under way has had its colon.
    is_named: bool,
    /// Where a comma stands between two digits, and whether another has a space after it.
    tight_comma: Option<usize>,
    has_spaced_comma: bool,
}

fn is_in_a_word(byte: u8) -> bool {
    !b" ()[]{},:\"".contains(&byte)
}

/// The first token of `bare` at or after `at`.
fn token(bare: &[u8], at: usize) -> Option<Token> {
    let from = at + bare[at..].iter().position(|&byte| byte != b' ')?;
    let rest = &bare[from..];
    let (kind, length) = match rest[0] {
        b'(' | b'[' | b'{' => (Kind::Open, 1),
        b')' | b']' | b'}' => (Kind::Close, 1),
        b',' => (Kind::Comma, 1),
        b':' => (Kind::Colon, 1),
        b'"' => (Kind::Text, rest[1..].iter().position(|&byte| byte == b'"').map_or(1, |end| end + 2)),
        _ => (Kind::Word, rest.iter().take_while(|&&byte| is_in_a_word(byte)).count()),
    };
    Some(Token { kind, from, to: from + length })
}

/// The word, string or sign that `at` lies in or before.
pub(crate) fn word_at(bare: &[u8], at: usize) -> Range<usize> {
    let is_in_text = bare[..at].iter().filter(|&&byte| byte == b'"').count() % 2 == 1;
    let from = match bare.get(at) {
        _ if is_in_text => bare[..at].iter().rposition(|&byte| byte == b'"').unwrap_or(at),
        Some(&byte) if is_in_a_word(byte) => at - bare[..at].iter().rev().take_while(|&&it| is_in_a_word(it)).count(),
        _ => at,
    };
    token(bare, from).map_or(at..at, |token| token.from..token.to)
}

/// The name of the field whose value `at` lies in, in lower case. The ends of a range belong to the range's field.
pub(crate) fn field_before(bare: &[u8], at: usize) -> String {
    let names = bare[..at].rsplit(|&byte| byte == b':').skip(1).map(|before| {
        let name = before.trim_ascii_end().rsplit(|&byte| !is_in_a_word(byte)).next().unwrap_or_default();
        String::from_utf8_lossy(name).to_lowercase()
    });
    names
        .into_iter()
        .find(|name| name.starts_with(char::is_alphabetic) && name != "min" && name != "max")
        .unwrap_or_default()
}

impl Scan {
    /// The brackets must be in pairs.
    pub(crate) fn find_slips(&mut self, lines: &Lines) -> Result<(), Stop> {
        let (mut levels, mut last) = (Vec::<Level>::new(), None::<Token>);
        while let Some(mut next) = token(&self.bare, last.map_or(0, |last| last.to)) {
            if let (Some(last), Some(level)) = (last, levels.last_mut()) {
                next = self.join(last, next, level, lines)?;
            }
            match (next.kind, levels.last_mut()) {
                (Kind::Open, _) => levels.push(Level { opener: self.bare[next.from], ..Level::default() }),
                (Kind::Close, _) => levels.pop().into_iter().for_each(|level| self.weigh_commas(&level)),
                (Kind::Colon, Some(level)) => level.is_named = true,
                (Kind::Comma, Some(level)) => {
                    let is_digit = |at: usize| self.bare[at].is_ascii_digit();
                    level.tight_comma =
                        level.tight_comma.or((is_digit(next.from - 1) && is_digit(next.to)).then_some(next.from));
                    level.has_spaced_comma |=
                        self.after(next).is_some_and(|it| it.kind == Kind::Word && it.from > next.to);
                    level.is_named = false;
                }
                (Kind::Word, Some(level)) if self.is_number(next) => next = self.number(next, level.is_named, lines)?,
                _ => {}
            }
            last = Some(next);
        }
        Ok(())
    }

    fn after(&self, token: Token) -> Option<Token> {
        self::token(&self.bare, token.to)
    }

    fn is_before(&self, token: Token, kind: Kind) -> bool {
        self.after(token).is_some_and(|next| next.kind == kind)
    }

    fn spelling(&self, token: Token) -> &str {
        &self.text[token.from..token.to]
    }

    fn is_number(&self, token: Token) -> bool {
        token.kind == Kind::Word && looks_like_a_number(self.spelling(token))
    }

    /// Looks at the gap between two tokens. Returns `next`, with any words that belong to it.
    fn join(&mut self, last: Token, mut next: Token, level: &mut Level, lines: &Lines) -> Result<Token, Stop> {
        let is_a_word = last.kind == Kind::Word && !self.is_number(last);
        let ends_a_value = matches!(last.kind, Kind::Word | Kind::Text | Kind::Close);
        let begins_a_value = matches!(next.kind, Kind::Word | Kind::Text | Kind::Open);
        // A kind may be named before its fields, as in `Bait()`.
        if !ends_a_value || !begins_a_value || (is_a_word && self.bare[next.from] == b'(') {
            return Ok(next);
        }
        let goes_on = |word: &Token| {
            word.kind == Kind::Word && lines.at(word.from) == lines.at(last.from) && !self.is_before(*word, Kind::Colon)
        };
        let (text, gap) = (self.spelling(last).to_owned(), last.to..next.from.min(last.to + 1));
        let is_a_name = !level.is_named && level.opener != b'[' && (is_a_word || last.kind == Kind::Text);
        let touches_text =
            matches!((last.kind, next.kind), (Kind::Text, Kind::Word | Kind::Text) | (Kind::Word, Kind::Text));
        if gap.is_empty() && touches_text {
            // All up to the next sign is taken for the same text.
            while let Some(more) = self.after(next).filter(|more| matches!(more.kind, Kind::Word | Kind::Text)) {
                next.to = more.to;
            }
            self.note(last.from..next.to, phrase!("fault-inner-quote"))?;
        } else if level.is_named && is_a_word && goes_on(&next) {
            while let Some(more) = self.after(next).filter(goes_on) {
                next.to = more.to;
            }
            let text = self.text[last.from..next.to].to_owned();
            self.note(last.from..next.to, phrase!("fault-several-words", text = text))?;
            self.overwrite(last.from..next.to, "_");
        } else if is_a_name && next.kind == Kind::Word && self.is_before(next, Kind::Colon) {
            // A name with a space in it, which is no field's.
        } else {
            let (id, sign) = if is_a_name { ("fault-no-colon", ":") } else { ("fault-no-comma", ",") };
            self.note(if gap.is_empty() { last.from..next.to } else { gap.clone() }, phrase!(id, text = text))?;
            self.overwrite(gap, sign);
            level.is_named = is_a_name;
        }
        Ok(next)
    }

    /// Reads on from `first` for as long as a person would take it for one number, and returns all of that.
    fn number(&mut self, first: Token, is_named: bool, lines: &Lines) -> Result<Token, Stop> {
        let mut whole = first;
        while let Some(next) = self.after(whole).filter(|next| lines.at(next.from) == lines.at(first.from)) {
            let digits =
                self.after(next).filter(|&it| it.from == next.to && next.from == whole.to && self.is_number(it));
            // In a list a comma or a space may also part two numbers.
            let is_thousands = |group: Token| self.spelling(group).len() == 3 && self.bare[group.from] == b'0';
            let more = match next.kind {
                Kind::Colon => digits,
                Kind::Comma => digits.filter(|&digits| is_named || is_thousands(digits)),
                Kind::Word if self.is_number(next) => {
                    let is_short = whole.to - whole.from == 1 && next.to - next.from == 3;
                    Some(next).filter(|_| is_named || is_short || is_thousands(next) || !is_plain(self.spelling(whole)))
                }
                Kind::Word => Some(next).filter(|&unit| !self.is_before(unit, Kind::Colon)),
                _ => None,
            };
            let Some(more) = more else { break };
            whole.to = more.to;
        }
        if !is_plain(self.spelling(whole)) {
            let problem = numbers::diagnose(self.spelling(whole), &field_before(&self.bare, whole.from));
            self.note(whole.from..whole.to, problem)?;
            self.overwrite(whole.from..whole.to, "0");
        }
        Ok(whole)
    }

    /// `[3,5, 7]` is a sound list, but its writer most likely meant two numbers.
    fn weigh_commas(&mut self, level: &Level) {
        if let Some(at) = level.tight_comma.filter(|_| level.opener == b'[' && level.has_spaced_comma) {
            let [left, right] = [at - 1, at + 1].map(|at| &self.text[word_at(&self.bare, at)]);
            let problem = phrase!("fault-comma-in-list", left = left, right = right);
            self.slips.push(Slip { place: at..at, severity: Severity::Warning, problem });
        }
    }
}
