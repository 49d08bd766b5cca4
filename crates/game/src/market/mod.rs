//! `Market`: the fisherman's stall, with its prices, its daily order and its rumours.

mod order;
mod prices;
mod rumours;
mod spared;
mod stored;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use base::{Coins, Moment, SpeciesId, closed_set};
use bite::Fact;

pub use order::{DailyOrder, ORDER_PREMIUM};
pub(crate) use prices::price_at;
pub use prices::{GLUT_HALVES_IN, demand_under};
pub use rumours::Rumour;
pub(crate) use rumours::{buy_rumour, check_rumour, rumour};
pub(crate) use spared::Prizes;
pub use spared::Spared;

use crate::{Event, Refusal};

pub const TOP_RANK: u8 = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Market {
    /// How many fish of a species lay unsold after its last sale, and when that was.
    gluts: BTreeMap<SpeciesId, (f32, Moment)>,
    order: Option<DailyOrder>,
    order_day: Option<u32>,
    /// In steps played.
    bred_purse_full_at: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MarketEvent {
    /// `fair` is the part of `coins` that counts toward quests; `None` if every fish was foul-hooked.
    FishSold {
        coins: Coins,
        fair: Option<Coins>,
    },
    OrderFilled(Coins),
    TakenBack,
    /// A fact was bought.
    Told(SpeciesId, Fact),
}

closed_set! {
    pub enum MarketRefusal {
        OrderShort = "order-short", OrderFilled = "order-filled", NothingToSell = "nothing-to-sell",
        NothingToTakeBack = "nothing-to-take-back",
        /// Something that cannot be undone, such as a rumour, was paid for by the trade.
        ProceedsSpent = "proceeds-spent",
    }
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
