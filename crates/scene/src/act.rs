//! What an angler is doing, in the terms of the picture rather than of the rules.

use base::Centimetres;
use bite::Fact;
use game::Footing;
use game::fishing::{Signal, Stage};
use world::Point;

use crate::px::Px;
use crate::rod::Blank;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Act {
    pub(crate) place: Point,
    /// Metres a second.
    pub(crate) velocity: Point,
    pub(crate) footing: Footing,
    pub(crate) blank: Option<Blank>,
    /// What is tied on, if the rod is rigged.
    pub(crate) end: Option<End>,
    pub(crate) doing: Doing,
    /// Where a friend's fish is, while the net is held ready for it.
    pub(crate) netting: Option<Point>,
    /// In a shared boat, -1 for the left seat and 1 for the right; 0 when alone.
    pub(crate) seat: f32,
    /// See [`Scene::calm`](crate::Scene::calm).
    pub(crate) calm: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Doing {
    Nothing,
    WindingUp {
        power: f32,
        target: Point,
    },
    Fishing(Rig),
    Fighting(Hooked),
    /// `cut` is the share of the ice that is through.
    Drilling {
        hole: Point,
        cut: f32,
    },
    Showing(Fish),
}

/// What is on the end of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Float,
    Lead,
    Lure { topwater: bool },
    Jig,
}

/// A rig in the air or in the water.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rig {
    pub(crate) place: Point,
    /// From 0 at the rod to 1 once it has landed.
    pub(crate) flight: f32,
    pub(crate) signal: Signal,
    /// How fast it is being wound or jigged, from 0 to 1.
    pub(crate) winding: f32,
    /// The boat is towing it.
    pub(crate) towed: bool,
    /// From 0 at the surface to 1 on the bed.
    pub(crate) depth: f32,
    pub(crate) guest: Option<Guest>,
}

/// A fish that has come to the bait.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Guest {
    pub(crate) fish: Fish,
    pub(crate) stage: Stage,
    pub(crate) through: f32,
    pub(crate) objection: Option<Fact>,
    /// The way that it faces as it comes: 1 is to the right.
    pub(crate) facing: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fish {
    pub(crate) art: fishart::Fish,
    pub(crate) length: Centimetres,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hooked {
    /// `None` for a dead weight.
    pub(crate) fish: Option<Fish>,
    pub(crate) place: Point,
    /// The way that it runs on the screen, if it does.
    pub(crate) run: Option<Px>,
    /// How far through a jump it is.
    pub(crate) jump: Option<f32>,
    pub(crate) tired: bool,
    pub(crate) slack: bool,
    pub(crate) winding: f32,
    pub(crate) effort: Effort,
}

/// How an angler holds against a fish.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Effort {
    /// The share of what the tackle can bear.
    pub(crate) strain: f32,
    /// Where the rod is pulled: right and down are 1.
    pub(crate) steer: Px,
    /// The share of the bank behind that has been used up in stepping back; negative toward the water.
    pub(crate) retreat: f32,
    pub(crate) crouching: bool,
    pub(crate) spent: bool,
}

impl Fish {
    /// Its length in the angler's hands. Small fish are drawn larger than life, so that they can be admired.
    pub(crate) fn pixels(&self) -> f32 {
        (16.0 + 0.44 * self.length.0).min(130.0)
    }
}

impl Doing {
    /// The share of what the tackle can bear.
    pub(crate) fn strain(&self) -> f32 {
        if let Self::Fighting(hooked) = self { hooked.effort.strain } else { 0.0 }
    }

    /// The line is in the water.
    pub(crate) fn is_wet(&self) -> bool {
        matches!(self, Self::Fishing(Rig { flight: 1.0.., .. }) | Self::Fighting(_))
    }

    /// The place on the water that has the angler's attention.
    pub(crate) fn focus(&self) -> Option<Point> {
        match *self {
            Self::WindingUp { target, .. } | Self::Drilling { hole: target, .. } => Some(target),
            Self::Fishing(Rig { place, .. }) | Self::Fighting(Hooked { place, .. }) => Some(place),
            Self::Nothing | Self::Showing(_) => None,
        }
    }
}
