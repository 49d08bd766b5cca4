//! Finds the fish to go after while the wanted one is out of reach.

use base::{Coins, SpeciesId, Tier, WaterId};

use super::kit::Spending;
use super::needs::Needs;
use super::{Adviser, Fault, Planned, verdict};
use crate::PlayerView;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Reason {
    Level,
    Earn(Coins),
    /// A legend is in the way, or someone wants this fish on the way to a water.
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
        match reason {
            // A first of its kind brings three times the experience.
            Reason::Level => {
                let waters: Vec<_> = open_waters(game).rev().collect();
                self.newcomer(game, &waters, |_, _| true).or_else(|| self.earner(game))
            }
            Reason::Earn(short) => self.while_saving(game, short),
            Reason::Land(other) => Needs::of(game, other).map(|it| (it, self.plan(it, Spending::AsNeeded))),
        }
    }

    /// The commonest fish of `waters` that is missing from the album, that `suits`, and that nothing but ignorance keeps out of reach.
    pub(super) fn newcomer<'a>(
        &mut self,
        game: PlayerView<'a>,
        waters: &[WaterId],
        suits: impl Fn(Needs, &Planned) -> bool,
    ) -> Option<(Needs<'a>, Planned)> {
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
            (is_within_reach && suits(needs, &planned)).then_some((needs, planned))
        })
    }
}
