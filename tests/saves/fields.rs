//! Reads a save's text into its single values, without any of the game's types.

use std::collections::BTreeMap;

/// Each value by its path, such as `host.gear.bag.3.count`.
pub(crate) type Fields = BTreeMap<String, String>;

/// Every field of the save's `game`, the empty ones included.
pub(crate) fn all_fields(text: &str) -> Fields {
    let mut reader = Reader { rest: text.split_once("game:").unwrap().1, fields: Vec::new() };
    reader.value("");
    reader.fields.into_iter().map(|(path, value)| (path[1..].to_owned(), value)).collect()
}

/// A format may leave out a field that is empty, so the two count as the same.
pub(crate) fn is_empty(value: &str) -> bool {
    ["None", "false", "0", "0.0", ""].contains(&value)
}

pub(crate) fn fields(text: &str) -> Fields {
    let mut fields = all_fields(text);
    fields.retain(|_, value| !is_empty(value));
    fields
}

/// The fields under `prefix`, without it.
pub(crate) fn under(fields: &Fields, prefix: &str) -> Fields {
    fields.iter().filter_map(|(path, value)| Some((path.strip_prefix(prefix)?.to_owned(), value.clone()))).collect()
}

#[track_caller]
pub(crate) fn assert_same(sample: &str, expected: &Fields, found: &Fields) {
    let differs = |path: &&String| expected.get(*path) != found.get(*path);
    let tell = |path: &String| format!("{path}: expected {:?}, found {:?}", expected.get(path), found.get(path));
    let differences: Vec<_> = expected.keys().chain(found.keys()).filter(differs).take(20).map(tell).collect();
    assert!(differences.is_empty(), "{sample}:\n{}", differences.join("\n"));
}

struct Reader<'a> {
    rest: &'a str,
    fields: Vec<(String, String)>,
}

impl Reader<'_> {
    fn take(&mut self, marks: &[char]) -> Option<char> {
        let rest = self.rest.trim_start();
        self.rest = rest.strip_prefix(marks)?;
        rest.chars().next()
    }

    /// A word, a number or a quoted text. It is empty before a bracket.
    fn word(&mut self) -> String {
        let rest = self.rest.trim_start();
        let mut escaped = false;
        let mut closes = |letter| {
            !std::mem::replace(&mut escaped, false) && {
                escaped = letter == '\\';
                letter == '"'
            }
        };
        let end = match rest.strip_prefix('"') {
            Some(text) => text.find(&mut closes).unwrap() + 2,
            None => rest.find(|letter: char| !letter.is_alphanumeric() && !"_.-+".contains(letter)).unwrap(),
        };
        let word;
        (word, self.rest) = rest.split_at(end);
        if word.starts_with('"') { ron::from_str(word).unwrap() } else { word.to_owned() }
    }

    /// Brackets around a single value, and `Some`, add nothing to its path.
    fn value(&mut self, path: &str) {
        let word = self.word();
        let Some(bracket) = self.take(&['(', '[', '{']) else { return self.fields.push((path.to_owned(), word)) };
        let path = if matches!(word.as_str(), "" | "Some") { path.to_owned() } else { format!("{path}.{word}") };
        let (first, mut unnamed) = (self.fields.len(), 0);
        while self.take(&[')', ']', '}']).is_none() {
            let key = self.key(bracket).unwrap_or_else(|| {
                unnamed += 1;
                (unnamed - 1).to_string()
            });
            self.value(&format!("{path}.{key}"));
            self.take(&[',']);
        }
        if bracket == '(' && unnamed == 1 {
            self.fields[first..].iter_mut().for_each(|(inner, _)| drop(inner.drain(path.len()..path.len() + 2)));
        } else if self.fields.len() == first {
            self.fields.push((path, String::new()));
        }
    }

    /// The name before a colon, if there is one. A table's key `Hook(1)` is `Hook_1`.
    fn key(&mut self, bracket: char) -> Option<String> {
        let start = self.rest;
        let mut key = self.word();
        if bracket == '{' && self.take(&['(']).is_some() {
            key = format!("{key}_{}", self.word());
            self.take(&[')']);
        }
        let key = self.take(&[':']).map(|_| key);
        if key.is_none() {
            self.rest = start;
        }
        key
    }
}

#[test]
fn every_value_gets_its_path() {
    let read = all_fields(r#"(game: (a: Some((b: [7], c: (1, "x\")"))), d: {Hook(1): Fish((e: None))}, f: []))"#);
    let read: Vec<_> = read.iter().map(|(path, value)| format!("{path}={value}")).collect();
    assert_eq!(read, ["a.b.0=7", "a.c.0=1", "a.c.1=x\")", "d.Hook_1.Fish.e=None", "f="]);
}
