//! What stands up from the map: mountains, woods, and a small likeness of each water's landmark.

use base::WaterKind;
use canvas::{Rect, grain, noise};

use super::country::{ROADS, Shores, is_farmland, is_marsh, nearest};
use super::{HOME, Map, site};
use crate::painter::{Painter, corners};
use crate::palette::{
    DRIFTWOOD, GRANITE, PLASTER, RED_PAINT, SANDSTONE, SHADOW, SLATE, SNOW, THATCH, TILE, WOOD, band,
};

/// The foot and the height of each mountain, the farthest first.
const MOUNTAINS: [(i32, i32, i32); 13] = [
    (24, 34, 26),
    (104, 36, 30),
    (262, 36, 26),
    (64, 42, 34),
    (232, 44, 36),
    (146, 46, 40),
    (192, 54, 48),
    (20, 62, 26),
    (96, 66, 32),
    (270, 64, 24),
    (128, 76, 30),
    (56, 78, 24),
    (252, 82, 20),
];

pub(super) fn paint(painter: &mut Painter, shores: &Shores) {
    for (x, ground, height) in MOUNTAINS {
        mountain(painter, x, ground, height);
    }
    woods(painter, shores);
    mill(painter, site(WaterKind::Pond));
    home(painter, HOME);
    bridge(painter, site(WaterKind::River));
    hut(painter, site(WaterKind::Marsh));
    lighthouse(painter, site(WaterKind::Estuary));
    for (x, y) in [(26, 250), (44, 268), (18, 274), (236, 142), (254, 146)] {
        painter.cottage(Rect::new(x, y, 12, 6), &PLASTER, &TILE);
    }
    for (x, y, height) in [(394, 54, 19), (381, 59, 10), (352, 36, 13)] {
        painter.fill(x - 8, y, 16, 1, SNOW[3]);
        painter.crag(&[(x - 6, y), (x - 3, y - height), (x + 2, y - height), (x + 6, y)], &SANDSTONE);
    }
    compass(painter, 380, 258);
}

fn mountain(painter: &mut Painter, x: i32, ground: i32, height: i32) {
    let snowline = if painter.flora.is_snowy() { 0.75 } else { 0.36 };
    let area = Rect::new(x - height * 3 / 2, ground - height, height * 3, height + 6);
    painter.canvas.recolour(area, |column, row, below| {
        let down = (row - area.y) as f32;
        let aside = (column - x) as f32 + (noise(down / 4.0, x as f32, 1) - 0.5) * down.min(6.0);
        let gully = noise(aside / (down + 6.0) * 6.0 + 20.0, down / 16.0, x as u32);
        if aside.abs() > down * (0.8 + 0.3 * down / height as f32)
            || down + aside.abs() * 0.2 + gully * 6.0 > height as f32 + 6.0
        {
            return below;
        }
        let value = if aside < (gully - 0.4) * down * 0.7 { 0.62 } else { 0.2 } + gully * 0.3;
        if down < height as f32 * (snowline + (gully - 0.5) * 0.4) {
            band(&SNOW, value + 0.12)
        } else {
            band(&GRANITE, value)
        }
    });
}

/// Spruce in the north, broadleaves in the south and reeds in the marsh, from the top down.
fn woods(painter: &mut Painter, shores: &Shores) {
    for row in (62..Map::HEIGHT + 8).step_by(4) {
        painter.every(7, (row % 7, Map::WIDTH), |painter, x| {
            let y = row + (grain(x, row, 1) * 4.0) as i32;
            let by_road = ROADS.iter().any(|road| nearest(road, (x as f32, y as f32 - 3.0)).0 < 8.0);
            let by_peak =
                MOUNTAINS.iter().any(|&(foot, ground, height)| (x - foot).abs() < height * 2 / 3 && y < ground + 3);
            let thickness = noise(x as f32 / 36.0, y as f32 / 26.0, 7) + (170 - y).max(0) as f32 / 420.0
                - (x - 230).max(0) as f32 / 200.0;
            let (flora, leaves, lone) = (painter.flora, painter.any_leaves(), grain(x, y, 2) < 0.035);
            if is_marsh(x, y) && shores.at(x, y) > 0.0 && grain(x, y, 3) < 0.5 {
                painter.tuft(x, y, 6, &flora.reeds);
            }
            let wooded = lone || thickness > 0.56 && !is_farmland(x, y);
            if wooded && !by_road && !by_peak && !is_marsh(x, y) && shores.at(x, y - 3) > 6.0 {
                painter.oval(x + 2, y, 9, 3, flora.grass[2]);
                if y + (grain(x, y, 4) * 60.0) as i32 - 30 < 128 {
                    painter.conifer(x, y, 12 + y % 4);
                } else {
                    painter.fill(x, y - 3, 1, 3, WOOD[1]);
                    painter.bush(x, y - 2, 7 + x % 2, &leaves);
                }
            }
        });
    }
}

fn mill(painter: &mut Painter, (x, y): (i32, i32)) {
    painter.cottage(Rect::new(x - 16, y - 23, 24, 13), &PLASTER, &TILE);
    for (size, tone) in [(15, 0), (13, 4), (9, 0)] {
        painter.oval(x + 12, y - 14, size, size, WOOD[tone]);
    }
    for (dx, dy) in [(6, 0), (0, 6), (4, 4), (4, -4)] {
        painter.canvas.line((x + 12 - dx, y - 14 - dy), (x + 12 + dx, y - 14 + dy), WOOD[3]);
    }
}

fn home(painter: &mut Painter, (x, y): (i32, i32)) {
    let flora = painter.flora;
    painter.oval(x, y - 6, 62, 22, flora.grass[4]);
    for (aside, up) in [(-22, 9), (12, 14), (22, 11)] {
        painter.bush(x + aside, y - up, 8, &flora.leaves[2]);
    }
    painter.cottage(Rect::new(x - 15, y - 14, 20, 10), &WOOD, &THATCH);
    painter.fence((x - 24, x + 24), y, 4, &PLASTER);
}

fn bridge(painter: &mut Painter, (x, y): (i32, i32)) {
    let river = painter.canvas.get(x, y);
    let deck = [(x - 21, y - 5), (x - 8, y - 12), (x + 8, y - 12), (x + 21, y - 5)];
    let outline: Vec<_> = deck.into_iter().chain([(x + 21, y + 1), (x - 21, y + 1)]).collect();
    painter.masonry(&outline, 2, &SANDSTONE, 0.72);
    painter.canvas.path(outline.iter().copied().chain([deck[0]]), SANDSTONE[1]);
    painter.canvas.path(deck.map(|(x, y)| (x, y + 1)), SANDSTONE[5]);
    painter.canvas.clipped(Rect::new(x - 21, y - 12, 42, 14), |canvas| {
        canvas.ellipse(Rect::new(x - 8, y - 7, 16, 18), SANDSTONE[0]);
        canvas.ellipse(Rect::new(x - 5, y - 4, 11, 14), river);
    });
}

fn hut(painter: &mut Painter, (x, y): (i32, i32)) {
    painter.dead_tree(x - 24, y - 8, 26);
    painter.dead_tree(x + 30, y - 4, 20);
    for stilt in [-8, -1, 7] {
        painter.post(x + stilt, y - 4, 2, 7, &DRIFTWOOD);
    }
    painter.cottage(Rect::new(x - 9, y - 20, 18, 10), &WOOD, &THATCH);
    painter.beam(x - 12, y - 11, 24, 2, &DRIFTWOOD);
}

fn lighthouse(painter: &mut Painter, (x, y): (i32, i32)) {
    let (x, ground) = (x + 6, y - 15);
    painter.oval(x + 4, ground + 2, 28, 6, SHADOW);
    painter.boulder(x, ground + 4, 20);
    painter.surface(
        &[(x - 3, ground - 28), (x + 4, ground - 28), (x + 6, ground - 3), (x - 5, ground - 3)],
        &PLASTER,
        |column, _| {
            if column > x + 1 { 0.4 } else { 0.9 }
        },
    );
    for (up, half) in [(23, 3), (13, 4)] {
        let stripe = Rect::new(x - half, ground - up, 2 * half + 1, 5);
        painter.surface(&corners(stripe), &RED_PAINT, |column, _| if column > x + 1 { 0.3 } else { 0.6 });
    }
    painter.fill(x - 5, ground - 29, 11, 2, SLATE[0]);
    painter.fill(x - 2, ground - 33, 5, 4, THATCH[5]);
    painter.roof(Rect::new(x - 4, ground - 37, 9, 4), 4, &RED_PAINT);
}

fn compass(painter: &mut Painter, x: i32, y: i32) {
    for (dx, dy, ramp) in [(1, 0, THATCH), (-1, 0, THATCH), (0, 1, THATCH), (0, -1, RED_PAINT)] {
        painter.canvas.line((x, y), (x + (dx + dy) * 9, y + (dy - dx) * 9), SLATE[5]);
        for (side, tone) in [(1, 0.95), (-1, 0.6)] {
            let flank = (x + (dx + dy * side) * 4, y + (dy - dx * side) * 4);
            painter.surface(&[(x, y), flank, (x + dx * 22, y + dy * 22)], &ramp, |_, _| tone);
        }
    }
}
