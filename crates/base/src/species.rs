//! A species: its picture, its name, and the profile that the bite engine and the fight read.

use serde::{Deserialize, Serialize};

use crate::{
    Body, Centimetres, Family, Grams, Haunt, Look, NameId, Rhythm, Season, Span, SpeciesId, Taste, Trick, WaterId,
    Word, closed_set,
};

closed_set! {
    pub enum Tier { Common = "common", Uncommon = "uncommon", Rare = "rare", Epic = "epic", Legend = "legend" }
}

closed_set! {
    /// How a hooked fish runs.
    pub enum FightPattern {
        Steady = "steady", Burst = "burst", Aggressive = "aggressive", Relentless = "relentless",
        ActiveThenPassive = "active_then_passive", Sounding = "sounding", Greyhounding = "greyhounding",
    }
}

closed_set! {
    /// How a fish moves in the one-button fight.
    pub enum Motion { Mixed = "mixed", Smooth = "smooth", Dart = "dart", Sinker = "sinker", Floater = "floater" }
}

closed_set! {
    /// How a fish behaves in a tank.
    pub enum Aquarium {
        Fish = "fish", Eel = "eel", Cephalopod = "cephalopod", Crawl = "crawl",
        Ground = "ground", FrontCrawl = "front_crawl", Static = "static", Float = "float",
    }
}

closed_set! {
    /// The first half of an id, and of a name that has no epithet: eight hues, seven patterns, nine places and moods.
    pub enum Prefix {
        Ruddy = "ruddy", Ginger = "ginger", Amber = "amber", Golden = "golden",
        Emerald = "emerald", Turquoise = "turquoise", Azure = "azure", Violet = "violet",
        Striped = "striped", Spotted = "spotted", Banded = "banded", Mirror = "mirror",
        Whitebelly = "whitebelly", Saddled = "saddled", Freckled = "freckled",
        Moon = "moon", Dawn = "dawn", Weed = "weed", Stone = "stone", Swift = "swift",
        Royal = "royal", Sly = "sly", Merry = "merry", Drowsy = "drowsy",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Species {
    pub id: SpeciesId,
    pub water: WaterId,
    pub tier: Tier,
    pub look: Look,
    pub prefix: Prefix,
    /// A legend's proper name, or the epithet that another fish bears in place of its prefix.
    pub byname: Option<NameId>,
    /// The word that it was made from, if it came of a bottle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub word: Option<Word>,
    pub size: Size,
    pub temper: Temper,
    /// None or one, or for a legend the three phases of its fight, in order. A pack's fish has any up to three.
    pub tricks: Vec<Trick>,
    pub taste: Taste,
    pub haunt: Haunt,
    pub rhythm: Rhythm,
    /// Its weight in the lottery before tackle and conditions count. A legend's is 0: it comes by its gate.
    pub abundance: f32,
    /// The angler's level below which it does not take.
    pub level: u8,
    /// It may be a new angler's first fish.
    pub first_catch: bool,
    pub aquarium: Aquarium,
    pub spawning: Season,
    /// The weight at which it first spawns.
    pub maturity: Grams,
}

/// What anyone who holds or keeps a fish can tell of its species. It says nothing of how to catch one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appearance {
    pub id: SpeciesId,
    pub water: WaterId,
    pub tier: Tier,
    pub look: Look,
    pub prefix: Prefix,
    pub byname: Option<NameId>,
    pub word: Option<Word>,
    pub size: Size,
    pub aquarium: Aquarium,
    pub dart_rate: u8,
    pub spawning: Season,
    pub maturity: Grams,
}

impl From<&Species> for Appearance {
    fn from(species: &Species) -> Self {
        let Species { id, water, tier, look, prefix, byname, word, size, aquarium, spawning, maturity, temper, .. } =
            *species;
        Self {
            id,
            water,
            tier,
            look,
            prefix,
            byname,
            word,
            size,
            aquarium,
            dart_rate: temper.dart_rate,
            spawning,
            maturity,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Size {
    pub weight: Span<Grams>,
    /// Half of all catches in open water weigh less.
    pub median: Grams,
    pub length: Span<Centimetres>,
}

/// What a species does on the line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Temper {
    /// Scales the strain that the fish asks of a line; about 0.3 to 1.
    pub strength: f32,
    /// How slowly it tires; 0.7 is typical.
    pub stamina: f32,
    pub pattern: FightPattern,
    /// It bites through a line that has no leader.
    pub teeth: bool,
    pub motion: Motion,
    /// How often, far and fast it darts, from 15 to 100.
    pub dart_rate: u8,
}

/// What a species' name is made of, in any language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpeciesName {
    pub id: SpeciesId,
    pub prefix: Prefix,
    pub byname: Option<NameId>,
    pub word: Option<Word>,
    pub family: Family,
    pub body: Body,
}

impl From<Appearance> for SpeciesName {
    fn from(Appearance { id, prefix, byname, word, look, .. }: Appearance) -> Self {
        Self { id, prefix, byname, word, family: look.family, body: look.body }
    }
}

impl From<&Species> for SpeciesName {
    fn from(species: &Species) -> Self {
        Appearance::from(species).into()
    }
}

/// The ids of the messages that the album has for a species.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Description {
    /// What it is like, and what it does.
    pub sentences: [String; 2],
    /// The keeper's note in the margin.
    pub note: String,
}
