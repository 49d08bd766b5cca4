//! An open horizon, with stacks, an arch and passing ships.

use canvas::{Colour, Rect};

use super::Place;
use crate::backdrop::{Distance, GROUND, Motion, Strip};
use crate::bank::{Bough, Ground};
use crate::layer::Layer;
use crate::painter::Painter;
use crate::palette::{Flora, LAMPLIGHT, PLASTER, RED_PAINT, Ramp, SANDSTONE, SLATE, THATCH, WOOD, ramp};
use crate::view::hump;
use crate::water::Liquid;
use crate::wildlife::Fauna;

pub(super) const SEA: Place = Place {
    backdrop,
    liquid: Liquid {
        colours: ramp([0x147c9c, 0x0e5494, 0x0c3a80, 0x0a2460]),
        clarity: 0.27,
        swell: 1.0,
        gloss: 0.5,
        flow: 0.0,
    },
    ground: Ground::Quay,
    bough: Bough::Bunting,
    fauna: &[Fauna::Dolphins(6), Fauna::Swimmers(&[["gull"; 2], ["gull"; 2], ["gull"; 2]]), Fauna::Gulls(24)],
    cloud_size: 1.45,
    dampness: 0.45,
    wooded: false,
};

/// The middle of the arch.
const ARCH: i32 = 1010;

fn backdrop(flora: &Flora) -> Vec<Strip> {
    let islands = |x: f32| {
        let height = 30.0 * hump(x, 540.0, 90.0) + 14.0 * hump(x, 610.0, 60.0) + 24.0 * hump(x, 1250.0, 140.0);
        GROUND as f32 - height * (0.75 + 0.5 * canvas::fractal(x / 22.0, 0.0, 2, 3))
    };
    vec![
        Strip::new(Distance::Horizon, flora, |painter| {
            painter.hills(islands, &flora.or_snow(SLATE)[..4]);
            village(painter, (566, 650), islands);
            village(painter, (1170, 1290), islands);
        })
        .with((850, GROUND), Motion::Ship { picture: steamer(flora), speed: 0.6 }),
        Strip::new(Distance::Far, flora, |painter| {
            for (x, width, height) in [(905, 13, 30), (925, 8, 16), (400, 18, 36), (1330, 16, 30)] {
                stack(painter, x, width, height);
            }
            [672, 800, 872, 1190].into_iter().for_each(|x| smack(painter, x));
        })
        .with_haze(0.33)
        .with((735, GROUND), Motion::Ship { picture: tall_ship(flora), speed: 0.9 })
        .with((100, GROUND), Motion::Ship { picture: sailing_boat(flora, &PLASTER), speed: 1.3 }),
        Strip::new(Distance::Middle, flora, stacks)
            .with_haze(0.17)
            .with((ARCH - 42, GROUND), Motion::Breakers { width: 42 })
            .with((ARCH + 50, GROUND), Motion::Breakers { width: 57 })
            .with((560, GROUND), Motion::Breakers { width: 39 }),
    ]
}

/// White cottages on the lower slopes of land whose crest is at `top`. At night they are a string of lights.
fn village(painter: &mut Painter, along: (i32, i32), top: impl Fn(f32) -> f32) {
    painter.every(4, along, |painter, x| {
        let ground =
            GROUND - 1 - ((GROUND as f32 - top(x as f32) - 4.0).clamp(0.0, 11.0) * painter.between(0.0, 1.0)) as i32;
        painter.fill(x - 1, ground - 2, 4, 3, PLASTER[5]);
        painter.fill(x - 1, ground - 3, 4, 1, RED_PAINT[2]);
        painter.fill(x, ground - 1, 2, 1 + x % 2, LAMPLIGHT);
    });
}

/// A fishing boat at anchor, with a lamp at its masthead and another over its side.
fn smack(painter: &mut Painter, x: i32) {
    painter.surface(&[(x - 7, GROUND - 4), (x + 8, GROUND - 5), (x + 5, GROUND), (x - 6, GROUND)], &SLATE, |_, _| 0.1);
    painter.fill(x - 5, GROUND - 8, 5, 4, PLASTER[4]);
    painter.fill(x + 2, GROUND - 13, 1, 9, WOOD[0]);
    for (aside, up) in [(-4, 7), (2, 15), (7, 8)] {
        painter.fill(x + aside, GROUND - up, 2, 2, LAMPLIGHT);
    }
}

fn stack(painter: &mut Painter, x: i32, width: i32, height: i32) {
    let (half, top) = (width / 2, GROUND - height);
    let outline = [
        (x - half - 5, GROUND),
        (x - half, GROUND - height / 5),
        (x - half * 2 / 3, top + 2),
        (x + half / 2, top),
        (x + half * 2 / 3, top + height / 3),
        (x + half, top + height * 2 / 5),
        (x + half + 3, GROUND),
    ];
    painter.crag(&outline, &SANDSTONE);
}

fn stacks(painter: &mut Painter) {
    for (x, width, height) in [(556, 30, 66), (590, 14, 26), (300, 36, 54), (1125, 22, 44), (1420, 34, 70)] {
        stack(painter, x, width, height);
    }
    let outside = [(-58, 0), (-50, 34), (-40, 58), (10, 68), (58, 74), (70, 50), (82, 0)];
    let inside = [(18, 0), (14, 26), (0, 42), (-14, 41), (-26, 24), (-28, 0)];
    let outline: Vec<_> = outside.into_iter().chain(inside).map(|(aside, up)| (ARCH + aside, GROUND - up)).collect();
    painter.crag(&outline, &SANDSTONE);
    painter.flower_the_turf();
}

/// A dark hull `length` pixels long along the bottom of a new picture.
fn ship(flora: &Flora, length: i32, height: i32, depth: i32) -> Painter {
    let mut painter = Painter::new(length, height, flora, 0);
    let hull = [
        (1, height - depth - 1),
        (length / 2, height - depth),
        (length, height - depth - 1),
        (length - 4, height),
        (3, height),
    ];
    painter.surface(&hull, &SLATE, |_, _| 0.1);
    painter
}

pub(super) fn steamer(flora: &Flora) -> Layer {
    let mut painter = ship(flora, 36, 13, 3);
    painter.fill(8, 7, 19, 3, Colour::WHITE);
    for x in [12, 19] {
        painter.fill(x, 2, 3, 5, RED_PAINT[2]);
    }
    for x in (9..26).step_by(3) {
        painter.window(x, 8, 1, 1);
    }
    painter.fill(30, 2, 1, 8, SLATE[0]);
    painter.sprite(0)
}

pub(crate) fn sailing_boat(flora: &Flora, cloth: &Ramp) -> Layer {
    let mut painter = ship(flora, 22, 26, 3);
    painter.surface(&[(11, 1), (11, 21), (2, 21), (5, 8)], cloth, |_, _| 0.75);
    painter.surface(&[(12, 3), (21, 21), (13, 20)], cloth, |_, _| 0.9);
    painter.fill(11, 0, 1, 23, WOOD[1]);
    painter.window(2, 21, 1, 1);
    painter.sprite(0)
}

fn tall_ship(flora: &Flora) -> Layer {
    let mut painter = ship(flora, 52, 42, 5);
    for (mast, top) in [(11, 9), (24, 1), (36, 6)] {
        painter.fill(mast, top, 1, 37 - top, WOOD[0]);
        let depth = (32 - top) / 3;
        for (tier, width) in [7, 9, 11].into_iter().enumerate() {
            let sail = Rect::new(mast - width / 2, top + 3 + tier as i32 * depth, width, depth - 1);
            painter.canvas.fill(sail, THATCH[5]);
            painter.fill(sail.right() - 2, sail.y, 2, sail.h, THATCH[3]);
            painter.fill(sail.x - 1, sail.y, sail.w + 2, 1, WOOD[1]);
        }
    }
    painter.surface(&[(39, 11), (52, 34), (43, 33)], &THATCH, |_, _| 0.9);
    painter.fill(24, 0, 4, 2, RED_PAINT[3]);
    painter.window(3, 37, 2, 2);
    painter.sprite(0)
}
