//! The folder of a mod: its manifest, its translations, its tokens, and the files that it includes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use i18n::Language;

use super::json::{Json, from_unpacked_yaml};
use crate::fault::Report;
use crate::{Fault, text};

/// An included file may lie this many folders below its mod's manifest.
const DEEPEST: usize = 4;
/// A token that would make a text longer than this is left as it stands.
const LONGEST_TEXT: usize = 4096;

/// Keys are in lower case.
type Table = BTreeMap<String, String>;

pub(super) struct Home {
    root: PathBuf,
    /// From the manifest, if there is one.
    pub(super) name: Option<String>,
    tokens: Table,
    translations: BTreeMap<Language, Table>,
}

pub(super) fn read(path: &Path) -> Result<Json, Fault> {
    let file = path.display().to_string();
    let text = text::read(path, &file)?;
    text.starts_with("xnbData:")
        .then(|| from_unpacked_yaml(&text))
        .flatten()
        .map_or_else(|| Json::parse(&text, &file), Ok)
}

/// The entries of a folder, by name in lower case: mods are written where case does not count.
fn listing(folder: &Path) -> BTreeMap<String, PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let plain = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file() || kind.is_dir()));
    plain.map(|entry| (entry.file_name().to_string_lossy().to_lowercase(), entry.path())).collect()
}

/// A file below `folder`. Neither `..` nor a link is in any listing, so it cannot lie outside.
pub(super) fn find(folder: &Path, path: &str) -> Option<PathBuf> {
    let mut names = path.trim().split(['/', '\\']).filter(|name| !matches!(*name, "" | "."));
    names.try_fold(folder.to_owned(), |folder, name| listing(&folder).remove(&name.to_lowercase()))
}

impl Home {
    /// The mod that `file` belongs to. A file with no manifest near it is at home in its own folder.
    pub(super) fn of(file: &Path, report: &Report) -> Self {
        let file = std::path::absolute(file).unwrap_or_default();
        let mut folders = file.ancestors().skip(1).take(DEEPEST);
        let manifest = folders.find_map(|folder| {
            let manifest = read(&find(folder, "manifest.json")?).ok().filter(|json| json.get("UniqueID").is_some())?;
            Some((folder, manifest))
        });
        let root = manifest.as_ref().map(|(folder, _)| *folder).or(file.parent()).unwrap_or(&file).to_owned();
        let name = manifest.as_ref().map(|(_, json)| json.text_of("Name").to_owned()).filter(|name| !name.is_empty());
        let mod_id = manifest.as_ref().map_or("Mod.Id", |(_, json)| json.text_of("UniqueID"));
        let tokens = Table::from([("modid".to_owned(), mod_id.to_owned())]);
        Self { translations: translations(&root, report), root, name, tokens }
    }

    pub(super) fn find(&self, path: &str) -> Option<PathBuf> {
        find(&self.root, &self.expand(path))
    }

    /// Settings stand at their defaults, and a dynamic token at the value that it has with no condition.
    pub(super) fn learn_tokens(&mut self, content: &Json) {
        for (name, setting) in content.members_of("ConfigSchema") {
            self.tokens.insert(name.trim().to_lowercase(), setting.text_of("Default").to_owned());
        }
        for token in content.items_of("DynamicTokens").iter().filter(|token| token.members_of("When").is_empty()) {
            self.tokens.insert(token.text_of("Name").to_lowercase(), self.expand(token.text_of("Value")));
        }
    }

    /// Makes `tokens` known, and gives back what they hid.
    pub(super) fn swap_tokens(&mut self, tokens: Vec<(String, Option<String>)>) -> Vec<(String, Option<String>)> {
        let mut swap = |(name, value): (String, Option<String>)| match value {
            Some(value) => (name.clone(), self.tokens.insert(name, value)),
            None => (name.clone(), self.tokens.remove(&name)),
        };
        tokens.into_iter().map(&mut swap).collect()
    }

    /// With every token that has a value replaced, but for translations.
    pub(super) fn expand(&self, text: &str) -> String {
        replace_tokens(text, |token| self.tokens.get(&token.to_lowercase()))
    }

    pub(super) fn languages(&self) -> impl Iterator<Item = Language> {
        self.translations.keys().copied()
    }

    /// `None` if a token is left that `language` has no words for.
    pub(super) fn translate(&self, text: &str, language: Language) -> Option<String> {
        let text = replace_tokens(text, |token| {
            let (name, key) = token.split_once(':')?;
            let table = self.translations.get(&language).filter(|_| name.trim().eq_ignore_ascii_case("i18n"))?;
            table.get(&key.split('|').next()?.trim().to_lowercase())
        });
        Some(text).filter(|text| !text.contains("{{"))
    }
}

/// Replaces the innermost tokens, whose values may complete the ones around them.
fn replace_tokens<'a>(text: &str, value_of: impl Fn(&str) -> Option<&'a String>) -> String {
    let mut done = String::new();
    for piece in text.split_inclusive("}}") {
        let value = piece.strip_suffix("}}").and_then(|piece| piece.rsplit_once("{{")).and_then(|(before, token)| {
            Some((before, value_of(token.trim()).filter(|value| done.len() + value.len() <= LONGEST_TEXT)?))
        });
        match value {
            Some((before, value)) => done.extend([before, value]),
            None => done += piece,
        }
    }
    done
}

/// `i18n/<language>.json`, or every file of `i18n/<language>/`. The default is English.
fn translations(root: &Path, report: &Report) -> BTreeMap<Language, Table> {
    let mut all = BTreeMap::<Language, Table>::new();
    for (name, path) in find(root, "i18n").as_deref().map(listing).unwrap_or_default() {
        let tag = name.trim_end_matches(".json");
        let Some(language) = Language::from_tag(if tag == "default" { "en" } else { tag }) else { continue };
        let files = if path.is_dir() { listing(&path) } else { BTreeMap::from([(name.clone(), path)]) };
        for (_, file) in files.iter().filter(|(name, _)| name.ends_with(".json")) {
            match read(file) {
                Ok(json) => {
                    let words =
                        json.members().iter().filter_map(|(key, it)| Some((key.to_lowercase(), it.text()?.to_owned())));
                    all.entry(language).or_default().extend(words);
                }
                Err(fault) => report.add(super::lesser(fault).fix("its names are left out")),
            }
        }
    }
    all
}
