//! The daily order: a few fish of one kind, for more than the market pays.

use base::{Coins, Grams, SmallSet, Species, SpeciesId, Specimen, Stream};
use bite::Fact;
use serde::{Deserialize, Serialize};

use super::{MarketEvent, MarketRefusal};
use crate::{AnglerId, Game, Refusal};

/// How many are asked for, by tier. Nothing rarer is ordered.
const COUNT_BY_TIER: [usize; 3] = [3, 2, 1];
/// Each must weigh at least this share of its species' median.
const LEAST_SHARE_OF_MEDIAN: f32 = 0.8;
/// The order pays this many times the full price of median fish.
pub const ORDER_PREMIUM: f32 = 3.0;
/// A fish of the water at which the day begins is this many times as likely.
const LOCAL_FAVOUR: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DailyOrder {
    pub species: SpeciesId,
    pub count: usize,
    pub least: Grams,
    pub pays: Coins,
    pub filled: bool,
}

impl Game {
    /// It lasts until midnight, and costs nothing to miss.
    pub fn daily_order(&self) -> Option<DailyOrder> {
        self.state.market.order.filter(|order| self.species(order.species).is_some())
    }

    /// The places in the keepnet of the fish that would go toward the order: the lightest that will do. He takes
    /// none that was bred, or sleeping until he asked for it would pay twelve times its price.
    pub fn ordered_fish(&self, who: AnglerId) -> SmallSet<usize> {
        let Some(order) = self.daily_order().filter(|order| !order.filled) else { return SmallSet::new() };
        let netted = self.gear(who).keepnet().fish();
        let will_do = |&which: &usize| {
            let fish = netted[which].fish;
            !netted[which].favourite && !fish.genes.bred && fish.species == order.species && fish.weight >= order.least
        };
        let mut places: Vec<_> = (0..netted.len()).filter(will_do).collect();
        base::sort_by_key(&mut places, |&which| netted[which].fish.weight);
        places.into_iter().take(order.count).collect()
    }

    /// What it takes to catch the ordered fish, and whether the place, the hour and the rod in hand meet each need.
    pub fn order_needs(&self, who: AnglerId) -> Vec<(Fact, bool)> {
        let Some(species) = self.daily_order().and_then(|order| self.species(order.species)) else { return Vec::new() };
        let (setup, taste) = (self.setup(who).ok(), &species.taste);
        let baited = setup.as_ref().is_some_and(|setup| setup.offered().any(|bait| taste.liking(bait) > 0.0));
        let layer = setup.as_ref().and_then(|setup| setup.layer).map(|layer| (Fact::Layer, layer == taste.layer));
        let hooked = setup
            .is_some_and(|setup| setup.own_hook || setup.hooks.iter().any(|hook| taste.hook.suits(hook.number.into())));
        let needs = [
            (Fact::Haunt, self.water().id == species.water),
            (Fact::Hours, species.rhythm.hours.contains(self.now().hour())),
            (Fact::Bait, baited),
            (Fact::Hook, hooked),
        ];
        needs.into_iter().chain(layer).collect()
    }

    /// Writes a new order if the day has changed.
    pub(crate) fn renew_the_order(&mut self) {
        let today = self.now().day();
        if self.state.market.order_day.replace(today) != Some(today) {
            let species = self.all_species();
            let drawn = Stream::at(self.state.seed, "orders", today.into())
                .weighted(species.iter().map(|species| self.chance_of_an_order(species)));
            self.state.market.order = drawn.map(|index| self.order_for(&species[index]));
        }
    }

    /// He asks only for what the angler has shown to be within reach, and what is in season.
    fn chance_of_an_order(&self, species: &Species) -> f32 {
        let easy = species.first_catch && species.water == self.content.waters[0].id;
        let wanted = (easy || self.log().has(species.id))
            && species.tier.index() < COUNT_BY_TIER.len()
            && species.rhythm.seasons[self.now().season().index()] > 0.0;
        match wanted {
            true if species.water == self.state.water => LOCAL_FAVOUR,
            true => 1.0,
            false => 0.0,
        }
    }

    fn order_for(&self, species: &Species) -> DailyOrder {
        let (count, size) = (COUNT_BY_TIER[species.tier.index()], &species.size);
        let usual = Specimen::new(species.id, size.median, size.length.min);
        DailyOrder {
            species: species.id,
            count,
            least: round_down(size.median.0 as f32 * LEAST_SHARE_OF_MEDIAN),
            pays: self.price_at(&usual, ORDER_PREMIUM * count as f32),
            filled: false,
        }
    }

    pub(crate) fn check_fill_order(&self, who: AnglerId) -> Result<(), Refusal> {
        match self.daily_order().ok_or(Refusal::Unknown)? {
            order if order.filled => Err(MarketRefusal::OrderFilled.into()),
            order if self.ordered_fish(who).len() < order.count => Err(MarketRefusal::OrderShort.into()),
            _ => self.check_at_stall(who),
        }
    }

    /// It never pays less than the counter would, and leaves the market as it was.
    pub(crate) fn fill_order(&mut self, who: AnglerId) {
        let (Some(order), fish) = (self.daily_order(), self.ordered_fish(who)) else { return };
        let paid = order.pays.max(self.catch_price(who, &fish));
        self.hand_in(who, &fish, paid);
        self.state.market.order = Some(DailyOrder { filled: true, ..order });
        self.tell(who, MarketEvent::OrderFilled(paid).into());
    }
}

/// To two figures, as a person would write it.
fn round_down(grams: f32) -> Grams {
    let grams = (grams as u32).max(1);
    let unit = 10_u32.pow(grams.ilog10().saturating_sub(1));
    Grams(grams / unit * unit)
}
