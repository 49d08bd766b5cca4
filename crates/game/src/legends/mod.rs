//! `Legends`: the fish that are outside the lottery, which are legends behind their gates and named specimens.

mod gates;
mod named;
mod plan;
mod sightings;
mod stored;
mod tale;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use base::{Coins, Rng, SpeciesId, Specimen};
use fight::Gate;
use world::Point;

pub use gates::{Clause, Legend, gate_of, is_timely};
pub(crate) use gates::{Take, is_rigged_for};
pub use named::{Name, Named};
pub use plan::plan;
pub use tale::{TALE_PARTS, TaleLine, TalePart, tale_of};

use crate::environment::Environment;
use crate::{Event, SeenFish};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LegendEvent {
    /// An uncaught legend showed itself at the surface, or as a shadow under the ice.
    Surfaced {
        fish: SeenFish,
        at: Point,
        first: bool,
    },
    /// A strike met every condition of a gate, but the roll failed.
    Stirred(SpeciesId),
    /// A legend shouldered another fish aside and took.
    Rose(SpeciesId),
    /// One more part of a tale has been heard; `price` is 0 unless it was bought.
    Rumoured {
        legend: SpeciesId,
        price: Coins,
    },
    /// A named specimen showed itself at the surface.
    Glimpsed {
        name: Name,
        fish: Specimen,
        at: Point,
        first: bool,
    },
    NamedLanded(Name),
}

impl From<LegendEvent> for Event {
    fn from(event: LegendEvent) -> Self {
        Self::Legend(event)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Legends {
    /// How many parts of each legend's tale have been heard.
    rumours: BTreeMap<SpeciesId, usize>,
    /// Strikes that have met each gate's conditions.
    trails: BTreeMap<SpeciesId, u32>,
    /// Ticks for which a legend has followed a line since its gate was last tried.
    stalked: f32,
    /// The legends that have shown themselves.
    sighted: BTreeSet<SpeciesId>,
    glimpsed: BTreeSet<Name>,
    landed: BTreeSet<Name>,
    rng: Rng,
    /// Each legend's position among all species, and its gate. Like `named`, it follows from the album.
    gates: Arc<[(usize, Gate)]>,
    named: Arc<[Named]>,
}

impl Legends {
    pub(crate) fn new(env: &Environment) -> Self {
        let (rumours, trails, stalked, sighted, glimpsed, landed) = Default::default();
        // Legends and named fish wait for the players, in their own valley.
        let (gates, named) = match env.is_a_locals() || env.is_a_friendly() {
            true => Default::default(),
            false => (gates::deal(env.content(), env.roster().all()), named::choose(env.roster().album(), env.seed())),
        };
        let (gates, named) = (gates.into(), named.into());
        Self { rumours, trails, stalked, sighted, glimpsed, landed, rng: Rng::new(env.seed(), "legends"), gates, named }
    }

    /// Forgets all progress, and rolls with another seed.
    #[cfg(test)]
    pub(crate) fn start_over(&mut self, seed: u64, env: &Environment) {
        *self = Self { rng: Rng::new(seed, "legends"), ..Self::new(env) };
    }
}
