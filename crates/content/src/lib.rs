//! Reads the game's data files and checks them.

mod album;
mod camp;
mod career;
mod cutscene;
mod farms;
mod files;
mod finds;
mod from_words;
mod lighthouse;
mod matches;
mod pack;
mod patch;
mod people;
mod public;
mod requests;
mod reward;
mod text;
mod works;

use std::sync::{Arc, OnceLock};

use base::{CreatureId, SceneId, SpotId, WaterId};
use tackle::Catalogue;
use world::{Creature, Water};

pub use album::Album;
pub use camp::{Camp, Dish, Forage, Ground};
pub use career::{Achievement, Career, Chapter, Deed, Goal, Lair, Quest};
pub use cutscene::{
    Condition, Cutscene, Facing, Mood, Named, SceneFault, ScenePart, SceneProblem, Set, Sound, Step, Stocked, Task, YOU,
};
pub use farms::{Crop, FarmKind, FarmRule, Farming};
pub use files::{ContentError, Files};
pub use finds::{Finds, Junk, Treasure};
pub use fishgen::{Anatomy, Depth, Diet, GenerateError, Phrasebook, WordFishGenerator, is_generated};
pub use lighthouse::Lighthouse;
pub use matches::{Habits, Match, MatchKind, MatchKit, Matches, Venue};
pub use pack::{Pack, Takers};
pub use patch::{RhythmPatch, SpeciesPatch};
pub use people::{Build, Costume, Garment, Gesture, People, Person, Slot, Stop, Voice};
pub use public::{PackListing, PublicContent};
pub use requests::{FishRule, Heft, Request, Want};
pub use reward::{Page, Reward};
pub use text::{DecodeError, compose, decode};
pub use works::{Stage, Work};

/// The tables that the rules read.
#[derive(Clone, Debug)]
pub struct Content {
    /// In the order in which they were laid over the built-in content.
    pub packs: Vec<Pack>,
    origin: Option<Arc<Content>>,
    /// See [`PublicContent::example_fish`].
    examples: OnceLock<Option<Album>>,
    /// In the order of the album's pages, and then those of packs. There is at least one.
    pub waters: Vec<Water>,
    /// It has a yard, no page and no wild fish.
    pub home: Water,
    /// At most one a water.
    pub works: Vec<Work>,
    pub creatures: Vec<Creature>,
    pub catalogue: Catalogue,
    pub camp: Camp,
    pub farming: Farming,
    pub anatomy: Anatomy,
    pub phrasebook: Phrasebook,
    pub presets: fight::Presets,
    pub finds: Finds,
    pub lighthouse: Lighthouse,
    pub gates: Vec<fight::Gate>,
    pub matches: Matches,
    pub rewards: Vec<Reward>,
    pub career: Career,
    pub people: People,
    pub requests: Vec<Request>,
    /// Those that are due at once play in this order.
    pub scenes: Vec<Cutscene>,
}

impl Content {
    pub fn load(files: &Files) -> Result<Self, ContentError> {
        const WATERS: &str = "assets/waters.ron";
        let waters: Vec<Water> = files.ron(WATERS)?;
        if waters.is_empty() {
            return Err(ContentError::new(WATERS, "there must be at least one water"));
        }
        const HOME: &str = "assets/home.ron";
        let home: Water = files.ron(HOME)?;
        if home.yard.is_none() {
            return Err(ContentError::new(HOME, "it needs a yard"));
        }
        let catalogue = Catalogue::from_ron(files.under("assets/tackle/"))
            .map_err(|error| ContentError::new("assets/tackle", error))?;
        let mut content = Self {
            packs: Vec::new(),
            origin: None,
            examples: OnceLock::new(),
            waters,
            home,
            works: files.ron(works::WORKS)?,
            creatures: files.ron("assets/creatures.ron")?,
            camp: Camp::load(files, &catalogue)?,
            farming: Farming::load(files, &catalogue)?,
            catalogue,
            anatomy: files.ron("assets/anatomy.ron")?,
            phrasebook: files.ron("assets/phrasebook.ron")?,
            presets: files.ron("assets/presets.ron")?,
            finds: files.ron(finds::FINDS)?,
            lighthouse: files.ron(lighthouse::LIGHTHOUSE)?,
            gates: files.ron("assets/gates.ron")?,
            matches: files.ron(matches::MATCHES)?,
            career: files.ron(career::QUESTS)?,
            rewards: files.ron(reward::PAGES)?,
            people: files.ron(people::PEOPLE)?,
            requests: files.ron(requests::REQUESTS)?,
            scenes: Vec::new(),
        };
        content.check_matches()?;
        content.check_finds()?;
        content.check_lighthouse()?;
        content.check_rewards()?;
        content.check_career()?;
        content.check_people()?;
        content.check_requests()?;
        content.site_works()?;
        content.load_scenes(files)?;
        Ok(content)
    }

    /// The waters, and then home.
    pub fn places(&self) -> impl Iterator<Item = &Water> {
        self.waters.iter().chain([&self.home])
    }

    /// One of [`Self::places`], by its position.
    pub fn place(&self, index: usize) -> &Water {
        self.waters.get(index).unwrap_or(&self.home)
    }

    pub fn water(&self, id: WaterId) -> Option<&Water> {
        self.places().find(|water| water.id == id)
    }

    pub fn water_of(&self, spot: SpotId) -> Option<&Water> {
        self.places().find(|water| water.spots().iter().any(|known| known.id == spot))
    }

    pub fn scene(&self, id: SceneId) -> Option<&Cutscene> {
        self.scenes.iter().find(|scene| scene.id == id)
    }

    pub fn creature(&self, id: CreatureId) -> Option<&Creature> {
        self.creatures.iter().find(|creature| creature.id == id)
    }
}
