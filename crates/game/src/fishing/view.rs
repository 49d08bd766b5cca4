//! One angler's fishing, as it can be seen. Shares run from 0 to 1.

use base::{Grams, ItemId, Kilograms, SpeciesId, Specimen, closed_set};
use fight::{FightView, Loss, LureWork, TimingBar, Trace};
use serde::{Deserialize, Serialize};
use world::Point;

use super::{Activity, Angling, JigView, Sign};
use crate::anglers::Actor;
use crate::career::Entry;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FishingView<'a> {
    pub phase: Phase<'a>,
    /// Steps since the phase began.
    pub steps: u32,
    /// Where the line meets the water, or the rig in flight: the float, the lead, the lure or the hooked fish.
    pub rig: Option<Point>,
    /// The fish in the water window.
    pub visitor: Option<Visitor>,
    /// The trick that a fish is playing at the end of the line.
    pub sign: Option<Sign>,
    /// What is under the hole, while a jig is down it.
    pub jig: Option<JigView>,
    /// A towed lure is at the edge of a bait ball.
    pub beside_bait: bool,
    /// Where the line clip stops a cast.
    pub clip: Option<Point>,
    /// The latest lost fish, until the next cast.
    pub loss: Option<&'a Postmortem>,
}

impl Angling {
    pub(crate) fn view(&self, showing: Option<Sign>, actor: Actor) -> FishingView<'_> {
        let (steps, clip) = (self.steps, self.clip(actor.env));
        let (phase, rig, visitor) = match &self.activity {
            Activity::Idle => (Phase::Idle, None, None),
            Activity::Drilling(drill) => (drill.view(steps), None, None),
            Activity::Charging(charge) => {
                (charge.view(self.tempo.reached(steps), self.mark(showing, actor.env), actor), None, None)
            }
            Activity::Flying(flight) => (flight.view(steps), Some(flight.rig(steps)), None),
            Activity::Waiting(wait) => {
                let line = wait.bait().line();
                (wait.view(self.trick_signal(line)), Some(line.at), wait.bait().visitor())
            }
            Activity::Working(retrieve) => (retrieve.view(), Some(retrieve.line().at), retrieve.line().visitor(false)),
            Activity::Striking(strike) => (strike.view(), Some(strike.rig()), strike.visitor()),
            Activity::Fighting(fighting) => (fighting.view(), Some(fighting.rig()), None),
            Activity::Hauling(haul) => (haul.view(steps), Some(haul.rig(steps)), None),
            Activity::Landed(landing) => (Phase::Landed(landing.catch()), None, None),
            Activity::ReelingIn(back) => (back.view(steps), Some(back.rig(steps)), None),
        };
        let jig = if let Activity::Waiting(wait) = &self.activity { wait.jig(actor.env) } else { None };
        let beside_bait = matches!(&self.activity, Activity::Working(retrieve) if retrieve.is_beside_bait());
        FishingView { phase, steps, rig, visitor, sign: self.sign(), jig, beside_bait, clip, loss: self.loss.as_ref() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase<'a> {
    Idle,
    Drilling {
        at: Point,
        through: f32,
    },
    Charging {
        power: f32,
        /// The share of the bar that this rig can use. The fill is `power * usable`, and the rest is the dead band.
        usable: f32,
        landing: Point,
    },
    Flying {
        to: Point,
        through: f32,
    },
    /// A float, a bottom rig or an ice jig is out.
    Waiting {
        signal: Signal,
        jig: Option<&'a LureWork>,
    },
    /// A lure is out.
    Working {
        work: &'a LureWork,
        /// The share of the retrieve that remains.
        left: f32,
        /// The lure is far enough out for cadences to count.
        listening: bool,
        /// The boat is towing it.
        trolling: bool,
    },
    /// The hook-set on a lure, or the pull-out on a rod with no reel.
    Striking {
        bar: TimingBar,
        pull_out: bool,
        fish: Option<Specimen>,
    },
    /// `fish` is `None` while junk or treasure is dragged in.
    Fighting {
        fight: FightView,
        fish: Option<Specimen>,
    },
    /// Waits for [`FishingCommand::Keep`](super::FishingCommand) or `Release`.
    Landed(&'a Catch),
    ReelingIn {
        through: f32,
    },
}

impl Phase<'_> {
    /// Something has hold of the hook, and is being struck or played.
    pub fn has_a_fish_on(self) -> bool {
        matches!(self, Self::Striking { .. } | Self::Fighting { .. })
    }
}

/// What a float or a rod tip shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    Still,
    /// One tug, this far through.
    Nibble(f32),
    /// The moment to strike, with this share of the window left.
    Bite(f32),
    /// It goes under as at a bite, but the fish has not got the hook. It is this far through.
    Tug(f32),
    /// The float lies flat, or the line falls slack, for the fish has risen with the bait. It is this far through.
    Lift(f32),
}

closed_set! {
    pub enum Stage { Coming = "coming", Inspecting = "inspecting", Nibbling = "nibbling", Taking = "taking", Leaving = "leaving" }
}

/// A fish that has come to the bait.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Visitor {
    pub fish: Specimen,
    pub stage: Stage,
    /// How far through its stage it is.
    pub through: f32,
    pub from_the_left: bool,
    /// What puts it off, if it is going to refuse.
    pub objection: Option<bite::Fact>,
}

impl Visitor {
    pub(super) fn new(fish: Specimen, stage: Stage, through: f32) -> Self {
        Self { fish, stage, through, from_the_left: fish.weight.0.is_multiple_of(2), objection: None }
    }
}

/// A fish on the bank.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Catch {
    pub fish: Specimen,
    /// What it changed in the album; `None` if it has ever been foul-hooked, and so does not count.
    pub entry: Option<Entry>,
    /// Others on the same three-hook rig. They are kept or released with it.
    pub extras: Vec<Specimen>,
    /// It had got away before, under this nickname.
    pub rematch: Option<Nickname>,
}

/// Why a fish was lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Postmortem {
    pub cause: Loss,
    pub species: SpeciesId,
    pub weight: Grams,
    /// The strain that the fish required, and the strain that the tackle had.
    pub required: Kilograms,
    pub held: Kilograms,
    pub rig_lost: bool,
    /// Empty if it never came to a fight.
    pub trace: Trace,
    /// It was big enough to be remembered, and waits at this spot for a rematch.
    pub nickname: Option<Nickname>,
}

closed_set! {
    /// What an angler calls the one that got away.
    pub enum Nickname {
        Professor = "professor", Ghost = "ghost", Locomotive = "locomotive", Duchess = "duchess",
        Bandit = "bandit", Grandad = "grandad", Anchor = "anchor", Admiral = "admiral",
        Rascal = "rascal", Submarine = "submarine", Baron = "baron", Whirlwind = "whirlwind",
    }
}

/// Junk or treasure that came up instead of a fish.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Find {
    /// The junk that `item` was taken from.
    pub junk: Option<base::FindId>,
    pub item: ItemId,
    pub count: u32,
    pub treasure: bool,
}

closed_set! {
    pub enum Alarm { Bell = "bell", Digital = "digital" }
}

/// A rod pod on the bank.
#[derive(Clone, Debug, PartialEq)]
pub struct PodView {
    pub at: Point,
    pub slots: usize,
    pub rods: Vec<PoddedRod>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PoddedRod {
    /// The blank.
    pub rod: ItemId,
    pub rig: Point,
    pub alarm: Option<Alarm>,
    /// A false alarm looks like a bite. `None` once the bait is gone and the line hangs slack.
    pub signal: Option<Signal>,
}

/// A hole in the ice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hole {
    pub at: Point,
    /// It is gone at 1.
    pub frozen: f32,
}
