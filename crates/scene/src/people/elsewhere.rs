//! `Elsewhere`: the picture of a scene that is set away from the anglers.

use canvas::{Canvas, Rect};
use content::Set;
use game::PlayerView;
use scenery::{Camera, Light, Scenery};
use world::Point;

use super::{Cast, Staging};
use crate::art::Art;
use crate::stage::Stage;

#[derive(Default)]
pub(crate) struct Elsewhere {
    /// Made when it is first painted, and kept for the scenes that follow at the same water.
    scenery: Option<Scenery>,
}

impl Elsewhere {
    pub(crate) fn camera(game: PlayerView, set: Set, frame: Rect) -> Camera {
        Camera::new(frame, game.content().water(set.water).unwrap_or(game.water()), Point::new(set.at, 0.0))
    }

    pub(crate) fn step(&mut self, game: PlayerView, calm: bool) {
        if let Some(scenery) = &mut self.scenery {
            scenery.calm = calm;
            scenery.step(game.conditions());
        }
    }

    pub(crate) fn paint(
        &mut self,
        frame: &mut Canvas,
        game: PlayerView,
        staging: &Staging,
        cast: &Cast,
        art: &Art,
        clock: u32,
    ) {
        let Some((set, water)) = staging.set.and_then(|set| Some((set, game.content().water(set.water)?))) else {
            return;
        };
        let (camera, conditions) = (Self::camera(game, set, frame.bounds()), staging.conditions(game, water));
        let season = conditions.moment.season();
        self.scenery.take_if(|scenery| !scenery.shows(water, season));
        let scenery = self.scenery.get_or_insert_with(|| Scenery::new(water, season, &art.sheet, game.pond().is_dug()));
        let stage = Stage { camera: &camera, light: Light::of(&conditions), art, clock, wind: conditions.wind };
        scenery.paint_behind(frame, &camera, &conditions);
        cast.paint(frame, &stage, game, staging);
        scenery.paint_front(frame, &camera, &conditions, false, &|_, _| {});
    }
}
