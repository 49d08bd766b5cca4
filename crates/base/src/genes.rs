//! What sets one fish apart from its kin, and what a brood takes from its parents.

use serde::{Deserialize, Serialize};

use crate::{SpeciesId, closed_set};

closed_set! {
    pub enum Sex { Female = "female", Male = "male" }
}

closed_set! {
    /// How dark a fish is beside others of its species.
    pub enum Shade { Darkest = "darkest", Dark = "dark", Plain = "plain", Pale = "pale", Palest = "palest" }
}

closed_set! {
    /// A rare colouring, which takes the place of the species' own.
    pub enum Morph { Gilded = "gilded", Albino = "albino", Midnight = "midnight", Calico = "calico" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Genes {
    pub sex: Sex,
    pub shade: Shade,
    pub morph: Option<Morph>,
    /// It hatched in one of the player's tanks.
    pub bred: bool,
}

/// The young of one pair.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fry {
    pub species: SpeciesId,
    pub count: u32,
    /// How far up the species' range of weight they will grow, from 0 to 1.
    pub stature: f32,
    pub shade: Shade,
    pub morph: Option<Morph>,
}
