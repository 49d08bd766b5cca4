//! `Rack`: how every rod was rigged before advice changed one, so that it can be put back.

use std::collections::BTreeMap;

use base::SpeciesId;
use save::stored_as;
use tackle::{Kit, KitId};

use super::{Angler, AnglerId, Anglers};

#[derive(Clone, Debug, PartialEq)]
pub struct Rack {
    /// The fish that the advice was for.
    species: SpeciesId,
    pub held: KitId,
    pub kits: BTreeMap<KitId, Kit>,
}

stored_as!(Rack => Rack { species, held: held_rod, kits });

impl Angler {
    pub fn rack_before_advice(&self) -> Option<&Rack> {
        self.rack.as_ref()
    }
}

impl Anglers {
    /// The first note for a fish stands through all later advice on it. `None` forgets it.
    pub(crate) fn note_rack(&mut self, who: AnglerId, species: Option<SpeciesId>) {
        let Angler { gear, rack, .. } = &mut self.present[who.0];
        if rack.as_ref().map(|rack| rack.species) != species {
            let kits = gear.rods().map(|(id, rod)| (id, rod.kit.clone())).collect();
            *rack = species.map(|species| Rack { species, held: gear.held(), kits });
        }
    }
}
