//! The map's ground: sea, river, meadows, fields and roads.

use canvas::{Colour, Rect, fractal, grain, noise, shade};

use super::Map;
use crate::painter::Painter;
use crate::palette::{EARTH, Flora, PLASTER, SAND, SNOW, THATCH, band, ramp};

type Line = &'static [(f32, f32)];

/// From the shore outward.
const WATER: [Colour; 6] = ramp([0x8cd4c8, 0x58b4c0, 0x3c94b8, 0x2c78a8, 0x225e98, 0x1c4c84]);
/// Each stream with its half-width at the source and at the mouth.
const STREAMS: [(Line, f32, f32); 3] = [
    (
        &[
            (184.0, 86.0),
            (160.0, 108.0),
            (138.0, 128.0),
            (143.0, 158.0),
            (166.0, 184.0),
            (204.0, 188.0),
            (240.0, 178.0),
            (268.0, 186.0),
        ],
        2.5,
        7.0,
    ),
    (&[(262.0, 184.0), (292.0, 192.0), (340.0, 204.0)], 6.0, 27.0),
    (&[(-5.0, 180.0), (26.0, 196.0), (60.0, 224.0), (104.0, 214.0), (128.0, 196.0), (160.0, 180.0)], 1.3, 2.0),
];
/// Centre and radii of the lake, the pond and the marsh's main pool.
const POOLS: [((f32, f32), (f32, f32)); 3] =
    [((198.0, 78.0), (40.0, 16.0)), ((70.0, 227.0), (27.0, 13.0)), ((200.0, 245.0), (20.0, 9.0))];
const MARSH: ((f32, f32), (f32, f32)) = ((204.0, 238.0), (62.0, 40.0));
const FARMS: ((f32, f32), (f32, f32)) = ((58.0, 246.0), (84.0, 84.0));
pub(super) const ROADS: [Line; 4] = [
    &[
        (60.0, 208.0),
        (74.0, 180.0),
        (104.0, 160.0),
        (128.0, 154.0),
        (160.0, 154.0),
        (200.0, 160.0),
        (248.0, 152.0),
        (292.0, 160.0),
    ],
    &[(176.0, 156.0), (188.0, 134.0), (214.0, 120.0), (222.0, 100.0)],
    &[(92.0, 168.0), (108.0, 196.0), (120.0, 230.0), (146.0, 240.0), (172.0, 234.0)],
    &[(334.0, 196.0), (362.0, 176.0), (376.0, 150.0), (372.0, 128.0)],
];

/// For each pixel, its distance from the nearest shore: negative in the water.
pub(super) struct Shores(Vec<f32>);

impl Shores {
    pub(super) fn new() -> Self {
        let distance = |(x, y): (i32, i32)| {
            let (x, y) = (x as f32, y as f32);
            let place =
                (x + (noise(x / 17.0, y / 17.0, 1) - 0.5) * 9.0, y + (noise(x / 15.0, y / 15.0, 2) - 0.5) * 7.0);
            let coast = 272.0 + 84.0 * fractal(0.5, y / 64.0, 12, 3) - place.0;
            let streams = STREAMS.iter().map(|&(line, source, mouth)| {
                let (distance, along) = nearest(line, place);
                distance - source - (mouth - source) * along
            });
            let pools = POOLS.iter().map(|&pool| (outside(pool, place) - 1.0) * pool.1.1);
            let fen = (0.6 - noise(x / 11.0, y / 4.5, 3)) * 14.0 + (outside(MARSH, place) - 0.75).max(0.0) * 30.0;
            streams.chain(pools).fold(coast.min(fen), f32::min)
        };
        Self(Rect::new(0, 0, Map::WIDTH, Map::HEIGHT).points().map(distance).collect())
    }

    pub(super) fn at(&self, x: i32, y: i32) -> f32 {
        self.0[(y.clamp(0, Map::HEIGHT - 1) * Map::WIDTH + x.clamp(0, Map::WIDTH - 1)) as usize]
    }
}

/// How many times an ellipse's own size `place` lies from its centre.
fn outside((centre, radii): ((f32, f32), (f32, f32)), place: (f32, f32)) -> f32 {
    (((place.0 - centre.0) / radii.0).powi(2) + ((place.1 - centre.1) / radii.1).powi(2)).sqrt()
}

pub(super) fn is_marsh(x: i32, y: i32) -> bool {
    outside(MARSH, (x as f32, y as f32)) + grain(x / 2, y, 1) * 0.15 < 1.05
}

pub(super) fn is_farmland(x: i32, y: i32) -> bool {
    outside(FARMS, (x as f32, y as f32)) < 1.0
}

/// The distance from `place` to a line, and how far along the line, from 0 to 1, the nearest point is.
pub(super) fn nearest(line: Line, place: (f32, f32)) -> (f32, f32) {
    let stretches = line.windows(2).enumerate().map(|(index, ends)| {
        let (run, to) = ((ends[1].0 - ends[0].0, ends[1].1 - ends[0].1), (place.0 - ends[0].0, place.1 - ends[0].1));
        let share = ((to.0 * run.0 + to.1 * run.1) / (run.0 * run.0 + run.1 * run.1)).clamp(0.0, 1.0);
        let squared = (to.0 - run.0 * share).powi(2) + (to.1 - run.1 * share).powi(2);
        (squared, (index as f32 + share) / (line.len() - 1) as f32)
    });
    let (squared, along) = stretches.fold((f32::MAX, 0.0), |best, next| if next.0 < best.0 { next } else { best });
    (squared.sqrt(), along)
}

pub(super) fn paint(painter: &mut Painter, shores: &Shores) {
    let flora = painter.flora;
    painter.canvas.recolour(painter.canvas.bounds(), |x, y, _| {
        let (inland, coastal) = (shores.at(x, y), x > 268);
        match inland {
            ..0.0 if flora.is_snowy() && outside(POOLS[0], (x as f32, y as f32)) < 1.3 => {
                SNOW[2 + usize::from((x + 2 * y) % 23 < 3)]
            }
            ..0.0 if shores.at(x, y - 2) >= 0.0 && !coastal => WATER[3],
            -1.3..0.0 if coastal => PLASTER[5],
            ..0.0 => shade(&WATER, (-inland).sqrt() / 8.5, x, y),
            ..9.0
                if coastal
                    && inland < (3.0 + 7.0 * noise(x as f32 / 9.0, y as f32 / 9.0, 4)).min((x - 268) as f32 / 3.0) =>
            {
                SAND[3 + usize::from(inland > 1.6)]
            }
            _ if shores.at(x, y + 1) < 0.0 => EARTH[2],
            _ => land(&flora, x, y),
        }
    });
    for road in ROADS {
        let points = road.iter().map(|&(x, y)| (x as i32, y as i32));
        let mut track = canvas::Canvas::new(Map::WIDTH, Map::HEIGHT);
        track.path(points, Colour::WHITE);
        for (x, y) in track.bounds().points().filter(|&(x, y)| track.get(x, y).alpha() != 0) {
            if shores.at(x, y) > -4.0 {
                painter.fill(x, y + 2, 2, 1, EARTH[2]);
                painter.fill(x, y, 2, 2, SAND[4]);
            } else if y % 6 < 3 {
                painter.fill(x, y, 1, 1, PLASTER[5]);
            }
        }
    }
}

fn land(flora: &Flora, x: i32, y: i32) -> Colour {
    let (across, down) = ((x as f32 + y as f32 * 0.45) / 25.0, (y as f32 - x as f32 * 0.14 + 40.0) / 14.0);
    let middle =
        ((across.floor() + 0.5) * 25.0 - y as f32 * 0.45, (down.floor() + 0.5) * 14.0 + x as f32 * 0.14 - 40.0);
    let crop = grain(across as i32, down as i32, 3);
    if is_marsh(x, y) {
        band(&flora.or_snow(flora.reeds), 0.35 + noise(x as f32 / 3.0, y as f32 / 2.0, 5) * 0.3)
    } else if is_farmland(middle.0 as i32, middle.1 as i32) && crop > 0.3 {
        let ramp = if crop > 0.62 { flora.or_snow(THATCH) } else { flora.grass };
        let hedge = across.fract() < 0.06 || down.fract() < 0.1;
        if hedge { flora.leaves[1][2] } else { ramp[4 + usize::from((down * 5.0).fract() < 0.5 && crop < 0.85)] }
    } else {
        let roll = |x: i32, y: i32| fractal(x as f32 / 44.0, y as f32 / 26.0, 6, 2);
        let tuft = f32::from(grain(x / 2, y, 2) < 0.03) * 0.2;
        shade(
            &flora.grass,
            if flora.is_snowy() { 0.84 } else { 0.68 } + (roll(x + 2, y + 2) - roll(x, y)) * 3.0 - tuft,
            x,
            y,
        )
    }
}
