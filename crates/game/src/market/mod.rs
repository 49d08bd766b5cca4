//! The fisherman's stall: where it is, how far its stock has grown, and what it remembers.

mod order;
mod prices;
mod rumours;
#[cfg(test)]
mod tests;

use base::{Coins, Moment, SmallMap, SpeciesId, closed_set};
use bite::Fact;
use serde::{Deserialize, Serialize};
use world::Fixture;

pub use order::{DailyOrder, ORDER_PREMIUM};
pub use prices::{GLUT_HALVES_IN, demand_under};
pub use rumours::Rumour;

use crate::{AnglerId, Event, Game, Mode, Refusal};

pub const TOP_RANK: u8 = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Market {
    /// How many fish of a species lay unsold after its last sale, and when that was.
    gluts: SmallMap<SpeciesId, (f32, Moment)>,
    order: Option<DailyOrder>,
    order_day: Option<u32>,
    /// In steps played.
    pot_purse_full_at: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MarketEvent {
    OrderFilled(Coins),
    /// A fact was bought.
    Told(SpeciesId, Fact),
}

closed_set! {
    pub enum MarketRefusal { OrderShort = "order-short", OrderFilled = "order-filled", NothingToSell = "nothing-to-sell" }
}

impl From<MarketEvent> for Event {
    fn from(event: MarketEvent) -> Self {
        Self::Market(event)
    }
}

impl From<MarketRefusal> for Refusal {
    fn from(refusal: MarketRefusal) -> Self {
        Self::Market(refusal)
    }
}

impl Game {
    /// One rank for each open water, up to five.
    pub fn stall_rank(&self) -> u8 {
        self.content
            .built_in()
            .waters
            .iter()
            .filter(|water| self.check_open(water.id).is_ok())
            .count()
            .min(TOP_RANK.into()) as u8
    }

    /// In a sandbox the stall is everywhere.
    pub fn check_at_stall(&self, who: AnglerId) -> Result<(), Refusal> {
        let near = self.fixture_at_hand(who) == Some(Fixture::Stall);
        if near || self.mode() == Mode::Sandbox { Ok(()) } else { Err(Refusal::NotAtTheStall) }
    }
}
