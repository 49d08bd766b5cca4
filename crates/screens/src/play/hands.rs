//! From actions to the game's controls.

use game::{Controls, Footing, Game};
use world::{Fixture, Point};

use super::latch::Latch;
use crate::input::{Action, Device};
use crate::ui::Ui;

/// Metres from a clicked place at which the angler has arrived, and within which they slow down.
const ARRIVED: f32 = 0.25;
const SLOWING: f32 = 1.0;
/// A click within this many metres of a fixture is meant for it.
const ON_A_FIXTURE: f32 = 1.75;
/// With a lure out behind a boat, the pointer drives it once it is this many pixels to one side.
const HELM_FROM: i32 = 120;

#[derive(Default)]
pub(super) struct Hands {
    /// Where a click sent the angler.
    goal: Option<Point>,
    /// The left button went down on the bank or on a widget, so it is not a cast.
    click_spent: bool,
    /// It went down on the bank itself, so it leads the way for as long as it is held.
    walking: bool,
    /// The fixture that the goal lies at.
    errand: Option<Fixture>,
    /// The right button went down with nothing in hand, so it leads the way and is not the reel's.
    leading: bool,
    latch: Latch,
}

impl Hands {
    pub(super) fn read(&mut self, ui: &Ui, game: &Game) -> Controls {
        let input = ui.input;
        let camera = ui.backdrop.camera(ui.bounds, game);
        let pointed = camera.unproject(input.pointer.0, input.pointer.1);
        let on_land = input.pointer.1 >= camera.feet().1 - 6 && game.footing(game.me()) == Footing::Bank;
        self.follow_the_buttons(ui, game, pointed, on_land);
        let (across, out) = match self.goal {
            Some(goal) => heading(game.angler(game.me()).position(), goal),
            None if input.device == Device::Mouse && game.has_a_lure_to_troll(game.me()) => {
                let aside = input.pointer.0 - camera.feet().0;
                (if aside.abs() > HELM_FROM { aside.signum() as f32 } else { 0.0 }, 0.0)
            }
            None => input.direction(),
        };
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
            self.latch.apply(&mut controls, &game.fishing(game.me()).phase);
        }
        controls
    }

    /// The fixture that was clicked from afar, once the walk to it has ended.
    pub(super) fn arrival(&mut self, game: &Game) -> Option<Fixture> {
        let arrived = self.goal.is_none();
        self.errand.take_if(|_| arrived).filter(|&fixture| game.fixture_at_hand(game.me()) == Some(fixture))
    }

    /// Sets, moves or drops the goal.
    fn follow_the_buttons(&mut self, ui: &Ui, game: &Game, pointed: Point, on_land: bool) {
        let (input, angler) = (ui.input, game.angler(game.me()));
        if input.pressed(Action::Click) {
            self.walking = on_land && angler.is_free() && !ui.pointer_on_widget();
            self.click_spent = self.walking || ui.pointer_on_widget();
        }
        self.click_spent &= input.held(Action::Click);
        self.walking &= self.click_spent;
        self.leading = (self.leading || input.pressed(Action::ReelB)) && input.held(Action::ReelB) && angler.is_free();
        if input.device != Device::Mouse || !angler.is_free() {
            (self.goal, self.errand) = (None, None);
        } else if self.walking && on_land && !ui.pointer_on_widget() {
            self.goal = Some(Point::new(pointed.x, 0.0));
            let is_pointed_at =
                |&fixture: &Fixture| (game.water().fixture(fixture).x - pointed.x).abs() <= ON_A_FIXTURE;
            self.errand = Fixture::ALL.into_iter().find(is_pointed_at).filter(|_| !game.at_home());
        } else if self.leading {
            self.errand = None;
            // The right button leads the way anywhere, which is how a mouse gets onto the ice and steers the boat.
            self.goal = Some(Point::new(pointed.x, if game.can_leave_the_bank() { pointed.y.max(0.0) } else { 0.0 }));
        }
        let far = |goal: &Point| aim_for(angler.position(), *goal).distance(angler.position()) > ARRIVED;
        self.goal = self.goal.filter(|goal| far(goal) && !input.pressed(Action::ReelA) || self.click_spent);
    }
}

/// A goal on the bank is aimed past, or slowing down would leave the angler a step short of it, out on the ice.
fn aim_for(from: Point, goal: Point) -> Point {
    if goal.y <= 0.0 && from.y > 0.0 { goal.shift(0.0, -SLOWING) } else { goal }
}

fn heading(from: Point, goal: Point) -> (f32, f32) {
    let aim = aim_for(from, goal);
    let reach = aim.distance(from).max(SLOWING);
    ((aim.x - from.x) / reach, (aim.y - from.y) / reach)
}
