//! What the people of the valley ask for.

use std::collections::{BTreeMap, BTreeSet};

use base::{Coins, Grams, ItemId, PersonId, Size, Tier, WaterId, closed_set};
use serde::Deserialize;

use crate::{Content, ContentError, FarmKind, Goal};

pub(crate) const REQUESTS: &str = "assets/requests.ron";

closed_set! {
    /// How big a fish must be for its kind: any size, or enough for the album's first, second or third star.
    pub enum Heft { Any = "any", Good = "good", Prime = "prime", Trophy = "trophy" }
}

impl Heft {
    pub fn least(self, size: &Size) -> Grams {
        self.index().checked_sub(1).map_or(Grams(0), |star| size.star_weights()[star])
    }
}

/// Fish of one species. Albums differ, so this is the rule by which it is picked.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FishRule {
    /// `None` is the water of whoever asks.
    pub water: Option<WaterId>,
    pub tier: Tier,
    pub count: u32,
    pub size: Heft,
    /// A species that is not in the album, if one is left.
    pub new: bool,
    pub trick: bool,
    /// One of each sex.
    pub pair: bool,
}

impl Default for FishRule {
    fn default() -> Self {
        Self { water: None, tier: Tier::Common, count: 1, size: Heft::Any, new: false, trick: false, pair: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Want {
    Fish(FishRule),
    /// Word that any legend of this water has been landed.
    Legend(WaterId),
    Coins(u32),
    /// Cooked after it was asked for.
    Dish(ItemId),
    /// Gathered in the yard after it was asked for.
    Produce(ItemId, u32),
    /// Home-bred fish of any species. With `colour`, none in its usual one.
    Bred {
        count: u32,
        #[serde(default)]
        colour: bool,
    },
}

impl Want {
    /// The count at which it is met.
    pub fn target(self) -> u32 {
        match self {
            Self::Legend(_) | Self::Dish(_) => 1,
            Self::Fish(FishRule { count, .. }) | Self::Bred { count, .. } => count,
            Self::Coins(count) | Self::Produce(_, count) => count,
        }
    }

    pub fn needs_only_fishing(self) -> bool {
        matches!(self, Self::Fish(_) | Self::Legend(_) | Self::Coins(_))
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    pub id: String,
    pub from: PersonId,
    pub wants: Want,
    /// Those on the way to one water are asked one after another, and the last of them opens it.
    pub way_to: Option<WaterId>,
    /// It is asked once the album has this many species.
    #[serde(default)]
    pub album: u32,
    #[serde(default)]
    pub coins: Coins,
    #[serde(default)]
    pub gifts: BTreeMap<ItemId, u32>,
}

impl Content {
    pub fn request(&self, id: &str) -> Option<&Request> {
        self.requests.iter().find(|request| request.id == id)
    }

    /// The requests that open `water`, in order.
    pub fn way_to(&self, water: WaterId) -> impl Iterator<Item = &Request> {
        self.requests.iter().filter(move |request| request.way_to == Some(water))
    }

    /// The water of whoever asks, and the one that has what they want.
    pub fn waters_of(&self, request: &Request) -> Option<[WaterId; 2]> {
        let (own, _) = self.people.person(request.from)?.post?;
        Some(match request.wants {
            Want::Fish(FishRule { water: Some(water), .. }) | Want::Legend(water) => [own, water],
            _ => [own, own],
        })
    }

    pub(crate) fn check_requests(&self) -> Result<(), ContentError> {
        let mut ids = BTreeSet::new();
        for request in &self.requests {
            let twice = (!ids.insert(&request.id)).then(|| "is there twice".to_owned());
            if let Some(problem) = twice.or_else(|| self.request_problem(request)) {
                return Err(ContentError::new(REQUESTS, format!("\"{}\" {problem}", request.id)));
            }
        }
        for (quest, water) in self.career.quests().filter_map(|quest| Some((quest, quest.opens?))) {
            let count = self.way_to(water).count() as u32;
            if quest.goal != Goal::Way(water, count) {
                let problem = format!("the quest \"{}\" must have the goal Way(\"{water}\", {count})", quest.id);
                return Err(ContentError::new(REQUESTS, problem));
            }
        }
        Ok(())
    }

    fn request_problem(&self, request: &Request) -> Option<String> {
        let Some([own, fished]) = self.waters_of(request) else {
            return Some(format!("is from \"{}\", who has no post at any water", request.from));
        };
        let Some(water) = self.waters.iter().find(|water| water.id == fished) else {
            return Some(format!("names no known water: \"{fished}\""));
        };
        let is_grown = |item| {
            let farmed = FarmKind::ALL.map(|kind| self.farming.rule(kind).gives);
            farmed.contains(&item) || self.farming.crops.iter().any(|crop| crop.gives == item)
        };
        let can_be_had = match request.wants {
            Want::Fish(rule) => water.species_of(rule.tier) > 0 && (!rule.pair || rule.count == 2),
            Want::Legend(_) => water.species_of(Tier::Legend) > 0,
            Want::Dish(dish) => self.camp.dish(dish).is_some(),
            Want::Produce(item, _) => is_grown(item),
            Want::Coins(_) | Want::Bred { .. } => true,
        };
        let place = |id| self.waters.iter().position(|water| water.id == id);
        let is_a_dead_end = request.way_to.is_some_and(|to| {
            let lies_beyond = place(to) <= place(own).max(place(fished));
            lies_beyond || self.career.key_to(to).is_none() || !request.wants.needs_only_fishing() || request.album > 0
        });
        match request.gifts.keys().find(|&&gift| self.catalogue.entry(gift).is_none()) {
            Some(gift) => Some(format!("gives no known item: \"{gift}\"")),
            None if !can_be_had || request.wants.target() == 0 => Some("asks for nothing that can be had".to_owned()),
            None if is_a_dead_end => Some("must lead to a closed water, by fishing earlier ones alone".to_owned()),
            None => None,
        }
    }
}
