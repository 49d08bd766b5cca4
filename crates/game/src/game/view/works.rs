//! The works of the waters.

use base::{WorkId, WorkState};
use content::{Request, Work};
use world::WorkSite;

use super::PlayerView;
use crate::Refusal;
use crate::works::{self, WorkCommand};

impl<'a> PlayerView<'a> {
    /// The work of this water.
    pub fn work(self) -> Option<&'a Work> {
        self.content().work_at(self.water())
    }

    pub fn work_at_hand(self) -> Option<&'a Work> {
        works::at_hand(self.actor())
    }

    pub fn work_state(self, work: WorkId) -> WorkState {
        self.game.works.state(work)
    }

    /// Whether `command` would be carried out if the angler stood at `work`.
    pub fn check_at_work(self, work: &Work, command: WorkCommand) -> Result<(), Refusal> {
        self.game.works.check_at(work, command, &self.game.requests, self.actor())
    }

    /// The request that must be met before its next stage can be paid for. It may not have been made yet.
    pub fn request_awaited_by(self, work: &Work) -> Option<&'a Request> {
        self.game.works.awaited(work, &self.game.requests, &self.game.env)
    }

    /// The finished way to a deck that the angler is on, or can step onto.
    pub fn way_out(self) -> Option<WorkSite> {
        self.angler().way(&self.game.env)
    }
}
