//! Splits RON that may have mistakes into its entries, so that each can be tried by itself.
//!
//! An entry ends at a comma, at the end of its line or at a closing bracket, so a slip spoils no other line.

use std::iter::Peekable;
use std::str::Chars;

/// Far deeper than any setting. Brackets beyond it are read as text.
const DEEPEST: usize = 16;

#[derive(Debug, Default)]
pub(super) struct Entry {
    pub(super) line: usize,
    /// Up to its first bracket.
    pub(super) head: String,
    /// That bracket, and what is inside it.
    pub(super) group: Option<(char, Vec<Entry>)>,
}

impl Entry {
    /// What stands before its colon, or all of its head.
    pub(super) fn name(&self) -> &str {
        self.head.split(':').next().unwrap_or_default().trim()
    }

    pub(super) fn children(&self) -> &[Self] {
        self.group.as_ref().map_or(&[], |(_, children)| children)
    }

    /// On one line, with every comma and bracket in place.
    pub(super) fn text(&self) -> String {
        self.text_around(&Vec::from_iter(self.children().iter().map(Self::text)))
    }

    /// The same with other contents between its brackets.
    pub(super) fn text_around(&self, children: &[String]) -> String {
        let Some((open, _)) = self.group else { return self.head.trim().to_owned() };
        let close = match open {
            '(' => ')',
            '[' => ']',
            _ => '}',
        };
        format!("{}{open}{}{close}", self.head.trim_start(), children.join(", "))
    }
}

pub(super) fn split(text: &str) -> Vec<Entry> {
    Scanner { letters: text.chars().peekable(), line: 1 }.entries(0)
}

struct Scanner<'a> {
    letters: Peekable<Chars<'a>>,
    line: usize,
}

impl Scanner<'_> {
    fn next(&mut self) -> Option<char> {
        self.letters.next().inspect(|&letter| self.line += usize::from(letter == '\n'))
    }

    fn next_on_the_line(&mut self) -> Option<char> {
        self.letters.next_if(|&letter| letter != '\n')
    }

    /// Up to the bracket that closes this depth.
    fn entries(&mut self, depth: usize) -> Vec<Entry> {
        let (mut entries, mut entry) = (Vec::new(), Entry::default());
        loop {
            if entry.head.trim().is_empty() {
                entry.line = self.line;
            }
            match self.next() {
                None => break,
                Some(')' | ']' | '}') if depth > 0 => break,
                // The value may stand on the next line.
                Some('\n') if entry.head.trim_end().ends_with(':') && self.value_follows() => {}
                Some(',' | '\n' | ')' | ']' | '}') => entries.push(std::mem::take(&mut entry)),
                Some(open @ ('(' | '[' | '{')) if depth < DEEPEST => {
                    entry.group = Some((open, self.entries(depth + 1)));
                    entries.push(std::mem::take(&mut entry));
                }
                Some('/') if self.letters.peek() == Some(&'/') => while self.next_on_the_line().is_some() {},
                Some('/') if self.letters.peek() == Some(&'*') => self.skip_comment(),
                Some(quote @ ('"' | '\'')) => self.quoted(quote, &mut entry.head),
                Some(letter) => entry.head.push(letter),
            }
        }
        entries.push(entry);
        entries.retain(|entry| entry.group.is_some() || !entry.head.trim().is_empty());
        entries
    }

    /// What comes next is not the name of another entry.
    fn value_follows(&self) -> bool {
        self.letters.clone().find(|letter| ":,([{".contains(*letter)) != Some(':')
    }

    fn skip_comment(&mut self) {
        self.next();
        while let Some(letter) = self.next() {
            if letter == '*' && self.letters.next_if_eq(&'/').is_some() {
                return;
            }
        }
    }

    /// A quote that is not closed ends with its line.
    fn quoted(&mut self, quote: char, into: &mut String) {
        into.push(quote);
        while let Some(letter) = self.next_on_the_line() {
            into.push(letter);
            match letter {
                '\\' => into.extend(self.next_on_the_line()),
                _ if letter == quote => return,
                _ => {}
            }
        }
    }
}
