//! A legend's tale: what is true of it, as three parts for a local to tell.

use base::{Accessory, ItemId, Species, SpeciesId, SpeciesName, SpotId, Trick};
use content::Content;
use fight::{Condition, Gate};
use tackle::Catalogue;

use super::gates;

/// Where and when it is met, what it takes, and how it fights.
pub const TALE_PARTS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct TalePart {
    pub lines: Vec<TaleLine>,
    /// Chooses among the ways of saying a line, so that the legends of an album are told differently.
    pub telling: usize,
}

/// One thing that a tale says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TaleLine {
    /// Somebody once saw what it wears.
    Sighting(Accessory),
    Name(SpeciesName),
    /// The spot that its gate asks for, if any.
    Spot(Option<SpotId>),
    /// Its gate asks for no hour, weather or season.
    AnyTime,
    Bait(ItemId),
    /// The blank that its gate asks for, if any.
    Rod(Option<ItemId>),
    /// Any other condition of its gate.
    Lore(Condition),
    /// Its phases in order. A pack's legend may have none.
    Fight(Option<[Trick; Trick::MOST]>),
}

/// The whole tale of one of `all` species; `None` unless it is a legend.
pub fn tale_of(content: &Content, all: &[Species], legend: SpeciesId) -> Option<[TalePart; TALE_PARTS]> {
    let mut dealt = gates::deal(content, all).into_iter().enumerate();
    let (number, (species, gate)) = dealt.find(|&(_, (species, _))| all[species].id == legend)?;
    Some(compose(&all[species], &gate, number, &content.catalogue))
}

/// The part of a tale, from 0, that gives `condition` away.
pub(super) fn part_that_tells(condition: Condition) -> usize {
    use Condition::*;
    match condition {
        OwnSpot | Hours(_) | Weather(_) | Season(_) | FullMoon | RisingTide | Ice | CastsOver(_) => 0,
        OwnRod | Lure(_) | EvenCast | Band(_) | Trolling(_) | FedSpot | LiveBait => 1,
    }
}

pub(super) fn compose(legend: &Species, gate: &Gate, telling: usize, catalogue: &Catalogue) -> [TalePart; TALE_PARTS] {
    let asks = |condition| gate.conditions.contains(&condition);
    let lore = |part| {
        let told = gate.conditions.iter().copied().filter(move |&condition| part_that_tells(condition) == part);
        told.filter(|condition| !matches!(condition, Condition::OwnSpot | Condition::OwnRod)).map(TaleLine::Lore)
    };

    let mut meeting = Vec::from_iter(legend.look.accessory.map(TaleLine::Sighting));
    meeting.push(TaleLine::Name(legend.into()));
    meeting.push(TaleLine::Spot(asks(Condition::OwnSpot).then_some(legend.haunt.stronghold)));
    meeting.extend(lore(0));
    meeting.extend(lore(0).next().is_none().then_some(TaleLine::AnyTime));

    let mut liked = legend.taste.baits.iter().map(|liking| liking.0);
    let bait = liked.find(|&bait| catalogue.lure(bait).is_some() == gate.on_a_lure);
    let rod = match asks(Condition::Ice) {
        true => catalogue.blanks().find(|(_, blank)| blank.ice).map(|(id, _)| id),
        false => legend.taste.rods.first().copied().filter(|_| asks(Condition::OwnRod)),
    };
    let mut tackle = Vec::from_iter(bait.filter(|_| !asks(Condition::LiveBait)).map(TaleLine::Bait));
    tackle.push(TaleLine::Rod(rod));
    tackle.extend(lore(1));

    let phases: Vec<_> = legend.tricks.iter().copied().filter(|trick| trick.is_in_the_fight()).collect();
    [meeting, tackle, vec![TaleLine::Fight(phases.try_into().ok())]].map(|lines| TalePart { lines, telling })
}
