//! Paints a pose: a head and a body from the sheet, and limbs that reach for its hands and feet.

use canvas::{Canvas, Rect};

use super::outfit::{BELOW_THE_CHIN, Cloth, Outfit};
use super::pose::{Facing, Pose};
use crate::art::{INK, edge_of};
use crate::px::{Px, px};
use crate::stage::Stage;

/// Pixels from the ground to the lower edge of a standing body.
const HIP_HEIGHT: f32 = 11.0;
const SHOULDERS_ABOVE_HIPS: f32 = 10.5;
const NECK_ABOVE_HIPS: f32 = 12.0;
const ARM_BONE: f32 = 5.0;
const LEG_BONE: f32 = 5.0;
const BOOT_HEIGHT: f32 = 2.0;

/// A pose in its clothes, standing at a pixel.
pub(super) struct Figure<'a> {
    pub(super) stage: &'a Stage<'a>,
    pub(super) outfit: &'a Outfit,
    pub(super) pose: &'a Pose,
    pub(super) ground: Px,
}

impl Figure<'_> {
    /// `held` paints whatever is in the hands, which lies behind a figure seen from behind and otherwise before it.
    pub(super) fn paint(&self, frame: &mut Canvas, held: impl FnOnce(&mut Canvas)) {
        let (x, y) = self.ground.whole();
        frame.ellipse(Rect::new(x - 10, y - 2, 21, 5), INK.with_alpha(70));
        match self.pose.facing {
            Facing::Away => {
                held(frame);
                self.arm(frame, 0);
                self.trunk(frame);
                self.arm(frame, 1);
            }
            Facing::Left | Facing::Right => {
                self.arm(frame, 0);
                self.trunk(frame);
                held(frame);
                self.arm(frame, 1);
            }
            Facing::Front => {
                self.trunk(frame);
                self.arm(frame, 0);
                self.arm(frame, 1);
                held(frame);
                self.hand(frame, 0);
                self.hand(frame, 1);
            }
        }
    }

    fn hips(&self) -> Px {
        self.ground + self.pose.hips + px(0.0, -HIP_HEIGHT - self.outfit.build.legs as f32)
    }

    /// -1 for the first of a pair of limbs and 1 for the second, or 0 in profile, where one hides the other.
    fn spread(&self, limb: usize) -> f32 {
        if self.pose.facing.sideways() == 0.0 { limb as f32 * 2.0 - 1.0 } else { 0.0 }
    }

    fn trunk(&self, frame: &mut Canvas) {
        self.leg(frame, 0);
        self.leg(frame, 1);
        let body = &self.outfit.bodies[self.pose.facing as usize];
        let (x, bottom) = self.hips().whole();
        let hem = bottom + self.outfit.build.hem;
        for (row, y) in (hem + 2 - body.height()..hem + 1).enumerate() {
            let lean = (self.pose.lean * (bottom - y) as f32 / NECK_ABOVE_HIPS).round() as i32;
            for (column, &colour) in body.row(row as i32).iter().enumerate().filter(|(_, ink)| ink.alpha() != 0) {
                frame.dot(x - body.width() / 2 + lean + column as i32, y, self.stage.lit(colour));
            }
        }
        let neck = Px::from((x, bottom - self.outfit.torso() + BELOW_THE_CHIN));
        let neck = neck + self.pose.head + px(self.pose.lean, 3.0 - NECK_ABOVE_HIPS);
        self.stage.stand(frame, &self.outfit.heads[self.pose.facing as usize], neck);
    }

    fn leg(&self, frame: &mut Canvas, limb: usize) {
        let forward = self.pose.facing.sideways();
        let hip = self.hips() + px(self.spread(limb) * 2.6, -0.5);
        let ankle = self.ground + self.pose.feet[limb] + px(0.0, -BOOT_HEIGHT);
        let knee =
            joint(hip, ankle, LEG_BONE + self.outfit.build.legs as f32 / 2.0, px(self.spread(limb) + forward, -0.2));
        self.limb(frame, &[hip, knee, ankle], 4, self.outfit.trousers);
        let toe = ankle + px(forward * 2.0 + self.spread(limb) * 0.8, 0.0);
        self.limb(frame, &[knee.toward(ankle, 0.45), ankle, toe], 4, self.outfit.boots);
    }

    fn arm(&self, frame: &mut Canvas, limb: usize) {
        let aside = self.spread(limb) * (5.6 + self.outfit.build.shoulders as f32);
        let shoulder =
            self.hips() + px(self.pose.lean + aside, 1.0 - SHOULDERS_ABOVE_HIPS - self.outfit.torso() as f32);
        let hand = self.hand_at(limb);
        let elbow = joint(shoulder, hand, ARM_BONE, px(self.spread(limb) - self.pose.facing.sideways(), 0.8));
        self.limb(frame, &[shoulder, elbow, elbow.toward(hand, 0.6)], 3, self.outfit.sleeves);
        self.hand(frame, limb);
    }

    /// Poses are written for an angler's build, so the hands move with the shoulders.
    pub(super) fn hand_at(&self, limb: usize) -> Px {
        let aside = self.spread(limb) * self.outfit.build.shoulders as f32;
        self.ground + self.pose.hands[limb] + px(aside, -self.outfit.taller_by() as f32)
    }

    fn hand(&self, frame: &mut Canvas, limb: usize) {
        let hand = self.hand_at(limb);
        self.limb(frame, &[hand, hand], 3, self.outfit.skin);
    }

    /// A rounded, outlined stroke through `joints`, lit from the upper left.
    fn limb(&self, frame: &mut Canvas, joints: &[Px], width: i32, cloth: Cloth) {
        let [light, middle, dark] = cloth;
        let coats = [(-1, width + 2, edge_of(dark)), (0, width, dark), (0, width - 1, middle), (0, width - 2, light)];
        for (inset, size, colour) in coats {
            let colour = self.stage.lit(colour);
            for bone in joints.windows(2) {
                let dabs = (bone[1] - bone[0]).length() as i32 + 1;
                for dab in 0..=dabs {
                    let corner = px(1.0, 1.0) * ((1 - width) as f32 / 2.0);
                    let (x, y) = (bone[0].toward(bone[1], dab as f32 / dabs as f32) + corner).whole();
                    let square = Rect::new(x + inset, y + inset, size, size);
                    frame.fill(square.pad(-inset, 0), colour);
                    frame.fill(square.pad(0, -inset), colour);
                }
            }
        }
    }
}

/// The elbow or knee between two bones of one length, bent toward `hint`.
fn joint(from: Px, to: Px, bone: f32, hint: Px) -> Px {
    let along = to - from;
    let span = along.length().max(0.01);
    let across = px(-along.y, along.x) * ((bone * bone - span * span / 4.0).max(0.0).sqrt() / span);
    let side = (across.x * hint.x + across.y * hint.y).signum();
    from.toward(to, 0.5) + across * side
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_joint_keeps_both_bones_whole_and_bends_the_way_it_is_told() {
        let (from, to) = (px(0.0, 0.0), px(0.0, 6.0));
        assert_eq!(joint(from, to, 5.0, px(1.0, 0.0)), px(4.0, 3.0));
        assert_eq!(joint(from, to, 5.0, px(-1.0, 0.0)), px(-4.0, 3.0));
        assert_eq!(joint(from, px(0.0, 20.0), 5.0, px(1.0, 0.0)), px(0.0, 10.0));
    }
}
