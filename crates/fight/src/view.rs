//! A fight as the angler sees it. The picture, the coach and every simulated player read only this.

use base::closed_set;
use serde::{Deserialize, Serialize};

use crate::{Course, Drag, Hands};

/// Above this fatigue the fish is visibly ready for the net.
const TIRING: f32 = 0.7;
/// The coach speaks up at this share of the limit, early enough for a person to react.
const NEAR_THE_LIMIT: f32 = 0.85;
const OUT_OF_BREATH: f32 = 0.12;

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
    /// The line lifts: a jump is a quarter of a second away.
    Rising,
    Jump,
}

impl Mood {
    /// Where a run is heading; `None` if there is nothing to steer.
    pub fn course(self) -> Option<Course> {
        match self {
            Self::Run(course) | Self::Surge(course) => Some(course),
            Self::Dive => Some(Course::Down),
            Self::Calm | Self::HeadShake | Self::Rising | Self::Jump => None,
        }
    }

    /// The fish is loading the rod by itself.
    pub fn pulls(self) -> bool {
        !matches!(self, Self::Calm | Self::Rising | Self::Jump)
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
        /// One-button style.
        FollowTheFish = "follow_the_fish",
    }
}

/// Shares run from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FightView {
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
    pub hands: Hands,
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
    pub fn tiring(&self) -> bool {
        self.fatigue > TIRING
    }

    pub fn advice(&self) -> Advice {
        let open = self.hands.drag == Drag::Open;
        let strained = self.tension > NEAR_THE_LIMIT;
        match (self.mood, self.mood.course()) {
            _ if self.chase.is_some() => Advice::FollowTheFish,
            (Mood::Rising | Mood::Jump, _) => Advice::GiveSlack,
            _ if self.slack => Advice::TakeUpSlack,
            (Mood::HeadShake, _) => Advice::EaseOff,
            (_, Some(_)) if self.hands.crank && !open => Advice::EaseOff,
            (_, Some(_)) if strained && !open => Advice::OpenDrag,
            (_, Some(course)) if self.hands.pull == Some(course.opposite()) => Advice::Hold,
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
