//! The commands, events and refusals of matches.

use base::{MatchId, PersonId, Specimen, closed_set};
use serde::{Deserialize, Serialize};

use super::{Entrant, Feat, Record};
use crate::fishing::FishingEvent;
use crate::{Command, Event, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum MatchCommand {
    /// Enters everyone who is present, rests until [`next_start`](super::next_start), and puts them on their pegs.
    Enter(MatchId),
    /// Gives the match up. It can be entered afresh.
    Withdraw,
    /// The weigh-in has been watched or skipped, and the prizes are given.
    Finish,
    /// Fishes one more of the past outings by which the locals set this water's records. It takes a part of a frame.
    ReadOldRecords,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MatchEvent {
    /// It is this season's match.
    Posted(MatchId),
    Entered(MatchId),
    /// This many seconds are left before the start.
    Counted(u32),
    Began,
    /// What happened on a rival's line.
    Rival(PersonId, FishingEvent),
    /// The fish is in an entrant's basket.
    Scored(Entrant, Specimen),
    /// The catch that was just scored has moved them up to this place.
    Climbed(Entrant, u32),
    /// The catch that was just scored has put a player ahead of the weigh-in that came with the code.
    BeatTheChallenge,
    /// A player's fish does not count: it was landed away from the stretch, or on another rod than the lent one.
    Disallowed,
    /// A player's fish does not count, because it had been put into the water.
    NotWild,
    LastMinute,
    Horn,
    /// With the better of the players' places. An empty basket has none.
    Finished {
        id: MatchId,
        place: Option<u32>,
    },
    Withdrew,
    /// A line of this water's board was rewritten, and this is who had it before.
    RecordTaken(Feat, Record, Option<Entrant>),
}

closed_set! {
    pub enum MatchRefusal {
        UnderWay = "under_way", NotOnOffer = "not_on_offer", NotAtTheBoard = "not_at_the_board", OneRod = "one_rod",
        Friendly = "friendly",
    }
}

impl From<MatchCommand> for Command {
    fn from(command: MatchCommand) -> Self {
        Self::Match(command)
    }
}

impl From<MatchEvent> for Event {
    fn from(event: MatchEvent) -> Self {
        Self::Match(event)
    }
}

impl From<MatchRefusal> for Refusal {
    fn from(refusal: MatchRefusal) -> Self {
        Self::Match(refusal)
    }
}
