//! From actions to the game's controls.

use game::{Controls, Footing, Game};
use world::Point;

use super::latch::Latch;
use crate::input::{Action, Device};
use crate::screen::ME;
use crate::ui::Ui;

/// Metres from a clicked place at which the angler has arrived, and within which they slow down.
const ARRIVED: f32 = 0.25;
const SLOWING: f32 = 1.0;

#[derive(Default)]
pub(super) struct Hands {
    /// Where a click sent the angler.
    goal: Option<Point>,
    /// The left button went down on the bank or on a widget, so it is not a cast.
    click_spent: bool,
    latch: Latch,
}

impl Hands {
    pub(super) fn read(&mut self, ui: &Ui, game: &Game) -> Controls {
        let input = ui.input;
        let (mut across, mut out) = input.direction();
        let camera = ui.backdrop.camera(ui.bounds, game);
        let pointed = camera.unproject(input.pointer.0, input.pointer.1);
        let angler = game.angler(ME);
        let on_land = input.pointer.1 >= camera.feet().1 - 6 && game.footing(ME) == Footing::Bank;

        if input.pressed(Action::Click) {
            self.click_spent = ui.pointer_on_widget() || on_land && angler.is_free();
        }
        self.click_spent &= input.held(Action::Click);
        if input.device != Device::Mouse || !angler.is_free() {
            self.goal = None;
        } else if self.click_spent && on_land && !ui.pointer_on_widget() {
            self.goal = Some(Point::new(pointed.x, 0.0));
        } else if input.held(Action::ReelB) {
            // The right button leads the way anywhere, which is how a mouse gets onto the ice and steers the boat.
            self.goal = Some(Point::new(pointed.x, if game.can_leave_the_bank() { pointed.y.max(0.0) } else { 0.0 }));
        }
        self.goal = self.goal.filter(|goal| {
            goal.distance(angler.position()) > ARRIVED && !input.pressed(Action::ReelA) || self.click_spent
        });
        if let Some(goal) = self.goal {
            let reach = goal.distance(angler.position()).max(SLOWING);
            (across, out) = ((goal.x - angler.position().x) / reach, (goal.y - angler.position().y) / reach);
        }
        let mut controls = Controls {
            across,
            out,
            aim: (input.device == Device::Mouse).then_some(pointed),
            reel_a: input.held(Action::ReelA) && !self.click_spent,
            reel_b: input.held(Action::ReelB),
            lock: input.held(Action::Lock),
            footwork: i8::from(input.held(Action::StepForward)) - i8::from(input.held(Action::StepBack)),
        };
        if ui.settings.toggle {
            self.latch.apply(&mut controls, &game.fishing(ME).phase);
        }
        controls
    }
}
