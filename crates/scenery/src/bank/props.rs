//! What furnishes the bank between the fixtures.

use base::Cover;
use canvas::{Rect, grain, hex};
use world::{Fixture, Point, Water};

use super::fixtures::{barrel, lantern};
use super::{Ground, Prop};
use crate::painter::{Limb, Painter, corners};
use crate::palette::{BLUE_PAINT, DRIFTWOOD, Flora, PLASTER, RED_PAINT, SHADOW, SLATE, THATCH, WOOD};

const SIZE: (i32, i32) = (76, 72);
/// The pixel of a prop's picture on which it stands.
const FOOT: (i32, i32) = (38, 66);
/// Metres round a fixture or a spot that are left clear.
const ELBOW_ROOM: f32 = 5.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Thing {
    Bush,
    Grass,
    Flowers,
    Reeds,
    Stones,
    Fence,
    Stump,
    Sapling,
    Driftwood,
    Boat,
    Bollard,
    Lamp,
    Cargo,
    Thrift,
    Tub,
}

/// A row of things: about how many metres apart, how many rows forward, and what they may be.
type Row = (f32, (i32, i32), &'static [Thing]);

fn rows(ground: Ground) -> [Row; 3] {
    use Thing::*;
    match ground {
        Ground::Meadow => [
            (2.6, (-7, -3), &[Reeds, Reeds, Grass, Stones]),
            (5.0, (44, 52), &[Fence, Bush, Flowers, Stump, Bush]),
            (1.5, (58, 66), &[Grass, Flowers, Grass, Bush]),
        ],
        Ground::Lawn => [
            (9.0, (26, 32), &[Flowers, Stones, Flowers]),
            (4.0, (46, 52), &[Flowers, Bush, Flowers, Fence, Stump]),
            (1.5, (60, 68), &[Grass, Flowers, Flowers, Bush]),
        ],
        Ground::Shoal => [
            (4.0, (-8, -2), &[Stones, Stones, Reeds, Driftwood]),
            (4.5, (34, 52), &[Bush, Stump, Sapling, Flowers, Stones]),
            (1.5, (58, 66), &[Grass, Bush, Grass, Flowers]),
        ],
        Ground::Boardwalk => [
            (1.5, (-10, -7), &[Reeds, Reeds, Grass]),
            (1.7, (30, 52), &[Grass, Reeds, Flowers, Grass, Reeds, Grass, Stump]),
            (1.0, (62, 74), &[Reeds, Grass]),
        ],
        Ground::Shingle => [
            (3.2, (-9, -2), &[Stones]),
            (3.6, (34, 54), &[Stones, Sapling, Flowers, Driftwood]),
            (2.0, (58, 68), &[Grass, Sapling, Flowers, Stones]),
        ],
        Ground::Beach => [
            (5.5, (-2, 16), &[Thrift, Stones, Thrift, Driftwood]),
            (5.0, (30, 50), &[Driftwood, Thrift, Fence, Stones, Thrift, Fence, Driftwood, Thrift, Grass, Boat]),
            (1.3, (56, 66), &[Grass]),
        ],
        Ground::Quay => [(6.0, (-2, -2), &[Bollard]), (17.0, (18, 18), &[Lamp]), (4.5, (32, 44), &[Cargo, Tub])],
    }
}

pub(super) fn furnish(water: &Water, flora: &Flora, ground: Ground) -> Vec<Prop> {
    let fixtures = Fixture::ALL.map(|fixture| water.fixture(fixture).x + 1.0);
    let fixtures: Vec<_> = fixtures.into_iter().chain(water.gate).collect();
    let stands: Vec<_> =
        water.spots().iter().map(|spot| spot.stand.x).chain(water.work.map(|site| site.landing)).collect();
    let stray = if ground == Ground::Quay { 0.25 } else { 1.0 };
    let mut props = Vec::new();
    for (row, (gap, (back, front), things)) in (0..).zip(rows(ground)) {
        for slot in 0..(water.length() / gap) as i32 {
            let luck = |seed| grain(slot, row, seed);
            let (x, forward) = ((slot as f32 + stray * luck(1)) * gap, back + (luck(2) * (front - back) as f32) as i32);
            // Taking them in turn keeps two of a kind apart.
            let mut thing = things[slot as usize % things.len()];
            let crowds = |places: &[f32]| places.iter().any(|place| (place - x).abs() < ELBOW_ROOM);
            match row {
                0 if crowds(&stands) || ground == Ground::Lawn && crowds(&fixtures) => continue,
                1 if crowds(&fixtures) => continue,
                2 if crowds(&fixtures) && ground == Ground::Quay => continue,
                2 if crowds(&fixtures) => thing = Thing::Grass,
                _ => {}
            }
            // Tall reeds mean cover, so they stand at the edge only where the water has some.
            if row == 0 && thing == Thing::Reeds && water.cell(Point::new(x, 1.0)).cover == Cover::Open && luck(4) < 0.5
            {
                thing = Thing::Grass;
            }
            props.push(thing.prop(flora, x, forward));
        }
    }
    if ground == Ground::Meadow {
        props.push(Thing::Boat.prop(flora, stands[0] + 4.0, -8));
    }
    props
}

impl Thing {
    fn prop(self, flora: &Flora, x: f32, forward: i32) -> Prop {
        let mut painter = Painter::new(SIZE.0, SIZE.1, flora, (x * 64.0) as u64);
        self.paint(&mut painter, FOOT.0, FOOT.1);
        let give = match self {
            Self::Reeds => 15.0,
            Self::Grass | Self::Flowers => 26.0,
            _ => 0.0,
        };
        let lamp = (self == Self::Lamp).then_some((7, 49));
        Prop { give, lamp, ..Prop::new(painter.sprite(SIZE.1 - FOOT.1), x, forward) }
    }

    fn paint(self, painter: &mut Painter, x: i32, y: i32) {
        let (flora, size) = (painter.flora, painter.whole(13, 21));
        if matches!(self, Self::Bush | Self::Stones | Self::Stump | Self::Sapling | Self::Cargo | Self::Boat) {
            painter.oval(x + 3, y, if self == Self::Boat { 56 } else { size * 2 }, 6, SHADOW);
        }
        match self {
            Self::Bush => {
                let leaves = painter.any_leaves();
                painter.bush(x, y + 1, size, &leaves);
            }
            Self::Grass => painter.every(7, (x - 10, x + 10), |painter, x| painter.tuft(x, y, size, &flora.reeds)),
            Self::Flowers => flowers(painter, x, y),
            Self::Reeds => painter.every(2, (x - size * 2 / 3, x + size * 2 / 3), |painter, x| {
                let (root, height) = (y + painter.whole(-2, 1), painter.whole(size, size * 2 + 2));
                painter.reed(x, root, height);
            }),
            Self::Stones => {
                let side = painter.pick(&[-1, 1]);
                painter.boulder(x, y, size + 2);
                painter.boulder(x + side * size * 3 / 5, y + 2, size / 2);
            }
            Self::Fence => painter.fence((x - 27, x + 27), y, 20, &DRIFTWOOD),
            Self::Stump => stump(painter, x, y),
            Self::Sapling => painter.conifer(x, y + 1, size * 2),
            Self::Driftwood => {
                let limb =
                    Limb { from: (x as f32 - 20.0, y as f32 - 1.0), angle: -0.12, length: size as f32, girth: 5.0 };
                painter.branch(limb, 2, 0.32, [DRIFTWOOD[3], DRIFTWOOD[5], DRIFTWOOD[3]]);
            }
            Self::Boat => painter.hull(x, y, 52, &BLUE_PAINT),
            Self::Bollard => {
                painter.post(x - 3, y, 7, 9, &SLATE);
                painter.oval(x, y - 9, 11, 5, SLATE[1]);
                painter.oval(x, y - 10, 9, 3, flora.or_snow(SLATE)[4]);
                painter.fill(x - 4, y - 4, 9, 2, THATCH[3]);
            }
            Self::Lamp => {
                painter.post(x - 1, y, 3, 58, &SLATE);
                painter.post(x - 2, y, 5, 10, &SLATE);
                painter.beam(x, y - 57, 9, 2, &SLATE);
                lantern(painter, x + 7, y - 55);
            }
            Self::Cargo => cargo(painter, x, y),
            Self::Thrift => painter.thrift(x, y, size + 6),
            Self::Tub => {
                painter.broadleaf(x, y - 12, size + 8, &flora.leaves[2]);
                barrel(painter, x, y);
            }
        }
    }
}

/// Tall spikes of bloom, which go to seed in autumn.
fn flowers(painter: &mut Painter, x: i32, y: i32) {
    let flora = painter.flora;
    let petals = painter.pick(&[hex(0xb48ce0), flora.specks[0], flora.specks[2]]);
    let blooming = flora.season <= base::Season::Summer;
    painter.every(4, (x - 10, x + 10), |painter, x| {
        let (height, lean) = (painter.whole(13, 25), painter.between(-3.0, 3.0));
        let (tip_x, tip_y) = painter.blade((x, y), height, lean, &flora.reeds, 0.5);
        let petals = if blooming { petals } else { flora.reeds[4] };
        for down in 0..7 {
            let shade = petals.mix(if down % 2 == 0 { PLASTER[5] } else { SLATE[1] }, 0.2);
            painter.fill(tip_x - down % 2, tip_y + down, 1 + i32::from(down > 0), 1, shade);
        }
    });
    painter.tuft(x, y, 12, &flora.reeds);
}

fn stump(painter: &mut Painter, x: i32, y: i32) {
    let (flora, bark) =
        (painter.flora, [(x - 6, y - 11), (x + 6, y - 11), (x + 7, y - 3), (x + 11, y), (x - 10, y), (x - 7, y - 3)]);
    painter.surface(&bark, &WOOD, |column, row| 0.3 - (column - x) as f32 * 0.02 + grain(column, row / 5, 1) * 0.18);
    for (width, tone) in [(13, 4), (9, 5), (4, 4)] {
        painter.oval(x, y - 11, width, width / 3 + 1, flora.or_snow(WOOD)[tone]);
    }
    if !flora.is_snowy() {
        painter.fill(x + 12, y - 3, 2, 4, PLASTER[4]);
        painter.oval(x + 13, y - 4, 6, 3, RED_PAINT[3]);
        painter.fill(x + 12, y - 5, 1, 1, PLASTER[5]);
    }
}

/// Crates, barrels and coils of rope.
fn cargo(painter: &mut Painter, x: i32, y: i32) {
    for (x, y) in [(x - 9, y - 2), (x + 8, y)] {
        match painter.whole(0, 3) {
            0 => barrel(painter, x, y),
            1 => {
                for (up, width) in [(2, 17), (4, 16), (6, 14)] {
                    painter.oval(x, y - up, width, 6, THATCH[1]);
                    painter.oval(x, y - up - 1, width, 5, THATCH[4]);
                }
                painter.oval(x, y - 7, 7, 2, THATCH[0]);
            }
            tiers => {
                for tier in 1..tiers {
                    let side = Rect::new(x - 9 + tier, y - 12 * tier, 16, 12);
                    painter.boards(&corners(side), 4, &WOOD, 0.56);
                    painter.canvas.outline(side, WOOD[2]);
                    painter.canvas.line((side.x + 1, side.bottom() - 2), (side.right() - 2, side.y + 1), WOOD[4]);
                    painter.beam(side.x, side.y - 2, side.w, 3, &WOOD);
                }
            }
        }
    }
}
