//! The YAML that older unpackers write, as the same tree that JSON gives.

use std::rc::Rc;

use saphyr_parser::{Event, Parser, ScalarStyle};

use super::json::{DEEPEST, Json, MOST_VALUES, Place, Value};
use crate::Fault;

/// Spaces to a tab.
const TAB: usize = 4;

pub(super) fn parse(text: &str, file: &str) -> Result<Json, Fault> {
    let text = String::from_iter(text.lines().map(spaced));
    document(&text, file).or_else(|fault| row_by_row(&text, file).ok_or(fault))
}

/// YAML indents with plain spaces only, but editors put in tabs and web pages other spaces.
fn spaced(line: &str) -> String {
    let rest = line.trim_start();
    let indent = line[..line.len() - rest.len()].chars();
    let width = indent.fold(0, |width, space| if space == '\t' { (width / TAB + 1) * TAB } else { width + 1 });
    format!("{}{}\n", " ".repeat(width), rest.replace('\t', " "))
}

/// An unpacker's table has a row to a line, so one that was spoilt by hand is left blank and the rest are read.
/// `None` if it is no such table.
fn row_by_row(text: &str, file: &str) -> Option<Json> {
    let lines = text.lines().zip(1..).skip_while(|(line, _)| !line.starts_with("xnbData:"));
    let mut lines = lines.skip_while(|(line, _)| !line.starts_with("content:"));
    let (place, mut rows) = (Place { file: file.into(), line: lines.next()?.1 }, Vec::new());
    for (row, line) in lines.map(|(row, line)| (row.trim(), line)) {
        if row.is_empty() || row.starts_with('#') {
            continue;
        }
        let as_json = |_| Json::parse(&format!("{{{}}}", row.rsplit_once("#!").map_or(row, |(row, _)| row)), file);
        let read = document(row, file).or_else(as_json).ok().and_then(|json| json.members().first().cloned());
        let blank = || (row.split(':').next().unwrap_or(row).to_owned(), Value::Text(String::new()));
        let (key, value) = read.map_or_else(blank, |(key, json)| (key, json.value));
        if !matches!(value, Value::Text(_)) || rows.len() > MOST_VALUES {
            return None;
        }
        rows.push((key, Json { place: Place { line, ..place.clone() }, value }));
    }
    (!rows.is_empty()).then_some(Json { place, value: Value::Object(rows) })
}

fn document(text: &str, file: &str) -> Result<Json, Fault> {
    let fault = |line, problem: &str| Fault::error(file, Some(line), problem);
    // Lists and maps that are not closed yet. A map's keys and values lie in turn.
    let (mut open, mut documents, file) = (Vec::<(Place, Vec<Json>)>::new(), Vec::new(), Rc::from(file));
    for (count, event) in Parser::new_from_str(text).enumerate() {
        let (event, span) =
            event.map_err(|error| fault(error.marker().line(), &format!("this is not YAML: {}", error.info())))?;
        let place = Place { file: Rc::clone(&file), line: span.start.line() };
        let json = match event {
            _ if open.len() > DEEPEST => return Err(fault(place.line, "the file is nested more than 64 deep")),
            _ if count > MOST_VALUES => return Err(fault(place.line, "the file holds more than a million values")),
            Event::Alias(_) => return Err(fault(place.line, "an alias (*) is not read").fix("write its value here")),
            Event::Scalar(text, ScalarStyle::Plain, ..) if matches!(&*text, "" | "~" | "null") => {
                Json { place, value: Value::Null }
            }
            Event::Scalar(text, ScalarStyle::Plain, ..) if text.starts_with('“') && text.ends_with('”') => {
                Json { place, value: Value::Text(content::compose(text.trim_matches(['“', '”']))) }
            }
            Event::Scalar(text, ..) => Json { place, value: Value::Text(content::compose(&text)) },
            Event::SequenceStart(..) | Event::MappingStart(..) => {
                open.push((place, Vec::new()));
                continue;
            }
            Event::SequenceEnd | Event::MappingEnd => {
                let Some((place, items)) = open.pop() else { continue };
                Json { place, value: if event == Event::MappingEnd { paired(items) } else { Value::List(items) } }
            }
            _ => continue,
        };
        open.last_mut().map_or(&mut documents, |(_, items)| items).push(json);
    }
    let mut documents = documents.into_iter().filter(|document| !document.is_null());
    match (documents.next(), documents.next()) {
        (Some(only), None) => Ok(only),
        (_, Some(second)) => Err(fault(second.place.line, "a second document begins here").fix("keep one")),
        (None, None) => Err(fault(1, "the file is empty")),
    }
}

fn paired(items: Vec<Json>) -> Value {
    let mut items = items.into_iter();
    let pair = || Some((items.next()?.text().unwrap_or_default().to_owned(), items.next()?));
    Value::Object(std::iter::from_fn(pair).collect())
}
