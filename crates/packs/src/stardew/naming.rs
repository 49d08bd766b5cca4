//! What a fish is called, and what is said of it.

use super::gather::Raw;
use super::guess;
use super::row::Row;
use crate::names::{LONGEST_ABOUT, LONGEST_NAME, spelled_out, tidy};

#[derive(PartialEq)]
pub(super) struct Naming {
    /// The name of its object or its row, which its id and its look come from.
    pub(super) plain: String,
    /// The same, unless the row ends in a translated name.
    pub(super) shown: String,
    pub(super) about: Option<String>,
}

impl Naming {
    pub(super) fn of(raw: &Raw, remarks: &mut Vec<String>) -> Self {
        let mut words = |what: &str, text: &str, longest: usize| {
            if text.contains("{{") || text.to_lowercase().contains("[localizedtext") {
                remarks.push(format!("the words for the {what} are not in this download"));
                return None;
            }
            if tidy(text).chars().count() > longest {
                remarks.push(format!("the {what} is cut to {longest} letters"));
            }
            Some(clip(text, longest)).filter(|text| !text.is_empty())
        };
        let own = if raw.fields.len() > 1 { &raw.fields[0] } else { "" };
        // An internal name is mostly its author's prefix, so it is cut only once that is gone.
        let own = if own.contains(['{', '[']) { own.to_owned() } else { readable(own) };
        let plain = words("name", &raw.object.name, LONGEST_NAME).or_else(|| words("name", &own, LONGEST_NAME));
        let translated = Row::read(&raw.fields).ok().and_then(|row| words("name", &row.translated_name?, LONGEST_NAME));
        let about = words("description", &raw.object.about, LONGEST_ABOUT);
        let plain = plain.unwrap_or_else(|| {
            remarks.push("named after the row's key".to_owned());
            let key =
                clip(&readable(&raw.key.rsplit(':').next().unwrap_or_default().replace(['{', '}'], "")), LONGEST_NAME);
            if key.is_empty() { "?".to_owned() } else { key }
        });
        Self { shown: translated.unwrap_or_else(|| plain.clone()), plain, about }
    }
}

pub(super) fn clip(text: &str, longest: usize) -> String {
    tidy(text).chars().take(longest).collect::<String>().trim_end().to_owned()
}

/// An internal name such as `Author.Mod_GlassSmelt`, as a player would read it.
fn readable(name: &str) -> String {
    let name = tidy(name);
    if name.is_empty() || name.contains(' ') {
        return name;
    }
    let prefixed = name.trim_end_matches('.').rsplit_once('.');
    spelled_out(&guess::words_of(prefixed.map_or(&name, |(_, last)| last.split_once('_').map_or(last, |(_, own)| own))))
}
