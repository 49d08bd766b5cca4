//! Which fish the stall's "sell the catch" button leaves in the net, and why.

use base::{Grade, Specimen, Tier, closed_set};

use super::Market;
use crate::anglers::Actor;
use crate::career::Log;
use crate::environment::Environment;
use crate::legends::Legends;
use crate::requests::Requests;

/// A personal best of ordinary grade is a record from this many catches. Before that nearly every fish would be one.
const RECORD_FROM_CATCHES: u32 = 10;

closed_set! {
    /// The weightiest reason comes first.
    pub enum Spared {
        Favourite = "favourite", Legend = "legend", Named = "named", Promised = "promised", Ordered = "ordered",
        Morph = "morph", Record = "record", Trophy = "trophy", Rare = "rare",
    }
}

impl Spared {
    /// Such a fish is sold only by itself, never with the rest of the rare ones.
    pub fn goes_only_alone(self) -> bool {
        self <= Self::Ordered
    }
}

/// What it takes to tell a special fish from a plain one.
#[derive(Clone, Copy)]
pub(crate) struct Prizes<'a> {
    pub(crate) log: &'a Log,
    pub(crate) legends: &'a Legends,
    pub(crate) requests: &'a Requests,
    pub(crate) env: &'a Environment,
}

impl Prizes<'_> {
    /// What is special about a fish itself, its species' rarity last.
    fn distinction(self, fish: &Specimen) -> Option<Spared> {
        let species = self.env.species(fish.species)?;
        let grade = fish.grade(&species.size);
        let best = self.log.record(fish.species).filter(|record| record.best == *fish);
        let reasons = [
            (Spared::Legend, species.tier == Tier::Legend),
            (Spared::Named, self.legends.name_of(fish).is_some()),
            (Spared::Morph, fish.genes.morph.is_some()),
            (Spared::Record, best.is_some_and(|best| grade >= Grade::Prime || best.count >= RECORD_FROM_CATCHES)),
            (Spared::Trophy, grade == Grade::Trophy),
            (Spared::Rare, species.tier >= Tier::Rare),
        ];
        reasons.into_iter().find_map(|(reason, holds)| holds.then_some(reason))
    }

    /// It is more than one of its species, so the order takes it only for want of another.
    pub(crate) fn is_prized(self, fish: &Specimen) -> bool {
        self.distinction(fish).is_some_and(|reason| reason != Spared::Rare)
    }
}

impl Market {
    /// For each fish of the keepnet, the reason to spare it, if there is one.
    pub(crate) fn spared(&self, prizes: Prizes, actor: Actor) -> Vec<Option<Spared>> {
        let (ordered, promised) = (self.ordered_fish(prizes, actor), prizes.requests.promised(actor));
        let reason = |(which, netted): (usize, &tackle::Netted)| {
            let marks = [
                netted.favourite.then_some(Spared::Favourite),
                promised.contains(&which).then_some(Spared::Promised),
                ordered.contains(&which).then_some(Spared::Ordered),
            ];
            marks.into_iter().chain([prizes.distinction(&netted.fish)]).flatten().min()
        };
        actor.gear().keepnet().fish().iter().enumerate().map(reason).collect()
    }
}
