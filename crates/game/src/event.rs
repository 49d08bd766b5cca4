//! `Event`: what a step reports, in the past tense.

use base::{FindId, ItemId, SpotId, WaterId};
use content::{Page, Reward};
use tackle::{Feeding, GearEvent};
use world::Point;

use crate::bottles::BottleEvent;
use crate::career::CareerEvent;
use crate::fishing::FishingEvent;
use crate::home::farms::FarmEvent;
use crate::home::hut::HutEvent;
use crate::home::pond::PondEvent;
use crate::knowledge::KnowledgeEvent;
use crate::legends::LegendEvent;
use crate::lighthouse::LighthouseEvent;
use crate::market::MarketEvent;
use crate::matches::MatchEvent;
use crate::people::PeopleEvent;
use crate::requests::RequestEvent;
use crate::valley::{CampEvent, PotEvent};
use crate::works::WorkEvent;
use crate::{AnglerId, Footing, Refusal};

/// Each event with the angler it befell. What befalls everyone goes to the first.
pub type Events = Vec<(AnglerId, Event)>;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Refused(Refusal),
    Fishing(FishingEvent),
    Knowledge(KnowledgeEvent),
    Legend(LegendEvent),
    Market(MarketEvent),
    Match(MatchEvent),
    Camp(CampEvent),
    Farm(FarmEvent),
    Career(CareerEvent),
    People(PeopleEvent),
    Request(RequestEvent),
    Travelled(WaterId),
    Rested,
    /// That rest lasted through the night, and the day's page was turned.
    Slept,
    /// It came up tangled with a fish.
    TreasureFound(FindId),
    Lighthouse(LighthouseEvent),
    /// A guest joined, or left.
    Company(bool),
    /// The fisherman lent the guest a rod with this blank.
    Lent(ItemId),
    ReachedSpot(SpotId),
    SteppedOnto(Footing),
    /// The ice went, and the angler is back on the bank.
    Thawed,
    Bottle(BottleEvent),
    Pot(PotEvent),
    Hut(HutEvent),
    Pond(PondEvent),
    Work(WorkEvent),
    FrenzyBegan(SpotId),
    WaterOpened(WaterId),
    LevelReached(u32),
    PageFilled(Page),
    Rewarded(Reward),
    Gear(GearEvent),
    Fed(Point, Feeding),
}
