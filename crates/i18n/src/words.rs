//! The messages of one language.

use std::cell::RefCell;
use std::collections::BTreeSet;

use fluent::{FluentArgs, FluentBundle, FluentResource};

use crate::{Language, Value};

#[derive(Debug, thiserror::Error)]
#[error("{file}: {problem}")]
pub struct LocaleError {
    file: String,
    problem: String,
}

pub struct Words {
    language: Language,
    bundle: FluentBundle<FluentResource>,
    faults: RefCell<BTreeSet<String>>,
}

impl Words {
    /// Reads the files under `locales/<language>/` from a list of paths and texts.
    pub fn new<'a>(
        language: Language,
        files: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, LocaleError> {
        let mut bundle = FluentBundle::new(language.key().parse().into_iter().collect());
        // The isolation marks have no glyphs.
        bundle.set_use_isolating(false);
        let folder = format!("locales/{}/", language.key());
        for (file, text) in files.into_iter().filter(|(path, _)| path.starts_with(&folder)) {
            let fault = |problem| LocaleError { file: file.to_owned(), problem };
            let text = text.trim_start_matches('\u{feff}');
            let resource = FluentResource::try_new(text.to_owned()).map_err(|(_, errors)| {
                let line = text.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count() + 1;
                fault(format!("line {line}: {}", errors[0]))
            })?;
            bundle.add_resource(resource).map_err(|errors| fault(errors[0].to_string()))?;
        }
        Ok(Self { language, bundle, faults: RefCell::default() })
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// The message `id`, or its attribute if `id` reads `message.attribute`.
    pub fn get(&self, id: &str) -> String {
        self.with(id, &[])
    }

    /// The message `<family>-<key>`, such as the name of a season or an item.
    pub fn of(&self, family: &str, key: impl std::fmt::Display) -> String {
        self.get(&format!("{family}-{key}"))
    }

    /// A message with variables; see [`say!`](crate::say). A missing message comes back as its id.
    pub fn with(&self, id: &str, variables: &[(&str, Value)]) -> String {
        let pattern = match id.split_once('.') {
            Some((id, name)) => {
                self.bundle.get_message(id).and_then(|message| Some(message.get_attribute(name)?.value()))
            }
            None => self.bundle.get_message(id).and_then(|message| message.value()),
        };
        let Some(pattern) = pattern else {
            self.faults.borrow_mut().insert(format!("no message \"{id}\""));
            return id.to_owned();
        };
        let variables: FluentArgs = variables.iter().cloned().collect();
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&variables), &mut errors).into_owned();
        self.faults.borrow_mut().extend(errors.iter().map(|error| format!("message \"{id}\": {error}")));
        text
    }

    /// Messages and variables that were asked for and not found since the last call.
    pub fn take_faults(&self) -> BTreeSet<String> {
        self.faults.take()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::say;

    #[test]
    fn a_missing_message_or_variable_is_reported() {
        let words = Words::new(Language::English, [("locales/en/a.ftl", "\u{feff}hello = Hello, { $name }")]).unwrap();
        assert_eq!(say!(words, "hello", name = "Ann"), "Hello, Ann");
        assert!(words.take_faults().is_empty());
        words.get("hello");
        assert_eq!(words.get("bye"), "bye");
        assert_eq!(words.take_faults().len(), 2);
    }

    #[test]
    fn a_broken_file_is_named_with_its_line() {
        let error = Words::new(Language::Russian, [("locales/ru/a.ftl", "a = b\nc d\n")]).err().unwrap();
        assert!(error.to_string().starts_with("locales/ru/a.ftl: line 2"), "{error}");
    }
}
