//! What an angler can know about a species.

use std::collections::BTreeSet;

use base::closed_set;
use save::{Stored, Unfit};

closed_set! {
    /// One thing to learn, in the order in which a fish objects to them.
    pub enum Fact {
        Bait = "bait", Hook = "hook", Layer = "layer", Leader = "leader", Line = "line", Rod = "rod",
        Haunt = "haunt", Hours = "hours", Season = "season", Weather = "weather", Groundbait = "groundbait",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts(u16);

impl Stored for Facts {
    type Shape = BTreeSet<save::Id>;

    fn store(&self) -> Self::Shape {
        self.iter().map(|fact| fact.store()).collect()
    }

    fn restore(keys: &Self::Shape) -> Result<Self, Unfit> {
        keys.iter().map(Fact::restore).collect()
    }
}

impl Facts {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Fact::ALL.len()) - 1);

    pub const fn has(self, fact: Fact) -> bool {
        self.0 >> fact.index() & 1 == 1
    }

    #[must_use]
    pub const fn with(self, fact: Fact) -> Self {
        Self(self.0 | 1 << fact.index())
    }

    pub fn iter(self) -> impl Iterator<Item = Fact> + Clone {
        Fact::ALL.into_iter().filter(move |&fact| self.has(fact))
    }
}

impl FromIterator<Fact> for Facts {
    fn from_iter<I: IntoIterator<Item = Fact>>(facts: I) -> Self {
        facts.into_iter().fold(Self::NONE, Self::with)
    }
}
