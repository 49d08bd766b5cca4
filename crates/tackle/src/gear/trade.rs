//! Buying and selling tackle.

use base::{Coins, ItemId};

use super::{Bench, Gear, GearError, GearEvent, KitId};
use crate::station::{IRON, iron_in};
use crate::{Catalogue, Entry, Item};

/// Low enough that nothing can be made and sold at a profit.
const RESALE_SHARE: f32 = 0.25;

impl Item {
    /// What the stall pays for it. Tackle tied at the station fetches only its metal, and live bait,
    /// which a trap gives for nothing, is not taken back.
    pub fn resale(&self, catalogue: &Catalogue) -> Coins {
        let price = |id| catalogue.entry(id).and_then(|entry| entry.price).unwrap_or_default().0;
        let new = match (&self.maker, self.weight) {
            _ if self.lent => 0,
            (Some(_), Some(weight)) => iron_in(weight) * price(IRON),
            _ if catalogue.bait(self.id).is_some_and(|bait| bait.alive.is_some()) => 0,
            _ => price(self.id),
        };
        Coins((new as f32 * RESALE_SHARE * (1.0 - self.wear)) as u32)
    }
}

impl<'a> Bench<'a> {
    pub(super) fn stocks(&self, id: ItemId) -> Result<&'a Entry, GearError> {
        let entry = self.catalogue.entry(id).ok_or(GearError::NoSuchThing)?;
        if entry.rank > self.rank { Err(GearError::Rank(entry.rank)) } else { Ok(entry) }
    }

    /// What the stall asks for `count` of `id`.
    pub fn quote(&self, id: ItemId, count: u32) -> Result<Coins, GearError> {
        let price = self.stocks(id)?.price.filter(|price| price.0 > 0).ok_or(GearError::NotTraded)?;
        Ok(Coins(price.0.saturating_mul(count)))
    }
}

impl Gear {
    /// The coins that would be left after paying `cost`.
    pub fn afford(&self, cost: Coins) -> Result<Coins, GearError> {
        self.coins.0.checked_sub(cost.0).map(Coins).ok_or_else(|| GearError::TooDear(Coins(cost.0 - self.coins.0)))
    }

    pub fn pay(&mut self, cost: Coins) -> Result<(), GearError> {
        self.coins = self.afford(cost)?;
        Ok(())
    }

    pub(super) fn buy(&mut self, bench: Bench, id: ItemId, count: u32) -> Result<GearEvent, GearError> {
        let cost = bench.quote(id, count)?;
        self.acquire(bench.catalogue, id.into(), count)?;
        self.pay(cost)?;
        Ok(GearEvent::Bought { id, count })
    }

    pub(super) fn buy_bundle(&mut self, bench: Bench, id: ItemId, name: &str) -> Result<GearEvent, GearError> {
        let catalogue = bench.catalogue;
        let bundle = catalogue.bundles().iter().find(|bundle| bundle.id == id).ok_or(GearError::NoSuchThing)?;
        if bundle.rank(catalogue) > bench.rank {
            return Err(GearError::Rank(bundle.rank(catalogue)));
        }
        let holder = bundle.holder(catalogue);
        match bundle.kit(catalogue) {
            Some(_) if self.rods.len() >= Self::MOST_RODS => return Err(GearError::RackFull),
            Some(kit) => _ = self.add_rod(kit),
            None => {
                self.acquire(catalogue, holder.id.into(), 1)?;
                let newest = self.boxes.len() - 1;
                self.name_box(newest, name)?;
                self.boxes[newest].colour = holder.dye;
                bundle.contents().for_each(|stack| self.pile_mut(Some(newest)).add(catalogue, stack.item, stack.count));
            }
        }
        self.pay(bundle.price(catalogue))?;
        Ok(GearEvent::Bought { id: holder.id, count: 1 })
    }

    pub(super) fn sell(&mut self, catalogue: &Catalogue, item: &Item, count: u32) -> Result<GearEvent, GearError> {
        if catalogue.is_endless(item.id) {
            return Err(GearError::NotTraded);
        }
        if item.lent {
            return Err(GearError::Lent);
        }
        self.take(catalogue, item, count)?;
        Ok(self.paid(Coins(item.resale(catalogue).0.saturating_mul(count))))
    }

    pub(super) fn sell_rod(&mut self, catalogue: &Catalogue, id: KitId) -> Result<GearEvent, GearError> {
        let kit = self.rods.remove(&id).ok_or(GearError::NoSuchThing)?.kit;
        if kit.blank.lent {
            return Err(GearError::Lent);
        }
        let &first = self.rods.keys().next().ok_or(GearError::LastRod)?;
        if self.held == id {
            self.held = first;
        }
        self.put_away(catalogue, kit.parts.into_values());
        Ok(self.paid(kit.blank.resale(catalogue)))
    }

    pub(super) fn sell_box(&mut self, catalogue: &Catalogue, which: usize) -> Result<GearEvent, GearError> {
        self.boxes.get(which).ok_or(GearError::NoSuchThing)?;
        let sold = self.boxes.remove(which);
        for stack in sold.contents().stacks() {
            self.receive(catalogue, stack.item.clone(), stack.count);
        }
        Ok(self.paid(Item::new(sold.id).resale(catalogue)))
    }

    fn paid(&mut self, coins: Coins) -> GearEvent {
        self.earn(coins);
        GearEvent::Sold(coins)
    }
}
