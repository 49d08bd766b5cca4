//! `Works`: how far the thing at each water has been restored, and what has been added to it.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use base::{Coins, Repair, Trimming, WorkId, WorkState, closed_set};
use content::{Request, Work};
use save::{Stored, Unfit, restore};
use serde::{Deserialize, Serialize};

use crate::anglers::{Actor, ActorMut};
use crate::command::require;
use crate::environment::Environment;
use crate::requests::Requests;
use crate::{Command, Event, Footing, Refusal};

/// Metres from its landing within which a work can be dealt with.
const REACH: f32 = 2.0;

/// Each acts on the work at hand.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum WorkCommand {
    /// Pays for its next stage.
    Fund,
    Trim(Trimming),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WorkEvent {
    Advanced(WorkId, Repair),
    Trimmed(WorkId, Trimming),
}

closed_set! {
    pub enum WorkRefusal { Away = "away", Done = "done", NotDone = "not-done", Owned = "owned", Waiting = "waiting" }
}

impl From<WorkCommand> for Command {
    fn from(command: WorkCommand) -> Self {
        Self::Work(command)
    }
}

impl From<WorkEvent> for Event {
    fn from(event: WorkEvent) -> Self {
        Self::Work(event)
    }
}

impl From<WorkRefusal> for Refusal {
    fn from(refusal: WorkRefusal) -> Self {
        Self::Work(refusal)
    }
}

/// It holds only those that have been begun.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Works(BTreeMap<WorkId, WorkState>);

impl Stored for Works {
    type Shape = BTreeMap<save::Id, save::Work>;

    fn store(&self) -> Self::Shape {
        self.0.store()
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        restore(shape).map(Self)
    }
}

/// The work at whose landing the angler stands.
pub(crate) fn at_hand(actor: Actor<'_>) -> Option<&Work> {
    let work = actor.env.content().work_at(actor.env.water())?;
    (actor.footing() == Footing::Bank && (work.landing - actor.position().x).abs() <= REACH).then_some(work)
}

impl Works {
    pub(crate) fn of(begun: impl IntoIterator<Item = (WorkId, WorkState)>) -> Self {
        Self(begun.into_iter().collect())
    }

    pub(crate) fn state(&self, work: WorkId) -> WorkState {
        self.0.get(&work).copied().unwrap_or(WorkState::BROKEN)
    }

    pub(crate) fn is_any_begun(&self) -> bool {
        !self.0.is_empty()
    }

    /// What `command` would cost at `work`, and the state that it would leave it in.
    fn quote(&self, work: &Work, command: WorkCommand) -> Result<(Coins, WorkState), Refusal> {
        let state = self.state(work.id);
        match command {
            WorkCommand::Fund => {
                let (stage, next) = work.stage_after(state.repair).zip(state.repair.next()).ok_or(WorkRefusal::Done)?;
                Ok((stage.price, state.at(next)))
            }
            WorkCommand::Trim(trimming) => {
                let price = work.price_of(trimming).ok_or(Refusal::Unknown)?;
                require(state.is_done(), WorkRefusal::NotDone)?;
                require(!state.has(trimming), WorkRefusal::Owned)?;
                Ok((price, state.with(trimming)))
            }
        }
    }

    /// The request that its next stage still waits for. A sandbox has none.
    pub(crate) fn awaited<'a>(&self, work: &Work, requests: &Requests, env: &'a Environment) -> Option<&'a Request> {
        let id = &work.stage_after(self.state(work.id).repair)?.request;
        env.content().request(id).filter(|_| !env.is_sandbox() && !requests.is_done(id))
    }

    /// As if the angler stood at `work`.
    pub(crate) fn check_at(
        &self,
        work: &Work,
        command: WorkCommand,
        requests: &Requests,
        actor: Actor,
    ) -> Result<(), Refusal> {
        let is_held_up = command == WorkCommand::Fund && self.awaited(work, requests, actor.env).is_some();
        require(!is_held_up, WorkRefusal::Waiting)?;
        actor.check_affords(self.quote(work, command)?.0)
    }

    pub(crate) fn check(&self, command: WorkCommand, requests: &Requests, actor: Actor) -> Result<(), Refusal> {
        self.check_at(at_hand(actor).ok_or(WorkRefusal::Away)?, command, requests, actor)
    }

    pub(crate) fn apply(&mut self, command: WorkCommand, actor: &mut ActorMut) {
        let quoted = at_hand(actor.read()).and_then(|work| Some((work.id, self.quote(work, command).ok()?)));
        if let Some((work, (price, state))) = quoted
            && actor.pay(price)
        {
            self.0.insert(work, state);
            actor.tell(match command {
                WorkCommand::Fund => WorkEvent::Advanced(work, state.repair),
                WorkCommand::Trim(trimming) => WorkEvent::Trimmed(work, trimming),
            });
        }
    }
}
