//! `Tank`: the water behind one pane, dressed as the water that its fish come from.

use std::f32::consts::TAU;

use base::WaterKind;
use canvas::{Canvas, Colour, Rect, dither, grain, hex, noise, shade};
use game::PlayerView;

use super::plants::Plant;
use crate::art::Art;

/// Rows of bed at the foot of the glass.
pub(super) const BED: i32 = 20;
const SUNBEAM: Colour = hex(0xf4ffe0);
const GLORY: Colour = hex(0xffd870);
/// Columns between the plants of one rank, between the heaps of stones, and between the things that have sunk.
const PITCH: (i32, i32, i32) = (15, 120, 270);

#[derive(Clone, Copy)]
pub(super) struct Tank {
    /// It may reach far beyond the picture.
    pub(super) glass: Rect,
    pub(super) kind: WaterKind,
    pub(super) is_a_legends: bool,
    pub(super) seed: u32,
}

/// The colours of a water: at the surface, halfway and at the bottom.
pub(super) fn waters(kind: WaterKind) -> [Colour; 3] {
    match kind {
        WaterKind::Pond => [0xa4dcac, 0x489c88, 0x1e5460],
        WaterKind::River => [0xb0d8c4, 0x4c94a4, 0x244c6c],
        WaterKind::Marsh => [0xc4c47c, 0x5c8454, 0x203c3c],
        WaterKind::Lake => [0xc8f0f4, 0x58a8d4, 0x244488],
        WaterKind::Estuary => [0xd8ecc8, 0x54b4b0, 0x2c6484],
        WaterKind::Sea => [0x58b8dc, 0x2064ac, 0x101c54],
    }
    .map(hex)
}

impl Tank {
    /// From the surface down. A legend swims at dusk.
    pub(super) fn ramp(self) -> [Colour; 9] {
        let night = if self.is_a_legends { 0.62 } else { 0.0 };
        let dusk = [hex(0x6c50a4), hex(0x2c2464), hex(0x100c2c)];
        let [top, middle, deep] = [0, 1, 2].map(|nth| waters(self.kind)[nth].mix(dusk[nth], night));
        std::array::from_fn(|nth| match nth as f32 {
            step @ ..3.0 => top.mix(middle, step / 3.0),
            step => middle.mix(deep, (step - 3.0) / 5.0),
        })
    }

    fn plants(self) -> [Plant; 2] {
        match self.kind {
            WaterKind::Pond => [Plant::Milfoil, Plant::Lily],
            WaterKind::River => [Plant::Streamer, Plant::Streamer],
            WaterKind::Marsh => [Plant::Reed, Plant::Milfoil],
            WaterKind::Lake => [Plant::Grass, Plant::Milfoil],
            WaterKind::Estuary => [Plant::Grass, Plant::Grass],
            WaterKind::Sea => [Plant::Coral, Plant::Kelp],
        }
    }

    /// The number and the column of each of a row of things that could show on `canvas`, being at most `reach` from it.
    fn row(self, canvas: &Canvas, pitch: i32, reach: i32) -> impl Iterator<Item = (i32, i32)> + use<> {
        let (view, glass) = (canvas.clip(), self.glass);
        let (first, last) = ((view.x - reach - glass.x) / pitch - 1, (view.right() + reach - glass.x) / pitch);
        (first.max(0)..=last)
            .map(move |nth| (nth, glass.x + nth * pitch + (grain(nth, pitch, self.seed) * 0.7 * pitch as f32) as i32))
    }

    /// Everything that stands still, from the back to the front.
    pub(super) fn bake(self, canvas: &mut Canvas) {
        let (glass, ramp) = (self.glass, self.ramp());
        let cliff = if matches!(self.kind, WaterKind::Lake | WaterKind::Sea) { 96.0 } else { 52.0 };
        for x in canvas.clip().x..canvas.clip().right() {
            let along = (x - glass.x) as f32;
            let ridge = |length: f32, seed| {
                0.8 * noise(along / length, 0.0, self.seed + seed) + 0.2 * noise(along / 14.0, 3.0, seed)
            };
            let (far, near) = (22.0 + cliff * ridge(110.0, 1), 14.0 + 0.55 * cliff * ridge(70.0, 2));
            canvas.recolour(Rect { x, w: 1, ..glass }, |x, y, _| {
                let (up, depth) = ((glass.bottom() - y) as f32, (y - glass.y) as f32 / glass.h as f32);
                let nearness = 0.1 * f32::from(up < far) + 0.11 * f32::from(up < near);
                shade(&ramp, 0.06 + 0.74 * depth + nearness, x - glass.x, y)
            });
        }
        for (nth, x) in self.row(canvas, PITCH.2, 110).filter(|_| !self.is_a_legends) {
            self.paint_landmark(canvas, x + 50, nth, [ramp[7], ramp[5]]);
        }
        self.plant_a_rank(canvas, 1, [ramp[7], ramp[6]], 0);
        self.paint_bed(canvas, ramp[7]);
        for (nth, x) in self.row(canvas, PITCH.1, 70) {
            let largest = if matches!(self.kind, WaterKind::Lake | WaterKind::Sea) { 40.0 } else { 20.0 };
            for (stone, (aside, share)) in (0..).zip([(0, 1.0), (17, 0.55), (-13, 0.4)]) {
                let size = (6.0 + largest * share * grain(nth, stone, self.seed)) as i32;
                self.paint_boulder(canvas, (x + aside, glass.bottom() - 12 + 2 * stone), size, ramp[7]);
            }
        }
    }

    /// Something that has sunk, far back in the haze.
    fn paint_landmark(self, canvas: &mut Canvas, x: i32, nth: i32, [dark, light]: [Colour; 2]) {
        let (top, bed) = (self.glass.y, self.glass.bottom() - BED / 2);
        let mut beam = |from: (i32, i32), to: (i32, i32), girth: i32| {
            for aside in (0..girth).rev() {
                let colour = if aside == 0 { light } else { dark };
                canvas.line((from.0 + aside, from.1), (to.0 + aside, to.1), colour);
                canvas.line((from.0 + aside, from.1 + 1), (to.0 + aside, to.1 + 1), dark);
            }
        };
        let roll = |which, most: f32| (grain(nth, which, self.seed) * most) as i32;
        match self.kind {
            // A mill wheel.
            WaterKind::Pond if nth % 2 == 0 => {
                let rim = |spoke: i32, reach: f32| {
                    let angle = TAU * spoke as f32 / 24.0 + 0.2;
                    (x + (angle.cos() * reach) as i32, bed - 32 + (angle.sin() * reach) as i32)
                };
                for spoke in 0..24 {
                    [44.0, 46.0, 54.0, 56.0].into_iter().for_each(|at| beam(rim(spoke, at), rim(spoke + 1, at), 2));
                    beam(rim(spoke, if spoke % 3 == 0 { 0.0 } else { 44.0 }), rim(spoke, 62.0), 3);
                }
            }
            // The piles of a jetty or a bridge.
            WaterKind::Pond | WaterKind::River => {
                [0, 58].into_iter().for_each(|aside| beam((x + aside, bed), (x + aside, top), 11));
                beam((x + 4, top + 30), (x + 58, top + 100), 6);
                beam((x + 58, top + 30), (x + 4, top + 100), 6);
            }
            // A drowned tree, with its roots.
            WaterKind::Marsh => {
                beam((x, bed - 40), (x + roll(1, 24.0) - 12, top), 20);
                for root in -3..=3 {
                    let knee = (x + 8 + root * 11, bed - 30 + roll(root + 9, 12.0));
                    beam((x + 7 + root * 2, bed - 62), knee, 6);
                    beam(knee, (x + 8 + root * 17, bed), 5);
                }
            }
            // A fallen pine, and the ice above it.
            WaterKind::Lake => {
                beam((x - 30, bed), (x + 60, bed - 104), 6);
                for bough in 1..9 {
                    let from = (x - 30 + 10 * bough, bed - 23 * bough / 2);
                    beam(from, (from.0 - 20 + bough, from.1 - 24 + 2 * bough), 2);
                    beam(from, (from.0 + 34 - 3 * bough, from.1 + 6), 2);
                }
                for (floe, (aside, w)) in (0..).zip([(-100, 70), (-18, 44), (48, 58)]) {
                    let keel = 10 + roll(floe, 16.0);
                    let corners = [(0, 0), (w, 0), (w - 7, keel - 4), (w / 3, keel), (5, keel - 6)];
                    let corners = corners.map(|(across, down)| ((x + aside + across) as f32, (top + down) as f32));
                    let ice = [hex(0xffffff), hex(0xd0f0fc), hex(0x94cce8)];
                    canvas.polygon_with(&corners, |x, y| shade(&ice, (y - top) as f32 / keel as f32, x, y));
                }
            }
            // A groyne.
            WaterKind::Estuary => {
                for post in 0..6 {
                    beam((x + 19 * post - 40, bed), (x + 19 * post - 40, bed - 120 + 15 * post + roll(post, 12.0)), 8);
                }
                (0..5).for_each(|row| beam((x - 44, bed - 62 + row), (x + 50, bed - 34 + row), 2));
            }
            // The ribs of a wreck.
            WaterKind::Sea => {
                for rib in 0..7 {
                    let (foot, height) = (x + 17 * rib - 55, 112 - 7 * (rib - 2).pow(2) / 2 - roll(rib, 26.0));
                    let at = |part: i32| (foot - part * (6 - part) * 3 / 2, bed - height * part / 5);
                    (0..5).for_each(|part| beam(at(part), at(part + 1), 6 - part / 2));
                }
                (0..5).for_each(|row| beam((x - 74, bed - 52 + row), (x + 40, bed - 36 + row), 2));
            }
        }
    }

    fn paint_bed(self, canvas: &mut Canvas, haze: Colour) {
        let (ground, pebbles) = match self.kind {
            WaterKind::Pond => ([0xb4a870, 0x807c50, 0x505840], 0.1),
            WaterKind::River => ([0xc8b898, 0x948878, 0x5c6068], 0.9),
            WaterKind::Marsh => ([0x786c40, 0x504830, 0x302c28], 0.05),
            WaterKind::Lake => ([0xc0c8d4, 0x8490ac, 0x505878], 0.6),
            WaterKind::Estuary => ([0xfce8b0, 0xdcc088, 0xa89068], 0.06),
            WaterKind::Sea => ([0xe0d4b0, 0xa8a098, 0x606484], 0.15),
        };
        let (glass, ground) =
            (self.glass, ground.map(|it| hex(it).mix(haze, if self.is_a_legends { 0.6 } else { 0.3 })));
        for x in canvas.clip().x..canvas.clip().right() {
            let along = (x - glass.x) as f32;
            let top = glass.bottom() - BED + 4 - (10.0 * noise(along / 46.0, 0.0, self.seed)) as i32;
            canvas.recolour(Rect::new(x, top, 1, BED + 8), |x, y, _| {
                let ripple = noise(along / 13.0, y as f32 / 1.5, 5) - 0.5;
                shade(&ground, (y - top) as f32 / (BED + 4) as f32 + 0.45 * ripple, x - glass.x, y)
            });
        }
        for (nth, x) in self.row(canvas, 4, 8).filter(|&(nth, _)| grain(nth, 7, self.seed) < pebbles) {
            let (y, w) = (glass.bottom() - 3 - (14.0 * grain(nth, 8, self.seed)) as i32, 4 + nth % 4);
            canvas.ellipse(Rect::new(x, y + 1, w, 3), ground[2].mix(haze, 0.4));
            canvas.ellipse(Rect::new(x, y, w - 1, 3), ground[nth as usize % 2]);
        }
    }

    fn paint_boulder(self, canvas: &mut Canvas, (x, foot): (i32, i32), size: i32, haze: Colour) {
        let crown = if matches!(self.kind, WaterKind::Pond | WaterKind::Marsh) { 0x9cbc64 } else { 0xc8ccc8 };
        let stone = [crown, 0x8c9498, 0x646c80, 0x444c68, 0x2c3450].map(|tone| hex(tone).mix(haze, 0.42));
        let body = Rect::new(x - size * 3 / 4, foot - size, size * 3 / 2, size);
        canvas.recolour(body, |x, y, behind| {
            let (across, down) = (x - body.x, y - body.y);
            let (aside, up) = (2.0 * across as f32 / body.w as f32 - 1.0, 1.0 - 1.25 * down as f32 / size as f32);
            let rough = noise(across as f32 / 7.0, down as f32 / 5.0, size as u32) - 0.5;
            let tone = 0.62 + 0.25 * aside - 0.55 * up + 0.4 * rough;
            if aside.hypot(up) + 0.2 * rough < 0.93 { shade(&stone, tone, across, down) } else { behind }
        });
    }

    /// Plants stand in clumps, and those of rank 3, before the fish, are few and low.
    fn plant_a_rank(self, canvas: &mut Canvas, rank: i32, colours: [Colour; 2], beat: u32) {
        for (nth, x) in self.row(canvas, PITCH.0 + rank, 60) {
            let (clump, roll) = (noise(nth as f32 / 3.0, 0.0, self.seed + rank as u32), grain(nth, rank, self.seed));
            let (plant, from_the_middle) = (self.plants()[usize::from(roll > 0.72)], (x - self.glass.centre().0).abs());
            if clump < 0.36 + 0.09 * rank as f32 || self.is_a_legends && from_the_middle < 90 {
                continue;
            }
            let (plant, stature) =
                if rank == 3 { (Plant::Grass, 0.4) } else { (plant, 0.55 + 0.45 * (9.0 * roll).fract()) };
            let colours = if rank == 1 { colours } else { plant.colours(nth).map(|it| it.mix(colours[0], 0.3)) };
            let foot = (x, self.glass.bottom() - BED + 7 * rank);
            plant.paint(canvas, foot, stature, colours, beat as f32 / 55.0 + nth as f32 * 0.7);
        }
    }

    /// Behind the fish: shafts of light, the plants that sway, and the junk that the player has cleared from this water.
    pub(super) fn paint_light(self, frame: &mut Canvas, art: &Art, game: PlayerView, beat: u32) {
        let (glass, view, seconds) = (self.glass, frame.clip(), (beat % (1 << 18)) as f32 / 60.0);
        if view.is_empty() {
            return;
        }
        if self.is_a_legends {
            fishart::glory(frame, glass, GLORY.with_alpha(13), seconds);
        }
        let strength = |x: i32| {
            let along = (x - glass.x) as f32;
            let beams =
                0.7 * noise(along / 34.0, seconds * 0.16, self.seed) + 0.3 * noise(along / 9.0, seconds * 0.4, 1);
            ((beams - 0.48).max(0.0) * if self.is_a_legends { 150.0 } else { 330.0 }) as i32
        };
        let shafts: Vec<_> = (view.x..view.right() + glass.h / 3).map(strength).collect();
        for down in 0..glass.h - BED / 2 {
            let (left, lit) = (glass.h - down, &shafts[((glass.h - down) / 3) as usize..]);
            let row = &mut frame.row_mut(glass.y + down)[view.x as usize..view.right() as usize];
            for ((pixel, &shaft), x) in row.iter_mut().zip(lit).zip(view.x - glass.x..).filter(|((_, it), _)| **it > 0)
            {
                // In steps of a twentieth, dithered.
                let steps = (shaft * left / glass.h + (dither(x, down) * 6.0) as i32) / 13;
                *pixel = pixel.mix_256(SUNBEAM, 13 * steps as u32);
            }
        }
        let (haze, finds) = (self.ramp()[7], game.content().finds.junk_in(self.kind).zip(0..));
        for (junk, nth) in finds.filter(|(junk, _)| !self.is_a_legends && game.times_found(junk.id) > 0) {
            let (x, y) = (glass.x + 130 + 205 * nth, glass.bottom() - 7);
            let sprite = art.sheet.find(&format!("find_{}", junk.id));
            sprite.inspect(|sprite| frame.blit_with(sprite, x, y - sprite.height(), |colour| colour.mix(haze, 0.35)));
        }
        self.plant_a_rank(frame, 2, [haze; 2], beat);
    }

    /// Before the fish: grass, bubbles, motes and the underside of the surface.
    pub(super) fn paint_foreground(self, frame: &mut Canvas, beat: u32) {
        let (glass, seconds) = (self.glass, (beat % (1 << 18)) as f32 / 60.0);
        self.plant_a_rank(frame, 3, [self.ramp()[8]; 2], beat);
        for (spring, x) in self.row(frame, 230, 10) {
            for bubble in 0..9 {
                let risen = (grain(spring, bubble, 3) + seconds * (0.16 + 0.02 * (bubble % 3) as f32)).fract();
                let x = x + (risen * 6.0 * (risen * 16.0 + bubble as f32).sin()) as i32;
                let (y, size) = (glass.bottom() - 10 - (risen * glass.h as f32) as i32, 1 + bubble % 3);
                frame.outline(Rect::new(x, y, size, size), SUNBEAM.with_alpha(150));
            }
        }
        let mote = if self.is_a_legends { GLORY } else { SUNBEAM };
        for (nth, x) in self.row(frame, 17, 8) {
            let (sunk, phase) = ((grain(nth, 4, self.seed) + seconds * 0.012).fract(), seconds * 0.7 + nth as f32);
            let (x, y) = (x + (4.0 * phase.sin()) as i32, glass.y + (sunk * glass.h as f32) as i32);
            frame.dot(x, y, mote.faded(0.35 + 0.3 * (1.7 * phase).cos()));
        }
        for x in frame.clip().x..frame.clip().right() {
            let along = (x - glass.x) as f32;
            let level = 5 + (1.3 * (along / 13.0 + 1.6 * seconds).sin() + (along / 29.0 - seconds).sin()) as i32;
            frame.fill(Rect::new(x, glass.y, 1, level), SUNBEAM.with_alpha(90));
            frame.dot(x, glass.y + level, SUNBEAM.with_alpha(200));
        }
    }
}
