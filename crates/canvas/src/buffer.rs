//! The pixel buffer. Frames and sprites are both canvases.

use crate::{Colour, Rect, rows};

/// Pixels with alpha. Painting blends, and whatever falls outside the clip is dropped.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Canvas {
    width: i32,
    height: i32,
    clip: Rect,
    pixels: Vec<Colour>,
}

impl Canvas {
    /// A transparent canvas.
    pub fn new(width: i32, height: i32) -> Self {
        let (width, height) = (width.max(0), height.max(0));
        let pixels = vec![Colour::CLEAR; width as usize * height as usize];
        Self { width, height, clip: Rect::new(0, 0, width, height), pixels }
    }

    pub fn from_fn(width: i32, height: i32, mut colour: impl FnMut(i32, i32) -> Colour) -> Self {
        let mut canvas = Self::new(width, height);
        canvas.recolour(canvas.bounds(), |x, y, _| colour(x, y));
        canvas
    }

    #[inline]
    pub fn width(&self) -> i32 {
        self.width
    }

    #[inline]
    pub fn height(&self) -> i32 {
        self.height
    }

    #[inline]
    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    pub fn clip(&self) -> Rect {
        self.clip
    }

    /// Confines painting to `area` and returns the clip that held before.
    pub fn set_clip(&mut self, area: Rect) -> Rect {
        let area = area.intersect(self.bounds());
        std::mem::replace(&mut self.clip, area)
    }

    /// Runs `paint` with the clip narrowed to `area`.
    pub fn clipped<T>(&mut self, area: Rect, paint: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.set_clip(area.intersect(self.clip));
        let result = paint(self);
        self.clip = outer;
        result
    }

    #[inline]
    pub fn pixels(&self) -> &[Colour] {
        &self.pixels
    }

    /// Every pixel, whatever the clip.
    #[inline]
    pub fn pixels_mut(&mut self) -> &mut [Colour] {
        &mut self.pixels
    }

    /// RGBA bytes, row by row.
    pub fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.pixels)
    }

    #[inline]
    pub fn row(&self, y: i32) -> &[Colour] {
        &self.pixels[(y * self.width) as usize..][..self.width as usize]
    }

    /// A whole row, whatever the clip.
    #[inline]
    pub fn row_mut(&mut self, y: i32) -> &mut [Colour] {
        &mut self.pixels[(y * self.width) as usize..][..self.width as usize]
    }

    /// The pixel, or transparency outside the canvas.
    #[inline]
    pub fn get(&self, x: i32, y: i32) -> Colour {
        if self.bounds().contains(x, y) { self.pixels[(y * self.width + x) as usize] } else { Colour::CLEAR }
    }

    /// Replaces a pixel without blending.
    #[inline]
    pub fn set(&mut self, x: i32, y: i32, colour: Colour) {
        if self.clip.contains(x, y) {
            self.pixels[(y * self.width + x) as usize] = colour;
        }
    }

    pub fn dot(&mut self, x: i32, y: i32, colour: Colour) {
        self.dot_in_a_loop(x, y, colour);
    }

    /// For lines and letters. Everywhere else a call is worth the room that it saves.
    #[inline(always)]
    pub(crate) fn dot_in_a_loop(&mut self, x: i32, y: i32, colour: Colour) {
        if self.clip.contains(x, y) {
            let pixel = &mut self.pixels[(y * self.width + x) as usize];
            *pixel = if colour.alpha() == 255 { colour } else { colour.over(*pixel) };
        }
    }

    /// Replaces each pixel of `area` by a function of its place and its colour.
    #[inline]
    pub fn recolour(&mut self, area: Rect, mut colour: impl FnMut(i32, i32, Colour) -> Colour) {
        let area = area.intersect(self.clip);
        if area.is_empty() {
            return;
        }
        for y in area.y..area.bottom() {
            for (pixel, x) in self.row_mut(y)[area.x as usize..area.right() as usize].iter_mut().zip(area.x..) {
                *pixel = colour(x, y, *pixel);
            }
        }
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        let area = area.intersect(self.clip);
        if area.is_empty() || colour.alpha() == 0 {
            return;
        }
        for y in area.y..area.bottom() {
            let row = &mut self.row_mut(y)[area.x as usize..area.right() as usize];
            match colour.alpha() {
                255 => row.fill(colour),
                _ if row.len() < 4 => row.iter_mut().for_each(|below| *below = colour.over(*below)),
                _ => rows::wash(row, colour),
            }
        }
    }

    /// Paints `sprite` with its top left corner at `x`, `y`.
    pub fn blit(&mut self, sprite: &Self, x: i32, y: i32) {
        self.blit_rows(sprite, x, y, rows::overlay);
    }

    /// Paints `sprite` with each of its visible pixels passed through `tint`.
    pub fn blit_with(&mut self, sprite: &Self, x: i32, y: i32, tint: impl Fn(Colour) -> Colour) {
        // A sprite is mostly runs of one colour, and a run is tinted once.
        let (mut last, mut tinted) = (Colour::CLEAR, Colour::CLEAR);
        self.blit_rows(sprite, x, y, |pixels, source| {
            for (pixel, &colour) in pixels.iter_mut().zip(source).filter(|(_, colour)| colour.alpha() != 0) {
                if colour != last {
                    (last, tinted) = (colour, tint(colour));
                }
                *pixel = if tinted.alpha() == 255 { tinted } else { tinted.over(*pixel) };
            }
        });
    }

    /// Gives `paint` each row of this canvas that `sprite` covers, and the sprite's part of it.
    fn blit_rows(&mut self, sprite: &Self, x: i32, y: i32, mut paint: impl FnMut(&mut [Colour], &[Colour])) {
        let area = sprite.bounds().shift(x, y).intersect(self.clip);
        for row in (area.y..area.bottom()).filter(|_| !area.is_empty()) {
            let source = &sprite.row(row - y)[(area.x - x) as usize..][..area.w as usize];
            paint(&mut self.row_mut(row)[area.x as usize..area.right() as usize], source);
        }
    }

    /// Paints `sprite` in the middle of `area`.
    pub fn blit_centred(&mut self, sprite: &Self, area: Rect) {
        let place = area.centred(sprite.width, sprite.height);
        self.blit(sprite, place.x, place.y);
    }

    /// Left and right swapped.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| self.get(self.width - 1 - x, y))
    }

    /// A quarter turn clockwise.
    #[must_use]
    pub fn turned(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| self.get(y, self.height - 1 - x))
    }

    /// Each pixel as a square of `factor` pixels.
    #[must_use]
    pub fn enlarged(&self, factor: i32) -> Self {
        Self::from_fn(self.width * factor, self.height * factor, |x, y| self.get(x / factor, y / factor))
    }

    #[must_use]
    pub fn cropped(&self, area: Rect) -> Self {
        Self::from_fn(area.w, area.h, |x, y| self.get(area.x + x, area.y + y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn painting_stays_inside_the_clip_wherever_it_is_aimed() {
        let sprite = Canvas::from_fn(6, 6, |_, _| Colour::WHITE);
        let window = Rect::new(2, 2, 3, 3);
        let mut canvas = Canvas::new(8, 8);
        canvas.clipped(window, |canvas| {
            for (x, y) in Rect::new(-20, -20, 50, 50).points() {
                canvas.blit(&sprite, x, y);
                canvas.fill(Rect::new(x, y, 4, 4), Colour::WHITE);
            }
        });
        assert!(canvas.bounds().points().all(|(x, y)| (canvas.get(x, y) == Colour::WHITE) == window.contains(x, y)));
    }
}
