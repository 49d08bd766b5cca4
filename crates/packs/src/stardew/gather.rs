//! Collects what a file says about fish, from plain data or from Content Patcher's changes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::home::{self, Home};
use super::json::{Json, Value};
use super::spawns::Spawns;
use crate::Fault;
use crate::fault::Report;

const MOST_INCLUDES: usize = 1000;
const DEEPEST_INCLUDE: usize = 16;
const MOST_ROWS: usize = 20_000;

/// A row of `Data/Fish`, not yet understood.
pub(super) struct Raw {
    pub(super) key: String,
    pub(super) fields: Vec<String>,
    pub(super) file: String,
    pub(super) line: usize,
    /// It comes from a patch that applies only sometimes.
    pub(super) conditional: bool,
}

/// A fish's entry in `Data/Objects`.
#[derive(Clone, Default)]
pub(super) struct Object {
    pub(super) name: String,
    pub(super) about: String,
    pub(super) tags: String,
    pub(super) price: Option<u32>,
}

pub(super) struct Gathered<'a> {
    pub(super) home: Home,
    /// In the order of their first appearance. A row that a patch removed leaves a gap.
    pub(super) rows: Vec<Option<Raw>>,
    places: BTreeMap<String, usize>,
    /// The type of each key's aquarium row.
    pub(super) aquarium: BTreeMap<String, String>,
    pub(super) objects: BTreeMap<String, Object>,
    pub(super) spawns: Spawns,
    /// The files that are being read, outermost first, and how many have been.
    including: (Vec<PathBuf>, usize),
    report: &'a Report,
}

/// Where a change stands, and whether it always applies.
#[derive(Clone, Copy)]
struct Origin<'a> {
    file: &'a str,
    conditional: bool,
}

/// How one table names a row of another: in any case, and with or without the object's qualifier.
pub(super) fn key_of(id: &str) -> String {
    id.trim().trim_start_matches("(O)").to_lowercase().replace(": ", ":")
}

/// A `divider` inside a token divides nothing.
pub(super) fn split(row: &str, divider: char) -> Vec<String> {
    let mut depth = 0_usize;
    let divides = |letter| {
        depth = (depth + usize::from(letter == '{')).saturating_sub(usize::from(letter == '}'));
        letter == divider && depth == 0
    };
    row.split(divides).map(|field| field.trim().to_owned()).collect()
}

impl<'a> Gathered<'a> {
    pub(super) fn from(path: &Path, report: &'a Report) -> Result<Self, Fault> {
        let (json, file) = (home::read(path)?, path.display().to_string());
        let (rows, places, aquarium, objects, spawns) = Default::default();
        let including = (vec![path.to_owned()], 0);
        let mut all = Self { home: Home::of(path, report), rows, places, aquarium, objects, spawns, including, report };
        let origin = Origin { file: &file, conditional: false };
        if json.get("Changes").is_some() {
            all.home.learn_tokens(&json);
            all.changes(&json, origin);
        } else {
            all.whole_table("data/fish", &json, origin);
            all.neighbours(path);
        }
        if all.rows.len() > MOST_ROWS {
            return Err(Fault::error(file, None, format!("it holds more than {MOST_ROWS} rows")));
        }
        Ok(all)
    }

    /// An unpacked `Fish.json` has the game's other tables beside it.
    fn neighbours(&mut self, path: &Path) {
        let is_fish = path.file_name().is_some_and(|name| name.to_string_lossy().to_lowercase().starts_with("fish."));
        for table in ["aquariumfish", "locations"].into_iter().filter(|_| is_fish) {
            if let Some(file) = home::find(&path.with_file_name("."), &format!("{table}.json")) {
                self.read(&file, false, |all, json, origin| all.whole_table(&format!("data/{table}"), json, origin));
            }
        }
    }

    fn read(&mut self, path: &Path, conditional: bool, then: impl FnOnce(&mut Self, &Json, Origin)) {
        match home::read(path) {
            Ok(json) => then(self, &json, Origin { file: &path.display().to_string(), conditional }),
            Err(fault) => self.report.add(super::lesser(fault).fix("the file is left out")),
        }
    }

    fn whole_table(&mut self, table: &str, json: &Json, origin: Origin) {
        let unwrapped = json.get("content").filter(|content| !content.members().is_empty()).unwrap_or(json);
        unwrapped.members().iter().for_each(|(key, entry)| self.entry(table, key, entry, origin));
    }

    fn changes(&mut self, content: &Json, origin: Origin) {
        for change in content.items_of("Changes") {
            let switched_off = self.home.expand(change.text_of("Enabled")).eq_ignore_ascii_case("false");
            let conditional = origin.conditional || switched_off || !change.members_of("When").is_empty();
            let local = change.members_of("LocalTokens").iter();
            let local =
                local.map(|(name, value)| (name.to_lowercase(), value.text().map(|text| self.home.expand(text))));
            let hidden = self.home.swap_tokens(local.collect());
            self.change(change, Origin { conditional, ..origin });
            self.home.swap_tokens(hidden);
        }
    }

    fn change(&mut self, change: &Json, origin: Origin) {
        let action = change.text_of("Action").to_lowercase();
        if action == "include" {
            return change.text_of("FromFile").split(',').for_each(|name| self.include(name, change.line, origin));
        }
        for target in self.home.expand(change.text_of("Target")).split(',') {
            let table = target.trim().to_lowercase().replace('\\', "/").replace("//", "/");
            match action.as_str() {
                "editdata" => self.edit(&table, change, origin),
                "load" if table == "data/fish" => {
                    if let Some(path) = self.find(change.text_of("FromFile"), change.line, origin) {
                        self.read(&path, origin.conditional, |all, json, origin| all.whole_table(&table, json, origin));
                    }
                }
                _ => {}
            }
        }
    }

    fn find(&mut self, name: &str, line: usize, origin: Origin) -> Option<PathBuf> {
        let (open, count) = &mut self.including;
        *count += 1;
        let problem = match (*count <= MOST_INCLUDES && open.len() <= DEEPEST_INCLUDE).then(|| self.home.find(name)) {
            Some(Some(path)) if !open.contains(&path) => return Some(path),
            Some(Some(_)) => "includes itself",
            Some(None) => "is not in the mod's folder",
            None => "is one included file too many",
        };
        self.report.add(Fault::warning(origin.file, Some(line), format!("{} {problem}, and is left out", name.trim())));
        None
    }

    fn include(&mut self, name: &str, line: usize, origin: Origin) {
        let Some(path) = self.find(name, line, origin) else { return };
        self.including.0.push(path.clone());
        self.read(&path, origin.conditional, |all, json, origin| all.changes(json, origin));
        self.including.0.pop();
    }

    fn edit(&mut self, table: &str, change: &Json, origin: Origin) {
        let path: Vec<_> = change.items_of("TargetField").iter().filter_map(Json::text).collect();
        match (table, &path[..]) {
            ("data/locations", _) => self.spawns.edit(change, &path, &self.home),
            ("data/fish", [key]) => self.edit_fields(key, change.members_of("Entries"), change.line, origin),
            (_, []) => {
                change.members_of("Entries").iter().for_each(|(key, entry)| self.entry(table, key, entry, origin));
                for (key, fields) in change.members_of("Fields").iter().filter(|_| table == "data/fish") {
                    self.edit_fields(key, fields.members(), fields.line, origin);
                }
            }
            _ => {}
        }
    }

    fn entry(&mut self, table: &str, key: &str, entry: &Json, origin: Origin) {
        let key = self.home.expand(key);
        let fields = split(&self.home.expand(entry.text().unwrap_or_default()), '/');
        let field = |index: usize| fields.get(index).cloned().unwrap_or_default();
        match table {
            "data/fish" => self.row(key, fields, entry, origin),
            "data/aquariumfish" => drop(self.aquarium.insert(key_of(&key), field(1).to_lowercase())),
            "data/locations" => self.spawns.location(&key, entry, &self.home),
            "data/objects" if !origin.conditional || !self.objects.contains_key(&key_of(&key)) => {
                let [name, about] = ["DisplayName", "Description"].map(|field| self.home.expand(entry.text_of(field)));
                let tags = Vec::from_iter(entry.items_of("ContextTags").iter().filter_map(Json::text)).join(" ");
                self.objects
                    .insert(key_of(&key), Object { name, about, tags, price: entry.text_of("Price").parse().ok() });
            }
            "data/objectinformation" => {
                let object =
                    Object { name: field(4), about: field(5), price: field(1).parse().ok(), ..Object::default() };
                self.objects.insert(key_of(&key), object);
            }
            _ => {}
        }
    }

    /// A conditional patch may bring a fish that is not there, but never changes one that is.
    fn row(&mut self, key: String, fields: Vec<String>, entry: &Json, origin: Origin) {
        let place = *self.places.entry(key_of(&key)).or_insert(self.rows.len());
        self.rows.resize_with(self.rows.len().max(place + 1), || None);
        let warn = |problem: String| self.report.add(Fault::warning(origin.file, Some(entry.line), problem));
        match &self.rows[place] {
            Some(old) if origin.conditional => {
                return warn(format!("skipped a conditional patch (When) of {}, which keeps its row", old.fields[0]));
            }
            Some(old) if !old.conditional && entry.value != Value::Null => {
                warn(format!("{} takes the place of the row on line {}", fields[0], old.line));
            }
            _ => {}
        }
        let raw = Raw { key, fields, file: origin.file.to_owned(), line: entry.line, conditional: origin.conditional };
        self.rows[place] = (entry.value != Value::Null).then_some(raw);
    }

    fn edit_fields(&mut self, key: &str, fields: &[(String, Json)], line: usize, origin: Origin) {
        let row = self.places.get(&key_of(&self.home.expand(key))).and_then(|&place| self.rows[place].as_mut());
        let problem = match row {
            None => format!("skipped a change to {key}, whose row is not in this file"),
            Some(row) if origin.conditional => format!("skipped a conditional patch (When) of {}", row.fields[0]),
            Some(row) => {
                for (index, value) in fields {
                    if let Some(field) = index.trim().parse().ok().and_then(|index: usize| row.fields.get_mut(index)) {
                        *field = self.home.expand(value.text().unwrap_or_default().trim());
                    }
                }
                return;
            }
        };
        self.report.add(Fault::warning(origin.file, Some(line), problem));
    }
}

impl Raw {
    pub(super) fn warning(&self, problem: String) -> Fault {
        Fault::warning(&self.file, Some(self.line), problem)
    }
}
