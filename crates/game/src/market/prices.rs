//! What the stall pays for a catch, and how that sags with each sale.

use std::cmp::Reverse;

use base::{Coins, Grade, Moment, STEPS_PER_SECOND, SmallMap, SmallSet, Species, SpeciesId, Specimen, Tier};
use tackle::Done;

use crate::{AnglerId, Event, Game, Refusal};

const COINS_BY_TIER: [f32; Tier::ALL.len()] = [8.0, 21.0, 40.0, 62.0, 160.0];
const PREMIUM_BY_GRADE: [f32; Grade::ALL.len()] = [1.0, 1.5, 2.5];
/// A price grows with this power of the kilograms: slowly enough that a float keeps up with a rod for giants.
const WEIGHT_POWER: f32 = 0.25;
/// Added to that, so that a tiddler is worth the walk.
const WORTH_OF_ANY_FISH: f32 = 0.45;
/// Each later water pays this much more, as its tackle costs more.
const RISE_PER_WATER: f32 = 0.4;
/// A fish that was bred fetches this share, since sleeping breeds fish in no time at all.
const SHARE_FOR_A_BRED_FISH: f32 = 0.25;
/// No glut takes a price below this share of the full one.
const LEAST_DEMAND: f32 = 0.5;
/// Each fish of a glut leaves this share of the way down to the least demand.
const LEFT_BY_A_SALE: f32 = 0.9;
pub const GLUT_HALVES_IN: u64 = 8 * Moment::HOUR;
/// The stall's purse for what pots bring up: its size, and what a minute of play puts back.
const POT_PURSE: u64 = 240;
const POT_COINS_PER_MINUTE: u64 = 8;

fn left_after(glut: f32, steps: u64) -> f32 {
    glut * libm::exp2f(-(steps as f32) / GLUT_HALVES_IN as f32)
}

/// The share of its full price that a fish fetches while `glut` of its kind lie unsold.
pub fn demand_under(glut: f32) -> f32 {
    LEAST_DEMAND + (1.0 - LEAST_DEMAND) * libm::powf(LEFT_BY_A_SALE, glut)
}

impl Game {
    /// How much dearer things are at a species' water than at the first.
    pub(super) fn dearness(&self, species: &Species) -> f32 {
        let stage = self.content.built_in().waters.iter().position(|water| water.id == species.water).unwrap_or(0);
        1.0 + RISE_PER_WATER * stage as f32
    }

    /// How many of a species lie unsold.
    fn glut(&self, species: SpeciesId) -> f32 {
        self.state.market.gluts.get(&species).map_or(0.0, |&(fish, when)| left_after(fish, self.now().since(when)))
    }

    /// The share of its full price that a species will fetch `at` a moment, if `more` are sold now and none later.
    pub fn demand(&self, species: SpeciesId, more: u32, at: Moment) -> f32 {
        demand_under(left_after(self.glut(species) + more as f32, at.since(self.now())))
    }

    /// What `fish` fetches at a share of its full price.
    pub(super) fn price_at(&self, fish: &Specimen, share: f32) -> Coins {
        let Some(species) = self.species(fish.species) else { return Coins(0) };
        let full = COINS_BY_TIER[species.tier.index()]
            * (WORTH_OF_ANY_FISH + libm::powf(fish.weight.kg(), WEIGHT_POWER))
            * PREMIUM_BY_GRADE[species.size.grade(fish.weight).index()]
            * if fish.genes.bred { SHARE_FOR_A_BRED_FISH } else { 1.0 }
            * self.dearness(species);
        Coins((full * share).round() as u32)
    }

    /// What the stall pays for `fish` alone, now.
    pub fn fish_price(&self, fish: &Specimen) -> Coins {
        self.price_at(fish, self.demand(fish.species, 0, self.now()))
    }

    /// What the stall pays for these fish of the keepnet. The heaviest go first, while the price is best.
    pub fn catch_price(&self, who: AnglerId, fish: &SmallSet<usize>) -> Coins {
        let netted = self.gear(who).keepnet().fish();
        let mut fish: Vec<_> = fish.iter().filter_map(|&which| Some(netted.get(which)?.fish)).collect();
        base::sort_by_key(&mut fish, |fish| Reverse(fish.weight));
        let mut sold = SmallMap::<_, u32>::new();
        let price = |fish: &Specimen| {
            let before = sold.entry(fish.species).or_default();
            *before += 1;
            self.price_at(fish, self.demand(fish.species, *before - 1, self.now())).0
        };
        Coins(fish.iter().map(price).sum())
    }

    /// The whole catch, but for favourites and what today's order wants.
    pub fn fish_for_sale(&self, who: AnglerId) -> SmallSet<usize> {
        let (netted, ordered) = (self.gear(who).keepnet().fish(), self.ordered_fish(who));
        (0..netted.len()).filter(|which| !netted[*which].favourite && !ordered.contains(which)).collect()
    }

    pub(crate) fn check_sell_fish(&self, who: AnglerId, fish: &SmallSet<usize>) -> Result<(), Refusal> {
        self.check_at_stall(who)?;
        let netted = self.gear(who).keepnet().fish().len();
        let last = fish.last().ok_or(super::MarketRefusal::NothingToSell)?;
        if *last < netted { Ok(()) } else { Err(Refusal::Unknown) }
    }

    pub(crate) fn sell_fish(&mut self, who: AnglerId, fish: &SmallSet<usize>) {
        let (coins, now) = (self.catch_price(who, fish), self.now());
        for sold in self.hand_in(who, fish, coins) {
            let glut = self.glut(sold.species) + 1.0;
            self.state.market.gluts.insert(sold.species, (glut, now));
        }
        self.tell(who, Event::Gear(Done::Sold(coins)));
    }

    /// Takes fish out of the keepnet in return for `coins`.
    pub(super) fn hand_in(&mut self, who: AnglerId, fish: &SmallSet<usize>, coins: Coins) -> Vec<Specimen> {
        let (gear, _) = self.gear_mut(who);
        gear.earn(coins);
        fish.iter().rev().filter_map(|&which| gear.take_fish(which)).collect()
    }

    /// Pays as much of `price` as the purse for pots holds. Play refills it and rest does not, since resting fills
    /// a pot in no time at all.
    pub(crate) fn pay_for_a_haul(&mut self, who: AnglerId, price: Coins) -> Coins {
        const STEPS_PER_COIN: u64 = 60 * STEPS_PER_SECOND as u64 / POT_COINS_PER_MINUTE;
        let (played, full_at) = (self.played(), &mut self.state.market.pot_purse_full_at);
        let spent = full_at.saturating_sub(played).div_ceil(STEPS_PER_COIN);
        let paid = u64::from(price.0).min(POT_PURSE.saturating_sub(spent));
        *full_at = played.max(*full_at) + paid * STEPS_PER_COIN;
        self.gear_mut(who).0.earn(Coins(paid as u32));
        Coins(paid as u32)
    }
}
