//! When a fish bites and from what level, by its row and its spawns together.

use base::{Hours, Season, Weather};

use super::gather::Raw;
use super::row::Rod;
use super::spawns::{Kind, Spawn};
use super::times::{Sky, Times};

pub(super) struct Habits {
    pub(super) seasons: Vec<Season>,
    pub(super) weather: Vec<Weather>,
    pub(super) hours: Hours,
    pub(super) level: f32,
}

impl Habits {
    /// `has_spawns` if the mod says where any fish lives.
    pub(super) fn of(raw: &Raw, rod: &Rod, has_spawns: bool, remarks: &mut Vec<String>) -> Self {
        let mut remark = |text: &str| remarks.push(text.to_owned());
        // The game reads no seasons from a row, but where nothing else gives them they show what was meant.
        let by_row = rod.seasons.unwrap_or(Times::ALWAYS);
        let borrows_seasons = |it: &Spawn| it.kind == Kind::Occasional && it.times.seasons() == Season::ALL;
        let by_spawn = |spawn: &Spawn| {
            let seasons = if borrows_seasons(spawn) { by_row } else { Times::ALWAYS };
            spawn.times & seasons & if spawn.ignores_row { Times::ALWAYS } else { rod.times }
        };
        let mut times = raw.times & raw.spawns.iter().map(by_spawn).reduce(|a, b| a | b).unwrap_or(rod.times & by_row);
        match raw.spawns.first() {
            Some(spawn) if spawn.kind == Kind::Occasional => {
                remark("spawned only at a festival, in a minigame or by magic bait, none of which is needed here");
            }
            None if has_spawns => remark("spawned in no place, so the row's seasons are used"),
            _ => {}
        }
        if rod.seasons.is_none() && (raw.spawns.is_empty() || raw.spawns.iter().any(borrows_seasons)) {
            remark(&format!("field 6 (seasons) is \"{}\", which is not understood, so any will do", raw.fields[6]));
        }
        if times == Times::NEVER {
            remark("the conditions are never met together, so only the row's are kept");
            times = rod.times & by_row;
        } else if !times.is_plain() {
            remark("several sets of seasons, weather and hours are joined into one");
        }
        let (seasons, skies) = (times.seasons(), times.skies());
        if skies.contains(&Sky::Wind) && !skies.contains(&Sky::Sun) {
            remark("wind is taken as fog");
        }
        if skies.contains(&Sky::GreenRain) && !skies.contains(&Sky::Rain) {
            remark("green rain is taken as rain");
        }
        // Stardew counts snow as sunny, but a winter fish that waited for rain would wait for ever.
        let takes_snow = seasons == [Season::Winter] && skies.iter().all(|sky| sky.is_wet());
        if takes_snow {
            remark("only rain in winter is asked for, so snow will do too");
        }
        let allowed =
            |it: &Weather| skies.iter().any(|sky| sky.weather().contains(it)) || (takes_snow && *it == Weather::Snow);
        let level_of = |spawn: &Spawn| if spawn.ignores_row { spawn.level } else { spawn.level.max(rod.level) };
        Self {
            weather: Weather::ALL.into_iter().filter(allowed).collect(),
            seasons,
            hours: times.hours(),
            level: raw.spawns.iter().map(level_of).reduce(f32::min).unwrap_or(rod.level),
        }
    }
}
