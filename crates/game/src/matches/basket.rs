//! `Basket`: the fish that count for one entrant, and how each kind of match scores them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use base::{Grams, PersonId, SpeciesId, Specimen};
use content::MatchKind;
use save::{Stored, Unfit, restore};

use crate::AnglerId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Entrant {
    Player(AnglerId),
    Local(PersonId),
}

impl Stored for Entrant {
    type Shape = save::Entrant;

    fn store(&self) -> Self::Shape {
        match self {
            Self::Player(who) => save::Entrant::Player(who.store()),
            Self::Local(id) => save::Entrant::Local(id.store()),
        }
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        Ok(match shape {
            save::Entrant::Player(who) => Self::Player(restore(who)?),
            save::Entrant::Local(id) => Self::Local(restore(id)?),
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Basket<'a>(pub &'a [Specimen]);

impl Basket<'_> {
    pub fn weight(self) -> Grams {
        Grams(self.0.iter().map(|fish| fish.weight.0).fold(0, u32::saturating_add))
    }

    pub fn heaviest(self) -> Option<Specimen> {
        self.0.iter().copied().max_by_key(|fish| fish.weight)
    }

    pub fn has(self, species: SpeciesId) -> bool {
        self.0.iter().any(|fish| fish.species == species)
    }

    /// Grams or a count, as `kind` is scored.
    pub fn score(self, kind: MatchKind) -> u32 {
        match kind {
            MatchKind::HeaviestNet => self.weight().0,
            MatchKind::MostKinds => self.0.iter().map(|fish| fish.species).collect::<BTreeSet<_>>().len() as u32,
            MatchKind::BestFish => self.heaviest().map_or(0, |fish| fish.weight.0),
            MatchKind::OneRod => self.0.len() as u32,
        }
    }

    /// The fish that make its score, the lightest first.
    pub fn for_the_scales(self, kind: MatchKind) -> Vec<Specimen> {
        let (mut fish, mut seen) = (self.0.to_vec(), BTreeSet::new());
        fish.sort_by_key(|fish| Reverse(fish.weight));
        match kind {
            MatchKind::HeaviestNet | MatchKind::OneRod => {}
            MatchKind::MostKinds => fish.retain(|fish| seen.insert(fish.species)),
            MatchKind::BestFish => fish.truncate(1),
        }
        fish.reverse();
        fish
    }
}

/// One line of the standings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placing<'a> {
    pub entrant: Entrant,
    pub basket: Basket<'a>,
    /// From 1. An empty basket has none.
    pub place: Option<u32>,
}

/// The leader comes first. Weight settles a tie, and after that the order given.
pub(super) fn standings<'a>(kind: MatchKind, all: impl Iterator<Item = (Entrant, Basket<'a>)>) -> Vec<Placing<'a>> {
    let mut all: Vec<_> = all.collect();
    all.sort_by_cached_key(|(_, basket)| Reverse((basket.score(kind), basket.weight())));
    let placing = |(place, (entrant, basket)): (u32, (Entrant, Basket<'a>))| Placing {
        entrant,
        basket,
        place: (!basket.0.is_empty()).then_some(place),
    };
    (1..).zip(all).map(placing).collect()
}
