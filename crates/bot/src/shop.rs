//! At the stall: what a thing costs, buying or making it, and selling.

use std::collections::BTreeSet;

use base::{Coins, ItemId};
use game::Command;
use tackle::{Bill, Design, Gear, GearCommand, GearError, Item, KitId, Part, Socket, Tool};
use world::Fixture;

use crate::Bot;
use crate::skill::A_SCREEN;

/// A line or a hook is replaced from this wear on, and a blank mended.
const WORN: f32 = 0.3;
const BLANK_WORN: f32 = 0.5;
/// A thing is made, not bought, if that saves this many coins.
const WORTH_MAKING: u32 = 20;
/// A comfort is bought when the purse holds this many times its price.
const COMFORT: u32 = 4;

/// Whether `item` will do for `wanted`.
pub(crate) fn serves(catalogue: &tackle::Catalogue, item: &Item, wanted: &Item) -> bool {
    item.id == wanted.id && item.wear < WORN && wanted.weight.is_none_or(|weight| item.mass(catalogue) == Some(weight))
}

impl Bot<'_> {
    /// What the stall asks for one; `None` if it has none.
    pub(crate) fn price(&self, id: ItemId) -> Option<u32> {
        if self.catalogue().is_endless(id) { Some(0) } else { self.stall.quote(id, 1).ok().map(|coins| coins.0) }
    }

    fn price_of_the_rest(&self, bill: &Bill) -> Option<u32> {
        self.gear().shortfall(self.catalogue(), bill).iter().map(|(&id, count)| Some(self.price(id)? * count)).sum()
    }

    /// The coins that one more `item` would take, and the order that yields it once its bill is in the bag.
    pub(crate) fn source(&self, item: &Item) -> Option<(u32, Bill, GearCommand)> {
        let (catalogue, price) = (self.catalogue(), self.price(item.id)?);
        if let (Some(weight), Some(plain)) = (item.weight, Design::new(catalogue, item.id)) {
            let design = Design { weight, hook: plain.hook.and(Some(catalogue.hooks().next()?.0)), ..plain };
            let bill = design.bill(catalogue)?;
            return Some((self.price_of_the_rest(&bill)?, bill, GearCommand::Tie(design, String::new())));
        }
        let made = catalogue.recipe(item.id).and_then(|recipe| Some((self.price_of_the_rest(&recipe.needs)?, recipe)));
        Some(match made.filter(|(cost, _)| cost + WORTH_MAKING <= price) {
            Some((cost, recipe)) => (cost, recipe.needs.clone(), GearCommand::Craft { makes: item.id, batches: 1 }),
            None => (price, Bill::new(), GearCommand::Buy(item.id, 1)),
        })
    }

    pub(crate) fn acquire(&mut self, item: &Item) -> Option<()> {
        let (_, bill, order) = self.source(item).filter(|source| source.0 <= self.coins())?;
        self.stock_up(&bill)?;
        self.trade(order)
    }

    /// Buys whatever the bag lacks of `bill`.
    pub(crate) fn stock_up(&mut self, bill: &Bill) -> Option<()> {
        self.gear()
            .shortfall(self.catalogue(), bill)
            .into_iter()
            .try_for_each(|(id, count)| self.trade(GearCommand::Buy(id, count)))
    }

    /// Carries out an order at the stall, making room for it if need be.
    pub(crate) fn trade(&mut self, order: GearCommand) -> Option<()> {
        self.visit_the_stall();
        while matches!(self.game.host().preview(&order), Err(game::Refusal::Gear(GearError::NoRoom))) {
            self.make_room()?;
        }
        self.order(order)
    }

    fn make_room(&mut self) -> Option<()> {
        let catalogue = self.catalogue();
        let boxes = catalogue.entries().iter().filter(|entry| matches!(entry.part, Part::TackleBox { .. }));
        let biggest = boxes.map(|entry| entry.id).rfind(|&id| self.is_a_small_matter(id));
        if let Some(id) = biggest.filter(|_| self.gear().boxes().len() < Gear::MOST_BOXES) {
            return self.order(GearCommand::Buy(id, 1));
        }
        let tackle = self.gear().stacks().filter(|stack| catalogue.part(stack.item.id).is_some_and(Part::is_tackle));
        let cheapest = tackle.min_by_key(|stack| stack.item.resale(catalogue).0 * stack.count)?.clone();
        self.order(GearCommand::Sell(cheapest.item, cheapest.count))
    }

    pub(crate) fn is_a_small_matter(&self, id: ItemId) -> bool {
        self.price(id).is_some_and(|price| price * COMFORT <= self.coins())
    }

    pub(crate) fn visit_the_stall(&mut self) {
        if self.game.host().check_at_stall().is_err() {
            self.walk_to(self.game.host().water().fixture(Fixture::Stall));
            self.linger(A_SCREEN);
        }
    }

    pub(crate) fn sell_the_catch(&mut self) {
        if !self.unpromised().is_empty() || self.gear().keepnet().overflows() {
            self.visit_the_stall();
            self.order(Command::FillOrder);
            self.order(Command::SellFish(self.unpromised()));
            if self.gear().keepnet().overflows() {
                self.order(Command::SellFish((0..self.gear().keepnet().fish().len()).collect()));
            }
            self.buy_comforts();
        }
    }

    /// What the stall would pay for the net.
    pub(crate) fn takings(&self) -> Coins {
        self.game.host().catch_price(&self.unpromised())
    }

    fn unpromised(&self) -> BTreeSet<usize> {
        &(0..self.gear().keepnet().fish().len()).collect() - &self.game.host().promised_fish()
    }

    fn buy_comforts(&mut self) {
        let catalogue = self.catalogue();
        let area = self.gear().keepnet().area();
        let bigger =
            |part: &Part| matches!(*part, Part::Keepnet { width, height } if usize::from(width * height) > area);
        let net = catalogue.entries().iter().find(|entry| bigger(&entry.part));
        if let Some(net) = net.filter(|net| self.is_a_small_matter(net.id)) {
            self.acquire(&net.id.into());
        }
        let worn_out = |stack: &&tackle::Stack| stack.item.wear >= WORN && catalogue.tool(stack.item.id).is_none();
        for stack in self.gear().stacks().filter(worn_out).cloned().collect::<Vec<_>>() {
            self.order(GearCommand::Sell(stack.item, stack.count));
        }
    }

    pub(crate) fn mend(&mut self, rod: KitId) -> Option<()> {
        let kit = self.gear().kit(rod).filter(|kit| kit.blank().wear >= BLANK_WORN)?;
        if self.catalogue().is_endless(kit.blank().id) {
            return self.order(GearCommand::TakeSpareRod);
        }
        let bill = kit.repair_bill(self.catalogue()).ok()?;
        self.stock_up(&bill)?;
        self.trade(GearCommand::Repair(rod))
    }

    /// A tool that a kit is no use without, unless it is in the bag.
    pub(crate) fn tool_lacking(&self, on_ice: bool) -> Option<ItemId> {
        let (auger, _) = self.catalogue().tools().find(|(_, tool)| matches!(tool, Tool::Auger { .. }))?;
        (on_ice && self.gear().count(self.catalogue(), auger) == 0).then_some(auger)
    }

    /// Where something that serves for `wanted` is fitted.
    pub(crate) fn fitted(&self, wanted: &Item) -> Option<(KitId, Socket)> {
        self.gear().rods().find_map(|(rod, own)| {
            let (socket, _) = own.kit.parts().find(|(_, item)| serves(self.catalogue(), item, wanted))?;
            Some((rod, socket))
        })
    }

    pub(crate) fn loose(&self, wanted: &Item) -> Option<Item> {
        let catalogue = self.catalogue();
        let own = self.gear().stacks().map(|stack| &stack.item).find(|item| serves(catalogue, item, wanted));
        own.or(catalogue.is_endless(wanted.id).then_some(wanted)).cloned()
    }
}
