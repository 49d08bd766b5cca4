//! What stands along a work's way and round its deck: posts, rails, lamps, the ferry's rope, and garlands.

use base::{Repair, Trimming, WaterKind};
use canvas::{Canvas, Colour, Rect, grain, hex};
use world::WorkSite;

use super::Deck;
use crate::glow::glow;
use crate::palette::{LAMPLIGHT, PLASTER, RED_PAINT, Ramp, SLATE, SNOW, STONE, THATCH};
use crate::view::{View, wave};

/// Metres from the bank of each pair of posts along the way, the farthest first.
const POSTS: [f32; 8] = [16.4, 14.0, 11.6, 9.2, 6.8, 4.6, 2.6, 0.8];
/// Metres aside of the posts along the deck's near edge, on each side of the way.
const DECK_POSTS: [&[f32]; 2] = [&[-8.9, -6.4, -3.8, -1.2], &[1.2, 3.6, 5.9]];
/// In pixels at the near bank.
const RAIL_HEIGHT: f32 = 14.0;
const GARLAND_HEIGHT: f32 = 47.0;
const LAMP_HEIGHT: f32 = 42.0;
const GAY: [Colour; 4] = [hex(0xf05848), hex(0xf8d050), hex(0x58b8e8), hex(0xf8f0e0)];
const PAPER: [Colour; 3] = [hex(0xf87050), hex(0xffc860), hex(0xf89cb0)];

impl Deck {
    fn railing(&self) -> &'static Ramp {
        match self.kind {
            _ if !self.site.state.is_done() => self.timber(),
            WaterKind::Lake => &RED_PAINT,
            WaterKind::Estuary | WaterKind::River => &PLASTER,
            WaterKind::Sea => &SLATE,
            WaterKind::Pond | WaterKind::Marsh => self.timber(),
        }
    }

    pub(super) fn paint_rigging(&self, frame: &mut Canvas, view: &View) {
        let (near_edge, is_done) = (WorkSite::DECK_OUT.min, self.site.state.is_done());
        for aside in [WorkSite::DECK.min + 0.1, WorkSite::DECK.max - 0.1] {
            self.fence(
                frame,
                view,
                [WorkSite::DECK_OUT.max - 0.1, 20.8, near_edge].map(|out| (aside, out)).into_iter(),
            );
        }
        if is_done {
            self.lamp(frame, view, WorkSite::DECK.max - 0.1, WorkSite::DECK_OUT.max - 0.1);
        }
        for side in DECK_POSTS {
            self.fence(frame, view, side.iter().map(|&aside| (aside, near_edge)));
            for pair in side.windows(2) {
                let ends = [pair[0], pair[1]].map(|aside| self.top(view, aside, near_edge, RAIL_HEIGHT + 1.0));
                self.garland(frame, view, ends, near_edge);
            }
        }
        if self.is_a_ferry() {
            return self.ferry(frame, view);
        }
        for aside in [WorkSite::WAY.min, WorkSite::WAY.max] {
            self.fence(frame, view, [near_edge].into_iter().chain(POSTS).map(|out| (aside, out)));
        }
        for out in [POSTS[1], POSTS[3], POSTS[5]].into_iter().filter(|_| self.has_garlands()) {
            let ends =
                [WorkSite::WAY.min, WorkSite::WAY.max].map(|aside| self.pole(frame, view, aside, out, GARLAND_HEIGHT));
            self.garland(frame, view, ends, out);
        }
        if is_done {
            self.lamp(frame, view, WorkSite::WAY.min, POSTS[7]);
        }
    }

    fn has_garlands(&self) -> bool {
        self.site.state.has(Trimming::Lanterns) || self.site.state.has(Trimming::Bunting)
    }

    fn top(&self, view: &View, aside: f32, out: f32, height: f32) -> (i32, i32) {
        let (x, y) = self.pixel(view, aside, out);
        (x, y - self.sized(view, height, out))
    }

    /// A row of posts, with a rail once the work is done.
    fn fence(&self, frame: &mut Canvas, view: &View, posts: impl Iterator<Item = (f32, f32)>) {
        let mut before = None;
        for (aside, out) in posts {
            let luck = grain((aside * 3.0) as i32, (out * 3.0) as i32, 4);
            let (lit, top) = (self.light(view, out), self.top(view, aside, out, RAIL_HEIGHT - 3.0));
            if self.is_stone() {
                self.armour(frame, view, aside, out, luck);
            }
            if let Some(from) = before.replace(top).filter(|_| self.site.state.is_done()) {
                let rail = if self.kind == WaterKind::Marsh { &THATCH } else { self.railing() };
                frame.line((from.0 + 1, from.1 + 1), (top.0 + 1, top.1 + 1), lit(rail[1]));
                frame.line(from, top, lit(if self.snowy { SNOW[5] } else { rail[4] }));
            }
            match self.site.state.repair {
                Repair::Done => self.post(frame, view, aside, out, RAIL_HEIGHT, 0.0),
                _ if self.is_stone() => {}
                Repair::UnderWay => self.post(frame, view, aside, out, 9.0, 0.0),
                Repair::Broken if luck < 0.2 => {}
                Repair::Broken => self.post(frame, view, aside, out, 16.0 * luck, (luck * 50.0).fract() - 0.5),
            }
        }
    }

    /// It stands in the water, and goes `lean` pixels aside for every two that it rises.
    fn post(&self, frame: &mut Canvas, view: &View, aside: f32, out: f32, height: f32, lean: f32) {
        let (timber, (x, y)) = (self.railing().map(self.light(view, out)), self.pixel(view, aside, out));
        let [width, up, down] =
            [4.0, height, if self.is_stone() { 0.0 } else { 8.0 }].map(|it| self.sized(view, it, out));
        for row in -up..down {
            let (left, is_wet) = (x - width / 2 - (row as f32 * lean / 2.0) as i32, row > down / 2);
            frame.fill(Rect::new(left, y + row, width, 1), timber[if is_wet { 0 } else { 2 }]);
            frame.dot(left, y + row, timber[if is_wet { 1 } else { 4 }]);
            if row == -up {
                let cap = if self.snowy { self.light(view, out)(SNOW[5]) } else { timber[5] };
                frame.fill(Rect::new(left, y + row, width, 1 + i32::from(self.snowy)), cap);
            }
        }
        if !view.conditions.frozen && !self.is_stone() && out > 1.0 {
            let spread = 2 + (1.2 * wave(view.seconds / 2.8 + out)).round() as i32;
            frame.fill(
                Rect::new(x - width / 2 - spread, y + down, width + 2 * spread, 1),
                view.light.gleam().faded(0.4),
            );
        }
    }

    /// A boulder at the foot of the wall, with the swell breaking on it.
    fn armour(&self, frame: &mut Canvas, view: &View, aside: f32, out: f32, luck: f32) {
        let (stone, (x, y)) = (STONE.map(self.light(view, out)), self.pixel(view, aside + 0.4 * aside.signum(), out));
        let [width, height, down] = [15.0 + 9.0 * luck, 11.0 + 3.0 * luck, 3.0].map(|it| self.sized(view, it, out));
        let rock = Rect::new(
            x - width / 2,
            y + down - if out == WorkSite::DECK_OUT.min { 0 } else { height / 2 },
            width,
            height,
        );
        let surge = 1 + (1.5 + 1.5 * wave(view.seconds / 3.4 + luck)) as i32;
        frame
            .ellipse(Rect::new(rock.x - surge, rock.bottom() - 3, width + 2 * surge, 4), view.light.gleam().faded(0.6));
        frame.ellipse(rock, stone[1]);
        frame.ellipse(Rect::new(rock.x + 1, rock.y, width - 3, height - 3), stone[2]);
        let cap = if self.snowy { self.light(view, out)(SNOW[4]) } else { stone[3] };
        frame.ellipse(Rect::new(rock.x + 2, rock.y, width * 3 / 5, height / 2), cap);
    }

    /// Returns its top.
    fn pole(&self, frame: &mut Canvas, view: &View, aside: f32, out: f32, height: f32) -> (i32, i32) {
        let (timber, (x, top)) = (self.railing().map(self.light(view, out)), self.top(view, aside, out, height));
        let rows = self.sized(view, height, out);
        frame.fill(Rect::new(x - 1, top, 1, rows), timber[3]);
        frame.fill(Rect::new(x, top, 1, rows), timber[1]);
        (x, top)
    }

    fn lamp(&self, frame: &mut Canvas, view: &View, aside: f32, out: f32) {
        let ((x, y), lit) = (self.pole(frame, view, aside, out, LAMP_HEIGHT), self.light(view, out));
        let [width, height] = [6.0, 8.0].map(|it| self.sized(view, it, out));
        let (case, dark) = (Rect::new(x - width / 2, y - height, width, height), (view.light.darkness() - 0.25) / 0.75);
        glow(frame, (x, y + self.sized(view, LAMP_HEIGHT - 8.0, out)), self.sized(view, 58.0, out), dark * 0.55);
        frame.fill(case, lit(SLATE[0]));
        frame.fill(Rect::new(case.x - 1, case.y, width + 2, 1), lit(if self.snowy { SNOW[5] } else { SLATE[2] }));
        frame.fill(case.inset(1), lit(LAMPLIGHT));
        glow(frame, case.centre(), self.sized(view, 13.0, out), dark);
    }

    /// Paper lanterns or flags on a sagging string, if the work has either.
    fn garland(&self, frame: &mut Canvas, view: &View, [from, to]: [(i32, i32); 2], out: f32) {
        if !self.has_garlands() {
            return;
        }
        let (lit, sag, size) = (self.light(view, out), self.sized(view, 4.0, out), self.sized(view, 5.0, out));
        let along = |share: f32| {
            let between = |from: i32, to: i32| from + ((to - from) as f32 * share) as i32;
            (between(from.0, to.0), between(from.1, to.1) + (sag as f32 * wave(share / 2.0)) as i32)
        };
        frame.path((0..=6).map(|step| along(step as f32 / 6.0)), lit(SLATE[1]));
        let has_lanterns = self.site.state.has(Trimming::Lanterns);
        let count = if has_lanterns { 3 } else { 5 };
        for nth in 0..count {
            let ((x, y), tint) = (along((nth as f32 + 0.5) / count as f32), nth + out as usize);
            let swing = view.sway(out + nth as f32 * 1.7);
            if has_lanterns {
                let (paper, lamps) = (PAPER[tint % PAPER.len()], view.light.lamps());
                let globe = Rect::new(x - size / 2 + swing.round() as i32, y + 1, size, size + 1);
                glow(frame, globe.centre(), 2 * size + 2, lamps * view.light.darkness() * 0.7);
                frame.ellipse(globe, lit(paper).mix(paper, lamps));
                frame.dot(globe.centre().0 - 1, globe.centre().1 - 1, lit(PLASTER[5]).mix(Colour::WHITE, lamps));
            }
            for row in (0..size + 2).filter(|_| !has_lanterns) {
                let width = size - row * size / (size + 2);
                let left = x - width / 2 + (swing * row as f32 * 0.5) as i32;
                frame.fill(Rect::new(left, y + row, width, 1), lit(GAY[tint % GAY.len()]));
            }
        }
    }

    /// The rope across, and the rails and the mast of the ferry that runs along it.
    fn ferry(&self, frame: &mut Canvas, view: &View) {
        const ROPE: f32 = 1.9;
        let (repair, ends) = (self.site.state.repair, [WorkSite::DECK_OUT.min, 0.6]);
        let [far, near] = ends.map(|out| self.top(view, ROPE, out, 19.0));
        let hemp = self.light(view, 8.0)(THATCH[if repair == Repair::Broken { 2 } else { 4 }]);
        if repair == Repair::Broken {
            // Its two ends trail downstream.
            frame.path([far, self.pixel(view, ROPE + 0.6, 17.0), self.pixel(view, ROPE + 3.0, 15.5)], hemp);
            frame.path([near, self.pixel(view, ROPE + 0.5, 2.6), self.pixel(view, ROPE + 2.4, 4.2)], hemp);
        } else {
            frame.line((far.0 + 1, far.1), (near.0 + 1, near.1), self.light(view, 8.0)(THATCH[1]));
            frame.line(far, near, hemp);
        }
        ends.into_iter().for_each(|out| self.post(frame, view, ROPE, out, 22.0, 0.0));
        if repair != Repair::Done {
            return;
        }
        let raft = self.raft();
        let posts = [raft.max - 0.1, raft.min.midpoint(raft.max), raft.min + 0.1];
        for aside in [-1.8, 1.8] {
            self.fence(frame, view, posts.map(|out| (aside, out)).into_iter());
        }
        if self.has_garlands() {
            let ends = [-1.8, 1.8].map(|aside| self.pole(frame, view, aside, posts[0], GARLAND_HEIGHT - 8.0));
            self.garland(frame, view, ends, posts[0]);
        }
        self.lamp(frame, view, -1.8, posts[0]);
    }
}
