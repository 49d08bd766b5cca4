//! Making and mending.

use base::{Grams, ItemId};

use super::{Bench, Done, Gear, Hitch, KitId, tidy_name};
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
    pub fn repair_bill(&self, catalogue: &Catalogue) -> Result<Bill, Hitch> {
        let blank = catalogue.blank(self.blank.id).ok_or(Hitch::NoSuchThing)?;
        match self.blank.wear {
            ..=0.0 => Err(Hitch::NotWorn),
            1.0.. => Err(Hitch::BrokenForGood),
            wear => Ok(Bill::from([(blank.repair, (wear / MENDED_PER_PIECE).ceil() as u32)])),
        }
    }
}

impl Gear {
    pub const HEAVIEST_LIVE_BAIT: Grams = Grams(150);

    pub(super) fn craft(&mut self, catalogue: &Catalogue, makes: ItemId, batches: u32) -> Result<Done, Hitch> {
        let recipe = catalogue.recipe(makes).ok_or(Hitch::NoSuchThing)?;
        self.spend(catalogue, &recipe.bill(batches))?;
        let count = recipe.count * batches;
        if let (Some(&Part::TackleBox { rows }), Some(smaller)) = (catalogue.part(makes), recipe.upgrades(catalogue)) {
            // It grows in place, and so keeps its name, colour and contents.
            for upgraded in self.boxes.iter_mut().filter(|own| own.id == smaller).take(count as usize) {
                (upgraded.id, upgraded.rows) = (makes, rows);
            }
            return Ok(Done::Made { id: makes, count });
        }
        self.make(catalogue, makes.into(), count)
    }

    fn make(&mut self, catalogue: &Catalogue, item: Item, count: u32) -> Result<Done, Hitch> {
        let id = item.id;
        self.acquire(catalogue, item, count)?;
        Ok(Done::Made { id, count })
    }

    pub(super) fn tie(&mut self, bench: Bench, design: &Design, maker: &str) -> Result<Done, Hitch> {
        let bill = design.bill(bench.catalogue).ok_or(Hitch::NoSuchThing)?;
        bench.stocks(design.form)?;
        self.spend(bench.catalogue, &bill)?;
        self.make(bench.catalogue, design.item(bench.catalogue, &tidy_name(maker)), 1)
    }

    pub(super) fn mix(&mut self, catalogue: &Catalogue, bowl: &[ItemId]) -> Result<Done, Hitch> {
        let mix = Mix::new(catalogue, bowl).map_err(Hitch::BadMix)?;
        let mut bill = Bill::new();
        bowl.iter().for_each(|&id| *bill.entry(id).or_default() += 1);
        self.spend(catalogue, &bill)?;
        let portions = mix.portions.into();
        self.make(catalogue, mix.into_item(), portions)
    }

    /// A second dye blends with the first.
    pub(super) fn dye_lure(&mut self, catalogue: &Catalogue, lure: &Item, dye: ItemId) -> Result<Done, Hitch> {
        let colour = catalogue.lure(lure.id).and(catalogue.dye(dye)).ok_or(Hitch::NoSuchThing)?;
        self.spend(catalogue, &Bill::from([(dye, 1)]))?;
        self.take(catalogue, lure, 1)?;
        self.make(catalogue, Item { dye: Some(Tint::blend(lure.dye.into_iter().chain([colour]))), ..lure.clone() }, 1)
    }

    pub(super) fn make_live_bait(&mut self, catalogue: &Catalogue, which: usize) -> Result<Done, Hitch> {
        let (id, _) = catalogue.baits().find(|(_, bait)| bait.alive.is_some()).ok_or(Hitch::NoSuchThing)?;
        let fish = self.take_fish(which).ok_or(Hitch::NoSuchThing)?;
        if fish.weight > Self::HEAVIEST_LIVE_BAIT {
            return Err(Hitch::TooBigForBait);
        }
        self.make(catalogue, Item { weight: Some(fish.weight), ..Item::new(id) }, 1)
    }

    /// How many fillets a fish of this weight gives.
    pub(crate) fn fillets_in(weight: Grams) -> u32 {
        (weight.0 / GRAMS_PER_FILLET).clamp(1, MOST_FILLETS)
    }

    pub(super) fn fillet(&mut self, catalogue: &Catalogue, which: usize) -> Result<Done, Hitch> {
        let count = Self::fillets_in(self.take_fish(which).ok_or(Hitch::NoSuchThing)?.weight);
        if !self.use_tool(catalogue, |tool| matches!(tool, Tool::Knife { .. })) {
            return Err(Hitch::Lacks { id: KNIFE, short: 1 });
        }
        self.receive(catalogue, FILLET.into(), count);
        Ok(Done::Made { id: FILLET, count })
    }

    /// Each hook costs the whetstone one use; when it is spent the rest stay blunt.
    pub(super) fn sharpen(&mut self, catalogue: &Catalogue, id: KitId) -> Result<Done, Hitch> {
        let blunt = |item: &Item| item.wear > 0.0 && item.hook_on(catalogue).is_some();
        let fitted = self.kit(id).ok_or(Hitch::NoSuchThing)?.parts().filter(|(_, item)| blunt(item));
        let fitted: Vec<_> = fitted.map(|(socket, _)| socket).collect();
        let loose = self.stacks().filter(|stack| blunt(&stack.item));
        let loose: Vec<_> = loose.flat_map(|stack| vec![stack.item.clone(); stack.count as usize]).collect();
        if fitted.is_empty() && loose.is_empty() {
            return Err(Hitch::NotWorn);
        }
        let is_stone = |tool| matches!(tool, Tool::Whetstone { .. });
        if !self.tools(catalogue).any(|(tool, _)| is_stone(tool)) {
            return Err(Hitch::Lacks { id: WHETSTONE, short: 1 });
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
        Ok(Done::Sharpened)
    }

    pub(super) fn repair(&mut self, catalogue: &Catalogue, id: KitId) -> Result<Done, Hitch> {
        let bill = self.kit_mut(id)?.repair_bill(catalogue)?;
        self.spend(catalogue, &bill)?;
        self.kit_mut(id)?.blank.wear = 0.0;
        Ok(Done::Repaired)
    }
}
