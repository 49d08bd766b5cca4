//! Searches the ingredients for the best groundbait for a species.

use base::ItemId;

use crate::{Appetite, Catalogue, Mix, Part};

/// The best bowl that a climb from plain base finds, the base first; empty if there is no base.
///
/// `stock` says how many of a thing may go in. A bowl is ranked by its score (who comes) and its ceiling (how many).
pub fn best_bowl(
    catalogue: &Catalogue,
    appetite: Appetite,
    liking: impl Fn(ItemId) -> f32,
    stock: impl Fn(ItemId) -> u32,
) -> Vec<ItemId> {
    let pantry: Vec<_> = catalogue.pantry().map(|(id, _)| id).filter(|&id| stock(id) > 0).collect();
    let Some(&base) = pantry.iter().find(|&&id| catalogue.part(id) == Some(&Part::Base)) else { return Vec::new() };
    let merit = |bowl: &[ItemId]| {
        let stocked = bowl.iter().all(|&id| bowl.iter().filter(|&&other| other == id).count() as u32 <= stock(id));
        let mix = Mix::new(catalogue, bowl).ok().filter(|_| stocked);
        mix.map_or(0.0, |mix| mix.score(appetite, &liking) * (1.0 + mix.ceiling()))
    };
    let mut best = (merit(&[base]), vec![base]);
    loop {
        let tried = neighbours(&best.1, &pantry).map(|bowl| (merit(&bowl), bowl));
        match tried.max_by(|one, other| one.0.total_cmp(&other.0)) {
            Some(better) if better.0 > best.0 => best = better,
            _ => break,
        }
    }
    best.1[1..].sort();
    best.1
}

/// Every bowl that is one swap away, or one or two additions. Two, because a new thing often needs another to balance it.
fn neighbours<'a>(bowl: &'a [ItemId], pantry: &'a [ItemId]) -> impl Iterator<Item = Vec<ItemId>> + 'a {
    pantry.iter().enumerate().flat_map(move |(place, &id)| {
        let swaps = (1..bowl.len()).map(move |slot| [&bowl[..slot], &[id], &bowl[slot + 1..]].concat());
        let pairs = pantry[place..].iter().map(move |&second| [bowl, &[id, second]].concat());
        swaps.chain(pairs).chain([[bowl, &[id]].concat()])
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::CATALOGUE;

    const BOILIE: ItemId = ItemId::of("boilie");

    #[test]
    fn the_search_suits_a_bleak_and_a_carp() {
        for (fraction, nutrition, favourite) in [(0.14, 0.46, ItemId::of("bloodworm")), (0.73, 0.85, BOILIE)] {
            let (appetite, liking) = (Appetite { fraction, nutrition }, |id| f32::from(id == favourite));
            let bowl = best_bowl(&CATALOGUE, appetite, liking, |_| 9);
            let mix = Mix::new(&CATALOGUE, &bowl).unwrap();
            assert!(bowl.contains(&favourite) && mix.score(appetite, liking) > 0.95 && mix.ceiling() > 0.65, "{mix:?}");
        }
    }

    #[test]
    fn the_search_keeps_to_what_is_in_stock() {
        let carp = Appetite { fraction: 0.73, nutrition: 0.85 };
        let base = ItemId::of("groundbait_base");
        let stock = |id| u32::from(id == base) + 2 * u32::from(id == BOILIE);
        assert_eq!(best_bowl(&CATALOGUE, carp, |_| 1.0, stock), [base, BOILIE, BOILIE]);
        assert!(best_bowl(&CATALOGUE, carp, |_| 1.0, |id| u32::from(id == BOILIE)).is_empty());
    }
}
