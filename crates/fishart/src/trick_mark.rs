//! The mark of each trick: a part of the fish's own body that stands out from it, and so shows in a silhouette.
//!
//! A legend has three fight tricks and wears its accessory on the brow, so each of those has another place to itself.

use base::Trick;

use crate::curve::{Mount, Point, height_at, lerp};
use crate::figure::Figure;
use crate::fins::{Cut, Fin, FinStyle};
use crate::palette::Ink::{Belly, Bone, Crease, Flank, Gold, Kelp, Lamp, Leaf, Lip, Pearl, Showy};
use crate::piece::Depth::{Behind, Flush, Raised};
use crate::piece::Piece;
use crate::plan::Feature::{self, Limb, Orb, Slab};
use crate::plan::mounted;

/// How far a bully's forehead swells, and half of its width.
const BOSS: (f32, f32) = (13.0, 13.0);
/// The size of each mark on a fish that has several, which would otherwise be lost under them.
pub(crate) const CROWDED: f32 = 0.7;
/// A horn stands no further than this before the eye, since a bill is too thin to bear it.
const HORN_BEFORE_THE_EYE: f32 = 11.0;

/// Its mark is a mouth, in place of the one that the body has.
pub(crate) const fn is_a_mouth(trick: Trick) -> bool {
    matches!(trick, Trick::Lifter | Trick::Riser | Trick::SoftMouth)
}

/// Where a figure bears the mark of a trick.
pub(crate) struct TrickMark {
    pub trick: Trick,
    /// The point that a guide points at.
    pub focus: Point,
    /// What a silhouette fills in.
    pub outlines: Vec<Vec<Point>>,
}

/// Adds the mark to `figure`, at `size` times its own.
pub(crate) fn grow(trick: Trick, figure: &mut Figure, style: &FinStyle, size: f32) {
    let first_piece = figure.pieces.len();
    let focus = grow_parts(trick, figure, style, size);
    let fin = match trick {
        Trick::BirdFeeder | Trick::Circler => Some(&figure.pectoral),
        Trick::CurrentRider => figure.fins.last(),
        _ => None,
    };
    let pieces = figure.pieces[first_piece..].iter().map(|piece| piece.outline.clone());
    let outlines = pieces.chain(fin.map(Fin::outline)).collect();
    figure.marks.push(TrickMark { trick, focus, outlines });
}

/// Returns the focus.
fn grow_parts(trick: Trick, figure: &mut Figure, style: &FinStyle, size: f32) -> Point {
    let (plan, length) = (figure.plan, figure.length);
    let (eye, gill) = (plan.eyes[0], plan.gill);
    let upright = |point: Point| Mount::new(point, 0.0, size);
    let trunk = |along: f32| lerp(gill, length, along);
    let (nose, wrist) = (figure.flank(2.0, 0.5), Mount::new(figure.flank(length, 0.5), plan.tail.1, size));
    let brow = upright((eye.0 + 2.0, figure.edges(eye.0 + 2.0).0.min(eye.1 - figure.eye_size / 2.0)));
    let (part, mount, focus): (&[Feature], _, _) = match trick {
        Trick::Thief => return mask(figure),
        Trick::Lifter => (TRUNK, upright(nose), (-8.0, 9.0)),
        Trick::Skittish => (EARS, brow, (9.0, -12.0)),
        Trick::Follower => (CURIOUS_FEELER, upright(figure.flank(5.0, 0.0)), (-11.0, -15.0)),
        Trick::DropTaker => (POUCH, upright((10.0, figure.edges(12.0).1)), (0.0, 8.0)),
        Trick::LampSeeker => {
            let radius = figure.eye_size / 2.0 + 2.6;
            figure.pieces.push(Piece::orb(eye, (radius, radius), Lamp, Raised));
            (LASHES, brow, (0.0, -15.0))
        }
        Trick::Shoaler => (BANNER, upright(figure.flank(gill - 6.0, 0.0)), (3.0, -20.0)),
        Trick::Bully => (KNUCKLES, upright(swell_forehead(figure)), (0.0, 3.0)),
        Trick::Pirate => (TUSKS, upright(nose), (-6.0, -3.0)),
        Trick::Rooter => (WHISKERS, upright(nose), (4.0, 15.0)),
        Trick::Riser => (UPTURNED_MOUTH, upright(nose), (-8.0, -10.0)),
        Trick::BirdFeeder => {
            let shoulder = (gill + 1.0, figure.edges(gill + 8.0).0 + 15.0);
            figure.pectoral = Fin::fan(WING, 2.5, (-3.0, 0.0), style.edge, Mount::new(shoulder, -42.0, size));
            (&[], upright(shoulder), (22.0, -24.0))
        }
        Trick::SnagRunner => (CLAWS, figure.on_belly(trunk(0.8), size), (-7.0, -4.0)),
        Trick::Possum => (DEAD_LEAF, upright(figure.flank(7.0, 1.0)), (-2.0, 13.0)),
        Trick::Charger => (HORN, upright(figure.flank((eye.0 - HORN_BEFORE_THE_EYE).max(5.0), 0.1)), (-6.0, -6.0)),
        Trick::Sulker => (LEGS, upright(figure.flank(gill - 3.0, 1.0)), (-2.0, 7.0)),
        Trick::Roller => (CURL, upright(figure.flank(length - 8.0, 0.0)), (5.0, -11.0)),
        Trick::TailWalker => (SWORD, wrist, (16.0, 22.0)),
        Trick::CurrentRider => {
            let (from, to) = (trunk(0.2), trunk(0.55));
            figure.fins.push(Fin::on_edge(&figure.belly, (from, to), -23.0, &Cut::CENTREBOARD, style.edge));
            (&[], upright(figure.flank(from.midpoint(to), 1.0)), (6.0, 9.0))
        }
        Trick::SoftMouth => (SOFT_LIPS, upright(nose), (-5.0, -2.0)),
        Trick::Circler => {
            let shoulder = (gill + 1.0, figure.edges(gill + 16.0).1 - 14.0);
            figure.pectoral = Fin::fan(PADDLE, 1.8, (0.0, 0.0), style.edge, Mount::new(shoulder, 62.0, size));
            (&[], upright(shoulder), (12.0, 23.0))
        }
        Trick::Feinter => (FALSE_EYE, wrist, (13.5, -17.0)),
        Trick::Puffer => return spines(figure, size),
        Trick::WeedWrapper => return fronds(figure, size),
    };
    figure.pieces.extend(mounted(part, mount));
    mount.place(focus)
}

/// A band over the eye, which runs up into a crest.
fn mask(figure: &mut Figure) -> Point {
    let (eye, reach) = (figure.plan.eyes[0], figure.eye_size / 2.0 + 2.2);
    let nape = figure.flank(eye.0 + reach + 6.0, 0.0);
    let band = [(eye.0 - reach - 3.0, eye.1 + 2.0), eye, (nape.0 - 2.0, eye.1.midpoint(nape.1)), nape];
    figure
        .pieces
        .extend([Piece::limb(&band, (2.5, 3.), Crease, Flush), Piece::orb(eye, (reach, reach), Crease, Flush)]);
    figure.pieces.extend(mounted(CREST, Mount::new(nape, 0.0, 1.0)));
    nape
}

/// Raises the back itself over the eye, so that the skin runs on over it. Returns the top.
fn swell_forehead(figure: &mut Figure) -> Point {
    let ((height, half_width), middle) = (BOSS, (figure.plan.eyes[0].0 + 1.0).max(BOSS.1 + 2.0));
    let floor = figure.edges(middle + 1.0).0;
    let dome = |x: f32| {
        let inside = 1.0 - ((x - middle) / half_width).powi(2);
        (x, height_at(&figure.back, x).min(if inside > 0.0 { floor - height * inside.sqrt() } else { f32::MAX }))
    };
    let end = middle + half_width + 1.0;
    let head = (0..end as u8).map(|x| dome(f32::from(x) + figure.back[0].0));
    figure.back = head.chain(figure.back.iter().copied().filter(|point| point.0 > end + 1.0)).collect();
    (middle, floor - height)
}

fn spines(figure: &mut Figure, size: f32) -> Point {
    let at = |index: u8| lerp(figure.plan.eyes[0].0 - 4.0, figure.length - 18.0, f32::from(index) / 5.0);
    let roots: Vec<_> =
        (0..=5).flat_map(|index| [figure.on_belly(at(index), size), figure.on_back(at(index), size)]).collect();
    figure.pieces.extend(roots.iter().flat_map(|&root| mounted(SPINE, root)));
    roots[2].place((0.0, -2.0))
}

fn fronds(figure: &mut Figure, size: f32) -> Point {
    let at = |along: f32| lerp(figure.plan.gill, figure.length, along);
    let roots = [
        figure.on_belly(at(0.05), size),
        figure.on_belly(at(0.6), 0.9 * size),
        figure.on_back(at(0.05), 0.9 * size),
        figure.on_back(at(0.72), 0.9 * size),
    ];
    figure.pieces.extend(roots.into_iter().flat_map(|root| mounted(FROND, root)));
    roots[0].place((5.0, -11.0))
}

const CREST: &[Feature] =
    &[Slab(&[(-5., 2.), (-4., -10.), (6., -22.), (4., -11.), (15., -15.), (5., 2.)], Showy, Raised)];
/// An elephant's, wrinkled and curled, for picking a bait off the bed.
#[rustfmt::skip]
const TRUNK: &[Feature] = &[
    Limb(&[(5., -1.), (-5., 1.), (-9., 9.), (-9., 17.), (-14., 21.), (-18., 17.)], (5., 1.), Flank, Flush),
    Limb(&[(-7., 0.5), (-3.5, 3.5)], (0.3, 0.3), Crease, Flush), Limb(&[(-10., 6.), (-6.5, 7.)], (0.3, 0.3), Crease, Flush),
    Limb(&[(-10.5, 12.), (-7.5, 12.)], (0.3, 0.3), Crease, Flush),
];
/// A hare's.
#[rustfmt::skip]
const EARS: &[Feature] = &[
    Slab(&[(-3., 3.), (-6., -9.), (-4., -17.), (-1., -21.), (2., -14.), (1., 3.)], Showy, Behind),
    Slab(&[(2., 3.), (4., -9.), (10., -17.), (16., -20.), (14., -11.), (6., 4.)], Showy, Raised),
    Limb(&[(5., -2.), (11., -13.)], (0.5, 1.), Lip, Flush),
];
/// Bent like a question mark.
#[rustfmt::skip]
const CURIOUS_FEELER: &[Feature] = &[
    Limb(&[(1., 3.), (-3., -7.), (3., -15.), (0., -24.), (-10., -24.), (-11., -16.)], (1.5, 0.7), Showy, Behind),
    Orb((-11., -15.), (2.8, 2.8), Showy, Behind),
];
/// A pelican's, held out for whatever falls.
#[rustfmt::skip]
const POUCH: &[Feature] = &[
    Orb((2., 2.), (14., 12.), Showy, Behind),
    Limb(&[(-9., 1.), (-2., 6.), (10., 6.)], (0.4, 0.4), Belly, Flush), Limb(&[(-7., 6.), (1., 11.), (8., 10.)], (0.4, 0.4), Belly, Flush),
];
#[rustfmt::skip]
const LASHES: &[Feature] = &[
    Limb(&[(-4., 3.), (-5., -7.), (-11., -10.)], (0.8, 0.4), Showy, Behind), Orb((-12., -10.), (2.2, 2.2), Lamp, Behind),
    Limb(&[(-2., 3.), (-3., -9.), (0., -15.)], (0.8, 0.4), Showy, Behind), Orb((0., -15.), (2.8, 2.8), Lamp, Behind),
    Limb(&[(0., 3.), (3., -8.), (12., -13.)], (0.8, 0.4), Showy, Behind), Orb((13., -13.), (2.2, 2.2), Lamp, Behind),
];
/// A bannerfish's, for the shoal to follow.
#[rustfmt::skip]
const BANNER: &[Feature] = &[
    Limb(&[(0., 3.), (0., -18.), (12., -33.), (30., -31.), (42., -35.)], (4., 0.4), Pearl, Behind),
    Limb(&[(-3., 2.), (-3., -17.), (7., -30.)], (1.4, 0.4), Showy, Behind),
];
const KNUCKLES: &[Feature] = &[
    Slab(&[(-11., 7.), (-12., -1.), (-6., 3.)], Bone, Behind),
    Slab(&[(-5., 2.), (-3., -6.), (1., 1.)], Bone, Behind),
    Slab(&[(2., 1.), (7., -4.), (8., 4.)], Bone, Behind),
];
#[rustfmt::skip]
const TUSKS: &[Feature] = &[
    Limb(&[(4., 6.), (-6., 4.), (-7., -6.), (-4., -16.)], (2.6, 0.3), Bone, Raised),
    Limb(&[(10., 7.), (5., 2.), (5., -7.)], (2., 0.3), Bone, Raised),
];
#[rustfmt::skip]
const WHISKERS: &[Feature] = &[
    Limb(&[(1., 0.), (-8., 2.), (-10., 15.), (-5., 26.), (-9., 34.)], (1.3, 0.3), Showy, Behind),
    Limb(&[(6., 3.), (2., 12.), (7., 27.), (22., 33.), (28., 38.)], (1.5, 0.3), Showy, Raised),
];
#[rustfmt::skip]
const UPTURNED_MOUTH: &[Feature] = &[
    Limb(&[(6., 2.), (-2., 0.), (-7., -9.)], (5.5, 2.8), Flank, Flush),
    Limb(&[(-12., -7.5), (-8., -10.), (-3., -12.5)], (1.9, 1.9), Showy, Raised),
];
/// The tips of a flying fish's.
const WING: &[Point] = &[(50., -7.), (47., 1.), (41., 8.), (33., 13.), (25., 16.), (16., 15.)];
/// The tips of a fin like an oar, with which a boat goes round.
const PADDLE: &[Point] = &[(25., -10.), (34., -8.), (38., -3.), (38., 3.), (34., 8.), (25., 10.)];
/// Hooked forward, to catch on a branch.
#[rustfmt::skip]
const CLAWS: &[Feature] = &[
    Limb(&[(-9., 2.), (-6., -9.), (-10., -16.), (-18., -17.)], (3., 0.3), Bone, Raised),
    Limb(&[(2., 2.), (6., -8.), (3., -15.), (-4., -16.)], (2.6, 0.3), Bone, Raised),
];
/// A leaffish's chin.
#[rustfmt::skip]
const DEAD_LEAF: &[Feature] = &[
    Slab(&[(-1., 5.), (-6., 9.), (-7., 15.), (-4., 23.), (2., 17.), (3., 11.)], Leaf, Raised),
    Limb(&[(1., -2.), (-1., 4.), (-1., 8.)], (1., 0.6), Leaf, Behind),
    Limb(&[(-1., 8.), (-3., 17.)], (0.3, 0.3), Crease, Flush),
];
const HORN: &[Feature] = &[Limb(&[(3., 2.), (-7., -5.), (-13., -19.)], (4.8, 0.4), Bone, Raised)];
/// A gurnard's, to stand on the bed with.
#[rustfmt::skip]
const LEGS: &[Feature] = &[
    Limb(&[(-4., -3.), (-11., 4.), (-11., 16.)], (1.8, 0.5), Showy, Raised),
    Limb(&[(1., -3.), (-3., 6.), (-2., 18.)], (1.8, 0.5), Showy, Raised),
    Limb(&[(6., -3.), (5., 8.), (8., 18.)], (1.8, 0.5), Showy, Raised),
];
/// A tendril, wound up.
#[rustfmt::skip]
const CURL: &[Feature] = &[Limb(
    &[(-2., 3.), (5., -7.), (8., -19.), (0., -27.), (-9., -22.), (-7., -13.), (0., -14.), (-1., -19.)], (2.4, 0.5), Showy, Raised,
)];
/// A swordtail's, to stand on.
#[rustfmt::skip]
const SWORD: &[Feature] = &[
    Limb(&[(-1., 1.), (9., 12.), (18., 26.), (31., 41.)], (4.2, 0.4), Showy, Raised),
    Limb(&[(2., 5.), (9., 13.), (18., 26.), (26., 35.)], (0.8, 0.3), Pearl, Flush),
];
const SOFT_LIPS: &[Feature] = &[Orb((-3.5, 3.6), (5.8, 3.3), Lip, Raised), Orb((-4.5, -1.6), (6.6, 3.3), Lip, Raised)];
/// A peacock's, so that nobody knows which end is its head.
#[rustfmt::skip]
const FALSE_EYE: &[Feature] = &[
    Slab(&[(-3., 0.), (2., -11.), (5., -20.), (10., -25.), (16., -26.), (21., -22.), (22., -16.), (19., -10.), (11., -6.), (3., 1.)], Showy, Raised),
    Orb((13.5, -17.), (5.6, 5.6), Gold, Flush), Orb((13.5, -17.), (3.3, 3.3), Crease, Flush), Orb((12.5, -18.), (0.9, 0.9), Pearl, Flush),
];
const SPINE: &[Feature] = &[Slab(&[(-2.2, 1.5), (1., -11.), (2.2, 1.5)], Bone, Raised)];
/// A sea dragon's.
#[rustfmt::skip]
const FROND: &[Feature] = &[Slab(
    &[(-1., 2.), (-1., -5.), (-6., -8.), (-6., -15.), (0., -10.), (3., -17.), (9., -21.), (16., -22.), (13., -16.), (7., -11.), (14., -9.), (9., -5.), (2., -5.), (1.5, 2.)],
    Kelp, Raised,
)];
