//! What a trick adds to the picture of the fish: mud, coils, weed, a false wake. The water and the window share it.

use std::f32::consts::TAU;

use base::Trick;
use canvas::{Canvas, Colour, Rect, dither, grain, hex, noise};

use super::tells::paint_wave;
use super::{Act, Body, Posture};
use crate::art::INK;
use crate::line::OVERSTRAINED;
use crate::px::{Px, arc, px, wave};
use crate::spray::{FLATTENING, paint_ring};

/// Dark, middle and light.
const MUD: [Colour; 3] = [hex(0x5c4028), hex(0x8c6840), hex(0xb89460)];
const WEED: [Colour; 3] = [hex(0x1c5030), hex(0x48a040), hex(0xa4dc58)];
const BARK: [Colour; 3] = [hex(0x3c2820), hex(0x744c2c), hex(0xc09050)];
const LIP: [Colour; 2] = [hex(0xc84868), hex(0xffa8b8)];
const THREAD: Colour = hex(0xfff8e0);
/// Pixels from the middle of the smallest fish to the edge of what it stirs up, so that a far one can still be read.
const LEAST_REACH: f32 = 20.0;

/// One frame of a trick.
pub(crate) struct Trappings<'a> {
    pub(crate) act: Act,
    pub(crate) posture: Posture,
    pub(crate) body: &'a Body,
    /// The row of the surface in the water window, which is seen from the side. `None` on the water.
    pub(crate) surface: Option<f32>,
    /// The way from the fish to the rod, one pixel long.
    pub(crate) home: Px,
    pub(crate) foam: Colour,
    pub(crate) light: &'a dyn Fn(Colour) -> Colour,
    pub(crate) clock: u32,
}

impl Trappings<'_> {
    pub(crate) fn paint(&self, frame: &mut Canvas) {
        match self.act.trick {
            Trick::Possum if self.posture == Posture::BellyUp => self.stillness(frame),
            Trick::Charger => self.bow_wave(frame),
            Trick::Sulker => self.mud(frame),
            Trick::Roller => self.coils(frame),
            Trick::TailWalker if self.posture.jump().is_some() => self.white_water(frame),
            Trick::CurrentRider => self.stream(frame),
            Trick::SoftMouth => self.lip(frame),
            Trick::Circler => self.whirl(frame),
            Trick::Feinter => self.false_wake(frame),
            Trick::Puffer => self.swelling(frame),
            Trick::WeedWrapper => self.weed(frame),
            _ => {}
        }
    }

    fn centre(&self) -> Px {
        self.body.attitude.centre
    }

    fn reach(&self) -> f32 {
        (0.55 * self.body.width).clamp(LEAST_REACH, 56.0)
    }

    /// Multiplies the height of whatever spreads through the water.
    fn tallness(&self) -> f32 {
        if self.surface.is_some() { 0.7 } else { FLATTENING + 0.1 }
    }

    /// From 0 to 1 and over again, every `steps`, for the `nth` of many things.
    fn cycle(&self, nth: i32, steps: u32) -> f32 {
        (grain(nth, 0, 41) + (self.clock % steps) as f32 / steps as f32).fract()
    }

    /// A point of the body, in shares of its length from the middle: toward the head, and toward the belly.
    fn on_the_body(&self, along: f32, down: f32) -> Px {
        let level = crate::fish::Attitude { size: px(1.0, 1.0), ..self.body.attitude };
        level.place(px(along, down) * self.body.width.max(20.0))
    }

    /// One slow ring round it, and a last breath that goes up.
    fn stillness(&self, frame: &mut Canvas) {
        let (spread, level) = (self.cycle(0, 90), px(self.centre().x, self.surface.unwrap_or(self.centre().y + 2.0)));
        if self.surface.is_none() {
            paint_ring(frame, level, self.reach() * (0.9 + 0.5 * spread), self.foam.faded(1.0 - spread), 0.0);
        }
        for wisp in -1..=1 {
            let root = self.centre() + px(wisp as f32 * 0.35 * self.reach(), -0.2 * self.body.width - 3.0);
            let curl = |up: u32| (root + px(1.6 * wave(self.clock + 5 * up, 44), -(up as f32))).whole();
            frame.path((0..if wisp == 0 { 11 } else { 8 }).map(curl), self.foam.faded(0.8));
        }
    }

    /// On the water a wave that points at the angler, and in the window the streaks of a thing that comes head on.
    fn bow_wave(&self, frame: &mut Canvas) {
        if self.surface.is_some() {
            for streak in 0..18 {
                let (way, out) = (Px::heading(TAU * streak as f32 / 18.0), self.cycle(streak, 16));
                let at =
                    |out: f32| (self.centre() + px(1.3 * way.x, way.y) * (self.reach() * (0.5 + 0.7 * out))).whole();
                frame.line(at(out), at(out + 0.3), self.foam.faded(arc(out)));
            }
            return;
        }
        for crest in 0..4 {
            let behind = (crest as f32 + (self.clock % 10) as f32 / 10.0) / 4.0;
            let tip = self.centre() + self.home * (self.reach() * (1.1 - 0.9 * behind));
            paint_wave(frame, tip, self.home, self.reach() * (0.7 + behind), self.foam.faded(1.2 - behind));
        }
    }

    fn mud(&self, frame: &mut Canvas) {
        let bed = self.centre() + px(0.0, if self.surface.is_some() { 0.24 * self.body.width } else { 2.0 });
        let grown = (0.4 + 4.0 * self.act.through).min(1.0) * self.reach();
        let (size, drift) = (px(1.7, 0.3 + 1.1 * self.tallness()) * grown, self.clock as f32 / 36.0);
        let (inks, (x, y), (across, up)) = (MUD.map(self.light), bed.whole(), size.whole());
        // It lies on the bed in the window, and all round the fish on the water.
        let below = if self.surface.is_some() { up / 3 } else { up };
        frame.recolour(Rect::new(x - across, y - up, 2 * across, up + below), |column, row, under| {
            let off = px((column - x) as f32 / size.x, (row - y) as f32 / if row < y { size.y } else { below as f32 });
            let billow = noise(3.5 * off.x.abs() - drift + 9.0 * off.x.signum(), 2.5 * off.y + drift, 43);
            // It is thin over the fish, which must still be seen.
            let thickness = (1.9 * (1.0 - off.length()) + billow - 0.75).min(0.3 + off.x.abs());
            let ink = inks[(billow * 3.0 + 0.5 * dither(column, row) - 0.25).clamp(0.0, 2.0) as usize];
            ink.faded((3.0 * thickness + dither(column, row)).floor().clamp(0.0, 3.0) * 0.28).over(under)
        });
    }

    /// Turns of line round the body: more as it goes on, unless it is kept moving.
    fn coils(&self, frame: &mut Canvas) {
        let room = (self.body.width / 7.0).clamp(3.0, 7.0);
        let turns = if self.act.answered { 2.0 } else { 2.0 + (room - 2.0) * (2.0 * self.act.through).min(1.0) };
        for turn in 0..turns.round() as i32 {
            let along = 0.26 - 0.56 * (turn as f32 + (self.clock % 10) as f32 / 10.0) / room;
            let points = [(0.05, -0.22), (0.045, -0.1), (0.0, 0.08), (-0.06, 0.22)];
            let points = points.map(|(ahead, down)| self.on_the_body(along + ahead, down).whole());
            frame.path(points.map(|(x, y)| (x + 1, y)), INK.faded(0.6));
            frame.path(points, THREAD);
        }
        for side in [-1.0, 1.0] {
            let spun = TAU * self.cycle(0, 24) + side * TAU / 4.0;
            let round = |angle: f32| Px::heading(spun + angle);
            let at = |way: Px| self.centre() + px(side * 1.05 + 0.2 * way.x, 0.55 * way.y) * self.reach();
            frame.path((0..10).map(|piece| at(round(0.42 * piece as f32)).whole()), self.foam);
        }
    }

    /// The sheet of water that its tail beats up.
    fn white_water(&self, frame: &mut Canvas) {
        let foot = px(self.body.tail().x, self.surface.unwrap_or(self.body.tail().y + 1.0));
        blob(frame, foot, px(0.5, 0.13) * self.reach(), self.foam.faded(0.8));
        for jet in -5..=5 {
            let way = Px::heading(0.24 * jet as f32);
            let length = self.reach() * (0.35 + 0.5 * self.cycle(jet, 9));
            let root = foot + px(1.5 * jet as f32, 0.0);
            frame.line((root + way * (0.4 * length)).whole(), (root + way * length).whole(), self.foam);
        }
    }

    /// Fast water all round it, with leaves that are carried the same way.
    fn stream(&self, frame: &mut Canvas) {
        for streak in 0..22 {
            let (run, lane) = (self.cycle(streak, 36), 2.0 * (streak as f32 + 0.5) / 22.0 - 1.0);
            let at = |run: f32| {
                let across = self.act.way() * 5.0 * (run - 0.5);
                self.centre() + px(across, 1.5 * self.tallness() * lane + 0.08 * (2.5 * across).sin()) * self.reach()
            };
            if streak % 5 == 2 {
                blob(frame, at(run), px(3.0, 1.5), (self.light)(hex(0xe8a038)).faded(2.0 * arc(run)));
            } else if lane.abs() > 0.2 {
                let points = (0..4).map(|piece| at(run - 0.05 * piece as f32).whole());
                frame.path(points, self.foam.faded(arc(run)));
            }
        }
    }

    /// The lip, drawn out toward the rod by the hook.
    fn lip(&self, frame: &mut Canvas) {
        let (mouth, strain) = (self.body.mouth(), if self.act.answered { 0.3 } else { 1.0 });
        let length = self.reach() * (0.3 + strain * (0.25 + 0.06 * wave(self.clock, 10)));
        let clear_of_the_head = self.home + px(1.3 * self.body.attitude.facing.signum(), 0.0);
        let way = clear_of_the_head * (1.0 / clear_of_the_head.length());
        let (hook, across) = (mouth + way * length, px(-way.y, way.x));
        for (coat, colour) in [INK, LIP[0], LIP[1]].into_iter().enumerate() {
            let (root, tip) = (0.1 * self.reach() + 3.0 - coat as f32, 2.6 - 0.8 * coat as f32);
            let corners = [mouth + across * root, hook + across * tip, hook - across * tip, mouth - across * root];
            frame.polygon(&corners.map(|corner| (corner.x, corner.y)), colour);
        }
        let bend = [(6.0, 0.0), (0.0, 0.0), (-2.0, 2.0), (-1.0, 4.0), (2.0, 4.0)];
        frame.path(bend.map(|(out, aside)| (hook + way * out + across * aside).whole()), Colour::WHITE);
        for ray in (0..8).filter(|_| !self.act.answered) {
            let (way, from) = (Px::heading(TAU * ray as f32 / 8.0 + 0.4), 6.0 + 3.0 * self.cycle(0, 14));
            frame.line((hook + way * from).whole(), (hook + way * (from + 3.0)).whole(), OVERSTRAINED);
        }
    }

    /// The ring that it swims, with crests that chase each other round it.
    fn whirl(&self, frame: &mut Canvas) {
        let radius = px(1.6, 1.3 * self.tallness()) * self.reach();
        let round = |angle: f32| self.centre() + px(radius.x * angle.sin(), radius.y * angle.cos());
        for crest in 0..3 {
            let head = TAU * (self.cycle(0, 60) + crest as f32 / 3.0);
            for piece in 0..10 {
                let [from, to] = [piece, piece + 1].map(|piece| round(head - 0.15 * piece as f32).whole());
                frame.line((from.0, from.1 + 1), (to.0, to.1 + 1), self.foam.faded(0.6 - 0.06 * piece as f32));
                frame.line(from, to, self.foam.faded(1.0 - 0.08 * piece as f32));
            }
            let way = round(head + 0.05) - round(head);
            paint_wave(frame, round(head + 0.1), way * (1.0 / way.length()), 6.0, self.foam);
        }
    }

    /// A wave with no fish under it, which leaves the line and runs the other way.
    fn false_wake(&self, frame: &mut Canvas) {
        let (astray, row) = (px(-self.act.way(), 0.0), self.surface.map_or(self.centre().y, |surface| surface + 9.0));
        let start = px(self.centre().x, row) + astray * (0.5 * self.reach());
        let gone = 12.0 + 44.0 * self.act.through.sqrt();
        for fleck in 0..(gone / 5.0) as i32 {
            let (x, y) =
                (start + astray * (5.0 * fleck as f32) + px(0.0, wave(self.clock + 7 * fleck as u32, 20))).whole();
            frame.fill(Rect::new(x, y, 2, 1), self.foam.faded(0.7));
        }
        for ripple in 0..3 {
            let ahead = 8.0 * (ripple as f32 + self.cycle(0, 14));
            let half = 10.0 - 0.15 * ahead;
            paint_wave(frame, start + astray * (gone + ahead), astray, half, self.foam.faded(1.2 - ahead / 26.0));
        }
    }

    /// Prickles that stand out from it, and beat.
    fn swelling(&self, frame: &mut Canvas) {
        let radius = px(0.45, 0.24 * self.body.attitude.size.y) * self.body.width + px(3.0, 3.0);
        for prickle in 0..14 {
            let (way, beat) = (Px::heading(TAU * prickle as f32 / 14.0), 1.0 + wave(self.clock + 15 * prickle, 30));
            let root = self.centre() + px(way.x * radius.x, way.y * radius.y);
            frame.line(root.whole(), (root + way * (2.0 + 0.07 * self.reach() + beat)).whole(), hex(0xfff0b0));
        }
    }

    /// Strands over its back and up the line. On a slack line they slide off.
    fn weed(&self, frame: &mut Canvas) {
        let slid = if self.act.answered { self.act.through } else { 0.0 };
        let strands = (self.body.width / 8.0).clamp(4.0, 8.0);
        let on_its_back = (0..strands as i32).map(|nth| self.on_the_body(0.3 - 0.66 * nth as f32 / strands, -0.2));
        let on_the_line = (1..3).map(|nth| self.body.mouth() + self.home * (7.0 * nth as f32));
        for (strand, root) in (0..).zip(on_its_back.chain(on_the_line)) {
            let length = self.reach() * (0.6 + 0.45 * grain(strand, 0, 42));
            let at = |down: f32| {
                let sway = 2.2 * wave(self.clock + 11 * strand as u32 + (4.0 * down) as u32, 56);
                (root + px(sway, down + slid * slid * self.reach() * grain(strand, 1, 42))).whole()
            };
            let [dark, middle, light] = WEED.map(|colour| (self.light)(colour).faded(1.0 - 0.6 * slid));
            for down in 0..length as i32 {
                let (x, y) = at(down as f32);
                frame.dot(x, y, middle);
                frame.dot(x + 1, y, dark);
                if down % 3 == 1 {
                    frame.line((x, y), (x + if down % 2 == 0 { 3 } else { -2 }, y + 1), light);
                }
            }
        }
    }
}

fn blob(frame: &mut Canvas, centre: Px, radius: Px, colour: Colour) {
    let ((x, y), (across, down)) = (centre.whole(), radius.whole());
    frame.ellipse(Rect::new(x - across, y - down, 2 * across + 1, 2 * down + 1), colour);
}

/// The top of a snag-runner's branch, which stands out of the water at `foot`, `height` pixels tall.
pub(super) fn paint_branch(frame: &mut Canvas, foot: Px, height: f32, shake: f32, light: impl Fn(Colour) -> Colour) {
    /// Each from one point to another, in shares of the height, and its thickness.
    const LIMBS: [(Px, Px, i32); 6] = [
        (px(-0.5, 0.0), px(-0.1, -0.5), 4),
        (px(-0.1, -0.5), px(0.1, -1.0), 3),
        (px(-0.15, -0.45), px(0.55, -0.65), 2),
        (px(-0.3, -0.3), px(-0.65, -0.7), 2),
        (px(0.3, -0.57), px(0.45, -0.9), 2),
        (px(0.45, 0.0), px(0.75, -0.3), 3),
    ];
    for (coat, colour) in BARK.into_iter().enumerate() {
        for (from, to, thickness) in LIMBS {
            for strand in 0..thickness + 1 - coat as i32 * thickness / 2 {
                let at = |point: Px| (foot + point * height + px(strand as f32 - shake * point.y, 0.0)).whole();
                frame.line(at(from), at(to), light(colour));
            }
        }
    }
}
