//! What the stall offers and pays.

use std::collections::BTreeSet;

use base::{Coins, Moment, SpeciesId, Specimen};

use super::{PlayerView, SpeciesCard};
use crate::Refusal;
use crate::knowledge::Terms;
use crate::market::{self, DailyOrder, Rumour, Spared};

impl<'a> PlayerView<'a> {
    /// One rank for each open water, up to the top.
    pub fn stall_rank(self) -> u8 {
        self.game.career.stall_rank(&self.game.env)
    }

    /// In a sandbox the stall is everywhere.
    pub fn check_at_stall(self) -> Result<(), Refusal> {
        self.actor().check_at_stall()
    }

    /// The share of its full price that a species will fetch `at` a moment, if `more` are sold now and none later.
    pub fn demand(self, species: SpeciesId, more: u32, at: Moment) -> f32 {
        self.game.market.demand(species, more, at, &self.game.env)
    }

    /// What the stall pays for `fish` alone, now.
    pub fn fish_price(self, fish: &Specimen) -> Coins {
        self.game.market.fish_price(fish, &self.game.career, &self.game.env)
    }

    /// What it would pay with no glut of its kind.
    pub fn full_price(self, fish: &Specimen) -> Coins {
        market::price_at(fish, 1.0, &self.game.env)
    }

    /// Whether it is the purse for bred fish that holds this one's price down.
    pub fn few_want(self, fish: &Specimen) -> bool {
        self.game.market.few_want(fish, &self.game.career, &self.game.env)
    }

    /// What the stall pays for the fish at these places of the keepnet.
    pub fn catch_price(self, places: &BTreeSet<usize>) -> Coins {
        self.game.market.catch_price(places, &self.game.career, self.actor())
    }

    /// It is more than one of its species, so the order takes it only for want of another.
    pub fn is_prized(self, fish: &Specimen) -> bool {
        self.game.prizes().is_prized(fish)
    }

    /// For each fish of the keepnet, the reason to spare it, if there is one.
    pub fn spared(self) -> Vec<Option<Spared>> {
        self.game.market.spared(self.game.prizes(), self.actor())
    }

    /// The places in the keepnet of the fish that there is no reason to spare.
    pub fn fish_for_sale(self) -> BTreeSet<usize> {
        (0..).zip(self.spared()).filter_map(|(which, reason)| reason.is_none().then_some(which)).collect()
    }

    /// The same, with the rare fish that need not [go alone](Spared::goes_only_alone).
    pub fn fish_for_sale_with_the_rare(self) -> BTreeSet<usize> {
        let goes = |reason: Option<Spared>| !reason.is_some_and(Spared::goes_only_alone);
        (0..).zip(self.spared()).filter_map(|(which, reason)| goes(reason).then_some(which)).collect()
    }

    /// Whether the angler has made a trade during this visit that has not been taken back.
    pub fn has_traded(self) -> bool {
        self.game.stall_visit.as_ref().is_some_and(|visit| visit.last_trade(self.me).is_some())
    }

    /// It lasts until midnight, and costs nothing to miss.
    pub fn daily_order(self) -> Option<DailyOrder> {
        self.game.market.order(&self.game.env)
    }

    /// Whom the order is for: someone who lives by the water of its fish, or else the fisherman.
    pub fn order_customer(self) -> Option<&'a content::Person> {
        let (water, people) = (self.card(self.daily_order()?.species)?.water, self.content().people);
        let locals = people.everyone.iter().filter(|person| person.post.is_some_and(|post| post.0 == water));
        let turn = self.now().day() as usize % locals.clone().count().max(1);
        locals.clone().nth(turn).or(people.stall_keeper())
    }

    /// The ordered fish. The order's sheet names it, and tells [`DailyOrder::FACTS`].
    pub fn ordered_species(self) -> Option<SpeciesCard<'a>> {
        Some(self.card(self.daily_order()?.species)?.introduced(DailyOrder::FACTS))
    }

    /// What the order still asks of a pin; `None` once the keepnet holds enough, or it is filled.
    pub fn order_terms(self) -> Option<Terms> {
        let order = self.daily_order().filter(|order| !order.filled)?;
        let count = order.count.checked_sub(self.ordered_fish().len()).filter(|&count| count > 0)?;
        Some(Terms { least: order.least, count: count as u32, until: Some(self.now().next(0)) })
    }

    /// The places in the keepnet of the fish that would go toward the order.
    pub fn ordered_fish(self) -> BTreeSet<usize> {
        self.game.market.ordered_fish(self.game.prizes(), self.actor())
    }

    /// The next thing that the fisherman would say of a species; `None` once it is all known.
    pub fn rumour(self, id: SpeciesId) -> Option<Rumour> {
        market::rumour(id, self.known(id), self.truth().legend(id), &self.game.env)
    }
}
