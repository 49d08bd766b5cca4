//! `WorkPreview`: a work's deck from close by, in any state, without the cost of baking a landscape.

use base::{Moment, Span, Weather, WorkState};
use canvas::{Canvas, Rect, noise, shade};
use world::{Conditions, Water, WorkSite};

use super::super::Features;
use crate::palette::{Flora, SNOW};
use crate::places::Place;
use crate::view::View;
use crate::{Camera, Light};

pub struct WorkPreview {
    /// With the work as it is shown.
    water: Water,
    features: Features,
}

impl WorkPreview {
    pub const SIZE: (i32, i32) = (316, 200);

    pub fn new(water: &Water, state: WorkState, conditions: &Conditions) -> Self {
        let mut water = water.clone();
        water.work = water.work.map(|site| WorkSite { state, ..site });
        let mut features = Features::new(&water, &Flora::of(conditions.moment.season()), conditions.frozen);
        features.carry(Some(Span::new(WorkSite::LENGTH, WorkSite::LENGTH)));
        Self { water, features }
    }

    pub fn shows(&self, state: WorkState) -> bool {
        self.water.work.is_some_and(|site| site.state == state)
    }

    pub fn paint(&mut self, conditions: &Conditions, seconds: f32) -> Canvas {
        // It is always shown at a fair noon.
        let (moment, weather) = (Moment::at(conditions.moment.day(), 12), Weather::Clear);
        let conditions = &Conditions { moment, weather, previous_weather: weather, ..*conditions };
        let (light, liquid) = (Light::of(conditions), Place::of(&self.water).liquid.colours);
        let colours = if conditions.frozen { [SNOW[4], SNOW[3], SNOW[2]] } else { [liquid[0], liquid[1], liquid[2]] };
        let (colours, drift) =
            (colours.map(|it| light.lit(it).mix(light.sky(), 0.25)), seconds * f32::from(!conditions.frozen));
        let mut frame = Canvas::from_fn(Self::SIZE.0, Self::SIZE.1, |x, y| {
            let ripple = noise(x as f32 / 22.0 + drift * 0.3, y as f32 / 1.6, 3);
            shade(&colours, 0.3 + 0.45 * y as f32 / Self::SIZE.1 as f32 + 0.25 * f32::from(ripple < 0.62), x, y)
        });
        paint_the_distance(&mut frame, &light, &Flora::of(moment.season()));
        let Some(site) = self.water.work else { return frame };
        let camera = Camera::new(frame.bounds(), &self.water, site.plank(0.6, WorkSite::LENGTH - 0.4).shift(-2.0, 0.0));
        let view = &View { camera: &camera, conditions, light, seconds, blown: 0.0 };
        self.features.refresh(view);
        self.features.paint_flat(&mut frame, view);
        self.features.paint_standing(&mut frame, view);
        frame
    }
}

/// A strip of sky over a wooded shore, which says that the rest is water.
fn paint_the_distance(frame: &mut Canvas, light: &Light, flora: &Flora) {
    const SHORE: i32 = 46;
    frame.recolour(Rect::new(0, 0, frame.width(), SHORE + 12), |x, y, water| {
        let trees = 5.0 + 9.0 * noise(x as f32 / 34.0, 0.0, 5) + 4.0 * noise(x as f32 / 5.0, 0.0, 6);
        let leaves = light.masked(shade(&flora.leaves[1][1..5], noise(x as f32 / 4.0, y as f32 / 3.0, 7), x, y), 0.35);
        match (SHORE - y) as f32 {
            up if up > trees => shade(&light.mood.sky[2..6], y as f32 / SHORE as f32, x, y),
            up if up > 0.0 => leaves,
            up if -up < trees * 0.6 && y % 3 != 0 => water.mix(leaves, 0.5),
            _ => water,
        }
    });
}
