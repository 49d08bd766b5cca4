//! The house on each water's deck: a sluice house, a ferry house, a hide, a weather station, a tea pavilion and a light.

use std::f32::consts::TAU;

use base::WaterKind;
use canvas::{Colour, grain, hex, noise};

use super::super::sketch::Sketch;
use crate::painter::corners;
use crate::palette::{
    BLUE_PAINT, DRIFTWOOD, GREEN_PAINT, LAMPLIGHT, PLASTER, RED_PAINT, Ramp, SHADOW, SLATE, STONE, THATCH, TILE, WOOD,
};
use crate::view::wave;

/// The sides of every house.
pub(super) const WALLS: (f32, f32) = (-36.0, 36.0);

/// Everything of it that stands still.
pub(super) fn shell(sketch: &mut Sketch, kind: WaterKind) {
    match kind {
        WaterKind::Pond => sluice_house(sketch),
        WaterKind::River => ferry_house(sketch),
        WaterKind::Marsh => hide(sketch),
        WaterKind::Lake => weather_station(sketch),
        WaterKind::Estuary => pavilion(sketch),
        WaterKind::Sea => harbour_light(sketch),
    }
}

pub(super) fn finished(sketch: &mut Sketch, kind: WaterKind) {
    let (lamp, seconds, motion): (_, _, fn(&mut Sketch, f32)) = match kind {
        WaterKind::Pond => ((-39.0, 37.0), 1.6, sluice_gear),
        WaterKind::River => ((-39.0, 35.0), 1.2, winch),
        WaterKind::Marsh => ((38.0, 42.0), 5.0, periscope),
        WaterKind::Lake => ((-38.0, 35.0), 0.9, instruments),
        WaterKind::Estuary => ((0.0, 41.0), 1.6, teatime),
        WaterKind::Sea => ((-3.0, 33.0), 2.4, signals),
    };
    sketch.ashore(WALLS, |sketch| {
        shell(sketch, kind);
        sketch.lantern(lamp.0, lamp.1);
        if kind == WaterKind::Sea {
            // The light itself outshines the lantern at its door.
            sketch.lamp(sketch.area((11.0, 21.0), (86.0, 95.0)));
        }
    });
    sketch.moving(12, seconds, motion);
}

fn boarded(sketch: &mut Sketch, across: (f32, f32), up: (f32, f32), paint: &Ramp, tone: f32) {
    let (wall, board) = (sketch.area(across, up), sketch.sized(5.0));
    sketch.painter.boards(&corners(wall), board, paint, tone);
}

fn window(sketch: &mut Sketch, across: (f32, f32), up: (f32, f32), frame: Colour) {
    let pane = sketch.area(across, up);
    sketch.painter.canvas.fill(pane.inset(-1), frame);
    sketch.painter.canvas.fill(pane, LAMPLIGHT);
    sketch.painter.fill(pane.centre().0, pane.y, 1, pane.h, frame);
    sketch.painter.fill(pane.x, pane.centre().1, pane.w, 1, frame);
}

fn door(sketch: &mut Sketch, left: f32, height: f32, paint: &Ramp) {
    sketch.block((left - 1.5, left + 15.5), (0.0, height + 1.5), WOOD[0]);
    boarded(sketch, (left, left + 14.0), (0.0, height), paint, 0.5);
    sketch.block((left + 10.0, left + 12.0), (height / 2.0 - 2.0, height / 2.0), THATCH[5]);
}

fn roof(sketch: &mut Sketch, across: (f32, f32), up: (f32, f32), hip: f32, cover: &Ramp) {
    let (eaves, hip) = (sketch.area(across, up), sketch.sized(hip));
    sketch.painter.roof(eaves, hip, cover);
}

/// A spoked wheel that has made `turns`, with a tooth at the end of each spoke and between them if it is `toothed`.
fn wheel(sketch: &mut Sketch, (x, up): (f32, f32), radius: f32, turns: f32, toothed: bool, iron: &Ramp) {
    let around = |step: i32, steps: f32, reach: f32| {
        let (sin, cos) = ((turns + step as f32 / steps) * TAU).sin_cos();
        (x + cos * reach, up + sin * reach)
    };
    for spoke in 0..6 {
        sketch.stroke(&[(x, up), around(spoke, 6.0, radius)], iron[2]);
    }
    for (reach, tone) in [(radius - 1.6, 1), (radius - 0.8, 3), (radius, 4)] {
        sketch.stroke(&Vec::from_iter((0..=24).map(|step| around(step, 24.0, reach))), iron[tone]);
    }
    for tooth in (0..12).filter(|_| toothed) {
        sketch.blob(around(tooth, 12.0, radius + 1.2), (2.6, 2.6), iron[3]);
    }
    sketch.blob((x, up), (4.0, 4.0), iron[1]);
}

fn sluice_house(sketch: &mut Sketch) {
    let (footing, walls) = (sketch.area((-34.0, 14.0), (0.0, 11.0)), sketch.area((-34.0, 14.0), (11.0, 41.0)));
    sketch.painter.masonry(&corners(footing), sketch.sized(4.0).max(3), &STONE, 0.6);
    sketch.painter.surface(&corners(walls), &PLASTER, |x, y| 0.68 + noise(x as f32 / 5.0, y as f32 / 4.0, 1) * 0.22);
    for x in [-34.0, -12.0, 12.0] {
        sketch.block((x, x + 2.0), (11.0, 41.0), WOOD[1]);
    }
    sketch.block((-34.0, 14.0), (11.0, 13.0), WOOD[1]);
    sketch.stroke(&[(-10.0, 13.0), (-3.0, 20.0), (5.0, 20.0), (12.0, 13.0)], WOOD[2]);
    door(sketch, -29.0, 29.0, &GREEN_PAINT);
    window(sketch, (-4.0, 6.0), (23.0, 34.0), WOOD[1]);
    // The gate's frame, with the gate wound up in it.
    boarded(sketch, (19.0, 37.0), (3.0, 17.0), &WOOD, 0.42);
    for x in [17.0, 38.0] {
        sketch.limb(&[(x, 0.0, 4.0), (x, 41.0, 4.0)], &WOOD, 0.5);
    }
    sketch.limb(&[(14.0, 40.0, 4.0), (42.0, 40.0, 4.0)], &WOOD, 0.55);
    sketch.block((27.0, 29.0), (17.0, 47.0), SLATE[1]);
    roof(sketch, (-42.0, 20.0), (39.0, 67.0), 13.0, &TILE);
    sketch.block((-17.0, -5.0), (47.0, 56.0), PLASTER[4]);
    window(sketch, (-14.0, -8.0), (48.0, 54.0), WOOD[1]);
    roof(sketch, (-20.0, -2.0), (55.0, 62.0), 8.0, &TILE);
    for (x, up) in [(-4.0, 3.0), (6.0, 2.0), (1.0, 9.0)] {
        sketch.ball((x, up), (12.0, 10.0), &PLASTER);
        sketch.block((x - 1.0, x + 2.0), (up - 1.0, up + 1.0), BLUE_PAINT[3]);
    }
}

fn sluice_gear(sketch: &mut Sketch, phase: f32) {
    wheel(sketch, (28.0, 29.0), 9.0, phase / 6.0, true, &RED_PAINT);
    wheel(sketch, (36.0, 44.0), 5.5, -phase / 3.0, false, &THATCH);
}

fn ferry_house(sketch: &mut Sketch) {
    boarded(sketch, (-34.0, 18.0), (0.0, 39.0), &BLUE_PAINT, 0.62);
    for x in [-35.0, 16.0] {
        sketch.block((x, x + 3.0), (0.0, 39.0), PLASTER[4]);
    }
    door(sketch, -28.0, 29.0, &PLASTER);
    window(sketch, (-5.0, 9.0), (20.0, 32.0), PLASTER[5]);
    // A lifebuoy.
    sketch.blob((2.0, 9.0), (14.0, 14.0), PLASTER[5]);
    for (across, up) in [((-5.0, 9.0), (7.5, 10.5)), ((0.5, 3.5), (2.0, 16.0))] {
        sketch.block(across, up, RED_PAINT[3]);
    }
    sketch.blob((2.0, 9.0), (6.5, 6.5), BLUE_PAINT[1]);
    sketch.block((2.0, 8.0), (52.0, 69.0), SLATE[0]);
    sketch.block((0.5, 9.5), (67.0, 70.0), SLATE[2]);
    roof(sketch, (-42.0, 25.0), (37.0, 59.0), 7.0, &SLATE);
    sketch.limb(&[(-24.0, 57.0, 2.0), (-24.0, 90.0, 2.0)], &PLASTER, 0.6);
    for foot in [22.0, 40.0] {
        sketch.limb(&[(foot, 0.0, 3.5), (31.0, 17.0, 3.0)], &WOOD, 0.45);
    }
}

fn winch(sketch: &mut Sketch, phase: f32) {
    sketch.ball((31.0, 17.0), (11.0, 11.0), &THATCH);
    wheel(sketch, (31.0, 17.0), 10.0, phase / 6.0, false, &SLATE);
    sketch.flag((-23.0, 89.0), (24.0, 10.0, 0.1), phase, [&BLUE_PAINT, &PLASTER]);
    steam(sketch, (5.0, 71.0), 22.0, phase);
}

/// Puffs that rise `height` from a point.
fn steam(sketch: &mut Sketch, (x, up): (f32, f32), height: f32, phase: f32) {
    for puff in 0..3 {
        let age = (phase + puff as f32) / 3.0;
        let size = height * (0.14 + 0.26 * age);
        sketch.blob(
            (x + age * age * height * 0.5, up + age * height),
            (size, size),
            PLASTER[5].faded(0.75 * (1.0 - age)),
        );
    }
}

fn hide(sketch: &mut Sketch) {
    for (foot, head) in [(-30.0, -28.0), (30.0, 28.0), (-28.0, -4.0), (28.0, 4.0)] {
        sketch.limb(&[(foot, 0.0, 3.5), (head, 15.0, 3.0)], &WOOD, 0.35);
    }
    let (walls, reeds) = (sketch.area((-31.0, 31.0), (14.0, 47.0)), sketch.painter.flora.reeds);
    sketch.painter.surface(&corners(walls), &THATCH, |x, y| 0.42 + grain(x, y / 7, 2) * 0.34);
    for up in [17.0, 26.0] {
        sketch.block((-31.0, 31.0), (up, up + 1.0), WOOD[1]);
    }
    sketch.limb(&[(-35.0, 14.0, 3.5), (35.0, 14.0, 3.5)], &DRIFTWOOD, 0.6);
    // The slit to watch through, and the ladder up to the door.
    sketch.block((-27.0, 7.0), (30.0, 39.0), WOOD[0]);
    sketch.block((-25.0, 5.0), (32.0, 37.0), LAMPLIGHT);
    for x in [-16.0, -5.0] {
        sketch.block((x, x + 1.5), (31.0, 38.0), WOOD[0]);
    }
    boarded(sketch, (13.0, 26.0), (16.0, 40.0), &GREEN_PAINT, 0.5);
    for x in [14.0, 25.0] {
        sketch.limb(&[(x + 2.0, -2.0, 2.0), (x, 16.0, 2.0)], &DRIFTWOOD, 0.7);
    }
    for up in [2.0, 7.0, 12.0] {
        sketch.block((15.0, 26.0), (up, up + 1.5), DRIFTWOOD[4]);
    }
    let thatch =
        sketch.outline(&[(-42.0, 42.0), (-30.0, 60.0), (-12.0, 74.0), (12.0, 74.0), (30.0, 60.0), (42.0, 42.0)]);
    let (cover, (middle, eaves), course) =
        (sketch.painter.flora.or_snow(THATCH), sketch.at(0.0, 42.0), sketch.sized(9.0));
    sketch.painter.surface(&thatch, &cover, |x, y| {
        let is_a_hem = (eaves - y + (grain(x, 0, 3) * 2.5) as i32) % course < 2;
        0.62 - (x - middle) as f32 * 0.005 + grain(x, y / 4, 4) * 0.2 - f32::from(is_a_hem) * 0.24
    });
    sketch.block((-31.0, 31.0), (39.5, 42.0), SHADOW);
    for x in [-36.0, -22.0, -9.0] {
        let ((x, y), height) = (sketch.at(x, -1.0), sketch.sized(21.0));
        sketch.painter.tuft(x, y, height, &reeds);
    }
}

/// It comes up through the thatch, looks both ways and ducks.
fn periscope(sketch: &mut Sketch, phase: f32) {
    let (top, way) =
        (79.0 + 12.0 * (wave(phase / 2.0) * 2.2).min(1.0), if (0.3..0.6).contains(&phase) { -1.0 } else { 1.0 });
    sketch.limb(&[(-2.0, 74.0, 4.0), (-2.0, top, 4.0), (way * 7.0 - 2.0, top, 5.0)], &RED_PAINT, 0.55);
    sketch.blob((way * 8.5 - 2.0, top), (3.0, 6.0), BLUE_PAINT[5]);
}

fn weather_station(sketch: &mut Sketch) {
    boarded(sketch, (-33.0, 11.0), (0.0, 38.0), &RED_PAINT, 0.56);
    for x in [-34.0, 9.0] {
        sketch.block((x, x + 3.0), (0.0, 38.0), PLASTER[5]);
    }
    door(sketch, -28.0, 28.0, &PLASTER);
    window(sketch, (-7.0, 4.0), (17.0, 29.0), PLASTER[5]);
    sketch.facets(&[(-34.0, 37.0), (-11.0, 62.0), (12.0, 37.0)], 20.0, &PLASTER);
    let cover = sketch.painter.flora.or_snow(SLATE);
    sketch.limb(&[(-39.0, 35.0, 5.0), (-11.0, 64.0, 5.0), (17.0, 35.0, 5.0)], &cover, 0.45);
    // A barometer for the whole lake to read.
    sketch.blob((-11.0, 46.0), (15.0, 15.0), THATCH[3]);
    sketch.blob((-11.0, 46.0), (11.0, 11.0), LAMPLIGHT);
    sketch.stroke(&[(-11.0, 46.0), (-8.0, 50.0)], RED_PAINT[4]);
    let leg = |side: f32, up: f32| (28.0 + side * (9.0 - up * 0.075), up);
    for bay in 0..8 {
        let (up, paint) = (12.0 * bay as f32, if bay / 2 % 2 == 0 { &PLASTER } else { &RED_PAINT });
        sketch.stroke(&[leg(-1.0, up), leg(1.0, up + 12.0), leg(-1.0, up + 12.0), leg(1.0, up)], paint[3]);
        for side in [-1.0, 1.0] {
            let [from, to] = [up, up + 12.0].map(|up| leg(side, up)).map(|(x, up)| (x, up, 2.0));
            sketch.limb(&[from, to], paint, 0.62 - side * 0.12);
        }
    }
    sketch.block((27.0, 29.0), (96.0, 121.0), SLATE[1]);
}

fn instruments(sketch: &mut Sketch, phase: f32) {
    for cup in 0..3 {
        let (depth, aside) = ((phase + cup as f32) / 3.0 * TAU).sin_cos();
        let at = (28.0 + aside * 11.0, 104.0 + depth * 1.5);
        sketch.stroke(&[(28.0, 104.0), at], SLATE[1]);
        sketch.blob(at, (5.0, 5.0), if depth > 0.0 { SLATE[2] } else { PLASTER[5] });
    }
    // The vane is a fish.
    sketch.facets(&[(35.0, 116.0), (42.0, 120.5), (42.0, 111.5)], 99.0, &THATCH);
    sketch.ball((27.0, 116.0), (18.0, 7.0), &THATCH);
    sketch.block((21.0, 22.0), (116.0, 117.0), SLATE[0]);
    sketch.flag((32.0, 84.0), (24.0, 9.0, 0.45), phase, [&TILE, &PLASTER]);
}

fn pavilion(sketch: &mut Sketch) {
    boarded(sketch, (-30.0, 30.0), (0.0, 44.0), &GREEN_PAINT, 0.34);
    for left in [-26.0, 14.0] {
        window(sketch, (left, left + 12.0), (19.0, 37.0), PLASTER[4]);
    }
    // A table laid for two.
    sketch.facets(&[(-9.0, 15.0), (9.0, 15.0), (11.0, 3.0), (-11.0, 3.0)], 4.0, &PLASTER);
    sketch.ball((0.0, 18.5), (8.0, 7.0), &BLUE_PAINT);
    sketch.stroke(&[(3.0, 18.0), (6.0, 21.0)], BLUE_PAINT[4]);
    for x in [-34.0, -12.0, 12.0, 34.0] {
        sketch.limb(&[(x, 0.0, 3.0), (x, 45.0, 3.0)], &PLASTER, 0.78);
    }
    for left in [-34.0, 12.0] {
        sketch.block((left, left + 22.0), (12.0, 14.0), PLASTER[5]);
        for x in [5.0, 10.0, 15.0] {
            sketch.block((left + x, left + x + 1.5), (0.0, 12.0), PLASTER[4]);
        }
    }
    // A striped dome that sweeps up to a point, over a scalloped hem.
    let (area, (middle, ground), scale) =
        (sketch.area((-43.0, 43.0), (38.0, 82.0)), sketch.at(0.0, 0.0), sketch.pose.scale);
    let snow = sketch.painter.flora.is_snowy().then_some(sketch.painter.flora.grass);
    sketch.painter.canvas.recolour(area, |x, y, below| {
        let (aside, up) = ((x - middle) as f32 / scale, (ground - y) as f32 / scale);
        let rise = ((up - 47.0) / 35.0).max(0.0);
        let stripe = aside / (41.0 * (1.0 - rise) + 5.0 * wave(rise)) * 4.5 + 4.5;
        if !(0.0..9.0).contains(&stripe) || up < 43.0 - 16.0 * stripe.fract() * (1.0 - stripe.fract()) {
            return below;
        }
        let cloth = snow.filter(|_| up > 56.0 + 6.0 * noise(aside / 7.0 + 9.0, 0.0, 1));
        let cloth = cloth.unwrap_or(if stripe as i32 % 2 == 0 { ROSE } else { PLASTER });
        cloth[5 - usize::from(stripe > 3.0) - usize::from(stripe > 7.0) - usize::from(up < 47.0)]
    });
    sketch.limb(&[(0.0, 80.0, 2.0), (0.0, 102.0, 1.6)], &THATCH, 0.7);
    sketch.ball((0.0, 83.0), (6.0, 6.0), &THATCH);
}

const ROSE: Ramp = [hex(0x4a2440), hex(0x7c3454), hex(0xac4468), hex(0xcc5478), hex(0xe47490), hex(0xf49cac)];

fn teatime(sketch: &mut Sketch, phase: f32) {
    sketch.flag((1.0, 101.0), (22.0, 9.0, 0.1), phase, [&ROSE, &ROSE]);
    steam(sketch, (6.0, 22.0), 10.0, phase);
}

fn harbour_light(sketch: &mut Sketch) {
    let (lodge, course) = (sketch.area((-36.0, 0.0), (0.0, 30.0)), sketch.sized(5.0).max(3));
    sketch.painter.masonry(&corners(lodge), course, &STONE, 0.66);
    window(sketch, (-28.0, -16.0), (11.0, 22.0), PLASTER[5]);
    roof(sketch, (-41.0, 4.0), (28.0, 45.0), 8.0, &SLATE);
    sketch.limb(&[(-27.0, 43.0, 2.0), (-27.0, 84.0, 2.0)], &PLASTER, 0.6);
    let tower = sketch.outline(&[(0.0, 0.0), (5.0, 78.0), (27.0, 78.0), (32.0, 0.0)]);
    let ((middle, ground), scale) = (sketch.at(16.0, 0.0), sketch.pose.scale);
    let tower: Vec<_> = tower.into_iter().map(|(x, y)| (x as f32, y as f32)).collect();
    sketch.painter.canvas.polygon_with(&tower, |x, y| {
        let (aside, up) = ((x - middle) as f32 / scale, (ground - y) as f32 / scale);
        let (paint, lightest) = if (36.0..57.0).contains(&up) { (&GREEN_PAINT, 4) } else { (&PLASTER, 5) };
        paint[lightest
            - usize::from(!(-11.0..-1.0).contains(&aside))
            - usize::from(aside > 5.0)
            - usize::from(aside > 11.0)]
    });
    door(sketch, 9.0, 24.0, &GREEN_PAINT);
    sketch.blob((16.0, 66.0), (8.0, 8.0), THATCH[3]);
    sketch.blob((16.0, 66.0), (5.0, 5.0), LAMPLIGHT);
    window(sketch, (8.0, 24.0), (82.0, 97.0), SLATE[0]);
    sketch.block((0.0, 32.0), (77.0, 81.0), SLATE[1]);
    sketch.stroke(&[(0.0, 80.0), (0.0, 87.0), (31.0, 87.0), (31.0, 80.0)], SLATE[0]);
    sketch.facets(&[(4.0, 97.0), (10.0, 105.0), (16.0, 108.0), (22.0, 105.0), (28.0, 97.0)], 17.0, &GREEN_PAINT);
    sketch.ball((16.0, 110.0), (5.0, 5.0), &THATCH);
}

/// The lens comes round, and flashes as it faces the bank.
fn signals(sketch: &mut Sketch, phase: f32) {
    let flash = hex(0xfff8d0);
    if phase < 0.6 {
        sketch.blob((9.0 + phase * 24.0, 91.0), (4.0, 9.0), flash);
    }
    if (0.2..0.4).contains(&phase) {
        sketch.stroke(&[(-4.0, 91.0), (36.0, 91.0)], flash.faded(0.7));
    }
    sketch.flag((-26.0, 83.0), (19.0, 11.0, 1.0), (phase * 2.0).fract(), [&BLUE_PAINT, &THATCH]);
}
