//! `Catalogue`: every kind of item, loaded from data and checked.

use base::{Coins, Grams, ItemId};
use serde::{Deserialize, Serialize};

use crate::{Bait, Blank, Feed, Hook, Leader, Line, Lure, Outfits, Part, Recipe, Reel, Rig, Tint, Tool};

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

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CatalogueError {
    #[error("{file}:{cause}")]
    Syntax { file: String, cause: String },
    #[error("item \"{item}\": {fault}")]
    Item { item: ItemId, fault: &'static str },
    #[error("item \"{item}\": {fault}")]
    Recipe { item: ItemId, fault: &'static str },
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
            let sound = need(self.place(entry.id) == Some(place), "is defined twice").and_then(|()| self.check(entry));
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

    fn check(&self, entry: &Entry) -> Result<(), &'static str> {
        need((1..=5).contains(&entry.rank), "rank must be 1 to 5")?;
        need(entry.price <= Some(Coins(100_000)), "price must be at most 100000")?;
        if let Some(feed) = &entry.feed {
            need(is_share(feed.nutrition) && is_share(feed.fraction), "nutrition and fraction must be 0 to 1")?;
            need(feed.counts_as.is_none_or(|id| self.bait(id).is_some()), "counts_as must name a bait")?;
        }
        match &entry.part {
            Part::Blank(blank) => self.check_blank(blank),
            Part::Reel(reel) => need((500..=30_000).contains(&reel.size), "size must be 500 to 30000"),
            Part::Hook(hook) => need((1..=24).contains(&hook.number), "number must be 1 to 24"),
            Part::Bait(bait) => {
                need(bait.lively.is_none_or(|id| self.bait(id).is_some()), "lively must name a bait")?;
                check_weights(&[bait.alive.unwrap_or(Grams(1))])
            }
            Part::Tool(Tool::Pod { rods }) => need((1..=3).contains(rods), "rods must be 1 to 3"),
            Part::Line(line) => need(line.diameter.0 > 0.0 && line.diameter.0 <= 5.0, "diameter must be 0 to 5 mm"),
            Part::Leader(leader) => {
                need(is_share(leader.protection) && is_share(leader.stealth), "protection and stealth must be 0 to 1")
            }
            Part::Rig(rig) => {
                need(rig.hooks <= 3 && rig.baits <= 3, "a rig has at most 3 hooks and 3 baits")?;
                rig.tying.as_ref().map_or(Ok(()), |tying| check_weights(&tying.weights))
            }
            Part::Lure(lure) => {
                need(lure.rhythm.min <= lure.rhythm.max, "rhythm runs backwards")?;
                check_weights(&lure.weights)
            }
            Part::Base | Part::Ingredient => need(entry.feed.is_some(), "needs a feed"),
            Part::Tool(Tool::Whetstone { uses } | Tool::Knife { uses } | Tool::Auger { uses }) => {
                need(*uses > 0, "uses must be above 0")
            }
            Part::TackleBox { rows } => need((1..=4).contains(rows), "rows must be 1 to 4"),
            Part::Keepnet { width, height } => {
                need((1..=10).contains(width) && (1..=7).contains(height), "the grid must be 1x1 to 10x7")
            }
            _ => Ok(()),
        }
    }

    fn check_blank(&self, blank: &Blank) -> Result<(), &'static str> {
        need((2.0..=100.0).contains(&blank.reach), "reach must be 2 to 100 m")?;
        need(blank.durability > 0, "durability must be above 0")?;
        need(is_share(blank.forgiveness), "forgiveness must be 0 to 1")?;
        need(self.part(blank.repair) == Some(&Part::Material), "repair must name a material")?;
        need(blank.rig.is_none_or(|id| self.rig(id).is_some()), "rig must name a rig")?;
        need(blank.seat.is_none_or(|seat| seat.min <= seat.max), "seat runs backwards")?;
        need(blank.test.is_none_or(|test| Grams(0) < test.min && test.min < test.max), "test must rise from above 0")?;
        let sound = |bonus: crate::SizeBonus| {
            (bonus.base + bonus.per_kg).is_finite() && 0.0 <= bonus.limits.min && bonus.limits.min <= bonus.limits.max
        };
        need(blank.size_bonus.is_none_or(sound), "size_bonus must be finite, with rising limits")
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

pub(crate) fn need(holds: bool, fault: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(fault) }
}

fn is_share(number: f32) -> bool {
    (0.0..=1.0).contains(&number)
}

fn check_weights(weights: &[Grams]) -> Result<(), &'static str> {
    need(!weights.is_empty() && weights.is_sorted(), "weights must be listed, lightest first")?;
    need(weights.iter().all(|weight| (1..=10_000).contains(&weight.0)), "a weight must be 1 to 10000 g")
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
            "item \"silk\": diameter must be 0 to 5 mm"
        );
        assert_eq!(
            fault(r#"(recipes: [(makes: "wood", needs: {"tree": 1})])"#),
            "item \"wood\": its recipe needs an unknown item, or none of one"
        );
        let unknown = fault(r#"(items: [(id: "wood", rnak: 1)])"#);
        assert!(unknown.starts_with("pack.ron:1:") && unknown.contains("rnak"), "{unknown}");
    }
}
