//! From a figure's units to a sprite's pixels: fitting, and the bend of a pose.

use std::ops::Range;

use canvas::grain;

use crate::curve::Point;
use crate::figure::Figure;
use crate::finish::glow_reach;
use crate::{Fish, Pose, Style};

/// Room for the outline and one clear pixel beyond it.
const MARGIN: f32 = 2.05;
/// Narrower sprites get a simpler skin, because fine marks would turn to noise.
const DETAILED_FROM: i32 = 56;
/// Wider sprites have room for every scale.
const LARGE_FROM: i32 = 100;
/// A species is up to this much deeper or slighter than its body's plan.
const BUILD_SPREAD: f32 = 0.07;

pub(crate) struct Lens {
    width: i32,
    /// Pixels to a unit, along and across the fish.
    scale: Point,
    /// The pixel of the figure's origin.
    origin: Point,
    length: f32,
    pose: Pose,
    /// The bend's greatest reach, in pixels.
    sway: f32,
    /// The share of its length that the tail shows as it beats toward the viewer.
    tail: f32,
}

impl Lens {
    pub(crate) fn new(fish: Fish, figure: &Figure, style: Style) -> Self {
        let (width, height) = style.size();
        let (least, most) = figure.bounds;
        let build = 1.0 + BUILD_SPREAD * (2.0 * grain(0, 0, fish.seed) - 1.0);
        let margin = MARGIN + if style.glow { glow_reach(width) as f32 } else { 0.0 };
        let room = (width as f32 - 2.0 * margin, height as f32 - 2.0 * margin);
        let along = (room.0 / (most.0 - least.0)).min(room.1 / ((most.1 - least.1) * build));
        let scale = (along, along * build);
        let origin =
            ((width as f32 + (least.0 + most.0) * scale.0) / 2.0, (height as f32 - (least.1 + most.1) * scale.1) / 2.0);
        let (sway, beat) = match style.pose {
            Pose::Still => (0.0, 0.0),
            Pose::Idle(_) => (3.4, 0.22),
            Pose::Dart(_) => (7.0, 0.4),
            Pose::Flop(_) => (24.0, 0.15),
        };
        let tail = 1.0 - beat * (0.5 + 0.5 * style.pose.phase().sin());
        let mut lens = Self { width, scale, origin, length: figure.length, pose: style.pose, sway: sway * along, tail };
        if sway > 0.0 {
            lens.sway = figure
                .points()
                .fold(lens.sway, |sway, point| sway.min(lens.room_to_sway(point, margin..height as f32 - margin)));
        }
        lens
    }

    /// The greatest sway that keeps `point` inside the sprite.
    fn room_to_sway(&self, (x, y): Point, rows: Range<f32>) -> f32 {
        let (resting, bend) = (self.origin.1 + y * self.scale.1, self.bend(x));
        let room = if bend < 0.0 { resting - rows.start } else { rows.end - resting };
        if bend == 0.0 { f32::MAX } else { room.max(0.0) / bend.abs() }
    }

    /// The pose's shape: a wave that runs down a swimming fish, or the arch of a flop.
    fn bend(&self, x: f32) -> f32 {
        let share = x / self.length;
        match self.pose {
            Pose::Still => 0.0,
            Pose::Idle(_) | Pose::Dart(_) => (share - 0.3).max(0.0) * (self.pose.phase() - share * 3.5).sin(),
            Pose::Flop(_) => (share - 0.4) * (share - 0.4) * 1.8 * self.pose.phase().sin(),
        }
    }

    /// How far the pose lowers the fish at `x`, in pixels.
    pub(crate) fn drop_at(&self, x: f32) -> f32 {
        self.sway * self.bend(x)
    }

    pub(crate) fn project(&self, (x, y): Point) -> Point {
        let shown = if x > self.length { self.length + (x - self.length) * self.tail } else { x };
        (self.origin.0 - shown * self.scale.0, self.origin.1 + y * self.scale.1 + self.drop_at(x))
    }

    pub(crate) fn pixel(&self, point: Point) -> (i32, i32) {
        let (x, y) = self.project(point);
        (x as i32, y as i32)
    }

    /// The figure's x in the middle of a column of the body.
    pub(crate) fn x_of(&self, column: i32) -> f32 {
        (self.origin.0 - column as f32 - 0.5) / self.scale.0
    }

    /// How far a fin is unfolded, `share` of the way from its front to its back.
    pub(crate) fn fin_spread(&self, share: f32) -> f32 {
        match self.pose {
            Pose::Still => 1.0,
            Pose::Idle(_) | Pose::Flop(_) => 0.95 + 0.05 * (self.pose.phase() - share * 5.0).sin(),
            Pose::Dart(_) => 0.85,
        }
    }

    /// Pixels to a unit.
    pub(crate) fn scale(&self) -> f32 {
        self.scale.0
    }

    pub(crate) fn is_detailed(&self) -> bool {
        self.width >= DETAILED_FROM
    }

    pub(crate) fn is_large(&self) -> bool {
        self.width >= LARGE_FROM
    }
}
