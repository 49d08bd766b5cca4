//! A first look at a RON file: its strings, comments, signs and brackets.

use std::ops::Range;

use crate::text::Lines;
use crate::{Phrase, Severity};

const DEEPEST_NESTING: usize = 16;
/// With this many the file is of some other kind, and reading it stops.
const MOST_SLIPS: usize = 100;
/// What word processors, other keyboards and other formats put round text.
const OTHER_QUOTES: &str = "'`´‘’‚“”„«»‹›「」『』＂";
/// Signs that are typed for the one beside them.
const OTHER_SIGNS: [(&str, &str); 11] = [
    ("=>", ":"),
    ("=", ":"),
    ("：", ":"),
    (";", ","),
    ("；", ","),
    ("，", ","),
    ("、", ","),
    ("（", "("),
    ("）", ")"),
    ("［", "["),
    ("］", "]"),
];

/// A mistake in typing, and the bytes that it spoils.
pub(crate) struct Slip {
    pub(crate) place: Range<usize>,
    pub(crate) severity: Severity,
    pub(crate) problem: Phrase,
}

/// The file cannot be read past a slip.
pub(crate) struct Stop;

/// A file with its slips mended just enough that they hide no other fault. Offsets stay as they were.
#[derive(Default)]
pub(crate) struct Scan {
    /// With spaces for its comments and line breaks.
    pub(crate) text: String,
    /// The same, with dots for the insides of its strings.
    pub(crate) bare: Vec<u8>,
    pub(crate) slips: Vec<Slip>,
}

impl Scan {
    pub(crate) fn note(&mut self, place: Range<usize>, problem: Phrase) -> Result<(), Stop> {
        self.slips.push(Slip { place, severity: Severity::Error, problem });
        if self.slips.len() < MOST_SLIPS { Ok(()) } else { Err(Stop) }
    }

    fn stop(&mut self, at: usize, problem: Phrase) -> Stop {
        _ = self.note(at..at, problem);
        Stop
    }

    /// Fills `place` with an ASCII `sign`.
    pub(crate) fn overwrite(&mut self, place: Range<usize>, sign: &str) {
        self.text.replace_range(place.clone(), &sign.repeat(place.len()));
        self.bare[place].fill(sign.as_bytes()[0]);
    }

    /// Adds `length` bytes: `text`, and then spaces.
    fn push(&mut self, text: &str, length: usize) {
        self.text.extend(text.chars().chain(std::iter::repeat_n(' ', length - text.len())));
        self.bare.extend(&self.text.as_bytes()[self.bare.len()..]);
    }

    pub(crate) fn read(&mut self, source: &str) -> Result<(), Stop> {
        while let Some(first) = source[self.text.len()..].chars().next() {
            let (before, rest) = source.split_at(self.text.len());
            let (at, line) = (before.len(), || rest.split('\n').next().unwrap_or(rest));
            let in_a_word = before.ends_with(char::is_alphanumeric);
            match first {
                '/' if rest.starts_with("//") => self.push("", line().len()),
                '/' if rest.starts_with("/*") => {
                    let end = rest[2..].find("*/").ok_or_else(|| self.stop(at, phrase!("fault-open-comment")))?;
                    self.push("", end + 4);
                }
                '#' if rest.starts_with("#![") => {
                    let end =
                        rest.find(']').ok_or_else(|| self.stop(at, phrase!("fault-open-bracket", closer = ']')))?;
                    self.push("", end + 1);
                }
                '#' if !in_a_word && !before.trim_end().ends_with(':') => {
                    self.note(at..at + 1, phrase!("fault-hash-comment"))?;
                    self.push("", line().len());
                }
                '"' => self.string(rest)?,
                _ if OTHER_QUOTES.contains(first) && !in_a_word => {
                    self.string_in_other_quotes(&rest[first.len_utf8()..], first)?
                }
                _ if first.is_whitespace() || matches!(first, '\u{feff}' | '\u{200b}') => {
                    self.push("", first.len_utf8())
                }
                _ => match OTHER_SIGNS.into_iter().find(|(sign, _)| rest.starts_with(sign)) {
                    Some((sign, meant)) => {
                        self.note(at..at + sign.len(), phrase!("fault-sign", sign = sign, meant = meant))?;
                        self.push(meant, sign.len());
                    }
                    None => self.push(&rest[..first.len_utf8()], first.len_utf8()),
                },
            }
        }
        Ok(())
    }

    fn string(&mut self, rest: &str) -> Result<(), Stop> {
        let Some(length) = string_length(rest) else {
            let start = self.text.len();
            return Err(self.stop(start, phrase!("fault-open-text")));
        };
        self.text += &rest[..length];
        self.bare.push(b'"');
        self.bare.resize(self.text.len() - 1, b'.');
        self.bare.push(b'"');
        Ok(())
    }

    /// It ends at a quote that ends the value, and so not at an apostrophe.
    fn string_in_other_quotes(&mut self, rest: &str, opener: char) -> Result<(), Stop> {
        let (from, line) = (self.text.len(), rest.split('\n').next().unwrap_or(rest));
        let ends_a_value = |after: &str| after.trim_start().chars().next().is_none_or(|next| ",:;)]}/".contains(next));
        let mut quotes = line.match_indices(|letter| letter == '"' || OTHER_QUOTES.contains(letter));
        let Some((end, closer)) = quotes.find(|(at, quote)| ends_a_value(&line[at + quote.len()..])) else {
            return Err(self.stop(from, phrase!("fault-open-text")));
        };
        let length = opener.len_utf8() + end + closer.len();
        self.note(from..from + length, phrase!("fault-quotes", sign = opener, text = line[..end].trim()))?;
        self.push(&format!("\"{}\"", ".".repeat(length - 2)), length);
        Ok(())
    }

    pub(crate) fn check_brackets(&mut self, lines: &Lines) -> Result<(), Stop> {
        unpaired_bracket(&self.bare, lines).map_or(Ok(()), |(at, problem)| Err(self.stop(at, problem)))
    }
}

/// With both its quotes.
fn string_length(text: &str) -> Option<usize> {
    let mut escaped = false;
    let end = text.bytes().skip(1).take_while(|&byte| byte != b'\n').position(|byte| {
        let ends = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        ends
    });
    end.map(|end| end + 2)
}

fn unpaired_bracket(bare: &[u8], lines: &Lines) -> Option<(usize, Phrase)> {
    const PAIRS: [(u8, u8); 3] = [(b'(', b')'), (b'[', b']'), (b'{', b'}')];
    let count = |sign: u8| bare.iter().filter(|&&byte| byte == sign).count();
    let mut open = Vec::new();
    for (at, &byte) in bare.iter().enumerate() {
        let Some((opener, closer)) = PAIRS.into_iter().find(|pair| byte == pair.0 || byte == pair.1) else { continue };
        if byte == opener {
            open.push((at, opener, closer));
            if open.len() > DEEPEST_NESTING {
                return Some((at, phrase!("fault-deep", most = DEEPEST_NESTING)));
            }
            continue;
        }
        let found = char::from(byte);
        match open.pop() {
            Some((_, _, wanted)) if wanted == byte => {}
            Some((from, first, wanted)) if count(first) > count(wanted) || count(opener) == count(closer) => {
                let (closer, line) = (char::from(wanted), lines.at(at));
                return Some((from, phrase!("fault-crossed-bracket", closer = closer, found = found, line = line)));
            }
            _ => return Some((at, phrase!("fault-spare-bracket", closer = found, opener = char::from(opener)))),
        }
    }
    open.pop().map(|(from, _, closer)| (from, phrase!("fault-open-bracket", closer = char::from(closer))))
}
