//! The Slow River's fish: a small low head, a hump behind it, a mouth underneath, and fins swept back by the current.

use super::{Dress, pond};
use crate::eye::{Gaze, Pupil};
use crate::fins::{Cut, Edge, FinStyle};
use crate::palette::Ink::{Bone, Crease, Fin, Lip, Skin};
use crate::piece::Depth::{Behind, Flush, Hair, Raised};
use crate::plan::Feature::{self, Limb, Mouth, Orb, Thorns};
use crate::plan::{Edging, Plan};

pub(super) static DRESS: Dress = Dress {
    plans: [SLIM, ROUND, DEEP, FLAT, TORPEDO, EEL, BOXY, SPIKY, BIGHEAD, SNOUT, CRESCENT, PLUMP],
    fins: FinStyle {
        small: Cut::new(&[1.75, 1.15, 0.6, 0.4], (0.8, 0.95)),
        sail: Cut::new(&[1.15, 1.15, 1.0, 0.82, 0.66, 0.52, 0.35], (0.6, 1.05)),
        long: Cut::new(&[1.5, 1.0, 0.8, 0.8, 0.8, 0.85, 0.7], (0.75, 1.15)),
        second: Cut::new(&[1.3, 1.0, 0.7, 0.45], (0.75, 1.0)),
        keel: Cut::new(&[1.75, 1.2, 0.7, 0.45], (0.85, 1.05)),
        pectoral: &[(27.0, -1.0), (21.0, 3.0), (15.0, 6.0), (8.0, 6.0)],
        tail: (1.05, 1.0),
        edge: Edge::Clean,
    },
    pupil: Pupil::Round,
    trimmings: |_, _| Vec::new(),
};

/// Lips that face the bed, about the point where they meet the underside.
const SUCKER: &[Feature] =
    &[Orb((0.5, 0.3), (4.8, 2.4), Lip, Raised), Limb(&[(-3.5, 1.8), (1., 0.2), (5., 0.)], (0.4, 0.3), Crease, Flush)];

/// A nase.
#[rustfmt::skip]
const SLIM: Plan = Plan {
    back: &[(0., 2.), (2., -3.), (10., -7.), (20., -8.), (25., -16.), (37., -18.), (62., -11.), (88., -4.5), (102., -4.5)],
    belly: &[(0., 4.), (3., 7.), (14., 9.5), (40., 12.), (66., 9.), (88., 4.5), (102., 4.5)],
    gill: 24., eyes: &[(12., -0.5)], eye_size: 8.5, keels: &[(42., 50., 9.), (68., 80., 9.)],
    pectoral: ((25., 6.), 0.8, 32.), features: &[Mouth(SUCKER, (7., 8.), 0.85, 0.)],
    ..pond::SLIM
};

/// A silver dollar.
#[rustfmt::skip]
const ROUND: Plan = Plan {
    back: &[(0., 8.), (2., 2.), (9., -3.), (16., -6.), (19., -23.), (36., -33.), (57., -27.), (72., -11.), (77., -5.), (86., -5.)],
    belly: &[(0., 10.), (3., 14.), (13., 17.), (26., 27.), (45., 30.), (63., 22.), (76., 6.), (86., 5.)],
    gill: 27., eyes: &[(13., 4.5)], eye_size: 10., dorsal: (34., 72., 0.72), keels: &[(32., 39., 8.), (52., 72., 9.)],
    pectoral: ((28., 13.), 0.9, 25.), features: &[Mouth(SUCKER, (7., 15.), 0.95, 8.)],
    ..pond::ROUND
};

/// A sailfin sucker.
#[rustfmt::skip]
const DEEP: Plan = Plan {
    back: &[(0., 12.), (2., 6.), (10., 2.), (18., -1.), (26., -22.), (39., -43.), (51., -27.), (67., -9.), (83., -1.), (95., -1.)],
    belly: &[(0., 14.), (3., 18.), (16., 21.), (32., 27.), (48., 35.), (63., 18.), (82., 9.), (95., 9.)],
    gill: 29., eyes: &[(14., 9.5)], eye_size: 9.5, dorsal: (38., 78., 0.85), keels: &[(33., 40., 9.), (52., 78., 11.)],
    pectoral: ((30., 17.), 0.9, 25.), features: &[Mouth(SUCKER, (7., 19.), 0.95, 5.)],
    ..pond::DEEP
};

/// A hillstream loach.
#[rustfmt::skip]
const FLAT: Plan = Plan {
    back: &[(0., 5.), (2., -1.), (12., -7.), (24., -10.), (31., -20.), (50., -21.), (72., -13.), (90., -4.), (102., -4.)],
    belly: &[(0., 7.), (3., 10.), (15., 13.), (32., 16.), (52., 17.), (72., 12.), (90., 4.), (102., 4.)],
    gill: 28., eyes: &[(20., -8.), (11., -3.)], eye_size: 8., dorsal: (36., 78., 1.15),
    edging: Edging::Fringe(28., 90., 10.), pectoral: ((29., 4.), 0.7, 8.),
    features: &[
        Orb((20., -9.), (5.5, 6.), Skin, Behind), Orb((10.5, -4.), (5.5, 6.), Skin, Behind), Mouth(SUCKER, (7., 11.), 0.9, 5.),
    ],
    ..pond::FLAT
};

/// A humpback chub.
#[rustfmt::skip]
const TORPEDO: Plan = Plan {
    back: &[(0., 4.), (3., -1.), (12., -6.), (22., -8.), (27., -20.), (42., -24.), (66., -15.), (88., -5.), (99., -2.5), (108., -2.8)],
    belly: &[(0., 6.), (4., 9.), (20., 14.), (44., 18.), (66., 13.), (88., 5.), (99., 2.5), (108., 2.8)],
    gill: 28., eyes: &[(15., 1.)], eye_size: 8.5, dorsal: (38., 76., 0.85), keels: &[(40., 47., 8.), (64., 74., 12.)],
    pectoral: ((29., 9.), 0.9, 28.), features: &[Mouth(SUCKER, (8., 10.), 0.9, 8.)],
    ..pond::TORPEDO
};

/// A weather loach.
#[rustfmt::skip]
const EEL: Plan = Plan {
    back: &[(0., -11.), (2., -16.), (10., -20.), (19., -21.), (24., -29.), (37., -26.), (50., -9.), (61., 1.), (72., -2.), (85., -14.), (99., -17.), (112., -11.)],
    belly: &[(0., -9.), (3., -6.), (14., -4.), (27., -3.), (41., 13.), (61., 24.), (80., 17.), (93., 2.), (102., -2.), (112., -2.)],
    gill: 24., eyes: &[(12., -13.5)], eye_size: 8., dorsal: (36., 104., 0.58), keels: &[(64., 104., 6.)],
    pectoral: ((25., -7.), 0.7, 75.), tail: (0.66, 18.), features: &[Mouth(SUCKER, (7., -5.), 0.85, 0.)],
    ..pond::EEL
};

/// A razorback.
#[rustfmt::skip]
const BOXY: Plan = Plan {
    back: &[(0., 12.), (2., 6.), (9., 2.), (15., 0.), (17., -22.), (21., -27.), (42., -27.), (62., -22.), (69., -18.), (72., -4.), (76., -2.), (88., -2.)],
    belly: &[(0., 14.), (3., 18.), (14., 21.), (38., 23.), (62., 22.), (70., 20.), (72., 9.), (76., 8.), (88., 8.)],
    gill: 28., eyes: &[(13., 9.)], eye_size: 10., dorsal: (32., 66., 0.75), keels: &[(36., 43., 8.), (55., 66., 9.)],
    pectoral: ((29., 13.), 0.85, 18.),
    features: &[Limb(&[(23., -22.), (15., -27.), (8., -28.)], (4., 0.6), Bone, Behind), Mouth(SUCKER, (7., 19.), 0.95, 4.)],
    ..pond::BOXY
};

/// A perch.
#[rustfmt::skip]
const SPIKY: Plan = Plan {
    back: &[(0., 6.), (3., 1.), (11., -4.), (20., -6.), (25., -20.), (40., -25.), (68., -14.), (86., -5.), (98., -5.)],
    belly: &[(0., 8.), (3., 11.), (14., 14.), (30., 17.), (50., 17.), (72., 11.), (87., 5.), (98., 5.)],
    gill: 29., eyes: &[(15., 2.5)], eye_size: 9., dorsal: (61., 87., 0.8), keels: &[(38., 46., 10.), (64., 77., 10.)],
    pectoral: ((30., 9.), 0.9, 25.), edging: Edging::Spines(27., 60., 21.), features: &[Mouth(SUCKER, (7., 12.), 0.9, 5.)],
    ..pond::SPIKY
};

/// A gudgeon.
#[rustfmt::skip]
const BIGHEAD: Plan = Plan {
    back: &[(0., 8.), (1., -2.), (9., -12.), (22., -15.), (28., -26.), (42., -26.), (56., -14.), (72., -6.), (88., -3.), (102., -3.)],
    belly: &[(0., 11.), (3., 17.), (14., 21.), (32., 22.), (50., 17.), (68., 10.), (88., 6.), (102., 6.)],
    gill: 37., eyes: &[(16., -2.)], eye_size: 9.5, dorsal: (46., 88., 0.85), keels: &[(60., 86., 8.)],
    pectoral: ((37., 13.), 1.05, 35.),
    features: &[
        Mouth(SUCKER, (9., 19.5), 1.25, 6.),
        Limb(&[(3., 14.), (-4., 17.), (-4., 28.)], (1.2, 0.4), Fin, Hair),
        Limb(&[(17., 20.), (19., 28.), (27., 33.)], (1.2, 0.4), Fin, Hair),
    ],
    ..pond::BIGHEAD
};

/// A sterlet.
#[rustfmt::skip]
const SNOUT: Plan = Plan {
    back: &[(0., -2.), (3., -3.), (12., -1.), (24., -4.), (34., -8.), (42., -9.), (47., -18.), (60., -19.), (84., -12.), (103., -4.5), (114., -4.5)],
    belly: &[(0., 0.), (6., 4.), (18., 7.), (36., 11.), (58., 14.), (84., 11.), (103., 5.), (114., 4.5)],
    gill: 46., eyes: &[(33., -0.5)], eye_size: 8.5, dorsal: (68., 102., 0.9), keels: &[(66., 73., 9.), (87., 99., 11.)],
    pectoral: ((47., 8.), 0.8, 32.),
    features: &[Thorns((9., 4.), (17., 6.), 2, (0.5, 6.), Fin, Hair), Mouth(SUCKER, (27., 9.5), 0.95, 6.)],
    ..pond::SNOUT
};

/// A bitterling, arched over a stone.
#[rustfmt::skip]
const CRESCENT: Plan = Plan {
    back: &[(0., 15.), (1., 8.), (8., 1.), (16., -4.), (20., -22.), (36., -33.), (59., -29.), (79., -14.), (90., 1.), (97., 8.)],
    belly: &[(0., 17.), (4., 21.), (14., 20.), (26., 15.), (42., 7.), (59., 4.), (76., 7.), (88., 14.), (97., 18.)],
    gill: 27., eyes: &[(13., 8.)], eye_size: 9., dorsal: (36., 80., 0.8), keels: &[(42., 49., 8.), (64., 77., 8.)],
    pectoral: ((27., 9.), 0.85, 52.), tail: (0.8, 30.), features: &[Mouth(SUCKER, (7., 21.), 0.9, -6.)],
    ..pond::CRESCENT
};

/// A buffalo.
#[rustfmt::skip]
const PLUMP: Plan = Plan {
    back: &[(0., -1.), (2., -7.), (10., -12.), (20., -14.), (25., -26.), (40., -29.), (62., -21.), (82., -11.), (97., -10.)],
    belly: &[(0., 1.), (3., 6.), (15., 11.), (28., 26.), (50., 31.), (69., 21.), (82., 5.), (97., 3.)],
    gill: 29., eyes: &[(15., -4.)], eye_size: 10., gaze: Gaze::Sleepy, dorsal: (38., 82., 0.8),
    keels: &[(40., 48., 8.), (67., 77., 10.)], pectoral: ((29., 10.), 0.95, 32.),
    features: &[Mouth(SUCKER, (7., 7.5), 1.15, 18.)],
    ..pond::PLUMP
};
