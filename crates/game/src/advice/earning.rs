//! Finds the fish to go after while the purse is short.

use base::{Coins, Specimen, Tier};
use fight::HookedFish;
use tackle::{Flow, Setup};

use super::detour::open_waters;
use super::kit::{Spending, pocket_money, strength};
use super::needs::Needs;
use super::step::price_of_a_rumour;
use super::{Adviser, Planned, verdict};
use crate::appraisal::ORDINARY_FISH;
use crate::{PlayerView, SpeciesCard};

/// While more than this is lacking, the time is better spent on fish that are missing anyway.
const A_LONG_SAVE: Coins = Coins(1500);
/// How many of the best-paying fish are considered as a way to earn.
const EARNERS: usize = 15;
/// The search ends at a fish that pays this share of the most that any other could.
const NEARLY: f32 = 0.75;
/// Fish in the net count against their kind's price so many at a time, or the advice would change with each.
const A_BATCH: u32 = 8;
/// Tackle that keeps breaking earns nothing, so the line needs this share of the strain that the fish asks.
const STRONG_ENOUGH: f32 = 0.8;
/// Seconds for a cast and a landing, for the wait at an abundance of 1, and for each kilogram in the fight.
const A_CAST: f32 = 10.0;
const A_WAIT: f32 = 9.0;
const A_KILOGRAM: f32 = 8.0;

impl Adviser {
    /// For a long save, a missing fish that takes little from it; and otherwise whichever pays best.
    pub(super) fn while_saving<'a>(&mut self, game: PlayerView<'a>, short: Coins) -> Option<(Needs<'a>, Planned)> {
        let waters: Vec<_> = open_waters(game).rev().filter(|_| short > A_LONG_SAVE).collect();
        let is_cheap = |needs: Needs, planned: &Planned| {
            let cost = planned.as_ref().map_or(0, |plan| plan.cost().0) + price_of_a_rumour(needs);
            needs.card.tier <= Tier::Rare && cost <= pocket_money(game, Spending::PocketMoney)
        };
        self.newcomer(game, &waters, is_cheap).or_else(|| self.earner(game))
    }

    /// The everyday fish of the album that pays best just now, on tackle that the angler has.
    pub(super) fn earner<'a>(&mut self, game: PlayerView<'a>) -> Option<(Needs<'a>, Planned)> {
        let cards = open_waters(game).flat_map(|water| game.page(water));
        let everyday = cards.filter(|card| card.tier <= Tier::Uncommon && card.is_caught());
        let mut known: Vec<_> = everyday.map(|card| (promise(game, card), card)).collect();
        known.sort_by(|a, b| b.0.total_cmp(&a.0));
        // The first water is the way back from nothing, so all of its fish are tried.
        let first_water = game.content().waters[0].id;
        let tried = known.into_iter().enumerate().filter(|(rank, it)| *rank < EARNERS || it.1.water == first_water);
        let (mut best, mut best_pay, mut frail) = (None, 0.0, None);
        for (_, (promised, card)) in tried {
            if best.is_some() && best_pay >= NEARLY * promised {
                break;
            }
            let Some(needs) = Needs::of(game, card.id) else { continue };
            let Ok(plan) = self.plan(needs, Spending::PocketMoney) else { continue };
            let pays = pay(game, card, plan.setup.flow, plan.quality);
            if plan.cost() > game.gear().coins() || verdict::rival(needs, &plan).is_some() {
                continue;
            } else if !lands(needs, &plan.setup) {
                frail = Some((needs, Ok(plan)));
            } else if pays > best_pay {
                (best, best_pay) = (Some((needs, Ok(plan))), pays);
            }
        }
        best.or(frail)
    }
}

/// What a kind would pay on the quickest of its own rods, perfectly rigged.
fn promise(game: PlayerView, card: SpeciesCard) -> f32 {
    let rods = card.rodding().map_or(&[][..], |rodding| rodding.rods);
    let blanks = rods.iter().filter_map(|&rod| game.catalogue().blank(rod));
    blanks.map(|blank| pay(game, card, blank.flow, 1.0)).fold(0.0, f32::max)
}

/// The coins a second that a kind brings, on a kit of this `quality`. A giant fetches little more than a good fish and
/// takes far longer to land, a bottom rod waits long for any fish, and each that is sold lowers the price of the next.
fn pay(game: PlayerView, card: SpeciesCard, flow: Flow, quality: f32) -> f32 {
    let Some(species) = card.revealed() else { return 0.0 };
    let usual = Specimen::new(species.id, species.size.median, species.size.length.min);
    let netted = game.gear().keepnet().fish().iter().filter(|it| it.fish.species == card.id).count() as u32;
    let price = game.full_price(&usual).0 as f32 * game.demand(card.id, netted / A_BATCH * A_BATCH, game.now());
    let wait = (A_WAIT / (species.abundance * quality)).max(bite::least_wait(flow));
    price / (A_CAST + wait + A_KILOGRAM * usual.weight.kg())
}

/// Whether `setup` lands a caught kind time after time. With no reel, it has to lift a prime one.
fn lands(needs: Needs, setup: &Setup) -> bool {
    let prime = needs.card.revealed().map(|species| HookedFish::new(species.size.prime_from(), ORDINARY_FISH));
    let snaps = setup.reel.is_none() && prime.is_some_and(|fish| fish.snaps_a_fixed_line(setup.line.strain));
    !snaps && strength(needs, setup) >= STRONG_ENOUGH
}
