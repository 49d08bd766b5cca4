//! The angler's poses in a fight and after it. Each is written with the rod on the right.

use fight::Drag;

use super::pose::{BRACED_FEET, Facing, Pose, STANDING};
use crate::hooked::Hold;
use crate::px::{Px, px, wave};
use crate::state::Effort;

/// Steps in which the rod is heaved up and wound down again.
const PUMP_STEPS: u32 = 54;

impl Pose {
    /// Unless it is steered, the butt leans away from the `fish`, so that the whole curve points at it. An open drag
    /// bows to the fish, and a locked one digs the heels in.
    pub(super) fn fighting(clock: u32, effort: Effort, fish: Px) -> Self {
        let Effort { strain, steer, drag, pumping, spent, .. } = effort;
        let (bows, digs_in) = (f32::from(drag == Drag::Open), f32::from(drag == Drag::Locked));
        let heave = if pumping { wave(clock, PUMP_STEPS) } else { 0.0 };
        let sink = 1.0 + 2.0 * strain * (1.0 - bows) + 2.5 * digs_in + heave;
        let shudder = if strain > 0.8 { 0.7 * wave(clock, 6) } else { 0.0 };
        let lean = 5.5 * steer.x - 2.0 * strain - 2.5 * digs_in + 3.0 * bows - 2.0 * heave + shudder;
        let grip = px(10.0 + 0.8 * lean, sink - 22.0 + 5.0 * steer.y + 5.0 * bows - 5.0 * digs_in - 3.0 * heave);
        let droop = 0.45 * bows + 0.7 * steer.y.max(0.0) + 0.14 * (f32::from(pumping) - heave);
        let bearing = (fish - grip).angle().clamp(-1.2, 1.2);
        let braced = 0.45 * bearing - (0.2 + 0.2 * strain + 0.15 * digs_in).copysign(bearing + 0.3);
        let other_hand = if drag == Drag::Locked { grip + px(-3.0, 4.0) } else { px(lean - 1.0, sink - 16.0) };
        Self {
            hips: px(2.0 * steer.x, sink),
            lean,
            head: px(steer.x, bows + if spent { 1.5 + wave(clock, 30) } else { 0.0 }),
            feet: BRACED_FEET.map(|foot| px(foot.x * (1.0 + 0.5 * digs_in - 0.3 * bows), foot.y)),
            hands: [other_hand, grip],
            grip,
            rod: if steer.x == 0.0 { braced + 1.3 * droop } else { 0.1 + 0.65 * steer.x + droop },
            reach: 1.0 - 0.25 * droop,
            ..STANDING
        }
    }

    /// Pulled off balance toward the `fish`, on one foot and with an arm flung out.
    pub(super) fn staggering(fish: Px) -> Self {
        let way = (fish.x / 40.0).clamp(-1.0, 1.0);
        let grip = px(9.0 + 6.0 * way, -25.0);
        Self {
            hips: px(3.0 * way, -1.0),
            lean: 6.0 * way,
            head: px(way, 1.5),
            feet: [px(-8.0, -5.0), px(4.0 + 2.0 * way, -2.0)],
            hands: [px(-15.0 + 4.0 * way, -26.0), grip],
            grip,
            rod: 0.15 + 0.6 * way,
            reach: 0.75,
            ..STANDING
        }
    }

    /// On one knee, with the rod held high in the far hand and the near one out toward the fish.
    pub(super) fn kneeling(clock: u32, effort: Effort) -> Self {
        let shudder = if effort.strain > 0.8 { 0.7 * wave(clock, 6) } else { 0.0 };
        let grip = px(-11.0 + 2.0 * effort.steer.x, -22.0 + 4.0 * effort.steer.y);
        Self {
            hips: px(0.0, 6.0),
            lean: 1.5 + 3.0 * effort.steer.x + shudder,
            feet: [px(-3.0, 3.0), px(7.0, -1.0)],
            hands: [grip, px(13.0, -11.0)],
            grip,
            rod: -0.25 + 0.45 * effort.steer.x + if effort.drag == Drag::Open { 0.6 } else { 0.0 },
            reach: 0.9,
            ..STANDING
        }
    }

    /// The rod goes up in the far hand, and the near one waits for what swings in on the line.
    pub(super) fn swinging_in() -> Self {
        let grip = px(-10.0, -25.0);
        Self { lean: -1.5, hands: [grip, px(15.0, -26.0)], grip, rod: 0.15, ..STANDING }
    }

    /// Facing the viewer with a catch, which is held at the grip.
    pub(super) fn showing(clock: u32, hold: Hold) -> Self {
        let (hop, totter) = (-2.0 * wave(clock, 44).max(0.0), wave(clock, 70));
        let front = |hips: Px, feet: f32, hands: [Px; 2], grip: Px| Self {
            facing: Facing::Front,
            hips,
            feet: [px(-feet, hips.y.min(0.0)), px(feet, hips.y.min(0.0))],
            hands: hands.map(|hand| hand + hips),
            grip: grip + hips,
            ..STANDING
        };
        match hold {
            Hold::Dangled => front(px(0.0, hop), 3.5, [px(-8.0, -13.0), px(15.0, -27.0)], px(15.0, -27.0)),
            Hold::AtTheChest => front(px(0.0, hop), 4.0, [px(-8.0, -10.0), px(8.0, -11.0)], px(0.0, -12.0)),
            Hold::Overhead => front(px(totter, 2.5), 6.0, [px(-10.0, -35.0), px(10.0, -35.0)], px(0.0, -36.0)),
            Hold::Propped => {
                let straining = front(px(0.0, 2.0), 7.0, [px(10.0, -17.0), px(14.0, -27.0)], px(14.0, -24.0));
                Self { lean: 3.0 + totter, ..straining }
            }
        }
    }
}
