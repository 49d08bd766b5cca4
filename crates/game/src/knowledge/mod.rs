//! `Knowledge`: the facts that the player has learned of each species, and the one that they have pinned.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use base::{Grams, ItemId, Moment, SpeciesId, Specimen, Trick, TrickSet, closed_set};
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

/// What somebody asks of the pinned fish. The pin stays in until that is met.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub least: Grams,
    /// How many are still to be caught.
    pub count: u32,
    pub until: Option<Moment>,
}

stored_as!(Terms => PinTerms { least: least_grams, count, until });

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum KnowledgeCommand {
    /// `None` takes the pin out.
    Pin(Option<SpeciesId>),
    PinFor(SpeciesId, Terms),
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
    /// Several facts went onto a species' card from something that was read.
    Read(SpeciesId),
    /// The pinned species was caught for the first time or its terms were met, and it is pinned no longer.
    QuarryCaught,
    /// One of the pinned species was caught, and its terms ask for at least this weight.
    TooSmall(Grams),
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
    terms: Option<Terms>,
    depth: AdviceDepth,
}

stored_as!(Knowledge => Knowledge { facts, tricks, pinned, terms: pin_terms, depth: advice_depth });

impl Default for Knowledge {
    fn default() -> Self {
        Self { facts: BTreeMap::new(), tricks: BTreeMap::new(), pinned: None, terms: None, depth: AdviceDepth::Reason }
    }
}

impl Knowledge {
    pub(crate) fn check(command: KnowledgeCommand, env: &Environment) -> Result<(), Refusal> {
        match command {
            KnowledgeCommand::Pin(Some(species)) | KnowledgeCommand::PinFor(species, _) => {
                env.species(species).map(drop).ok_or(Refusal::Unknown)
            }
            KnowledgeCommand::Pin(None) | KnowledgeCommand::SetAdviceDepth(_) => Ok(()),
        }
    }

    pub(crate) fn apply(&mut self, command: KnowledgeCommand) {
        match command {
            KnowledgeCommand::Pin(species) => (self.pinned, self.terms) = (species, None),
            KnowledgeCommand::PinFor(species, terms) => (self.pinned, self.terms) = (Some(species), Some(terms)),
            KnowledgeCommand::SetAdviceDepth(depth) => self.depth = depth,
        }
    }

    /// What is on a species' card. A catch tells everything, and a sandbox has no secrets.
    pub(crate) fn known(&self, species: SpeciesId, log: &Log, env: &Environment) -> Facts {
        // In a friendly the players know what their rivals do.
        let is_usual = || env.species(species).is_some_and(|species| species.tier <= base::Tier::Uncommon);
        if log.has(species) || env.is_sandbox() || env.is_a_friendly() && is_usual() {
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
        let everyone = env.roster().all().iter().chain(env.roster().word_fish());
        let mut players = everyone.filter(|species| species.tricks.contains(&trick));
        !env.has_a_career() || players.any(|species| self.tricks_of(species.id, log, env).contains(trick))
    }

    pub(crate) fn pinned(&self) -> Option<SpeciesId> {
        self.pinned
    }

    /// `None` once their time is up.
    pub(crate) fn terms(&self, now: Moment) -> Option<Terms> {
        self.terms.filter(|terms| self.pinned.is_some() && terms.until.is_none_or(|until| now < until))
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

    /// Writes several facts on a species' card, with one word of them all.
    pub(crate) fn read(
        &mut self,
        who: AnglerId,
        species: SpeciesId,
        facts: Facts,
        log: &Log,
        env: &Environment,
        out: &mut Outbox,
    ) {
        let known = self.known(species, log, env);
        if facts.iter().any(|fact| !known.has(fact)) {
            self.facts.insert(species, facts.iter().fold(known, Facts::with));
            out.tell(who, KnowledgeEvent::Read(species));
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

    /// A first catch takes the pin out, so that the advice does not go on about it. One with terms waits for those.
    pub(crate) fn count_toward_the_pin(
        &mut self,
        who: AnglerId,
        fish: Specimen,
        is_first: bool,
        now: Moment,
        out: &mut Outbox,
    ) {
        if self.pinned != Some(fish.species) {
            return;
        }
        match self.terms(now) {
            Some(terms) if fish.weight < terms.least => out.tell(who, KnowledgeEvent::TooSmall(terms.least)),
            Some(terms) if terms.count > 1 => self.terms = Some(Terms { count: terms.count - 1, ..terms }),
            None if !is_first => {}
            _ => {
                (self.pinned, self.terms) = (None, None);
                out.tell(who, KnowledgeEvent::QuarryCaught);
            }
        }
    }

    /// The pin comes out of a fish whose pack is off, or whose word was struck out.
    pub(crate) fn fit_to_packs(&mut self, env: &Environment) {
        self.pinned = self.pinned.filter(|&id| env.species(id).is_some());
    }
}
