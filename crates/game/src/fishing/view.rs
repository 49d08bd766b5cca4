//! One angler's fishing, as it can be seen. Shares run from 0 to 1.

use base::{Grams, ItemId, Kilograms, SpeciesId, Specimen, closed_set};
use fight::{Advice, FightView, Loss, LureWork, TimingBar, Trace};
use serde::{Deserialize, Serialize};
use world::Point;

use crate::Entry;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FishingView<'a> {
    pub phase: Phase<'a>,
    /// Steps since the phase began.
    pub steps: u32,
    /// Where the line meets the water, or the rig in flight: the float, the lead, the lure or the hooked fish.
    pub rig: Option<Point>,
    /// The fish in the water window.
    pub visitor: Option<Visitor>,
    /// Where the line clip stops a cast.
    pub clip: Option<Point>,
    /// The latest lost fish, until the next cast.
    pub loss: Option<&'a Postmortem>,
    pub hint: Option<Hint>,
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

/// What a float or a rod tip shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    Still,
    /// One tug, this far through.
    Nibble(f32),
    /// The moment to strike, with this share of the window left.
    Bite(f32),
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
    /// What it changed in the album; `None` if it was foul-hooked, and so does not count.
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
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Find {
    pub item: ItemId,
    pub count: u32,
    pub treasure: bool,
}

closed_set! {
    /// The one thing worth doing now, outside a fight.
    pub enum Tip {
        Cast = "cast", LetGo = "let_go", Watch = "watch", NotYet = "not_yet", Strike = "strike", PressInGreen = "press_in_green",
        Wind = "wind", Twitch = "twitch", HoldForTheTake = "hold_for_the_take", Troll = "troll", Drill = "drill", Jig = "jig",
        Dock = "dock", TakeRod = "take_rod", RunToThePod = "run_to_the_pod", Bait = "bait", Assemble = "assemble",
        ComeToNet = "come_to_net", HoldTheNet = "hold_the_net", Net = "net",
    }
}

/// The coach's one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Tip(Tip),
    Fight(Advice),
}

impl Hint {
    pub fn key(self) -> &'static str {
        match self {
            Self::Tip(tip) => tip.key(),
            Self::Fight(advice) => advice.key(),
        }
    }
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
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hole {
    pub at: Point,
    /// It is gone at 1.
    pub frozen: f32,
}
