//! A wooded valley, a stone bridge and a ruined keep.

use canvas::{Colour, Rect, grain, hex};
use world::Point;

use super::{Place, rolling};
use crate::backdrop::{ALL_ALONG, Distance, GROUND, Motion, Strip};
use crate::bank::{Bough, Ground};
use crate::easel::{Easel, corners};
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
        Strip::new(Distance::Horizon, flora, |easel| easel.hills(far, &flora.or_snow(SLATE)[..4])),
        Strip::new(Distance::Far, flora, |easel| {
            forest(easel, 7, |x| rolling(x, (48.0, 72.0), 130.0, 5) + 42.0 * hump(x, VALLEY - 70.0, 190.0));
            keep(easel, 960, 62);
        }),
        Strip::new(Distance::Middle, flora, |easel| {
            forest(easel, 13, |x| rolling(x, (20.0, 52.0), 120.0, 7) + 56.0 * hump(x, VALLEY - 20.0, 290.0));
        }),
        Strip::new(Distance::Bank, flora, bank).with((BRIDGE + 166, GROUND - 44), Motion::Smoke),
    ]
}

/// A hillside covered in trees `size` pixels tall, row under row.
fn forest(easel: &mut Easel, size: i32, top: impl Fn(f32) -> f32) {
    let floor = if easel.flora.is_snowy() { easel.flora.grass[2] } else { easel.flora.needles[1] };
    easel.ridge(&top, |_, _, _| floor);
    for down in (2..76).step_by(size as usize * 2 / 3) {
        easel.every(size * 2 / 3 + 1, (down, ALL_ALONG.1), |easel, x| {
            let ground = top(x as f32) as i32 + down + easel.whole(0, 2);
            let stand = canvas::noise(x as f32 / 50.0, ground as f32 / 16.0, 2) + easel.between(-0.2, 0.2);
            let leaves = easel.any_leaves();
            match stand > 0.5 {
                _ if ground > GROUND + 2 => {}
                true => easel.conifer(x, ground, size * 3 / 2),
                false => easel.bush(x, ground, size * 4 / 5, &leaves),
            }
        });
    }
}

fn keep(easel: &mut Easel, x: i32, ground: i32) {
    easel.crag(&[(x - 34, ground + 24), (x - 22, ground), (x + 24, ground - 1), (x + 30, ground + 26)], &STONE);
    for (left, width, height, tone) in [(-18, 34, 10, 0.5), (12, 8, 17, 0.45), (-12, 12, 27, 0.68)] {
        easel.masonry(&corners(Rect::new(x + left, ground - height, width, height + 2)), 2, &STONE, tone);
        for merlon in (0..width).step_by(3) {
            easel.fill(x + left + merlon, ground - height - 2, 2, 2, STONE[3]);
        }
    }
    easel.fill(x - 3, ground - 27, 3, 29, STONE[2]);
    easel.window(x - 8, ground - 21, 2, 4);
}

fn bank(easel: &mut Easel) {
    let flora = easel.flora;
    let banks = [(0, BRIDGE - 92), (BRIDGE + 92, ALL_ALONG.1)];
    easel.crag(&[(310, GROUND), (330, 84), (390, 74), (450, 82), (476, 104), (500, GROUND)], &SANDSTONE);
    easel.every(15, (330, 450), |easel, x| {
        let height = easel.whole(20, 32);
        easel.conifer(x, 83, height);
    });
    for wood in [(0, 310), (490, BRIDGE - 130), (BRIDGE + 130, ALL_ALONG.1)] {
        easel.every(15, wood, |easel, x| {
            let (height, leaves) = (easel.whole(32, 56), easel.any_leaves());
            if easel.chance(0.55) {
                easel.conifer(x, GROUND - 4, height + 8)
            } else {
                easel.broadleaf(x, GROUND - 4, height - 6, &leaves)
            }
        });
        easel.every(37, wood, |easel, x| {
            let height = easel.whole(34, 46);
            easel.birch(x, GROUND - 3, height);
        });
    }
    bridge(easel);
    easel.cottage(Rect::new(BRIDGE + 140, GROUND - 23, 36, 18), &PLASTER, &SLATE);
    for reach in banks {
        easel.verge(reach, 6.0, &flora.grass);
        easel.every(26, reach, |easel, x| {
            let (size, leaves) = (easel.whole(6, 13), easel.any_leaves());
            if easel.chance(0.5) { easel.boulder(x, GROUND, size) } else { easel.bush(x, GROUND - 2, size, &leaves) }
        });
    }
    easel.verge((560, 680), 3.0, &flora.or_snow(SAND));
}

/// Three arches under a humped road, with the river going on beneath them.
fn bridge(easel: &mut Easel) {
    let road = |x: i32| GROUND - 50 + (x - BRIDGE) * (x - BRIDGE) / 560;
    let mut outline: Vec<_> = (BRIDGE - 136..=BRIDGE + 136).step_by(4).map(|x| (x, road(x))).collect();
    outline.extend([(BRIDGE + 136, GROUND), (BRIDGE - 136, GROUND)]);
    easel.masonry(&outline, 3, &SANDSTONE, 0.62);
    for x in BRIDGE - 136..BRIDGE + 136 {
        easel.fill(x, road(x) - 1, 1, 2, easel.flora.or_snow(SANDSTONE)[5]);
        easel.fill(x, road(x) + 6, 1, 1, SANDSTONE[5]);
        easel.fill(x, road(x) + 7, 1, 1, SANDSTONE[1]);
    }
    for (middle, rise) in [(BRIDGE - SPAN, 28.0), (BRIDGE, 35.0), (BRIDGE + SPAN, 28.0)] {
        easel.canvas.recolour(Rect::new(middle - SPAN / 2, GROUND - 42, SPAN, 42), |x, y, wall| {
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
        easel.surface(
            &cutwater,
            &SANDSTONE,
            |x, y| if x < pier { 0.8 } else { 0.4 } - f32::from(y % 3 == 0 || y > GROUND - 4) * 0.17,
        );
        easel.fill(pier, road(pier) - 10, 1, 9, SLATE[0]);
        easel.window(pier - 1, road(pier) - 13, 3, 3);
    }
    for (x, down, size) in [(-104, 22, 11), (-112, 12, 8), (98, 26, 10), (30, 14, 5)] {
        easel.bush(BRIDGE + x, road(BRIDGE + x) + down, size, &easel.flora.leaves[0].clone());
    }
}
