//! What a `Scene` does for the screens that stage the story.

use canvas::{Canvas, Rect};
use content::{Facing, Gesture};
use game::PlayerView;
use scenery::Light;

use super::Scene;
use crate::angler::Mime;
use crate::angler_scene::AnglerScene;
use crate::legend::LegendScene;
use crate::people::{self, Cast, Elsewhere};
use crate::px::Px;
use crate::stage::Stage;
use crate::{Acting, Role, Staging};

/// The room that one view of an angler takes in [`Scene::likeness`].
const LIKENESS: (i32, i32) = (32, 50);

impl Scene {
    /// Shows `staging` from the next step on. The default is the bank as the rules have it.
    pub fn stage(&mut self, game: PlayerView, staging: Staging) {
        if staging.set != self.staging.set {
            self.cast = Cast::default();
        }
        if staging.set.is_none() {
            self.elsewhere = Elsewhere::default();
        }
        for player in self.players.iter_mut().filter(|it| staging.has(Role::Angler(it.who))) {
            if !self.staging.has(Role::Angler(player.who)) {
                *player = AnglerScene::new(game, player.who);
                self.legend = LegendScene::new(game.water().fixture(world::Fixture::Stall));
            }
        }
        self.staging = staging;
    }

    /// The pixel between the boots of someone who is in the picture.
    pub fn feet_of(&self, role: Role, game: PlayerView, frame: Rect) -> Option<(i32, i32)> {
        if let Some(aquarium) = &self.aquarium {
            return aquarium.feet_of(role, frame);
        }
        let camera = self.staging.set.map_or_else(|| self.view(game, frame), |set| Elsewhere::camera(game, set, frame));
        Some(people::ground(&camera, self.cast.place_of(role)?).whole())
    }

    /// The pixel between the boots of someone who is fishing a match.
    pub fn boots_of_a_rival(&self, person: base::PersonId, camera: &scenery::Camera) -> Option<(i32, i32)> {
        self.rivals.boots(person, camera, self.clock)
    }

    /// The angler whose view `game` is, from three sides and in daylight.
    pub fn likeness(&self, game: PlayerView) -> Canvas {
        let mut picture = Canvas::new(3 * LIKENESS.0, LIKENESS.1);
        let noon = Staging { hour: Some(12.0), ..Staging::default() };
        let (camera, noon) = (Self::camera(game, picture.bounds()), noon.conditions(game, game.water()));
        let clock = if self.calm { 0 } else { self.clock };
        let stage = Stage { camera: &camera, light: Light::of(&noon), art: &self.art, clock, wind: 0.0 };
        let outfit = self.art.outfit(game.me().index(), false);
        for (nth, facing) in (0..).zip([Facing::Right, Facing::Front, Facing::Water]) {
            let ground = Px::from((nth * LIKENESS.0 + LIKENESS.0 / 2, LIKENESS.1 - 4));
            Mime::new(Acting::new(Gesture::Stand, facing), outfit, clock).paint(&mut picture, &stage, outfit, ground);
        }
        picture
    }
}
