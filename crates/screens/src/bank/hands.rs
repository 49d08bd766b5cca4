//! `Hands`: turns a player's actions into the game's `Controls`.

use game::fishing::Phase;
use game::{Controls, Footing, PlayerView};
use ui::input::{Action, Device};
use world::{Fixture, Point, WorkSite};

use super::chord::Chord;
use super::latch::Latch;
use crate::common::Ui;

/// Metres from a clicked place at which the angler has arrived, and within which they slow down.
const ARRIVED: f32 = 0.25;
const SLOWING: f32 = 1.0;
/// A click within this many metres of a fixture is meant for it.
const ON_A_FIXTURE: f32 = 1.75;
/// The right button leads onto a work's way if it points within this many metres of the planks.
const NEAR_THE_WAY: f32 = 2.0;
/// With a lure out behind a boat, the pointer takes the helm once it is this many pixels to one side. The boat then
/// heads for it, and stops when it is within this many metres.
const HELM_FROM: i32 = 120;
const HEAVE_TO: f32 = 1.2;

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
    /// The pointer aims. In a fight it goes on steering while the other hand is on the keys of the drag.
    pointing: bool,
    chord: Chord,
    /// The pointer is steering a boat that trolls.
    at_the_helm: bool,
    latch: Latch,
}

impl Hands {
    pub(super) fn read(&mut self, ui: &Ui, game: PlayerView) -> Controls {
        let input = ui.input;
        let camera = ui.backdrop.camera(ui.bounds, game);
        let pointed = camera.unproject(input.pointer.0, input.pointer.1);
        let is_all_lawn = game.at_home() && !game.pond().is_dug();
        let on_land = (is_all_lawn || input.pointer.1 >= camera.feet().1 - 6) && game.footing() == Footing::Bank;
        self.follow_the_buttons(ui, game, pointed, on_land);
        let may_steer = input.device == Device::Mouse && game.has_a_lure_to_troll();
        self.at_the_helm = may_steer
            && pointed.distance(game.angler().position()) > HEAVE_TO
            && (self.at_the_helm || (input.pointer.0 - camera.feet().0).abs() > HELM_FROM);
        let (across, out) = match self.goal {
            Some(goal) => heading(game.angler().position(), goal),
            None if self.at_the_helm => heading(game.angler().position(), pointed),
            None => input.direction(),
        };
        let fight = if let Phase::Fighting { fight, .. } = game.fishing().phase { Some(fight) } else { None };
        let keeps_steering = fight.is_some() && input.device == Device::Keyboard && (across, out) == (0.0, 0.0);
        self.pointing = input.device == Device::Mouse || self.pointing && keeps_steering;
        let mut controls = Controls {
            across,
            out,
            aim: self.pointing.then_some(pointed),
            reel_a: input.held(Action::ReelA) && !self.click_spent,
            reel_b: input.held(Action::ReelB),
            lock: input.held(Action::Lock),
            footwork: i8::from(input.held(Action::StepForward)) - i8::from(input.held(Action::StepBack)),
        };
        match fight.filter(|fight| input.device == Device::Mouse && fight.chase.is_none()) {
            // One stray turn of the handle costs dear in a run, and one stray press with the latch.
            Some(fight) => {
                self.chord.apply(&mut controls, [fight.intent().pulls() || ui.settings.toggle, ui.settings.toggle])
            }
            None => self.chord = Chord::default(),
        }
        if ui.settings.toggle {
            self.latch.apply(&mut controls, &game.fishing().phase);
        }
        controls
    }

    /// The fixture that was clicked from afar, once the walk to it has ended.
    pub(super) fn arrival(&mut self, game: PlayerView) -> Option<Fixture> {
        let arrived = self.goal.is_none();
        self.errand.take_if(|_| arrived).filter(|&fixture| game.fixture_at_hand() == Some(fixture))
    }

    /// Sets, moves or drops the goal.
    fn follow_the_buttons(&mut self, ui: &Ui, game: PlayerView, pointed: Point, on_land: bool) {
        let (input, angler) = (ui.input, game.angler());
        if input.pressed(Action::Click) {
            self.walking = on_land && game.is_free() && !ui.pointer_on_widget();
            self.click_spent = self.walking || ui.pointer_on_widget();
        }
        self.click_spent &= input.held(Action::Click);
        self.walking &= self.click_spent;
        self.leading = (self.leading || input.pressed(Action::ReelB)) && input.held(Action::ReelB) && game.is_free();
        if input.device != Device::Mouse || !game.is_free() {
            (self.goal, self.errand) = (None, None);
        } else if self.walking && on_land && !ui.pointer_on_widget() {
            self.goal = Some(Point::new(pointed.x, 0.0));
            let is_pointed_at =
                |&fixture: &Fixture| (game.water().fixture(fixture).x - pointed.x).abs() <= ON_A_FIXTURE;
            self.errand = Fixture::ALL.into_iter().find(is_pointed_at).filter(|_| !game.at_home());
        } else if self.leading {
            self.errand = None;
            // The right button leads the way anywhere, which is how a mouse gets onto the ice and steers the boat.
            let anywhere = Point::new(pointed.x, if game.can_leave_the_bank() { pointed.y.max(0.0) } else { 0.0 });
            let is_meant = |site: &WorkSite| game.footing() == Footing::Deck || site.covers(pointed, NEAR_THE_WAY);
            self.goal = Some(game.way_out().filter(is_meant).map_or(anywhere, |site| site.confine(pointed)));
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
