//! Piles, as each water has them: an old jetty, a mill's sluice, a bridge's pier, a groyne, stakes and a harbour wall.

use std::f32::consts::TAU;

use canvas::{Colour, Rect, grain, hex};

use super::flow::{FOAM, race};
use super::rocks::rock;
use super::sketch::{DEPTHS, FOOTING, Sketch};
use crate::painter::corners;
use crate::palette::{
    DRIFTWOOD, GREEN_PAINT, PLASTER, RED_PAINT, Ramp, SANDSTONE, SHADOW, SLATE, STONE, THATCH, TILE, WOOD,
};

/// A board between two points of `x` and `up` on its upper edge.
fn plank(sketch: &mut Sketch, from: (f32, f32), to: (f32, f32), depth: f32, timber: &Ramp) {
    let (from, to, rows) = (sketch.at(from.0, from.1), sketch.at(to.0, to.1), sketch.sized(depth).max(2));
    for row in 0..rows {
        let tone = if row == 0 { 4 } else { 3 - 2 * usize::from(row == rows - 1) };
        sketch.painter.canvas.line((from.0, from.1 + row), (to.0, to.1 + row), timber[tone]);
    }
}

/// Two rows of stumps, with the last boards of the deck on the tallest.
pub(super) fn jetty(sketch: &mut Sketch) {
    sketch.shade(33.0, DEPTHS.faded(0.4));
    sketch.upright(13.0, |sketch| {
        for (x, height, lean) in [(-17.0, 13.0, -2.0), (5.0, 22.0, 0.0), (25.0, 27.0, 1.0)] {
            sketch.pile(x, 6.0, height, lean, &WOOD);
        }
    });
    sketch.upright(-9.0, |sketch| {
        plank(sketch, (1.0, 15.0), (21.0, 4.0), 3.0, &WOOD);
        for board in 0..6 {
            let (x, up) = (-3.0 + 4.8 * board as f32, 18.0 + 0.4 * board as f32);
            let far = if board == 1 { 4.0 } else { 8.0 + 2.0 * sketch.luck(board, 1) };
            let shape =
                sketch.outline(&[(x, up), (x + 4.0, up), (x + 4.0 + far * 0.4, up + far), (x + far * 0.4, up + far)]);
            let (timber, tone) = (sketch.painter.flora.or_snow(DRIFTWOOD), 0.6 + 0.3 * sketch.luck(board, 2));
            sketch.painter.surface(&shape, &timber, |_, _| tone);
        }
        plank(sketch, (-4.0, 18.0), (26.0, 20.0), 4.0, &WOOD);
        plank(sketch, (-3.0, 17.0), (-19.0, -2.0), 5.0, &DRIFTWOOD);
        for (x, height, lean) in [(-25.0, 15.0, -3.0), (0.0, 24.0, -1.0), (21.0, 31.0, 1.0)] {
            sketch.pile(x, 7.0, height, lean, &WOOD);
        }
        for up in [26.0, 23.5] {
            sketch.stroke(&[(18.0, up), (25.0, up - 1.0)], THATCH[4]);
        }
    });
    sketch.upright(-21.0, |sketch| sketch.pile(-11.0, 6.0, 7.0, 1.0, &WOOD));
}

/// A wheel house on a stone footing. Its gate lets the water onto the wheel, and the race runs off downstream.
pub(super) fn sluice(sketch: &mut Sketch) {
    const HUB: (f32, f32) = (-9.0, 17.0);
    const RADIUS: f32 = 22.0;
    sketch.side = -sketch.pose.downstream;
    sketch.shade(40.0, DEPTHS.faded(0.4));
    sketch.upright(4.0, |sketch| {
        let (footing, walls) = (sketch.area((-20.0, 36.0), (FOOTING, 20.0)), sketch.area((2.0, 34.0), (20.0, 46.0)));
        sketch.painter.masonry(&corners(footing), 3, &STONE, 0.36);
        sketch.painter.surface(&corners(walls), &PLASTER, |x, y| 0.66 + grain(x / 3, y / 2, 1) * 0.16);
        sketch.painter.canvas.outline(walls, WOOD[1]);
        sketch.stroke(&[(17.0, 21.0), (17.0, 45.0)], WOOD[1]);
        sketch.stroke(&[(16.0, 21.0), (3.0, 43.0)], WOOD[2]);
        let pane = sketch.area((22.0, 29.0), (30.0, 38.0));
        sketch.painter.canvas.fill(pane.inset(-1), WOOD[1]);
        sketch.lamp(pane);
        sketch.painter.roof(sketch.area((-3.0, 39.0), (44.0, 62.0)), sketch.sized(9.0), &TILE);
    });
    sketch.upright(-8.0, |sketch| {
        sketch.painter.masonry(&corners(sketch.area((14.0, 38.0), (FOOTING, 14.0))), 3, &STONE, 0.62);
        sketch.painter.canvas.fill(sketch.area((20.0, 32.0), (FOOTING, 14.0)), STONE[0]);
        sketch.painter.boards(&corners(sketch.area((20.0, 32.0), (8.0, 20.0))), 3, &WOOD, 0.5);
        sketch.pile(19.0, 4.0, 27.0, 0.0, &WOOD);
        sketch.pile(33.0, 4.0, 27.0, 0.0, &WOOD);
        plank(sketch, (16.0, 26.0), (36.0, 26.0), 3.0, &WOOD);
        sketch.stroke(&[(26.0, 20.0), (26.0, 29.0)], SLATE[0]);
    });
    sketch.moving(12, 1.0, |sketch, phase| {
        let (hub, water) = (sketch.at(HUB.0, HUB.1 - 4.0), sketch.on(0.0, -10.0).1);
        let radius = RADIUS * sketch.pose.scale;
        // The paddles in the water go downstream, by one spoke in a loop.
        let turn = phase / 8.0 * sketch.side as f32;
        for (aside, spoke, rim) in [(2, WOOD[0], WOOD[1]), (0, WOOD[3], WOOD[4])] {
            let (hub, size) = ((hub.0 + aside, hub.1 - aside / 2), radius as i32 + 4);
            let area = Rect::new(hub.0 - size, hub.1 - size, 2 * size + 1, water - hub.1 + size);
            sketch.painter.canvas.recolour(area, |x, y, below| {
                let (dx, dy) = ((x - hub.0) as f32, (y - hub.1) as f32);
                let (reach, angle) = (dx.hypot(dy), dy.atan2(dx) / TAU - turn);
                let off = |count: f32| ((angle * count).rem_euclid(1.0) - 0.5).abs() / count * TAU * reach;
                match radius - reach {
                    _ if reach < 2.6 => SLATE[1 + usize::from(dx + dy < 0.0) * 2],
                    ..-2.6 => below,
                    ..0.0 if off(16.0) < 1.0 => spoke,
                    ..0.0 => below,
                    ..1.3 if dx + dy < radius * 0.5 => rim,
                    ..2.4 => spoke,
                    ..3.4 => WOOD[1],
                    _ if off(8.0) < 0.8 => spoke,
                    _ if aside > 0 => DEPTHS.faded(0.5),
                    _ => below,
                }
            });
        }
        if sketch.frozen {
            return;
        }
        let gate = sketch.area((21.0, 31.0), (-4.0, 4.0));
        sketch
            .painter
            .canvas
            .recolour(gate, |x, y, _| FOAM[(grain(x, (y + 60 - (phase * 12.0) as i32) % 6 / 2, 1) * 4.0) as usize]);
        race(sketch, phase, (-14.0, -15.0), (-54.0, 13.0));
        for drop in 0..16 {
            let age = (phase + sketch.luck(drop, 1)).fract();
            let (x, rise) = (-24.0 - 9.0 * sketch.luck(drop, 2) - age * 7.0, 6.0 + 16.0 * sketch.luck(drop, 3));
            let (x, y) = sketch.at(x, rise * (1.0 - age * age) - 5.0);
            sketch.painter.fill(x, y, 1, 2, FOAM[2 + drop as usize % 2]);
        }
    });
}

/// What is left of an older bridge: a pier with its cutwater, and the spring of an arch on each side.
pub(super) fn pier(sketch: &mut Sketch) {
    let top = 50.0 - 7.0 * (sketch.variant % 2) as f32;
    sketch.shade(35.0, DEPTHS.faded(0.42));
    sketch.upright(2.0, |sketch| {
        let arch = [(-14.0, 14.0), (-17.0, 24.0), (-23.0, 32.0), (-33.0, 37.0)];
        let crest =
            [(-35.0, top - 6.0), (-28.0, top - 5.0), (-27.0, top), (6.0, top), (7.0, top - 5.0), (16.0, top - 5.0)];
        let stump = [(17.0, top - 11.0), (25.0, top - 13.0), (23.0, 30.0), (17.0, 24.0), (14.0, 14.0), (14.0, FOOTING)];
        let wall = sketch.outline(&[&[(-14.0, FOOTING)], &arch[..], &crest, &stump].concat());
        sketch.painter.masonry(&wall, sketch.sized(5.0), &SANDSTONE, 0.56);
        sketch.limb(&arch.map(|(x, up)| (x + 2.0, up + 1.0, 5.0)), &SANDSTONE, 0.7);
        sketch.stroke(&arch, SANDSTONE[1]);
        for (x, up) in [(-15.0, 20.0), (-18.5, 27.0), (-24.0, 33.0)] {
            sketch.stroke(&[(x, up), (x + 4.0, up + 3.0)], SANDSTONE[2]);
        }
        plank(
            sketch,
            (-27.0, top + 1.0),
            (5.0, top + 1.0),
            3.0,
            &[SANDSTONE[1], SANDSTONE[1], SANDSTONE[3], SANDSTONE[4], SANDSTONE[5], SANDSTONE[5]],
        );
        let ((x, y), leaves) = (sketch.at(13.0, top - 9.0), sketch.painter.flora.leaves[0]);
        sketch.painter.bush(x, y, sketch.sized(11.0), &leaves);
    });
    sketch.upright(-9.0, |sketch| {
        let cutwater = [
            (-17.0, FOOTING),
            (-17.0, 8.0),
            (-13.0, 9.0),
            (-12.0, 22.0),
            (0.0, 32.0),
            (12.0, 22.0),
            (13.0, 9.0),
            (17.0, 8.0),
            (17.0, FOOTING),
        ];
        let (outline, (middle, eaves), course) = (sketch.outline(&cutwater), sketch.at(0.0, 21.0), sketch.sized(5.0));
        sketch.painter.surface(&outline, &SANDSTONE, |x, y| {
            let joint = y >= eaves && ((y - eaves) % course == 0 || (x + (y - eaves) / course * 4) % 9 == 0);
            (if x < middle { 0.76 } else { 0.36 }) + f32::from(y < eaves) * 0.14 - f32::from(joint) * 0.17
        });
    });
    sketch.upright(-12.0, |sketch| rock(sketch, (-27.0, 14.0, 9.0), 0.9, &SANDSTONE));
    sketch.upright(-5.0, |sketch| rock(sketch, (26.0, 12.0, 7.0), 0.9, &SANDSTONE));
}

/// A wall of planks between piles, which steps down as it runs out to sea, with a marker on its end.
pub(super) fn groyne(sketch: &mut Sketch) {
    sketch.shade(33.0, DEPTHS.faded(0.3));
    for bay in (0..5).rev() {
        let (x, out, height) = (25.0 - 12.5 * bay as f32, -20.0 + 10.0 * bay as f32, 25.0 - 2.5 * bay as f32);
        sketch.upright(out, |sketch| {
            if bay == 4 {
                sketch.pile(x, 3.0, 40.0, 0.0, &DRIFTWOOD);
                let cone = sketch.outline(&[(x - 6.0, 36.0), (x, 48.0), (x + 6.0, 36.0)]);
                let middle = cone[1].0;
                sketch.painter.surface(&cone, &RED_PAINT, |x, _| if x < middle { 0.7 } else { 0.4 });
            }
            for board in (0..6).filter(|_| bay > 0) {
                let up = height - 3.0 - 4.6 * board as f32;
                plank(sketch, (x, up), (x + 12.0, up - 2.0), 4.6, &WOOD);
            }
            sketch.pile(x, 6.5, height, 0.0, &DRIFTWOOD);
        });
    }
}

/// A fish weir: a net on crooked stakes, with its corks.
pub(super) fn stakes(sketch: &mut Sketch) {
    sketch.shade(32.0, DEPTHS.faded(0.32));
    for (out, left, count) in [(12.0, -18.0, 4), (-10.0, -27.0, 5)] {
        sketch.upright(out, |sketch| {
            for stake in 0..count {
                let (x, height) = (left + 13.0 * stake as f32, 22.0 + 11.0 * sketch.luck(stake + count * 9, 1));
                if stake + 1 < count && out < 0.0 {
                    let hem = [(x, 20.0), (x + 4.0, 16.5), (x + 9.0, 16.5), (x + 13.0, 20.0)];
                    let net = sketch.outline(&[&hem[..], &[(x + 13.0, FOOTING), (x, FOOTING)]].concat());
                    let net: Vec<_> = net.into_iter().map(|(x, y)| (x as f32, y as f32)).collect();
                    let twine = |x: i32, y: i32| (x + y) % 4 == 0 || (x - y) % 4 == 0;
                    sketch
                        .painter
                        .canvas
                        .polygon_with(&net, |x, y| if twine(x, y) { GREEN_PAINT[1] } else { Colour::CLEAR });
                    sketch.stroke(&hem, THATCH[4]);
                    sketch.painter.canvas.fill(sketch.area((x + 5.0, x + 9.0), (14.5, 18.0)), hex(0xe8783c));
                }
                sketch.pile(x, 4.4, height, (sketch.luck(stake + count * 9, 2) - 0.5) * 7.0, &WOOD);
            }
        });
    }
}

/// The head of the harbour wall, with its fender piles and its light.
pub(super) fn mole(sketch: &mut Sketch) {
    sketch.shade(40.0, DEPTHS.faded(0.36));
    sketch.upright(-4.0, |sketch| {
        let wall = sketch.outline(&[
            (-27.0, FOOTING),
            (-24.0, 24.0),
            (26.0, 24.0),
            (27.0, 17.0),
            (34.0, 16.0),
            (38.0, FOOTING),
        ]);
        sketch.painter.masonry(&wall, sketch.sized(6.0), &STONE, 0.52);
        let (deck, paving) = (
            sketch.outline(&[(-25.0, 23.0), (-21.0, 31.0), (24.0, 31.0), (27.0, 23.0)]),
            sketch.painter.flora.or_snow(STONE),
        );
        sketch.painter.surface(&deck, &paving, |x, y| 0.76 + grain(x / 5, y / 2, 2) * 0.16);
        sketch.painter.canvas.fill(sketch.area((-24.0, 26.0), (21.0, 23.0)), SHADOW);
        let (tower, middle) =
            (sketch.outline(&[(-17.0, 26.0), (-15.0, 52.0), (-7.0, 52.0), (-5.0, 26.0)]), sketch.at(-11.0, 0.0).0);
        sketch.painter.surface(&tower, &PLASTER, |x, _| if x <= middle { 0.85 } else { 0.4 });
        let cap = sketch.outline(&[(-18.0, 60.0), (-11.0, 67.0), (-4.0, 60.0)]);
        sketch.painter.surface(&cap, &GREEN_PAINT, |x, _| if x <= middle { 0.7 } else { 0.4 });
        sketch.painter.canvas.fill(sketch.area((-18.0, -4.0), (50.0, 53.0)), GREEN_PAINT[2]);
        sketch.painter.canvas.fill(sketch.area((-15.5, -6.5), (53.0, 60.0)), SLATE[0]);
        sketch.lamp(sketch.area((-14.0, -8.0), (53.0, 59.0)));
        sketch.limb(&[(15.0, 27.0, 4.0), (15.0, 32.0, 5.0)], &SLATE, 0.25);
    });
    sketch.upright(-10.0, |sketch| {
        for (x, height) in [(-27.0, 29.0), (-12.0, 24.0), (4.0, 24.0), (20.0, 26.0)] {
            sketch.pile(x, 5.5, height, 0.0, &WOOD);
        }
    });
}
