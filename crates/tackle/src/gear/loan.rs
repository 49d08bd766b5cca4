//! Tackle that is lent rather than owned.

use base::ItemId;

use super::{Gear, KitId};
use crate::{Catalogue, Item, Kit, Socket};

/// Spares that come with a lent rod: of each bait, and of each other thing that a break can lose.
const SPARE_BAITS: u32 = 30;
const SPARE_PARTS: u32 = 4;

fn lent(catalogue: &Catalogue, item: &Item) -> Item {
    Item { lent: !catalogue.is_endless(item.id), ..item.clone() }
}

impl Gear {
    /// Makes the loan `kits` and `tools`, mended and with fresh spares, and hands back whatever else was lent.
    /// Nothing is lent that the angler has one of. Returns the blanks that are new to the rack.
    pub fn borrow(&mut self, catalogue: &Catalogue, kits: &[Kit], tools: &[ItemId]) -> Vec<ItemId> {
        self.hand_back(catalogue, kits);
        let mut new = Vec::new();
        for kit in kits {
            let alike = self.rods().find(|(_, rod)| rod.kit.blank.id == kit.blank.id);
            let id = match alike.map(|(id, rod)| (id, rod.kit.blank.lent)) {
                Some((id, true)) => id,
                None if self.rods.len() < Self::MOST_RODS => {
                    new.push(kit.blank.id);
                    self.add_rod(Kit { blank: lent(catalogue, &kit.blank), parts: Default::default(), ..*kit })
                }
                _ => continue,
            };
            self.rig_on_loan(catalogue, id, kit);
        }
        for &tool in tools {
            self.receive(catalogue, lent(catalogue, &tool.into()), (self.count(catalogue, tool) == 0).into());
        }
        new
    }

    /// Hands back all that was lent, and takes `kit` in hand on loan, with `baits`, whatever the angler has already.
    pub fn borrow_only(&mut self, catalogue: &Catalogue, kit: &Kit, baits: impl Iterator<Item = Item>) {
        self.hand_back(catalogue, &[]);
        self.held = self.add_rod(Kit { blank: lent(catalogue, &kit.blank), parts: Default::default(), ..*kit });
        self.rig_on_loan(catalogue, self.held, kit);
        self.borrow_baits(catalogue, baits);
    }

    /// Adds a stock of each to the loan.
    pub fn borrow_baits(&mut self, catalogue: &Catalogue, baits: impl Iterator<Item = Item>) {
        for bait in baits {
            let count = if catalogue.lure(bait.id).is_some() { SPARE_PARTS } else { 2 * SPARE_BAITS };
            self.receive(catalogue, lent(catalogue, &bait), count);
        }
    }

    fn hand_back(&mut self, catalogue: &Catalogue, but: &[Kit]) {
        let wanted = |blank: &Item| but.iter().any(|kit| kit.blank.id == blank.id);
        for (_, rod) in
            self.rods.extract_if(.., |_, rod| rod.kit.blank.lent && !wanted(&rod.kit.blank)).collect::<Vec<_>>()
        {
            self.put_away(catalogue, rod.kit.parts.into_values());
        }
        let own_rods = self.rods().filter(|(_, rod)| !rod.kit.blank.lent);
        let strays = own_rods.flat_map(|(id, rod)| rod.kit.parts().map(move |(socket, item)| (id, socket, item.lent)));
        for (id, socket, _) in strays.filter(|&(.., lent)| lent).collect::<Vec<_>>() {
            _ = self.strip(catalogue, id, socket);
        }
        for home in std::iter::once(None).chain((0..self.boxes.len()).map(Some)) {
            self.pile_mut(home).sift(catalogue, |item| !item.lent);
        }
        if !self.rods.contains_key(&self.held) {
            // The catalogue has checked that the spare kit can be put together.
            _ = self.take_spare_rod(catalogue);
        }
    }

    /// Fills the empty sockets only, so that the angler's own changes stay.
    fn rig_on_loan(&mut self, catalogue: &Catalogue, id: KitId, pattern: &Kit) {
        for (socket, item) in pattern.parts() {
            let item = lent(catalogue, item);
            if self
                .kit(id)
                .is_some_and(|kit| kit.get(socket).is_none() && kit.check(catalogue, socket, item.id).is_ok())
            {
                self.receive(catalogue, item.clone(), 1);
                self.refill(catalogue, id, socket, &item);
            }
            if socket >= Socket::Rig {
                let is_eaten = catalogue.bait(item.id).is_some_and(|bait| !bait.jig);
                self.receive(catalogue, item, if is_eaten { SPARE_BAITS } else { SPARE_PARTS });
            }
        }
        if let Ok(kit) = self.kit_mut(id) {
            kit.parts.values_mut().chain([&mut kit.blank]).filter(|item| item.lent).for_each(|item| item.wear = 0.0);
        }
    }

    /// How many of `id` could be made into something: those that are neither on a rod nor lent.
    pub fn usable(&self, catalogue: &Catalogue, id: ItemId) -> u32 {
        let lent = self.stacks().filter(|stack| stack.item.id == id && stack.item.lent);
        self.count(catalogue, id) - lent.map(|stack| stack.count).sum::<u32>()
    }
}
