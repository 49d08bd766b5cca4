//! A feature as it is kept between frames, and how a frame lights and moves it.

use canvas::{Canvas, Colour, Rect};
use world::Point;

use super::Stir;
use crate::glow::glow;
use crate::layer::Layer;
use crate::palette::{LAMPLIGHT, SNOW};
use crate::view::{View, part, wave};

/// A stretch of waterline, from which ripples spread.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lap {
    pub(super) left: i32,
    pub(super) right: i32,
    pub(super) y: i32,
}

/// Every part is measured from the feature's place on the water.
#[derive(Clone, Debug, Default)]
pub(super) struct Picture {
    /// What shows through the surface or is mirrored in it.
    pub(super) under: Layer,
    pub(super) body: Layer,
    /// What the wind bends, the row about which it does, and the pixels that it gives in a gale.
    pub(super) crown: Option<(Layer, i32, f32)>,
    /// A loop of pictures, and the seconds that it takes.
    pub(super) film: (Vec<Layer>, f32),
    pub(super) laps: Vec<Lap>,
    /// The ripples are foam.
    pub(super) surf: bool,
    pub(super) lamp: Option<(i32, i32)>,
}

pub(super) fn light(view: &View, place: Point) -> impl Fn(Colour) -> Colour + Copy {
    // A refuge matters to the angler, so it keeps more of its colour in a fog and at night than the water round it.
    let (out, lift) = ((place.y - view.camera.focus().y) * 0.7, [1.0 + 0.22 * view.light.darkness(); 3]);
    move |colour| if colour == LAMPLIGHT { view.near(colour) } else { view.light.lit_at(colour, out).lit(lift) }
}

impl Picture {
    pub(super) fn paint_water(&self, frame: &mut Canvas, view: &View, place: Point) {
        let (x, y) = view.camera.project(place).pixel();
        let rough = if view.conditions.frozen { 0.0 } else { 1.0 + view.conditions.wind.abs() };
        let ripple = |row| (wave(view.seconds * 0.45 + row as f32 * 0.21 + 9.0) * rough * 0.9).round() as i32;
        self.under.draw_rippled(frame, (x, y), ripple, light(view, place));
        let foam = view.light.lit(SNOW[5]).mix(view.light.gleam(), 0.5);
        let strength = if self.surf { 0.95 } else { 0.55 };
        for (index, lap) in self.laps.iter().enumerate() {
            let (left, right, y) = (x + lap.left, x + lap.right, y + lap.y);
            let age = part(view.seconds / 2.8 + index as f32 * 0.37 + place.x.abs());
            frame.fill(Rect::new(left - 1, y, right - left + 2, 1), foam.faded(strength * (0.8 - 0.3 * wave(age))));
            let (spread, ring) = (2 + (age * 6.0) as i32, foam.faded(strength * wave(age / 2.0) * 0.8));
            let (down, length) = (1 + (age * 2.5) as i32, 2 + (right - left) / 4);
            frame.fill(Rect::new(left - spread - 1, y + down - 1, 3, 1), ring);
            frame.fill(Rect::new(right + spread - 2, y + down - 1, 3, 1), ring);
            frame.fill(Rect::new(left - spread + 2, y + down, length, 1), ring);
            frame.fill(Rect::new(right + spread - 2 - length, y + down, length, 1), ring);
        }
    }

    pub(super) fn paint_body(&self, frame: &mut Canvas, view: &View, place: Point, stir: Option<&Stir>) {
        let ((x, y), light) = (view.camera.project(place).pixel(), light(view, place));
        let shake = stir.map_or(0.0, |stir| stir.shake);
        if let Some(stir) = stir {
            // Rows are shaken in turn, so that it writhes and does not slide.
            let writhe = |row: i32| (shake * wave(row as f32 / 23.0 + 9.25)).round() as i32;
            let edge = |ink: Colour| if ink.alpha() == 255 { stir.colour() } else { Colour::CLEAR };
            let bold = 1 + i32::from(stir.urgency > 0.4);
            for (aside, down) in [(-bold, 0), (bold, 0), (0, -1), (0, bold)] {
                self.body.draw_rippled(frame, (x + aside, y + down), writhe, edge);
            }
            self.body.draw_rippled(frame, (x, y), writhe, |ink| light(ink).mix(ink, 0.6));
        } else {
            self.body.draw(frame, (x, y), light);
        }
        let (film, seconds) = &self.film;
        if !film.is_empty() {
            film[(view.seconds / seconds * film.len() as f32) as usize % film.len()].draw(frame, (x, y), light);
        }
        if let Some((crown, pivot, give)) = &self.crown {
            crown.draw_bent(frame, (x, y + pivot), view.sway(place.x) * give + 2.0 * shake, light);
        }
        if let Some((aside, down)) = self.lamp {
            glow(frame, (x + aside, y + down), 14, (view.light.darkness() - 0.25) / 0.75);
        }
    }
}
