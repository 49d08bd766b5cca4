//! The world behind the screens.

use canvas::{Canvas, Rect};
use game::{Events, Game};
use scene::Scene;
use scenery::Camera;

use crate::Viewport;
use crate::art::Art;
use crate::settings::Settings;

pub(crate) struct Backdrop {
    scene: Scene,
    /// As last painted, and until then the smallest.
    frame: Rect,
}

impl Backdrop {
    pub(crate) fn new(game: &Game, art: &Art) -> Self {
        let (width, height) = Viewport::fit(0, 0).size;
        Self { scene: Scene::new(game, &art.sprites), frame: Rect::new(0, 0, width, height) }
    }

    pub(crate) fn bake_ahead(&mut self, game: &Game, art: &Art) {
        self.scene.bake_ahead(game, &art.sprites);
    }

    pub(crate) fn scene(&self) -> &Scene {
        &self.scene
    }

    pub(crate) fn camera(&self, frame: Rect, game: &Game) -> Camera {
        Scene::camera(game, frame)
    }

    /// Follows one step of the game. The water goes on moving behind a menu, though time stands still.
    pub(crate) fn step(&mut self, game: &Game, events: &Events, art: &Art, settings: &Settings) {
        self.scene.calm = settings.reduced_motion;
        self.scene.step(game, events, self.frame, &art.sprites);
    }

    pub(crate) fn paint(&mut self, canvas: &mut Canvas, game: &Game, art: &Art, settings: &Settings) {
        self.frame = canvas.bounds();
        self.scene.paint(canvas, game, &art.sprites, settings.flashes);
    }
}
