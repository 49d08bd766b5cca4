//! The shapes of tails and fins, as ribs for a web to be stretched over.

use std::f32::consts::{PI, TAU};

use base::{Fins, Tail};

use crate::curve::{Mount, Point, along, between, height_at, lerp, normal, smooth};

pub(crate) const JOINTS: usize = 7;
/// How far inside the body a rib starts, so that no gap opens at the root.
const SUNK: f32 = 2.0;
/// The web of a soft fin sags to this share between its rays.
const SCALLOP: f32 = 0.955;
/// What is left of each rib of a ragged fin, over and over. A tear is two ribs wide, or the outline would fill it.
const TATTERS: [f32; 11] = [1.0, 1.08, 0.95, 0.55, 0.62, 1.05, 1.0, 0.92, 0.66, 0.72, 0.96];

/// From root to tip.
pub(crate) type Rib = [Point; JOINTS];

pub(crate) struct Fin {
    pub(crate) ribs: Vec<Rib>,
    /// Every other rib is a spine that stands clear of the web.
    pub(crate) spiny: bool,
}

/// How the web ends between a fin's ribs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Edge {
    Soft,
    Clean,
    Ragged,
    /// The rays stand out of the web.
    Spiny,
    /// Five great spines, with hardly a web.
    Crest,
}

/// The heights of a fin's ribs from front to back, and how far the first and last lean tailward.
pub(crate) struct Cut {
    heights: &'static [f32],
    lean: (f32, f32),
}

/// A family's cut of each fin.
pub(crate) struct FinStyle {
    pub small: Cut,
    pub sail: Cut,
    pub long: Cut,
    /// The hind one of a double set.
    pub second: Cut,
    /// The pelvic and anal fins.
    pub keel: Cut,
    /// The tips of the pectoral fin's ribs.
    pub pectoral: &'static [Point],
    /// Scales the tail's length and its height.
    pub tail: (f32, f32),
    pub edge: Edge,
}

impl Edge {
    /// The share of its length that rib number `index` keeps.
    fn keeps(self, index: usize) -> f32 {
        match self {
            Self::Ragged => TATTERS[index % TATTERS.len()],
            _ if index.is_multiple_of(2) => 1.0,
            Self::Clean => 1.0,
            Self::Soft => SCALLOP,
            Self::Spiny => 0.68,
            Self::Crest => 0.42,
        }
    }

    fn is_spiny(self) -> bool {
        matches!(self, Self::Spiny | Self::Crest)
    }
}

impl Cut {
    pub(crate) const FRINGE: Self = Self::new(&[0.4, 0.9, 1.0, 1.1, 1.1, 1.0, 0.5], (0.1, 0.5));
    pub(crate) const CENTREBOARD: Self = Self::new(&[1.3, 1.25, 1.05, 0.8, 0.5], (0.4, 0.85));
    pub(crate) const CREST: Self = Self::new(&[0.7, 1.0, 1.05, 0.9, 0.65], (-0.15, 0.5));

    pub(crate) const fn new(heights: &'static [f32], lean: (f32, f32)) -> Self {
        Self { heights, lean }
    }
}

impl FinStyle {
    /// A fin set: each fin's start and end as shares of the body's dorsal stretch, and its height.
    pub(crate) fn set(&self, fins: Fins) -> Vec<(f32, f32, f32, &Cut)> {
        match fins {
            Fins::Small => vec![(0.18, 0.6, 15.0, &self.small)],
            Fins::Sail => vec![(0.0, 0.85, 30.0, &self.sail)],
            Fins::Long => vec![(-0.08, 1.08, 13.0, &self.long)],
            Fins::Double => vec![(0.66, 1.0, 14.0, &self.second), (-0.05, 0.3, 19.0, &self.small)],
        }
    }
}

/// A rib that bows sideways by `bow` and snakes by `wave`.
fn rib(root: Point, tip: Point, bow: f32, wave: f32) -> Rib {
    let side = normal(root, tip);
    std::array::from_fn(|joint| {
        let share = joint as f32 / (JOINTS - 1) as f32;
        let (x, y) = between(root, tip, share);
        let aside = bow * 4.0 * share * (1.0 - share);
        let snake = if wave == 0.0 { 0.0 } else { wave * share * (share * TAU).sin() };
        (x + side.0 * aside, y + side.1 * aside + snake)
    })
}

impl Fin {
    /// A fin on the back if `height` is positive, or under the belly if it is negative.
    pub(crate) fn on_edge(edge: &[Point], (start, end): (f32, f32), height: f32, cut: &Cut, ending: Edge) -> Self {
        let last = match ending {
            Edge::Crest => 8,
            Edge::Spiny => 2 * ((end - start) / 8.0).round().max(2.0) as usize,
            _ => ((end - start) / 2.2).max(6.0) as usize,
        };
        let heights: Vec<_> = cut.heights.iter().map(|&height| (0.0, height)).collect();
        let (heights, up) = (smooth(&heights), height.signum());
        let ribs = (0..=last).map(|index| {
            let share = index as f32 / last as f32;
            let x = lerp(start, end, share);
            let y = height_at(edge, x);
            let slope = (height_at(edge, x + 8.0) - height_at(edge, x - 8.0)) / 16.0;
            let lean = lerp(cut.lean.0, cut.lean.1, share) + (slope * up * 0.45).clamp(-0.25, 0.2);
            let length = height.abs() * along(&heights, share).1 * ending.keeps(index);
            let (sin, cos) = lean.min(PI * 0.42).sin_cos();
            rib((x, y + up * SUNK), (x + sin * length, y - up * cos * length), up * length * 0.08, 0.0)
        });
        Self { ribs: ribs.collect(), spiny: ending.is_spiny() }
    }

    /// A fin that spreads from a wrist `girth` wide to a row of tips.
    pub(crate) fn fan(tips: &[Point], girth: f32, (bow, wave): (f32, f32), ending: Edge, mount: Mount) -> Self {
        let last = match (tips.len() > 5, ending.is_spiny()) {
            (true, false) => 24,
            (true, true) => 12,
            (false, _) => 10,
        };
        let tips = smooth(tips);
        let ribs = (0..=last).map(|index| {
            let share = index as f32 / last as f32;
            let side = 2.0 * share - 1.0;
            let bow = -bow * side * side.abs();
            let (root, tip) = ((-SUNK, side * girth), along(&tips, share));
            // A fan is longer than a fin on an edge, so a notch takes less of it.
            let tip = if matches!(ending, Edge::Soft | Edge::Clean) {
                tip
            } else {
                between(root, tip, lerp(1.0, ending.keeps(index), 0.7))
            };
            rib(root, tip, bow, wave).map(|joint| mount.place(joint))
        });
        Self { ribs: ribs.collect(), spiny: ending.is_spiny() }
    }

    #[rustfmt::skip]
    pub(crate) fn tail(tail: Tail, girth: f32, style: &FinStyle, mount: Mount) -> Self {
        let (tips, curl): (&[Point], _) = match tail {
            Tail::Fan => (&[(23., -21.), (27., -15.), (28., -5.), (28., 5.), (27., 15.), (23., 21.)], (-1., 0.)),
            Tail::Fork => (&[(33., -21.), (28., -11.), (19., -4.), (12., 0.), (19., 4.), (28., 11.), (33., 21.)], (2., 0.)),
            Tail::Crescent => (&[(27., -33.), (18., -20.), (13., -9.), (12., 0.), (13., 9.), (18., 20.), (27., 33.)], (5., 0.)),
            Tail::Ribbon => (&[(45., -17.), (33., -11.), (21., -5.), (36., 0.), (48., 5.), (34., 6.), (20., 7.), (29., 16.), (39., 27.)], (6., 4.5)),
            Tail::Round => (&[(11., -14.), (21., -17.), (29., -8.), (30., 0.), (29., 8.), (21., 17.), (11., 14.)], (0.5, 0.)),
        };
        let tips: Vec<_> = tips.iter().map(|tip| (tip.0 * style.tail.0, tip.1 * style.tail.1)).collect();
        Self::fan(&tips, girth, curl, style.edge, mount)
    }

    pub(crate) fn outline(&self) -> Vec<Point> {
        let tips = self.ribs.iter().map(|rib| rib[JOINTS - 1]);
        tips.chain(self.ribs.iter().rev().map(|rib| rib[0])).collect()
    }

    pub(crate) fn pectoral(style: &FinStyle, mount: Mount) -> Self {
        Self::fan(style.pectoral, 1.8, (1.0, 0.0), style.edge, mount)
    }
}
