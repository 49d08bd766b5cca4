//! The hut: logs on a stone footing, under deep thatch.

use base::Season;
use canvas::{Rect, grain, noise};

use crate::bank::{barrel, lantern};
use crate::painter::{Painter, corners};
use crate::palette::{BLUE_PAINT, DRIFTWOOD, LAMPLIGHT, PLASTER, RED_PAINT, SHADOW, SLATE, STONE, THATCH, WOOD, band};

pub(super) const SIZE: (i32, i32) = (230, 160);
/// From the doorstep, aside and up: the chimney's mouth, and the windows and the lantern.
pub(super) const CHIMNEY: (i32, i32) = (45, 146);
pub(super) const LIGHTS: [(i32, i32); 4] = [(-48, 36), (50, 36), (21, 42), (0, 88)];

const HALF_WIDTH: i32 = 76;
const WALL: i32 = 64;
const ROOF: i32 = 62;
const LOG: i32 = 7;

/// `x`, `y` is the middle of the doorstep.
pub(super) fn paint(painter: &mut Painter, x: i32, y: i32) {
    painter.oval(x + 10, y - 1, 2 * HALF_WIDTH + 56, 13, SHADOW);
    woodshed(painter, x + HALF_WIDTH, y - 2);
    walls(painter, x, y);
    door(painter, x, y);
    for (aside, up) in &LIGHTS[..2] {
        window(painter, x + aside, y - up);
    }
    roof(painter, x, y - WALL + 4);
    painter.beam(x + 15, y - LIGHTS[2].1 - 8, 8, 2, &SLATE);
    lantern(painter, x + LIGHTS[2].0, y - LIGHTS[2].1 - 6);
    rambler(painter, x - HALF_WIDTH + 2, y);
    barrel(painter, x - HALF_WIDTH - 9, y + 1);
    for (foot, tip) in [(-27, -20), (-24, -18)] {
        painter.canvas.line((x + foot, y), (x + tip, y - 54), THATCH[5]);
        painter.canvas.line((x + foot, y), (x + foot + 1, y - 10), RED_PAINT[2]);
    }
    let reeds = painter.flora.reeds;
    for aside in [-66, -36, 30, 72, 100] {
        painter.tuft(x + aside, y + 1, 9, &reeds);
    }
}

fn walls(painter: &mut Painter, x: i32, y: i32) {
    let (left, top) = (x - HALF_WIDTH, y - WALL);
    painter.surface(&corners(Rect::new(left, top, 2 * HALF_WIDTH, WALL - 8)), &WOOD, |column, row| {
        let (log, within) = ((row - top) / LOG, (row - top) % LOG);
        let round = [0.5, 0.66, 0.6, 0.54, 0.46, 0.34, 0.1][within as usize];
        round + noise(column as f32 / 15.0, row as f32 / 1.2, 2) * 0.12 + (grain(log, 0, 3) - 0.6) * 0.1
    });
    painter.masonry(&corners(Rect::new(left - 2, y - 9, 2 * HALF_WIDTH + 4, 9)), 4, &STONE, 0.58);
    for (end, log) in [left, x + HALF_WIDTH - 1].into_iter().flat_map(|end| (0..8).map(move |log| (end, log))) {
        for (size, tone) in [(9, 1), (7, 4), (3, 3)] {
            painter.oval(end, top + log * LOG + 3, size, size.min(8), WOOD[tone]);
        }
    }
}

fn door(painter: &mut Painter, x: i32, y: i32) {
    painter.fill(x - 15, y - 53, 30, 51, WOOD[1]);
    painter.fill(x - 14, y - 52, 28, 50, WOOD[4]);
    painter.fill(x - 12, y - 50, 24, 48, WOOD[0]);
    painter.boards(&corners(Rect::new(x - 11, y - 49, 22, 46)), 5, &BLUE_PAINT, 0.56);
    for up in [12, 44] {
        painter.fill(x - 11, y - up, 9, 2, SLATE[0]);
    }
    painter.oval(x, y - 35, 11, 11, BLUE_PAINT[0]);
    painter.oval(x, y - 35, 7, 7, LAMPLIGHT);
    painter.fill(x + 6, y - 24, 2, 3, THATCH[5]);
    for (half, up) in [(17, 4), (21, 1)] {
        painter.beam(x - half, y - up, 2 * half, 4, &STONE);
    }
}

/// A window about `x`, `y`, between shutters and over a box of flowers.
fn window(painter: &mut Painter, x: i32, y: i32) {
    let flora = painter.flora;
    painter.fill(x - 13, y - 12, 27, 25, PLASTER[4]);
    painter.window(x - 10, y - 9, 21, 19);
    for side in [-1, 1] {
        let curtain = [(x + side * 10, y - 9), (x + side * 3, y - 9), (x + side * 10, y + 4)];
        painter.surface(&curtain.map(|(x, y)| (x + i32::from(side > 0), y)), &RED_PAINT, |x, _| {
            0.5 + (x % 2) as f32 * 0.2
        });
        let shutter = Rect::new(x + side * 17 - 3, y - 12, 7, 25);
        painter.surface(&corners(shutter), &BLUE_PAINT, |_, row| if row % 3 == 0 { 0.36 } else { 0.56 });
        painter.canvas.outline(shutter, BLUE_PAINT[1]);
    }
    painter.fill(x - 14, y + 19, 29, 2, SHADOW);
    painter.beam(x - 14, y + 13, 29, 6, &WOOD);
    if !flora.is_snowy() {
        painter.every(3, (x - 13, x + 12), |painter, x| {
            let (up, petals) = (painter.whole(1, 4), painter.pick(&flora.specks));
            painter.oval(x, y + 12, 5, 4, flora.leaves[0][2 + up as usize / 2]);
            painter.fill(x, y + 11 - up, 2, 2, petals);
        });
    }
}

/// Thatch over the row `eaves`, with a chimney, a dormer and a weathervane.
fn roof(painter: &mut Painter, x: i32, eaves: i32) {
    let (top, half, snowy) = (eaves - ROOF, HALF_WIDTH + 14, painter.flora.is_snowy());
    let stack = Rect::new(x + CHIMNEY.0 - 9, SIZE.1 - CHIMNEY.1 + 3, 18, 30);
    painter.masonry(&corners(stack), 4, &STONE, 0.6);
    painter.fill(stack.right() - 4, stack.y, 4, stack.h, SHADOW);
    painter.beam(stack.x - 2, stack.y - 3, stack.w + 4, 4, &STONE);
    painter.fill(x - HALF_WIDTH - 4, eaves, 2 * HALF_WIDTH + 8, 6, SHADOW);
    let straw = painter.flora.or_snow(THATCH);
    painter.canvas.recolour(Rect::new(x - half, top, 2 * half, ROOF + 3), |column, row, below| {
        let down = (row - top) as f32 / ROOF as f32;
        let across = (column - x) as f32 / (half as f32 * (0.6 + 0.4 * down.powf(0.75)));
        let stalk = grain((across * 70.0 + 99.0) as i32, 0, 4);
        let course = (down * 4.0 + stalk * 0.2 + noise(across * 4.0 + 9.0, 0.0, 5) * 0.2).fract();
        if across.abs() > 1.0 || down > 0.99 + stalk * 0.05 {
            return below;
        }
        let ridge = down < 0.11 + 0.05 * (across * 26.0).sin().abs();
        let texture = if ridge { -0.18 } else { stalk * 0.2 - 0.06 - f32::from(course < 0.14) * 0.22 };
        let value = 0.66 - across * 0.13 - f32::from(across > 0.8) * 0.12;
        match down > 0.93 {
            true => THATCH[1 + usize::from(stalk > 0.5)],
            false => band(&straw, value + if snowy { 0.18 + texture * 0.3 } else { texture }),
        }
    });
    let sill = SIZE.1 - LIGHTS[3].1 + 7;
    painter.oval(x, sill - 8, 44, 26, straw[4]);
    painter.oval(x, sill - 5, 34, 22, THATCH[1]);
    painter.fill(x - 9, sill - 13, 19, 15, PLASTER[4]);
    painter.window(x - 6, sill - 11, 13, 10);
    painter.oval(x, sill + 5, 46, 7, straw[3]);
    vane(painter, x - 40, top);
    if snowy {
        painter.every(6, (x - half + 3, x + half - 8), |painter, x| {
            let length = painter.whole(2, 8);
            painter.fill(x, eaves + 1, 1, length, straw[4]);
        });
    }
}

fn vane(painter: &mut Painter, x: i32, ridge: i32) {
    let y = ridge - 17;
    painter.fill(x, y, 1, 18, SLATE[0]);
    painter.fill(x - 4, y + 9, 9, 1, SLATE[0]);
    painter.surface(&[(x + 5, y), (x + 11, y - 4), (x + 11, y + 4)], &THATCH, |_, _| 0.6);
    painter.oval(x - 1, y, 15, 7, THATCH[3]);
    painter.oval(x - 2, y - 1, 11, 3, THATCH[5]);
    painter.fill(x - 6, y - 1, 1, 1, SLATE[0]);
}

/// A lean-to of firewood against the wall at `x`.
fn woodshed(painter: &mut Painter, x: i32, y: i32) {
    painter.surface(&[(x, y - 42), (x + 26, y - 32), (x + 26, y), (x, y)], &WOOD, |_, _| 0.05);
    for (column, row) in Rect::new(0, 0, 4, 5).points().filter(|&(column, row)| row < 4 || column < 2) {
        let (x, y) = (x + 6 + column * 6 - row % 2 * 2, y - 3 - row * 5);
        painter.oval(x, y, 6, 6, WOOD[2]);
        painter.oval(x, y, 4, 4, WOOD[4 + usize::from(grain(column, row, 1) > 0.5)]);
    }
    painter.post(x + 26, y + 1, 3, 34, &DRIFTWOOD);
    let slates = painter.flora.or_snow(SLATE);
    painter.surface(&[(x, y - 48), (x + 34, y - 35), (x + 34, y - 30), (x, y - 42)], &slates, |x, _| {
        if x % 6 == 0 { 0.45 } else { 0.68 }
    });
}

/// A rose that climbs the corner at `x`.
fn rambler(painter: &mut Painter, x: i32, y: i32) {
    let flora = painter.flora;
    painter.canvas.path([(x + 3, y), (x - 1, y - 18), (x + 4, y - 36), (x, y - 52), (x + 16, y - 60)], WOOD[0]);
    if flora.is_snowy() {
        return;
    }
    let leaves = flora.leaves[if flora.season == Season::Autumn { 2 } else { 1 }];
    for (aside, up) in [(0, 14), (-2, 28), (0, 43), (2, 57), (14, 62)] {
        painter.crown(Rect::new(x + aside - 8, y - up - 8, 17, 17), 2, &leaves);
        for _ in 0..if flora.season == Season::Autumn { 0 } else { 3 } {
            let (x, y) = (x + aside + painter.whole(-6, 5), y - up + painter.whole(-6, 5));
            painter.fill(x, y, 2, 2, RED_PAINT[4]);
            painter.fill(x, y, 1, 1, PLASTER[5]);
        }
    }
}
