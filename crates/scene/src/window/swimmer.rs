//! The silhouette in the water window: it comes, inspects, nibbles, and takes or leaves.

use base::Trick;
use canvas::{Canvas, Colour, Rect, grain};
use fishart::{Pose, Sprites};
use game::fishing::{Signal, Stage};

use super::backdrop::SURFACE;
use crate::fish::{Attitude, mouth_of, silhouette};
use crate::px::{Px, ease, px, wave};
use crate::state::{Fish, Rig, VisitingFish};

/// The share of a refusal that is spent staring at the bait, before turning away.
const STARE: f32 = 0.3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Swimmer {
    pub(super) fish: Fish,
    pub(super) attitude: Attitude,
    /// From 0, lost in the murk, to 1, close to the glass.
    pub(super) near: f32,
    hurried: bool,
    /// From the middle of its picture.
    mouth: Px,
}

/// The part of the window that is water.
#[derive(Clone, Copy)]
pub(super) struct Tank {
    pub(super) width: f32,
    pub(super) bed: f32,
}

fn width_of(fish: Fish) -> f32 {
    (20.0 + 0.6 * fish.length.0).min(96.0)
}

impl Swimmer {
    pub(super) fn new(fish: Fish, centre: Px, facing: f32, near: f32) -> Self {
        let mouth = mouth_of(fish.art, silhouette(width_of(fish), Pose::Still));
        Self { fish, attitude: Attitude::level(centre, facing), near, hurried: false, mouth }
    }

    /// In pixels.
    pub(super) fn width(&self) -> f32 {
        width_of(self.fish)
    }

    pub(super) fn mouth(&self) -> Px {
        self.attitude.place(self.mouth)
    }

    /// Glides until its mouth is at `mouth`, a `share` of the way each step.
    fn seek(&mut self, mouth: Px, facing: f32, pitch: f32, share: f32, tank: Tank) {
        let reach = Attitude { pitch, ..Attitude::level(Px::default(), facing) }.place(self.mouth);
        let goal = mouth - reach;
        let goal = px(goal.x, goal.y.min(tank.bed - 0.18 * self.width()));
        self.hurried = (goal - self.attitude.centre).length() * share > 0.9;
        self.attitude.centre = self.attitude.centre.toward(goal, share);
        ease(&mut self.attitude.facing, facing, 0.14);
        ease(&mut self.attitude.pitch, pitch, 0.12);
    }

    pub(super) fn visit(&mut self, guest: &VisitingFish, rig: &Rig, bait: Px, tank: Tank, clock: u32) {
        let VisitingFish { stage, through, facing, .. } = *guest;
        // It tips its nose down to a bait on the bed, and up to one under the surface.
        let room = 0.3 * self.width();
        let tilt =
            ((room - (bait.y - SURFACE as f32)).max(0.0) - (room - (tank.bed - bait.y)).max(0.0)) / self.width() * 1.6;
        let off = |pixels: f32| bait + px(-facing * pixels, 1.5 * wave(clock, 90));
        let (playing, wary) = (rig.sign.map(|sign| sign.trick), rig.sign.map_or(0.0, |sign| 1.0 - sign.through));
        let far = tank.width / 2.0 + 12.0;
        let (mouth, facing, pitch, share) = match (stage, rig.signal) {
            (Stage::Coming, _) => (off(12.0 + far * (1.0 - through) * (1.0 - through)), facing, tilt * through, 0.15),
            (Stage::Taking, _) | (_, Signal::Bite(_)) => (bait + px(facing * 3.0, 0.0), facing, tilt - 0.15, 0.3),
            (_, Signal::Nibble(_) | Signal::Tug(_)) => (off(0.0), facing, tilt, 0.35),
            (_, Signal::Lift(_)) => (off(-2.0), facing, 0.45, 0.3),
            _ if playing == Some(Trick::DropTaker) => (off(6.0 * wary) + px(0.0, 16.0 * wary), facing, 0.5, 0.08),
            _ if playing == Some(Trick::Bully) => {
                (off(14.0 + wary * (30.0 + 26.0 * wave(clock, 160))), facing, 0.0, 0.06)
            }
            _ if playing.is_some() => (off(3.0 + 24.0 * wary), facing, tilt, 0.1),
            (Stage::Inspecting | Stage::Nibbling, _) => (off(9.0 + 3.0 * wave(clock, 70)), facing, tilt, 0.08),
            (Stage::Leaving, _) if through < STARE => (off(14.0), facing, tilt + 0.12 * wave(clock, 14), 0.1),
            (Stage::Leaving, _) => {
                let gone = (through - STARE) / (1.0 - STARE);
                (off(14.0 + 0.8 * self.width() + (far + 10.0) * gone * gone), -facing, 0.0, 0.12)
            }
        };
        ease(&mut self.near, 1.0, 0.03);
        self.seek(mouth, facing, pitch, share, tank);
    }

    /// Swims straight on at `speed` pixels a step. False once it has left the window.
    pub(super) fn pass(&mut self, speed: f32, tank: Tank) -> bool {
        let way = self.attitude.facing.signum();
        ease(&mut self.attitude.facing, way, 0.2);
        ease(&mut self.attitude.pitch, 0.0, 0.1);
        self.attitude.centre.x += speed * way;
        self.hurried = speed > 0.9;
        (self.attitude.centre.x - tank.width / 2.0) * way < (tank.width + self.width()) / 2.0
    }

    pub(super) fn paint(&self, frame: &mut Canvas, sprites: &Sprites, colour: Colour, clock: u32) {
        let pose = if self.hurried { Pose::dart(clock.into()) } else { Pose::idle(clock.into()) };
        if self.near == 0.0 {
            let picture = sprites.get(self.fish.art, silhouette(0.55 * self.width(), pose));
            return self.attitude.paint(frame, &picture, |ink| colour.with_alpha(ink.alpha()));
        }
        let picture = sprites.get(self.fish.art, silhouette(self.width(), pose));
        let rim = Colour::WHITE.faded(0.3 * self.near);
        self.attitude.paint_edged(frame, &picture, rim, |ink| colour.with_alpha(ink.alpha()));
        paint_bubbles(frame, self.mouth(), self.hurried.then_some(self.attitude.facing), clock);
    }
}

/// Breath from a `mouth`, which streams astern of a fish that is `hurrying` to the right, 1, or the left.
pub(super) fn paint_bubbles(frame: &mut Canvas, mouth: Px, hurrying: Option<f32>, clock: u32) {
    for bubble in 0..if hurrying.is_some() { 9 } else { 2 } {
        let age = ((clock + 37 * bubble) % 60) as f32;
        let astern = -hurrying.unwrap_or(0.0) * age * (0.6 + grain(bubble as i32, 0, 2));
        let (x, y) = (mouth + px(astern + wave(clock + 9 * bubble, 24), -3.0 - 0.45 * age)).whole();
        let size = 1 + (bubble % 2) as i32;
        if y > SURFACE {
            frame.fill(Rect::new(x, y, size, size), Colour::WHITE.faded(0.7 - age / 100.0));
        }
    }
}
