//! The fish that are outside the lottery: legends behind their gates, and named specimens.

mod gates;
mod named;

use base::{Coins, SmallMap, SmallSet, SpeciesId, Specimen, Stream};
use content::Content;
use serde::{Deserialize, Serialize};
use world::Point;

pub use gates::{Clause, Legend, is_timely};
pub use named::{Name, Named};

use crate::fishing::Take;
use crate::roster::Roster;
use crate::{AnglerId, Event, Game};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LegendEvent {
    /// A strike met every condition of a gate, but the roll failed.
    Stirred(SpeciesId),
    /// A legend shouldered another fish aside and took.
    Rose(SpeciesId),
    /// One more condition of a gate is known; `price` is 0 unless it was bought.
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

/// What a profile has learned and done.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tales {
    /// How many of each gate's conditions are known.
    rumours: SmallMap<SpeciesId, usize>,
    /// Strikes that have met each gate's conditions.
    trails: SmallMap<SpeciesId, u32>,
    /// Ticks for which a legend has followed a line since its gate was last tried.
    stalked: f32,
    glimpsed: SmallSet<Name>,
    landed: SmallSet<Name>,
    stream: Stream,
}

impl Tales {
    pub(crate) fn new(seed: u64) -> Self {
        let (rumours, trails, stalked, glimpsed, landed) = Default::default();
        Self { rumours, trails, stalked, glimpsed, landed, stream: Stream::new(seed, "legends") }
    }
}

/// Who hides where. It follows from the album and the profile's seed.
#[derive(Debug)]
pub(crate) struct Bestiary {
    /// Positions among all species and in the list of gates.
    gates: Vec<(usize, usize)>,
    named: Vec<Named>,
}

impl Bestiary {
    pub(crate) fn new(content: &Content, roster: &Roster, seed: u64) -> Self {
        Self { gates: gates::deal(content, &roster.all), named: named::choose(&roster.album, seed) }
    }
}

impl Game {
    /// The legend or named specimen that takes in place of the lottery's fish, if one does.
    pub(crate) fn rarer_taker(&mut self, take: &Take, drawn: Specimen) -> Option<Specimen> {
        self.try_the_gates(take).or_else(|| self.named_taker(take.place, drawn))
    }

    fn tell_tale(&mut self, who: AnglerId, event: LegendEvent) {
        self.tell(who, event.into());
    }
}
