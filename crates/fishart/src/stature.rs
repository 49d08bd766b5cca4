//! How a species' size shows at any width: in its eye, its length behind the head, and its scars.

use base::Stature;

use crate::curve::{Mount, lerp};
use crate::figure::Figure;
use crate::palette::Ink::{Crease, Scar, Skin};
use crate::piece::Depth::{Behind, Flush};
use crate::piece::Piece;
use crate::plan::Feature::{self, Limb};
use crate::plan::mounted;

/// A body that is no longer than this has nothing to lose by being young.
const STUBBY: f32 = 86.0;

/// Three slashes of something's teeth.
const RAKE: &[Feature] = &[
    Limb(&[(-7., -7.), (-5., -1.), (-1., 6.)], (0.9, 0.5), Scar, Flush),
    Limb(&[(-1., -8.), (1., -1.), (6., 8.)], (1.0, 0.5), Scar, Flush),
    Limb(&[(5., -7.), (7., -2.), (10., 4.)], (0.9, 0.5), Scar, Flush),
];
/// An old cut that healed crossed.
const CUT: &[Feature] =
    &[Limb(&[(-5., 3.), (5., -3.)], (0.8, 0.5), Scar, Flush), Limb(&[(-2., -3.), (2., 3.)], (0.6, 0.5), Scar, Flush)];
/// The bag under an eye of radius 4.
const WRINKLE: &[Feature] = &[Limb(&[(-1., 6.5), (4., 6.), (7., 2.)], (0.4, 0.4), Crease, Flush)];

/// The size of the eye beside the plan's.
pub(crate) const fn eye_growth(stature: Stature) -> f32 {
    match stature {
        Stature::Fry => 1.55,
        Stature::Small => 1.18,
        Stature::Middling => 1.0,
        Stature::Large => 0.86,
        Stature::Giant => 0.7,
    }
}

/// The length of all that lies behind the gill, beside the plan's.
pub(crate) fn trunk_growth(stature: Stature, length: f32) -> f32 {
    match stature {
        Stature::Fry if length > STUBBY => 0.76,
        Stature::Small if length > STUBBY => 0.92,
        _ => 1.0,
    }
}

pub(crate) fn pieces(stature: Stature, figure: &Figure) -> Vec<Piece> {
    let (eye, radius) = (figure.plan.eyes[0], figure.eye_size / 2.0);
    let on_flank = |along: f32, down: f32| {
        let x = lerp(figure.plan.gill, figure.length, along);
        let (top, bottom) = figure.edges(x);
        Mount::new(figure.flank(x, down), 0.0, ((bottom - top) / 30.0).clamp(0.6, 1.15))
    };
    match stature {
        // The head bulges to hold the eye.
        Stature::Fry | Stature::Small => {
            figure.plan.eyes.iter().map(|&eye| Piece::orb(eye, (radius + 1.0, radius + 1.0), Skin, Behind)).collect()
        }
        Stature::Middling | Stature::Large => Vec::new(),
        Stature::Giant => {
            let parts = [
                (RAKE, on_flank(0.36, 0.36)),
                (CUT, on_flank(0.66, 0.5)),
                (WRINKLE, Mount::new(eye, 0.0, radius / 4.0)),
            ];
            parts.into_iter().flat_map(|(part, mount)| mounted(part, mount)).collect()
        }
    }
}
