//! `Trophy`: a landed fish, which comes out of the water and is shown before any card.

use std::f32::consts::FRAC_PI_2;

use base::Specimen;
use canvas::{Canvas, Rect, hex};
use fishart::Pose;
use game::PlayerView;

use super::Body;
use crate::fish::Attitude;
use crate::px::{Px, arc, px, wave};
use crate::stage::Stage;
use crate::state::{Fish, apparent_length, true_pixels};

/// Steps that a landed fish takes from the water to the hands.
pub(crate) const LIFT_STEPS: u32 = 24;

/// How an angler shows a fish, which depends on how much of it there is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hold {
    /// It is swung in on the line, and dangles from one hand.
    Dangled,
    AtTheChest,
    Overhead,
    /// It stands on its tail, and the angler only keeps it from falling.
    Propped,
}

impl Hold {
    pub(crate) fn of(pixels: f32) -> Self {
        match pixels {
            ..21.0 => Self::Dangled,
            ..46.0 => Self::AtTheChest,
            ..72.0 => Self::Overhead,
            _ => Self::Propped,
        }
    }
}

/// Steps from the landing of `fish` until it has been shown for long enough, and a card may cover it.
pub fn trophy_steps(game: PlayerView, fish: Specimen) -> u32 {
    match Hold::of(true_pixels(apparent_length(fish))) {
        _ if game.legend_card(fish.species).is_some() => crate::CHEERING_STEPS,
        Hold::Dangled => 45,
        Hold::AtTheChest | Hold::Overhead => 75,
        Hold::Propped => 110,
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Trophy {
    pub(crate) fish: Fish,
    /// Where it left the water, and the hands that it goes to.
    pub(crate) from: Px,
    pub(crate) hands: Px,
    /// Steps since it was landed.
    pub(crate) steps: u32,
}

impl Trophy {
    pub(crate) fn hold(&self) -> Hold {
        Hold::of(self.fish.true_pixels())
    }

    pub(crate) fn body(&self, clock: u32) -> Body {
        let (width, share) = (self.fish.true_pixels().max(16.0), (self.steps as f32 / LIFT_STEPS as f32).min(1.0));
        let kicks = self.steps % 90 < 44 && self.hold() != Hold::Propped;
        let pose = if kicks { Pose::flop(clock.into()) } else { Pose::idle(clock.into()) };
        let body = |centre: Px, facing: f32, pitch: f32| Body {
            art: self.fish.art,
            width,
            pose,
            attitude: Attitude { pitch, ..Attitude::level(centre, facing) },
        };
        let carried = |to: Px, height: f32| self.from.toward(to, share) + px(0.0, -height * arc(share));
        match self.hold() {
            Hold::Dangled => {
                let pitch = FRAC_PI_2 - 0.9 * arc(share) + 0.15 * wave(clock, 50);
                body(Px::default(), 1.0, pitch).hung_from(carried(self.hands + px(1.0, 4.0), 30.0))
            }
            Hold::AtTheChest => body(carried(self.hands + px(0.0, -2.0), 16.0), 1.0, 0.1 + 0.5 * (1.0 - share)),
            Hold::Overhead => body(carried(self.hands + px(0.0, -0.13 * width), 12.0), 1.0, 0.6 * (1.0 - share)),
            Hold::Propped => {
                let stood = self.hands + px(0.1 * width, 24.0 - 0.47 * width);
                body(carried(stood, 6.0), -1.0, share * (1.42 + 0.03 * wave(clock, 70)))
            }
        }
    }

    pub(crate) fn paint(&self, frame: &mut Canvas, stage: &Stage) {
        let body = self.body(stage.clock);
        body.paint(frame, &stage.art.fish, |colour| stage.lit(colour));
        if self.steps >= LIFT_STEPS {
            paint_sparkles(frame, stage.clock, body.attitude.centre, 8.0 + body.width / 2.0);
        }
    }
}

fn paint_sparkles(frame: &mut Canvas, clock: u32, centre: Px, radius: f32) {
    for sparkle in 0..5 {
        let (round, age) = ((clock + 7 * sparkle) / 35, (clock + 7 * sparkle) % 35);
        let (x, y) = (centre + Px::heading(1.3 * sparkle as f32 + 2.1 * (round % 9) as f32) * radius).whole();
        let arm = (3.0 * arc(age as f32 / 35.0)) as i32;
        frame.fill(Rect::new(x - arm, y, 2 * arm + 1, 1), hex(0xfff4c0));
        frame.fill(Rect::new(x, y - arm, 1, 2 * arm + 1), hex(0xfff4c0));
    }
}
