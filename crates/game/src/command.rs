//! `Command`, a player's deliberate act, and `Refusal`, the reason why one cannot be carried out.

use std::collections::BTreeSet;

use base::{ItemId, Moment, SpeciesId, WaterId};
use content::Page;
use fight::Difficulty;
use serde::{Deserialize, Serialize};
use tackle::{GearCommand, GearError, Item};
use world::Point;

use crate::SandboxCommand;
use crate::bottles::{BottleCommand, BottleRefusal};
use crate::career::CareerCommand;
use crate::fishing::{FishingCommand, Obstacle};
use crate::home::farms::{FarmCommand, FarmRefusal};
use crate::home::hut::{HutCommand, HutRefusal, Stand};
use crate::home::pond::{PondCommand, PondRefusal};
use crate::knowledge::KnowledgeCommand;
use crate::lighthouse::LighthouseCommand;
use crate::market::MarketRefusal;
use crate::matches::{MatchCommand, MatchRefusal};
use crate::people::PeopleCommand;
use crate::requests::{RequestCommand, RequestRefusal};
use crate::valley::{CampRefusal, PotCommand, PotRefusal};
use crate::works::{WorkCommand, WorkRefusal};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    Travel(WaterId),
    /// Goes straight to a place of an open water: on its bank or its work's deck, on the ice or in the boat.
    GoTo(WaterId, Point),
    /// Skips to a moment of the coming year.
    Rest(Moment),
    /// Goes home, and sleeps there until a moment of the coming year.
    Sleep(Moment),
    Bottle(BottleCommand),
    Pot(PotCommand),
    Pond(PondCommand),
    Work(WorkCommand),
    /// At home: collects all that is ready, refills the farms, and gives each brood what it is waiting for.
    TendHome,
    /// At home: sleeps until the pair in this aquarium have fry, and gets up whenever they need something.
    SleepUntilHatched(Stand),
    Sandbox(SandboxCommand),
    Fishing(FishingCommand),
    /// Pays the fisherman for the next thing that he knows of an uncaught species.
    BuyRumour(SpeciesId),
    Gear(GearCommand),
    /// Sells fish, named by their places in the keepnet.
    SellFish(BTreeSet<usize>),
    /// Copies what the daily order says of its fish onto that fish's card.
    ReadOrder,
    /// Hands in the fish of the daily order.
    FillOrder,
    /// Undoes the angler's last trade of this visit to the stall.
    TakeBack,
    /// Gathers the patch at hand.
    Forage,
    /// Cooks a dish at the fire, and eats it.
    Cook(ItemId),
    Farm(FarmCommand),
    /// Throws one portion of groundbait.
    Feed(Item, Point),
    Hut(HutCommand),
    Match(MatchCommand),
    Lighthouse(LighthouseCommand),
    Knowledge(KnowledgeCommand),
    /// Notes how every rod is rigged before advice on this fish is taken. `None` forgets the note.
    NoteRack(Option<SpeciesId>),
    Career(CareerCommand),
    People(PeopleCommand),
    Request(RequestCommand),
    /// Takes the reward for a full page of the album.
    ClaimReward(Page),
    /// A guest joins, or leaves.
    Company(bool),
    SetDifficulty(Difficulty),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// Somebody has a line out or a fish in hand.
    Busy,
    /// The command names something that this game does not have.
    Unknown,
    AlreadyThere,
    /// The quest that opens this water is not done.
    WaterClosed(WaterId),
    NoSkillPoints,
    /// The moment is past, or more than a year away.
    NotInTheComingYear,
    SandboxOnly,
    PageNotFull {
        missing: usize,
    },
    RewardTaken,
    Bottle(BottleRefusal),
    Pot(PotRefusal),
    Pond(PondRefusal),
    Work(WorkRefusal),
    Fishing(Obstacle),
    Gear(GearError),
    Hut(HutRefusal),
    NotAtTheStall,
    Market(MarketRefusal),
    Match(MatchRefusal),
    Request(RequestRefusal),
    Camp(CampRefusal),
    Farm(FarmRefusal),
    /// Groundbait must land in open water, within a throw.
    OutOfThrow,
}

impl From<GearCommand> for Command {
    fn from(command: GearCommand) -> Self {
        Self::Gear(command)
    }
}

pub(crate) fn require(holds: bool, otherwise: impl Into<Refusal>) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}
