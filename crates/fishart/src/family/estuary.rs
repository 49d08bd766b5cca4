//! The Estuary's fish: flat underneath, with eyes on turrets, a glum mouth, a fringe of flaps, and spines in every fin.

use base::{Look, Trick};

use super::{Dress, pond};
use crate::curve::{Mount, lerp};
use crate::eye::{Gaze, Pupil};
use crate::figure::Figure;
use crate::fins::{Cut, Edge, FinStyle};
use crate::palette::Ink::{Belly, Bone, Crease, Fin, Flank};
use crate::piece::Depth::{Behind, Flush, Raised};
use crate::piece::Piece;
use crate::plan::Feature::{self, Limb, Mouth, Slab, Thorns};
use crate::plan::{Edging, Plan, mounted};

pub(super) static DRESS: Dress = Dress {
    plans: [SLIM, ROUND, DEEP, FLAT, TORPEDO, EEL, BOXY, SPIKY, BIGHEAD, SNOUT, CRESCENT, PLUMP],
    fins: FinStyle {
        small: Cut::new(&[1.2, 1.35, 1.1, 0.8], (0.0, 0.9)),
        sail: Cut::new(&[0.9, 1.1, 1.1, 1.0, 0.9, 0.75, 0.55], (-0.1, 0.9)),
        long: Cut::new(&[0.9, 1.1, 1.1, 1.1, 1.1, 1.2, 1.0], (0.2, 1.0)),
        second: Cut::new(&[1.0, 1.2, 1.1, 0.8], (0.3, 1.0)),
        keel: Cut::new(&[1.2, 1.3, 1.1, 0.8], (0.4, 1.0)),
        pectoral: &[(17.0, -13.0), (25.0, -5.0), (25.0, 5.0), (19.0, 13.0), (10.0, 16.0)],
        tail: (0.95, 1.0),
        edge: Edge::Spiny,
    },
    pupil: Pupil::Bar,
    trimmings,
};

/// A thick lip that turns down, about the tip of the nose.
const FROWN: &[Feature] = &[
    Limb(&[(-1.5, 0.5), (6., 1.), (13., 7.)], (2.6, 1.2), Belly, Raised),
    Limb(&[(0., -2.), (7., -1.5), (15., 6.)], (0.7, 0.5), Crease, Flush),
];
/// A ragged tag of skin, of which the chin has a row.
#[rustfmt::skip]
const FLAP: &[Feature] = &[Slab(
    &[(-3.5, 2.), (-3.5, -5.5), (-1., -3.), (1.5, -9.), (2.5, -3.5), (5.5, -5.5), (4., 2.)], Fin, Behind,
)];
/// Two feelers that sweep back from over the eye.
#[rustfmt::skip]
const FROND: &[Feature] = &[
    Limb(&[(-1., 2.), (-1., -6.), (5., -11.)], (1.8, 0.4), Fin, Behind), Limb(&[(2., 3.), (5., -3.), (11., -4.)], (1.6, 0.4), Fin, Behind),
];

fn trimmings(figure: &Figure, look: Look) -> Vec<Piece> {
    let (gill, eye) = (figure.plan.gill, figure.plan.eyes[0]);
    let radius = figure.eye_size / 2.0 + 2.2;
    let flaps = [(0.0, 0.8), (0.5, 1.1), (1.0, 0.9)]
        .map(|(share, size)| (FLAP, figure.on_belly(lerp(gill - 21.0, gill - 1.0, share), size)));
    let has_a_bare_brow = look.accessory.is_none() && look.marks.iter().all(Trick::is_in_the_fight);
    let frond = has_a_bare_brow.then(|| (FROND, Mount::new((eye.0 + 1.5, eye.1 - radius), 0.0, 1.0)));
    let turret = |&(x, y): &(f32, f32)| Piece::orb((x, y + 1.0), (radius, radius + 1.2), Flank, Flush);
    let parts = flaps.into_iter().chain(frond).flat_map(|(part, mount)| mounted(part, mount));
    parts.chain(figure.plan.eyes.iter().map(turret)).collect()
}

/// A mudskipper.
#[rustfmt::skip]
const SLIM: Plan = Plan {
    back: &[(0., 1.), (1., -7.), (10., -14.), (30., -15.), (60., -10.), (86., -3.), (98., -3.)],
    belly: &[(0., 5.), (3., 10.), (16., 12.), (40., 12.), (64., 10.), (86., 7.), (98., 7.)],
    gill: 27., eyes: &[(13., -15.)], eye_size: 9., dorsal: (34., 82., 0.9), keels: &[(60., 84., 8.)],
    pectoral: ((28., 5.), 0.8, 30.), tail: (0.85, 0.), features: &[Mouth(FROWN, (0., 2.), 0.9, 0.)],
    ..pond::SLIM
};

/// A frogfish.
#[rustfmt::skip]
const ROUND: Plan = Plan {
    back: &[(0., 0.), (2., -13.), (14., -27.), (36., -33.), (56., -27.), (68., -12.), (72., -3.), (79., -2.)],
    belly: &[(0., 7.), (3., 18.), (14., 27.), (36., 29.), (56., 27.), (68., 18.), (72., 10.), (79., 10.)],
    gill: 30., eyes: &[(15., -25.)], eye_size: 11.5, dorsal: (32., 67., 0.72), keels: &[(48., 66., 9.)],
    pectoral: ((31., 11.), 0.95, 25.), tail: (0.85, 0.), features: &[Mouth(FROWN, (0., 1.), 1.25, 0.)],
    ..pond::ROUND
};

/// A leaf scorpionfish.
#[rustfmt::skip]
const DEEP: Plan = Plan {
    back: &[(0., 8.), (3., 1.), (14., -8.), (27., -22.), (41., -35.), (52., -26.), (66., -11.), (79., -1.), (88., 0.)],
    belly: &[(0., 13.), (5., 19.), (20., 23.), (38., 26.), (50., 28.), (60., 22.), (70., 15.), (79., 10.), (88., 10.)],
    gill: 32., eyes: &[(15., -11.)], eye_size: 10., dorsal: (36., 77., 0.85), keels: &[(52., 77., 12.)],
    pectoral: ((33., 12.), 0.9, 25.), tail: (0.9, 0.), features: &[Mouth(FROWN, (0., 10.), 1., 0.)],
    ..pond::DEEP
};

/// A turbot.
#[rustfmt::skip]
const FLAT: Plan = Plan {
    eyes: &[(22., -20.), (10., -14.)], eye_size: 9., edging: Edging::Fringe(28., 88., 12.), dorsal: (38., 78., 1.2),
    pectoral: ((31., 3.), 0.65, 5.), features: &[Mouth(FROWN, (0., 2.), 1., 0.)],
    ..pond::FLAT
};

/// A gurnard.
#[rustfmt::skip]
const TORPEDO: Plan = Plan {
    back: &[(0., 6.), (5., -2.), (16., -15.), (38., -20.), (62., -14.), (86., -3.), (97., 0.), (105., 0.)],
    belly: &[(0., 9.), (5., 14.), (22., 16.), (44., 17.), (64., 14.), (86., 8.), (97., 6.), (105., 6.)],
    gill: 31., eyes: &[(17., -15.)], eye_size: 9., dorsal: (34., 80., 0.9), keels: &[(60., 84., 9.)],
    pectoral: ((32., 7.), 1.05, 28.), tail: (0.9, 0.), features: &[Mouth(FROWN, (0., 7.), 1., -8.)],
    ..pond::TORPEDO
};

/// A warbonnet.
#[rustfmt::skip]
const EEL: Plan = Plan {
    back: &[(0., -14.), (1., -22.), (14., -28.), (33., -26.), (47., -10.), (58., 3.), (69., -1.), (82., -15.), (97., -19.), (110., -12.)],
    belly: &[(0., -11.), (3., -6.), (15., -4.), (27., -3.), (39., 16.), (58., 27.), (78., 19.), (91., 2.), (100., -3.), (110., -3.)],
    eyes: &[(12., -27.)], eye_size: 9., dorsal: (33., 103., 0.62), pectoral: ((27., -10.), 0.65, 65.),
    features: &[Mouth(FROWN, (0., -14.), 0.9, 0.)],
    ..pond::EEL
};

/// A stargazer.
#[rustfmt::skip]
const BOXY: Plan = Plan {
    back: &[(0., -2.), (1., -14.), (4., -22.), (12., -24.), (38., -26.), (58., -24.), (65., -20.), (67., -5.), (71., -2.), (82., -2.)],
    belly: &[(0., 8.), (2., 19.), (9., 23.), (38., 24.), (60., 23.), (66., 21.), (68., 10.), (71., 8.), (82., 8.)],
    gill: 31., eyes: &[(17., -24.)], eye_size: 11., dorsal: (34., 64., 0.75), keels: &[(46., 62., 9.)],
    pectoral: ((32., 8.), 0.9, 18.),
    features: &[Limb(&[(7., -18.), (-1., -22.), (-6., -29.)], (4.2, 0.6), Bone, Behind), Mouth(FROWN, (0., -1.), 1.25, 8.)],
    ..pond::BOXY
};

/// A scorpionfish.
#[rustfmt::skip]
const SPIKY: Plan = Plan {
    back: &[(0., 2.), (4., -6.), (16., -15.), (31., -21.), (47., -20.), (68., -12.), (84., -4.), (94., -3.)],
    belly: &[(0., 7.), (5., 14.), (26., 18.), (48., 18.), (70., 13.), (85., 8.), (94., 8.)],
    eyes: &[(15., -15.)], eye_size: 10., edging: Edging::Spines(27., 60., 28.), dorsal: (61., 85., 0.85),
    keels: &[(62., 80., 11.)], pectoral: ((32., 7.), 1.05, 25.),
    features: &[Mouth(FROWN, (0., 3.), 1.1, 0.), Thorns((21., -1.), (22., 7.), 2, (6., 0.), Bone, Flush)],
    ..pond::SPIKY
};

/// A toadfish.
#[rustfmt::skip]
const BIGHEAD: Plan = Plan {
    back: &[(0., 1.), (1., -10.), (11., -21.), (30., -24.), (47., -15.), (65., -6.), (85., -1.), (98., 0.)],
    belly: &[(0., 8.), (2., 17.), (13., 22.), (32., 22.), (49., 18.), (67., 13.), (86., 9.), (98., 9.)],
    eyes: &[(17., -22.)], eye_size: 10., pectoral: ((39., 10.), 1.05, 30.), features: &[Mouth(FROWN, (0., 1.), 1.7, 0.)],
    ..pond::BIGHEAD
};

/// A crocodilefish.
#[rustfmt::skip]
const SNOUT: Plan = Plan {
    back: &[(0., 4.), (2., 1.), (13., 0.), (24., -4.), (35., -12.), (55., -15.), (82., -11.), (101., -3.), (112., -2.)],
    belly: &[(0., 8.), (4., 10.), (22., 12.), (38., 14.), (57., 14.), (82., 13.), (101., 8.), (112., 8.)],
    eyes: &[(33., -12.)], eye_size: 9., dorsal: (56., 100., 0.9), keels: &[(76., 100., 9.)], pectoral: ((48., 7.), 0.85, 28.),
    features: &[
        Limb(&[(-3., 7.), (14., 8.), (29., 10.)], (2.4, 1.4), Belly, Raised),
        Limb(&[(0., 4.5), (16., 5.5), (27., 6.), (31., 10.)], (0.6, 0.5), Crease, Flush),
    ],
    ..pond::SNOUT
};

/// A rockhopper blenny.
#[rustfmt::skip]
const CRESCENT: Plan = Plan {
    back: &[(0., 13.), (1., 1.), (12., -16.), (33., -29.), (56., -29.), (76., -15.), (87., 1.), (93., 9.)],
    belly: &[(0., 18.), (7., 22.), (22., 17.), (39., 8.), (57., 5.), (73., 8.), (85., 15.), (93., 20.)],
    gill: 29., eyes: &[(11., -13.)], eye_size: 10., dorsal: (34., 80., 0.8), keels: &[(56., 78., 8.)],
    pectoral: ((30., 3.), 0.85, 50.), features: &[Mouth(FROWN, (0., 12.), 1., -12.)],
    ..pond::CRESCENT
};

/// A lumpsucker.
#[rustfmt::skip]
const PLUMP: Plan = Plan {
    back: &[(0., -3.), (3., -12.), (15., -20.), (36., -24.), (58., -19.), (77., -9.), (92., -8.)],
    belly: &[(0., 3.), (4., 13.), (13., 24.), (30., 30.), (52., 30.), (68., 23.), (78., 8.), (92., 5.)],
    gill: 30., eyes: &[(16., -20.)], eye_size: 10.5, gaze: Gaze::Sleepy, dorsal: (34., 78., 0.85), keels: &[(58., 75., 10.)],
    pectoral: ((30., 12.), 1., 28.), tail: (0.9, -5.), features: &[Mouth(FROWN, (0., -1.), 1.3, 4.)],
    ..pond::PLUMP
};
