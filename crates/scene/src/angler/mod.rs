//! `AnglerAnimation`: adds weight, lag and follow-through to what the rules say an angler is doing.

mod fight_pose;
mod figure;
mod mime;
mod net;
mod onlooker;
mod outfit;
mod pose;
mod sleeper;

use canvas::{Canvas, Rect, hex};
use game::Footing;
use game::fishing::Signal;
use scenery::Camera;
use world::Point;

use self::figure::Figure;
pub use self::mime::Acting;
pub(crate) use self::mime::Mime;
use self::net::Net;
pub(crate) use self::onlooker::{Bearing, paint_onlooker};
pub(crate) use self::outfit::Outfit;
use self::pose::Pose;
pub(crate) use self::sleeper::{paint_head_on_a_pillow, paint_sleeper};
use crate::boat::Boat;
use crate::hooked::{Hold, LIFT_STEPS, Trophy};
use crate::line::Line;
use crate::px::{Px, px, wave};
use crate::rod::{Blank, Flex, Rod};
use crate::stage::{Stage, seen};
use crate::state::{Activity, AnglerState, EndTackle, Hooked, Rig};

/// The angler stands this many pixels beside the line of the cast, so that a near float is never behind the hat.
pub(crate) const STAND_OFF: f32 = 24.0;
/// Metres covered by a pair of paces.
const STRIDE: f32 = 2.6;
/// Metres a second from which the legs move.
const WALKING: f32 = 0.5;
/// Steps after a walk until the angler turns back to the water.
const LINGER: u32 = 40;
/// Turns of the reel a step, at full speed.
const CRANK_RATE: f32 = 0.075;
/// Pixels from the feet to a hole that is being drilled.
const AUGER_REACH: f32 = 15.0;
/// The darkness at which the lantern on the belt is lit.
pub(crate) const LAMP_LIGHTING: f32 = 0.25;
/// A kneeling angler gets up again once the fish is less [`near`](Hooked::near) than this.
const OUT_OF_REACH: f32 = 0.4;
/// Pixels from the middle of a shared boat to each seat.
const SEAT: f32 = 22.0;

/// A movement that plays out by itself once something has happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    Throw,
    Strike,
    Slump,
    /// A lunge has pulled the angler off balance.
    Stagger,
    /// The net goes under a fish at this place.
    Scoop(Point),
}

impl Gesture {
    fn steps(self) -> u32 {
        match self {
            Self::Throw => 26,
            Self::Strike | Self::Stagger => 16,
            Self::Slump => 90,
            Self::Scoop(_) => 50,
        }
    }
}

pub(crate) struct AnglerAnimation {
    pose: Pose,
    flex: Flex,
    /// 1 with the rod on the right, and -1 on the left.
    side: f32,
    /// The way that the last walk went, and the steps since it ended.
    walk: (f32, u32),
    /// Pixels from where the rules place the angler.
    shift: Px,
    stride: f32,
    turns: f32,
    gesture: Option<(Gesture, u32)>,
    /// Held for a friend's fish, in place of the rod.
    net: Option<Net>,
    /// Held for the angler's own, beside the rod.
    own_net: Option<Net>,
    kneeling: bool,
    /// Steps since the catch left the water.
    landed_for: u32,
    /// Where the angler was a step ago.
    stood: Point,
}

impl AnglerAnimation {
    pub(crate) fn new() -> Self {
        Self {
            pose: Pose::idle(0),
            flex: Flex::default(),
            side: 1.0,
            walk: (1.0, LINGER),
            shift: px(-STAND_OFF, 0.0),
            stride: 0.0,
            turns: 0.0,
            gesture: None,
            net: None,
            own_net: None,
            kneeling: false,
            landed_for: 0,
            stood: Point::default(),
        }
    }

    pub(crate) fn make(&mut self, gesture: Gesture) {
        self.gesture = Some((gesture, gesture.steps()));
    }

    /// A tap that bends the rod further by about `radians`.
    pub(crate) fn knock(&mut self, radians: f32) {
        self.flex.knock(radians.copysign(self.flex.bend));
    }

    pub(crate) fn step(&mut self, state: &AnglerState, camera: &Camera, clock: u32) {
        let feet = seen(camera, state.place);
        let focus = state.activity.focus().map(|place| seen(camera, place) - feet);
        let follows_a_fish =
            state.activity.hooked().is_some() && matches!(state.footing, Footing::Bank | Footing::Deck);
        let sidesteps = std::mem::replace(&mut self.stood, state.place).distance(state.place) > 0.008;
        let shuffling = self.take_position(state, focus) || follows_a_fish && sidesteps;
        self.ready_to_land(state, focus.unwrap_or_default() - self.shift);
        let gait = if state.footing == Footing::Boat { Px::default() } else { px(state.velocity.x, state.velocity.y) };
        let walking = gait.length() > WALKING;
        self.stride += if walking { gait.length() / 60.0 / STRIDE } else { 0.06 * f32::from(shuffling) };
        self.walk = match (walking, gait.x.abs() > gait.y.abs() / 2.0) {
            (true, true) => (gait.x.signum(), 0),
            (false, _) if focus.is_none() => (self.walk.0, self.walk.1.saturating_add(1)),
            _ => (self.walk.0, LINGER),
        };
        self.gesture = self.gesture.filter(|&(_, left)| left > 0 && !walking).map(|(kind, left)| (kind, left - 1));
        let quarry = match self.gesture {
            Some((scoop @ Gesture::Scoop(fish), left)) => Some((fish, Some(1.0 - left as f32 / scoop.steps() as f32))),
            _ => state.netting.filter(|_| !walking).map(|fish| (fish, None)),
        };
        let quarry = quarry.filter(|_| matches!(state.activity, Activity::Nothing));
        self.net =
            quarry.map(|(fish, scoop)| Net::follow(self.net, seen(camera, fish) - feet - self.shift, scoop, clock));

        let (mut target, pace) = self.target(state, focus.unwrap_or_default() - self.shift, clock);
        if (walking || shuffling) && target.facing.sideways() == 0.0 && !self.kneeling {
            target = target.treading(self.stride);
        }
        let before = self.pose.rod;
        self.pose.approach(&target, pace);
        let (strain, side) = self.pull(state, focus.unwrap_or_default() - self.shift, clock);
        self.flex.step(strain, side, self.pose.rod - before);
    }

    /// Kneels for a `fish`, seen from the feet, in the last metres. A net is no use for one that cannot be lifted.
    fn ready_to_land(&mut self, state: &AnglerState, fish: Px) {
        if matches!(state.activity, Activity::Showing(_)) {
            self.landed_for += 1;
            self.own_net = self.own_net.filter(|_| self.landed_for < LIFT_STEPS);
            return;
        }
        let is_near = |hooked: &&Hooked| hooked.within_reach || self.kneeling && hooked.near > OUT_OF_REACH;
        let near = state.activity.hooked().filter(is_near);
        let fits = |hooked: &&Hooked| hooked.fish.is_some_and(|fish| Hold::of(fish.true_pixels()) != Hold::Propped);
        self.own_net = near.filter(fits).map(|it| Net::await_fish(self.own_net, fish, self.side, it.run.is_some()));
        (self.kneeling, self.landed_for) = (near.is_some(), 0);
    }

    /// A tiddler is still on its way through the air, on the line.
    fn swings_in(&self, state: &AnglerState) -> bool {
        let is_light =
            matches!(state.activity, Activity::Showing(fish) if Hold::of(fish.true_pixels()) == Hold::Dangled);
        is_light && self.landed_for < LIFT_STEPS && self.own_net.is_none()
    }

    /// Chooses a side to hold the rod on, and steps out of the way of the line. True while the feet move.
    fn take_position(&mut self, state: &AnglerState, focus: Option<Px>) -> bool {
        let mut goal = px(self.shift.x, 0.0);
        match (state.activity, focus) {
            (Activity::Fighting(hooked), _) if state.end != Some(EndTackle::Jig) => {
                goal.y = 14.0 * hooked.effort.retreat;
                // The last metres are played out beside the angler, and not behind the hat.
                if let Some(fish) = focus.filter(|_| hooked.near > OUT_OF_REACH && hooked.run.is_none()) {
                    self.side = if fish.x * self.side < -STAND_OFF { -self.side } else { self.side };
                    goal.x = (fish.x - 1.4 * STAND_OFF * self.side).clamp(-1.5 * STAND_OFF, 1.5 * STAND_OFF);
                }
            }
            (Activity::Drilling { .. }, Some(hole)) => (self.side, goal) = (1.0, hole + px(-AUGER_REACH, 0.0)),
            (_, Some(focus)) if state.end == Some(EndTackle::Jig) => (self.side, goal) = (1.0, focus + px(-28.0, 2.0)),
            (_, Some(focus)) => {
                if focus.x * self.side < -STAND_OFF {
                    self.side = -self.side;
                }
                if (focus.x - goal.x) * self.side < STAND_OFF {
                    goal.x = focus.x - STAND_OFF * self.side;
                }
            }
            (_, None) if self.walk.1 == 0 => (self.side, goal.x) = (1.0, -STAND_OFF),
            _ => {}
        }
        if state.footing == Footing::Boat {
            goal = px(if state.seat == 0.0 { goal.x.clamp(-9.0, 9.0) } else { SEAT * state.seat }, 0.3 * goal.y);
        }
        let gap = goal - self.shift;
        self.shift = self.shift + gap * (1.5 / gap.length().max(1.5));
        gap.length() > 0.6
    }

    /// The pose to move toward, and the share of the way to go each step. `focus` is seen from the feet.
    fn target(&mut self, state: &AnglerState, focus: Px, clock: u32) -> (Pose, f32) {
        if let Some(Net { hoop }) = self.net {
            return (Pose::netting(hoop.sided(hoop.x.signum())).sided(hoop.x.signum()), 0.3);
        }
        let on_ice = state.end == Some(EndTackle::Jig);
        let (pose, pace, winding) = match (self.gesture.map(|(kind, _)| kind), state.activity) {
            (_, Activity::Showing(_)) if self.swings_in(state) => return (Pose::swinging_in(), 0.3),
            (_, Activity::Showing(_)) if self.own_net.is_some() => (Pose::netting(px(20.0, -30.0)), 0.2, 0.0),
            (_, Activity::Showing(fish)) => return (Pose::showing(clock, Hold::of(fish.true_pixels())), 0.3),
            (_, Activity::Drilling { cut, .. }) => return (Pose::drilling(clock, auger_handle(cut)), 0.4),
            (_, Activity::WindingUp { power, .. }) => (Pose::winding_up(power), 0.25, 0.0),
            (Some(Gesture::Strike), _) if on_ice => (Pose::jigging(2.2), 0.5, 0.0),
            (_, Activity::Fishing(rig)) if on_ice => (Pose::jigging(rig.winding), 0.45, 0.0),
            (_, Activity::Fighting(hooked)) if on_ice => (Pose::jigging(1.2 + hooked.effort.strain), 0.3, 0.0),
            (Some(Gesture::Throw), _) => (Pose::following_through(), 0.4, 0.0),
            (Some(Gesture::Strike), _) => (Pose::striking(), 0.55, 0.0),
            (Some(Gesture::Stagger), Activity::Fighting(_)) if !self.kneeling => {
                (Pose::staggering(focus.sided(self.side)), 0.4, 0.0)
            }
            (_, Activity::Fighting(mut hooked)) => {
                hooked.effort.steer = hooked.effort.steer.sided(self.side);
                if self.kneeling {
                    (Pose::kneeling(clock, hooked.effort), 0.16, 0.0)
                } else {
                    (Pose::fighting(clock, hooked.effort, focus.sided(self.side)), 0.2, hooked.winding)
                }
            }
            (_, Activity::Fishing(rig)) => {
                let length = state.blank.map_or(0.0, |blank| blank.length);
                (Pose::watching(clock, focus.sided(self.side), length), 0.1, rig.winding)
            }
            (Some(Gesture::Slump), Activity::Nothing) => (Pose::slumped(), 0.1, 0.0),
            (None, Activity::Nothing) if self.walk.1 < LINGER => {
                return (Pose::walking(self.stride, self.walk.1 == 0).sided(self.walk.0), 0.55);
            }
            (None | Some(Gesture::Scoop(_) | Gesture::Stagger), Activity::Nothing) => (Pose::idle(clock), 0.2, 0.0),
        };
        self.turns += winding * CRANK_RATE;
        let cranks = winding > 0.0 && state.blank.is_some_and(|blank| blank.reel);
        (if cranks { pose.cranking(self.turns) } else { pose }.sided(self.side), pace)
    }

    /// How hard the rod is bent, and to which side.
    fn pull(&self, state: &AnglerState, focus: Px, clock: u32) -> (f32, f32) {
        let droop = self.pose.rod.clamp(-1.0, 1.0);
        match state.activity {
            Activity::Fighting(hooked) if hooked.slack => (0.03, droop),
            Activity::Fighting(hooked) => {
                let beside = (focus - self.pose.grip).angle() - self.pose.rod;
                let toward_fish = if beside.abs() < 0.1 { self.flex.bend } else { beside };
                let side = hooked.run.map(|run| run.x).filter(|&across| across != 0.0).unwrap_or(toward_fish);
                let throb = hooked.run.map_or(0.015, |_| 0.04) * wave(clock, 11);
                let dive = hooked.run.map_or(0.0, |run| 0.14 * run.y);
                (0.2 + 0.8 * hooked.effort.strain + throb + dive, side.signum())
            }
            Activity::Fishing(rig) if state.end != Some(EndTackle::Float) => match rig.signal {
                Signal::Still => (0.1 + 0.1 * rig.winding, self.side),
                Signal::Nibble(_) => (0.14 + 0.07 * wave(clock, 9), self.side),
                Signal::Bite(_) | Signal::Tug(_) => (0.42 + 0.14 * wave(clock, 22), self.side),
                Signal::Lift(_) => (0.0, self.side),
            },
            Activity::Fishing(Rig { signal: Signal::Bite(_), .. }) => (0.34, self.side),
            Activity::Fishing(_) => (0.24, self.side),
            Activity::Showing(_) => (0.4, 1.0),
            _ => (0.13, droop),
        }
    }

    #[cfg(test)]
    pub(crate) fn bend(&self) -> f32 {
        self.flex.bend
    }

    pub(crate) fn ground(&self, state: &AnglerState, camera: &Camera, clock: u32) -> Px {
        let heave = if state.footing == Footing::Boat && !state.calm { Boat::heave(clock) } else { Px::default() };
        Px::from((seen(camera, state.place) + self.shift).whole()) + heave
    }

    pub(crate) fn holds_the_net(&self) -> bool {
        self.net.is_some()
    }

    /// The rod as it is now, if one is in the hands.
    pub(crate) fn rod(&self, state: &AnglerState, camera: &Camera, clock: u32) -> Option<Rod> {
        let hands_full =
            self.holds_the_net() || matches!(state.activity, Activity::Showing(_) | Activity::Drilling { .. });
        let blank = state.blank.filter(|_| !hands_full || self.swings_in(state))?;
        let seen = Blank { length: blank.length * self.pose.reach, ..blank };
        Some(Rod::new(seen, self.ground(state, camera, clock) + self.pose.grip, self.pose.rod, self.flex.bend))
    }

    /// Where a rod or a catch is held.
    pub(crate) fn hands(&self, state: &AnglerState, camera: &Camera, clock: u32) -> Px {
        self.ground(state, camera, clock) + self.pose.grip
    }

    /// The catch, if there is one, which left the water at `from`.
    fn trophy(&self, stage: &Stage, state: &AnglerState, ground: Px, from: Point) -> Option<Trophy> {
        let Activity::Showing(fish) = state.activity else { return None };
        let hands = ground + Pose::showing(stage.clock, Hold::of(fish.true_pixels())).grip;
        Some(Trophy { fish, from: stage.at(from), hands, steps: self.landed_for })
    }

    /// `line_end` is where the line last met the water.
    pub(crate) fn paint(
        &self,
        frame: &mut Canvas,
        stage: &Stage,
        state: &AnglerState,
        outfit: &Outfit,
        line_end: Point,
    ) {
        let ground = self.ground(state, stage.camera, stage.clock);
        let lantern = stage.light.darkness() - LAMP_LIGHTING;
        let (x, y) = (ground + self.pose.hips + px(-7.0 * self.side + wave(stage.clock, 90), -11.0)).whole();
        scenery::glow(frame, (x, y + 4), 40, 0.55 * lantern);
        let trophy = self.trophy(stage, state, ground, line_end);
        trophy.filter(|trophy| trophy.hold() == Hold::Propped).inspect(|giant| giant.paint(frame, stage));
        Figure { stage, outfit, pose: &self.pose, ground }.paint(frame, |frame| {
            if let Activity::Drilling { cut, .. } = state.activity {
                paint_auger(frame, stage, ground, cut);
            }
            if let Some(rod) = self.rod(state, stage.camera, stage.clock) {
                rod.paint(frame, stage, state.activity.strain());
                let swinging = trophy.map(|trophy| trophy.body(stage.clock).mouth());
                swinging.inspect(|&end| Line { tip: rod.tip(), end, ..Line::default() }.paint(frame, stage));
            }
            self.net.inspect(|net| net.paint(frame, stage, ground, self.pose.grip));
            trophy.filter(|trophy| trophy.hold() != Hold::Propped).inspect(|trophy| trophy.paint(frame, stage));
            if let Some(net) = self.own_net {
                let net = trophy.map_or(net, |it| Net { hoop: it.body(stage.clock).attitude.centre - ground });
                net.paint(frame, stage, ground, self.pose.hands[usize::from(self.side > 0.0)]);
            }
        });
        if lantern > 0.0 {
            frame.blit_centred(&stage.art.lantern, Rect::new(x, y, 0, 0));
        }
    }
}

/// An angler with nothing in hand, who walks `way`, -1 or 1, or at 0 stands and looks.
pub(crate) fn paint_strolling(frame: &mut Canvas, stage: &Stage, outfit: &Outfit, ground: Px, stride: f32, way: f32) {
    Figure { stage, outfit, pose: &Pose::strolling(stage.clock, stride, way), ground }.paint(frame, |_| {});
}

/// An angler who crouches to stroke something on the floor to the right.
pub(crate) fn paint_stroking(frame: &mut Canvas, stage: &Stage, outfit: &Outfit, ground: Px) {
    let hands = [px(4.0, -8.0), px(11.0 + 2.0 * wave(stage.clock, 50), -9.0)];
    Figure { stage, outfit, pose: &Pose { hands, ..Pose::jigging(0.0) }, ground }.paint(frame, |_| {});
}

/// It sinks as it cuts.
fn auger_handle(cut: f32) -> Px {
    px(AUGER_REACH, -29.0 + 9.0 * cut)
}

fn paint_auger(frame: &mut Canvas, stage: &Stage, ground: Px, cut: f32) {
    let handle = ground + auger_handle(cut);
    let ((x, top), (_, ice)) = (handle.whole(), ground.whole());
    stage.stand(frame, &stage.art.auger, handle + px(0.0, stage.art.auger.height() as f32 - 1.0));
    for y in top + 11..ice {
        let thread = 3.0 * wave(y as u32 * 3 + stage.clock, 18);
        let steel = stage.lit(hex(if thread > 0.0 { 0xe8f0f8 } else { 0x505870 }));
        frame.fill(Rect::new(x - 1, y, 3, 1), stage.lit(hex(0x30365c)));
        frame.line((x, y), (x + thread.round() as i32, y), steel);
    }
}
