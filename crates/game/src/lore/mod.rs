//! What the player has learned of each species, and the advice and luck that come of it.

mod advice;
mod finder;
mod lures;
#[cfg(test)]
mod tests;
mod watch;

use std::sync::{Arc, OnceLock};

pub use advice::{Advice, FeedAdvice};
use base::{ItemId, SmallMap, SpeciesId, Stream, WaterId, closed_set};
use bite::{Fact, Facts, Fishery, Resident, Trail};
pub use finder::{Echo, Sounding};
use serde::{Deserialize, Serialize};
pub(crate) use watch::Watch;

use crate::{AnglerId, Command, Event, Game, Mode, Refusal};

closed_set! {
    /// How much the game says about a pinned fish.
    pub enum AdviceDepth { Off = "off", Nudge = "nudge", Reason = "reason", Numbers = "numbers" }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum LoreCommand {
    /// `None` takes the pin out.
    Pin(Option<SpeciesId>),
    SetAdviceDepth(AdviceDepth),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LoreEvent {
    /// A fact went onto a species' card.
    Learned(SpeciesId, Fact),
    /// The species' trail is full: from now on it grows ever likelier.
    TrailWarmed(SpeciesId),
    /// The pinned species was caught for the first time, and is pinned no longer.
    QuarryCaught,
    /// Why a cast will wait long or for ever: what most of the fish mind, or `None` if there are few to mind anything.
    Spurned(Option<Fact>),
    /// The fish here would take this lure much sooner than the one being trolled. If not `owned`, the stall has it.
    BetterLure { lure: ItemId, owned: bool },
}

impl From<LoreCommand> for Command {
    fn from(command: LoreCommand) -> Self {
        Self::Lore(command)
    }
}

impl From<LoreEvent> for Event {
    fn from(event: LoreEvent) -> Self {
        Self::Lore(event)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lore {
    facts: SmallMap<SpeciesId, Facts>,
    trails: SmallMap<SpeciesId, Trail>,
    pinned: Option<SpeciesId>,
    depth: AdviceDepth,
    stream: Stream,
}

impl Lore {
    pub(crate) fn new(seed: u64) -> Self {
        let (facts, trails) = Default::default();
        Self { facts, trails, pinned: None, depth: AdviceDepth::Reason, stream: Stream::new(seed, "bites") }
    }

    pub(crate) fn unpin_unless(&mut self, is_species: impl Fn(SpeciesId) -> bool) {
        self.pinned = self.pinned.filter(|&id| is_species(id));
    }
}

/// A fishery for each water, worked out when it is first needed.
#[derive(Clone)]
pub(crate) struct Fisheries(Arc<[OnceLock<Fishery>]>);

impl Fisheries {
    pub(crate) fn new(waters: usize) -> Self {
        Self(std::iter::repeat_with(OnceLock::new).take(waters).collect())
    }
}

impl Game {
    /// The fish of the water that the anglers are at, with those that were put in.
    pub fn fishery(&self) -> &Fishery {
        self.stocked_fishery.as_ref().map_or_else(|| self.wild_fishery(), |stocked| &stocked.fishery)
    }

    pub(crate) fn wild_fishery(&self) -> &Fishery {
        self.fishery_at(self.water_index)
    }

    fn fishery_at(&self, index: usize) -> &Fishery {
        let content = &self.content;
        let make = || Fishery::new(self.all_species(), content.place(index), &content.catalogue, Some(self.state.seed));
        self.fisheries.0[index].get_or_init(make)
    }

    pub fn fishery_of(&self, water: WaterId) -> Option<&Fishery> {
        self.content.places().position(|known| known.id == water).map(|index| self.fishery_at(index))
    }

    /// A species as the bite engine sees it, with its factors by hour and by season.
    pub fn resident(&self, species: SpeciesId) -> Option<&Resident> {
        self.fishery_of(self.species(species)?.water)?.resident(species)
    }

    /// What is on a species' card. A catch tells everything, and a sandbox has no secrets.
    pub fn known(&self, species: SpeciesId) -> Facts {
        if self.log().has(species) || self.mode() == Mode::Sandbox {
            return Facts::ALL;
        }
        self.state.lore.facts.get(&species).copied().unwrap_or_default()
    }

    /// `None` once the species is caught.
    pub fn trail(&self, species: SpeciesId) -> Option<Trail> {
        (!self.log().has(species)).then(|| self.state.lore.trails.get(&species).copied().unwrap_or_default())
    }

    pub fn pinned(&self) -> Option<SpeciesId> {
        self.state.lore.pinned
    }

    pub fn advice_depth(&self) -> AdviceDepth {
        self.state.lore.depth
    }

    /// Writes a fact on a species' card, unless it is there.
    pub(crate) fn learn(&mut self, who: AnglerId, species: SpeciesId, fact: Fact) {
        let known = self.known(species);
        if !known.has(fact) {
            self.state.lore.facts.insert(species, known.with(fact));
            self.tell(who, LoreEvent::Learned(species, fact).into());
        }
    }

    /// A first catch takes the pin out, so that the advice does not go on about it.
    pub(crate) fn end_the_hunt(&mut self, who: AnglerId, species: SpeciesId) {
        if self.state.lore.pinned.take_if(|pinned| *pinned == species).is_some() {
            self.tell(who, LoreEvent::QuarryCaught.into());
        }
    }

    pub(crate) fn check_lore(&self, command: LoreCommand) -> Result<(), Refusal> {
        match command {
            LoreCommand::Pin(Some(species)) => self.species(species).map(drop).ok_or(Refusal::Unknown),
            LoreCommand::Pin(None) | LoreCommand::SetAdviceDepth(_) => Ok(()),
        }
    }

    pub(crate) fn apply_lore(&mut self, command: LoreCommand) {
        match command {
            LoreCommand::Pin(species) => self.state.lore.pinned = species,
            LoreCommand::SetAdviceDepth(depth) => self.state.lore.depth = depth,
        }
    }
}
