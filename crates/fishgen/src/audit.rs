//! Checks a finished album against the rules that the generator promises, without using the generator's bookkeeping.

use base::{
    Accessory, Body, Family, Fins, Look, Palette, Pattern, Species, SpeciesId, Tail, Tier, Trick, TrickSet, WaterId,
};
use world::Water;

use crate::looks::{GRAND_FINS, PLAIN_PATTERNS};
use crate::schedules::LEAST_HOURS;
use crate::tricks::{LEAST_TRICKS, MOST_FISH_TO_A_TRICK};
use crate::{Anatomy, names};

/// A broken promise.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("{0} has the wrong number of {1:?} species")]
    Count(WaterId, Tier),
    #[error("{0} and {1} share {2}")]
    Twins(SpeciesId, SpeciesId, &'static str),
    #[error("{0} breaks the rule that {1}")]
    Rule(SpeciesId, &'static str),
    #[error("no fish has the {0} part")]
    Unused(&'static str),
    #[error("more than {MOST_FISH_TO_A_TRICK} fish have the trick {0:?}")]
    CommonTrick(Trick),
    #[error("the album has only {0} different tricks")]
    FewTricks(usize),
}

/// The first flaw of `album`, if it has any.
pub fn audit(album: &[Species], waters: &[Water], anatomy: &Anatomy) -> Result<(), Flaw> {
    for water in waters {
        let page = || album.iter().filter(|species| species.water == water.id);
        let miscounted = |&tier: &Tier| page().filter(|species| species.tier == tier).count() != water.species_of(tier);
        if let Some(tier) = Tier::ALL.into_iter().find(miscounted) {
            return Err(Flaw::Count(water.id, tier));
        }
        for species in page() {
            if let Some(rule) = broken_rule(species, water, anatomy) {
                return Err(Flaw::Rule(species.id, rule));
            }
        }
    }
    for (index, a) in album.iter().enumerate() {
        if let Some(flaw) = album[..index].iter().find_map(|b| Some(Flaw::Twins(a.id, b.id, likeness(a, b)?))) {
            return Err(flaw);
        }
    }
    unused_part(album).map(Flaw::Unused).or_else(|| uneven_tricks(album)).map_or(Ok(()), Err)
}

fn uneven_tricks(album: &[Species]) -> Option<Flaw> {
    let holders = |trick: &Trick| album.iter().filter(|species| species.tricks.contains(trick)).count();
    let used = Trick::ALL.iter().filter(|trick| holders(trick) > 0).count();
    let common = Trick::ALL.into_iter().find(|trick| holders(trick) > MOST_FISH_TO_A_TRICK);
    common.map(Flaw::CommonTrick).or((used < LEAST_TRICKS).then_some(Flaw::FewTricks(used)))
}

fn has_its_tricks(Species { tier, tricks, .. }: &Species) -> bool {
    match tier {
        Tier::Common => tricks.is_empty(),
        Tier::Uncommon => tricks.len() <= 1,
        Tier::Rare | Tier::Epic => tricks.len() == 1,
        Tier::Legend => {
            let phases = TrickSet::of(tricks).iter().filter(|trick| trick.is_in_the_fight());
            tricks.len() == Trick::MOST && phases.count() == Trick::MOST
        }
    }
}

fn likeness(a: &Species, b: &Species) -> Option<&'static str> {
    let (x, y) = (a.look, b.look);
    let differences =
        u8::from(x.body != y.body) + u8::from(x.pattern != y.pattern) + u8::from(x.palette.hue() != y.palette.hue());
    if x.body == y.body && a.prefix == b.prefix {
        Some("a name")
    } else if (x.body, x.pattern, x.palette) == (y.body, y.pattern, y.palette) {
        Some("a body, a pattern and a palette")
    } else if differences + u8::from(x.tail != y.tail) < 2 {
        Some("three of body, pattern, hue and tail")
    } else if differences < 2 && a.water == b.water {
        Some("a page and two of body, pattern and hue")
    } else if a.water == b.water && a.rhythm.hours == b.rhythm.hours {
        Some("a page and their hours")
    } else if x.accessory.is_some() && x.accessory == y.accessory {
        Some("an accessory")
    } else {
        None
    }
}

fn broken_rule(species: &Species, water: &Water, anatomy: &Anatomy) -> Option<&'static str> {
    let Species { tier, look, size, rhythm, .. } = species;
    let gates = [rhythm.seasons.contains(&0.0), rhythm.weather.contains(&0.0), rhythm.lull == 0.0];
    let gates = gates.into_iter().filter(|&gate| gate).count();
    let tier_weights = anatomy.waters.get(&water.kind).and_then(|rule| rule.heaviest.get(tier));
    let rules = [
        (*tier != Tier::Common || PLAIN_PATTERNS.contains(&look.pattern), "commons are plain, striped or spotted"),
        (*tier < Tier::Rare || look.pattern != Pattern::Plain, "rare fish are never plain"),
        (*tier != Tier::Epic || GRAND_FINS.contains(&look.fins), "epics have sail or long fins"),
        ((*tier == Tier::Legend) == look.accessory.is_some(), "legends alone wear accessories"),
        (tier_weights.is_some_and(|span| span.contains(size.weight.max)), "sizes stay within the tier"),
        (size.weight.min < size.median && size.median < size.weight.max, "the median lies within the range"),
        (gates <= usize::from(*tier >= Tier::Rare), "only rare fish have a gate of time or weather, and only one"),
        (rhythm.hours.count() >= LEAST_HOURS, "a species feeds for six hours or more"),
        (names::fitting(species).contains(&species.prefix), "names are true"),
        (look.family == Family::of(water.kind), "a fish is of its water's family"),
        (has_its_tricks(species), "rare and epic fish have a trick, and legends three for the fight"),
        (look.marks == TrickSet::of(&species.tricks), "every trick has its mark"),
    ];
    rules.into_iter().find(|(holds, _)| !holds).map(|(_, rule)| rule)
}

pub(crate) fn unused_part(album: &[Species]) -> Option<&'static str> {
    let missing = |key, has: &dyn Fn(&Look) -> bool| (!album.iter().any(|species| has(&species.look))).then_some(key);
    let parts = [
        Body::ALL.into_iter().find_map(|part| missing(part.key(), &|look| look.body == part)),
        Tail::ALL.into_iter().find_map(|part| missing(part.key(), &|look| look.tail == part)),
        Fins::ALL.into_iter().find_map(|part| missing(part.key(), &|look| look.fins == part)),
        Pattern::ALL.into_iter().find_map(|part| missing(part.key(), &|look| look.pattern == part)),
        Palette::ALL.into_iter().find_map(|part| missing(part.key(), &|look| look.palette == part)),
        Accessory::ALL.into_iter().find_map(|part| missing(part.key(), &|look| look.accessory == Some(part))),
    ];
    parts.into_iter().flatten().next()
}
