//! A fight as the angler sees it. The picture, the coach and every simulated player read only this.

use base::closed_set;
use serde::{Deserialize, Serialize};
use world::{Point, Refuge, RefugeKind};

use crate::place::Place;
use crate::{Course, Drag, FightInput, TrickView};

/// Above this fatigue the fish is visibly ready for the net.
const TIRING: f32 = 0.7;
/// The coach speaks up at this share of the limit, early enough for a person to react.
const NEAR_THE_LIMIT: f32 = 0.85;
const OUT_OF_BREATH: f32 = 0.12;
/// A fish that is running for a refuge within this many metres will get there unless it is held.
const CLOSE_TO_ITS_REFUGE: f32 = 5.0;
/// The share of the way down at which a hooked fish swims far out. It rises as it is brought in.
const CRUISING_DEPTH: f32 = 0.6;

/// How big a fight is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum FightKind {
    /// A tiddler comes in by itself, and needs no gauges.
    Swing,
    /// With no reel, the angler steps back to hold and forward to give.
    Pole,
    #[default]
    Reel,
    /// It strips line through a working drag, and tows a boat.
    Giant,
}

/// What the fish is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mood {
    #[default]
    Calm,
    Run(Course),
    /// A sounding fish's run, which takes line whatever the angler does.
    Dive,
    /// The last dash at the bank.
    Surge(Course),
    HeadShake,
    /// The line lifts: a jump is a third of a second away.
    Rising,
    Jump,
    /// It has reached its refuge and is fast in it. The line frays until it is freed.
    Stuck,
}

impl Mood {
    /// Where a run is heading; `None` if there is nothing to steer.
    pub fn course(self) -> Option<Course> {
        match self {
            Self::Run(course) | Self::Surge(course) => Some(course),
            Self::Dive => Some(Course::Down),
            Self::Calm | Self::HeadShake | Self::Rising | Self::Jump | Self::Stuck => None,
        }
    }

    /// The fish is loading the rod by itself.
    pub fn pulls(self) -> bool {
        !matches!(self, Self::Calm | Self::Rising | Self::Jump | Self::Stuck)
    }
}

/// The one-button style's track, from 0 at the bottom to 1 at the top.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chase {
    pub fish: f32,
    /// The middle of the bar.
    pub bar: f32,
    pub height: f32,
}

impl Chase {
    pub fn covered(&self) -> bool {
        (self.fish - self.bar).abs() <= self.height / 2.0
    }
}

closed_set! {
    /// The one thing worth doing now.
    pub enum Advice {
        Crank = "crank", Rest = "rest", EaseOff = "ease_off", OpenDrag = "open_drag", CloseDrag = "close_drag",
        GiveSlack = "give_slack", TakeUpSlack = "take_up_slack",
        PullLeft = "pull_left", PullRight = "pull_right", LiftRod = "lift_rod", LowerRod = "lower_rod",
        /// The run is being answered.
        Hold = "hold",
        /// It is about to reach its refuge: lock the drag, or step back with a pole.
        StopIt = "stop_it",
        /// It is fast in its refuge: give slack, and walk to one side.
        FreeIt = "free_it",
        /// The line is rubbing on the rim of the hole.
        SpareTheLine = "spare_the_line",
        /// It is playing a trick, and [`TrickView::answer`] is for an angler who knows that one.
        AnswerTheTrick = "answer_the_trick",
        /// One-button style.
        FollowTheFish = "follow_the_fish",
    }
}

/// Shares run from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FightView {
    pub kind: FightKind,
    /// Where the fish is.
    pub at: Point,
    /// From 0 at the surface to 1 on the bed.
    pub depth: f32,
    /// Metres between the fish and the anchor. Runs can take more than was cast.
    pub line_out: f32,
    /// Where the line is measured from: the angler, who may have walked or been towed, or the hole in the ice.
    pub anchor: Point,
    /// The move that a calm fish is showing, 350 ms before it makes it.
    pub coming: Option<Mood>,
    /// What it is about to run for, is running for, or is fast in.
    pub refuge: Option<Refuge>,
    /// Metres that it has still to swim to that refuge.
    pub gap: f32,
    /// How far refuges have worn through the line, which parts at 1.
    pub fray: f32,
    pub trick: Option<TrickView>,
    /// How far unanswered tricks have worked the hook loose. It comes out at 1.
    pub looseness: f32,
    /// For a fish with several tricks: the present phase, from 1, and how many it has.
    pub phase: Option<(u8, u8)>,
    /// As a share of the limit: above 1 the line may part.
    pub tension: f32,
    /// The fish is landed at 1.
    pub progress: f32,
    pub fatigue: f32,
    /// The angler's.
    pub stamina: f32,
    pub mood: Mood,
    /// How far through its mood the fish is: the arc of a jump.
    pub through: f32,
    /// From -1 to 1: how far its runs have taken it to the left or right.
    pub side: f32,
    /// What the angler is doing, whether or not a person is doing it.
    pub hands: FightInput,
    /// How much of the bank the angler has backed over.
    pub backed: f32,
    /// The line has been slack for long enough to matter.
    pub slack: bool,
    /// The hook works loose at 0.
    pub time_left: f32,
    /// Only in the one-button style.
    pub chase: Option<Chase>,
}

impl FightView {
    /// A calm fish at `progress`, which is below 0 while more line is out than was cast.
    pub(crate) fn at(place: &Place, progress: f32) -> Self {
        let (at, line_out, progress) = (place.fish(progress), place.line_out(progress), progress.clamp(0.0, 1.0));
        let depth = CRUISING_DEPTH * (1.0 - progress * progress);
        Self { at, line_out, anchor: place.anchor(), progress, depth, ..Self::default() }
    }

    /// The move that it is making, or else the one that it is showing.
    pub fn intent(&self) -> Mood {
        self.coming.unwrap_or(self.mood)
    }

    /// The line is on the rim of the hole.
    pub fn rubs_on_ice(&self) -> bool {
        self.refuge.is_some_and(|refuge| refuge.kind == RefugeKind::IceEdge)
    }

    /// It is making for a refuge that only holding will keep it from.
    pub fn must_be_stopped(&self) -> bool {
        self.refuge.is_some() && !self.rubs_on_ice() && self.mood != Mood::Stuck && self.gap < CLOSE_TO_ITS_REFUGE
    }

    pub fn tiring(&self) -> bool {
        self.fatigue > TIRING
    }

    pub fn advice(&self) -> Advice {
        let open = self.hands.drag == Drag::Open;
        let strained = self.tension > NEAR_THE_LIMIT;
        let answered = |course: Course| self.hands.pull == Some(course.opposite());
        match (self.intent(), self.intent().course()) {
            _ if self.chase.is_some() => Advice::FollowTheFish,
            (Mood::Stuck, _) => Advice::FreeIt,
            _ if self.trick.is_some() => Advice::AnswerTheTrick,
            (Mood::Rising | Mood::Jump, _) => Advice::GiveSlack,
            _ if self.slack => Advice::TakeUpSlack,
            (Mood::HeadShake, _) => Advice::EaseOff,
            (_, Some(_)) if self.hands.crank && !open => Advice::EaseOff,
            (_, Some(_)) if strained && !open => Advice::OpenDrag,
            (_, Some(_)) if self.rubs_on_ice() && !open => Advice::SpareTheLine,
            (_, Some(course))
                if answered(course) && self.must_be_stopped() && !strained && self.hands.drag != Drag::Locked =>
            {
                Advice::StopIt
            }
            (_, Some(course)) if answered(course) => Advice::Hold,
            (_, Some(Course::Left)) => Advice::PullRight,
            (_, Some(Course::Right)) => Advice::PullLeft,
            (_, Some(Course::Down)) => Advice::LiftRod,
            (_, Some(Course::Up)) => Advice::LowerRod,
            _ if strained => Advice::EaseOff,
            _ if open => Advice::CloseDrag,
            // Once resting, the angler is left to rest for a while: advice that flickers is noise.
            _ if self.stamina < if self.hands.crank { OUT_OF_BREATH } else { 4.0 * OUT_OF_BREATH } => Advice::Rest,
            _ => Advice::Crank,
        }
    }
}
