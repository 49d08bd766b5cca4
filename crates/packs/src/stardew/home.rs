//! One mod, or one table with its neighbours: its manifest, settings and translations, and where its data begins.

use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

use base::Aquarium;
use i18n::Language;

use super::files::{Files, stem};
use super::json::Json;
use super::notes::Notes;
use super::table::{FISH, TABLES, split};
use crate::Fault;
use crate::download::Entry;

/// Keys are in lower case.
type Words = BTreeMap<String, String>;

pub(super) struct Home {
    /// A file that is in memory alone has none.
    root: Option<Entry>,
    manifest: Option<Rc<Json>>,
    /// Its `content.json`, and the given file if that is another: these declare tokens.
    pub(super) declarations: Vec<Rc<Json>>,
    /// The player's `config.json`.
    pub(super) config: Option<Rc<Json>>,
    translations: BTreeMap<Language, Words>,
    pub(super) start: Start,
}

pub(super) enum Start {
    /// A Content Patcher file.
    Changes(Rc<Json>),
    /// The game's own data, unpacked: each file with the asset that it holds.
    Tables(Vec<(String, Entry)>),
}

impl Home {
    /// A file with no manifest above it is at home in its own folder.
    pub(super) fn read(files: &Files, file: &Entry, notes: &Notes) -> Result<Self, Fault> {
        let (download, json) = (files.download, files.read(file)?);
        let start = match json.get("Changes") {
            Some(_) => Start::Changes(json.clone()),
            None => Start::Tables(tables(files, file, &json)?),
        };
        let with_manifest =
            |folder: &Entry| file.name == "content.json" || download.find(folder, "manifest.json").is_some();
        let root = download.above(file).find(with_manifest).or_else(|| download.above(file).next());
        let find = |name| root.as_ref().and_then(|root| download.find(root, name));
        let optional =
            |file: &Entry| files.read(file).map_err(|fault| notes.add(fault.fix("the file is left out"))).ok();
        let manifest = find("manifest.json").and_then(|file| optional(&file)).filter(|it| it.get("UniqueID").is_some());
        let content = find("content.json").filter(|_| manifest.is_some()).and_then(|file| optional(&file));
        let mut declarations = Vec::from_iter(content.into_iter().chain([json]));
        declarations.dedup_by(|a, b| Rc::ptr_eq(a, b));
        let has_settings = declarations.iter().any(|it| it.get("ConfigSchema").is_some());
        let config = find("config.json").filter(|_| has_settings).and_then(|file| optional(&file));

        let mut translations = BTreeMap::<Language, Words>::new();
        for (language, file) in translation_files(files, find("i18n").as_ref()) {
            let json = optional(&file);
            let members = json.iter().flat_map(|json| json.members());
            let words = members.filter_map(|(key, it)| Some((key.trim().to_lowercase(), it.text()?.to_owned())));
            translations.entry(language).or_default().extend(words.filter(|(_, text)| !text.trim().is_empty()));
        }
        Ok(Self { root, manifest, declarations, config, translations, start })
    }

    pub(super) fn name(&self) -> Option<&str> {
        self.manifest.as_ref().map(|manifest| manifest.text_of("Name")).filter(|name| !name.is_empty())
    }

    pub(super) fn id(&self) -> &str {
        self.manifest.as_ref().map_or("Mod.Id", |manifest| manifest.text_of("UniqueID"))
    }

    fn dependencies(&self) -> impl Iterator<Item = &Json> {
        self.manifest.iter().flat_map(|manifest| manifest.items_of("Dependencies"))
    }

    /// The ids of the mods that are installed wherever this one runs, its own among them.
    pub(super) fn certain_mods(&self) -> impl Iterator<Item = &str> {
        let required = self.dependencies().filter(|it| !it.text_of("IsRequired").eq_ignore_ascii_case("false"));
        required.map(|it| it.text_of("UniqueID")).chain([self.id(), "Pathoschild.ContentPatcher"])
    }

    pub(super) fn follows(&self, other: &Self) -> bool {
        self.dependencies().any(|it| it.text_of("UniqueID").eq_ignore_ascii_case(other.id()))
    }

    pub(super) fn holds(&self, file: &Path) -> bool {
        self.root.as_ref().is_some_and(|root| file.starts_with(&root.path))
    }

    pub(super) fn find(&self, files: &Files, path: &str) -> Option<Entry> {
        files.find(self.root.as_ref()?, path)
    }

    pub(super) fn languages(&self) -> impl Iterator<Item = Language> {
        self.translations.keys().copied()
    }

    /// In `language`, or else in the mod's default one.
    pub(super) fn translation(&self, key: &str, language: Language) -> Option<&String> {
        let key = key.to_lowercase();
        [language, Language::English].iter().find_map(|language| self.translations.get(language)?.get(&key))
    }
}

/// `i18n/<language>.json`, or every file of `i18n/<language>/`. The default is taken for English.
fn translation_files(files: &Files, folder: Option<&Entry>) -> Vec<(Language, Entry)> {
    let mut all = Vec::new();
    for entry in files.within(folder) {
        let tag = entry.name.trim_end_matches(".json");
        let Some(language) = Language::from_tag(if tag == "default" { "en" } else { tag }) else { continue };
        let within = if entry.is_folder() { files.within(Some(&entry)) } else { vec![entry] };
        all.extend(within.into_iter().filter(|file| file.name.ends_with(".json")).map(|file| (language, file)));
    }
    all
}

/// `file` as `Data/Fish`. An unpacked `Fish.json` has the game's other tables beside it, and `Strings/` nearby.
fn tables(files: &Files, file: &Entry, json: &Json) -> Result<Vec<(String, Entry)>, Fault> {
    let download = files.download;
    let beside = files.within(download.above(file).next().as_ref());
    if let Some(problem) = not_fish(file, json.unwrapped()) {
        let fish = beside.iter().find(|it| stem(it) == Some("fish") && it.name != file.name);
        let instead =
            fish.map_or("Fish.json (Data/Fish), or the mod's folder,".to_owned(), |it| it.path.display().to_string());
        return Err(Fault::error(file.path.display(), None, problem).fix(format!("give {instead} instead")));
    }
    let mut tables = vec![(FISH.to_owned(), file.clone())];
    if file.name.starts_with("fish.") {
        let asset = |folder: &str, file: Entry| Some((format!("{folder}/{}", stem(&file)?), file));
        let others = beside.into_iter().filter_map(|file| asset("data", file));
        tables.extend(others.filter(|(asset, _)| asset != FISH && TABLES.contains(&asset.as_str())));
        let strings = download.above(file).take(2).find_map(|folder| download.find(&folder, "strings"));
        tables.extend(files.within(strings.as_ref()).into_iter().filter_map(|file| asset("strings", file)));
    }
    Ok(tables)
}

/// Why a file is plainly not a table of fish.
fn not_fish(file: &Entry, table: &Json) -> Option<&'static str> {
    let rows = table.members().iter().filter_map(|(_, row)| Some(split(row.text()?, '/')));
    let rows = Vec::from_iter(rows.filter(|fields| fields.len() > 1));
    let swims = |fields: &&Vec<String>| Aquarium::ALL.iter().any(|kind| fields[1].eq_ignore_ascii_case(kind.key()));
    let has_fish = rows.iter().any(|fields| super::row::Row::read(fields).is_ok());
    let is_other = stem(file).is_some_and(|name| name != "fish" && TABLES.contains(&format!("data/{name}").as_str()));
    match rows.iter().filter(swims).count() {
        _ if has_fish => None,
        count if 2 * count > rows.len() => Some("this only says how fish swim in an aquarium"),
        _ if file.name == "content.json" => Some("this has no Changes, so it is not a Content Patcher file"),
        _ if rows.is_empty() || is_other => Some("this holds no rows of fish"),
        _ => None,
    }
}
