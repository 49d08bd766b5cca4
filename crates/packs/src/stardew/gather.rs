//! All that some mods say about each of their fish, in one language.

use std::collections::{BTreeMap, BTreeSet};

use i18n::Language;

use super::files::Files;
use super::home::Home;
use super::json::{Json, Place};
use super::notes::Notes;
use super::patches::{Patches, asset_name};
use super::spawns::{Spawn, Spawns};
use super::table::{AQUARIUM, FISH, LOCATIONS, OBJECTS, OLD_OBJECTS, Record, Table, key_of, split};
use super::times::Times;

const LOCALIZED: &str = "[localizedtext ";
/// The fields of an object that become part of a fish.
const OBJECT_FIELDS: [&str; 2] = ["DisplayName", "Description"];

/// A row of `Data/Fish`, not yet understood, with what the other tables say of it.
pub(super) struct Raw {
    pub(super) key: String,
    pub(super) fields: Vec<String>,
    pub(super) place: Place,
    /// When the row is there at all.
    pub(super) times: Times,
    /// The condition that rules it out.
    pub(super) off: Option<String>,
    pub(super) object: Object,
    /// The type of its aquarium row.
    pub(super) aquarium: Option<String>,
    pub(super) spawns: Vec<Spawn>,
    /// What was left out on the way.
    pub(super) remarks: Vec<String>,
}

/// A fish's entry in `Data/Objects`.
#[derive(Default)]
pub(super) struct Object {
    pub(super) name: String,
    pub(super) about: String,
    pub(super) tags: String,
    pub(super) price: String,
}

pub(super) struct Gathered {
    /// In the order of their first appearance.
    pub(super) rows: Vec<Raw>,
    pub(super) languages: BTreeSet<Language>,
    /// Whether anything is said of aquariums, and of places.
    pub(super) has_aquarium: bool,
    pub(super) has_spawns: bool,
}

/// The tables that have been needed so far.
struct Assets<'a> {
    patches: Patches<'a>,
    tables: BTreeMap<String, Table>,
    notes: &'a Notes,
}

impl Gathered {
    pub(super) fn from(files: &Files, mods: &[Home], language: Language, notes: &Notes) -> Self {
        let mut assets = Assets { patches: Patches::of(files, mods, language, notes), tables: BTreeMap::new(), notes };
        let fish = Table::of(FISH, &assets.patches.all, notes);
        let spawns = Spawns::of(assets.table(LOCATIONS));
        let mut records = Vec::from_iter(fish.records().map(|(_, record)| record));
        records.sort_by_key(|record| record.order);
        let mut seen = BTreeSet::new();
        records.retain(|record| seen.insert(key_of(&record.key)));
        let mut rows = Vec::from_iter(records.iter().filter_map(|record| row(&fish, &record.key, notes)));
        for raw in &mut rows {
            raw.spawns = spawns.of_fish(&raw.key, &mut raw.remarks);
            assets.describe(raw);
        }
        let [has_aquarium, has_spawns] =
            [AQUARIUM, LOCATIONS].map(|asset| assets.table(asset).records().next().is_some());
        Self { rows, languages: assets.patches.languages, has_aquarium, has_spawns }
    }
}

/// `None` if it was deleted, or is the game's own and only changed.
fn row(fish: &Table, key: &str, notes: &Notes) -> Option<Raw> {
    if fish.get(key).is_none()
        && let Some((_, change)) = fish.versions(key).find(|(_, it)| !it.whole)
    {
        notes.remark(&change.json.place, key, "skipped a change to a row that is not in this download".to_owned());
    }
    let (scope, record) = fish.get(key).or_else(|| fish.switched_off(key))?;
    let mut remarks = overruled(fish, key, |_| true);
    if scope.unknown {
        remarks.push(format!("added only under a condition ({}), which is taken as met", scope.when));
    }
    let versions = fish.versions(key).filter(|(_, it)| it.is_there());
    Some(Raw {
        key: record.key.clone(),
        fields: split(record.json.text().unwrap_or_default(), '/'),
        place: record.json.place.clone(),
        times: versions.fold(Times::NEVER, |times, (scope, _)| times | scope.times),
        off: scope.off.then(|| scope.when.clone()),
        object: Object::default(),
        aquarium: None,
        spawns: Vec::new(),
        remarks,
    })
}

/// A remark for each conditional patch that would change the entry in a way that `matters`.
fn overruled(table: &Table, key: &str, matters: impl Fn(&Json) -> bool) -> Vec<String> {
    let Some((_, Record { json: used, .. })) = table.get(key) else { return Vec::new() };
    let differs = |json: &Json| !std::ptr::eq(json, used) && (json.text().is_none() || json.text() != used.text());
    let others =
        table.versions(key).filter(|(scope, it)| !scope.when.is_empty() && differs(&it.json) && matters(&it.json));
    others.map(|(scope, _)| format!("skipped a conditional patch ({})", scope.when)).collect()
}

impl Assets<'_> {
    fn table(&mut self, asset: &str) -> &Table {
        self.tables.entry(asset.to_owned()).or_insert_with(|| Table::of(asset, &self.patches.all, self.notes))
    }

    fn entry(&mut self, asset: &str, raw: &mut Raw, matters: impl Fn(&Json) -> bool) -> Option<&Json> {
        let table = self.table(asset);
        raw.remarks.extend(overruled(table, &raw.key, matters));
        // A mod may give only some fields, of an object that the game or another mod has.
        table.get(&raw.key).or_else(|| table.versions(&raw.key).next()).map(|(_, record)| &record.json)
    }

    /// Fills in its object and its aquarium row, and looks up its words.
    fn describe(&mut self, raw: &mut Raw) {
        let field = |row: &Json, index: usize| {
            let whole = row.text().and_then(|row| split(row, '/').get(index).cloned());
            whole.unwrap_or_else(|| row.text_of(&index.to_string()).to_owned())
        };
        raw.aquarium = self.entry(AQUARIUM, raw, |_| true).map(|row| field(row, 1)).filter(|kind| !kind.is_empty());
        if let Some(row) = self.entry(OLD_OBJECTS, raw, |_| true) {
            let (name, about, price) = (field(row, 4), field(row, 5), field(row, 1));
            raw.object = Object { name, about, price, tags: String::new() };
        }
        if let Some(object) = self.entry(OBJECTS, raw, |it| OBJECT_FIELDS.iter().any(|field| it.get(field).is_some())) {
            let [name, about] = OBJECT_FIELDS.map(|field| object.text_of(field).to_owned());
            let tags = Vec::from_iter(object.children_of("ContextTags").filter_map(Json::text)).join(" ");
            raw.object = Object { name, about, tags, price: object.text_of("Price").to_owned() };
        }
        for text in [&mut raw.object.name, &mut raw.object.about].into_iter().chain(&mut raw.fields) {
            if let Some(words) = self.localized(text) {
                *text = words;
            }
        }
    }

    /// With each `[LocalizedText Strings\Objects:Key]` looked up. `None` if there is none, or one is not in the mod.
    fn localized(&mut self, text: &str) -> Option<String> {
        let (mut done, mut rest) = (String::new(), text);
        while let Some(start) = rest.to_ascii_lowercase().find(LOCALIZED) {
            let (call, after) = rest[start + LOCALIZED.len()..].split_once(']')?;
            let mut words = call.split_whitespace();
            let (asset, key) = words.next()?.split_once(':')?;
            let found = self.table(&asset_name(asset)).get(key)?.1.json.text()?.to_owned();
            done += &rest[..start];
            done += &words
                .take(4)
                .enumerate()
                .fold(found, |text, (index, word)| text.replace(&format!("{{{index}}}"), word));
            rest = after;
        }
        (rest.len() < text.len()).then(|| done + rest)
    }
}
