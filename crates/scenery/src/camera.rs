//! Where a place on the water lies in the frame.

use canvas::Rect;
use world::{Point, Water};

/// Pixels to a metre along the near bank.
pub const PIXELS_PER_METRE: f32 = 16.0;
/// Pixels to a metre along the far bank.
pub(crate) const FAR_PIXELS_PER_METRE: f32 = 6.0;
/// Rows from the angler's feet up to the far bank, which no cast reaches.
pub(crate) const WATER_ROWS: i32 = 174;
/// The most rows that any frame shows below the angler's feet.
pub(crate) const MOST_BANK_ROWS: i32 = 120;
/// The fewest, which leave the foot of the stall above the row of buttons.
const LEAST_BANK_ROWS: i32 = 67;
const LEAST_HEIGHT: i32 = 360;

/// Out to this many metres no cell is thinner than `CELL_ROWS`; the rest is squeezed under the far bank.
const CLEAR_REACH: f32 = 32.0;
const CELL_ROWS: f32 = 3.0;
/// Rows added to the near water, half of them within `NEAR_REACH` metres, so that a short cast has room.
const NEAR_ROWS: f32 = 63.0;
const NEAR_REACH: f32 = 4.5;
const CLEAR_ROWS: f32 = CELL_ROWS * CLEAR_REACH + NEAR_ROWS * CLEAR_REACH / (CLEAR_REACH + NEAR_REACH);
const SQUEEZED_ROWS: f32 = WATER_ROWS as f32 - CLEAR_ROWS;
/// Rows to a metre behind the angler.
const UNDERFOOT_ROWS: f32 = 13.0;

/// A place on the water as the frame shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projected {
    pub x: f32,
    pub y: f32,
    /// How large things are there: 1 at the angler's feet, and about 0.4 at the far bank.
    pub scale: f32,
}

impl Projected {
    pub fn pixel(self) -> (i32, i32) {
        // Truncation after an offset rounds alike on both sides of the frame's edge, without a call to `floor`.
        const OFFSET: i32 = 4096;
        let round = |exact: f32| (exact + OFFSET as f32 + 0.5) as i32 - OFFSET;
        (round(self.x), round(self.y))
    }
}

/// The view from behind an angler. It is cheap: make one for each frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    frame: Rect,
    angler: Point,
    /// The place in the middle of the frame, level with the angler's feet.
    focus: Point,
    feet_row: i32,
}

impl Camera {
    /// Follows `angler`, and stops at the ends of the bank. A taller frame shows mostly more sky.
    pub fn new(frame: Rect, water: &Water, angler: Point) -> Self {
        let half = (frame.w as f32 / 2.0 / PIXELS_PER_METRE).min(water.length() / 2.0);
        // The bank scrolls by whole pixels, so that nothing standing on it trembles.
        let x = (angler.x.clamp(half, water.length() - half) * PIXELS_PER_METRE).round() / PIXELS_PER_METRE;
        let bank_rows = (LEAST_BANK_ROWS + (frame.h - LEAST_HEIGHT).max(0) / 5).min(MOST_BANK_ROWS);
        Self { frame, angler, focus: Point::new(x, angler.y), feet_row: frame.h - bank_rows }
    }

    /// The same view, with [`Self::feet`] at another angler.
    pub fn about(self, angler: Point) -> Self {
        Self { angler, ..self }
    }

    pub fn frame(&self) -> Rect {
        self.frame
    }

    /// The pixel between the angler's feet.
    pub fn feet(&self) -> (i32, i32) {
        self.project(self.angler).pixel()
    }

    /// The first row of water, under the far bank.
    pub fn horizon(&self) -> i32 {
        self.feet_row - WATER_ROWS
    }

    pub fn project(&self, place: Point) -> Projected {
        let rise = rise(place.y - self.focus.y);
        let scale = scale_at(rise);
        let x = (self.frame.w / 2) as f32 + (place.x - self.focus.x) * PIXELS_PER_METRE * scale;
        Projected { x, y: self.feet_row as f32 - rise, scale }
    }

    /// The place under a pixel. The sky gives a place far out, and the near bank one with a negative `y`.
    pub fn unproject(&self, x: i32, y: i32) -> Point {
        let rise = (self.feet_row - y).min(WATER_ROWS - 1) as f32;
        self.focus.shift((x - self.frame.w / 2) as f32 / (PIXELS_PER_METRE * scale_at(rise)), distance(rise))
    }

    /// A quick test: false only where nothing within `metres` of `place` can be in the frame.
    #[inline]
    pub(crate) fn may_show(&self, place: Point, metres: f32) -> bool {
        let behind = (self.frame.h - self.feet_row) as f32 / UNDERFOOT_ROWS;
        let aside = self.frame.w as f32 / 2.0 / FAR_PIXELS_PER_METRE;
        place.y + metres > self.focus.y - behind && (place.x - self.focus.x).abs() - metres < aside
    }

    pub(crate) fn focus(&self) -> Point {
        self.focus
    }

    /// Where the place `x` metres along the near bank is. The bank slides down as the angler leaves it.
    pub(crate) fn on_bank(&self, x: f32) -> (i32, i32) {
        self.project(Point::new(x, 0.0)).pixel()
    }
}

/// Rows above the feet of water that lies `out` metres ahead.
fn rise(out: f32) -> f32 {
    if out <= 0.0 {
        out * UNDERFOOT_ROWS
    } else if out <= CLEAR_REACH {
        CELL_ROWS * out + NEAR_ROWS * out / (out + NEAR_REACH)
    } else {
        let unsqueezed = CELL_ROWS * (out - CLEAR_REACH);
        CLEAR_ROWS + SQUEEZED_ROWS * unsqueezed / (unsqueezed + SQUEEZED_ROWS)
    }
}

/// The inverse of [`rise`].
fn distance(rise: f32) -> f32 {
    if rise <= 0.0 {
        rise / UNDERFOOT_ROWS
    } else if rise <= CLEAR_ROWS {
        let linear = CELL_ROWS * NEAR_REACH + NEAR_ROWS - rise;
        ((linear * linear + 4.0 * CELL_ROWS * NEAR_REACH * rise).sqrt() - linear) / (2.0 * CELL_ROWS)
    } else {
        let squeezed = rise - CLEAR_ROWS;
        CLEAR_REACH + SQUEEZED_ROWS * squeezed / (SQUEEZED_ROWS - squeezed) / CELL_ROWS
    }
}

/// Scale falls evenly with the rows, so a straight cast is a straight line.
fn scale_at(rise: f32) -> f32 {
    1.0 - (1.0 - FAR_PIXELS_PER_METRE / PIXELS_PER_METRE) * rise.max(0.0) / WATER_ROWS as f32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shipped_waters;

    fn camera(width: i32, height: i32, angler: Point) -> Camera {
        Camera::new(Rect::new(0, 0, width, height), &shipped_waters()[0], angler)
    }

    #[test]
    fn every_cell_within_reach_is_three_rows_deep_and_a_short_cast_has_room() {
        assert!((0..32).all(|metre| rise(metre as f32 + 1.0) - rise(metre as f32) >= 3.0));
        assert!(rise(6.0) > 45.0);
        assert!(rise(1000.0) < WATER_ROWS as f32);
    }

    #[test]
    fn a_pixel_of_water_projects_back_onto_itself() {
        for camera in [camera(640, 360, Point::new(50.3, 0.0)), camera(1001, 700, Point::new(3.0, 21.7))] {
            let water = Rect::new(0, camera.horizon() + 1, camera.frame.w, camera.frame.h - camera.horizon() - 1);
            for (x, y) in water.points().step_by(37) {
                assert_eq!(camera.project(camera.unproject(x, y)).pixel(), (x, y));
            }
        }
    }

    #[test]
    fn the_angler_is_central_until_the_bank_ends_and_stays_in_front_when_afloat() {
        assert_eq!(camera(640, 360, Point::new(50.0, 0.0)).feet(), (320, 293));
        assert_eq!(camera(640, 360, Point::new(50.0, 30.0)).feet(), (320, 293));
        assert_eq!(camera(640, 360, Point::new(1.0, 0.0)).feet(), (16, 293));
    }
}
