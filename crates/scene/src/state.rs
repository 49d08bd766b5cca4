//! `AnglerState`: what an angler is doing, in the terms that the painters need.

use base::{Centimetres, Specimen, Trick};
use bite::Fact;
use fight::Drag;
use game::Footing;
use game::fishing::{Sign, Signal, Stage};
use scenery::Stir;
use world::{Point, RefugeKind};

use crate::hooked::{Act, Posture};
use crate::px::{Px, wave};
use crate::rod::Blank;

#[derive(Clone, Copy, Debug)]
pub(crate) struct AnglerState {
    pub(crate) place: Point,
    /// Metres a second.
    pub(crate) velocity: Point,
    pub(crate) footing: Footing,
    pub(crate) blank: Option<Blank>,
    /// What is tied on, if the rod is rigged.
    pub(crate) end: Option<EndTackle>,
    pub(crate) activity: Activity,
    /// The legend that swims behind the lure.
    pub(crate) follower: Option<Fish>,
    /// From 1, while a legend is on.
    pub(crate) legend_phase: Option<u8>,
    /// Where a friend's fish is, while the net is held ready for it.
    pub(crate) netting: Option<Point>,
    /// In a shared boat, -1 for the left seat and 1 for the right; 0 when alone.
    pub(crate) seat: f32,
    /// See [`Scene::calm`](crate::Scene::calm).
    pub(crate) calm: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Activity {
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
pub(crate) enum EndTackle {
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
    pub(crate) guest: Option<VisitingFish>,
    /// The trick that the guest is playing.
    pub(crate) sign: Option<Sign>,
}

/// A fish that has come to the bait.
#[derive(Clone, Copy, Debug)]
pub(crate) struct VisitingFish {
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
    /// The hole in the ice that the line goes down.
    pub(crate) hole: Option<Point>,
    /// From 0 at the surface to 1 on the bed.
    pub(crate) depth: f32,
    /// 0 while it is far out, and 1 in the last metres.
    pub(crate) near: f32,
    /// It is near enough to kneel for.
    pub(crate) within_reach: bool,
    pub(crate) posture: Posture,
    pub(crate) act: Option<Act>,
    /// The way that it pulls on the screen, if it does.
    pub(crate) run: Option<Px>,
    pub(crate) cover: Option<Cover>,
    /// How far the line is worn through, from 0 to 1.
    pub(crate) fray: f32,
    pub(crate) slack: bool,
    pub(crate) winding: f32,
    pub(crate) effort: Effort,
}

/// What a hooked fish wants or is fast in, or the rim of the hole that the line rubs on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cover {
    pub(crate) kind: RefugeKind,
    pub(crate) at: Point,
    /// 1 to the right of the fish, and -1 to the left.
    pub(crate) side: f32,
    /// From 0 while the fish is far off to 1 as it gets there.
    pub(crate) urgency: f32,
    /// It is wearing the line now.
    pub(crate) grinds: bool,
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
    pub(crate) drag: Drag,
    /// A heavy fish is being heaved in.
    pub(crate) pumping: bool,
    pub(crate) spent: bool,
}

/// A fish's length beside the angler, whose big head makes a metre look like 40 pixels. Its picture has a margin too.
pub(crate) fn true_pixels(length: Centimetres) -> f32 {
    (4.0 + 0.4 * length.0).min(200.0)
}

/// How long a fish is drawn. Its length counts for a third and its weight for the rest, or a light eel would look as
/// big as a heavy bream.
pub(crate) fn apparent_length(fish: Specimen) -> Centimetres {
    /// The cube of the length of a fish of ordinary build, for each gram of it.
    const CUBIC_CENTIMETRES_A_GRAM: f32 = 100.0;
    let by_weight = (CUBIC_CENTIMETRES_A_GRAM * fish.weight.0 as f32).cbrt();
    Centimetres((fish.length.0 * by_weight * by_weight).cbrt())
}

impl Hooked {
    /// The cover, unless it is only the rim of the hole.
    pub(crate) fn refuge(&self) -> Option<Cover> {
        self.cover.filter(|cover| cover.kind != RefugeKind::IceEdge)
    }

    /// How much of its colour the fish shows: none far out or deep down, and all of it at the surface.
    pub(crate) fn colour(&self) -> f32 {
        match self.posture {
            Posture::Jumping(_) | Posture::Skittering | Posture::BellyUp => 1.0,
            _ if self.act.is_some_and(|act| act.trick != Trick::Feinter) => self.near.max(0.8),
            Posture::Rising => self.near.max(0.6 - self.depth),
            _ => self.near * (1.0 - 0.7 * self.depth * self.depth),
        }
    }
}

impl Cover {
    pub(crate) fn stir(&self, clock: u32) -> Stir {
        let shake = if self.grinds { 2.4 * wave(clock, 10) } else { 1.3 * self.urgency * wave(clock, 16) };
        Stir { at: self.at, urgency: self.urgency, grinds: self.grinds, shake }
    }
}

impl Fish {
    pub(crate) fn true_pixels(&self) -> f32 {
        true_pixels(self.length)
    }

    /// Its length as one of a passing school. Small fish are drawn larger than life, so that they can be made out.
    pub(crate) fn pixels(&self) -> f32 {
        (16.0 + 0.44 * self.length.0).min(130.0)
    }
}

impl Activity {
    /// The share of what the tackle can bear.
    pub(crate) fn strain(&self) -> f32 {
        if let Self::Fighting(hooked) = self { hooked.effort.strain } else { 0.0 }
    }

    pub(crate) fn hooked(&self) -> Option<&Hooked> {
        if let Self::Fighting(hooked) = self { Some(hooked) } else { None }
    }

    /// The line is in the water.
    pub(crate) fn is_wet(&self) -> bool {
        matches!(self, Self::Fishing(Rig { flight: 1.0.., .. }) | Self::Fighting(_))
    }

    /// The place on the water that has the angler's attention.
    pub(crate) fn focus(&self) -> Option<Point> {
        match *self {
            Self::WindingUp { target, .. } | Self::Drilling { hole: target, .. } => Some(target),
            Self::Fishing(Rig { place, .. }) => Some(place),
            Self::Fighting(Hooked { place, hole, .. }) => hole.or(Some(place)),
            Self::Nothing | Self::Showing(_) => None,
        }
    }
}
