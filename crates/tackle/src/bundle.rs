//! What the stall sells ready made: an assembled rod, or a box packed for one kind of fishing.

use base::{Coins, Grams, ItemId};
use serde::{Deserialize, Serialize};

use crate::catalogue::need;
use crate::{Catalogue, Item, Kit, Part, Stack, TackleBox};

/// A bundle costs this share of its parts.
const PRICE_SHARE: f32 = 0.9;

/// Its price and rank follow from its parts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bundle {
    pub id: ItemId,
    /// A blank and then its parts, or a box and then its contents.
    holds: Vec<BundleEntry>,
    /// The colour of its box.
    dye: Option<ItemId>,
}

/// An item, how many of it, and the weight to which it is tied.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct BundleEntry(ItemId, #[serde(default = "crate::recipe::one")] u32, #[serde(default)] Option<Grams>);

impl Bundle {
    /// The blank or the box.
    pub fn holder(&self, catalogue: &Catalogue) -> Item {
        Item { dye: self.dye.and_then(|dye| catalogue.dye(dye)), ..self.holds[0].0.into() }
    }

    /// What is on the blank, or in the box.
    pub fn contents(&self) -> impl Iterator<Item = Stack> {
        self.holds
            .iter()
            .skip(1)
            .map(|&BundleEntry(id, count, weight)| Stack { item: Item { weight, ..id.into() }, count })
    }

    /// The rod, if it is one.
    pub fn kit(&self, catalogue: &Catalogue) -> Option<Kit> {
        Kit::assemble(catalogue, self.holder(catalogue), self.contents().map(|stack| stack.item)).ok()
    }

    /// What its parts would cost one by one.
    pub fn worth(&self, catalogue: &Catalogue) -> Coins {
        let price = |id| catalogue.entry(id).and_then(|entry| entry.price).unwrap_or_default().0;
        Coins(self.holds.iter().map(|&BundleEntry(id, count, _)| price(id) * count).sum())
    }

    pub fn price(&self, catalogue: &Catalogue) -> Coins {
        Coins((self.worth(catalogue).0 as f32 * PRICE_SHARE) as u32)
    }

    pub fn rank(&self, catalogue: &Catalogue) -> u8 {
        self.holds.iter().filter_map(|lot| catalogue.entry(lot.0)).map(|entry| entry.rank).max().unwrap_or(1)
    }

    pub(crate) fn check(&self, catalogue: &Catalogue) -> Result<(), &'static str> {
        let tackle = |stack: Stack| catalogue.part(stack.item.id).is_some_and(Part::is_tackle);
        match self.holds.first().and_then(|lot| catalogue.part(lot.0)) {
            Some(&Part::TackleBox { rows }) => {
                let fits = self.contents().count() <= usize::from(rows) * TackleBox::SLOTS_PER_ROW;
                need(fits && self.contents().all(tackle), "a bundle's box must hold its tackle, and nothing else")
            }
            Some(Part::Blank(_)) => {
                let ready = self.kit(catalogue).is_some_and(|kit| kit.setup(catalogue).is_ok());
                need(ready && self.contents().all(|stack| stack.count == 1), "a bundle's rod must be ready to cast")
            }
            _ => Err("a bundle must begin with a blank or a box"),
        }
    }
}

impl Catalogue {
    pub fn bundles(&self) -> &[Bundle] {
        &self.outfits.bundles
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::CATALOGUE;
    use crate::{Bench, Gear, GearCommand, GearError};

    fn buy(id: ItemId, rank: u8) -> Result<(Gear, Gear), GearError> {
        let mut gear = Gear::career(&CATALOGUE);
        gear.earn(Coins(100_000));
        let (after, _) =
            gear.after(Bench { catalogue: &CATALOGUE, rank }, &GearCommand::BuyBundle(id, "Pike".into()))?;
        Ok((gear, after))
    }

    #[test]
    fn every_assembled_rod_comes_with_its_blank_and_casts_within_its_test() {
        for bundle in CATALOGUE.bundles().iter().filter(|bundle| bundle.kit(&CATALOGUE).is_some()) {
            let (_, gear) = buy(bundle.id, CATALOGUE.entry(bundle.holder(&CATALOGUE).id).unwrap().rank).unwrap();
            let setup = gear.rods().last().unwrap().1.kit.setup(&CATALOGUE).unwrap();
            let sound = !setup.load.underloaded && !setup.load.overloaded() && setup.offered().next().is_some();
            assert!(sound, "{}", bundle.id);
        }
    }

    #[test]
    fn an_assembled_rod_takes_nothing_from_the_bag() {
        for bundle in CATALOGUE.bundles().iter().filter(|bundle| bundle.kit(&CATALOGUE).is_some()) {
            let (before, after) = buy(bundle.id, 5).unwrap();
            assert!(before.stacks().eq(after.stacks()), "{}", bundle.id);
        }
    }

    #[test]
    fn a_kit_is_a_named_dyed_box_of_weighed_tackle() {
        let pike = ItemId::of("kit_pike");
        assert_eq!(buy(pike, 1), Err(GearError::Rank(2)));
        let (_, gear) = buy(pike, 2).unwrap();
        let kit = gear.boxes().last().unwrap();
        assert_eq!((kit.name.as_str(), kit.colour), ("Pike", CATALOGUE.dye(ItemId::of("dye_green"))));
        assert!(kit.contents().stacks().iter().any(|stack| stack.item.weight == Some(Grams(20))));
    }

    #[test]
    fn no_bundle_can_be_broken_up_at_a_profit() {
        for bundle in CATALOGUE.bundles() {
            let (before, after) = buy(bundle.id, 5).unwrap();
            let parts: u32 = bundle.contents().map(|stack| stack.item.resale(&CATALOGUE).0 * stack.count).sum();
            let back = parts + bundle.holder(&CATALOGUE).resale(&CATALOGUE).0;
            assert!(after.coins().0 + back < before.coins().0, "{}", bundle.id);
        }
    }
}
