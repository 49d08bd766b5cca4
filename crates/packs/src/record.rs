//! The fields of one entry, asked for by name.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::str::FromStr;

use base::Span;
use serde::de::DeserializeOwned;

use crate::document::{Document, Node};
use crate::fault::{suggest, suggest_field};
use crate::numbers::as_thousands;

const MOST_FIELDS: usize = 64;

pub(crate) struct Record<'a> {
    pub(crate) node: Node<'a>,
    /// Each name, in lower case, with its value and the whole `name: value`.
    fields: Vec<(String, Node<'a>, Node<'a>)>,
    asked: Vec<&'static str>,
    /// Something between its commas was not a field.
    is_misshapen: bool,
}

impl<'a> Document<'a> {
    /// The entries of a file that is a list. Past `most` there are none, and a fault.
    pub(crate) fn entries(&'a self, most: usize) -> Vec<Node<'a>> {
        let entries = self.root().items(b'[');
        match entries.get(most) {
            Some(surplus) => surplus.error(phrase!("fault-many-entries", most = most)),
            None => return entries,
        }
        Vec::new()
    }
}

impl<'a> Record<'a> {
    pub(crate) fn new(node: Node<'a>) -> Self {
        let mut fields: Vec<(String, Node, Node)> = Vec::new();
        let items = node.items(b'(');
        let mut is_misshapen = !node.text().is_empty()
            && !node.text().trim_start_matches(char::is_alphabetic).trim_start().starts_with('(');
        for item in items.into_iter().take(MOST_FIELDS) {
            match item.field().map(|(name, value)| (name.text().trim_matches('"').to_lowercase(), value)) {
                Some((name, _)) if fields.iter().any(|(seen, ..)| *seen == name) => {
                    item.error(phrase!("fault-twice", text = name));
                }
                Some((name, value)) => {
                    fields.push((name, value, item));
                    continue;
                }
                None if item.text().bytes().all(|byte| byte.is_ascii_digit()) => {
                    item.misshapen(phrase!("fault-stray-number", text = item.text()));
                }
                None => item.misshapen(phrase!("fault-not-a-field")),
            }
            is_misshapen = true;
        }
        Self { node, fields, asked: Vec::new(), is_misshapen }
    }

    /// The field's value, or the whole entry if it lacks the field: where a fault about it belongs.
    pub(crate) fn at(&self, name: &str) -> Node<'a> {
        self.find(name).unwrap_or(self.node)
    }

    pub(crate) fn find(&self, name: &str) -> Option<Node<'a>> {
        self.fields.iter().find(|(known, ..)| known == name).map(|&(_, value, _)| value)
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
        if self.find(name).is_none() && !self.is_misshapen {
            let fix = phrase!("fix-add-field", field = name, example = example);
            self.node.error_with(phrase!("fault-missing-field", field = name), fix);
        }
    }

    /// The entry's id, which no earlier entry of `seen` may have.
    pub(crate) fn id<T: FromStr>(&mut self, seen: &mut BTreeSet<String>) -> Option<T> {
        self.require("id", "\"my_name\"");
        let text = self.get::<String>("id")?.trim().to_lowercase();
        let id = text.parse().map_err(|_| self.at("id").error(phrase!("fault-id", text = text))).ok()?;
        if !seen.insert(text.clone()) {
            self.at("id").error(phrase!("fault-id-twice", id = text));
            return None;
        }
        Some(id)
    }

    pub(crate) fn number(&mut self, name: &'static str, limits: RangeInclusive<f32>) -> Option<f32> {
        let number = self.get(name)?;
        self.doubt_thousands(name, &limits);
        self.within(name, number, &limits).then_some(number)
    }

    pub(crate) fn whole(&mut self, name: &'static str, limits: RangeInclusive<f32>) -> Option<u32> {
        let number = self.number(name, limits)?;
        if number.fract() != 0.0 && as_thousands(self.at(name).text()).is_none() {
            self.at(name).warn(phrase!("fault-rounded", field = name, text = number, meant = number.round()));
        }
        Some(number.round() as u32)
    }

    pub(crate) fn span(&mut self, name: &'static str, limits: RangeInclusive<f32>) -> Option<Span<f32>> {
        let span: Span<f32> = self.get(name)?;
        self.doubt_thousands(name, &limits);
        if span.min > span.max {
            self.at(name).error(phrase!("fault-backwards", field = name));
            return None;
        }
        (self.within(name, span.min, &limits) && self.within(name, span.max, &limits)).then_some(span)
    }

    pub(crate) fn within(&self, name: &str, number: f32, limits: &RangeInclusive<f32>) -> bool {
        if !limits.contains(&number) {
            let (least, most) = (limits.start(), limits.end());
            self.at(name).error(phrase!("fault-cannot-be", field = name, text = number, least = least, most = most));
        }
        limits.contains(&number)
    }

    /// Warns of each `1.200` in a field that could be 1200. It is a sound number, and is read as 1.2.
    fn doubt_thousands(&self, name: &str, limits: &RangeInclusive<f32>) {
        for text in self.at(name).text().split([' ', ':', ',', '(', ')']) {
            if let Some(meant) = as_thousands(text).filter(|meant| limits.contains(meant)) {
                self.at(name).warn(phrase!("fault-thousands-dot", text = text, meant = meant, read = meant / 1000.0));
            }
        }
    }

    /// The `name: value` of each field that has been asked for.
    pub(crate) fn taken(&self) -> Vec<Node<'a>> {
        self.fields.iter().filter(|(name, ..)| self.asked.contains(&name.as_str())).map(|&(.., item)| item).collect()
    }

    /// The fields that nobody has asked for, as a `T`. `nested` are further items to leave out.
    pub(crate) fn rest<T: DeserializeOwned>(&self, nested: &[Node<'a>]) -> Option<T> {
        let rest = || self.node.value_without(&[&self.taken(), nested].concat(), &self.asked);
        let value = if self.is_misshapen { None } else { rest() };
        if value.is_none() {
            self.node.report().excuse_ids_in(self.node.source());
        }
        value
    }

    /// Reports the fields that nobody asked for.
    pub(crate) fn finish(&self) {
        for (name, _, item) in self.fields.iter().filter(|(name, ..)| !self.asked.contains(&name.as_str())) {
            item.error_with(phrase!("fault-no-field", field = name), suggest_field(name, &self.asked));
        }
    }
}

impl Node<'_> {
    /// The id that this string holds, which must be among `known`. `unknown` is the message for one that is not.
    pub(crate) fn one_of<T: FromStr>(self, unknown: &'static str, known: &[&str]) -> Option<T> {
        let id = self.value::<String>()?.trim().to_lowercase();
        if !known.contains(&id.as_str()) {
            if !self.report().is_excused(&id) {
                self.error_with(phrase!(unknown, id = id), suggest(&id, known));
            }
            return None;
        }
        id.parse().ok()
    }
}
