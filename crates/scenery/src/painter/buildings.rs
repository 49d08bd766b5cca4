//! Walls, roofs, windows and timber.

use canvas::{Rect, grain, noise};

use super::Painter;
use crate::palette::{LAMPLIGHT, Ramp, SHADOW, STONE, WOOD, band};

/// A rectangle as a polygon.
pub(crate) fn corners(area: Rect) -> [(i32, i32); 4] {
    [(area.x, area.y), (area.right(), area.y), (area.right(), area.bottom()), (area.x, area.bottom())]
}

impl Painter {
    /// Fills a polygon from `ramp`, by a value between 0 and 1 for each pixel.
    pub(crate) fn surface(&mut self, outline: &[(i32, i32)], ramp: &Ramp, value: impl Fn(i32, i32) -> f32) {
        let outline: Vec<_> = outline.iter().map(|&(x, y)| (x as f32, y as f32)).collect();
        self.canvas.polygon_with(&outline, |x, y| band(ramp, value(x, y)));
    }

    /// Courses of blocks `course` pixels high, around the value `tone`.
    pub(crate) fn masonry(&mut self, outline: &[(i32, i32)], course: i32, ramp: &Ramp, tone: f32) {
        self.surface(outline, ramp, |x, y| {
            let (row, length) = (y / course, course * 2 + 1);
            let shifted = x + (grain(row, 0, 3) * length as f32) as i32;
            let joint = y % course == course - 1 || shifted % length == 0;
            let stain = noise(x as f32 / 14.0, y as f32 / 11.0, 9) * 0.16;
            tone - 0.16 + stain + if joint { -0.1 } else { grain(shifted / length, row, 4) * 0.22 }
        });
    }

    /// Upright boards `board` pixels wide.
    pub(crate) fn boards(&mut self, outline: &[(i32, i32)], board: i32, ramp: &Ramp, tone: f32) {
        self.surface(outline, ramp, |x, y| {
            let streak = noise(x as f32 / 1.5, y as f32 / 9.0, 2) * 0.12;
            if x % board == 0 { tone - 0.24 } else { tone - 0.1 + grain(x / board, 0, 5) * 0.14 + streak }
        });
    }

    /// A pitched roof over `eaves`, whose ridge is `hip` pixels shorter at each end, with the shadow that it casts.
    pub(crate) fn roof(&mut self, eaves: Rect, hip: i32, ramp: &Ramp) {
        let (left, right, top, bottom) = (eaves.x, eaves.right(), eaves.y, eaves.bottom());
        let (cover, rough) = (self.flora.or_snow(*ramp), if self.flora.is_snowy() { 0.3 } else { 1.0 });
        self.surface(&[(left + hip, top), (right - hip, top), (right, bottom), (left, bottom)], &cover, |x, y| {
            let course = (y - top) / 3;
            let tile = grain((x + course * 2) / 3, course, 7) * 0.2 - f32::from((y - top) % 3 == 2) * 0.22;
            let lit = 0.14 * (1.0 - 2.0 * (x - left) as f32 / eaves.w as f32) + f32::from(y == top) * 0.25;
            0.8 + (tile + lit - 0.3) * rough
        });
        self.fill(left, bottom - 1, eaves.w, 1, ramp[1]);
        self.canvas.recolour(Rect::new(left, bottom, eaves.w, 1 + eaves.h / 12), |_, _, wall| {
            if wall.alpha() == 0 { wall } else { SHADOW.over(wall) }
        });
    }

    /// A window that shines at night. A large one has a frame and bars.
    pub(crate) fn window(&mut self, x: i32, y: i32, width: i32, height: i32) {
        self.fill(x, y, width, height, LAMPLIGHT);
        if width >= 5 {
            self.canvas.outline(Rect::new(x, y, width, height).inset(-1), WOOD[1]);
            self.fill(x + width / 2, y, 1, height, WOOD[1]);
            self.fill(x, y + height / 2, width, 1, WOOD[1]);
        }
    }

    /// A house with its door, windows and chimney. Returns the top of the chimney.
    pub(crate) fn cottage(&mut self, walls: Rect, wall: &Ramp, roof: &Ramp) -> (i32, i32) {
        let Rect { x, y, w, h } = walls;
        let side = w / 4;
        self.surface(&corners(walls), wall, |column, row| {
            let weathering = noise(column as f32 / 4.0, row as f32 / 3.0, 1) * 0.14;
            weathering + if column < x + w - side { 0.64 } else { 0.3 }
        });
        let (pane, rise) = ((h / 3).max(1), h * 5 / 6 + 1);
        self.fill(x + w * 2 / 5 - 1, y + h / 3, pane, h - h / 3, WOOD[1]);
        for left in [x + w / 9 + 1, x + w * 3 / 5 - 1] {
            self.window(left, y + h / 3, pane, pane + 1);
        }
        let chimney = Rect::new(x + w * 2 / 3, y - rise - h / 5 - 1, (w / 10).max(1), rise);
        self.masonry(&corners(chimney), 2, &STONE, 0.5);
        self.roof(Rect::new(x - 1 - w / 16, y - rise + 1, w + 2 + w / 8, rise), w / 5, roof);
        (chimney.centre().0, chimney.y)
    }

    /// A round post, lit on its left and on its sawn top.
    pub(crate) fn post(&mut self, x: i32, ground: i32, width: i32, height: i32, ramp: &Ramp) {
        let top = ground - height;
        self.fill(x, top, width, height, ramp[2]);
        self.fill(x, top, 1, height, ramp[3]);
        self.fill(x + width - 1, top, 1, height, ramp[1]);
        self.fill(x, top, width, 1 + width / 4, self.flora.or_snow(*ramp)[5]);
    }

    /// A level beam `depth` pixels deep.
    pub(crate) fn beam(&mut self, x: i32, y: i32, width: i32, depth: i32, ramp: &Ramp) {
        self.fill(x, y, width, depth, ramp[3]);
        self.fill(x, y + depth - 1, width, 1, ramp[1]);
        self.fill(x, y, width, 1, self.flora.or_snow(*ramp)[4]);
    }

    pub(crate) fn fence(&mut self, (left, right): (i32, i32), ground: i32, height: i32, ramp: &Ramp) {
        for rail in [height * 4 / 5, height * 2 / 5] {
            self.beam(left, ground - rail, right - left, 1 + height / 9, ramp);
        }
        for x in (left..=right).step_by(height as usize * 4 / 3) {
            self.post(x, ground, 1 + height / 6, height, ramp);
        }
    }

    /// A wooden boat from the side, with its bow to the right and its inside showing.
    pub(crate) fn hull(&mut self, x: i32, waterline: i32, length: i32, paint: &Ramp) {
        let (depth, inside) = (length / 6 + 1, self.flora.or_snow(WOOD));
        let gunwale = waterline - depth;
        self.oval(x, gunwale, length, depth + 2, inside[4]);
        self.oval(x, gunwale, length - 3, depth, inside[1]);
        for seat in [-length / 4, length / 8] {
            self.fill(x + seat, gunwale - depth / 2 + 1, length / 12 + 1, depth, inside[3]);
        }
        for aside in -length / 2..=length / 2 {
            let end = (aside as f32 / length as f32 * 2.0).abs();
            let top = gunwale + ((1.0 - end * end) * depth as f32 * 0.45) as i32 - (aside.max(0) * 4 / length);
            let bottom = waterline + 1 - (end.powi(5) * depth as f32 * 0.8) as i32;
            for y in top..bottom {
                let strake = 0.66 - (y - top) as f32 / depth as f32 * 0.5 - f32::from((y - top) % 3 == 0) * 0.14;
                self.canvas.set(x + aside, y, if y == top { inside[5] } else { band(paint, strake) });
            }
        }
    }
}
