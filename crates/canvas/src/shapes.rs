//! Lines, outlines and filled shapes.

use crate::{Canvas, Colour, Rect};

impl Canvas {
    /// A one-pixel line that includes both ends.
    pub fn line(&mut self, from: (i32, i32), to: (i32, i32), colour: Colour) {
        self.line_after(from, to, colour);
        self.dot(from.0, from.1, colour);
    }

    /// Joined lines. No joint is painted twice, so a translucent thread stays even.
    pub fn path(&mut self, points: impl IntoIterator<Item = (i32, i32)>, colour: Colour) {
        let mut points = points.into_iter();
        let Some(mut last) = points.next() else { return };
        self.dot(last.0, last.1, colour);
        for point in points {
            self.line_after(last, point, colour);
            last = point;
        }
    }

    fn line_after(&mut self, from: (i32, i32), to: (i32, i32), colour: Colour) {
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let steps = dx.abs().max(dy.abs());
        // Each coordinate with the part of a pixel that it has gone, in halves of `steps`.
        let (mut x, mut y) = ((from.0, steps), (from.1, steps));
        let advance = |(pixel, part): (i32, i32), distance: i32| {
            let part = part + 2 * distance;
            let whole = i32::from(part >= 2 * steps) - i32::from(part < 0);
            (pixel + whole, part - whole * 2 * steps)
        };
        for _ in 0..steps {
            (x, y) = (advance(x, dx), advance(y, dy));
            self.dot_in_a_loop(x.0, y.0, colour);
        }
    }

    /// The outermost pixels of `area`.
    pub fn outline(&mut self, area: Rect, colour: Colour) {
        for y in [area.y, area.bottom() - 1] {
            self.fill(Rect::new(area.x, y, area.w, 1), colour);
        }
        for x in [area.x, area.right() - 1] {
            self.fill(Rect::new(x, area.y + 1, 1, area.h - 2), colour);
        }
    }

    /// The ellipse that fills `area`.
    pub fn ellipse(&mut self, area: Rect, colour: Colour) {
        for row in 0..area.h {
            let height = (2 * row + 1) as f32 / area.h as f32 - 1.0;
            let margin = (area.w as f32 / 2.0 * (1.0 - (1.0 - height * height).sqrt())).round() as i32;
            self.fill(Rect::new(area.x + margin, area.y + row, area.w - 2 * margin, 1), colour);
        }
    }

    /// Fills the pixels whose centres lie inside the polygon.
    pub fn polygon(&mut self, corners: &[(f32, f32)], colour: Colour) {
        self.polygon_with(corners, |_, _| colour);
    }

    /// Fills a polygon with a colour for each pixel.
    pub fn polygon_with(&mut self, corners: &[(f32, f32)], mut colour: impl FnMut(i32, i32) -> Colour) {
        let (top, bottom) =
            corners.iter().fold((f32::MAX, f32::MIN), |(top, bottom), &(_, y)| (top.min(y), bottom.max(y)));
        let mut crossings = Vec::new();
        for y in (top.floor() as i32).max(self.clip().y)..(bottom.ceil() as i32).min(self.clip().bottom()) {
            let middle = y as f32 + 0.5;
            crossings.clear();
            let mut a = corners[corners.len() - 1];
            for &b in corners {
                if (a.1 <= middle) != (b.1 <= middle) {
                    crossings.push((a.0 + (middle - a.1) / (b.1 - a.1) * (b.0 - a.0)).round() as i32);
                }
                a = b;
            }
            crossings.sort_unstable();
            for run in crossings.chunks_exact(2) {
                self.recolour(Rect::new(run[0], y, run[1] - run[0], 1), |x, y, below| colour(x, y).over(below));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_polygon_is_its_rectangle() {
        let (mut polygon, mut rectangle) = (Canvas::new(8, 8), Canvas::new(8, 8));
        polygon.polygon(&[(1.0, 2.0), (6.0, 2.0), (6.0, 5.0), (1.0, 5.0)], Colour::WHITE);
        rectangle.fill(Rect::new(1, 2, 5, 3), Colour::WHITE);
        assert_eq!(polygon, rectangle);
    }

    #[test]
    fn a_line_takes_the_nearest_pixel_in_every_direction() {
        for (dx, dy) in Rect::new(-7, -7, 15, 15).points().filter(|&end| end != (0, 0)) {
            let (mut canvas, steps) = (Canvas::new(15, 15), dx.abs().max(dy.abs()));
            canvas.line((7, 7), (7 + dx, 7 + dy), Colour::WHITE);
            let nearest = |distance: i32, step: i32| 7 + (2 * distance * step + steps).div_euclid(2 * steps);
            assert!((0..=steps).all(|step| canvas.get(nearest(dx, step), nearest(dy, step)) == Colour::WHITE));
        }
    }

    #[test]
    fn a_translucent_path_paints_each_pixel_once() {
        let (mut canvas, thread) = (Canvas::new(8, 8), Colour::WHITE.with_alpha(100));
        canvas.path([(0, 0), (3, 3), (7, 3)], thread);
        assert_eq!(canvas.pixels().iter().filter(|&&pixel| pixel == thread).count(), 8);
    }
}
