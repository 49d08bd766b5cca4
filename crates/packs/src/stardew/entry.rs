//! A row as an entry of a pack's tables.

use base::{Aquarium, Body, Season, SpeciesId, Tier, WaterKind, Weather};
use content::Content;
use world::Water;

use super::gather::Raw;
use super::guess;
use super::habits::Habits;
use super::query::number;
use super::row::{Rod, Row};
use crate::species::{FURTHEST, HIGHEST_LEVEL};

/// A fish is of a tier if its chance is below the first figure, or its difficulty at least the second.
const TIERS: [(Tier, f32, f32); 3] = [(Tier::Epic, 0.06, 95.0), (Tier::Rare, 0.16, 75.0), (Tier::Uncommon, 0.3, 50.0)];
/// Of a creature, in Stardew's gold. A coin here is worth two.
const DEAREST: f32 = 20_000.0;
/// Where a fish goes when nothing says: the first of these that is big enough for it.
const BY_SIZE: [WaterKind; 4] = [WaterKind::Pond, WaterKind::River, WaterKind::Estuary, WaterKind::Sea];

/// All that the mod says of one catch.
pub(super) struct Catch<'a> {
    pub(super) id: SpeciesId,
    /// In English, which the guesses are made from.
    pub(super) name: &'a str,
    pub(super) row: &'a Row,
    pub(super) raw: &'a Raw,
    /// What had to be changed or guessed.
    pub(super) remarks: &'a mut Vec<String>,
}

fn list<'a>(keys: impl IntoIterator<Item = &'a str>) -> String {
    format!("[{}]", Vec::from_iter(keys).join(", "))
}

impl Catch<'_> {
    /// The fields that follow its id and name, a line of them at a time.
    pub(super) fn creature(&mut self, water: &str) -> Vec<String> {
        let salt = guess::water(water).is_some_and(WaterKind::is_salt);
        if !["ocean", "freshwater"].contains(&water.to_lowercase().as_str()) {
            self.remarks.push(format!("the water, \"{water}\", is taken as {}", if salt { "salt" } else { "fresh" }));
        }
        let mut fields =
            vec![format!("salt: {salt}, chance: {}, {}", self.row.chance.clamp(0.001, 1.0), self.length())];
        fields.extend(guess::creature(self.name).map(|like| format!("like: \"{like}\"")));
        match (self.raw.object.price.as_str(), number(&self.raw.object.price)) {
            ("", _) => {}
            (_, Some(price)) => {
                fields.push(format!("price: {}", self.within("price", price as f32, 0.0, DEAREST) as u32 / 2))
            }
            (price, None) => self.remarks.push(format!("the price, \"{price}\", is not a number, and is left out")),
        }
        fields
    }

    /// The same for a fish.
    pub(super) fn fish(&mut self, rod: &Rod, habits: &Habits, content: &Content) -> Vec<String> {
        let tier = self.tier(rod);
        let look = guess::look(self.id, self.name, &self.raw.object.tags, rod, tier);
        let Habits { seasons, weather, hours, level } = habits;
        if tier == Tier::Legend {
            self.remarks.push("taken as a legend, whose gate replaces the mod's times".to_owned());
        }
        let (water, weight) = self.home(look.body, seasons, content);
        let parts = [look.body.key(), look.tail.key(), look.fins.key(), look.pattern.key(), look.palette.key()];
        let parts = ["body", "tail", "fins", "pattern", "palette"].into_iter().zip(parts);
        let mut fields = vec![
            format!("water: \"{}\", tier: {}", water.id, tier.key()),
            Vec::from_iter(parts.map(|(part, key)| format!("{part}: {key}"))).join(", "),
            self.length(),
        ];
        fields.extend(weight.map(|grams| {
            let least = grams * (self.row.length.min / self.row.length.max).powi(3).min(0.7);
            format!("weight: (min: {:.0}, max: {grams:.0})", least.max(1.0))
        }));
        fields.push(format!("only_hours: {:?}", hours.spans()));
        if seasons.len() < Season::ALL.len() {
            fields.push(format!("only_seasons: {}", list(seasons.iter().map(|season| season.key()))));
        }
        if weather.len() < Weather::ALL.len() {
            fields.push(format!("only_weather: {}", list(weather.iter().map(|weather| weather.key()))));
        }
        let dart_rate = self.within("difficulty", rod.difficulty, 15.0, 100.0);
        let distance = self.within("max depth", rod.distance, 0.0, FURTHEST);
        let shyness = self.within("depth multiplier", rod.shyness, 0.0, 1.0);
        let level = self.within("fishing level", *level, 0.0, HIGHEST_LEVEL);
        fields.push(format!("motion: {}, dart_rate: {dart_rate:.0}", rod.motion.key()));
        fields.push(format!("distance: {distance:.0}, shyness: {shyness}"));
        fields.push(format!("level: {level:.0}, first_catch: {}", rod.first_catch));
        if let Some(given) = &self.raw.aquarium {
            match Aquarium::ALL.into_iter().find(|kind| given.eq_ignore_ascii_case(kind.key())) {
                Some(kind) => fields.push(format!("aquarium: {}", kind.key())),
                None => self.remarks.push(format!("the aquarium type, \"{given}\", is unknown, and is left out")),
            }
        }
        fields
    }

    fn within(&mut self, name: &str, figure: f32, least: f32, most: f32) -> f32 {
        if !(least..=most).contains(&figure) {
            self.remarks.push(format!("the {name} is brought within {least} to {most}"));
        }
        figure.clamp(least, most)
    }

    fn length(&self) -> String {
        format!("length: (min: {}, max: {})", self.row.length.min, self.row.length.max)
    }

    /// A fish with no chance at all is one that Stardew spawns by a rule of its own.
    fn tier(&self, rod: &Rod) -> Tier {
        if self.row.chance == 0.0 || self.raw.spawns.iter().any(|spawn| spawn.legendary) {
            return Tier::Legend;
        }
        let tier =
            TIERS.into_iter().find(|&(_, chance, difficulty)| self.row.chance < chance || rod.difficulty >= difficulty);
        tier.map_or(Tier::Common, |(tier, ..)| tier)
    }

    /// Its water, and a top weight if its length would make it heavier than that water's tackle can hold.
    fn home<'a>(&self, body: Body, seasons: &[Season], content: &'a Content) -> (&'a Water, Option<f32>) {
        let (anatomy, waters) = (&content.anatomy, &content.built_in().waters);
        let grams = anatomy.bodies[&body].girth * self.row.length.max.powi(3) / 100.0;
        let most = |kind| anatomy.waters[&kind].heaviest.values().map(|span| span.max.0).max().unwrap_or(0) as f32;
        let places = self.raw.spawns.iter().map(|spawn| spawn.place.as_str());
        let told = places.chain([&self.raw.object.tags, self.name]).find_map(guess::water);
        let kind = told.or(BY_SIZE.into_iter().find(|&kind| grams <= most(kind))).unwrap_or(WaterKind::Sea);
        let suits_ice =
            !anatomy.bodies[&body].teeth && anatomy.ice.outfit.up_to.is_none_or(|most| grams <= most.0 as f32);
        let needs_open_water = seasons == [Season::Winter] && !suits_ice;
        let usable = |water: &&Water| !(water.freezes && needs_open_water);
        let of_kind = |kind| waters.iter().filter(usable).find(|water| water.kind == kind);
        let water = of_kind(kind).or_else(|| of_kind(WaterKind::River)).unwrap_or(&waters[0]);
        (water, Some(most(water.kind)).filter(|&most| grams > most))
    }
}
