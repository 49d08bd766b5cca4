//! `tightline species`: the album as JSON.

use anyhow::Result;
use base::{
    Accessory, Aquarium, Body, Centimetres, FightPattern, Fins, Grams, Haunt, Hue, ItemId, Layer, Look, Motion,
    Palette, Pattern, Season, SmallMap, Species, SpeciesId, SpotId, Tail, Tier, WaterId, Weather,
};
use clap::Args;
use i18n::{Language, Words};
use serde::{Serialize, Serializer};

use crate::packs::Packs;
use crate::{BuiltIn, Seed, every_language, print_json};

#[derive(Args)]
pub(crate) struct List {
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    packs: Packs,
}

/// Other programs read these keys, so none of the game's own structs is printed whole.
#[derive(Serialize)]
struct Entry<'a> {
    id: SpeciesId,
    /// The album's page, from 1.
    water: usize,
    water_id: WaterId,
    spot: SpotId,
    tier: Tier,
    body: Body,
    tail: Tail,
    fins: Fins,
    pattern: Pattern,
    palette: Palette,
    hue: Hue,
    accessory: Option<Accessory>,
    names: SmallMap<Language, String>,
    about: SmallMap<Language, String>,
    weight_g: Weights,
    length_cm: Range<Centimetres>,
    depth_m: Range<f32>,
    distance_m: u8,
    layer: Layer,
    baits: Factors,
    rods: &'a [ItemId],
    rigs: &'a [ItemId],
    hours: Vec<(u8, u8)>,
    seasons: Factors,
    weather: Factors,
    fight: FightPattern,
    teeth: bool,
    motion: Motion,
    dart_rate: u8,
    level: u8,
    first_catch: bool,
    aquarium: Aquarium,
}

#[derive(Serialize)]
struct Weights {
    min: Grams,
    median: Grams,
    max: Grams,
}

#[derive(Serialize)]
struct Range<T> {
    min: T,
    /// `None` where there is no limit.
    max: Option<T>,
}

/// An object whose keys keep their order.
struct Factors(Vec<(String, f32)>);

impl Factors {
    fn of<K: ToString>(pairs: impl IntoIterator<Item = (K, f32)>) -> Self {
        Self(pairs.into_iter().map(|(key, factor)| (key.to_string(), factor)).collect())
    }
}

impl Serialize for Factors {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, factor)| (key, factor)))
    }
}

impl List {
    pub(crate) fn run(self, built_in: &BuiltIn) -> Result<()> {
        let packs::Library { files, content } = self.packs.library(built_in)?;
        let all = content.all_species(&self.seed.album(built_in)?);
        let languages = every_language(&files)?;
        let pages = content.waters.iter().zip(1..).flat_map(|(water, page)| {
            all.iter().filter(|species| species.water == water.id).map(move |species| (species, page))
        });
        print_json(&pages.map(|(species, page)| Entry::new(species, page, &languages)).collect::<Vec<_>>())
    }
}

impl<'a> Entry<'a> {
    fn new(species: &'a Species, page: usize, languages: &[Words]) -> Self {
        let in_each = |say: fn(&Words, &Species) -> String| {
            languages.iter().map(|words| (words.language(), say(words, species))).collect()
        };
        let Species { size, temper, taste, haunt, rhythm, .. } = species;
        let Look { body, tail, fins, pattern, palette, accessory } = species.look;
        Self {
            id: species.id,
            water: page,
            water_id: species.water,
            spot: haunt.stronghold,
            tier: species.tier,
            body,
            tail,
            fins,
            pattern,
            palette,
            hue: palette.hue(),
            accessory,
            names: in_each(Words::species_name),
            about: in_each(Words::species_about),
            weight_g: Weights { min: size.weight.min, median: size.median, max: size.weight.max },
            length_cm: Range { min: size.length.min, max: Some(size.length.max) },
            depth_m: Range { min: haunt.depth.min, max: Some(haunt.depth.max).filter(|&max| max < Haunt::BOUNDLESS) },
            distance_m: haunt.distance,
            layer: taste.layer,
            baits: Factors::of(taste.baits.iter().map(|liking| (liking.0, liking.1))),
            rods: &taste.rods,
            rigs: &taste.rigs,
            hours: rhythm.hours.spans(),
            seasons: Factors::of(Season::ALL.map(Season::key).into_iter().zip(rhythm.seasons)),
            weather: Factors::of(Weather::ALL.map(Weather::key).into_iter().zip(rhythm.weather)),
            fight: temper.pattern,
            teeth: temper.teeth,
            motion: temper.motion,
            dart_rate: temper.dart_rate,
            level: species.level,
            first_catch: species.first_catch,
            aquarium: species.aquarium,
        }
    }
}
