//! What a game is made of, how one begins, and how one is put away and taken out again.

use std::sync::Arc;

use base::{Moment, SmallMap, SmallSet, Species, SpeciesId, Specimen, WaterId};
use content::{Album, Content, Page};
use serde::{Deserialize, Serialize};
use tackle::Swims;
use world::{Climate, Conditions, Stocks, Water};

use crate::camp::Regrowth;
use crate::career::Progress;
use crate::farms::Farms;
use crate::fishing::Waterside;
use crate::heredity::Heredity;
use crate::hut::Hut;
use crate::legends::{Bestiary, Tales};
use crate::lore::{Fisheries, Lore};
use crate::market::Market;
use crate::pond::Pond;
use crate::pots::Pots;
use crate::roster::Roster;
use crate::stocking::{StockedFishery, Stocking};
use crate::{Angler, AnglerId, Events, Log};

/// A new game opens as the sun comes up.
const FIRST_MOMENT: Moment = Moment::at(0, 6);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Career,
    /// Every water and all gear, with the time and the weather at the player's command.
    Sandbox,
}

/// Everything that a game must remember. Its shape is the save format, so it holds nothing that can be derived.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    /// Every random stream of the profile descends from this.
    pub(crate) seed: u64,
    pub(crate) mode: Mode,
    pub(crate) now: Moment,
    /// Steps lived through, which resting does not add to.
    pub(crate) played: u64,
    pub(crate) water: WaterId,
    pub(crate) climate: Climate,
    pub(crate) stocks: Stocks,
    pub(crate) stocking: Stocking,
    pub(crate) pond: Pond,
    pub(crate) swims: SmallMap<WaterId, Swims>,
    pub(crate) anglers: Vec<Angler>,
    /// The guest and all that they own, between visits.
    pub(crate) away: Option<Angler>,
    pub(crate) pots: Pots,
    pub(crate) heredity: Heredity,
    pub(crate) hut: Hut,
    /// The marked fish that are in no keepnet just now.
    #[serde(default)]
    pub(crate) favourites: Vec<Specimen>,
    pub(crate) log: Log,
    /// The pages of the album whose rewards have been taken.
    pub(crate) rewarded: SmallSet<Page>,
    pub(crate) lore: Lore,
    pub(crate) waterside: Waterside,
    pub(crate) tales: Tales,
    pub(crate) farms: Farms,
    pub(crate) market: Market,
    pub(crate) regrowth: Regrowth,
    pub(crate) career: Progress,
    pub(crate) album: Album,
    /// The fingerprints of the packs that it was last played with.
    pub(crate) packs: Vec<u64>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum RestoreError {
    #[error("it was saved at a water that this game lacks: {0}")]
    UnknownWater(WaterId),
    #[error("it has no angler")]
    NoAngler,
}

/// A running game: what is saved, the content it is played with, and what follows from the two.
#[derive(Clone)]
pub struct Game {
    pub(crate) content: Arc<Content>,
    pub(crate) state: Saved,
    pub(crate) roster: Arc<Roster>,
    /// The position of `state.water` among the content's places.
    pub(crate) water_index: usize,
    pub(crate) conditions: Conditions,
    pub(crate) fisheries: Fisheries,
    /// `None` while no grown fish that was put into this water lives there.
    pub(crate) stocked_fishery: Option<StockedFishery>,
    pub(crate) bestiary: Arc<Bestiary>,
    /// What has happened so far in this step.
    pub(crate) events: Events,
    /// See [`Self::me`].
    pub(crate) onlooker: AnglerId,
}

impl Game {
    pub fn new(content: Arc<Content>, album: Album, seed: u64, mode: Mode) -> Self {
        let water = &content.waters[0];
        let gear = crate::company::starting_gear(mode, &content.catalogue);
        let state = Saved {
            seed,
            mode,
            now: FIRST_MOMENT,
            played: 0,
            water: water.id,
            climate: Climate::new(seed),
            stocks: Stocks::default(),
            stocking: Stocking::new(seed),
            pond: Pond::default(),
            swims: SmallMap::new(),
            anglers: vec![Angler::new(water.spots()[0].stand, gear)],
            away: None,
            pots: Pots::new(seed),
            heredity: Heredity::new(seed),
            hut: Hut::new(seed, FIRST_MOMENT),
            favourites: Vec::new(),
            log: Log::default(),
            rewarded: SmallSet::new(),
            lore: Lore::new(seed),
            waterside: Waterside::new(seed),
            tales: Tales::new(seed),
            farms: Farms::new(seed),
            market: Market::default(),
            regrowth: Regrowth::new(),
            career: Progress::default(),
            album,
            packs: Vec::new(),
        };
        let mut game = Self::restore(content, state).expect("a new game has a water and an angler");
        game.renew_the_order();
        game
    }

    pub fn restore(content: Arc<Content>, mut state: Saved) -> Result<Self, RestoreError> {
        let roster = Roster::new(&content, &state.album);
        state.fit_to_packs(&content, &roster);
        let water_index = content
            .places()
            .position(|water| water.id == state.water)
            .ok_or(RestoreError::UnknownWater(state.water))?;
        if state.anglers.is_empty() {
            return Err(RestoreError::NoAngler);
        }
        let conditions = crate::step::reading(&state.climate, content.place(water_index), state.now);
        let fisheries = Fisheries::new(content.places().count());
        let bestiary = Arc::new(Bestiary::new(&content, &roster, state.seed));
        let (events, onlooker) = (Events::new(), AnglerId::FIRST);
        let mut game = Self {
            content,
            state,
            roster,
            water_index,
            conditions,
            fisheries,
            stocked_fishery: None,
            bestiary,
            events,
            onlooker,
        };
        game.take_a_census();
        Ok(game)
    }

    pub fn saved(&self) -> &Saved {
        &self.state
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    /// The profile's own fish, with whatever changes packs make to them.
    pub fn album(&self) -> &Album {
        &self.roster.album
    }

    pub fn species(&self, id: SpeciesId) -> Option<&Species> {
        self.roster.find(id)
    }

    /// One page of the album.
    pub fn species_at(&self, water: WaterId) -> impl Iterator<Item = &Species> + Clone {
        self.album().species.iter().filter(move |species| species.water == water)
    }

    pub fn mode(&self) -> Mode {
        self.state.mode
    }

    pub fn now(&self) -> Moment {
        self.state.now
    }

    /// Steps that the player has lived through.
    pub fn played(&self) -> u64 {
        self.state.played
    }

    /// The water that the anglers are at.
    pub fn water(&self) -> &Water {
        self.content.place(self.water_index)
    }

    pub fn conditions(&self) -> &Conditions {
        &self.conditions
    }

    pub fn climate(&self) -> &Climate {
        &self.state.climate
    }

    pub fn stocks(&self) -> &Stocks {
        &self.state.stocks
    }

    pub fn log(&self) -> &Log {
        &self.state.log
    }

    pub fn angler_ids(&self) -> impl Iterator<Item = AnglerId> + use<> {
        (0..self.state.anglers.len()).map(AnglerId)
    }

    pub fn angler(&self, id: AnglerId) -> &Angler {
        &self.state.anglers[id.0]
    }

    pub(crate) fn angler_mut(&mut self, id: AnglerId) -> &mut Angler {
        &mut self.state.anglers[id.0]
    }
}
