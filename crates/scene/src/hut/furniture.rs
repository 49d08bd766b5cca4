//! What stands in the hut and hangs on its walls, in plain daylight colours.

use canvas::{Canvas, Colour, Rect, Sheet, grain, hex, shade};
use game::home::hut::{Stand, TankKind};

use super::shell::{BEAM, OAK, PINE, STONE, Timber, plank, roof_at, timber};
use super::{BED, DOOR, FIRE, FLOOR, Furnishing, LAMP, LANTERN, STOVE, WINDOW};
use crate::art::{INK, outlined};

const IRON: Timber = timber([0x16121e, 0x282434, 0x3a3648, 0x4c485c, 0x747088]);
const PAINTED: Timber = timber([0x182830, 0x28484c, 0x346460, 0x3e7468, 0x68a088]);
const LINEN: [Colour; 3] = [hex(0xb8a8a8), hex(0xe8dcc8), hex(0xfff8e8)];
const BRASS: [Colour; 3] = [hex(0x94601c), hex(0xdca83c), hex(0xfff0a0)];
const WOOL: [Colour; 5] = [hex(0xb8443c), hex(0xecd8a8), hex(0x3c6c84), hex(0xdc9c44), hex(0x5c8450)];
const SHADOW: Colour = INK.with_alpha(80);

pub(super) fn paint(canvas: &mut Canvas, sheet: &Sheet) {
    paint_rug(canvas, Rect::new(222, 284, 196, 32));
    paint_door(canvas);
    paint_window(canvas);
    paint_stove(canvas);
    paint_bed(canvas);
    paint_net(canvas);
    for furnishing in Furnishing::all() {
        match furnishing {
            Furnishing::Stand(stand) => paint_stand(canvas, stand, furnishing.place()),
            Furnishing::Plaque(_) => paint_plaque(canvas, furnishing.place()),
            Furnishing::Mirror => canvas.blit_centred(sheet.get("hut_mirror"), furnishing.place()),
            Furnishing::Door | Furnishing::Bed | Furnishing::Cat => {}
        }
    }
    paint_table(canvas, Rect::new(LAMP.0 - 12, LAMP.1 + 14, 24, 26));
    canvas.line((LANTERN.0, BEAM.bottom()), LANTERN, IRON[1]);
    let ornaments = [
        ("kettle", STOVE.right() - 10, STOVE.y + 1),
        ("boots", DOOR.right() + 8, FLOOR + 9),
        ("herbs", 44, BEAM.bottom() + 19),
        ("onions", 62, BEAM.bottom() + 24),
        ("herbs", 80, BEAM.bottom() + 19),
        ("onions", 498, BEAM.bottom() + 24),
        ("herbs", 516, BEAM.bottom() + 19),
        ("books", 146, BEAM.y + 1),
        ("creel", 124, BEAM.y + 1),
        ("fern", 604, 207),
        ("creel", 52, 316),
        ("fern", 590, 318),
    ];
    for (name, x, foot) in ornaments {
        let sprite = outlined(sheet.get(&format!("hut_{name}")));
        canvas.blit_with(&sprite, x - sprite.width() / 2 + 2, foot - sprite.height(), |_| SHADOW);
        canvas.blit(&sprite, x - sprite.width() / 2, foot - sprite.height());
    }
}

/// These give light, so none is laid on them.
pub(super) fn paint_lamps(canvas: &mut Canvas, sheet: &Sheet) {
    for (name, (x, y)) in [("hut_lamp", LAMP), ("hut_lantern", LANTERN)] {
        canvas.blit_centred(&outlined(sheet.get(name)), Rect::new(x, y + 4, 0, 0));
    }
}

/// A tank's rim, corners and gleam.
pub(super) fn paint_glass(canvas: &mut Canvas, glass: Rect) {
    let (x, y, h) = (glass.x as f32, glass.y as f32, glass.h as f32);
    for (from, width) in [(0.3 * h, 0.12 * h), (0.5 * h, 1.5)] {
        let gleam = [(x + from, y), (x + from + width, y), (x, y + from + width), (x, y + from)];
        canvas.polygon(&gleam, Colour::WHITE.with_alpha(36));
    }
    canvas.outline(glass.inset(1), Colour::WHITE.with_alpha(50));
    canvas.outline(glass, IRON[0]);
    let rim = 3 + glass.h / 30;
    plank(canvas, Rect::new(glass.x - 1, glass.y - rim + 1, glass.w + 2, rim), IRON);
}

fn paint_rug(canvas: &mut Canvas, rug: Rect) {
    canvas.ellipse(rug.shift(0, 1).inset(-1), SHADOW);
    for (ring, wool) in (0..).zip([0, 0, 1, 2, 2, 3, 0, 1, 4, 3]) {
        canvas.ellipse(rug.pad(ring * 7, ring * 3 / 2), WOOL[wool]);
    }
    canvas.recolour(rug, |x, y, colour| {
        if WOOL.contains(&colour) { colour.mix(INK, if (x + 2 * y) % 4 == 0 { 0.32 } else { 0.12 }) } else { colour }
    });
}

fn paint_door(canvas: &mut Canvas) {
    plank(canvas, Rect::new(DOOR.x - 4, DOOR.y - 4, DOOR.w + 8, DOOR.h + 4), OAK);
    DOOR.grid(4, 1, -1).for_each(|board| plank(canvas, Rect { w: board.w + 1, ..board }, PAINTED));
    for y in [DOOR.y + 10, DOOR.bottom() - 15] {
        plank(canvas, Rect::new(DOOR.x, y, 24, 4), IRON);
    }
    let knob = Rect::new(DOOR.right() - 9, DOOR.y + 38, 5, 5);
    canvas.ellipse(knob.shift(0, 1), PAINTED[0]);
    canvas.ellipse(knob, BRASS[1]);
    canvas.dot(knob.x + 1, knob.y + 1, BRASS[2]);
    let mat = Rect::new(DOOR.x - 1, FLOOR + 4, DOOR.w + 2, 10);
    canvas.recolour(mat, |x, y, _| {
        WOOL[3].mix(OAK[1], if mat.inset(2).contains(x, y) && (x + y) % 2 == 0 { 0.2 } else { 0.5 })
    });
}

fn paint_window(canvas: &mut Canvas) {
    let frame = WINDOW.inset(-4);
    for side in [frame.x, WINDOW.right()] {
        plank(canvas, Rect { x: side, w: 4, ..frame }, OAK);
    }
    plank(canvas, Rect { h: 4, ..frame }, OAK);
    plank(canvas, Rect::new(frame.x - 3, WINDOW.bottom(), frame.w + 6, 5), PINE);
    canvas.fill(WINDOW.centred(2, WINDOW.h), OAK[2]);
    canvas.fill(WINDOW.centred(WINDOW.w, 2).shift(0, -5), OAK[2]);
    // Gingham curtains, gathered to each side.
    for down in 0..WINDOW.h + 2 {
        let width = if down < 30 { 15 - down * down / 95 } else { 6 + (down - 30) / 5 };
        for (across, side) in (0..width).flat_map(|across| [(across, -1), (across, 1)]) {
            let x = if side < 0 { frame.x - 2 + across } else { frame.right() + 1 - across };
            let dye = 0.45 * (down / 3 % 2 + across * 5 / width % 2) as f32;
            let cloth = if across == width - 1 { OAK[1] } else { LINEN[2].mix(WOOL[0], dye) };
            canvas.set(x, frame.y + 1 + down, if down == 30 { BRASS[1] } else { cloth });
        }
    }
    canvas.fill(Rect::new(frame.x - 5, frame.y, frame.w + 10, 2), BRASS[0]);
}

pub(super) fn chimney_top() -> i32 {
    roof_at(STOVE.x) - 26
}

fn paint_stove(canvas: &mut Canvas) {
    let hearth = Rect::new(STOVE.x - 7, STOVE.y - 22, STOVE.w + 14, FLOOR - STOVE.y + 22);
    canvas.recolour(hearth, |x, y, _| {
        let (course, along) = ((y - hearth.y) / 6, x + (y - hearth.y) / 6 % 2 * 6);
        let mortar = (y - hearth.y) % 6 == 0 || along % 12 == 0;
        if mortar { STONE[1] } else { hex(0x9c4c3c).mix(hex(0xc87c54), grain(along / 12, course, 3)) }
    });
    canvas.outline(hearth, OAK[0]);
    plank(canvas, Rect::new(hearth.x - 2, FLOOR, hearth.w + 4, 14), STONE);
    let pipe = Rect::new(STOVE.x + 7, chimney_top(), 10, STOVE.y + 1 - chimney_top());
    canvas.recolour(pipe, |x, _, _| IRON[[0, 3, 4, 3, 3, 2, 2, 2, 1, 0][(x - pipe.x) as usize]]);
    for y in (pipe.y..pipe.bottom()).step_by(34) {
        plank(canvas, Rect::new(pipe.x - 1, y, pipe.w + 2, 4), IRON);
    }
    for x in [STOVE.x + 3, STOVE.right() - 8] {
        plank(canvas, Rect::new(x, STOVE.bottom() - 8, 5, 10), IRON);
    }
    plank(canvas, Rect { h: STOVE.h - 6, ..STOVE }, IRON);
    plank(canvas, Rect { h: 6, ..STOVE.pad(-2, 0) }, IRON);
    plank(canvas, FIRE.inset(-3), IRON);
    canvas.fill(FIRE, hex(0x481818));
    canvas.fill(Rect::new(FIRE.right() + 3, FIRE.y + 4, 2, 5), BRASS[1]);
    for (column, row) in [(0, 0), (2, 0), (4, 0), (1, 1), (3, 1), (2, 2)] {
        let end = Rect::new(hearth.right() - 1 + column * 3, FLOOR + 2 - row * 6, 8, 8);
        [OAK[0], PINE[4], PINE[2]]
            .into_iter()
            .zip([0, 1, 3])
            .for_each(|(tone, ring)| canvas.ellipse(end.inset(ring), tone));
    }
}

fn paint_bed(canvas: &mut Canvas) {
    canvas.fill(Rect::new(BED.x + 2, BED.bottom() - 8, BED.w - 2, 10), SHADOW);
    plank(canvas, Rect::new(BED.x + 2, BED.bottom() - 15, BED.w - 4, 9), PINE);
    let mattress = Rect::new(BED.x + 5, BED.y + 15, BED.w - 10, 19);
    canvas.fill(mattress, LINEN[1]);
    canvas.outline(mattress, LINEN[0]);
    let pillow = Rect::new(mattress.right() - 21, mattress.y - 5, 21, 15);
    canvas.ellipse(pillow.inset(-1), OAK[1]);
    canvas.ellipse(pillow, LINEN[0]);
    canvas.ellipse(Rect { h: pillow.h - 3, ..pillow }, LINEN[2]);
    paint_quilt(canvas, BED, 0, |colour| colour);
    for (x, top) in [(BED.x, BED.y + 12), (BED.right() - 7, BED.y + 2)] {
        plank(canvas, Rect::new(x, top, 7, BED.bottom() - top), PINE);
        canvas.ellipse(Rect::new(x, top - 5, 7, 7), PINE[0]);
        canvas.ellipse(Rect::new(x + 1, top - 4, 5, 5), PINE[4]);
    }
}

/// The quilt of a `bed`, raised by `bulge` rows over a sleeper's shoulder.
pub(super) fn paint_quilt(canvas: &mut Canvas, bed: Rect, bulge: i32, lit: impl Fn(Colour) -> Colour) {
    let quilt = Rect::new(bed.x + 7, bed.y + 13, 48 + bulge / 2, 26);
    for across in -1..=quilt.w {
        let rise = (bulge * (across + 4) / 30).min(bulge) - (across - quilt.w + 3).max(0).min(bulge);
        canvas.fill(Rect::new(quilt.x + across, quilt.y - rise - 1, 1, quilt.h + rise + 2), lit(OAK[0]));
        for down in (-rise..quilt.h).filter(|_| (0..quilt.w).contains(&across)) {
            let row = down + rise * (quilt.h - down) / (quilt.h + rise);
            let patch = if across >= quilt.w - 6 { LINEN[2] } else { WOOL[((across / 7 + row / 6 * 2) % 5) as usize] };
            let seam = if across % 7 == 6 || row % 6 == 5 { 0.15 } else { 0.0 };
            canvas.dot(
                quilt.x + across,
                quilt.y + down,
                lit(patch.mix(INK, seam + if down > 13 { 0.22 } else { 0.0 })),
            );
        }
    }
}

/// An old net with its corks, draped over the beam under the right eave.
fn paint_net(canvas: &mut Canvas) {
    let span = Rect::new(486, 110, 92, 38);
    let hem = |x: i32| BEAM.y - 4 - ((x - span.x) % 31 - 15).pow(2) / 22;
    canvas.recolour(span.pad(0, -20), |x, y, wall| {
        let twine = (x + y) % 5 == 0 || (x - y).rem_euclid(5) == 0;
        if y > roof_at(x) + 17 && (y < hem(x) && twine || y == hem(x)) { wall.mix(LINEN[1], 0.5) } else { wall }
    });
    for x in (span.x + 8..span.right() - 20).step_by(15) {
        canvas.ellipse(Rect::new(x - 1, hem(x) - 3, 7, 6), OAK[0]);
        canvas.ellipse(Rect::new(x, hem(x) - 2, 5, 4), WOOL[x as usize % 2 * 3]);
    }
}

fn paint_table(canvas: &mut Canvas, table: Rect) {
    canvas.fill(Rect::new(table.x + 1, table.bottom() - 5, table.w, 6), SHADOW);
    plank(canvas, Rect::new(table.x + 3, table.y + 3, table.w - 6, 8), OAK);
    for x in [table.x + 2, table.right() - 7] {
        plank(canvas, Rect { x, w: 5, ..table }, OAK);
    }
    plank(canvas, Rect { h: 5, ..table }, PINE);
    canvas.fill(Rect::new(table.centre().0 - 1, table.y + 7, 2, 2), BRASS[1]);
}

/// What is under a tank's `glass`.
fn paint_stand(canvas: &mut Canvas, stand: Stand, glass: Rect) {
    let top = Rect::new(glass.x - 4, glass.bottom(), glass.w + 8, 5);
    if stand.takes() == TankKind::Large {
        let cabinet = Rect::new(glass.x - 1, top.y, glass.w + 2, FLOOR + 8 - top.y);
        canvas.fill(cabinet.shift(3, 2), SHADOW);
        plank(canvas, cabinet, OAK);
        for door in cabinet.pad(4, 5).shift(0, 1).grid(3, 1, 3) {
            plank(canvas, door, PAINTED);
            canvas.outline(door.inset(4), PAINTED[1]);
            canvas.fill(door.centred(2, 2), BRASS[1]);
        }
        plank(canvas, top, PINE);
    } else if stand == Stand::Table {
        paint_table(canvas, Rect { h: FLOOR + 10 - top.y, ..top });
    } else {
        let shelf = Rect { w: top.w + 15, ..top };
        canvas.fill(shelf.shift(1, 3), SHADOW);
        for x in [shelf.x + 8, shelf.right() - 13] {
            plank(canvas, Rect::new(x, shelf.y, 5, 12), OAK);
        }
        plank(canvas, shelf, PINE);
    }
}

fn paint_plaque(canvas: &mut Canvas, plaque: Rect) {
    let board = plaque.pad(3, 3);
    canvas.ellipse(board.shift(2, 3), SHADOW);
    canvas.ellipse(board, OAK[0]);
    canvas.ellipse(board.inset(1), PINE[2]);
    canvas.ellipse(Rect { h: board.h - 4, ..board.inset(1) }, PINE[4]);
    canvas.ellipse(board.inset(3), OAK[0]);
    canvas.ellipse(board.inset(4), PAINTED[1]);
    canvas.recolour(board, |x, y, colour| match colour == PAINTED[1] {
        true => shade(&PAINTED[..3], 0.4 + 0.6 * (y - board.y) as f32 / board.h as f32, x, y),
        false => colour,
    });
    let plate = Rect::new(board.centre().0 - 9, board.bottom() - 4, 18, 5);
    canvas.fill(plate, BRASS[1]);
    canvas.outline(plate, BRASS[0]);
    canvas.fill(Rect::new(plate.x + 1, plate.y + 1, 6, 1), BRASS[2]);
}
