//! Format 1's pond, hut and farms.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Fry, Specimen, Trapped, Word};
use crate::common::{Id, Moment, Rng};

/// The order of [`Farms::beds`].
pub(crate) const BEDS: [&str; 3] = ["first_bed", "second_bed", "third_bed"];

#[derive(Deserialize)]
pub(crate) struct Pond {
    pub dug: bool,
    pub upgrades: Vec<Word>,
    pub settled_at: u64,
}

#[derive(Deserialize)]
pub(crate) struct Heredity {
    pub jars: Vec<Fry>,
    pub wild: Rng,
}

#[derive(Deserialize)]
pub(crate) struct Hut {
    pub standing: BTreeMap<Word, Tank>,
    pub carried: Vec<Tank>,
    pub pail: Vec<Being>,
    pub wall: [Option<Specimen>; 5],
    pub hats: Vec<Word>,
    pub hour: u64,
    pub stream: Rng,
}

#[derive(Deserialize)]
pub(crate) struct Tank {
    pub kind: Word,
    pub residents: Vec<Resident>,
    pub modules: Vec<Word>,
    pub food: Option<(Id, u32)>,
    pub dirt: u32,
    pub brood: Option<Brood>,
}

#[derive(Deserialize)]
pub(crate) struct Resident {
    pub being: Being,
    pub hat: Option<Word>,
}

#[derive(Deserialize)]
pub(crate) enum Being {
    Fish(Specimen),
    Creature(Trapped),
}

#[derive(Deserialize)]
pub(crate) enum Brood {
    Courting { species: Id, hours: u32 },
    Roe { fry: Fry, hours: u32 },
    Fry { fry: Fry, hours: u32, reared: bool },
}

#[derive(Deserialize)]
pub(crate) struct Farms {
    pub farms: [Farm; 3],
    pub beds: [Option<(Id, Moment)>; BEDS.len()],
    pub forgotten_at: u64,
    pub stream: Rng,
}

#[derive(Deserialize)]
pub(crate) struct Farm {
    pub kind: Word,
    pub placed: bool,
    pub meals: u32,
    pub stock: u32,
    pub fish: u32,
    pub fish_room: u32,
    pub batch: Option<(Moment, Moment)>,
    pub stream: Rng,
}
