//! From a pair to roe, and from roe to fry.

use base::{Fry, ItemId, Rng, Season, Species, SpeciesId, Specimen, Tier, closed_set};

use super::{HutEvent, Tank};
use crate::environment::{Environment, Roster};
use crate::home::heredity::{brood_of, heaviest_pair, inherited_morph};
use crate::home::pond::Upgrade;

/// A bait that the parents rate this well makes their fry this much larger.
const GOOD_FOOD_FROM: f32 = 0.5;
const STATURE_OF_GOOD_FOOD: f32 = 0.06;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brood {
    /// `hours` counts those in which nothing was missing, here and below.
    Courting {
        species: SpeciesId,
        hours: u32,
    },
    Roe {
        fry: Fry,
        hours: u32,
    },
    /// One of them may be `reared` to live in the tank, once they have grown.
    Fry {
        fry: Fry,
        hours: u32,
        reared: bool,
    },
}

impl Brood {
    pub const COURTING_HOURS: u32 = 72;
    pub const HATCHING_HOURS: u32 = 24;
    pub const GROWING_HOURS: u32 = 48;

    /// The hours that this stage has had, and that it needs.
    pub fn progress(&self) -> (u32, u32) {
        match *self {
            Self::Courting { hours, .. } => (hours, Self::COURTING_HOURS),
            Self::Roe { hours, .. } => (hours, Self::HATCHING_HOURS),
            Self::Fry { hours, .. } => (hours, Self::GROWING_HOURS),
        }
    }
}

closed_set! {
    /// What a stage of breeding waits for.
    pub enum Need {
        Pair = "pair", Mature = "mature", Season = "season", Food = "food", Water = "water",
        /// Parents eat their roe, unless it can lie under snags.
        Peace = "peace",
    }
}

/// What a tank is nearest to breeding, and whether each need of the present stage is met.
#[derive(Clone, Debug, PartialEq)]
pub struct Outlook {
    pub species: Option<SpeciesId>,
    pub needs: Vec<(Need, bool)>,
}

impl Outlook {
    pub fn lacks_nothing(&self) -> bool {
        self.needs.iter().all(|&(_, met)| met)
    }
}

/// Whether `food` would make the fry of a species larger.
pub(crate) fn is_good_food(species: SpeciesId, food: ItemId, env: &Environment) -> bool {
    env.species(species).is_some_and(|species| thrives_on(species, plain_kind(food, env)))
}

/// To a fish, a lively bait is its plain kind.
pub(super) fn plain_kind(food: ItemId, env: &Environment) -> ItemId {
    env.catalogue().bait(food).and_then(|bait| bait.lively).unwrap_or(food)
}

fn thrives_on(species: &Species, food: ItemId) -> bool {
    species.taste.liking(food) >= GOOD_FOOD_FROM
}

impl Tank {
    /// Whether a species has a pair here, whether it is mature, and whether this is its season.
    fn readiness(&self, species: &Species, season: Season) -> [bool; 3] {
        let pair = heaviest_pair(self.fish(), species.id);
        let mature = match pair {
            Some(pair) => pair.iter().all(|fish| fish.weight >= species.maturity),
            None => self.fish().any(|fish| fish.species == species.id && fish.weight >= species.maturity),
        };
        [pair.is_some(), mature, species.spawning == season]
    }

    /// A courtship lasts as long as a season, so only its beginning must fall in the right one.
    fn courting<'a>(&self, roster: &'a Roster) -> Option<&'a Species> {
        let Some(Brood::Courting { species, .. }) = self.brood else { return None };
        roster.find(species).filter(|species| self.readiness(species, species.spawning) == [true; 3])
    }

    pub(crate) fn outlook(&self, roster: &Roster, season: Season) -> Outlook {
        let care = [(Need::Food, self.food.is_some()), (Need::Water, self.water() >= Self::CLEAN_FROM)];
        match self.brood {
            Some(Brood::Roe { fry, .. }) => {
                let safe = self.has(Upgrade::SnagPile) || self.fish().all(|fish| fish.species != fry.species);
                Outlook { species: Some(fry.species), needs: vec![(Need::Peace, safe)] }
            }
            Some(Brood::Fry { fry, .. }) => Outlook { species: Some(fry.species), needs: care.into() },
            Some(Brood::Courting { .. }) | None => {
                let present = self.fish().filter_map(|fish| roster.find(fish.species));
                let suitors = present.filter(|species| species.tier != Tier::Legend);
                let suitors = suitors.map(|species| (species.id, self.readiness(species, season)));
                let courting = self.courting(roster).map(|species| (species.id, [true; 3]));
                let (species, ready) = courting.or_else(|| suitors.max_by_key(|&(_, ready)| ready)).unzip();
                let own = [Need::Pair, Need::Mature, Need::Season].into_iter().zip(ready.unwrap_or_default());
                Outlook { species, needs: own.chain(care).collect() }
            }
        }
    }

    /// Ends a courtship whose pair has been parted.
    pub(super) fn part_lovers(&mut self, roster: &Roster) {
        if matches!(self.brood, Some(Brood::Courting { .. })) && self.courting(roster).is_none() {
            self.brood = None;
        }
    }

    pub(super) fn breed_for_an_hour(&mut self, roster: &Roster, season: Season, luck: &mut Rng) -> Option<HutEvent> {
        self.part_lovers(roster);
        let species = Some(self.outlook(roster, season)).filter(Outlook::lacks_nothing)?.species?;
        let (brood, news) = match self.brood {
            None => (Brood::Courting { species, hours: 1 }, Some(HutEvent::Courted(species))),
            Some(Brood::Courting { hours, .. }) if hours + 1 < Brood::COURTING_HOURS => {
                (Brood::Courting { species, hours: hours + 1 }, None)
            }
            Some(Brood::Courting { .. }) => {
                let fry = self.clutch(roster.find(species)?, heaviest_pair(self.fish(), species)?, luck);
                (Brood::Roe { fry, hours: 0 }, Some(HutEvent::Spawned(species)))
            }
            Some(Brood::Roe { fry, hours }) if hours + 1 < Brood::HATCHING_HOURS => {
                (Brood::Roe { fry, hours: hours + 1 }, None)
            }
            Some(Brood::Roe { fry, .. }) => (Brood::Fry { fry, hours: 0, reared: false }, Some(HutEvent::Hatched(fry))),
            Some(Brood::Fry { fry, hours, reared }) => {
                (Brood::Fry { fry, hours: (hours + 1).min(Brood::GROWING_HOURS), reared }, None)
            }
        };
        self.brood = Some(brood);
        news
    }

    /// What the parents give, and what the tank adds to it.
    pub(super) fn clutch(&self, species: &Species, parents: [Specimen; 2], luck: &mut Rng) -> Fry {
        let mut fry = brood_of(species, parents, luck);
        if self.has(Upgrade::GravelBed) {
            fry.count += fry.count / 2;
        }
        if self.has(Upgrade::Lamp) {
            fry.morph = fry.morph.or_else(|| inherited_morph(parents, luck));
        }
        if self.food().is_some_and(|food| thrives_on(species, food)) {
            fry.stature = (fry.stature + STATURE_OF_GOOD_FOOD).min(1.0);
        }
        fry
    }
}
