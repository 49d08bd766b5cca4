//! A wooded valley, a stone bridge and a ruined keep.

use canvas::{Colour, Rect, grain, hex};
use world::Point;

use super::{Place, rolling};
use crate::backdrop::{ALL_ALONG, Distance, GROUND, Motion, Strip};
use crate::bank::{Bough, Ground};
use crate::painter::{Painter, corners};
use crate::palette::{Flora, PLASTER, SAND, SANDSTONE, SLATE, STONE, band, ramp};
use crate::view::hump;
use crate::water::Liquid;
use crate::wildlife::Fauna;

pub(super) const RIVER: Place = Place {
    backdrop,
    liquid: Liquid {
        colours: ramp([0x8ca064, 0x4c8460, 0x2a5c54, 0x14303c]),
        clarity: 0.7,
        swell: 0.08,
        gloss: 0.92,
        flow: 7.0,
    },
    ground: Ground::Shoal,
    bough: Bough::Willow,
    fauna: &[
        Fauna::Swimmers(&[["swan", "swan_feeding"], ["swan", "swan_feeding"]]),
        Fauna::Wader(["heron", "heron_fishing"], Point::new(22.0, 7.0)),
        Fauna::Swallows(18),
        Fauna::Insects(50),
    ],
    cloud_size: 0.8,
    dampness: 1.0,
    wooded: true,
};

/// The middle of the bridge, and the distance from one pier to the next.
const BRIDGE: i32 = 800;
const SPAN: i32 = 56;
/// The column at which the valley opens.
const VALLEY: f32 = 800.0;

fn backdrop(flora: &Flora) -> Vec<Strip> {
    let far = |x| rolling(x, (40.0, 84.0), 110.0, 14) + 26.0 * hump(x, 690.0, 130.0);
    vec![
        Strip::new(Distance::Horizon, flora, |painter| painter.hills(far, &flora.or_snow(SLATE)[..4])),
        Strip::new(Distance::Far, flora, |painter| {
            forest(painter, 7, |x| rolling(x, (48.0, 72.0), 130.0, 5) + 42.0 * hump(x, VALLEY - 70.0, 190.0));
            keep(painter, 960, 62);
        }),
        Strip::new(Distance::Middle, flora, |painter| {
            forest(painter, 13, |x| rolling(x, (20.0, 52.0), 120.0, 7) + 56.0 * hump(x, VALLEY - 20.0, 290.0));
        }),
        Strip::new(Distance::Bank, flora, bank).with((BRIDGE + 166, GROUND - 44), Motion::Smoke),
    ]
}

/// A hillside covered in trees `size` pixels tall, row under row.
fn forest(painter: &mut Painter, size: i32, top: impl Fn(f32) -> f32) {
    let floor = if painter.flora.is_snowy() { painter.flora.grass[2] } else { painter.flora.needles[1] };
    painter.ridge(&top, |_, _, _| floor);
    for down in (2..76).step_by(size as usize * 2 / 3) {
        painter.every(size * 2 / 3 + 1, (down, ALL_ALONG.1), |painter, x| {
            let ground = top(x as f32) as i32 + down + painter.whole(0, 2);
            let stand = canvas::noise(x as f32 / 50.0, ground as f32 / 16.0, 2) + painter.between(-0.2, 0.2);
            let leaves = painter.any_leaves();
            match stand > 0.5 {
                _ if ground > GROUND + 2 => {}
                true => painter.conifer(x, ground, size * 3 / 2),
                false => painter.bush(x, ground, size * 4 / 5, &leaves),
            }
        });
    }
}

fn keep(painter: &mut Painter, x: i32, ground: i32) {
    painter.crag(&[(x - 34, ground + 24), (x - 22, ground), (x + 24, ground - 1), (x + 30, ground + 26)], &STONE);
    for (left, width, height, tone) in [(-18, 34, 10, 0.5), (12, 8, 17, 0.45), (-12, 12, 27, 0.68)] {
        painter.masonry(&corners(Rect::new(x + left, ground - height, width, height + 2)), 2, &STONE, tone);
        for merlon in (0..width).step_by(3) {
            painter.fill(x + left + merlon, ground - height - 2, 2, 2, STONE[3]);
        }
    }
    painter.fill(x - 3, ground - 27, 3, 29, STONE[2]);
    painter.window(x - 8, ground - 21, 2, 4);
}

fn bank(painter: &mut Painter) {
    let flora = painter.flora;
    let banks = [(0, BRIDGE - 92), (BRIDGE + 92, ALL_ALONG.1)];
    painter.crag(&[(310, GROUND), (330, 84), (390, 74), (450, 82), (476, 104), (500, GROUND)], &SANDSTONE);
    painter.every(15, (330, 450), |painter, x| {
        let height = painter.whole(20, 32);
        painter.conifer(x, 83, height);
    });
    for wood in [(0, 310), (490, BRIDGE - 130), (BRIDGE + 130, ALL_ALONG.1)] {
        painter.every(15, wood, |painter, x| {
            let (height, leaves) = (painter.whole(32, 56), painter.any_leaves());
            if painter.chance(0.55) {
                painter.conifer(x, GROUND - 4, height + 8)
            } else {
                painter.broadleaf(x, GROUND - 4, height - 6, &leaves)
            }
        });
        painter.every(37, wood, |painter, x| {
            let height = painter.whole(34, 46);
            painter.birch(x, GROUND - 3, height);
        });
    }
    bridge(painter);
    painter.cottage(Rect::new(BRIDGE + 140, GROUND - 23, 36, 18), &PLASTER, &SLATE);
    for reach in banks {
        painter.verge(reach, 6.0, &flora.grass);
        painter.every(26, reach, |painter, x| {
            let (size, leaves) = (painter.whole(6, 13), painter.any_leaves());
            if painter.chance(0.5) {
                painter.boulder(x, GROUND, size)
            } else {
                painter.bush(x, GROUND - 2, size, &leaves)
            }
        });
    }
    painter.verge((560, 680), 3.0, &flora.or_snow(SAND));
}

/// Three arches under a humped road, with the river going on beneath them.
fn bridge(painter: &mut Painter) {
    let road = |x: i32| GROUND - 50 + (x - BRIDGE) * (x - BRIDGE) / 560;
    let mut outline: Vec<_> = (BRIDGE - 136..=BRIDGE + 136).step_by(4).map(|x| (x, road(x))).collect();
    outline.extend([(BRIDGE + 136, GROUND), (BRIDGE - 136, GROUND)]);
    painter.masonry(&outline, 3, &SANDSTONE, 0.62);
    for x in BRIDGE - 136..BRIDGE + 136 {
        painter.fill(x, road(x) - 1, 1, 2, painter.flora.or_snow(SANDSTONE)[5]);
        painter.fill(x, road(x) + 6, 1, 1, SANDSTONE[5]);
        painter.fill(x, road(x) + 7, 1, 1, SANDSTONE[1]);
    }
    for (middle, rise) in [(BRIDGE - SPAN, 28.0), (BRIDGE, 35.0), (BRIDGE + SPAN, 28.0)] {
        painter.canvas.recolour(Rect::new(middle - SPAN / 2, GROUND - 42, SPAN, 42), |x, y, wall| {
            let (across, up) = ((x - middle) as f32 / 23.0, (GROUND - y) as f32 / rise);
            let (out, wedge) = (across.hypot(up), up.atan2(across) * 6.4);
            match out {
                _ if out > 1.17 => wall,
                _ if out > 1.0 && wedge.fract() < 0.2 => SANDSTONE[2],
                _ if out > 1.0 => band(&SANDSTONE, 0.72 + grain(wedge as i32, 0, 1) * 0.25),
                _ if (across + 0.2).hypot(up * 1.1) > 0.98 => SANDSTONE[usize::from(y % 3 != 0)],
                _ if y >= GROUND - 5 => [hex(0x8cb4bc), hex(0xb4d0d0)][usize::from(grain(x / 6, y, 1) > 0.6)],
                _ => Colour::CLEAR,
            }
        });
    }
    for pier in [-3, -1, 1, 3].map(|half_spans| BRIDGE + half_spans * SPAN / 2) {
        let cutwater = [
            (pier - 5, GROUND),
            (pier - 5, GROUND - 11),
            (pier, GROUND - 17),
            (pier + 5, GROUND - 11),
            (pier + 5, GROUND),
        ];
        painter.surface(
            &cutwater,
            &SANDSTONE,
            |x, y| if x < pier { 0.8 } else { 0.4 } - f32::from(y % 3 == 0 || y > GROUND - 4) * 0.17,
        );
        painter.fill(pier, road(pier) - 10, 1, 9, SLATE[0]);
        painter.window(pier - 1, road(pier) - 13, 3, 3);
    }
    for (x, down, size) in [(-104, 22, 11), (-112, 12, 8), (98, 26, 10), (30, 14, 5)] {
        painter.bush(BRIDGE + x, road(BRIDGE + x) + down, size, &painter.flora.leaves[0].clone());
    }
}
