//! The ground underfoot, from the water's edge to the bottom of the frame.

use base::{Bed, Season};
use canvas::{Colour, Rect, fractal, grain, noise, shade};
use world::{Point, Water};

use crate::PIXELS_PER_METRE;
use crate::camera::MOST_BANK_ROWS;
use crate::layer::Layer;
use crate::painter::Painter;
use crate::palette::{DRIFTWOOD, EARTH, Flora, PLASTER, Ramp, SAND, SHADOW, SLATE, SNOW, STONE, WOOD, band, ramp};

/// The row of the picture on which the angler walks.
const FEET: i32 = 32;
const FLAGSTONE: Ramp = ramp([0x56505c, 0x6e666a, 0x887e78, 0x9e9484, 0xb2a892, 0xc4baa0]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    /// Turf and flowers, with a path.
    Meadow,
    /// The same, but with more lawn behind it instead of water.
    Lawn,
    /// A wide margin of the bed's own sand or gravel, then turf.
    Shoal,
    /// Planks laid over sedge.
    Boardwalk,
    /// Pebbles and granite, then thin turf.
    Shingle,
    Beach,
    Quay,
}

impl Ground {
    /// For each column, the rows between the angler's feet and the water.
    pub(super) fn edge(self, length: i32) -> Vec<i32> {
        let wander = |x: i32| 3 + ((fractal(x as f32 / 120.0, 0.0, 8, 4) - 0.25).max(0.0) * 24.0) as i32;
        let rows = |x| match self {
            Self::Quay => 7,
            Self::Lawn => 1 + (grain(x / 2, 0, 8) * 3.0) as i32,
            _ => wander(x),
        };
        (0..length).map(rows).collect()
    }

    /// The row at which turf begins.
    fn turf_line(self, x: i32, shore: i32) -> i32 {
        let (margin, bays) = match self {
            Self::Meadow | Self::Boardwalk => (1.0, 7.0),
            Self::Shoal => (8.0, 30.0),
            Self::Shingle => (14.0, 32.0),
            Self::Beach => (44.0, 70.0),
            Self::Quay => return i32::MAX,
            Self::Lawn => return shore,
        };
        shore + (margin + bays * fractal(x as f32 / 75.0, 0.0, 5, 3) + 3.0 * grain(x, 0, 4)) as i32
    }

    pub(super) fn paint(self, water: &Water, flora: &Flora, edge: &[i32]) -> Layer {
        let mut painter = Painter::new(edge.len() as i32, FEET + MOST_BANK_ROWS, flora, 1);
        let turf_lines: Vec<_> = (0..).zip(edge).map(|(x, rows)| self.turf_line(x, FEET - rows)).collect();
        for (x, (&rows, &turf_line)) in (0..).zip(edge.iter().zip(&turf_lines)) {
            let (shore, path) = (FEET - rows, FEET as f32 + 9.0 + 14.0 * noise(x as f32 / 170.0, 0.0, 2));
            for y in shore..painter.canvas.height() {
                let colour = match self {
                    Self::Quay => paving(flora, x, y - shore),
                    _ if y < turf_line => self.margin(water, flora, x, y, y - shore),
                    Self::Meadow | Self::Lawn
                        if (y as f32 - path).abs() + noise(x as f32 / 4.0, y as f32 / 1.5, 6) * 6.0 < 8.5 =>
                    {
                        trodden(flora, x, y, y as f32 - path)
                    }
                    Self::Boardwalk => bog(flora, x, y),
                    _ => turf(flora, x, y),
                };
                painter.canvas.set(x, y, colour);
            }
        }
        if flora.is_snowy() && !water.kind.is_salt() && self != Self::Lawn {
            shelf_ice(&mut painter, edge);
        }
        if self != Self::Quay {
            self.scatter(&mut painter, edge, &turf_lines);
        }
        if self == Self::Boardwalk {
            boardwalk(&mut painter);
        }
        Layer::new(&painter.canvas, (0, FEET))
    }

    /// Bare shore, `inland` rows from the water, which has darkened its first few.
    fn margin(self, water: &Water, flora: &Flora, x: i32, y: i32, inland: i32) -> Colour {
        let patch = noise(x as f32 / 26.0 + y as f32 * 0.2, y as f32 / 2.2, 3);
        let bed = water.cell(Point::new(x as f32 / PIXELS_PER_METRE + patch * 5.0 - 2.5, 0.0)).bed;
        let (ramp, wet_rows): (Ramp, f32) = match (self, bed) {
            (Self::Beach, _) => (SAND, 17.0),
            (Self::Shingle, _) | (Self::Shoal, Bed::Gravel | Bed::Rock) => (STONE, 5.0),
            (_, Bed::Sand) => (SAND, 6.0),
            _ => (EARTH, 5.0),
        };
        let dry = (inland as f32 / wet_rows + patch * 0.4 - 0.2).min(1.0);
        let ramp = if dry > 0.7 { flora.or_snow(ramp) } else { ramp };
        shade(&ramp, 0.1 + dry * 0.48 + patch * 0.22, x, y)
    }

    /// Blades, flowers and pebbles, from the back forward so that each overlaps what is behind it.
    fn scatter(self, painter: &mut Painter, edge: &[i32], turf_lines: &[i32]) {
        let flora = painter.flora;
        let stony = match self {
            Self::Shingle => 0.03,
            Self::Shoal => 0.006,
            Self::Boardwalk => 0.0,
            _ => 0.0015,
        };
        let bare = painter.canvas.clone();
        for (x, y) in bare.bounds().points().filter(|&(x, y)| grain(x, y, 70) < 0.06 && y > FEET - edge[x as usize]) {
            let (luck, under) = (grain(x, y, 71) * 0.06, bare.get(x, y));
            let tone = flora.grass.iter().position(|&grass| grass == under).filter(|_| y >= turf_lines[x as usize]);
            match tone {
                Some(_) if flora.is_snowy() && luck < 0.0012 => painter.tuft(x, y, 5, &flora.reeds),
                Some(_)
                    if luck < 0.016 * (noise(x as f32 / 46.0, y as f32 / 14.0, 72) * 2.6 - 1.45) + flurry(&flora) =>
                {
                    painter.speck(x, y, band(&flora.specks, noise(x as f32 / 30.0, y as f32 / 30.0, 73)));
                }
                Some(tone) if !flora.is_snowy() && luck > 0.028 => {
                    let (height, lit) = (painter.whole(2, 4), flora.grass[(tone + 1).min(5)]);
                    painter.fill(x - 1, y, 3, 1, flora.grass[tone.max(1) - 1]);
                    painter.fill(x, y - height, 1, height, lit);
                    painter.fill(x + 2, y - height + 1, 1, height - 1, lit);
                }
                None if luck < stony * if flora.is_snowy() { 0.12 } else { 1.0 } => self.pebble(painter, x, y),
                _ => {}
            }
        }
    }

    fn pebble(self, painter: &mut Painter, x: i32, y: i32) {
        let ramp = if self == Self::Beach { PLASTER } else { painter.pick(&[STONE, STONE, DRIFTWOOD]) };
        let (width, tone) = (painter.whole(2, if self == Self::Shingle { 7 } else { 4 }), painter.whole(3, 4) as usize);
        painter.oval(x, y + 1, width + 1, width / 2 + 1, ramp[1]);
        painter.oval(x, y, width, width / 2 + 1, ramp[tone]);
        painter.fill(x - width / 3, y - width / 4, width / 2, 1, ramp[tone + 1]);
    }
}

/// Fresh water freezes along its edge, even where it stays open.
fn shelf_ice(painter: &mut Painter, edge: &[i32]) {
    for (x, rows) in (0..).zip(edge) {
        let reach = 1 + (fractal(x as f32 / 34.0, 0.0, 18, 3).powi(2) * 20.0) as i32;
        for out in 0..=reach {
            let sheen = noise(x as f32 / 12.0 + out as f32 * 0.4, out as f32 / 2.0, 19);
            let colour = if out == reach { SNOW[5] } else { band(&SNOW[1..4], sheen) };
            painter.canvas.set(x, FEET - rows - out, colour);
        }
    }
}

/// Fallen leaves lie everywhere, where flowers keep to their patches.
fn flurry(flora: &Flora) -> f32 {
    if flora.season == Season::Autumn { 0.005 } else { 0.0 }
}

fn turf(flora: &Flora, x: i32, y: i32) -> Colour {
    let (across, down) = (x as f32, y as f32);
    let patch = noise(across / 58.0, down / 13.0, 13) * 0.36 + noise(across / 11.0, down / 3.5, 14) * 0.16;
    // The ground darkens toward the viewer, which leads the eye out to the water.
    let value = 0.44 + patch - ((y - FEET) as f32 / 170.0).min(0.4);
    if flora.is_snowy() {
        shade(&flora.grass, value + 0.2, x, y)
    } else {
        band(&flora.grass, value + grain(x, y / 2, 1) * 0.06)
    }
}

/// A path, `off` rows from its middle.
fn trodden(flora: &Flora, x: i32, y: i32, off: f32) -> Colour {
    let wear = noise(x as f32 / 13.0, y as f32 / 2.5, 3) * 0.3;
    shade(&flora.or_snow(EARTH), 0.55 + wear - f32::from(off < -3.5) * 0.2, x, y)
}

/// A timber edge, and wide flagstones behind it. Slanting joints and faint contrast keep them from looking like a wall.
fn paving(flora: &Flora, x: i32, inland: i32) -> Colour {
    const EDGE: i32 = 5;
    const FLAG: (i32, i32) = (34, 7);
    let stain = noise(x as f32 / 60.0, inland as f32 / 9.0, 2);
    if flora.is_snowy()
        && stain + inland.min(30) as f32 * 0.02 + noise(x as f32 / 6.0, inland as f32 / 2.0, 6) * 0.12 > 0.68
        && inland >= EDGE
    {
        return shade(&flora.grass, 0.5 + stain * 0.5, x, inland);
    }
    if inland < EDGE {
        return WOOD[if x % 72 == 0 { 1 } else { [4, 3, 3, 2, 1][inland as usize] }];
    }
    let (course, within) = ((inland - EDGE) / FLAG.1, (inland - EDGE) % FLAG.1);
    let shifted = x + within + (grain(course, 0, 1) * FLAG.0 as f32) as i32;
    let joint = shifted % FLAG.0 == 0 || within == FLAG.1 - 1;
    let value = 0.5 + grain(shifted / FLAG.0, course, 3) * 0.16 + stain * 0.24 - (inland as f32 / 260.0).min(0.25);
    match joint && noise(x as f32 / 9.0, inland as f32, 5) > 0.18 {
        true if stain > 0.74 => flora.grass[2],
        true => shade(&FLAGSTONE, value - 0.32, 0, 1),
        false => shade(&FLAGSTONE, value, x, inland),
    }
}

/// Long boards laid along the bank, on posts.
fn boardwalk(painter: &mut Painter) {
    const BOARD: (i32, i32) = (64, 4);
    let (length, deck) = (painter.canvas.width(), painter.flora.or_snow(DRIFTWOOD));
    painter.fill(0, FEET + 9, length, 7, SHADOW);
    painter.fill(0, FEET + 9, length, 3, DRIFTWOOD[0]);
    painter.canvas.recolour(Rect::new(0, FEET - 7, length, 4 * BOARD.1 + 1), |x, y, _| {
        let (board, within) = ((y - FEET + 7) / BOARD.1, (y - FEET + 7) % BOARD.1);
        let shifted = x + board % 2 * BOARD.0 / 2;
        match (shifted % BOARD.0, within) {
            _ if board == 4 => DRIFTWOOD[2],
            (0, _) | (2 | 62, 1) => DRIFTWOOD[1],
            (_, 3) => deck[2],
            _ => band(
                &deck,
                0.52 + grain(shifted / BOARD.0, board, 2) * 0.14 + noise(x as f32 / 15.0, y as f32, 1) * 0.14,
            ),
        }
    });
    for x in (30..length).step_by(BOARD.0 as usize) {
        painter.post(x, FEET + 15, 4, 10, &DRIFTWOOD);
    }
}

/// Dark sedge with standing water in its hollows.
fn bog(flora: &Flora, x: i32, y: i32) -> Colour {
    let hollow = |y: i32| noise(x as f32 / 44.0, y as f32 / 8.0, 15) + noise(x as f32 / 7.0, y as f32 / 2.0, 16) * 0.14;
    let pool = flora.or_snow(SLATE);
    match hollow(y) {
        0.76.. if hollow(y - 2) < 0.76 => pool[0],
        0.76.. => pool[2 + usize::from(noise(x as f32 / 9.0, y as f32, 17) > 0.75)],
        _ => turf(flora, x, y + 26),
    }
}
