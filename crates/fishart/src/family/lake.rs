//! The High Lake's fish: long pointed heads with hooked jaws, clean square fins, and a small fleshy fin before the tail.

use base::Look;

use super::{Dress, pond};
use crate::curve::lerp;
use crate::eye::{Gaze, Pupil};
use crate::figure::Figure;
use crate::fins::{Cut, Edge, FinStyle};
use crate::palette::Ink::{Belly, Bone, Crease, Showy, Skin};
use crate::piece::Depth::{Behind, Flush, Hair};
use crate::piece::Piece;
use crate::plan::Feature::{self, Limb, Mouth, Orb, Slab};
use crate::plan::{Edging, Plan, mounted};

pub(super) static DRESS: Dress = Dress {
    plans: [SLIM, ROUND, DEEP, FLAT, TORPEDO, EEL, BOXY, SPIKY, BIGHEAD, SNOUT, CRESCENT, PLUMP],
    fins: FinStyle {
        small: Cut::new(&[1.4, 1.25, 1.0, 0.75], (0.45, 0.8)),
        sail: Cut::new(&[0.8, 1.0, 1.05, 1.05, 1.0, 0.9, 0.6], (0.15, 0.85)),
        long: Cut::new(&[0.9, 1.0, 0.95, 0.95, 0.95, 0.95, 0.8], (0.45, 0.8)),
        keel: Cut::new(&[1.5, 1.25, 0.95, 0.65], (0.65, 0.95)),
        edge: Edge::Clean,
        ..pond::FINS
    },
    pupil: Pupil::Wide,
    trimmings,
};

/// A lower jaw that juts and hooks up before the nose, about the tip of the nose.
#[rustfmt::skip]
const KYPE: &[Feature] = &[
    Slab(&[(18., 3.), (0., 3.), (-2., 1.), (-2., -4.), (-5.5, -0.5), (-6.5, 4.), (-3., 8.), (6., 9.5), (20., 10.)], Belly, Flush),
    Limb(&[(-1.5, -1.), (-0.5, 3.), (8., 3.6), (15., 2.5)], (0.6, 0.4), Crease, Flush),
];
const ADIPOSE_FIN: &[Feature] =
    &[Limb(&[(-2., 2.), (0., -4.), (5., -7.)], (3.2, 2.8), Showy, Behind), Orb((5., -7.), (3.2, 2.9), Showy, Behind)];

fn trimmings(figure: &Figure, _: Look) -> Vec<Piece> {
    mounted(ADIPOSE_FIN, figure.on_back(lerp(figure.plan.dorsal.1, figure.length, 0.52), 1.0))
}

/// A smelt.
#[rustfmt::skip]
const SLIM: Plan = Plan {
    back: &[(0., -1.), (2., -4.), (10., -7.), (22., -10.5), (42., -12.), (66., -9.5), (88., -5.5), (100., -5.5)],
    belly: &[(0., 2.), (8., 4.), (20., 9.), (42., 11.), (66., 9.5), (88., 5.5), (100., 5.5)],
    gill: 27., eyes: &[(15., -3.5)], eye_size: 8.5, dorsal: (34., 66., 0.9), keels: &[(46., 53., 9.), (70., 81., 9.)],
    pectoral: ((28., 6.), 0.8, 30.), features: &[Mouth(KYPE, (0., 0.), 0.85, 0.)],
    ..pond::SLIM
};

/// A glassfish.
#[rustfmt::skip]
const ROUND: Plan = Plan {
    back: &[(0., 1.), (2., -3.), (9., -7.), (18., -24.), (38., -33.), (58., -27.), (71., -13.), (77., -6.), (85., -5.5)],
    belly: &[(0., 4.), (9., 8.), (20., 25.), (40., 32.), (58., 27.), (71., 13.), (77., 6.), (85., 5.5)],
    gill: 30., eyes: &[(17., -4.)], eye_size: 11., dorsal: (28., 56., 0.72), keels: &[(30., 37., 8.), (52., 69., 10.)],
    pectoral: ((31., 10.), 0.9, 20.), features: &[Mouth(KYPE, (0., 2.), 0.95, 4.)],
    ..pond::ROUND
};

/// A humpback salmon.
#[rustfmt::skip]
const DEEP: Plan = Plan {
    back: &[(0., 5.), (2., 1.), (10., -2.), (20., -10.), (30., -26.), (42., -36.), (54., -27.), (68., -14.), (82., -5.5), (92., -5.)],
    belly: &[(0., 8.), (9., 10.), (24., 19.), (39., 28.), (49., 32.), (59., 23.), (70., 13.), (82., 5.5), (92., 5.)],
    gill: 32., eyes: &[(18., 1.)], eye_size: 10., dorsal: (38., 62., 0.85), keels: &[(54., 78., 13.)],
    pectoral: ((33., 12.), 0.9, 22.), features: &[Mouth(KYPE, (0., 6.), 0.95, 2.)],
    ..pond::DEEP
};

/// A windowpane.
#[rustfmt::skip]
const FLAT: Plan = Plan {
    back: &[(0., 1.), (2., -3.), (14., -12.), (32., -19.), (52., -20.), (72., -14.), (88., -5.), (100., -4.5)],
    belly: &[(0., 4.), (8., 7.), (18., 14.), (34., 19.), (52., 20.), (72., 14.), (88., 5.), (100., 4.5)],
    eyes: &[(22., -13.), (13., -7.5)], eye_size: 8.5, dorsal: (34., 70., 1.2), edging: Edging::Fringe(26., 76., 10.),
    features: &[Orb((22., -14.), (6., 6.5), Skin, Behind), Orb((12.5, -8.5), (6., 6.5), Skin, Behind), Mouth(KYPE, (0., 2.), 0.9, 2.)],
    ..pond::FLAT
};

/// A salmon.
#[rustfmt::skip]
const TORPEDO: Plan = Plan {
    back: &[(0., 1.), (2., -4.), (11., -7.), (26., -17.), (46., -23.), (68., -17.), (88., -7.), (98., -4.), (106., -4.5)],
    belly: &[(0., 3.), (9., 5.), (24., 15.), (46., 23.), (68., 17.), (88., 7.), (98., 4.), (106., 4.5)],
    gill: 32., eyes: &[(19., -4.5)], eye_size: 8.5, dorsal: (36., 68., 0.9), keels: &[(48., 55., 9.), (72., 82., 11.)],
    pectoral: ((33., 8.), 0.9, 28.), features: &[Mouth(KYPE, (0., 1.), 1.1, 0.)],
    ..pond::TORPEDO
};

/// A glass eel.
#[rustfmt::skip]
const EEL: Plan = Plan {
    back: &[(0., -18.), (2., -22.), (10., -25.), (21., -30.), (35., -26.), (48., -10.), (59., 2.), (70., -1.), (83., -15.), (97., -19.), (110., -12.)],
    belly: &[(0., -15.), (8., -13.), (17., -9.), (27., -5.), (39., 15.), (59., 27.), (78., 19.), (91., 2.), (100., -3.), (110., -3.)],
    gill: 26., eyes: &[(15., -21.)], eye_size: 8.5, dorsal: (32., 78., 0.62), features: &[Mouth(KYPE, (0., -17.), 0.9, 0.)],
    ..pond::EEL
};

/// A block of ice.
#[rustfmt::skip]
const BOXY: Plan = Plan {
    back: &[(0., 7.), (2., 3.), (9., 0.), (12., -20.), (17., -25.), (38., -27.), (60., -25.), (67., -21.), (69., -7.), (73., -5.), (86., -5.)],
    belly: &[(0., 10.), (9., 13.), (13., 21.), (18., 24.), (38., 25.), (61., 24.), (68., 21.), (70., 7.), (73., 5.), (86., 5.)],
    gill: 32., eyes: &[(21., -4.)], eye_size: 11., dorsal: (26., 52., 0.75), keels: &[(48., 60., 9.)],
    pectoral: ((33., 10.), 0.85, 12.),
    features: &[Limb(&[(19., -20.), (10., -25.), (4., -33.)], (4.2, 0.6), Bone, Behind), Mouth(KYPE, (0., 8.), 0.95, 2.)],
    ..pond::BOXY
};

/// An icefish.
#[rustfmt::skip]
const SPIKY: Plan = Plan {
    back: &[(0., 1.), (2., -3.), (10., -7.), (20., -15.), (34., -21.), (50., -20.), (70., -13.), (87., -6.), (98., -5.5)],
    belly: &[(0., 4.), (9., 7.), (28., 17.), (50., 18.), (72., 12.), (87., 6.), (98., 5.5)],
    gill: 32., eyes: &[(18., -4.)], eye_size: 9.5, edging: Edging::Spines(22., 52., 23.), dorsal: (53., 72., 0.8),
    keels: &[(42., 50., 10.), (66., 79., 10.)], pectoral: ((33., 8.), 0.95, 22.), features: &[Mouth(KYPE, (0., 2.), 1., 0.)],
    ..pond::SPIKY
};

/// A golomyanka.
#[rustfmt::skip]
const BIGHEAD: Plan = Plan {
    back: &[(0., 3.), (1., -5.), (9., -18.), (28., -26.), (46., -19.), (65., -10.), (85., -5.), (100., -4.5)],
    belly: &[(0., 7.), (7., 12.), (17., 21.), (33., 23.), (49., 16.), (67., 9.), (87., 5.), (100., 4.5)],
    gill: 40., eyes: &[(18., -7.)], eye_size: 10.5, dorsal: (38., 70., 0.85), keels: &[(58., 86., 8.)],
    features: &[Mouth(KYPE, (0., 5.), 1.35, 4.), Limb(&[(10., 17.), (8., 26.), (12., 33.)], (1., 0.4), Belly, Hair)],
    ..pond::BIGHEAD
};

/// A taimen.
#[rustfmt::skip]
const SNOUT: Plan = Plan {
    back: &[(0., -1.), (2., -5.), (12., -5.), (24., -7.), (35., -13.), (55., -16.), (82., -14.), (102., -6.), (113., -5.5)],
    belly: &[(0., 2.), (5., 0.), (14., 0.5), (24., 2.), (29., 8.), (39., 12.), (58., 15.), (82., 13.), (102., 6.), (113., 5.5)],
    eyes: &[(35., -5.)], eye_size: 9., dorsal: (54., 84., 0.9), keels: &[(64., 71., 9.), (87., 98., 11.)],
    features: &[
        Limb(&[(38., 7.), (22., 5.), (2., 3.5)], (4.5, 2.8), Belly, Flush), Mouth(KYPE, (0., -2.), 0.9, 0.),
        Limb(&[(8., 1.), (22., 2.), (31., 2.5)], (0.5, 0.4), Crease, Flush),
    ],
    ..pond::SNOUT
};

/// A leaping char.
#[rustfmt::skip]
const CRESCENT: Plan = Plan {
    back: &[(0., 14.), (1., 9.), (8., 1.), (18., -16.), (36., -29.), (58., -29.), (78., -15.), (89., 1.), (96., 9.)],
    belly: &[(0., 17.), (9., 17.), (24., 14.), (41., 6.), (58., 4.), (75., 8.), (87., 15.), (96., 20.)],
    gill: 29., eyes: &[(16., 3.)], eye_size: 9.5, dorsal: (32., 62., 0.8), keels: &[(44., 51., 8.), (64., 77., 8.)],
    pectoral: ((29., 6.), 0.9, 55.), features: &[Mouth(KYPE, (0., 14.), 0.95, -18.)],
    ..pond::CRESCENT
};

/// A siscowet.
#[rustfmt::skip]
const PLUMP: Plan = Plan {
    back: &[(0., -5.), (2., -9.), (10., -13.), (21., -20.), (39., -24.), (60., -20.), (80., -12.), (96., -11.)],
    belly: &[(0., -2.), (9., 2.), (18., 16.), (33., 30.), (53., 32.), (70., 21.), (81., 5.), (96., 2.)],
    gill: 31., eyes: &[(18., -9.)], eye_size: 10., gaze: Gaze::Sleepy, dorsal: (32., 62., 0.85),
    keels: &[(42., 50., 8.), (67., 77., 11.)], pectoral: ((31., 10.), 0.95, 30.), features: &[Mouth(KYPE, (0., -4.), 1.05, 8.)],
    ..pond::PLUMP
};
