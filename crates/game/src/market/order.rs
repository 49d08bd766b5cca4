//! The daily order: a few fish of one kind, for more than the market pays.

use std::collections::BTreeSet;

use base::{Coins, Grams, Rng, Species, SpeciesId, Specimen};
use bite::Fact;

use super::prices::{hand_in, price_at};
use super::{Market, MarketEvent, MarketRefusal, Prizes};
use crate::Refusal;
use crate::anglers::{Actor, ActorMut};
use crate::career::{Career, Log};
use crate::environment::Environment;
use crate::outbox::Effect;

/// How many are asked for, by tier. Nothing rarer is ordered.
const COUNT_BY_TIER: [usize; 3] = [3, 2, 1];
/// Each must weigh at least this share of its species' median.
const LEAST_SHARE_OF_MEDIAN: f32 = 0.8;
/// The order pays this many times the full price of median fish.
pub const ORDER_PREMIUM: f32 = 3.0;
/// A fish of the water at which the day begins is this many times as likely.
const LOCAL_FAVOUR: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DailyOrder {
    pub species: SpeciesId,
    pub count: usize,
    pub least: Grams,
    pub pays: Coins,
    pub filled: bool,
}

impl DailyOrder {
    /// What its sheet says of the fish.
    pub const FACTS: [Fact; 5] = [Fact::Haunt, Fact::Hours, Fact::Bait, Fact::Hook, Fact::Layer];
}

impl Market {
    /// It lasts until midnight, and costs nothing to miss.
    pub(crate) fn order(&self, env: &Environment) -> Option<DailyOrder> {
        self.order.filter(|order| env.species(order.species).is_some())
    }

    /// The places in the keepnet of the fish that would go toward the order: the lightest that will do, prized
    /// ones last. He takes none that was foul-hooked, nor one that was bred: sleeping until he asked for it would pay
    /// twelve times its price. A fish that is promised to someone stays theirs.
    pub(crate) fn ordered_fish(&self, prizes: Prizes, actor: Actor) -> BTreeSet<usize> {
        let Some(order) = self.order(actor.env).filter(|order| !order.filled) else { return BTreeSet::new() };
        let (netted, promised) = (actor.gear().keepnet().fish(), prizes.requests.promised(actor));
        let will_do = |&which: &usize| {
            let fish = netted[which].fish;
            let barred = netted[which].favourite || fish.genes.bred || fish.foul || promised.contains(&which);
            !barred && fish.species == order.species && fish.weight >= order.least
        };
        let mut places: Vec<_> = (0..netted.len()).filter(will_do).collect();
        places.sort_by_key(|&which| (prizes.is_prized(&netted[which].fish), netted[which].fish.weight));
        places.into_iter().take(order.count).collect()
    }

    pub(crate) fn read_order(&self, actor: &mut ActorMut) {
        if let Some(order) = self.order(actor.env) {
            actor.cause(Effect::Read(order.species, DailyOrder::FACTS.into_iter().collect()));
        }
    }

    /// Writes a new order if the day has changed.
    pub(crate) fn renew_order(&mut self, log: &Log, env: &Environment) {
        let today = env.now().day();
        if self.order_day.replace(today) != Some(today) {
            let chances = env.roster().all().iter().map(|species| chance_of_an_order(species, log, env));
            let drawn = Rng::at(env.seed(), "orders", today.into()).weighted(chances);
            self.order = drawn.map(|index| order_for(&env.roster().all()[index], env));
        }
    }

    pub(crate) fn check_fill_order(&self, prizes: Prizes, actor: Actor) -> Result<(), Refusal> {
        match self.order(actor.env).ok_or(Refusal::Unknown)? {
            order if order.filled => Err(MarketRefusal::OrderFilled.into()),
            order if self.ordered_fish(prizes, actor).len() < order.count => Err(MarketRefusal::OrderShort.into()),
            _ => actor.check_at_stall(),
        }
    }

    /// It never pays less than the counter would, and leaves demand as it was.
    pub(crate) fn fill_order(&mut self, prizes: Prizes, career: &Career, actor: &mut ActorMut) {
        let (Some(order), places) = (self.order(actor.env), self.ordered_fish(prizes, actor.read())) else { return };
        let paid = order.pays.max(self.catch_price(&places, career, actor.read()));
        hand_in(&places, paid, actor);
        self.order = Some(DailyOrder { filled: true, ..order });
        actor.tell(MarketEvent::OrderFilled(paid));
    }
}

/// He asks only for what the angler has shown to be within reach, and what is in season.
fn chance_of_an_order(species: &Species, log: &Log, env: &Environment) -> f32 {
    let easy = species.first_catch && species.water == env.content().waters[0].id;
    let wanted = (easy || log.has(species.id))
        && species.tier.index() < COUNT_BY_TIER.len()
        && species.rhythm.seasons[env.now().season().index()] > 0.0;
    match wanted {
        true if species.water == env.water().id => LOCAL_FAVOUR,
        true => 1.0,
        false => 0.0,
    }
}

fn order_for(species: &Species, env: &Environment) -> DailyOrder {
    let (count, size) = (COUNT_BY_TIER[species.tier.index()], &species.size);
    let usual = Specimen::new(species.id, size.median, size.length.min);
    DailyOrder {
        species: species.id,
        count,
        least: round_down(size.median.0 as f32 * LEAST_SHARE_OF_MEDIAN),
        pays: price_at(&usual, ORDER_PREMIUM * count as f32, env),
        filled: false,
    }
}

/// To two figures, as a person would write it.
fn round_down(grams: f32) -> Grams {
    let grams = (grams as u32).max(1);
    let unit = 10_u32.pow(grams.ilog10().saturating_sub(1));
    Grams(grams / unit * unit)
}
