//! The sky and the water change slowly and cost the most, so a frame repaints some of their rows and keeps the rest.

use std::ops::Range;

use base::{Moment, Weather};
use canvas::{Canvas, Colour, Rect};
use world::Point;

use crate::view::View;

/// A picture from more than this many steps ago, or from more than this many metres away, is of no use.
const MOST_STEPS: u64 = 4;
const MOST_METRES: f32 = 0.5;

/// What a picture was painted for.
#[derive(Clone, Copy, Debug)]
struct Sitting {
    frame: Rect,
    focus: Point,
    moment: Moment,
    weather: Weather,
    steps: u32,
}

impl Sitting {
    fn follows(&self, last: &Self) -> bool {
        (self.frame, self.weather) == (last.frame, last.weather)
            && self.focus.distance(last.focus) <= MOST_METRES
            && self.moment.0.abs_diff(last.moment.0).max(self.steps.abs_diff(last.steps).into()) <= MOST_STEPS
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct KeptRows {
    pixels: Vec<Colour>,
    /// Pixels to a row: the frame's width, made up to a multiple of four.
    stride: usize,
    last: Option<Sitting>,
    /// Frames since one had to be painted whole.
    turn: u32,
    moving: bool,
}

impl KeptRows {
    /// Begins a frame, `steps` into the life of the scenery.
    pub(crate) fn begin(&mut self, view: &View, steps: u32) {
        let (frame, focus, conditions) = (view.camera.frame(), view.camera.focus(), view.conditions);
        let sitting = Sitting { frame, focus, moment: conditions.moment, weather: conditions.weather, steps };
        let last = self.last.replace(sitting);
        self.turn = if last.is_some_and(|last| sitting.follows(&last)) { self.turn.wrapping_add(1) } else { 0 };
        self.moving = last.is_some_and(|last| last.focus != focus);
        self.stride = (frame.w as usize).next_multiple_of(4);
        self.pixels.resize(self.stride * frame.h as usize, Colour::CLEAR);
    }

    /// Whether the camera has moved since the last frame.
    pub(crate) fn is_moving(&self) -> bool {
        self.moving
    }

    /// Gives some of `rows` to `paint`, with their numbers: each of them once in `turns` frames.
    pub(crate) fn repaint(&mut self, rows: Range<i32>, turns: u32, paint: &mut dyn FnMut(i32, &mut [Colour])) {
        for (y, pixels) in (0..).zip(self.pixels.chunks_exact_mut(self.stride.max(1))) {
            if rows.contains(&y) && (self.turn == 0 || y as u32 % turns == self.turn % turns) {
                paint(y, pixels);
            }
        }
    }

    pub(crate) fn show(&self, frame: &mut Canvas, rows: Range<i32>) {
        let width = frame.width() as usize;
        for y in rows.start.max(0)..rows.end.min(frame.height()) {
            frame.row_mut(y).copy_from_slice(&self.pixels[y as usize * self.stride..][..width]);
        }
    }
}
