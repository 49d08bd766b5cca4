//! Beyond the yard: a hedge, the parish's fields, and the mill next door.

use canvas::Rect;

use super::pond::{self, POND};
use super::{Place, rolling};
use crate::backdrop::{ALL_ALONG, Distance, GROUND, Motion, Strip};
use crate::bank::{Bough, Ground};
use crate::easel::Easel;
use crate::palette::{Flora, PLASTER, SLATE, TILE};
use crate::view::hump;
use crate::wildlife::Fauna;

pub(super) const HOME: Place = Place {
    backdrop,
    ground: Ground::Lawn,
    bough: Bough::None,
    fauna: &[Fauna::Swallows(9), Fauna::Insects(60)],
    cloud_size: 1.1,
    dampness: 0.6,
    ..POND
};

/// The left wall of the mill.
const MILL: i32 = 1010;

fn backdrop(flora: &Flora) -> Vec<Strip> {
    let hills = |x| rolling(x, (34.0, 70.0), 190.0, 14) + 26.0 * hump(x, 668.0, 190.0);
    vec![
        Strip::new(Distance::Horizon, flora, |easel| easel.hills(hills, &flora.or_snow(SLATE)[..4])),
        Strip::new(Distance::Far, flora, pond::farmland).with_haze(0.36),
        Strip::new(Distance::Middle, flora, neighbours).with((MILL + 40, GROUND - 15), Motion::Wheel { radius: 9.0 }),
        Strip::new(Distance::Bank, flora, hedge),
    ]
}

fn neighbours(easel: &mut Easel) {
    easel.verge(ALL_ALONG, 10.0, &easel.flora.grass.clone());
    for wood in [(0, 560), (900, MILL + 4), (MILL + 50, 1600)] {
        easel.every(13, wood, |easel, x| {
            let (height, leaves) = (easel.whole(18, 32), easel.any_leaves());
            easel.broadleaf(x, GROUND - 6, height, &leaves);
        });
    }
    easel.cottage(Rect::new(MILL, GROUND - 28, 34, 20), &PLASTER, &TILE);
    easel.willow(MILL + 68, GROUND - 6, 30);
}

fn hedge(easel: &mut Easel) {
    easel.every(15, (1130, 1190), |easel, x| {
        let height = easel.whole(52, 68);
        easel.poplar(x, GROUND - 2, height);
    });
    for x in [420, 455, 590, 1290] {
        let (height, leaves) = (easel.whole(44, 58), easel.any_leaves());
        easel.broadleaf(x, GROUND - 2, height, &leaves);
    }
    easel.every(7, ALL_ALONG, |easel, x| {
        let (height, leaves) = (easel.whole(7, 12), easel.flora.leaves[1]);
        easel.bush(x, GROUND + 1, height, &leaves);
    });
}
