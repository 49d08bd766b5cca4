//! Crafting, tying, mixing, filleting and repairing.

use base::{Grams, ItemId};

use super::{Bench, Gear, GearError, GearEvent, KitId, tidy_name};
use crate::{Bill, Catalogue, Design, Item, Kit, Mix, Part, Tint, Tool};

/// Each piece of material mends this share of a blank.
const MENDED_PER_PIECE: f32 = 0.25;
const WHETSTONE: ItemId = ItemId::of("whetstone");
const KNIFE: ItemId = ItemId::of("knife");
const FILLET: ItemId = ItemId::of("fillet");
const GRAMS_PER_FILLET: u32 = 200;
const MOST_FILLETS: u32 = 64;

impl Kit {
    /// The material that would make its blank new.
    pub fn repair_bill(&self, catalogue: &Catalogue) -> Result<Bill, GearError> {
        let blank = catalogue.blank(self.blank.id).ok_or(GearError::NoSuchThing)?;
        match self.blank.wear {
            ..=0.0 => Err(GearError::NotWorn),
            1.0.. => Err(GearError::BrokenForGood),
            wear => Ok(Bill::from([(blank.repair, (wear / MENDED_PER_PIECE).ceil() as u32)])),
        }
    }
}

impl Gear {
    pub const HEAVIEST_LIVE_BAIT: Grams = Grams(150);

    pub(super) fn craft(&mut self, catalogue: &Catalogue, makes: ItemId, batches: u32) -> Result<GearEvent, GearError> {
        let recipe = catalogue.recipe(makes).ok_or(GearError::NoSuchThing)?;
        self.spend(catalogue, &recipe.bill(batches))?;
        let count = recipe.count * batches;
        if let (Some(&Part::TackleBox { rows }), Some(smaller)) = (catalogue.part(makes), recipe.upgrades(catalogue)) {
            // It grows in place, and so keeps its name, colour and contents.
            for upgraded in self.boxes.iter_mut().filter(|own| own.id == smaller).take(count as usize) {
                (upgraded.id, upgraded.rows) = (makes, rows);
            }
            return Ok(GearEvent::Made { id: makes, count });
        }
        self.make(catalogue, makes.into(), count)
    }

    fn make(&mut self, catalogue: &Catalogue, item: Item, count: u32) -> Result<GearEvent, GearError> {
        let id = item.id;
        self.acquire(catalogue, item, count)?;
        Ok(GearEvent::Made { id, count })
    }

    pub(super) fn tie(&mut self, bench: Bench, design: &Design, maker: &str) -> Result<GearEvent, GearError> {
        let bill = design.bill(bench.catalogue).ok_or(GearError::NoSuchThing)?;
        bench.stocks(design.form)?;
        self.spend(bench.catalogue, &bill)?;
        self.make(bench.catalogue, design.item(bench.catalogue, &tidy_name(maker)), 1)
    }

    pub(super) fn mix(&mut self, catalogue: &Catalogue, bowl: &[ItemId]) -> Result<GearEvent, GearError> {
        let mix = Mix::new(catalogue, bowl).map_err(GearError::BadMix)?;
        let mut bill = Bill::new();
        bowl.iter().for_each(|&id| *bill.entry(id).or_default() += 1);
        self.spend(catalogue, &bill)?;
        let portions = mix.portions.into();
        self.make(catalogue, mix.into_item(), portions)
    }

    /// A second dye blends with the first.
    pub(super) fn dye_lure(&mut self, catalogue: &Catalogue, lure: &Item, dye: ItemId) -> Result<GearEvent, GearError> {
        let colour = catalogue.lure(lure.id).and(catalogue.dye(dye)).ok_or(GearError::NoSuchThing)?;
        self.spend(catalogue, &Bill::from([(dye, 1)]))?;
        self.take(catalogue, lure, 1)?;
        self.make(catalogue, Item { dye: Some(Tint::blend(lure.dye.into_iter().chain([colour]))), ..lure.clone() }, 1)
    }

    pub(super) fn make_live_bait(&mut self, catalogue: &Catalogue, which: usize) -> Result<GearEvent, GearError> {
        let (id, _) = catalogue.baits().find(|(_, bait)| bait.alive.is_some()).ok_or(GearError::NoSuchThing)?;
        let fish = self.take_fish(which).ok_or(GearError::NoSuchThing)?;
        if fish.weight > Self::HEAVIEST_LIVE_BAIT {
            return Err(GearError::TooBigForBait);
        }
        self.make(catalogue, Item { weight: Some(fish.weight), ..Item::new(id) }, 1)
    }

    /// How many fillets a fish of this weight gives.
    pub(crate) fn fillets_in(weight: Grams) -> u32 {
        (weight.0 / GRAMS_PER_FILLET).clamp(1, MOST_FILLETS)
    }

    pub(super) fn fillet(&mut self, catalogue: &Catalogue, which: usize) -> Result<GearEvent, GearError> {
        let count = Self::fillets_in(self.take_fish(which).ok_or(GearError::NoSuchThing)?.weight);
        if !self.use_tool(catalogue, |tool| matches!(tool, Tool::Knife { .. })) {
            return Err(GearError::Lacks { id: KNIFE, short: 1 });
        }
        self.receive(catalogue, FILLET.into(), count);
        Ok(GearEvent::Made { id: FILLET, count })
    }

    /// Each hook costs the whetstone one use; when it is spent the rest stay blunt.
    pub(super) fn sharpen(&mut self, catalogue: &Catalogue, id: KitId) -> Result<GearEvent, GearError> {
        let blunt = |item: &Item| item.wear > 0.0 && item.hook_on(catalogue).is_some();
        let fitted = self.kit(id).ok_or(GearError::NoSuchThing)?.parts().filter(|(_, item)| blunt(item));
        let fitted: Vec<_> = fitted.map(|(socket, _)| socket).collect();
        let loose = self.stacks().filter(|stack| blunt(&stack.item));
        let loose: Vec<_> = loose.flat_map(|stack| vec![stack.item.clone(); stack.count as usize]).collect();
        if fitted.is_empty() && loose.is_empty() {
            return Err(GearError::NotWorn);
        }
        let is_stone = |tool| matches!(tool, Tool::Whetstone { .. });
        if !self.tools(catalogue).any(|(tool, _)| is_stone(tool)) {
            return Err(GearError::Lacks { id: WHETSTONE, short: 1 });
        }
        for socket in fitted {
            if self.use_tool(catalogue, is_stone) {
                self.kit_mut(id)?.parts.get_mut(&socket).into_iter().for_each(|hook| hook.wear = 0.0);
            }
        }
        for hook in loose {
            if self.use_tool(catalogue, is_stone) {
                self.take(catalogue, &hook, 1)?;
                self.receive(catalogue, Item { wear: 0.0, ..hook }, 1);
            }
        }
        Ok(GearEvent::Sharpened)
    }

    pub(super) fn repair(&mut self, catalogue: &Catalogue, id: KitId) -> Result<GearEvent, GearError> {
        let bill = self.kit_mut(id)?.repair_bill(catalogue)?;
        self.spend(catalogue, &bill)?;
        self.kit_mut(id)?.blank.wear = 0.0;
        Ok(GearEvent::Repaired)
    }
}
