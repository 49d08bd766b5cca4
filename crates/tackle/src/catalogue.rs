//! `Catalogue`: every kind of item, loaded from data and checked.

use std::ops::RangeInclusive;

use base::{Coins, Grams, ItemId};
use serde::{Deserialize, Serialize};

use crate::flaw::within;
use crate::{Bait, Blank, Feed, Flaw, Hook, Leader, Line, Lure, Outfits, Part, Recipe, Reel, Rig, Tint, Tool};

const SHARE: RangeInclusive<f32> = 0.0..=1.0;
const GRAMS: RangeInclusive<f32> = 1.0..=10_000.0;
const USES: RangeInclusive<f32> = 1.0..=u16::MAX as f32;

/// One kind of thing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub id: ItemId,
    /// What the stall asks. Without a price it is not sold; at 0 it never runs out.
    pub price: Option<Coins>,
    /// The stall's rank that first stocks it, from 1 to 5.
    pub rank: u8,
    pub part: Part,
    /// What it brings to groundbait.
    pub feed: Option<Feed>,
}

/// The contents of one data file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Section {
    pub items: Vec<Entry>,
    pub recipes: Vec<Recipe>,
    /// The last section that has them decides.
    pub outfits: Option<Outfits>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum CatalogueError {
    #[error("{file}:{cause}")]
    Syntax { file: String, cause: String },
    #[error("item \"{item}\": {fault}")]
    Item { item: ItemId, fault: Flaw },
    #[error("item \"{item}\": {fault}")]
    Recipe { item: ItemId, fault: Flaw },
    #[error("outfits: {0}")]
    Outfits(&'static str),
}

#[expect(clippy::disallowed_types, reason = "it is read many times a step, and never in order")]
type Places = std::collections::HashMap<ItemId, usize, rustc_hash::FxBuildHasher>;

#[derive(Clone, Debug, PartialEq)]
pub struct Catalogue {
    entries: Vec<Entry>,
    places: Places,
    pub(crate) recipes: Vec<Recipe>,
    pub(crate) outfits: Outfits,
}

macro_rules! lookups {
    ($($one:ident, $all:ident: $kind:ident;)+) => {$(
        pub fn $one(&self, id: ItemId) -> Option<&$kind> {
            match self.part(id)? {
                Part::$kind(part) => Some(part),
                _ => None,
            }
        }

        pub fn $all(&self) -> impl Iterator<Item = (ItemId, &$kind)> + Clone {
            self.entries.iter().filter_map(|entry| match &entry.part {
                Part::$kind(part) => Some((entry.id, part)),
                _ => None,
            })
        }
    )+};
}

impl Catalogue {
    /// Reads `(file name, text)` pairs, each holding a [`Section`].
    pub fn from_ron<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Self, CatalogueError> {
        let sections = files.into_iter().map(|(file, text)| {
            ron::from_str(text.trim_start_matches('\u{feff}'))
                .map_err(|cause| CatalogueError::Syntax { file: file.to_owned(), cause: cause.to_string() })
        });
        Self::new(sections.collect::<Result<Vec<_>, _>>()?)
    }

    pub fn new(sections: impl IntoIterator<Item = Section>) -> Result<Self, CatalogueError> {
        let (mut entries, mut recipes, mut outfits) = (Vec::new(), Vec::new(), None);
        for section in sections {
            entries.extend(section.items);
            recipes.extend(section.recipes);
            outfits = section.outfits.or(outfits);
        }
        let catalogue = Self::sorted(entries, recipes, outfits.ok_or(CatalogueError::Outfits("no file defines them"))?);
        catalogue.flaws().into_iter().next().map_or(Ok(catalogue), Err)
    }

    /// With more entries and recipes, each in the place of any with its id, and whatever is then wrong.
    pub fn with(&self, more_entries: Vec<Entry>, more_recipes: Vec<Recipe>) -> (Self, Vec<CatalogueError>) {
        let (mut entries, mut recipes) = (self.entries.clone(), self.recipes.clone());
        for entry in more_entries {
            match self.place(entry.id) {
                Some(place) => entries[place] = entry,
                None => entries.push(entry),
            }
        }
        recipes.retain(|old| more_recipes.iter().all(|new| new.makes != old.makes));
        recipes.extend(more_recipes);
        let catalogue = Self::sorted(entries, recipes, self.outfits.clone());
        let flaws = catalogue.flaws();
        (catalogue, flaws)
    }

    /// Lists then read alike in whatever order the files came.
    fn sorted(mut entries: Vec<Entry>, mut recipes: Vec<Recipe>, outfits: Outfits) -> Self {
        entries.sort_by_key(|entry| entry.part.shelf_order());
        let places: Places = entries.iter().enumerate().map(|(place, entry)| (entry.id, place)).collect();
        recipes.sort_by_key(|recipe| places.get(&recipe.makes).copied());
        Self { entries, places, recipes, outfits }
    }

    fn flaws(&self) -> Vec<CatalogueError> {
        let entries = self.entries.iter().enumerate().filter_map(|(place, entry)| {
            let sound = need(self.place(entry.id) == Some(place), Flaw::Twice).and_then(|()| self.check(entry));
            sound.err().map(|fault| CatalogueError::Item { item: entry.id, fault })
        });
        let recipes = self.recipes.iter().filter_map(|recipe| {
            recipe.check(self).err().map(|fault| CatalogueError::Recipe { item: recipe.makes, fault })
        });
        entries.chain(recipes).chain(self.outfits.check(self).err().map(CatalogueError::Outfits)).collect()
    }

    /// Every entry: by kind, then in the order of its file.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Where `id` stands in [`Self::entries`].
    pub fn place(&self, id: ItemId) -> Option<usize> {
        self.places.get(&id).copied()
    }

    pub fn entry(&self, id: ItemId) -> Option<&Entry> {
        self.place(id).map(|place| &self.entries[place])
    }

    pub fn part(&self, id: ItemId) -> Option<&Part> {
        self.entry(id).map(|entry| &entry.part)
    }

    /// It costs nothing, so an angler always has more.
    pub fn is_endless(&self, id: ItemId) -> bool {
        self.entry(id).is_some_and(|entry| entry.price == Some(Coins(0)))
    }

    lookups! {
        blank, blanks: Blank;
        reel, reels: Reel;
        line, lines: Line;
        leader, leaders: Leader;
        hook, hooks: Hook;
        rig, rigs: Rig;
        bait, baits: Bait;
        lure, lures: Lure;
        tool, tools: Tool;
    }

    pub fn dye(&self, id: ItemId) -> Option<Tint> {
        match self.part(id)? {
            Part::Dye { colour } => Some(*colour),
            _ => None,
        }
    }

    /// Everything that can go in the bowl but dyes.
    pub fn pantry(&self) -> impl Iterator<Item = (ItemId, &Feed)> + Clone {
        self.entries.iter().filter_map(|entry| Some((entry.id, entry.feed.as_ref()?)))
    }

    fn check(&self, entry: &Entry) -> Result<(), Flaw> {
        let is_a_bait =
            |field, id: Option<ItemId>| need(id.is_none_or(|id| self.bait(id).is_some()), Flaw::NotABait(field));
        within("rank", entry.rank, 1.0..=5.0)?;
        within("price", entry.price.map_or(0, |price| price.0), 0.0..=100_000.0)?;
        if let Some(feed) = &entry.feed {
            within("nutrition", feed.nutrition, SHARE)?;
            within("fraction", feed.fraction, SHARE)?;
            is_a_bait("counts_as", feed.counts_as)?;
        }
        match &entry.part {
            Part::Blank(blank) => self.check_blank(blank),
            Part::Reel(reel) => within("size", reel.size, 500.0..=30_000.0),
            Part::Hook(hook) => within("number", hook.number, 1.0..=24.0),
            Part::Bait(bait) => {
                is_a_bait("lively", bait.lively).and(within("alive", bait.alive.map_or(1, |alive| alive.0), GRAMS))
            }
            Part::Tool(Tool::Pod { rods }) => within("rods", *rods, 1.0..=3.0),
            Part::Line(line) => within("diameter", line.diameter.0, 0.001..=5.0),
            Part::Leader(leader) => {
                within("protection", leader.protection, SHARE).and(within("stealth", leader.stealth, SHARE))
            }
            Part::Rig(rig) => {
                within("hooks", rig.hooks, 0.0..=3.0).and(within("baits", rig.baits, 0.0..=3.0))?;
                rig.tying.as_ref().map_or(Ok(()), |tying| check_weights(&tying.weights))
            }
            Part::Lure(lure) => {
                need(lure.rhythm.min <= lure.rhythm.max, Flaw::Backwards("rhythm"))?;
                check_weights(&lure.weights)
            }
            Part::Base | Part::Ingredient => need(entry.feed.is_some(), Flaw::NoFeed),
            Part::Tool(Tool::Whetstone { uses } | Tool::Knife { uses } | Tool::Auger { uses }) => {
                within("uses", *uses, USES)
            }
            Part::TackleBox { rows } => within("rows", *rows, 1.0..=4.0),
            Part::Keepnet { width, height } => {
                within("width", *width, 1.0..=10.0).and(within("height", *height, 1.0..=7.0))
            }
            _ => Ok(()),
        }
    }

    fn check_blank(&self, blank: &Blank) -> Result<(), Flaw> {
        within("reach", blank.reach, 2.0..=100.0)?;
        within("durability", blank.durability, USES)?;
        within("forgiveness", blank.forgiveness, SHARE)?;
        need(self.part(blank.repair) == Some(&Part::Material), Flaw::NotAMaterial)?;
        need(blank.rig.is_none_or(|id| self.rig(id).is_some()), Flaw::NotARig)?;
        need(blank.seat.is_none_or(|seat| seat.min <= seat.max), Flaw::Backwards("seat"))?;
        within("test", blank.test.map_or(1, |test| test.min.0), GRAMS)?;
        need(blank.test.is_none_or(|test| test.min < test.max), Flaw::Backwards("test"))?;
        let sound = |bonus: crate::SizeBonus| {
            (bonus.base + bonus.per_kg).is_finite() && 0.0 <= bonus.limits.min && bonus.limits.min <= bonus.limits.max
        };
        need(blank.size_bonus.is_none_or(sound), Flaw::Backwards("limits"))
    }
}

impl Part {
    /// It goes in a tackle box.
    pub const fn is_tackle(&self) -> bool {
        matches!(
            self,
            Self::Line(_)
                | Self::Leader(_)
                | Self::Hook(_)
                | Self::Float
                | Self::Rig(_)
                | Self::Bait(_)
                | Self::Lure(_)
        )
    }

    const fn shelf_order(&self) -> u8 {
        match self {
            Self::Blank(_) => 0,
            Self::Reel(_) => 1,
            Self::Line(_) => 2,
            Self::Leader(_) => 3,
            Self::Hook(_) | Self::Float | Self::Rig(_) => 4,
            Self::Bait(_) | Self::Lure(_) => 5,
            Self::Groundbait | Self::Base | Self::Ingredient => 6,
            Self::Material | Self::Dye { .. } | Self::Tool(_) | Self::TackleBox { .. } | Self::Keepnet { .. } => 7,
        }
    }
}

pub(crate) fn need<E>(holds: bool, fault: E) -> Result<(), E> {
    if holds { Ok(()) } else { Err(fault) }
}

fn check_weights(weights: &[Grams]) -> Result<(), Flaw> {
    need(!weights.is_empty() && weights.is_sorted(), Flaw::Unsorted)?;
    weights.iter().try_for_each(|weight| within("weights", weight.0, GRAMS))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{CATALOGUE, FILES};

    #[test]
    fn the_game_ships_every_part() {
        let all = &*CATALOGUE;
        assert_eq!((all.blanks().count(), all.reels().count(), all.lines().count()), (13, 11, 23));
        assert_eq!((all.leaders().count(), all.hooks().count(), all.rigs().count()), (3, 9, 11));
        assert_eq!((all.baits().filter(|(_, bait)| !bait.jig).count(), all.lures().count()), (13, 10));
        assert!(all.pantry().count() >= 16);
    }

    #[test]
    fn bad_data_is_refused_with_its_place_and_cause() {
        let fault = |pack: &str| {
            let shipped = FILES.iter().map(|(name, text)| (name.as_str(), text.as_str()));
            Catalogue::from_ron(shipped.chain([("pack.ron", pack)])).unwrap_err().to_string()
        };
        assert_eq!(fault(r#"(items: [(id: "wood", rank: 1, part: Material)])"#), "item \"wood\": is defined twice");
        assert_eq!(
            fault(r#"(items: [(id: "silk", rank: 1, part: Line((material: mono, diameter: NaN)))])"#),
            "item \"silk\": diameter must be 0.001 to 5"
        );
        assert_eq!(
            fault(r#"(recipes: [(makes: "wood", needs: {"tree": 1})])"#),
            "item \"wood\": its recipe needs an unknown item, or none of one"
        );
        let unknown = fault(r#"(items: [(id: "wood", rnak: 1)])"#);
        assert!(unknown.starts_with("pack.ron:1:") && unknown.contains("rnak"), "{unknown}");
    }
}
