//! The starting gear of a career and of a sandbox.

use base::{Coins, ItemId};
use serde::{Deserialize, Serialize};

use crate::catalogue::need;
use crate::{Bill, Bundle, Catalogue, Keepnet, Kit};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outfits {
    /// The kit that is always there for the asking: a blank, then its parts.
    pub spare: Vec<ItemId>,
    pub career: Outfit,
    pub sandbox: Outfit,
    /// What the stall sells ready made.
    pub bundles: Vec<Bundle>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outfit {
    pub coins: Coins,
    pub keepnet: ItemId,
    /// Each is a blank, then its parts. The first is in hand.
    pub kits: Vec<Vec<ItemId>>,
    pub items: Bill,
    /// How many of every loose thing that the stall sells.
    #[serde(default)]
    pub(crate) of_everything: u32,
}

impl Outfits {
    pub(crate) fn check(&self, catalogue: &Catalogue) -> Result<(), &'static str> {
        need(self.spare.iter().all(|&id| catalogue.is_endless(id)), "the spare kit must cost nothing")?;
        let outfits = [&self.career, &self.sandbox];
        let mut kits = outfits.iter().flat_map(|outfit| &outfit.kits).chain([&self.spare]);
        let castable = |ids: &Vec<_>| Kit::listed(catalogue, ids).is_some_and(|kit| kit.setup(catalogue).is_ok());
        need(kits.all(castable), "every kit must be ready to cast")?;
        self.bundles.iter().try_for_each(|bundle| bundle.check(catalogue))?;
        outfits.iter().try_for_each(|outfit| {
            need(!outfit.kits.is_empty(), "each needs a kit")?;
            need(Keepnet::new(catalogue, outfit.keepnet).is_some(), "keepnet must name a keepnet")?;
            need(outfit.items.keys().all(|&id| catalogue.entry(id).is_some()), "items names an unknown item")
        })
    }
}

impl Catalogue {
    /// The kit that is always there for the asking: a blank, then its parts.
    pub fn spare_kit(&self) -> &[ItemId] {
        &self.outfits.spare
    }
}

impl Kit {
    pub(crate) fn listed(catalogue: &Catalogue, ids: &[ItemId]) -> Option<Self> {
        let (&blank, parts) = ids.split_first()?;
        Self::assemble(catalogue, blank, parts.iter().copied()).ok()
    }
}
