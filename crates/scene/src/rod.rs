//! A rod. Its bend is the game's main tension gauge, and it bends toward whatever pulls.

use std::f32::consts::PI;

use canvas::{Canvas, Colour, hex};

use crate::art::{INK, edge_of};
use crate::line::{OVERSTRAINED, danger};
use crate::px::{Px, px};
use crate::stage::Stage;

const SECTIONS: usize = 14;
const THICK_SECTIONS: usize = 9;
const BUTT_LENGTH: f32 = 6.0;
const CORK: Colour = hex(0xd8a868);
const WHIPPING: Colour = hex(0xc8402c);
/// The tip is pale, so that its curve reads against any water.
const TIP: Colour = hex(0xfff4d8);
/// Radians through which a rod turns under all the strain that it can bear.
const FULL_BEND: f32 = 2.5;
const STIFFNESS: f32 = 0.16;
const DAMPING: f32 = 0.8;
/// The share of a swing by which the tip lags.
const WHIP: f32 = 1.3;

/// How a kind of rod looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Blank {
    /// In pixels.
    pub(crate) length: f32,
    pub(crate) colour: Colour,
    pub(crate) reel: bool,
}

/// The springiness of a blank: it lags behind a swing, overshoots and rings.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Flex {
    /// Radians between the butt and the tip; positive is clockwise.
    pub(crate) bend: f32,
    speed: f32,
}

impl Flex {
    /// One step under `strain`, from 0 to about 1, that bends it to `side`, while the butt turns by `swing` radians.
    pub(crate) fn step(&mut self, strain: f32, side: f32, swing: f32) {
        let target = side * FULL_BEND * strain.min(1.15);
        self.speed = (self.speed + (target - self.bend) * STIFFNESS) * DAMPING;
        self.bend = (self.bend + self.speed - swing * WHIP).clamp(-PI, PI);
    }

    /// A tap on the tip.
    pub(crate) fn knock(&mut self, radians: f32) {
        self.speed += radians;
    }
}

/// A rod in one position.
pub(crate) struct Rod {
    blank: Blank,
    butt: Px,
    /// From the grip to the tip.
    spine: [Px; SECTIONS + 1],
}

impl Rod {
    /// `angle` and `bend` are in radians clockwise from upright.
    pub(crate) fn new(blank: Blank, grip: Px, angle: f32, bend: f32) -> Self {
        let mut spine = [grip; SECTIONS + 1];
        for section in 0..SECTIONS {
            let along = (section as f32 + 0.5) / SECTIONS as f32;
            let heading = Px::heading(angle + bend * along * along);
            spine[section + 1] = spine[section] + heading * (blank.length / SECTIONS as f32);
        }
        Self { blank, butt: grip - Px::heading(angle) * BUTT_LENGTH, spine }
    }

    pub(crate) fn tip(&self) -> Px {
        self.spine[SECTIONS]
    }

    /// `strain` is the share of what it can bear.
    pub(crate) fn paint(&self, frame: &mut Canvas, stage: &Stage, strain: f32) {
        let mut stroke = |from: Px, to: Px, shift: i8, colour: Colour| {
            let along = to - from;
            let aside = if along.x.abs() > along.y.abs() { px(0.0, shift.into()) } else { px(shift.into(), 0.0) };
            frame.line((from + aside).whole(), (to + aside).whole(), colour);
        };
        let (edge, glow) = (edge_of(self.blank.colour), danger(strain));
        // Edges first, so that none cuts the next section at a joint.
        for (section, ends) in self.spine.windows(2).enumerate() {
            let thick = section < THICK_SECTIONS;
            stroke(ends[0], ends[1], -1, edge.with_alpha(if thick { 200 } else { 90 }));
            stroke(ends[0], ends[1], 1 + i8::from(thick), edge);
        }
        for (section, ends) in self.spine.windows(2).enumerate() {
            let along = section as f32 / SECTIONS as f32;
            let shine = stage.lit(self.blank.colour.mix(TIP, 0.3 + along)).mix(OVERSTRAINED, glow * (0.4 + along));
            stroke(ends[0], ends[1], 0, shine);
            if section < THICK_SECTIONS {
                stroke(ends[0], ends[1], 1, stage.lit(self.blank.colour).mix(OVERSTRAINED, glow * along));
            }
        }
        for (shift, colour) in [(-1, edge_of(CORK)), (0, CORK), (1, CORK.mix(INK, 0.3)), (2, edge_of(CORK))] {
            stroke(self.butt, self.spine[1], shift, stage.lit(colour));
        }
        for ring in self.spine.iter().rev().step_by(4) {
            let (x, y) = ring.whole();
            frame.dot(x, y, stage.lit(WHIPPING));
        }
        if self.blank.reel {
            let side = (self.spine[1].x - self.butt.x).signum();
            stage.stand(frame, &stage.art.reel, self.spine[1] + px(3.0 * side, 6.0));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tip_under(strain: f32, side: f32) -> Px {
        let mut flex = Flex::default();
        (0..120).for_each(|_| flex.step(strain, side, 0.0));
        Rod::new(Blank { length: 64.0, colour: CORK, reel: true }, px(0.0, 0.0), 0.0, flex.bend).tip()
    }

    #[test]
    fn each_fifth_of_strain_moves_the_tip_by_pixels_that_can_be_seen() {
        let tips = [0.0, 0.2, 0.4, 0.6, 0.8, 1.0].map(|strain| tip_under(strain, 1.0));
        assert!(tips.windows(2).all(|pair| (pair[1] - pair[0]).length() > 5.0 && pair[1].y > pair[0].y), "{tips:?}");
    }

    #[test]
    fn the_tip_goes_to_the_side_that_pulls() {
        assert!(tip_under(0.5, -1.0).x < -15.0 && tip_under(0.5, 1.0).x > 15.0);
    }
}
