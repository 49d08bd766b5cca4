//! What a player sees and is told of a trick before the hook.

use base::{Centimetres, Trick, closed_set};
use serde::{Deserialize, Serialize};
use world::Point;

/// A trick that is being played, as it looks from the bank. It names no species.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sign {
    pub trick: Trick,
    /// Where the fish is, or the bait that it is at.
    pub at: Point,
    pub length: Centimetres,
    /// Since it began to show.
    pub steps: u32,
    /// From 0 to 1: how near a fish at the line is to taking, or how much of its stay a fish that is showing has spent.
    pub through: f32,
    /// Metres a second at which it travels to the right.
    pub drift: f32,
    /// Where a cast has to land, if that is the answer.
    pub target: Option<Target>,
}

/// A circle on the water.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Target {
    pub at: Point,
    /// In metres.
    pub radius: f32,
}

impl Target {
    pub fn holds(self, place: Point) -> bool {
        self.at.distance(place) <= self.radius
    }
}

closed_set! {
    /// Why a fish with a trick went away.
    pub enum Miss {
        Unanswered = "unanswered", Steps = "steps", Splash = "splash", Lamp = "lamp",
        /// It was of a shoal, and one of them got off.
        OneWasLost = "one_was_lost",
    }
}

/// Each has the place at which it happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TrickEvent {
    /// It repeats for as long as a fish shows away from the bait, and at each of a bully's shoves.
    Showed(Trick, Point),
    Answered(Trick, Point),
    /// It went unanswered, and the fish took all the same.
    Forgiven(Trick, Point),
    Missed(Trick, Miss, Point),
}

impl TrickEvent {
    pub fn trick(self) -> Trick {
        let (Self::Showed(trick, _) | Self::Answered(trick, _) | Self::Forgiven(trick, _) | Self::Missed(trick, ..)) =
            self;
        trick
    }

    pub fn place(self) -> Point {
        let (Self::Showed(_, at) | Self::Answered(_, at) | Self::Forgiven(_, at) | Self::Missed(.., at)) = self;
        at
    }
}
