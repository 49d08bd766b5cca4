//! The refuge that a hooked fish wants, as the water window shows it from the side.

use canvas::{Canvas, Colour, Rect, grain, hex};
use world::RefugeKind;

use super::backdrop::{SURFACE, Setting, branch, frond, lily, stick};
use super::swimmer::Tank;
use crate::px::{Px, ease, px, wave};
use crate::state::Cover;

/// Pixels from the middle of a refuge to its edge.
const HALF: f32 = 26.0;
/// Dark, middle and light.
const LEAF: [u32; 3] = [0x1c5030, 0x3c9444, 0x94d058];
const STRAW: [u32; 3] = [0x5c5420, 0x9c9438, 0xd8cc68];
const TIMBER: [u32; 3] = [0x3c2820, 0x744c2c, 0xb08448];
const STONE: [u32; 3] = [0x3c3c54, 0x70748c, 0xb0b4c0];

/// It slides in from the side as the fish nears it, and out again when the fish gives up.
#[derive(Clone, Copy, Debug)]
pub(super) struct LoomingRefuge {
    cover: Cover,
    /// From 0, out of sight, to 1, all the way in.
    shown: f32,
}

impl LoomingRefuge {
    pub(super) fn follow(before: Option<Self>, wanted: Option<Cover>) -> Option<Self> {
        let cover = wanted.or(before.map(|before| Cover { grinds: false, ..before.cover }))?;
        let mut shown = before.filter(|before| before.cover.kind == cover.kind).map_or(0.0, |before| before.shown);
        ease(&mut shown, wanted.map_or(0.0, |cover| 0.55 + 0.45 * cover.urgency), 0.15);
        (shown > 0.02).then_some(Self { cover, shown })
    }

    pub(super) fn paint(&self, frame: &mut Canvas, setting: &Setting, tank: Tank, clock: u32) {
        let Cover { kind, side, .. } = self.cover;
        let foot = px(tank.width / 2.0 + side * (tank.width / 2.0 + HALF - 2.6 * HALF * self.shown), tank.bed + 3.0);
        let (column, shake) = (foot.y - SURFACE as f32, self.cover.stir(clock).shake);
        let inks = |codes: [u32; 3]| codes.map(|code| setting.sunk(hex(code)));
        // Each of a clump has a root, a chance from 0 to 1, and a lean.
        let clump = |count: i32| {
            (0..count).map(move |stem| {
                let (root, chance) = (HALF * (2.0 * (stem as f32 + 0.5) / count as f32 - 1.0), grain(stem, 0, 31));
                (foot + px(root, 0.0), chance, 14.0 * (grain(stem, 1, 31) - 0.5) + 4.0 * shake * chance)
            })
        };
        match kind {
            RefugeKind::Weed | RefugeKind::Kelp => {
                let (inks, least) = if kind == RefugeKind::Kelp { (inks(STRAW), 0.7) } else { (inks(LEAF), 0.5) };
                clump(15)
                    .for_each(|(root, chance, lean)| frond(frame, root, column * (least + 0.3 * chance), lean, inks));
            }
            RefugeKind::Lilies => clump(9).for_each(|(root, _, lean)| lily(frame, root, column, lean, inks(LEAF))),
            RefugeKind::Reeds => {
                clump(12).for_each(|(root, _, lean)| stick(frame, root, px(root.x + lean, 0.0), 2, inks(STRAW)));
            }
            RefugeKind::Snag => clump(4).for_each(|(root, chance, lean)| {
                branch(frame, root, px(2.5 * lean - 10.0 * side, -column * (0.6 + 0.4 * chance)), inks(TIMBER));
            }),
            RefugeKind::Willow => clump(5).for_each(|(root, chance, lean)| {
                let reach = px(lean - 14.0 * side, column * (0.65 + 0.35 * chance));
                branch(frame, px(root.x + 8.0 * side, SURFACE as f32), reach, inks(TIMBER));
            }),
            RefugeKind::Piles => {
                stick(frame, foot + px(-HALF, -0.25 * column), foot + px(HALF, -0.8 * column), 6, inks(TIMBER));
                clump(3).for_each(|(root, ..)| paint_pile(frame, root, inks(TIMBER), inks(LEAF)[0]));
            }
            RefugeKind::Rocks => {
                for (aside, across, tall) in [(0.4, 44.0, 0.7), (-0.5, 32.0, 0.42), (0.2, 26.0, 0.25)] {
                    paint_boulder(frame, foot + px(aside * side * HALF, 0.0), px(across, tall * column), inks(STONE));
                }
            }
            RefugeKind::Wreck => {
                clump(5).for_each(|(root, chance, _)| {
                    let bilge = root + px(-9.0 * side, -0.35 * column);
                    stick(frame, root, bilge, 4, inks(TIMBER));
                    stick(frame, bilge, bilge + px(3.0 * side, -column * (0.2 + 0.3 * chance)), 4, inks(TIMBER));
                });
                for plank in (0..4).map(|plank| foot + px(-HALF - 4.0, -5.0 * plank as f32 - 3.0)) {
                    frame.fill(Rect::new(plank.x as i32, plank.y as i32, 2 * HALF as i32, 4), inks(TIMBER)[1]);
                }
            }
            RefugeKind::Current => {
                for streak in 0..26 {
                    let run = (grain(streak, 0, 32) + (clock % 24) as f32 / 24.0).fract();
                    let (x, y) = (foot + px(side * HALF * (3.0 * run - 1.5), -column * grain(streak, 1, 32))).whole();
                    frame.fill(Rect::new(x - 7, y, 14, 1), Colour::WHITE.faded(2.6 * run * (1.0 - run)));
                }
            }
            RefugeKind::Deep => {
                for shelf in 0..4 {
                    let (across, up) = (120 - 22 * shelf, (column * (0.7 - 0.15 * shelf as f32)) as i32);
                    let hollow = Rect::new(foot.x as i32 - across / 2, foot.y as i32 - up, across, 3 * up + 20);
                    frame.ellipse(hollow, hex(0x040a1e).faded(0.35 * self.shown));
                }
            }
            RefugeKind::Hull => paint_hull(frame, px(tank.width / 2.0, 34.0 * self.shown - 4.0 + shake)),
            RefugeKind::IceEdge => {}
        }
    }
}

fn paint_pile(frame: &mut Canvas, foot: Px, [dark, middle, light]: [Colour; 3], slime: Colour) {
    let (x, bottom) = foot.whole();
    frame.recolour(Rect::new(x - 4, 0, 9, bottom), |column, y, _| match column - x {
        _ if y > SURFACE && grain(column / 2, y / 3, 33) > 0.8 => slime,
        -3 | -2 => light,
        -1..=1 => middle,
        _ => dark,
    });
}

fn paint_boulder(frame: &mut Canvas, foot: Px, size: Px, inks: [Colour; 3]) {
    const FACETS: [&[(f32, f32)]; 3] = [
        &[(-0.5, 0.0), (-0.46, 0.6), (-0.2, 1.0), (0.2, 0.94), (0.48, 0.5), (0.5, 0.0)],
        &[(-0.46, 0.05), (-0.43, 0.58), (-0.19, 0.96), (0.18, 0.9), (0.24, 0.45), (0.05, 0.05)],
        &[(-0.4, 0.6), (-0.18, 0.95), (0.14, 0.9), (-0.1, 0.68)],
    ];
    for (facet, ink) in FACETS.into_iter().zip(inks) {
        let corners: Vec<_> = facet.iter().map(|(x, up)| (foot.x + x * size.x, foot.y - up * size.y)).collect();
        frame.polygon(&corners, ink);
    }
}

/// The boat from below, with the middle of its keel at `keel`.
fn paint_hull(frame: &mut Canvas, keel: Px) {
    for (rise, code) in [(0.0, 0x3c1c28), (2.0, 0x7c2c34), (8.0, 0xb03a3a), (16.0, 0xd8dce0)] {
        let corners = [(-62.0, -40.0), (-58.0, -3.0), (-40.0, 0.0), (30.0, 0.0), (54.0, -8.0), (76.0, -40.0)];
        frame.polygon(&corners.map(|(x, y): (f32, f32)| (keel.x + x, keel.y + y.min(-rise))), hex(code));
    }
}

/// Chips that the line grinds from the rim of a hole, at `rim`.
pub(super) fn paint_ice_chips(frame: &mut Canvas, rim: Px, clock: u32) {
    for chip in 0..8 {
        let age = ((clock + 5 * chip) % 40) as f32;
        let (x, y) = (rim + px(0.5 * age * wave(chip, 7), 0.5 * age)).whole();
        frame.fill(Rect::new(x, y, 2, 2), Colour::WHITE.faded(1.0 - age / 40.0));
    }
}
