//! Finds the fish to go after while the wanted one is out of reach.

use base::{Coins, SpeciesId, Specimen, Tier, WaterId};
use content::Goal;

use super::kit::Spending;
use super::needs::Needs;
use super::{Adviser, Fault, Planned};
use crate::{PlayerView, SpeciesCard};

/// How many of each water's best-paying fish are considered as a way to earn.
const EARNERS: usize = 3;
/// The first of them whose kit is this good against the best on sale is taken.
const FAIR_KIT: f32 = 0.35;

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
            matches!(planned, Ok(_) | Err(Fault::Unknown(_))).then_some((needs, planned))
        })
    }

    /// A common fish of the album that pays well, at the latest water where the angler has the tackle for one.
    fn earner<'a>(&mut self, game: PlayerView<'a>) -> Option<(Needs<'a>, Planned)> {
        let pay = |card: &SpeciesCard| {
            let Some(species) = card.revealed() else { return 0.0 };
            let usual = Specimen::new(species.id, species.size.median, species.size.length.min);
            species.abundance * game.full_price(&usual).0 as f32
        };
        let mut poor = None;
        for water in open_waters(game).rev() {
            let mut known: Vec<_> = game.page(water).filter(|it| it.tier == Tier::Common && it.is_caught()).collect();
            known.sort_by(|a, b| pay(b).total_cmp(&pay(a)));
            // The first water is the way back from nothing, so all of its fish are tried.
            let tried = if water == game.content().waters[0].id { known.len() } else { EARNERS };
            for needs in known.into_iter().take(tried).filter_map(|card| Needs::of(game, card.id)) {
                match self.plan(needs, Spending::PocketMoney) {
                    Ok(plan) if plan.cost() > game.gear().coins() => {}
                    Ok(plan) if plan.quality >= FAIR_KIT => return Some((needs, Ok(plan))),
                    Ok(plan) => poor = poor.or(Some((needs, Ok(plan)))),
                    Err(_) => {}
                }
            }
        }
        poor
    }
}
