//! The silhouette in the water window: it comes, inspects, nibbles, takes or leaves, and fights.

use canvas::{Canvas, Colour, Rect, grain};
use fishart::{Pose, Sprites};
use game::fishing::{Signal, Stage};

use super::backdrop::SURFACE;
use crate::act::{Fish, Guest, Hooked};
use crate::fish::{Attitude, mouth_of, silhouette};
use crate::px::{Px, arc, ease, px, wave};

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
    (28.0 + 0.5 * fish.length.0).min(80.0)
}

impl Swimmer {
    pub(super) fn new(fish: Fish, centre: Px, facing: f32, near: f32) -> Self {
        let mouth = mouth_of(fish.art, silhouette(width_of(fish), Pose::Still));
        Self { fish, attitude: Attitude { centre, facing, pitch: 0.0 }, near, hurried: false, mouth }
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
        let reach = Attitude { centre: Px::default(), facing, pitch }.place(self.mouth);
        let goal = mouth - reach;
        let goal = px(goal.x, goal.y.min(tank.bed - 0.18 * self.width()));
        self.hurried = (goal - self.attitude.centre).length() * share > 0.9;
        self.attitude.centre = self.attitude.centre.toward(goal, share);
        ease(&mut self.attitude.facing, facing, 0.14);
        ease(&mut self.attitude.pitch, pitch, 0.12);
    }

    pub(super) fn visit(&mut self, guest: &Guest, signal: Signal, bait: Px, tank: Tank, clock: u32) {
        let Guest { stage, through, facing, .. } = *guest;
        // It tips its nose down to a bait on the bed, and up to one under the surface.
        let room = 0.3 * self.width();
        let tilt =
            ((room - (bait.y - SURFACE as f32)).max(0.0) - (room - (tank.bed - bait.y)).max(0.0)) / self.width() * 1.6;
        let off = |pixels: f32| bait + px(-facing * pixels, 1.5 * wave(clock, 90));
        let far = tank.width / 2.0 + 12.0;
        let (mouth, facing, pitch, share) = match (stage, signal) {
            (Stage::Coming, _) => (off(12.0 + far * (1.0 - through) * (1.0 - through)), facing, tilt * through, 0.15),
            (Stage::Taking, _) | (_, Signal::Bite(_)) => (bait + px(facing * 3.0, 0.0), facing, tilt - 0.15, 0.3),
            (_, Signal::Nibble(_)) => (off(0.0), facing, tilt, 0.35),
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

    pub(super) fn fight(&mut self, hooked: &Hooked, tank: Tank, clock: u32) {
        let (top, facing) = (SURFACE as f32, self.attitude.facing.signum());
        let at = |across: f32, down: f32| px(tank.width * across, top + (tank.bed - top) * down);
        let (mouth, facing, pitch) = match (hooked.jump, hooked.run) {
            (Some(share), _) => (at(0.5 + facing * 0.3 * share, 0.3 - 0.55 * arc(share)), facing, 1.1 - 2.2 * share),
            (_, Some(run)) if run.x != 0.0 => (at(0.5 + 0.38 * run.x, 0.55), run.x, -0.1),
            (_, Some(run)) if run.y != 0.0 => (at(0.5 + 0.2 * facing, 0.5 + 0.45 * run.y), facing, -0.65 * run.y),
            (_, Some(_)) => (at(0.5 + 0.1 * facing, 0.4), facing, 0.3 + 2.0 * wave(clock, 8)),
            (_, None) if hooked.tired => (at(0.5 + 0.05 * facing, 0.2), facing, 0.55),
            (_, None) => (at(0.5 + 0.16 * facing, 0.5), facing, 0.15),
        };
        self.near = 1.0;
        self.seek(mouth + px(0.0, 3.0 * wave(clock, 50)), facing, pitch, 0.14, tank);
        self.hurried = hooked.run.is_some() || hooked.jump.is_some();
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
        self.attitude.paint_rimmed(frame, &picture, colour, Colour::WHITE.faded(0.3 * self.near));
        for bubble in 0..if self.hurried { 9 } else { 2 } {
            let age = ((clock + 37 * bubble) % 60) as f32;
            let astern =
                if self.hurried { -self.attitude.facing * age * (0.6 + grain(bubble as i32, 0, 2)) } else { 0.0 };
            let (x, y) = (self.mouth() + px(astern + wave(clock + 9 * bubble, 24), -3.0 - 0.45 * age)).whole();
            let size = 1 + (bubble % 2) as i32;
            if y > SURFACE {
                frame.fill(Rect::new(x, y, size, size), Colour::WHITE.faded(0.7 - age / 100.0));
            }
        }
    }
}
