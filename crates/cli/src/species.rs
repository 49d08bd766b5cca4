//! `tightline species`: the album as JSON.

use std::collections::BTreeMap;

use anyhow::Result;
use base::{
    Aquarium, Centimetres, Grams, Haunt, Hue, Look, Rhythm, Season, Span, Species, SpeciesId, Taste, Temper, Tier,
    WaterId,
};
use clap::Args;
use i18n::{Language, Words};
use serde::Serialize;

use crate::packs::Packs;
use crate::{BuiltIn, Seed, print_json, words};

#[derive(Args)]
pub(crate) struct List {
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    packs: Packs,
}

#[derive(Serialize)]
struct Entry<'a> {
    id: SpeciesId,
    /// The album's page, from 1.
    water: usize,
    water_id: WaterId,
    tier: Tier,
    #[serde(flatten)]
    look: Look,
    hue: Hue,
    names: BTreeMap<Language, String>,
    about: BTreeMap<Language, String>,
    weight_g: Weights,
    length_cm: Span<Centimetres>,
    temper: Temper,
    taste: &'a Taste,
    haunt: Haunt,
    rhythm: Rhythm,
    abundance: f32,
    level: u8,
    first_catch: bool,
    aquarium: Aquarium,
    spawning: Season,
    maturity_g: Grams,
}

#[derive(Serialize)]
struct Weights {
    min: Grams,
    median: Grams,
    max: Grams,
}

impl List {
    pub(crate) fn run(self, built_in: &BuiltIn) -> Result<()> {
        let packs::Library { files, content } = self.packs.library(built_in)?;
        let all = content.all_species(&self.seed.album(built_in)?);
        let languages =
            Language::ALL.into_iter().map(|language| words(&files, language)).collect::<Result<Vec<_>>>()?;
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
        let &Species {
            id,
            tier,
            look,
            size,
            temper,
            haunt,
            rhythm,
            abundance,
            level,
            first_catch,
            aquarium,
            spawning,
            ..
        } = species;
        Self {
            id,
            water: page,
            water_id: species.water,
            tier,
            look,
            hue: look.palette.hue(),
            names: in_each(Words::species_name),
            about: in_each(Words::species_about),
            weight_g: Weights { min: size.weight.min, median: size.median, max: size.weight.max },
            length_cm: size.length,
            temper,
            taste: &species.taste,
            haunt,
            rhythm,
            abundance,
            level,
            first_catch,
            aquarium,
            spawning,
            maturity_g: species.maturity,
        }
    }
}
