//! Crafting recipes.

use std::collections::BTreeMap;
use std::mem::discriminant;

use base::ItemId;
use serde::{Deserialize, Serialize};

use crate::catalogue::need;
use crate::flaw::within;
use crate::{Catalogue, Flaw, Part};

/// How many of each thing a job uses up.
pub type Bill = BTreeMap<ItemId, u32>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub makes: ItemId,
    /// How many one batch makes.
    #[serde(default = "one")]
    pub count: u32,
    pub needs: Bill,
}

pub(crate) const fn one() -> u32 {
    1
}

impl Recipe {
    pub fn bill(&self, batches: u32) -> Bill {
        self.needs.iter().map(|(&id, count)| (id, count.saturating_mul(batches))).collect()
    }

    /// The ingredient of the same kind that this recipe improves, if it is a step of a chain.
    pub(crate) fn upgrades(&self, catalogue: &Catalogue) -> Option<ItemId> {
        let made = catalogue.part(self.makes).filter(|part| !matches!(part, Part::Bait(_) | Part::Ingredient))?;
        self.needs.keys().copied().find(|&id| catalogue.part(id).map(discriminant) == Some(discriminant(made)))
    }

    pub(crate) fn check(&self, catalogue: &Catalogue) -> Result<(), Flaw> {
        let made = catalogue.part(self.makes).ok_or(Flaw::UnknownItem)?;
        need(catalogue.recipes.iter().filter(|other| other.makes == self.makes).count() == 1, Flaw::Twice)?;
        within("count", self.count, 1.0..=99.0)?;
        need(!self.needs.is_empty(), Flaw::NeedsNothing)?;
        self.needs.iter().try_for_each(|(&id, &count)| match catalogue.part(id).filter(|_| count > 0) {
            None => Err(Flaw::UnknownItem),
            Some(Part::Blank(_)) => Err(Flaw::UsesARod),
            Some(part @ (Part::TackleBox { .. } | Part::Keepnet { .. })) => {
                let upgrade = discriminant(part) == discriminant(made) && count == 1 && self.count == 1;
                need(upgrade, Flaw::UsesAContainer)
            }
            Some(_) => Ok(()),
        })
    }
}

impl Catalogue {
    /// Every recipe, in the order of what it makes.
    pub fn recipes(&self) -> &[Recipe] {
        &self.recipes
    }

    pub fn recipe(&self, makes: ItemId) -> Option<&Recipe> {
        self.recipes.iter().find(|recipe| recipe.makes == makes)
    }

    /// What `id` helps to make.
    pub fn uses(&self, id: ItemId) -> impl Iterator<Item = ItemId> {
        self.recipes.iter().filter(move |recipe| recipe.needs.contains_key(&id)).map(|recipe| recipe.makes)
    }

    /// The whole upgrade chain through `id`, from its first step; just `id` if it has none.
    pub fn chain(&self, id: ItemId) -> Vec<ItemId> {
        let before = |id| self.recipe(id)?.upgrades(self);
        let mut chain = vec![id];
        while let Some(earlier) = before(chain[0]).filter(|earlier| !chain.contains(earlier)) {
            chain.insert(0, earlier);
        }
        let mut last = id;
        while let Some(later) = self.uses(last).find(|later| before(*later) == Some(last) && !chain.contains(later)) {
            chain.push(later);
            last = later;
        }
        chain
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::CATALOGUE;

    #[test]
    fn every_line_and_hook_stands_in_its_upgrade_chain() {
        let chain = |id| CATALOGUE.chain(ItemId::of(id)).iter().map(ItemId::to_string).collect::<Vec<_>>().join(" ");
        assert_eq!(
            chain("mono_030"),
            "mono_010 mono_014 mono_018 mono_025 mono_030 mono_040 mono_050 mono_060 mono_070 mono_080"
        );
        assert_eq!(chain("braid_060"), "braid_016 braid_020 braid_025 braid_030 braid_040 braid_050 braid_060");
        assert_eq!(chain("fluoro_014"), "fluoro_014 fluoro_016 fluoro_020 fluoro_025 fluoro_030 fluoro_040");
        assert_eq!(chain("hook_8"), "hook_16 hook_14 hook_12 hook_10 hook_8 hook_6 hook_4 hook_2 hook_1");
        assert_eq!(chain("keepnet_small"), "keepnet_small keepnet_medium keepnet_large keepnet_huge");
        assert_eq!(chain("boilie"), "boilie");
    }
}
