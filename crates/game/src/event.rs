//! What a step reports, in the past tense.

use base::{SpotId, WaterId};
use tackle::{Done, Feeding};
use world::Point;

use crate::{AnglerId, Footing, PotEvent, Refusal};

/// Each event with the angler it befell. What befalls everyone goes to the first.
pub type Events = Vec<(AnglerId, Event)>;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Refused(Refusal),
    Fishing(crate::fishing::FishingEvent),
    Lore(crate::lore::LoreEvent),
    Legend(crate::legends::LegendEvent),
    Market(crate::market::MarketEvent),
    Camp(crate::camp::CampEvent),
    Farm(crate::farms::FarmEvent),
    Career(crate::career::CareerEvent),
    Travelled(WaterId),
    Rested,
    /// A guest joined, or left.
    Company(bool),
    /// The fisherman lent the guest a rod with this blank.
    Lent(base::ItemId),
    ReachedSpot(SpotId),
    SteppedOnto(Footing),
    /// The ice went, and the angler is back on the bank.
    Thawed,
    Pot(PotEvent),
    Hut(crate::hut::HutEvent),
    Pond(crate::pond::PondEvent),
    FrenzyBegan(SpotId),
    WaterOpened(WaterId),
    LevelReached(u32),
    PageFilled(content::Page),
    Rewarded(content::Reward),
    Gear(Done),
    Fed(Point, Feeding),
}
