//! The programme of matches, the locals who fish them, and where each water's board stands.

use std::collections::BTreeMap;

use base::{Coins, GarmentId, ItemId, MatchId, PersonId, WaterId, closed_set};
use fight::PlayStyle;
use serde::Deserialize;
use tackle::{Bill, Catalogue, Item, Kit};

use crate::{Content, ContentError};

pub(crate) const MATCHES: &str = "assets/matches.ron";

closed_set! {
    /// What wins a match.
    pub enum MatchKind {
        HeaviestNet = "heaviest_net", MostKinds = "most_kinds", BestFish = "best_fish",
        /// Everyone is lent the same rod, and the most fish win.
        OneRod = "one_rod",
    }
}

/// How a local fishes, wherever they are.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Habits {
    /// Steps from a bite to the strike.
    pub reaction: u32,
    /// Steps early or late on a timing bar.
    pub scatter: f32,
    pub fights: PlayStyle,
    /// Seconds between one cast and the next.
    pub breather: u32,
    /// Seconds without a bite after which they think again.
    pub patience: u32,
    /// They throw groundbait.
    #[serde(default)]
    pub feeds: bool,
}

/// A rod, and the baits or lures that come with it.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MatchKit {
    /// A blank, and then its parts in the order of assembly.
    rod: Vec<ItemId>,
    baits: Vec<ItemId>,
}

impl MatchKit {
    /// With its first bait on. `None` if a pack has changed a part so that it no longer fits.
    pub fn kit(&self, catalogue: &Catalogue) -> Option<Kit> {
        let (&blank, parts) = self.rod.split_first()?;
        let parts = parts.iter().map(|&id| Item::new(id)).chain(self.baits(catalogue).take(1));
        Kit::assemble(catalogue, blank.into(), parts).ok().filter(|kit| kit.setup(catalogue).is_ok())
    }

    /// Each lure has the lightest of its weights that loads the blank.
    pub fn baits<'a>(&'a self, catalogue: &'a Catalogue) -> impl Iterator<Item = Item> + 'a {
        let test = self.rod.first().and_then(|&blank| catalogue.blank(blank)?.test);
        self.baits.iter().map(move |&id| {
            let mut weights = catalogue.lure(id).into_iter().flat_map(|lure| lure.weights.iter().copied());
            Item { weight: weights.find(|&weight| test.is_some_and(|test| test.contains(weight))), ..Item::new(id) }
        })
    }
}

/// One water's part in the matches.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Venue {
    pub water: WaterId,
    /// Metres along the bank at which its board stands.
    pub board: f32,
    /// What each local brings here. They set its first records.
    pub locals: BTreeMap<PersonId, MatchKit>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Match {
    pub id: MatchId,
    pub water: WaterId,
    pub kind: MatchKind,
    /// The species that the album must hold before it is held.
    pub from_species: usize,
    /// Metres along the bank to the middle of its stretch.
    pub at: f32,
    pub rivals: [PersonId; 3],
    /// The rank that they have in every skill.
    pub form: u32,
    /// The rod of a match with one rod for all.
    pub lent: Option<MatchKit>,
    /// For the winner.
    pub purse: Coins,
    /// For its first winner.
    pub prize: Bill,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Matches {
    pub habits: BTreeMap<PersonId, Habits>,
    pub venues: Vec<Venue>,
    /// In the order in which they are first held.
    pub programme: Vec<Match>,
    /// What the first win of each kind adds to the wardrobe.
    pub garments: BTreeMap<MatchKind, GarmentId>,
}

impl Matches {
    pub fn find(&self, id: MatchId) -> Option<&Match> {
        self.programme.iter().find(|it| it.id == id)
    }

    /// `None` at home and at a pack's water.
    pub fn venue(&self, water: WaterId) -> Option<&Venue> {
        self.venues.iter().find(|venue| venue.water == water)
    }
}

impl Content {
    pub(crate) fn check_matches(&self) -> Result<(), ContentError> {
        let Matches { habits, venues, programme, garments } = &self.matches;
        let need = |holds: bool, id: &str, problem: &str| {
            if holds { Ok(()) } else { Err(ContentError::new(MATCHES, format!("\"{id}\" {problem}"))) }
        };
        let is_an_item = |id: &ItemId| self.catalogue.entry(*id).is_some();
        let is_sound = |it: &MatchKit| it.kit(&self.catalogue).is_some() && it.baits.iter().all(is_an_item);
        for Venue { water, locals, .. } in venues {
            need(self.water(*water).is_some() && !locals.is_empty(), water.as_str(), "is no water, or has no locals")?;
            for (id, kit) in locals {
                let is_known = self.people.person(*id).is_some() && habits.contains_key(id);
                need(is_known, id.as_str(), "is nobody, or has no habits")?;
                need(is_sound(kit), id.as_str(), &format!("has a rod that cannot be cast at {water}"))?;
            }
        }
        for Match { id, water, kind, rivals, lent, prize, .. } in programme {
            let fishes_there = |rival| self.matches.venue(*water).is_some_and(|venue| venue.locals.contains_key(rival));
            need(rivals.iter().all(fishes_there), id.as_str(), "has a rival who is not among its water's locals")?;
            let lends_rightly = lent.is_some() == (*kind == MatchKind::OneRod) && lent.iter().all(is_sound);
            need(lends_rightly, id.as_str(), "must lend a rod that can be cast if it is of one_rod, and none if not")?;
            need(prize.keys().all(is_an_item), id.as_str(), "has an unknown item for a prize")?;
        }
        garments.values().try_for_each(|id| need(self.people.garment(*id).is_some(), id.as_str(), "is no garment"))
    }
}
