//! The hut's roof, gable, log wall, floor and footings, in plain daylight colours.

use canvas::{Canvas, Colour, Rect, grain, hex, noise, shade};

use super::{FLOOR, SIZE, WINDOW};

/// From the crack between two boards to a lit edge.
pub(super) type Timber = [Colour; 5];

pub(super) const fn timber(tones: [u32; 5]) -> Timber {
    [hex(tones[0]), hex(tones[1]), hex(tones[2]), hex(tones[3]), hex(tones[4])]
}

pub(super) const OAK: Timber = timber([0x2c1a22, 0x4e2e2a, 0x6e4232, 0x8e5a3a, 0xb07a4a]);
pub(super) const PINE: Timber = timber([0x4a2a28, 0x86502f, 0xaa6e3c, 0xc88c4c, 0xe2ae68]);
const BOARDS: Timber = timber([0x402630, 0x74462f, 0x8c5836, 0x9e683e, 0xb47e4c]);
const SHINGLES: Timber = timber([0x2c1824, 0x642c34, 0x8c3c38, 0xb0543e, 0xcc7450]);
pub(super) const STONE: Timber = timber([0x221c30, 0x443e54, 0x5c566a, 0x787080, 0x989098]);
const SNOW: [Colour; 2] = [hex(0xf4f8ff), hex(0xb8c8e4)];

const RIDGE: i32 = 14;
pub(super) const BEAM: Rect = Rect::new(14, 148, 612, 11);
const POST: i32 = 12;
const LOG: i32 = 13;
const SILL: Rect = Rect::new(10, 322, 620, 8);

/// The row of the roof's upper edge.
pub(super) fn roof_at(x: i32) -> i32 {
    RIDGE + (2 * x + 1 - SIZE.0).abs() / 5
}

/// A piece of sawn wood, with a dark edge, a lit top and its grain along its length.
pub(super) fn plank(canvas: &mut Canvas, area: Rect, wood: Timber) {
    canvas.recolour(area, |x, y, _| {
        let (along, across) = if area.w > area.h { (x, y) } else { (y, x) };
        match () {
            () if !area.inset(1).contains(x, y) => wood[0],
            () if y == area.y + 1 || x == area.x + 1 => wood[4],
            () if y == area.bottom() - 2 || x == area.right() - 2 => wood[1],
            () => wood[2 + usize::from(noise(along as f32 / 14.0, across as f32 / 1.3, 4) > 0.55)],
        }
    });
}

pub(super) fn paint(canvas: &mut Canvas, snowy: bool) {
    paint_gable(canvas);
    paint_logs(canvas);
    paint_floor(canvas);
    for x in [BEAM.x, BEAM.right() - POST] {
        plank(canvas, Rect::new(x, BEAM.y, POST, SILL.y - BEAM.y + 1), OAK);
    }
    plank(canvas, BEAM, OAK);
    for x in (BEAM.x + 5..BEAM.right()).step_by(60) {
        canvas.fill(Rect::new(x, BEAM.y + 4, 2, 2), OAK[0]);
    }
    paint_roof(canvas, snowy);
    paint_footings(canvas);
    canvas.recolour(WINDOW, |_, _, _| Colour::CLEAR);
}

fn paint_gable(canvas: &mut Canvas) {
    const BOARD: i32 = 16;
    canvas.recolour(Rect::new(BEAM.x, 0, BEAM.w, BEAM.y), |x, y, clear| {
        let (board, below) = (x / BOARD, y - roof_at(x));
        let figure = noise(x as f32 / 1.6, y as f32 / 26.0, board as u32) * 0.3 + grain(board, 0, 1) * 0.22;
        match (below, x % BOARD) {
            (..4, _) => clear,
            (_, 0) => BOARDS[0],
            (_, 1) if below > 28 => BOARDS[3],
            _ => shade(&BOARDS, 0.28 + figure - 0.3 * (1.0 - (below - 16) as f32 / 16.0).max(0.0), x, y),
        }
    });
}

fn paint_logs(canvas: &mut Canvas) {
    const ROUNDING: [f32; LOG as usize] = [0.0, 0.5, 0.8, 0.88, 0.8, 0.72, 0.66, 0.6, 0.55, 0.5, 0.42, 0.3, 0.2];
    let wall = Rect::new(BEAM.x, BEAM.bottom(), BEAM.w, FLOOR - BEAM.bottom());
    canvas.recolour(wall, |x, y, _| {
        let (log, down) = ((y - wall.y) / LOG, y - wall.y);
        let figure = noise(x as f32 / 30.0, y as f32 / 1.5, log as u32) - 0.5 + 0.4 * (grain(log, 0, 2) - 0.5);
        let under_the_beam = 0.35 * (1.0 - down as f32 / 9.0).max(0.0);
        shade(&PINE, ROUNDING[(down % LOG) as usize] * (1.0 + 0.4 * figure) - under_the_beam, x, y)
    });
    for knot in 0..22 {
        let x = wall.x + (grain(knot, 0, 3) * wall.w as f32) as i32;
        let eye = Rect::new(x, wall.y + knot % (wall.h / LOG) * LOG + 5, 6, 4);
        canvas.ellipse(eye, PINE[1]);
        canvas.fill(eye.pad(2, 1).shift(0, 0), PINE[2]);
    }
}

fn paint_floor(canvas: &mut Canvas) {
    /// The boards widen toward the viewer.
    const SEAMS: [i32; 8] = [0, 5, 11, 18, 26, 35, 46, 58];
    canvas.recolour(Rect::new(BEAM.x, FLOOR, BEAM.w, SILL.y - FLOOR), |x, y, _| {
        let row = SEAMS.iter().rposition(|&seam| seam <= y - FLOOR).unwrap_or(0);
        let along = x + 53 * (row * row) as i32;
        let figure = 0.3 * grain(along / 118, row as i32, 5) + 0.28 * noise(x as f32 / 24.0, y as f32 / 1.2, 6);
        match (y - FLOOR - SEAMS[row], along % 118) {
            (0, _) | (_, 0) => BOARDS[0].mix(BOARDS[1], 0.4),
            (2, 3 | 115) => BOARDS[0],
            _ => shade(&BOARDS, 0.42 + figure - if row == 0 { 0.3 } else { 0.0 }, x, y),
        }
    });
    plank(canvas, Rect::new(BEAM.x, FLOOR - 4, BEAM.w, 5), OAK);
}

fn paint_roof(canvas: &mut Canvas, snowy: bool) {
    for x in 0..SIZE.0 {
        let (top, out) = (roof_at(x), (2 * x + 1 - SIZE.0).abs() / 2);
        let lap = out % 10 / 4;
        let tone = 2 + usize::from(grain(out / 10, x / 320, 7) > 0.5);
        let courses = [SHINGLES[0], SHINGLES[4], SHINGLES[tone], SHINGLES[tone], SHINGLES[tone], SHINGLES[1]];
        canvas.fill(Rect::new(x, top, 1, 7), SHINGLES[1]);
        (top - lap..).zip(courses).for_each(|(y, colour)| canvas.set(x, y, colour));
        let figure = |y: i32| OAK[2 + usize::from(noise(out as f32 / 16.0, y as f32 / 1.3, 4) > 0.55)];
        let rafter = [OAK[0], OAK[4], figure(0), figure(1), figure(2), figure(3), figure(4), figure(5), OAK[1], OAK[0]];
        (top + 7..).zip(rafter).for_each(|(y, colour)| canvas.set(x, y, colour));
        if snowy {
            let depth = 4 + (3.0 * noise(x as f32 / 17.0, 0.0, 9)) as i32;
            canvas.fill(Rect::new(x, top - depth, 1, depth + 1), SNOW[0]);
            canvas.set(x, top + 1, SNOW[1]);
        }
    }
    plank(canvas, Rect::new(SIZE.0 / 2 - 6, RIDGE - 5, 12, 30), OAK);
}

fn paint_footings(canvas: &mut Canvas) {
    const BLOCK: (i32, i32) = (27, 11);
    canvas.recolour(Rect::new(SILL.x - 4, SILL.bottom(), SILL.w + 8, SIZE.1), |x, y, _| {
        let (course, down) = ((y - SILL.bottom()) / BLOCK.1, (y - SILL.bottom()) % BLOCK.1);
        let along = x + course * 11 + (9.0 * noise(x as f32 / 40.0, course as f32 * 3.0, 2)) as i32;
        let tone = 0.3 + 0.25 * grain(along / BLOCK.0, course, 8) - 0.08 * course as f32;
        match (along % BLOCK.0, down) {
            (0, _) | (_, 0) | (1 | 26, 1 | 10) => STONE[0],
            (_, 1) => shade(&STONE, tone + 0.25, x, y),
            _ => shade(&STONE, tone + 0.12 * noise(x as f32 / 4.0, y as f32 / 3.0, 1) - down as f32 * 0.012, x, y),
        }
    });
    plank(canvas, SILL, OAK);
}
