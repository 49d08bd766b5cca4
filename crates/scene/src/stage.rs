//! `Stage`: the camera, light and clock that the painters of one frame share.

use canvas::{Canvas, Colour};
use scenery::{Camera, Light};
use world::Point;

use crate::art::Art;
use crate::px::{Px, px};

#[derive(Clone, Copy)]
pub(crate) struct Stage<'a> {
    pub(crate) camera: &'a Camera,
    pub(crate) light: Light,
    pub(crate) art: &'a Art,
    /// Steps since the scene began.
    pub(crate) clock: u32,
    /// From -1, a gale to the left, to 1.
    pub(crate) wind: f32,
}

/// Where `camera` shows `place`.
pub(crate) fn seen(camera: &Camera, place: Point) -> Px {
    let projected = camera.project(place);
    px(projected.x, projected.y)
}

impl Stage<'_> {
    pub(crate) fn at(&self, place: Point) -> Px {
        seen(self.camera, place)
    }

    /// 1 at the angler's feet, and less with distance.
    pub(crate) fn scale(&self, place: Point) -> f32 {
        self.camera.project(place).scale
    }

    /// What is fished with keeps a share of its daylight colour, so that it stands out from the landscape at any hour.
    #[inline]
    pub(crate) fn lit(&self, colour: Colour) -> Colour {
        self.light.lit(colour).mix_256(colour, 100)
    }

    pub(crate) fn foam(&self) -> Colour {
        self.light.gleam().mix(Colour::WHITE, 0.4)
    }

    /// Paints a sprite in the light of the hour, with the middle of its lower edge at `foot`.
    pub(crate) fn stand(&self, frame: &mut Canvas, sprite: &Canvas, foot: Px) {
        let (x, y) = foot.whole();
        frame.blit_with(sprite, x - sprite.width() / 2, y - sprite.height(), |colour| self.lit(colour));
    }
}
