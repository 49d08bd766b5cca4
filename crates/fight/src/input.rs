//! `FightInput`: the crank, drag, steering and footwork of one step of a fight.

use base::closed_set;
use serde::{Deserialize, Serialize};

closed_set! {
    /// Where a fish runs, or where the rod pulls, as seen on screen.
    pub enum Course { Left = "left", Right = "right", Up = "up", Down = "down" }
}

impl Course {
    /// The pull that answers a run on this course.
    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }

    /// How well `pull` answers a run on this course, from 0 to 1. Pulling across it is no better than hands off.
    pub(crate) fn align(self, pull: Option<Self>) -> f32 {
        match pull {
            Some(pull) if pull == self.opposite() => 1.0,
            Some(pull) if pull == self => 0.0,
            _ => 0.4,
        }
    }
}

closed_set! {
    #[derive(Default)]
    pub enum Drag {
        /// The spool slips: nothing is gained and nothing can break.
        Open = "open",
        #[default]
        Working = "working",
        /// More gain, more load.
        Locked = "locked",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Footwork {
    /// Away from the water: wins line and loads the rod, until the bank runs out.
    Back,
    #[default]
    Still,
    /// Toward the fish: eases the rod, and soon leaves slack.
    Forward,
}

/// One step of input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FightInput {
    /// In the one-button style this lifts the bar, and nothing else counts.
    pub crank: bool,
    pub drag: Drag,
    pub pull: Option<Course>,
    pub feet: Footwork,
}
