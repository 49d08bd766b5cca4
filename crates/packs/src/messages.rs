//! `locales/<language>/*.ftl`: names, rewordings and whole languages.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::parser::parse;
use i18n::{Language, Localizer};

use crate::fault::{Report, suggest};
use crate::fluent_slips::{self, is_id};
use crate::fonts::Letters;
use crate::layer::Layer;
use crate::text::Lines;
use crate::wording::LONGEST_NUMBER;
use crate::{Fault, Folder, Library, Phrase, Wording};

const LONGEST_MESSAGE: usize = 4000;
/// Guessing an id means reading every one, so only this many are guessed.
const MOST_GUESSES: usize = 50;
/// The messages that name what a pack adds.
const NAMES: [&str; 7] = ["species-", "creature-", "pack-", "item-", "water-", "spot-", "scene-"];

/// What a pack's messages are held against.
struct Proofs<'a> {
    report: &'a Report,
    english: BTreeMap<String, Wording>,
    /// The ids of the game's own messages.
    games: BTreeSet<String>,
    letters: Letters,
    guesses: usize,
}

/// One file of a pack's, which Fluent can read.
struct Page<'a> {
    path: &'a str,
    /// Each message and attribute, with its line.
    messages: Vec<(String, Wording, usize)>,
}

/// The game's own files lie right in their language's folder, and a pack's in one within it.
pub(crate) fn is_the_games(path: &str) -> bool {
    path.matches('/').count() == 2
}

pub(crate) fn lay(layer: &mut Layer, folder: &Folder) {
    let (id, names, report) = (layer.pack.id, std::mem::take(&mut layer.names.0), layer.report);
    let letters = Letters::of(&layer.files);
    for (message, wording) in Wording::all_in(&names) {
        if let Some(missing) = letters.missing(&wording.text) {
            let place = layer.places.get(message.split('.').next().unwrap_or_default());
            let (file, line) = place.map_or((".", None), |(file, line)| (file.as_str(), Some(*line)));
            report.add(Fault::warning(file, line, phrase!("fault-letters", letters = missing, id = message)));
        }
    }
    if parse(names.as_str()).is_err() {
        report.add(Fault::error(".", None, phrase!("fault-odd-name")));
    }
    layer.files.add(format!("locales/en/{id}.tables/names.ftl"), names);
    if !folder.files.keys().any(|path| path.starts_with("locales/")) {
        return;
    }
    // The game's own wording says which variables a message is given, whatever a pack has made of it.
    let mut english: Vec<_> = layer.files.under("locales/en/").flat_map(|(_, text)| Wording::all_in(text)).collect();
    english.reverse();
    let games = layer.files.under("locales/en/").filter(|(path, _)| is_the_games(path));
    let games = games.flat_map(|(_, text)| Wording::all_in(text)).map(|(id, _)| id).collect();
    let mut proofs = Proofs { report, english: english.into_iter().collect(), games, letters, guesses: 0 };

    let mut unread = BTreeSet::new();
    let mut languages = BTreeMap::<Language, Vec<Page>>::new();
    for (path, text) in folder.files() {
        let Some((tag, name)) = path.strip_prefix("locales/").and_then(|rest| rest.split_once('/')) else { continue };
        let Some(language) = Language::from_tag(tag) else {
            report.add(Fault::error(path, None, phrase!("fault-language-code", text = tag)));
            continue;
        };
        let slips = fluent_slips::find(text);
        if slips.is_empty() {
            let lines = Lines::of(text);
            let placed = |(id, wording): (String, Wording)| {
                let line = lines.at(wording.offset);
                (id, wording, line)
            };
            let messages = Wording::all_in(text).into_iter().map(placed).collect();
            languages.entry(language).or_default().push(Page { path, messages });
            layer.files.add(format!("locales/{}/{id}/{name}", language.key()), proofs.unbroken(text));
        } else {
            unread.insert(language);
        }
        slips.into_iter().for_each(|(line, problem)| report.add(Fault::error(path, Some(line), problem)));
    }
    let offered = Localizer::languages_in(layer.files.under("locales/"));
    for (language, pages) in &languages {
        let written = proofs.read(pages);
        // What a language lacks cannot be told while one of its files is unread.
        if !Language::ALL.contains(&language.base()) && !unread.contains(language) {
            proofs.weigh_language(*language, &written, language.nearest(&offered).is_some());
        }
    }
}

/// The first word of a name, which has as many forms as its language has genders.
fn is_adjective(id: &str) -> bool {
    id.starts_with("prefix-") || id.starts_with("epithet-")
}

impl Library {
    /// Each language of a pack that has messages still worded as the game's English, with how many.
    pub fn still_in_english(&self, folder: &Folder) -> BTreeMap<String, usize> {
        let games = self.files.under("locales/en/").filter(|(path, _)| is_the_games(path));
        let english: BTreeMap<_, _> = games.flat_map(|(_, text)| Wording::all_in(text)).collect();
        let is_copied = |(id, wording): &(String, Wording)| {
            wording.text.contains(char::is_alphabetic) && english.get(id).is_some_and(|it| it.text == wording.text)
        };
        let mut counts = BTreeMap::<String, usize>::new();
        for (path, text) in folder.files() {
            let tag = path.strip_prefix("locales/").and_then(|rest| rest.split('/').next());
            if let Some(language) = tag.and_then(Language::from_tag).filter(|it| it.base() != Language::English) {
                *counts.entry(language.key().to_owned()).or_default() +=
                    Wording::all_in(text).into_iter().filter(is_copied).count();
            }
        }
        counts.retain(|_, count| *count > 0);
        counts
    }
}

impl Proofs<'_> {
    /// A file with a space for each line break in a term, or in a message that has none in English: a button cannot draw one.
    fn unbroken(&self, text: &str) -> String {
        let is_one_line = |id: &str| id.starts_with('-') || self.english.get(id).is_some_and(|it| it.breaks.is_empty());
        let breaks = Wording::all_in(text).into_iter().filter(|(id, _)| is_one_line(id)).flat_map(|(_, it)| it.breaks);
        let (mut lines, mut from) = (Vec::new(), 0);
        for at in breaks {
            lines.push(text[from..at].trim_ascii());
            from = at;
        }
        lines.push(text[from..].trim_ascii_start());
        lines.retain(|line| !line.is_empty());
        lines.join(" ")
    }

    /// Checks all that a pack says in one language, and returns the ids.
    fn read<'a>(&mut self, pages: &'a [Page]) -> BTreeSet<&'a str> {
        let all = || {
            pages.iter().flat_map(|page| page.messages.iter().map(|(id, it, line)| (page.path, id, it, Some(*line))))
        };
        let mut written = BTreeSet::new();
        for (path, id, wording, line) in all() {
            if wording.has_long_number || wording.text.chars().count() > LONGEST_MESSAGE {
                let problem =
                    phrase!("fault-long-message", id = id, letters = LONGEST_MESSAGE, digits = LONGEST_NUMBER);
                self.report.add(Fault::error(path, line, problem));
            }
            if !written.insert(id.as_str()) {
                self.report.add(Fault::error(path, line, phrase!("fault-twice", text = id)));
            }
        }
        for (path, id, wording, line) in all() {
            if let Some((problem, fix)) = self.doubt(id, wording, &written) {
                self.report.add(Fault::warning(path, line, problem).fix(fix));
            }
        }
        pages.iter().for_each(|page| self.check_letters(page));
        written
    }

    /// One warning serves a whole file, which may be in another script from end to end.
    fn check_letters(&self, page: &Page) {
        let undrawn: Vec<_> =
            page.messages.iter().filter(|(_, it, _)| self.letters.missing(&it.text).is_some()).collect();
        let text: String = undrawn.iter().map(|(_, wording, _)| wording.text.as_str()).collect();
        if let (Some((id, _, line)), Some(letters)) = (undrawn.first(), self.letters.missing(&text)) {
            let message = if undrawn.len() == 1 { "fault-letters" } else { "fault-letters-many" };
            let problem = phrase!(message, letters = letters, id = id, more = undrawn.len() - 1);
            self.report.add(Fault::warning(page.path, Some(*line), problem));
        }
    }

    /// Why a message will not be shown as its writer meant, and a fix if it is not the usual one.
    fn doubt(&mut self, id: &str, wording: &Wording, written: &BTreeSet<&str>) -> Option<(Phrase, Phrase)> {
        let usual = |problem| Some((problem, "".into()));
        let english = self.english.get(id);
        let given: Vec<_> = english.iter().flat_map(|english| &english.variables).map(String::as_str).collect();
        let is_unmarked =
            |name: &&&str| wording.references.contains(**name) || wording.text.contains(&format!("${name}"));
        if let Some(name) = given.iter().find(is_unmarked) {
            return usual(phrase!("fault-unmarked-variable", id = id, name = name));
        }
        if let Some(name) = wording.references.iter().find(|name| !written.contains(name.as_str())) {
            return usual(phrase!("fault-reference", id = id, name = name));
        }
        let swallowed =
            wording.text.lines().skip(1).filter_map(|line| line.split_once(" = ")).find(|(id, _)| is_id(id));
        if let Some((name, _)) = swallowed {
            return usual(phrase!("fault-swallowed", id = id, name = name));
        }
        if english.is_none() {
            return self.doubt_id(id);
        }
        if let Some(name) = wording.variables.iter().find(|name| !given.contains(&name.as_str())) {
            return Some((phrase!("fault-variable", id = id, name = name), suggest(name, &given)));
        }
        let unused = given.iter().find(|name| self.games.contains(id) && !wording.variables.contains(**name))?;
        usual(phrase!("fault-unused-variable", id = id, name = unused))
    }

    fn doubt_id(&mut self, id: &str) -> Option<(Phrase, Phrase)> {
        // Terms are the writer's own, as are the forms of an adjective, and any fish may be given a name.
        let message = id.split('.').next()?;
        let (family, thing) = message.split_once('-').unwrap_or_default();
        let is_fish = family == "species" && thing.parse().is_ok_and(fishgen::is_generated);
        let is_an_about = ["species", "creature", "pack"].contains(&family) && self.english.contains_key(message);
        if id.starts_with('-') || is_adjective(id) || is_fish || is_an_about || self.report.is_excused(thing) {
            return None;
        }
        self.guesses += 1;
        let ids = || Vec::from_iter(self.english.keys().map(String::as_str));
        let guess = if self.guesses <= MOST_GUESSES { suggest(id, &ids()) } else { "".into() };
        Some((phrase!("fault-unused-message", id = id), guess))
    }

    fn weigh_language(&self, language: Language, written: &BTreeSet<&str>, is_offered: bool) {
        let wanted: Vec<_> = self.games.iter().filter(|id| !is_adjective(id)).collect();
        let missing: Vec<_> = wanted.iter().filter(|id| !written.contains(id.as_str())).collect();
        // Names alone are for whoever has that language from another pack.
        let only_names = written.iter().all(|id| NAMES.iter().any(|family| id.starts_with(family)));
        let problem = match missing.first() {
            _ if only_names => return,
            _ if !is_offered => phrase!("fault-nameless-language"),
            Some(id) => phrase!("fault-untranslated", missing = missing.len(), all = wanted.len(), id = id),
            None => return,
        };
        self.report.add(Fault::warning(format!("locales/{}", language.key()), None, problem));
    }
}
