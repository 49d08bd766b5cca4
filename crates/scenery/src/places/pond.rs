//! A mill among willows, with fields and a village beyond.

use canvas::Rect;
use world::Point;

use super::{Place, rolling};
use crate::backdrop::{ALL_ALONG, Distance, GROUND, Motion, Strip};
use crate::bank::{Bough, Ground};
use crate::painter::{Painter, corners};
use crate::palette::{Flora, PLASTER, SHADOW, SLATE, STONE, THATCH, TILE, WOOD, ramp};
use crate::view::hump;
use crate::water::Liquid;
use crate::wildlife::Fauna;

pub(super) const POND: Place = Place {
    backdrop,
    liquid: Liquid {
        colours: ramp([0x5c9c78, 0x2e7c7c, 0x1c5470, 0x102c50]),
        clarity: 0.72,
        swell: 0.0,
        gloss: 1.0,
        flow: 0.0,
    },
    ground: Ground::Meadow,
    bough: Bough::Oak,
    fauna: &[
        Fauna::Swimmers(&[["drake", "drake_dabbling"], ["duck", "duck_dabbling"], ["duckling"; 2], ["duckling"; 2]]),
        Fauna::Wader(["heron", "heron_fishing"], Point::new(9.0, 9.0)),
        Fauna::Swallows(14),
        Fauna::Insects(70),
    ],
    cloud_size: 0.9,
    dampness: 0.9,
    wooded: true,
};

/// The left wall of the mill.
const MILL: i32 = 812;
const CHURCH: i32 = 768;

fn backdrop(flora: &Flora) -> Vec<Strip> {
    // The hills part where the sun rises.
    let hills = |x| rolling(x, (30.0, 78.0), 150.0, 3) * (1.0 - hump(x, 668.0, 170.0)) + 110.0 * hump(x, 668.0, 170.0);
    vec![
        Strip::new(Distance::Horizon, flora, |painter| painter.hills(hills, &flora.or_snow(SLATE)[..4])),
        Strip::new(Distance::Far, flora, farmland).with_haze(0.4),
        Strip::new(Distance::Middle, flora, copses),
        Strip::new(Distance::Bank, flora, bank)
            .with((MILL + 84, GROUND - 16), Motion::Waterfall { width: 5, height: 16 })
            .with((MILL + 67, GROUND - 15), Motion::wheel(17.0))
            .with((MILL + 14, GROUND - 76), Motion::Smoke),
    ]
}

pub(super) fn farmland(painter: &mut Painter) {
    let top = |x| rolling(x, (16.0, 40.0), 170.0, 9) + 12.0 * hump(x, 650.0, 130.0) - 22.0 * hump(x, 790.0, 110.0);
    painter.fields(top, 2);
    painter.every(11, ALL_ALONG, |painter, x| {
        let (down, height, leaves) = (painter.pick(&[1, 2, 9, 17]), painter.whole(4, 7), painter.any_leaves());
        if painter.chance(0.6) {
            painter.bush(x, top(x as f32) as i32 + down, height, &leaves);
        }
    });
    for (x, down) in [(-28, 5), (20, 6), (-15, 9), (9, 11), (32, 12)].map(|(aside, down)| (CHURCH + aside, down)) {
        painter.cottage(Rect::new(x, top(x as f32) as i32 + down - 5, 11, 5), &PLASTER, &TILE);
    }
    let ground = top(CHURCH as f32) as i32 + 4;
    painter.surface(
        &corners(Rect::new(CHURCH, ground - 16, 6, 16)),
        &PLASTER,
        |x, _| if x < CHURCH + 4 { 0.8 } else { 0.4 },
    );
    painter.surface(
        &[(CHURCH - 1, ground - 16), (CHURCH + 3, ground - 30), (CHURCH + 7, ground - 16)],
        &SLATE,
        |_, _| 0.3,
    );
    painter.window(CHURCH + 2, ground - 13, 1, 3);
}

fn copses(painter: &mut Painter) {
    painter.verge(ALL_ALONG, 9.0, &painter.flora.grass.clone());
    painter.every(10, ALL_ALONG, |painter, x| {
        let thickness =
            canvas::noise(x as f32 / 70.0, 0.0, 12) - hump(x as f32, 620.0, 110.0) * 0.5 - hump(x as f32, 745.0, 70.0);
        let (height, leaves) = ((thickness * 20.0) as i32 + painter.whole(10, 16), painter.any_leaves());
        if thickness > 0.3 {
            painter.broadleaf(x, GROUND - 4, height, &leaves);
        }
    });
    painter.every(13, (660, 698), |painter, x| {
        let height = painter.whole(34, 44);
        painter.poplar(x, GROUND - 5, height);
    });
}

fn bank(painter: &mut Painter) {
    let flora = painter.flora;
    for wood in [(0, 500), (770, 860), (1010, 1130), (1230, 1600)] {
        painter.every(24, wood, |painter, x| {
            let (height, leaves) = (painter.whole(34, 58), painter.any_leaves());
            painter.broadleaf(x, GROUND - 4, height, &leaves);
        });
    }
    painter.broadleaf(MILL + 108, GROUND - 6, 44, &flora.leaves[2]);
    painter.verge(ALL_ALONG, 6.0, &flora.grass);
    painter.fence((540, 690), GROUND - 4, 6, &WOOD);
    for (x, size) in [(640, 11), (657, 8), (1205, 11)] {
        let rick = [
            (x - size * 2 / 3, 0),
            (x - size / 2, size * 2 / 3),
            (x, size + 1),
            (x + size / 2, size * 2 / 3),
            (x + size * 2 / 3, 0),
        ];
        painter.surface(&rick.map(|(x, up)| (x, GROUND - 6 - up)), &flora.or_snow(THATCH), |column, _| {
            0.62 - (column - x) as f32 * 0.04
        });
    }
    painter.cottage(Rect::new(1150, GROUND - 20, 38, 15), &PLASTER, &THATCH);
    for (x, height) in [(300, 44), (500, 42), (972, 54), (1330, 46)] {
        painter.willow(x, GROUND - 2, height);
    }
    mill(painter);
    painter.every(34, ALL_ALONG, |painter, x| {
        let (height, leaves) = (painter.whole(7, 13), painter.any_leaves());
        if painter.chance(0.4) {
            painter.reed_bed((x - 14, x + 14), GROUND, 10.0);
        } else if !(MILL - 12..MILL + 104).contains(&x) && !(540..690).contains(&x) {
            painter.bush(x, GROUND - 2, height, &leaves);
        }
    });
}

/// A stone ground floor under a half-timbered storey, with a lean-to on one side and the race on the other.
fn mill(painter: &mut Painter) {
    let (x, floor, eaves) = (MILL, GROUND - 22, GROUND - 44);
    painter.boards(&corners(Rect::new(x - 22, GROUND - 19, 24, 16)), 3, &WOOD, 0.55);
    painter.window(x - 15, GROUND - 14, 5, 5);
    painter.roof(Rect::new(x - 26, GROUND - 29, 36, 11), 7, &SLATE);
    painter.masonry(&corners(Rect::new(x + 50, GROUND - 17, 48, 17)), 3, &STONE, 0.34);
    painter.masonry(&corners(Rect::new(x, floor, 56, 22)), 3, &STONE, 0.66);
    painter.surface(&corners(Rect::new(x - 2, eaves, 60, 22)), &PLASTER, |column, row| {
        0.66 + canvas::noise(column as f32 / 5.0, row as f32 / 4.0, 1) * 0.24
    });
    for post in (x - 2..x + 60).step_by(12).map(|post| post.min(x + 57)) {
        painter.fill(post, eaves, 1, 22, WOOD[1]);
    }
    for (from, to) in [(x - 2, x + 10), (x + 57, x + 46), (x + 22, x + 34), (x + 34, x + 22)] {
        painter.canvas.line((from, floor - 2), (to, eaves + 5), WOOD[2]);
    }
    painter.fill(x - 2, floor - 2, 60, 2, WOOD[1]);
    painter.fill(x, floor, 56, 2, SHADOW);
    for (left, top) in [(x + 14, eaves + 8), (x + 38, eaves + 8), (x + 32, floor + 6)] {
        painter.window(left, top, 5, 7);
    }
    painter.oval(x + 15, floor + 9, 11, 10, WOOD[0]);
    painter.boards(&corners(Rect::new(x + 11, floor + 7, 9, 12)), 3, &WOOD, 0.42);
    painter.beam(x + 4, GROUND - 4, 24, 2, &WOOD);
    painter.masonry(&corners(Rect::new(x + 11, eaves - 31, 7, 14)), 2, &STONE, 0.55);
    painter.roof(Rect::new(x - 7, eaves - 23, 70, 25), 13, &TILE);
    painter.fill(x + 24, eaves - 13, 11, 10, PLASTER[4]);
    painter.window(x + 27, eaves - 10, 5, 5);
    painter.roof(Rect::new(x + 21, eaves - 19, 17, 7), 8, &TILE);
    painter.bush(x + 1, GROUND - 3, 10, &painter.flora.leaves[0].clone());
}
