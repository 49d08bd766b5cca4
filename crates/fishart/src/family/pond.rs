//! The Mill Pond's fish: round, bright and big-eyed. Released profiles hold these, so no number here may change.

use super::Dress;
use crate::eye::{Gaze, Pupil};
use crate::fins::{Cut, Edge, FinStyle};
use crate::palette::Ink::{Belly, Bone, Crease, Fin, Lip, Skin, Throat};
use crate::piece::Depth::{Behind, Flush, Hair, Raised};
use crate::plan::Feature::{Limb, Orb, Slab, Thorns};
use crate::plan::{Edging, Plan, crease};

pub(super) static DRESS: Dress = Dress {
    plans: [SLIM, ROUND, DEEP, FLAT, TORPEDO, EEL, BOXY, SPIKY, BIGHEAD, SNOUT, CRESCENT, PLUMP],
    fins: FINS,
    pupil: Pupil::Round,
    trimmings: |_, _| Vec::new(),
};

pub(super) const FINS: FinStyle = FinStyle {
    small: Cut::new(&[1.35, 1.0, 0.6, 0.4], (0.7, 0.85)),
    sail: Cut::new(&[1.0, 1.12, 1.05, 0.92, 0.75, 0.58, 0.35], (0.3, 0.9)),
    long: Cut::new(&[0.6, 0.85, 0.85, 0.9, 1.05, 1.3, 0.9], (0.5, 1.3)),
    second: Cut::new(&[0.9, 1.1, 0.95, 0.5], (0.35, 0.9)),
    keel: Cut::new(&[1.25, 1.0, 0.65, 0.45], (0.75, 1.0)),
    pectoral: &[(20.0, -5.0), (20.0, 1.0), (15.0, 6.0), (9.0, 7.0)],
    tail: (1.0, 1.0),
    edge: Edge::Soft,
};

/// A dace: all eye and eagerness.
#[rustfmt::skip]
pub(super) const SLIM: Plan = Plan {
    back: &[(0., -3.), (4., -8.), (16., -12.5), (38., -15.), (62., -12.), (86., -6.), (100., -5.5)],
    belly: &[(0., 1.), (5., 6.), (16., 11.), (40., 14.5), (64., 11.), (86., 5.5), (100., 5.5)],
    gill: 26., eyes: &[(12., -2.5)], eye_size: 10., gaze: Gaze::Wide,
    dorsal: (34., 78., 0.95), keels: &[(40., 48., 10.), (66., 80., 10.)],
    pectoral: ((27., 6.), 0.8, 25.), tail: (0.9, 0.), edging: Edging::None,
    features: &[crease(&[(0.5, 0.), (3., 2.5), (6., 3.)])],
};

/// A sunfish: a coin with a pout.
#[rustfmt::skip]
pub(super) const ROUND: Plan = Plan {
    back: &[(1., -2.), (3., -14.), (15., -30.), (36., -36.), (56., -30.), (67., -15.), (70., -6.5), (77., -6.)],
    belly: &[(1., 6.), (4., 16.), (15., 30.), (36., 36.), (56., 30.), (67., 15.), (70., 6.5), (77., 6.)],
    gill: 29., eyes: &[(15., -7.)], eye_size: 14., gaze: Gaze::Wide,
    dorsal: (26., 66., 0.72), keels: &[(24., 31., 9.), (44., 65., 10.)],
    pectoral: ((30., 8.), 0.95, 10.), tail: (0.9, 0.), edging: Edging::None,
    features: &[Orb((0., 6.), (3.5, 2.5), Lip, Raised), Orb((-0.5, 1.5), (4., 2.8), Lip, Raised)],
};

/// A bream: a small head under a steep hump, and trailing feelers.
#[rustfmt::skip]
pub(super) const DEEP: Plan = Plan {
    back: &[(0., 4.), (8., 0.), (16., -9.), (26., -26.), (39., -39.), (50., -30.), (65., -15.), (78., -5.5), (88., -5.)],
    belly: &[(0., 9.), (9., 12.), (22., 20.), (37., 30.), (47., 35.), (56., 25.), (67., 13.), (78., 5.5), (88., 5.)],
    gill: 31., eyes: &[(18., 1.)], eye_size: 11., gaze: Gaze::Wide,
    dorsal: (37., 76., 0.9), keels: &[(48., 76., 18.)],
    pectoral: ((32., 11.), 0.9, 15.), tail: (0.95, 0.), edging: Edging::None,
    features: &[
        Limb(&[(26., 20.), (28., 34.), (38., 44.)], (3., 0.6), Fin, Behind),
        crease(&[(0.5, 7.), (4., 7.5), (7., 8.5)]),
    ],
};

/// A flounder: fringed all round, with both eyes on one side.
#[rustfmt::skip]
pub(super) const FLAT: Plan = Plan {
    back: &[(0., 1.), (4., -7.), (14., -14.), (32., -20.), (52., -21.), (72., -14.), (87., -5.), (98., -4.5)],
    belly: &[(0., 5.), (5., 10.), (15., 15.), (32., 20.), (52., 21.), (72., 14.), (87., 5.), (98., 4.5)],
    gill: 29., eyes: &[(20., -15.), (11., -8.)], eye_size: 9.5, gaze: Gaze::Wide,
    dorsal: (34., 78., 1.25), keels: &[],
    pectoral: ((30., 3.), 0.7, 0.), tail: (0.75, 0.), edging: Edging::Fringe(20., 88., 10.),
    features: &[
        Orb((20., -16.), (7., 7.5), Skin, Behind), Orb((10.5, -9.), (7., 7.5), Skin, Behind),
        crease(&[(0.5, 3.), (6., 3.), (10., 7.)]),
    ],
};

/// A tuna: a spindle with finlets and a wrist like a wire.
#[rustfmt::skip]
pub(super) const TORPEDO: Plan = Plan {
    back: &[(0., 0.), (8., -7.), (22., -16.), (42., -21.), (64., -16.), (86., -6.), (98., -2.5), (106., -2.8)],
    belly: &[(0., 2.), (8., 8.), (22., 16.), (44., 21.), (64., 16.), (86., 6.), (98., 2.5), (106., 2.8)],
    gill: 30., eyes: &[(16., -3.)], eye_size: 9.5, gaze: Gaze::Fierce,
    dorsal: (30., 68., 0.9), keels: &[(34., 41., 8.), (58., 67., 17.)],
    pectoral: ((30., 7.), 0.95, 22.), tail: (1., 0.), edging: Edging::None,
    features: &[
        Thorns((74., -10.5), (92., -3.5), 3, (5., -3.2), Fin, Behind),
        Thorns((74., 10.5), (92., 3.5), 3, (5., 3.2), Fin, Behind),
        crease(&[(1., 1.5), (7., 4.), (13., 5.)]),
    ],
};

/// An eel: a ribbon in two bends, with its mouth ajar.
#[rustfmt::skip]
pub(super) const EEL: Plan = Plan {
    back: &[(0., -18.), (6., -24.), (18., -30.), (33., -27.), (47., -10.), (58., 3.), (69., -1.), (82., -16.), (97., -20.), (110., -12.)],
    belly: &[(0., -15.), (8., -13.), (16., -8.), (25., -5.), (38., 16.), (58., 28.), (78., 19.), (91., 1.), (100., -4.), (110., -3.)],
    gill: 25., eyes: &[(13., -19.5)], eye_size: 9.5, gaze: Gaze::Wide,
    dorsal: (31., 103., 0.58), keels: &[(60., 104., 6.5)],
    pectoral: ((25., -11.), 0.6, 70.), tail: (0.62, 22.), edging: Edging::None,
    features: &[
        Slab(&[(5., -14.), (17., -13.), (6., -9.)], Throat, Behind),
        Limb(&[(22., -10.), (12., -7.5), (3., -7.)], (3.2, 1.2), Belly, Behind),
    ],
};

/// A cowfish: a horned crate with a kiss.
#[rustfmt::skip]
pub(super) const BOXY: Plan = Plan {
    back: &[(0., 7.), (6., 3.), (8., -10.), (11., -24.), (16., -26.), (38., -29.), (58., -26.), (65., -22.), (67., -7.), (71., -5.), (82., -5.)],
    belly: &[(0., 14.), (6., 16.), (9., 23.), (15., 25.), (38., 27.), (60., 25.), (66., 22.), (68., 7.), (71., 5.), (82., 5.)],
    gill: 30., eyes: &[(20., -10.)], eye_size: 14., gaze: Gaze::Wide,
    dorsal: (32., 63., 0.75), keels: &[(44., 56., 10.)],
    pectoral: ((31., 9.), 0.85, 5.), tail: (0.85, 0.), edging: Edging::None,
    features: &[
        Limb(&[(18., -21.), (8., -25.), (0., -32.)], (4.6, 0.6), Bone, Behind),
        Limb(&[(62., 21.), (70., 24.), (77., 26.)], (3.5, 0.6), Bone, Behind),
        Orb((0., 13.), (3.5, 2.5), Lip, Raised), Orb((-0.5, 8.5), (4., 2.8), Lip, Raised),
    ],
};

/// A ruffe: a crest of spines, a thorny chin and a scowl.
#[rustfmt::skip]
pub(super) const SPIKY: Plan = Plan {
    back: &[(0., 0.), (7., -8.), (17., -15.), (30., -23.), (46., -22.), (68., -14.), (84., -6.5), (94., -6.)],
    belly: &[(0., 6.), (9., 13.), (28., 19.), (48., 19.), (70., 12.), (85., 6.), (94., 6.)],
    gill: 31., eyes: &[(16., -4.)], eye_size: 11., gaze: Gaze::Fierce,
    dorsal: (57., 84., 0.85), keels: &[(38., 47., 12.), (62., 76., 13.)],
    pectoral: ((32., 7.), 1.05, 15.), tail: (0.85, 0.), edging: Edging::Spines(18., 56., 23.),
    features: &[
        Thorns((15., 12.), (25., 16.), 2, (6., 8.), Fin, Behind),
        Limb(&[(12., 10.), (4., 7.), (-2., 2.)], (2.5, 2.2), Lip, Flush),
        crease(&[(1., 1.), (6., 5.), (13., 8.)]),
    ],
};

/// A catfish: a grin with barbels, and not much behind it.
#[rustfmt::skip]
pub(super) const BIGHEAD: Plan = Plan {
    back: &[(0., -1.), (1., -13.), (11., -25.), (29., -27.), (45., -18.), (64., -9.), (84., -5.), (98., -4.5)],
    belly: &[(0., 8.), (3., 16.), (14., 24.), (31., 24.), (47., 16.), (66., 9.), (86., 5.), (98., 4.5)],
    gill: 39., eyes: &[(16., -11.)], eye_size: 10., gaze: Gaze::Wide,
    dorsal: (42., 86., 0.85), keels: &[(58., 88., 9.)],
    pectoral: ((39., 10.), 1.1, 35.), tail: (0.8, 0.), edging: Edging::None,
    features: &[
        Limb(&[(0., 6.), (9., 9.5), (20., 8.)], (2.2, 0.8), Lip, Flush),
        Limb(&[(0., 3.), (9., 7.), (20., 6.), (24., 1.)], (1., 0.5), Crease, Flush),
        Limb(&[(3., -1.), (-6., -1.), (-9., 11.), (-6., 26.)], (1.4, 0.4), Fin, Hair),
        Limb(&[(9., 19.), (7., 27.), (10., 34.)], (1., 0.4), Fin, Hair),
        Limb(&[(18., 23.), (18., 29.), (22., 34.)], (1., 0.4), Fin, Hair),
    ],
};

/// A gar: a beak full of teeth, and its fins far aft.
#[rustfmt::skip]
pub(super) const SNOUT: Plan = Plan {
    back: &[(0., -3.), (12., -3.8), (23., -6.), (33., -14.), (54., -17.), (82., -15.), (101., -6.5), (112., -5.5)],
    belly: &[(0., -2.), (12., -0.5), (22., 1.), (26., 7.), (37., 13.), (57., 16.), (82., 14.), (101., 6.5), (112., 5.5)],
    gill: 47., eyes: &[(34., -4.5)], eye_size: 10., gaze: Gaze::Fierce,
    dorsal: (64., 100., 0.95), keels: &[(64., 71., 10.), (85., 98., 14.)],
    pectoral: ((48., 8.), 0.8, 30.), tail: (0.85, 0.), edging: Edging::None,
    features: &[
        Slab(&[(14., -1.), (30., -1.), (30., 6.), (15., 5.)], Throat, Behind),
        Limb(&[(35., 6.5), (20., 6.), (5., 8.)], (4., 0.5), Belly, Behind),
        Thorns((9., -0.5), (21., 1.), 3, (0., 2.2), Bone, Flush),
        crease(&[(23., 2.), (28., 3.5), (32., 3.)]),
    ],
};

/// A humpback bent like a new moon.
#[rustfmt::skip]
pub(super) const CRESCENT: Plan = Plan {
    back: &[(0., 15.), (2., 3.), (13., -17.), (33., -32.), (56., -31.), (76., -16.), (87., 1.), (93., 9.)],
    belly: &[(0., 20.), (8., 21.), (22., 14.), (39., 5.), (57., 3.), (73., 7.), (85., 15.), (93., 20.)],
    gill: 27., eyes: &[(13., 3.)], eye_size: 11., gaze: Gaze::Wide,
    dorsal: (32., 78., 0.8), keels: &[(60., 74., 8.)],
    pectoral: ((27., 5.), 0.95, 50.), tail: (0.8, 34.), edging: Edging::None,
    features: &[crease(&[(0.5, 17.), (5., 16.), (9., 14.)])],
};

/// A carp: a full belly, thick lips and no hurry.
#[rustfmt::skip]
pub(super) const PLUMP: Plan = Plan {
    back: &[(0., -7.), (5., -14.), (16., -21.), (36., -25.), (58., -20.), (76., -12.), (92., -11.)],
    belly: &[(0., 2.), (5., 9.), (13., 20.), (29., 34.), (50., 36.), (67., 23.), (77., 6.), (92., 3.)],
    gill: 29., eyes: &[(16., -8.)], eye_size: 12., gaze: Gaze::Sleepy,
    dorsal: (32., 76., 0.85), keels: &[(36., 45., 9.), (64., 74., 12.)],
    pectoral: ((29., 11.), 1., 30.), tail: (1., -5.), edging: Edging::None,
    features: &[
        Orb((0.5, 1.5), (4.5, 2.8), Lip, Raised), Orb((0., -3.5), (5., 3.), Lip, Raised),
        Limb(&[(5., 3.), (1., 10.), (1., 17.)], (1., 0.4), Lip, Hair),
    ],
};
