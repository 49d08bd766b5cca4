//! `Swing`: a tiddler, which skitters in whatever the angler does.

use serde::{Deserialize, Serialize};

use crate::place::Place;
use crate::{FightInput, FightKind, FightView, Outcome, triangle};

const SWING_STEPS: u32 = 90;
/// It darts from side to side with this period, by this many metres a step.
const DART_STEPS: u32 = 36;
const DART: f32 = 0.04;
/// The rod's bend, as a share of the limit.
const TENSION: f32 = 0.25;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Swing {
    place: Place,
    steps: u32,
}

impl Swing {
    pub(crate) fn new(place: Place) -> Self {
        Self { place, steps: 0 }
    }

    pub(crate) fn step(&mut self) -> Option<Outcome> {
        self.steps += 1;
        self.place.swim_across(DART * self.side(), self.progress());
        (self.steps >= SWING_STEPS).then_some(Outcome::Landed)
    }

    fn progress(&self) -> f32 {
        self.steps as f32 / SWING_STEPS as f32
    }

    fn side(&self) -> f32 {
        2.0 * triangle(self.steps, DART_STEPS) - 1.0
    }

    pub(crate) fn view(&self) -> FightView {
        FightView {
            kind: FightKind::Swing,
            tension: TENSION,
            stamina: 1.0,
            side: self.side(),
            hands: FightInput { crank: true, ..FightInput::default() },
            time_left: 1.0,
            ..FightView::at(&self.place, self.progress())
        }
    }
}
