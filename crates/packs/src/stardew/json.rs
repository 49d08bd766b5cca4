//! JSON as mods write it. Their loader also takes comments, stray commas, single and curly quotes, bare numeric
//! keys and line breaks in strings. JSON5 and JSONC libraries refuse the last, which long conditions often have.

use std::rc::Rc;

use crate::Fault;
use crate::text::Lines;

pub(super) const DEEPEST: usize = 64;
pub(super) const MOST_VALUES: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Place {
    pub(super) file: Rc<str>,
    pub(super) line: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Json {
    pub(super) place: Place,
    pub(super) value: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value {
    Null,
    /// A string, or a number or a boolean as it was written.
    Text(String),
    List(Vec<Json>),
    /// In the file's order, with any repeats.
    Object(Vec<(String, Json)>),
}

impl Json {
    pub(super) fn parse(text: &str, file: &str) -> Result<Self, Fault> {
        let mut parser = Parser { file: file.into(), text, at: 0, lines: Lines::of(text), values: 0 };
        let json = parser.value(0).and_then(|json| match parser.peek()? {
            None => Ok(json),
            Some(_) => Err("there is more after the end of the JSON"),
        });
        json.map_err(|problem| Fault::error(file, Some(parser.lines.at(parser.at)), problem))
    }

    /// Keys are matched in any case. A null is as good as nothing.
    pub(super) fn get(&self, key: &str) -> Option<&Self> {
        let member = self.members().iter().rfind(|(name, _)| name.trim().eq_ignore_ascii_case(key));
        member.map(|(_, json)| json).filter(|json| !json.is_null())
    }

    pub(super) fn is_null(&self) -> bool {
        self.value == Value::Null
    }

    pub(super) fn is_true(&self, key: &str) -> bool {
        self.text_of(key).eq_ignore_ascii_case("true")
    }

    /// Without what an unpacker puts around a table.
    pub(super) fn unwrapped(&self) -> &Self {
        self.get("content").filter(|content| !content.members().is_empty()).unwrap_or(self)
    }

    /// With every key and text put through `change`.
    pub(super) fn map_texts(&self, change: &mut dyn FnMut(&str) -> String) -> Self {
        let value = match &self.value {
            Value::Null => Value::Null,
            Value::Text(text) => Value::Text(change(text)),
            Value::List(items) => Value::List(items.iter().map(|item| item.map_texts(change)).collect()),
            Value::Object(members) => {
                Value::Object(members.iter().map(|(key, it)| (change(key), it.map_texts(change))).collect())
            }
        };
        Self { place: self.place.clone(), value }
    }

    /// The items of a list, or of one that has been edited, and so is keyed by their ids.
    pub(super) fn children_of(&self, key: &str) -> impl Iterator<Item = &Self> {
        self.items_of(key).iter().chain(self.members_of(key).iter().map(|(_, json)| json))
    }

    pub(super) fn text(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value { Some(text) } else { None }
    }

    /// Empty if there is no such text.
    pub(super) fn text_of(&self, key: &str) -> &str {
        self.get(key).and_then(Self::text).unwrap_or_default().trim()
    }

    pub(super) fn members(&self) -> &[(String, Self)] {
        if let Value::Object(members) = &self.value { members } else { &[] }
    }

    pub(super) fn members_of(&self, key: &str) -> &[(String, Self)] {
        self.get(key).map_or(&[], Self::members)
    }

    pub(super) fn items_of(&self, key: &str) -> &[Self] {
        if let Some(Self { value: Value::List(items), .. }) = self.get(key) { items } else { &[] }
    }
}

struct Parser<'a> {
    file: Rc<str>,
    text: &'a str,
    at: usize,
    lines: Lines,
    values: usize,
}

type Parsed<T> = Result<T, &'static str>;

impl Parser<'_> {
    /// The next letter that is not a space or in a comment.
    fn peek(&mut self) -> Parsed<Option<char>> {
        loop {
            let rest =
                self.text[self.at..].trim_start_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
            self.at = self.text.len() - rest.len();
            if rest.starts_with("//") {
                self.at += rest.find('\n').unwrap_or(rest.len());
            } else if let Some(comment) = rest.strip_prefix("/*") {
                self.at += comment.find("*/").ok_or("this comment never ends")? + 4;
            } else {
                return Ok(rest.chars().next());
            }
        }
    }

    fn value(&mut self, depth: usize) -> Parsed<Json> {
        let first = self.peek()?.ok_or(if depth == 0 { "the file is empty" } else { "the file ends too soon" })?;
        let line = self.lines.at(self.at);
        self.values += 1;
        let value = match first {
            _ if depth > DEEPEST => return Err("brackets are nested more than 64 deep"),
            _ if self.values > MOST_VALUES => return Err("the file holds more than a million values"),
            '[' => Value::List(self.sequence(']', |parser| parser.value(depth + 1))?),
            '{' => Value::Object(self.sequence('}', |parser| parser.member(depth + 1))?),
            _ => match self.scalar()? {
                word if first == 'n' && word == "null" => Value::Null,
                text => Value::Text(text),
            },
        };
        Ok(Json { place: Place { file: self.file.clone(), line }, value })
    }

    fn sequence<T>(&mut self, closer: char, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let (opened, mut items, mut separated) = (self.at, Vec::new(), true);
        self.at += 1;
        loop {
            match self.peek()? {
                None => {
                    self.at = opened;
                    return Err("this bracket is never closed");
                }
                Some(next) if next == closer => break,
                Some(',') => (self.at, separated) = (self.at + 1, true),
                Some(_) if separated => {
                    items.push(item(self)?);
                    separated = false;
                }
                Some(_) => return Err("a comma or a closing bracket is missing before this"),
            }
        }
        self.at += 1;
        Ok(items)
    }

    fn member(&mut self, depth: usize) -> Parsed<(String, Json)> {
        let key = self.scalar()?;
        if self.peek()? != Some(':') {
            return Err("a colon is missing after this key");
        }
        self.at += 1;
        Ok((key, self.value(depth)?))
    }

    fn scalar(&mut self) -> Parsed<String> {
        let rest = &self.text[self.at..];
        let closers: &[char] = match rest.chars().next() {
            Some('"') => &['"'],
            Some('\'') => &['\''],
            Some('“' | '”') => &['”', '“', '"'],
            _ => {
                let word = rest.split(|letter: char| !letter.is_alphanumeric() && !"+-._$".contains(letter)).next();
                let word = word.filter(|word| !word.is_empty()).ok_or("this is not JSON")?;
                self.at += word.len();
                return Ok(word.to_owned());
            }
        };
        let (mut letters, mut units) = (rest.chars(), Vec::new());
        letters.next();
        loop {
            let letter = match letters.next().ok_or("this text never ends")? {
                letter if closers.contains(&letter) => break,
                '\\' => match letters.next().ok_or("this text never ends")? {
                    'u' => {
                        let digits: String = letters.by_ref().take(4).collect();
                        units.push(u16::from_str_radix(&digits, 16).map_err(|_| "\\u needs four hex digits")?);
                        continue;
                    }
                    'n' | 'r' | 't' | 'b' | 'f' => ' ',
                    letter @ ('"' | '\'' | '\\' | '/') => letter,
                    // A path such as Data\Fish, with its backslash not doubled.
                    other => {
                        units.push(u16::from(b'\\'));
                        other
                    }
                },
                letter => letter,
            };
            units.extend(&*letter.encode_utf16(&mut [0; 2]));
        }
        self.at = self.text.len() - letters.as_str().len();
        Ok(content::compose(&String::from_utf16_lossy(&units)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_mod_loader_forgives_is_read() {
        let text = "// a\n{ 12: 'x//y', /* b */ “Name”: \"two\nlines \\u0401\\ud83d\\udc1f\",\n list: [1, null,], }";
        let json = Json::parse(text, "a").unwrap();
        assert_eq!([json.text_of("12"), json.text_of("NAME")], ["x//y", "two\nlines Ё🐟"]);
        let null = &json.items_of("list")[1];
        assert_eq!((null.place.line, &null.value), (4, &Value::Null));
    }

    #[test]
    fn a_break_is_named_with_its_line() {
        let fault = |text: &str| Json::parse(text, "a").unwrap_err().to_string();
        assert_eq!(fault("{\"a\": 1\n\"b\": 2}"), "a:2: a comma or a closing bracket is missing before this");
        assert_eq!(fault(&"[".repeat(100_000)), "a:1: brackets are nested more than 64 deep");
    }
}
