//! The ground of the yard, in perspective: grass, the banks of the brook, and the pond's rim or its dry hollow.

use canvas::{Colour, Rect, grain, noise, shade};
use world::{Plot, Point, Water, Yard};

use crate::Camera;
use crate::backdrop::STRIP_WIDTH;
use crate::camera::WATER_ROWS;
use crate::layer::Layer;
use crate::painter::Painter;
use crate::palette::{EARTH, Flora, SHADOW, SNOW, band};
use crate::view::wave;

/// Rows of cut earth that show where a bank faces the viewer, and of its shadow on the water.
const FACE_ROWS: i32 = 4;
const SHADOW_ROWS: i32 = 4;

/// Metres out at which the brook is lost under the hedge.
const BROOK_END: f32 = 36.0;

/// What lies where.
pub(super) struct Survey<'a> {
    pub(super) yard: &'a Yard,
    pub(super) dug: bool,
}

impl Survey<'_> {
    /// Metres along the bank at which the brook runs, `out` from it.
    pub(super) fn brook(&self, out: f32) -> f32 {
        let pool = self.yard.plot(Plot::Trap);
        let up = (out - pool.y).max(0.0);
        pool.x + 0.4 * up.min(6.0) + 0.16 * up + wave(up.sqrt() * 0.36) * up.min(6.0) * 0.2
    }

    fn in_brook(&self, place: Point) -> bool {
        let pool = self.yard.plot(Plot::Trap);
        let (aside, out) = ((place.x - pool.x) / 2.3, (place.y - pool.y) / if place.y < pool.y { 1.2 } else { 2.0 });
        aside * aside + out * out < 1.0
            || place.y > pool.y && place.y < BROOK_END && (place.x - self.brook(place.y)).abs() < 0.85
    }

    /// Under 1 in the pond. Its rim wanders, but only outward, so that no rig lies on the grass.
    fn outward(&self, place: Point) -> f32 {
        self.yard.pond.outward(place) - 0.09 * noise(place.x / 1.9, place.y / 2.4, 31) * (place.y / 4.0).min(1.0)
    }

    fn is_wet(&self, place: Point) -> bool {
        self.in_brook(place) || self.dug && self.outward(place) < 1.0
    }

    /// Whether something may grow at `place`.
    pub(super) fn is_lawn(&self, place: Point) -> bool {
        self.outward(place) > 1.08 && [-0.5, 0.0, 0.5].iter().all(|&aside| !self.in_brook(place.shift(aside, 0.0)))
    }
}

/// The view in which the lawn is painted: from the middle of the bank, and as wide as the land beyond.
pub(super) fn camera(water: &Water) -> Camera {
    Camera::new(Rect::new(0, 0, STRIP_WIDTH, 0), water, Point::new(water.length() / 2.0, 0.0))
}

/// Anchored at the feet of an angler in the middle of the bank.
pub(super) fn paint(camera: &Camera, survey: &Survey, flora: &Flora) -> Layer {
    let mut painter = Painter::new(STRIP_WIDTH, WATER_ROWS, flora, 1);
    for x in 0..STRIP_WIDTH {
        // Rows since the last land above, while in water.
        let mut afloat = 0;
        for y in 0..WATER_ROWS {
            let place = camera.unproject(x, camera.horizon() + y);
            let (near, outward) = (y as f32 / WATER_ROWS as f32, survey.outward(place));
            let face = (FACE_ROWS as f32 * (0.4 + near)) as i32;
            afloat = if survey.is_wet(place) { afloat + 1 } else { 0 };
            let colour = match afloat {
                0 if outward < 1.0 => hollow(flora, outward, x, y),
                0 if outward < 1.035 && survey.dug => shade(&flora.or_snow(EARTH), 0.5 + grain(x, y, 3) * 0.2, x, y),
                0 => grass(flora, place, near, x, y),
                _ if y < afloat => Colour::CLEAR,
                _ if afloat <= face => EARTH[if afloat == face { 0 } else { 1 + usize::from(grain(x, y, 2) < 0.3) }],
                _ if flora.is_snowy() && outward > 0.9 && outward < 1.0 => band(&SNOW[2..], (outward - 0.9) * 10.0),
                _ if afloat <= face + SHADOW_ROWS => SHADOW,
                _ => Colour::CLEAR,
            };
            painter.canvas.set(x, y, colour);
        }
    }
    Layer::new(&painter.canvas, (STRIP_WIDTH / 2, WATER_ROWS))
}

/// Its patches are long and flat, since walking slants whatever is upright in this picture.
fn grass(flora: &Flora, place: Point, near: f32, x: i32, y: i32) -> Colour {
    let patch = noise(place.x / 4.5 + 90.0, (y as f32 + 4.0).sqrt() * 1.5, 13) * 0.3;
    let streak = noise(x as f32 / (5.0 + 6.0 * near), y as f32 / 1.6, 14) * 0.16;
    let value = 0.58 - 0.12 * near + patch + streak;
    if flora.is_snowy() {
        shade(&flora.grass, value + 0.1, x, y)
    } else {
        band(&flora.grass, value - 0.04 + grain(x / 2, y, 1) * 0.06)
    }
}

/// Dry, cracked mud that darkens toward the middle, with grass creeping in from the rim.
fn hollow(flora: &Flora, outward: f32, x: i32, y: i32) -> Colour {
    let (across, down) = (x as f32, y as f32);
    let patch = noise(across / 13.0, down / 2.6, 5);
    if outward + patch * 0.3 > 1.04 {
        return band(&flora.grass, 0.3 + patch * 0.2 + f32::from(flora.is_snowy()) * 0.25);
    }
    let cracked = (noise(across / 17.0, down / 5.0, 6) - 0.5).abs() < 0.025 && outward < 0.7 && !flora.is_snowy();
    shade(&flora.or_snow(EARTH), 0.36 + outward * 0.3 + patch * 0.16 - f32::from(cracked) * 0.25, x, y)
}
