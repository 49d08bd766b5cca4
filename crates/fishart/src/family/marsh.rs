//! The Reed Marsh's fish: blunt armoured heads, jaws full of teeth, scutes, fins on fleshy lobes, and hanging moss.

use base::Look;

use super::{Dress, pond};
use crate::curve::{Mount, lerp};
use crate::eye::{Gaze, Pupil};
use crate::figure::Figure;
use crate::fins::{Cut, Edge, FinStyle};
use crate::palette::Ink::{Armour, Bone, Flank, Moss, Throat};
use crate::piece::Depth::{Behind, Flush, Raised};
use crate::piece::Piece;
use crate::plan::Feature::{self, Limb, Mouth, Orb, Slab};
use crate::plan::{Edging, Plan, mounted};

pub(super) static DRESS: Dress = Dress {
    plans: [SLIM, ROUND, DEEP, FLAT, TORPEDO, EEL, BOXY, SPIKY, BIGHEAD, SNOUT, CRESCENT, PLUMP],
    fins: FinStyle {
        small: Cut::new(&[1.1, 1.3, 1.15, 0.8], (0.45, 1.05)),
        long: Cut::new(&[0.8, 1.0, 1.05, 1.05, 1.15, 1.3, 1.0], (0.5, 1.2)),
        keel: Cut::new(&[1.2, 1.5, 1.4, 0.9], (0.5, 1.15)),
        pectoral: &[(20.0, -7.0), (26.0, -2.0), (25.0, 5.0), (17.0, 8.0)],
        edge: Edge::Ragged,
        ..pond::FINS
    },
    pupil: Pupil::Slit,
    trimmings,
};

/// A gape with a heavy lower jaw, about the tip of the nose.
#[rustfmt::skip]
const JAWS: &[Feature] = &[
    Slab(&[(0., 0.), (20., 2.), (20., 5.), (0., 8.)], Throat, Flush),
    Limb(&[(23., 6.), (12., 10.), (1., 10.5), (-2., 7.)], (3.6, 2.2), Armour, Raised),
    Slab(&[(0., 0.), (2., 4.5), (4., 0.)], Bone, Flush),
    Slab(&[(7., 0.5), (9., 5.), (11., 1.)], Bone, Flush),
    Slab(&[(3.5, 8.), (5.5, 4.), (7., 7.5)], Bone, Flush),
    Slab(&[(11.5, 6.5), (13.5, 2.5), (15., 5.5)], Bone, Flush),
];
/// A grazer's shut mouth, with pegs that stand from the lower jaw.
#[rustfmt::skip]
const PEGS: &[Feature] = &[
    Limb(&[(20., 3.), (11., 5.5), (1., 5.), (-3., 2.5)], (3.4, 2.8), Armour, Raised),
    Slab(&[(-2.5, 1.), (-1., -4.), (1., 1.5)], Bone, Raised),
    Slab(&[(4., 2.), (5.5, -2.), (7., 2.)], Bone, Raised),
    Slab(&[(10., 2.), (11.5, -1.5), (13., 1.5)], Bone, Raised),
];
const SCUTE: &[Feature] = &[Slab(&[(-5., 2.), (-2., -3.5), (4., -6.5), (4.5, 2.)], Armour, Behind)];
/// The flesh that runs on into the tail.
const TAIL_LOBE: &[Feature] = &[Limb(&[(-2., 0.), (8., 0.), (19., 0.)], (5.5, 1.2), Flank, Raised)];
/// The stalk of the pectoral fin.
const ARM: &[Feature] = &[Limb(&[(-1., 0.), (7., 0.), (14., 0.)], (4.2, 2.), Flank, Raised)];
/// Moss that hangs from an edge.
#[rustfmt::skip]
const BEARD: &[Feature] = &[Slab(
    &[(-4., -2.), (-3., 7.), (-0.5, 3.), (2., 12.), (4., 3.), (7., 6.), (6., -2.)], Moss, Behind,
)];
/// A cushion of moss that stands on one.
#[rustfmt::skip]
const CUSHION: &[Feature] = &[Slab(
    &[(-7., 2.), (-6., -2.5), (-3., -2.), (-1., -5.5), (2., -3.), (5., -4.5), (8., 0.), (6., 4.), (3., 2.5), (1., 6.), (-2., 3.)],
    Moss, Flush,
)];

fn trimmings(figure: &Figure, _: Look) -> Vec<Piece> {
    let Plan { gill, dorsal, pectoral: (shoulder, size, turn), tail, .. } = *figure.plan;
    let scutes = [gill + 1.0, gill + 10.0, lerp(dorsal.1, figure.length, 0.2), lerp(dorsal.1, figure.length, 0.75)];
    let mut parts: Vec<_> = scutes.into_iter().map(|x| (SCUTE, figure.on_back(x, 1.0))).collect();
    parts.extend([
        (TAIL_LOBE, Mount::new(figure.flank(figure.length, 0.5), tail.1, tail.0)),
        (ARM, Mount::new(shoulder, turn, size)),
        (CUSHION, figure.on_back(gill - 7.0, 1.0)),
        (BEARD, Mount::new(figure.flank(gill - 3.0, 1.0), 0.0, 1.0)),
        (BEARD, Mount::new(figure.flank(lerp(gill, figure.length, 0.42), 1.0), 0.0, 0.7)),
    ]);
    parts.into_iter().flat_map(|(part, mount)| mounted(part, mount)).collect()
}

/// A bichir.
#[rustfmt::skip]
const SLIM: Plan = Plan {
    back: &[(0., -2.), (1., -8.), (10., -12.), (28., -12.5), (58., -11.), (84., -8.), (98., -7.)],
    belly: &[(0., 0.), (4., 6.), (18., 10.), (40., 11.), (64., 10.), (86., 7.5), (98., 7.)],
    gill: 29., eyes: &[(13., -6.)], eye_size: 8.5, gaze: Gaze::Sleepy, dorsal: (44., 82., 0.9),
    keels: &[(46., 53., 9.), (72., 82., 9.)], pectoral: ((30., 6.), 0.8, 35.), tail: (0.85, 0.),
    features: &[Mouth(PEGS, (0., 1.5), 0.85, 0.)],
    ..pond::SLIM
};

/// A pycnodont.
#[rustfmt::skip]
const ROUND: Plan = Plan {
    back: &[(0., 2.), (1., -10.), (12., -27.), (34., -34.), (56., -29.), (68., -15.), (72., -8.), (79., -7.)],
    belly: &[(0., 5.), (4., 16.), (16., 28.), (36., 33.), (56., 28.), (68., 15.), (72., 8.), (79., 7.)],
    gill: 32., eyes: &[(15., -8.)], eye_size: 11., gaze: Gaze::Sleepy, dorsal: (40., 68., 0.72),
    keels: &[(52., 67., 10.)], pectoral: ((33., 10.), 0.9, 25.), features: &[Mouth(PEGS, (0., 7.), 1.05, 4.)],
    ..pond::ROUND
};

/// A platysomid.
#[rustfmt::skip]
const DEEP: Plan = Plan {
    back: &[(0., 5.), (2., -2.), (15., -10.), (29., -24.), (42., -41.), (53., -27.), (66., -12.), (79., -7.), (88., -6.5)],
    belly: &[(0., 8.), (6., 15.), (22., 19.), (37., 28.), (48., 38.), (58., 24.), (68., 12.), (79., 7.), (88., 6.5)],
    gill: 33., eyes: &[(17., -2.)], eye_size: 10., gaze: Gaze::Sleepy, dorsal: (44., 76., 0.85),
    keels: &[(54., 76., 13.)], pectoral: ((34., 11.), 0.9, 25.), features: &[Mouth(PEGS, (0., 9.), 0.95, 3.)],
    ..pond::DEEP
};

/// A drepanaspid.
#[rustfmt::skip]
const FLAT: Plan = Plan {
    back: &[(0., 2.), (1., -6.), (12., -14.), (32., -20.), (52., -20.), (72., -14.), (87., -7.), (98., -6.)],
    gill: 33., eyes: &[(21., -14.), (11., -9.)], eye_size: 8.5, gaze: Gaze::Sleepy, dorsal: (42., 80., 1.2),
    edging: Edging::Fringe(34., 88., 11.), pectoral: ((34., 4.), 0.75, 10.),
    features: &[Orb((21., -15.), (6.5, 7.), Armour, Behind), Orb((10.5, -10.), (6.5, 7.), Armour, Behind), Mouth(PEGS, (0., 5.), 0.95, 0.)],
    ..pond::FLAT
};

/// A coelacanth.
#[rustfmt::skip]
const TORPEDO: Plan = Plan {
    back: &[(0., 0.), (2., -6.), (18., -16.), (42., -23.), (64., -18.), (86., -9.), (96., -6.), (104., -6.)],
    belly: &[(0., 2.), (6., 9.), (22., 16.), (44., 22.), (64., 17.), (86., 9.), (96., 6.), (104., 6.)],
    gill: 33., eyes: &[(16., -6.)], eye_size: 9., dorsal: (44., 80., 0.9), keels: &[(48., 55., 9.), (72., 81., 11.)],
    pectoral: ((34., 7.), 0.95, 30.), tail: (0.9, 0.), features: &[Mouth(JAWS, (0., 1.5), 1., 0.)],
    ..pond::TORPEDO
};

/// A lungfish.
#[rustfmt::skip]
const EEL: Plan = Plan {
    back: &[(0., -17.), (1., -24.), (16., -31.), (35., -28.), (49., -11.), (59., 1.), (69., -2.), (82., -16.), (97., -20.), (110., -13.)],
    belly: &[(0., -15.), (6., -9.), (16., -5.), (27., -3.), (39., 16.), (58., 28.), (78., 19.), (91., 3.), (100., -2.), (110., -2.)],
    gill: 28., eyes: &[(13., -22.)], eye_size: 8.5, gaze: Gaze::Sleepy, dorsal: (44., 102., 0.6),
    pectoral: ((29., -8.), 0.7, 85.), features: &[Mouth(JAWS, (0., -16.), 0.9, 0.)],
    ..pond::EEL
};

/// A bothriolepid.
#[rustfmt::skip]
const BOXY: Plan = Plan {
    back: &[(0., 7.), (1., -6.), (5., -22.), (12., -26.), (38., -28.), (58., -26.), (65., -22.), (68., -9.), (72., -7.), (82., -6.5)],
    belly: &[(0., 10.), (4., 19.), (14., 24.), (38., 26.), (60., 24.), (66., 21.), (69., 9.), (72., 7.), (82., 6.5)],
    gill: 34., eyes: &[(16., -6.)], eye_size: 11., gaze: Gaze::Sleepy, dorsal: (42., 66., 0.75),
    pectoral: ((35., 9.), 0.85, 20.),
    features: &[Limb(&[(13., -21.), (4., -26.), (0., -35.)], (5., 0.6), Bone, Behind), Mouth(PEGS, (0., 11.), 1.1, 0.)],
    ..pond::BOXY
};

/// A spiny shark.
#[rustfmt::skip]
const SPIKY: Plan = Plan {
    back: &[(0., 1.), (2., -7.), (15., -16.), (31., -22.), (48., -21.), (68., -15.), (84., -8.), (94., -7.)],
    belly: &[(0., 4.), (7., 12.), (28., 18.), (48., 18.), (70., 13.), (85., 8.), (94., 7.)],
    gill: 33., eyes: &[(16., -6.)], eye_size: 9.5, edging: Edging::Spines(30., 60., 24.), dorsal: (62., 85., 0.85),
    keels: &[(44., 52., 10.), (66., 78., 11.)], pectoral: ((34., 7.), 0.95, 28.), features: &[Mouth(JAWS, (0., 2.5), 1., 0.)],
    ..pond::SPIKY
};

/// A dunkleosteus.
#[rustfmt::skip]
const BIGHEAD: Plan = Plan {
    back: &[(0., 1.), (1., -13.), (11., -25.), (30., -28.), (48., -20.), (66., -11.), (85., -7.), (98., -6.)],
    belly: &[(0., 4.), (4., 16.), (15., 23.), (32., 24.), (49., 17.), (67., 10.), (86., 7.), (98., 6.)],
    gill: 43., eyes: &[(17., -10.)], eye_size: 10., gaze: Gaze::Fierce, dorsal: (54., 86., 0.85), keels: &[(64., 86., 8.)],
    pectoral: ((43., 10.), 1., 38.), features: &[Mouth(JAWS, (0., 2.), 1.5, 0.)],
    ..pond::BIGHEAD
};

/// An alligator gar.
#[rustfmt::skip]
const SNOUT: Plan = Plan {
    back: &[(0., -2.), (1., -7.), (7., -7.), (12., -5.), (23., -8.), (33., -15.), (54., -17.), (82., -15.), (101., -8.), (112., -7.)],
    belly: &[(0., -1.), (12., 0.), (22., 1.), (27., 8.), (38., 13.), (57., 15.), (82., 14.), (101., 8.), (112., 7.)],
    gill: 49., eyes: &[(35., -7.)], eye_size: 9., dorsal: (68., 100., 0.95), keels: &[(68., 75., 9.), (87., 98., 11.)],
    pectoral: ((50., 7.), 0.85, 35.),
    features: &[
        Slab(&[(4., -1.), (34., 0.), (34., 4.), (4., 7.)], Throat, Flush),
        Limb(&[(39., 6.), (20., 8.), (1., 9.)], (4., 2.), Armour, Raised),
        Slab(&[(1., -1.), (3., 4.), (5., -1.)], Bone, Flush), Slab(&[(9., -1.), (11., 4.), (13., -1.)], Bone, Flush),
        Slab(&[(17., -1.), (19., 4.), (21., -0.5)], Bone, Flush), Slab(&[(25., -0.5), (27., 3.5), (29., 0.)], Bone, Flush),
    ],
    ..pond::SNOUT
};

/// An arowana, bent with age.
#[rustfmt::skip]
const CRESCENT: Plan = Plan {
    back: &[(0., 12.), (0.5, 1.), (12., -17.), (33., -31.), (56., -31.), (76., -17.), (87., -1.), (93., 7.)],
    belly: &[(0., 15.), (8., 20.), (22., 15.), (39., 7.), (57., 4.), (73., 8.), (85., 16.), (93., 21.)],
    gill: 31., eyes: &[(13., -1.)], eye_size: 9.5, gaze: Gaze::Sleepy, dorsal: (44., 78., 0.8),
    pectoral: ((32., 3.), 0.9, 58.), features: &[Mouth(JAWS, (0., 12.), 0.95, -16.)],
    ..pond::CRESCENT
};

/// A holoptychius.
#[rustfmt::skip]
const PLUMP: Plan = Plan {
    back: &[(0., -4.), (1., -12.), (14., -21.), (36., -25.), (58., -21.), (76., -13.), (92., -12.)],
    belly: &[(0., -1.), (5., 9.), (15., 19.), (30., 32.), (50., 34.), (67., 23.), (78., 7.), (92., 4.)],
    gill: 33., eyes: &[(16., -10.)], eye_size: 10., dorsal: (44., 78., 0.85), keels: &[(46., 54., 8.), (66., 75., 11.)],
    pectoral: ((33., 11.), 1., 32.), features: &[Mouth(PEGS, (0., 1.), 1.1, 6.)],
    ..pond::PLUMP
};
