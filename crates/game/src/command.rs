//! Deliberate acts, and why one may be refused.

use base::{Moment, SmallSet, WaterId};
use serde::{Deserialize, Serialize};
use tackle::{Hitch, Item, Order};
use world::Point;

use crate::career::CareerCommand;
use crate::fishing::{FishingCommand, Obstacle};
use crate::lore::LoreCommand;
use crate::{AnglerId, Game, PotCommand, PotRefusal, SandboxCommand};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    Travel(WaterId),
    /// Skips to a moment of the coming year.
    Rest(Moment),
    /// Goes home, and sleeps there until a moment of the coming year.
    Sleep(Moment),
    Pot(PotCommand),
    Pond(crate::pond::PondCommand),
    Sandbox(SandboxCommand),
    Fishing(FishingCommand),
    /// Pays the fisherman for the next thing that he knows of an uncaught species.
    BuyRumour(base::SpeciesId),
    Gear(Order),
    /// Sells fish, named by their places in the keepnet.
    SellFish(SmallSet<usize>),
    /// Hands in the fish of the daily order.
    FillOrder,
    /// Gathers the patch at hand.
    Forage,
    /// Cooks a dish at the fire, and eats it.
    Cook(base::ItemId),
    Farm(crate::farms::FarmCommand),
    /// Throws one portion of groundbait.
    Feed(Item, Point),
    Hut(crate::hut::HutCommand),
    Lore(LoreCommand),
    Career(CareerCommand),
    /// Takes the reward for a full page of the album.
    ClaimReward(content::Page),
    /// A guest joins, or leaves.
    Company(bool),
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
    Pot(PotRefusal),
    Pond(crate::pond::PondRefusal),
    Fishing(Obstacle),
    Gear(Hitch),
    Hut(crate::hut::HutRefusal),
    NotAtTheStall,
    Market(crate::market::MarketRefusal),
    Camp(crate::camp::CampRefusal),
    Farm(crate::farms::FarmRefusal),
    /// Groundbait must land in open water, within a throw.
    OutOfThrow,
}

pub(crate) fn require(holds: bool, otherwise: impl Into<Refusal>) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

impl Game {
    /// Whether `command` would be carried out now. One check greys out a button, explains why, and guards the act.
    pub fn check(&self, who: AnglerId, command: &Command) -> Result<(), Refusal> {
        if who.0 >= self.state.anglers.len() {
            return Err(Refusal::Unknown);
        }
        match command {
            Command::Travel(water) => self.check_travel(who, *water),
            Command::Rest(until) | Command::Sleep(until) => self.check_rest(who, *until),
            Command::Pot(command) => self.check_pot(who, *command),
            Command::Pond(command) => self.check_pond(who, *command),
            Command::Sandbox(command) => self.check_sandbox(who, command),
            Command::Fishing(command) => self.check_fishing(who, *command),
            Command::BuyRumour(species) => self.check_rumour(who, *species),
            Command::Gear(order) => self.check_order(who, order),
            Command::SellFish(fish) => self.check_sell_fish(who, fish),
            Command::FillOrder => self.check_fill_order(who),
            Command::Forage => self.check_forage(who),
            Command::Cook(dish) => self.check_cook(who, *dish),
            Command::Farm(command) => self.check_farm(who, command),
            Command::Feed(item, at) => self.check_feed(who, item, *at),
            Command::Career(command) => self.check_career(command),
            Command::Hut(command) => self.check_hut(who, command),
            Command::Lore(command) => self.check_lore(*command),
            Command::ClaimReward(page) => self.check_claim(*page),
            Command::Company(wanted) => self.check_company(*wanted),
        }
    }

    /// Carries out a command that has passed its check.
    pub(crate) fn apply(&mut self, who: AnglerId, command: &Command) {
        match command {
            Command::Travel(water) => self.travel(who, *water),
            Command::Rest(until) => self.rest(who, *until),
            Command::Sleep(until) => self.sleep(who, *until),
            Command::Pot(command) => self.apply_pot(who, *command),
            Command::Pond(command) => self.apply_pond(who, *command),
            Command::Sandbox(command) => self.apply_sandbox(who, command),
            Command::Fishing(command) => self.apply_fishing(who, *command),
            Command::BuyRumour(species) => self.buy_rumour(who, *species),
            Command::Gear(order) => self.apply_order(who, order),
            Command::SellFish(fish) => self.sell_fish(who, fish),
            Command::FillOrder => self.fill_order(who),
            Command::Forage => self.forage(who),
            Command::Cook(dish) => self.cook(who, *dish),
            Command::Farm(command) => self.apply_farm(who, command),
            Command::Feed(item, at) => self.feed_by_hand(who, item, *at),
            Command::Career(command) => self.apply_career(command),
            Command::Hut(command) => self.apply_hut(who, command),
            Command::Lore(command) => self.apply_lore(*command),
            Command::ClaimReward(page) => self.claim(who, *page),
            Command::Company(wanted) => self.set_company(*wanted),
        }
    }
}
