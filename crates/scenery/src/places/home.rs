//! Beyond the yard: a hedge, the parish's fields, and the mill next door.

use canvas::Rect;

use super::pond::{self, POND};
use super::{Place, rolling};
use crate::backdrop::{ALL_ALONG, Distance, GROUND, Motion, Strip};
use crate::bank::{Bough, Ground};
use crate::painter::Painter;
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
        Strip::new(Distance::Horizon, flora, |painter| painter.hills(hills, &flora.or_snow(SLATE)[..4])),
        Strip::new(Distance::Far, flora, pond::farmland).with_haze(0.36),
        Strip::new(Distance::Middle, flora, neighbours).with((MILL + 40, GROUND - 15), Motion::wheel(9.0)),
        Strip::new(Distance::Bank, flora, hedge),
    ]
}

fn neighbours(painter: &mut Painter) {
    painter.verge(ALL_ALONG, 10.0, &painter.flora.grass.clone());
    for wood in [(0, 560), (900, MILL + 4), (MILL + 50, 1600)] {
        painter.every(13, wood, |painter, x| {
            let (height, leaves) = (painter.whole(18, 32), painter.any_leaves());
            painter.broadleaf(x, GROUND - 6, height, &leaves);
        });
    }
    painter.cottage(Rect::new(MILL, GROUND - 28, 34, 20), &PLASTER, &TILE);
    painter.willow(MILL + 68, GROUND - 6, 30);
}

fn hedge(painter: &mut Painter) {
    painter.every(15, (1130, 1190), |painter, x| {
        let height = painter.whole(52, 68);
        painter.poplar(x, GROUND - 2, height);
    });
    for x in [420, 455, 590, 1290] {
        let (height, leaves) = (painter.whole(44, 58), painter.any_leaves());
        painter.broadleaf(x, GROUND - 2, height, &leaves);
    }
    painter.every(7, ALL_ALONG, |painter, x| {
        let (height, leaves) = (painter.whole(7, 12), painter.flora.leaves[1]);
        painter.bush(x, GROUND + 1, height, &leaves);
    });
}
