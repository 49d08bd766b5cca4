//! `Backdrop`: the scene that is drawn behind the screens.

use canvas::{Canvas, Rect};
use game::{Events, PlayerView};
use scene::{Scene, Staging};
use scenery::Camera;
use ui::Viewport;

use crate::common::{Art, Settings};

pub struct Backdrop {
    scene: Scene,
    /// As last painted, and until then the smallest.
    frame: Rect,
}

impl Backdrop {
    pub fn new(game: PlayerView, art: &Art) -> Self {
        let (width, height) = Viewport::SMALLEST;
        Self { scene: Scene::new(game, &art.sprites), frame: Rect::new(0, 0, width, height) }
    }

    pub fn bake_ahead(&mut self, game: PlayerView, art: &Art) {
        self.scene.bake_ahead(game, &art.sprites);
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn camera(&self, frame: Rect, game: PlayerView) -> Camera {
        self.scene.view(game, frame)
    }

    pub fn stage(&mut self, game: PlayerView, staging: Staging) {
        self.scene.stage(game, staging);
    }

    /// Follows one step of the game. The water goes on moving behind a menu, though time stands still.
    pub fn step(&mut self, game: PlayerView, events: &Events, art: &Art, settings: &Settings) {
        self.scene.calm = settings.reduced_motion;
        self.scene.step(game, events, self.frame, &art.sprites);
    }

    pub fn paint(&mut self, canvas: &mut Canvas, game: PlayerView, art: &Art, settings: &Settings) {
        self.frame = canvas.bounds();
        self.scene.paint(canvas, game, &art.sprites, settings.flashes);
    }
}
