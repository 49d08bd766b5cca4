//! The Open Sea's fish: a bill, sickle fins, finlets, and a keel on a wrist like a wire.

use base::Look;

use super::{Dress, pond};
use crate::curve::{Mount, lerp};
use crate::eye::{Gaze, Pupil};
use crate::figure::Figure;
use crate::fins::{Cut, Edge, FinStyle};
use crate::palette::Ink::{Bill, Bone, Skin, Throat, Vivid};
use crate::piece::Depth::{Behind, Flush};
use crate::piece::Piece;
use crate::plan::Feature::{self, Limb, Mouth, Orb, Slab};
use crate::plan::{Edging, Plan, crease, mounted};

pub(super) static DRESS: Dress = Dress {
    plans: [SLIM, ROUND, DEEP, FLAT, TORPEDO, EEL, BOXY, SPIKY, BIGHEAD, SNOUT, CRESCENT, PLUMP],
    fins: FinStyle {
        small: Cut::new(&[2.0, 1.1, 0.45, 0.25], (0.75, 0.7)),
        sail: Cut::new(&[1.25, 0.85, 0.95, 1.05, 0.9, 0.6, 0.25], (0.45, 0.8)),
        long: Cut::new(&[1.8, 0.9, 0.65, 0.6, 0.6, 0.6, 0.45], (0.7, 0.95)),
        second: Cut::new(&[1.7, 0.9, 0.45, 0.25], (0.8, 0.8)),
        keel: Cut::new(&[1.9, 1.0, 0.45, 0.25], (0.8, 0.8)),
        pectoral: &[(33.0, 1.0), (22.0, 3.0), (13.0, 4.5), (7.0, 6.0)],
        tail: (0.85, 1.15),
        edge: Edge::Clean,
    },
    pupil: Pupil::Round,
    trimmings,
};

/// A sword for an upper jaw, about the tip of the nose.
const BILL: &[Feature] =
    &[Slab(&[(7., -4.), (-17., -1.), (7., 2.)], Bill, Flush), crease(&[(1., 2.), (7., 3.), (13., 4.5)])];
/// The teeth of a fish of the dark, about the tip of the nose.
#[rustfmt::skip]
const FANGS: &[Feature] = &[
    Slab(&[(0., 0.), (16., 4.5), (0., 6.)], Throat, Flush),
    Limb(&[(17., 5.5), (8., 8.), (-2., 7.)], (1., 1.6), Skin, Flush),
    Slab(&[(-2.5, 6.), (-2., -2.), (0., 6.)], Bone, Flush),
    Slab(&[(2., 0.5), (3., 5.), (4.5, 1.2)], Bone, Flush),
    Slab(&[(6., 6.), (7., 2.5), (8.5, 5.5)], Bone, Flush),
];
const FINLET: &[Feature] = &[Slab(&[(-2.8, 1.5), (3.2, -5.5), (2.6, 1.5)], Vivid, Behind)];
const KEEL: &[Feature] = &[Slab(&[(-13., 0.), (-3., -1.6), (5., 0.), (-3., 1.6)], Vivid, Flush)];
/// Units between finlets: any closer, and they would merge in an album's cell.
const FINLET_PITCH: f32 = 8.0;

fn trimmings(figure: &Figure, _: Look) -> Vec<Piece> {
    let (first, last) = (figure.plan.dorsal.1 + 3.0, figure.length - 8.0);
    let gaps = ((last - first) / FINLET_PITCH).round().max(1.0) as u8;
    let places = (0..=gaps).map(|index| lerp(first, last, f32::from(index) / f32::from(gaps)));
    let finlets = places.flat_map(|x| [figure.on_back(x, 1.0), figure.on_belly(x, 1.0)]).map(|mount| (FINLET, mount));
    let keel = (KEEL, Mount::new(figure.flank(figure.length, 0.5), figure.plan.tail.1, 1.0));
    finlets.chain([keel]).flat_map(|(part, mount)| mounted(part, mount)).collect()
}

/// A saury.
#[rustfmt::skip]
const SLIM: Plan = Plan {
    back: &[(0., -2.), (8., -7.), (20., -12.), (40., -14.), (62., -11.), (84., -4.), (92., -2.5), (98., -2.8)],
    belly: &[(0., 2.), (8., 7.), (20., 11.), (40., 14.), (62., 11.), (84., 4.), (92., 2.5), (98., 2.8)],
    eyes: &[(14., -2.)], eye_size: 9., dorsal: (32., 64., 0.9), keels: &[(54., 64., 8.)],
    pectoral: ((27., 4.), 0.75, 28.), features: &[Mouth(BILL, (0., 0.), 0.85, 0.)],
    ..pond::SLIM
};

/// An opah.
#[rustfmt::skip]
const ROUND: Plan = Plan {
    back: &[(0., 0.), (6., -11.), (18., -27.), (37., -33.), (56., -26.), (70., -11.), (77., -3.), (85., -3.)],
    belly: &[(0., 4.), (6., 14.), (18., 28.), (37., 33.), (56., 26.), (70., 11.), (77., 3.), (85., 3.)],
    eyes: &[(16., -4.)], eye_size: 12., gaze: Gaze::Fierce, dorsal: (27., 57., 0.72), keels: &[(42., 56., 9.)],
    pectoral: ((30., 5.), 0.9, 8.), features: &[Mouth(BILL, (0., 2.), 0.9, 0.)],
    ..pond::ROUND
};

/// A lookdown.
#[rustfmt::skip]
const DEEP: Plan = Plan {
    back: &[(0., 3.), (9., -3.), (20., -16.), (30., -29.), (39., -35.), (50., -27.), (66., -13.), (82., -3.), (92., -3.)],
    belly: &[(0., 7.), (9., 12.), (22., 21.), (36., 30.), (45., 33.), (55., 24.), (68., 12.), (82., 3.), (92., 3.)],
    gaze: Gaze::Fierce, dorsal: (35., 60., 0.85), keels: &[(44., 59., 12.)], pectoral: ((32., 7.), 0.9, 12.),
    features: &[Mouth(BILL, (0., 5.), 0.9, 0.)],
    ..pond::DEEP
};

/// A halibut.
#[rustfmt::skip]
const FLAT: Plan = Plan {
    back: &[(0., 0.), (7., -7.), (17., -13.), (34., -19.), (50., -20.), (70., -12.), (88., -3.), (98., -3.)],
    belly: &[(0., 4.), (7., 9.), (17., 14.), (34., 19.), (50., 20.), (70., 12.), (88., 3.), (98., 3.)],
    eyes: &[(22., -13.), (13., -7.)], eye_size: 8.5, dorsal: (32., 68., 1.15), edging: Edging::Fringe(26., 68., 10.),
    features: &[Orb((22., -14.), (6., 6.5), Skin, Behind), Orb((12.5, -8.), (6., 6.5), Skin, Behind), Mouth(BILL, (0., 2.), 0.85, 0.)],
    ..pond::FLAT
};

/// A tuna.
#[rustfmt::skip]
const TORPEDO: Plan = Plan {
    back: &[(0., -1.), (8., -8.), (22., -17.), (42., -22.), (62., -17.), (84., -6.), (96., -2.2), (103., -2.6)],
    belly: &[(0., 3.), (8., 9.), (22., 17.), (44., 22.), (62., 17.), (84., 6.), (96., 2.2), (103., 2.6)],
    dorsal: (30., 64., 0.9), keels: &[(54., 64., 13.)], pectoral: ((30., 5.), 0.95, 20.), features: &[Mouth(BILL, (0., 1.), 0.9, 0.)],
    ..pond::TORPEDO
};

/// A snipe eel.
#[rustfmt::skip]
const EEL: Plan = Plan {
    back: &[(0., -19.), (5., -25.), (18., -30.), (33., -27.), (47., -10.), (58., 3.), (69., -1.), (82., -15.), (97., -18.), (110., -10.)],
    belly: &[(0., -16.), (6., -11.), (16., -7.), (26., -4.), (38., 16.), (58., 27.), (78., 18.), (91., 0.), (100., -5.), (110., -4.)],
    eyes: &[(13., -21.5)], eye_size: 9., gaze: Gaze::Fierce, dorsal: (31., 76., 0.62), keels: &[(58., 76., 6.5)],
    features: &[Mouth(BILL, (0., -17.5), 0.85, 0.)],
    ..pond::EEL
};

/// A dolphinfish.
#[rustfmt::skip]
const BOXY: Plan = Plan {
    back: &[(0., 7.), (4., 3.), (5., -14.), (9., -24.), (16., -26.), (38., -27.), (56., -24.), (64., -19.), (69., -6.), (75., -3.), (86., -3.)],
    belly: &[(0., 11.), (5., 15.), (9., 22.), (16., 24.), (38., 25.), (57., 23.), (65., 19.), (69., 6.), (75., 3.), (86., 3.)],
    eyes: &[(18., -3.)], eye_size: 12., gaze: Gaze::Fierce, dorsal: (20., 52., 0.75), keels: &[(40., 52., 9.)],
    pectoral: ((31., 6.), 0.85, 8.), features: &[Mouth(BILL, (0., 9.), 0.9, 0.)],
    ..pond::BOXY
};

/// A lancetfish.
#[rustfmt::skip]
const SPIKY: Plan = Plan {
    back: &[(0., 0.), (8., -7.), (18., -14.), (32., -20.), (48., -20.), (68., -12.), (86., -3.), (97., -3.)],
    belly: &[(0., 4.), (9., 11.), (28., 18.), (48., 18.), (68., 11.), (86., 3.), (97., 3.)],
    eye_size: 10., edging: Edging::Spines(20., 52., 24.), dorsal: (52., 70., 0.8), keels: &[(34., 41., 8.), (56., 68., 10.)],
    pectoral: ((32., 5.), 0.95, 18.), features: &[Mouth(BILL, (0., 2.), 0.9, 0.)],
    ..pond::SPIKY
};

/// A fangtooth.
#[rustfmt::skip]
const BIGHEAD: Plan = Plan {
    back: &[(0., 0.), (2., -12.), (13., -24.), (30., -27.), (46., -19.), (64., -10.), (86., -3.), (98., -3.)],
    belly: &[(0., 4.), (3., 15.), (14., 23.), (31., 24.), (47., 17.), (66., 9.), (86., 3.), (98., 3.)],
    eyes: &[(17., -10.)], eye_size: 12., gaze: Gaze::Fierce, dorsal: (36., 66., 0.85), keels: &[(52., 66., 9.)],
    pectoral: ((39., 7.), 0.95, 25.), features: &[Mouth(FANGS, (0., 2.), 1.55, 0.)],
    ..pond::BIGHEAD
};

/// A marlin.
#[rustfmt::skip]
const SNOUT: Plan = Plan {
    back: &[(0., -1.), (14., -2.2), (24., -5.), (34., -14.), (50., -19.), (78., -14.), (100., -4.), (107., -2.5), (114., -2.8)],
    belly: &[(0., 0.), (14., 0.8), (22., 2.), (28., 8.), (38., 14.), (55., 17.), (80., 13.), (100., 4.), (107., 2.5), (114., 2.8)],
    eyes: &[(35., -3.5)], eye_size: 9., dorsal: (42., 82., 0.95), keels: &[(70., 81., 10.)], pectoral: ((48., 6.), 0.85, 30.),
    features: &[
        Slab(&[(26., -5.), (0., -1.5), (0., 0.), (26., 1.5)], Bill, Flush), Mouth(BILL, (0., 0.), 0.45, 0.),
        Limb(&[(32., 7.), (22., 5.5), (11., 5.)], (3., 0.5), Bill, Behind),
        crease(&[(21., 2.5), (28., 3.5), (34., 4.)]),
    ],
    ..pond::SNOUT
};

/// A breaching sailfish.
#[rustfmt::skip]
const CRESCENT: Plan = Plan {
    back: &[(0., 13.), (5., 1.), (16., -16.), (35., -29.), (56., -29.), (76., -15.), (87., 2.), (94., 11.)],
    belly: &[(0., 18.), (9., 17.), (23., 13.), (39., 6.), (57., 3.), (73., 5.), (85., 12.), (94., 17.)],
    gill: 28., eyes: &[(15., 2.)], eye_size: 10., gaze: Gaze::Fierce, dorsal: (28., 64., 0.8), keels: &[(52., 63., 8.)],
    pectoral: ((28., 4.), 0.85, 50.), features: &[Mouth(BILL, (0., 15.), 0.9, -32.)],
    ..pond::CRESCENT
};

/// A louvar.
#[rustfmt::skip]
const PLUMP: Plan = Plan {
    back: &[(0., -6.), (6., -14.), (18., -21.), (36., -25.), (58., -20.), (76., -11.), (86., -7.), (95., -7.)],
    belly: &[(0., -1.), (6., 8.), (15., 20.), (30., 31.), (49., 32.), (66., 20.), (79., 4.), (87., -1.), (95., -1.)],
    eyes: &[(16., -7.)], eye_size: 10.5, dorsal: (30., 62., 0.85), keels: &[(50., 61., 9.)],
    pectoral: ((29., 7.), 0.95, 22.), tail: (1., -3.), features: &[Mouth(BILL, (0., -3.), 0.9, 3.)],
    ..pond::PLUMP
};
