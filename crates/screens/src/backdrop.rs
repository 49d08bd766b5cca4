//! The world behind the screens.

use canvas::{Canvas, Rect};
use game::{Events, Game};
use scenery::{Camera, Light};

use crate::art::Art;
use crate::screen::ME;
use crate::settings::Settings;

pub(crate) struct Backdrop;

impl Backdrop {
    pub(crate) fn new(_game: &Game, _art: &Art) -> Self {
        Self
    }

    pub(crate) fn camera(&self, frame: Rect, game: &Game) -> Camera {
        Camera::new(frame, game.water(), game.angler(ME).position())
    }

    /// Follows one step of the game, which may have been a paused one.
    pub(crate) fn step(&mut self, _game: &Game, _events: &Events, _art: &Art, _paused: bool) {}

    pub(crate) fn paint(&mut self, canvas: &mut Canvas, game: &Game, _art: &Art, _settings: &Settings) {
        canvas.fill(canvas.bounds(), Light::of(game.conditions()).sky());
    }
}
