//! The poses of someone who has come to watch.

use canvas::Canvas;
use content::{Facing, Gesture};

use super::figure::Figure;
use super::pose::Pose;
use super::{Acting, Outfit};
use crate::px::{Px, px, wave};
use crate::stage::Stage;

/// A `way` is -1 to the left and 1 to the right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Bearing {
    /// `stride` counts pairs of paces.
    Walking {
        way: f32,
        stride: f32,
    },
    /// Leaning in, and pointing now and then.
    Watching {
        way: f32,
    },
    Cheering,
}

/// `clock` is the onlooker's own, so that a crowd does not move as one.
pub(crate) fn paint_onlooker(
    frame: &mut Canvas,
    stage: &Stage,
    outfit: &Outfit,
    ground: Px,
    bearing: Bearing,
    clock: u32,
) {
    let pose = match bearing {
        Bearing::Walking { way, stride } => Pose::strolling(clock, stride, way),
        Bearing::Watching { way } => {
            let points = (3.0 * wave(3 * clock, 520)).clamp(0.0, 1.0);
            let hands = [px(-2.0, -12.0), px(5.0, -14.0).toward(px(12.0, -26.0), points)];
            Pose { lean: 2.0, hands, ..Pose::walking(0.0, false) }.sided(way)
        }
        Bearing::Cheering => Pose::acting(&Acting::new(Gesture::Cheer, Facing::Front), 0.0, clock),
    };
    Figure { stage, outfit, pose: &pose, ground }.paint(frame, |_| {});
}
