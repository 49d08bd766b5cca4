//! What `Data/Locations` says: where each fish lives, and in which seasons.

use std::collections::{BTreeMap, BTreeSet};

use base::Season;

use super::gather::{key_of, split};
use super::home::Home;
use super::json::Json;

/// Before 1.6 a location was one row, whose fields from this one on list each season's fish.
const FIRST_SEASON_FIELD: usize = 4;

#[derive(Clone, Debug, Default)]
pub(super) struct Spawn {
    /// The first location that has it, with its area.
    pub(super) place: String,
    pub(super) seasons: BTreeSet<Season>,
    pub(super) legendary: bool,
}

#[derive(Default)]
pub(super) struct Spawns(BTreeMap<String, Spawn>);

/// The seasons that a text names.
pub(super) fn seasons_in(text: &str) -> BTreeSet<Season> {
    let text = text.to_lowercase().replace("fall", "autumn");
    let words: Vec<_> = text.split(|letter: char| !letter.is_alphabetic()).collect();
    Season::ALL.into_iter().filter(|season| words.contains(&season.key())).collect()
}

impl Spawns {
    pub(super) fn of(&self, key: &str) -> Option<&Spawn> {
        self.0.get(&key_of(key))
    }

    /// One of Content Patcher's changes, whose `TargetField` is `path`.
    pub(super) fn edit(&mut self, change: &Json, path: &[&str], home: &Home) {
        let entries = change.members_of("Entries");
        match path {
            [] => {
                entries
                    .iter()
                    .chain(change.members_of("Fields"))
                    .for_each(|(place, it)| self.location(place, it, home));
                for operation in change.items_of("TextOperations") {
                    if let [_, place, field] = operation.items_of("Target") {
                        let (place, field) = (place.text().unwrap_or_default(), field.text().unwrap_or_default());
                        self.old_field(place, field.parse().ok(), operation.text_of("Value"), home);
                    }
                }
            }
            [place] => change.get("Entries").into_iter().for_each(|entries| self.location(place, entries, home)),
            [place, field] if field.eq_ignore_ascii_case("Fish") => {
                entries.iter().for_each(|(_, entry)| self.spawn(place, entry, home));
            }
            _ => {}
        }
    }

    pub(super) fn location(&mut self, place: &str, location: &Json, home: &Home) {
        location.items_of("Fish").iter().for_each(|entry| self.spawn(place, entry, home));
        let row = split(location.text().unwrap_or_default(), '/');
        let row = row.iter().enumerate().map(|(index, text)| (Some(index), text.as_str()));
        let fields = location.members().iter().filter_map(|(index, it)| Some((index.parse().ok(), it.text()?)));
        row.chain(fields).for_each(|(index, text)| self.old_field(place, index, text, home));
    }

    /// Pairs of a fish and its zone.
    fn old_field(&mut self, place: &str, index: Option<usize>, text: &str, home: &Home) {
        let Some(&season) = index.and_then(|index| Season::ALL.get(index.checked_sub(FIRST_SEASON_FIELD)?)) else {
            return;
        };
        for id in split(&home.expand(text), ' ').iter().filter(|word| !word.is_empty()).step_by(2) {
            self.add(id, place, &[season].into(), false);
        }
    }

    fn spawn(&mut self, place: &str, entry: &Json, home: &Home) {
        let queries = entry
            .text_of("Condition")
            .split(',')
            .map(str::trim)
            .filter(|query| query.to_uppercase().contains("SEASON "));
        let mut seasons = seasons_in(entry.text_of("Season"));
        if seasons.is_empty() {
            seasons.extend(Season::ALL);
        }
        for query in queries {
            let named = seasons_in(query);
            seasons.retain(|season| named.is_empty() || named.contains(season) != query.starts_with('!'));
        }
        let place = format!("{} {place}", entry.text_of("FishAreaId"));
        let legendary = entry.text_of("IsBossFish").eq_ignore_ascii_case("true");
        let ids = entry.items_of("RandomItemId").iter().filter_map(Json::text).chain([entry.text_of("ItemId")]);
        for id in ids.flat_map(|ids| ids.split('|')) {
            self.add(&home.expand(id), &place, &seasons, legendary);
        }
    }

    fn add(&mut self, id: &str, place: &str, seasons: &BTreeSet<Season>, legendary: bool) {
        let spawn = self.0.entry(key_of(id)).or_insert_with(|| Spawn { place: place.to_owned(), ..Spawn::default() });
        spawn.seasons.extend(seasons.iter().copied());
        spawn.legendary |= legendary;
    }
}
