//! The tackle station: rigs and lures tied to a chosen weight.

use base::{Grams, ItemId, Span};
use serde::{Deserialize, Serialize};

use crate::{Balance, Bill, Catalogue, Item, Part, Tuning};

pub(crate) const IRON: ItemId = ItemId::of("iron");
const STRING: ItemId = ItemId::of("string");
const GRAMS_PER_IRON: u32 = 30;
const NUGGETS_PER_IRON: u32 = 3;
/// A lure's own treble is billed like the smallest hook.
const TREBLE_NUGGETS: u32 = 1;

/// Every choice made at the station.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Design {
    /// A loose rig or a lure.
    pub form: ItemId,
    /// One of [`Design::weights`].
    pub weight: Grams,
    /// A rig needs one. A lure without one keeps its treble, which suits every fish fairly well.
    pub hook: Option<ItemId>,
    /// For lures only.
    pub dye: Option<ItemId>,
    pub tuning: Tuning,
}

impl Design {
    /// Hook links, in centimetres.
    pub const LINKS: Span<u8> = Span::new(5, 100);

    /// The weights to which `form` can be tied; none if it is not a form.
    pub fn weights(catalogue: &Catalogue, form: ItemId) -> &[Grams] {
        match catalogue.part(form) {
            Some(Part::Rig(rig)) => rig.tying.as_ref().map_or(&[], |tying| &tying.weights),
            Some(Part::Lure(lure)) => &lure.weights,
            _ => &[],
        }
    }

    /// The lightest and plainest of `form`.
    pub fn new(catalogue: &Catalogue, form: ItemId) -> Option<Self> {
        let weight = *Self::weights(catalogue, form).first()?;
        let (hook, tuning) = match catalogue.rig(form).and_then(|rig| rig.tying.as_ref()) {
            Some(tying) => (catalogue.hooks().next().map(|(id, _)| id), Tuning::Link(tying.link)),
            None => (None, Tuning::Balance(Balance::Centre)),
        };
        Some(Self { form, weight, hook, dye: None, tuning })
    }

    /// What it uses up; `None` if the station cannot tie it.
    pub fn bill(&self, catalogue: &Catalogue) -> Option<Bill> {
        Self::weights(catalogue, self.form).contains(&self.weight).then_some(())?;
        let nuggets = match self.hook {
            Some(hook) => Some(u32::from(catalogue.hook(hook)?.nuggets)),
            None => None,
        };
        let (nuggets, cage, string) = match (catalogue.part(self.form)?, self.tuning) {
            (Part::Rig(rig), Tuning::Link(link)) if Self::LINKS.contains(link) && self.dye.is_none() => {
                let tying = rig.tying.as_ref()?;
                (u32::from(rig.hooks) * nuggets?, tying.cage_iron, tying.string)
            }
            (Part::Lure(_), Tuning::Balance(_)) => (nuggets.unwrap_or(TREBLE_NUGGETS), 0, 1),
            _ => return None,
        };
        let iron = iron_in(self.weight) + cage + nuggets.div_ceil(NUGGETS_PER_IRON);
        let mut bill = Bill::from([(IRON, iron), (STRING, string)]);
        if let Some(dye) = self.dye {
            catalogue.dye(dye)?;
            bill.insert(dye, 1);
        }
        Some(bill)
    }

    /// What comes off the bench.
    pub fn item(&self, catalogue: &Catalogue, maker: &str) -> Item {
        Item {
            weight: Some(self.weight),
            dye: self.dye.and_then(|dye| catalogue.dye(dye)),
            maker: Some(maker.to_owned()),
            tuning: Some(self.tuning),
            hook: self.hook,
            ..Item::new(self.form)
        }
    }
}

/// The iron in a body of this weight.
pub(crate) fn iron_in(weight: Grams) -> u32 {
    ((weight.0 + GRAMS_PER_IRON / 2) / GRAMS_PER_IRON).max(1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Effects;
    use crate::testing::CATALOGUE;

    fn design(form: &str, grams: u32, hook: &str) -> Design {
        let plain = Design::new(&CATALOGUE, ItemId::of(form)).unwrap();
        Design { weight: Grams(grams), hook: Some(ItemId::of(hook)), ..plain }
    }

    fn cost(design: Design) -> (u32, u32) {
        let bill = design.bill(&CATALOGUE).unwrap();
        (bill[&IRON], bill[&STRING])
    }

    #[test]
    fn hooks_are_billed_at_three_nuggets_to_the_iron() {
        let hooks = ["hook_16", "hook_10", "hook_4"];
        assert_eq!(hooks.map(|hook| cost(design("rig_ledger", 40, hook))), [(1 + 1, 2), (1 + 2, 2), (1 + 3, 2)]);
        assert_eq!(hooks.map(|hook| cost(design("rig_three_hook", 40, hook))), [(1 + 1, 3), (1 + 4, 3), (1 + 7, 3)]);
    }

    #[test]
    fn weight_and_a_cage_cost_iron() {
        assert_eq!(cost(design("rig_feeder", 80, "hook_16")), (3 + 1 + 1, 2));
        assert_eq!(cost(design("spinner", 3, "hook_16")), (1 + 1, 1));
        assert_eq!(cost(design("jig", 200, "hook_1")), (7 + 3, 1));
    }

    #[test]
    fn the_station_refuses_what_it_does_not_offer() {
        let ledger = design("rig_ledger", 40, "hook_8");
        let wrong = [
            Design { weight: Grams(41), ..ledger },
            Design { hook: None, ..ledger },
            Design { dye: Some(ItemId::of("dye_red")), ..ledger },
            Design { tuning: Tuning::Link(101), ..ledger },
            Design { form: ItemId::of("rig_float"), ..ledger },
        ];
        assert!(wrong.iter().all(|design| design.bill(&CATALOGUE).is_none()));
    }

    #[test]
    fn blades_grow_with_weight() {
        let blades = |id| {
            let lure = CATALOGUE.lure(ItemId::of(id)).unwrap();
            lure.weights.iter().filter_map(|&weight| lure.blade_size(weight)).collect::<Vec<_>>()
        };
        assert_eq!([blades("spinner"), blades("spoon"), blades("jig")], [vec![1; 5], vec![1, 2, 3, 5, 5], vec![]]);
    }

    #[test]
    fn every_knob_in_the_drawer_trades_one_thing_for_another() {
        let effects =
            |design: Design, tuning| Effects::of(&CATALOGUE, &Design { tuning, ..design }.item(&CATALOGUE, ""));
        let [short, usual, long] = [5, 40, 100].map(|cm| effects(design("rig_ledger", 40, "hook_8"), Tuning::Link(cm)));
        assert_eq!(usual, Effects::NONE);
        assert!(short.bite < 1.0 && short.self_hook > 1.0 && long.bite > 1.0 && long.self_hook < 1.0);
        let [nose, _, tail] = Balance::ALL.map(|at| effects(design("jig", 10, "hook_8"), Tuning::Balance(at)));
        assert!(nose.bite > 1.0 && nose.snag > 1.0 && tail.bite < 1.0 && tail.snag < 1.0);
        let spoon = |grams| effects(design("spoon", grams, "hook_8"), Tuning::Balance(Balance::Centre)).bite;
        assert!(spoon(60) > spoon(10));
    }
}
