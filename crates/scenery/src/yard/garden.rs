//! What grows and stands on the lawn: the orchard, the hives, the washing and the garden's fence.

use base::Season;
use canvas::{Rect, grain, hex};
use world::{Plot, Point};

use super::Planter;
use super::lawn::Survey;
use crate::PIXELS_PER_METRE;
use crate::painter::{Limb, Painter, corners};
use crate::palette::{BLUE_PAINT, DRIFTWOOD, PLASTER, RED_PAINT, SHADOW, THATCH, WOOD};

/// Metres along the bank between which the lawn is planted: as far as a wide frame sees at the hedge.
const PLANTED: (f32, f32) = (-40.0, 120.0);
/// Each row of the orchard: metres out, and between its trees.
const ORCHARD: [(f32, f32); 3] = [(9.0, 8.5), (19.0, 9.5), (30.0, 11.0)];
const TREE_HEIGHT: f32 = 84.0;
const TUFTS: i32 = 900;
/// Metres out to the garden's fence.
const FENCE: f32 = 2.6;

pub(super) fn plant(planter: &mut Planter, survey: &Survey) {
    orchard(planter, survey);
    tufts(planter, survey);
    let (first, door) = (survey.yard.plot(Plot::WormFarm).x - 4.0, survey.yard.plot(Plot::Door).x);
    let middle = Point::new(first.midpoint(door), FENCE);
    let length = ((door - first) * PIXELS_PER_METRE * planter.scale(middle)) as i32;
    planter.set(middle, (length, 26), 0.0, pickets);
    for aside in [3.0, 4.1, 5.0, 13.6, 14.7, 15.9, 17.0] {
        planter.set(Point::new(first + aside, FENCE + 0.4), (24, 50), 6.0, sunflower);
    }
    planter.set(Point::new(first + 10.0, 5.5), (110, 46), 0.0, washing);
    for (aside, out) in [(-7.0, 5.0), (-4.6, 5.6), (-2.0, 4.8)] {
        planter.set(Point::new(first + aside, out), (30, 28), 0.0, hive);
    }
}

fn orchard(planter: &mut Planter, survey: &Survey) {
    for (row, (out, gap)) in (0..).zip(ORCHARD) {
        for slot in 0..((PLANTED.1 - PLANTED.0) / gap) as i32 {
            let luck = |seed| grain(slot, row, seed);
            let place = Point::new(PLANTED.0 + (slot as f32 + 0.4 * luck(1)) * gap, out + 2.0 * luck(2));
            let height = (TREE_HEIGHT * planter.scale(place) * (0.85 + 0.25 * luck(3))) as i32;
            if [-3.0, 0.0, 3.0].iter().all(|&aside| survey.is_lawn(place.shift(aside, -1.5))) {
                planter
                    .set(place, (height * 3 / 2, height + 8), 1.5, |painter, x, y| apple_tree(painter, x, y, height));
            }
        }
    }
}

/// In blossom, in fruit, with windfalls under it, or bare; and always with a limed trunk.
fn apple_tree(painter: &mut Painter, x: i32, y: i32, height: i32) {
    let flora = painter.flora;
    let (size, crown) =
        (1 + height / 36, Rect::new(x - height * 11 / 20, y - height, height * 11 / 10, height * 7 / 10));
    painter.oval(x + height / 8, y, height, height / 6, SHADOW);
    let trunk = Limb::trunk(x, y, height as f32 * 0.3, height as f32 / 11.0);
    painter.branch(trunk, if flora.is_snowy() { 5 } else { 2 }, 0.72, [WOOD[1], WOOD[2], flora.or_snow(WOOD)[1]]);
    painter.canvas.recolour(Rect::new(x - 6, y - height / 6, 12, height / 6 + 1), |_, _, bark| match bark {
        _ if bark == WOOD[1] => PLASTER[3],
        _ if bark == WOOD[2] => PLASTER[5],
        _ => bark,
    });
    let (leaves, fruit) = match flora.season {
        Season::Spring => (painter.pick(&[flora.leaves[2], flora.leaves[2], flora.leaves[0]]), PLASTER),
        Season::Summer => (painter.pick(&[flora.leaves[0], flora.leaves[2]]), painter.pick(&[RED_PAINT, THATCH])),
        Season::Autumn => (painter.pick(&[flora.leaves[0], flora.leaves[0], flora.leaves[1]]), RED_PAINT),
        Season::Winter => return,
    };
    painter.crown(crown, 3, &leaves);
    for apple in 0..height / 3 {
        let fallen = apple % 5 == 0 && flora.season != Season::Summer;
        let column = painter.whole(crown.x + 4, crown.right() - 4);
        let row = if fallen { y + painter.whole(-2, 3) } else { painter.whole(crown.y + 4, crown.bottom()) };
        if fallen || painter.canvas.get(column, row - 2).alpha() == 255 {
            painter.fill(column, row, size, size, fruit[3]);
            painter.fill(column, row, 1, 1, fruit[5]);
        }
    }
}

/// Grass and flowers, thicker toward the viewer.
fn tufts(planter: &mut Planter, survey: &Survey) {
    let flora = planter.flora;
    for tuft in (0..TUFTS).step_by(if flora.is_snowy() { 6 } else { 1 }) {
        let luck = |seed| grain(tuft, 0, seed);
        let out = 0.5 + 34.0 * luck(2) * luck(2) * luck(2);
        let place = Point::new(-10.0 - out + (100.0 + 2.0 * out) * luck(1), out);
        let height = (planter.scale(place) * (4.0 + 5.0 * luck(3))) as i32;
        if survey.is_lawn(place) {
            planter.set(place, (20, 12), 2.0, |painter, x, y| {
                painter.tuft(x, y, height, if flora.is_snowy() { &flora.reeds } else { &flora.grass });
                for _ in 0..(luck(4) * 7.0) as i32 - 3 {
                    let (x, y) = (x + painter.whole(-7, 7), y + painter.whole(-2, 2));
                    painter.speck(x, y, flora.specks[tuft as usize % flora.specks.len()]);
                }
            });
        }
    }
}

fn pickets(painter: &mut Painter, middle: i32, y: i32) {
    painter.fill(2, y - 1, 2 * middle, 3, SHADOW);
    for up in [6, 15] {
        painter.beam(0, y - up, 2 * middle, 2, &DRIFTWOOD);
    }
    painter.every(1, (0, middle / 3), |painter, picket| {
        let (x, height) = (picket * 6, painter.whole(19, 21));
        painter.fill(x, y - height, 3, height, PLASTER[4]);
        painter.fill(x + 2, y - height, 1, height, PLASTER[2]);
        painter.fill(x + 1, y - height - 1, 1, 1, PLASTER[5]);
    });
}

/// A shoot in spring, in flower in summer, and then a hanging head of seed.
fn sunflower(painter: &mut Painter, x: i32, y: i32) {
    let flora = painter.flora;
    let (height, lean) =
        (painter.whole(30, 42) - 10 * i32::from(flora.season == Season::Spring), painter.between(-3.0, 3.0));
    let (head_x, head_y) = painter.blade((x, y), height, lean, &flora.reeds, 0.35);
    for (up, side) in (8..height - 4).step_by(5).zip([-3, 3].into_iter().cycle()).filter(|_| !flora.is_snowy()) {
        painter.oval(x + side, y - up, 6, 4, flora.reeds[if side < 0 { 3 } else { 2 }]);
    }
    let rings: &[_] = match flora.season {
        Season::Spring => &[(4, flora.reeds[4])],
        Season::Summer => &[(11, hex(0xe8a82c)), (9, hex(0xfcd848)), (5, WOOD[1])],
        Season::Autumn | Season::Winter => &[(8, THATCH[2]), (6, WOOD[1])],
    };
    rings.iter().for_each(|&(size, colour)| painter.oval(head_x, head_y, size, size, colour));
    painter.snow_on(Rect::new(0, 0, 2 * x, head_y), 2);
}

fn washing(painter: &mut Painter, x: i32, y: i32) {
    const HALF: i32 = 48;
    let rope = |aside: i32| y - 33 - aside * aside * 5 / (HALF * HALF);
    for side in [-HALF, HALF] {
        painter.post(x + side - 1, y, 2, 41, &WOOD);
    }
    painter.canvas.path((-HALF..=HALF).step_by(8).map(|aside| (x + aside, rope(aside))), DRIFTWOOD[4]);
    if painter.flora.is_snowy() {
        return;
    }
    painter.oval(x + 4, y, 80, 4, SHADOW);
    let linen = [
        (-38, 24, 20, PLASTER, 0.8),
        (-9, 13, 15, BLUE_PAINT, 0.7),
        (9, 12, 17, RED_PAINT, 0.62),
        (27, 4, 9, THATCH, 0.8),
    ];
    for (aside, width, drop, cloth, tone) in linen {
        let area = Rect::new(x + aside, rope(aside + width / 2), width, drop);
        painter.surface(&corners(area), &cloth, |x, y| tone - f32::from((x + y / 6) % 6 == 0) * 0.18);
        for peg in [area.x + 1, area.right() - 2] {
            painter.fill(peg, area.y - 2, 1, 3, WOOD[4]);
        }
    }
}

/// A straw skep on a stool.
fn hive(painter: &mut Painter, x: i32, y: i32) {
    painter.oval(x + 3, y, 22, 4, SHADOW);
    for leg in [-6, 5] {
        painter.post(x + leg, y, 2, 6, &WOOD);
    }
    for (coil, width) in (0..).zip([16, 16, 15, 12, 7]) {
        painter.oval(x, y - 9 - coil * 3, width, 5, THATCH[2]);
        painter.oval(x - 1, y - 10 - coil * 3, width - 2, 3, THATCH[4]);
    }
    painter.beam(x - 9, y - 7, 19, 2, &WOOD);
    painter.fill(x - 1, y - 10, 3, 3, WOOD[0]);
    painter.snow_on(Rect::new(0, 0, 2 * x, y - 12), 2);
}
