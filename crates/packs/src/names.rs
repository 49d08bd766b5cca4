//! The English messages that a pack's tables imply, so that nothing it adds goes unnamed.

use std::fmt::Write;

use crate::record::Record;

pub(crate) const LONGEST_NAME: usize = 40;
pub(crate) const LONGEST_ABOUT: usize = 240;
const LONGEST_ID: usize = 32;

/// A Fluent file in the making.
#[derive(Default)]
pub(crate) struct Names(pub(crate) String);

impl Names {
    /// Takes the message from an entry's `name` and `about`. Its id stands in for a name.
    pub(crate) fn give(&mut self, message: String, id: &str, record: &mut Record) {
        let (name, about) = (line(record, "name", LONGEST_NAME), line(record, "about", LONGEST_ABOUT));
        self.write(&message, &name.unwrap_or_else(|| spelled_out(id)), about.as_deref());
    }

    /// The same for an entry that changes something which has a name already.
    pub(crate) fn change(&mut self, message: String, attributes: &[&'static str], record: &mut Record) {
        let name = line(record, "name", LONGEST_NAME);
        let given = |&attribute: &&'static str| {
            let text = line(record, attribute, LONGEST_ABOUT).or(name.clone().filter(|_| attribute == "short"))?;
            Some(format!("    .{attribute} = {}\n", literal(&text)))
        };
        let attributes: String = attributes.iter().filter_map(given).collect();
        if name.is_some() || !attributes.is_empty() {
            self.write(&message, &name.unwrap_or_default(), None);
            self.0 += &attributes;
        }
    }

    /// For a thing whose message must have all its `attributes`: `short` repeats the name, and `about` may be blank.
    pub(crate) fn give_with(&mut self, message: String, id: &str, attributes: &[&'static str], record: &mut Record) {
        let name = line(record, "name", LONGEST_NAME).unwrap_or_else(|| spelled_out(id));
        self.write(&message, &name, None);
        for &attribute in attributes {
            let text = match attribute {
                "short" => literal(&line(record, attribute, LONGEST_NAME).unwrap_or_else(|| name.clone())),
                _ => {
                    line(record, attribute, LONGEST_ABOUT).map_or_else(|| "{\"\"}".to_owned(), |about| literal(&about))
                }
            };
            _ = writeln!(self.0, "    .{attribute} = {text}");
        }
    }

    pub(crate) fn write(&mut self, message: &str, name: &str, about: Option<&str>) {
        _ = writeln!(self.0, "{message} = {}", literal(name));
        about.inspect(|about| _ = writeln!(self.0, "    .about = {}", literal(about)));
    }
}

fn line(record: &mut Record, field: &'static str, longest: usize) -> Option<String> {
    let text = tidy(&record.get::<String>(field)?);
    if text.chars().count() > longest {
        record.at(field).error(phrase!("fault-long-text", field = field, most = longest));
        return None;
    }
    Some(text).filter(|text| !text.is_empty())
}

/// On one line, with single spaces.
pub(crate) fn tidy(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Text that Fluent will not take for syntax.
fn literal(text: &str) -> String {
    let escape = |letter| if matches!(letter, '{' | '}') { format!("{{\"{letter}\"}}") } else { letter.to_string() };
    tidy(text).chars().map(escape).collect()
}

/// `sea_trout` as "Sea trout". Never empty, since Fluent has no empty message.
pub(crate) fn spelled_out(id: &str) -> String {
    let text = tidy(&id.replace('_', " "));
    let mut letters = text.chars().take(LONGEST_NAME);
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_else(|| "?".to_owned())
}

/// An id for any text. Where letters would be lost, a hash keeps different texts apart.
pub(crate) fn slug(text: &str, prefix: &str) -> String {
    let lower = text.to_lowercase().replace(['\'', '’'], "");
    let words = lower.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut slug = prefix.to_owned() + &words.collect::<Vec<_>>().join("_");
    if slug.len() == prefix.len() || slug.len() > LONGEST_ID || !lower.is_ascii() {
        let hash = format!("{:08x}", base::hash(text) as u32);
        slug.truncate(LONGEST_ID - hash.len());
        slug += &hash;
    }
    slug
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_has_an_id_and_unlike_scripts_keep_unlike_ids() {
        assert_eq!(slug(" King's  Carp ", "x_"), "x_kings_carp");
        let ids = ["Ёрш", "Линь", "", "../..", &"long ".repeat(20)].map(|text| slug(text, ""));
        assert!(ids.iter().all(|id| id.parse::<base::PackId>().is_ok()) && ids[0] != ids[1], "{ids:?}");
    }
}
