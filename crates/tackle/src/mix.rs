//! A bowl of groundbait, and how well it suits a species.

use base::{Grams, ItemId};
use save::stored_as;
use serde::{Deserialize, Serialize};

use crate::{Catalogue, Item, Part, Tint};

/// More different things than this add no variety.
const FULL_VARIETY: usize = 5;
/// The menu of a mix in which nothing reads as a bait: neither right nor wrong.
const NEUTRAL_MENU: f32 = 0.75;
/// A dye outweighs the food's own colour by this much.
const DYE_STRENGTH: usize = 3;

/// What one thing from the pantry brings to a mix.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Feed {
    /// From 0 (ballast) to 1.
    pub nutrition: f32,
    /// From 0 (dust) to 1 (whole boilies).
    pub fraction: f32,
    pub colour: Tint,
    /// The bait that a fish takes it for.
    pub counts_as: Option<ItemId>,
}

/// The grind and richness that a species looks for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Appetite {
    pub fraction: f32,
    pub nutrition: f32,
}

impl Appetite {
    /// A big fish wants a coarse feed.
    pub fn fraction_for(median: Grams) -> f32 {
        (0.576 + 0.256 * libm::log10f(median.kg())).clamp(0.0, 1.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MixError {
    NoBase,
    TooMany,
    NotFood(ItemId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mix {
    /// What went in but dyes, sorted. Mixes with equal recipes are the same food.
    pub recipe: Vec<ItemId>,
    /// The bait that each slot reads as, where it reads as one.
    menu: Vec<ItemId>,
    pub nutrition: f32,
    pub fraction: f32,
    /// How many different things are in it.
    pub kinds: u8,
    /// How many throws a bowl makes: ballast adds none.
    pub portions: u8,
    pub colour: Tint,
}

stored_as!(Mix => Mix { recipe, menu: counts_as, nutrition, fraction, kinds, portions, colour });

/// The four terms of a mix's score for one species.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub menu: f32,
    pub fraction: f32,
    pub nutrition: f32,
    pub(crate) variety: f32,
}

impl Verdict {
    pub fn score(&self) -> f32 {
        (self.menu * self.fraction * self.nutrition * self.variety).min(1.0)
    }
}

impl Mix {
    pub const SLOTS: usize = 9;
    /// The score of water that nobody fed.
    pub const UNFED_SCORE: f32 = 0.4;

    /// Stirs a bowl; each id is one slot.
    pub fn new(catalogue: &Catalogue, bowl: &[ItemId]) -> Result<Self, MixError> {
        if bowl.len() > Self::SLOTS {
            return Err(MixError::TooMany);
        }
        let (mut foods, mut dyes) = (Vec::new(), Vec::new());
        for &id in bowl {
            match catalogue.entry(id).map(|entry| (&entry.part, entry.feed)) {
                Some((Part::Dye { colour }, _)) => dyes.push(*colour),
                Some((_, Some(feed))) => foods.push((id, feed)),
                _ => return Err(MixError::NotFood(id)),
            }
        }
        if !bowl.iter().any(|&id| catalogue.part(id) == Some(&Part::Base)) {
            return Err(MixError::NoBase);
        }
        foods.sort_by_key(|(id, _)| *id);
        let feeds = || foods.iter().map(|(_, feed)| feed);
        let own_colour = Tint::blend(feeds().map(|feed| feed.colour));
        let stain = std::iter::repeat_n(Tint::blend(dyes.iter().copied()), DYE_STRENGTH * dyes.len());
        Ok(Self {
            recipe: foods.iter().map(|(id, _)| *id).collect(),
            menu: feeds().filter_map(|feed| feed.counts_as).collect(),
            nutrition: feeds().map(|feed| feed.nutrition).sum::<f32>() / foods.len() as f32,
            fraction: feeds().map(|feed| feed.fraction).sum::<f32>() / foods.len() as f32,
            kinds: foods.chunk_by(|one, next| one.0 == next.0).count() as u8,
            portions: feeds().filter(|feed| feed.nutrition > 0.0).count() as u8,
            colour: Tint::blend(stain.chain([own_colour])),
        })
    }

    /// One portion of it.
    pub fn into_item(self) -> Item {
        Item { mix: Some(Box::new(self)), ..Item::new(ItemId::of("groundbait")) }
    }

    /// From 0 for one thing to 1 for five or more.
    fn variety(&self) -> f32 {
        (usize::from(self.kinds).clamp(1, FULL_VARIETY) - 1) as f32 / (FULL_VARIETY - 1) as f32
    }

    /// The most freshness that a spot fed with it can hold.
    pub fn ceiling(&self) -> f32 {
        (0.25 + 0.45 * self.nutrition + 0.30 * self.variety()).min(1.0)
    }

    /// From 0 at half fraction or finer to 1 for whole boilies.
    pub(crate) fn coarseness(&self) -> f32 {
        (2.0 * self.fraction - 1.0).max(0.0)
    }

    /// `liking` is the species' own rating of a bait, from 0 to 1.
    pub fn verdict(&self, appetite: Appetite, liking: impl Fn(ItemId) -> f32) -> Verdict {
        let liked = self.menu.iter().map(|&bait| liking(bait)).sum::<f32>();
        Verdict {
            menu: if self.menu.is_empty() { NEUTRAL_MENU } else { 0.45 + 0.75 * liked / self.menu.len() as f32 },
            fraction: 0.45 + 0.55 * (1.0 - (self.fraction - appetite.fraction).abs()),
            nutrition: 0.60 + 0.40 * (1.0 - (self.nutrition - appetite.nutrition).abs()),
            variety: 0.90 + 0.10 * self.variety(),
        }
    }

    /// The groundbait term of a species' match, from 0 to 1.
    pub fn score(&self, appetite: Appetite, liking: impl Fn(ItemId) -> f32) -> f32 {
        self.verdict(appetite, liking).score()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{CATALOGUE, assert_near, ids, mix};

    const BREAM_MIX: &str = "groundbait_base maggot maggot maggot worm wheat wheat";

    #[test]
    fn one_mix_gets_two_verdicts() {
        let mix = mix(BREAM_MIX);
        assert_eq!((mix.kinds, mix.portions), (4, 7));
        let liking = |id: ItemId| if id.as_str() == "maggot" { 1.0 } else { 0.9 };
        let bream = mix.verdict(Appetite { fraction: 0.56, nutrition: 0.68 }, liking);
        let carp = mix.score(Appetite { fraction: 0.73, nutrition: 0.85 }, |_| 0.0);
        let worked = [
            (mix.nutrition, 0.54),
            (mix.fraction, 0.44),
            (mix.ceiling(), 0.72),
            (bream.menu, 1.18),
            (bream.fraction, 0.93),
            (bream.nutrition, 0.94),
            (bream.variety, 0.98),
            (bream.score(), 1.0),
            (carp, 0.32),
        ];
        worked.into_iter().for_each(|(actual, expected)| assert_near(actual, expected, 0.01));
    }

    #[test]
    fn plain_base_is_neither_right_nor_wrong() {
        let base = mix("groundbait_base");
        assert_near(base.ceiling(), 0.48, 0.01);
        assert_eq!(base.verdict(Appetite { fraction: 0.66, nutrition: 0.5 }, |_| 0.0).menu, 0.75);
        assert_near(mix("groundbait_base boilie oilcake liver fillet").ceiling(), 0.90, 0.02);
    }

    #[test]
    fn ballast_buys_leanness_and_no_volume() {
        let lean = mix("groundbait_base corn corn corn soil soil soil soil");
        assert_eq!(lean.portions, 4);
        assert_near(lean.nutrition, mix("groundbait_base corn corn corn").nutrition / 2.0, 1e-5);
    }

    #[test]
    fn a_dye_changes_the_colour_alone() {
        let (plain, pink) = (mix(BREAM_MIX), mix(&format!("dye_pink {BREAM_MIX}")));
        assert_ne!(plain.colour, pink.colour);
        assert_eq!(Mix { colour: plain.colour, ..pink }, plain);
    }

    #[test]
    fn a_bad_bowl_says_why() {
        let fault = |bowl: &str| Mix::new(&CATALOGUE, &ids(bowl)).unwrap_err();
        assert_eq!(fault("corn boilie"), MixError::NoBase);
        assert_eq!(fault("groundbait_base groundbait"), MixError::NotFood(ItemId::of("groundbait")));
        assert_eq!(fault(&format!("{BREAM_MIX} pea pea pea")), MixError::TooMany);
    }

    #[test]
    fn a_bleak_wants_dust_and_a_carp_grain() {
        assert_near(Appetite::fraction_for(Grams(20)), 0.14, 0.005);
        assert_near(Appetite::fraction_for(Grams(4000)), 0.73, 0.005);
    }
}
