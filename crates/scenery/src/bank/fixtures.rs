//! What an angler walks up to: the stall and its bench, the hearth, the signpost and the landing stages.

use canvas::{Rect, grain, noise};
use world::{Fixture, Water};

use super::{Ground, Prop};
use crate::Camera;
use crate::painter::{Painter, corners};
use crate::palette::{
    BLUE_PAINT, DRIFTWOOD, Flora, GREEN_PAINT, LAMPLIGHT, PLASTER, RED_PAINT, Ramp, SHADOW, SLATE, THATCH, WOOD,
};

const COUNTER_HEIGHT: i32 = 17;
pub(super) const HEARTH_FORWARD: i32 = 36;
const STALL_FORWARD: i32 = 40;
/// From post to post, and from the floor to the awning's ridge.
const STALL_SIZE: (i32, i32) = (72, 62);
const GATE_FORWARD: i32 = 38;
/// An angler stands this many metres to the left of the line, and so does the middle of a jetty.
const JETTY_ASIDE: f32 = 1.1;

pub(super) fn all(water: &Water, flora: &Flora, ground: Ground) -> Vec<Prop> {
    let [stall_x, campfire_x, signpost_x] = Fixture::ALL.map(|fixture| water.fixture(fixture).x);
    let cloth = match ground {
        Ground::Meadow | Ground::Lawn | Ground::Shingle => RED_PAINT,
        Ground::Shoal => GREEN_PAINT,
        Ground::Boardwalk => THATCH,
        Ground::Beach | Ground::Quay => BLUE_PAINT,
    };
    let mut props = vec![
        Prop { lamp: Some((27, 36)), ..Prop::new(stall(flora, &cloth).sprite(4), stall_x, STALL_FORWARD - 1) },
        Prop::new(bench(flora).sprite(3), stall_x + 3.9, STALL_FORWARD - 4),
        Prop::new(hearth(flora).sprite(8), campfire_x, HEARTH_FORWARD),
        Prop::new(signpost(flora).sprite(2), signpost_x, 36),
    ];
    props.extend(water.gate.map(|x| Prop::new(gate(flora).sprite(3), x, GATE_FORWARD)));
    let landing = match ground {
        Ground::Meadow | Ground::Lawn | Ground::Boardwalk => water.spots().first(),
        Ground::Shoal | Ground::Shingle => water.spots().iter().rfind(|spot| !spot.built),
        Ground::Beach | Ground::Quay => None,
    };
    let timber = if ground == Ground::Boardwalk { DRIFTWOOD } else { WOOD };
    if let Some(spot) = landing {
        props.push(Prop {
            lamp: Some((-31, 44)),
            ..Prop::new(jetty(flora, &timber).sprite(16), spot.stand.x - JETTY_ASIDE, 0)
        });
    }
    props
}

/// The part of the frame that the stall fills.
pub fn stall_area(camera: &Camera, water: &Water) -> Rect {
    let ((x, feet), (width, height)) = (camera.on_bank(water.fixture(Fixture::Stall).x), STALL_SIZE);
    Rect::new(x - width / 2, feet + STALL_FORWARD - height, width, height)
}

/// A lantern that hangs from `x`, `y`.
pub(crate) fn lantern(painter: &mut Painter, x: i32, y: i32) {
    painter.fill(x, y, 1, 2, SLATE[0]);
    painter.fill(x - 1, y + 2, 3, 1, SLATE[2]);
    painter.fill(x - 2, y + 3, 5, 7, SLATE[0]);
    painter.fill(x - 3, y + 3, 7, 1, SLATE[1]);
    painter.fill(x - 1, y + 4, 3, 5, LAMPLIGHT);
}

pub(crate) fn barrel(painter: &mut Painter, x: i32, ground: i32) {
    let staves = [
        (x - 5, ground - 15),
        (x + 6, ground - 15),
        (x + 8, ground - 8),
        (x + 6, ground),
        (x - 5, ground),
        (x - 7, ground - 8),
    ];
    painter.surface(&staves, &WOOD, |column, row| {
        let hoop = matches!(ground - row, 4 | 11);
        if hoop { 0.1 } else { 0.56 - (column - x) as f32 * 0.036 - f32::from(column % 3 == 0) * 0.12 }
    });
    painter.oval(x, ground - 15, 11, 4, WOOD[4]);
    painter.oval(x, ground - 15, 9, 2, painter.flora.or_snow(WOOD)[2]);
}

/// The back of the stall, its posts and its awning.
fn stall(flora: &Flora, cloth: &Ramp) -> Painter {
    let mut painter = Painter::new(104, 70, flora, 2);
    painter.oval(55, 65, 96, 9, SHADOW);
    painter.boards(&corners(Rect::new(22, 18, 60, 40)), 6, &WOOD, 0.24);
    // A net is draped on one side, and floats hang on the other.
    painter.canvas.recolour(Rect::new(23, 22, 15, 26), |x, y, wall| {
        if ((x + y) % 4 == 0 || (x - y) % 4 == 0) && y < 70 - x { DRIFTWOOD[3] } else { wall }
    });
    for (x, drop, paint) in [(63, 7, RED_PAINT), (67, 10, THATCH), (71, 6, BLUE_PAINT)] {
        painter.fill(x, 24, 1, drop, DRIFTWOOD[3]);
        painter.fill(x - 1, 24 + drop, 2, 3, paint[4]);
        painter.fill(x - 1, 27 + drop, 2, 3, PLASTER[4]);
    }
    for x in [19, 82] {
        painter.post(x, 66, 3, 50, &WOOD);
    }
    for (x, y) in Rect::new(12, 4, 80, 21).points() {
        let half = 32.0 + (y - 4).min(13) as f32 * 0.6;
        let stripe = (x as f32 - 51.5) / half * 4.5 + 4.5;
        let hem = 20.0 + 12.0 * stripe.fract() * (1.0 - stripe.fract());
        if (0.0..9.0).contains(&stripe) && (y as f32) < hem {
            let ramp = if stripe as i32 % 2 == 0 { cloth } else { &PLASTER };
            let snowed = flora.is_snowy() && (y as f32) < 11.0 + 6.0 * noise(x as f32 / 7.0, 0.0, 1);
            let tone = if y > 17 { 2 } else { 3 + usize::from(y == 17 || y < 6) };
            painter.canvas.set(x, y, if snowed { flora.grass[tone + 1] } else { ramp[tone] });
        }
    }
    lantern(&mut painter, 79, 24);
    barrel(&mut painter, 10, 66);
    for (lean, height) in [(-6.0, 34), (-2.0, 40), (3.0, 30)] {
        painter.blade((10, 51), height, lean, &THATCH[2..], 0.6);
    }
    painter
}

/// The front of the stall, with the day's catch laid out on it.
pub(super) fn counter(water: &Water, flora: &Flora) -> Prop {
    let mut painter = Painter::new(70, COUNTER_HEIGHT + 6, flora, 3);
    painter.boards(&corners(Rect::new(3, 9, 64, 14)), 6, &WOOD, 0.56);
    painter.fill(3, 10, 64, 2, SHADOW);
    painter.beam(0, 6, 70, 4, &WOOD);
    painter.fill(22, 13, 26, 9, WOOD[1]);
    painter.fill(23, 14, 24, 7, SLATE[1]);
    for (x, y, length, scales) in [(34, 17, 14, PLASTER), (12, 4, 13, BLUE_PAINT), (54, 4, 14, THATCH)] {
        let tail = x + length / 2;
        painter.surface(&[(tail - 2, y), (tail + 3, y - 3), (tail + 3, y + 3)], &scales, |_, _| 0.55);
        painter.oval(x, y, length, 5, scales[3]);
        painter.oval(x, y + 1, length - 3, 2, scales[5]);
        painter.fill(x - length / 2 + 2, y - 1, 1, 1, SLATE[0]);
    }
    Prop::new(painter.sprite(0), water.fixture(Fixture::Stall).x, STALL_FORWARD)
}

/// A workbench with a vice, spools of line and a tackle box.
fn bench(flora: &Flora) -> Painter {
    let mut painter = Painter::new(44, 32, flora, 4);
    painter.oval(23, 29, 42, 5, SHADOW);
    painter.beam(7, 23, 30, 2, &WOOD);
    for x in [6, 34] {
        painter.post(x, 29, 3, 13, &WOOD);
    }
    painter.fill(3, 12, 37, 3, flora.or_snow(WOOD)[4]);
    painter.beam(3, 15, 37, 3, &WOOD);
    painter.fill(6, 8, 2, 6, SLATE[2]);
    painter.fill(4, 6, 7, 3, SLATE[4]);
    for (x, thread) in [(14, RED_PAINT), (19, THATCH)] {
        painter.fill(x, 8, 4, 6, WOOD[5]);
        painter.fill(x, 9, 4, 4, thread[3]);
    }
    painter.fill(26, 6, 12, 8, BLUE_PAINT[2]);
    painter.beam(26, 6, 12, 3, &BLUE_PAINT);
    painter.fill(31, 8, 2, 2, THATCH[5]);
    painter
}

/// A ring of stones and logs under a kettle, and a log to sit on.
fn hearth(flora: &Flora) -> Painter {
    let mut painter = Painter::new(100, 44, flora, 5);
    painter.oval(50, 35, 40, 13, SHADOW);
    painter.oval(50, 34, 24, 8, WOOD[0]);
    for (x, y) in [(44, 31), (50, 30), (56, 31), (39, 34), (61, 34), (40, 38), (60, 38), (46, 40), (54, 40)] {
        painter.boulder(x, y, 7);
    }
    for (from, to) in [((43, 34), (55, 30)), ((57, 34), (46, 30))] {
        painter.canvas.line(from, to, WOOD[2]);
        painter.canvas.line((from.0, from.1 + 1), (to.0, to.1 + 1), WOOD[1]);
    }
    for (foot, colour) in [((35, 37), WOOD[3]), ((65, 37), WOOD[2]), ((36, 37), WOOD[1])] {
        painter.canvas.line(foot, (50 + (50 - foot.0) / 7, 0), colour);
    }
    painter.fill(50, 5, 1, 7, SLATE[1]);
    painter.oval(50, 15, 9, 7, SLATE[0]);
    painter.fill(46, 12, 9, 1, SLATE[3]);
    painter.oval(85, 38, 30, 5, SHADOW);
    painter.surface(&corners(Rect::new(73, 30, 23, 8)), &WOOD, |x, y| {
        0.55 - (y - 30) as f32 * 0.06 + grain(x / 4, y, 1) * 0.14
    });
    painter.oval(73, 34, 6, 8, WOOD[5]);
    painter.oval(73, 34, 2, 4, WOOD[3]);
    painter.snow_on(Rect::new(70, 28, 30, 6), 2);
    painter
}

fn signpost(flora: &Flora) -> Painter {
    let mut painter = Painter::new(40, 42, flora, 6);
    painter.oval(22, 40, 18, 4, SHADOW);
    painter.post(18, 40, 4, 38, &WOOD);
    for (y, way) in [(5, 1), (13, -1), (21, 1)] {
        let (tail, neck, tip) = (20 - way * 8, 20 + way * 13, 20 + way * 18);
        let board = [(tail, y), (neck, y), (tip, y + 3), (neck, y + 7), (tail, y + 7)];
        painter.surface(&board, &WOOD, |_, row| [0.9, 0.7, 0.7, 0.7, 0.7, 0.55, 0.2][(row - y) as usize]);
        for word in [tail.min(neck) + 3, tail.min(neck) + 11] {
            let length = painter.whole(4, 7);
            painter.fill(word, y + 3, length, 1, WOOD[1]);
        }
    }
    painter.snow_on(Rect::new(0, 0, 40, 24), 2);
    painter.tuft(18, 41, 7, &flora.reeds);
    painter
}

/// A white wicket under an arch of greenery, with a letter box.
fn gate(flora: &Flora) -> Painter {
    let mut painter = Painter::new(76, 54, flora, 8);
    painter.oval(40, 51, 66, 6, SHADOW);
    for up in [6, 15] {
        painter.beam(27, 51 - up, 22, 2, &PLASTER);
    }
    for (x, height) in (27..).step_by(5).zip([18, 21, 23, 21, 18]) {
        painter.fill(x, 50 - height, 3, height, PLASTER[5]);
        painter.fill(x + 2, 50 - height, 1, height, PLASTER[3]);
    }
    for x in [22, 51] {
        painter.post(x, 51, 4, 36, &WOOD);
    }
    for (x, y) in [(23, 24), (54, 22), (24, 15), (52, 14), (30, 9), (46, 9), (38, 7)] {
        painter.crown(Rect::new(x - 6, y - 5, 13, 11), 2, &flora.leaves[if x % 3 == 0 { 2 } else { 0 }]);
    }
    painter.bush(13, 52, 15, &flora.leaves[1]);
    painter.post(63, 51, 2, 18, &WOOD);
    painter.fill(58, 28, 12, 8, BLUE_PAINT[3]);
    painter.beam(57, 26, 14, 3, &BLUE_PAINT);
    painter.fill(61, 31, 6, 1, BLUE_PAINT[0]);
    painter.tuft(64, 52, 8, &flora.reeds);
    painter
}

/// A landing stage. Its planks run out to the water and close up with distance, so that it reads as level.
fn jetty(flora: &Flora, timber: &Ramp) -> Painter {
    const MIDDLE: i32 = 60;
    let (far, near) = (52, 82);
    let mut painter = Painter::new(2 * MIDDLE, 88, flora, 7);
    let deck = |aside: i32, down: i32| {
        [(-38, far), (38, far), (47, near), (-47, near)].map(|(x, y)| (MIDDLE + x + aside, y + down))
    };
    painter.canvas.polygon(&deck(4, 6).map(|(x, y)| (x as f32, y as f32)), SHADOW);
    painter.surface(&deck(0, 3), timber, |_, _| 0.2);
    painter.surface(&deck(0, 0), &flora.or_snow(*timber), |x, y| {
        let width = 7.6 + (y - far) as f32 * 0.06;
        let plank = (x - MIDDLE) as f32 / width + 20.0;
        let nail = (y == far + 3 || y == near - 4) && (plank.fract() - 0.55).abs() * width < 0.5;
        let wood = 0.52 + grain(plank as i32, 0, 2) * 0.16 + noise(plank * 5.0, y as f32 / 11.0, 3) * 0.16;
        if plank.fract() * width < 1.0 || nail { 0.25 } else { wood + f32::from(y == far) * 0.2 }
    });
    for (x, ground, height) in [(-41, far + 5, 40), (37, far + 5, 15), (-47, near - 7, 16), (43, near - 7, 16)] {
        painter.post(MIDDLE + x, ground, 5, height, timber);
        painter.fill(MIDDLE + x, ground - 10, 5, 2, THATCH[4]);
    }
    painter.beam(MIDDLE - 41, far - 32, 13, 2, timber);
    lantern(&mut painter, MIDDLE - 31, far - 30);
    painter.fill(MIDDLE + 27, far + 3, 7, 7, SLATE[3]);
    painter.fill(MIDDLE + 32, far + 3, 2, 7, SLATE[2]);
    painter.oval(MIDDLE + 30, far + 3, 8, 3, SLATE[5]);
    painter.fill(MIDDLE + 28, far + 3, 5, 1, SLATE[1]);
    painter
}
