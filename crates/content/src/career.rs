//! The quests and achievements of a career.

use std::collections::{BTreeMap, BTreeSet};

use base::{Coins, Grams, ItemId, Tier, WaterId, closed_set};
use serde::Deserialize;
use tackle::{Catalogue, Kit};
use world::Point;

use crate::{Content, ContentError};

pub(crate) const QUESTS: &str = "assets/quests.ron";

closed_set! {
    /// What a profile keeps a tally of, from its first minute.
    pub enum Deed {
        Cast = "cast", Clip = "clip", Dock = "dock", Drill = "drill", Cadence = "cadence",
        /// A take on a towed lure.
        Troll = "troll",
        Lose = "lose", Release = "release", Treasure = "treasure", Junk = "junk", HaulPot = "haul_pot",
        /// A fish that turned away, and showed why.
        Refusal = "refusal",
        /// A fact learned of an uncaught species.
        Clue = "clue",
        /// A line that parted for no reason.
        BadLuck = "bad_luck",
        /// A fish of a rare colour, put to the knife.
        FilletMorph = "fillet_morph",
        Pin = "pin", Rumour = "rumour", Train = "train",
        Refit = "refit", SetDepth = "set_depth", SaveKit = "save_kit",
        Craft = "craft", Mix = "mix", Tie = "tie",
        /// A hook sharpened or a blank repaired.
        Mend = "mend",
        Forage = "forage", Cook = "cook", Sell = "sell", FillOrder = "fill_order",
        /// Counted in coins taken at the stall.
        Earn = "earn",
        Catch = "catch", FloatCatch = "float_catch", BottomCatch = "bottom_catch", LureCatch = "lure_catch",
        ReelCatch = "reel_catch", LeaderCatch = "leader_catch", LiveBaitCatch = "live_bait_catch",
        IceCatch = "ice_catch", BoatCatch = "boat_catch", FarCatch = "far_catch", FedCatch = "fed_catch",
        NightCatch = "night_catch", RainCatch = "rain_catch", FallingGlassCatch = "falling_glass_catch",
        TideCatch = "tide_catch",
        /// Prime or better.
        PrimeCatch = "prime_catch",
        TrophyCatch = "trophy_catch", NamedCatch = "named_catch", Rematch = "rematch",
        /// The fish of a quest's [`Lair`], landed.
        LurkerCatch = "lurker_catch",
        NetForAFriend = "net_for_a_friend",
        FarmWorms = "farm_worms", FarmMaggots = "farm_maggots", EmptyTrap = "empty_trap", Harvest = "harvest",
        House = "house", Hat = "hat", Spawn = "spawn", CollectFry = "collect_fry", Mount = "mount",
        Dig = "dig", StockPond = "stock_pond", ImprovePond = "improve_pond",
        HomeCatch = "home_catch", BredCatch = "bred_catch",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Goal {
    Do(Deed, u32),
    Visit(WaterId),
    /// Species of one water's page.
    Species(WaterId, u32),
    /// Species of the whole album.
    Album(u32),
    /// Species of one tier.
    Rarity(Tier, u32),
    /// Any legend of this water.
    LegendOf(WaterId),
    /// One fish of at least this weight.
    Kilograms(u32),
    /// Full pages of the album.
    Pages(u32),
    Level(u32),
    /// The requests on the way to a water, and how many there are. Meeting the last of them meets it.
    Way(WaterId, u32),
}

impl Goal {
    /// The count at which it is met.
    pub fn target(self) -> u32 {
        match self {
            Self::Visit(_) | Self::LegendOf(_) => 1,
            Self::Do(_, count) | Self::Species(_, count) | Self::Rarity(_, count) | Self::Way(_, count) => count,
            Self::Album(count) | Self::Kilograms(count) | Self::Pages(count) | Self::Level(count) => count,
        }
    }

    pub(crate) fn water(self) -> Option<WaterId> {
        match self {
            Self::Visit(water) | Self::Species(water, _) | Self::LegendOf(water) | Self::Way(water, _) => Some(water),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quest {
    pub id: String,
    /// The item whose picture stands for it.
    pub emblem: ItemId,
    pub goal: Goal,
    #[serde(default)]
    pub coins: Coins,
    #[serde(default)]
    pub gifts: BTreeMap<ItemId, u32>,
    /// A rod that is given assembled: its blank, then its parts in the order of assembly.
    #[serde(default)]
    pub rod: Vec<ItemId>,
    /// The fish that waits in the chapter's water until this quest is done.
    pub lurker: Option<Lair>,
    pub opens: Option<WaterId>,
    /// One of the first ten minutes' prompts, which a player may turn off.
    #[serde(default)]
    pub lesson: bool,
}

impl Quest {
    /// `None` if it gives no rod.
    pub fn kit(&self, catalogue: &Catalogue) -> Option<Kit> {
        let (&blank, parts) = self.rod.split_first()?;
        Kit::assemble(catalogue, blank, parts.iter().copied()).ok()
    }

    /// The things that it gives, with its rod as one of them.
    pub fn prizes(&self) -> Vec<(ItemId, u32)> {
        let rod = self.rod.first().map(|&blank| (blank, 1));
        rod.into_iter().chain(self.gifts.iter().map(|(&gift, &count)| (gift, count))).collect()
    }
}

/// Where a quest's fish shows itself, and how heavy it is.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lair {
    /// The quest that must be done before it shows.
    pub after: String,
    pub at: Point,
    pub weight: Grams,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    /// Its quests pay once this is open.
    pub water: WaterId,
    /// For each quest.
    pub experience: u32,
    pub quests: Vec<Quest>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Achievement {
    pub id: String,
    pub emblem: ItemId,
    pub goal: Goal,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Career {
    /// The way from the first water to the last.
    pub chapters: Vec<Chapter>,
    /// Stands beside that way, and opens nothing.
    pub home: Chapter,
    pub achievements: Vec<Achievement>,
}

impl Career {
    /// The waters' chapters, and then home's.
    pub fn all_chapters(&self) -> impl Iterator<Item = &Chapter> + Clone {
        self.chapters.iter().chain([&self.home])
    }

    pub fn quests(&self) -> impl Iterator<Item = &Quest> + Clone {
        self.all_chapters().flat_map(|chapter| &chapter.quests)
    }

    pub fn quest(&self, id: &str) -> Option<&Quest> {
        self.quests().find(|quest| quest.id == id)
    }

    /// The quest that opens `water`. A water that has none is open from the start.
    pub fn key_to(&self, water: WaterId) -> Option<&Quest> {
        self.quests().find(|quest| quest.opens == Some(water))
    }
}

impl Content {
    pub(crate) fn check_career(&self) -> Result<(), ContentError> {
        let (quests, achievements) = (self.career.quests(), &self.career.achievements);
        let feats = (quests.clone().map(|quest| (&quest.id, quest.emblem, quest.goal)))
            .chain(achievements.iter().map(|feat| (&feat.id, feat.emblem, feat.goal)));
        let mut items = (feats.clone().map(|(_, emblem, _)| emblem))
            .chain(quests.clone().flat_map(|quest| quest.gifts.keys().copied()));
        let mut waters = (feats.clone().filter_map(|(_, _, goal)| goal.water()))
            .chain(quests.filter_map(|quest| quest.opens))
            .chain(self.career.all_chapters().map(|chapter| chapter.water));
        let mut seen = BTreeSet::new();
        let is_unsound = |quest: &&Quest| {
            !quest.rod.is_empty() && quest.kit(&self.catalogue).is_none()
                || quest.lurker.as_ref().is_some_and(|lair| self.career.quest(&lair.after).is_none())
        };
        let problem = if let Some(item) = items.find(|&item| self.catalogue.entry(item).is_none()) {
            format!("there is no item \"{item}\"")
        } else if let Some(water) = waters.find(|&water| self.water(water).is_none()) {
            format!("there is no water \"{water}\"")
        } else if let Some((id, ..)) = feats.into_iter().find(|(id, _, goal)| !seen.insert(*id) || goal.target() == 0) {
            format!("\"{id}\" is there twice, or asks for nothing")
        } else if let Some(Quest { id, .. }) = self.career.quests().find(is_unsound) {
            format!("the rod of \"{id}\" does not go together, or its lurker waits for no known quest")
        } else {
            return Ok(());
        };
        Err(ContentError::new(QUESTS, problem))
    }
}
