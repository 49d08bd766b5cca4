//! Reeds under a huge sky, drowned trees and a hut on stilts.

use canvas::{Rect, grain};
use world::Point;

use super::{Place, rolling};
use crate::backdrop::{ALL_ALONG, Distance, GROUND, Motion, Strip};
use crate::bank::{Bough, Ground};
use crate::painter::{Painter, corners};
use crate::palette::{DRIFTWOOD, Flora, PLASTER, RED_PAINT, SLATE, THATCH, WOOD, ramp};
use crate::water::Liquid;
use crate::wildlife::Fauna;

pub(super) const MARSH: Place = Place {
    backdrop,
    liquid: Liquid {
        colours: ramp([0x909038, 0x5e6a2a, 0x364626, 0x141e1c]),
        clarity: 0.66,
        swell: 0.0,
        gloss: 0.8,
        flow: 0.0,
    },
    ground: Ground::Boardwalk,
    bough: Bough::Mossy,
    fauna: &[
        Fauna::Swimmers(&[["coot", "coot_diving"], ["coot", "coot_diving"], ["coot", "coot_diving"]]),
        Fauna::Wader(["heron", "heron_fishing"], Point::new(58.0, 8.0)),
        Fauna::Wader(["egret", "egret_fishing"], Point::new(108.0, 6.0)),
        Fauna::Skein(9),
        Fauna::Insects(170),
    ],
    cloud_size: 1.0,
    dampness: 1.5,
    wooded: false,
};

/// The left wall of the hut.
const HUT: i32 = 900;
const WINDMILL: i32 = 760;

fn backdrop(flora: &Flora) -> Vec<Strip> {
    let treeline = |x: f32| rolling(x, (10.0, 22.0), 60.0, 2) + 3.0 * canvas::noise(x / 3.0, 0.0, 1);
    vec![
        Strip::new(Distance::Horizon, flora, |painter| painter.ridge(treeline, |_, _, _| flora.needles[2])),
        Strip::new(Distance::Far, flora, fen).with((WINDMILL, GROUND - 36), Motion::Windmill { radius: 19.0 }),
        Strip::new(Distance::Middle, flora, |painter| {
            painter.every(64, ALL_ALONG, |painter, x| {
                let height = painter.whole(24, 44);
                if !(WINDMILL - 120..WINDMILL + 60).contains(&x) {
                    painter.dead_tree(x, GROUND - 4, height);
                }
            });
            painter.reed_bed(ALL_ALONG, GROUND, 11.0);
        }),
        Strip::new(Distance::Bank, flora, bank).with((HUT + 34, GROUND - 68), Motion::Smoke),
    ]
}

fn fen(painter: &mut Painter) {
    painter.every(30, ALL_ALONG, |painter, x| {
        let (height, leaves) = (painter.whole(8, 15), painter.flora.leaves[1]);
        painter.bush(x, GROUND - 8, height, &leaves);
    });
    let tower =
        [(WINDMILL - 8, GROUND), (WINDMILL - 4, GROUND - 34), (WINDMILL + 4, GROUND - 34), (WINDMILL + 8, GROUND)];
    painter.surface(&tower, &WOOD, |x, _| if x < WINDMILL + 1 { 0.4 } else { 0.1 });
    painter.oval(WINDMILL, GROUND - 35, 10, 8, painter.flora.or_snow(SLATE)[2]);
    painter.reed_bed(ALL_ALONG, GROUND - 5, 8.0);
    painter.reed_bed(ALL_ALONG, GROUND, 8.0);
}

fn bank(painter: &mut Painter) {
    for (x, height) in [(250, 60), (470, 54), (560, 78), (606, 50), (650, 62), (1030, 74), (1075, 46), (1320, 66)] {
        painter.dead_tree(x, GROUND, height);
    }
    for (x, height) in [(360, 38), (1180, 42), (1460, 36)] {
        painter.willow(x, GROUND - 2, height);
    }
    hut(painter);
    for bed in [(0, 530), (620, 720), (790, 850), (985, 1130), (1150, 1600)] {
        painter.reed_bed(bed, GROUND - 2, 21.0);
        painter.reed_bed((bed.0 - 8, bed.1 + 8), GROUND, 11.0);
        painter.every(5, bed, |painter, x| {
            let height = painter.whole(16, 27);
            painter.reed(x, GROUND - 1, height);
        });
    }
}

fn hut(painter: &mut Painter) {
    let deck = GROUND - 19;
    for x in [HUT - 14, HUT + 2, HUT + 20, HUT + 38, HUT + 58] {
        painter.canvas.line((x, GROUND - 3), ((x + 17).min(HUT + 58), deck), DRIFTWOOD[1]);
        painter.post(x, GROUND, 3, 19, &DRIFTWOOD);
    }
    painter.boards(&corners(Rect::new(HUT, deck - 23, 46, 23)), 4, &WOOD, 0.5);
    painter.fill(HUT + 7, deck - 16, 9, 16, WOOD[0]);
    painter.window(HUT + 27, deck - 15, 9, 7);
    painter.fill(HUT + 33, deck - 49, 3, 12, SLATE[1]);
    let thatch = [(HUT - 9, deck - 19), (HUT + 11, deck - 45), (HUT + 30, deck - 43), (HUT + 55, deck - 19)];
    painter.surface(&thatch, &painter.flora.or_snow(THATCH), |x, y| {
        let layer = (y + (grain(x, 0, 1) * 3.0) as i32) % 8;
        0.74 - layer as f32 * 0.04 - (x - HUT) as f32 * 0.004 + grain(x, y / 4, 2) * 0.14
    });
    painter.fill(HUT, deck - 19, 46, 2, WOOD[0]);
    painter.beam(HUT - 17, deck, 81, 3, &DRIFTWOOD);
    painter.fence((HUT + 44, HUT + 62), deck, 7, &DRIFTWOOD);
    painter.fill(HUT - 14, deck - 17, 1, 17, DRIFTWOOD[2]);
    painter.window(HUT - 13, deck - 16, 3, 4);
    for rung in (deck + 3..GROUND).step_by(3) {
        painter.fill(HUT + 8, rung, 7, 1, DRIFTWOOD[4]);
    }
    painter.hull(HUT - 30, GROUND - 1, 28, &DRIFTWOOD);
    stork(painter, HUT + 19, deck - 45);
}

/// A nest on the ridge, with its owner at home in the warm months.
fn stork(painter: &mut Painter, x: i32, ridge: i32) {
    painter.oval(x, ridge, 13, 4, WOOD[1]);
    if painter.flora.season <= base::Season::Summer {
        painter.fill(x, ridge - 6, 1, 5, RED_PAINT[3]);
        painter.oval(x, ridge - 8, 7, 4, PLASTER[5]);
        painter.fill(x + 1, ridge - 8, 4, 2, SLATE[0]);
        painter.fill(x - 3, ridge - 14, 2, 6, PLASTER[5]);
        painter.fill(x - 7, ridge - 13, 4, 1, RED_PAINT[4]);
    }
}
