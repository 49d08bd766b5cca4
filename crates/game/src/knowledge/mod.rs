//! `Knowledge`: the facts that the player has learned of each species, and the one that they have pinned.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use base::{ItemId, SpeciesId, Trick, TrickSet, closed_set};
use bite::{Fact, Facts};
use save::stored_as;
use serde::{Deserialize, Serialize};

use crate::career::Log;
use crate::environment::Environment;
use crate::outbox::Outbox;
use crate::{AnglerId, Command, Event, Refusal};

closed_set! {
    /// How much the game says about a pinned fish.
    pub enum AdviceDepth { Off = "off", Nudge = "nudge", Reason = "reason", Numbers = "numbers" }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum KnowledgeCommand {
    /// `None` takes the pin out.
    Pin(Option<SpeciesId>),
    SetAdviceDepth(AdviceDepth),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KnowledgeEvent {
    /// A fact went onto a species' card.
    Learned(SpeciesId, Fact),
    /// A trick went onto a species' card. It is `new` unless some other fish had already taught it.
    LearnedTrick { species: SpeciesId, trick: Trick, new: bool },
    /// The species' trail is full: from now on it grows ever likelier.
    TrailWarmed(SpeciesId),
    /// The pinned species was caught for the first time, and is pinned no longer.
    QuarryCaught,
    /// Why a cast will wait long or for ever: what most of the fish mind, or `None` if there are few to mind anything.
    Spurned(Option<Fact>),
    /// The fish here would take this lure much sooner than the one being trolled. If not `owned`, the stall has it.
    BetterLure { lure: ItemId, owned: bool },
}

impl From<KnowledgeCommand> for Command {
    fn from(command: KnowledgeCommand) -> Self {
        Self::Knowledge(command)
    }
}

impl From<KnowledgeEvent> for Event {
    fn from(event: KnowledgeEvent) -> Self {
        Self::Knowledge(event)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Knowledge {
    facts: BTreeMap<SpeciesId, Facts>,
    /// Those that each species has been seen to play.
    tricks: BTreeMap<SpeciesId, TrickSet>,
    pinned: Option<SpeciesId>,
    depth: AdviceDepth,
}

stored_as!(Knowledge => Knowledge { facts, tricks, pinned, depth: advice_depth });

impl Default for Knowledge {
    fn default() -> Self {
        Self { facts: BTreeMap::new(), tricks: BTreeMap::new(), pinned: None, depth: AdviceDepth::Reason }
    }
}

impl Knowledge {
    pub(crate) fn check(command: KnowledgeCommand, env: &Environment) -> Result<(), Refusal> {
        match command {
            KnowledgeCommand::Pin(Some(species)) => env.species(species).map(drop).ok_or(Refusal::Unknown),
            KnowledgeCommand::Pin(None) | KnowledgeCommand::SetAdviceDepth(_) => Ok(()),
        }
    }

    pub(crate) fn apply(&mut self, command: KnowledgeCommand) {
        match command {
            KnowledgeCommand::Pin(species) => self.pinned = species,
            KnowledgeCommand::SetAdviceDepth(depth) => self.depth = depth,
        }
    }

    /// What is on a species' card. A catch tells everything, and a sandbox has no secrets.
    pub(crate) fn known(&self, species: SpeciesId, log: &Log, env: &Environment) -> Facts {
        if log.has(species) || env.is_sandbox() {
            return Facts::ALL;
        }
        self.facts.get(&species).copied().unwrap_or_default()
    }

    /// The tricks on a species' card: those that it has been seen to play, and all of them once it is caught.
    pub(crate) fn tricks_of(&self, species: SpeciesId, log: &Log, env: &Environment) -> TrickSet {
        match env.species(species) {
            Some(species) if log.has(species.id) || env.is_sandbox() => TrickSet::of(&species.tricks),
            _ => self.tricks.get(&species).copied().unwrap_or_default(),
        }
    }

    /// Whether `trick` is on any card, so that the angler knows it when they see it.
    pub(crate) fn knows(&self, trick: Trick, log: &Log, env: &Environment) -> bool {
        let mut players = env.roster().all().iter().filter(|species| species.tricks.contains(&trick));
        env.is_sandbox() || players.any(|species| self.tricks_of(species.id, log, env).contains(trick))
    }

    pub(crate) fn pinned(&self) -> Option<SpeciesId> {
        self.pinned
    }

    pub(crate) fn advice_depth(&self) -> AdviceDepth {
        self.depth
    }

    /// Writes a fact on a species' card, unless it is there.
    pub(crate) fn learn(
        &mut self,
        who: AnglerId,
        species: SpeciesId,
        fact: Fact,
        log: &Log,
        env: &Environment,
        out: &mut Outbox,
    ) {
        let known = self.known(species, log, env);
        if !known.has(fact) {
            self.facts.insert(species, known.with(fact));
            out.tell(who, KnowledgeEvent::Learned(species, fact));
        }
    }

    /// Writes a trick on a species' card, unless it is there.
    pub(crate) fn learn_trick(
        &mut self,
        who: AnglerId,
        species: SpeciesId,
        trick: Trick,
        log: &Log,
        env: &Environment,
        out: &mut Outbox,
    ) {
        let known = self.tricks_of(species, log, env);
        if !known.contains(trick) {
            let new = !self.knows(trick, log, env);
            self.tricks.insert(species, known.with(trick));
            out.tell(who, KnowledgeEvent::LearnedTrick { species, trick, new });
        }
    }

    /// A first catch takes the pin out, so that the advice does not go on about it.
    pub(crate) fn unpin_caught(&mut self, who: AnglerId, species: SpeciesId, out: &mut Outbox) {
        if self.pinned.take_if(|pinned| *pinned == species).is_some() {
            out.tell(who, KnowledgeEvent::QuarryCaught);
        }
    }

    /// The pin comes out of a fish whose pack is off.
    pub(crate) fn fit_to_packs(&mut self, env: &Environment) {
        self.pinned = self.pinned.filter(|&id| env.species(id).is_some());
    }
}
