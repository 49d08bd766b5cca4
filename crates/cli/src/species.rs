//! `tightline species`: the album, or one word's fish, as JSON.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use base::{
    Accessory, Aquarium, Body, Centimetres, Description, Family, FightPattern, Fins, Grams, Haunt, Hue, ItemId, Layer,
    Look, Motion, Palette, Pattern, Season, Species, SpeciesId, SpotId, Tail, Tier, Trick, WaterId, Weather,
};
use clap::Args;
use content::Content;
use game::legends::{TALE_PARTS, TalePart, gate_of, tale_of};
use game::planning::rods_on_card;
use i18n::{Language, Localizer};
use screens::knowledge::album::legends::tell;
use serde::{Serialize, Serializer};

use crate::packs::Packs;
use crate::{BuiltIn, Seed, every_language, print_json};

#[derive(Args)]
pub(crate) struct List {
    #[command(flatten)]
    seed: Seed,
    /// Print only the fish that this word becomes, which no seed or pack changes
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    word: Option<String>,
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
    family: Family,
    body: Body,
    tail: Tail,
    fins: Fins,
    pattern: Pattern,
    palette: Palette,
    hue: Hue,
    accessory: Option<Accessory>,
    names: BTreeMap<Language, String>,
    about: BTreeMap<Language, String>,
    /// The keeper's note in the margin. A pack's fish has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<BTreeMap<Language, String>>,
    /// A legend's, as three paragraphs.
    #[serde(skip_serializing_if = "Option::is_none")]
    tale: Option<BTreeMap<Language, String>>,
    weight_g: Weights,
    length_cm: Range<Centimetres>,
    depth_m: Range<f32>,
    distance_m: u8,
    shyness: f32,
    layer: Layer,
    baits: Factors,
    rods: Vec<ItemId>,
    rigs: &'a [ItemId],
    hours: Vec<(u8, u8)>,
    seasons: Factors,
    weather: Factors,
    fight: FightPattern,
    tricks: &'a [Trick],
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
        if let Some(text) = &self.word {
            return print_a_word(text, content.built_in(), &every_language(&files)?);
        }
        let album = self.seed.album(built_in)?;
        let all = content.all_species(&album);
        let descriptions = content.phrasebook.describe(&all[..album.species.len()], &album.seed);
        let languages = every_language(&files)?;
        let pages = content.waters.iter().zip(1..).flat_map(|(water, page)| {
            all.iter().filter(|species| species.water == water.id).map(move |species| (species, page))
        });
        let entries = pages.map(|(species, page)| {
            let tale = tale_of(&content, &all, species.id);
            let rods = rods_on_card(species, gate_of(&content, &all, species.id).as_ref(), &content.catalogue);
            Entry::new(species, page, rods, descriptions.get(&species.id), tale, &languages)
        });
        print_json(&entries.collect::<Vec<_>>())
    }
}

fn print_a_word(text: &str, content: &Content, languages: &[Localizer]) -> Result<()> {
    let species = content.word_fish().species(text.parse()?).context("no fish fits this word")?;
    let page = 1 + content.waters.iter().take_while(|water| water.id != species.water).count();
    let (rods, description) = (species.taste.rods.clone(), content.describe_word_fish(&species));
    print_json(&[Entry::new(&species, page, rods, description.as_ref(), None, languages)])
}

impl<'a> Entry<'a> {
    fn new(
        species: &'a Species,
        page: usize,
        rods: Vec<ItemId>,
        description: Option<&Description>,
        tale: Option<[TalePart; TALE_PARTS]>,
        languages: &[Localizer],
    ) -> Self {
        let in_each =
            |say: &dyn Fn(&Localizer) -> String| languages.iter().map(|words| (words.language(), say(words))).collect();
        let Species { size, temper, taste, haunt, rhythm, .. } = species;
        let Look { body, tail, fins, pattern, palette, accessory, family, .. } = species.look;
        Self {
            id: species.id,
            water: page,
            water_id: species.water,
            spot: haunt.stronghold,
            tier: species.tier,
            family,
            body,
            tail,
            fins,
            pattern,
            palette,
            hue: palette.hue(),
            accessory,
            names: in_each(&|words| words.species_name(species)),
            about: in_each(&|words| words.species_about(species, description)),
            note: description.map(|description| in_each(&|words| words.get(&description.note))),
            tale: tale.map(|tale| in_each(&|words| tale.each_ref().map(|part| tell(words, part)).join("\n\n"))),
            weight_g: Weights { min: size.weight.min, median: size.median, max: size.weight.max },
            length_cm: Range { min: size.length.min, max: Some(size.length.max) },
            depth_m: Range { min: haunt.depth.min, max: Some(haunt.depth.max).filter(|&max| max < Haunt::BOUNDLESS) },
            distance_m: haunt.distance,
            shyness: haunt.shyness,
            layer: taste.layer,
            baits: Factors::of(taste.baits.iter().map(|liking| (liking.0, liking.1))),
            rods,
            rigs: &taste.rigs,
            hours: rhythm.hours.spans(),
            seasons: Factors::of(Season::ALL.map(Season::key).into_iter().zip(rhythm.seasons)),
            weather: Factors::of(Weather::ALL.map(Weather::key).into_iter().zip(rhythm.weather)),
            fight: temper.pattern,
            tricks: &species.tricks,
            teeth: temper.teeth,
            motion: temper.motion,
            dart_rate: temper.dart_rate,
            level: species.level,
            first_catch: species.first_catch,
            aquarium: species.aquarium,
        }
    }
}
