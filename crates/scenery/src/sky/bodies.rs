//! The sun, the moon and the stars.

use std::f32::consts::{PI, TAU};

use base::Moment;
use canvas::{Canvas, Colour, Rect, grain, hex, noise};

use super::overcast;
use crate::view::{View, wave};

/// How far the sun and the moon travel to either side of the middle, in pixels.
const SWEEP: f32 = 150.0;
const SUN_CLIMB: f32 = 215.0;
const MOON_CLIMB: f32 = 98.0;
const RADIUS: i32 = 11;
/// The rings of glare: the pixels by which each passes the disc, and its strength.
const HALO: [(i32, f32); 4] = [(15, 0.14), (10, 0.22), (6, 0.36), (2, 0.66)];
const MOONLIGHT: Colour = hex(0xf4f2dc);
/// Square pixels of sky to a star.
const STAR_SPACING: i32 = 330;

/// Whichever of the sun and the moon is up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Luminary {
    pub(crate) at: (i32, i32),
    /// 0 near the horizon and 1 once it is well up.
    pub(super) height: f32,
    /// The strength of the glow round it, from 0 to 1.
    pub(super) glow: f32,
    /// The strength of its path on the water, from 0 to 1.
    pub(crate) glitter: f32,
    pub(crate) colour: Colour,
    /// The moon's phase; the sun has none.
    phase: Option<f32>,
}

impl Luminary {
    pub(crate) fn of(view: &View) -> Self {
        let since_sunrise = (view.conditions.moment.hours() - Moment::SUNRISE).rem_euclid(24.0);
        let day = Moment::SUNSET - Moment::SUNRISE;
        let phase = (since_sunrise > day).then_some(view.conditions.moon);
        let (journey, climb, brightness) = match phase {
            None => (since_sunrise / day, SUN_CLIMB, 1.0),
            Some(phase) => ((since_sunrise - day) / (24.0 - day), MOON_CLIMB, 0.66 - 0.2 * (phase * TAU).cos()),
        };
        let arc = (journey * PI).sin().max(0.0);
        let altitude = if phase.is_some() { arc.sqrt() } else { arc } * (climb + RADIUS as f32) - RADIUS as f32;
        // The glow of one dies before the other's begins, so that it never jumps across the sky.
        let risen = (arc * 9.0).min(1.0);
        let height = ((altitude - 55.0) / 70.0).clamp(0.0, 1.0);
        // Against dark water even a thin moon lays a path.
        let path = if phase.is_some() { 0.35 + 0.6 * brightness } else { 1.0 - 0.6 * height };
        let x = view.width() / 2 + ((journey * 2.0 - 1.0) * SWEEP) as i32;
        Self {
            at: (x, view.camera.horizon() - altitude as i32),
            height,
            glow: risen * brightness * (1.0 - 0.55 * height) * (1.0 - 0.5 * overcast(view)),
            glitter: (altitude / 25.0).clamp(0.0, 1.0) * path * clearness(view),
            colour: if phase.is_some() { MOONLIGHT } else { view.light.mood.sky[6].mix(Colour::WHITE, 0.8) },
            phase,
        }
    }

    /// The brightness of points spread over the disc.
    pub(crate) fn sample(&self, frame: &Canvas) -> [u8; 25] {
        std::array::from_fn(|at| frame.get(self.at.0 + at as i32 % 5 * 4 - 8, self.at.1 + at as i32 / 5 * 4 - 8).luma())
    }

    /// Dims the path on the water by as much of the disc as land has covered since `before` was sampled.
    pub(crate) fn occlude(&mut self, frame: &Canvas, before: [u8; 25]) {
        let hidden =
            self.sample(frame).into_iter().zip(before).filter(|&(now, before)| now < before.saturating_sub(24));
        self.glitter *= 1.0 - 0.75 * hidden.count() as f32 / before.len() as f32;
    }

    /// It comes after the clouds, and burns those near it away, so that no edge of theirs cuts its disc.
    pub(super) fn paint(&self, frame: &mut Canvas, view: &View) {
        let disc = |radius: i32| Rect::new(self.at.0 - radius, self.at.1 - radius, 2 * radius + 1, 2 * radius + 1);
        let (sky, through_air) = (&view.light.mood.sky, 1.0 - 0.7 * view.light.murk - 0.85 * overcast(view));
        let glare = if self.phase.is_some() { sky[3].mix(sky[4], self.glow * 2.0) } else { sky[6] };
        frame.clipped(Rect::new(0, 0, view.width(), view.camera.horizon()), |frame| {
            for (beyond, strength) in HALO {
                frame.ellipse(disc(RADIUS + beyond), glare.faded(strength * clearness(view)));
            }
            let Some(phase) = self.phase else {
                return frame.ellipse(disc(RADIUS - 1), self.colour.faded(through_air.max(0.0)));
            };
            let (edge, side) = ((phase * TAU).cos(), if phase < 0.5 { 1.0 } else { -1.0 });
            frame.recolour(disc(RADIUS), |x, y, sky| {
                let [dx, dy] = [x - self.at.0, y - self.at.1].map(|pixels| pixels as f32 / (RADIUS as f32 - 0.4));
                let shine = if dx * dx + dy * dy > 1.0 {
                    return sky;
                } else if dx * side < edge * (1.0 - dy * dy).sqrt() {
                    0.07
                } else {
                    1.0 - 0.24 * f32::from(noise(dx * 2.6 + 7.0, dy * 2.6, 5) > 0.6)
                };
                sky.mix(self.colour, shine * through_air.max(0.0))
            });
        });
    }
}

fn clearness(view: &View) -> f32 {
    (1.0 - overcast(view) - view.light.murk).max(0.0)
}

/// 1 on a clear night, and 0 by day or under cloud.
pub(super) fn starlight(view: &View) -> f32 {
    ((view.light.darkness() - 0.5) * 2.0).max(0.0) * clearness(view)
}

pub(super) fn paint_stars(frame: &mut Canvas, view: &View, is_open: impl Fn(i32, i32) -> bool) {
    let night = starlight(view);
    if night == 0.0 {
        return;
    }
    let (width, horizon) = (view.width(), view.camera.horizon());
    for star in 0..width * horizon / STAR_SPACING {
        let (x, y) = ((grain(star, 0, 1) * width as f32) as i32, (grain(star, 1, 1) * horizon as f32) as i32);
        let size = grain(star, 2, 1).powi(3);
        let twinkle = 0.8 + 0.2 * wave(view.seconds * (0.2 + size) + star as f32 * 0.37);
        let shine = night * (0.25 + 0.75 * size) * twinkle * ((horizon - y) as f32 / 60.0).min(1.0);
        let colour = [hex(0xdce8ff), hex(0xffffff), hex(0xffe8c8)][star as usize % 3];
        if is_open(x, y) {
            frame.dot(x, y, colour.faded(shine));
            if size > 0.85 {
                for (dx, dy) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
                    frame.dot(x + dx, y + dy, colour.faded(shine * 0.35));
                }
            }
        }
    }
    paint_shooting_star(frame, view, night);
}

fn paint_shooting_star(frame: &mut Canvas, view: &View, night: f32) {
    const EVERY: f32 = 23.0;
    const LASTS: f32 = 0.7;
    let (turn, age) = view.cycle(3, EVERY);
    let flight = age * EVERY / LASTS;
    if flight < 1.0 {
        let head = (grain(turn, 0, 2) * view.width() as f32 + flight * 90.0) as i32;
        let row = view.camera.horizon() - 125 + (grain(turn, 1, 2) * 30.0 + flight * 30.0) as i32;
        for back in 0..18 {
            let shine = night * wave(flight / 2.0) * (1.0 - back as f32 / 18.0);
            frame.dot(head - back, row - back / 3, Colour::WHITE.faded(shine));
        }
    }
}
