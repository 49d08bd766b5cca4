//! The yard at home. A lawn is laid over the water, and leaves only the pond and the brook open.

mod garden;
mod hut;
mod lawn;
mod waterside;

use canvas::Canvas;
use world::{Plot, Point, Water, Yard};

use crate::camera::{FAR_PIXELS_PER_METRE, WATER_ROWS};
use crate::glow::glow;
use crate::layer::Layer;
use crate::light::AMBIENCE;
use crate::painter::Painter;
use crate::palette::{Flora, PLASTER};
use crate::view::View;
use crate::weather::{smoke, veil};
use crate::{Camera, PIXELS_PER_METRE};

/// The share of haze at the far hedge on a clear day, as on any far bank.
const FAR_HAZE: f32 = 0.11;

/// Something upright on the lawn.
struct Standing {
    picture: Layer,
    place: Point,
    /// Pixels that its top moves in a gale.
    give: f32,
}

/// Sets things out on the lawn, each at the size that its distance gives it.
struct Planter<'a> {
    flora: &'a Flora,
    camera: Camera,
    things: Vec<Standing>,
}

impl Planter<'_> {
    /// Rows of a picture below the ground, for its shadow.
    const UNDERFOOT: i32 = 6;

    fn scale(&self, place: Point) -> f32 {
        self.camera.project(place).scale
    }

    /// `paint` is given a painter of `size`, and the pixel of it that stands on `place`.
    fn set(&mut self, place: Point, size: (i32, i32), give: f32, paint: impl FnOnce(&mut Painter, i32, i32)) {
        let seed = (place.x.abs() * 97.0 + place.y * 7919.0) as u64;
        let mut painter = Painter::new(size.0, size.1 + Self::UNDERFOOT, self.flora, seed);
        paint(&mut painter, size.0 / 2, size.1);
        self.things.push(Standing { picture: painter.sprite(Self::UNDERFOOT), place, give });
    }
}

pub(crate) struct Homestead {
    lawn: Layer,
    middle: f32,
    /// The farthest first.
    things: Vec<Standing>,
    door: Point,
}

impl Homestead {
    pub(crate) fn new(water: &Water, yard: &Yard, flora: &Flora, dug: bool) -> Self {
        let camera = lawn::camera(water);
        let (mut planter, door) = (Planter { flora, camera, things: Vec::new() }, yard.plot(Plot::Door));
        let survey = lawn::Survey { yard, dug };
        planter.set(door, hut::SIZE, 0.0, hut::paint);
        garden::plant(&mut planter, &survey);
        waterside::plant(&mut planter, &survey);
        let mut things = planter.things;
        things.sort_by(|a, b| b.place.y.total_cmp(&a.place.y));
        Self { lawn: lawn::paint(&camera, &survey, flora), middle: water.length() / 2.0, things, door }
    }

    pub(crate) fn paint_lawn(&self, frame: &mut Canvas, view: &View) {
        let (x, feet) = view.camera.on_bank(self.middle);
        // Its far rows keep up with the far bank, and its near ones with the angler.
        let lag = (x - view.width() / 2) as f32 * (1.0 - FAR_PIXELS_PER_METRE / PIXELS_PER_METRE) / WATER_ROWS as f32;
        self.lawn.draw_sheared(frame, (x, feet), lag, |colour| view.near(colour));
        for up in WATER_ROWS / 3..=WATER_ROWS {
            veil(frame, feet - up, view.light.mood.haze, haze(view, feet - up));
        }
    }

    pub(crate) fn paint_standing(&self, frame: &mut Canvas, view: &View) {
        for thing in &self.things {
            let at = view.camera.project(thing.place).pixel();
            let (bend, haze) = (view.sway(thing.place.x) * thing.give, AMBIENCE.max(haze(view, at.1)));
            thing.picture.draw_bent(frame, at, bend, |colour| view.light.built(colour, haze));
        }
        let (x, y) = view.camera.project(self.door).pixel();
        for size in [1.7, 1.3, 1.0] {
            smoke(frame, view, (x + hut::CHIMNEY.0, y - hut::CHIMNEY.1), size, view.near(PLASTER[5]));
        }
        let dark = (view.light.darkness() - 0.25) / 0.75;
        for (aside, up) in hut::LIGHTS {
            glow(frame, (x + aside, y - up), 26, dark * 0.7);
        }
        glow(frame, (x, y), 84, dark * 0.55);
    }
}

/// The share of haze before what stands on a row of the lawn.
fn haze(view: &View, row: i32) -> f32 {
    let far = (1.0 - (row - view.camera.horizon()) as f32 / (WATER_ROWS as f32 * 2.0 / 3.0)).max(0.0);
    far * (FAR_HAZE + 0.62 * view.light.murk + 0.15 * view.light.mood.mist)
}
