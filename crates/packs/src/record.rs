//! The fields of one entry, asked for by name.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use base::Span;
use serde::de::DeserializeOwned;

use crate::document::{Document, Node};
use crate::fault::suggest;

const MOST_FIELDS: usize = 64;

pub(crate) struct Record<'a> {
    pub(crate) node: Node<'a>,
    /// Each name, in lower case, with its value.
    fields: Vec<(String, Node<'a>)>,
    asked: Vec<&'static str>,
}

impl<'a> Document<'a> {
    /// The entries of a file that is a list. Past `most` there are none, and a fault.
    pub(crate) fn entries(&'a self, most: usize) -> Vec<Node<'a>> {
        let entries = self.root().items(b'[');
        match entries.get(most) {
            Some(surplus) => surplus.error(format!("this file holds at most {most} entries"), "split the pack in two"),
            None => return entries,
        }
        Vec::new()
    }
}

impl<'a> Record<'a> {
    pub(crate) fn new(node: Node<'a>) -> Self {
        let mut fields: Vec<(String, Node)> = Vec::new();
        for item in node.items(b'(').into_iter().take(MOST_FIELDS) {
            match item.field().map(|(name, value)| (name.text().trim_matches('"').to_lowercase(), value)) {
                Some((name, _)) if fields.iter().any(|(seen, _)| *seen == name) => {
                    item.error(format!("{name} is given twice"), "keep one");
                }
                Some(field) => fields.push(field),
                None if item.text().bytes().all(|byte| byte.is_ascii_digit()) => {
                    item.error(format!("{} belongs to no field", item.text()), "a decimal takes a point, as in 0.5");
                }
                None => item.error("this is not a field", "write name: value"),
            }
        }
        Self { node, fields, asked: Vec::new() }
    }

    /// The field's value, or the whole entry if it lacks the field: where a fault about it belongs.
    pub(crate) fn at(&self, name: &str) -> Node<'a> {
        self.find(name).unwrap_or(self.node)
    }

    pub(crate) fn find(&self, name: &str) -> Option<Node<'a>> {
        self.fields.iter().find(|(known, _)| known == name).map(|&(_, value)| value)
    }

    pub(crate) fn ask(&mut self, name: &'static str) -> Option<Node<'a>> {
        self.asked.push(name);
        self.find(name)
    }

    pub(crate) fn get<T: DeserializeOwned>(&mut self, name: &'static str) -> Option<T> {
        self.ask(name)?.value()
    }

    /// Reports a field that is not there. `example` is a value that it could have.
    pub(crate) fn require(&self, name: &str, example: &str) {
        if self.find(name).is_none() {
            self.node.error(format!("the field {name} is missing"), format!("add, say, {name}: {example}"));
        }
    }

    /// The entry's id, which no earlier entry of `seen` may have.
    pub(crate) fn id<T: FromStr<Err: Display>>(&mut self, seen: &mut BTreeSet<String>) -> Option<T> {
        self.require("id", "\"my_name\"");
        let text = self.get::<String>("id")?.trim().to_lowercase();
        let id = text.parse().map_err(|error| self.at("id").error(error, "")).ok()?;
        if !seen.insert(text.clone()) {
            self.at("id").error(format!("\"{text}\" is in this file twice"), "rename or remove one");
            return None;
        }
        Some(id)
    }

    pub(crate) fn number(&mut self, name: &'static str, limits: RangeInclusive<f32>) -> Option<f32> {
        self.get(name).filter(|&number| self.within(name, number, &limits))
    }

    pub(crate) fn whole(&mut self, name: &'static str, limits: RangeInclusive<f32>) -> Option<u32> {
        self.number(name, limits).map(|number| number.round() as u32)
    }

    pub(crate) fn span(&mut self, name: &'static str, limits: RangeInclusive<f32>) -> Option<Span<f32>> {
        let span: Span<f32> = self.get(name)?;
        if span.min > span.max {
            self.at(name).error(format!("{name} runs backwards"), "swap min and max");
            return None;
        }
        (self.within(name, span.min, &limits) && self.within(name, span.max, &limits)).then_some(span)
    }

    pub(crate) fn within(&self, name: &str, number: f32, limits: &RangeInclusive<f32>) -> bool {
        if !limits.contains(&number) {
            let fix = format!("it must be {} to {}", limits.start(), limits.end());
            self.at(name).error(format!("{name} cannot be {number}"), fix);
        }
        limits.contains(&number)
    }

    /// Reports the fields that nobody asked for.
    pub(crate) fn finish(&self) {
        for (name, value) in self.fields.iter().filter(|(name, _)| !self.asked.contains(&name.as_str())) {
            value.error(format!("there is no field {name}"), suggest(name, &self.asked));
        }
    }
}

impl Node<'_> {
    /// The id that this string holds, which must be among `known`. `kind` says what they are.
    pub(crate) fn one_of<T: FromStr>(self, kind: &str, known: &[&str]) -> Option<T> {
        let id = self.value::<String>()?.trim().to_lowercase();
        if !known.contains(&id.as_str()) {
            self.error(format!("there is no {kind} \"{id}\""), suggest(&id, known));
            return None;
        }
        id.parse().ok()
    }
}
