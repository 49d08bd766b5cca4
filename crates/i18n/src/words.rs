//! The messages of one language.

use std::cell::RefCell;
use std::collections::BTreeSet;

use fluent::{FluentArgs, FluentBundle, FluentResource};

use crate::{Language, Units, Value};

#[derive(Debug, thiserror::Error)]
#[error("{file}: {problem}")]
pub struct LocaleError {
    file: String,
    problem: String,
}

pub struct Localizer {
    /// In which quantities are worded. Tackle keeps its printed sizes in either.
    pub units: Units,
    language: Language,
    languages: Vec<Language>,
    /// In the order of asking: each pack's messages, the newest first, then the game's, and then the same in English.
    bundles: Vec<FluentBundle<FluentResource>>,
    /// How many of the bundles are in `language`.
    translated: usize,
    faults: RefCell<BTreeSet<String>>,
}

/// A file of `locales/<language>/`.
struct Source<'a> {
    language: Language,
    path: &'a str,
    text: &'a str,
    /// The folder that a pack's files lie in. The game's own have none.
    pack: Option<&'a str>,
}

impl<'a> Source<'a> {
    fn of((path, text): (&'a str, &'a str)) -> Option<Self> {
        let (folder, name) = path.strip_prefix("locales/")?.split_once('/')?;
        Some(Self {
            language: Language::from_tag(folder)?,
            path,
            text,
            pack: name.split_once('/').map(|(pack, _)| pack),
        })
    }
}

/// One for the game's files and one for each pack's, the newest first. A region's own come before those that serve
/// the whole language: any with no region, and any whose region is not `offered` as a language of its own.
fn bundles(
    language: Language,
    offered: &[Language],
    sources: &[Source],
) -> Result<Vec<FluentBundle<FluentResource>>, LocaleError> {
    let is_shared = |other: Language| other == other.base() || !offered.contains(&other);
    let serves = |other: Language| other == language || (other.base() == language.base() && is_shared(other));
    let mut sources: Vec<_> = sources.iter().filter(|source| serves(source.language)).collect();
    sources.sort_by_key(|source| source.pack.is_some() && source.language == language);
    let groups = sources.chunk_by(|a, b| (a.pack, a.language) == (b.pack, b.language));
    groups.rev().map(|sources| bundle(language, sources)).collect()
}

fn bundle(language: Language, sources: &[&Source]) -> Result<FluentBundle<FluentResource>, LocaleError> {
    let mut bundle = FluentBundle::new(language.key().parse().into_iter().collect());
    // The isolation marks have no glyphs.
    bundle.set_use_isolating(false);
    for source in sources {
        let fault = |problem| LocaleError { file: source.path.to_owned(), problem };
        let text = source.text.trim_start_matches('\u{feff}');
        let resource = FluentResource::try_new(text.to_owned()).map_err(|(_, errors)| {
            let line = text.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count() + 1;
            fault(format!("line {line}: {}", errors[0]))
        })?;
        match source.pack {
            Some(_) => bundle.add_resource_overriding(resource),
            None => bundle.add_resource(resource).map_err(|errors| fault(errors[0].to_string()))?,
        }
    }
    Ok(bundle)
}

impl Localizer {
    /// Reads the files under `locales/` from a list of paths and texts. A language that they lack gives English.
    pub fn new<'a>(
        language: Language,
        files: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, LocaleError> {
        let sources: Vec<_> = files.into_iter().filter_map(Source::of).collect();
        let languages = Self::languages_in(sources.iter().map(|source| (source.path, source.text)));
        let language = language.nearest(&languages).unwrap_or(Language::English);
        let mut bundles = bundles(language, &languages, &sources)?;
        let translated = bundles.len();
        if language.base() != Language::English && sources.iter().any(|source| source.pack.is_some()) {
            bundles.extend(self::bundles(Language::English, &languages, &sources)?);
        }
        Ok(Self { units: Units::Metric, language, languages, bundles, translated, faults: RefCell::default() })
    }

    /// The built-in languages, and those that `files` give a name in the message `language`.
    pub fn languages_in<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Vec<Language> {
        let names_itself = |line: &str| line.split_once('=').is_some_and(|(id, _)| id.trim_end() == "language");
        let sources = files.into_iter().filter_map(Source::of).filter(|source| source.pack.is_some());
        let added = sources.filter(|source| source.text.lines().any(names_itself)).map(|source| source.language);
        added.chain(Language::ALL).collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// Every language that the player may choose.
    pub fn languages(&self) -> &[Language] {
        &self.languages
    }

    pub fn next_language(&self) -> Language {
        self.languages.iter().copied().find(|&other| other > self.language).unwrap_or(Language::English)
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
        self.find(id, variables).unwrap_or_else(|| {
            self.faults.borrow_mut().insert(format!("no message \"{id}\""));
            id.to_owned()
        })
    }

    /// A message that need not exist. One that asks for a variable or a term that is not there, as a translation of
    /// an older game may, gives way to the next that has none.
    pub fn find(&self, id: &str, variables: &[(&str, Value)]) -> Option<String> {
        let mut wordings = self.bundles.iter().filter_map(|bundle| {
            let pattern = match id.split_once('.') {
                Some((id, name)) => bundle.get_message(id)?.get_attribute(name)?.value(),
                None => bundle.get_message(id)?.value()?,
            };
            let (variables, mut errors) = (FluentArgs::from_iter(variables.iter().cloned()), Vec::new());
            // A dash may not begin a line.
            let text = bundle.format_pattern(pattern, Some(&variables), &mut errors).replace(" —", "\u{a0}—");
            Some((text, errors))
        });
        let first = wordings.next()?;
        let sound = if first.1.is_empty() { None } else { wordings.find(|(_, errors)| errors.is_empty()) };
        let (text, errors) = sound.unwrap_or(first);
        self.faults.borrow_mut().extend(errors.iter().map(|error| format!("message \"{id}\": {error}")));
        Some(text)
    }

    /// Whether there is a message `id`, with a value or with only attributes.
    pub fn has(&self, id: &str) -> bool {
        self.bundles.iter().any(|bundle| bundle.has_message(id))
    }

    /// Whether the message `id` is written in the player's language, and does not fall back on English.
    pub(crate) fn is_translated(&self, id: &str) -> bool {
        self.bundles[..self.translated].iter().any(|bundle| bundle.has_message(id))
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
    fn a_dash_keeps_to_the_word_before_it_and_may_still_begin_a_line_of_the_file() {
        let words = Localizer::new(Language::English, [("locales/en/a.ftl", "talk = a — b\n — c")]).unwrap();
        assert_eq!(words.get("talk"), "a\u{a0}— b\n— c");
    }

    #[test]
    fn a_missing_message_or_variable_is_reported() {
        let words =
            Localizer::new(Language::English, [("locales/en/a.ftl", "\u{feff}hello = Hello, { $name }")]).unwrap();
        assert_eq!(say!(words, "hello", name = "Ann"), "Hello, Ann");
        assert!(words.take_faults().is_empty());
        words.get("hello");
        assert_eq!(words.get("bye"), "bye");
        assert_eq!(words.take_faults().len(), 2);
    }

    #[test]
    fn a_pack_rewords_and_adds_a_language_with_english_for_its_gaps() {
        let files = [
            ("locales/en/a.ftl", "yes = Yes\nno = No"),
            ("locales/en/pack/a.ftl", "no = Nay"),
            ("locales/pl/pack/a.ftl", "language = Polski\nyes = Tak"),
            ("locales/de/pack/a.ftl", "yes = Ja"),
        ];
        let [polish, german] = ["pl", "de"].map(|tag| Localizer::new(tag.parse().unwrap(), files).unwrap());
        assert_eq!([polish.get("yes"), polish.get("no")], ["Tak", "Nay"]);
        assert_eq!((polish.languages().len(), polish.next_language()), (4, Language::English));
        assert_eq!(german.language(), Language::English, "a language with no name is not offered");
    }

    #[test]
    fn two_regions_are_two_languages_that_share_only_what_has_no_region() {
        let files = [
            ("locales/en/a.ftl", "bus = Bus\ntrain = Train\nfish = Fish"),
            ("locales/pt-BR/pack/a.ftl", "language = Brasil\nbus = Ônibus\ntrain = Trem"),
            ("locales/pt-PT/pack/a.ftl", "language = Portugal\nbus = Autocarro"),
            ("locales/pt/names/a.ftl", "fish = Peixe\nbus = Carro"),
            ("locales/en-GB/names/a.ftl", "train = Railway train"),
        ];
        let read = |tag: &str| {
            let words = Localizer::new(tag.parse().unwrap(), files).unwrap();
            ["bus", "train", "fish"].map(|id| words.get(id))
        };
        assert_eq!(read("pt-BR"), ["Ônibus", "Trem", "Peixe"]);
        assert_eq!(read("pt_PT"), ["Autocarro", "Railway train", "Peixe"]);
    }

    #[test]
    fn a_translation_whose_variables_have_gone_gives_way_to_english() {
        let files = [
            ("locales/en/a.ftl", "net = { $fish } fish"),
            ("locales/pl/old/a.ftl", "language = Polski\nnet = { $count } ryb"),
        ];
        let words = Localizer::new("pl".parse().unwrap(), files).unwrap();
        assert_eq!((say!(words, "net", fish = 5).as_str(), words.take_faults().len()), ("5 fish", 0));
    }

    #[test]
    fn a_broken_file_is_named_with_its_line() {
        let error = Localizer::new(Language::Russian, [("locales/ru/a.ftl", "a = b\nc d\n")]).err().unwrap();
        assert!(error.to_string().starts_with("locales/ru/a.ftl: line 2"), "{error}");
    }
}
