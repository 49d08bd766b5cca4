//! The YAML that older unpackers write, as the same tree that JSON gives.

use std::rc::Rc;

use saphyr_parser::{Event, Parser, ScalarStyle};

use super::json::{DEEPEST, Json, MOST_VALUES, Place, Value};
use crate::Fault;

pub(super) fn parse(text: &str, file: &str) -> Result<Json, Fault> {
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
