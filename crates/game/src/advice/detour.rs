//! Finds the fish to go after while the wanted one is out of reach.

use base::{Coins, SpeciesId, Specimen, Tier, WaterId};
use content::Goal;
use fight::HookedFish;
use tackle::Setup;

use super::kit::{Spending, strength};
use super::needs::Needs;
use super::{Adviser, Fault, Planned, verdict};
use crate::appraisal::ORDINARY_FISH;
use crate::{PlayerView, SpeciesCard};

/// How many of the best-paying fish are considered as a way to earn.
const EARNERS: usize = 15;
/// The first of them whose kit is this good against the best on sale is taken.
const FAIR_KIT: f32 = 0.35;
/// Tackle that keeps breaking earns nothing, so the line needs this share of the strain that the fish asks.
const STRONG_ENOUGH: f32 = 0.8;
/// Seconds for a cast, for the wait at an abundance of 1, and for each kilogram in the fight.
const A_CAST: f32 = 5.0;
const A_WAIT: f32 = 7.0;
const A_KILOGRAM: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Reason {
    Open(WaterId),
    Level,
    Earn(Coins),
    /// A legend is in the way.
    Land(SpeciesId),
}

impl Reason {
    pub(super) fn coins(self) -> Option<Coins> {
        if let Self::Earn(coins) = self { Some(coins) } else { None }
    }
}

/// In the order in which they open.
pub(super) fn open_waters(game: PlayerView<'_>) -> impl DoubleEndedIterator<Item = WaterId> {
    game.content().waters.iter().map(|water| water.id).filter(move |&water| game.check_open(water).is_ok())
}

/// The first that is still closed.
pub(super) fn next_water(game: PlayerView) -> Option<WaterId> {
    game.content().waters.iter().map(|water| water.id).find(|&water| game.check_open(water).is_err())
}

impl Adviser {
    pub(super) fn fish_for<'a>(&mut self, game: PlayerView<'a>, reason: Reason) -> Option<(Needs<'a>, Planned)> {
        let waters = match reason {
            Reason::Open(water) => match game.content().career.key_to(water).map(|key| key.goal) {
                Some(Goal::Species(page, _)) => vec![page],
                _ => open_waters(game).rev().collect(),
            },
            // A first of its kind brings three times the experience.
            Reason::Level => open_waters(game).rev().collect(),
            Reason::Earn(_) => Vec::new(),
            Reason::Land(legend) => return Needs::of(game, legend).map(|it| (it, self.plan(it, Spending::AsNeeded))),
        };
        self.newcomer(game, &waters).or_else(|| self.earner(game))
    }

    /// The commonest fish of `waters` that is missing from the album, and that nothing but ignorance keeps out of reach.
    fn newcomer<'a>(&mut self, game: PlayerView<'a>, waters: &[WaterId]) -> Option<(Needs<'a>, Planned)> {
        let missing = waters.iter().flat_map(|&water| game.page(water)).filter(|card| !card.is_caught());
        let mut missing: Vec<_> = missing.filter(|card| card.tier < Tier::Legend).collect();
        missing.sort_by_key(|card| card.tier);
        missing.into_iter().find_map(|card| {
            let needs = Needs::of(game, card.id)?;
            let planned = self.plan(needs, Spending::AsNeeded);
            let is_within_reach = match &planned {
                Ok(plan) => verdict::rival(needs, plan).is_none(),
                Err(fault) => matches!(fault, Fault::Unknown(_)),
            };
            is_within_reach.then_some((needs, planned))
        })
    }

    /// The best-paying common fish of the album that the angler has the tackle for.
    fn earner<'a>(&mut self, game: PlayerView<'a>) -> Option<(Needs<'a>, Planned)> {
        let cards = open_waters(game).flat_map(|water| game.page(water));
        let mut known: Vec<_> = cards.filter(|card| card.tier == Tier::Common && card.is_caught()).collect();
        known.sort_by(|a, b| pay(game, b).total_cmp(&pay(game, a)));
        // The first water is the way back from nothing, so all of its fish are tried.
        let first_water = game.content().waters[0].id;
        let tried = known.into_iter().enumerate().filter(|(rank, card)| *rank < EARNERS || card.water == first_water);
        let (mut poor, mut frail) = (None, None);
        for needs in tried.filter_map(|(_, card)| Needs::of(game, card.id)) {
            match self.plan(needs, Spending::PocketMoney) {
                Ok(plan) if plan.cost() > game.gear().coins() || verdict::rival(needs, &plan).is_some() => {}
                Ok(plan) if !lands(needs, &plan.setup) => frail = Some((needs, Ok(plan))),
                Ok(plan) if plan.quality >= FAIR_KIT => return Some((needs, Ok(plan))),
                Ok(plan) => poor = poor.or(Some((needs, Ok(plan)))),
                Err(_) => {}
            }
        }
        poor.or(frail)
    }
}

/// The coins a second that a kind brings. A giant fetches little more than a good fish, and takes far longer to land.
fn pay(game: PlayerView, card: &SpeciesCard) -> f32 {
    let Some(species) = card.revealed() else { return 0.0 };
    let usual = Specimen::new(species.id, species.size.median, species.size.length.min);
    game.full_price(&usual).0 as f32 / (A_CAST + A_WAIT / species.abundance + A_KILOGRAM * usual.weight.kg())
}

/// Whether `setup` lands a caught kind time after time. With no reel, it has to lift a prime one.
fn lands(needs: Needs, setup: &Setup) -> bool {
    let prime = needs.card.revealed().map(|species| HookedFish::new(species.size.prime_from(), ORDINARY_FISH));
    let snaps = setup.reel.is_none() && prime.is_some_and(|fish| fish.snaps_a_fixed_line(setup.line.strain));
    !snaps && strength(needs, setup) >= STRONG_ENOUGH
}
