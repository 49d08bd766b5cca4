//! Format 1, which version 0.1.0 wrote: the whole running state of that game, under its names. It is only read.

mod album;
mod fishing;
mod gear;
mod home;

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, Visitor};

pub(crate) use album::*;
pub(crate) use fishing::*;
pub(crate) use gear::*;
pub(crate) use home::*;

use crate::common::{Id, Moment, Point, Rng, StockLevel};

/// A member of a closed set, which this format writes without quotes.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Word(pub String);

impl<'de> Deserialize<'de> for Word {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct WordVisitor;

        impl Visitor<'_> for WordVisitor {
            type Value = Word;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a word without quotes")
            }

            fn visit_str<E>(self, word: &str) -> Result<Word, E> {
                Ok(Word(word.to_owned()))
            }
        }

        deserializer.deserialize_identifier(WordVisitor)
    }
}

#[derive(Deserialize)]
pub(crate) struct File {
    pub body: Profile,
}

#[derive(Deserialize)]
pub(crate) struct Profile {
    pub name: String,
    pub game: Game,
}

#[derive(Deserialize)]
pub(crate) struct Game {
    pub seed: u64,
    pub mode: Mode,
    pub now: Moment,
    pub played: u64,
    pub water: Id,
    pub climate: Climate,
    pub stocks: BTreeMap<Id, SpotStock>,
    pub stocking: Stocking,
    pub pond: Pond,
    pub swims: BTreeMap<Id, Swims>,
    pub anglers: Anglers,
    pub away: Option<Angler>,
    pub pots: Pots,
    pub heredity: Heredity,
    pub hut: Hut,
    #[serde(default)]
    pub favourites: Vec<Specimen>,
    pub log: Log,
    pub rewarded: Vec<Page>,
    pub lore: Lore,
    pub waterside: Waterside,
    pub tales: Tales,
    pub farms: Farms,
    pub market: Market,
    pub regrowth: BTreeMap<Id, BTreeMap<Word, Moment>>,
    pub career: Progress,
    pub album: Album,
    pub packs: Vec<u64>,
}

#[derive(Deserialize)]
pub(crate) enum Mode {
    Career,
    Sandbox,
}

#[derive(Deserialize)]
pub(crate) struct Climate {
    pub seed: u64,
    pub fixed: Option<Word>,
}

#[derive(Deserialize)]
pub(crate) struct SpotStock {
    pub all: StockLevel,
    pub species: BTreeMap<Id, StockLevel>,
    pub barred: Vec<Id>,
}

#[derive(Deserialize)]
pub(crate) struct Stocking {
    pub waters: BTreeMap<Id, Vec<Stocked>>,
    pub stream: Rng,
}

#[derive(Deserialize)]
pub(crate) struct Stocked {
    pub fish: Specimen,
    pub grown_at: Moment,
}

#[derive(Deserialize)]
pub(crate) struct Swims(pub Vec<Swim>);

#[derive(Deserialize)]
pub(crate) struct Swim {
    pub centre: (i32, i32),
    pub mix: Mix,
    pub fed_at: Moment,
    pub freshness_then: f32,
}

#[derive(Deserialize)]
pub(crate) struct Pots {
    pub set: Vec<Pot>,
    pub records: BTreeMap<Id, CreatureRecord>,
    pub last: Option<(Trapped, u32)>,
    pub stream: Rng,
}

#[derive(Deserialize)]
pub(crate) struct Pot {
    pub water: Id,
    pub place: Point,
    pub baited: Moment,
}

#[derive(Deserialize)]
pub(crate) struct CreatureRecord {
    pub count: u32,
    pub longest: f32,
}

#[derive(Deserialize)]
pub(crate) struct Trapped {
    pub creature: Id,
    pub length: f32,
}

#[derive(Deserialize)]
pub(crate) struct Log {
    pub records: BTreeMap<Id, Record>,
    pub added: BTreeMap<Id, Record>,
    pub morphs: Vec<(Id, Word)>,
    pub experience: u32,
}

#[derive(Deserialize)]
pub(crate) struct Record {
    pub count: u32,
    pub best: Specimen,
    pub first_at: Id,
    pub first_when: Moment,
}

#[derive(Deserialize)]
pub(crate) enum Page {
    Water(Id),
    Traps,
}

#[derive(Deserialize)]
pub(crate) struct Lore {
    pub facts: BTreeMap<Id, Vec<Word>>,
    pub trails: BTreeMap<Id, u32>,
    pub pinned: Option<Id>,
    pub depth: Word,
    pub stream: Rng,
}

#[derive(Deserialize)]
pub(crate) struct Tales {
    pub rumours: BTreeMap<Id, u32>,
    pub trails: BTreeMap<Id, u32>,
    pub stalked: f32,
    pub glimpsed: Vec<Word>,
    pub landed: Vec<Word>,
    pub stream: Rng,
}

#[derive(Deserialize)]
pub(crate) struct Market {
    pub gluts: BTreeMap<Id, (f32, Moment)>,
    pub order: Option<DailyOrder>,
    pub order_day: Option<u32>,
    pub pot_purse_full_at: u64,
}

#[derive(Deserialize)]
pub(crate) struct DailyOrder {
    pub species: Id,
    pub count: u32,
    pub least: u32,
    pub pays: u32,
    pub filled: bool,
}

#[derive(Deserialize)]
pub(crate) struct Progress {
    pub tallies: BTreeMap<Word, u32>,
    pub done: BTreeMap<Id, Moment>,
    /// Of the six skills.
    pub ranks: [u32; 6],
    pub followed: Option<Id>,
    pub lessons_skipped: bool,
    #[serde(default)]
    pub opened: Vec<Word>,
}
