//! The angler's poses. Each is written with the rod on the right, in pixels from between the feet.

use std::f32::consts::TAU;

use crate::px::{Px, ease, px, wave};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Facing {
    Away,
    Left,
    Right,
    Front,
}

impl Facing {
    /// -1 or 1 in profile, and otherwise 0.
    pub(super) fn sideways(self) -> f32 {
        match self {
            Self::Left => -1.0,
            Self::Right => 1.0,
            Self::Away | Self::Front => 0.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pose {
    pub(super) facing: Facing,
    /// How far the hips have moved from standing.
    pub(super) hips: Px,
    /// How far the shoulders are to the right of the hips.
    pub(super) lean: f32,
    pub(super) head: Px,
    pub(super) feet: [Px; 2],
    pub(super) hands: [Px; 2],
    /// Where the rod is held.
    pub(super) grip: Px,
    /// Radians clockwise from upright.
    pub(super) rod: f32,
    /// The share of the rod's length that foreshortening leaves.
    pub(super) reach: f32,
}

pub(super) const STANDING: Pose = Pose {
    facing: Facing::Away,
    hips: px(0.0, 0.0),
    lean: 0.0,
    head: px(0.0, 0.0),
    feet: [px(-3.0, 0.0), px(3.0, 0.0)],
    hands: [px(-8.0, -12.0), px(10.0, -16.0)],
    grip: px(10.0, -16.0),
    rod: 0.2,
    reach: 1.0,
};
pub(super) const BRACED_FEET: [Px; 2] = [px(-5.5, 1.0), px(5.5, -0.5)];
/// Steps in one breath.
const BREATH: u32 = 200;

impl Pose {
    pub(super) fn idle(clock: u32) -> Self {
        let breath = wave(clock, BREATH).max(0.0) * 0.9;
        let glance = (wave(clock, 7 * BREATH) * 1.3).trunc();
        Self { head: px(glance, breath), rod: 0.2 + 0.02 * wave(clock, 2 * BREATH), ..STANDING }
    }

    /// In profile, with the rod held forward. `stride` counts pairs of paces.
    pub(super) fn walking(stride: f32, moving: bool) -> Self {
        let (swing, rise) = if moving { (TAU * stride).sin_cos() } else { (0.25, 0.0) };
        let foot = |sign: f32| px(5.5 * swing * sign, -3.0 * (rise * sign).max(0.0));
        let bounce = 1.4 * swing.abs() - 0.4;
        Self {
            facing: Facing::Right,
            hips: px(0.0, bounce),
            lean: 1.0,
            feet: [foot(1.0), foot(-1.0)],
            hands: [px(-6.0 * swing, -13.0), px(7.0, bounce - 18.0)],
            grip: px(7.0, bounce - 18.0),
            rod: 0.75 + 0.03 * swing.abs(),
            reach: 0.9,
            ..STANDING
        }
    }

    /// Without a rod.
    pub(super) fn strolling(clock: u32, stride: f32, way: f32) -> Self {
        if way == 0.0 {
            return Self { hands: [px(-8.0, -12.0), px(8.0, -12.0)], ..Self::idle(clock) };
        }
        let walking = Self::walking(stride, true);
        Self { hands: [walking.hands[0], walking.hands[0].sided(-1.0)], ..walking }.sided(way)
    }

    /// The rod drawn back toward the viewer, the further the stronger the cast.
    pub(super) fn winding_up(power: f32) -> Self {
        let grip = px(11.0 + 2.0 * power, -23.0 - 4.0 * power);
        Self {
            hips: px(1.5 * power, 1.5 * power),
            lean: 3.0 * power,
            feet: BRACED_FEET,
            hands: [px(-10.0 - 2.0 * power, -17.0 - 6.0 * power), grip],
            grip,
            rod: 0.55 + 1.1 * power,
            reach: 1.0 - 0.15 * power,
            ..STANDING
        }
    }

    /// Thrown forward after the rig.
    pub(super) fn following_through() -> Self {
        Self {
            hips: px(-1.0, 1.0),
            lean: -2.0,
            head: px(0.0, 1.0),
            feet: [px(-4.0, -1.0), px(6.0, -1.5)],
            hands: [px(-11.0, -15.0), px(8.0, -27.0)],
            grip: px(8.0, -27.0),
            rod: -0.1,
            reach: 0.6,
            ..STANDING
        }
    }

    /// A rod of `length` reaches over a `rig` at the feet, and points out beside any other, so that the line shows.
    pub(super) fn watching(clock: u32, rig: Px, length: f32) -> Self {
        const AT_THE_FEET: f32 = 24.0;
        let grip = px(10.0, -18.0);
        let (bearing, away) = ((rig - grip).angle(), (rig - grip).length());
        let over = away < AT_THE_FEET || bearing > 0.8;
        let rod = if over { (bearing - 0.5).clamp(0.05, 0.8) } else { (bearing.max(0.0) + 0.4).min(1.0) };
        let reach = if over { 1.0 } else { (away / length).clamp(0.6, 1.0) };
        Self { hands: [px(-2.0, -15.0), grip], grip, rod, reach, ..Self::idle(clock) }
    }

    pub(super) fn striking() -> Self {
        let grip = px(11.0, -30.0);
        Self {
            hips: px(-1.0, 0.0),
            lean: -3.0,
            head: px(-1.0, 0.0),
            feet: [px(-6.0, 1.0), px(4.0, -2.0)],
            hands: [px(-13.0, -24.0), grip],
            grip,
            rod: -0.15,
            ..STANDING
        }
    }

    /// Squatting beside a hole, with the rod's tip lifted by `lift` from 0 to 1.
    pub(super) fn jigging(lift: f32) -> Self {
        let grip = px(9.0, -11.0 - 3.0 * lift);
        Self {
            facing: Facing::Right,
            hips: px(-2.0, 6.0),
            lean: 3.0,
            feet: [px(0.0, -0.5), px(3.0, 0.0)],
            hands: [px(5.0, -9.0), grip],
            grip,
            rod: 1.3 - 0.45 * lift,
            ..STANDING
        }
    }

    /// Crouched, with both hands on a landing net whose hoop is at `hoop`.
    pub(super) fn netting(hoop: Px) -> Self {
        let sink = (6.0 + (hoop.y + 30.0) / 5.0).clamp(1.0, 6.0);
        let grip = px(9.0, sink - 18.0);
        let along = (hoop - grip) * (4.0 / (hoop - grip).length().max(1.0));
        Self {
            facing: Facing::Right,
            hips: px(-1.0, sink),
            lean: 3.0,
            feet: [px(4.0, -0.5), px(-4.0, 0.0)],
            hands: [grip + along, grip - along],
            grip,
            ..STANDING
        }
    }

    /// Turning an auger whose handle is at `handle`.
    pub(super) fn drilling(clock: u32, handle: Px) -> Self {
        let turn = wave(clock, 18);
        Self {
            facing: Facing::Right,
            hips: px(-1.0, (handle.y + 26.0).max(0.0) * 0.4),
            lean: 3.0 + turn * 0.8,
            feet: [px(3.0, -0.5), px(-4.0, 0.0)],
            hands: [handle + px(-3.0 * turn, 0.0), handle + px(3.0 * turn, 1.0)],
            ..STANDING
        }
    }

    /// After a loss.
    pub(super) fn slumped() -> Self {
        let grip = px(9.0, -11.0);
        Self { hips: px(0.0, 1.0), head: px(0.0, 2.0), hands: [px(-7.0, -9.0), grip], grip, rod: 1.15, ..STANDING }
    }

    /// The hand leaves the rod to wind the reel, which has made `turns`.
    pub(super) fn cranking(mut self, turns: f32) -> Self {
        let handle = Px::heading(TAU * turns);
        self.hands[1] = self.grip + px(2.0, 3.0) + handle * 2.5;
        self.lean += 0.4 * handle.x;
        self
    }

    /// The feet tread on the spot, for a walk seen from behind.
    pub(super) fn treading(mut self, stride: f32) -> Self {
        let rise = (TAU * stride).sin();
        self.feet[0].y -= 3.5 * rise.max(0.0);
        self.feet[1].y += 3.5 * rise.min(0.0);
        self.hips.x += 0.7 * rise;
        self
    }

    /// Left and right exchanged when `side` is -1.
    pub(super) fn sided(self, side: f32) -> Self {
        if side > 0.0 {
            return self;
        }
        let flip = |point: Px| point.sided(-1.0);
        let in_profile = self.facing.sideways() != 0.0;
        let pair = |[first, second]: [Px; 2]| if in_profile { [first, second] } else { [second, first] }.map(flip);
        Self {
            facing: if in_profile { Facing::Left } else { self.facing },
            hips: flip(self.hips),
            lean: -self.lean,
            head: flip(self.head),
            feet: pair(self.feet),
            hands: pair(self.hands),
            grip: flip(self.grip),
            rod: -self.rod,
            reach: self.reach,
        }
    }

    /// Moves a `share` of the way to `target`.
    pub(super) fn approach(&mut self, target: &Self, share: f32) {
        self.facing = target.facing;
        let points = [&mut self.hips, &mut self.head, &mut self.grip].into_iter();
        let goals = [target.hips, target.head, target.grip].into_iter().chain(target.feet).chain(target.hands);
        for (point, goal) in points.chain(&mut self.feet).chain(&mut self.hands).zip(goals) {
            *point = point.toward(goal, share);
        }
        ease(&mut self.lean, target.lean, share);
        ease(&mut self.rod, target.rod, share);
        ease(&mut self.reach, target.reach, share);
    }
}
