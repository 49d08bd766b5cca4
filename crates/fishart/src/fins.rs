//! Tails and fins: webs stretched over ribs.

use std::f32::consts::{PI, TAU};

use base::{Fins, Tail, Tier};
use canvas::Canvas;

use crate::curve::{Mount, Point, along, between, distance, height_at, lerp, normal, smooth};
use crate::lens::Lens;
use crate::palette::Colours;

const JOINTS: usize = 7;
/// How far inside the body a rib starts, so that no gap opens at the root.
const SUNK: f32 = 2.0;

/// The web of a soft fin sags to this share between its rays.
const SCALLOP: f32 = 0.955;

/// From root to tip.
type Rib = [Point; JOINTS];

pub(crate) struct Fin {
    pub(crate) ribs: Vec<Rib>,
    /// Every other rib is a spine that stands clear of the web.
    spiny: bool,
}

/// The heights of a fin's ribs from front to back, and how far the first and last lean tailward.
pub(crate) struct Cut {
    heights: &'static [f32],
    lean: (f32, f32),
    spiny: bool,
}

impl Cut {
    pub(crate) const KEEL: Self = Self::soft(&[1.25, 1.0, 0.65, 0.45], (0.75, 1.0));
    pub(crate) const FRINGE: Self = Self::soft(&[0.4, 0.9, 1.0, 1.1, 1.1, 1.0, 0.5], (0.1, 0.5));
    pub(crate) const SPINES: Self = Self { heights: &[0.7, 1.0, 1.05, 0.9, 0.65], lean: (-0.15, 0.5), spiny: true };
    const SMALL: Self = Self::soft(&[1.35, 1.0, 0.6, 0.4], (0.7, 0.85));
    const SAIL: Self = Self::soft(&[1.0, 1.12, 1.05, 0.92, 0.75, 0.58, 0.35], (0.3, 0.9));
    const LONG: Self = Self::soft(&[0.6, 0.85, 0.85, 0.9, 1.05, 1.3, 0.9], (0.5, 1.3));
    const ROUNDED: Self = Self::soft(&[0.9, 1.1, 0.95, 0.5], (0.35, 0.9));

    const fn soft(heights: &'static [f32], lean: (f32, f32)) -> Self {
        Self { heights, lean, spiny: false }
    }

    /// A fin set: each fin's start and end as shares of the body's dorsal stretch, and its height.
    pub(crate) fn set(fins: Fins) -> &'static [(f32, f32, f32, Self)] {
        match fins {
            Fins::Small => &[(0.18, 0.6, 15.0, Self::SMALL)],
            Fins::Sail => &[(0.0, 0.85, 30.0, Self::SAIL)],
            Fins::Long => &[(-0.08, 1.08, 13.0, Self::LONG)],
            Fins::Double => &[(0.66, 1.0, 14.0, Self::ROUNDED), (-0.05, 0.3, 19.0, Self::SMALL)],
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
    pub(crate) fn on_edge(edge: &[Point], (start, end): (f32, f32), height: f32, cut: &Cut) -> Self {
        let last = if cut.spiny { 8 } else { ((end - start) / 2.2).max(6.0) as usize };
        let heights: Vec<_> = cut.heights.iter().map(|&height| (0.0, height)).collect();
        let (heights, up) = (smooth(&heights), height.signum());
        let ribs = (0..=last).map(|index| {
            let share = index as f32 / last as f32;
            let x = lerp(start, end, share);
            let y = height_at(edge, x);
            let slope = (height_at(edge, x + 8.0) - height_at(edge, x - 8.0)) / 16.0;
            let lean = lerp(cut.lean.0, cut.lean.1, share) + (slope * up * 0.45).clamp(-0.25, 0.2);
            let notch = if index % 2 == 0 {
                1.0
            } else if cut.spiny {
                0.42
            } else {
                SCALLOP
            };
            let length = height.abs() * along(&heights, share).1 * notch;
            let (sin, cos) = lean.min(PI * 0.42).sin_cos();
            rib((x, y + up * SUNK), (x + sin * length, y - up * cos * length), up * length * 0.08, 0.0)
        });
        Self { ribs: ribs.collect(), spiny: cut.spiny }
    }

    /// A fin that spreads from a wrist `girth` wide to a row of tips.
    fn fan(tips: &[Point], girth: f32, (bow, wave): (f32, f32), mount: Mount) -> Self {
        let last = if tips.len() > 5 { 24 } else { 10 };
        let tips = smooth(tips);
        let ribs = (0..=last).map(|index| {
            let share = index as f32 / last as f32;
            let side = 2.0 * share - 1.0;
            let bow = -bow * side * side.abs();
            rib((-SUNK, side * girth), along(&tips, share), bow, wave).map(|joint| mount.place(joint))
        });
        Self { ribs: ribs.collect(), spiny: false }
    }

    #[rustfmt::skip]
    pub(crate) fn tail(tail: Tail, girth: f32, mount: Mount) -> Self {
        let (tips, curl): (&[Point], _) = match tail {
            Tail::Fan => (&[(23., -21.), (27., -15.), (28., -5.), (28., 5.), (27., 15.), (23., 21.)], (-1., 0.)),
            Tail::Fork => (&[(33., -21.), (28., -11.), (19., -4.), (12., 0.), (19., 4.), (28., 11.), (33., 21.)], (2., 0.)),
            Tail::Crescent => (&[(27., -33.), (18., -20.), (13., -9.), (12., 0.), (13., 9.), (18., 20.), (27., 33.)], (5., 0.)),
            Tail::Ribbon => (&[(45., -17.), (33., -11.), (21., -5.), (36., 0.), (48., 5.), (34., 6.), (20., 7.), (29., 16.), (39., 27.)], (6., 4.5)),
            Tail::Round => (&[(11., -14.), (21., -17.), (29., -8.), (30., 0.), (29., 8.), (21., 17.), (11., 14.)], (0.5, 0.)),
        };
        Self::fan(tips, girth, curl, mount)
    }

    pub(crate) fn pectoral(mount: Mount) -> Self {
        Self::fan(&[(20.0, -5.0), (20.0, 1.0), (15.0, 6.0), (9.0, 7.0)], 1.8, (1.0, 0.0), mount)
    }

    pub(crate) fn paint(&self, canvas: &mut Canvas, lens: &Lens, colours: &Colours, tier: Tier) {
        let ribs: Vec<Rib> = (self.ribs.iter().enumerate())
            .map(|(index, rib)| {
                let spread = lens.fin_spread(index as f32 / self.ribs.len() as f32);
                rib.map(|joint| lens.project(between(rib[0], joint, spread)))
            })
            .collect();
        let [shadow, middle, light] = colours.fin;
        let mut bands = vec![(JOINTS - 1, colours.trim)];
        bands.extend(match tier {
            Tier::Common | Tier::Uncommon => vec![(4, middle)],
            Tier::Rare => vec![(5, middle), (2, middle.mix(shadow, 0.5))],
            Tier::Epic | Tier::Legend if lens.is_large() => vec![(5, shadow), (4, light), (3, middle), (1, shadow)],
            Tier::Epic | Tier::Legend => vec![(5, shadow), (3, middle)],
        });
        let pixel = |(x, y): Point| (x as i32, y as i32);
        let (first, last) = (&ribs[0], &ribs[ribs.len() - 1]);
        canvas.path(last.iter().copied().map(pixel), middle);
        for (reach, colour) in bands {
            let tips = ribs.iter().map(|rib| rib[reach]);
            let roots = ribs.iter().rev().map(|rib| rib[0]);
            let sides = (first[..reach].iter().copied(), last[..reach].iter().rev().copied());
            canvas.polygon(&sides.0.chain(tips).chain(sides.1).chain(roots).collect::<Vec<_>>(), colour);
        }
        canvas.path(first.iter().copied().map(pixel), middle);
        let spacing = 2.2 + lens.scale() * 1.6;
        let mut previous = first[4];
        for (index, rib) in ribs.iter().enumerate() {
            if self.spiny && index % 2 == 0 {
                canvas.path(rib.iter().copied().map(pixel), light);
            } else if !self.spiny && lens.is_detailed() && distance(previous, rib[4]) >= spacing {
                previous = rib[4];
                let ray = if lens.is_large() { &rib[..] } else { &[rib[0], rib[3], rib[5]][..] };
                let ray = ray.iter().take(JOINTS - 1).copied().map(pixel);
                canvas.path(ray, shadow.with_alpha(170));
            }
        }
    }
}
