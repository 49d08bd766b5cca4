//! JSON as mods write it. Their loader also takes comments, trailing commas, single and curly quotes, bare numeric
//! keys and line breaks in strings, which is more than JSON5 allows; and a skipped row must be named by its line.

use crate::Fault;
use crate::text::Lines;

const DEEPEST: usize = 64;
const MOST_VALUES: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Json {
    pub(super) line: usize,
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
        let mut parser = Parser { text, at: 0, lines: Lines::of(text), values: 0 };
        let json = parser.value(0).and_then(|json| match parser.peek()? {
            None => Ok(json),
            Some(_) => Err("there is more after the end of the JSON"),
        });
        json.map_err(|problem| Fault::error(file, Some(parser.lines.at(parser.at)), problem))
    }

    /// Keys are matched in any case.
    pub(super) fn get(&self, key: &str) -> Option<&Self> {
        self.members().iter().rfind(|(name, _)| name.trim().eq_ignore_ascii_case(key)).map(|(_, json)| json)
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
        Ok(Json { line, value })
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
                    other => other,
                },
                letter => letter,
            };
            units.extend(&*letter.encode_utf16(&mut [0; 2]));
        }
        self.at = self.text.len() - letters.as_str().len();
        Ok(content::compose(&String::from_utf16_lossy(&units)))
    }
}

/// The YAML that an older unpacker writes: under `content:`, one `key: "row" #!String` to a line.
pub(super) fn from_unpacked_yaml(text: &str) -> Option<Json> {
    let mut lines = text.lines().zip(1..).skip_while(|(line, _)| !line.starts_with("content:"));
    let (_, line) = lines.next()?;
    let row = |(row, line): (&str, usize)| {
        let member = Json::parse(&format!("{{{}}}", row.rsplit_once("#!")?.0), "").ok()?.members().first()?.clone();
        Some((member.0, Json { line, ..member.1 }))
    };
    let broken = |(row, line): (&str, usize)| (row.trim().to_owned(), Json { line, value: Value::Text(String::new()) });
    let rows = lines.filter(|(row, _)| !row.trim().is_empty()).map(|it| row(it).unwrap_or_else(|| broken(it)));
    Some(Json { line, value: Value::Object(rows.collect()) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_mod_loader_forgives_is_read() {
        let text = "// a\n{ 12: 'x//y', /* b */ “Name”: \"two\nlines \\u0401\\ud83d\\udc1f\",\n list: [1, null,], }";
        let json = Json::parse(text, "a").unwrap();
        assert_eq!([json.text_of("12"), json.text_of("NAME")], ["x//y", "two\nlines Ё🐟"]);
        assert_eq!(json.items_of("list")[1], Json { line: 4, value: Value::Null });
    }

    #[test]
    fn a_break_is_named_with_its_line() {
        let fault = |text: &str| Json::parse(text, "a").unwrap_err().to_string();
        assert_eq!(fault("{\"a\": 1\n\"b\": 2}"), "a:2: a comma or a closing bracket is missing before this");
        assert_eq!(fault(&"[".repeat(100_000)), "a:1: brackets are nested more than 64 deep");
    }
}
