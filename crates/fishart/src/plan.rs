//! `Plan`: one body as rows of numbers. A body is about 100 units long, with its nose at x = 0.

use crate::curve::{Mount, Point, between};
use crate::eye::Gaze;
use crate::palette::Ink;
use crate::piece::{Depth, Piece};

pub(crate) struct Plan {
    pub back: &'static [Point],
    pub belly: &'static [Point],
    /// Where the head ends.
    pub(crate) gill: f32,
    pub(crate) eyes: &'static [Point],
    pub(crate) eye_size: f32,
    pub(crate) gaze: Gaze,
    /// The stretch of the back that carries the fin set, and how tall the set grows.
    pub(crate) dorsal: (f32, f32, f32),
    /// Start, end and depth of the pelvic and anal fins.
    pub(crate) keels: &'static [(f32, f32, f32)],
    /// The pectoral fin's root, size and downward turn in degrees.
    pub(crate) pectoral: (Point, f32, f32),
    /// The tail's size and downward turn in degrees.
    pub tail: (f32, f32),
    pub(crate) edging: Edging,
    pub(crate) features: &'static [Feature],
}

/// Fins that a body has whatever its fin set.
#[derive(Clone, Copy)]
pub(crate) enum Edging {
    None,
    /// A low fin all the way round: start, end and height.
    Fringe(f32, f32, f32),
    /// A crest of spines before the fin set.
    Spines(f32, f32, f32),
}

pub(crate) enum Feature {
    /// A path, and the radius at its root and tip.
    Limb(&'static [Point], (f32, f32), Ink, Depth),
    /// A centre and two radii.
    Orb(Point, (f32, f32), Ink, Depth),
    Slab(&'static [Point], Ink, Depth),
    /// Thorns from the first point to the second: how many, and the way from each root to its tip.
    Thorns(Point, Point, u8, Point, Ink, Depth),
    /// A family's mouth, drawn about an origin of its own: where that lies, its size, and its turn in degrees.
    Mouth(&'static [Feature], Point, f32, f32),
}

pub(crate) const fn crease(path: &'static [Point]) -> Feature {
    Feature::Limb(path, (0.5, 0.4), Ink::Crease, Depth::Flush)
}

/// The pieces of `features`, fixed to a figure by `mount`.
pub(crate) fn mounted(features: &[Feature], mount: Mount) -> Vec<Piece> {
    features.iter().flat_map(Feature::pieces).map(|piece| piece.on(mount)).collect()
}

impl Feature {
    pub(crate) fn is_mouth(&self) -> bool {
        matches!(self, Self::Mouth(..) | Self::Orb(_, _, Ink::Lip, _) | Self::Limb(_, _, Ink::Lip, _))
    }

    pub(crate) fn pieces(&self) -> Vec<Piece> {
        match *self {
            Self::Limb(path, radius, ink, depth) => vec![Piece::limb(path, radius, ink, depth)],
            Self::Orb(centre, radii, ink, depth) => vec![Piece::orb(centre, radii, ink, depth)],
            Self::Slab(corners, ink, depth) => vec![Piece::slab(corners, ink, depth)],
            Self::Thorns(first, last, count, reach, ink, depth) => (0..count)
                .map(|index| {
                    let root = between(first, last, f32::from(index) / f32::from(count - 1));
                    let girth = 1.0 + reach.0 * 0.35;
                    Piece::limb(&[root, (root.0 + reach.0, root.1 + reach.1)], (girth, 0.2), ink, depth)
                })
                .collect(),
            Self::Mouth(features, origin, size, turn) => mounted(features, Mount::new(origin, turn, size)),
        }
    }
}
