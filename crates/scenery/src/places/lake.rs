//! Snowy peaks over spruce, and a waterfall.

use base::Season;
use canvas::Rect;

use super::{Place, rolling};
use crate::backdrop::{ALL_ALONG, Distance, GROUND, Motion, Strip};
use crate::bank::{Bough, Ground};
use crate::painter::Painter;
use crate::palette::{Flora, GRANITE, SLATE, STONE, TILE, WOOD, ramp};
use crate::view::hump;
use crate::water::Liquid;
use crate::wildlife::Fauna;

pub(super) const LAKE: Place = Place {
    backdrop,
    liquid: Liquid {
        colours: ramp([0x58c4b4, 0x2494a8, 0x16608c, 0x0c2c5c]),
        clarity: 0.62,
        swell: 0.0,
        gloss: 1.0,
        flow: 0.0,
    },
    ground: Ground::Shingle,
    bough: Bough::Pine,
    fauna: &[Fauna::Swimmers(&[["loon", "coot_diving"], ["loon", "coot_diving"]]), Fauna::Skein(5), Fauna::Insects(24)],
    cloud_size: 0.7,
    dampness: 0.8,
    wooded: false,
};

/// The left edge of the waterfall, and the row of its lip.
const FALL: (i32, i32) = (880, 70);
const CABIN: i32 = 560;

fn backdrop(flora: &Flora) -> Vec<Strip> {
    let snowline = match flora.season {
        Season::Spring => 54.0,
        Season::Summer => 72.0,
        Season::Autumn => 60.0,
        Season::Winter => 8.0,
    };
    let far = [
        (90.0, 84.0),
        (300.0, 92.0),
        (470.0, 88.0),
        (610.0, 56.0),
        (740.0, 66.0),
        (930.0, 90.0),
        (1100.0, 96.0),
        (1300.0, 86.0),
        (1500.0, 90.0),
    ];
    let near = [
        (150.0, 92.0),
        (380.0, 100.0),
        (545.0, 86.0),
        (850.0, 112.0),
        (790.0, 84.0),
        (1030.0, 88.0),
        (1210.0, 104.0),
        (1440.0, 94.0),
    ];
    vec![
        Strip::new(Distance::Horizon, flora, |painter| painter.mountains(&far, snowline - 14.0, &GRANITE, 3))
            .with_haze(0.56),
        Strip::new(Distance::Far, flora, |painter| painter.mountains(&near, snowline, &GRANITE, 8)).with_haze(0.24),
        Strip::new(Distance::Middle, flora, foothills),
        Strip::new(Distance::Bank, flora, bank)
            .with(FALL, Motion::Waterfall { width: 9, height: GROUND - FALL.1 })
            .with((CABIN + 21, GROUND - 33), Motion::Smoke),
    ]
}

fn foothills(painter: &mut Painter) {
    let top = |x| rolling(x, (6.0, 36.0), 140.0, 4) + 12.0 * hump(x, 690.0, 120.0);
    let pasture = painter.flora.grass;
    painter.hills(top, &pasture[1..5]);
    for down in (3..44).step_by(6) {
        painter.every(5, (down, ALL_ALONG.1), |painter, x| {
            let (ground, height) = (top(x as f32) as i32 + down, painter.whole(9, 15));
            if ground <= GROUND + 4 && canvas::noise(x as f32 / 40.0, down as f32 / 14.0, 6) > 0.3 {
                painter.conifer(x, ground, height);
            }
        });
    }
}

fn bank(painter: &mut Painter) {
    let (flora, (x, lip)) = (painter.flora, FALL);
    painter.every(9, (x - 44, x + 130), |painter, x| {
        let height = painter.whole(15, 27);
        painter.conifer(x, lip + 3, height);
    });
    painter.crag(&[(x - 20, GROUND), (x - 14, lip), (x + 24, lip), (x + 30, GROUND)], &SLATE);
    painter.crag(
        &[
            (x - 86, GROUND),
            (x - 70, lip + 30),
            (x - 54, lip + 24),
            (x - 46, lip - 2),
            (x - 2, lip - 5),
            (x - 5, GROUND),
        ],
        &STONE,
    );
    painter.crag(&[(x + 14, GROUND), (x + 11, lip - 6), (x + 70, lip - 8), (x + 134, lip), (x + 170, GROUND)], &STONE);
    for wood in [(0, CABIN - 14), (x + 90, ALL_ALONG.1)] {
        painter.every(10, wood, |painter, x| {
            let height = painter.whole(22, 52);
            if painter.chance(0.14) {
                painter.birch(x, GROUND - 3, height * 2 / 3 + 6)
            } else {
                painter.conifer(x, GROUND - 3, height)
            }
        });
    }
    for shore in [(0, CABIN + 70), (x + 40, ALL_ALONG.1), (700, 750)] {
        painter.verge(shore, 5.0, &flora.grass);
        painter.every(19, shore, |painter, x| {
            let size = painter.whole(5, 13);
            painter.boulder(x, GROUND, size);
        });
    }
    for (x, height) in [(718, 24), (728, 32), (737, 18), (x - 62, 30), (x + 48, 34)] {
        painter.conifer(x, GROUND - 3, height);
    }
    painter.cottage(Rect::new(CABIN, GROUND - 18, 30, 13), &WOOD, &TILE);
}
