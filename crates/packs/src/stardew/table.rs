//! One of the game's assets as the patches leave it.

use std::collections::BTreeMap;

use super::edit::{Change, Edit, edits, has};
use super::json::{Json, Value};
use super::notes::Notes;
use super::patches::{Body, Context, Patch};
use super::scope::Scope;
use super::tokens::Guesses;

pub(super) const FISH: &str = "data/fish";
pub(super) const AQUARIUM: &str = "data/aquariumfish";
pub(super) const LOCATIONS: &str = "data/locations";
pub(super) const OBJECTS: &str = "data/objects";
/// What held the objects before Stardew 1.6.
pub(super) const OLD_OBJECTS: &str = "data/objectinformation";
pub(super) const TABLES: [&str; 5] = [FISH, AQUARIUM, LOCATIONS, OBJECTS, OLD_OBJECTS];

/// Patches that apply only sometimes are kept apart, a layer to each condition. The first layer always applies.
pub(super) struct Table {
    layers: Vec<(Scope, BTreeMap<String, Record>)>,
    /// How many edits have been made.
    count: usize,
}

pub(super) struct Record {
    pub(super) key: String,
    /// Null if it was deleted.
    pub(super) json: Json,
    /// A patch gave all of it. Otherwise these are changes to an entry that the layer does not have.
    pub(super) whole: bool,
    /// The edit that first named it.
    pub(super) order: usize,
}

/// How one table names an entry of another: in any case, and with or without the object's qualifier.
pub(super) fn key_of(id: &str) -> String {
    id.trim().to_lowercase().trim_start_matches("(o)").replace(": ", ":")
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

impl Record {
    pub(super) fn is_there(&self) -> bool {
        self.whole && !self.json.is_null()
    }

    fn edit(&mut self, edit: &Edit, notes: &Notes) {
        if let Err(why) = edit.change.apply(&mut self.json, &edit.path) {
            notes.warn(edit.change.place(), format!("skipped a change to {}: {why}", edit.key));
        }
    }
}

impl Table {
    pub(super) fn of(asset: &str, patches: &[Patch], notes: &Notes) -> Self {
        let mut table = Self { layers: vec![(Scope::ALWAYS, BTreeMap::new())], count: 0 };
        for Patch { body, context, .. } in patches.iter().filter(|patch| patch.target == asset) {
            match body {
                Body::Change(file, index) => {
                    let change = &file.items_of("Changes")[*index];
                    let (context, unheard) = (context.clone().narrowed(change, notes), Notes::default());
                    table.patch(change, &context, if context.scope.off { &unheard } else { notes });
                }
                Body::Table(file) => match context.tokens.files.read(file) {
                    Ok(json) => {
                        let json = json.map_texts(&mut |text| context.tokens.expand(text, &mut Guesses::new()));
                        table.load(&json, &context.scope, notes);
                    }
                    Err(fault) => notes.add(fault.fix("the file is left out")),
                },
            }
        }
        table
    }

    /// Every entry of every layer.
    pub(super) fn records(&self) -> impl Iterator<Item = (&Scope, &Record)> {
        self.layers.iter().flat_map(|(scope, records)| records.values().map(move |record| (scope, record)))
    }

    fn under(&self, key: String) -> impl Iterator<Item = (&Scope, &Record)> {
        self.layers.iter().filter_map(move |(scope, records)| Some((scope, records.get(&key)?)))
    }

    /// What each layer that is not off has under `key`.
    pub(super) fn versions<'a>(&'a self, key: &str) -> impl Iterator<Item = (&'a Scope, &'a Record)> + use<'a> {
        self.under(key_of(key)).filter(|(scope, _)| !scope.off)
    }

    pub(super) fn switched_off(&self, key: &str) -> Option<(&Scope, &Record)> {
        self.under(key_of(key)).find(|(scope, record)| scope.off && record.is_there())
    }

    /// A patch that applies only sometimes may bring an entry, but never changes one.
    pub(super) fn get(&self, key: &str) -> Option<(&Scope, &Record)> {
        self.versions(key).find(|(_, record)| record.is_there())
    }

    fn patch(&mut self, change: &Json, context: &Context, notes: &Notes) {
        let (scope, mut guesses) = (&context.scope, context.guesses.clone());
        let mut expand = |text: &str| context.tokens.expand(text, &mut guesses);
        let from = expand(change.text_of("FromFile"));
        let is_load = change.text_of("Action").eq_ignore_ascii_case("load");
        let file = (is_load || !from.is_empty()).then(|| context.read(&from, &change.place, notes)).flatten();
        if is_load {
            file.inspect(|file| self.load(&file.map_texts(&mut expand), scope, notes));
        } else {
            // An old patch may keep its edits in a file of their own.
            for patch in [change].into_iter().chain(file.as_deref()) {
                self.edit_all(edits(&patch.map_texts(&mut expand), notes), scope, notes);
            }
        }
        guesses.into_iter().for_each(|guess| notes.once(&change.place, guess));
    }

    fn load(&mut self, file: &Json, scope: &Scope, notes: &Notes) {
        // In a whole table a null deletes nothing: it is a row that was left blank.
        let blank = |entry: &Json| Json { value: Value::Text(String::new()), place: entry.place.clone() };
        let entries = file.unwrapped().members().iter();
        let entries = Vec::from_iter(entries.map(|(key, it)| (key, if it.is_null() { blank(it) } else { it.clone() })));
        let edits = entries.iter().map(|(key, entry)| Edit { key, path: Vec::new(), change: Change::Set(entry) });
        self.edit_all(edits.collect(), scope, notes);
    }

    fn edit_all(&mut self, edits: Vec<Edit>, scope: &Scope, notes: &Notes) {
        let layer = self.layers.iter().position(|(it, _)| it == scope).unwrap_or_else(|| {
            self.layers.push((scope.clone(), BTreeMap::new()));
            self.layers.len() - 1
        });
        let mut lines = BTreeMap::new();
        for edit in &edits {
            let (key, place) = (key_of(edit.key), edit.change.place());
            let replaces = edit.path.is_empty() && matches!(edit.change, Change::Set(_));
            if replaces && let Some(line) = lines.insert(key.clone(), place.line) {
                notes.warn(place, format!("{} is given twice, and the one on line {line} is left out", edit.key));
            } else if let Some((_, other)) = self.versions(edit.key).find(|(_, it)| it.key != edit.key.trim()) {
                notes.once(place, format!("the keys {} and {} are taken as one", other.key, edit.key.trim()));
            }
            // What always applies does so to the entries that other layers bring, too.
            let holds_it =
                |(_, records): &(Scope, BTreeMap<_, Record>)| records.get(&key).is_some_and(Record::is_there);
            let holder =
                self.layers.iter().position(|it| !it.0.off && holds_it(it)).filter(|_| layer == 0 && !replaces);
            if layer == 0 && replaces {
                self.layers[1..].iter_mut().for_each(|(_, records)| drop(records.remove(&key)));
            }
            self.count += 1;
            let home = holder.unwrap_or(layer);
            if layer == 0 && self.edit_elsewhere(home, edit, notes) {
                continue;
            }
            let json = Json { place: place.clone(), value: Value::Null };
            let new = Record { key: edit.key.trim().to_owned(), json, whole: false, order: self.count };
            let record = self.layers[home].1.entry(key).or_insert(new);
            record.edit(edit, notes);
            record.whole |= replaces && !record.json.is_null();
        }
    }

    /// Makes an edit that always applies in each layer but `home` that has what it names, such as a location's spawn.
    /// Tells whether that leaves nothing to do in `home`.
    fn edit_elsewhere(&mut self, home: usize, edit: &Edit, notes: &Notes) -> bool {
        // A field, and an item of it.
        let (key, part) = (key_of(edit.key), &edit.path[..edit.path.len().min(2)]);
        let (mut at_home, mut elsewhere) = (false, false);
        for (layer, (scope, records)) in self.layers.iter_mut().enumerate() {
            match records.get_mut(&key).filter(|it| !scope.off && !part.is_empty() && has(&it.json, part)) {
                Some(_) if layer == home => at_home = true,
                Some(record) => {
                    record.edit(edit, notes);
                    elsewhere = true;
                }
                None => {}
            }
        }
        elsewhere && !at_home && edit.path.len() > part.len()
    }
}
