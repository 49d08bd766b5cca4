//! `Backdrop`: the scene that is drawn behind the screens.

use base::Specimen;
use canvas::{Canvas, Rect};
use game::{Events, PlayerView};
use scene::{Scene, Staging};
use scenery::Camera;
use ui::Viewport;

use super::chores::chore_of;
use crate::common::{Art, Settings};

pub struct Backdrop {
    scene: Scene,
    /// As last painted, and until then the smallest.
    frame: Rect,
    /// What each angler's keepnet held after the last step, which a sale is acted out with.
    netted: [Vec<Specimen>; 2],
}

impl Backdrop {
    pub fn new(game: PlayerView, art: &Art) -> Self {
        let (width, height) = Viewport::SMALLEST;
        Self {
            scene: Scene::new(game, &art.sprites),
            frame: Rect::new(0, 0, width, height),
            netted: Default::default(),
        }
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
        for (who, event) in events {
            let chore = chore_of(event, game.of(*who), &self.netted[who.index()], art);
            chore.into_iter().for_each(|chore| self.scene.act_out(game.of(*who), chore));
        }
        for (netted, who) in self.netted.iter_mut().zip(game.angler_ids()) {
            netted.splice(.., game.of(who).gear().keepnet().fish().iter().map(|it| it.fish));
        }
    }

    pub fn paint(&mut self, canvas: &mut Canvas, game: PlayerView, art: &Art, settings: &Settings) {
        self.frame = canvas.bounds();
        self.scene.paint(canvas, game, &art.sprites, settings.flashes);
    }
}
