//! `locales/<language>/*.ftl`: names, rewordings and whole languages.

use std::collections::{BTreeMap, BTreeSet};

use canvas::Font;
use fluent_syntax::parser::parse;
use i18n::{Language, Localizer};

use crate::fault::{Report, suggest};
use crate::layer::Layer;
use crate::text::Lines;
use crate::wording::LONGEST_NUMBER;
use crate::{Fault, Folder, Wording};

/// Fluent's parser recurses into each bracket, so one message may open only so many.
const MOST_BRACKETS: usize = 200;
const LONGEST_MESSAGE: usize = 4000;
/// Guessing an id means reading every one, so only this many are guessed.
const MOST_GUESSES: usize = 50;

/// What a pack's messages are held against.
struct Proofs<'a> {
    report: &'a Report,
    english: BTreeMap<String, Wording>,
    font: Option<Font>,
    guesses: usize,
}

pub(crate) fn lay(layer: &mut Layer, folder: &Folder) {
    let (id, names) = (layer.pack.id, std::mem::take(&mut layer.names.0));
    let font = layer.files.text("assets/font/text.bdf").ok().and_then(|bdf| Font::from_bdf(bdf).ok());
    let mut proofs = Proofs { report: layer.report, english: BTreeMap::new(), font, guesses: 0 };
    for (message, wording) in Wording::all_in(&names) {
        proofs.glyphs(&message, &wording).inspect(|problem| layer.report.add(no_glyph(".", None, problem)));
    }
    if parse(names.as_str()).is_err() {
        layer.report.add(Fault::error(".", None, "a name or an about cannot be shown").fix("write it in plain words"));
    }
    layer.files.add(format!("locales/en/{id}.tables/names.ftl"), names);
    proofs.english = layer.files.under("locales/en/").flat_map(|(_, text)| Wording::all_in(text)).collect();

    let mut written = BTreeMap::<Language, BTreeSet<String>>::new();
    for (path, text) in folder.files() {
        let Some((tag, name)) = path.strip_prefix("locales/").and_then(|rest| rest.split_once('/')) else { continue };
        match tag.parse::<Language>() {
            Ok(language) if proofs.is_sound(path, text) => {
                proofs.read(path, text, written.entry(language).or_default());
                layer.files.add(format!("locales/{}/{id}/{name}", language.key()), text.to_owned());
            }
            Ok(_) => {}
            Err(problem) => layer.report.add(Fault::error(path, None, problem).fix("rename its folder")),
        }
    }
    let offered = Localizer::languages_in(layer.files.under("locales/"));
    for (language, ids) in written.into_iter().filter(|(language, _)| !Language::ALL.contains(language)) {
        proofs.weigh_language(language, &ids, offered.contains(&language));
    }
}

/// The first word of a name, which has as many forms as its language has genders.
fn is_adjective(id: &str) -> bool {
    id.starts_with("prefix-") || id.starts_with("epithet-")
}

fn no_glyph(file: &str, line: Option<usize>, problem: &str) -> Fault {
    Fault::warning(file, line, problem).fix("it has Latin and Cyrillic letters")
}

impl Proofs<'_> {
    /// Whether Fluent can read the whole file.
    fn is_sound(&self, path: &str, text: &str) -> bool {
        let mut brackets = 0;
        for (line, number) in text.lines().zip(1..) {
            let is_id = |id: &str| {
                id.starts_with(|first: char| first.is_ascii_alphabetic())
                    && id.trim_end().bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
            };
            let before = if line.split_once('=').is_some_and(|(id, _)| is_id(id)) { 0 } else { brackets };
            brackets = before + line.matches(['{', '(']).count();
            if brackets > MOST_BRACKETS {
                self.report.add(Fault::error(
                    path,
                    Some(number),
                    format!("a message opens at most {MOST_BRACKETS} brackets"),
                ));
                return false;
            }
        }
        let Err((_, errors)) = parse(text) else { return true };
        let lines = Lines::of(text);
        for error in errors {
            let fix = "a message reads id = text, its further lines are indented with spaces, and { needs its }";
            self.report.add(Fault::error(path, Some(lines.at(error.pos.start)), error).fix(fix));
        }
        false
    }

    fn read(&mut self, path: &str, text: &str, written: &mut BTreeSet<String>) {
        let lines = Lines::of(text);
        for (id, wording) in Wording::all_in(text) {
            let line = Some(lines.at(wording.offset));
            if wording.has_long_number || wording.text.chars().count() > LONGEST_MESSAGE {
                let fix = format!("keep to {LONGEST_MESSAGE} letters, and numbers to {LONGEST_NUMBER} digits");
                self.report.add(Fault::error(path, line, format!("{id} is too long")).fix(fix));
            }
            if !written.insert(id.clone()) {
                self.report.add(Fault::error(path, line, format!("{id} is given twice")).fix("keep one"));
            }
            self.glyphs(&id, &wording).inspect(|problem| self.report.add(no_glyph(path, line, problem)));
            self.against_english(&id, &wording, path, line).inspect(|fault| self.report.add(fault.clone()));
        }
    }

    fn glyphs(&self, id: &str, wording: &Wording) -> Option<String> {
        let font = self.font.as_ref()?;
        let missing = wording.text.chars().find(|&letter| letter != '\n' && !font.has(letter))?;
        Some(format!("the font has no '{missing}' for {id}"))
    }

    fn against_english(&mut self, id: &str, wording: &Wording, path: &str, line: Option<usize>) -> Option<Fault> {
        if let Some(english) = self.english.get(id) {
            let unknown = wording.variables.iter().find(|name| !english.variables.contains(*name))?;
            let known: Vec<_> = english.variables.iter().map(String::as_str).collect();
            return Some(
                Fault::error(path, line, format!("{id} is given no ${unknown}")).fix(suggest(unknown, &known)),
            );
        }
        // Terms are the writer's own, as are the forms of an adjective, and any fish may be given a name.
        let message = id.split('.').next()?;
        let is_fish = message.strip_prefix("species-").is_some_and(|id| id.parse().is_ok_and(fishgen::is_generated));
        let has_optional_parts = ["species-", "creature-", "pack-"].iter().any(|family| message.starts_with(family));
        if id.starts_with(['-'])
            || is_adjective(id)
            || is_fish
            || (has_optional_parts && self.english.contains_key(message))
        {
            return None;
        }
        self.guesses += 1;
        let guess = (self.guesses <= MOST_GUESSES)
            .then(|| suggest(id, &Vec::from_iter(self.english.keys().map(String::as_str))));
        Some(Fault::warning(path, line, format!("the game never asks for {id}")).fix(guess.unwrap_or_default()))
    }

    fn weigh_language(&self, language: Language, written: &BTreeSet<String>, offered: bool) {
        let folder = format!("locales/{}", language.key());
        let missing: Vec<_> = self.english.keys().filter(|id| !written.contains(*id) && !is_adjective(id)).collect();
        // Names alone are for whoever has that language from another pack.
        let only_names =
            written.iter().all(|id| ["species-", "creature-", "pack-"].iter().any(|it| id.starts_with(it)));
        match missing.first() {
            _ if only_names => {}
            _ if !offered => self.report.add(
                Fault::warning(folder, None, "the game cannot offer a language with no name")
                    .fix("add language = Its own name"),
            ),
            Some(first) => {
                let problem = format!("{} of {} messages will be in English", missing.len(), self.english.len());
                self.report.add(Fault::warning(folder, None, problem).fix(format!("the first is {first}")));
            }
            None => {}
        }
    }
}
