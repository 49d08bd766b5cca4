//! The pond at home.

use base::{ItemId, closed_set};

closed_set! {
    /// What improves the pond, or an aquarium.
    pub enum Upgrade {
        Aerator = "aerator", SnagPile = "snag_pile", GravelBed = "gravel_bed", Feeder = "fish_feeder", Lamp = "pond_lamp",
    }
}

impl Upgrade {
    pub fn item(self) -> ItemId {
        ItemId::of(self.key())
    }
}
