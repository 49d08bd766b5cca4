//! `Mime`: a figure with no tackle, which walks, talks and makes the gestures that scenes and daily rounds ask for.

use canvas::{Canvas, Colour, Rect, hex};
use content::Gesture;

use super::figure::Figure;
use super::outfit::Outfit;
use super::pose::{Facing, Pose, STANDING};
use crate::line::Line;
use crate::px::{Px, px, wave};
use crate::rod::{Blank, Rod};
use crate::stage::Stage;

/// Pixels in a pair of paces.
const STRIDE: f32 = 36.0;
/// Steps in one jump for joy.
const JUMP_STEPS: u32 = 34;
const CANE: Blank = Blank { length: 56.0, colour: hex(0xc8a058), reel: false };
/// Pixels from a cane's grip to its float.
const FLOAT: Px = px(36.0, -20.0);

/// What a figure is asked to do.
#[derive(Clone, Debug, PartialEq)]
pub struct Acting {
    pub gesture: Gesture,
    pub facing: content::Facing,
    pub talking: bool,
    /// The name of a sprite.
    pub holds: Option<String>,
}

impl Acting {
    pub fn new(gesture: Gesture, facing: content::Facing) -> Self {
        Self { gesture, facing, talking: false, holds: None }
    }
}

impl Pose {
    /// `legs` is how much longer they are than an angler's.
    pub(super) fn acting(acting: &Acting, legs: f32, clock: u32) -> Self {
        use content::Facing::{Front, Left, Right, Water};
        let (quick, slow) = (wave(clock, 22), wave(clock, 64));
        let still = Self { head: px(0.0, Self::idle(clock).head.y), ..STANDING };
        let square = |facing, hands| Self { facing, hands, ..still };
        let side =
            |lean, hands| Self { facing: Facing::Right, lean, hands, feet: [px(2.0, 0.0), px(-2.0, 0.0)], ..still };
        let (hanging, at_the_sides) = (px(-1.0, -11.0), [px(-8.0, -12.0), px(8.0, -12.0)]);
        let seated = Self {
            hips: px(-2.0, 8.0 + legs),
            feet: [px(8.0 + legs, 0.0), px(6.0 + legs, 0.0)],
            ..side(-1.0, [px(5.0, legs - 6.0), px(4.0, legs - 5.0)])
        };
        let pose = match (acting.gesture, acting.facing) {
            (Gesture::Stand, Front) => square(Facing::Front, at_the_sides),
            (Gesture::Stand, Water) => square(Facing::Away, at_the_sides),
            (Gesture::Stand, _) if acting.talking => side(0.0, [hanging, px(7.0 + slow, -16.0 - 2.0 * slow)]),
            (Gesture::Stand, _) if acting.holds.is_some() => side(0.0, [hanging, px(7.0, -15.0)]),
            (Gesture::Stand, Left | Right) => side(0.0, [hanging, px(1.0, -11.0)]),
            (Gesture::Wave, _) => square(Facing::Front, [at_the_sides[0], px(13.0 + 2.0 * quick, -28.0)]),
            (Gesture::Point, Water) => square(Facing::Away, [at_the_sides[0], px(13.0, -29.0)]),
            (Gesture::Point, _) => side(1.0, [hanging, px(11.0, -24.0)]),
            (Gesture::Shrug, _) => {
                Self { head: px(0.0, 1.0), ..square(Facing::Front, [-1.0, 1.0].map(|way| px(13.0 * way, slow - 19.0))) }
            }
            (Gesture::Nod, _) => Self { head: px(0.0, 1.0 + wave(clock, 36)), ..side(1.0, [hanging, px(1.0, -11.0)]) },
            (Gesture::Laugh, _) => {
                let shake = px(0.0, wave(clock, 12));
                Self { hips: shake, lean: 1.5 * slow, ..square(Facing::Front, [px(-4.0, -13.0), px(4.0, -13.0)]) }
            }
            (Gesture::Cheer, _) => {
                let (lift, waved) =
                    (px(0.0, -5.0 * wave(clock, JUMP_STEPS).max(0.0)), 1.5 * wave(clock, JUMP_STEPS / 2));
                let hands = [-1.0, 1.0].map(|way| px(way * (12.0 + waved), -30.0) + lift);
                Self { hips: lift, feet: STANDING.feet.map(|foot| foot + lift), ..square(Facing::Front, hands) }
            }
            (Gesture::Think, _) => side(0.0, [px(4.0, -15.0), px(6.0, -21.0)]),
            (Gesture::Slump, _) => Self { head: px(1.0, 2.0), ..side(2.0, [px(2.0, -10.0), px(3.0, -9.0)]) },
            (Gesture::Offer, _) => side(1.0, [px(9.0, -18.0), px(10.0, -17.0)]),
            (Gesture::Knead, Front) => {
                let hands = [px(-4.0, 1.5 * slow - 19.0), px(4.0, -1.5 * slow - 19.0)];
                Self { head: px(0.0, 1.0), ..square(Facing::Front, hands) }
            }
            (Gesture::Knead, _) => {
                let press = 2.0 * wave(clock, 44);
                side(3.0 + 0.5 * press, [px(12.0 - press, -16.0), px(12.0 + press, 0.5 * press - 16.0)])
            }
            (Gesture::Dip, _) => {
                let (dip, hand) = (wave(clock, 130), px(9.0, -15.0));
                let hand = hand + px(2.0, 4.0) * dip;
                Self { hips: px(0.0, 1.0 + dip), ..side(2.0 + 2.0 * dip, [hand + px(-1.0, -4.0), hand]) }
            }
            (Gesture::Write, _) => {
                Self { head: px(1.0, 1.0), ..side(0.0, [px(8.0 + quick * slow.max(0.0) * 2.0, -20.0), px(7.0, -15.0)]) }
            }
            (Gesture::Peer, _) => side(1.0 + wave(clock, 300), [px(10.0, -25.0), px(8.0, -26.0)]),
            (Gesture::Haul, _) => side(-slow, [px(6.0 - 4.0 * slow, -16.0), px(6.0 + 4.0 * slow, -15.0)]),
            (Gesture::Sleep, Front) => {
                Self { head: px(1.0, 3.0 + still.head.y), ..square(Facing::Front, [px(-3.0, -18.0), px(3.0, -18.0)]) }
            }
            (Gesture::Sit, _) => seated,
            (Gesture::Sleep, _) => Self { head: px(2.0, 2.0 + still.head.y), lean: 1.0, ..seated },
            (Gesture::Fish, _) => return square(Facing::Away, [px(-2.0, -15.0), px(10.0, -18.0)]),
        };
        let bob = px(0.0, f32::from(acting.talking && quick > 0.0));
        Self { head: pose.head + bob, ..pose }.sided(if acting.facing == Left && pose.facing != Facing::Front {
            -1.0
        } else {
            1.0
        })
    }
}

pub(crate) struct Mime {
    acting: Acting,
    pose: Pose,
    stride: f32,
    walking: bool,
}

impl Mime {
    pub(crate) fn new(acting: Acting, outfit: &Outfit, clock: u32) -> Self {
        Self { pose: Pose::acting(&acting, outfit.build.legs as f32, clock), acting, stride: 0.0, walking: false }
    }

    /// The figure has `moved` this many pixels to the right in this step. `clock` is its own.
    pub(crate) fn step(&mut self, acting: Acting, moved: f32, outfit: &Outfit, clock: u32) {
        (self.stride, self.walking) = (self.stride + moved.abs() / STRIDE, moved != 0.0);
        let target = match Pose::walking(self.stride, true) {
            _ if !self.walking => Pose::acting(&acting, outfit.build.legs as f32, clock),
            carrying if acting.holds.is_some() => carrying.sided(moved.signum()),
            _ => Pose::strolling(clock, self.stride, moved.signum()),
        };
        self.pose.approach(&target, if self.walking { 0.55 } else { 0.25 });
        self.acting = acting;
    }

    /// The hand that holds things.
    pub(crate) fn hand(&self, stage: &Stage, outfit: &Outfit, ground: Px) -> Px {
        Figure { stage, outfit, pose: &self.pose, ground }.hand_at(1)
    }

    pub(crate) fn paint(&self, frame: &mut Canvas, stage: &Stage, outfit: &Outfit, ground: Px) {
        let (hand, way) = (self.hand(stage, outfit, ground), self.pose.facing.sideways());
        let does = |gesture| self.acting.gesture == gesture && !self.walking;
        Figure { stage, outfit, pose: &self.pose, ground }.paint(frame, |frame| {
            if does(Gesture::Fish) {
                paint_cane(frame, stage, hand);
            } else if let Some(prop) = self.acting.holds.as_ref().and_then(|name| stage.art.sheet.find(name)) {
                let foot = hand + px(3.0 * way, (prop.height() / 2) as f32);
                stage.stand(frame, &if way < 0.0 { prop.mirrored() } else { prop.clone() }, foot);
            }
        });
        if does(Gesture::Sleep) {
            let (age, sign) = ((stage.clock % 140) as f32 / 140.0, stage.art.sheet.get("sign_asleep"));
            let (x, y) = (hand + px(6.0 + 5.0 * age, -22.0 - 10.0 * age)).whole();
            frame.blit_with(sign, x, y, |colour| colour.faded(3.0 * (1.0 - age)));
        }
    }
}

fn paint_cane(frame: &mut Canvas, stage: &Stage, grip: Px) {
    let (rod, float) = (Rod::new(CANE, grip, 0.35, 0.25), grip + FLOAT + px(0.0, wave(stage.clock, 150)));
    Line { tip: rod.tip(), end: float, sag: 0.3, ..Line::default() }.paint(frame, stage);
    rod.paint(frame, stage, 0.0);
    let (x, y) = float.whole();
    frame.fill(Rect::new(x, y - 3, 2, 3), stage.lit(hex(0xf0442f)));
    frame.fill(Rect::new(x, y, 2, 1), stage.lit(Colour::WHITE));
}
