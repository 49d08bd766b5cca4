//! Dunes and beach huts, the river's mouth, and a lighthouse on its rocks.

use canvas::{Rect, noise};
use world::Point;

use super::sea::{sailing_boat, steamer};
use super::{Place, rolling};
use crate::backdrop::{Distance, GROUND, Motion, Strip};
use crate::bank::{Bough, Ground};
use crate::painter::{Painter, corners};
use crate::palette::{BLUE_PAINT, DRIFTWOOD, Flora, PLASTER, RED_PAINT, SAND, SLATE, STONE, THATCH, TILE, ramp};
use crate::view::hump;
use crate::water::Liquid;
use crate::wildlife::Fauna;

pub(super) const ESTUARY: Place = Place {
    backdrop,
    liquid: Liquid {
        colours: ramp([0x8cc4a4, 0x4ca09c, 0x2c748c, 0x1a4468]),
        clarity: 0.66,
        swell: 0.42,
        gloss: 0.72,
        flow: 0.0,
    },
    ground: Ground::Beach,
    bough: Bough::None,
    fauna: &[
        Fauna::Swimmers(&[["seal", "seal_looking"]]),
        Fauna::Swimmers(&[["gull"; 2], ["gull"; 2]]),
        Fauna::Wader(["egret", "egret_fishing"], Point::new(32.0, 3.0)),
        Fauna::Gulls(20),
    ],
    cloud_size: 1.15,
    dampness: 0.6,
    wooded: false,
};

const LIGHTHOUSE: i32 = 806;
/// Low enough for the lamp to shine below a scene's black bar.
const LANTERN_ROW: i32 = 50;

fn backdrop(flora: &Flora) -> Vec<Strip> {
    let coast = |x: f32| {
        GROUND as f32 - (GROUND as f32 - rolling(x, (18.0, 44.0), 110.0, 6)) * (1.0 - 1.5 * hump(x, 830.0, 420.0))
    };
    vec![
        Strip::new(Distance::Horizon, flora, |painter| painter.hills(coast, &flora.grass[..4]))
            .with((735, GROUND), Motion::Ship { picture: steamer(flora), speed: 0.5 }),
        Strip::new(Distance::Middle, flora, |painter| dunes(painter, (-60, 640), 34.0, 3))
            .with((655, GROUND), Motion::Ship { picture: sailing_boat(flora, &TILE), speed: 1.1 }),
        Strip::new(Distance::Bank, flora, bank)
            .with((LIGHTHOUSE, LANTERN_ROW), Motion::Beacon)
            .with((LIGHTHOUSE - 52, GROUND), Motion::Breakers { width: 44 })
            .with((LIGHTHOUSE + 70, GROUND), Motion::Breakers { width: 33 }),
    ]
}

/// Sand hills with marram on their crests.
fn dunes(painter: &mut Painter, (left, right): (i32, i32), height: f32, seed: u32) {
    let flora = painter.flora;
    let top = |x: f32| {
        let taper = ((x - left as f32).min(right as f32 - x) / 110.0).clamp(0.0, 1.0);
        GROUND as f32 - (GROUND as f32 - rolling(x, (height * 0.3, height), 64.0, seed)) * taper
    };
    painter.hills(top, &flora.or_snow(SAND)[1..]);
    painter.every(2, (left, right), |painter, x| {
        let (down, size) = (painter.whole(0, 3) * painter.whole(0, 4), painter.whole(3, 6));
        let ground = top(x as f32) as i32 + 1 + down;
        if ground < GROUND - 6 && noise(x as f32 / 21.0, down as f32 / 7.0, seed) > 0.42 {
            painter.tuft(x, ground, size, &flora.reeds);
        }
    });
}

fn bank(painter: &mut Painter) {
    dunes(painter, (-60, 620), 22.0, 11);
    dunes(painter, (1120, 1700), 30.0, 12);
    let leaves = painter.flora.leaves[2];
    for (x, height) in [(330, 30), (372, 36), (506, 32), (524, 24), (1210, 36), (1260, 28)] {
        painter.broadleaf(x, GROUND - 8, height, &leaves);
    }
    for (x, paint) in (400..).step_by(19).zip([RED_PAINT, BLUE_PAINT, THATCH, PLASTER, BLUE_PAINT]) {
        let gable =
            [(x, GROUND - 4), (x, GROUND - 16), (x + 7, GROUND - 22), (x + 14, GROUND - 16), (x + 14, GROUND - 4)];
        painter.boards(&gable, 3, &paint, 0.7);
        painter.canvas.path([(x - 1, GROUND - 16), (x + 7, GROUND - 23), (x + 14, GROUND - 16)], PLASTER[5]);
        painter.fill(x + 5, GROUND - 13, 4, 9, paint[1]);
    }
    painter.hull(545, GROUND - 2, 30, &RED_PAINT);
    for (index, x) in (600..680).step_by(7).enumerate() {
        let height = 10 - index as i32 / 2 + painter.whole(-1, 1);
        painter.post(x, GROUND, 2, height, &DRIFTWOOD);
    }
    let x = LIGHTHOUSE;
    painter.cottage(Rect::new(x + 14, GROUND - 35, 34, 14), &PLASTER, &TILE);
    lighthouse(painter, x, GROUND - 21);
    painter.crag(
        &[
            (x - 58, GROUND),
            (x - 44, GROUND - 14),
            (x - 22, GROUND - 24),
            (x + 56, GROUND - 23),
            (x + 74, GROUND - 10),
            (x + 96, GROUND),
        ],
        &STONE,
    );
    painter.every(14, (x - 84, x + 220), |painter, x| {
        let size = painter.whole(7, 18);
        painter.boulder(x, GROUND, size);
    });
    painter.flower_the_turf();
    let leaves = painter.flora.leaves[2];
    painter.broadleaf(x - 24, GROUND - 21, 24, &leaves);
}

fn lighthouse(painter: &mut Painter, x: i32, ground: i32) {
    let gallery = LANTERN_ROW + 7;
    let half = |y: i32| 6 + (y - gallery) * 5 / (ground - gallery);
    for (top, paint) in (gallery..ground).step_by(14).zip([PLASTER, RED_PAINT].iter().cycle()) {
        let bottom = top + 14;
        let ring = [
            (x - half(top), top),
            (x + half(top) + 1, top),
            (x + half(bottom) + 1, bottom),
            (x - half(bottom), bottom),
        ];
        painter.surface(&ring, paint, |column, y| 0.86 - ((column - x) as f32 / half(y) as f32 + 0.4).abs() * 0.42);
    }
    for y in [gallery + 18, gallery + 33] {
        painter.window(x - 1, y, 2, 4);
    }
    painter.window(x - 4, LANTERN_ROW - 4, 9, 9);
    painter.fill(x - 9, gallery - 1, 19, 2, SLATE[0]);
    painter.surface(&corners(Rect::new(x - 9, gallery - 5, 19, 1)), &SLATE, |_, _| 0.2);
    for rail in (x - 9..=x + 9).step_by(3) {
        painter.fill(rail, gallery - 5, 1, 4, SLATE[1]);
    }
    painter.roof(Rect::new(x - 7, LANTERN_ROW - 11, 15, 7), 6, &RED_PAINT);
    painter.fill(x, LANTERN_ROW - 15, 1, 4, SLATE[0]);
}
