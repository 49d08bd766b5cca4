//! What the stall pays for a catch, and how that sags with each sale.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use base::{Coins, Grade, Moment, STEPS_PER_SECOND, Species, SpeciesId, Specimen, Tier};

use super::{Market, MarketEvent, MarketRefusal};
use crate::Refusal;
use crate::anglers::{Actor, ActorMut};
use crate::career::Career;
use crate::command::require;
use crate::environment::Environment;
use crate::outbox::Effect;

const COINS_BY_TIER: [f32; Tier::ALL.len()] = [9.0, 19.0, 36.0, 58.0, 165.0];
const PREMIUM_BY_GRADE: [f32; Grade::ALL.len()] = [1.0, 1.5, 2.5];
/// Each doubling of a fish's weight adds this share of its tier's price. So a good fish is worth several tiddlers, and
/// a float still keeps up with a rod for giants.
const WORTH_OF_A_DOUBLING: f32 = 0.27;
/// The weight from which doublings are counted.
const TIDDLER_KG: f32 = 0.025;
/// Added to that, so that a tiddler is worth the walk.
const WORTH_OF_ANY_FISH: f32 = 0.15;
/// Each later water pays this much more, as its tackle costs more.
const RISE_PER_WATER: f32 = 0.4;
/// A fish that was bred fetches this share, since sleeping breeds fish in no time at all.
const SHARE_FOR_A_BRED_FISH: f32 = 0.25;
/// Bred fish are paid for from a purse that only play refills, so that no pond or tank out-earns a rod. It gains these
/// coins a minute, and these more for each rank of the stall: about a third of what fishing pays at that stage.
const BRED_COINS_PER_MINUTE: (u64, u64) = (6, 4);
/// The minutes of play that fill it from empty.
const BRED_PURSE_MINUTES: u64 = 18;
/// One fish takes at most one part in this many of what is in it, so a price sags smoothly and never drops to nothing.
const BRED_PURSE_PARTS: u32 = 8;
const STEPS_PER_MINUTE: u64 = 60 * STEPS_PER_SECOND as u64;
/// No glut takes a price below this share of the full one.
const LEAST_DEMAND: f32 = 0.5;
/// Each fish of a glut leaves this share of the way down to the least demand.
const LEFT_BY_A_SALE: f32 = 0.9;
pub const GLUT_HALVES_IN: u64 = 8 * Moment::HOUR;

fn left_after(glut: f32, steps: u64) -> f32 {
    glut * libm::exp2f(-(steps as f32) / GLUT_HALVES_IN as f32)
}

/// The share of its full price that a fish fetches while `glut` of its kind lie unsold.
pub fn demand_under(glut: f32) -> f32 {
    LEAST_DEMAND + (1.0 - LEAST_DEMAND) * libm::powf(LEFT_BY_A_SALE, glut)
}

/// How much dearer things are at a species' water than at the first.
pub(super) fn dearness(species: &Species, env: &Environment) -> f32 {
    let stage = env.content().built_in().waters.iter().position(|water| water.id == species.water).unwrap_or(0);
    1.0 + RISE_PER_WATER * stage as f32
}

/// What `fish` fetches at a share of its full price.
pub(crate) fn price_at(fish: &Specimen, share: f32, env: &Environment) -> Coins {
    let Some(species) = env.species(fish.species) else { return Coins(0) };
    let full = COINS_BY_TIER[species.tier.index()]
        * (WORTH_OF_ANY_FISH + WORTH_OF_A_DOUBLING * libm::log2f(1.0 + fish.weight.kg() / TIDDLER_KG))
        * PREMIUM_BY_GRADE[fish.grade(&species.size).index()]
        * if fish.genes.bred { SHARE_FOR_A_BRED_FISH } else { 1.0 }
        * dearness(species, env);
    Coins((full * share).round() as u32)
}

fn steps_per_bred_coin(career: &Career, env: &Environment) -> u64 {
    STEPS_PER_MINUTE / (BRED_COINS_PER_MINUTE.0 + BRED_COINS_PER_MINUTE.1 * u64::from(career.stall_rank(env)))
}

/// Takes fish out of the keepnet in return for `coins`.
pub(super) fn hand_in(places: &BTreeSet<usize>, coins: Coins, actor: &mut ActorMut) -> Vec<Specimen> {
    actor.earn(coins);
    places.iter().rev().filter_map(|&which| actor.gear_mut().0.take_fish(which)).collect()
}

impl Market {
    /// How many of a species lie unsold.
    fn glut(&self, species: SpeciesId, now: Moment) -> f32 {
        self.gluts.get(&species).map_or(0.0, |&(fish, when)| left_after(fish, now.since(when)))
    }

    /// The share of its full price that a species will fetch `at` a moment, if `more` are sold now and none later.
    pub(crate) fn demand(&self, species: SpeciesId, more: u32, at: Moment, env: &Environment) -> f32 {
        demand_under(left_after(self.glut(species, env.now()) + more as f32, at.since(env.now())))
    }

    /// The coins in the purse for bred fish.
    fn bred_purse(&self, career: &Career, env: &Environment) -> u32 {
        let owed = self.bred_purse_full_at.saturating_sub(env.played());
        ((BRED_PURSE_MINUTES * STEPS_PER_MINUTE).saturating_sub(owed) / steps_per_bred_coin(career, env)) as u32
    }

    /// Each of `fish` with its price, if they are sold together now. The heaviest go first, while the price is best.
    fn quote(&self, mut fish: Vec<Specimen>, career: &Career, env: &Environment) -> Vec<(Specimen, u32)> {
        fish.sort_by_key(|fish| Reverse(fish.weight));
        let (mut sold, mut purse) = (BTreeMap::<_, u32>::new(), None);
        let priced = |fish: Specimen| {
            let before = sold.entry(fish.species).or_default();
            let mut price = price_at(&fish, self.demand(fish.species, *before, env.now(), env), env).0;
            *before += 1;
            if fish.genes.bred {
                let left = purse.get_or_insert_with(|| self.bred_purse(career, env));
                price = price.min(left.div_ceil(BRED_PURSE_PARTS));
                *left -= price;
            }
            (fish, price)
        };
        fish.into_iter().map(priced).collect()
    }

    fn quote_netted(&self, places: &BTreeSet<usize>, career: &Career, actor: Actor) -> Vec<(Specimen, u32)> {
        let netted = actor.gear().keepnet().fish();
        self.quote(places.iter().filter_map(|&which| Some(netted.get(which)?.fish)).collect(), career, actor.env)
    }

    /// What the stall pays for `fish` alone, now.
    pub(crate) fn fish_price(&self, fish: &Specimen, career: &Career, env: &Environment) -> Coins {
        Coins(self.quote(vec![*fish], career, env)[0].1)
    }

    /// Whether it is the purse for bred fish that holds this one's price down.
    pub(crate) fn few_want(&self, fish: &Specimen, career: &Career, env: &Environment) -> bool {
        self.fish_price(fish, career, env) < price_at(fish, self.demand(fish.species, 0, env.now(), env), env)
    }

    /// What the stall pays for the fish at these places of the keepnet.
    pub(crate) fn catch_price(&self, places: &BTreeSet<usize>, career: &Career, actor: Actor) -> Coins {
        Coins(self.quote_netted(places, career, actor).iter().map(|&(_, price)| price).sum())
    }

    pub(crate) fn check_sale(places: &BTreeSet<usize>, actor: Actor) -> Result<(), Refusal> {
        actor.check_at_stall()?;
        let last = places.last().ok_or(MarketRefusal::NothingToSell)?;
        require(*last < actor.gear().keepnet().fish().len(), Refusal::Unknown)
    }

    pub(crate) fn sell(&mut self, places: &BTreeSet<usize>, career: &Career, actor: &mut ActorMut) {
        let (quote, env) = (self.quote_netted(places, career, actor.read()), actor.env);
        let paid_for = |which: fn(&Specimen) -> bool| {
            quote.iter().filter(|(fish, _)| which(fish)).map(|&(_, price)| price).reduce(u32::saturating_add).map(Coins)
        };
        let (coins, fair) = (paid_for(|_| true).unwrap_or_default(), paid_for(|fish| !fish.foul));
        if let Some(bred) = paid_for(|fish| fish.genes.bred) {
            let from = self.bred_purse_full_at.max(env.played());
            self.bred_purse_full_at = from + u64::from(bred.0) * steps_per_bred_coin(career, env);
        }
        for sold in hand_in(places, coins, actor) {
            self.gluts.insert(sold.species, (self.glut(sold.species, env.now()) + 1.0, env.now()));
            actor.cause(Effect::Sold(sold));
        }
        actor.tell(MarketEvent::FishSold { coins, fair });
    }
}
