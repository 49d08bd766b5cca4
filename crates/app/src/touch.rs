//! Fingers on the screen, which are the first player's.

use canvas::Canvas;
use game::fishing::Phase;
use screens::common::Presence;
use ui::input::{Grip, MouseButton, Thumb};

use crate::App;

impl App {
    /// A finger has come down at a place in the frame's pixels. Left of the frame is [`Self::thumb_strip`].
    pub fn touch(&mut self, finger: i32, (x, y): (i32, i32)) {
        let on_a_widget = self.targets().iter().any(|target| target.area.contains(x, y));
        let grip = if on_a_widget { Grip::Tap } else { self.grip() };
        self.fingers.touch(finger, (x, y), grip, self.frame.height()).into_iter().for_each(|input| self.input(input));
    }

    pub fn slide(&mut self, finger: i32, place: (i32, i32)) {
        self.fingers.slide(finger, place, self.frame.height()).into_iter().for_each(|input| self.input(input));
    }

    pub fn lift(&mut self, finger: i32) {
        self.fingers.lift(finger).into_iter().for_each(|input| self.input(input));
    }

    pub(crate) fn step_fingers(&mut self) {
        self.fingers.step(self.grip()).into_iter().for_each(|input| self.input(input));
    }

    fn grip(&self) -> Grip {
        let game = self.game.host();
        // With the blue button held, a finger leads the way over the ice or the sea.
        let leads = self.fingers.is_on(Thumb::Button(MouseButton::Right));
        if self.front_seat().presence() != Presence::Live {
            Grip::Tap
        } else if leads || game.has_a_lure_to_troll() || matches!(game.fishing().phase, Phase::Fighting { .. }) {
            Grip::Point
        } else {
            Grip::Press
        }
    }

    pub fn thumb_strip(&self) -> Canvas {
        ui::thumb_strip(self.frame.height(), &self.art.sprites, &self.fingers)
    }
}
