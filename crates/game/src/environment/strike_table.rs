//! A water's strike table: the predator that each cadence calls to each weight of lure.

use base::{Grams, Species, SpeciesId, Tier, WaterId};
use fight::{Band, LureClass};
use tackle::Blank;

use super::Environment;

/// The row of the table that a kit reads.
pub fn lure_class(blank: &Blank, cast_weight: Grams) -> LureClass {
    let Some(test) = blank.test else { return LureClass::Normal };
    let third = 3 * cast_weight.0.saturating_sub(test.min.0) / (test.max.0 - test.min.0).max(1);
    LureClass::ALL[(third as usize).min(LureClass::ALL.len() - 1)]
}

fn tier(band: Band) -> Tier {
    match band {
        Band::Common => Tier::Common,
        Band::Uncommon => Tier::Uncommon,
        Band::Rare => Tier::Rare,
        Band::Rarest => Tier::Epic,
    }
}

/// One row of a water's table, by [`Band::index`]. A cell holds a lure-taker of the band's tier, or of the
/// nearest tier that has one; the heavier the lure, the bigger the species.
pub(crate) fn strike_row(env: &Environment, water: WaterId, class: LureClass) -> [Option<SpeciesId>; Band::ALL.len()] {
    let takes_lures = |species: &&Species| env.catalogue().lures().any(|(id, _)| species.taste.liking(id) > 0.0);
    let locals = env.roster().locals(water).filter(|species| species.tier != Tier::Legend);
    let mut predators: Vec<_> = locals.filter(takes_lures).collect();
    predators.sort_by_key(|species| species.size.median);
    Band::ALL.map(|band| {
        let tiers = predators.iter().map(|species| species.tier);
        let nearest = tiers.min_by_key(|other| (other.index().abs_diff(tier(band).index()), other.index()))?;
        let cell: Vec<_> = predators.iter().filter(|species| species.tier == nearest).collect();
        Some(cell[class.index() * (cell.len() - 1) / (LureClass::ALL.len() - 1)].id)
    })
}
