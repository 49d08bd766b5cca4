//! `Refuge`: something in the water that an angler can see, and that a hooked fish runs for.

use base::{Cover, closed_set};
use serde::{Deserialize, Serialize};

use crate::{Cell, Point};

/// Metres between the refuges that are read off a chart.
const CHARTED_SPACING: f32 = 10.0;

closed_set! {
    pub enum RefugeKind {
        Weed = "weed", Lilies = "lilies", Reeds = "reeds", Kelp = "kelp",
        /// A fallen tree.
        Snag = "snag",
        /// The roots under a willow that leans over the water.
        Willow = "willow",
        /// Of a jetty, a bridge or a groyne.
        Piles = "piles",
        Rocks = "rocks", Wreck = "wreck",
        /// Fast water, in which a fish gets its strength back.
        Current = "current",
        /// A hole or a drop-off, in which it does the same.
        Deep = "deep",
        /// The underside of the angler's boat.
        Hull = "hull",
        /// The rim of the angler's hole.
        IceEdge = "ice_edge",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Refuge {
    pub kind: RefugeKind,
    pub at: Point,
}

/// For a water that lists none: its weed, lilies, reeds and snags, thinned out.
pub(crate) fn read_off(cells: impl Iterator<Item = (Point, Cell)>) -> Vec<Refuge> {
    let mut refuges: Vec<Refuge> = Vec::new();
    for (at, cell) in cells {
        let kind = match cell.cover {
            Cover::Open => continue,
            Cover::Weed => RefugeKind::Weed,
            Cover::Lilies => RefugeKind::Lilies,
            Cover::Reeds => RefugeKind::Reeds,
            Cover::Snags => RefugeKind::Snag,
        };
        if at.y > 2.0 && refuges.iter().all(|other| other.at.distance(at) >= CHARTED_SPACING) {
            refuges.push(Refuge { kind, at });
        }
    }
    refuges
}
