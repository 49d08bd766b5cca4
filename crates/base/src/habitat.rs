//! The words in which waters describe themselves and species state their needs.

use crate::closed_set;

closed_set! {
    pub enum WaterKind { Pond = "pond", River = "river", Marsh = "marsh", Lake = "lake", Estuary = "estuary", Sea = "sea" }
}

closed_set! {
    /// The country around a water.
    pub enum Biome { Meadow = "meadow", Forest = "forest", Wetland = "wetland", Mountain = "mountain", Coast = "coast", Ocean = "ocean" }
}

closed_set! {
    pub enum Bed { Silt = "silt", Sand = "sand", Gravel = "gravel", Rock = "rock" }
}

closed_set! {
    /// What a fish can hide in.
    pub enum Cover { Open = "open", Weed = "weed", Lilies = "lilies", Reeds = "reeds", Snags = "snags" }
}

closed_set! {
    /// A level of the water column: where a fish feeds, and the three stops of a float.
    pub enum Layer { Surface = "surface", Middle = "middle", Bottom = "bottom" }
}

closed_set! {
    pub enum Weather { Clear = "clear", Rain = "rain", Thunder = "thunder", Fog = "fog", Snow = "snow" }
}

impl WaterKind {
    pub fn is_salt(self) -> bool {
        matches!(self, Self::Estuary | Self::Sea)
    }
}
