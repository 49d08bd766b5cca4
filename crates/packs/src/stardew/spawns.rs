//! What `Data/Locations` says: where each fish lives, and when.

use std::collections::BTreeMap;

use base::Season;

use super::condition::Condition;
use super::edit::id_of;
use super::guess;
use super::json::Json;
use super::query::number;
use super::scope::Scope;
use super::table::{Record, Table, key_of, split};
use super::times::Times;
use super::tokens::overlap;

/// Before 1.6 a location was one row, whose fields from this one on list each season's fish.
const FIRST_SEASON_FIELD: usize = 4;

/// One way in which a fish comes.
#[derive(Clone)]
pub(super) struct Spawn {
    /// The location, after its area.
    pub(super) place: String,
    pub(super) times: Times,
    pub(super) level: f32,
    pub(super) legendary: bool,
    /// The hours, weather and level of the fish's row do not count here.
    pub(super) ignores_row: bool,
    pub(super) kind: Kind,
    remarks: Vec<String>,
}

/// Only a fish's spawns of the first kind that it has are used.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Ordinary,
    /// Its patch waits for another mod, or for something that only the game knows.
    Conditional,
    /// At a festival, in a minigame or a temporary place, or by magic bait.
    Occasional,
}

#[derive(Default)]
pub(super) struct Spawns {
    by_fish: BTreeMap<String, Vec<Spawn>>,
    /// For each fish, the conditional changes to its spawns.
    overruled: BTreeMap<String, Vec<String>>,
}

/// The fish that a spawn of Stardew 1.6 may give.
fn fish_of(entry: &Json) -> impl Iterator<Item = String> {
    let ids = entry.children_of("RandomItemId").filter_map(Json::text).chain([entry.text_of("ItemId")]);
    ids.flat_map(|ids| ids.split('|')).map(key_of).filter(|id| !id.is_empty())
}

/// Each of a location's spawns, under what a patch calls it.
fn entries(location: &Json) -> impl Iterator<Item = (&str, &Json)> {
    let edited = location.members_of("Fish").iter().map(|(id, entry)| (id.as_str(), entry));
    location.items_of("Fish").iter().map(|entry| (id_of(entry), entry)).chain(edited)
}

/// Whether a field of a spawn can be read, or has no bearing on when its fish comes.
fn is_understood(field: &str, value: &Json) -> bool {
    let (field, text) = (field.trim().to_lowercase(), value.text().map(str::trim));
    match field.as_str() {
        _ if text == Some("") => true,
        "season" => text.and_then(Times::named_seasons).is_some(),
        "condition" => text.is_some(),
        "minfishinglevel" => text.and_then(number).is_some(),
        "isbossfish" | "requiremagicbait" | "ignorefishdatarequirements" => {
            text.is_some_and(|text| overlap(text, "true, false"))
        }
        // The game has no such fields, but whoever wrote one meant to limit the fish.
        _ => !["season", "condition", "weather"].iter().any(|meant| strsim::osa_distance(meant, &field) <= 1),
    }
}

impl Spawn {
    fn at(place: &str, scope: &Scope) -> Self {
        let kind = match scope.unknown {
            _ if guess::is_occasional(place) => Kind::Occasional,
            true => Kind::Conditional,
            false => Kind::Ordinary,
        };
        let remark = || format!("spawned only under a condition ({}), which is taken as met", scope.when);
        let (place, remarks) = (place.to_owned(), Vec::from_iter(scope.unknown.then(remark)));
        Self { place, times: scope.times, level: 0.0, legendary: false, ignores_row: false, kind, remarks }
    }

    fn with(mut self, entry: &Json) -> Self {
        let odd = entry.members().iter().filter(|(field, value)| !value.is_null() && !is_understood(field, value));
        self.remarks.extend(odd.map(|(field, value)| {
            let value = value.text().map(|text| format!(", \"{text}\",")).unwrap_or_default();
            format!("a spawn's {field}{value} is not understood, and is left out")
        }));
        let condition =
            Condition::read(&format!("{},{}", entry.text_of("Condition"), entry.text_of("PerItemCondition")));
        let seasons = Times::named_seasons(entry.text_of("Season")).unwrap_or(Times::ALWAYS);
        self.remarks.extend(condition.remarks.iter().map(|remark| format!("of a spawn's Condition, {remark}")));
        let is_occasional = condition.festive || entry.is_true("RequireMagicBait");
        Self {
            place: format!("{} {}", entry.text_of("FishAreaId"), self.place),
            times: self.times & seasons & condition.times,
            level: condition.level.max(number(entry.text_of("MinFishingLevel")).unwrap_or(0.0) as f32),
            legendary: entry.is_true("IsBossFish"),
            ignores_row: entry.is_true("IgnoreFishDataRequirements"),
            kind: if is_occasional { Kind::Occasional } else { self.kind },
            remarks: self.remarks,
        }
    }
}

impl Spawns {
    pub(super) fn of(locations: &Table) -> Self {
        let mut spawns = Self::default();
        let mut records = Vec::from_iter(locations.records().filter(|(scope, _)| !scope.off));
        records.sort_by_key(|(_, record)| record.order);
        for (scope, Record { key, json, .. }) in records {
            let here = Spawn::at(key, scope);
            spawns.add_old(json, &here);
            for (id, entry) in entries(json) {
                let spawn = here.clone().with(entry);
                fish_of(entry).for_each(|fish| spawns.by_fish.entry(fish).or_default().push(spawn.clone()));
                if !scope.when.is_empty() && fish_of(entry).next().is_none() {
                    let same_place = locations.versions(key).flat_map(|(_, location)| entries(&location.json));
                    for fish in same_place.filter(|(it, _)| it.eq_ignore_ascii_case(id)).flat_map(|(_, it)| fish_of(it))
                    {
                        let remark = format!("skipped a conditional patch of a spawn ({})", scope.when);
                        spawns.overruled.entry(fish).or_default().push(remark);
                    }
                }
            }
        }
        spawns
    }

    /// Each season's field has pairs of a fish and its zone.
    fn add_old(&mut self, location: &Json, here: &Spawn) {
        let row = split(location.text().unwrap_or_default(), '/');
        for (season, index) in Season::ALL.into_iter().zip(FIRST_SEASON_FIELD..) {
            let field = row.get(index).map_or(location.text_of(&index.to_string()), String::as_str);
            for id in split(field, ' ').iter().filter(|word| !word.is_empty()).step_by(2) {
                let times = here.times & Times::in_seasons(|it| it == season);
                self.by_fish.entry(key_of(id)).or_default().push(Spawn { times, ..here.clone() });
            }
        }
    }

    /// The spawns that count for a fish. `remarks` are told of what is left out.
    pub(super) fn of_fish(&self, key: &str, remarks: &mut Vec<String>) -> Vec<Spawn> {
        let all = self.by_fish.get(&key_of(key)).map_or(&[][..], Vec::as_slice);
        let first_kind = all.iter().map(|spawn| spawn.kind).min();
        let (used, unused): (Vec<_>, Vec<_>) = all.iter().cloned().partition(|spawn| Some(spawn.kind) == first_kind);
        let times = used.iter().fold(Times::NEVER, |times, spawn| times | spawn.times);
        for spawn in unused.iter().filter(|spawn| spawn.times | times != times) {
            remarks.push(match spawn.kind {
                Kind::Occasional => "spawns for festivals, minigames or magic bait add no seasons".to_owned(),
                _ => format!("skipped a conditional spawn (When) in {}", spawn.place.trim()),
            });
        }
        remarks.extend(used.iter().flat_map(|spawn| spawn.remarks.clone()));
        remarks.extend(self.overruled.get(&key_of(key)).into_iter().flatten().cloned());
        used
    }
}
