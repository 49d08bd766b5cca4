//! Pictures kept as runs of palette indices, so that a new light costs a few colours and never a repaint.

use std::ops::Range;

use canvas::{Canvas, Colour, Rect, rows};
use rustc_hash::FxHashMap;

const MOST_COLOURS: usize = 256;
const SHORTEST_RUN: usize = 5;

/// A row's stretch of visible pixels.
#[derive(Clone, Copy, Debug)]
struct Run {
    x: i16,
    length: u16,
    opaque: bool,
    /// Where its pixels start in `Layer::inks`.
    start: u32,
}

/// One opaque pixel. Reeds and twigs are mostly these, which cost less alone than as runs.
#[derive(Clone, Copy, Debug)]
struct Dot {
    x: i16,
    ink: u8,
}

/// A row that is not empty. Its runs and its dots go from left to right.
#[derive(Clone, Debug)]
struct Row {
    y: i32,
    runs: Range<usize>,
    dots: Range<usize>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Layer {
    /// Measured from the anchor, as the rows are.
    bounds: Rect,
    palette: Vec<Colour>,
    rows: Vec<Row>,
    runs: Vec<Run>,
    inks: Vec<u8>,
    dots: Vec<Dot>,
}

impl Layer {
    /// Indexes `picture`. Its pixel at `anchor` is the one that `draw` places.
    pub(crate) fn new(picture: &Canvas, anchor: (i32, i32)) -> Self {
        let mut layer = Self { bounds: picture.bounds().shift(-anchor.0, -anchor.1), ..Self::default() };
        let mut known = FxHashMap::default();
        let cover = |colour: &Colour| (colour.alpha() != 0, colour.alpha() == 255);
        for row in 0..picture.height() {
            let (mut x, runs, dots) = (-anchor.0 as i16, layer.runs.len(), layer.dots.len());
            for stretch in picture.row(row).chunk_by(|a, b| cover(a) == cover(b)) {
                let ((visible, opaque), start) = (cover(&stretch[0]), layer.inks.len());
                if visible {
                    for same in stretch.chunk_by(|a, b| a == b) {
                        let ink = *known.entry(same[0]).or_insert_with(|| layer.admit(same[0]));
                        layer.inks.extend(std::iter::repeat_n(ink, same.len()));
                    }
                    if opaque && stretch.len() < SHORTEST_RUN {
                        layer.dots.extend(layer.inks.drain(start..).zip(x..).map(|(ink, x)| Dot { x, ink }));
                    } else {
                        layer.runs.push(Run { x, length: stretch.len() as u16, opaque, start: start as u32 });
                    }
                }
                x += stretch.len() as i16;
            }
            let row = Row { y: row - anchor.1, runs: runs..layer.runs.len(), dots: dots..layer.dots.len() };
            if !row.runs.is_empty() || !row.dots.is_empty() {
                layer.rows.push(row);
            }
        }
        layer
    }

    /// A picture anchored at the middle of its bottom edge.
    pub(crate) fn standing(picture: &Canvas) -> Self {
        Self::new(picture, (picture.width() / 2, picture.height()))
    }

    /// Gives a new colour its index. A full palette answers with the nearest colour that it has.
    fn admit(&mut self, colour: Colour) -> u8 {
        if self.palette.len() < MOST_COLOURS {
            self.palette.push(colour);
            return (self.palette.len() - 1) as u8;
        }
        let unlike = |&ink: &u8| -> u32 {
            let pairs = self.palette[usize::from(ink)].channels().into_iter().zip(colour.channels());
            pairs.map(|(a, b)| u32::from(a.abs_diff(b))).sum()
        };
        (0..=u8::MAX).min_by_key(unlike).unwrap_or(0)
    }

    /// Paints the layer with its anchor at `at` and each colour of its palette passed through `light`.
    pub(crate) fn draw(&self, frame: &mut Canvas, at: (i32, i32), light: impl Fn(Colour) -> Colour) {
        self.draw_bent(frame, at, 0.0, light);
    }

    /// As [`Self::draw`], bent like a stalk: the rows farthest from the anchor move `bend` pixels sideways.
    pub(crate) fn draw_bent(&self, frame: &mut Canvas, at: (i32, i32), bend: f32, light: impl Fn(Colour) -> Colour) {
        if !self.bounds.shift(at.0, at.1).pad(-(bend.abs() as i32) - 1, 0).intersect(frame.clip()).is_empty() {
            let reach = self.bounds.y.abs().max(self.bounds.bottom()).max(1);
            let curve = (bend * 65536.0) as i32 / (reach * reach);
            self.stamp(frame, at, &|row| (curve * row * row + 0x8000) >> 16, &light);
        }
    }

    /// As [`Self::draw`], with each row `slant` pixels to the right of the one above it.
    pub(crate) fn draw_sheared(
        &self,
        frame: &mut Canvas,
        at: (i32, i32),
        slant: f32,
        light: impl Fn(Colour) -> Colour,
    ) {
        let slant = (slant * 65536.0) as i32;
        self.stamp(frame, at, &|row| (slant * row + 0x8000) >> 16, &light);
    }

    /// As [`Self::draw`], with each row moved by the pixels that `aside` gives for its number.
    pub(crate) fn draw_rippled(
        &self,
        frame: &mut Canvas,
        at: (i32, i32),
        aside: impl Fn(i32) -> i32,
        light: impl Fn(Colour) -> Colour,
    ) {
        self.stamp(frame, at, &aside, &light);
    }

    fn stamp(&self, frame: &mut Canvas, at: (i32, i32), aside: &dyn Fn(i32) -> i32, light: &dyn Fn(Colour) -> Colour) {
        let mut colours = [Colour::CLEAR; MOST_COLOURS];
        colours.iter_mut().zip(&self.palette).for_each(|(lit, &local)| *lit = light(local));
        let clip = frame.clip();
        for row in self.rows.iter().filter(|row| (clip.y..clip.bottom()).contains(&(at.1 + row.y))) {
            let origin = at.0 - clip.x + aside(row.y);
            self.stamp_row(
                &mut frame.row_mut(at.1 + row.y)[clip.x as usize..clip.right() as usize],
                row,
                origin,
                &colours,
            );
        }
    }

    /// Opaque pixels stay opaque whatever their colours have become; only glass and shadow blend.
    fn stamp_row(&self, pixels: &mut [Colour], row: &Row, origin: i32, colours: &[Colour; MOST_COLOURS]) {
        let (mut dots, mut runs) = (&self.dots[row.dots.clone()], &self.runs[row.runs.clone()]);
        let (place, width) = (|x: i16| origin + i32::from(x), pixels.len() as i32);
        if self.bounds.w > width {
            dots = &dots[dots.partition_point(|dot| place(dot.x) < 0)..];
            dots = &dots[..dots.partition_point(|dot| place(dot.x) < width)];
            runs = &runs[runs.partition_point(|run| place(run.x) + i32::from(run.length) <= 0)..];
        }
        for dot in dots {
            if let Some(pixel) = pixels.get_mut(place(dot.x) as usize) {
                *pixel = colours[usize::from(dot.ink)];
            }
        }
        for run in runs.iter().take_while(|run| place(run.x) < width) {
            let (left, right) = (place(run.x).max(0), (place(run.x) + i32::from(run.length)).min(width));
            if left >= right {
                continue;
            }
            let inks = &self.inks[run.start as usize + (left - place(run.x)) as usize..];
            let pixels = &mut pixels[left as usize..right as usize];
            if run.opaque {
                rows::ink(pixels, inks, colours);
            } else {
                pixels.iter_mut().zip(inks).for_each(|(pixel, &ink)| *pixel = colours[usize::from(ink)].over(*pixel));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use canvas::{grain, hex};

    use super::*;

    #[test]
    fn a_layer_paints_what_its_picture_would_wherever_it_is_put() {
        let inks = [Colour::CLEAR, hex(0x804020), hex(0x2080f0).with_alpha(90)];
        let picture = Canvas::from_fn(19, 7, |x, y| inks[(grain(x / (1 + y), y, 1) * 3.0) as usize]);
        let layer = Layer::new(&picture, (4, 7));
        for (x, y) in Rect::new(-16, -12, 40, 36).points() {
            let mut direct = Canvas::from_fn(12, 12, |_, _| Colour::WHITE);
            direct.set_clip(Rect::new(1, 2, 10, 8));
            let mut indexed = direct.clone();
            direct.blit(&picture, x - 4, y - 7);
            layer.draw(&mut indexed, (x, y), |colour| colour);
            assert_eq!(indexed, direct);
        }
    }

    #[test]
    fn a_colour_too_many_takes_its_nearest_neighbour() {
        let picture = Canvas::from_fn(257, 1, |x, _| if x < 256 { Colour::rgb(x as u8, 0, 0) } else { hex(0x400100) });
        let mut frame = Canvas::new(257, 1);
        Layer::new(&picture, (0, 0)).draw(&mut frame, (0, 0), |colour| colour);
        assert_eq!(frame.get(256, 0), hex(0x400000));
    }
}
